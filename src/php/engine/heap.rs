//! Puts Rust's allocations on the request's heap, where they count against `memory_limit`.

use super::ffi;
use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{c_char, c_int, c_void};
use std::mem::transmute;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Set once the module has started. What is allocated before that is freed before it too, or never.
static IS_SERVING: AtomicBool = AtomicBool::new(false);

/// The alignment of everything that `emalloc` returns.
const ALIGNMENT: usize = 8;

// Written while the module starts.
static mut ALLOCATE: unsafe extern "C" fn(usize) -> *mut c_void = ffi::_emalloc;
static mut REALLOCATE: unsafe extern "C" fn(*mut c_void, usize) -> *mut c_void = ffi::_erealloc;

unsafe extern "C" {
    fn dlsym(handle: *mut c_void, symbol: *const c_char) -> *mut c_void;
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
}

/// Some builds of PHP put the out-of-memory error off until the call returns, and end the process if the heap goes on
/// growing meanwhile. Those have allocators that return null instead, so that the error can be raised at once.
pub(super) fn choose_allocators() {
    const LAZILY: c_int = 1;
    // SAFETY: only called while the module starts. Where the symbols exist, they have the types of those they replace.
    unsafe {
        let program = dlopen(std::ptr::null(), LAZILY);
        let (allocate, reallocate) = (dlsym(program, c"_femalloc".as_ptr()), dlsym(program, c"_ferealloc".as_ptr()));
        if !allocate.is_null() && !reallocate.is_null() {
            ALLOCATE = transmute::<*mut c_void, unsafe extern "C" fn(usize) -> *mut c_void>(allocate);
            REALLOCATE = transmute::<*mut c_void, unsafe extern "C" fn(*mut c_void, usize) -> *mut c_void>(reallocate);
        }
    }
}

#[inline(always)]
pub(super) unsafe fn allocate(size: usize) -> *mut u8 {
    or_exhausted(unsafe { ALLOCATE(size) }, size)
}

#[inline(always)]
fn or_exhausted(block: *mut c_void, size: usize) -> *mut u8 {
    #[cold]
    fn exhausted(size: usize) {
        let format = c"Allowed memory size of %zu bytes exhausted (tried to allocate %zu bytes)";
        // SAFETY: the format takes two sizes. A fatal error does not return.
        unsafe {
            ffi::zend_error(
                ffi::E_ERROR as c_int,
                format.as_ptr(),
                (*ffi::ext_php_rs_process_globals()).memory_limit,
                size,
            )
        };
    }
    if block.is_null() {
        exhausted(size);
    }
    block.cast()
}

pub(super) fn use_request_heap(is_serving: bool) {
    IS_SERVING.store(is_serving, Relaxed);
}

struct RequestHeap;

#[global_allocator]
static HEAP: RequestHeap = RequestHeap;

// SAFETY: a block is freed by the allocator that made it, by the rule on `IS_SERVING`. A block that needs more
// alignment is made larger, and the word before its aligned start holds the pointer to free.
unsafe impl GlobalAlloc for RequestHeap {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe {
            if !IS_SERVING.load(Relaxed) {
                return System.alloc(layout);
            }
            if layout.align() <= ALIGNMENT {
                return allocate(layout.size());
            }
            let block = allocate(layout.size() + layout.align());
            let aligned = block.add(layout.align() - block.addr() % layout.align());
            aligned.cast::<*mut u8>().sub(1).write(block);
            aligned
        }
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe {
            if !IS_SERVING.load(Relaxed) {
                return System.dealloc(block, layout);
            }
            ffi::_efree(if layout.align() <= ALIGNMENT { block } else { block.cast::<*mut u8>().sub(1).read() }.cast());
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            if IS_SERVING.load(Relaxed) && layout.align() <= ALIGNMENT {
                return or_exhausted(REALLOCATE(block.cast(), size), size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}
