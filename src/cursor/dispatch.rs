//! `$this->method()`: the subclass's override if there is one, and the processor's own method otherwise.
//!
//! Where the HTML Processor's method only adds a check for virtual tokens, it serves the Tag Processor as well.

use super::html::{self, StepMode};
use super::tags::{self, Setting};
use super::{AttributeValue, Host, Name, Outcome, Value};
use crate::tokenizer::CommentStyle;
use crate::tree::Namespace;
use std::borrow::Cow;

macro_rules! methods {
    ($($method:ident: fn $name:ident($this:ident $(, $argument:ident: $type:ty)*) -> $result:ty = $own:expr;)*) => {
        /// A method that WordPress calls on `$this`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Method {
            $($method,)*
        }

        impl Method {
            pub const ALL: &[Method] = &[$(Method::$method,)*];

            pub fn name(self) -> &'static str {
                [$(stringify!($name),)*][self as usize]
            }
        }

        $(
            #[inline(always)]
            #[allow(clippy::needless_lifetimes)]
            pub fn $name<'a, H: Host>($this: &'a mut H $(, $argument: $type)*) -> Outcome<H, $result> {
                if $this.overrides(Method::$method) {
                    return $this.call(Method::$method, &[$($argument.into()),*]).map(FromValue::from_value);
                }
                $own
            }
        )*
    };
}

methods! {
    NextToken: fn next_token(this) -> bool =
        if is_html(this) { html::next_token(this) } else { tags::next_token(this) };
    Step: fn step(this, mode: StepMode) -> bool = html::step(this, mode);
    GetUpdatedHtml: fn get_updated_html(this) -> () = tags::flush(this, H::SHOWS_DOCUMENT);
    ReleaseBookmark: fn release_bookmark(this, name: &[u8]) -> bool =
        Ok(if is_html(this) { html::release_bookmark(this, name) } else { tags::release_bookmark(this, name) });
    SetAttribute: fn set_attribute(this, name: &[u8], value: Setting) -> bool = html::set_attribute(this, name, value);
    RemoveAttribute: fn remove_attribute(this, name: &[u8]) -> bool = Ok(html::remove_attribute(this, name));
    GetAttribute: fn get_attribute(this, name: &[u8]) -> AttributeValue<'a> = html::get_attribute(this, name);
    GetAttributeNames: fn get_attribute_names_with_prefix(this, prefix: &[u8]) -> Option<Vec<Vec<u8>>> = {
        let mut names = Vec::new();
        Ok(html::attribute_names(this, prefix, |name| names.push(name.to_vec()))?.then_some(names))
    };
    GetQualifiedAttributeName: fn get_qualified_attribute_name(this, name: &[u8]) -> Option<Vec<u8>> =
        Ok(tags::get_qualified_attribute_name(this, name)?.map(<[u8]>::to_vec));
    HasClass: fn has_class(this, name: &[u8]) -> Option<bool> = html::has_class(this, name);
    ClassList: fn class_list(this) -> Vec<Vec<u8>> = {
        let mut names = Vec::new();
        tags::class_list(this, |name| names.push(name.to_vec())).map(|()| names)
    };
    GetTag: fn get_tag(this) -> Option<Name> = html::get_tag(this);
    GetQualifiedTagName: fn get_qualified_tag_name(this) -> Option<Name> = tags::get_qualified_tag_name(this);
    GetTokenName: fn get_token_name(this) -> Option<Name> = html::get_token_name(this);
    GetTokenType: fn get_token_type(this) -> Option<Name> = html::get_token_type(this);
    GetNamespace: fn get_namespace(this) -> Namespace = Ok(html::get_namespace(this));
    GetCommentType: fn get_comment_type(this) -> Option<CommentStyle> = Ok(html::get_comment_type(this));
    GetModifiableText: fn get_modifiable_text(this) -> Cow<'a, [u8]> = html::get_modifiable_text(this);
    GetFullCommentText: fn get_full_comment_text(this) -> Option<Cow<'a, [u8]>> = tags::get_full_comment_text(this);
    IsTagCloser: fn is_tag_closer(this) -> bool = html::is_tag_closer(this);
    HasSelfClosingFlag: fn has_self_closing_flag(this) -> bool = Ok(html::has_self_closing_flag(this));
    MatchesBreadcrumbs: fn matches_breadcrumbs(this, crumbs: &[&[u8]]) -> bool =
        html::matches_breadcrumbs(this, crumbs);
    GetLastError: fn get_last_error(this) -> Option<Vec<u8>> = Ok(html::get_last_error(this).map(String::into_bytes));
    SerializeToken: fn serialize_token(this) -> Vec<u8> = {
        let mut out = Vec::new();
        html::serialize_token(this, &mut out).map(|()| out)
    };
}

#[inline(always)]
fn is_html(this: &mut impl Host) -> bool {
    this.cursor().walker.is_some()
}

impl From<&[u8]> for Value {
    fn from(text: &[u8]) -> Value {
        Value::Text(text.to_vec())
    }
}

impl From<&[&[u8]]> for Value {
    fn from(list: &[&[u8]]) -> Value {
        Value::List(list.iter().map(|item| item.to_vec()).collect())
    }
}

impl From<StepMode> for Value {
    fn from(mode: StepMode) -> Value {
        mode.name().as_bytes().into()
    }
}

impl From<Setting<'_>> for Value {
    fn from(setting: Setting) -> Value {
        match setting {
            Setting::Flag(present) => Value::Bool(present),
            Setting::Text(text) => text.into(),
        }
    }
}

/// Reads an override's result.
pub(super) trait FromValue {
    fn from_value(value: Value) -> Self;
}

macro_rules! from_value {
    ($($type:ty = |$value:pat_param| $convert:expr;)*) => {
        $(impl FromValue for $type {
            fn from_value($value: Value) -> Self {
                $convert
            }
        })*
    };
}

from_value! {
    () = |_| ();
    bool = |value| value == Value::Bool(true);
    Vec<u8> = |value| if let Value::Text(text) = value { text } else { Vec::new() };
    Vec<Vec<u8>> = |value| if let Value::List(list) = value { list } else { Vec::new() };
    Cow<'_, [u8]> = |value| Cow::Owned(Vec::from_value(value));
    Name = |value| Name::new(Vec::from_value(value));
    Namespace = |value| Namespace::from_name(&Vec::from_value(value)).unwrap_or_default();
    Option<CommentStyle> = |value| tags::comment_style_named(&Vec::from_value(value));
    AttributeValue<'_> = |value| match value {
        Value::Text(text) => AttributeValue::Text(text.into()),
        Value::Null => AttributeValue::Missing,
        _ => AttributeValue::True,
    };
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Self {
        (value != Value::Null).then(|| T::from_value(value))
    }
}
