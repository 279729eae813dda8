//! Everything that the extension remembers during one request. A thread serves one request at a time.

use super::class_info::ClassInfo;
use super::engine::{Array, Function};
use super::takeover::Takeover;
use std::cell::Cell;
use std::mem::ManuallyDrop;

/// A function of the site's that is called often.
#[derive(Clone, Copy)]
pub enum Cached {
    UriAttributes,
    EscUrl,
}

pub struct Request {
    pub takeover: Cell<Takeover>,
    /// The first of a list.
    pub classes: Cell<Option<&'static ClassInfo>>,
    functions: [Cell<Option<Function>>; 2],
    /// The address of the last constant list of URL attributes, and a bit for each name in it.
    url_attributes: Cell<(usize, u64)>,
}

thread_local! {
    static REQUEST: ManuallyDrop<Request> = const {
        ManuallyDrop::new(Request {
            takeover: Cell::new(Takeover::UNDECIDED),
            classes: Cell::new(None),
            functions: [Cell::new(None), Cell::new(None)],
            url_attributes: Cell::new((0, 0)),
        })
    };
}

#[inline(always)]
pub fn with<T>(read: impl FnOnce(&Request) -> T) -> T {
    REQUEST.with(|request| read(request))
}

#[inline(always)]
pub fn function(which: Cached, name: &str) -> Option<Function> {
    with(|request| {
        let known = &request.functions[which as usize];
        if known.get().is_none() {
            known.set(Function::named(name));
        }
        known.get()
    })
}

/// False only if `name` is not in the list. Unless a filter changes it, the list is the same constant every time.
#[inline(always)]
pub fn may_list(names: &Array, name: &[u8]) -> bool {
    let bit = |name: &[u8]| 1u64 << ((name.len() * 11 + usize::from(name.first().copied().unwrap_or(0))) % 64);
    let Some(address) = names.constant_address() else { return true };
    with(|request| {
        if request.url_attributes.get().0 != address {
            let bits = names.iter().filter_map(|(_, name)| name.bytes()).fold(0, |bits, name| bits | bit(name));
            request.url_attributes.set((address, bits));
        }
        request.url_attributes.get().1 & bit(name) != 0
    })
}

pub fn reset() {
    with(|request| {
        request.takeover.set(Takeover::UNDECIDED);
        request.classes.take();
        request.url_attributes.take();
        request.functions.iter().for_each(|known| known.set(None));
    });
}
