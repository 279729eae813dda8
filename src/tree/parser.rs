//! Drives the tokenizer and the rules together, a piece at a time, in any dialect.

use super::{Current, Flow, Input, Mode, Names, Namespace, Node, Origin, Place, Sink, State, Stop, process};
use crate::bytes::{Span, is_space, tail};
use crate::dialect::Dialect;
use crate::tokenizer::text::{self, Decoding, TextClass};
use crate::tokenizer::{self, Context, Kind, RawText, Tag, Token, tag};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A token, or the part of a text token that is of one class.
#[derive(Clone, Copy, Debug, Default)]
pub struct Piece {
    pub token: Token,
    pub class: TextClass,
    /// It is text in a table, in a run that is not all whitespace.
    pub in_mixed_run: bool,
    /// The content of an atomic element, once that has been read.
    pub raw: Option<RawText>,
    /// What the text is decoded with, if it is all that is left of the input.
    pub plaintext: Option<Decoding>,
}

/// What the tokenizer has to remember between tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    skips_newline: bool,
    /// No more markup will be recognised.
    pub plaintext: Option<Decoding>,
    /// The input has ended inside a token.
    pub is_cut_short: bool,
}

#[derive(Debug)]
pub struct Parser {
    pub state: State,
    pub reading: Reading,
    pub dialect: Dialect,
    /// The end of the last text token, so that its later pieces need no second search.
    text_end: usize,
    /// The end of the last run of text in a table, and whether it was more than whitespace.
    run: (usize, bool),
}

impl Clone for Parser {
    fn clone(&self) -> Self {
        Parser { state: self.state.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        (self.reading, self.dialect, self.text_end, self.run) =
            (source.reading, source.dialect, source.text_end, source.run);
    }
}

impl Token {
    /// The token as WordPress's getters have it, which is what it builds its tree from.
    pub fn as_wordpress_reads(&self, bytes: &[u8], dialect: Dialect, namespace: Namespace) -> Token {
        let tag = if self.tag == Tag::Image && namespace == Namespace::Html { Tag::Img } else { self.tag };
        Token { tag, self_closing: self.kind == Kind::Tag && self.has_self_closing_flag(bytes, dialect), ..*self }
    }
}

impl Parser {
    pub fn new(state: State, dialect: Dialect) -> Parser {
        // HTML §13.4: a context that holds raw text has no end tag, so all of the input is text.
        let plaintext = state.context.filter(Node::is_html).and_then(|context| match context.tag {
            Tag::Title | Tag::Textarea => Some(Decoding::RCDATA),
            Tag::Noscript if dialect.has_scripting() => Some(Decoding::RAW),
            tag => (tag::ATOMIC.has(tag) || tag == Tag::Plaintext).then_some(Decoding::RAW),
        });
        Parser { state, reading: Reading { plaintext, ..Reading::default() }, dialect, text_end: 0, run: (0, false) }
    }

    /// Takes up another parser's state, between two tokens of the data state.
    #[inline]
    pub fn restart_from(&mut self, state: &State, dialect: Dialect) {
        self.state.clone_from(state);
        (self.reading, self.dialect) = (Reading::default(), dialect);
        self.forget_positions();
    }

    /// To be called before reading other bytes than last time.
    #[inline]
    pub fn forget_positions(&mut self) {
        (self.text_end, self.run) = (0, (0, false));
    }

    /// Whether a run of text in a table ends at `at`.
    pub fn follows_run(&self, at: usize) -> bool {
        self.run.0 == at && at != 0
    }

    /// Whether text that a table cannot hold ends at `at`.
    pub fn follows_mixed_run(&self, at: usize) -> bool {
        self.run == (at, true)
    }

    pub fn context(&self) -> Context {
        let allows_cdata = match self.dialect.gives_up() {
            true => self.state.parsing_namespace() != Namespace::Html,
            false => self.state.adjusted_current_node().is_some_and(|node| !node.is_html()),
        };
        Context { dialect: self.dialect, allows_cdata }
    }

