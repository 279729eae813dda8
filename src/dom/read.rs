//! Reading the attributes, text and markup of any node, wherever the cursor is.

use super::edit::read_known;
use super::{Handle, TokenId, Tree, Visit};
use crate::bytes::{Document, NameMap, Span, Text};
use crate::tokenizer::text::{self, Decoding};
use crate::tokenizer::{Attribute, Attributes, Kind, Tag, Token, ends_tag_name, tag};
use crate::tree::{Names, foreign_names};
use std::borrow::Cow;

/// A tree with what it takes to read it.
pub struct View<'a, T> {
    pub tree: &'a Tree,
    pub document: &'a Document<T>,
    pub names: &'a Names,
}

impl<T: Text> View<'_, T> {
    /// A token by itself, with spans into the bytes that come with it.
    pub fn token(&self, id: TokenId) -> (Token, Cow<'_, [u8]>) {
        let known = self.tree.token(id);
        let bytes = self.document.read(known.span());
        (read_known(&bytes, Span::new(0, bytes.len()), known.kind, self.tree[known.node].node.is_html()), bytes)
    }

    /// Calls `visit` on each attribute, repeated names included, until it returns something.
    #[inline]
    fn find_attribute<R>(&self, element: Handle, mut visit: impl FnMut(&Attribute, &[u8]) -> Option<R>) -> Option<R> {
        self.tree.start_tags(element).into_iter().find_map(|id| {
            let bytes = self.document.read(self.tree.token(id).span());
            let name_end =
                bytes.iter().position(|&byte| ends_tag_name(byte)).filter(|_| bytes.get(1) != Some(&b'/'))?;
            Attributes::new(&bytes, name_end).find_map(|attribute| visit(&attribute, &bytes))
        })
    }

    /// Passes an attribute's decoded value to `read`, if the element has one of this name.
    #[inline]
    pub fn attribute<R>(&self, element: Handle, name: &[u8], read: impl Fn(&[u8]) -> R) -> Option<R> {
        self.find_attribute(element, |attribute, bytes| {
            let is_named = attribute.name.of(bytes).eq_ignore_ascii_case(name);
            is_named.then(|| read(&Decoding::ATTRIBUTE.apply(attribute.value.of(bytes))))
        })
    }

    /// Each attribute's name, as the standard adjusts it, and its value.
    pub fn attributes(&self, element: Handle) -> NameMap<Vec<u8>> {
        let mut all = NameMap::default();
        self.find_attribute(element, |attribute, bytes| {
            let name = text::lower_case(text::replace_nul(attribute.name.of(bytes)));
            let name = foreign_names::adjust_attribute_name(&name, self.tree[element].node.namespace).unwrap_or(&name);
            if all.get(name).is_none() {
                all.insert(name, Decoding::ATTRIBUTE.apply(attribute.value.of(bytes)).into_owned());
            }
            None::<()>
        });
        all
    }

    /// An element's name as the DOM has it.
    pub fn local_name(&self, element: Handle) -> Vec<u8> {
        let node = self.tree[element].node;
        foreign_names::adjust_tag_name(&self.names.text(node.name).to_ascii_lowercase(), node.namespace).to_vec()
    }

    /// The decoded text of a text node or an atomic element, or the data of a comment or processing instruction.
    pub fn data(&self, node: Handle) -> Vec<u8> {
        let Some(id) = self.tree[node].token else { return Vec::new() };
        let (token, bytes) = self.token(id);
        let raw = if token.kind == Kind::Comment { token.comment_data(&bytes) } else { token.text }.of(&bytes);
        let skipped = if token.tag == Tag::Textarea { text::leading_newline(raw) } else { 0 };
        self.tree.decoding(node).apply(&raw[skipped..]).into_owned()
    }

    /// The DOM's `textContent`.
    pub fn text_content(&self, node: Handle) -> Vec<u8> {
        let mut out = self.data(node);
        let mut template = None;
        for Visit { node, is_leaving } in self.tree.inside(node) {
            let entry = &self.tree[node];
            if entry.node.is(Tag::Template) && template.is_none_or(|open| open == node) {
                template = (!is_leaving).then_some(node);
            } else if template.is_none() && (entry.is_text() || entry.is_element() && entry.node.childless) {
                out.extend(self.data(node));
            }
        }
        out
    }

    /// HTML §13.3, serializing HTML fragments. Without `is_outer`, just what is inside the node.
    pub fn serialize(&self, node: Handle, is_outer: bool) -> Vec<u8> {
        let mut out = Vec::new();
        let (enter, leave) =
            (Visit { node, is_leaving: false }, Some(self.tree.last_visit(node)).filter(|it| it.is_leaving));
        let around = |visit: Option<Visit>| visit.filter(|_| is_outer);
        for visit in around(Some(enter)).into_iter().chain(self.tree.inside(node)).chain(around(leave)) {
            self.write(visit, &mut out);
        }
        out
    }

    fn write(&self, Visit { node, is_leaving }: Visit, out: &mut Vec<u8>) {
        let entry = &self.tree[node];
        let source = || entry.token.map(|id| self.token(id));
        if !entry.is_element() {
            return match source() {
                Some(_) if entry.is_text() && self.tree.decoding(node) != Decoding::RAW => {
                    escape(&self.data(node), false, out)
                }
                Some(_) if entry.node.tag == Tag::CdataNode => escape(&self.data(node), false, out),
                Some((token, _)) if matches!(token.kind, Kind::Comment | Kind::FunkyComment) => {
                    out.extend([b"<!--", &self.data(node)[..], b"-->"].concat());
                }
                other => out.extend(other.iter().flat_map(|(_, bytes)| bytes.iter())),
            };
        }
        let name = self.local_name(node);
        if !is_leaving {
            out.extend([b"<", &name[..]].concat());
            for (name, value) in self.attributes(node).iter() {
                out.push(b' ');
                out.extend(name.iter().map(|&byte| if byte == b' ' { b':' } else { byte }).chain(*b"=\""));
                escape(value, true, out);
                out.push(b'"');
            }
            out.push(b'>');
            let first_text = || entry.first_child.filter(|&child| self.tree[child].is_text()).unwrap_or(node);
            if entry.node.is_html()
                && matches!(entry.node.tag, Tag::Pre | Tag::Listing | Tag::Textarea)
                && self.data(first_text()).starts_with(b"\n")
            {
                out.push(b'\n');
            }
            if !entry.node.childless || entry.node.is_html() && tag::VOID.has(entry.node.tag) {
                return;
            }
            if self.tree.decoding(node) == Decoding::RAW {
                out.extend(self.data(node))
            } else {
                escape(&self.data(node), false, out)
            }
        }
        out.extend([b"</", &name[..], b">"].concat());
    }
}

