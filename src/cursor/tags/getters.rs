//! What the current token is.

use crate::cursor::{Cursor, Host, Name, Outcome, Status, Text, dispatch};
use crate::tokenizer::{CommentStyle, Kind, Tag, text};
use crate::tree::{Namespace, foreign_names};
use std::borrow::Cow;

#[inline(always)]
pub fn get_tag<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    let cursor = this.cursor();
    if cursor.is_on_tag() && cursor.token.tag != Tag::Other {
        return Ok(Some(Name::Known(cursor.token.tag)));
    }
    if cursor.token.name.is_empty() { Ok(None) } else { name_from_source(this) }
}

#[inline(never)]
fn name_from_source<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    let cursor = this.cursor();
    let mut name = text::name(cursor.token.name.of(cursor.document.bytes()), cursor.dialect).into_owned();
    let status = cursor.status;
    Ok(match status {
        Status::On(Kind::Tag) => {
            name.make_ascii_uppercase();
            Some(Name::Other(name))
        }
        Status::On(Kind::ProcessingInstruction) => Some(Name::new(name)),
        Status::On(Kind::Comment) if dispatch::get_comment_type(this)? == Some(CommentStyle::PiLookalike) => {
            Some(Name::new(name))
        }
        _ => None,
    })
}

pub fn get_qualified_tag_name<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    let Some(name) = dispatch::get_tag(this)? else { return Ok(None) };
    for namespace in Namespace::ALL {
        if dispatch::get_namespace(this)? != namespace {
            continue;
        }
        if namespace == Namespace::Html {
            break;
        }
        return Ok(Some(Name::Other(
            foreign_names::adjust_tag_name(&name.bytes().to_ascii_lowercase(), namespace).to_vec(),
        )));
    }
    Ok(Some(name))
}

pub fn get_qualified_attribute_name<'a, H: Host>(this: &mut H, name: &'a [u8]) -> Outcome<H, Option<&'a [u8]>> {
    if !this.cursor().is_on_tag() {
        return Ok(None);
    }
    let namespace = dispatch::get_namespace(this)?;
    let adjusted = foreign_names::adjust_attribute_name(name, namespace);
    if namespace != Namespace::Math || adjusted != Some(b"definitionURL") {
        // WordPress asks twice, which an override can tell.
        dispatch::get_namespace(this)?;
    }
    Ok(Some(adjusted.unwrap_or(name)))
}

#[inline]
pub fn has_self_closing_flag(cursor: &Cursor<impl Text>) -> bool {
    cursor.is_on_tag() && cursor.token.has_self_closing_flag(cursor.document.bytes(), cursor.dialect)
}

#[inline(always)]
pub fn is_tag_closer<H: Host>(this: &mut H) -> Outcome<H, bool> {
    let cursor = this.cursor();
    if !(cursor.token.is_closer && cursor.is_on_tag()) {
        return Ok(false);
    }
    Ok(Name::tag(&dispatch::get_tag(this)?) != Tag::Br)
}

#[inline(always)]
pub fn get_token_type<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    match this.cursor().status {
        Status::On(Kind::Tag) => Ok(Some(Name::TagType)),
        Status::On(Kind::Doctype) => Ok(Some(Name::DoctypeType)),
        _ => dispatch::get_token_name(this),
    }
}

#[inline(always)]
pub fn get_token_name<H: Host>(this: &mut H) -> Outcome<H, Option<Name>> {
    match this.cursor().status {
        Status::On(Kind::Tag) => dispatch::get_tag(this),
        Status::On(kind) => Ok(Some(Name::Known(kind.node_name()))),
        _ => Ok(None),
    }
}

#[inline(always)]
pub fn get_comment_type(cursor: &Cursor<impl Text>) -> Option<CommentStyle> {
    cursor.token.comment_style.filter(|_| cursor.status == Status::On(Kind::Comment))
}

/// The values of WordPress's `COMMENT_AS_` constants, in the order of the enum.
pub const COMMENT_STYLES: [(CommentStyle, &str); 5] = [
    (CommentStyle::AbruptlyClosed, "COMMENT_AS_ABRUPTLY_CLOSED_COMMENT"),
    (CommentStyle::CdataLookalike, "COMMENT_AS_CDATA_LOOKALIKE"),
    (CommentStyle::Html, "COMMENT_AS_HTML_COMMENT"),
    (CommentStyle::PiLookalike, "COMMENT_AS_PI_NODE_LOOKALIKE"),
    (CommentStyle::Invalid, "COMMENT_AS_INVALID_HTML"),
];

pub fn comment_style_named(name: &[u8]) -> Option<CommentStyle> {
    COMMENT_STYLES.into_iter().find(|(_, known)| known.as_bytes() == name).map(|(style, _)| style)
}

pub fn get_full_comment_text<H: Host>(this: &mut H) -> Outcome<H, Option<Cow<'_, [u8]>>> {
    let style = match this.cursor().status {
        Status::On(Kind::FunkyComment) => Some(CommentStyle::Html),
        Status::On(Kind::Comment) => dispatch::get_comment_type(this)?,
        _ => None,
    };
    let cursor = this.cursor();
    let follows_mark = cursor.document.bytes().get(cursor.token.text.start.wrapping_sub(1)) == Some(&b'?');
    let (before, after): (Vec<u8>, &[u8]) = match style {
        None => return Ok(None),
        Some(CommentStyle::CdataLookalike) => (b"[CDATA[".into(), b"]]"),
        Some(CommentStyle::PiLookalike) => {
            ([&b"?"[..], dispatch::get_tag(this)?.as_ref().map_or(&[][..], Name::bytes)].concat(), b"?")
        }
        Some(CommentStyle::Invalid) if follows_mark => (b"?".into(), b""),
        Some(_) => return dispatch::get_modifiable_text(this).map(Some),
    };
    Ok(Some([&before, &*dispatch::get_modifiable_text(this)?, after].concat().into()))
}
