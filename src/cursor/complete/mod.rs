//! The methods of `WpHtmlNative\Processor`: the cursor on a finished [`Tree`].
//!
//! On each node the cursor reads that node's token, so every inherited method works as it does elsewhere.

mod edit;
mod read;
mod walk;

pub use edit::{edit, set_text_content};
pub use read::{get_html, get_parse_errors, get_text_content, get_token_span};
pub use walk::{next_token, seek, select};

use super::html::Walker;
use super::{Cursor, Document, Text, Update};
use crate::bytes::Span;
use crate::dialect::Dialect;
use crate::dom::select::Selector;
use crate::dom::{Handle, Source, Tree, View, Visit};
use crate::guard::Refusal;
use crate::tokenizer::Kind;
use crate::tokenizer::text::Decoding;
use crate::tree::{Limits, Names, Parser, State};

/// Where the cursor is in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spot {
    On(Visit),
    /// On no node; the walk goes on from this step.
    After(Visit),
    End,
}

#[derive(Clone)]
pub(super) struct Complete {
    source: Source,
    tree: Tree,
    /// The tree has not been built for the document as it is now.
    is_stale: bool,
    spot: Spot,
    selector: Option<Selector>,
    refusal: Option<Refusal>,
}

impl Complete {
    pub fn forget_tree(&mut self) {
        self.is_stale = true;
    }

    /// Takes note of updates that have been applied; `None` for ones that overlap or lie outside the document.
    pub fn follow(&mut self, document: &mut Document<impl Text>, names: &Names, updates: Option<&[Update]>) {
        let is_too_large = document.bytes().len() > self.source.limits.input_bytes.min(i32::MAX as usize);
        self.is_stale =
            self.is_stale || is_too_large || !updates.is_some_and(|it| self.tree.follow(document, names, it));
        self.selector.iter_mut().for_each(|selector| selector.forget(false));
    }

    /// The node that the cursor has just entered.
    #[inline]
    fn node(&self) -> Option<Handle> {
        if let Spot::On(Visit { node, is_leaving: false }) = self.spot { Some(node) } else { None }
    }

    /// The tags after the current token that add to its attributes.
    pub fn merged_tags(&self) -> impl Iterator<Item = Span> {
        let tags = self.node().map(|node| self.tree.start_tags(node)).unwrap_or_default();
        tags.into_iter().skip(1).map(|id| self.tree.token(id).span())
    }
}

impl<T: Text> Cursor<T> {
    /// Makes this the cursor of a complete parser. Returns false if `context` is not a run of opening tags.
    pub fn start_complete(&mut self, context: Option<&[u8]>, limits: Limits) -> bool {
        let (dialect, mut names) = (Dialect::Standard, Names::default());
        let start = context
            .map_or_else(|| Some(State::for_document(dialect)), |tags| State::for_context(tags, &mut names, dialect));
        let Some(start) = start else { return false };
        let mut walker = Walker::new(State { context: start.context, ..State::default() });
        let source = Source { parser: Parser::new(start, dialect), limits };
        let spot = Spot::After(Tree::START);
        walker.names = names;
        walker.complete = Some(Box::new(Complete {
            source,
            tree: Tree::default(),
            is_stale: true,
            spot,
            selector: None,
            refusal: None,
        }));
        (self.dialect, self.walker) = (dialect, Some(walker));
        true
    }

    #[inline(always)]
    fn complete(&self) -> Option<&Complete> {
        self.walker.as_ref()?.complete.as_deref()
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        !self.dialect.gives_up()
    }

    /// The tree of a complete parser, without the updates that are still pending.
    pub fn tree(&mut self) -> Option<View<'_, T>> {
        self.build_tree();
        Some(View { tree: &self.complete()?.tree, document: &self.document, names: &self.walker.as_ref()?.names })
    }

    /// Why the last edit was refused, if it was.
    pub fn refusal(&self) -> Option<Refusal> {
        self.complete()?.refusal
    }

    pub(super) fn note_outcome(&mut self, outcome: Result<(), Refusal>) -> Result<(), Refusal> {
        if let Some(complete) = self.walker.as_mut().and_then(|walker| walker.complete.as_mut()) {
            complete.refusal = outcome.err();
        }
        outcome
    }

    /// How the current text is decoded, where the tree knows that.
    #[inline]
    pub(super) fn tree_decoding(&self) -> Option<Decoding> {
        let complete = self.complete().filter(|_| matches!(self.token.kind, Kind::Text | Kind::Cdata))?;
        Some(complete.tree.decoding(complete.node()?))
    }

    /// Whether the token is the node's own, and escaped text would be read back from it.
    pub(super) fn has_writable_text(&self) -> bool {
        let is_raw = self.tree_decoding().is_some_and(|decoding| decoding.references.is_none());
        !self.is_virtual() && !self.token.is_closer && !self.token.unfinished && !is_raw
    }
}
