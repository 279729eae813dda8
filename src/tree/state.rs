//! HTML §13.2.4, the parse state: one value that can be copied and compared.

use super::formatting::FormattingList;
use super::open_elements::{Open, OpenElements};
use super::{Integration, Namespace, Node, NodeId};
use crate::bytes::Span;
use crate::dialect::Dialect;
use crate::tokenizer::Tag;

/// HTML §13.2.4.1. "Text" and "in table text" are not needed, as text arrives a run at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Initial,
    BeforeHtml,
    BeforeHead,
    InHead,
    InHeadNoscript,
    AfterHead,
    InBody,
    InTable,
    InCaption,
    InColumnGroup,
    InTableBody,
    InRow,
    InCell,
    InSelect,
    InSelectInTable,
    InTemplate,
    AfterBody,
    InFrameset,
    AfterFrameset,
    AfterAfterBody,
    AfterAfterFrameset,
    /// A TEMPLATE is open with no template insertion mode, which only a misread foreign TEMPLATE brings about.
    Lost,
}

#[derive(Debug, Default, PartialEq)]
pub struct State {
    pub open: OpenElements,
    pub formatting: FormattingList,
    pub template_modes: Vec<Mode>,
    pub mode: Mode,
    /// The context element of a fragment.
    pub context: Option<Node>,
    pub head: Option<Node>,
    pub form: Option<Node>,
    pub frameset_ok: bool,
    pub quirks: bool,
    /// The encoding is not known, so a META could still change it.
    pub encoding_is_tentative: bool,
    /// See [`Dialect::forgets_p_after_integration_points`].
    pub forgot_p: bool,
}

impl Clone for State {
    fn clone(&self) -> Self {
        let mut copy = State::default();
        copy.clone_from(self);
        copy
    }

    /// Reuses this value's buffers, which a derived `Clone` would not.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let State {
            open,
            formatting,
            template_modes,
            mode,
            context,
            head,
            form,
            frameset_ok,
            quirks,
            encoding_is_tentative,
            forgot_p,
        } = source;
        self.open.clone_from(open);
        self.formatting.clone_from(formatting);
        self.template_modes.clone_from(template_modes);
        (self.mode, self.context, self.head, self.form) = (*mode, *context, *head, *form);
        (self.frameset_ok, self.quirks, self.forgot_p) = (*frameset_ok, *quirks, *forgot_p);
        self.encoding_is_tentative = *encoding_is_tentative;
    }
}

impl State {
    pub fn for_document(dialect: Dialect) -> State {
        State { open: OpenElements::new(!dialect.has_select_modes()), frameset_ok: true, ..State::default() }
    }

    /// HTML §13.4, parsing HTML fragments. The root has the id zero.
    pub fn for_fragment(dialect: Dialect, context: Node) -> State {
        let mut state = State::for_document(dialect);
        state.context = Some(Node { id: NodeId(0), ..context });
        state.open.push(Open { node: Node::html(Tag::Html), listed: false, implied: true });
        if context.is(Tag::Template) {
            state.template_modes.push(Mode::InTemplate);
        }
        state.reset_mode(dialect);
        state
    }

    #[inline(always)]
    pub fn adjusted_current_node(&self) -> Option<&Node> {
        match &self.context {
            Some(context) if self.open.depth() == 1 => Some(context),
            _ => self.open.current(),
        }
    }

    /// The namespace in which WordPress tokenizes: HTML's inside an integration point.
    #[inline(always)]
    pub fn parsing_namespace(&self) -> Namespace {
        match self.adjusted_current_node() {
            Some(node) if node.integration == Integration::None => node.namespace,
            _ => Namespace::Html,
        }
    }

    /// How many active formatting elements are no longer open.
    #[inline(always)]
    pub fn closed_formatting_count(&self) -> u32 {
        self.formatting.element_count().saturating_sub(self.open.listed())
    }

    /// "Reset the insertion mode appropriately."
    pub(super) fn reset_mode(&mut self, dialect: Dialect) {
        use Tag::*;
        let select = if dialect.has_select_modes() { self.open.deepest(Select) } else { 0 };
        let deciding =
            [Td, Th, Tr, Tbody, Thead, Tfoot, Caption, Colgroup, Table, Template, Head, Body, Frameset, Html];
        let depth = self.open.deepest_of(&deciding).max(select);
        let is_last = depth == 1;
        let node = self.context.filter(|_| is_last).or(self.open.at(depth).map(|open| open.node));

        self.mode = match node.filter(Node::is_html).map_or(Other, |node| node.tag) {
            Select if select != 0 && self.open.deepest(Table) > self.open.deepest(Template) => Mode::InSelectInTable,
            Select if select != 0 => Mode::InSelect,
            Td | Th if !is_last => Mode::InCell,
            Tr => Mode::InRow,
            Tbody | Thead | Tfoot => Mode::InTableBody,
            Caption => Mode::InCaption,
            Colgroup => Mode::InColumnGroup,
            Table => Mode::InTable,
            Template => self.template_modes.last().copied().unwrap_or(Mode::Lost),
            Head if !is_last => Mode::InHead,
            Frameset => Mode::InFrameset,
            Html if self.head.is_some() => Mode::AfterHead,
            Html => Mode::BeforeHead,
            _ => Mode::InBody,
        };
    }

    /// Prepares this state to be compared with one reached over other content; it cannot be parsed from afterwards.
    ///
    /// The nodes from `first_new` on are numbered in order of appearance. What identifies a formatting element is its
    /// start tag, which `identify` maps to a value that is equal for equal tags.
    pub fn forget_identities(&mut self, first_new: NodeId, mut identify: impl FnMut(Span) -> Span) {
        let mut open_ids = Vec::new();
        for entry in self.formatting.elements_mut() {
            entry.source = identify(entry.source);
            if self.open.depth_of(&entry.node) == 0 {
                entry.node.id = NodeId(u32::MAX);
            }
        }
        for open in self.open.iter_mut().filter(|open| open.node.id >= first_new) {
            open_ids.push(open.node.id);
            (open.node.id, open.implied) = (NodeId(first_new.0 + open_ids.len() as u32 - 1), false);
        }
        let listed = self.formatting.elements_mut().map(|entry| &mut entry.node);
        for node in listed.chain(&mut self.head).chain(&mut self.form).filter(|node| node.id >= first_new) {
            let place = open_ids.iter().position(|&id| id == node.id);
            node.id = NodeId(place.map_or(u32::MAX, |place| first_new.0 + place as u32));
        }
    }
}
