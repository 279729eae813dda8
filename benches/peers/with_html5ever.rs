//! The work done by html5ever, with sinks that only count.

use crate::documents::Document;
use html5ever::tendril::{StrTendril, TendrilSink};
use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use html5ever::tree_builder::{ElementFlags, NodeOrText, QuirksMode, TreeSink};
use html5ever::{Attribute, ExpandedName, ParseOpts, QualName, local_name, ns, parse_document};
use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

pub fn tokenize(document: &Document) -> usize {
    let input = BufferQueue::default();
    input.push_back(document.html.clone());
    let tokenizer = Tokenizer::new(StartTags::default(), Default::default());
    let _ = tokenizer.feed(&input);
    tokenizer.end();
    tokenizer.sink.0.get()
}

#[derive(Default)]
struct StartTags(Cell<usize>);

impl TokenSink for StartTags {
    type Handle = ();

    /// Switches state by a tag's name alone, as the Tag Processor does.
    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let Token::TagToken(tag) = token else { return TokenSinkResult::Continue };
        if tag.kind == TagKind::EndTag {
            return TokenSinkResult::Continue;
        }
        self.0.set(self.0.get() + 1);
        TokenSinkResult::RawData(match &*tag.name {
            "script" => RawKind::ScriptData,
            "title" | "textarea" => RawKind::Rcdata,
            "style" | "xmp" | "iframe" | "noembed" | "noframes" => RawKind::Rawtext,
            _ => return TokenSinkResult::Continue,
        })
    }
}

pub fn build_tree(document: &Document) -> usize {
    let mut options = ParseOpts::default();
    options.tree_builder.scripting_enabled = false;
    let sink = Elements { count: Cell::new(0), other: Rc::new(QualName::new(None, ns!(), local_name!(""))) };
    parse_document(sink, options).one(document.html.clone())
}

/// Keeps nothing. A node is only its name, which the tree builder asks for.
struct Elements {
    count: Cell<usize>,
    /// Stands for every node that is no element.
    other: Node,
}

type Node = Rc<QualName>;

impl TreeSink for Elements {
    type Handle = Node;
    type Output = usize;
    type ElemName<'a> = ExpandedName<'a>;

    fn finish(self) -> usize {
        self.count.get()
    }

    fn create_element(&self, name: QualName, _: Vec<Attribute>, _: ElementFlags) -> Node {
        let is_frame = matches!(name.local, local_name!("html") | local_name!("head") | local_name!("body"));
        self.count.set(self.count.get() + usize::from(!is_frame));
        Rc::new(name)
    }

    fn elem_name<'a>(&'a self, node: &'a Node) -> ExpandedName<'a> {
        node.expanded()
    }

    fn same_node(&self, one: &Node, other: &Node) -> bool {
        Rc::ptr_eq(one, other)
    }

    fn get_document(&self) -> Node {
        self.other.clone()
    }

    fn get_template_contents(&self, _: &Node) -> Node {
        self.other.clone()
    }

    fn create_comment(&self, _: StrTendril) -> Node {
        self.other.clone()
    }

    fn create_pi(&self, _: StrTendril, _: StrTendril) -> Node {
        self.other.clone()
    }

    fn parse_error(&self, _: Cow<'static, str>) {}
    fn set_quirks_mode(&self, _: QuirksMode) {}
    fn append(&self, _: &Node, _: NodeOrText<Node>) {}
    fn append_before_sibling(&self, _: &Node, _: NodeOrText<Node>) {}
    fn append_based_on_parent_node(&self, _: &Node, _: &Node, _: NodeOrText<Node>) {}
    fn append_doctype_to_document(&self, _: StrTendril, _: StrTendril, _: StrTendril) {}
    fn add_attrs_if_missing(&self, _: &Node, _: Vec<Attribute>) {}
    fn remove_from_parent(&self, _: &Node) {}
    fn reparent_children(&self, _: &Node, _: &Node) {}
}
