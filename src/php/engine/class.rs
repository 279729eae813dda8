//! Classes and their objects.

use super::string::bytes_of;
use super::{Function, Str, Thrown, Zval, executor, ffi, has_exception};
use std::marker::PhantomData;
use std::ptr::{self, NonNull};

/// A class, which lives until the request ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(pub(super) NonNull<ffi::zend_class_entry>);

/// The pointer stored under `name` in one of the engine's tables.
///
/// # Safety
///
/// The table must be live and hold pointers to `T`.
pub(super) unsafe fn find_pointer<T>(table: *const ffi::HashTable, name: &[u8]) -> Option<NonNull<T>> {
    unsafe {
        NonNull::new(
            ffi::zend_hash_str_find(table, name.as_ptr().cast(), name.len()).cast::<Zval>().as_ref()?.data as *mut T,
        )
    }
}

impl Class {
    /// A class that is already declared, by its name in lower case.
    pub fn declared(name: &str) -> Option<Class> {
        // SAFETY: the class table holds classes.
        unsafe { find_pointer((*executor()).class_table, name.as_bytes()).map(Class) }
    }

    /// Finds a class as PHP code would, which may run an autoloader.
    pub fn load(name: &str) -> Result<Class, Thrown> {
        // SAFETY: the name is live during the call.
        let class = unsafe { ffi::zend_lookup_class_ex(Str::new(name.as_bytes()).raw(), ptr::null_mut(), 0) };
        NonNull::new(class).map(Class).ok_or_else(|| Thrown::error(&format!("Class \"{name}\" not found")))
    }

    #[inline(always)]
    fn entry(&self) -> &ffi::zend_class_entry {
        // SAFETY: see the type.
        unsafe { self.0.as_ref() }
    }

    pub fn name(&self) -> &[u8] {
        // SAFETY: a class keeps its name.
        unsafe { bytes_of(self.entry().name) }
    }

    /// The file that declared it, if PHP code did.
    pub fn file(&self) -> Option<&[u8]> {
        // SAFETY: `user` is the live member for a class of the kind `ZEND_USER_CLASS`.
        (self.entry().type_ == 2).then(|| unsafe { bytes_of(self.entry().info.user.filename) })
    }

    /// This class, and then its ancestors.
    #[inline]
    pub fn lineage(self) -> impl Iterator<Item = Class> {
        // SAFETY: a class that has objects or is called is linked, so `parent` is the live member.
        std::iter::successors(Some(self), |class| {
            NonNull::new(unsafe { class.entry().__bindgen_anon_1.parent }).map(Class)
        })
    }

    /// By its name in lower case.
    pub fn method(self, name: &str) -> Option<Function> {
        // SAFETY: the function table holds functions.
        unsafe { find_pointer(&self.entry().function_table, name.as_bytes()).map(Function) }
    }

    /// Which slot holds a declared property that is neither static nor virtual.
    pub fn slot_of(self, property: &str) -> Option<usize> {
        // SAFETY: the table holds property information.
        let info = unsafe {
            find_pointer::<ffi::zend_property_info>(&self.entry().properties_info, property.as_bytes())?.as_ref()
        };
        let offset = (info.offset as usize).checked_sub(std::mem::offset_of!(ffi::zend_object, properties_table))?;
        Some(offset / size_of::<Zval>())
            .filter(|&slot| info.flags & ffi::ZEND_ACC_STATIC == 0 && slot < self.slot_count())
    }

    #[inline(always)]
    pub fn slot_count(self) -> usize {
        self.entry().default_properties_count as usize
    }

    /// Reads a constant as `scope` would, which may evaluate an expression.
    pub fn constant(self, name: &str, scope: Class) -> Result<Zval, Thrown> {
        let name = Str::new(name.as_bytes());
        // SAFETY: `static` is not used, so a class that is found by name is this one.
        unsafe {
            let found = ffi::zend_get_class_constant_ex(self.entry().name, name.raw(), scope.0.as_ptr(), 0);
            found.cast::<Zval>().as_ref().cloned().ok_or(Thrown)
        }
    }

