//! A native backend for WordPress's HTML API, and a complete HTML5 parser.
//!
//! Data flows one way, and each layer knows only those before it:
//! [`bytes`], [`tokenizer`], [`tree`], [`cursor`], and the PHP extension.

pub mod bytes;
pub mod cursor;
pub mod dialect;
pub mod tokenizer;
pub mod tree;

#[cfg(feature = "php")]
mod php;
