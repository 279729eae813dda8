//! The whole tree of a document, as the standard builds it.
//!
//! Nodes hold no text. Each refers to its token, and a token is a span of the document.

mod build;
mod edit;
mod read;
pub mod select;
mod selected_content;
mod tokens;

pub use build::{Source, count_tokens};
pub use read::{View, escape_text};
pub use tokens::{SourceToken, TokenId};

use crate::tokenizer::{Tag, tag};
use crate::tree::Node;
use smallvec::SmallVec;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use tokens::Tokens;

/// A node of a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(NonZeroU32);

impl Handle {
    /// The document, or the parent of a fragment's nodes.
    pub const ROOT: Handle = Handle(NonZeroU32::MIN);

    #[inline(always)]
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline(always)]
    fn at(index: usize) -> Handle {
        Handle(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub node: Node,
    pub parent: Option<Handle>,
    pub first_child: Option<Handle>,
    pub last_child: Option<Handle>,
    pub previous: Option<Handle>,
    pub next: Option<Handle>,
    /// An implied element has none, and a clone has that of its original.
    pub token: Option<TokenId>,
    pub closer: Option<TokenId>,
    pub is_clone: bool,
    /// It was moved, or its children were, after they were inserted; or it is a table that has had nodes put before it.
    was_adopted: bool,
}

impl Entry {
    #[inline(always)]
    pub fn is_element(&self) -> bool {
        !tag::LEAF.has(self.node.tag)
    }

    #[inline(always)]
    pub fn is_text(&self) -> bool {
        matches!(self.node.tag, Tag::TextNode | Tag::CdataNode)
    }
}

/// A step of a walk in tree order: onto a node, or out of an element that can have children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub node: Handle,
    pub is_leaving: bool,
}

#[derive(Clone, Debug)]
pub struct Tree {
    entries: Vec<Entry>,
    tokens: Tokens,
    /// Later HTML and BODY tags, whose attributes go to the element that is already there.
    merged: Vec<(Handle, TokenId)>,
    pub quirks: bool,
    clones: usize,
    /// There is a FRAMESET or SELECTEDCONTENT tag, through which an edit can change the tree far away.
    is_delicate: bool,
    /// The attributes of formatting elements were compared with each other.
    compared_attributes: std::cell::Cell<bool>,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree {
            entries: vec![Entry::default()],
            tokens: Tokens::default(),
            merged: Vec::new(),
            quirks: false,
            clones: 0,
            is_delicate: false,
            compared_attributes: false.into(),
        }
    }
}

impl Index<Handle> for Tree {
    type Output = Entry;

    #[inline(always)]
    fn index(&self, node: Handle) -> &Entry {
        &self.entries[node.index()]
    }
}

impl IndexMut<Handle> for Tree {
    #[inline(always)]
    fn index_mut(&mut self, node: Handle) -> &mut Entry {
        &mut self.entries[node.index()]
    }
}

impl Tree {
    /// The first step inside the root.
    pub const START: Visit = Visit { node: Handle::ROOT, is_leaving: false };

    /// The step after `visit`, or `None` at the end of the document.
    #[inline]
    pub fn after(&self, visit: Visit) -> Option<Visit> {
        let entry = &self[visit.node];
        let (next, up) = match visit.is_leaving || entry.node.childless {
            true => (entry.next, entry.parent?),
            false => (entry.first_child, visit.node),
        };
        let leave = || (up != Handle::ROOT).then_some(Visit { node: up, is_leaving: true });
        next.map(|node| Visit { node, is_leaving: false }).or_else(leave)
    }

    /// The step that a walk takes just before it enters `node`.
    pub fn before(&self, node: Handle) -> Visit {
        match self[node].previous {
            Some(previous) => self.last_visit(previous),
            None => Visit { node: self[node].parent.unwrap_or(Handle::ROOT), is_leaving: false },
        }
    }

    pub fn last_visit(&self, node: Handle) -> Visit {
        Visit { node, is_leaving: !self[node].node.childless }
    }

    /// The steps between entering and leaving `node`.
    pub fn inside(&self, node: Handle) -> impl Iterator<Item = Visit> {
        let first = self[node].first_child.map(|node| Visit { node, is_leaving: false });
        std::iter::successors(first, |&visit| self.after(visit)).take_while(move |visit| visit.node != node)
    }

    /// From the parent up, without the root.
    pub fn ancestors(&self, node: Handle) -> impl Iterator<Item = Handle> {
        std::iter::successors(self[node].parent, |&node| self[node].parent).filter(|&node| node != Handle::ROOT)
    }

    #[inline(always)]
    pub fn token(&self, id: TokenId) -> SourceToken {
        self.tokens.get(id)
    }

    /// The start tags that give an element its attributes. Where two have the same name, the earlier one counts.
    #[inline]
    pub fn start_tags(&self, node: Handle) -> SmallVec<[TokenId; 2]> {
        let mut tags = SmallVec::from_iter(self[node].token);
        if matches!(self[node].node.tag, Tag::Html | Tag::Body) {
            tags.extend(self.merged.iter().filter(|(element, _)| *element == node).map(|(_, tag)| *tag));
        }
        tags
    }

    /// How many tokens with a node would be left without those in `range`.
    pub fn token_count_without(&self, range: crate::bytes::Span) -> usize {
        let inside = self.tokens.from(range.start).take_while(|&id| self.token(id).span().start < range.end);
        self.tokens.live() - inside.count()
    }

    /// The step onto the first token at or after `at` that has a node in the tree.
    pub fn visit_from(&self, at: usize) -> Option<(Visit, SourceToken)> {
        self.tokens.from(at).find_map(|id| {
            let token = self.token(id);
            let top = self.ancestors(token.node).last().unwrap_or(token.node);
            let is_leaving = self[token.node].closer == Some(id);
            let is_own = is_leaving || self[token.node].token == Some(id);
            (is_own && self[top].parent.is_some()).then_some((Visit { node: token.node, is_leaving }, token))
        })
    }

    #[inline(always)]
    fn add(&mut self, entry: Entry) -> Handle {
        self.entries.push(entry);
        Handle::at(self.entries.len() - 1)
    }

    fn detach(&mut self, node: Handle) {
        let Entry { parent: Some(parent), previous, next, .. } = self[node] else { return };
        *(if let Some(previous) = previous { &mut self[previous].next } else { &mut self[parent].first_child }) = next;
        *(if let Some(next) = next { &mut self[next].previous } else { &mut self[parent].last_child }) = previous;
        (self[node].parent, self[node].previous, self[node].next) = (None, None, None);
    }

    /// Inserts a node that has no parent before `next`, or last.
    #[inline(always)]
    fn attach(&mut self, node: Handle, parent: Handle, next: Option<Handle>) {
        let last = if let Some(next) = next { &mut self[next].previous } else { &mut self[parent].last_child };
        let previous = last.replace(node);
        *(if let Some(previous) = previous { &mut self[previous].next } else { &mut self[parent].first_child }) =
            Some(node);
        let entry = &mut self[node];
        (entry.parent, entry.previous, entry.next) = (Some(parent), previous, next);
    }

    fn move_children(&mut self, from: Handle, to: Handle, next: Option<Handle>) {
        while let Some(child) = self[from].first_child {
            self.detach(child);
            self.attach(child, to, next);
        }
    }
}
