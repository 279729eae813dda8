//! Declares functions and traits from signatures written as in PHP. Only used while the module starts.

use super::{Handler, Str, ffi};
use ext_php_rs::flags::DataType;
use ext_php_rs::zend::{FunctionEntry, ZendType};
use std::ffi::{CString, c_char};
use std::ptr;

/// A signature such as `public static normalize( string $html ): ?string`, and its handler.
pub type Declaration = (&'static str, Handler);

pub(super) fn leak(text: &str) -> *const c_char {
    CString::new(text).expect("no NUL in a declaration").into_raw()
}

fn parse_type(name: &'static str, by_reference: bool) -> ZendType {
    let kind = match name.trim_start_matches('?') {
        "" => return ZendType::empty(by_reference, false),
        "bool" => DataType::Bool,
        "int" => DataType::Long,
        "string" => DataType::String,
        "array" => DataType::Array,
        class => DataType::object(class),
    };
    ZendType::empty_from_type(kind, by_reference, false, name.starts_with('?')).expect("a type that PHP has")
}

fn parse(&(signature, handler): &Declaration) -> FunctionEntry {
    let (head, rest) = signature.split_once('(').expect("a parameter list");
    let (parameters, result) = rest.rsplit_once(')').expect("a parameter list");
    let parameters: Vec<&str> = parameters.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();

    // The first entry describes the result, and its name is the number of required parameters.
    let mut info = vec![ffi::zend_internal_arg_info {
        name: parameters.iter().filter(|parameter| !parameter.contains('=')).count() as *const _,
        type_: parse_type(result.trim_start_matches([':', ' ']), false),
        default_value: ptr::null(),
    }];
    for parameter in &parameters {
        let (kind, rest) = parameter.split_once('$').expect("a parameter's name");
        let (name, default) = rest.split_once(" = ").map_or((rest, ptr::null()), |(name, value)| (name, leak(value)));
        let type_ = parse_type(kind.trim_end_matches([' ', '&']), kind.ends_with('&'));
        info.push(ffi::zend_internal_arg_info { name: leak(name), type_, default_value: default });
    }

    let mut words = head.split(' ');
    let mut entry = FunctionEntry::end();
    entry.fname = leak(words.next_back().expect("a name"));
    for modifier in words {
        entry.flags |= match modifier {
            "private" => ffi::ZEND_ACC_PRIVATE,
            "protected" => ffi::ZEND_ACC_PROTECTED,
            "static" => ffi::ZEND_ACC_STATIC,
            _ => ffi::ZEND_ACC_PUBLIC,
        };
    }
    // SAFETY: a handler's parameters are transparent wrappers of the two pointers that the engine passes.
    entry.handler = unsafe { std::mem::transmute::<Handler, ffi::zif_handler>(handler) };
    (entry.num_args, entry.arg_info) = (parameters.len() as u32, info.leak().as_ptr());
    entry
}

pub(super) fn function_table(declarations: &[&[Declaration]]) -> *const FunctionEntry {
    declarations.iter().copied().flatten().map(parse).chain([FunctionEntry::end()]).collect::<Vec<_>>().leak().as_ptr()
}

pub(super) fn register_class(name: &str, methods: &[&[Declaration]], flags: u32) -> *mut ffi::zend_class_entry {
    // SAFETY: this is what `INIT_CLASS_ENTRY` does. The engine copies the entry.
    unsafe {
        let mut entry: ffi::zend_class_entry = std::mem::zeroed();
        entry.name = Str::from(Str::permanent(name.as_bytes())).raw();
        entry.info.internal.builtin_functions = function_table(methods);
        let class = ffi::zend_register_internal_class_ex(&mut entry, ptr::null_mut());
        (*class).ce_flags |= flags;
        class
    }
}

pub fn register_trait(name: &str, methods: &[&[Declaration]]) {
    register_class(name, methods, ffi::ZEND_ACC_TRAIT);
}
