//! Reading and editing attributes.

use super::classes::apply_class_updates;
use super::modifiable_text::TEXT_KEY;
use crate::bytes::Span;
use crate::cursor::{AttributeValue, Cursor, Edits, Host, Notice, Outcome, Text, dispatch, site};
use crate::tokenizer::references::Place;
use crate::tokenizer::text::{Decoding, lower_case};

/// What an attribute is set to.
#[derive(Clone, Copy, Debug)]
pub enum Setting<'a> {
    /// Present without a value, or absent.
    Flag(bool),
    Text(&'a [u8]),
}

#[inline]
pub fn get_attribute<'a, H: Host>(this: &'a mut H, name: &[u8]) -> Outcome<H, AttributeValue<'a>> {
    let cursor = this.cursor();
    if !cursor.is_on_tag() {
        return Ok(AttributeValue::Missing);
    }
    let comparable = lower_case(name.into());
    if !cursor.class_updates.is_empty()
        && (if cursor.dialect.needs_lower_case_class() { name } else { &comparable }) == b"class"
    {
        apply_class_updates(this)?;
    }
    let (cursor, edits) = this.parts();
    Ok(match source_of(cursor, edits, &comparable) {
        Source::Text(span, decoding) => AttributeValue::Text(decoding.apply(span.of(cursor.document.bytes()))),
        Source::Other(value) => value,
    })
}

pub(super) enum Source<'a> {
    /// In the document.
    Text(Span, Decoding),
    Other(AttributeValue<'a>),
}

/// Where an attribute's value is after any pending update, but before pending class edits.
#[inline(always)]
pub(super) fn source_of<'a>(cursor: &mut Cursor<impl Text>, edits: &'a impl Edits, name: &[u8]) -> Source<'a> {
    if edits.update_count() != 0
        && let Some(update) = edits.update_text(name)
    {
        return Source::Other(value_in(update));
    }
    match cursor.attribute(name) {
        None => Source::Other(AttributeValue::Missing),
        Some(attribute) if !attribute.has_value() => Source::Other(AttributeValue::True),
        Some(attribute) => Source::Text(attribute.value, Decoding::attribute_in(cursor.dialect)),
    }
}

#[inline(never)]
fn value_in(update: &[u8]) -> AttributeValue<'_> {
    match memchr::memchr(b'=', update) {
        None if update.is_empty() => AttributeValue::Missing,
        None => AttributeValue::True,
        Some(equals) => {
            let raw = Span::new(equals + 2, update.len() - 1).of(update);
            AttributeValue::Text(Decoding::references_only(Place::Attribute).apply(raw))
        }
    }
}

/// `get_attribute_names_with_prefix()`. Returns false where that returns null.
#[inline]
pub fn attribute_names<H: Host>(this: &mut H, prefix: &[u8], mut visit: impl FnMut(&[u8])) -> Outcome<H, bool> {
    let (cursor, edits) = this.parts();
    if !cursor.is_on_opener() {
        return Ok(false);
    }
    let prefix = lower_case(prefix.into());
    if cursor.class_updates.is_empty() && edits.update_count() == 0 || cursor.dialect.lists_only_parsed_attributes() {
        cursor.each_attribute(&prefix, |name, _, _| visit(name));
        return Ok(true);
    }

    let has_class = cursor.attribute(b"class").is_some();
    if b"class".starts_with(&prefix) && cursor.class_updates.iter().any(|(_, update)| update.add != has_class) {
        apply_class_updates(this)?;
    }
    let (cursor, edits) = this.parts();
    for (name, text) in edits.keyed_updates() {
        if name != TEXT_KEY && !text.is_empty() && name.starts_with(&prefix) && cursor.attribute(name).is_none() {
            visit(name);
        }
    }
    cursor.each_attribute(&prefix, |name, _, _| {
        if crate::bytes::integer_key(name).is_some() || edits.update_text(name).is_none_or(|text| !text.is_empty()) {
            visit(name);
        }
    });
    Ok(true)
}

#[inline]
pub fn set_attribute<H: Host>(this: &mut H, name: &[u8], value: Setting) -> Outcome<H, bool> {
    if !this.cursor().is_on_opener() {
        return Ok(false);
    }
    let is_syntax = |byte: &u8| matches!(byte, 0..=b' ' | b'"' | b'\'' | b'>' | b'&' | b'<' | b'/' | b'=');
    if name.is_empty() || name.iter().any(is_syntax) || site::has_noncharacters(this, name)? {
        return Notice::new("WP_HTML_Tag_Processor::set_attribute", "Invalid attribute name.", "6.2.0").refuse(this);
    }
    let comparable = lower_case(name.into());
    let escaped = match value {
        Setting::Flag(false) => return dispatch::remove_attribute(this, name),
        Setting::Flag(true) => None,
        Setting::Text(text) => {
            let is_url = site::is_url_attribute(this, &comparable)?;
            let Some(escaped) = site::escape_value(this, text, is_url)? else { return Ok(false) };
            Some(escaped)
        }
    };
    enqueue(this, name, &comparable, escaped.as_deref());
    Ok(true)
}

#[inline(always)]
pub(super) fn enqueue(this: &mut impl Host, name: &[u8], comparable: &[u8], escaped: Option<&[u8]>) {
    let (cursor, edits) = this.parts();
    let (span, space): (_, &[u8]) = match cursor.attribute(comparable) {
        Some(existing) => (existing.span(), b""),
        None => (Span::empty_at(cursor.token.name.end), b" "),
    };
    match escaped {
        Some(escaped) => edits.set_update(Some(comparable), span, &[space, name, b"=\"", escaped, b"\""]),
        None => edits.set_update(Some(comparable), span, &[space, name]),
    }
    if comparable == b"class" {
        cursor.class_updates.clear();
    }
}

pub fn remove_attribute(this: &mut impl Host, name: &[u8]) -> bool {
    let (cursor, edits) = this.parts();
    if !cursor.is_on_opener() {
        return false;
    }
    let name = lower_case(name.into());
    if *name == *b"class" {
        cursor.class_updates.clear();
    }
    let mut all = cursor.attributes_named(&name);
    let Some(first) = all.next() else {
        edits.remove_update(&name);
        return false;
    };
    edits.set_update(Some(&name), first.span(), &[]);
    all.for_each(|duplicate| edits.set_update(None, duplicate.span(), &[]));
    true
}
