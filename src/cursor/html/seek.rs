//! Bookmarks and `seek()`.
//!
//! WordPress seeks back by parsing again from the start. So does this, but a replay saves states on its way, and a
//! later one resumes from the last that no edit has overtaken. As only replays save, what they restore is always
//! what parsing the present text would give.

use super::ledger::Processed;
use super::{Start, initial_state};
use crate::cursor::dispatch::{self, Method};
use crate::cursor::{Cursor, Edits, Host, Notice, Outcome, Text, complete, tags};
use crate::tree::{NameId, State};
use smallvec::SmallVec;
use std::num::NonZeroUsize;

/// WordPress prefixes its users' names, to keep them apart from its own.
#[inline]
fn key(name: &[u8]) -> SmallVec<[u8; 64]> {
    let mut key = SmallVec::from_slice(b"_");
    key.extend_from_slice(name);
    key
}

pub fn set_bookmark<H: Host>(this: &mut H, name: &[u8]) -> Outcome<H, bool> {
    if this.cursor().is_virtual() {
        let message = "Cannot set bookmarks on tokens that do no appear in the original HTML text.";
        return Notice::new("WP_HTML_Processor::set_bookmark", message, "6.8.0").refuse(this);
    }
    tags::set_bookmark(this, &key(name))
}

pub fn has_bookmark(this: &mut impl Host, name: &[u8]) -> bool {
    tags::has_bookmark(this, &key(name))
}

pub fn release_bookmark(this: &mut impl Host, name: &[u8]) -> bool {
    tags::release_bookmark(this, &key(name))
}

#[derive(Clone)]
pub(super) struct Replay {
    state: State,
    breadcrumbs: Vec<NameId>,
    token: Option<Processed>,
    last_id: u32,
    progress: Progress,
}

/// What a replay has done beside building its state.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// How many elements it has implied, and the most bookmarks that it can have held at once.
    implied: usize,
    most_bookmarks: usize,
    skip_newline_at: Option<NonZeroUsize>,
}

pub fn seek<H: Host>(this: &mut H, name: &[u8]) -> Outcome<H, bool> {
    dispatch::get_updated_html(this)?;
    let Some(goal) = this.edits().bookmark(&key(name)).map(|mark| mark.start) else {
        return tags::UNKNOWN_BOOKMARK.refuse(this);
    };
    if this.cursor().is_complete() {
        return complete::seek(this, goal);
    }
    if goal > this.cursor().processed_at().unwrap_or(0) {
        return walk_to(this, goal, |_| {});
    }
    if this.cursor().error.is_some() || !tags::count_seek(this)? {
        return Ok(false);
    }
    let pinned = this.cursor().pinned_by_seek();
    let found = replay(this, goal, pinned);
    this.cursor().pin(0);
    found
}

fn replay<H: Host>(this: &mut H, goal: i64, pinned: usize) -> Outcome<H, bool> {
    let origin = this.cursor().restart();
    dispatch::get_updated_html(this)?;
    let resume_at = |this: &mut H, at: usize| {
        // For the first token of a document, WordPress also holds a bookmark on its start.
        let is_document = this.cursor().breadcrumbs().is_empty();
        this.cursor().pin(pinned + usize::from(is_document));
        tags::resume_at(this, at).map(|_| this.cursor().pin(pinned))
    };
    if this.overrides_any(&[Method::NextToken, Method::Step, Method::GetTag]) || this.edits().update_count() != 0 {
        resume_at(this, origin)?;
        return walk_to(this, goal, |_| {});
    }

    let goal_at = goal.max(0) as usize;
    let room = super::step::room(this);
    let cursor = this.cursor();
    let stale_newline = cursor.skip_newline_at.take();
    let implied_before = cursor.walker.as_ref().map_or(0, |walker| walker.ledger.implied);
    let (at, mut progress) = cursor.restore(goal_at, room).unwrap_or((origin, Progress::default()));
    let found = resume_at(this, at)
        .and_then(|()| walk_to(this, goal, |cursor| cursor.save_if_due(goal_at, implied_before, &mut progress)));
    let cursor = this.cursor();
    cursor.skip_newline_at = cursor.skip_newline_at.or(stale_newline);
    found
}

