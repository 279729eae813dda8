//! A plain parse of a whole document: every token that a processor visits.

use std::hash::BuildHasher;
use std::ops::Range;
use wp_html_native::Processor;
use wp_html_native::cursor::{Host, Name};
use wp_html_native::tokenizer::Tag;
use wp_html_native::tree::{Namespace, Stop};

/// What a caller can tell of a token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    pub name: Option<Name>,
    pub namespace: Namespace,
    pub is_closer: bool,
    pub is_virtual: bool,
    pub depth: usize,
    text_hash: u64,
}

impl Seen {
    pub fn by(processor: &mut Processor) -> Seen {
        let (is_virtual, is_wordpress) = (processor.is_virtual(), processor.cursor().dialect.gives_up());
        let text = if is_virtual { Default::default() } else { processor.modifiable_text() };
        // WordPress does not move the place of PRE's newline when it edits an attribute before it.
        let text = text.strip_prefix(b"\n").filter(|_| is_wordpress).unwrap_or(&text);
        Seen {
            text_hash: foldhash::fast::FixedState::default().hash_one(text),
            name: processor.token_name(),
            namespace: processor.namespace(),
            is_closer: processor.is_tag_closer(),
            is_virtual,
            depth: processor.depth(),
        }
    }

    pub fn is_tag(&self) -> bool {
        let is_element = |name: &Name| !name.bytes().starts_with(b"#") && name.bytes() != b"html";
        !self.is_virtual && self.name.as_ref().is_some_and(is_element)
    }

    /// WordPress reads the current token again when it applies edits, and then takes text that it had divided for one
    /// token, and a tag at the border of SVG for one on the other side. It also drops class edits on a FORM that closes at once.
    pub fn survives_edits(&self) -> bool {
        self.is_comment() && self.namespace == Namespace::Html
            || self.is_tag()
                && !matches!(self.name, Some(Name::Known(Tag::Title | Tag::Pre | Tag::Listing | Tag::Form)))
    }

    pub fn is_comment(&self) -> bool {
        self.name.as_ref().is_some_and(|name| name.bytes() == b"#comment")
    }

    pub fn is_opener(&self) -> bool {
        self.is_tag() && !self.is_closer
    }
}

pub struct Walk {
    pub tokens: Vec<Seen>,
    /// For a virtual token, the span of the token that implied it.
    pub spans: Vec<Range<usize>>,
    pub error: Option<Stop>,
}

impl Walk {
    pub fn of(mut processor: Processor) -> Walk {
        let (mut tokens, mut spans) = (Vec::with_capacity(32), Vec::with_capacity(32));
        while processor.next_token() && processor.last_error().is_none() {
            tokens.push(Seen::by(&mut processor));
            let span = processor.cursor().token.span;
            spans.push(span.start..span.end);
        }
        Walk { tokens, spans, error: processor.last_error() }
    }

    /// The tokens from the first one that is in the source after `offset`.
    ///
    /// An end tag at `offset` is left out, as WordPress takes it for that of any element of its name.
    pub fn from(&self, offset: usize) -> &[Seen] {
        let first = (0..self.tokens.len()).find(|&at| self.spans[at].start > offset && !self.tokens[at].is_virtual);
        &self.tokens[first.unwrap_or(self.tokens.len())..]
    }

    /// The index of the tag that starts at `offset`.
    pub fn tag_at(&self, offset: usize) -> Option<usize> {
        (0..self.tokens.len()).find(|&at| self.spans[at].start == offset && self.tokens[at].is_tag())
    }
}
