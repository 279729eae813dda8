//! Reading and replacing the text inside a token.

use crate::bytes::{Span, find_markup, is_space, skip_while};
use crate::cursor::{AttributeValue, Edits, Host, Name, Notice, Outcome, Status, dispatch, escape};
use crate::tokenizer::text::{Decoding, leading_newline};
use crate::tokenizer::{CommentStyle, Kind, Tag};
use crate::tree::Namespace;
use memchr::memmem;
use std::borrow::Cow;

/// The key of a pending update to the text. No attribute can have this name.
pub(super) const TEXT_KEY: &[u8] = b"modifiable text";

#[inline]
pub fn get_modifiable_text<H: Host>(this: &mut H) -> Outcome<H, Cow<'_, [u8]>> {
    let (cursor, edits) = this.parts();
    let is_updated = edits.update_count() != 0 && edits.update_text(TEXT_KEY).is_some();
    if !is_updated && cursor.token.text.start == cursor.token.text.end {
        return Ok(Cow::default());
    }
    let follows_pre = cursor.skips_newline_at(cursor.token.span.start);
    let (decoding, skips_newline) = match cursor.status {
        _ if let Some(decoding) = cursor.tree_decoding() => (decoding, false),
        Status::On(kind) if !matches!(kind, Kind::Tag | Kind::Text | Kind::PresumptuousTag) => (Decoding::RAW, false),
        _ => match Name::tag(&dispatch::get_token_name(this)?) {
            Tag::Script | Tag::Iframe | Tag::Noembed | Tag::Noframes | Tag::Style | Tag::Xmp => (Decoding::RAW, false),
            Tag::TextNode if dispatch::get_namespace(this)? == Namespace::Html => (Decoding::TEXT, follows_pre),
            Tag::TextNode => (Decoding::RCDATA, follows_pre),
            tag => (Decoding::RCDATA, tag == Tag::Textarea),
        },
    };

    let (cursor, edits) = this.parts();
    let raw = match if is_updated { edits.update_text(TEXT_KEY) } else { None } {
        Some(update) if cursor.status == Status::On(Kind::ProcessingInstruction) => {
            Span::new(skip_while(update, 0, is_space), update.len().saturating_sub(2)).of(update)
        }
        Some(update) => update,
        None => cursor.raw_text(),
    };
    Ok(decoding.apply(if skips_newline { &raw[leading_newline(raw)..] } else { raw }))
}

const fn refusal(message: &'static str) -> Notice {
    Notice::new("WP_HTML_Tag_Processor::set_modifiable_text", message, "7.1.0")
}

const NO_TEXT: Notice = refusal("This token does not support setting modifiable text.");
const NO_TEXT_IN_TAG: Notice = refusal(
    "Only the IFRAME, NOEMBED, NOFRAMES, SCRIPT, STYLE, TEXTAREA, TITLE, and XMP tags support setting modifiable text.",
);
const COMMENT_CLOSER: Notice = refusal("Comment text cannot contain a comment closer.");
const INSTRUCTION_CLOSER: Notice = refusal("Processing instruction data cannot contain \">\".");
const INSTRUCTION_SPACE: Notice = refusal(
    r#"Processing instruction data cannot start with whitespace. Try ltrim( $plaintext_content, " \t\f\r\n" )."#,
);
const SCRIPT_TAG: Notice = refusal(
    "SCRIPT text with an unrecognized content type cannot contain a SCRIPT tag. Apply the escaping appropriate for the content type.",
);
const OWN_CLOSER: Notice = refusal("%s text cannot contain its own closing tag.");

pub fn set_modifiable_text<H: Host>(this: &mut H, text: &[u8]) -> Outcome<H, bool> {
    match write_text(this, text)? {
        Err(notice) if !this.cursor().dialect.has_quiet_text_edits() => notice.refuse(this),
        written => Ok(written.is_ok()),
    }
}

