//! The streaming sink: it queues events, and counts the bookmarks that WordPress would have spent.
//!
//! WordPress holds a bookmark for each token that anything still refers to, and never releases that of an implied
//! element. None is stored here, but the count decides where parsing stops.

use super::Event;
use crate::cursor::Mark;
use crate::tree::{Limit, NameId, Node, NodeId, Origin, Place, Sink, State, Stop};

/// The last token that was processed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Processed {
    pub id: NodeId,
    pub name: NameId,
    pub mark: Mark,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ledger {
    queue: Vec<Event>,
    /// How many of `queue` have been visited.
    taken: usize,
    pub token: Option<Processed>,
    /// Tokens have even ids and implied elements odd ones.
    pub last_id: u32,
    pub implied: usize,
    /// Bookmarks that WordPress holds for as long as a `seek()` runs.
    pub pinned: usize,
    /// A caller has had a token reprocessed that was already open, so it may be open twice on one bookmark.
    pub may_repeat: bool,
    /// Whether the token counts as a closer, and how many bookmarks are left for the parser. Set before each step.
    pub is_closer: bool,
    pub room: i64,
}

impl Ledger {
    #[inline(always)]
    pub fn is_drained(&self) -> bool {
        self.taken == self.queue.len()
    }

    #[inline(always)]
    pub fn event_count(&self) -> usize {
        self.queue.len()
    }

    #[inline(always)]
    pub fn take(&mut self) -> Option<Event> {
        let event = *self.queue.get(self.taken)?;
        self.taken += 1;
        if self.is_drained() {
            self.clear();
        }
        Some(event)
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.queue.clear();
        self.taken = 0;
    }

    #[inline(always)]
    pub fn next_id(&mut self) -> NodeId {
        self.last_id = self.last_id.wrapping_add(2).max(2);
        NodeId(self.last_id)
    }

    #[inline(always)]
    fn record(&mut self, node: Node, is_pop: bool) {
        let is_own = self.token.is_some_and(|token| token.name == node.name) & (self.is_closer == is_pop);
        self.queue.push(Event { node, is_pop, is_virtual: !is_own, is_blank: !is_own });
    }

    /// Never less than [`Self::bookmarks`].
    #[inline(always)]
    pub fn most_bookmarks(&self, state: &State) -> usize {
        let held = state.open.depth() - state.open.implied() + state.closed_formatting_count();
        held as usize + self.implied + self.queue.len() + 8
    }

    #[inline(always)]
    pub fn is_full(&self, state: &State, event: Option<Event>) -> bool {
        self.most_bookmarks(state) as i64 >= self.room && self.bookmarks(state, event) as i64 >= self.room
    }

    #[cold]
    pub fn bookmarks(&self, state: &State, event: Option<Event>) -> usize {
        let is_held = |node: &Node| {
            state.open.depth_of(node) != 0
                || state.closed_formatting_count() != 0 && state.formatting.find(node).is_some()
        };
        let token_is_held = |token: &Processed| {
            let node = Node { id: token.id, name: token.name, ..Node::default() };
            state.open.id_at(state.open.depth()) == Some(token.id) || is_held(&node)
        };
        let events = self.queue[self.taken..].iter().chain(&event).map(|event| &event.node);
        let nodes = events.chain(&state.head).chain(&state.form).filter(|node| !is_held(node)).map(|node| node.id);
        let token = self.token.filter(|token| !token_is_held(token)).map(|token| token.id);
        let mut others: Vec<NodeId> = nodes.chain(token).filter(|id| id.0 != 0 && id.0 % 2 == 0).collect();
        let mut held = (state.open.depth() - state.open.implied() + state.closed_formatting_count()) as usize;
        if self.may_repeat {
            others.extend(state.open.iter().filter(|open| !open.implied).map(|open| open.node.id));
            others.extend(state.formatting.entries().iter().flatten().map(|entry| entry.node.id));
            held = 0;
        }
        others.sort_unstable();
        others.dedup();
        held + others.len() + self.implied + self.pinned + if state.context.is_some() { 2 } else { 0 }
    }
}

impl Sink for Ledger {
    #[inline(always)]
    fn create(&mut self, state: &State, node: Node, origin: Origin, _: Option<Place>) -> Result<NodeId, Stop> {
        let id = match self.token {
            Some(token) if origin == Origin::Token => token.id,
            _ if self.is_full(state, None) => return Err(Limit::Bookmarks.into()),
            _ => {
                self.implied += 1;
                NodeId(self.next_id().0 + 1)
            }
        };
        self.record(Node { id, ..node }, false);
        Ok(id)
    }

    #[inline(always)]
    fn popped(&mut self, node: Node) {
        self.record(node, true);
    }
}
