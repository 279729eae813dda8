//! Calls in both directions, and exceptions.

use super::class::find_pointer;
use super::string::bytes_of;
use super::{Class, Object, Str, Zval, executor, ffi};
use std::ffi::CString;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{self, NonNull};

/// An exception is pending in the engine.
#[derive(Clone, Copy, Debug)]
pub struct Thrown;

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

impl Thrown {
    #[cold]
    fn throw(class: *mut ffi::zend_class_entry, message: &str) -> Thrown {
        if !has_exception() {
            // SAFETY: the format takes one string.
            unsafe { ffi::zend_throw_error(class, c"%s".as_ptr(), c_string(message).as_ptr()) };
        }
        Thrown
    }

    #[cold]
    pub fn error(message: &str) -> Thrown {
        Thrown::throw(ptr::null_mut(), message)
    }

    #[cold]
    pub fn type_error(message: &str) -> Thrown {
        // SAFETY: set before modules start.
        Thrown::throw(unsafe { ffi::zend_ce_type_error }, message)
    }

    /// "Class::method(): Argument #n ($name) ..." for the argument at `index` of the running method.
    #[cold]
    pub fn bad_value(index: usize, message: &str) -> Thrown {
        // SAFETY: the format takes one string.
        unsafe { ffi::zend_argument_value_error(index as u32 + 1, c"%s".as_ptr(), c_string(message).as_ptr()) };
        Thrown
    }

    #[cold]
    pub fn bad_type(index: usize, expected: &str, given: &Zval) -> Thrown {
        if !has_exception() {
            let format = c"must be of type %s, %s given".as_ptr();
            // SAFETY: the format takes two strings.
            unsafe {
                ffi::zend_argument_type_error(
                    index as u32 + 1,
                    format,
                    c_string(expected).as_ptr(),
                    ffi::zend_zval_type_name(given.raw()),
                );
            }
        }
        Thrown
    }
}

#[inline]
pub fn has_exception() -> bool {
    // SAFETY: reads this thread's globals.
    unsafe { !(*executor()).exception.is_null() }
}

/// Ends the request with PHP's own fatal error if `max_execution_time` has run out.
#[inline]
pub fn poll_timeout() {
    // SAFETY: the flag is one byte in every version, and a signal handler sets it.
    unsafe {
        if (&raw const (*executor()).timed_out).cast::<u8>().read_volatile() != 0 {
            ffi::zend_timeout();
        }
    }
}

/// A function or method, which lives until the request ends.
#[derive(Clone, Copy)]
pub struct Function(pub(super) NonNull<ffi::zend_function>);

impl Function {
    /// By its name in lower case.
    pub fn named(name: &str) -> Option<Function> {
        // SAFETY: the function table holds functions.
        unsafe { find_pointer((*executor()).function_table, name.as_bytes()).map(Function) }
    }

    /// The class that declares this method.
    pub fn scope(self) -> Option<Class> {
        // SAFETY: every kind of function has the common fields.
        NonNull::new(unsafe { self.0.as_ref().common.scope }).map(Class)
    }

    #[inline]
    pub fn call(self, arguments: &[Zval]) -> Result<Zval, Thrown> {
        self.call_on(None, None, arguments)
    }

    #[inline]
    pub fn call_on(self, object: Option<Object>, class: Option<Class>, arguments: &[Zval]) -> Result<Zval, Thrown> {
        let mut result = Zval::NULL;
        let object = object.map_or(ptr::null_mut(), |object| object.0);
        let class = class.map_or(ptr::null_mut(), |class| class.0.as_ptr());
        // SAFETY: the engine copies the arguments, and leaves a value or nothing in `result`.
        unsafe {
            let (count, arguments) = (arguments.len() as u32, arguments.as_ptr().cast_mut().cast());
            ffi::zend_call_known_function(
                self.0.as_ptr(),
                object,
                class,
                result.raw_mut(),
                count,
                arguments,
                ptr::null_mut(),
            );
        }
        match result.is(ffi::IS_REFERENCE) {
            _ if has_exception() => Err(Thrown),
            true => Ok(result.dereferenced().clone()),
            false => Ok(result),
        }
    }
}

/// A call from PHP into the extension. The engine passes one to each handler, and keeps its arguments alive.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Frame<'a>(*mut ffi::zend_execute_data, PhantomData<&'a ()>);

/// Where a handler's result goes. The engine has put null there.
#[repr(transparent)]
pub struct Return<'a>(&'a mut Zval);

pub type Handler = for<'a> extern "C" fn(Frame<'a>, Return<'a>);

