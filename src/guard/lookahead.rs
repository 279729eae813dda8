//! A few tags change the tree far before them. This tells whether one may still come.

use crate::bytes::{find_markup, tail};

/// Searches the end of a document for one tag, and no byte twice if it is not there.
#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    markup: &'static [u8],
    /// So many bytes at the end of the document are known not to hold it.
    clear: usize,
}

impl Lookahead {
    pub fn new(markup: &'static [u8]) -> Lookahead {
        Lookahead { markup, clear: 0 }
    }

    pub fn finds(&mut self, bytes: &[u8], from: usize) -> bool {
        let rest = tail(bytes, from);
        let unknown = &rest[..rest.len().min((rest.len() + self.markup.len()).saturating_sub(self.clear))];
        let is_found = find_markup(unknown, self.markup).is_some();
        if !is_found {
            self.clear = self.clear.max(rest.len());
        }
        is_found
    }

    /// Takes note of an edit that leaves the last `len` bytes alone.
    #[inline]
    pub fn keep_last(&mut self, len: usize) {
        self.clear = self.clear.min(len);
    }
}
