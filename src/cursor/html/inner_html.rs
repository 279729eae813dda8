//! `set_inner_html()`

use super::{Start, Walker, initial_state};
use crate::bytes::{Span, Update};
use crate::cursor::{Cursor, Edits, Host, Mark, Outcome, Text, complete, dispatch};
use crate::dialect::Dialect;
use crate::guard::{Edit, Guard, Live, Position, Refusal};
use crate::tree::{Integration, Limits, Node, NodeId};
use std::num::NonZeroUsize;

/// Replaces the bytes inside the current element, if a browser would build the same tree outside it.
pub fn set_inner_html<H: Host>(this: &mut H, html: &[u8]) -> Outcome<H, Result<(), Refusal>> {
    if let Err(refusal) = this.cursor().replaceable_element() {
        return Ok(this.cursor().note_outcome(Err(refusal)));
    }
    if this.cursor().is_complete() {
        return complete::edit(this, Position::Inner, html);
    }
    let cursor = this.cursor();
    let skips_newline = cursor.skips_newline_at(cursor.at);
    // Pending edits are part of what is judged.
    dispatch::get_updated_html(this)?;
    let room = super::step::room(this);
    let (cursor, edits) = this.parts();
    // Applying edits reads the opener again, perhaps in another namespace; and a seek leaves the place of a later PRE.
    cursor.skip_newline_at = NonZeroUsize::new(cursor.at).filter(|_| skips_newline);
    Ok(cursor.approve_content(html, room).map(|range| cursor.splice(edits, range, html)))
}

impl<T: Text> Cursor<T> {
    /// The element whose own opener the cursor is on.
    pub(in crate::cursor) fn opened_element(&self) -> Result<Node, Refusal> {
        match self.event.filter(|event| !event.is_pop && self.error.is_none()) {
            Some(event) if event.is_virtual => Err(Refusal::VirtualElement),
            Some(event) if self.is_on_opener() => Ok(event.node),
            _ => Err(Refusal::NotOnOpener),
        }
    }

    pub(in crate::cursor) fn replaceable_element(&self) -> Result<Node, Refusal> {
        match self.opened_element()? {
            node if node.childless => Err(Refusal::NoChildren),
            node if node.integration != Integration::None => Err(Refusal::IntegrationPoint),
            node => Ok(node),
        }
    }

    fn approve_content(&mut self, html: &[u8], room: i64) -> Result<Span, Refusal> {
        let element = self.replaceable_element()?;
        self.document.catch_up(self.token.span.start);
        let Some(Walker { state, names, ledger, guard, .. }) = self.walker.as_deref_mut() else {
            return Err(Refusal::NotOnOpener);
        };
        if state.open.current() != Some(&element) || !ledger.is_drained() {
            return Err(Refusal::NoChildren);
        }
        // After WordPress has misjudged a token's start, or a subclass has spliced over it, it may be another token.
        let opener = self.token.span;
        if opener.end != self.at || names.of_token(&self.token, self.document.bytes(), self.dialect) != element.name {
            return Err(Refusal::NotOnOpener);
        }
        let guard = guard.get_or_insert_with(|| {
            let start = if state.context.is_some() { Start::Fragment } else { Start::Document };
            Box::new(Guard::new(initial_state(Dialect::Standard, start), Limits::DEFAULT))
        });
        let depth = (room - ledger.implied as i64 - 4).max(0) as usize;
        let live = Live { state, dialect: self.dialect, next_id: NodeId(ledger.last_id + 2), depth };
        let edit = Edit { opener, position: Position::Inner, html };
        guard.check(&mut self.document, names, edit, Some(live)).map(|approval| approval.range)
    }

    /// Makes an edit that the guard has approved. Bookmarks in the range are released, and later ones move.
    pub(in crate::cursor) fn splice(&mut self, edits: &mut impl Edits, range: Span, html: &[u8]) {
        self.document.splice_lazily(range, html);
        self.document.reveal(self.token.span.start);
        if let Some(walker) = &mut self.walker {
            walker.replays.forget_from(range.start);
        }
        let Mark { start, length } = range.into();
        let update = Update { start, length, text: html };
        let mut released = Vec::new();
        edits.change_bookmarks(|name, mark| {
            if mark.start >= update.end() {
                mark.start += update.growth();
            } else if mark.start >= start {
                released.push(name.to_vec());
            }
        });
        for name in released {
            edits.remove_bookmark(&name);
        }
    }
}