impl Return<'_> {
    /// Runs a handler. A panic becomes an `Error`, after `on_panic` has run.
    #[inline(always)]
    pub fn with(self, handler: impl FnOnce() -> Result<Zval, Thrown>, on_panic: impl FnOnce()) {
        match catch_unwind(AssertUnwindSafe(handler)) {
            Ok(Ok(value)) => {
                let value = ManuallyDrop::new(value);
                (self.0.data, self.0.info) = (value.data, value.info);
            }
            Ok(Err(Thrown)) => {}
            Err(panic) => {
                on_panic();
                report_panic(panic);
            }
        }
    }
}

#[cold]
fn report_panic(panic: Box<dyn std::any::Any + Send>) {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Thrown::error(&format!("Internal error in wp_html_native: {}", message.unwrap_or("unknown")));
}

impl<'a> Frame<'a> {
    #[inline(always)]
    fn receiver(self) -> &'a Zval {
        // SAFETY: the frame is live during the call.
        unsafe { &*(&raw const (*self.0).This).cast::<Zval>() }
    }

    /// `$this`. Only for methods that are not static, which the engine never calls without one.
    #[inline(always)]
    pub fn this(self) -> Object<'a> {
        debug_assert!(self.receiver().is(ffi::IS_OBJECT));
        // SAFETY: see above.
        unsafe { Object::from_raw(self.receiver().data as *mut _) }
    }

    /// `static`
    #[inline]
    pub fn called_class(self) -> Result<Class, Thrown> {
        let named = || NonNull::new(self.receiver().data as *mut _).map(Class);
        self.receiver()
            .object()
            .map(Object::class)
            .or_else(named)
            .ok_or_else(|| Thrown::error("No class scope is active"))
    }

    /// `self`
    #[inline]
    pub fn own_class(self) -> Option<Class> {
        // SAFETY: a frame has a function.
        Function(unsafe { NonNull::new_unchecked((*self.0).func) }).scope()
    }

    #[inline(always)]
    fn pointer(self, index: usize) -> Option<*mut Zval> {
        const FIRST: usize = size_of::<ffi::zend_execute_data>().div_ceil(size_of::<Zval>());
        // SAFETY: the arguments follow the frame, and the receiver's extra field counts them.
        (index < self.receiver().extra as usize).then(|| unsafe { self.0.cast::<Zval>().add(FIRST + index) })
    }

    #[inline(always)]
    pub fn optional(self, index: usize) -> Option<&'a Zval> {
        // SAFETY: only the conversions below write to an argument, and they leave a string as it is.
        self.pointer(index).map(|argument| unsafe { &*argument })
    }

    #[inline(always)]
    pub fn argument(self, index: usize) -> Result<&'a Zval, Thrown> {
        self.optional(index).ok_or_else(|| self.too_few())
    }

    #[cold]
    fn too_few(self) -> Thrown {
        // SAFETY: a frame has a function, with the common fields.
        unsafe {
            let common = &(*(*self.0).func).common;
            let (name, passed) = (String::from_utf8_lossy(bytes_of(common.function_name)), self.receiver().extra);
            let message =
                format!("Too few arguments to {name}(), {passed} passed and {} expected", common.required_num_args);
            Thrown::throw(ffi::zend_ce_argument_count_error, &message)
        }
    }

    /// An argument as a string. Converting one may run PHP code.
    ///
    /// A declared `string` follows the caller's `strict_types`. Otherwise anything goes that PHP can print.
    #[inline(always)]
    pub fn text(self, index: usize, is_declared: bool) -> Result<&'a [u8], Thrown> {
        self.optional(index).and_then(Zval::bytes).map_or_else(|| self.convert(index, is_declared), Ok)
    }

    #[cold]
    fn convert(self, index: usize, is_declared: bool) -> Result<&'a [u8], Thrown> {
        let argument = self.pointer(index).ok_or_else(|| self.too_few())?;
        // SAFETY: the argument belongs to this call, which frees whatever is left in its place.
        unsafe {
            if is_declared && !(*argument).is_null() {
                ffi::zend_parse_arg_str_slow(argument.cast(), &mut ptr::null_mut(), index as u32 + 1);
            } else if !is_declared && !(*argument).is(ffi::IS_ARRAY) {
                let converted = NonNull::new(ffi::zval_try_get_string_func(argument.cast())).ok_or(Thrown)?;
                (*argument).assign(Str::from_raw(converted.as_ptr()).into());
            }
            (*argument).bytes().ok_or_else(|| Thrown::bad_type(index, "string", &*argument))
        }
    }

    /// Assigns to an argument that was passed by reference, if it was passed.
    pub fn assign_int(self, index: usize, value: i64) {
        if let Some(reference) = self.pointer(index) {
            // SAFETY: the engine checks the types of any properties that are bound to the reference.
            unsafe {
                if (*reference).is(ffi::IS_REFERENCE) && ptr::eq((*reference).target(ffi::IS_LONG), reference) {
                    ffi::zend_try_assign_typed_ref_long((*reference).data as *mut _, value);
                } else {
                    (*reference).assign(value.into());
                }
            }
        }
    }
}