    /// An object with default properties, whose constructor has not run.
    #[inline]
    pub fn instantiate(self) -> Result<Zval, Thrown> {
        let mut object = Zval::NULL;
        // SAFETY: on failure the engine throws, and leaves null.
        if unsafe { ffi::object_init_ex(object.raw_mut(), self.0.as_ptr()) } == 0 { Ok(object) } else { Err(Thrown) }
    }

    /// `new`
    pub fn construct(self, arguments: &[Zval]) -> Result<Zval, Thrown> {
        let object = self.instantiate()?;
        if let Some(constructor) = NonNull::new(self.entry().constructor) {
            Function(constructor).call_on(object.object(), Some(self), arguments)?;
        }
        Ok(object)
    }

    pub fn call(self, method: &str, arguments: &[Zval]) -> Result<Zval, Thrown> {
        self.required_method(method)?.call_on(None, Some(self), arguments)
    }

    fn required_method(self, name: &str) -> Result<Function, Thrown> {
        let class = || String::from_utf8_lossy(self.name()).into_owned();
        self.method(name).ok_or_else(|| Thrown::error(&format!("Call to undefined method {}::{name}()", class())))
    }
}

/// An object that something else keeps alive for `'a`.
#[derive(Clone, Copy)]
pub struct Object<'a>(pub(super) *mut ffi::zend_object, PhantomData<&'a ()>);

impl<'a> Object<'a> {
    /// # Safety
    ///
    /// The object must live for `'a`.
    #[inline(always)]
    pub(super) unsafe fn from_raw(raw: *mut ffi::zend_object) -> Self {
        Object(raw, PhantomData)
    }

    #[inline(always)]
    pub fn class(self) -> Class {
        // SAFETY: the object is live, and has a class.
        Class(unsafe { NonNull::new_unchecked((*self.0).ce) })
    }

    #[inline(always)]
    pub(super) fn slot_pointer(self, slot: usize) -> Option<*mut Zval> {
        // SAFETY: an object has as many slots as its class says.
        (slot < self.class().slot_count())
            .then(|| unsafe { (&raw mut (*self.0).properties_table).cast::<Zval>().add(slot) })
    }

    /// The declared properties as they are, PHP references included.
    #[inline(always)]
    pub fn slots(self) -> &'a [Zval] {
        // SAFETY: an object has as many slots as its class says. See the module's rule on references into them.
        unsafe { std::slice::from_raw_parts((&raw const (*self.0).properties_table).cast(), self.class().slot_count()) }
    }

    /// The dereferenced value of a declared property.
    #[inline(always)]
    pub fn get(self, slot: usize) -> &'a Zval {
        self.slots()[slot].dereferenced()
    }

    #[inline(always)]
    pub fn change<T>(self, slot: usize, change: impl FnOnce(&mut Zval) -> T) -> T {
        // SAFETY: see the module's rule on references into slots.
        change(unsafe { &mut *self.slot_pointer(slot).expect("a declared property") })
    }

    #[inline(always)]
    pub fn set(self, slot: usize, value: impl Into<Zval>) {
        self.change(slot, |place| place.assign(value.into()));
    }

    /// Reads a public property by name; null if there is none.
    pub fn read(self, name: &str) -> Result<Zval, Thrown> {
        let mut scratch = Zval::NULL;
        // SAFETY: the result is either `scratch` or a live property.
        let value = unsafe {
            let found = ffi::zend_read_property(
                ptr::null_mut(),
                self.0,
                name.as_ptr().cast(),
                name.len(),
                true,
                scratch.raw_mut(),
            );
            (*found.cast::<Zval>()).dereferenced().clone()
        };
        if has_exception() { Err(Thrown) } else { Ok(value) }
    }

    pub fn call(self, method: &str, arguments: &[Zval]) -> Result<Zval, Thrown> {
        self.class().required_method(method)?.call_on(Some(self), Some(self.class()), arguments)
    }
}
