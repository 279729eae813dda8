//! The sink that builds a [`Tree`], and the loop that feeds it.

use super::tokens::{SourceToken, Tokens};
use super::{Entry, Handle, TokenId, Tree};
use crate::bytes::{Document, Span, Text};
use crate::tokenizer::text::Decoding;
use crate::tokenizer::{self, Attributes, ErrorCode, Kind, ParseError, RawText, Tag, Token, tag};
use crate::tree::{Limit, Limits, Mode, Names, Node, NodeId, Origin, Parser, Piece, Place, Sink, State, Stop};
use std::borrow::Cow;

/// How a document is to be parsed.
#[derive(Clone, Debug)]
pub struct Source {
    pub parser: Parser,
    pub limits: Limits,
}

/// The ids of this sink's nodes start here. A lower one is a node from before the bytes being parsed.
const FIRST_ID: u32 = 1 << 31;

pub(super) struct TreeSink<'a, T> {
    tree: &'a mut Tree,
    document: &'a Document<T>,
    limits: Limits,
    /// Stands for every node from before the bytes being parsed.
    holder: Handle,
    /// The token being processed, and the id that it got if a node was made from it.
    token: SourceToken,
    made: Option<TokenId>,
    /// If it is an end tag: its name, and the outermost element of that name that it has closed.
    closer: Option<Tag>,
    closed: Option<Handle>,
    last_text: Option<TokenId>,
    /// A clone's original was not among the tokens.
    pub is_lost: bool,
}

impl<'a, T: Text> TreeSink<'a, T> {
    pub fn new(tree: &'a mut Tree, document: &'a Document<T>, limits: Limits, holder: Handle) -> Self {
        let token = SourceToken::new(Span::default(), holder, Kind::Text);
        TreeSink {
            tree,
            document,
            limits,
            holder,
            token,
            made: None,
            closer: None,
            closed: None,
            last_text: None,
            is_lost: false,
        }
    }

    #[inline(always)]
    fn handle(&self, id: NodeId) -> Handle {
        id.0.checked_sub(FIRST_ID).map_or(self.holder, |index| Handle::at(index as usize))
    }

    #[inline(always)]
    fn parent_and_next(&self, place: Place) -> (Handle, Option<Handle>) {
        match place {
            Place::Document => (Handle::ROOT, None),
            Place::LastChildOf(parent) => (self.handle(parent), None),
            Place::Before(next) => {
                let next = self.handle(next);
                self.tree[next].parent.map_or((next, None), |parent| (parent, Some(next)))
            }
        }
    }

    /// Adds the token to the text before it, if that is its neighbour both in the source and in the tree.
    #[inline(always)]
    fn join_text(&mut self, parent: Handle, next: Option<Handle>) -> Option<Handle> {
        let (id, span) = (self.last_text?, self.token.span());
        let last = self.tree.tokens.stored(id);
        last.is_decisive |= self.token.is_decisive;
        let (node, is_adjacent) = (last.node, last.span().end == span.start);
        let is_neighbour = is_adjacent && self.tree[node].parent == Some(parent) && self.tree[node].next == next;
        is_neighbour.then(|| self.tree.tokens.set_end(id, span.end)).map(|()| node)
    }

