//! WordPress's HTML API: a cursor over a document, with edits and bookmarks.
//!
//! [`tags`] has the methods of `WP_HTML_Tag_Processor` , [`html`] those of `WP_HTML_Processor`, and [`complete`] those of
//! `WpHtmlNative\Processor`. Each is a function of
//! a [`Host`], which stands for `$this`. Where WordPress calls one of its own methods, they go through [`dispatch`],
//! so that a subclass's override is called too. As that takes the whole host, no borrow can be held across it.

mod attribute_index;
pub mod complete;
pub mod decoder;
pub mod dispatch;
mod edits;
pub mod escape;
mod host;
pub mod html;
pub mod site;
pub mod tags;

pub use crate::bytes::{Document, Text, Update};
pub use edits::{Edits, Mark, OwnEdits};
pub use host::{AttributeValue, Host, Name, Notice, Outcome, Value};

use crate::bytes::NameMap;
use crate::dialect::Dialect;
use crate::tokenizer::text::TextClass;
use crate::tokenizer::{Kind, Token};
use crate::tree::{Namespace, Stop};
use attribute_index::AttributeIndex;
use std::num::NonZeroUsize;

pub const MAX_BOOKMARKS: i64 = 10;
pub const MAX_TREE_BOOKMARKS: i64 = 10_000;
pub const MAX_SEEKS: i64 = 1000;

/// WordPress's `$parser_state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Complete,
    Incomplete,
    On(Kind),
}

/// A pending `add_class()` or `remove_class()`.
#[derive(Clone, Debug, PartialEq)]
struct ClassUpdate {
    add: bool,
    /// In quirks mode the key is in lower case, and this is how the name was first written.
    spelling: Option<Box<[u8]>>,
}

#[derive(Clone)]
pub struct Cursor<T> {
    pub document: Document<T>,
    pub dialect: Dialect,
    pub status: Status,
    /// Its span has no length when there is no token.
    pub token: Token,
    pub text_class: TextClass,
    pub namespace: Namespace,
    pub quirks: bool,
    pub seek_count: i64,
    /// Where the next token starts.
    at: usize,
    /// After the last PRE or LISTING opener.
    skip_newline_at: Option<NonZeroUsize>,
    attributes: AttributeIndex,
    class_updates: NameMap<ClassUpdate>,
    /// The rest is the HTML Processor's, and stays `None` for a Tag Processor.
    event: Option<html::Event>,
    error: Option<Stop>,
    walker: Option<Box<html::Walker>>,
}

impl<T: Text> Cursor<T> {
    #[inline(always)]
    pub fn new(html: T, dialect: Dialect) -> Self {
        Cursor {
            document: Document::new(html),
            dialect,
            status: Status::Ready,
            token: Token::default(),
            text_class: TextClass::Generic,
            namespace: Namespace::Html,
            quirks: false,
            seek_count: 0,
            at: 0,
            skip_newline_at: None,
            attributes: AttributeIndex::default(),
            class_updates: NameMap::default(),
            event: None,
            error: None,
            walker: None,
        }
    }

    /// Swaps the document under the cursor, as a subclass does that assigns to `$html`.
    pub fn replace_document(&mut self, html: T) {
        self.document = Document::new(html);
        self.attributes.forget();
        if let Some(walker) = &mut self.walker {
            walker.forget_from(0);
            walker.complete.iter_mut().for_each(|complete| complete.forget_tree());
        }
    }

    /// Whether both have the same document, place and pending class edits.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.status, self.token, self.event, self.at) == (other.status, other.token, other.event, other.at)
            && self.class_updates == other.class_updates
            && self.document.whole() == other.document.whole()
    }

    #[inline(always)]
    pub fn default_max_bookmarks(&self) -> i64 {
        if self.walker.is_some() { MAX_TREE_BOOKMARKS } else { MAX_BOOKMARKS }
    }

    #[inline(always)]
    fn is_on_tag(&self) -> bool {
        self.status == Status::On(Kind::Tag)
    }

    #[inline(always)]
    fn is_on_opener(&self) -> bool {
        self.is_on_tag() && !self.token.is_closer
    }

    #[inline(always)]
    fn skips_newline_at(&self, at: usize) -> bool {
        self.skip_newline_at.is_some_and(|known| known.get() == at)
    }

    #[inline(always)]
    fn has_ended(&self) -> bool {
        matches!(self.status, Status::Complete | Status::Incomplete)
    }

    #[inline(always)]
    fn move_to(&mut self, at: usize) {
        self.at = at;
        self.document.catch_up(at);
        self.document.reveal(at);
    }
}
