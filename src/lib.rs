//! A native backend for WordPress's HTML API, and a complete HTML5 parser.
//!
//! Data flows one way, and each layer knows only those before it:
//! [`bytes`], [`tokenizer`], [`tree`], [`guard`], [`cursor`], and the PHP extension.

pub mod bytes;
pub mod cursor;
pub mod dialect;
pub mod guard;
mod processor;
pub mod tokenizer;
pub mod tree;

pub use guard::{Position, Refusal};
pub use processor::Processor;

#[cfg(feature = "php")]
mod php;