/// [`set_modifiable_text`], but a refusal is returned and not given.
pub(in crate::cursor) fn write_text<H: Host>(this: &mut H, text: &[u8]) -> Outcome<H, Result<(), Notice>> {
    let cursor = this.cursor();
    let (token, status, is_quiet) = (cursor.token, cursor.status, cursor.dialect.has_quiet_text_edits());
    let mut span = token.text;
    let source = match status {
        _ if cursor.is_complete() && !cursor.has_writable_text() => Err(NO_TEXT),
        Status::On(Kind::Text) => Ok(escape::syntax(text)),
        Status::On(Kind::Comment) if token.comment_style == Some(CommentStyle::Html) => {
            let closes_at_once = !is_quiet && (text.starts_with(b">") || text.starts_with(b"->"));
            let closes = closes_at_once || [&b"-->"[..], b"--!>"].iter().any(|it| memmem::find(text, it).is_some());
            if closes { Err(COMMENT_CLOSER) } else { Ok(text.into()) }
        }
        Status::On(Kind::ProcessingInstruction) if text.contains(&b'>') => Err(INSTRUCTION_CLOSER),
        Status::On(Kind::ProcessingInstruction) if text.first().copied().is_some_and(is_space) => {
            Err(INSTRUCTION_SPACE)
        }
        Status::On(Kind::ProcessingInstruction) => {
            span = Span::new(token.name.end, token.span.end);
            Ok([b" ", text, b"?>"].concat().into())
        }
        Status::On(Kind::Tag) if dispatch::get_namespace(this)? == Namespace::Html => {
            element_source(this, text, is_quiet)?
        }
        _ => Err(NO_TEXT),
    };
    Ok(source.map(|source| this.edits().set_update(Some(TEXT_KEY), span, &[&source])))
}

/// What to write for `text` inside the current element, or why that cannot be done.
fn element_source<'a, H: Host>(
    this: &mut H,
    text: &'a [u8],
    is_quiet: bool,
) -> Outcome<H, Result<Cow<'a, [u8]>, Notice>> {
    let tag = |this: &mut H| dispatch::get_tag(this).map(|name| Name::tag(&name));
    let closer = |tag: Tag| [b"</", tag.name()].concat();
    Ok(match tag(this)? {
        Tag::Script if script_type(this)?.is_some() => Ok(escape::script(text)),
        Tag::Script if find_markup(text, b"<script").or(find_markup(text, b"</script")).is_some() => Err(SCRIPT_TAG),
        Tag::Script => Ok(text.into()),
        Tag::Iframe | Tag::Noembed | Tag::Noframes | Tag::Xmp if !is_quiet => {
            let tag = tag(this)?;
            let refusal = Notice { argument: Some(tag.name()), ..OWN_CLOSER };
            if find_markup(text, &closer(tag)).is_some() { Err(refusal) } else { Ok(text.into()) }
        }
        Tag::Style => Ok(escape::closers(text, b"</style", br"\3c\2f")),
        Tag::Textarea | Tag::Title => {
            let mut source = escape::closers(text, &closer(tag(this)?), b"&lt;/");
            // A TEXTAREA drops its first newline, so it gets one more.
            if tag(this)? == Tag::Textarea && matches!(source.first(), Some(b'\n' | b'\r')) {
                source.to_mut().insert(0, b'\n');
            }
            Ok(source)
        }
        _ => Err(NO_TEXT_IN_TAG),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptType {
    JavaScript,
    Json,
}

/// `get_script_content_type()`. HTML §4.12.1.1, "prepare the script element".
pub fn script_type<H: Host>(this: &mut H) -> Outcome<H, Option<ScriptType>> {
    if Name::tag(&dispatch::get_tag(this)?) != Tag::Script || dispatch::get_namespace(this)? != Namespace::Html {
        return Ok(None);
    }
    let declared = dispatch::get_attribute(this, b"type")?.into_owned();
    let essence = match (&declared, dispatch::get_attribute(this, b"language")?) {
        (AttributeValue::Text(declared), _) if !declared.is_empty() => declared.trim_ascii().to_ascii_lowercase(),
        (AttributeValue::Missing, AttributeValue::Text(language)) if !language.is_empty() => {
            [b"text/", &language.to_ascii_lowercase()[..]].concat()
        }
        _ => return Ok(Some(ScriptType::JavaScript)),
    };
    let (kind, name) = str::from_utf8(&essence).map_or(("", ""), |it| it.split_once('/').unwrap_or(("/", it)));
    Ok(match (kind, name) {
        ("application" | "text", "ecmascript" | "javascript" | "x-ecmascript" | "x-javascript")
        | ("text", "javascript1.0" | "javascript1.1" | "javascript1.2" | "javascript1.3" | "javascript1.4")
        | ("text", "javascript1.5" | "jscript" | "livescript")
        | ("/", "module") => Some(ScriptType::JavaScript),
        ("application" | "text", "json") | ("/", "importmap" | "speculationrules") => Some(ScriptType::Json),
        _ => None,
    })
}
