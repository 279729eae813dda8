//! A thin layer over the Zend engine. All of the crate's `unsafe` is here.
//!
//! # What the layers above must keep to
//!
//! - Nothing from here outlives the request, except what [`Str::permanent`] returns.
//! - A reference into an object's slots or an array is not kept across anything that can run PHP code: a call, or
//!   dropping a [`Zval`]. `This` makes the borrow checker see to that for calls.
//!
//! A fatal error jumps over Rust's frames without running destructors. Nothing leaks, as everything is on the
//! request's heap, and [`Carrier`] keeps half-changed state from being used again.
#![allow(unsafe_code)]

mod arena;
mod array;
mod call;
mod carrier;
mod class;
mod compile;
mod heap;
mod module;
mod signature;
mod string;
mod value;

pub use arena::keep;
pub use array::{Array, Key};
pub use call::{Frame, Function, Handler, Return, Thrown, has_exception, poll_timeout};
pub use carrier::{Carrier, Tier, register_carrier_class};
pub use class::{Class, Object};
pub use compile::{evaluate, has_global, is_preloading};
pub use module::{Extension, ini_value, print_info};
pub use signature::{Declaration, register_trait};
pub use string::{Permanent, Str};
pub use value::Zval;

use ext_php_rs::ffi;

#[inline(always)]
fn executor() -> *mut ffi::zend_executor_globals {
    // SAFETY: returns this thread's globals.
    unsafe { ffi::ext_php_rs_executor_globals() }
}

/// The entry point that PHP looks for.
#[unsafe(no_mangle)]
extern "C" fn get_module() -> *mut ffi::zend_module_entry {
    module::entry::<super::WpHtmlNative>()
}
