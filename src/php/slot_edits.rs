//! A subclass's edits, kept where it can see them: in `$lexical_updates` and `$bookmarks`.

use super::class_info::Subclass;
use super::engine::{Array, Class, Key, Object, Str, Zval};
use crate::bytes::Span;
use crate::cursor::{Edits, Mark, Text, Update};
use std::cell::Cell;

/// Offsets are held within this, which no document reaches, so that sums of them cannot overflow.
const REACH: i64 = 1 << 40;

pub struct SlotEdits<'a> {
    pub object: Object<'a>,
    pub class: &'static Subclass,
    /// An entry of `$lexical_updates` was no `WP_HTML_Text_Replacement`.
    pub is_malformed: Cell<bool>,
}

#[inline(always)]
fn instance_of(value: &Zval, class: Class) -> Option<Object<'_>> {
    value
        .object()
        .filter(|object| object.class() == class || object.class().lineage().any(|ancestor| ancestor == class))
}

#[inline(always)]
fn mark_of(object: Object) -> Mark {
    let offset = |slot| object.get(slot).to_int().clamp(-REACH, REACH);
    Mark { start: offset(0), length: offset(1) }
}

/// An object of a class whose first two properties are a start and a length.
#[inline]
fn object_for(class: Class, mark: Mark) -> Zval {
    let value = class.instantiate().unwrap_or(Zval::NULL);
    if let Some(object) = value.object() {
        object.set(0, mark.start);
        object.set(1, mark.length);
    }
    value
}

impl SlotEdits<'_> {
    #[inline(always)]
    fn array(&self, slot: usize) -> Option<&Array> {
        self.object.get(slot).array()
    }

    #[inline(always)]
    fn entries(&self, slot: usize) -> impl Iterator<Item = (Key<'_>, &Zval)> {
        self.array(slot).unwrap_or(Array::empty()).iter()
    }

    #[inline(always)]
    fn span_named(&self, name: &[u8]) -> Option<Object<'_>> {
        instance_of(self.array(self.class.slots.bookmarks)?.get(name.into())?, self.class.span)
    }

    /// Sets or removes an entry. What was there is released afterwards, as its destructor may use the array.
    #[inline(always)]
    fn replace(&mut self, slot: usize, key: Option<Key>, value: Option<Zval>) -> bool {
        let old = key.and_then(|key| self.array(slot)?.get(key)).cloned();
        match (key, value) {
            (_, Some(value)) => self.object.change(slot, |array| array.array_mut().set(key, value)),
            (Some(key), None) if old.is_some() => self.object.change(slot, |array| array.array_mut().remove(key)),
            _ => {}
        }
        old.is_some()
    }

    #[inline(always)]
    fn update_in<'v>(&self, value: &'v Zval) -> Option<Update<'v>> {
        let update = instance_of(value, self.class.replacement).and_then(|object| {
            let Mark { start, length } = mark_of(object);
            Some(Update { start, length, text: object.get(2).bytes()? })
        });
        if update.is_none() {
            self.is_malformed.set(true);
        }
        update
    }

    #[inline(always)]
    fn starts_before(&self, value: &Zval, at: usize) -> bool {
        self.update_in(value).is_none_or(|update| update.start < at as i64)
    }
}

impl Edits for SlotEdits<'_> {
    #[inline(always)]
    fn update_count(&self) -> usize {
        self.array(self.class.slots.updates).map_or(0, Array::len)
    }

    fn update_text(&self, key: &[u8]) -> Option<&[u8]> {
        Some(self.update_in(self.array(self.class.slots.updates)?.get(key.into())?)?.text)
    }

    fn set_update(&mut self, key: Option<&[u8]>, span: Span, parts: &[&[u8]]) {
        let mut text = Str::buffer(parts.iter().map(|part| part.len()).sum());
        parts.iter().for_each(|part| text.extend_from_slice(part));
        let update = object_for(self.class.replacement, span.into());
        if let Some(object) = update.object() {
            object.set(2, Str::from_buffer(text));
        }
        self.replace(self.class.slots.updates, key.map(Key::from), Some(update));
    }

    fn remove_update(&mut self, key: &[u8]) {
        self.replace(self.class.slots.updates, Some(key.into()), None);
    }

    fn keyed_updates(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.entries(self.class.slots.updates).filter_map(|entry| match entry {
            (Key::Name(name), value) => Some((name, self.update_in(value)?.text)),
            _ => None,
        })
    }

    #[inline(always)]
    fn is_settled(&self, at: usize) -> bool {
        self.array(self.class.slots.updates).is_none_or(|updates| {
            updates.len() == 0
                || updates.iter().all(|(key, value)| matches!(key, Key::Index(_)) && self.starts_before(value, at))
        })
    }

    fn settle(&mut self, at: usize) -> bool {
        let (slot, mut is_settled) = (self.class.slots.updates, true);
        let mut keyed = Vec::new();
        for (key, value) in self.entries(slot) {
            is_settled = self.starts_before(value, at);
            match key {
                _ if !is_settled => break,
                Key::Name(name) => keyed.push((name.to_vec(), value.clone())),
                Key::Index(_) => {}
            }
        }
        for (name, value) in keyed {
            self.replace(slot, None, Some(value));
            self.replace(slot, Some(Key::Name(&name)), None);
        }
        is_settled
    }

    fn updates(&self) -> impl Iterator<Item = Update<'_>> {
        self.entries(self.class.slots.updates).filter_map(|(_, value)| self.update_in(value))
    }

    fn clear_updates(&mut self) {
        self.object.set(self.class.slots.updates, Zval::empty_array());
    }

    #[inline(always)]
    fn bookmark_count(&self) -> usize {
        self.array(self.class.slots.bookmarks).map_or(0, Array::len)
    }

    #[inline(always)]
    fn bookmark(&self, name: &[u8]) -> Option<Mark> {
        self.span_named(name).map(mark_of)
    }

    #[inline(always)]
    fn has_bookmark(&self, name: &[u8]) -> bool {
        self.span_named(name).is_some()
    }

    fn set_bookmark(&mut self, name: &[u8], mark: Mark) {
        self.replace(self.class.slots.bookmarks, Some(name.into()), Some(object_for(self.class.span, mark)));
    }

    fn remove_bookmark(&mut self, name: &[u8]) -> bool {
        self.replace(self.class.slots.bookmarks, Some(name.into()), None)
    }

    fn change_bookmarks(&self, mut change: impl FnMut(&[u8], &mut Mark)) {
        for (key, value) in self.entries(self.class.slots.bookmarks) {
            // Only integers are overwritten, as releasing anything else could run a destructor.
            let holds_integers = |span: &Object| span.get(0).int().and(span.get(1).int()).is_some();
            let Some(span) = instance_of(value, self.class.span).filter(holds_integers) else { continue };
            let mut mark = mark_of(span);
            match key {
                Key::Name(name) => change(name, &mut mark),
                Key::Index(index) => change(index.to_string().as_bytes(), &mut mark),
            }
            span.set(0, mark.start);
            span.set(1, mark.length);
        }
    }
}
