//! The oracle: the tree that html5ever builds.

use super::outline::Outline;
use super::sink::Sink;
use html5ever::interface::create_element;
use html5ever::tendril::TendrilSink;
use html5ever::{ParseOpts, Parser, QualName, ns};
use markup5ever_rcdom::{Handle, NodeData};
use std::ops::Range;
use std::rc::Rc;
use wp_html_native::dialect::Dialect;
use wp_html_native::tree::{Names, State};

#[derive(Clone, Copy, Debug)]
pub struct Browser<'a> {
    /// The name of a fragment's context element, after `svg ` or `math ` if it is foreign.
    pub context: Option<&'a str>,
    pub has_scripting: bool,
}

/// A tree, and where one element is in it.
#[derive(Default)]
pub struct Located {
    pub outline: Outline,
    pub outer: Range<usize>,
    pub inner: Range<usize>,
    /// The element's start tag is only text in a NOSCRIPT, which stands in for it.
    pub is_in_raw_text: bool,
}

pub fn context_tags(context: &str) -> String {
    context.split(' ').flat_map(|name| ["<", name, ">"]).collect()
}

impl Browser<'_> {
    /// The state from which our own rules start.
    pub fn start(self, names: &mut Names, dialect: Dialect) -> State {
        let in_context = |context| State::for_context(context_tags(context).as_bytes(), names, dialect);
        self.context.map_or_else(|| Some(State::for_document(dialect)), in_context).expect("the context is valid")
    }

    fn parser(self) -> Parser<Sink> {
        let mut options = ParseOpts::default();
        options.tokenizer.discard_bom = false;
        options.tree_builder.scripting_enabled = self.has_scripting;
        let Some(context) = self.context else { return html5ever::parse_document(Sink::default(), options) };
        let name = match context.split_once(' ') {
            Some(("svg", name)) => QualName::new(None, ns!(svg), name.into()),
            Some((_, name)) => QualName::new(None, ns!(mathml), name.into()),
            None => QualName::new(None, ns!(html), context.into()),
        };
        let sink = Sink::default();
        let element = create_element(&sink, name, Vec::new());
        let form = (context == "form").then(|| element.clone());
        html5ever::driver::parse_fragment_for_element(sink, options, element, self.has_scripting, form)
    }

    /// A fragment's nodes are in an HTML element.
    pub fn parse(self, html: &str) -> Outline {
        Self::write(&self.parser().one(html), None).outline
    }

    /// Without that HTML element.
    pub fn parse_nodes(self, html: &str) -> Outline {
        let document = self.parser().one(html);
        let root = self.context.map(|_| document.children.borrow()[0].clone());
        Self::write(root.as_ref().unwrap_or(&document), None).outline
    }

    /// Parses `html` and finds the element of the start tag at `opener`. Its ranges are empty if it has left the tree.
    pub fn locate(self, html: &str, opener: Range<usize>) -> Option<Located> {
        let mut parser = self.parser();
        let mut at = opener.start + 1;
        parser.process(html[..at].into());
        let earlier = parser.tokenizer.sink.sink.newest.take();
        // The token of an element that holds raw text goes on beyond its start tag.
        let own = html[at..opener.end].split_inclusive('>').find_map(|part| {
            parser.process(part.into());
            at += part.len();
            parser.tokenizer.sink.sink.newest.take()
        });
        parser.process(html[at..].into());

        let is_in_raw_text = own.is_none();
        let is_noscript =
            |it: &Handle| matches!(&it.data, NodeData::Element { name, .. } if &*name.local == "noscript");
        let element = own.or(earlier.filter(|it| self.has_scripting && is_noscript(it)))?;
        Some(Located { is_in_raw_text, ..Self::write(&parser.finish(), Some(&element)) })
    }

    fn write(document: &Handle, wanted: Option<&Handle>) -> Located {
        let mut located = Located { outline: Outline(Vec::with_capacity(512)), ..Located::default() };
        located.write_children(document, wanted);
        located
    }
}

impl Located {
    fn write_children(&mut self, parent: &Handle, wanted: Option<&Handle>) {
        for node in parent.children.borrow().iter() {
            let (start, outline) = (self.outline.0.len(), &mut self.outline);
            match &node.data {
                NodeData::Text { contents } => outline.text(contents.borrow().as_bytes()),
                NodeData::Comment { contents } => outline.comment(contents.as_bytes()),
                NodeData::Doctype { name, public_id, system_id } => {
                    outline.open("doctype ", name.as_bytes());
                    outline.field(&[public_id.as_bytes()]);
                    outline.field(&[system_id.as_bytes()]);
                    outline.close();
                }
                NodeData::Element { name, attrs, template_contents, .. } => {
                    let kind = match name.ns {
                        ns!(svg) => "svg ",
                        ns!(mathml) => "math ",
                        _ => "",
                    };
                    outline.open(kind, name.local.as_bytes());
                    for attribute in attrs.borrow().iter() {
                        let prefix = attribute.name.prefix.as_deref().unwrap_or_default().as_bytes();
                        let colon: &[u8] = if prefix.is_empty() { b"" } else { b":" };
                        outline.field(&[
                            prefix,
                            colon,
                            attribute.name.local.as_bytes(),
                            b"=",
                            attribute.value.as_bytes(),
                        ]);
                    }
                    outline.begin_content();
                    let content = outline.0.len();
                    self.write_children(template_contents.borrow().as_ref().unwrap_or(node), wanted);
                    self.outline.close();
                    if wanted.is_some_and(|wanted| Rc::ptr_eq(wanted, node)) {
                        let end = self.outline.0.len();
                        (self.outer, self.inner) = (start..end, content..end - 1);
                    }
                }
                NodeData::Document | NodeData::ProcessingInstruction { .. } => unreachable!("only XML has these"),
            }
        }
    }
}
