//! Pending updates and bookmarks: WordPress's `$lexical_updates` and `$bookmarks`.

use crate::bytes::{NameMap, Span, Update, integer_key};
use std::{cell::Cell, rc::Rc};

/// A `WP_HTML_Span`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub start: i64,
    pub length: i64,
}

impl From<Span> for Mark {
    #[inline(always)]
    fn from(span: Span) -> Mark {
        Mark { start: span.start as i64, length: span.end as i64 - span.start as i64 }
    }
}

impl Mark {
    /// As [`Self::follow`], but an update that replaces just the marked bytes does not move their start.
    pub fn follow_exactly(&mut self, updates: &[Update]) -> bool {
        let own = updates.iter().find(|update| (update.start, update.length) == (self.start, self.length)).copied();
        let is_kept = self.follow(updates);
        if let (true, Some(own)) = (is_kept, own) {
            (self.start, self.length) = (self.start - own.growth(), self.length + own.growth());
        }
        is_kept
    }

    /// Follows sorted updates, by WordPress's arithmetic. If one swallows the mark, it stays and this returns false.
    pub fn follow(&mut self, updates: &[Update]) -> bool {
        let end = self.start + self.length;
        let (mut head, mut tail) = (0, 0);
        for update in updates.iter().take_while(|update| self.start >= update.start || end >= update.start) {
            if self.start >= update.start && end < update.end() {
                return false;
            }
            head += if self.start >= update.start { update.growth() } else { 0 };
            tail += if end >= update.end() { update.growth() } else { 0 };
        }
        self.start += head;
        self.length += tail - head;
        true
    }
}

/// Where a processor keeps its updates and bookmarks. Keys follow PHP's rule: `"5"` is the integer 5.
///
/// An update to the current token is keyed by what it changes, so that a later one replaces it.
pub trait Edits {
    fn update_count(&self) -> usize;

    fn update_text(&self, key: &[u8]) -> Option<&[u8]>;

    /// Replaces `span` with `parts` joined. Without a key, the update gets the next integer.
    fn set_update(&mut self, key: Option<&[u8]>, span: Span, parts: &[&[u8]]);

    fn remove_update(&mut self, key: &[u8]);

    /// The key and text of each update whose key is no integer, oldest first.
    fn keyed_updates(&self) -> impl Iterator<Item = (&[u8], &[u8])>;

    /// Whether every update has an integer key and starts before `at`.
    fn is_settled(&self, at: usize) -> bool;

    /// Gives each update an integer key. Returns false, perhaps early, if one starts at or after `at`.
    fn settle(&mut self, at: usize) -> bool;

    fn updates(&self) -> impl Iterator<Item = Update<'_>>;

    fn clear_updates(&mut self);

    fn bookmark_count(&self) -> usize;

    fn bookmark(&self, name: &[u8]) -> Option<Mark>;

    #[inline(always)]
    fn has_bookmark(&self, name: &[u8]) -> bool {
        self.bookmark(name).is_some()
    }

    fn set_bookmark(&mut self, name: &[u8], mark: Mark);

    fn remove_bookmark(&mut self, name: &[u8]) -> bool;

    /// Lets `change` move each bookmark. It takes `&self` as the updates are borrowed meanwhile.
    fn change_bookmarks(&self, change: impl FnMut(&[u8], &mut Mark));
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Stored {
    span: Span,
    /// In `OwnEdits::texts`.
    text: Span,
}

impl Stored {
    fn reach(&self) -> usize {
        (self.span.start as i64 + 1).max(0) as usize
    }
}

/// The edits of a processor that shows them to no subclass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnEdits {
    texts: Vec<u8>,
    keyed: NameMap<Stored>,
    numbered: Vec<(i64, Stored)>,
    next_number: i64,
    /// One more than the greatest start in `numbered`.
    reach: usize,
    /// A clone shares its marks with the original, as it shares WordPress's span objects.
    bookmarks: Option<Box<NameMap<Rc<Cell<Mark>>>>>,
}

impl OwnEdits {
    fn place_of(&self, number: i64) -> Option<usize> {
        if number >= self.next_number { None } else { self.numbered.iter().rposition(|(known, _)| *known == number) }
    }