impl Tree {
    /// How the text in a node's token is decoded.
    #[inline]
    pub fn decoding(&self, node: Handle) -> Decoding {
        let entry = &self[node];
        let is_html = entry.node.is_html();
        entry.token.and_then(|id| self.token(id).plaintext).unwrap_or(match entry.node.tag {
            Tag::TextNode if is_html => Decoding::TEXT,
            Tag::TextNode | Tag::Title | Tag::Textarea => Decoding::RCDATA,
            Tag::CdataNode if is_html => Decoding { references: None, ..Decoding::TEXT },
            _ => Decoding::RAW,
        })
    }
}

/// HTML §13.3, "escaping a string", which here keeps CR too.
fn escape(text: &[u8], is_attribute: bool, out: &mut Vec<u8>) {
    for &byte in text {
        match byte {
            b'&' => out.extend(b"&amp;"),
            b'<' => out.extend(b"&lt;"),
            b'>' => out.extend(b"&gt;"),
            b'"' if is_attribute => out.extend(b"&quot;"),
            b'\r' => out.extend(b"&#xD;"),
            _ => out.push(byte),
        }
    }
}

/// Source that is read as exactly this text, but for NUL, which HTML cannot hold and which becomes U+FFFD.
pub fn escape_text(text: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    escape(&text::replace_nul(text), false, &mut out);
    out
}
