//! `get_updated_html()`: writing pending updates into the document.

use super::append_classes::append_classes;
use super::classes::apply_class_updates;
use super::next_token;
use crate::cursor::dispatch;
use crate::cursor::{Edits, Host, Outcome, Update};
use smallvec::SmallVec;

/// Applies every pending edit and reads the current token again. `as_text` says that the whole string is wanted next.
#[inline(always)]
pub fn flush<H: Host>(this: &mut H, as_text: bool) -> Outcome<H, ()> {
    let (cursor, edits) = this.parts();
    if cursor.class_updates.is_empty() && edits.update_count() == 0 { Ok(()) } else { flush_pending(this, as_text) }
}

#[inline(never)]
fn flush_pending<H: Host>(this: &mut H, as_text: bool) -> Outcome<H, ()> {
    let token_start = this.cursor().token.span.start as i64;
    if as_text && !this.cursor().class_updates.is_empty() && append_classes(this)? {
        return Ok(());
    }
    apply_and_reread(this, token_start, as_text)
}

#[inline(never)]
fn apply_and_reread<H: Host>(this: &mut H, token_start: i64, as_text: bool) -> Outcome<H, ()> {
    apply_class_updates(this)?;
    let shift = apply_updates(this, token_start, as_text)?;
    if this.cursor().is_complete() {
        this.cursor().revisit((token_start + shift).max(0) as usize);
        return Ok(());
    }
    this.cursor().move_to((token_start + shift) as usize);
    next_token(this).map(|_| ())
}

/// Returns how far the updates move the byte at `point`.
#[inline(always)]
fn apply_updates<H: Host>(this: &mut H, point: i64, as_text: bool) -> Outcome<H, i64> {
    let (cursor, edits) = this.parts();
    if edits.update_count() == 0 {
        return Ok(0);
    }
    let mut swallowed = Vec::new();
    let shift = {
        let mut updates = SmallVec::<[Update; 4]>::new();
        edits.updates().for_each(|update| updates.push(update));
        updates.sort_unstable();
        let is_complete = cursor.is_complete();
        let are_orderly = is_complete && Update::are_orderly(&updates, cursor.document.bytes().len());
        cursor.document.apply(&updates, as_text);
        if let Some(walker) = &mut cursor.walker {
            walker.follow(&updates);
            if let Some(complete) = &mut walker.complete {
                complete.follow(&mut cursor.document, &walker.names, are_orderly.then_some(&updates));
            }
        }
        edits.change_bookmarks(|name, mark| {
            if !(if is_complete { mark.follow_exactly(&updates) } else { mark.follow(&updates) }) {
                swallowed.push(name.to_vec());
            }
        });
        updates.iter().filter(|update| update.start < point).map(Update::growth).sum()
    };
    for name in swallowed {
        dispatch::release_bookmark(this, &name)?;
    }
    this.edits().clear_updates();
    Ok(shift)
}
