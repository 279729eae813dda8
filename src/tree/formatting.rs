//! HTML §13.2.4.3, the list of active formatting elements.

use super::builder::{Builder, Origin, Sink};
use super::{Node, Stop, Unsupported};
use crate::bytes::Span;
use crate::tokenizer::text::{self, Decoding};
use crate::tokenizer::{Attributes, Tag};
use std::hash::BuildHasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formatted {
    pub node: Node,
    /// The start tag that it, or the element that it is a clone of, was made for.
    pub source: Span,
    digest: Cached,
}

/// A hash of a tag's attributes, or zero until one is needed. It takes no part in comparisons.
#[derive(Clone, Copy, Debug, Default, Eq)]
struct Cached(u64);

impl PartialEq for Cached {
    fn eq(&self, _: &Cached) -> bool {
        true
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct FormattingList {
    /// `None` is a marker.
    entries: Vec<Option<Formatted>>,
    elements: u32,
}

impl Clone for FormattingList {
    fn clone(&self) -> Self {
        FormattingList { entries: self.entries.clone(), elements: self.elements }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let FormattingList { entries, elements } = source;
        self.entries.clone_from(entries);
        self.elements = *elements;
    }
}

impl FormattingList {
    /// Oldest first, with `None` for a marker.
    pub fn entries(&self) -> &[Option<Formatted>] {
        &self.entries
    }

    pub(super) fn elements_mut(&mut self) -> impl Iterator<Item = &mut Formatted> {
        self.entries.iter_mut().flatten()
    }

    #[inline(always)]
    pub fn element_count(&self) -> u32 {
        self.elements
    }

    pub(super) fn push_marker(&mut self) {
        self.entries.push(None);
    }

    /// The elements after the last marker with their places, newest first.
    #[inline]
    fn recent(&self) -> impl Iterator<Item = (usize, &Formatted)> {
        self.entries.iter().enumerate().rev().map_while(|(at, entry)| Some((at, entry.as_ref()?)))
    }

    #[inline]
    pub(super) fn last_named(&self, tag: Tag) -> Option<(usize, Formatted)> {
        self.recent().find(|(_, entry)| entry.node.tag == tag).map(|(at, entry)| (at, *entry))
    }

    pub fn find(&self, node: &Node) -> Option<(usize, Formatted)> {
        let mut newest_first = self.entries.iter().enumerate().rev();
        newest_first.find_map(|(at, entry)| Some((at, entry.filter(|entry| entry.node.id == node.id)?)))
    }

    pub(super) fn insert(&mut self, at: usize, entry: Formatted) {
        self.entries.insert(at, Some(entry));
        self.elements += 1;
    }

    pub(super) fn set_node(&mut self, at: usize, node: Node) {
        if let Some(entry) = &mut self.entries[at] {
            entry.node = node;
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, at: usize) -> Option<Formatted> {
        let removed = if at + 1 == self.entries.len() { self.entries.pop().flatten() } else { self.entries.remove(at) };
        self.elements -= u32::from(removed.is_some());
        removed
    }
}

impl<S: Sink> Builder<'_, S> {
    /// Inserts an element for the token and pushes it onto the list.
    #[inline]
    pub(super) fn insert_formatting_element(&mut self) -> Result<(), Stop> {
        let node = self.insert_html()?;
        let mut entry = Formatted { node, source: self.current.source(), digest: Cached::default() };
        if !self.dialect.keeps_equal_formatting_elements() {
            self.keep_three_alike(&mut entry);
        }
        self.state.open.set_listed(self.state.open.depth(), true);
        self.state.formatting.entries.push(Some(entry));
        self.state.formatting.elements += 1;
        Ok(())
    }

    /// The Noah's Ark clause.
    fn keep_three_alike(&mut self, new: &mut Formatted) {
        let list = &mut self.state.formatting;
        if list.recent().filter(|(_, entry)| entry.node.tag == new.node.tag).nth(2).is_none() {
            return;
        }
        let attributes = |entry: &Formatted| sorted_attributes(&self.sink.source(entry.source), entry.node.tag);
        let digest = |set: &AttributeSet| Cached(foldhash::fast::FixedState::default().hash_one(set) | 1);
        let wanted = attributes(new);
        new.digest = digest(&wanted);

        let recent = list.entries.iter_mut().enumerate().rev().map_while(|(at, entry)| Some((at, entry.as_mut()?)));
        let mut alike = recent.filter_map(|(at, entry)| {
            if entry.node.tag != new.node.tag {
                return None;
            }
            if entry.digest.0 == 0 {
                entry.digest = digest(&attributes(entry));
            }
            (entry.digest.0 == new.digest.0 && attributes(entry) == wanted).then_some(at)
        });
        if let Some(earliest) = alike.nth(2) {
            self.unlist(earliest);
        }
    }

    /// Removes an entry from the list, and leaves its element open if it is. Returns whether it was an element.
    #[inline]
    pub(super) fn unlist(&mut self, at: usize) -> bool {
        let Some(entry) = self.state.formatting.remove(at) else { return false };
        self.state.open.set_listed(self.state.open.depth_of(&entry.node), false);
        true
    }

    pub(super) fn clear_formatting_to_marker(&mut self) {
        while self.state.formatting.entries.len().checked_sub(1).is_some_and(|last| self.unlist(last)) {}
    }

    /// "Reconstruct the active formatting elements."
    #[inline(always)]
    pub(super) fn reconstruct_formatting(&mut self) -> Result<(), Stop> {
        if self.state.closed_formatting_count() == 0 { Ok(()) } else { self.reopen_closed_formatting() }
    }

    #[inline(never)]
    fn reopen_closed_formatting(&mut self) -> Result<(), Stop> {
        let is_closed = |(_, entry): &(usize, &Formatted)| self.state.open.depth_of(&entry.node) == 0;
        let Some((first, _)) = self.state.formatting.recent().take_while(is_closed).last() else { return Ok(()) };
        self.unsupported(Unsupported::Reconstruction)?;
        for at in first..self.state.formatting.entries.len() {
            let Some(entry) = self.state.formatting.entries[at] else { continue };
            let clone = self.insert(entry.node, Origin::Clone(entry.source))?;
            self.state.open.set_listed(self.state.open.depth(), true);
            self.state.formatting.set_node(at, clone);
        }
        Ok(())
    }
}

type AttributeSet = Vec<(Vec<u8>, Vec<u8>)>;

fn sorted_attributes(start_tag: &[u8], tag: Tag) -> AttributeSet {
    let mut set: AttributeSet = Attributes::new(start_tag, 1 + tag.name().len())
        .map(|attribute| {
            let name = text::replace_nul(attribute.name.of(start_tag)).to_ascii_lowercase();
            (name, Decoding::ATTRIBUTE.apply(attribute.value.of(start_tag)).into_owned())
        })
        .collect();
    set.sort_by(|a, b| a.0.cmp(&b.0));
    set.dedup_by(|later, first| later.0 == first.0);
    set
}
