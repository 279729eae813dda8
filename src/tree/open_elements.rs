//! HTML §13.2.4.2, the stack of open elements.
//!
//! # Complexity
//!
//! Pushing, popping and every scope check take constant time. A depth counts from 1 at the root; 0 means "none".

use super::{NameId, Node, NodeId};
use crate::tokenizer::{Tag, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Open {
    pub node: Node,
    /// It is also in the list of active formatting elements.
    pub listed: bool,
    /// It has no token of its own.
    pub implied: bool,
}

/// The depth of the nearest element of each sort, at or above an entry.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nearest {
    pub scope_end: u32,
    pub special: u32,
    /// Special, and not ADDRESS, DIV or P: where the search for an open list item ends.
    pub item_end: u32,
    pub html: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    open: Open,
    /// The depth of the next element up with this name.
    namesake: u32,
    nearest: Nearest,
}

#[derive(Debug, Default)]
pub struct OpenElements {
    entries: Vec<Entry>,
    /// By name, the depth of the deepest HTML element, and of the deepest foreign one.
    deepest: [Vec<u32>; 2],
    listed: u32,
    implied: u32,
    select_ends_scope: bool,
}

/// Everything but the open elements themselves is derived from them.
impl PartialEq for OpenElements {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Clone for OpenElements {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let OpenElements { entries, deepest, listed, implied, select_ends_scope } = source;
        self.entries.clone_from(entries);
        self.deepest.clone_from(deepest);
        (self.listed, self.implied, self.select_ends_scope) = (*listed, *implied, *select_ends_scope);
    }
}

impl OpenElements {
    pub fn new(select_ends_scope: bool) -> Self {
        let deepest = [vec![0; Tag::COUNT], Vec::new()];
        OpenElements { entries: Vec::with_capacity(12), deepest, listed: 0, implied: 0, select_ends_scope }
    }

    #[inline(always)]
    pub fn depth(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn listed(&self) -> u32 {
        self.listed
    }

    pub fn implied(&self) -> u32 {
        self.implied
    }

    /// From the root down.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Open> {
        self.entries.iter().map(|entry| &entry.open)
    }

    /// For renumbering: only `id` and `implied` may be changed, and then the stack may only be compared.
    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Open> {
        self.entries.iter_mut().map(|entry| &mut entry.open)
    }

    #[inline(always)]
    pub fn at(&self, depth: u32) -> Option<&Open> {
        self.entries.get((depth as usize).wrapping_sub(1)).map(|entry| &entry.open)
    }

    #[inline(always)]
    pub fn current(&self) -> Option<&Node> {
        self.entries.last().map(|entry| &entry.open.node)
    }

    #[inline(always)]
    pub fn nearest(&self) -> Nearest {
        self.entries.last().map_or_else(Nearest::default, |entry| entry.nearest)
    }

    #[inline(always)]
    pub fn push(&mut self, open: Open) {
        let node = open.node;
        let depth = self.depth() + 1;
        let mut nearest = self.nearest();
        let special = node.is_special();
        let ends_scope = match node.is_html() {
            true => tag::ENDS_SCOPE.has(node.tag) | (node.tag == Tag::Select) & self.select_ends_scope,
            false => special,
        };
        let here = |condition: bool, above: u32| std::hint::select_unpredictable(condition, depth, above);
        nearest.scope_end = here(ends_scope, nearest.scope_end);
        nearest.special = here(special, nearest.special);
        nearest.item_end = here(special & !matches!(node.tag, Tag::Address | Tag::Div | Tag::P), nearest.item_end);
        nearest.html = here(node.is_html(), nearest.html);

        let deepest = &mut self.deepest[usize::from(!node.is_html())];
        let name = node.name.0 as usize;
        if name >= deepest.len() {
            deepest.resize(Tag::COUNT.max(name + 1), 0);
        }
        let namesake = std::mem::replace(&mut deepest[name], depth);
        self.listed += u32::from(open.listed);
        self.implied += u32::from(open.implied);
        self.entries.push(Entry { open, namesake, nearest });
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Open> {
        let Entry { open, namesake, .. } = self.entries.pop()?;
        self.deepest[usize::from(!open.node.is_html())][open.node.name.0 as usize] = namesake;
        self.listed -= u32::from(open.listed);
        self.implied -= u32::from(open.implied);
        Some(open)
    }

    /// Lets `edit` change the elements from `depth` down, in time proportional to their number.
    pub fn rewrite_from<T>(&mut self, depth: u32, edit: impl FnOnce(&mut Vec<Open>) -> T) -> T {
        let mut below: Vec<Open> = (depth..=self.depth()).filter_map(|_| self.pop()).collect();
        below.reverse();
        let result = edit(&mut below);
        below.into_iter().for_each(|open| self.push(open));
        result
    }

    pub fn set_listed(&mut self, depth: u32, listed: bool) {
        if let Some(entry) = self.entries.get_mut((depth as usize).wrapping_sub(1)) {
            self.listed = self.listed - u32::from(entry.open.listed) + u32::from(listed);
            entry.open.listed = listed;
        }
    }

    /// The depth of the deepest HTML element of this name.
    #[inline(always)]
    pub fn deepest(&self, name: impl Into<NameId>) -> u32 {
        self.deepest[0].get(name.into().0 as usize).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn deepest_foreign(&self, name: impl Into<NameId>) -> u32 {
        self.deepest[1].get(name.into().0 as usize).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn deepest_of(&self, tags: &[Tag]) -> u32 {
        tags.iter().map(|&tag| self.deepest(tag)).max().unwrap_or(0)
    }

    /// The depth of this very node. Only its namesakes are visited.
    #[inline]
    pub fn depth_of(&self, node: &Node) -> u32 {
        let mut depth = if node.is_html() { self.deepest(node.name) } else { self.deepest_foreign(node.name) };
        while let Some(entry) = self.entries.get((depth as usize).wrapping_sub(1)) {
            if entry.open.node.id == node.id {
                break;
            }
            depth = entry.namesake;
        }
        depth
    }

    #[inline(always)]
    pub fn id_at(&self, depth: u32) -> Option<NodeId> {
        self.at(depth).map(|open| open.node.id)
    }

    /// Whether the element at `depth` is in scope, where the HTML elements `also` end the scope too.
    #[inline(always)]
    pub fn is_in_scope(&self, depth: u32, also: &[Tag]) -> bool {
        depth != 0 && depth >= self.nearest().scope_end.max(self.deepest_of(also))
    }

    #[inline(always)]
    pub fn has_in_scope(&self, tag: Tag) -> bool {
        self.is_in_scope(self.deepest(tag), &[])
    }

    #[inline]
    pub fn has_in_table_scope(&self, tag: Tag) -> bool {
        let depth = self.deepest(tag);
        depth != 0 && depth >= self.deepest_of(&[Tag::Html, Tag::Table, Tag::Template])
    }
}
