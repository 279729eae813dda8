//! HTML §13.2.6.4.7, the adoption agency algorithm: what becomes of a formatting element's end tag.

use super::builder::{Builder, Origin, Place, Sink};
use super::formatting::Formatted;
use super::open_elements::Open;
use super::{Node, Stop, Unsupported};
use crate::tokenizer::Tag;

impl<S: Sink> Builder<'_, S> {
    pub(super) fn adoption_agency(&mut self, subject: Tag) -> Result<(), Stop> {
        let open = &self.state.open;
        if self.current_tag() == subject && open.at(open.depth()).is_some_and(|current| !current.listed) {
            self.pop();
            return Ok(());
        }
        for _ in 0..8 {
            let Some((at, entry)) = self.state.formatting.last_named(subject) else {
                self.unsupported(Unsupported::StrayFormattingCloser)?;
                self.any_other_end_tag();
                break;
            };
            let open = &self.state.open;
            let depth = open.depth_of(&entry.node);
            if depth == 0 {
                self.unlist(at);
                break;
            }
            if !open.is_in_scope(if self.dialect.checks_scope_by_name() { open.deepest(subject) } else { depth }, &[]) {
                break;
            }
            if open.nearest().special < depth {
                self.state.formatting.remove(at);
                self.pop_through(depth);
                break;
            }
            self.unsupported(Unsupported::Adoption)?;
            self.adopt(entry, depth)?;
        }
        Ok(())
    }

    /// One round of the outer loop, for a formatting element that has a furthest block.
    #[cold]
    fn adopt(&mut self, formatting: Formatted, depth: u32) -> Result<(), Stop> {
        let common_ancestor = self.place_in(depth - 1);
        let mut below: Vec<Open> = self.state.open.iter().skip(depth as usize).copied().collect();
        let Some(furthest) = below.iter().position(|open| open.node.is_special()) else { return Ok(()) };
        let furthest_block = below[furthest].node.id;

        // The inner loop, up from the furthest block. Afterwards `below[..kept]` are the clones that it made.
        let (mut last_node, mut kept) = (furthest_block, 0);
        let mut bookmark: Option<Node> = None;
        for (round, at) in (0..furthest).rev().enumerate() {
            let Open { node, listed, .. } = below[at];
            let entry = if listed { self.state.formatting.find(&node) } else { None };
            let Some((place, entry)) = entry.filter(|_| round < 3) else {
                entry.map(|(place, _)| self.state.formatting.remove(place));
                self.sink.popped(below.remove(at).node);
                continue;
            };
            self.sink.popped(node);
            let clone = self.clone_of(&entry)?;
            self.state.formatting.set_node(place, clone);
            below[at].node = clone;
            bookmark.get_or_insert(clone);
            self.sink.move_node(last_node, Some(Place::LastChildOf(clone.id)));
            (last_node, kept) = (clone.id, kept + 1);
        }
        self.sink.move_node(last_node, Some(common_ancestor));
        self.sink.popped(formatting.node);

        let clone = self.clone_of(&formatting)?;
        self.sink.move_children(furthest_block, clone.id);
        self.sink.move_node(clone.id, Some(Place::LastChildOf(furthest_block)));

        let list = &mut self.state.formatting;
        if let Some((old, mut entry)) = list.find(&formatting.node) {
            list.remove(old);
            entry.node = clone;
            list.insert(bookmark.and_then(|after| list.find(&after)).map_or(old, |(place, _)| place + 1), entry);
        }
        below.insert(kept + 1, Open { node: clone, listed: true, implied: false });
        self.state.open.rewrite_from(depth, |old| *old = below);
        Ok(())
    }

    fn clone_of(&mut self, entry: &Formatted) -> Result<Node, Stop> {
        Ok(Node { id: self.sink.create(self.state, entry.node, Origin::Clone(entry.source), None)?, ..entry.node })
    }
}
