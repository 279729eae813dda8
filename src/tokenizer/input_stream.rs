//! HTML §13.2.3.5, preprocessing the input stream: its errors, and the lines and columns of all errors.

use super::errors::ErrorCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub code: ErrorCode,
    /// From 1. LF, CR and CRLF each end a line.
    pub line: usize,
    /// From 1, in UTF-16 code units as browsers and html5lib's tests count. What is not UTF-8 counts as the U+FFFD
    /// that a decoder would put in its place, but an encoded surrogate as one unit.
    pub column: usize,
    /// From 0, in bytes.
    pub offset: usize,
}

pub fn is_noncharacter(code_point: u32) -> bool {
    (0xFDD0..=0xFDEF).contains(&code_point) || code_point & 0xFFFE == 0xFFFE
}

/// A control other than whitespace and NUL.
pub(super) fn is_control(code_point: u32) -> bool {
    matches!(code_point, 0x01..=0x08 | 0x0B | 0x0E..=0x1F | 0x7F..=0x9F)
}

/// Adds the errors of the input stream to those `found` in its tokens, and gives all of them in order of position.
///
/// At one position the input stream's error comes first, and the others keep their order.
///
/// # Complexity
///
/// One pass over `bytes`, after sorting `found`.
pub fn locate(bytes: &[u8], mut found: Vec<(ErrorCode, usize)>) -> Vec<ParseError> {
    found.sort_by_key(|&(_, offset)| offset);
    let mut errors = Vec::with_capacity(found.len());
    let mut found = found.into_iter().peekable();
    let (mut at, mut line, mut column) = (0, 1, 1);
    while at < bytes.len() {
        let (code_point, len) = first_code_point(&bytes[at..]);
        if let Some(code) = fault(code_point) {
            errors.push(ParseError { code, line, column, offset: at });
        }
        at += len;
        while let Some((code, offset)) = found.next_if(|&(_, offset)| offset < at) {
            errors.push(ParseError { code, line, column, offset });
        }
        (line, column) = match code_point {
            0x0A => (line + 1, 1),
            0x1_0000.. => (line, column + 2),
            _ => (line, column + 1),
        };
    }
    errors.extend(found.map(|(code, offset)| ParseError { code, line, column, offset }));
    errors
}

#[inline]
fn fault(code_point: u32) -> Option<ErrorCode> {
    match code_point {
        0x20..=0x7E => None,
        0xD800..=0xDFFF => Some(ErrorCode::SurrogateInInputStream),
        _ if is_control(code_point) => Some(ErrorCode::ControlCharacterInInputStream),
        _ => is_noncharacter(code_point).then_some(ErrorCode::NoncharacterInInputStream),
    }
}

/// The code point that `bytes`, which is not empty, starts with once newlines are normalised, and its length in bytes.
#[inline]
fn first_code_point(bytes: &[u8]) -> (u32, usize) {
    match *bytes {
        [b'\r', b'\n', ..] => (0x0A, 2),
        [b'\r', ..] => (0x0A, 1),
        [byte @ ..0x80, ..] => (byte.into(), 1),
        [0xED, high @ 0xA0..=0xBF, low @ 0x80..=0xBF, ..] => {
            (0xD000 | u32::from(high & 0x3F) << 6 | u32::from(low & 0x3F), 3)
        }
        _ => {
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
            match chunk.as_ref().and_then(|chunk| chunk.valid().chars().next()) {
                Some(first) => (first.into(), first.len_utf8()),
                None => (char::REPLACEMENT_CHARACTER.into(), chunk.map_or(1, |chunk| chunk.invalid().len())),
            }
        }
    }
}
