//! Vector searches.

use super::Span;
use fearless_simd::{Level, Simd, dispatch, mask8x64, prelude::*, u8x16, u8x64};

/// Up to 64 bytes of input, compared all at once. Bit `n` of a mask stands for the byte `n` places in.
#[derive(Clone, Copy)]
pub struct Window<S: Simd> {
    bytes: u8x64<S>,
    /// Near the end of the input the load starts this many bytes early.
    lead: u32,
}

impl<S: Simd> Window<S> {
    pub const LEN: usize = 64;

    /// Loads from `at`, which is inside `bytes`. Past the end, masks are clear except where they would match NUL.
    #[inline(always)]
    pub fn load(simd: S, bytes: &[u8], at: usize) -> Self {
        if let Some(chunk) = bytes[at..].first_chunk() {
            return Window { bytes: u8x64::load_array_ref(simd, chunk), lead: 0 };
        }
        if let Some(chunk) = bytes.last_chunk() {
            return Window { bytes: u8x64::load_array_ref(simd, chunk), lead: (at + 64 - bytes.len()) as u32 & 63 };
        }
        let mut padded = [0; 64];
        padded[..bytes.len()].copy_from_slice(bytes);
        Window { bytes: u8x64::load_array(simd, padded), lead: at as u32 & 63 }
    }

    #[inline(always)]
    pub fn equal(self, byte: u8) -> u64 {
        self.bytes.simd_eq(byte).to_bitmask() >> self.lead
    }

    /// With the bit set that makes a letter lower case.
    #[inline(always)]
    fn folded(self) -> Self {
        Window { bytes: self.bytes | 0x20, ..self }
    }

    #[inline(always)]
    pub fn at_most(self, byte: u8) -> u64 {
        self.bytes.simd_le(byte).to_bitmask() >> self.lead
    }
}

/// The first position from `at` on that holds `byte`, which is not NUL.
#[inline(always)]
pub fn find<S: Simd>(simd: S, bytes: &[u8], mut at: usize, byte: u8) -> Option<usize> {
    while at < bytes.len() {
        let found = Window::load(simd, bytes, at).equal(byte);
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize);
        }
        at += Window::<S>::LEN;
    }
    None
}

/// False only if `text`, a plain name, is nowhere in `span` in any case. It goes by the first and the last byte.
#[inline]
pub fn may_contain(bytes: &[u8], span: Span, text: &[u8]) -> bool {
    let (Some(&first), Some(&last)) = (text.first(), text.last()) else { return true };
    let starts = span.start..(span.end.min(bytes.len()) + 1).saturating_sub(text.len());
    dispatch!(Level::new(), simd => {
        let mut at = starts.start;
        while at < starts.end {
            let found = Window::load(simd, bytes, at).folded().equal(first)
                & Window::load(simd, bytes, at + text.len() - 1).folded().equal(last);
            if found != 0 {
                return at + (found.trailing_zeros() as usize) < starts.end;
            }
            at += 64;
        }
        false
    })
}

/// Sets every bit that has an odd number of set bits at or below it: the inside of each pair of quotes.
#[inline(always)]
pub fn between_pairs(mut mask: u64) -> u64 {
    for shift in [1, 2, 4, 8, 16, 32] {
        mask ^= mask << shift;
    }
    mask
}

/// The first position of any byte of `set`. Made for short runs: it inlines, on the target's baseline vectors.
#[inline(always)]
pub fn find_any<const N: usize>(bytes: &[u8], set: [u8; N]) -> Option<usize> {
    find_in::<N, false, true>(bytes, set)
}

/// How much whitespace `bytes` starts with.
#[inline(always)]
pub fn leading_spaces(bytes: &[u8]) -> usize {
    let mut at = 0;
    while let Some(chunk) = bytes[at..].first_chunk() {
        let len = matches::<5, false>(chunk, *b" \t\n\x0C\r").trailing_ones() as usize;
        at += len;
        if len < chunk.len() {
            return at;
        }
    }
    super::skip_while(bytes, at, super::is_space)
}

/// As [`find_any`], but also stops at any byte outside ASCII.
#[inline(always)]
pub fn find_any_or_non_ascii<const N: usize>(bytes: &[u8], set: [u8; N]) -> Option<usize> {
    find_in::<N, true, true>(bytes, set)
}

