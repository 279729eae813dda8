//! The PHP object that carries a processor's native state, in a private property of the processor.
//!
//! A carrier is copied when it is shared, so `clone` and the cycle collector need no hooks.

use super::{Object, Zval, ffi, signature};
use crate::php::native::Native;
use std::mem::ManuallyDrop;
use std::ptr;

/// The property that holds the carrier.
const SLOT: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// One of the extension's own classes: no other code sees its protected properties.
    Plain,
    Subclass,
    /// Rust is using the state. If PHP code sees this, a fatal error cut that use short or a destructor broke in.
    Busy,
}

#[repr(C)]
struct Layout {
    object: ffi::zend_object,
    tier: Tier,
    native: ManuallyDrop<Native>,
}

// Written once, while the module starts.
static mut CLASS: *mut ffi::zend_class_entry = ptr::null_mut();
// SAFETY: all zeros is a table of no handlers.
static mut HANDLERS: ffi::zend_object_handlers = unsafe { std::mem::zeroed() };

pub fn register_carrier_class(name: &str) {
    // SAFETY: only called while the module starts, on one thread. An object that PHP code makes of this class has the
    // standard handlers, and so is never taken for a carrier.
    unsafe {
        CLASS = signature::register_class(name, &[], ffi::ZEND_ACC_FINAL | ffi::ZEND_ACC_NO_DYNAMIC_PROPERTIES);
        HANDLERS = ffi::zend_object_handlers {
            free_obj: Some(free),
            clone_obj: None,
            compare: Some(compare),
            ..ffi::std_object_handlers
        };
    }
}

unsafe extern "C" fn free(object: *mut ffi::zend_object) {
    let carrier = object.cast::<Layout>();
    // SAFETY: only carriers have this handler. Half-changed state is left for the end of the request to free.
    unsafe {
        if ptr::replace(&raw mut (*carrier).tier, Tier::Busy) != Tier::Busy {
            ManuallyDrop::drop(&mut (*carrier).native);
        }
        if !(*object).properties.is_null() || (*object).gc.u.type_info & WEAKLY_REFERENCED != 0 {
            ffi::zend_object_std_dtor(object);
        }
    }
}

/// `IS_OBJ_WEAKLY_REFERENCED`
const WEAKLY_REFERENCED: u32 = 1 << 7;

unsafe extern "C" fn compare(a: *mut ffi::zval, b: *mut ffi::zval) -> i32 {
    // SAFETY: the engine passes live values, and idle state is not borrowed.
    let native = |value: *mut ffi::zval| unsafe {
        Carrier::in_value(&*value.cast()).filter(|it| it.tier() != Tier::Busy).map(|it| &*(*it.0).native)
    };
    i32::from(!native(a).zip(native(b)).is_some_and(|(a, b)| a.is_like(b)))
}

/// The carrier of one processor. It is only used by the `This` that marked it busy.
pub struct Carrier(*mut Layout);

impl Carrier {
    #[inline(always)]
    fn in_value(value: &Zval) -> Option<Carrier> {
        let object = value.object()?.0;
        // SAFETY: the object is live.
        ptr::eq(unsafe { (*object).handlers }, &raw const HANDLERS).then_some(Carrier(object.cast()))
    }

    /// The owner's carrier, if it has one, shared or not.
    #[inline(always)]
    pub fn of(owner: Object) -> Option<Carrier> {
        // SAFETY: the slot is live.
        Carrier::in_value(unsafe { &*owner.slot_pointer(SLOT)? })
    }

    #[inline(always)]
    pub fn is_shared(&self) -> bool {
        // SAFETY: the owner keeps the carrier alive.
        unsafe { (*self.0).object.gc.refcount != 1 }
    }

    /// Gives the owner a new carrier, with the state that `native` returns.
    #[inline(always)]
    pub fn install(owner: Object, tier: Tier, native: impl FnOnce() -> Native) -> Carrier {
        // SAFETY: the block is large enough and aligned, and the engine frees it as it does any object.
        unsafe {
            let carrier = ffi::_emalloc(size_of::<Layout>()).cast::<Layout>();
            (&raw mut (*carrier).native).cast::<Native>().write(native());
            (&raw mut (*carrier).tier).write(tier);
            ffi::zend_object_std_init(carrier.cast(), CLASS);
            (*carrier).object.handlers = &raw const HANDLERS;
            (*carrier).object.gc.u.type_info |= ffi::GC_NOT_COLLECTABLE | ffi::IS_OBJ_DESTRUCTOR_CALLED;
            owner.change(SLOT, |slot| {
                // Not an assignment, which would go through a PHP reference. What was there is let go of without
                // running its destructor, which could replace the new carrier.
                let old = ManuallyDrop::new(Zval::of(slot.data, slot.info));
                (slot.data, slot.info) = (carrier as usize, ffi::IS_OBJECT_EX);
                if Carrier::in_value(&old).is_some() {
                    drop(ManuallyDrop::into_inner(old));
                }
            });
            Carrier(carrier)
        }
    }

    #[inline(always)]
    pub fn tier(&self) -> Tier {
        // SAFETY: the owner keeps the carrier alive.
        unsafe { (*self.0).tier }
    }

    #[inline(always)]
    pub fn set_tier(&mut self, tier: Tier) {
        // SAFETY: as above.
        unsafe { (*self.0).tier = tier };
    }

    #[inline(always)]
    pub fn native(&self) -> &Native {
        // SAFETY: as above. While it is busy, no other `Carrier` for it is used.
        unsafe { &(*self.0).native }
    }

    #[inline(always)]
    pub fn native_mut(&mut self) -> &mut Native {
        // SAFETY: as above.
        unsafe { &mut (*self.0).native }
    }
}
