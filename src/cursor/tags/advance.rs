//! Moving forward: `next_token()` and `next_tag()`.

use super::classes::apply_class_updates;
use crate::bytes::{Span, tail};
use crate::cursor::dispatch::{self, Method};
use crate::cursor::{Cursor, Edits, Host, Name, Outcome, Status, Text};
use crate::tokenizer::text::{self, TextClass};
use crate::tokenizer::{self, Context, Kind, Tag, Token, tag};
use crate::tree::Namespace;
use fearless_simd::{Level, Simd, dispatch};
use std::num::NonZeroUsize;

/// With more updates than this pending, WordPress applies them before it moves on.
const MAX_PENDING_UPDATES: usize = 1000;

impl<T: Text> Cursor<T> {
    #[inline(always)]
    pub(in crate::cursor) fn clear_token(&mut self) {
        (self.token, self.text_class) = (Token::default(), TextClass::Generic);
        self.attributes.forget();
    }

    /// Reads the token at the cursor, but not yet the content of an atomic element.
    ///
    /// On incomplete input the cursor goes back to `was_at`.
    #[inline(always)]
    fn read_token<S: Simd>(&mut self, simd: S, was_at: usize) -> bool {
        let bytes = self.document.bytes();
        if self.at >= bytes.len() {
            return self.read_outside();
        }
        let context = Context { dialect: self.dialect, allows_cdata: self.namespace != Namespace::Html };
        tokenizer::read_token_with(simd, bytes, self.at, context, &mut self.token);
        self.text_class = TextClass::Generic;
        self.attributes.forget();
        if self.token.unfinished {
            self.token = Token { span: Span::empty_at(self.at), ..Token::default() };
            return self.pause(was_at);
        }
        (self.status, self.at) = (Status::On(self.token.kind), self.token.span.end);
        true
    }

    /// The cursor is at the end, or before the start.
    ///
    /// WordPress can move a bookmark on edited text to a negative offset, which PHP then counts from the end. It sees
    /// text from there to the next markup in those last bytes. Such an offset is kept here in two's complement.
    #[inline(never)]
    fn read_outside(&mut self) -> bool {
        self.clear_token();
        let Some(from) =
            self.document.bytes().len().checked_sub(self.at.wrapping_neg()).filter(|_| self.at as i64 <= -1)
        else {
            self.status = Status::Complete;
            return false;
        };
        self.document.reveal(0);
        let bytes = self.document.bytes();
        let markup = bytes[from..].windows(2).position(|pair| pair[0] == b'<' && tokenizer::opens_markup(pair[1]));
        let span = Span::new(self.at, markup.map_or(bytes.len(), |at| from + at));
        (self.token, self.status, self.at) =
            (Token::with_text(Kind::Text, span, span), Status::On(Kind::Text), span.end);
        true
    }

    /// The raw text inside the token.
    #[inline(always)]
    pub(in crate::cursor) fn raw_text(&self) -> &[u8] {
        let (Span { start, end }, bytes) = (self.token.text, self.document.bytes());
        bytes.get(start..end).unwrap_or_else(|| {
            let last = tail(bytes, bytes.len().wrapping_add(start));
            if start as i64 <= -1 { &last[..last.len().min(end.wrapping_sub(start))] } else { &[] }
        })
    }

    #[cold]
    fn pause(&mut self, was_at: usize) -> bool {
        self.status = Status::Incomplete;
        self.move_to(was_at);
        false
    }

    /// [`Self::read_token`] and [`Self::read_content`] together.
    #[inline(always)]
    fn read_whole_token<S: Simd>(&mut self, simd: S) -> bool {
        let at = self.at;
        self.read_token(simd, at)
            && (!tag::CHANGES_READING.has(self.token.tag) || self.read_content(self.token.tag, at))
    }

    /// Takes in what belongs to an opener that is named `tag`.
    ///
    /// An atomic token then starts at `was_at`. WordPress notes that before it applies updates, so it can be off.
    #[inline(never)]
    fn read_content(&mut self, tag: Tag, was_at: usize) -> bool {
        if self.token.is_closer || self.namespace != Namespace::Html || !tag::CHANGES_READING.has(tag) {
            return true;
        }
        if !tag::ATOMIC.has(tag) {
            self.skip_newline_at = NonZeroUsize::new(self.at);
            return true;
        }
        let raw = tokenizer::read_raw_text(self.document.bytes(), self.at, tag, tag.name(), self.dialect);
        let Some(end) = raw.end else { return self.pause(was_at) };
        (self.token.span, self.token.text, self.at) = (Span::new(was_at, end), raw.text, end);
        self.document.reveal(was_at);
        true
    }

    /// Moves to the next tag that `wanted` passes. Only right while [`is_quiet`] holds.
    #[inline(always)]
    fn skip_to_tag(&mut self, wanted: impl Fn(&Token) -> bool) -> bool {
        dispatch!(Level::new(), simd => loop {
            self.at = tokenizer::skip_text(simd, self.document.bytes(), self.at);
            if !self.read_whole_token(simd) {
                return false;
            }
            if self.token.kind == Kind::Tag && wanted(&self.token) {
                return true;
            }
        })
    }
}

#[inline(always)]
fn is_settled(this: &mut impl Host) -> bool {
    let (cursor, edits) = this.parts();
    cursor.class_updates.is_empty() & (edits.update_count() <= MAX_PENDING_UPDATES) && edits.is_settled(cursor.at)
}

