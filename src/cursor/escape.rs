//! Writing text so that it stays text.

use crate::bytes::scan::{find_any, find_any_or_non_ascii};
use crate::bytes::{REPLACEMENT, find_markup, is_space, starts_with_ignoring_case};
use crate::dialect::Dialect;
use std::borrow::Cow;

const SYNTAX: [u8; 5] = *b"<>&\"'";

#[inline]
fn reference_for(byte: u8) -> &'static [u8] {
    match byte {
        b'<' => b"&lt;",
        b'>' => b"&gt;",
        b'&' => b"&amp;",
        b'"' => b"&quot;",
        b'\'' => b"&apos;",
        b'\r' => b"&#xD;",
        _ => REPLACEMENT,
    }
}

#[inline(always)]
pub fn has_syntax(text: &[u8]) -> bool {
    find_any(text, SYNTAX).is_some()
}

/// Escapes the five characters of HTML's syntax.
#[inline(always)]
pub fn syntax(text: &[u8]) -> Cow<'_, [u8]> {
    match find_any(text, SYNTAX) {
        None => Cow::Borrowed(text),
        Some(first) => Cow::Owned(syntax_from(text, first)),
    }
}

fn syntax_from(mut text: &[u8], first: usize) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len() + text.len() / 4 + 8);
    let mut next = Some(first);
    while let Some(at) = next {
        out.extend_from_slice(&text[..at]);
        out.extend_from_slice(reference_for(text[at]));
        text = &text[at + 1..];
        next = find_any(text, SYNTAX);
    }
    out.extend_from_slice(text);
    out
}

const SERIALIZED: [u8; 7] = *b"<>&\"'\r\0";

/// Whether decoding and then serializing would give these bytes back, as far as one quick look can tell.
#[inline(always)]
pub fn is_plain(text: &[u8]) -> bool {
    find_any_or_non_ascii(text, SERIALIZED).is_none()
}

/// Appends text as the serializer writes it: `htmlspecialchars()` with `ENT_QUOTES | ENT_SUBSTITUTE | ENT_HTML5`.
pub fn serialized(out: &mut Vec<u8>, mut text: &[u8], dialect: Dialect) {
    while !text.is_empty() {
        let valid = simdutf8::compat::from_utf8(text).map_or_else(|error| error.valid_up_to(), str::len);
        let (mut run, rest) = text.split_at(valid);
        while let Some(at) = find_any(run, SERIALIZED) {
            out.extend_from_slice(&run[..at]);
            let is_kept = run[at] <= b'\r' && dialect.has_loose_serializer();
            out.extend_from_slice(if is_kept { &run[at..=at] } else { reference_for(run[at]) });
            run = &run[at + 1..];
        }
        out.extend_from_slice(run);
        if !rest.is_empty() {
            out.extend_from_slice(REPLACEMENT);
        }
        text = &rest[invalid_len(rest)..];
    }
}

/// How many bytes PHP replaces with one U+FFFD: up to the length that the first announces, or the next lead byte.
fn invalid_len(bytes: &[u8]) -> usize {
    let announced = match bytes.first() {
        None => return 0,
        Some(0xC2..=0xDF) => 2,
        Some(0xE0..=0xEF) => 3,
        Some(0xF0..=0xF4) => 4,
        Some(_) => 1,
    };
    1 + bytes[1..].iter().take(announced - 1).take_while(|byte| !matches!(byte, 0..=0x7F | 0xC2..=0xF4)).count()
}

/// Puts `lead` for the `</` of every `closer`, in any case.
pub fn closers<'a>(mut text: &'a [u8], closer: &[u8], lead: &[u8]) -> Cow<'a, [u8]> {
    let mut out = Vec::new();
    while let Some(at) = find_markup(text, closer) {
        out.extend_from_slice(&text[..at]);
        out.extend_from_slice(lead);
        text = &text[at + 2..];
    }
    with_rest(out, text)
}

/// Writes the `s` of every SCRIPT tag as an escape that JavaScript and JSON both read.
pub fn script(source: &[u8]) -> Cow<'_, [u8]> {
    let (mut out, mut copied) = (Vec::new(), 0);
    for angle in memchr::memchr_iter(b'<', source) {
        let name = angle + 1 + usize::from(source.get(angle + 1) == Some(&b'/'));
        let ends_name = source.get(name + 6).is_some_and(|&next| is_space(next) || matches!(next, b'/' | b'>'));
        if ends_name && starts_with_ignoring_case(&source[name..], b"script") {
            out.extend_from_slice(&source[copied..name]);
            out.extend_from_slice(if source[name] == b's' { br"\u0073" } else { br"\u0053" });
            copied = name + 1;
        }
    }
    with_rest(out, &source[copied..])
}

fn with_rest(mut start: Vec<u8>, rest: &[u8]) -> Cow<'_, [u8]> {
    if start.is_empty() {
        return Cow::Borrowed(rest);
    }
    start.extend_from_slice(rest);
    Cow::Owned(start)
}
