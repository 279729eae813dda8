//! Finds the parse errors of HTML §13.2.5 by a second look at the spans of a token that has been read.
//!
//! Each error is reported at the byte that the standard's tokenizer is looking at when it meets the error. Those of one
//! token come in no particular order, except that errors at the same byte come in the standard's;
//! [`locate`](super::locate) sorts them.
//!
//! # Complexity
//!
//! Linear in the length of the token.

use super::errors::{ErrorCode::*, ErrorSink};
use super::input_stream::{is_control, is_noncharacter};
use super::markup::{BadTarget, instruction_target};
use super::references::{self, Place, Value};
use super::{Attribute, Attributes, CommentStyle, Context, Doctype, Kind, RawText, Tag, Token, text};
use crate::bytes::{NameMap, Span, skip_while, tail};
use memchr::{memchr_iter, memmem};

/// Reports the errors in a token from [`read_token`](super::read_token), finished or not.
#[inline]
pub fn diagnose<E: ErrorSink>(bytes: &[u8], token: &Token, context: Context, errors: &mut E) {
    if !E::LISTENS {
        return;
    }
    let span = token.span;
    match token.kind {
        Kind::Text => data(bytes, span, errors),
        Kind::Tag => tag(bytes, token.name.end, token.is_closer, errors),
        Kind::Comment => comment(bytes, token, context, errors),
        Kind::Doctype => drop(Doctype::read(bytes, token, errors)),
        // §13.2.5.7 end tag open state
        Kind::PresumptuousTag => errors.report(MissingEndTagName, span.start + 2),
        Kind::FunkyComment => errors.report(InvalidFirstCharacterOfTagName, span.start + 2),
        Kind::ProcessingInstruction if token.unfinished => errors.report(EofInProcessingInstruction, span.end),
        // §13.2.5.69 CDATA section state
        Kind::Cdata if token.unfinished => errors.report(EofInCdata, span.end),
        Kind::ProcessingInstruction | Kind::Cdata => {}
    }
    // In a CDATA section, NUL is left to tree construction.
    if token.kind != Kind::Cdata {
        nuls(bytes, span, errors);
    }
}

/// Reports the errors in what [`read_raw_text`](super::read_raw_text) read for the same `tag` and `name`, the end tag
/// included: RCDATA for TITLE and TEXTAREA, script data for SCRIPT, and RAWTEXT for any other.
#[inline]
pub fn diagnose_raw_text<E: ErrorSink>(bytes: &[u8], raw: &RawText, tag: Tag, name: &[u8], errors: &mut E) {
    if !E::LISTENS {
        return;
    }
    if matches!(tag, Tag::Title | Tag::Textarea) {
        character_references(bytes, raw.text, Place::Text, errors);
    }
    let end = raw.end.unwrap_or(bytes.len());
    if raw.text.end < end {
        self::tag(&bytes[..end], raw.text.end + 2 + name.len(), true, errors);
    } else if raw.ends_escaped {
        // §13.2.5.20 to §13.2.5.22, and §13.2.5.27 to §13.2.5.29
        errors.report(EofInScriptHtmlCommentLikeText, end);
    }
    nuls(bytes, Span::new(raw.text.start, end), errors);
}

/// §13.2.5.5 PLAINTEXT state
#[inline]
pub fn diagnose_plaintext<E: ErrorSink>(bytes: &[u8], span: Span, errors: &mut E) {
    if E::LISTENS {
        nuls(bytes, span, errors);
    }
}

fn positions(bytes: &[u8], span: Span, byte: u8) -> impl Iterator<Item = usize> {
    memchr_iter(byte, span.of(bytes)).map(move |at| span.start + at)
}

/// Comes last for each token: a state that finds fault with a NUL for another reason reconsumes it afterwards.
fn nuls(bytes: &[u8], span: Span, errors: &mut impl ErrorSink) {
    positions(bytes, span, 0).for_each(|at| errors.report(UnexpectedNullCharacter, at));
}

/// §13.2.5.1 data state, and each `<` for which §13.2.5.6 or §13.2.5.7 went back to it.
fn data(bytes: &[u8], span: Span, errors: &mut impl ErrorSink) {
    for angle in positions(bytes, span, b'<') {
        match tail(bytes, angle + 1) {
            [] | [b'/'] => errors.report(EofBeforeTagName, bytes.len()),
            _ => errors.report(InvalidFirstCharacterOfTagName, angle + 1),
        }
    }
    character_references(bytes, span, Place::Text, errors);
}

/// §13.2.5.32 to §13.2.5.40, from the end of a tag's name.
fn tag(bytes: &[u8], name_end: usize, is_closer: bool, errors: &mut impl ErrorSink) {
    let mut names = NameMap::default();
    let mut at = name_end;
    for found in Attributes::new(bytes, name_end) {
        // Only a closing quote can be followed directly by a name. §13.2.5.39
        if found.name.start == at {
            errors.report(MissingWhitespaceBetweenAttributes, at);
        }
        stray_solidi(bytes, Span::new(at, found.name.start), errors);
        if !names.insert(&text::lower_case(text::replace_nul(found.name.of(bytes))), ()) {
            errors.report(DuplicateAttribute, found.name.end);
        }
        attribute(bytes, found, errors);
        at = found.end;
    }
    let angle = skip_while(bytes, at, |byte| byte != b'>');
    stray_solidi(bytes, Span::new(at, angle.saturating_sub(1)), errors);
    if angle >= bytes.len() {
        return errors.report(EofInTag, bytes.len());
    }
    if is_closer && !names.is_empty() {
        errors.report(EndTagWithAttributes, angle);
    }
    if is_closer && angle > at && bytes[angle - 1] == b'/' {
        errors.report(EndTagWithTrailingSolidus, angle);
    }
}

