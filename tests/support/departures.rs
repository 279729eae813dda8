//! Where html5ever departs from the standard.
//!
//! A difference from html5ever is only put down to one of these if the parse reaches the very state and token at which
//! it departs. Each is counted, so that none can grow unseen.

use super::browser::Browser;
use super::reparse::Reparse;
use wp_html_native::dialect::Dialect;
use wp_html_native::tokenizer::{Kind, Tag};
use wp_html_native::tree::Node;

pub struct Departure {
    pub name: &'static str,
    /// A context and an input that show it.
    pub example: (Option<&'static str>, &'static str),
    is_reached: fn(&mut Reparse, &str) -> bool,
}

pub const DEPARTURES: &[Departure] = &[
    Departure {
        name: "html5ever: ANNOTATION-XML ends no scope, and tags break out through it",
        example: (None, "<p><math><annotation-xml encoding=text/html><p>"),
        is_reached: |it, html| {
            let (open, token) = (&it.parser.state.open, it.piece.token);
            let is_annotation = foreign_at(it, open.nearest().scope_end).is_some_and(|it| it.tag == Tag::AnnotationXml);
            is_annotation && token.kind == Kind::Tag && !closes_foreign_element(it, html)
        },
    },
    Departure {
        name: "html5ever: no foreign element is special",
        example: (None, "<span><svg><desc></span>x"),
        is_reached: |it, html| {
            let (nearest, token) = (it.parser.state.open.nearest(), it.piece.token);
            if token.is_opener() {
                return matches!(token.tag, Tag::Li | Tag::Dd | Tag::Dt) && foreign_at(it, nearest.item_end).is_some();
            }
            token.kind == Kind::Tag && foreign_at(it, nearest.special).is_some() && !closes_foreign_element(it, html)
        },
    },
    Departure {
        name: "html5ever: a THEAD outside any TABLE is not closed by the next part of a table",
        example: (None, "<template><thead><thead>"),
        is_reached: |it, _| {
            use Tag::*;
            let (open, token) = (&it.parser.state.open, it.piece.token);
            let is_part = matches!(token.tag, Caption | Col | Colgroup | Tbody | Tfoot | Thead) && token.is_opener();
            (is_part || token.tag == Table) && open.has_in_table_scope(Thead) && !open.has_in_table_scope(Table)
        },
    },
];

fn foreign_at(it: &Reparse, depth: u32) -> Option<Node> {
    it.parser.state.open.at(depth).map(|open| open.node).filter(|node| !node.is_html())
}

fn closes_foreign_element(it: &mut Reparse, html: &str) -> bool {
    let name = it.names.of_token(&it.piece.token, html.as_bytes(), it.parser.dialect);
    let open = &it.parser.state.open;
    it.piece.token.is_closer && open.deepest_foreign(name) > open.nearest().html
}

/// The first departure that a parse of `html` reaches.
pub fn find(browser: Browser, html: &str) -> Option<&'static str> {
    let dialect = if browser.has_scripting { Dialect::StandardWithScripting } else { Dialect::Standard };
    let mut reparse = Reparse::new(html, browser.context_node(), dialect);
    while reparse.read() {
        if let Some(departure) = DEPARTURES.iter().find(|it| (it.is_reached)(&mut reparse, html)) {
            return Some(departure.name);
        }
        reparse.process().ok()?;
    }
    None
}
