//! What the API needs from the object that it runs in, and the values that pass between them.

use super::dispatch::Method;
use super::site::Helper;
use super::{Cursor, Edits, Text};
use crate::tokenizer::Tag;
use std::borrow::Cow;

pub type Outcome<H, T> = Result<T, <H as Host>::Error>;

pub trait Host {
    type Text: Text;
    type Edits: Edits;
    /// What an override or a filter can throw.
    type Error;

    /// The document is read as one string after every edit, so there is no use in putting that off.
    const SHOWS_DOCUMENT: bool = false;

    fn parts(&mut self) -> (&mut Cursor<Self::Text>, &mut Self::Edits);

    #[inline(always)]
    fn cursor(&mut self) -> &mut Cursor<Self::Text> {
        self.parts().0
    }

    #[inline(always)]
    fn edits(&mut self) -> &mut Self::Edits {
        self.parts().1
    }

    /// `static::MAX_BOOKMARKS`
    #[inline(always)]
    fn max_bookmarks(&mut self) -> i64 {
        self.cursor().default_max_bookmarks()
    }

    /// `static::MAX_SEEK_OPS`
    fn max_seeks(&mut self) -> i64 {
        super::MAX_SEEKS
    }

    #[inline(always)]
    fn overrides(&self, _method: Method) -> bool {
        false
    }

    #[inline(always)]
    fn overrides_any(&self, methods: &[Method]) -> bool {
        methods.iter().any(|&method| self.overrides(method))
    }

    /// Calls a method that [`Self::overrides`].
    fn call(&mut self, _method: Method, _arguments: &[Value]) -> Outcome<Self, Value> {
        Ok(Value::Null)
    }

    /// `_doing_it_wrong()`
    fn notice(&mut self, _notice: Notice) -> Outcome<Self, ()> {
        Ok(())
    }

    /// `wp_trigger_error()`
    fn warn(&mut self, _method: &str, _message: &str) -> Outcome<Self, ()> {
        Ok(())
    }

    /// Whether `wp_kses_uri_attributes()` lists the name; `None` where there is no WordPress.
    fn is_url_attribute(&mut self, _name: &[u8]) -> Outcome<Self, Option<bool>> {
        Ok(None)
    }

    /// Calls one of the site's functions; `None` where there is no WordPress.
    fn call_helper(&mut self, _helper: Helper, _argument: &[u8]) -> Outcome<Self, Option<Value>> {
        Ok(None)
    }

    /// Called now and then in work that can take long, so that the host can end it.
    #[inline(always)]
    fn poll() {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    pub method: &'static str,
    /// To be translated, and then to have `argument` put for its `%s`.
    pub message: &'static str,
    pub argument: Option<&'static [u8]>,
    pub version: &'static str,
}

impl Notice {
    pub const fn new(method: &'static str, message: &'static str, version: &'static str) -> Notice {
        Notice { method, message, argument: None, version }
    }

    /// Gives the notice, and returns the `false` that goes with it.
    #[cold]
    pub fn refuse<H: Host>(self, this: &mut H) -> Outcome<H, bool> {
        this.notice(self).map(|()| false)
    }
}

/// An argument or result of a call into the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Bool(bool),
    Text(Vec<u8>),
    List(Vec<Vec<u8>>),
}

/// What `get_tag()`, `get_token_name()` and `get_token_type()` return.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Known(Tag),
    /// `#tag`
    TagType,
    /// `#doctype`
    DoctypeType,
    Other(Vec<u8>),
}

impl Name {
    pub fn new(name: Vec<u8>) -> Name {
        match (&name[..], Tag::from_exact_name(&name)) {
            (b"#tag", _) => Name::TagType,
            (b"#doctype", _) => Name::DoctypeType,
            (_, Tag::Other) => Name::Other(name),
            (_, tag) => Name::Known(tag),
        }
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match self {
            Name::Known(tag) => tag.name(),
            Name::TagType => b"#tag",
            Name::DoctypeType => b"#doctype",
            Name::Other(name) => name,
        }
    }

    /// The tag of a name that may be missing or unknown.
    #[inline(always)]
    pub fn tag(name: &Option<Name>) -> Tag {
        if let Some(Name::Known(tag)) = name { *tag } else { Tag::Other }
    }
}

/// What `get_attribute()` returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttributeValue<'a> {
    Missing,
    /// The attribute has no `=`.
    True,
    Text(Cow<'a, [u8]>),
}

impl AttributeValue<'_> {
    pub fn into_owned(self) -> AttributeValue<'static> {
        match self {
            AttributeValue::Missing => AttributeValue::Missing,
            AttributeValue::True => AttributeValue::True,
            AttributeValue::Text(text) => AttributeValue::Text(text.into_owned().into()),
        }
    }
}
