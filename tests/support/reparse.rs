//! Runs the tree construction rules plainly over a whole document, with none of the guard's machinery.

use super::browser::Browser;
use std::borrow::Cow;
use wp_html_native::bytes::Span;
use wp_html_native::dialect::Dialect;
use wp_html_native::tokenizer::{Kind, Tag};
use wp_html_native::tree::{Mode, Names, Node, NodeId, Origin, Parser, Piece, Place, Sink, State, Stop};

struct Nodes<'a> {
    html: &'a [u8],
    count: u32,
    newest: Node,
}

impl Sink for Nodes<'_> {
    fn create(&mut self, _: &State, node: Node, _: Origin, _: Option<Place>) -> Result<NodeId, Stop> {
        self.count += 1;
        self.newest = Node { id: NodeId(self.count), ..node };
        Ok(self.newest.id)
    }

    fn popped(&mut self, _: Node) {}

    fn source(&self, span: Span) -> Cow<'_, [u8]> {
        span.of(self.html).into()
    }
}

pub struct Reparse<'a> {
    pub parser: Parser,
    pub names: Names,
    /// The piece that has been read, and is processed next.
    pub piece: Piece,
    nodes: Nodes<'a>,
}

impl<'a> Reparse<'a> {
    pub fn new(html: &'a str, browser: Browser, dialect: Dialect) -> Reparse<'a> {
        let mut names = Names::default();
        let state = browser.start(&mut names, dialect);
        let nodes = Nodes { html: html.as_bytes(), count: 0, newest: Node::default() };
        Reparse { parser: Parser::new(state, dialect), names, piece: Piece::default(), nodes }
    }

    pub fn read(&mut self) -> bool {
        let (html, at) = (self.nodes.html, self.piece.token.span.end);
        if at < html.len() {
            self.parser.read(html, at, &mut self.piece);
        }
        at < html.len()
    }

    pub fn process(&mut self) -> Result<(), Stop> {
        self.parser.process(&mut self.piece, (self.nodes.html, 0), &mut self.names, &mut self.nodes)
    }

    /// Where the content of the element whose start tag is at `opener` ends.
    pub fn content_end(mut self, opener: usize) -> Result<usize, Stop> {
        let mut element = None;
        while self.read() && !(self.piece.token.unfinished && self.piece.token.kind == Kind::Tag) {
            let at = self.piece.token.span.start;
            self.process()?;
            let Some(element): Option<Node> = element else {
                element = (at == opener).then_some(self.nodes.newest);
                continue;
            };
            let has_ended = match self.parser.state.mode {
                Mode::AfterBody => element.is(Tag::Body),
                Mode::AfterAfterBody | Mode::AfterAfterFrameset => element.is(Tag::Body) || element.is(Tag::Html),
                _ => false,
            };
            if has_ended || self.parser.state.open.depth_of(&element) == 0 {
                return Ok(at);
            }
        }
        Ok(self.nodes.html.len())
    }
}
