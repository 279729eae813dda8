//! HTML §13.4: the context of a fragment, written as its opening tags.

use super::{Current, Names, Namespace, Node, State};
use crate::dialect::Dialect;
use crate::tokenizer::text::{self, TextClass};
use crate::tokenizer::{self, Context, Kind, Tag, Token};

impl State {
    /// For a fragment inside `tags`, outermost first, such as `<tr>` or `<svg><path>`.
    ///
    /// `None` unless they are one or more start tags, with nothing but whitespace or a DOCTYPE between them.
    pub fn for_context(tags: &[u8], names: &mut Names, dialect: Dialect) -> Option<State> {
        let (mut token, mut element, mut form) = (Token::default(), None::<Node>, None);
        while token.span.end < tags.len() {
            tokenizer::read_token(tags, token.span.end, Context { dialect, allows_cdata: false }, &mut token);
            match token.kind {
                _ if token.unfinished => return None,
                Kind::Tag if !token.is_closer => {}
                Kind::Doctype => continue,
                Kind::Text if text::leading_whitespace(token.span.of(tags)) == token.span.len() => continue,
                _ => return None,
            }
            let current =
                Current::new(&token, tags, names.of_token(&token, tags, dialect), TextClass::Generic, dialect);
            let node = match (element.filter(|parent| current.is_foreign_in(parent)), token.tag) {
                (Some(parent), _) => current.foreign_node(parent.namespace),
                (None, Tag::Svg) => current.foreign_node(Namespace::Svg),
                (None, Tag::Math) => current.foreign_node(Namespace::Math),
                (None, _) => current.node,
            };
            form = if node.is(Tag::Form) { Some(node) } else { form };
            element = Some(node);
        }
        Some(State { form, ..State::for_fragment(dialect, element?) })
    }
}
