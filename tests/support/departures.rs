//! Where html5ever departs from the standard.
//!
//! A difference from html5ever is only put down to one of these if the parse reaches the very state and token at which
//! it departs. Each is counted, so that none can grow unseen.

use super::browser::Browser;
use super::native::AS_HTML5EVER;
use super::reparse::Reparse;
use wp_html_native::dialect::Dialect;
use wp_html_native::tokenizer::{Kind, Tag};
use wp_html_native::tree::{Mode, Node};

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
    Departure {
        name: "html5ever: SEARCH is not special, and ISINDEX still is",
        example: (None, "<span><search></span>x"),
        is_reached: |it, _| {
            let token = it.piece.token;
            let looks_up = token.is_closer || matches!(token.tag, Tag::A | Tag::Nobr | Tag::Li | Tag::Dd | Tag::Dt);
            let is_misfiled = |node: Node| node.is_html() && matches!(it.names.text(node.name), b"SEARCH" | b"ISINDEX");
            looks_up && it.parser.state.open.iter().any(|open| is_misfiled(open.node))
        },
    },
    Departure {
        name: "html5ever: INPUT is not ignored in a fragment of a SELECT",
        example: (Some("select"), "<input>"),
        is_reached: |it, _| {
            let token = it.piece.token;
            token.is_opener() && token.tag == Tag::Input && it.parser.state.context.is_some_and(|it| it.is(Tag::Select))
        },
    },
    Departure {
        name: "html5ever: RcDom copies no option into SELECTEDCONTENT",
        example: (None, "<select><selectedcontent></selectedcontent><option>x</option>"),
        is_reached: |it, _| {
            it.piece.token.tag == Tag::Selectedcontent && it.parser.state.open.deepest(Tag::Select) != 0
        },
    },
    Departure {
        name: "html5ever: an end tag is dropped in foreign content directly under a fragment's root",
        example: (Some("form"), "<svg></form></svg><form>"),
        is_reached: |it, html| {
            let open = &it.parser.state.open;
            let is_under_root = open.depth() > 1 && open.nearest().html == 1;
            is_under_root && it.piece.token.is_closer && !closes_foreign_element(it, html)
        },
    },
    Departure {
        name: "html5ever: a DOCTYPE does not end a run of text in a table",
        example: (None, "<table> <!DOCTYPE>x"),
        is_reached: |it, _| it.piece.token.kind == Kind::Doctype && is_in_table(it),
    },
    Departure {
        name: "html5ever: whitespace among a TEMPLATE's rows reopens formatting elements",
        example: (None, "<template><tr><b></tr> "),
        is_reached: |it, _| {
            let is_in_template = it.parser.state.open.current().is_some_and(|node| node.is(Tag::Template));
            it.piece.token.kind == Kind::Text && is_in_template && is_in_table(it)
        },
    },
];

fn is_in_table(it: &Reparse) -> bool {
    matches!(it.parser.state.mode, Mode::InTable | Mode::InTableBody | Mode::InRow)
}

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
    let dialect = if browser.has_scripting { Dialect::StandardWithScripting } else { AS_HTML5EVER };
    let mut reparse = Reparse::new(html, browser, dialect);
    while reparse.read() {
        if let Some(departure) = DEPARTURES.iter().find(|it| (it.is_reached)(&mut reparse, html)) {
            return Some(departure.name);
        }
        reparse.process().ok()?;
    }
    None
}