    fn push_numbered(&mut self, number: i64, stored: Stored) {
        self.numbered.push((number, stored));
        self.next_number = self.next_number.max(number.saturating_add(1));
        self.reach = self.reach.max(stored.reach());
    }

    fn remove_numbered(&mut self, number: i64) {
        if let Some(place) = self.place_of(number) {
            self.numbered.swap_remove(place);
            self.reach = self.numbered.iter().map(|(_, stored)| stored.reach()).max().unwrap_or(0);
        }
    }
}

impl Edits for OwnEdits {
    #[inline(always)]
    fn update_count(&self) -> usize {
        self.keyed.len() + self.numbered.len()
    }

    #[inline]
    fn update_text(&self, key: &[u8]) -> Option<&[u8]> {
        let stored = match integer_key(key) {
            Some(number) => &self.numbered[self.place_of(number)?].1,
            None => self.keyed.get(key)?,
        };
        Some(stored.text.of(&self.texts))
    }

    #[inline(always)]
    fn set_update(&mut self, key: Option<&[u8]>, span: Span, parts: &[&[u8]]) {
        // An update that is set over and over takes no more room than once.
        let replaced = key.and_then(|key| self.keyed.get(key)).map(|stored| stored.text);
        if let Some(text) = replaced.filter(|text| text.end == self.texts.len()) {
            self.texts.truncate(text.start);
        }
        let start = self.texts.len();
        self.texts.reserve(parts.iter().map(|part| part.len()).sum::<usize>().max(128));
        for part in parts {
            self.texts.extend_from_slice(part);
        }
        let stored = Stored { span, text: Span::new(start, self.texts.len()) };
        match key.map(|key| (key, integer_key(key))) {
            Some((key, None)) => _ = self.keyed.insert(key, stored),
            Some((_, Some(number))) => {
                self.remove_numbered(number);
                self.push_numbered(number, stored);
            }
            None => self.push_numbered(self.next_number, stored),
        }
    }

    fn remove_update(&mut self, key: &[u8]) {
        match integer_key(key) {
            Some(number) => self.remove_numbered(number),
            None => _ = self.keyed.remove(key),
        }
    }

    #[inline]
    fn keyed_updates(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.keyed.iter().map(|(key, stored)| (key, stored.text.of(&self.texts)))
    }

    #[inline(always)]
    fn is_settled(&self, at: usize) -> bool {
        self.keyed.is_empty() & (self.reach <= at)
    }

    fn settle(&mut self, at: usize) -> bool {
        for (_, stored) in self.keyed.iter() {
            self.numbered.push((self.next_number, *stored));
            (self.next_number, self.reach) = (self.next_number.saturating_add(1), self.reach.max(stored.reach()));
        }
        self.keyed.clear();
        self.reach <= at
    }

    #[inline]
    fn updates(&self) -> impl Iterator<Item = Update<'_>> {
        let all = self.numbered.iter().map(|(_, stored)| stored).chain(self.keyed.iter().map(|(_, stored)| stored));
        all.map(|Stored { span, text }| {
            let Mark { start, length } = (*span).into();
            Update { start, length, text: text.of(&self.texts) }
        })
    }

    #[inline]
    fn clear_updates(&mut self) {
        self.texts.clear();
        self.keyed.clear();
        self.numbered.clear();
        (self.next_number, self.reach) = (0, 0);
    }

    #[inline(always)]
    fn bookmark_count(&self) -> usize {
        self.bookmarks.as_ref().map_or(0, |bookmarks| bookmarks.len())
    }

    #[inline]
    fn bookmark(&self, name: &[u8]) -> Option<Mark> {
        Some(self.bookmarks.as_ref()?.get(name)?.get())
    }

    fn set_bookmark(&mut self, name: &[u8], mark: Mark) {
        self.bookmarks.get_or_insert_default().insert(name, Rc::new(mark.into()));
    }

    fn remove_bookmark(&mut self, name: &[u8]) -> bool {
        self.bookmarks.as_mut().is_some_and(|bookmarks| bookmarks.remove(name).is_some())
    }

    #[inline]
    fn change_bookmarks(&self, mut change: impl FnMut(&[u8], &mut Mark)) {
        for (name, cell) in self.bookmarks.iter().flat_map(|bookmarks| bookmarks.iter()) {
            let mut mark = cell.get();
            change(name, &mut mark);
            cell.set(mark);
        }
    }
}
