//! The states in which only one end tag is markup: RCDATA, RAWTEXT and script data.

use super::{Attributes, Tag, attributes::ends_tag_name};
use crate::bytes::scan::{Window, find_any};
use crate::bytes::{Span, starts_with_ignoring_case, tail};
use crate::dialect::Dialect;
use fearless_simd::{Level, Simd, dispatch};

/// The content of an element such as SCRIPT or TITLE.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawText {
    pub text: Span,
    /// After the end tag, or `None` if the input ends first.
    pub end: Option<usize>,
    /// The text of a script ends inside `<!--`.
    pub ends_escaped: bool,
}

/// Reads from `start` through the end tag named `name`. The element `tag` decides between script data and the others.
pub fn read_raw_text(bytes: &[u8], start: usize, tag: Tag, name: &[u8], dialect: Dialect) -> RawText {
    let is_script = tag == Tag::Script;
    let (closer, ends_escaped) = dispatch!(Level::new(), simd => {
        if is_script {
            script_data(simd, bytes, start, name, dialect)
        } else {
            (rcdata_or_rawtext(simd, bytes, start, name, dialect), false)
        }
    });
    let end = closer.and_then(|closer| {
        let as_attribute = is_script && dialect.reads_script_closer_as_attribute();
        Attributes::new(bytes, if as_attribute { closer } else { closer + 2 + name.len() }).finish()
    });
    RawText { text: Span::new(start, closer.unwrap_or(bytes.len())), end: end.map(|end| end.after), ends_escaped }
}

/// Whether `name`, and then a byte that ends a name, stand at `at`.
#[inline(always)]
fn has_name_at(bytes: &[u8], at: usize, name: &[u8]) -> bool {
    !name.is_empty()
        && starts_with_ignoring_case(tail(bytes, at), name)
        && bytes.get(at + name.len()).is_some_and(|&next| ends_tag_name(next))
}

/// The next `<` that is followed by `/` or `!`, or that may be because it ends a window.
#[inline(always)]
fn next_candidate<S: Simd>(simd: S, bytes: &[u8], mut at: usize) -> Option<usize> {
    while at < bytes.len() {
        let window = Window::load(simd, bytes, at);
        let angles = window.equal(b'<');
        if angles != 0 {
            let found = angles & ((window.equal(b'/') | window.equal(b'!')) >> 1 | 1 << 63);
            if found != 0 {
                return Some(at + found.trailing_zeros() as usize);
            }
        }
        at += Window::<S>::LEN;
    }
    None
}

/// The next `<` that may start a SCRIPT tag, or `>` that may follow a dash.
#[inline(always)]
fn next_escaped_candidate<S: Simd>(simd: S, bytes: &[u8], mut at: usize) -> Option<usize> {
    while at < bytes.len() {
        let window = Window::load(simd, bytes, at);
        let name_starts = window.equal(b'/') | window.equal(b's') | window.equal(b'S');
        let found =
            window.equal(b'<') & (name_starts >> 1 | 1 << 63) | window.equal(b'>') & (window.equal(b'-') << 1 | 1);
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize);
        }
        at += Window::<S>::LEN;
    }
    None
}

/// HTML §13.2.5.2, §13.2.5.3 and §13.2.5.9 to §13.2.5.14.
#[inline(always)]
fn rcdata_or_rawtext<S: Simd>(simd: S, bytes: &[u8], mut at: usize, name: &[u8], dialect: Dialect) -> Option<usize> {
    loop {
        let angle = next_candidate(simd, bytes, at)?;
        at = angle + 1;
        if bytes.get(at) == Some(&b'/')
            && has_name_at(bytes, at + 1, name)
            && !(dialect.misses_form_feed_in_closers() && bytes[at + 1 + name.len()] == b'\x0C')
        {
            return Some(angle);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    /// §13.2.5.4 and §13.2.5.15 to §13.2.5.19
    Data,
    /// §13.2.5.20 to §13.2.5.26
    Escaped,
    /// §13.2.5.27 to §13.2.5.31
    DoubleEscaped,
}

#[inline(always)]
fn script_data<S: Simd>(simd: S, bytes: &[u8], mut at: usize, name: &[u8], dialect: Dialect) -> (Option<usize>, bool) {
    let mut state = Script::Data;
    let skips = dialect.skips_byte_after_script_angle();
    // The dashes of a `-->` count only from here on.
    let mut dashes_from = at;
    loop {
        let found = match state {
            Script::Data if !skips => next_candidate(simd, bytes, at),
            _ if !skips => next_escaped_candidate(simd, bytes, at),
            _ => find_any(tail(bytes, at), *b"<>").map(|found| at + found),
        };
        let Some(angle) = found else { return (None, state != Script::Data) };
        at = angle + 1;
        if bytes[angle] == b'>' {
            if Span::new(dashes_from, angle).of(bytes).ends_with(b"--") {
                state = Script::Data;
            }
            continue;
        }
        if state == Script::Data && tail(bytes, at).starts_with(b"!--") {
            state = Script::Escaped;
            continue;
        }
        let is_closer = bytes.get(at) == Some(&b'/');
        at += usize::from(is_closer);
        match (state, is_closer) {
            (Script::Data | Script::Escaped, true) if has_name_at(bytes, at, name) => return (Some(angle), false),
            (Script::Escaped, false) if has_name_at(bytes, at, b"script") => state = Script::DoubleEscaped,
            (Script::DoubleEscaped, true) if has_name_at(bytes, at, b"script") => state = Script::Escaped,
            _ if skips => {
                at += 1;
                dashes_from = at;
            }
            _ => {}
        }
    }
}
