//! A parser that reads the document as a browser does, up to the element being edited.

use crate::bytes::{Checkpoints, Document, Span, Text};
use crate::dialect::Dialect;
use crate::tokenizer::{Kind, Tag, tag};
use crate::tree::{Limits, Names, Node, NodeId, Origin, Parser, Piece, Place, Sink, State, Stop, read_content};
use std::borrow::Cow;

pub(super) enum Arrival {
    /// The parser stands just before a token that starts at the goal.
    AtToken,
    /// The goal lies in a NOSCRIPT that has this raw text.
    InNoscript(Span),
    /// The goal lies in some other token. If that is a tag, the parser stands just before it.
    InToken,
}

#[derive(Clone)]
pub(super) struct Follower {
    pub parser: Parser,
    pub at: usize,
    pub next_id: NodeId,
    pub has_noscript: bool,
    pub has_selectedcontent: bool,
    /// An edit has overtaken the parser.
    is_stale: bool,
    origin: Parser,
    saved: Checkpoints<(Parser, NodeId)>,
}

/// Numbers nodes, and keeps nothing.
struct Counter<'a, T> {
    document: &'a Document<T>,
    next_id: &'a mut NodeId,
    limits: Limits,
    clones: usize,
}

impl<T: Text> Sink for Counter<'_, T> {
    #[inline(always)]
    fn create(&mut self, state: &State, node: Node, origin: Origin, _: Option<Place>) -> Result<NodeId, Stop> {
        self.limits.admit(state, &node, origin, &mut self.clones)?;
        self.next_id.0 += 1;
        Ok(NodeId(self.next_id.0 - 1))
    }

    #[inline(always)]
    fn popped(&mut self, _: Node) {}

    fn source(&self, span: Span) -> Cow<'_, [u8]> {
        self.document.read(span)
    }
}

impl Follower {
    pub fn new(origin: Parser) -> Follower {
        Follower {
            parser: origin.clone(),
            at: 0,
            next_id: NodeId(1),
            has_noscript: origin.state.context.is_some_and(|context| context.is(Tag::Noscript)),
            has_selectedcontent: false,
            is_stale: false,
            origin,
            saved: Checkpoints::default(),
        }
    }

    /// One that starts over with scripting on.
    pub fn with_scripting(&self) -> Follower {
        Follower::new(Parser::new(self.origin.state.clone(), Dialect::StandardWithScripting))
    }

    #[inline]
    pub fn forget_after(&mut self, at: usize) {
        self.is_stale |= self.at > at;
        self.saved.forget_from(at);
    }

    /// Parses up to `goal`, and leaves the document readable from there.
    pub fn advance(
        &mut self,
        document: &mut Document<impl Text>,
        names: &mut Names,
        goal: usize,
        limits: Limits,
    ) -> Result<Arrival, Stop> {
        if self.is_stale || self.at > goal {
            self.saved.forget_from(goal);
            let (at, parser, id) =
                self.saved.last().map_or((0, &self.origin, NodeId(1)), |(at, (it, id))| (*at, it, *id));
            self.parser.clone_from(parser);
            (self.at, self.next_id) = (at, id);
        }
        document.reveal(self.at);
        // An edit may have changed what lies ahead, but not the text that has just ended.
        if !self.parser.follows_run(self.at) {
            self.parser.forget_positions();
        }
        // If parsing stops half way, the next call starts over.
        self.is_stale = true;

        let (bytes, mut piece) = (document.bytes(), Piece::default());
        let mut sink = Counter { document, next_id: &mut self.next_id, limits, clones: 0 };
        let arrival = loop {
            if self.at >= goal.min(bytes.len()) {
                let is_markup = self.at == goal && self.parser.reading.plaintext.is_none();
                break if is_markup { Arrival::AtToken } else { in_token(&self.parser) };
            }
            self.parser.read(bytes, self.at, &mut piece);
            let mut token = piece.token;
            if token.is_opener() {
                self.has_noscript |= token.tag == Tag::Noscript;
                self.has_selectedcontent |= token.tag == Tag::Selectedcontent;
                if token.tag == Tag::Noscript && self.parser.dialect.has_scripting() && !token.unfinished {
                    // Whether it holds raw text is up to the rules, which are only tried on a copy.
                    let raw = read_content(&mut token, bytes, self.parser.dialect);
                    if token.span.end > goal {
                        let (mut copy, mut tried) = (self.parser.clone(), piece);
                        copy.process(&mut tried, (bytes, 0), names, &mut sink)?;
                        if tried.raw.is_some() {
                            break Arrival::InNoscript(raw.text);
                        }
                    }
                }
            }
            if piece.token.span.end > goal {
                break in_token(&self.parser);
            }
            self.parser.process(&mut piece, (bytes, 0), names, &mut sink)?;
            self.at = piece.token.span.end;
            let depth = self.parser.state.open.depth();
            // A replay is cheap beside a copy, so states are saved only now and then.
            if piece.token.kind == Kind::Tag
                && !tag::ATOMIC.has(piece.token.tag)
                && self.saved.is_due(self.at, goal, depth + 1024)
            {
                self.saved.save(self.at, (self.parser.clone(), *sink.next_id));
            }
        };
        self.is_stale = false;
        Ok(arrival)
    }
}

fn in_token(parser: &Parser) -> Arrival {
    let is_in_noscript = parser.state.context.is_some_and(|context| context.is(Tag::Noscript));
    if is_in_noscript && parser.dialect.has_scripting() {
        Arrival::InNoscript(Span::new(0, usize::MAX))
    } else {
        Arrival::InToken
    }
}
