//! A tree written as bytes, so that trees and their parts are compared as slices.

use std::fmt;

/// Bytes that UTF-8 does not have.
const OPEN: u8 = 0xF8;
const FIELD: u8 = 0xF9;
const CONTENT: u8 = 0xFA;
const CLOSE: u8 = 0xFB;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Outline(pub Vec<u8>);

impl Outline {
    /// Begins any node but text.
    pub fn open(&mut self, kind: &str, name: &[u8]) {
        self.0.push(OPEN);
        self.0.extend_from_slice(kind.as_bytes());
        self.0.extend_from_slice(name);
    }

    pub fn field(&mut self, parts: &[&[u8]]) {
        self.0.push(FIELD);
        parts.iter().for_each(|part| self.0.extend_from_slice(part));
    }

    pub fn begin_content(&mut self) {
        self.0.push(CONTENT);
    }

    pub fn text(&mut self, text: &[u8]) {
        self.0.extend_from_slice(text);
    }

    pub fn close(&mut self) {
        self.0.push(CLOSE);
    }

    pub fn comment(&mut self, text: &[u8]) {
        self.open("!", text);
        self.close();
    }

    /// The offsets at which a node can be inserted.
    pub fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..=self.0.len())
            .filter(|&at| !matches!(self.0[..at].iter().rfind(|&&byte| byte >= OPEN), Some(&(OPEN | FIELD))))
    }

    /// Whether this is `before`, then any number of whole nodes, then `after`.
    pub fn fills(&self, before: &[u8], after: &[u8]) -> bool {
        let Some(middle) = self.0.strip_prefix(before).and_then(|rest| rest.strip_suffix(after)) else { return false };
        let depth = middle.iter().try_fold(0_usize, |depth, &byte| match byte {
            OPEN => Some(depth + 1),
            CLOSE => depth.checked_sub(1),
            _ => Some(depth),
        });
        depth == Some(0)
    }
}

impl fmt::Debug for Outline {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let visible = self.0.iter().map(|&byte| match byte {
            OPEN => b'(',
            FIELD => b' ',
            CONTENT => b':',
            CLOSE => b')',
            byte => byte,
        });
        write!(out, "{:?}", String::from_utf8_lossy(&visible.collect::<Vec<u8>>()))
    }
}
