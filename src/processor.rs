//! The HTML API for Rust programs.

use crate::cursor::html::{self, Start};
use crate::cursor::tags::{self, Query, Setting};
use crate::cursor::{AttributeValue, Cursor, Host, Name, OwnEdits, dispatch};
use crate::dialect::{Dialect, Release};
use crate::guard::Refusal;
use crate::tree::{Namespace, Stop};
use std::borrow::Cow;
use std::convert::Infallible;

/// A cursor over a document, with WordPress's methods. The rest of them are in [`crate::cursor`], and take this.
///
/// ```
/// use wp_html_native::{Processor, Refusal, dialect::Release};
///
/// let mut processor = Processor::fragment("<div>Old</div><p>After", Release::LATEST);
/// processor.next_tag(Some(b"div"));
/// assert_eq!(processor.set_inner_html(b"</div>"), Err(Refusal::ClosesEarly));
/// assert_eq!(processor.set_inner_html(b"<p>One<p>Two"), Ok(()));
/// assert_eq!(processor.updated_html(), b"<div><p>One<p>Two</div><p>After");
/// ```
#[derive(Clone)]
pub struct Processor {
    cursor: Cursor<Vec<u8>>,
    edits: OwnEdits,
}

impl Host for Processor {
    type Text = Vec<u8>;
    type Edits = OwnEdits;
    type Error = Infallible;

    #[inline(always)]
    fn parts(&mut self) -> (&mut Cursor<Vec<u8>>, &mut OwnEdits) {
        (&mut self.cursor, &mut self.edits)
    }
}

#[inline(always)]
fn sure<T>(result: Result<T, Infallible>) -> T {
    let Ok(value) = result;
    value
}

impl Processor {
    /// `new WP_HTML_Tag_Processor()`
    pub fn tags(html: impl Into<Vec<u8>>, release: Release) -> Processor {
        Processor { cursor: Cursor::new(html.into(), Dialect::WordPress(release)), edits: OwnEdits::default() }
    }

    /// `WP_HTML_Processor::create_fragment()`
    pub fn fragment(html: impl Into<Vec<u8>>, release: Release) -> Processor {
        Processor::tags(html, release).starting(Start::Fragment)
    }

    /// `WP_HTML_Processor::create_full_parser()`
    pub fn document(html: impl Into<Vec<u8>>, release: Release) -> Processor {
        Processor::tags(html, release).starting(Start::Document)
    }

    fn starting(mut self, start: Start) -> Processor {
        self.cursor.start_tree(start);
        self
    }

    #[inline]
    pub fn next_token(&mut self) -> bool {
        sure(dispatch::next_token(self))
    }

    /// Moves to the next opener, of this name if one is given.
    pub fn next_tag(&mut self, tag_name: Option<&[u8]>) -> bool {
        let query = &Query { tag_name, ..Query::ANY_OPENER };
        sure(if self.cursor.has_tree() { html::next_tag(self, query) } else { tags::next_tag(self, query) })
    }

    /// An upper-case tag name, or a name such as `#text`.
    pub fn token_name(&mut self) -> Option<Name> {
        sure(html::get_token_name(self))
    }

    pub fn namespace(&mut self) -> Namespace {
        html::get_namespace(self)
    }

    pub fn is_tag_closer(&mut self) -> bool {
        sure(html::is_tag_closer(self))
    }

    pub fn is_virtual(&self) -> bool {
        self.cursor.is_virtual()
    }

    pub fn depth(&self) -> usize {
        self.cursor.breadcrumbs().len()
    }

    pub fn attribute_names(&mut self) -> Vec<Vec<u8>> {
        sure(dispatch::get_attribute_names_with_prefix(self, b"")).unwrap_or_default()
    }

    pub fn attribute(&mut self, name: &[u8]) -> AttributeValue<'_> {
        sure(html::get_attribute(self, name))
    }

    pub fn set_attribute(&mut self, name: &[u8], value: &[u8]) -> bool {
        sure(html::set_attribute(self, name, Setting::Text(value)))
    }

    pub fn remove_attribute(&mut self, name: &[u8]) -> bool {
        html::remove_attribute(self, name)
    }

    pub fn add_class(&mut self, name: &[u8]) -> bool {
        html::update_class(self, name, true)
    }

    pub fn modifiable_text(&mut self) -> Cow<'_, [u8]> {
        sure(html::get_modifiable_text(self))
    }

    pub fn set_modifiable_text(&mut self, text: &[u8]) -> bool {
        sure(tags::set_modifiable_text(self, text))
    }

    pub fn set_bookmark(&mut self, name: &[u8]) -> bool {
        sure(if self.cursor.has_tree() { html::set_bookmark(self, name) } else { tags::set_bookmark(self, name) })
    }

    pub fn has_bookmark(&mut self, name: &[u8]) -> bool {
        if self.cursor.has_tree() { html::has_bookmark(self, name) } else { tags::has_bookmark(self, name) }
    }

    pub fn seek(&mut self, name: &[u8]) -> bool {
        sure(if self.cursor.has_tree() { html::seek(self, name) } else { tags::seek(self, name) })
    }

    /// Why parsing stopped before the end, if it did.
    pub fn last_error(&mut self) -> Option<Stop> {
        self.cursor.error()
    }

    /// Replaces the bytes inside the current element, if a browser would build the same tree outside it.
    pub fn set_inner_html(&mut self, html: &[u8]) -> Result<(), Refusal> {
        sure(html::set_inner_html(self, html))
    }

    pub fn updated_html(&mut self) -> &[u8] {
        sure(tags::flush(self, true));
        self.cursor.document.text()
    }
}
