//! Working on bytes that need not be UTF-8: spans, searches, small collections, and the document's buffer.

mod checkpoints;
mod document;
mod name_map;
pub(crate) mod scan;
mod seen;

pub(crate) use checkpoints::Checkpoints;
pub use document::{Document, Text, Update};
pub use name_map::NameMap;
pub(crate) use seen::Seen;

/// A range of bytes in a document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    #[inline(always)]
    pub const fn new(start: usize, end: usize) -> Span {
        Span { start, end }
    }

    #[inline(always)]
    pub const fn empty_at(at: usize) -> Span {
        Span { start: at, end: at }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.end.saturating_sub(self.start)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    /// The bytes that this span covers, or none if it does not fit.
    #[inline(always)]
    pub fn of(self, bytes: &[u8]) -> &[u8] {
        bytes.get(self.start..self.end).unwrap_or_default()
    }
}

pub const REPLACEMENT: &[u8] = "\u{FFFD}".as_bytes();

/// The bytes from `at` on, or none if `at` is past the end.
#[inline(always)]
pub fn tail(bytes: &[u8], at: usize) -> &[u8] {
    bytes.get(at..).unwrap_or_default()
}

/// The first position from `at` on whose byte fails `test`, or the end.
#[inline(always)]
pub fn skip_while(bytes: &[u8], mut at: usize, test: impl Fn(u8) -> bool) -> usize {
    while bytes.get(at).is_some_and(|&byte| test(byte)) {
        at += 1;
    }
    at
}

/// HTML's whitespace, with the CR that preprocessing would have turned into LF.
#[inline(always)]
pub fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace()
}

#[inline(always)]
fn ends<const N: usize>(name: &[u8]) -> Option<([u8; N], [u8; N])> {
    Some((*name.first_chunk()?, *name.last_chunk()?))
}

/// Whether every byte is in `' '..='?'` or `` '`'..='\x7F' ``: ASCII, with no capital letter and no NUL.
#[inline(always)]
pub fn is_plain_name(name: &[u8]) -> bool {
    let odd = |word: u64| word & u64::from_ne_bytes([0xA0; 8]) ^ u64::from_ne_bytes([0x20; 8]);
    if let Some(&last) = name.last_chunk() {
        name.as_chunks().0.iter().chain([&last]).all(|&chunk| odd(u64::from_ne_bytes(chunk)) == 0)
    } else if let Some((first, last)) = ends(name) {
        odd(u64::from(u32::from_ne_bytes(first)) << 32 | u64::from(u32::from_ne_bytes(last))) == 0
    } else {
        name.iter().all(|byte| byte & 0xA0 == 0x20)
    }
}

/// `a == b`, without a call for short names.
#[inline(always)]
pub fn is_same_name(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len()
        && match a.len() {
            len @ 1..4 => (a[0], a[len / 2], a[len - 1]) == (b[0], b[len / 2], b[len - 1]),
            4..8 => ends::<4>(a) == ends::<4>(b),
            8..=16 => ends::<8>(a) == ends::<8>(b),
            _ => a == b,
        }
}

#[inline(always)]
pub fn starts_with_ignoring_case(bytes: &[u8], prefix: &[u8]) -> bool {
    bytes.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// Where `tag`, which starts with `<`, first occurs in any case.
pub fn find_markup(bytes: &[u8], tag: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'<', bytes).find(|&at| starts_with_ignoring_case(&bytes[at..], tag))
}

/// The integer that PHP would turn this array key into.
#[inline]
pub fn integer_key(key: &[u8]) -> Option<i64> {
    #[cold]
    fn parse(key: &[u8]) -> Option<i64> {
        let number: i64 = str::from_utf8(key).ok()?.parse().ok()?;
        (number != i64::MIN && number.to_string().as_bytes() == key).then_some(number)
    }
    if matches!(key.first(), Some(b'0'..=b'9' | b'-')) { parse(key) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_one_odd_byte_makes_a_name_not_plain() {
        for (len, at, byte) in
            (1..20).flat_map(|len| (0..len).flat_map(move |at| (0..=255).map(move |it| (len, at, it))))
        {
            let mut name = vec![b'a'; len];
            name[at] = byte;
            assert_eq!(is_plain_name(&name), matches!(byte, b' '..=b'?' | b'`'..=0x7F), "{name:?}");
        }
    }

    #[test]
    fn names_that_differ_in_any_one_byte_are_not_the_same() {
        for len in 0..20 {
            let name = vec![b'a'; len];
            assert!(is_same_name(&name, &name) && !is_same_name(&name, &vec![b'a'; len + 1]));
            for at in 0..len {
                let mut other = name.clone();
                other[at] = b'b';
                assert!(!is_same_name(&name, &other));
            }
        }
    }
}
