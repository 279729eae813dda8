//! The module's entry, life cycle and settings.

use super::signature::{function_table, leak};
use super::{Declaration, compile, ffi, heap};
use ext_php_rs::builders::ModuleBuilder;
use ext_php_rs::zend::{ModuleAllocations, ModuleEntry};
use std::ffi::{CStr, CString, c_char, c_int, c_void};

pub trait Extension {
    const NAME: &str;
    const FUNCTIONS: &[Declaration];

    /// Names and defaults. All can be changed anywhere.
    fn settings() -> Vec<(&'static str, String)>;

    /// Runs once, before any request. What it allocates lasts as long as the process.
    fn start();

    /// Runs after a request's objects are gone, and before its heap is.
    fn end_request();

    fn describe();

    /// A number for a file whose source [`Self::rewrite`] wants to see.
    fn recognize(path: &[u8]) -> Option<usize>;

    fn rewrite(file: usize, source: &[u8]) -> Option<Vec<u8>>;
}

unsafe extern "C" {
    fn zend_add_system_entropy(module: *const c_char, hook: *const c_char, data: *const c_void, size: usize) -> c_int;
}

pub(super) fn entry<E: Extension>() -> *mut ModuleEntry {
    // A module that is named twice in php.ini is asked for its entry again after it has started.
    static ENTRY: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *ENTRY.get_or_init(|| {
        let builder = ModuleBuilder::new(E::NAME, env!("CARGO_PKG_VERSION"))
            .startup_function(start::<E>)
            .shutdown_function(stop)
            .post_deactivate_function(end_request::<E>)
            .info_function(describe::<E>);
        let (mut entry, startup, allocations): (ModuleEntry, _, ModuleAllocations) =
            builder.try_into().expect("a valid module");
        std::mem::forget((startup, allocations));
        entry.functions = function_table(&[E::FUNCTIONS]);
        Box::into_raw(Box::new(entry)) as usize
    }) as *mut ModuleEntry
}

extern "C" fn start<E: Extension>(_: i32, module: i32) -> i32 {
    // A panic is reported as an exception. The default hook would also keep memory beyond the request.
    std::panic::set_hook(Box::new(|_| {}));
    let id = env!("BUILD_ID");
    // SAFETY: the definitions are leaked, and end with one that is all zeros.
    unsafe {
        let mut settings = Vec::<ffi::zend_ini_entry_def>::new();
        for (name, default) in E::settings() {
            settings.push(ffi::zend_ini_entry_def {
                name: leak(name),
                name_length: name.len() as _,
                value: leak(&default),
                value_length: default.len() as _,
                modifiable: ffi::PHP_INI_ALL as _,
                ..std::mem::zeroed()
            });
        }
        settings.push(std::mem::zeroed());
        ffi::zend_register_ini_entries(settings.leak().as_ptr(), module);
        // Keeps opcache's file cache from handing rewritten code to a PHP without this build.
        zend_add_system_entropy(leak(E::NAME), c"zend_compile_file".as_ptr(), id.as_ptr().cast(), id.len());
    }
    E::start();
    compile::install::<E>();
    heap::choose_allocators();
    heap::use_request_heap(true);
    0
}

extern "C" fn stop(_: i32, module: i32) -> i32 {
    heap::use_request_heap(false);
    compile::uninstall();
    // SAFETY: these were registered under this number.
    unsafe { ffi::zend_unregister_ini_entries(module) };
    0
}

extern "C" fn end_request<E: Extension>() -> i32 {
    E::end_request();
    super::arena::release();
    0
}

extern "C" fn describe<E: Extension>(module: *mut ModuleEntry) {
    E::describe();
    // SAFETY: the engine passes this module.
    unsafe { ffi::display_ini_entries(module) };
}

pub fn print_info(rows: &[(&str, &str)]) {
    let text = |text: &str| CString::new(text).unwrap_or_default();
    // SAFETY: each row has the two strings that it announces.
    unsafe {
        ffi::php_info_print_table_start();
        for (label, value) in rows {
            ffi::php_info_print_table_row(2, text(label).as_ptr(), text(value).as_ptr());
        }
        ffi::php_info_print_table_end();
    }
}

/// Reads a setting of any extension; empty if there is none.
pub fn ini_value<T>(name: &str, read: impl FnOnce(&[u8]) -> T) -> T {
    // SAFETY: the result is null or a C string that lasts until the setting changes.
    unsafe {
        let value = ffi::zend_ini_string_ex(name.as_ptr().cast(), name.len(), 0, std::ptr::null_mut());
        read(if value.is_null() { b"" } else { CStr::from_ptr(value).to_bytes() })
    }
}
