//! The extension's php.ini settings.

use super::engine::ini_value;
use crate::tree::Limits;

pub const MODE: &str = "wp_html_native.mode";

const LIMITS: [(&str, usize); 4] = [
    ("wp_html_native.max_input_bytes", Limits::DEFAULT.input_bytes),
    ("wp_html_native.max_tokens", Limits::DEFAULT.tokens),
    ("wp_html_native.max_depth", Limits::DEFAULT.depth),
    ("wp_html_native.max_cloned_nodes", Limits::DEFAULT.cloned_nodes),
];

pub fn defaults() -> Vec<(&'static str, String)> {
    [(MODE, "auto".into())].into_iter().chain(LIMITS.map(|(name, default)| (name, default.to_string()))).collect()
}

/// A setting that is not a quantity has its default.
pub fn limits() -> Limits {
    let [input_bytes, tokens, depth, cloned_nodes] =
        LIMITS.map(|(name, default)| ini_value(name, quantity).unwrap_or(default));
    Limits { input_bytes, tokens, depth, cloned_nodes }
}

/// A number with an optional K, M or G, as for `memory_limit`. -1 is no limit.
fn quantity(text: &[u8]) -> Option<usize> {
    let (digits, shift) = match text.trim_ascii() {
        b"-1" => return Some(usize::MAX),
        [digits @ .., b'k' | b'K'] => (digits, 10),
        [digits @ .., b'm' | b'M'] => (digits, 20),
        [digits @ .., b'g' | b'G'] => (digits, 30),
        digits => (digits, 0),
    };
    Some(str::from_utf8(digits).ok()?.parse::<usize>().ok()?.saturating_mul(1 << shift))
}
