//! HTML §13.2.5, tokenization.
//!
//! The tokenizer finds where each token starts and ends, and nothing more: it copies no bytes and keeps no state.
//! Attributes, text, a DOCTYPE's fields and parse errors are each read from a token's spans when someone asks.
//! [`Tokenizer`] asks for all of them, and yields the tokens that the standard describes.

mod attributes;
mod diagnose;
mod doctype;
pub mod errors;
mod input_stream;
mod markup;
mod quirks;
mod raw_text;
pub mod references;
mod start_tag;
mod stream;
pub mod tag;
pub mod text;

pub(crate) use attributes::ends_tag_name;
pub use attributes::{Attribute, Attributes};
pub use diagnose::{diagnose, diagnose_plaintext, diagnose_raw_text};
pub use doctype::Doctype;
pub use errors::{ErrorCode, ErrorSink};
pub use input_stream::{ParseError, is_noncharacter, locate};
pub use quirks::Compatibility;
pub use raw_text::{RawText, read_raw_text};
pub use stream::{DecodedAttribute, DecodedTag, DecodedToken, State, Tokenizer};
pub use tag::Tag;

use crate::bytes::{Span, scan};
use crate::dialect::Dialect;
use fearless_simd::{Level, Simd, dispatch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Tag,
    #[default]
    Text,
    Cdata,
    Comment,
    Doctype,
    /// `</>`, which the standard drops.
    PresumptuousTag,
    /// An end tag whose name does not start with a letter, which the standard makes a comment.
    FunkyComment,
    ProcessingInstruction,
}

impl Kind {
    /// The name of a node of this kind; [`Tag::Other`] for a tag, which has its own.
    #[inline(always)]
    pub fn node_name(self) -> Tag {
        match self {
            Kind::Tag => Tag::Other,
            Kind::Text => Tag::TextNode,
            Kind::Cdata => Tag::CdataNode,
            Kind::Comment => Tag::CommentNode,
            Kind::Doctype => Tag::DoctypeNode,
            Kind::PresumptuousTag => Tag::PresumptuousTag,
            Kind::FunkyComment => Tag::FunkyComment,
            Kind::ProcessingInstruction => Tag::ProcessingInstruction,
        }
    }
}

/// How a comment was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentStyle {
    /// `<!-->` or `<!--->`
    AbruptlyClosed,
    /// `<![CDATA[...]]>` outside foreign content
    CdataLookalike,
    /// `<!--...-->`
    Html,
    /// `<?target...?>` where that is no processing instruction
    PiLookalike,
    /// Any other bogus comment
    Invalid,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    /// The interned form of `name` for a tag; for any other token, its node name.
    pub tag: Tag,
    pub is_closer: bool,
    pub self_closing: bool,
    /// The input ended inside this token.
    pub unfinished: bool,
    pub comment_style: Option<CommentStyle>,
    pub span: Span,
    /// A tag's name, or the target of a processing instruction or its lookalike.
    pub name: Span,
    /// The raw text inside the token.
    pub text: Span,
}

impl Token {
    #[inline(always)]
    pub(crate) fn with_text(kind: Kind, span: Span, text: Span) -> Token {
        Token { kind, tag: kind.node_name(), span, text, ..Token::default() }
    }

    #[inline(always)]
    pub fn is_opener(&self) -> bool {
        self.kind == Kind::Tag && !self.is_closer
    }

    #[inline(always)]
    pub fn has_self_closing_flag(&self, bytes: &[u8], dialect: Dialect) -> bool {
        match dialect.guesses_self_closing_flag() {
            true => bytes.get(self.span.end.wrapping_sub(2)) == Some(&b'/'),
            false => self.self_closing,
        }
    }

    /// A tag's attributes in source order, repeated names included.
    #[inline]
    pub fn attributes<'a>(&self, bytes: &'a [u8]) -> Attributes<'a> {
        Attributes::new(bytes, self.name.end)
    }

    /// The data of a comment of any style, as the standard has it.
    pub fn comment_data(&self, bytes: &[u8]) -> Span {
        match self.comment_style {
            Some(CommentStyle::Html | CommentStyle::AbruptlyClosed) | None => self.text,
            Some(_) => {
                let keeps_mark = bytes.get(self.span.start + 1) == Some(&b'?');
                Span::new(self.span.start + 2 - usize::from(keeps_mark), self.span.end - usize::from(!self.unfinished))
            }
        }
    }
}

/// What tree construction tells the tokenizer.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub dialect: Dialect,
    /// `<![CDATA[` opens a CDATA section, as it does in foreign content.
    pub allows_cdata: bool,
}

/// Reads the token that starts at `at`, which is inside `bytes`, in the data state.
#[inline]
pub fn read_token(bytes: &[u8], at: usize, context: Context, token: &mut Token) {
    dispatch!(Level::new(), simd => read_token_with(simd, bytes, at, context, token));
}

/// [`read_token`], for loops that have already chosen their vector instructions.
///
/// HTML §13.2.5.1 data state, §13.2.5.6 tag open state and §13.2.5.7 end tag open state.
#[inline(always)]
pub(crate) fn read_token_with<S: Simd>(simd: S, bytes: &[u8], at: usize, context: Context, token: &mut Token) {
    match bytes[at..] {
        [b'<', first, ..] if first.is_ascii_alphabetic() => start_tag::read(simd, bytes, at, false, token),
        [b'<', b'/', first, ..] if first.is_ascii_alphabetic() => start_tag::read(simd, bytes, at, true, token),
        [b'<', b'!' | b'/' | b'?', ..] | [b'<'] => *token = markup::read(bytes, at, context),
        _ => {
            let span = Span::new(at, text_end(simd, bytes, at + 1));
            *token = Token::with_text(Kind::Text, span, span);
        }
    }
}

/// Whether `<` and then this byte is markup, not text.
#[inline(always)]
pub fn opens_markup(byte: u8) -> bool {
    byte.is_ascii_alphabetic() | matches!(byte, b'!' | b'/' | b'?')
}

/// Where the first token from `at` on starts that is not finished text, or `at` if that is outside `bytes`.
#[inline(always)]
pub(crate) fn skip_text<S: Simd>(simd: S, bytes: &[u8], at: usize) -> usize {
    // A `<` at the very end is only part of the text if there is text before it.
    if at >= bytes.len().saturating_sub(1) { at } else { text_end(simd, bytes, at) }
}

#[inline(always)]
fn text_end<S: Simd>(simd: S, bytes: &[u8], mut at: usize) -> usize {
    while let Some(angle) = scan::find(simd, bytes, at, b'<') {
        at = angle + 1;
        if bytes.get(at).is_some_and(|&next| opens_markup(next)) {
            return angle;
        }
    }
    bytes.len()
}
