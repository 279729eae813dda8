//! The complete parser's tree, as an outline.

use super::browser::Browser;
use super::outline::Outline;
use wp_html_native::bytes::Document;
use wp_html_native::dialect::Dialect;
use wp_html_native::dom::{Handle, Source, Tree, View};
use wp_html_native::tokenizer::{Doctype, Tag};
use wp_html_native::tree::{Limits, Names, Namespace, Parser};

/// To html5ever, `<?target>` is still a bogus comment.
pub const AS_HTML5EVER: Dialect = Dialect::StandardWithoutProcessingInstructions;

pub fn parse(html: &str, context: Option<&str>) -> Outline {
    let mut names = Names::default();
    let start = Browser { context, has_scripting: false }.start(&mut names, AS_HTML5EVER);
    let source = Source { parser: Parser::new(start, AS_HTML5EVER), limits: Limits::DEFAULT };
    let mut document = Document::new(html.as_bytes().to_vec());
    let tree = Tree::parse(&mut document, &source, &mut names).expect("no limit is reached");
    outline(&View { tree: &tree, document: &document, names: &names }, false)
}

/// With `has_sources`, each node but text also tells where its tokens are.
pub fn outline(view: &View<Vec<u8>>, has_sources: bool) -> Outline {
    let (tree, mut outline) = (view.tree, Outline::default());
    for visit in tree.inside(Handle::ROOT) {
        let entry = &tree[visit.node];
        if visit.is_leaving {
            outline.close();
            continue;
        }
        let data = view.data(visit.node);
        if entry.is_text() {
            outline.text(&data);
            continue;
        }
        if entry.is_element() {
            let kind = match entry.node.namespace {
                Namespace::Html => "",
                Namespace::Svg => "svg ",
                Namespace::Math => "math ",
            };
            outline.open(kind, &view.local_name(visit.node));
            for (name, value) in view.attributes(visit.node).iter() {
                let name: Vec<u8> = name.iter().map(|&byte| if byte == b' ' { b':' } else { byte }).collect();
                outline.field(&[&name, b"=", value]);
            }
            outline.begin_content();
            outline.text(&data);
        } else if let (Tag::DoctypeNode, Some(id)) = (entry.node.tag, entry.token) {
            let (token, bytes) = view.token(id);
            let doctype = Doctype::read(&bytes, &token, &mut ());
            outline.open("doctype ", &doctype.name.unwrap_or_default());
            outline.field(&[&doctype.public_identifier.unwrap_or_default()]);
            outline.field(&[&doctype.system_identifier.unwrap_or_default()]);
        } else {
            outline.open("!", &data);
        }
        if has_sources {
            let spans =
                [entry.token, entry.closer].map(|id| id.map(|id| tree.token(id).span()).map(|it| it.start..it.end));
            outline.field(&[format!("{spans:?}{}", if entry.is_clone { " clone" } else { "" }).as_bytes()]);
        }
        if entry.node.childless {
            outline.close();
        }
    }
    outline
}
