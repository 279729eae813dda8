//! The current tag's attributes, read on first use.

use super::{Cursor, Text};
use crate::bytes::scan::{find_any, may_contain};
use crate::bytes::{NameMap, Span, is_plain_name, is_same_name};
use crate::tokenizer::{Attribute, Attributes, Tag, Token, text};
use smallvec::SmallVec;
use std::borrow::Cow;

/// With more attributes than this, look-ups go through a map.
const LINEAR: usize = 16;

/// Up to this many bytes, searching a tag on every call costs less than indexing it once.
const SHORT_TAG: usize = 512;

/// A whole word, as padding after it would make a new cursor take a detour over the stack.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(usize)]
enum Progress {
    #[default]
    None,
    /// As `None`, until the tag is read, edited or left.
    Watched,
    /// `list` holds the first attributes, as many as have been needed.
    Some,
    All,
}

#[derive(Clone, Default)]
pub(super) struct AttributeIndex {
    progress: Progress,
    list: Vec<Attribute>,
    /// Places in `list` by comparable name. Only kept for many attributes, or where a name has to be decoded.
    by_name: Option<Box<NameMap<SmallVec<[u32; 2]>>>>,
}

impl AttributeIndex {
    #[inline(always)]
    pub fn forget(&mut self) {
        self.progress = Progress::None;
    }

    #[inline(always)]
    pub fn watch(&mut self) {
        self.progress = Progress::Watched;
    }

    /// Whether the document and the token are still as they were at [`Self::watch`].
    #[inline(always)]
    pub fn is_untouched(&self) -> bool {
        self.progress == Progress::Watched
    }

    /// The attributes of `token` that are not in the list yet.
    #[inline(always)]
    fn unread<'a>(&mut self, token: &Token, bytes: &'a [u8]) -> Attributes<'a> {
        if matches!(std::mem::replace(&mut self.progress, Progress::Some), Progress::None | Progress::Watched) {
            self.list.clear();
            if self.list.capacity() == 0 {
                self.list = Vec::with_capacity(8);
            }
        }
        Attributes::new(bytes, self.list.last().map_or(token.name.end, |last| last.end))
    }
}

/// Whether a name in the source is `name`, which is in lower case.
#[inline(always)]
fn is_named(source: &[u8], name: &[u8]) -> bool {
    source.len() == name.len()
        && (is_same_name(source, name) || !is_plain_name(source) && source.eq_ignore_ascii_case(name))
}

#[inline(always)]
fn may_have_merged_attributes(token: &Token) -> bool {
    matches!(token.tag, Tag::Html | Tag::Body)
}

impl<T: Text> Cursor<T> {
    #[inline(always)]
    fn index_attributes(&mut self) {
        if self.attributes.progress != Progress::All {
            self.read_attributes();
        }
    }

    fn read_attributes(&mut self) {
        let (index, bytes) = (&mut self.attributes, self.document.bytes());
        let unread = index.unread(&self.token, bytes);
        (index.by_name, index.progress) = (None, Progress::All);
        if !self.token.is_opener() {
            return;
        }
        for attribute in unread {
            index.list.push(attribute);
        }
        if may_have_merged_attributes(&self.token) {
            for later in self.walker.iter().flat_map(|walker| &walker.complete).flat_map(|it| it.merged_tags()) {
                index.list.extend(Attributes::new(bytes, later.start + 1 + self.token.tag.name().len()));
            }
        }
        let Some(last) = index.list.last() else { return };
        if index.list.len() > LINEAR || find_any(&bytes[self.token.name.end..last.name.end], [0]).is_some() {
            let size = index.list.iter().map(|attribute| attribute.name.len()).sum();
            let by_name = index.by_name.insert(Box::new(NameMap::with_capacity(index.list.len(), size)));
            for (place, attribute) in index.list.iter().enumerate() {
                let name = text::lower_case(text::name(attribute.name.of(bytes), self.dialect));
                match by_name.get_mut(&name) {
                    Some(places) => places.push(place as u32),
                    None => by_name.push(&name, smallvec::smallvec![place as u32]),
                }
            }
        }
    }

    /// Every attribute with this name, which is in lower case. The first is the one that counts.
    #[inline(always)]
    pub(super) fn attributes_named<'a>(&'a mut self, name: &'a [u8]) -> impl Iterator<Item = Attribute> {
        self.index_attributes();
        let (index, bytes) = (&self.attributes, self.document.bytes());
        let mut places = index.by_name.as_ref().map(|map| map.get(name).map_or(&[][..], |places| places).iter());
        let mut all = index.list.iter();
        std::iter::from_fn(move || match &mut places {
            Some(places) => places.next().map(|&place| index.list[place as usize]),
            None => all.find(|attribute| is_named(attribute.name.of(bytes), name)).copied(),
        })
    }

    /// A plain name matches with or without decoding, so it can be sought in a tag that has not been indexed.
    #[inline(always)]
    fn can_search_source_for(&self, name: &[u8]) -> bool {
        self.attributes.progress != Progress::All
            && self.token.is_opener()
            && !may_have_merged_attributes(&self.token)
            && is_plain_name(name)
    }

    /// The first attribute with this name, which is in lower case.
    #[inline(always)]
    pub(super) fn attribute(&mut self, name: &[u8]) -> Option<Attribute> {
        if self.can_search_source_for(name) {
            let (index, bytes) = (&mut self.attributes, self.document.bytes());
            let mut unread = index.unread(&self.token, bytes);
            if let Some(known) = index.list.iter().find(|known| is_named(known.name.of(bytes), name)) {
                return Some(*known);
            }
            while index.list.len() < LINEAR {
                let attribute = unread.next()?;
                index.list.push(attribute);
                if is_named(attribute.name.of(bytes), name) {
                    return Some(attribute);
                }
            }
        }
        self.indexed_attribute(name)
    }

    #[inline(never)]
    fn indexed_attribute(&mut self, name: &[u8]) -> Option<Attribute> {
        self.attributes_named(name).next()
    }

    /// Visits each name that starts with `prefix` once, in lower case, in source order.
    #[inline]
    pub(super) fn each_attribute(&mut self, prefix: &[u8], mut visit: impl FnMut(&[u8], &Attribute, &[u8])) {
        let source = Span::new(self.token.name.end, self.token.span.end);
        if source.len() <= SHORT_TAG
            && self.can_search_source_for(prefix)
            && !may_contain(self.document.bytes(), source, prefix)
        {
            return;
        }
        self.index_attributes();
        let (index, bytes) = (&self.attributes, self.document.bytes());
        if let Some(by_name) = &index.by_name {
            let matching = by_name.iter().filter(|(name, _)| name.starts_with(prefix));
            return matching.for_each(|(name, places)| visit(name, &index.list[places[0] as usize], bytes));
        }
        for (place, attribute) in index.list.iter().enumerate() {
            let name = attribute.name.of(bytes);
            if crate::bytes::starts_with_ignoring_case(name, prefix)
                && !index.list[..place].iter().any(|earlier| earlier.name.of(bytes).eq_ignore_ascii_case(name))
            {
                visit(&text::lower_case(Cow::Borrowed(name)), attribute, bytes);
            }
        }
    }
}
