// Shared with build.rs, which fills the table that `references.rs` reads.

const SLOT_COUNT: usize = 8192;

/// Where the search for a reference's name starts (FNV-1a).
#[inline]
fn first_slot(name: &[u8]) -> usize {
    let hash = name.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (hash >> 8) as usize % SLOT_COUNT
}
