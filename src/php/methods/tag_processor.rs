//! `WP_HTML_Tag_Processor`

use super::functions::doctype_fields;
use super::prelude::*;
use super::query;
use crate::bytes::integer_key;
use crate::cursor::tags::{ScriptType, Setting};
use crate::cursor::{AttributeValue, Status};
use crate::php::class_info::HTML_SLOT;
use crate::tokenizer;
use crate::tree::Namespace;

pub const METHODS: &[Declaration] = methods! {
    "public change_parsing_namespace( string $new_namespace ): bool" as Peek => |this| {
        Namespace::from_name(this.string(0)?).map(|namespace| this.cursor().namespace = namespace).is_some()
    },
    "public next_tag( $query = null ): bool" => |this| query::next_tag(this)?,
    "public next_token(): bool" => |this| tags::next_token(this)?,
    "public paused_at_incomplete_token(): bool" as Glance => |this| (this.cursor().status == Status::Incomplete),
    "private class_names(): array" => |this| {
        let mut names = Zval::empty_array();
        tags::class_list(this, |name| names.push(name))?;
        names
    },
    "public has_class( $wanted_class ): ?bool" => |this| with_text(this, tags::has_class)?,
    "public set_bookmark( $name ): bool" => |this| with_text(this, tags::set_bookmark)?,
    "public release_bookmark( $name ): bool" as Peek => |this| with_text(this, |this, name| Ok(tags::release_bookmark(this, name)))?,
    "public has_bookmark( $bookmark_name ): bool" as Peek => |this| with_text(this, |this, name| Ok(tags::has_bookmark(this, name)))?,
    "public seek( $bookmark_name ): bool" => |this| with_text(this, tags::seek)?,
    "public get_attribute( $name )" => |this| {
        let name = this.text(0)?;
        tags::get_attribute(this, name)?
    },
    "public get_attribute_names_with_prefix( $prefix ): ?array" => |this| attribute_names(this)?,
    "public get_namespace(): string" as Peek => |this| this.cursor().namespace,
    "public get_tag(): ?string" => |this| tags::get_tag(this)?,
    "public get_qualified_tag_name(): ?string" => |this| tags::get_qualified_tag_name(this)?,
    "public get_qualified_attribute_name( $attribute_name ): ?string" => |this| {
        let name = this.text(0)?;
        match tags::get_qualified_attribute_name(this, name)? {
            Some(same) if std::ptr::eq(same, name) => this.frame.argument(0)?.clone(),
            other => other.into(),
        }
    },
    "public has_self_closing_flag(): bool" as Glance => |this| tags::has_self_closing_flag(this.cursor()),
    "public is_tag_closer(): bool" as Glance => |this| tags::is_tag_closer(this)?,
    "public get_token_type(): ?string" as Glance => |this| tags::get_token_type(this)?,
    "public get_token_name(): ?string" => |this| tags::get_token_name(this)?,
    "public get_comment_type(): ?string" as Glance => |this| {
        let style = tags::get_comment_type(this.cursor());
        this.shown_comment_type().filter(|_| this.cursor().status == Status::On(tokenizer::Kind::Comment)).unwrap_or_else(|| style.into())
    },
    "public get_full_comment_text(): ?string" => |this| tags::get_full_comment_text(this)?.map(Str::from),
    "public subdivide_text_appropriately(): bool" => |this| tags::subdivide_text(this.cursor()),
    "public get_modifiable_text(): string" => |this| token_text(this, tags::get_modifiable_text)?,
    "public set_modifiable_text( string $plaintext_content ): bool" => |this| {
        let text = this.string(0)?;
        tags::set_modifiable_text(this, text)?
    },
    "private get_script_content_type(): ?string" => |this| {
        tags::script_type(this)?.map(|kind| if kind == ScriptType::Json { "json" } else { "javascript" })
    },
    "public set_attribute( $name, $value ): bool" => |this| set_attribute(this)?,
    "public remove_attribute( $name ): bool" => |this| with_text(this, |this, name| Ok(tags::remove_attribute(this, name)))?,
    "public add_class( $class_name ): bool" as Glance => |this| with_text(this, |this, name| Ok(tags::update_class(this.cursor(), name, true)))?,
    "public remove_class( $class_name ): bool" as Glance => |this| with_text(this, |this, name| Ok(tags::update_class(this.cursor(), name, false)))?,
    "public get_updated_html(): string" => |this| {
        tags::flush(this, true)?;
        let html = this.cursor().document.text().clone();
        if K::TIER == Tier::Plain && !this.object.get(HTML_SLOT).is_string_at(html.address()) {
            this.object.set(HTML_SLOT, html.clone());
        }
        html
    },
    "public get_doctype_info(): ?WP_HTML_Doctype_Info" => |this| {
        let cursor = this.cursor();
        if cursor.status != Status::On(tokenizer::Kind::Doctype) {
            return Ok(Zval::NULL);
        }
        let fields = doctype_fields(cursor.token.span.of(cursor.document.bytes()), cursor.dialect);
        this.outside(|| fields.map(doctype_info).transpose())?
    },
};

