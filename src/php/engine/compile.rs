//! The hook on compiling files, and evaluating code.

use super::class::find_pointer;
use super::string::bytes_of;
use super::{Extension, Thrown, executor, ffi, has_exception};
use std::ffi::{CString, OsStr, c_int};
use std::mem::ManuallyDrop;
use std::os::unix::ffi::OsStrExt;
use std::panic::catch_unwind;
use std::path::Path;
use std::ptr;

type Compile = unsafe extern "C" fn(*mut ffi::zend_file_handle, c_int) -> *mut ffi::zend_op_array;

/// Written while the module starts.
static mut NEXT: Option<Compile> = None;

/// `ZEND_MMAP_AHEAD`: how many NUL bytes the scanner expects after the source.
const LOOKAHEAD: usize = 32;

/// Opcache installs its own hook later and calls this one only when it has no cached copy.
pub(super) fn install<E: Extension>() {
    // SAFETY: only called while the module starts, on one thread.
    unsafe { (NEXT, ffi::zend_compile_file) = (ffi::zend_compile_file, Some(compile::<E> as Compile)) };
}

pub(super) fn uninstall() {
    // SAFETY: only called while the module shuts down. Hooks that were installed later are gone by then.
    unsafe { ffi::zend_compile_file = NEXT };
}

unsafe extern "C" fn compile<E: Extension>(handle: *mut ffi::zend_file_handle, kind: c_int) -> *mut ffi::zend_op_array {
    // SAFETY: the engine passes a live handle, and frees its buffer, which is on the request's heap like a `Vec`.
    unsafe {
        let path = bytes_of((*handle).filename);
        let (mut buffer, mut len) = (ptr::null_mut(), 0);
        // A file that cannot be opened is left to the engine, so that it is reported once.
        let is_unopened = u32::from((*handle).type_) == ffi::zend_stream_type_ZEND_HANDLE_FILENAME;
        if let Some(file) = E::recognize(path)
            && (!is_unopened || Path::new(OsStr::from_bytes(path)).is_file())
            && ffi::zend_stream_fixup(handle, &mut buffer, &mut len) == 0
        {
            let source = std::slice::from_raw_parts(buffer.cast::<u8>(), len);
            if let Ok(Some(mut rewritten)) = catch_unwind(|| E::rewrite(file, source)) {
                let len = rewritten.len();
                rewritten.resize(len + LOOKAHEAD, 0);
                ffi::_efree(buffer.cast());
                ((*handle).buf, (*handle).len) = (ManuallyDrop::new(rewritten).as_mut_ptr().cast(), len);
            }
        }
        NEXT.map_or(ptr::null_mut(), |next| next(handle, kind))
    }
}

pub fn is_preloading() -> bool {
    // SAFETY: reads this thread's globals.
    unsafe { (*ffi::ext_php_rs_compiler_globals()).compiler_options & ffi::ZEND_COMPILE_PRELOAD != 0 }
}

pub fn has_global(name: &str) -> bool {
    // SAFETY: the symbol table is live, and what is found is not followed.
    unsafe { find_pointer::<()>(&raw const (*executor()).symbol_table, name.as_bytes()).is_some() }
}

pub fn evaluate(code: &str) -> Result<(), Thrown> {
    let code = CString::new(code).map_err(|_| Thrown::error("Code holds a NUL byte"))?;
    // SAFETY: both strings are live during the call.
    unsafe { ffi::zend_eval_string(code.as_ptr(), ptr::null_mut(), c"wp_html_native".as_ptr()) };
    if has_exception() { Err(Thrown) } else { Ok(()) }
}
