//! Finds the end of a start or end tag. HTML §13.2.5.8 tag name state, and a vector shortcut through the states in
//! `attributes.rs`.

use super::{Attributes, Kind, Tag, Token, attributes::ends_tag_name};
use crate::bytes::scan::{Window, between_pairs};
use crate::bytes::{Span, skip_while};
use fearless_simd::Simd;

#[inline(always)]
pub(super) fn read<S: Simd>(simd: S, bytes: &[u8], start: usize, is_closer: bool, token: &mut Token) {
    let name_start = start + 1 + usize::from(is_closer);
    let window = Window::load(simd, bytes, name_start);
    let marks = Marks::of(window);
    let name_len = (marks.separators | marks.angles).trailing_zeros() as usize;
    let name_end = name_start + name_len;

    let end = match bytes.get(name_end) {
        Some(b'>') => Some(name_end),
        Some(&byte) if ends_tag_name(byte) && name_len < Window::<S>::LEN => {
            end_of_plain_attributes(simd, bytes, name_start, marks.from(name_len))
        }
        _ => None,
    };
    let Some(end) = end else { return read_by_attribute(bytes, start, is_closer, token) };
    *token = Token {
        kind: Kind::Tag,
        tag: Tag::from_prefix(&bytes[name_start..], name_len),
        is_closer,
        self_closing: bytes[end - 1] == b'/',
        span: Span::new(start, end + 1),
        name: Span::new(name_start, name_end),
        ..Token::default()
    };
}

#[inline(never)]
fn read_by_attribute(bytes: &[u8], start: usize, is_closer: bool, token: &mut Token) {
    let name_start = start + 1 + usize::from(is_closer);
    let name = Span::new(name_start, skip_while(bytes, name_start, |byte| !ends_tag_name(byte)));
    let end = Attributes::new(bytes, name.end).finish();
    *token = Token {
        kind: Kind::Tag,
        tag: Tag::from_prefix(&bytes[name_start..], name.len()),
        is_closer,
        self_closing: end.is_some_and(|end| end.self_closing),
        unfinished: end.is_none(),
        span: Span::new(start, end.map_or(bytes.len(), |end| end.after)),
        name,
        ..Token::default()
    };
}

/// The bytes of one window that can change the tokenizer's state inside a tag.
#[derive(Clone, Copy)]
struct Marks {
    angles: u64,
    quotes: u64,
    equals: u64,
    /// `/`, whitespace, and the other control bytes, which only ever send a tag the slow way.
    separators: u64,
}

impl Marks {
    #[inline(always)]
    fn of<S: Simd>(window: Window<S>) -> Marks {
        Marks {
            angles: window.equal(b'>'),
            quotes: window.equal(b'"'),
            equals: window.equal(b'='),
            separators: window.at_most(b' ') | window.equal(b'/'),
        }
    }

    #[inline(always)]
    fn from(self, bit: usize) -> Marks {
        let keep = !0 << bit;
        Marks { quotes: self.quotes & keep, equals: self.equals & keep, ..self }
    }
}

/// The position of the closing `>`, if every attribute is written `name` or `name="value"`.
///
/// Then double quotes simply pair up, and the first `>` outside a pair ends the tag. That holds when each `=` outside
/// a pair directly follows a name and the quotes that open a pair are exactly the bytes after those.
#[inline(always)]
fn end_of_plain_attributes<S: Simd>(simd: S, bytes: &[u8], mut at: usize, mut marks: Marks) -> Option<usize> {
    let (mut was_quoted, mut after_equals, mut after_break) = (0, 0, 0);
    loop {
        let quoted = between_pairs(marks.quotes) ^ was_quoted;
        let equals = marks.equals & !quoted;
        let breaks = marks.separators | marks.quotes;
        let irregular = (equals << 1 | after_equals) ^ (marks.quotes & quoted) | equals & (breaks << 1 | after_break);
        let ends = marks.angles & !quoted;
        if irregular & (ends ^ ends.wrapping_sub(1)) != 0 {
            return None;
        }
        if ends != 0 {
            return Some(at + ends.trailing_zeros() as usize);
        }
        at += Window::<S>::LEN;
        if at >= bytes.len() {
            return None;
        }
        (was_quoted, after_equals, after_break) = ((quoted as i64 >> 63) as u64, equals >> 63, breaks >> 63);
        marks = Marks::of(Window::load(simd, bytes, at));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fearless_simd::{Level, dispatch};

    #[test]
    fn the_shortcut_agrees_with_reading_each_attribute() {
        let long = "x".repeat(29);
        let plain = [" a=\"b\"", " c", " d=\"e > f='g' /\"", &long, " "];
        let odd = ["=", "\"", "'", "/", ">", "\x01", "\0", "\n", "=\"", "<"];
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..200_000 {
            let mut html = String::from("<p");
            for _ in 0..random.usize(..14) {
                html += if random.u8(..4) == 0 { odd[random.usize(..odd.len())] } else { plain[random.usize(..5)] };
            }
            html += ["", ">", "/>tail"][random.usize(..3)];
            let (mut fast, mut slow) = (Token::default(), Token::default());
            read_by_attribute(html.as_bytes(), 0, false, &mut slow);
            for level in [Level::new(), Level::baseline()] {
                dispatch!(level, simd => read(simd, html.as_bytes(), 0, false, &mut fast));
                assert_eq!(fast, slow, "{html:?}");
            }
        }
    }
}
