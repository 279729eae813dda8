//! The methods that answer for a virtual token themselves, and leave a real one to the Tag Processor.

use crate::cursor::tags::{self, Setting};
use crate::cursor::{AttributeValue, Cursor, Host, Name, Outcome, Text, dispatch};
use crate::tokenizer::{CommentStyle, Tag, Token, tag, text};
use crate::tree::{NameId, Namespace, Stop};
use std::borrow::Cow;

macro_rules! unless {
    ($test:ident: $(fn $name:ident($this:ident $(, $argument:ident: $type:ty)*) -> $result:ty = $otherwise:expr => $real:expr;)*) => {
        $(
            #[inline(always)]
            #[allow(clippy::needless_lifetimes)]
            pub fn $name<'a, H: Host>($this: &'a mut H $(, $argument: $type)*) -> $result {
                if $this.cursor().$test() { $otherwise } else { $real }
            }
        )*
    };
}

unless! {
    is_virtual:
    fn set_attribute(this, name: &[u8], value: Setting) -> Outcome<H, bool> =
        Ok(false) => tags::set_attribute(this, name, value);
    fn remove_attribute(this, name: &[u8]) -> bool = false => tags::remove_attribute(this, name);
    fn update_class(this, name: &[u8], add: bool) -> bool = false => tags::update_class(this.cursor(), name, add);
}

unless! {
    is_blank:
    fn get_attribute(this, name: &[u8]) -> Outcome<H, AttributeValue<'a>> =
        Ok(AttributeValue::Missing) => tags::get_attribute(this, name);
    fn attribute_names(this, prefix: &[u8], visit: impl FnMut(&[u8])) -> Outcome<H, bool> =
        Ok(false) => tags::attribute_names(this, prefix, visit);
    fn has_class(this, name: &[u8]) -> Outcome<H, Option<bool>> = Ok(None) => tags::has_class(this, name);
    fn has_self_closing_flag(this) -> bool = false => tags::has_self_closing_flag(this.cursor());
    fn get_modifiable_text(this) -> Outcome<H, Cow<'a, [u8]>> = Ok(Cow::default()) => tags::get_modifiable_text(this);
    fn get_comment_type(this) -> Option<CommentStyle> = None => tags::get_comment_type(this.cursor());
    fn get_token_name(this) -> Outcome<H, Option<Name>> = Ok(this.cursor().blank_name()) => tags::get_token_name(this);
}

impl<T: Text> Cursor<T> {
    #[inline]
    fn blank_name(&self) -> Option<Name> {
        Some(self.name_of(self.blank_event()?.node.name))
    }

    #[inline]
    pub fn name_of(&self, name: NameId) -> Name {
        match (name.tag(), &self.walker) {
            (Tag::Other, Some(walker)) => Name::Other(walker.names.text(name).to_vec()),
            (tag, _) => Name::Known(tag),
        }
    }

    #[inline(always)]
    pub fn breadcrumbs(&self) -> &[NameId] {
        self.walker.as_ref().map_or(&[], |walker| &walker.breadcrumbs)
    }

    #[inline(always)]
    pub fn error(&self) -> Option<Stop> {
        self.error
    }
}

pub(super) fn node_name(cursor: &Cursor<impl Text>, token: &Token) -> Name {
    match token.tag {
        Tag::Other => {
            Name::Other(text::name(token.name.of(cursor.document.bytes()), cursor.dialect).to_ascii_uppercase())
        }
        tag => Name::Known(tag),
    }
}

#[inline(always)]
pub fn get_tag<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    let cursor = this.cursor();
    if cursor.error.is_some() | cursor.is_blank() {
        return Ok(cursor.blank_name().filter(|_| cursor.error.is_none()));
    }
    let name = tags::get_tag(this)?;
    if Name::tag(&name) == Tag::Image { rename_image(this) } else { Ok(name) }
}

#[cold]
fn rename_image<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    let is_img = this.cursor().walker.is_some()
        && dispatch::get_namespace(this)? == Namespace::Html
        && (this.cursor().dialect.renames_image_targets() || this.cursor().is_on_tag());
    Ok(Some(Name::Known(if is_img { Tag::Img } else { Tag::Image })))
}

#[inline(always)]
pub fn get_token_type<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    Ok(Some(match this.cursor().blank_event().map(|event| event.node.tag) {
        None => return tags::get_token_type(this),
        Some(Tag::DoctypeNode) => Name::DoctypeType,
        Some(leaf) if tag::LEAF.has(leaf) => Name::Known(leaf),
        Some(_) => Name::TagType,
    }))
}

#[inline(always)]
pub fn is_tag_closer<H: Host>(this: &mut H) -> Outcome<H, bool> {
    match this.cursor().blank_event() {
        None => tags::is_tag_closer(this),
        Some(event) => Ok(event.is_pop && dispatch::get_token_type(this)? == Some(Name::TagType)),
    }
}

#[inline(always)]
pub fn get_namespace(this: &mut impl Host) -> Namespace {
    let cursor = this.cursor();
    cursor.event.map_or(cursor.namespace, |event| event.node.namespace)
}

#[inline]
pub fn get_last_error(this: &mut impl Host) -> Option<String> {
    this.cursor().build_tree();
    this.cursor().error.map(|stop| match stop {
        Stop::Unsupported(_) => "unsupported".into(),
        Stop::Limit(limit) => limit.to_string(),
    })
}

#[inline]
pub fn expects_closer<H: Host>(this: &mut H) -> Outcome<H, Option<bool>> {
    let Some(name) = dispatch::get_token_name(this)? else { return Ok(None) };
    let namespace = dispatch::get_namespace(this)?;
    Ok(Some(node_expects_closer(&name, namespace, dispatch::has_self_closing_flag(this)?)))
}

#[inline]
pub fn node_expects_closer(name: &Name, namespace: Namespace, self_closing: bool) -> bool {
    let tag = if let Name::Known(tag) = name { *tag } else { Tag::from_name(name.bytes()) };
    let is_childless = if namespace == Namespace::Html { tag::CHILDLESS.has(tag) } else { self_closing };
    !(is_childless || tag::LEAF.has(tag) || name.bytes().starts_with(b"#"))
}
