//! The tree construction dispatcher, and the steps that the insertion modes share.

use super::open_elements::Open;
use super::{Integration, Mode, NameId, Namespace, Node, NodeId, State, Stop, Unsupported};
use crate::bytes::Span;
use crate::dialect::Dialect;
use crate::tokenizer::text::{Decoding, TextClass};
use crate::tokenizer::{Kind, Tag, Token, tag};
use std::borrow::Cow;

/// A token as the rules match on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Start(Tag),
    End(Tag),
    Text(TextClass),
    /// Any kind of comment, or a processing instruction.
    Comment,
    Doctype,
    /// WordPress keeps a CDATA section apart from text.
    Cdata,
    Eof,
}

/// The token being processed.
#[derive(Clone, Copy)]
pub struct Current<'a> {
    pub input: Input,
    pub name: NameId,
    pub token: &'a Token,
    pub bytes: &'a [u8],
    /// Where `bytes` starts, for [`Sink::source`].
    pub offset: usize,
    /// The token is whitespace, in a run of text that is not all whitespace.
    pub in_mixed_run: bool,
}

impl<'a> Current<'a> {
    #[inline(always)]
    pub fn new(token: &'a Token, bytes: &'a [u8], name: NameId, class: TextClass, dialect: Dialect) -> Self {
        let input = match token.kind {
            // WordPress reads `</br>` as `<br>` before any rule sees it.
            Kind::Tag if token.is_closer && !(token.tag == Tag::Br && dialect.gives_up()) => Input::End(token.tag),
            Kind::Tag => Input::Start(token.tag),
            Kind::Cdata if dialect.gives_up() => Input::Cdata,
            Kind::Text | Kind::Cdata => Input::Text(class),
            Kind::Doctype => Input::Doctype,
            _ => Input::Comment,
        };
        Current { input, name, token, bytes, offset: 0, in_mixed_run: false }
    }

    pub fn source(&self) -> Span {
        Span::new(self.offset + self.token.span.start, self.offset + self.token.span.end)
    }
}

/// What is left to do with a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Done,
    Ignored,
    Reprocess,
}

pub(super) type Step = Result<Flow, Stop>;

/// What a node is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Token,
    Implied,
    /// The start tag at this span.
    Clone(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Document,
    LastChildOf(NodeId),
    Before(NodeId),
}

/// Receives the tree. The methods with empty defaults are only called in the standard's dialects.
pub trait Sink {
    /// Makes a node and gives it an id. It is inserted at `place` if there is one.
    fn create(&mut self, state: &State, node: Node, origin: Origin, place: Option<Place>) -> Result<NodeId, Stop>;

    /// A node has left the stack of open elements.
    fn popped(&mut self, node: Node);

    /// The token's attributes are added to an element where it lacks them. `None` is a BODY outside the fragment.
    fn merge_attributes(&mut self, _into: Option<NodeId>) {}

    /// Takes a node from its parent, and inserts it at `place` if there is one.
    fn move_node(&mut self, _node: NodeId, _place: Option<Place>) {}

    fn move_children(&mut self, _from: NodeId, _to: NodeId) {}

    /// The bytes of an earlier start tag.
    fn source(&self, _span: Span) -> Cow<'_, [u8]> {
        Cow::default()
    }
}

pub(super) struct Builder<'a, S> {
    pub state: &'a mut State,
    pub sink: &'a mut S,
    pub dialect: Dialect,
    pub current: &'a Current<'a>,
    pub foster_parenting: bool,
}

/// Processes a token once. The caller repeats on [`Flow::Reprocess`], and calls [`State::close_childless`] before
/// the next token.
#[inline(always)]
pub fn process<S: Sink>(state: &mut State, sink: &mut S, dialect: Dialect, current: &Current) -> Result<Flow, Stop> {
    let mut builder = Builder { state, sink, dialect, current, foster_parenting: false };
    if builder.is_foreign() { builder.in_foreign_content() } else { builder.in_current_mode() }
}

impl State {
    /// Pops the current node if it can have no children. It stays open until now so that breadcrumbs include it.
    #[inline(always)]
    pub fn close_childless(&mut self, sink: &mut impl Sink, dialect: Dialect) {
        if self.open.current().is_some_and(|node| node.childless) {
            self.pop(sink, dialect);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, sink: &mut impl Sink, dialect: Dialect) -> Option<Node> {
        let node = self.open.pop()?.node;
        if dialect.forgets_p_after_integration_points() {
            if tag::ENDS_SCOPE.has(node.tag) || matches!(node.tag, Tag::Button | Tag::P) {
                self.forgot_p = false;
            } else if !node.is_html() && node.is_special() {
                self.forgot_p = true;
            }
        }
        sink.popped(node);
        Some(node)
    }
}

impl<S: Sink> Builder<'_, S> {
    /// HTML §13.2.6, the tree construction dispatcher.
    #[inline(always)]
    fn is_foreign(&self) -> bool {
        let Some(node) = self.state.adjusted_current_node().filter(|node| !node.is_html()) else { return false };
        match (node.integration, self.current.input) {
            (Integration::MathText, Input::Start(Tag::Mglyph | Tag::Malignmark)) => true,
            (Integration::MathText | Integration::Html, Input::Start(_) | Input::Text(_)) | (_, Input::Eof) => false,
            (_, Input::Start(Tag::Svg)) => node.namespace != Namespace::Math || node.tag != Tag::AnnotationXml,
            _ => true,
        }
    }

    /// Stops if the dialect cannot do what comes next.
    #[inline]
    pub fn unsupported(&self, what: Unsupported) -> Result<(), Stop> {
        if self.dialect.gives_up() { Err(what.into()) } else { Ok(()) }
    }

