//! Puts Rust's allocations on the request's heap, where they count against `memory_limit`.

use super::ffi;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Set once the module has started. What is allocated before that is freed before it too, or never.
static IS_SERVING: AtomicBool = AtomicBool::new(false);

/// The alignment of everything that `emalloc` returns.
const ALIGNMENT: usize = 8;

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
                return ffi::_emalloc(layout.size()).cast();
            }
            let block = ffi::_emalloc(layout.size() + layout.align()).cast::<u8>();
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
                return ffi::_erealloc(block.cast(), size).cast();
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
