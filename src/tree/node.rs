//! A node as tree construction sees it: an identity, a name and a namespace.

use crate::bytes::NameMap;
use crate::dialect::Dialect;
use crate::tokenizer::{Tag, Token, tag, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Namespace {
    #[default]
    Html,
    Math,
    Svg,
}

impl Namespace {
    pub const ALL: [Namespace; 3] = [Namespace::Html, Namespace::Math, Namespace::Svg];

    pub fn name(self) -> &'static str {
        match self {
            Namespace::Html => "html",
            Namespace::Math => "math",
            Namespace::Svg => "svg",
        }
    }

    pub fn from_name(name: &[u8]) -> Option<Namespace> {
        Self::ALL.into_iter().find(|namespace| namespace.name().as_bytes() == name)
    }
}

/// HTML §13.2.6: foreign elements in which HTML's rules apply again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Integration {
    #[default]
    None,
    MathText,
    Html,
}

/// Given out by the sink. Zero is a fragment's root, or a part of its context.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub u32);

/// A [`Tag`], or a name interned in [`Names`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NameId(pub(super) u32);

impl From<Tag> for NameId {
    #[inline(always)]
    fn from(tag: Tag) -> NameId {
        NameId(tag as u32)
    }
}

impl NameId {
    #[inline(always)]
    pub fn tag(self) -> Tag {
        Tag::ALL.get(self.0 as usize).copied().unwrap_or_default()
    }
}

/// The element names of one document that are not a [`Tag`], in upper case.
#[derive(Clone, Debug, Default)]
pub struct Names(NameMap<()>);

impl Names {
    /// The name of a token. An end tag gets [`Tag::Other`], which no node has, unless a start tag had its name.
    #[inline(always)]
    pub fn of_token(&mut self, token: &Token, bytes: &[u8], dialect: Dialect) -> NameId {
        if token.tag == Tag::Other { self.intern(token, bytes, dialect) } else { token.tag.into() }
    }

    #[inline(never)]
    fn intern(&mut self, token: &Token, bytes: &[u8], dialect: Dialect) -> NameId {
        let name = text::name(token.name.of(bytes), dialect).to_ascii_uppercase();
        let place = match self.0.place(&name) {
            Some(place) => place,
            None if token.is_closer => return Tag::Other.into(),
            None => {
                self.0.insert(&name, ());
                self.0.len() - 1
            }
        };
        NameId((Tag::COUNT + place) as u32)
    }

    #[inline]
    pub fn text(&self, name: NameId) -> &[u8] {
        match (name.0 as usize).checked_sub(Tag::COUNT) {
            Some(place) => self.0.name_at(place),
            None => name.tag().name(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Node {
    pub id: NodeId,
    pub name: NameId,
    pub tag: Tag,
    pub namespace: Namespace,
    pub integration: Integration,
    /// It never stays open: it is no element, or is void, atomic, or foreign and self-closed.
    pub childless: bool,
}

impl Node {
    #[inline(always)]
    pub fn html(tag: Tag) -> Node {
        Node { name: tag.into(), tag, childless: tag::CHILDLESS.has(tag), ..Node::default() }
    }

    #[inline(always)]
    pub fn is_html(&self) -> bool {
        self.namespace == Namespace::Html
    }

    #[inline(always)]
    pub fn is(&self, tag: Tag) -> bool {
        self.tag == tag && self.is_html()
    }

    /// HTML §13.2.4.2. The foreign elements of this category also end every scope but table scope.
    #[inline(always)]
    pub fn is_special(&self) -> bool {
        use Tag::*;
        match self.namespace {
            Namespace::Html => tag::SPECIAL.has(self.tag),
            Namespace::Math => matches!(self.tag, Mi | Mo | Mn | Ms | Mtext | AnnotationXml),
            Namespace::Svg => matches!(self.tag, Desc | Foreignobject | Title),
        }
    }
}
