//! Reading an element whole.

use super::Complete;
use crate::bytes::Span;
use crate::cursor::html::Walker;
use crate::cursor::{Cursor, Host, Outcome, Text, dispatch};
use crate::dom::{Handle, Tree, View};
use crate::guard::{Guard, Position};
use crate::tokenizer::{ParseError, tag};
use std::borrow::Cow;

/// Applies pending edits, and returns the cursor with its tree up to date.
pub(super) fn settled<H: Host>(this: &mut H) -> Outcome<H, &mut Cursor<H::Text>> {
    dispatch::get_updated_html(this)?;
    let cursor = this.cursor();
    cursor.build_tree();
    Ok(cursor)
}

pub(super) fn guard_for<'a>(guard: &'a mut Option<Box<Guard>>, complete: &Complete) -> &'a mut Guard {
    guard.get_or_insert_with(|| Box::new(Guard::new(complete.source.parser.state.clone(), complete.source.limits)))
}

impl<T: Text> Cursor<T> {
    fn view(&self) -> Option<(View<'_, T>, Handle)> {
        let (walker, complete) = (self.walker.as_ref()?, self.complete()?);
        Some((View { tree: &complete.tree, document: &self.document, names: &walker.names }, complete.node()?))
    }

    /// The source of the current element's content, or of all of it, if that holds just what the tree has.
    fn source_range(&mut self, position: Position) -> Option<Span> {
        let (element, token) = (self.opened_element().ok()?, self.token);
        if element.childless {
            return Some(if position == Position::Outer { token.span } else { token.text });
        }
        let Some(Walker { complete: Some(complete), names, guard, .. }) = self.walker.as_deref_mut() else {
            return None;
        };
        let range = guard_for(guard, complete).locate(&mut self.document, names, token.span, position);
        self.document.reveal(token.span.start);
        range
    }
}

/// `get_inner_html()` and `get_outer_html()`: the source where the element has some of its own, or else the tree
/// serialized.
pub fn get_html<H: Host>(this: &mut H, position: Position) -> Outcome<H, Option<Cow<'_, [u8]>>> {
    let cursor = settled(this)?;
    let Some((_, node)) = cursor.view() else { return Ok(None) };
    let is_leaf = cursor.event.is_some_and(|event| tag::LEAF.has(event.node.tag));
    let range = match (is_leaf, position) {
        (true, Position::Inner) => return Ok(None),
        (true, _) => Some(cursor.token.span),
        (false, _) => cursor.source_range(position),
    };
    Ok(match range {
        Some(range) => Some(cursor.document.read(range)),
        None => cursor.view().map(|(view, _)| view.serialize(node, position == Position::Outer).into()),
    })
}

pub fn get_text_content<H: Host>(this: &mut H) -> Outcome<H, Option<Vec<u8>>> {
    Ok(settled(this)?.view().map(|(view, node)| view.text_content(node)))
}

/// Where the current token is in the updated document; `None` for a virtual one.
pub fn get_token_span<H: Host>(this: &mut H) -> Outcome<H, Option<Span>> {
    let cursor = settled(this)?;
    Ok(cursor.event.filter(|event| !event.is_virtual).map(|_| cursor.token.span))
}

pub fn get_parse_errors<H: Host>(this: &mut H) -> Outcome<H, Vec<ParseError>> {
    let cursor = settled(this)?;
    let Some(Walker { complete: Some(complete), names, .. }) = cursor.walker.as_deref_mut() else {
        return Ok(Vec::new());
    };
    Ok(Tree::parse_errors(&mut cursor.document, &complete.source, names))
}