    pub fn attribute(&self, name: &[u8]) -> Option<Cow<'_, [u8]>> {
        let Current { token, bytes, .. } = self.current;
        let found = token.attributes(bytes).named(name).filter(|_| !token.is_closer)?;
        Some(Decoding::ATTRIBUTE.apply(found.value.of(bytes)))
    }

    pub fn attribute_is(&self, name: &[u8], value: &[u8]) -> bool {
        self.attribute(name).is_some_and(|found| found.eq_ignore_ascii_case(value))
    }

    /// The name by which the rules know an open node: [`Tag::Other`] for a foreign one, if the dialect can tell.
    #[inline(always)]
    pub fn tag_of(&self, node: &Node) -> Tag {
        if node.is_html() || self.dialect.confuses_namespaces() { node.tag } else { Tag::Other }
    }

    #[inline(always)]
    pub fn current_tag(&self) -> Tag {
        self.state.open.current().map_or(Tag::Other, |node| self.tag_of(node))
    }

    pub fn has_open_template(&self) -> bool {
        self.state.open.deepest(Tag::Template) != 0
            || self.dialect.counts_foreign_templates() && self.state.open.deepest_foreign(Tag::Template) != 0
    }

    /// HTML §13.2.6.1, "the appropriate place for inserting a node" into the element at `depth`.
    #[inline(always)]
    pub fn place_in(&self, depth: u32) -> Place {
        let open = &self.state.open;
        let last_child = |depth| open.id_at(depth).map_or(Place::Document, Place::LastChildOf);
        let holds_rows = |tag| matches!(tag, Tag::Table | Tag::Tbody | Tag::Tfoot | Tag::Thead | Tag::Tr);
        if !self.foster_parenting || !open.at(depth).is_some_and(|it| it.node.is_html() && holds_rows(it.node.tag)) {
            return last_child(depth);
        }
        let (table, template) = (open.deepest(Tag::Table), open.deepest(Tag::Template));
        match open.id_at(table) {
            Some(id) if table > template => Place::Before(id),
            _ => last_child(template.max(1)),
        }
    }

    #[inline(always)]
    pub fn insert_at(&mut self, mut node: Node, origin: Origin, place: Place) -> Result<Node, Stop> {
        node.id = self.sink.create(self.state, node, origin, Some(place))?;
        self.state.open.push(Open { node, listed: false, implied: origin == Origin::Implied });
        self.state.forgot_p &= node.tag != Tag::P;
        Ok(node)
    }

    #[inline(always)]
    pub fn insert(&mut self, node: Node, origin: Origin) -> Result<Node, Stop> {
        self.insert_at(node, origin, self.place_in(self.state.open.depth()))
    }

    /// An HTML element, text or comment for the token.
    #[inline(always)]
    pub fn html_node(&self) -> Node {
        Node { name: self.current.name, ..Node::html(self.current.token.tag) }
    }

    #[inline(never)]
    pub fn insert_html(&mut self) -> Result<Node, Stop> {
        self.insert(self.html_node(), Origin::Token)
    }

    /// Inserts a node for the token, and is done with it.
    #[inline(always)]
    pub fn keep(&mut self) -> Step {
        self.insert_html().map(|_| Flow::Done)
    }

    pub fn keep_and_switch(&mut self, mode: Mode) -> Step {
        self.insert_html()?;
        self.switch(mode)
    }

    pub fn insert_implied(&mut self, tag: Tag) -> Result<Node, Stop> {
        self.insert(Node::html(tag), Origin::Implied)
    }

    pub fn switch(&mut self, mode: Mode) -> Step {
        self.state.mode = mode;
        Ok(Flow::Done)
    }

    pub fn reprocess_in(&mut self, mode: Mode) -> Step {
        self.state.mode = mode;
        Ok(Flow::Reprocess)
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.state.pop(self.sink, self.dialect);
    }

    /// Pops until the element at `depth` has been popped.
    ///
    /// Where the standard first generates implied end tags, that pops the same elements in the same order.
    #[inline(never)]
    pub fn pop_through(&mut self, depth: u32) {
        while self.state.open.depth() >= depth.max(1) {
            self.pop();
        }
    }

    #[inline(always)]
    pub fn pop_through_tag(&mut self, tag: Tag) {
        self.pop_through(self.state.open.deepest(tag));
    }

    /// Pops until the current node is one of `tags`.
    pub fn pop_to(&mut self, tags: &[Tag]) {
        while self.state.open.depth() > 0 && !tags.contains(&self.current_tag()) {
            self.pop();
        }
    }

    /// Takes one element out of the stack, and leaves those below it open.
    pub fn remove_open(&mut self, node: &Node) {
        let depth = self.state.open.depth_of(node);
        if depth != 0 {
            let removed = self.state.open.rewrite_from(depth, |below| below.remove(0));
            self.sink.popped(removed.node);
        }
    }

    /// HTML §13.2.6.3. Pass [`Tag::Other`] to make no exception.
    pub fn generate_implied_end_tags(&mut self, except: Tag) {
        while tag::IMPLIED_END.has(self.current_tag()) && self.current_tag() != except {
            self.pop();
        }
    }

    #[inline(always)]
    pub fn has_p_in_button_scope(&self) -> bool {
        self.state.open.is_in_scope(self.state.open.deepest(Tag::P), &[Tag::Button]) && !self.state.forgot_p
    }

    #[inline(always)]
    pub fn close_p_in_button_scope(&mut self) {
        if self.has_p_in_button_scope() {
            self.pop_through_tag(Tag::P);
        }
    }

    pub fn reset_mode(&mut self) {
        self.state.reset_mode(self.dialect);
    }
}