fn doctype_info(fields: [Zval; 4]) -> Result {
    let class = Class::declared("wp_html_doctype_info").map_or_else(|| Class::load("WP_HTML_Doctype_Info"), Ok)?;
    let info = class.instantiate()?;
    for (name, value) in
        ["name", "public_identifier", "system_identifier", "indicated_compatibility_mode"].iter().zip(fields)
    {
        if let Some((object, slot)) = info.object().zip(class.slot_of(name)) {
            object.set(slot, value);
        }
    }
    Ok(info)
}

/// Calls a method that takes one untyped string.
#[inline(always)]
pub fn with_text<'a, K: Kind<'a>, T>(
    this: &mut This<'a, K>,
    method: impl FnOnce(&mut This<'a, K>, &[u8]) -> Result<T>,
) -> Result<T> {
    let text = this.text(0)?;
    method(this, text)
}

#[inline(always)]
pub fn attribute_names<'a, K: Kind<'a>>(this: &mut This<'a, K>) -> Result<Option<Zval>> {
    let (prefix, mut names) = (this.text(0)?, Zval::empty_array());
    // WordPress has these names as array keys, so "5" comes back as an integer.
    let is_tag = tags::attribute_names(this, prefix, |name| {
        names.push(integer_key(name).map_or_else(|| name.into(), Zval::from))
    })?;
    Ok(is_tag.then_some(names))
}

#[inline(always)]
pub fn set_attribute<'a, K: Kind<'a>>(this: &mut This<'a, K>) -> Result<bool> {
    let (name, value) = (this.text(0)?, this.frame.argument(1)?);
    let setting = match value.bool() {
        Some(present) => Setting::Flag(present),
        // WordPress sees an escaped value that is empty where the value was not, and takes that for a refusal.
        None if value.is_null() => return Ok(false),
        None => {
            if value.bytes().is_none() {
                this.unconverted_value = Some(value.clone());
            }
            Setting::Text(this.text(1)?)
        }
    };
    tags::set_attribute(this, name, setting)
}

/// As with `substr()`, text that is the whole document is that very string.
#[inline(always)]
pub fn token_text<'a, K: Kind<'a>>(
    this: &mut This<'a, K>,
    read: impl for<'b> FnOnce(&'b mut This<'a, K>) -> Result<Cow<'b, [u8]>>,
) -> Result<Str> {
    let cursor = this.cursor();
    let whole = (cursor.token.text.len() == cursor.document.bytes().len()).then(|| cursor.document.text().clone());
    let text = read(this)?;
    Ok(whole.filter(|whole| std::ptr::eq(whole.as_ref(), &*text)).unwrap_or_else(|| text.into()))
}

impl From<AttributeValue<'_>> for Zval {
    #[inline(always)]
    fn from(value: AttributeValue) -> Zval {
        match value {
            AttributeValue::Missing => Zval::NULL,
            AttributeValue::True => true.into(),
            AttributeValue::Text(text) => Str::from(text).into(),
        }
    }
}