fn walk_to<H: Host>(this: &mut H, goal: i64, mut on_token: impl FnMut(&mut Cursor<H::Text>)) -> Outcome<H, bool> {
    loop {
        let cursor = this.cursor();
        if !cursor.is_virtual() && cursor.processed_at() == Some(goal) {
            return Ok(true);
        }
        on_token(cursor);
        if !dispatch::next_token(this)? {
            return Ok(false);
        }
    }
}

impl<T: Text> Cursor<T> {
    fn processed_at(&self) -> Option<i64> {
        Some(self.walker.as_ref()?.ledger.token?.mark.start)
    }

    /// WordPress's loops leave a variable on the oldest formatting entry, or else on the root, and so on its bookmark.
    fn pinned_by_seek(&self) -> usize {
        let Some(state) = self.walker.as_ref().map(|walker| &walker.state) else { return 0 };
        let root_has_token = state.open.at(1).is_some_and(|root| !root.implied);
        usize::from(state.formatting.entries().first().map_or(root_has_token, Option::is_some))
    }

    fn pin(&mut self, count: usize) {
        if let Some(walker) = &mut self.walker {
            walker.ledger.pinned = count;
        }
    }

    /// Puts tree construction back to its start, and returns where in the document that is.
    fn restart(&mut self) -> usize {
        self.event = None;
        let Some(walker) = &mut self.walker else { return 0 };
        let (start, origin) = match walker.state.context {
            Some(_) => (Start::Fragment, walker.origin.start.max(0) as usize),
            None if walker.state.encoding_is_tentative => (Start::Unsure, 0),
            None => (Start::Document, 0),
        };
        walker.state = initial_state(self.dialect, start);
        walker.breadcrumbs.truncate(if start == Start::Fragment { 2 } else { 0 });
        walker.ledger.clear();
        (walker.ledger.token, walker.has_unstacked_text) = (None, false);
        self.namespace = walker.state.parsing_namespace();
        origin
    }

    /// Takes up the last saved state before `goal`, unless a replay from the start could have gone otherwise.
    fn restore(&mut self, goal: usize, room: i64) -> Option<(usize, Progress)> {
        let walker = self.walker.as_mut()?;
        walker.replays.forget_from(goal);
        let (at, saved) = walker.replays.last()?;
        if saved.state.quirks != self.quirks || (walker.ledger.implied + saved.progress.most_bookmarks) as i64 >= room {
            walker.replays.forget_from(0);
            return None;
        }
        walker.state.clone_from(&saved.state);
        walker.breadcrumbs.clone_from(&saved.breadcrumbs);
        walker.ledger.token = saved.token;
        walker.ledger.last_id = saved.last_id;
        walker.ledger.implied += saved.progress.implied;
        self.namespace = walker.state.parsing_namespace();
        self.skip_newline_at = saved.progress.skip_newline_at;
        Some((*at, saved.progress))
    }

    fn save_if_due(&mut self, goal: usize, implied_before: usize, progress: &mut Progress) {
        let is_on_tag = self.is_on_tag();
        let Some(walker) = &mut self.walker else { return };
        let (state, ledger) = (&walker.state, &walker.ledger);
        // The margin is for the elements that the next token may imply.
        progress.most_bookmarks = progress.most_bookmarks.max(ledger.most_bookmarks(state) - implied_before + 4);
        // Where a text token ends depends on the bytes after it, so states are only saved after tags.
        if is_on_tag && ledger.is_drained() && walker.replays.is_due(self.at, goal, state.open.depth()) {
            (progress.implied, progress.skip_newline_at) = (ledger.implied - implied_before, self.skip_newline_at);
            let (state, breadcrumbs) = (state.clone(), walker.breadcrumbs.clone());
            let replay =
                Replay { state, breadcrumbs, token: ledger.token, last_id: ledger.last_id, progress: *progress };
            walker.replays.save(self.at, replay);
        }
    }
}
