//! A `zval`: borrowed behind a reference, and counted when owned.

use super::ffi::{self, zend_refcounted_h};
use super::string::bytes_of;
use super::{Array, Object, Permanent, Str};
use std::mem::ManuallyDrop;

const REFCOUNTED: u32 = ffi::IS_TYPE_REFCOUNTED << ffi::Z_TYPE_FLAGS_SHIFT;

#[repr(C)]
pub struct Zval {
    pub(super) data: usize,
    pub(super) info: u32,
    /// Belongs to the place that holds the value, and is never written with it.
    pub(super) extra: u32,
}

const _: () = assert!(size_of::<Zval>() == size_of::<ffi::zval>(), "only 64-bit PHP is supported");

impl Zval {
    pub const NULL: Zval = Zval::of(0, ffi::IS_NULL);

    #[inline(always)]
    pub(super) const fn of(data: usize, info: u32) -> Zval {
        Zval { data, info, extra: 0 }
    }

    #[inline(always)]
    pub(super) fn raw(&self) -> *mut ffi::zval {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    #[inline(always)]
    pub(super) fn raw_mut(&mut self) -> *mut ffi::zval {
        std::ptr::from_mut(self).cast()
    }

    #[inline(always)]
    pub(super) fn is(&self, kind: u32) -> bool {
        self.info as u8 == kind as u8
    }

    /// Equal for two values only if they are the same scalar, or point to the same thing.
    #[inline(always)]
    pub fn identity(&self) -> (usize, u8) {
        (if self.info <= ffi::IS_TRUE { 0 } else { self.data }, self.info as u8)
    }

    /// Whether this is the string at `address`.
    #[inline(always)]
    pub fn is_string_at(&self, address: usize) -> bool {
        self.is(ffi::IS_STRING) & (self.data == address)
    }

    /// The value behind a PHP reference, or this one.
    #[inline(always)]
    pub fn dereferenced(&self) -> &Zval {
        // SAFETY: a reference is a header and then its value, and lives as long as this points to it.
        if self.is(ffi::IS_REFERENCE) { unsafe { &*(self.data as *const Zval).byte_add(8) } } else { self }
    }

    /// Null, or unset.
    #[inline(always)]
    pub fn is_null(&self) -> bool {
        self.info <= ffi::IS_NULL
    }

    #[inline(always)]
    pub fn bool(&self) -> Option<bool> {
        (self.is(ffi::IS_FALSE) || self.is(ffi::IS_TRUE)).then(|| self.is(ffi::IS_TRUE))
    }

    #[inline(always)]
    pub fn int(&self) -> Option<i64> {
        self.is(ffi::IS_LONG).then_some(self.data as i64)
    }

    /// `(int)` of a scalar or array, which runs no PHP code. An object is 1.
    #[inline]
    pub fn to_int(&self) -> i64 {
        self.int().unwrap_or_else(|| self.dereferenced().convert_to_int())
    }

    #[cold]
    fn convert_to_int(&self) -> i64 {
        match u32::from(self.info as u8) {
            ffi::IS_OBJECT => 1,
            // It wraps as in PHP, whose own conversion may warn since 8.5, and so run an error handler.
            ffi::IS_DOUBLE => (f64::from_bits(self.data as u64) % 2f64.powi(64)) as i128 as i64,
            // SAFETY: the value is live, and is only read.
            _ => unsafe { ffi::zval_get_long_func(self.raw(), false) },
        }
    }

    #[inline(always)]
    pub fn bytes(&self) -> Option<&[u8]> {
        // SAFETY: this holds a reference to the string.
        self.is(ffi::IS_STRING).then(|| unsafe { bytes_of(self.data as *const _) })
    }

    #[inline(always)]
    pub fn string(&self) -> Option<Str> {
        // SAFETY: the borrowed reference is only cloned.
        self.is(ffi::IS_STRING).then(|| Str::clone(&ManuallyDrop::new(unsafe { Str::from_raw(self.data as *mut _) })))
    }

    #[inline(always)]
    pub fn array(&self) -> Option<&Array> {
        // SAFETY: this holds a reference to the array.
        self.is(ffi::IS_ARRAY).then(|| unsafe { &*(self.data as *const Array) })
    }

    #[inline(always)]
    pub fn object(&self) -> Option<Object<'_>> {
        // SAFETY: this holds a reference to the object.
        self.is(ffi::IS_OBJECT).then(|| unsafe { Object::from_raw(self.data as *mut _) })
    }

