//! The sink of a trial parse. It tells the nodes of the range from all others, and logs what happens to the others.

use crate::bytes::{Document, Span, Text};
use crate::tokenizer::Tag;
use crate::tree::{Limits, NameId, Node, NodeId, Origin, Place, Sink, State, Stop};
use smallvec::SmallVec;
use std::borrow::Cow;

/// Spans in the new content start here, beyond any document.
pub(super) const NEW_CONTENT: usize = usize::MAX / 2;

/// Something that happened outside the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// The offset is that of the token, if the node has one.
    Created(NameId, Origin, usize, Option<Place>),
    Moved(NodeId, Option<Place>),
    GaveChildren(NodeId, NodeId),
    Merged(usize),
}

/// What a watcher knows, apart from the bytes.
#[derive(Clone, Debug, Default)]
pub(super) struct Watch {
    /// Where the range's nodes go.
    pub place: Option<Place>,
    /// New nodes have ids from here on: an even distance for those outside, and an odd one for those inside.
    pub first_new: NodeId,
    outside: u32,
    inside: u32,
    clones: usize,
    /// How many nodes the range has put directly at its place.
    pub siblings: u32,
    /// The token being processed: where it starts, and whether it has attributes.
    pub token_at: usize,
    pub has_attributes: bool,
    /// The token lies after the range.
    pub is_past: bool,
    /// It closes the range's parent, so what it implies first is still part of the range.
    pub is_closing: bool,
    /// Popping this node sets `is_popped`.
    pub watched: Option<NodeId>,
    pub is_popped: bool,
    /// The first node made from the token, and where it went.
    pub made: Option<(Node, Option<Place>)>,
    pub log: SmallVec<[Effect; 2]>,
    /// Something crossed the border of the range.
    pub has_leaked: bool,
    /// The token after the range implied a node inside it.
    pub has_late_nodes: bool,
    /// If the token is an end tag: its name, and the outermost element of that name that it has closed.
    pub closer: Option<Tag>,
    pub closed: Option<NodeId>,
    /// How many end tags were those of elements outside the range.
    pub outside_closers: u32,
}

impl Watch {
    pub fn new(first_new: NodeId) -> Watch {
        Watch { first_new, ..Watch::default() }
    }

    pub fn next_id(&self) -> NodeId {
        NodeId(self.first_new.0 + 2 * self.outside.max(self.inside) + 2)
    }

    /// Changes whenever a node is made, moved or merged into.
    #[inline(always)]
    pub fn activity(&self) -> (u32, usize) {
        (self.inside + self.outside, self.log.len())
    }

    #[inline(always)]
    pub fn is_inside(&self, id: NodeId) -> bool {
        id.0.checked_sub(self.first_new.0).is_some_and(|distance| distance % 2 == 1)
    }

    #[inline(always)]
    pub fn reaches_outside(&self) -> bool {
        self.has_leaked || !self.log.is_empty()
    }

    /// Whether the range holds the end tags of its own elements and of no others.
    pub fn keeps_closers(&self) -> bool {
        self.outside_closers == u32::from(self.closed.is_some()) && !self.closed.is_some_and(|id| self.is_inside(id))
    }

    #[inline(always)]
    fn is_under_inside(&self, place: Option<Place>) -> bool {
        matches!(place, Some(Place::LastChildOf(id) | Place::Before(id)) if self.is_inside(id))
    }

    #[inline(always)]
    fn is_in_range(&self, place: Option<Place>) -> bool {
        place.is_none() || place == self.place || self.is_under_inside(place)
    }
}

pub(super) struct Watcher<'a, T> {
    pub watch: &'a mut Watch,
    pub document: &'a Document<T>,
    pub html: &'a [u8],
    pub limits: &'a Limits,
}

impl<T: Text> Sink for Watcher<'_, T> {
    #[inline(always)]
    fn create(&mut self, state: &State, node: Node, origin: Origin, place: Option<Place>) -> Result<NodeId, Stop> {
        let watch = &mut *self.watch;
        self.limits.admit(state, &node, origin, &mut watch.clones)?;
        let is_inside = if watch.is_past {
            let is_late = watch.is_under_inside(place) || watch.is_closing && !watch.is_popped && place == watch.place;
            watch.has_late_nodes |= is_late;
            watch.has_leaked |= is_late && origin != Origin::Implied;
            is_late
        } else {
            watch.siblings += u32::from(place.is_some() && place == watch.place);
            watch.place.is_some() && watch.is_in_range(place)
        };
        let count = if is_inside { &mut watch.inside } else { &mut watch.outside };
        let id = NodeId(watch.first_new.0 + 2 * *count + u32::from(is_inside));
        *count += 1;
        if !is_inside {
            watch.log.push(Effect::Created(
                node.name,
                origin,
                if origin == Origin::Token { watch.token_at } else { 0 },
                place,
            ));
        }
        if origin == Origin::Token {
            watch.made = Some((Node { id, ..node }, place));
        }
        Ok(id)
    }

    #[inline(always)]
    fn popped(&mut self, node: Node) {
        self.watch.is_popped |= self.watch.watched == Some(node.id);
        if self.watch.closer == Some(node.tag) {
            self.watch.closed = Some(node.id);
        }
    }

    fn merge_attributes(&mut self, into: Option<NodeId>) {
        let watch = &mut *self.watch;
        if watch.has_attributes && (watch.is_past || !into.is_some_and(|id| watch.is_inside(id))) {
            watch.log.push(Effect::Merged(watch.token_at));
        }
    }

    fn move_node(&mut self, node: NodeId, place: Option<Place>) {
        let watch = &mut *self.watch;
        if watch.is_past {
            watch.has_leaked |= watch.is_inside(node) || watch.is_under_inside(place);
            watch.log.push(Effect::Moved(node, place));
        } else {
            watch.has_leaked |= !watch.is_inside(node) || !watch.is_in_range(place);
        }
    }

    fn move_children(&mut self, from: NodeId, to: NodeId) {
        let watch = &mut *self.watch;
        watch.has_leaked |= watch.is_inside(from) == watch.is_past;
        if watch.is_past {
            watch.log.push(Effect::GaveChildren(from, to));
        }
    }

    fn source(&self, span: Span) -> Cow<'_, [u8]> {
        source(self.document, self.html, span)
    }
}

pub(super) fn source<'a>(document: &'a Document<impl Text>, html: &'a [u8], span: Span) -> Cow<'a, [u8]> {
    match span.start.checked_sub(NEW_CONTENT) {
        Some(start) => Span::new(start, start + span.len()).of(html).into(),
        None => document.read(span),
    }
}
