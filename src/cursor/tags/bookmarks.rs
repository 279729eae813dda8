//! Bookmarks and `seek()`.

use crate::cursor::{Edits, Host, Mark, Notice, Outcome, Status, dispatch};

const SEEK: &str = "WP_HTML_Tag_Processor::seek";
pub(in crate::cursor) const UNKNOWN_BOOKMARK: Notice = Notice::new(SEEK, "Unknown bookmark name.", "6.2.0");
pub(in crate::cursor) const TOO_MANY_BOOKMARKS: Notice =
    Notice::new("WP_HTML_Tag_Processor::set_bookmark", "Too many bookmarks: cannot create any more.", "6.2.0");

pub fn set_bookmark<H: Host>(this: &mut H, name: &[u8]) -> Outcome<H, bool> {
    let (cursor, edits) = this.parts();
    let mark = Mark::from(cursor.token.span);
    if cursor.has_ended() || mark == Mark::default() {
        return Ok(false);
    }
    if !edits.has_bookmark(name) {
        let room = this.max_bookmarks() - this.edits().bookmark_count() as i64;
        if !this.cursor().leaves_room_for_bookmark(room) {
            return TOO_MANY_BOOKMARKS.refuse(this);
        }
    }
    this.edits().set_bookmark(name, mark);
    Ok(true)
}

#[inline(always)]
pub fn has_bookmark(this: &mut impl Host, name: &[u8]) -> bool {
    this.edits().has_bookmark(name)
}

#[inline]
pub fn release_bookmark(this: &mut impl Host, name: &[u8]) -> bool {
    this.edits().remove_bookmark(name)
}

pub fn seek<H: Host>(this: &mut H, name: &[u8]) -> Outcome<H, bool> {
    let Some(mark) = this.edits().bookmark(name) else { return UNKNOWN_BOOKMARK.refuse(this) };
    let cursor = this.cursor();
    if mark == cursor.token.span.into() && (mark.length != 0 || matches!(cursor.status, Status::On(_))) {
        return Ok(true);
    }
    if !count_seek(this)? {
        return Ok(false);
    }
    dispatch::get_updated_html(this)?;
    this.edits().bookmark(name).map_or(Ok(false), |mark| resume_at(this, mark.start as usize))
}

/// Counts a seek. Past the limit, gives WordPress's notice and returns false.
pub(in crate::cursor) fn count_seek<H: Host>(this: &mut H) -> Outcome<H, bool> {
    let count = this.cursor().seek_count.saturating_add(1);
    this.cursor().seek_count = count;
    if count <= this.max_seeks() {
        return Ok(true);
    }
    Notice::new(SEEK, "Too many calls to seek() - this can lead to performance issues.", "6.2.0").refuse(this)
}

/// Moves onto the token that starts at `at`.
pub(in crate::cursor) fn resume_at<H: Host>(this: &mut H, at: usize) -> Outcome<H, bool> {
    let cursor = this.cursor();
    cursor.move_to(at);
    cursor.status = Status::Ready;
    dispatch::next_token(this)
}
