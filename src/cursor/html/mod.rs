//! The methods of `WP_HTML_Processor`.
//!
//! Tree construction reports each push and pop as an [`Event`]. The cursor visits those, one at a time.

mod getters;
mod inner_html;
mod ledger;
mod query;
mod seek;
mod serialize;
mod step;

pub use getters::*;
pub use inner_html::set_inner_html;
pub use query::{matches_breadcrumbs, next_tag};
pub use seek::{has_bookmark, release_bookmark, seek, set_bookmark};
pub use serialize::{serialize, serialize_token};
pub use step::{Failure, StepMode, next_token, step};

use super::complete::Complete;
use super::{Cursor, Mark, Text, Update};
use crate::bytes::Checkpoints;
use crate::dialect::Dialect;
use crate::guard::Guard;
use crate::tokenizer::Tag;
use crate::tree::{NameId, Names, Node, State};
use ledger::Ledger;

/// A node entering or leaving the stack of open elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub node: Node,
    pub is_pop: bool,
    /// The token under the tokenizer is not this event's own.
    pub is_virtual: bool,
    /// It has no token to read either. A clone is virtual, but can be read through the token of its original.
    pub is_blank: bool,
}

/// What the HTML Processor keeps beside the Tag Processor's cursor.
#[derive(Clone)]
pub(super) struct Walker {
    state: State,
    pub names: Names,
    ledger: Ledger,
    pub breadcrumbs: Vec<NameId>,
    /// Where a fragment starts. WordPress keeps it in a bookmark, which an insertion at the very start moves.
    origin: Mark,
    /// The current node is text that is not on the stack.
    has_unstacked_text: bool,
    edited_tag: Option<Vec<u8>>,
    failure: Option<Box<Failure>>,
    replays: Checkpoints<seek::Replay>,
    /// Made for the first edit that needs one.
    pub guard: Option<Box<Guard>>,
    /// Set for the complete parser, which walks a tree and leaves the streaming state unused.
    pub complete: Option<Box<Complete>>,
}

impl Walker {
    pub fn new(state: State) -> Box<Walker> {
        let mut breadcrumbs = Vec::with_capacity(16);
        breadcrumbs.extend(state.context.iter().flat_map(|context| [Tag::Html.into(), context.name]));
        Box::new(Walker {
            state,
            names: Names::default(),
            ledger: Ledger::default(),
            breadcrumbs,
            origin: Mark::default(),
            has_unstacked_text: false,
            edited_tag: None,
            failure: None,
            replays: Checkpoints::default(),
            guard: None,
            complete: None,
        })
    }

    /// Takes note of sorted updates that have been applied.
    pub(super) fn follow(&mut self, updates: &[Update]) {
        self.origin.follow(updates);
        if let Some(token) = &mut self.ledger.token {
            token.mark.follow(updates);
        }
        if let Some(first) = updates.first() {
            self.forget_from(first.start.max(0) as usize);
        }
    }

    /// Drops what was learned from the bytes at and after `at`.
    pub(super) fn forget_from(&mut self, at: usize) {
        self.replays.forget_from(at);
        if let Some(guard) = &mut self.guard {
            guard.forget_from(at);
        }
    }
}

/// What a processor is made to parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A document whose encoding is not known, as after the bare constructor.
    Unsure,
    Document,
    /// A fragment in BODY.
    Fragment,
}

impl<T: Text> Cursor<T> {
    /// Makes this the cursor of an HTML Processor.
    pub fn start_tree(&mut self, start: Start) {
        self.walker = Some(Walker::new(initial_state(self.dialect, start)));
    }

    pub fn has_tree(&self) -> bool {
        self.walker.is_some()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.walker.as_ref()?.failure.as_deref()
    }

    #[inline(always)]
    pub fn is_virtual(&self) -> bool {
        self.event.is_some_and(|event| event.is_virtual)
    }

    #[inline(always)]
    pub fn is_blank(&self) -> bool {
        self.event.is_some_and(|event| event.is_blank)
    }

    #[inline(always)]
    fn blank_event(&self) -> Option<&Event> {
        self.event.as_ref().filter(|event| event.is_blank)
    }
}

fn initial_state(dialect: Dialect, start: Start) -> State {
    match start {
        Start::Fragment => State::for_fragment(dialect, Node::html(Tag::Body)),
        _ => State { encoding_is_tentative: start == Start::Unsure, ..State::for_document(dialect) },
    }
}