#[inline(always)]
fn find_in<const N: usize, const NON_ASCII: bool, const MAY_GO_FAR: bool>(bytes: &[u8], set: [u8; N]) -> Option<usize> {
    let first = |at: usize, found: u64| (found != 0).then(|| at + found.trailing_zeros() as usize);

    let Some(last) = bytes.last_chunk() else {
        // Two overlapping halves cover any run of 8 to 15 bytes.
        let (Some(head), Some(end)) = (bytes.first_chunk::<8>(), bytes.last_chunk::<8>()) else {
            return bytes.iter().position(|byte| set.iter().any(|wanted| wanted == byte) || NON_ASCII && *byte >= 0x80);
        };
        let both = u128::from(u64::from_le_bytes(*head)) | u128::from(u64::from_le_bytes(*end)) << 64;
        let found = matches::<N, NON_ASCII>(&both.to_le_bytes(), set);
        return first(0, found & 0xFF | found >> 8 << (bytes.len() - 8));
    };
    let mut at = 0;
    while let Some(chunk) = bytes[at..].first_chunk() {
        let found = matches::<N, NON_ASCII>(chunk, set);
        if found != 0 {
            return first(at, found);
        }
        at += 16;
        if MAY_GO_FAR && at == 64 && bytes.len() - at >= 512 {
            at += skip_far::<N, NON_ASCII>(&bytes[at..], set);
            return find_near::<N, NON_ASCII>(&bytes[at..], set).map(|found| at + found);
        }
    }
    first(bytes.len() - 16, matches::<N, NON_ASCII>(last, set))
}

/// Skips whole blocks that hold no match, on the widest vectors.
#[inline(never)]
fn skip_far<const N: usize, const NON_ASCII: bool>(bytes: &[u8], set: [u8; N]) -> usize {
    // Loads that are aligned to cache lines are twice as fast.
    let lead = bytes.as_ptr().align_offset(64).min(bytes.len());
    if find_near::<N, NON_ASCII>(&bytes[..lead], set).is_some() {
        return 0;
    }
    dispatch!(Level::new(), simd => {
        let mut at = lead;
        while let Some(block) = bytes[at..].first_chunk::<256>() {
            let mut found = mask8x64::splat(simd, false);
            for chunk in block.as_chunks::<64>().0 {
                let chunk = u8x64::load_array_ref(simd, chunk);
                for byte in set {
                    found |= chunk.simd_eq(byte);
                }
                if NON_ASCII {
                    found |= chunk.simd_ge(0x80);
                }
            }
            if found.any_true() {
                break;
            }
            at += block.len();
        }
        at
    })
}

#[inline(never)]
fn find_near<const N: usize, const NON_ASCII: bool>(bytes: &[u8], set: [u8; N]) -> Option<usize> {
    find_in::<N, NON_ASCII, false>(bytes, set)
}

#[inline(always)]
fn matches<const N: usize, const NON_ASCII: bool>(chunk: &[u8; 16], set: [u8; N]) -> u64 {
    dispatch!(Level::baseline(), simd => {
        let chunk = u8x16::load_array_ref(simd, chunk);
        let mut found = if NON_ASCII { chunk.simd_ge(0x80) } else { chunk.simd_eq(set[0]) };
        for byte in set {
            found |= chunk.simd_eq(byte);
        }
        found.to_bitmask()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn may_contain_compares_both_ends_in_any_case() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..50_000 {
            let bytes: Vec<u8> =
                (0..random.usize(..200)).map(|_| *b"dD-".get(random.usize(..40)).unwrap_or(&b'x')).collect();
            let span = Span::new(random.usize(..100), random.usize(..=bytes.len()));
            let text = ["d", "d-", "data-wp-"][random.usize(..3)].as_bytes();
            let ends = |run: &[u8]| [run[0], run[run.len() - 1]].map(|byte| byte.to_ascii_lowercase());
            assert_eq!(
                may_contain(&bytes, span, text),
                span.of(&bytes).windows(text.len()).any(|run| ends(run) == ends(text))
            );
        }
    }

    #[test]
    fn searches_agree_with_a_plain_loop() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let (sparse, most) = [(4, 20), (80, 200), (900, 1500)][random.usize(..3)];
            let bytes: Vec<u8> = (0..random.usize(..most))
                .map(|_| if random.u16(..sparse) == 0 { b"<&\0\xE9"[random.usize(..4)] } else { b'a' })
                .collect();
            let at = random.usize(..=bytes.len());
            let plain = bytes[at..].iter().position(|&byte| byte == b'<').map(|found| at + found);
            for level in [Level::new(), Level::baseline()] {
                assert_eq!(dispatch!(level, simd => find(simd, &bytes, at, b'<')), plain);
            }
            assert_eq!(find_any(&bytes, *b"&\0"), bytes.iter().position(|byte| b"&\0".contains(byte)));
            assert_eq!(find_any_or_non_ascii(&bytes, *b"&"), bytes.iter().position(|byte| b"&\xE9".contains(byte)));
        }
    }
}
