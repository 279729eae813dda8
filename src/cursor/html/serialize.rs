//! `serialize()` and `serialize_token()`.

use crate::bytes::NameMap;
use crate::cursor::dispatch::{self, Method};
use crate::cursor::{AttributeValue, Edits, Host, Name, Outcome, Status, escape, site};
use crate::dialect::Dialect;
use crate::tokenizer::text::{Decoding, replace_nul};
use crate::tokenizer::{Doctype, Kind, Tag, tag};
use crate::tree::{Namespace, foreign_names};
use std::borrow::Cow;

/// Appends the whole document to `out`. Returns false where WordPress returns null.
pub fn serialize<H: Host>(this: &mut H, out: &mut Vec<u8>) -> Outcome<H, bool> {
    const METHOD: &str = "WP_HTML_Processor::serialize";
    if this.cursor().status != Status::Ready {
        let message = "An HTML Processor which has already started processing cannot serialize its contents. \
            Serialize immediately after creating the instance.";
        return this.warn(METHOD, message).map(|()| false);
    }
    while dispatch::next_token(this)? {
        match this.overrides(Method::SerializeToken) {
            true => out.extend(dispatch::serialize_token(this)?),
            false => serialize_token(this, out)?,
        }
    }
    if dispatch::get_last_error(this)?.is_none() {
        return Ok(true);
    }
    let error = dispatch::get_last_error(this)?.unwrap_or_default();
    let message = format!("Cannot serialize HTML Processor with parsing error: {}.", String::from_utf8_lossy(&error));
    this.warn(METHOD, &message).map(|()| false)
}

#[inline(always)]
fn append(out: &mut Vec<u8>, parts: &[&[u8]]) {
    parts.iter().for_each(|part| out.extend_from_slice(part));
}

#[inline(always)]
fn append_escaped(out: &mut Vec<u8>, text: &[u8], dialect: Dialect) {
    if escape::is_plain(text) { out.extend_from_slice(text) } else { escape::serialized(out, text, dialect) }
}

#[inline]
pub fn serialize_token<H: Host>(this: &mut H, out: &mut Vec<u8>) -> Outcome<H, ()> {
    let dialect = this.cursor().dialect;
    match dispatch::get_token_type(this)? {
        Some(Name::TagType) => return serialize_tag(this, out),
        Some(Name::Known(Tag::TextNode)) => append_escaped(out, &dispatch::get_modifiable_text(this)?, dialect),
        Some(Name::Known(Tag::CommentNode | Tag::FunkyComment)) => {
            append(out, &[b"<!--", &dispatch::get_full_comment_text(this)?.unwrap_or_default(), b"-->"]);
        }
        Some(Name::Known(Tag::ProcessingInstruction)) => {
            let target = dispatch::get_tag(this)?;
            append(
                out,
                &[b"<?", target.as_ref().map_or(&[], Name::bytes), b" ", &dispatch::get_modifiable_text(this)?, b"?>"],
            );
        }
        Some(Name::Known(Tag::CdataNode)) => {
            append(out, &[b"<![CDATA[", &dispatch::get_modifiable_text(this)?, b"]]>"])
        }
        Some(Name::DoctypeType) if this.cursor().status == Status::On(Kind::Doctype) => {
            let cursor = this.cursor();
            serialize_doctype(out, &Doctype::read(cursor.document.bytes(), &cursor.token, &mut ()));
        }
        _ => {}
    }
    Ok(())
}

#[cold]
fn serialize_doctype(out: &mut Vec<u8>, doctype: &Doctype) {
    out.extend_from_slice(b"<!DOCTYPE");
    // To PHP, "0" is no name.
    if let Some(name) = doctype.name.as_ref().filter(|name| *name != b"0") {
        append(out, &[b" ", name]);
    }
    let identifiers = doctype.public_identifier.iter().chain(&doctype.system_identifier);
    for (place, identifier) in identifiers.enumerate() {
        if place == 0 {
            out.extend_from_slice(if doctype.public_identifier.is_some() { b" PUBLIC" } else { b" SYSTEM" });
        }
        let quote = if identifier.contains(&b'"') { b"'" } else { b"\"" };
        append(out, &[b" ", quote, identifier, quote]);
    }
    out.push(b'>');
}

