//! A counted reference to a `zend_string`.

use super::ffi::{self, zend_string};
use super::heap::allocate;
use crate::cursor::Text;
use std::borrow::Cow;
use std::mem::{ManuallyDrop, offset_of};
use std::ptr::NonNull;

const HEADER: usize = offset_of!(zend_string, val);

/// Whole words, as the engine compares strings a word at a time.
#[inline(always)]
fn block_size(len: usize) -> usize {
    (HEADER + len + 1).next_multiple_of(8)
}

#[repr(transparent)]
pub struct Str(NonNull<zend_string>);

/// An interned string that lasts as long as the process, and is never written to.
#[derive(Clone, Copy)]
pub struct Permanent(NonNull<zend_string>);

// SAFETY: the engine itself shares permanent strings between threads.
unsafe impl Send for Permanent {}
unsafe impl Sync for Permanent {}

impl From<Permanent> for Str {
    #[inline(always)]
    fn from(permanent: Permanent) -> Str {
        Str(permanent.0)
    }
}

impl Permanent {
    #[inline(always)]
    pub fn address(self) -> usize {
        self.0.addr().get()
    }
}

impl Str {
    #[inline]
    pub fn new(bytes: &[u8]) -> Str {
        // SAFETY: the engine's tables of interned strings are filled before any module starts.
        match *bytes {
            [] => unsafe { Str::from_raw(ffi::zend_empty_string) },
            [byte] => unsafe { Str::from_raw(ffi::zend_one_char_string[usize::from(byte)]) },
            _ => {
                // SAFETY: the block has room for a header, the bytes and a NUL.
                unsafe {
                    let block = allocate(block_size(bytes.len()));
                    block.add(HEADER).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
                    Str::from_block(block, bytes.len())
                }
            }
        }
    }

    /// # Safety
    ///
    /// The block is from the request's heap, is at least `block_size(len)` long, and holds the bytes after a header.
    #[inline(always)]
    unsafe fn from_block(block: *mut u8, len: usize) -> Str {
        let raw = block.cast::<zend_string>();
        unsafe {
            block.add(HEADER + len).write(0);
            ((*raw).gc.refcount, (*raw).gc.u.type_info) = (1, ffi::IS_STRING | ffi::GC_NOT_COLLECTABLE);
            ((*raw).h, (*raw).len) = (0, len);
            Str::from_raw(raw)
        }
    }

    /// Only while the module starts.
    pub fn permanent(bytes: &[u8]) -> Permanent {
        // SAFETY: the engine copies the bytes, and never returns null.
        unsafe {
            let intern = ffi::zend_string_init_interned.expect("set before modules start");
            Permanent(NonNull::new_unchecked(intern(bytes.as_ptr().cast(), bytes.len(), true)))
        }
    }

    /// # Safety
    ///
    /// Takes over one reference to a live string.
    #[inline(always)]
    pub(super) unsafe fn from_raw(raw: *mut zend_string) -> Str {
        Str(unsafe { NonNull::new_unchecked(raw) })
    }

    #[inline(always)]
    pub(super) fn raw(&self) -> *mut zend_string {
        self.0.as_ptr()
    }

    #[inline(always)]
    pub fn address(&self) -> usize {
        self.0.addr().get()
    }

    #[inline(always)]
    pub(super) fn is_interned(&self) -> bool {
        // SAFETY: the string is live.
        unsafe { (*self.raw()).gc.u.type_info & ffi::GC_IMMUTABLE != 0 }
    }
}

/// # Safety
///
/// The string must stay live and unchanged for `'a`.
#[inline(always)]
pub(super) unsafe fn bytes_of<'a>(raw: *const zend_string) -> &'a [u8] {
    unsafe { std::slice::from_raw_parts(raw.cast::<u8>().add(HEADER), (*raw).len) }
}

impl AsRef<[u8]> for Str {
    #[inline(always)]
    fn as_ref(&self) -> &[u8] {
        // SAFETY: PHP changes a string in place only when nothing else refers to it.
        unsafe { bytes_of(self.raw()) }
    }
}

/// A `Vec` is on the request's heap, so one that starts with room for the header becomes a string without a copy.
impl Text for Str {
    #[inline(always)]
    fn buffer(capacity: usize) -> Vec<u8> {
        let mut buffer = Vec::with_capacity(block_size(capacity));
        buffer.extend_from_slice(&[0; HEADER]);
        buffer
    }

    #[inline(always)]
    fn from_buffer(mut buffer: Vec<u8>) -> Str {
        let len = buffer.len().checked_sub(HEADER).expect("made by Str::buffer");
        let size = block_size(len);
        if !(size..size + 64).contains(&buffer.capacity()) {
            buffer.reserve_exact(size - buffer.len());
            buffer.shrink_to(size);
        }
        // SAFETY: the buffer is on the request's heap, and now has that size.
        unsafe { Str::from_block(ManuallyDrop::new(buffer).as_mut_ptr(), len) }
    }
}

/// Long decoded text becomes a string where it lies, so that it is not in memory twice.
impl From<Cow<'_, [u8]>> for Str {
    #[inline(always)]
    fn from(text: Cow<[u8]>) -> Str {
        match text {
            Cow::Owned(buffer) if buffer.len() > 1024 => adopt(buffer),
            text => Str::new(&text),
        }
    }
}

#[inline(never)]
fn adopt(mut buffer: Vec<u8>) -> Str {
    buffer.reserve_exact(block_size(buffer.len()) - buffer.len());
    buffer.splice(..0, [0; HEADER]);
    Str::from_buffer(buffer)
}

impl Clone for Str {
    #[inline(always)]
    fn clone(&self) -> Str {
        if !self.is_interned() {
            // SAFETY: the string is live.
            unsafe { (*self.raw()).gc.refcount += 1 };
        }
        Str(self.0)
    }
}

impl Drop for Str {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: gives back the one reference that this holds.
        unsafe {
            match (*self.raw()).gc.refcount {
                _ if self.is_interned() => {}
                1 => ffi::ext_php_rs_zend_string_release(self.raw()),
                _ => (*self.raw()).gc.refcount -= 1,
            }
        }
    }
}