    /// Parses `range` of the document. `check` sees each token as it was read, its piece once processed, and the
    /// node that was made from it.
    #[inline(always)]
    pub fn parse(
        &mut self,
        parser: &mut Parser,
        names: &mut Names,
        range: Span,
        mut check: impl FnMut(&Token, &Piece, tokenizer::Context, Option<Node>),
    ) -> Result<(), Stop> {
        let bytes = &self.document.bytes()[..range.end];
        let (mut piece, mut at, mut count) = (Piece::default(), range.start, self.tree.tokens.live());
        while at < bytes.len() {
            let (context, was_text) = (parser.context(), piece.token.kind == Kind::Text && at != range.start);
            parser.read(bytes, at, &mut piece);
            let (token, as_read) =
                (&piece.token, Token { span: Span { start: at, ..piece.token.span }, ..piece.token });
            count += usize::from(!was_text || token.kind != Kind::Text);
            if count > self.limits.tokens {
                return Err(Limit::Tokens.into());
            }
            let state = &parser.state;
            let is_ordinary = matches!(state.mode, Mode::InBody | Mode::InCell) && state.closed_formatting_count() == 0;
            self.token = SourceToken::new(token.span, self.holder, token.kind);
            (self.token.plaintext, self.token.self_closing) = (piece.plaintext, token.self_closing);
            self.token.is_decisive = match token.tag {
                Tag::TextNode => {
                    !is_ordinary || state.open.current().is_some_and(|it| matches!(it.tag, Tag::Pre | Tag::Listing))
                }
                Tag::Input => !is_ordinary,
                Tag::Font => context.allows_cdata,
                tag => matches!(tag, Tag::AnnotationXml | Tag::CdataNode | Tag::DoctypeNode),
            };
            self.tree.is_delicate |= matches!(token.tag, Tag::Frameset | Tag::Selectedcontent);
            (self.made, self.closed, self.closer) = (None, None, token.is_closer.then_some(token.tag));

            parser.process(&mut piece, (bytes, 0), names, self)?;
            at = piece.token.span.end;
            if let (Some(id), Some(_)) = (self.made, piece.raw) {
                self.tree.tokens.set_end(id, at);
            }
            if let (Some(tag), None) = (self.closer, self.made) {
                self.keep_closer(tag, &piece, parser, names);
            }
            check(&as_read, &piece, context, self.made.map(|id| self.tree[self.tree.token(id).node].node));
        }
        Ok(())
    }

    #[inline(always)]
    fn keep_closer(&mut self, tag: Tag, piece: &Piece, parser: &Parser, names: &mut Names) {
        let open = &parser.state.open;
        // BODY and HTML stay open, but their end tags are still theirs.
        let element = match (tag, parser.state.mode) {
            (Tag::Body, Mode::AfterBody) => open.id_at(2).map(|id| self.handle(id)),
            (Tag::Html, Mode::AfterAfterBody | Mode::AfterAfterFrameset) => open.id_at(1).map(|id| self.handle(id)),
            _ => self.closed,
        };
        let Some(element) =
            element.filter(|&it| it != self.holder && self.tree[it].closer.is_none() && !piece.token.unfinished)
        else {
            return;
        };
        let entry = &self.tree[element];
        if entry.node.tag == tag
            && (tag != Tag::Other
                || entry.node.name == names.of_token(&piece.token, self.document.bytes(), parser.dialect))
        {
            self.token.node = element;
            self.tree[element].closer = Some(self.tree.tokens.push(self.token));
        }
    }
}

impl<T: Text> Sink for TreeSink<'_, T> {
    #[inline(always)]
    fn create(&mut self, state: &State, node: Node, origin: Origin, place: Option<Place>) -> Result<NodeId, Stop> {
        self.limits.admit(state, &node, origin, &mut self.tree.clones)?;
        let place = place.map(|place| self.parent_and_next(place));
        if let Some((_, Some(table))) = place {
            self.tree[table].was_adopted = true;
        }
        let id = |handle: Handle| Ok(NodeId(FIRST_ID + handle.index() as u32));
        if let (Tag::TextNode, Some((parent, next))) = (node.tag, place)
            && let Some(joined) = self.join_text(parent, next)
        {
            return id(joined);
        }
        let token = match origin {
            Origin::Implied => None,
            Origin::Token => {
                self.token.node = Handle::at(self.tree.entries.len());
                self.made = Some(self.tree.tokens.push(self.token));
                self.last_text = self.made.filter(|_| node.tag == Tag::TextNode);
                self.made
            }
            Origin::Clone(span) => {
                let original =
                    self.tree.tokens.from(span.start).next().filter(|&id| self.tree.token(id).span() == span);
                self.is_lost |= original.is_none();
                original
            }
        };
        let handle =
            self.tree.add(Entry { node, token, is_clone: matches!(origin, Origin::Clone(_)), ..Entry::default() });
        if let Some((parent, next)) = place {
            self.tree.attach(handle, parent, next);
        }
        id(handle)
    }

    #[inline(always)]
    fn popped(&mut self, node: Node) {
        if self.closer == Some(node.tag) && !tag::LEAF.has(node.tag) {
            self.closed = Some(self.handle(node.id));
        }
    }

    fn merge_attributes(&mut self, into: Option<NodeId>) {
        // A tag that adds nothing may be removed by an edit that is only grafted.
        let tag = self.document.read(self.token.span());
        if Attributes::new(&tag, b"<body".len()).next().is_none() {
            return;
        }
        if let Some(element) = into.map(|id| self.handle(id)).filter(|&element| element != self.holder) {
            self.token.node = element;
            let token = self.tree.tokens.push(self.token);
            self.tree.merged.push((element, token));
        }
    }

    fn move_node(&mut self, node: NodeId, place: Option<Place>) {
        let node = self.handle(node);
        self.tree.detach(node);
        self.tree[node].was_adopted = true;
        if let Some((parent, next)) = place.map(|place| self.parent_and_next(place)) {
            self.tree.attach(node, parent, next);
            next.into_iter().for_each(|table| self.tree[table].was_adopted = true);
        }
    }

    fn move_children(&mut self, from: NodeId, to: NodeId) {
        let (from, to) = (self.handle(from), self.handle(to));
        self.tree.move_children(from, to, None);
        self.tree[from].was_adopted = true;
    }

    fn source(&self, span: Span) -> Cow<'_, [u8]> {
        self.tree.compared_attributes.set(true);
        self.document.read(span)
    }
}

