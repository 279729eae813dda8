//! The document's bytes, stored so that an edit costs in proportion to its distance from the last one.

use super::{Span, tail};
use std::borrow::Cow;

/// A `WP_HTML_Text_Replacement`. A subclass may give it any offsets, so they are signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Update<'a> {
    // The fields are in the order in which WordPress sorts.
    pub start: i64,
    pub text: &'a [u8],
    pub length: i64,
}

impl Update<'_> {
    #[inline(always)]
    pub fn end(&self) -> i64 {
        self.start + self.length
    }

    #[inline(always)]
    pub fn growth(&self) -> i64 {
        self.text.len() as i64 - self.length
    }

    /// Whether sorted updates lie inside a document of `len` bytes without overlapping.
    pub fn are_orderly(updates: &[Update], len: usize) -> bool {
        let end = updates.iter().try_fold(0, |end, it| (it.start >= end && it.length >= 0).then(|| it.end()));
        end.is_some_and(|end| end <= len as i64)
    }
}

/// The host's string type.
pub trait Text: AsRef<[u8]> {
    /// A buffer to append to. It may start with a header of the host's own.
    fn buffer(capacity: usize) -> Vec<u8>;

    fn from_buffer(buffer: Vec<u8>) -> Self;
}

impl Text for Vec<u8> {
    fn buffer(capacity: usize) -> Vec<u8> {
        Vec::with_capacity(capacity)
    }

    fn from_buffer(buffer: Vec<u8>) -> Self {
        buffer
    }
}

/// A gap buffer. The cursor keeps the gap behind it, so what it reads is always in one piece.
#[derive(Clone)]
struct Gapped {
    buffer: Vec<u8>,
    gap_start: usize,
    gap_len: usize,
}

impl Gapped {
    #[inline]
    fn move_gap(&mut self, to: usize) {
        let Gapped { gap_start: from, gap_len: len, .. } = *self;
        if to < from {
            self.buffer.copy_within(to..from, to + len);
        } else {
            self.buffer.copy_within(from + len..to + len, from);
        }
        self.gap_start = to;
    }

    #[inline]
    fn splice(&mut self, old: Span, text: &[u8]) {
        // Deleting first keeps the old bytes from being moved.
        self.move_gap(self.gap_start.clamp(old.start, old.end));
        (self.gap_start, self.gap_len) = (old.start, self.gap_len + old.len());
        if text.len() > self.gap_len {
            let (end, extra) = (self.buffer.len(), text.len() + self.buffer.len() / 16);
            self.buffer.reserve_exact(extra);
            self.buffer.resize(end + extra, 0);
            self.buffer.copy_within(self.gap_start + self.gap_len..end, self.gap_start + self.gap_len + extra);
            self.gap_len += extra;
        }
        self.buffer[self.gap_start..][..text.len()].copy_from_slice(text);
        self.gap_start += text.len();
        self.gap_len -= text.len();
    }
}

#[derive(Clone)]
pub struct Document<T> {
    /// Out of date while there is an edited copy.
    text: T,
    edited: Option<Box<Gapped>>,
    /// A first edit that has not been made yet. The bytes before it can be read meanwhile.
    deferred: Option<Box<(Span, Vec<u8>)>>,
}

impl<T: Text> Document<T> {
    #[inline(always)]
    pub fn new(text: T) -> Self {
        Document { text, edited: None, deferred: None }
    }

    /// Indexed as the document is, but only right from the last position given to [`Self::reveal`] on.
    #[inline(always)]
    pub fn bytes(&self) -> &[u8] {
        match &self.edited {
            None => self.text.as_ref(),
            Some(edited) => tail(&edited.buffer, edited.gap_len),
        }
    }

    /// Makes [`Self::bytes`] right from `from` on.
    #[inline(always)]
    pub fn reveal(&mut self, from: usize) {
        if let Some(edited) = self.edited.as_mut().filter(|edited| from < edited.gap_start) {
            edited.move_gap(from);
        }
    }

    /// The bytes of any span, on either side of the gap.
    #[inline(always)]
    fn pieces(&self, span: Span) -> [&[u8]; 2] {
        let Some(edited) = &self.edited else { return [&[], span.of(self.text.as_ref())] };
        let gap = edited.gap_start;
        [
            Span { end: span.end.min(gap), ..span }.of(&edited.buffer),
            Span { start: span.start.max(gap), ..span }.of(self.bytes()),
        ]
    }

