//! `WP_HTML_Processor`

use super::prelude::*;
use super::query;
use super::tag_processor::{attribute_names, set_attribute, token_text, with_text};
use crate::cursor::html::StepMode;
use crate::cursor::{Name, Text};
use crate::php::engine::Object;
use crate::tokenizer::{Tag, tag};
use crate::tree::{Namespace, Node};

pub const METHODS: &[Declaration] = methods! {
    "public get_last_error(): ?string" as Peek => |this| html::get_last_error(this).as_deref(),
    "public get_unsupported_exception()" as Peek => |this| {
        if this.cursor().failure().is_none() { Zval::NULL } else { unsupported_exception(this)? }
    },
    "public next_tag( $query = null ): bool" => |this| query::next_tag_in_tree(this)?,
    "public next_token(): bool" => |this| html::next_token(this)?,
    "public is_tag_closer(): bool" as Glance => |this| html::is_tag_closer(this)?,
    "private is_virtual(): bool" as Peek => |this| this.cursor().is_virtual(),
    "public matches_breadcrumbs( $breadcrumbs ): bool" => |this| {
        let argument = this.frame.argument(0)?;
        let crumbs = argument.array().ok_or_else(|| Thrown::bad_type(0, "array", argument))?;
        query::with_crumbs(crumbs, |crumbs| html::matches_breadcrumbs(this, crumbs))?
    },
    "public expects_closer( ?WP_HTML_Token $node = null ): ?bool" => |this| {
        match this.frame.optional(0).filter(|node| !node.is_null()) {
            None => html::expects_closer(this)?,
            Some(node) => Some(this.outside(|| token_expects_closer(node))?),
        }
    },
    "public step( $node_to_process = self::PROCESS_NEXT_NODE ): bool" => |this| {
        let named = |name: &Zval| [StepMode::Next, StepMode::Reprocess].into_iter().find(|it| name.bytes() == Some(it.name().as_bytes()));
        html::step(this, this.frame.optional(0).map_or(StepMode::Next, |name| named(name).unwrap_or(StepMode::Current)))?
    },
    "public get_breadcrumbs(): array" as Peek => |this| breadcrumbs(this),
    "public get_current_depth(): int" as Peek => |this| this.cursor().breadcrumbs().len(),
    "public serialize(): ?string" => |this| {
        let size = this.cursor().document.bytes().len();
        let mut out = Str::buffer(size + size / 32);
        html::serialize(this, &mut out)?.then(|| Str::from_buffer(out))
    },
    "public serialize_token(): string" => |this| {
        let mut out = Str::buffer(this.cursor().token.span.len().min(256) + 16);
        html::serialize_token(this, &mut out)?;
        Str::from_buffer(out)
    },
    // It declares no result, so that a subclass's own method of this name stays legal whatever that declares.
    "public set_inner_html( string $html )" => |this| {
        let html = this.string(0)?;
        html::set_inner_html(this, html)?.is_ok()
    },
    "public get_namespace(): string" as Peek => |this| html::get_namespace(this),
    "public get_tag(): ?string" => |this| html::get_tag(this)?,
    "public has_self_closing_flag(): bool" => |this| html::has_self_closing_flag(this),
    "public get_token_name(): ?string" => |this| html::get_token_name(this)?,
    "public get_token_type(): ?string" as Glance => |this| html::get_token_type(this)?,
    "public get_attribute( $name )" => |this| {
        let name = this.text(0)?;
        html::get_attribute(this, name)?
    },
    "public set_attribute( $name, $value ): bool" => |this| (!this.cursor().is_virtual() && set_attribute(this)?),
    "public remove_attribute( $name ): bool" => |this| with_text(this, |this, name| Ok(html::remove_attribute(this, name)))?,
    "public get_attribute_names_with_prefix( $prefix ): ?array" => |this| {
        if this.cursor().is_blank() { None } else { attribute_names(this)? }
    },
    "public add_class( $class_name ): bool" as Glance => |this| with_text(this, |this, name| Ok(html::update_class(this, name, true)))?,
    "public remove_class( $class_name ): bool" as Glance => |this| with_text(this, |this, name| Ok(html::update_class(this, name, false)))?,
    "public has_class( $wanted_class ): ?bool" => |this| with_text(this, html::has_class)?,
    "public get_modifiable_text(): string" => |this| token_text(this, html::get_modifiable_text)?,
    "public get_comment_type(): ?string" => |this| html::get_comment_type(this),
    "public release_bookmark( $bookmark_name ): bool" => |this| with_text(this, |this, name| Ok(html::release_bookmark(this, name)))?,
    "public seek( $bookmark_name ): bool" => |this| with_text(this, html::seek)?,
    "public set_bookmark( $bookmark_name ): bool" => |this| with_text(this, html::set_bookmark)?,
    "public has_bookmark( $bookmark_name ): bool" as Peek => |this| with_text(this, |this, name| Ok(html::has_bookmark(this, name)))?,
};

