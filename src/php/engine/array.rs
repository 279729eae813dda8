//! PHP's arrays.

use super::string::bytes_of;
use super::{Zval, ffi};
use crate::bytes::{integer_key, is_same_name};
use std::cell::UnsafeCell;
use std::mem::ManuallyDrop;

#[repr(transparent)]
pub struct Array(UnsafeCell<ffi::HashTable>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    Index(i64),
    Name(&'a [u8]),
}

impl<'a> From<&'a [u8]> for Key<'a> {
    #[inline]
    fn from(key: &'a [u8]) -> Key<'a> {
        integer_key(key).map_or(Key::Name(key), Key::Index)
    }
}

/// From PHP 8.2 on, a packed array holds bare values.
const PACKS_VALUES: bool = ffi::ZEND_MODULE_API_NO >= 20220829;

impl Array {
    #[inline(always)]
    pub fn empty() -> &'static Array {
        // SAFETY: the engine's own empty array, which is never written to.
        unsafe { &*(&raw const ffi::zend_empty_array).cast() }
    }

    #[inline(always)]
    fn raw(&self) -> *mut ffi::HashTable {
        self.0.get()
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        // SAFETY: the array is live.
        unsafe { (*self.raw()).nNumOfElements as usize }
    }

    /// Identifies an immutable array, which lasts until the request ends.
    #[inline(always)]
    pub fn constant_address(&self) -> Option<usize> {
        // SAFETY: the array is live.
        (unsafe { (*self.raw()).gc.u.type_info } & ffi::GC_IMMUTABLE != 0).then(|| self.raw().addr())
    }

    #[inline(always)]
    pub fn has_string(&self, wanted: &[u8]) -> bool {
        self.iter().any(|(_, value)| value.bytes().is_some_and(|it| is_same_name(it, wanted)))
    }

    /// Keys and dereferenced values, in order.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (Key<'_>, &Zval)> {
        // SAFETY: the array is live and unchanged while borrowed. Its data pointer follows its flags and mask in every
        // version, and the first `nNumUsed` places are initialised.
        unsafe {
            let table = self.raw();
            let data = (&raw const (*table).nTableMask).byte_add(4).cast::<*const Zval>().read();
            let is_packed = PACKS_VALUES && (*table).u.flags & ffi::HASH_FLAG_PACKED != 0;
            (0..(*table).nNumUsed as usize).filter_map(move |at| {
                let value = &*data.add(if is_packed { at } else { 2 * at });
                if value.is(ffi::IS_UNDEF) {
                    return None;
                }
                let bucket = data.cast::<ffi::Bucket>().wrapping_add(at);
                let key = match is_packed {
                    true => Key::Index(at as i64),
                    false if (*bucket).key.is_null() => Key::Index((*bucket).h as i64),
                    false => Key::Name(bytes_of((*bucket).key)),
                };
                Some((key, value.dereferenced()))
            })
        }
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<&Zval> {
        // SAFETY: the array is live.
        let is_short = unsafe { (*self.raw()).nNumUsed } <= 8;
        if let (Key::Name(name), true) = (key, is_short) {
            // That is sooner done than hashing the name.
            let is_wanted = |key: &Key| matches!(key, Key::Name(known) if is_same_name(known, name));
            return self.iter().find(|(key, _)| is_wanted(key)).map(|(_, value)| value);
        }
        // SAFETY: the array is live, and the result lives as long as it is unchanged.
        unsafe {
            let found = match key {
                Key::Index(index) => ffi::zend_hash_index_find(self.raw(), index as _),
                Key::Name(name) => ffi::zend_hash_str_find(self.raw(), name.as_ptr().cast(), name.len()),
            };
            found.cast::<Zval>().as_ref().map(Zval::dereferenced)
        }
    }

    /// Without a key, appends.
    #[inline]
    pub fn set(&mut self, key: Option<Key>, value: Zval) {
        let mut value = ManuallyDrop::new(value);
        // SAFETY: the array is not shared, and takes over the value unless it returns null.
        unsafe {
            let stored = match key {
                None => ffi::zend_hash_next_index_insert(self.raw(), value.raw_mut()),
                Some(Key::Index(index)) => ffi::zend_hash_index_update(self.raw(), index as _, value.raw_mut()),
                Some(Key::Name(name)) => {
                    ffi::zend_hash_str_update(self.raw(), name.as_ptr().cast(), name.len(), value.raw_mut())
                }
            };
            if stored.is_null() {
                ManuallyDrop::drop(&mut value);
            }
        }
    }

    pub fn remove(&mut self, key: Key) {
        // SAFETY: the array is not shared.
        unsafe {
            match key {
                Key::Index(index) => ffi::zend_hash_index_del(self.raw(), index as _),
                Key::Name(name) => ffi::zend_hash_str_del(self.raw(), name.as_ptr().cast(), name.len()),
            };
        }
    }
}

impl Zval {
    #[inline(always)]
    pub fn empty_array() -> Zval {
        Zval::of(&raw const ffi::zend_empty_array as usize, ffi::IS_ARRAY)
    }

    /// This value as an array that may be changed. A shared one is copied first, and anything else is replaced.
    #[inline]
    pub fn array_mut(&mut self) -> &mut Array {
        let target = self.target(ffi::IS_ARRAY);
        // SAFETY: the array that ends up in `target` is counted, and nothing else refers to it. Releasing what was
        // there may run a destructor that assigns to it, hence the loop.
        unsafe {
            while target.info != ffi::IS_ARRAY_EX || (*(target.data as *mut ffi::HashTable)).gc.refcount != 1 {
                let fresh = match target.array().filter(|shared| shared.len() != 0 || target.info == ffi::IS_ARRAY_EX) {
                    Some(shared) => ffi::zend_array_dup(shared.raw()),
                    None => ffi::_zend_new_array(8),
                };
                let old = Zval::of(target.data, target.info);
                (target.data, target.info) = (fresh as usize, ffi::IS_ARRAY_EX);
                drop(old);
            }
            &mut *(target.data as *mut Array)
        }
    }

    #[inline]
    pub fn push(&mut self, value: impl Into<Zval>) {
        let list = self.array_mut();
        if list.len() % 1024 == 1023 {
            // The engine may put off its own out-of-memory error, so the room for growing is asked for here first.
            std::hint::black_box(Vec::<Zval>::with_capacity(if (list.len() + 1).is_power_of_two() {
                2 * list.len()
            } else {
                256
            }));
        }
        list.set(None, value.into());
    }

    #[inline]
    pub fn list<T: Into<Zval>>(items: impl IntoIterator<Item = T>) -> Zval {
        let mut list = Zval::empty_array();
        items.into_iter().for_each(|item| list.push(item));
        list
    }

    pub fn record<const N: usize>(fields: [(&str, Zval); N]) -> Zval {
        let mut record = Zval::empty_array();
        for (name, value) in fields {
            record.array_mut().set(Some(Key::Name(name.as_bytes())), value);
        }
        record
    }
}
