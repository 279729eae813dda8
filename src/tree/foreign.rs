//! HTML §13.2.6.5, the rules for parsing tokens in foreign content.

use super::builder::{Builder, Current, Flow, Input::*, Origin, Sink, Step};
use super::{Integration, Namespace, Node};
use crate::bytes::is_space;
use crate::tokenizer::tag::{self, Tag::*};
use crate::tokenizer::text::TextClass;

impl Current<'_> {
    /// HTML §13.2.6, the tree construction dispatcher: whether the token is foreign content inside this element.
    #[inline(always)]
    pub fn is_foreign_in(&self, element: &Node) -> bool {
        match (element.integration, self.input) {
            _ if element.is_html() => false,
            (Integration::MathText, Start(Mglyph | Malignmark)) => true,
            (Integration::MathText | Integration::Html, Start(_) | Text(_)) | (_, Eof) => false,
            (_, Start(Svg)) => element.namespace != Namespace::Math || element.tag != AnnotationXml,
            _ => true,
        }
    }

    pub fn foreign_node(&self, namespace: Namespace) -> Node {
        let holds = |encoding| self.attribute_is(b"encoding", encoding);
        let integration = match (namespace, self.node.tag) {
            (Namespace::Math, Mi | Mo | Mn | Ms | Mtext) => Integration::MathText,
            (Namespace::Math, AnnotationXml) if holds(b"text/html") || holds(b"application/xhtml+xml") => {
                Integration::Html
            }
            (Namespace::Svg, Desc | Foreignobject | Title) => Integration::Html,
            _ => Integration::None,
        };
        Node { namespace, integration, childless: self.token.self_closing || tag::LEAF.has(self.node.tag), ..self.node }
    }
}

impl<S: Sink> Builder<'_, S> {
    #[inline(never)]
    pub(super) fn in_foreign_content(&mut self) -> Step {
        match self.current.input {
            Doctype | Eof => return Ok(Flow::Ignored),
            Start(tag) if tag::LEAVES_FOREIGN_CONTENT.has(tag) => return self.leave_foreign_content(),
            Start(Font)
                if [&b"color"[..], b"face", b"size"].iter().any(|name| self.current.attribute(name).is_some()) =>
            {
                return self.leave_foreign_content();
            }
            End(Br | P) => return self.leave_foreign_content(),
            End(_) => return self.foreign_end_tag(),
            Text(class) => self.state.frameset_ok &= class != TextClass::Generic,
            Cdata => {
                let data = self.current.token.text.of(self.current.bytes);
                self.state.frameset_ok &= data.iter().all(|&byte| byte == 0 || is_space(byte));
            }
            Comment | Start(_) => {}
        }
        self.insert_foreign(self.state.adjusted_current_node().map_or(Namespace::Html, |node| node.namespace))
    }

    /// "Insert a foreign element", which is popped again if its tag is self-closing.
    pub(super) fn insert_foreign(&mut self, namespace: Namespace) -> Step {
        self.insert(self.current.foreign_node(namespace), Origin::Token)?;
        if self.current.token.self_closing {
            self.pop();
        }
        Ok(Flow::Done)
    }

    fn leave_foreign_content(&mut self) -> Step {
        while self.state.open.current().is_some_and(|node| !node.is_html() && node.integration == Integration::None) {
            self.pop();
        }
        self.in_current_mode()
    }

    fn foreign_end_tag(&mut self) -> Step {
        let open = &self.state.open;
        let (depth, html) = (open.deepest_foreign(self.current.name), open.nearest().html);
        if depth > html.max(1) {
            self.pop_through(depth);
        } else if open.depth() > 1 && html != 0 {
            return self.in_current_mode();
        }
        Ok(Flow::Done)
    }
}
