//! Everything that the extension remembers during one request. A thread serves one request at a time.

use super::class_info::ClassInfo;
use super::engine::Function;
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
}

thread_local! {
    static REQUEST: ManuallyDrop<Request> = const {
        ManuallyDrop::new(Request {
            takeover: Cell::new(Takeover::UNDECIDED),
            classes: Cell::new(None),
            functions: [Cell::new(None), Cell::new(None)],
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

pub fn reset() {
    with(|request| {
        request.takeover.set(Takeover::UNDECIDED);
        request.classes.take();
        request.functions.iter().for_each(|known| known.set(None));
    });
}