/// §13.2.5.40 self-closing start tag state
fn stray_solidi(bytes: &[u8], gap: Span, errors: &mut impl ErrorSink) {
    positions(bytes, gap, b'/').for_each(|at| errors.report(UnexpectedSolidusInTag, at + 1));
}

fn attribute(bytes: &[u8], attribute: Attribute, errors: &mut impl ErrorSink) {
    let Attribute { name, value, .. } = attribute;
    for (at, byte) in (name.start..).zip(name.of(bytes)) {
        match byte {
            // §13.2.5.32: anywhere else, it would have ended the name
            b'=' => errors.report(UnexpectedEqualsSignBeforeAttributeName, at),
            // §13.2.5.33
            b'"' | b'\'' | b'<' => errors.report(UnexpectedCharacterInAttributeName, at),
            _ => {}
        }
    }
    character_references(bytes, value, Place::Attribute, errors);
    if !attribute.has_value() || matches!(bytes[value.start - 1], b'"' | b'\'') {
        return;
    }
    // §13.2.5.35 before attribute value state
    if bytes.get(value.start) == Some(&b'>') {
        errors.report(MissingAttributeValue, value.start);
    }
    // §13.2.5.38 attribute value (unquoted) state
    for (at, byte) in (value.start..).zip(value.of(bytes)) {
        if matches!(byte, b'"' | b'\'' | b'<' | b'=' | b'`') {
            errors.report(UnexpectedCharacterInUnquotedAttributeValue, at);
        }
    }
}

fn comment(bytes: &[u8], token: &Token, context: Context, errors: &mut impl ErrorSink) {
    let Span { start, end } = token.span;
    match (token.comment_style, tail(bytes, start + 1)) {
        // §13.2.5.43 and §13.2.5.44
        (Some(CommentStyle::AbruptlyClosed), _) => errors.report(AbruptClosingOfEmptyComment, end - 1),
        (Some(CommentStyle::Html), _) => {
            // §13.2.5.49 comment less-than sign bang dash dash state
            for found in memmem::find_iter(Span::new(start + 4, end).of(bytes), b"<!--") {
                let after = start + 4 + found + 4;
                if bytes.get(after).is_some_and(|&next| next != b'>') {
                    errors.report(NestedComment, after);
                }
            }
            if token.unfinished {
                errors.report(EofInComment, end);
            } else if token.span.of(bytes).ends_with(b"!>") {
                // §13.2.5.52 comment end bang state
                errors.report(IncorrectlyClosedComment, end - 1);
            }
        }
        (_, [b'?', ..]) if context.dialect.has_processing_instructions() => {
            if let (target, Some(fault)) = instruction_target(bytes, start + 2) {
                let code = match fault {
                    BadTarget::FirstCharacter => InvalidFirstCharacterOfProcessingInstructionTarget,
                    BadTarget::LaterCharacter => InvalidProcessingInstructionTarget,
                    BadTarget::Reserved => DisallowedProcessingInstructionTarget,
                };
                errors.report(code, target.end);
            }
        }
        (_, [b'?', ..]) => errors.report(UnexpectedQuestionMarkInsteadOfTagName, start + 1),
        // §13.2.5.42 markup declaration open state
        (_, rest) if rest.starts_with(b"![CDATA[") => errors.report(CdataInHtmlContent, start + 8),
        _ => errors.report(IncorrectlyOpenedComment, start + 2),
    }
}

/// §13.2.5.72 to §13.2.5.80
fn character_references(bytes: &[u8], span: Span, place: Place, errors: &mut impl ErrorSink) {
    for start in positions(bytes, span, b'&') {
        let rest = &bytes[start..span.end];
        let Some(reference) = references::read(rest, place) else {
            match rest {
                [_, b'#', b'x' | b'X', ..] => errors.report(AbsenceOfDigitsInNumericCharacterReference, start + 3),
                [_, b'#', ..] => errors.report(AbsenceOfDigitsInNumericCharacterReference, start + 2),
                // §13.2.5.74 ambiguous ampersand state, which a known name left alone in an attribute never reaches
                _ => {
                    let len = skip_while(rest, 1, |byte| byte.is_ascii_alphanumeric());
                    if len > 1 && rest.get(len) == Some(&b';') && references::read(rest, Place::Text).is_none() {
                        errors.report(UnknownNamedCharacterReference, start + len);
                    }
                }
            }
            continue;
        };
        let end = start + reference.len;
        if bytes[end - 1] != b';' {
            errors.report(MissingSemicolonAfterCharacterReference, end);
        }
        // §13.2.5.80 numeric character reference end state
        let code = match reference.value {
            Value::Numeric(0) => NullCharacterReference,
            Value::Numeric(0x11_0000..) => CharacterReferenceOutsideUnicodeRange,
            Value::Numeric(0xD800..=0xDFFF) => SurrogateCharacterReference,
            Value::Numeric(number) if is_noncharacter(number) => NoncharacterCharacterReference,
            Value::Numeric(number) if number == 0x0D || is_control(number) => ControlCharacterReference,
            _ => continue,
        };
        errors.report(code, end);
    }
}