pub const STATICS: &[Declaration] = functions! {
    "public static is_special( $tag_name ): bool" => |frame| match frame.argument(0)?.object() {
        None => tag::SPECIAL.has(Tag::from_name(frame.text(0, false)?)),
        Some(token) => {
            let (name, namespace) = name_and_namespace(token)?;
            let tag = if namespace == Some(Namespace::Html) { Tag::from_name(name.bytes()) } else { Name::tag(&Some(name)) };
            namespace.is_some_and(|namespace| Node { namespace, ..Node::html(tag) }.is_special())
        }
    },
    "public static is_void( $tag_name ): bool" => |frame| tag::VOID.has(Tag::from_name(frame.text(0, false)?)),
    "protected static get_encoding( string $label ): ?string" => |frame| {
        let label = frame.text(0, true)?.trim_ascii();
        let labels = ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf-8", "utf8", "x-unicode20utf8"];
        labels.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(label)).then_some("UTF-8")
    },
};

/// The list is kept until it changes, so asking again costs nothing.
#[inline]
fn breadcrumbs<'a, K: Kind<'a>>(this: &mut This<'a, K>) -> Zval {
    let native = this.native();
    let (cursor, (names, list)) =
        (&native.cursor, &mut **native.breadcrumbs.get_or_insert_with(|| Box::new((Vec::new(), Zval::empty_array()))));
    if names != cursor.breadcrumbs() {
        *list = Zval::list(cursor.breadcrumbs().iter().map(|&name| cursor.name_of(name)));
        cursor.breadcrumbs().clone_into(names);
    }
    list.clone()
}

fn name_and_namespace(token: Object) -> Result<(Name, Option<Namespace>)> {
    let name = Name::new(token.read("node_name")?.bytes().unwrap_or_default().to_vec());
    Ok((name, token.read("namespace")?.bytes().and_then(Namespace::from_name)))
}

fn token_expects_closer(node: &Zval) -> Result<bool> {
    let is_token = |object: &Object| object.class().lineage().any(|class| class.name() == b"WP_HTML_Token");
    let token = node.object().filter(is_token).ok_or_else(|| Thrown::bad_type(0, "?WP_HTML_Token", node))?;
    let (name, namespace) = name_and_namespace(token)?;
    let self_closing = token.read("has_self_closing_flag")?.to_int() != 0;
    Ok(html::node_expects_closer(&name, namespace.unwrap_or(Namespace::Svg), self_closing))
}

/// Made on first request, and then kept in a property so that it is the same object each time.
#[cold]
fn unsupported_exception<'a, K: Kind<'a>>(this: &mut This<'a, K>) -> Result {
    let object = this.object;
    let slot = this.frame.own_class().and_then(|class| class.slot_of("unsupported_exception"));
    let (Some(slot), Some(failure)) = (slot, this.cursor().failure()) else { return Ok(Zval::NULL) };
    if object.get(slot).is_null() {
        let list = |names: &[Vec<u8>]| Zval::list(names.iter().map(|name| &name[..]));
        let arguments = [
            failure.reason.to_string().as_str().into(),
            failure.token_name[..].into(),
            failure.token_at.into(),
            failure.token[..].into(),
            list(&failure.open_elements),
            list(&failure.formatting_elements),
        ];
        object.set(slot, this.outside(|| Class::load("WP_HTML_Unsupported_Exception")?.construct(&arguments))?);
    }
    Ok(object.get(slot).clone())
}
