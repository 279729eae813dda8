//! Keeps a tree in step with edits to its document, where that can be done without parsing it all again.
//!
//! Each method returns false if it could not. The tree must then be built anew.

use super::build::TreeSink;
use super::{Entry, Handle, Tree, Visit};
use crate::bytes::{Document, Span, Text, Update};
use crate::dialect::Dialect;
use crate::guard::Position;
use crate::tokenizer::{self, Context, Kind, Token, tag};
use crate::tree::{Limits, Names, Parser, read_content};

impl Tree {
    /// Follows orderly updates, which have been applied, if each stays inside one token and leaves it what it was.
    pub fn follow(&mut self, document: &mut Document<impl Text>, names: &Names, updates: &[Update]) -> bool {
        let (mut shift, mut touched) = (0, smallvec::SmallVec::<[_; 4]>::new());
        for update in updates {
            let old = Span::new((update.start + shift) as usize, (update.end() + shift) as usize);
            let Some(id) = self.tokens.resize(old, update.text.len()) else { return false };
            let token = self.token(id);
            let name_len = if token.kind == Kind::Tag { names.text(self[token.node].node.name).len() } else { 1 };
            let name_end = token.span().start + 1 + name_len;
            if token.kind != Kind::Text && old.start < name_end {
                return false;
            }
            if touched.last() != Some(&id) {
                touched.push(id);
            }
            shift += update.growth();
        }
        !self.is_delicate && touched.into_iter().all(|id| self.is_unchanged(document, names, id))
    }

    fn is_unchanged(&self, document: &mut Document<impl Text>, names: &Names, id: super::TokenId) -> bool {
        let known = self.token(id);
        let (span, node) = (known.span(), self[known.node].node);
        if known.is_decisive || span.is_empty() || known.kind == Kind::Tag && self.compared_attributes.get() {
            return false;
        }
        document.reveal(span.start.saturating_sub(1));
        let bytes = document.bytes();
        if known.kind == Kind::Text {
            let follows_tag = span.start == 0 || bytes[span.start - 1] == b'>';
            return follows_tag && !span.of(bytes).contains(&b'<') && span.of(bytes).iter().any(|&byte| byte != 0);
        }
        let token = self.read_token(document, id);
        let keeps_name = token.kind != Kind::Tag || token.name.of(bytes).eq_ignore_ascii_case(names.text(node.name));
        keeps_name && (token.kind, token.span, token.self_closing) == (known.kind, span, known.self_closing)
    }

    /// Reads a token again. The document must be readable from its start on.
    #[inline]
    pub fn read_token(&self, document: &Document<impl Text>, id: super::TokenId) -> Token {
        let known = self.token(id);
        read_known(document.bytes(), known.span(), known.kind, self[known.node].node.is_html())
    }

    /// Replaces nodes at `element` with those of the bytes that an approved, self-contained edit has put at `range`.
    ///
    /// `parser` stands at the start of the range. Returns the step after which a walk meets what follows the new nodes.
    pub fn graft(
        &mut self,
        document: &Document<impl Text>,
        (element, position): (Handle, Position),
        (range, new_len): (Span, usize),
        (mut parser, names, limits): (Parser, &mut Names, Limits),
    ) -> Option<Visit> {
        let Entry { parent, next, first_child, was_adopted, .. } = self[element];
        if self.is_delicate || was_adopted || self.tokens.dead() > self.tokens.live() + 1024 {
            return None;
        }
        let (parent, next) = match position {
            Position::Inner | Position::BeforeEnd => (element, None),
            Position::AfterBegin => (element, first_child),
            Position::BeforeBegin => (parent?, Some(element)),
            Position::Outer | Position::AfterEnd => (parent?, next),
        };
        self.tokens.replace(range, new_len);
        let holder = self.add(Entry::default());
        match position {
            Position::Inner => self.move_children(element, holder, None),
            Position::Outer => self.detach(element),
            _ => {}
        }
        (self[holder].first_child, self[holder].last_child) = (None, None);

        let mut sink = TreeSink::new(self, document, limits, holder);
        parser.forget_positions();
        sink.parse(&mut parser, names, Span::new(range.start, range.start + new_len), |_, _, _, _| {}).ok()?;
        if sink.is_lost || self.is_delicate {
            return None;
        }
        self.move_children(holder, parent, next);
        let last = if let Some(next) = next { self[next].previous } else { self[parent].last_child };
        Some(last.map_or(Visit { node: parent, is_leaving: false }, |last| self.last_visit(last)))
    }
}

/// Reads the token of this kind that starts where `span` does. Text is taken to be all of the span.
#[inline]
pub(super) fn read_known(bytes: &[u8], span: Span, kind: Kind, is_html: bool) -> Token {
    let mut token = Token::with_text(Kind::Text, span, span);
    if kind != Kind::Text && span.start < bytes.len() {
        let dialect =
            if kind == Kind::Comment { Dialect::StandardWithoutProcessingInstructions } else { Dialect::Standard };
        let context = Context { dialect, allows_cdata: kind == Kind::Cdata };
        tokenizer::read_token(bytes, span.start, context, &mut token);
        if is_html && tag::ATOMIC.has(token.tag) && !token.is_closer {
            read_content(&mut token, bytes, Dialect::Standard);
        }
    }
    token
}
