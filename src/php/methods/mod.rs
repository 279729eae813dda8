//! The handlers: each converts its arguments, calls the core, and converts the result.

/// Declares methods that work on `$this`. Each body is compiled once for the plain classes and once for subclasses.
///
/// `as Peek` and `as Glance` add a third, quicker form for subclasses.
macro_rules! methods {
    ($($signature:literal $(as $glance:ident)? => |$this:ident| $body:expr,)*) => {
        &[$(($signature, {
            #[inline(always)]
            fn body<'a, K: Kind<'a>>($this: &mut This<'a, K>) -> Result {
                Ok($body.into())
            }
            #[inline(never)]
            extern "C" fn any<'a>(frame: Frame<'a>, result: Return<'a>) {
                let object = frame.this();
                match ready(object, Tier::Subclass) {
                    Some(carrier) => result.with(|| This::<SlotEdits>::run(frame, object, carrier, body), || recover(object)),
                    None if super::make_ready(object) => handler(frame, result),
                    None => {}
                }
            }
            extern "C" fn handler<'a>(frame: Frame<'a>, result: Return<'a>) {
                let object = frame.this();
                match ready(object, Tier::Plain) {
                    Some(carrier) => result.with(|| This::<Plain>::run(frame, object, carrier, body), || recover(object)),
                    None => {
                        $(if let Some(carrier) = ready(object, Tier::Subclass).filter(|it| $glance::suits(object, it.native())) {
                            return result.with(|| This::<$glance>::run(frame, object, carrier, body), || recover(object));
                        })?
                        any(frame, result)
                    }
                }
            }
            handler
        })),*]
    };
}

/// Declares functions, static methods and constructors.
macro_rules! functions {
    ($($signature:literal => |$frame:pat_param| $body:expr,)*) => {
        &[$(($signature, {
            extern "C" fn handler<'a>(frame: Frame<'a>, result: Return<'a>) {
                let $frame = frame;
                result.with(|| Ok($body.into()), || {});
            }
            handler
        })),*]
    };
}

mod complete;
mod decoder;
mod factories;
mod functions;
mod processor;
mod query;
mod tag_processor;

pub use functions::FUNCTIONS;

mod prelude {
    pub use crate::cursor::{Host, html, tags};
    pub use crate::php::engine::{Class, Declaration, Frame, Return, Str, Thrown, Tier, Zval};
    pub use crate::php::kinds::{Glance, Kind, Peek, Plain};
    pub use crate::php::native::{ready, recover};
    pub use crate::php::slot_edits::SlotEdits;
    pub use crate::php::this::{Result, This};
    pub use std::borrow::Cow;
}

use super::engine::{Object, register_trait};
use super::native::{prepare, recover};
use super::takeover::Shell;

pub fn register() {
    register_trait(Shell::TagProcessor.methods(), &[tag_processor::METHODS, factories::TAG_PROCESSOR]);
    register_trait(Shell::Processor.methods(), &[processor::METHODS, processor::STATICS, factories::PROCESSOR]);
    register_trait(Shell::Complete.methods(), &[complete::METHODS, complete::STATICS]);
    register_trait(Shell::Decoder.methods(), &[decoder::STATICS]);
}

/// Gives the object a carrier of its own. If that cannot be done, throws and returns false.
#[cold]
fn make_ready(object: Object) -> bool {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| prepare(object).is_ok())).unwrap_or_else(|_| {
        recover(object);
        super::engine::Thrown::error("Internal error in wp_html_native");
        false
    })
}