    /// Reads the piece at `at`, which is inside `bytes`.
    #[inline]
    pub fn read(&mut self, bytes: &[u8], at: usize, piece: &mut Piece) {
        (piece.class, piece.in_mixed_run, piece.raw) = (TextClass::Generic, false, None);
        piece.plaintext = self.reading.plaintext;
        let token = &mut piece.token;
        if at < self.text_end || piece.plaintext.is_some() {
            let span = Span::new(at, if piece.plaintext.is_some() { bytes.len() } else { self.text_end });
            *token = Token::with_text(Kind::Text, span, span);
        } else if at == 0
            && self.state.mode == Mode::Initial
            && !self.dialect.gives_up()
            && bytes.starts_with(BYTE_ORDER_MARK)
        {
            // HTML §13.2.3.2: decoding a document drops it.
            let span = Span::empty_at(BYTE_ORDER_MARK.len());
            *token = Token::with_text(Kind::Text, span, span);
        } else {
            tokenizer::read_token(bytes, at, self.context(), token);
        }
        match token.kind {
            Kind::Text if piece.plaintext.is_none() => self.cut_text(bytes, piece),
            Kind::Cdata if token.text.of(bytes).iter().all(|&byte| byte == 0 || is_space(byte)) => {
                piece.class = TextClass::Whitespace;
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn cut_text(&mut self, bytes: &[u8], piece: &mut Piece) {
        let Span { mut start, end } = piece.token.span;
        self.text_end = end;
        if self.reading.skips_newline {
            start += text::leading_newline(&bytes[start..end]);
        }
        let mut len;
        (piece.class, len) = text::classify_prefix(&bytes[start..], end - start);
        match self.state.mode {
            Mode::InBody | Mode::InCell => {}
            _ if self.dialect.gives_up() => {}
            Mode::InTable | Mode::InTableBody | Mode::InRow => {
                if start >= self.run.0 {
                    self.run = measure_run(bytes, start, self.context());
                }
                piece.in_mixed_run = self.run.1;
            }
            // The text closes the COLGROUP, and starts a run in the table.
            Mode::InColumnGroup
                if piece.class == TextClass::Generic
                    && self.state.open.depth() == self.state.open.deepest(Tag::Colgroup) =>
            {
                self.run = measure_run(bytes, start, self.context());
                piece.in_mixed_run = true;
            }
            // These keep whitespace and drop the rest, so they get a word at a time.
            Mode::InColumnGroup | Mode::InFrameset | Mode::AfterFrameset | Mode::AfterAfterFrameset
                if piece.class == TextClass::Generic =>
            {
                len = (1..len).find(|&at| text::leading_whitespace(&bytes[start + at..end]) != 0).unwrap_or(len);
            }
            _ => {}
        }
        piece.token.span = Span::new(start, start + len);
        piece.token.text = piece.token.span;
    }

    /// Hands a piece to the rules. Afterwards its span covers all that was consumed.
    ///
    /// `offset` is where `bytes` starts, for [`Sink::source`].
    #[inline]
    pub fn process(
        &mut self,
        piece: &mut Piece,
        (bytes, offset): (&[u8], usize),
        names: &mut Names,
        sink: &mut impl Sink,
    ) -> Result<(), Stop> {
        let (dialect, token) = (self.dialect, &mut piece.token);
        if dialect.gives_up() {
            if token.kind == Kind::Tag {
                let namespace = self.state.parsing_namespace();
                if namespace == Namespace::Html && tag::ATOMIC.has(token.tag) && !token.is_closer && !token.unfinished {
                    piece.raw = Some(read_content(token, bytes, dialect));
                }
                *token = token.as_wordpress_reads(bytes, dialect, namespace);
            }
        } else if match token.kind {
            // The standard makes no token of these, so a newline that is to be skipped still can be.
            Kind::PresumptuousTag => true,
            Kind::Tag | Kind::ProcessingInstruction => token.unfinished,
            _ => false,
        } {
            self.reading.is_cut_short |= token.unfinished;
            return Ok(());
        }
        self.reading.skips_newline = false;
        if token.kind == Kind::Text && !token.text.is_empty() && self.state.takes_plain_text(piece.class) {
            self.reading.is_cut_short |= token.unfinished;
            let place = self.state.open.current().map_or(Place::Document, |parent| Place::LastChildOf(parent.id));
            return sink.create(&self.state, Node::html(Tag::TextNode), Origin::Token, Some(place)).map(|_| ());
        }
        let is_empty = matches!(token.kind, Kind::Text | Kind::Cdata) && token.text.is_empty() && !dialect.gives_up();

        let name = names.of_token(token, bytes, dialect);
        let current = Current::new(token, bytes, name, piece.class, dialect);
        let flow = match is_empty {
            true => Flow::Ignored,
            false => self.run_rules(sink, &Current { offset, in_mixed_run: piece.in_mixed_run, ..current })?,
        };
        if token.is_opener() && flow == Flow::Done && !dialect.gives_up() {
            match self.state.open.current().filter(|node| node.is_html()).map(|node| (node.tag, node.childless)) {
                Some((Tag::Pre | Tag::Listing, _)) => {
                    self.reading.skips_newline = matches!(token.tag, Tag::Pre | Tag::Listing)
                }
                Some((Tag::Plaintext, _)) => self.reading.plaintext = Some(Decoding::RAW),
                Some((tag, true)) if !tag::VOID.has(tag) => piece.raw = Some(read_content(token, bytes, dialect)),
                _ => {}
            }
        }
        self.reading.is_cut_short |= token.unfinished;
        self.state.close_childless(sink, dialect);
        Ok(())
    }

    #[inline(always)]
    fn run_rules(&mut self, sink: &mut impl Sink, current: &Current) -> Result<Flow, Stop> {
        loop {
            match process(&mut self.state, sink, self.dialect, current)? {
                Flow::Reprocess => {}
                flow => return Ok(flow),
            }
        }
    }

    /// Processes the end of the input, and closes every element.
    #[inline(never)]
    pub fn finish(&mut self, sink: &mut impl Sink) -> Result<(), Stop> {
        if !self.dialect.gives_up() {
            let token = Token::default();
            let current = Current::new(&token, &[], Tag::Other.into(), TextClass::Generic, self.dialect);
            self.run_rules(sink, &Current { input: Input::Eof, ..current })?;
        }
        while self.state.pop(sink, self.dialect).is_some() {}
        self.reading.skips_newline = false;
        Ok(())
    }
}

/// Extends an atomic element's opener over its text and its closer.
pub fn read_content(token: &mut Token, bytes: &[u8], dialect: Dialect) -> RawText {
    let raw = tokenizer::read_raw_text(bytes, token.span.end, token.tag, token.tag.name(), dialect);
    (token.text, token.span.end, token.unfinished) = (raw.text, raw.end.unwrap_or(bytes.len()), raw.end.is_none());
    raw
}

/// HTML §13.2.6.4.10: where the character tokens from `at` on end, and whether any is neither whitespace nor NUL.
fn measure_run(bytes: &[u8], mut at: usize, context: Context) -> (usize, bool) {
    let (mut token, mut is_mixed) = (Token::default(), false);
    while at < bytes.len() {
        tokenizer::read_token(bytes, at, context, &mut token);
        if !matches!(token.kind, Kind::Text | Kind::PresumptuousTag) {
            break;
        }
        let mut rest = token.text.of(bytes);
        while !is_mixed && !rest.is_empty() {
            let (class, len) = text::classify(rest);
            (is_mixed, rest) = (class == TextClass::Generic, tail(rest, len));
        }
        at = token.span.end;
    }
    (at, is_mixed)
}
