//! The tokens of HTML §13.2.5, decoded, as an iterator.

use super::text::{self, Decoding, Nul};
use super::{Attributes, Context, Doctype, ErrorSink, Kind, Tag, Token};
use super::{diagnose, diagnose_plaintext, diagnose_raw_text, markup, read_raw_text, read_token};
use crate::bytes::{NameMap, Span};
use crate::dialect::Dialect;
use std::borrow::Cow;

/// The data and CDATA section states pass NUL on to tree construction.
const DATA: Decoding = Decoding { nul: Nul::Keep, ..Decoding::RCDATA };
const CDATA: Decoding = Decoding { nul: Nul::Keep, ..Decoding::RAW };

/// A token as the standard emits it. Bytes that are not UTF-8 are passed through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DecodedToken<'a> {
    StartTag(DecodedTag<'a>),
    EndTag(DecodedTag<'a>),
    /// A run of character tokens, never empty. One run may follow another.
    Text(Cow<'a, [u8]>),
    Comment(Cow<'a, [u8]>),
    Doctype(Doctype),
    ProcessingInstruction {
        target: &'a [u8],
        data: Cow<'a, [u8]>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodedTag<'a> {
    /// In lower case.
    pub name: Cow<'a, [u8]>,
    /// In source order, with only the first of each name.
    pub attributes: Vec<DecodedAttribute<'a>>,
    pub self_closing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodedAttribute<'a> {
    /// In lower case.
    pub name: Cow<'a, [u8]>,
    pub value: Cow<'a, [u8]>,
}

/// The states that can be entered between two tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// §13.2.5.1
    Data,
    /// §13.2.5.2, for TITLE and TEXTAREA
    Rcdata,
    /// §13.2.5.3, for STYLE, XMP, IFRAME, NOEMBED and NOFRAMES
    Rawtext,
    /// §13.2.5.4
    ScriptData,
    /// §13.2.5.5
    Plaintext,
    /// §13.2.5.69
    CdataSection,
}

/// Yields the tokens of a complete input.
///
/// As in the standard, it leaves the data state only when told to: what a start tag means is for tree construction to
/// say. Parse errors go to `E`, and with the default `()` they are not looked for.
///
/// ```
/// use wp_html_native::dialect::Dialect;
/// use wp_html_native::tokenizer::{DecodedToken, ErrorCode, State, Tokenizer, locate};
///
/// let html = b"<TITLE>Fish &amp; <chips></title>\n<p id=a id=b>";
/// let mut tokenizer = Tokenizer::with_errors(html, Dialect::Standard, Vec::new());
/// let mut text = Vec::new();
/// while let Some(token) = tokenizer.next() {
///     match token {
///         DecodedToken::StartTag(tag) if *tag.name == *b"title" => tokenizer.switch_to(State::Rcdata),
///         DecodedToken::Text(run) => text.extend_from_slice(&run),
///         _ => {}
///     }
/// }
/// assert_eq!(text, b"Fish & <chips>\n");
///
/// let errors = locate(html, tokenizer.into_errors());
/// assert_eq!(errors.len(), 1);
/// assert_eq!((errors[0].code, errors[0].line, errors[0].column), (ErrorCode::DuplicateAttribute, 2, 11));
/// ```
#[derive(Clone, Debug)]
pub struct Tokenizer<'a, E = ()> {
    bytes: &'a [u8],
    at: usize,
    context: Context,
    state: State,
    last_start_tag: &'a [u8],
    /// The end tag that was read together with the raw text before it.
    closer: Option<DecodedTag<'a>>,
    errors: E,
}

impl<'a> Tokenizer<'a> {
    pub fn new(bytes: &'a [u8], dialect: Dialect) -> Self {
        Tokenizer::with_errors(bytes, dialect, ())
    }
}

impl<'a, E: ErrorSink> Tokenizer<'a, E> {
    pub fn with_errors(bytes: &'a [u8], dialect: Dialect, errors: E) -> Self {
        let context = Context { dialect, allows_cdata: false };
        Tokenizer { bytes, at: 0, context, state: State::Data, last_start_tag: b"", closer: None, errors }
    }

    /// Reads on in `state`. RCDATA, RAWTEXT and script data last until the end tag that matches the last start tag.
    pub fn switch_to(&mut self, state: State) {
        self.state = state;
    }

    /// Goes on as if the last start tag had this name.
    pub fn set_last_start_tag(&mut self, name: &'a [u8]) {
        self.last_start_tag = name;
    }

    /// Whether `<![CDATA[` opens a CDATA section, as it does in foreign content. At first it does not.
    pub fn allow_cdata(&mut self, allowed: bool) {
        self.context.allows_cdata = allowed;
    }

    /// The sink, with the errors so far. [`locate`](super::locate) adds those of the input stream.
    pub fn into_errors(self) -> E {
        self.errors
    }

    /// Moves past `token`, and decodes it unless the standard emits nothing for it.
    fn emit(&mut self, token: &Token) -> Option<DecodedToken<'a>> {
        let bytes = self.bytes;
        self.at = token.span.end;
        diagnose(bytes, token, self.context, &mut self.errors);
        match token.kind {
            Kind::Text => self.text(token.text, DATA),
            Kind::Cdata => self.text(token.text, CDATA),
            Kind::Comment | Kind::FunkyComment => {
                Some(DecodedToken::Comment(Decoding::RAW.apply(token.comment_data(bytes).of(bytes))))
            }
            Kind::Doctype => Some(DecodedToken::Doctype(Doctype::read(bytes, token, &mut ()))),
            Kind::PresumptuousTag => None,
            Kind::Tag | Kind::ProcessingInstruction if token.unfinished => None,
            Kind::Tag if token.is_closer => Some(DecodedToken::EndTag(self.tag(token.name))),
            Kind::Tag => {
                self.last_start_tag = token.name.of(bytes);
                Some(DecodedToken::StartTag(self.tag(token.name)))
            }
            Kind::ProcessingInstruction => Some(DecodedToken::ProcessingInstruction {
                target: token.name.of(bytes),
                data: Decoding::RAW.apply(token.text.of(bytes)),
            }),
        }
    }

    fn text(&self, span: Span, decoding: Decoding) -> Option<DecodedToken<'a>> {
        (!span.is_empty()).then(|| DecodedToken::Text(decoding.apply(span.of(self.bytes))))
    }

    /// The tag that has just been moved past.
    fn tag(&self, name: Span) -> DecodedTag<'a> {
        let (bytes, dialect) = (self.bytes, self.context.dialect);
        let decode_name = |name: Span| text::lower_case(text::name(name.of(bytes), dialect));
        let (mut attributes, mut seen, mut last_end) = (Vec::new(), NameMap::default(), name.end);
        for attribute in Attributes::new(&bytes[..self.at], name.end) {
            last_end = attribute.end;
            let name = decode_name(attribute.name);
            if seen.insert(&name, ()) {
                let value = Decoding::attribute_in(dialect).apply(attribute.value.of(bytes));
                attributes.push(DecodedAttribute { name, value });
            }
        }
        let self_closing = Span::new(last_end, self.at).of(bytes).ends_with(b"/>");
        DecodedTag { name: decode_name(name), attributes, self_closing }
    }

    /// Reads text as the element `tag` holds it, and the end tag after it.
    fn raw_text(&mut self, tag: Tag, decoding: Decoding) -> Option<DecodedToken<'a>> {
        // §13.2.5.11, §13.2.5.14 and §13.2.5.17 take only letters into the end tag's name.
        let name = if self.last_start_tag.iter().all(u8::is_ascii_alphabetic) { self.last_start_tag } else { b"" };
        let raw = read_raw_text(self.bytes, self.at, tag, name, self.context.dialect);
        diagnose_raw_text(self.bytes, &raw, tag, name, &mut self.errors);
        self.at = raw.end.unwrap_or(self.bytes.len());
        self.closer = raw.end.map(|_| self.tag(Span::new(raw.text.end + 2, raw.text.end + 2 + name.len())));
        self.text(raw.text, decoding)
    }

    fn plaintext(&mut self) -> Option<DecodedToken<'a>> {
        let span = Span::new(self.at, self.bytes.len());
        diagnose_plaintext(self.bytes, span, &mut self.errors);
        self.at = span.end;
        self.text(span, Decoding::RAW)
    }
}

impl<'a, E: ErrorSink> Iterator for Tokenizer<'a, E> {
    type Item = DecodedToken<'a>;

    fn next(&mut self) -> Option<DecodedToken<'a>> {
        loop {
            if let Some(closer) = self.closer.take() {
                return Some(DecodedToken::EndTag(closer));
            }
            // Every other state reads until the standard would be back in the data state, or the input ends.
            let decoded = match std::mem::replace(&mut self.state, State::Data) {
                State::Data if self.at == self.bytes.len() => return None,
                State::Data => {
                    let mut token = Token::default();
                    read_token(self.bytes, self.at, self.context, &mut token);
                    self.emit(&token)
                }
                State::Rcdata => self.raw_text(Tag::Title, Decoding::RCDATA),
                State::Rawtext => self.raw_text(Tag::Style, Decoding::RAW),
                State::ScriptData => self.raw_text(Tag::Script, Decoding::RAW),
                State::Plaintext => self.plaintext(),
                State::CdataSection => self.emit(&markup::cdata(self.bytes, self.at, 0)),
            };
            if decoded.is_some() {
                return decoded;
            }
        }
    }
}