/// Whether moving on is only a matter of reading: no edit needs attention, and no one renames tags.
#[inline(always)]
fn is_quiet(this: &mut impl Host) -> bool {
    let cursor = this.cursor();
    !(cursor.has_ended() | cursor.is_virtual() | cursor.error.is_some() | cursor.document.has_deferred_edit())
        && !this.overrides(Method::GetTag)
        && is_settled(this)
}

/// Deals with the edits to the token that is being left.
pub(in crate::cursor) fn leave_token<H: Host>(this: &mut H) -> Outcome<H, ()> {
    if !is_settled(this) {
        apply_class_updates(this)?;
        if this.edits().update_count() > MAX_PENDING_UPDATES {
            dispatch::get_updated_html(this)?;
        }
        let (cursor, edits) = this.parts();
        if !edits.settle(cursor.at) {
            dispatch::get_updated_html(this)?;
        }
    }
    this.cursor().clear_token();
    Ok(())
}

#[inline(always)]
pub fn next_token<H: Host>(this: &mut H) -> Outcome<H, bool> {
    if is_quiet(this) { Ok(read_next(this.cursor())) } else { next_token_with_care(this) }
}

#[inline(always)]
fn read_next(cursor: &mut Cursor<impl Text>) -> bool {
    dispatch!(Level::new(), simd => cursor.read_whole_token(simd))
}

#[inline(never)]
fn next_token_with_care<H: Host>(this: &mut H) -> Outcome<H, bool> {
    let cursor = this.cursor();
    let was_at = cursor.at;
    cursor.document.catch_up(cursor.token.span.start);
    leave_token(this)?;
    let cursor = this.cursor();
    if cursor.has_ended() {
        return Ok(false);
    }
    cursor.status = Status::Ready;
    if cursor.at < cursor.document.bytes().len() {
        // WordPress does this twice, which shows if an override of `get_updated_html()` left updates pending.
        leave_token(this)?;
    }
    let cursor = this.cursor();
    if !dispatch!(Level::new(), simd => cursor.read_token(simd, was_at)) {
        return Ok(false);
    }
    // WordPress asks for the name only where its first letter could be that of an atomic element.
    let first = cursor.token.name.of(cursor.document.bytes()).first().map(u8::to_ascii_lowercase);
    if !cursor.is_on_opener()
        || cursor.namespace != Namespace::Html
        || !first.is_some_and(|it| b"ilnpstx".contains(&it))
    {
        return Ok(true);
    }
    let tag = Name::tag(&dispatch::get_tag(this)?);
    Ok(this.cursor().read_content(tag, was_at))
}

/// What `next_tag()` looks for.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    pub tag_name: Option<&'a [u8]>,
    pub class_name: Option<&'a [u8]>,
    /// Only for the HTML Processor.
    pub breadcrumbs: Option<&'a [&'a [u8]]>,
    pub match_offset: i64,
    pub visits_closers: bool,
}

impl Query<'_> {
    pub const ANY_OPENER: Self =
        Query { tag_name: None, class_name: None, breadcrumbs: None, match_offset: 1, visits_closers: false };
}

#[inline(always)]
pub fn next_tag<H: Host>(this: &mut H, query: &Query) -> Outcome<H, bool> {
    let sought = query.tag_name.map(Tag::from_name);
    let mut remaining = query.match_offset;
    loop {
        let moved = if !this.overrides(Method::NextToken) && this.cursor().walker.is_none() && is_quiet(this) {
            let moved = this.cursor().skip_to_tag(|token| {
                (query.visits_closers | !token.is_closer) & sought.is_none_or(|tag| tag == token.tag)
            });
            if !moved || sought != Some(Tag::Other) && query.class_name.is_none() && remaining <= 1 {
                return Ok(moved);
            }
            moved
        } else {
            next_token_of_any_class(this)?
        };
        if !moved {
            return Ok(false);
        }
        remaining -= i64::from(matches(this, query)?);
        if remaining <= 0 {
            return Ok(true);
        }
    }
}

#[inline(never)]
fn next_token_of_any_class<H: Host>(this: &mut H) -> Outcome<H, bool> {
    dispatch::next_token(this)
}

#[inline(never)]
fn matches<H: Host>(this: &mut H, query: &Query) -> Outcome<H, bool> {
    let cursor = this.cursor();
    if !cursor.is_on_tag() || cursor.token.is_closer && !query.visits_closers {
        return Ok(false);
    }
    if let Some(sought) = query.tag_name {
        let has_name = match cursor.dialect.matches_source_names() {
            true => cursor.token.name.of(cursor.document.bytes()).eq_ignore_ascii_case(sought),
            false => dispatch::get_tag(this)?.is_some_and(|name| name.bytes().eq_ignore_ascii_case(sought)),
        };
        if !has_name {
            return Ok(false);
        }
    }
    query.class_name.map_or(Ok(true), |name| Ok(dispatch::has_class(this, name)? == Some(true)))
}

/// `subdivide_text_appropriately()`: ends a text token after its leading NULs or whitespace.
#[inline(always)]
pub fn subdivide_text(cursor: &mut Cursor<impl Text>) -> bool {
    if cursor.status != Status::On(Kind::Text) {
        return false;
    }
    let len;
    let span = cursor.token.text;
    (cursor.text_class, len) = match cursor.document.bytes().get(span.start..) {
        Some(rest) => text::classify_prefix(rest, span.len()),
        None => text::classify(cursor.raw_text()),
    };
    if cursor.text_class == TextClass::Generic {
        return false;
    }
    cursor.at = cursor.token.text.start.wrapping_add(len);
    (cursor.token.span.end, cursor.token.text.end) = (cursor.at, cursor.at);
    true
}
