//! The selectors that are understood, and the error for any other.

use crate::tokenizer::Tag;
use cssparser::{ParseError, ParseErrorKind, ToCss};
use precomputed_hash::PrecomputedHash;
use selectors::parser::{self, ParseRelative, SelectorImpl, SelectorList, SelectorParseErrorKind};
use std::fmt;
use thiserror::Error;

/// Parsing and matching recurse once for each compound selector, and must fit a fiber's stack.
const MAX_COMPOUNDS: usize = 256;
const MAX_NESTING: usize = 16;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{cause} at byte {offset}, near \"{excerpt}\"")]
pub struct BadSelector {
    pub cause: &'static str,
    pub offset: usize,
    pub excerpt: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub text: Box<str>,
    pub tag: Tag,
}

impl From<&str> for Word {
    fn from(text: &str) -> Word {
        Word { text: text.into(), tag: Tag::from_name(text.as_bytes()) }
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

impl ToCss for Word {
    fn to_css<W: fmt::Write>(&self, out: &mut W) -> fmt::Result {
        cssparser::serialize_identifier(&self.text, out)
    }
}

/// Only Bloom filters use it, and there are none.
impl PrecomputedHash for Word {
    fn precomputed_hash(&self) -> u32 {
        0
    }
}

/// The pseudo-classes that the markup alone decides, beyond the structural ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PseudoClass {
    Link,
    Checked,
}

impl ToCss for PseudoClass {
    fn to_css<W: fmt::Write>(&self, out: &mut W) -> fmt::Result {
        out.write_str(if *self == PseudoClass::Link { ":any-link" } else { ":checked" })
    }
}

impl parser::NonTSPseudoClass for PseudoClass {
    fn is_active_or_hover(&self) -> bool {
        false
    }

    fn is_user_action_state(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPseudoElement {}

impl ToCss for NoPseudoElement {
    fn to_css<W: fmt::Write>(&self, _: &mut W) -> fmt::Result {
        match *self {}
    }
}

impl parser::PseudoElement for NoPseudoElement {}

#[derive(Clone, Debug)]
pub struct Html;

impl SelectorImpl for Html {
    type ExtraMatchingData<'a> = ();
    type AttrValue = Word;
    type Identifier = Word;
    type LocalName = Word;
    type NamespaceUrl = Word;
    type NamespacePrefix = Word;
    type BorrowedNamespaceUrl = Word;
    type BorrowedLocalName = Word;
    type NonTSPseudoClass = PseudoClass;
    type PseudoElement = NoPseudoElement;
}

impl<'i> parser::Parser<'i> for Html {
    type Impl = Html;
    type Error = SelectorParseErrorKind;

    fn parse_nth_child_of(&self) -> bool {
        true
    }

    fn parse_is_and_where(&self) -> bool {
        true
    }

    fn parse_has(&self) -> bool {
        true
    }

    /// A mistake inside `:is()` is reported like any other.
    fn allow_forgiving_selectors(&self) -> bool {
        false
    }

    fn parse_non_ts_pseudo_class(&self, name: &str) -> Result<PseudoClass, ParseError<Self::Error>> {
        match &name.to_ascii_lowercase()[..] {
            "link" | "any-link" => Ok(PseudoClass::Link),
            "checked" => Ok(PseudoClass::Checked),
            _ => Err(ParseError::custom(SelectorParseErrorKind::UnsupportedPseudoClassOrElement)),
        }
    }
}

pub fn parse(source: &[u8]) -> Result<SelectorList<Html>, BadSelector> {
    let fault = |cause, offset: usize| {
        let excerpt =
            String::from_utf8_lossy(&source[offset.saturating_sub(20)..source.len().min(offset + 20)]).into_owned();
        BadSelector { cause, offset, excerpt }
    };
    let text = str::from_utf8(source).map_err(|error| fault("a byte that is not UTF-8", error.valid_up_to()))?;
    let (mut nesting, mut compounds) = (0usize, 0);
    for (at, byte) in source.iter().enumerate() {
        match byte {
            b'(' => nesting += 1,
            b')' => nesting = nesting.saturating_sub(1),
            b',' if nesting == 0 => compounds = 0,
            _ => compounds += usize::from(b">+~".contains(byte) || byte.is_ascii_whitespace()),
        }
        if nesting > MAX_NESTING || compounds > MAX_COMPOUNDS {
            return Err(fault("too complex a selector", at));
        }
    }

    let parse = |text| SelectorList::parse(&Html, &mut cssparser::Parser::new(text), ParseRelative::No);
    parse(text).map_err(|error| {
        // The engine skips ahead after an error, so the place is taken to be the end of the longest valid start.
        let mut tokens = cssparser::Parser::new(text);
        let ends =
            std::iter::from_fn(|| tokens.next_including_whitespace().is_ok().then(|| tokens.position().byte_index()));
        let last_good = ends.take(4 * MAX_COMPOUNDS).filter(|&end| parse(&text[..end]).is_ok()).last().unwrap_or(0);
        fault(describe(&error.kind), last_good)
    })
}

fn describe(error: &ParseErrorKind<SelectorParseErrorKind>) -> &'static str {
    use SelectorParseErrorKind::*;
    match error {
        ParseErrorKind::Custom(EmptySelector) => "a missing selector",
        ParseErrorKind::Custom(DanglingCombinator) => "a combinator with nothing after it",
        ParseErrorKind::Custom(UnsupportedPseudoClassOrElement) => "an unsupported pseudo-class or pseudo-element",
        ParseErrorKind::Custom(ClassNeedsIdent) => "a class without a valid name",
        ParseErrorKind::Custom(ExpectedNamespace) => "an unknown namespace prefix",
        ParseErrorKind::Custom(
            NoQualifiedNameInAttributeSelector
            | UnexpectedTokenInAttributeSelector
            | ExpectedBarInAttr
            | BadValueInAttr
            | InvalidQualNameInAttr,
        ) => "a malformed attribute selector",
        _ => "an unexpected token",
    }
}
