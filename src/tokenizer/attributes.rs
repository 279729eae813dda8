//! HTML §13.2.5.32 to §13.2.5.40: the states between a tag's name and its `>`.

use crate::bytes::{Span, is_space, scan::find_any, skip_while};

const SPACE: u8 = 1;
const SOLIDUS: u8 = 2;
const ANGLE: u8 = 4;
const EQUALS: u8 = 8;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'/' => SOLIDUS,
            b'>' => ANGLE,
            b'=' => EQUALS,
            _ if byte.is_ascii_whitespace() => SPACE,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
fn is(byte: u8, classes: u8) -> bool {
    CLASSES[usize::from(byte)] & classes != 0
}

#[inline(always)]
pub(crate) fn ends_tag_name(byte: u8) -> bool {
    is(byte, SPACE | SOLIDUS | ANGLE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attribute {
    pub name: Span,
    /// The raw value, without its quotes. Empty for an attribute that has none.
    pub value: Span,
    /// After the value and its closing quote, or after the name.
    pub end: usize,
}

impl Attribute {
    #[inline(always)]
    pub fn span(&self) -> Span {
        Span::new(self.name.start, self.end)
    }

    /// Whether an `=` follows the name.
    #[inline(always)]
    pub fn has_value(&self) -> bool {
        self.end != self.name.end
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TagEnd {
    pub after: usize,
    pub self_closing: bool,
}

/// Reads attributes until the `>` or the end of the input.
#[derive(Clone, Debug)]
pub struct Attributes<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Attributes<'a> {
    #[inline(always)]
    pub fn new(bytes: &'a [u8], at: usize) -> Self {
        Attributes { bytes, at }
    }

    /// The first attribute of this name, in any case.
    #[inline(always)]
    pub fn named(mut self, name: &[u8]) -> Option<Attribute> {
        loop {
            let attribute = self.next()?;
            if attribute.name.of(self.bytes).eq_ignore_ascii_case(name) {
                return Some(attribute);
            }
        }
    }

    /// Skips the remaining attributes. `None` if the input ends first.
    #[inline]
    pub fn finish(mut self) -> Option<TagEnd> {
        let from = self.at;
        let last_end = self.by_ref().last().map_or(from, |attribute| attribute.end);
        // HTML §13.2.5.40 self-closing start tag state
        (self.at < self.bytes.len())
            .then(|| TagEnd { after: self.at + 1, self_closing: self.at > last_end && self.bytes[self.at - 1] == b'/' })
    }
}

impl Iterator for Attributes<'_> {
    type Item = Attribute;

    #[inline(always)]
    fn next(&mut self) -> Option<Attribute> {
        let bytes = self.bytes;
        // §13.2.5.32 before attribute name state
        self.at = skip_while(bytes, self.at, |byte| is(byte, SPACE | SOLIDUS));
        if *bytes.get(self.at)? == b'>' {
            return None;
        }
        // §13.2.5.33 attribute name state; a leading `=` is part of the name
        let name_end = skip_while(bytes, self.at + 1, |byte| !is(byte, SPACE | SOLIDUS | ANGLE | EQUALS));
        let name = Span::new(self.at, name_end);
        // §13.2.5.34 after attribute name state
        self.at = skip_while(bytes, name_end, is_space);
        if bytes.get(self.at) != Some(&b'=') {
            return Some(Attribute { name, value: Span::empty_at(name_end), end: name_end });
        }
        // §13.2.5.35 before attribute value state
        let start = skip_while(bytes, self.at + 1, is_space);
        let value = match bytes.get(start) {
            // §13.2.5.36 and §13.2.5.37 attribute value (quoted) states
            Some(&quote @ (b'"' | b'\'')) => {
                let end = find_any(&bytes[start + 1..], [quote]).map_or(bytes.len(), |len| start + 1 + len);
                self.at = bytes.len().min(end + 1);
                Span::new(start + 1, end)
            }
            // §13.2.5.38 attribute value (unquoted) state
            _ => {
                self.at = skip_while(bytes, start, |byte| !is(byte, SPACE | ANGLE));
                Span::new(start, self.at)
            }
        };
        Some(Attribute { name, value, end: self.at })
    }
}