#[inline(always)]
fn serialize_tag<H: Host>(this: &mut H, out: &mut Vec<u8>) -> Outcome<H, ()> {
    let dialect = this.cursor().dialect;
    let name = dispatch::get_tag(this)?;
    let namespace = dispatch::get_namespace(this)?;
    let in_html = namespace == Namespace::Html;
    let qualified = if in_html { None } else { dispatch::get_qualified_tag_name(this)? };
    let write_name = |out: &mut Vec<u8>| match (&qualified, &name) {
        (Some(qualified), _) => out.extend_from_slice(qualified.bytes()),
        (None, Some(Name::Known(tag))) => out.extend(tag.name().iter().map(u8::to_ascii_lowercase)),
        (None, Some(other)) => out.extend(replace_nul(other.bytes()).iter().map(u8::to_ascii_lowercase)),
        (None, None) => {}
    };

    let start = out.len();
    out.push(b'<');
    let is_closer = dispatch::is_tag_closer(this)?;
    if is_closer {
        out.push(b'/');
    }
    write_name(out);
    let name_end = out.len();
    if is_closer || !serialize_attributes(this, out, namespace)? {
        out.push(b'>');
        return Ok(());
    }
    if dialect.keeps_raw_bytes_in_tags()
        && out.len() > name_end
        && let Cow::Owned(replaced) = replace_nul(&out[start..])
    {
        out.splice(start.., replaced);
    }
    if !in_html && dispatch::has_self_closing_flag(this)? {
        out.extend_from_slice(b" /");
    }
    out.push(b'>');

    let (tag, is_loose) = (Name::tag(&name), dialect.has_loose_serializer());
    if !tag::CHANGES_READING.has(tag) {
        return Ok(());
    }
    // The parser drops the first newline in these, so they get one to drop.
    if matches!(tag, Tag::Textarea | Tag::Pre | Tag::Listing) && (in_html || is_loose) {
        out.push(b'\n');
    }
    if in_html && tag::ATOMIC.has(tag) {
        let text = dispatch::get_modifiable_text(this)?;
        match tag {
            Tag::Iframe | Tag::Noembed | Tag::Noframes if is_loose => {}
            Tag::Xmp if is_loose => append_escaped(out, &text, dialect),
            Tag::Textarea | Tag::Title => append_escaped(out, &text, dialect),
            _ => out.extend_from_slice(&text),
        }
        out.extend_from_slice(b"</");
        write_name(out);
        out.push(b'>');
    }
    Ok(())
}

/// Writes the attributes of one tag.
struct AttributeWriter<'a> {
    out: &'a mut Vec<u8>,
    dialect: Dialect,
    follows_bare_name: bool,
}

impl AttributeWriter<'_> {
    #[inline(always)]
    fn name(&mut self, qualified: &[u8], may_have_prefix: bool) {
        let is_loose = self.dialect.has_loose_serializer();
        // Otherwise a name that starts with `=` would be read as the value of the one before it.
        if self.follows_bare_name && qualified.starts_with(b"=") && !is_loose {
            self.out.extend_from_slice(b"=\"\"");
        }
        self.out.push(b' ');
        if may_have_prefix && !is_loose {
            self.out.extend(qualified.iter().map(|&byte| if byte == b' ' { b':' } else { byte }));
        } else {
            self.out.extend_from_slice(qualified);
        }
    }

    #[inline(always)]
    fn value(&mut self, value: &AttributeValue) {
        self.follows_bare_name = matches!(value, AttributeValue::True);
        if let AttributeValue::Text(text) = value {
            self.out.extend_from_slice(b"=\"");
            append_escaped(self.out, text, self.dialect);
            self.out.push(b'"');
        }
    }
}

/// Returns false if the token has no attributes to ask for.
#[inline(always)]
fn serialize_attributes<H: Host>(this: &mut H, out: &mut Vec<u8>, namespace: Namespace) -> Outcome<H, bool> {
    use Method::{GetAttribute, GetAttributeNames, GetQualifiedAttributeName};
    let is_overridden = this.overrides_any(&[GetAttribute, GetAttributeNames, GetQualifiedAttributeName]);
    let (cursor, edits) = this.parts();
    let (dialect, names_start) = (cursor.dialect, out.len());
    let mut writer = AttributeWriter { out, dialect, follows_bare_name: false };

    // With nothing pending or overridden, the source has the answers. Only names outside ASCII need the site's help.
    if !is_overridden
        && !cursor.is_blank()
        && cursor.is_on_opener()
        && cursor.class_updates.is_empty()
        && edits.update_count() == 0
    {
        let mut is_ascii = true;
        cursor.each_attribute(b"", |name, attribute, bytes| {
            is_ascii &= name.iter().all(|byte| (1..0x80).contains(byte));
            let adjusted = foreign_names::adjust_attribute_name(name, namespace);
            writer.name(adjusted.unwrap_or(name), adjusted.is_some());
            let raw = attribute.value.of(bytes);
            writer.value(&match attribute.has_value() {
                true => AttributeValue::Text(Decoding::attribute_in(dialect).apply(raw)),
                false => AttributeValue::True,
            });
        });
        if is_ascii {
            return Ok(true);
        }
        writer.out.truncate(names_start);
        writer.follows_bare_name = false;
    }
    ask_for_attributes(this, writer)
}

#[inline(never)]
fn ask_for_attributes<H: Host>(this: &mut H, mut writer: AttributeWriter) -> Outcome<H, bool> {
    let Some(names) = dispatch::get_attribute_names_with_prefix(this, b"")? else { return Ok(false) };
    let is_loose = writer.dialect.has_loose_serializer();
    let mut seen = NameMap::default();
    for name in names {
        let mut qualified = dispatch::get_qualified_attribute_name(this, &name)?.unwrap_or_default();
        if !is_loose {
            qualified = site::scrub_utf8(this, qualified)?;
            if !seen.insert(&qualified, ()) {
                continue;
            }
        }
        writer.name(&qualified, true);
        writer.value(&dispatch::get_attribute(this, &name)?);
    }
    Ok(true)
}
