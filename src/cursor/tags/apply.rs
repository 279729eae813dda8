//! `get_updated_html()`: writing pending updates into the document.

use super::attributes::place_for;
use super::classes::merge_classes;
use super::next_token;
use crate::cursor::dispatch::{self, Method};
use crate::cursor::{Edits, Host, Outcome, Update};
use crate::tokenizer::tag;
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
    if !this.cursor().class_updates.is_empty() && merge_classes(this, as_text)? {
        return Ok(());
    }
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

/// Writes a class attribute if nothing else has to follow the edit. A quoted value leaves a tag what it was, so the
/// token only grows and need not be read again.
#[inline(always)]
pub(super) fn write_sole_class(this: &mut impl Host, escaped: &[u8]) -> bool {
    let is_watched = this.overrides(Method::GetTag);
    let (cursor, edits) = this.parts();
    let is_alone = edits.update_count() + edits.bookmark_count() + cursor.class_updates.len() == 0;
    if is_watched
        || !is_alone
        || cursor.has_tree()
        || !cursor.is_on_opener()
        || tag::CHANGES_READING.has(cursor.token.tag)
    {
        return false;
    }
    let (span, space) = place_for(cursor, b"class");
    let written =
        cursor.document.rewrite(span, [if space.is_empty() { b"class=\"" } else { b" class=\"" }, escaped, b"\""]);
    cursor.token.span.end = cursor.token.span.end - span.len() + written;
    cursor.at = cursor.token.span.end;
    cursor.attributes.forget();
    true
}