    /// Where an assignment goes: behind a PHP reference, unless a typed property is bound to it that might not allow
    /// a value of this kind. Then it is here, which ends the binding.
    #[inline(always)]
    pub(super) fn target(&mut self, kind: u32) -> &mut Zval {
        if !self.is(ffi::IS_REFERENCE) {
            return self;
        }
        // SAFETY: a reference is a header, its value, and the list of typed properties that are bound to it.
        unsafe {
            let inner = (self.data as *mut Zval).byte_add(8);
            if inner.add(1).cast::<usize>().read() == 0 || (*inner).is(kind) { &mut *inner } else { self }
        }
    }

    /// Assigns, and then releases the old value.
    #[inline(always)]
    pub fn assign(&mut self, value: Zval) {
        let (target, value) = (self.target(value.info), ManuallyDrop::new(value));
        let old = Zval::of(target.data, target.info);
        (target.data, target.info) = (value.data, value.info);
        drop(old);
    }
}

impl Clone for Zval {
    #[inline(always)]
    fn clone(&self) -> Zval {
        if self.info & REFCOUNTED != 0 {
            // SAFETY: a counted value starts with this header.
            unsafe { (*(self.data as *mut zend_refcounted_h)).refcount += 1 };
        }
        Zval::of(self.data, self.info)
    }
}

impl Drop for Zval {
    #[inline(always)]
    fn drop(&mut self) {
        if self.info & REFCOUNTED != 0 {
            let mut copy = ManuallyDrop::new(Zval::of(self.data, self.info));
            // SAFETY: gives back the one reference that this holds.
            unsafe { ffi::zval_ptr_dtor(copy.raw_mut()) };
        }
    }
}

impl From<()> for Zval {
    #[inline(always)]
    fn from((): ()) -> Zval {
        Zval::NULL
    }
}

impl From<bool> for Zval {
    #[inline(always)]
    fn from(value: bool) -> Zval {
        Zval::of(0, ffi::IS_FALSE + u32::from(value))
    }
}

impl From<i64> for Zval {
    #[inline(always)]
    fn from(value: i64) -> Zval {
        Zval::of(value as usize, ffi::IS_LONG)
    }
}

impl From<usize> for Zval {
    #[inline(always)]
    fn from(value: usize) -> Zval {
        (value as i64).into()
    }
}

impl From<Str> for Zval {
    #[inline(always)]
    fn from(value: Str) -> Zval {
        let value = ManuallyDrop::new(value);
        Zval::of(value.address(), if value.is_interned() { ffi::IS_STRING } else { ffi::IS_STRING | REFCOUNTED })
    }
}

impl From<Permanent> for Zval {
    #[inline(always)]
    fn from(value: Permanent) -> Zval {
        Zval::of(value.address(), ffi::IS_STRING)
    }
}

impl From<&[u8]> for Zval {
    #[inline]
    fn from(value: &[u8]) -> Zval {
        Str::new(value).into()
    }
}

impl From<&str> for Zval {
    fn from(value: &str) -> Zval {
        value.as_bytes().into()
    }
}

impl<T: Into<Zval>> From<Option<T>> for Zval {
    #[inline(always)]
    fn from(value: Option<T>) -> Zval {
        value.map_or(Zval::NULL, Into::into)
    }
}