    pub fn read(&self, span: Span) -> Cow<'_, [u8]> {
        match self.pieces(span) {
            [[], whole] | [whole, []] => Cow::Borrowed(whole),
            both => Cow::Owned(both.concat()),
        }
    }

    pub fn whole(&self) -> Cow<'_, [u8]> {
        match (self.deferred.as_deref(), self.bytes()) {
            (Some((old, text)), bytes) => [&bytes[..old.start], text, &bytes[old.end..]].concat().into(),
            (None, bytes) => self.read(Span::new(0, bytes.len())),
        }
    }

    /// The document as one string.
    #[inline(always)]
    pub fn text(&mut self) -> &T {
        if self.edited.is_some() | self.has_deferred_edit() {
            self.join();
        }
        &self.text
    }

    #[inline(never)]
    fn join(&mut self) {
        match self.deferred.take().as_deref() {
            Some((old, text)) => self.rebuild(&[Update { start: old.start as i64, text, length: old.len() as i64 }]),
            None => self.rebuild(&[]),
        }
    }

    /// Replaces the string that [`Self::text`] has just returned.
    #[inline(always)]
    pub fn set_text(&mut self, text: T) {
        debug_assert!(self.edited.is_none() && !self.has_deferred_edit());
        self.text = text;
    }

    /// [`Self::splice`], but the first edit waits for [`Self::catch_up`]. If the text is asked for before that, the
    /// document is copied once and not twice.
    #[inline]
    pub fn splice_lazily(&mut self, old: Span, text: &[u8]) {
        if self.edited.is_some() | self.has_deferred_edit() {
            self.splice(old, text);
        } else {
            self.deferred = Some(Box::new((old, text.to_vec())));
        }
    }

    #[inline(always)]
    pub fn has_deferred_edit(&self) -> bool {
        self.deferred.is_some()
    }

    /// Makes the deferred edit, so that the bytes from `from` on can be read.
    #[inline]
    pub fn catch_up(&mut self, from: usize) {
        if let Some(edit) = self.deferred.take() {
            self.splice(edit.0, &edit.1);
            self.reveal(from);
        }
    }

    /// Replaces a span that lies inside the document.
    #[inline]
    pub fn splice(&mut self, old: Span, text: &[u8]) {
        self.catch_up(usize::MAX);
        let copy = || Box::new(Gapped { buffer: self.text.as_ref().to_vec(), gap_start: 0, gap_len: 0 });
        self.edited.get_or_insert_with(copy).splice(old, text);
    }

    /// Applies sorted updates. `as_text` says that [`Self::text`] will be asked for next.
    #[inline]
    pub fn apply(&mut self, updates: &[Update], as_text: bool) {
        self.catch_up(usize::MAX);
        if as_text || !Update::are_orderly(updates, self.bytes().len()) {
            return self.rebuild(updates);
        }
        let mut shift = 0;
        for update in updates {
            self.splice(Span::new((update.start + shift) as usize, (update.end() + shift) as usize), update.text);
            shift += update.growth();
        }
    }

    /// Writes a new string. Updates that overlap or lie outside the document have the result they have in WordPress,
    /// which hands their offsets to `substr()` unchecked.
    fn rebuild(&mut self, updates: &[Update]) {
        let len = self.bytes().len() as i64;
        let substr = |from: i64, count: i64| {
            let start = if from < 0 { (len + from).max(0) } else { from.min(len) };
            let end = if count < 0 { (len + count).max(start) } else { (start + count).min(len) };
            Span::new(start as usize, end as usize)
        };
        let (mut copied, mut size) = (0, 0);
        for update in updates {
            size += substr(copied, update.start - copied).len() + update.text.len();
            copied = update.end();
        }
        let rest = substr(copied, len);

        let mut out = T::buffer(size + rest.len());
        let copy = |out: &mut Vec<u8>, span: Span| {
            self.pieces(span).into_iter().filter(|it| !it.is_empty()).for_each(|piece| out.extend_from_slice(piece));
        };
        copied = 0;
        for update in updates {
            copy(&mut out, substr(copied, update.start - copied));
            out.extend_from_slice(update.text);
            copied = update.end();
        }
        copy(&mut out, rest);
        (self.text, self.edited) = (T::from_buffer(out), None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splices_as_a_plain_vector_does() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut plain = b"0123456789".to_vec();
        let mut document = Document::new(plain.clone());
        for _ in 0..20_000 {
            let start = random.usize(..=plain.len());
            let old = Span::new(start, random.usize(start..=plain.len().min(start + 12)));
            let text = vec![random.u8(..); random.usize(..12)];
            document.splice(old, &text);
            plain.splice(old.start..old.end, text);
            let from = random.usize(..=plain.len());
            document.reveal(from);
            assert_eq!(document.bytes()[from..], plain[from..]);
            assert_eq!(document.whole(), plain);
            if random.u8(..50) == 0 {
                assert_eq!(*document.text(), plain);
            }
        }
    }
}
