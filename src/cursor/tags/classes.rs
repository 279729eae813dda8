//! Reading and editing the class attribute as a list of names.

use super::Setting;
use super::attributes::{Source, source_of};
use crate::bytes::{Seen, Span, integer_key, is_space, scan::find_any, skip_while};
use crate::cursor::dispatch::{self, Method};
use crate::cursor::{AttributeValue, ClassUpdate, Cursor, Host, Outcome, Text};
use crate::tokenizer::text::{lower_case, replace_nul};
use std::borrow::Cow;

/// The spans of the names in a class attribute's value.
#[inline(always)]
fn class_spans(value: &[u8]) -> impl Iterator<Item = Span> {
    let mut at = 0;
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let start = skip_while(value, at, is_space);
            at = find_any(&value[start..], *b" \t\n\x0C\r").map_or(value.len(), |len| start + len);
            (start < at).then_some(Span::new(start, at))
        },
    )
}

/// The class attribute as `class_list()` reads it, or nothing.
#[inline(always)]
fn class_value<H: Host>(this: &mut H) -> Outcome<H, Cow<'_, [u8]>> {
    let cursor = this.cursor();
    let (is_on_tag, has_nul) = (cursor.is_on_tag(), cursor.dialect.keeps_raw_bytes_in_tags());
    Ok(match if is_on_tag { dispatch::get_attribute(this, b"class")? } else { AttributeValue::Missing } {
        AttributeValue::Text(value) if has_nul && value.contains(&0) => Cow::Owned(replace_nul(&value).into_owned()),
        AttributeValue::Text(value) => value,
        _ => Cow::default(),
    })
}

/// Visits each class name once; in quirks mode, in lower case.
pub fn class_list<H: Host>(this: &mut H, visit: impl FnMut(&[u8])) -> Outcome<H, ()> {
    let quirks = this.cursor().quirks;
    let value = class_value(this)?;
    let value = if quirks { lower_case(value) } else { value };
    let mut seen = Seen::default();
    class_spans(&value).map(|span| span.of(&value)).filter(|name| seen.insert(name)).for_each(visit);
    Ok(())
}

pub fn has_class<H: Host>(this: &mut H, wanted: &[u8]) -> Outcome<H, Option<bool>> {
    let cursor = this.cursor();
    if !cursor.is_on_tag() {
        return Ok(None);
    }
    let quirks = cursor.quirks;
    let is_wanted = |name: &[u8]| if quirks { name.eq_ignore_ascii_case(wanted) } else { name == wanted };
    if this.overrides(Method::ClassList) {
        return Ok(Some(dispatch::class_list(this)?.iter().any(|name| is_wanted(name))));
    }
    let value = class_value(this)?;
    Ok(Some(class_spans(&value).any(|span| is_wanted(span.of(&value)))))
}

/// `add_class()` and `remove_class()`.
#[inline]
pub fn update_class(cursor: &mut Cursor<impl Text>, name: &[u8], add: bool) -> bool {
    if !cursor.is_on_opener() {
        return false;
    }
    let key = if cursor.quirks { lower_case(name.into()) } else { name.into() };
    match cursor.class_updates.get_mut(&key) {
        Some(update) => update.add = add,
        None => {
            let spelling = matches!(key, Cow::Owned(_)).then(|| name.into());
            cursor.class_updates.push(&key, ClassUpdate { add, spelling });
        }
    }
    true
}

/// Turns pending class edits into one attribute edit.
#[inline(always)]
pub(super) fn apply_class_updates<H: Host>(this: &mut H) -> Outcome<H, ()> {
    if this.cursor().class_updates.is_empty() { Ok(()) } else { merge_classes(this) }
}

#[inline(never)]
fn merge_classes<H: Host>(this: &mut H) -> Outcome<H, ()> {
    let mut class = Vec::new();
    let is_modified = merge(this, &mut class);
    this.cursor().class_updates.clear();
    match (is_modified, class.is_empty()) {
        (false, _) => Ok(()),
        (true, true) => dispatch::remove_attribute(this, b"class").map(drop),
        (true, false) => dispatch::set_attribute(this, b"class", Setting::Text(&class)).map(drop),
    }
}

/// Writes the attribute's new value to `class`. Returns whether a name was added or removed.
#[inline(always)]
fn merge(this: &mut impl Host, class: &mut Vec<u8>) -> bool {
    let (cursor, edits) = this.parts();
    let existing = match source_of(cursor, edits, b"class") {
        Source::Text(span, decoding) => decoding.apply(span.of(cursor.document.bytes())),
        Source::Other(AttributeValue::Text(value)) => value,
        Source::Other(_) => Cow::default(),
    };
    let (updates, quirks) = (&cursor.class_updates, cursor.quirks);
    let comparable = if quirks { lower_case(Cow::Borrowed(&existing)) } else { Cow::Borrowed(&*existing) };
    // PHP makes an integer of a key such as "5", which then equals no name in the attribute.
    let can_match = |name: &[u8]| quirks || integer_key(name).is_none();
    let removes = updates.iter().any(|(_, update)| !update.add);
    *class = Vec::with_capacity(existing.len() + 48);

    // A name that is kept keeps the whitespace before it, so neighbours are copied as one run.
    let (mut seen, mut is_modified, mut run) = (Seen::default(), false, None::<Span>);
    for span in class_spans(&existing) {
        let name = span.of(&comparable);
        let is_removed = removes && updates.get(name).is_some_and(|update| !update.add) && can_match(name);
        is_modified |= is_removed;
        if !is_removed && seen.insert(name) {
            run.get_or_insert(span).end = span.end;
        } else if let Some(kept) = &mut run {
            class.extend_from_slice(kept.of(&existing));
            *kept = Span::empty_at(span.end);
        }
    }
    class.extend_from_slice(run.unwrap_or_default().of(&existing));
    for (name, update) in updates.iter() {
        if update.add && !(seen.contains(name) && can_match(name)) {
            is_modified = true;
            if !class.is_empty() {
                class.push(b' ');
            }
            class.extend_from_slice(update.spelling.as_deref().unwrap_or(name));
        }
    }
    is_modified
}