impl Tree {
    /// Parses a whole document or fragment.
    pub fn parse(document: &mut Document<impl Text>, source: &Source, names: &mut Names) -> Result<Tree, Limit> {
        document.reveal(0);
        Tree::parse_with(document, source, names, |_, _, _, _| {})
    }

    #[inline(always)]
    fn parse_with(
        document: &Document<impl Text>,
        Source { parser, limits }: &Source,
        names: &mut Names,
        check: impl FnMut(&Token, &Piece, tokenizer::Context, Option<Node>),
    ) -> Result<Tree, Limit> {
        let len = document.bytes().len();
        // Tokens are kept in 32 bits.
        if len > limits.input_bytes.min(i32::MAX as usize) {
            return Err(Limit::InputBytes);
        }
        let mut tree = Tree { tokens: Tokens::new(len), ..Tree::default() };
        let mut parser = parser.clone();
        let mut sink = TreeSink::new(&mut tree, document, *limits, Handle::ROOT);
        let parsed = sink.parse(&mut parser, names, Span::new(0, len), check);
        sink.closer = None;
        match parsed.and_then(|()| parser.finish(&mut sink)) {
            Err(Stop::Limit(limit)) => return Err(limit),
            Err(Stop::Unsupported(_)) | Ok(()) => tree.quirks = parser.state.quirks,
        }
        if tree.is_delicate {
            tree.fill_selected_content(document, limits)?;
        }
        Ok(tree)
    }

    /// Every error that the tokenizer finds, up to any limit.
    pub fn parse_errors(document: &mut Document<impl Text>, source: &Source, names: &mut Names) -> Vec<ParseError> {
        document.reveal(0);
        let (bytes, mut found) = (document.bytes(), Vec::<(ErrorCode, usize)>::new());
        let diagnose = |token: &Token, piece: &Piece, context, made: Option<Node>| {
            if token.is_opener() && token.self_closing && !made.is_some_and(|it| !it.is_html() || tag::VOID.has(it.tag))
            {
                found.push((ErrorCode::NonVoidHtmlElementStartTagWithTrailingSolidus, token.span.end - 1));
            }
            match piece.plaintext {
                None => tokenizer::diagnose(bytes, token, context, &mut found),
                Some(Decoding::RAW) => tokenizer::diagnose_plaintext(bytes, token.span, &mut found),
                Some(_) => {
                    let raw = RawText { text: token.span, end: None, ends_escaped: false };
                    tokenizer::diagnose_raw_text(bytes, &raw, Tag::Textarea, b"", &mut found);
                }
            }
            if let Some(raw) = &piece.raw {
                tokenizer::diagnose_raw_text(bytes, raw, token.tag, token.tag.name(), &mut found);
            }
        };
        match Tree::parse_with(document, source, names, diagnose) {
            Err(Limit::InputBytes) => Vec::new(),
            _ => tokenizer::locate(bytes, found),
        }
    }
}

/// How many tokens `html` has at most, which is as many as it has if none of it is raw text.
pub fn count_tokens(html: &[u8]) -> usize {
    let (mut token, context) =
        (Token::default(), tokenizer::Context { dialect: crate::dialect::Dialect::Standard, allows_cdata: false });
    std::iter::from_fn(|| {
        (token.span.end < html.len()).then(|| tokenizer::read_token(html, token.span.end, context, &mut token))
    })
    .count()
}
