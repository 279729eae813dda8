//! HTML §13.2.5.72 to §13.2.5.80, character references.

use crate::bytes::{skip_while, tail};

include!("reference_hash.rs");

static RECORDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/reference_records"));
static SLOTS: &[u8; 2 * SLOT_COUNT] = include_bytes!(concat!(env!("OUT_DIR"), "/reference_slots"));

const LONGEST_NAME: usize = 31;
const LONGEST_NAME_WITHOUT_SEMICOLON: usize = 6;

/// §13.2.5.80: what the code points 0x80 to 0x9F stand for.
const WINDOWS_1252: [u16; 32] = [
    0x20AC, 0x81, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x8D, 0x017D,
    0x8F, 0x90, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,
    0x017E, 0x0178,
];

/// Where a reference stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Text,
    /// In an attribute's value, where `&copy=1` is left alone for the sake of URLs.
    Attribute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Named(&'static [u8]),
    /// The number as written, up to just past the last code point.
    Numeric(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub value: Value,
    /// The length in the source, with the `&` and any `;`.
    pub len: usize,
}

impl Reference {
    /// The UTF-8 that the reference stands for.
    #[inline]
    pub fn text<'a>(&self, buffer: &'a mut [u8; 4]) -> &'a [u8] {
        let code_point = match self.value {
            Value::Named(text) => return text,
            Value::Numeric(0) => None,
            Value::Numeric(number @ 0x80..=0x9F) => char::from_u32(WINDOWS_1252[number as usize - 0x80].into()),
            Value::Numeric(number) => char::from_u32(number),
        };
        code_point.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(buffer).as_bytes()
    }

    pub fn first_byte(&self) -> u8 {
        self.text(&mut [0; 4])[0]
    }
}

/// Reads the character reference that `bytes` starts with, if it starts with one.
#[inline]
pub fn read(bytes: &[u8], place: Place) -> Option<Reference> {
    match bytes {
        [b'&', b'#', b'x' | b'X', ..] => numeric(bytes, 3, 16),
        [b'&', b'#', ..] => numeric(bytes, 2, 10),
        [b'&', rest @ ..] => named(rest, place),
        _ => None,
    }
}

/// §13.2.5.75 numeric character reference state
#[inline(always)]
fn numeric(bytes: &[u8], start: usize, radix: u32) -> Option<Reference> {
    let (mut number, mut at) = (0, start);
    while let Some(digit) = bytes.get(at).and_then(|&byte| char::from(byte).to_digit(radix)) {
        number = (number * radix + digit).min(0x11_0000);
        at += 1;
    }
    let len = at + usize::from(bytes.get(at) == Some(&b';'));
    (at > start).then_some(Reference { value: Value::Numeric(number), len })
}

/// §13.2.5.73 named character reference state
#[inline(always)]
fn named(bytes: &[u8], place: Place) -> Option<Reference> {
    let found = |len: usize| look_up(&bytes[..len]).map(|text| Reference { value: Value::Named(text), len: len + 1 });
    let run = skip_while(&bytes[..bytes.len().min(LONGEST_NAME)], 0, |byte| byte.is_ascii_alphanumeric());
    if bytes.get(run) == Some(&b';')
        && let Some(reference) = found(run + 1)
    {
        return Some(reference);
    }
    match place {
        Place::Text => (2..=run.min(LONGEST_NAME_WITHOUT_SEMICOLON)).rev().find_map(found),
        Place::Attribute if run > LONGEST_NAME_WITHOUT_SEMICOLON || tail(bytes, run).starts_with(b"=") => None,
        Place::Attribute => found(run),
    }
}

#[inline]
fn look_up(name: &[u8]) -> Option<&'static [u8]> {
    let mut slot = first_slot(name);
    loop {
        let at = usize::from(u16::from_le_bytes([SLOTS[2 * slot], SLOTS[2 * slot + 1]]));
        if at == 0 {
            return None;
        }
        let (known, rest) = RECORDS[at + 2..].split_at(RECORDS[at].into());
        if known.len() == name.len() && known.iter().zip(name).all(|(a, b)| a == b) {
            return Some(&rest[..RECORDS[at + 1].into()]);
        }
        slot = (slot + 1) % SLOT_COUNT;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_read_whole() {
        let (mut at, mut count) = (1, 0);
        while at < RECORDS.len() {
            let (name, rest) = RECORDS[at + 2..].split_at(RECORDS[at].into());
            let text = &rest[..RECORDS[at + 1].into()];
            let expected = Reference { value: Value::Named(text), len: name.len() + 1 };
            for place in [Place::Text, Place::Attribute] {
                assert_eq!(read(&[b"&", name, b" "].concat(), place), Some(expected));
            }
            at += 2 + name.len() + text.len();
            count += 1;
        }
        assert_eq!(count, 2231);
    }
}
