//! Turns raw spans into the text that they stand for.

use super::references::{self, Place};
use crate::bytes::{
    REPLACEMENT, is_space,
    scan::{find_any, leading_spaces},
    skip_while,
};
use crate::dialect::Dialect;
use std::borrow::Cow;

/// What becomes of a NUL byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nul {
    Keep,
    Drop,
    Replace,
}

/// One way of decoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoding {
    pub references: Option<Place>,
    /// HTML §13.2.3.5: CR and CRLF become LF.
    pub newlines: bool,
    pub nul: Nul,
}

impl Decoding {
    /// Comments, scripts and other raw text.
    pub const RAW: Decoding = Decoding { references: None, newlines: true, nul: Nul::Replace };
    /// RCDATA, and text in foreign content.
    pub const RCDATA: Decoding = Decoding { references: Some(Place::Text), ..Decoding::RAW };
    /// Text in HTML content.
    pub const TEXT: Decoding = Decoding { nul: Nul::Drop, ..Decoding::RCDATA };
    pub const ATTRIBUTE: Decoding = Decoding { references: Some(Place::Attribute), ..Decoding::RAW };

    pub const fn references_only(place: Place) -> Decoding {
        Decoding { references: Some(place), newlines: false, nul: Nul::Keep }
    }

    #[inline(always)]
    pub fn attribute_in(dialect: Dialect) -> Decoding {
        if dialect.keeps_raw_bytes_in_tags() { Decoding::references_only(Place::Attribute) } else { Self::ATTRIBUTE }
    }

    /// The position of the first byte that decoding may change.
    #[inline(always)]
    pub fn next_special(self, raw: &[u8]) -> Option<usize> {
        match (self.references, self.newlines) {
            (Some(_), false) if self.nul == Nul::Keep => find_any(raw, *b"&"),
            (Some(_), _) => find_any(raw, *b"&\r\0"),
            (None, _) => find_any(raw, *b"\r\0"),
        }
    }

    #[inline(always)]
    pub fn apply(self, raw: &[u8]) -> Cow<'_, [u8]> {
        match self.next_special(raw) {
            None => Cow::Borrowed(raw),
            Some(first) => {
                let mut out = Vec::with_capacity(raw.len());
                self.rewrite(raw, first, &mut out);
                Cow::Owned(out)
            }
        }
    }

    /// Appends the decoded text. `first` is what [`Self::next_special`] found.
    pub fn rewrite(self, mut raw: &[u8], first: usize, out: &mut Vec<u8>) {
        let mut next = Some(first);
        while let Some(at) = next {
            out.extend_from_slice(&raw[..at]);
            raw = &raw[at..];
            let mut used = 1;
            match (raw[0], self.nul) {
                (b'\r', _) if self.newlines => {
                    out.push(b'\n');
                    used += usize::from(raw.get(1) == Some(&b'\n'));
                }
                (0, Nul::Drop) => {}
                (0, Nul::Replace) => out.extend_from_slice(REPLACEMENT),
                (byte, _) => match self.references.and_then(|place| references::read(raw, place)) {
                    Some(reference) => {
                        reference.text(&mut [0; 4]).iter().for_each(|&byte| out.push(byte));
                        used = reference.len;
                    }
                    None => out.push(byte),
                },
            }
            raw = &raw[used..];
            next = self.next_special(raw);
        }
        out.extend_from_slice(raw);
    }
}

/// Replaces each NUL with U+FFFD, as in names.
#[inline]
pub fn replace_nul(raw: &[u8]) -> Cow<'_, [u8]> {
    Decoding { references: None, newlines: false, nul: Nul::Replace }.apply(raw)
}

/// A tag's or attribute's name as the dialect reads it, in the source's case.
#[inline]
pub fn name(raw: &[u8], dialect: Dialect) -> Cow<'_, [u8]> {
    if dialect.keeps_raw_bytes_in_tags() { Cow::Borrowed(raw) } else { replace_nul(raw) }
}

#[inline(always)]
pub fn lower_case(name: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    let has_capitals = !crate::bytes::is_plain_name(&name) && name.iter().any(u8::is_ascii_uppercase);
    if has_capitals { Cow::Owned(name.to_ascii_lowercase()) } else { name }
}

/// The length in `raw` of a leading line feed, however it is written; 0 if there is none.
pub fn leading_newline(raw: &[u8]) -> usize {
    match raw {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => {
            references::read(raw, Place::Text).filter(|found| found.first_byte() == b'\n').map_or(0, |found| found.len)
        }
    }
}

/// The kinds of text that tree construction tells apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextClass {
    #[default]
    Generic,
    Nul,
    Whitespace,
}

/// Classifies the start of `raw`, and says how many bytes are of that class. Generic text runs to the end.
#[inline(always)]
pub fn classify(raw: &[u8]) -> (TextClass, usize) {
    classify_prefix(raw, raw.len())
}

/// [`classify`] for the first `len` of `bytes`. The bytes after them let it read a vector at a time.
#[inline(always)]
pub fn classify_prefix(bytes: &[u8], len: usize) -> (TextClass, usize) {
    let (class, found) = match bytes.first() {
        Some(0) => (TextClass::Nul, skip_while(bytes, 0, |byte| byte == 0)),
        Some(..=b'&') => (TextClass::Whitespace, leading_whitespace(bytes)),
        _ => (TextClass::Generic, 0),
    };
    if found.min(len) == 0 { (TextClass::Generic, len) } else { (class, found.min(len)) }
}

/// The length of the whitespace that `raw` starts with, references to whitespace included.
#[inline(always)]
pub fn leading_whitespace(raw: &[u8]) -> usize {
    #[inline(never)]
    fn reference_to_whitespace(raw: &[u8]) -> Option<usize> {
        references::read(raw, Place::Text).filter(|found| is_space(found.first_byte())).map(|found| found.len)
    }
    let mut at = 0;
    loop {
        at += leading_spaces(&raw[at..]);
        match raw.get(at) {
            Some(b'&') => match reference_to_whitespace(&raw[at..]) {
                Some(len) => at += len,
                None => return at,
            },
            _ => return at,
        }
    }
}
