//! Where each node's token is, through any number of edits.
//!
//! # Complexity
//!
//! Tokens after the last edit are measured from the end of the document, so an edit moves none of them. It costs the
//! number of tokens between it and the edit before.

use super::Handle;
use crate::bytes::Span;
use crate::tokenizer::Kind;
use crate::tokenizer::text::Decoding;
use std::num::NonZeroU32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenId(NonZeroU32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceToken {
    start: u32,
    len: u32,
    pub node: Handle,
    pub kind: Kind,
    /// How it is decoded, if it is text in which no markup is recognised.
    pub plaintext: Option<Decoding>,
    pub(super) self_closing: bool,
    /// Its place in the tree, or that of others, may depend on its text or attributes.
    pub(super) is_decisive: bool,
    is_from_end: bool,
}

impl SourceToken {
    #[inline(always)]
    pub(super) fn new(span: Span, node: Handle, kind: Kind) -> SourceToken {
        let (start, len) = (span.start as u32, span.len() as u32);
        SourceToken {
            start,
            len,
            node,
            kind,
            plaintext: None,
            self_closing: false,
            is_decisive: false,
            is_from_end: false,
        }
    }

    #[inline(always)]
    pub fn span(&self) -> Span {
        Span::new(self.start as usize, self.start as usize + self.len as usize)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tokens {
    all: Vec<SourceToken>,
    /// The live tokens: those up to the last edit in source order, and the rest in reverse.
    before: Vec<TokenId>,
    after: Vec<TokenId>,
    document_len: u32,
}

impl Tokens {
    pub fn new(document_len: usize) -> Tokens {
        Tokens { document_len: document_len as u32, ..Tokens::default() }
    }

    pub fn live(&self) -> usize {
        self.before.len() + self.after.len()
    }

    pub fn dead(&self) -> usize {
        self.all.len() - self.live()
    }

    #[inline(always)]
    pub fn stored(&mut self, id: TokenId) -> &mut SourceToken {
        &mut self.all[id.0.get() as usize - 1]
    }

    #[inline(always)]
    pub fn get(&self, id: TokenId) -> SourceToken {
        let token = self.all[id.0.get() as usize - 1];
        SourceToken {
            start: if token.is_from_end { self.document_len.wrapping_sub(token.start) } else { token.start },
            ..token
        }
    }

    /// Adds a token at the place of the last edit.
    #[inline(always)]
    pub fn push(&mut self, token: SourceToken) -> TokenId {
        let id = TokenId(NonZeroU32::MIN.saturating_add(self.all.len() as u32));
        self.all.push(token);
        self.before.push(id);
        id
    }

    /// Only for a token before the last edit.
    #[inline(always)]
    pub fn set_end(&mut self, id: TokenId, end: usize) {
        let token = self.stored(id);
        token.len = end as u32 - token.start;
    }

    /// The tokens that start at or after `at`, in order.
    pub fn from(&self, at: usize) -> impl Iterator<Item = TokenId> {
        let is_earlier = |id: &TokenId| self.get(*id).span().start < at;
        let (before, after) =
            (self.before.partition_point(is_earlier), self.after.partition_point(|id| !is_earlier(id)));
        self.before[before..].iter().chain(self.after[..after].iter().rev()).copied()
    }

    /// Makes `before` hold just the tokens that start before `at`.
    fn split_at(&mut self, at: usize) {
        while let Some(id) = self.before.last().copied().filter(|&id| self.get(id).span().start >= at) {
            self.before.pop();
            self.after.push(id);
            self.flip(id);
        }
        while let Some(id) = self.after.last().copied().filter(|&id| self.get(id).span().start < at) {
            self.after.pop();
            self.before.push(id);
            self.flip(id);
        }
    }

    fn flip(&mut self, id: TokenId) {
        let len = self.document_len;
        let token = self.stored(id);
        (token.start, token.is_from_end) = (len - token.start, !token.is_from_end);
    }

    /// Drops the tokens in `old`, which is replaced by `new_len` bytes.
    pub fn replace(&mut self, old: Span, new_len: usize) {
        self.split_at(old.start);
        while self.after.last().is_some_and(|&id| self.get(id).span().start < old.end) {
            self.after.pop();
        }
        self.document_len = (self.document_len as usize - old.len() + new_len) as u32;
    }

    /// Follows an edit inside one token, and returns that. `None` if no token holds it.
    pub fn resize(&mut self, old: Span, new_len: usize) -> Option<TokenId> {
        self.split_at(old.start + 1);
        let id = *self.before.last()?;
        let span = self.get(id).span();
        if span.end < old.end || span.end == old.start {
            return None;
        }
        self.set_end(id, span.end - old.len() + new_len);
        self.document_len = (self.document_len as usize - old.len() + new_len) as u32;
        Some(id)
    }
}
