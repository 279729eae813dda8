//! Tokens that start with `<` and are not tags: comments, DOCTYPEs, CDATA sections and processing instructions.

use super::{CommentStyle, Context, Kind, Token};
use crate::bytes::{Span, is_space, scan::find_any, skip_while, starts_with_ignoring_case};
use memchr::memmem;

#[inline(never)]
pub(super) fn read(bytes: &[u8], start: usize, context: Context) -> Token {
    match &bytes[start + 1..] {
        // HTML §13.2.5.42 markup declaration open state
        [b'!', b'-', b'-', ..] => comment(bytes, start),
        [b'!', rest @ ..] if starts_with_ignoring_case(rest, b"DOCTYPE") => up_to_angle(Kind::Doctype, bytes, start, 9),
        [b'!', rest @ ..] if context.allows_cdata && rest.starts_with(b"[CDATA[") => cdata(bytes, start, 9),
        [b'!', ..] => declaration_as_comment(bytes, start),
        [b'?', ..] => question_mark(bytes, start, context),
        // §13.2.5.7 end tag open state
        [b'/', b'>', ..] => Token::with_text(Kind::PresumptuousTag, Span::new(start, start + 3), Span::default()),
        [b'/', _, ..] => up_to_angle(Kind::FunkyComment, bytes, start, 2),
        // `<` or `</` at the end of the input
        _ => {
            let span = Span::new(start, bytes.len());
            Token { unfinished: true, ..Token::with_text(Kind::Text, span, span) }
        }
    }
}

/// A token whose text starts `lead` bytes in and ends at `closer`, a position and a length, or at the end of the input.
fn closed_by(kind: Kind, bytes: &[u8], start: usize, lead: usize, closer: Option<Span>) -> Token {
    let Span { start: text_end, end } = closer.unwrap_or(Span::empty_at(bytes.len()));
    Token {
        unfinished: closer.is_none(),
        ..Token::with_text(kind, Span::new(start, end), Span::new(start + lead, text_end))
    }
}

/// §13.2.5.41 bogus comment state, and the DOCTYPE states, all of which end at the first `>`.
fn up_to_angle(kind: Kind, bytes: &[u8], start: usize, lead: usize) -> Token {
    let from = start + lead;
    closed_by(kind, bytes, start, lead, find_any(&bytes[from..], [b'>']).map(|at| Span::new(from + at, from + at + 1)))
}

fn bogus_comment(bytes: &[u8], start: usize) -> Token {
    Token { comment_style: Some(CommentStyle::Invalid), ..up_to_angle(Kind::Comment, bytes, start, 2) }
}

/// §13.2.5.43 comment start state to §13.2.5.52 comment end bang state.
fn comment(bytes: &[u8], start: usize) -> Token {
    let from = start + 4;
    let mut at = from;
    let (style, closer) = loop {
        let Some(found) = find_any(&bytes[at..], [b'>']) else { break (CommentStyle::Html, None) };
        at += found + 1;
        match &bytes[from..at - 1] {
            [] | [b'-'] => break (CommentStyle::AbruptlyClosed, Some(Span::new(from, at))),
            [.., b'-', b'-'] => break (CommentStyle::Html, Some(Span::new(at - 3, at))),
            [.., b'-', b'-', b'!'] => break (CommentStyle::Html, Some(Span::new(at - 4, at))),
            _ => {}
        }
    };
    let mut token = closed_by(Kind::Comment, bytes, start, 4, closer);
    if token.unfinished {
        // The start of a closer is not yet part of the data.
        let pending = [&b"--!"[..], b"--", b"-"].into_iter().find(|end| bytes[from..].ends_with(end));
        token.text.end -= pending.map_or(0, <[u8]>::len);
    }
    Token { comment_style: Some(style), ..token }
}

/// §13.2.5.69 CDATA section state to §13.2.5.71 CDATA section end state, which start `lead` bytes in.
pub(super) fn cdata(bytes: &[u8], start: usize, lead: usize) -> Token {
    let from = start + lead;
    let closer = memmem::find(&bytes[from..], b"]]>").map(|at| Span::new(from + at, from + at + 3));
    closed_by(Kind::Cdata, bytes, start, lead, closer)
}

fn declaration_as_comment(bytes: &[u8], start: usize) -> Token {
    let token = bogus_comment(bytes, start);
    let text = token.text.of(bytes);
    if token.unfinished || !text.starts_with(b"[CDATA[") || !text.ends_with(b"]]") {
        return token;
    }
    let text = Span::new(token.text.start + 7, token.text.end - 2);
    Token { comment_style: Some(CommentStyle::CdataLookalike), text, ..token }
}

/// Why `<?` does not open a processing instruction.
#[derive(Clone, Copy)]
pub(super) enum BadTarget {
    FirstCharacter,
    LaterCharacter,
    Reserved,
}

/// The processing instruction open and target states: reads the target that starts at `from`.
pub(super) fn instruction_target(bytes: &[u8], from: usize) -> (Span, Option<BadTarget>) {
    if bytes.get(from).is_some_and(|&first| !first.is_ascii_alphabetic() && first != b'_') {
        return (Span::empty_at(from), Some(BadTarget::FirstCharacter));
    }
    let end = skip_while(bytes, from, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-'));
    let is_reserved = [&b"xml"[..], b"xml-stylesheet"].iter().any(|name| bytes[from..end].eq_ignore_ascii_case(name));
    let fault = match bytes.get(end) {
        Some(&next) if !is_space(next) && !matches!(next, b'?' | b'>') => Some(BadTarget::LaterCharacter),
        Some(_) if is_reserved => Some(BadTarget::Reserved),
        _ => None,
    };
    (Span::new(from, end), fault)
}

fn question_mark(bytes: &[u8], start: usize, context: Context) -> Token {
    let token = bogus_comment(bytes, start);
    let Span { start: from, end } = token.text;
    let has_closing_mark = token.text.of(bytes).ends_with(b"?");
    let data_end = end - usize::from(has_closing_mark);

    if let (true, (name, None)) = (context.dialect.has_processing_instructions(), instruction_target(bytes, from)) {
        let text = Span::new(skip_while(bytes, name.end, is_space), data_end);
        let instruction = Token::with_text(Kind::ProcessingInstruction, token.span, text);
        return Token { name, unfinished: token.unfinished, ..instruction };
    }
    let starts_name = |byte: u8| byte.is_ascii_alphabetic() || matches!(byte, b':' | b'_');
    if token.unfinished || !has_closing_mark || !starts_name(bytes[from]) {
        return token;
    }
    let name_end = skip_while(bytes, from, |byte| starts_name(byte) || matches!(byte, b'0'..=b'9' | b'-' | b'.'));
    let (name, text) = (Span::new(from, name_end), Span::new(name_end, data_end));
    Token { comment_style: Some(CommentStyle::PiLookalike), name, text, ..token }
}
