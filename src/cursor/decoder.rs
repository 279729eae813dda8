//! The methods of `WP_HTML_Decoder` that are more than a call into the tokenizer.

use crate::bytes::tail;
use crate::dialect::Dialect;
use crate::tokenizer::references::{self, Place};

/// Whether a raw attribute value, once decoded, starts with `search`.
pub fn attribute_starts_with(mut raw: &[u8], mut search: &[u8], ignore_case: bool, dialect: Dialect) -> bool {
    let buffer = &mut [0; 4];
    while !raw.is_empty() && !search.is_empty() {
        let (decoded, used) = match references::read(raw, Place::Attribute) {
            Some(reference) => (reference.text(buffer), reference.len),
            None => (&raw[..1], 1),
        };
        let len = decoded.len().min(search.len());
        let (a, b) = (&decoded[..len], &search[..len]);
        let same = if ignore_case { a.eq_ignore_ascii_case(b) } else { a.iter().eq(b) };
        if !same || len < decoded.len() && dialect.accepts_short_haystacks() {
            return false;
        }
        (raw, search) = (&raw[used..], &search[len..]);
    }
    search.is_empty() || dialect.accepts_short_haystacks()
}

/// The length that `read_character_reference()` reports when it finds no reference at the start of `raw`.
pub fn length_of_miss(raw: &[u8], place: Place, dialect: Dialect) -> Option<usize> {
    let [b'&', next, _, ..] = *raw else { return None };
    let is_ambiguous = place == Place::Attribute && (next.is_ascii_alphanumeric() || next == b'=');
    (dialect.measures_unknown_references() && !tail(raw, 1).starts_with(b"#") && !is_ambiguous).then_some(1)
}

pub fn code_point_to_char(code_point: i64, dialect: Dialect) -> char {
    let usable = u32::try_from(code_point).ok().filter(|&number| number != 0 || !dialect.replaces_code_point_zero());
    usable.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}
