//! Values that last until the request ends, so that references to them need no counting.

use std::any::Any;
use std::cell::Cell;
use std::mem::ManuallyDrop;

thread_local! {
    static KEPT: ManuallyDrop<Cell<Vec<Box<dyn Any>>>> = const { ManuallyDrop::new(Cell::new(Vec::new())) };
}

/// The reference is only `'static` by the module's rule that nothing outlives the request.
pub fn keep<T: Any>(value: T) -> &'static T {
    KEPT.with(|kept| {
        // Taken out meanwhile, so that a fatal error loses the list rather than leaving half of one.
        let mut all = kept.take();
        all.push(Box::new(value));
        let value = all.last().and_then(|last| last.downcast_ref()).map(std::ptr::from_ref::<T>).expect("just pushed");
        kept.set(all);
        // SAFETY: a box's content does not move, and is only dropped once no PHP code can run.
        unsafe { &*value }
    })
}

pub(super) fn release() {
    KEPT.with(|kept| kept.take());
}
