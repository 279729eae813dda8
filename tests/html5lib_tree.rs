//! html5lib's tree construction tests, on the complete parser.

use std::fs;
use wp_html_native::bytes::Document;
use wp_html_native::dialect::Dialect;
use wp_html_native::dom::{Handle, Source, Tree, View};
use wp_html_native::tokenizer::{Doctype, Tag};
use wp_html_native::tree::{Limits, Names, Parser, State};

/// The tree in the format of the tests.
fn dump(html: &[u8], context: Option<&str>) -> String {
    let (dialect, mut names) = (Dialect::StandardWithoutProcessingInstructions, Names::default());
    let state = match context.map(|context| context.split_once(' ').ok_or(context)) {
        None => State::for_document(dialect),
        Some(Ok((root, name))) => {
            State::for_context(format!("<{root}><{name}>").as_bytes(), &mut names, dialect).unwrap()
        }
        Some(Err(name)) => State::for_context(format!("<{name}>").as_bytes(), &mut names, dialect).unwrap(),
    };
    let source = Source { parser: Parser::new(state, dialect), limits: Limits::DEFAULT };
    let mut document = Document::new(html.to_vec());
    let tree = Tree::parse(&mut document, &source, &mut names).unwrap();
    let view = View { tree: &tree, document: &document, names: &names };

    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (mut lines, mut depth, mut follows_text) = (Vec::<(usize, String)>::new(), 0, false);
    for visit in tree.inside(Handle::ROOT) {
        let (entry, data) = (&tree[visit.node], text(&view.data(visit.node)));
        let levels = 1 + usize::from(entry.node.is(Tag::Template));
        if entry.is_text() && follows_text {
            let line = &mut lines.last_mut().unwrap().1;
            line.insert_str(line.len() - 1, &data);
        } else if entry.is_text() {
            lines.push((depth, format!("\"{data}\"")));
        } else if visit.is_leaving {
            depth -= levels;
        } else if entry.node.tag == Tag::DoctypeNode {
            let (token, bytes) = view.token(entry.token.unwrap());
            let doctype = Doctype::read(&bytes, &token, &mut ());
            let [name, public, system] = [doctype.name, doctype.public_identifier, doctype.system_identifier]
                .map(|it| text(&it.unwrap_or_default()));
            let identifiers = if public.is_empty() && system.is_empty() {
                String::new()
            } else {
                format!(" \"{public}\" \"{system}\"")
            };
            lines.push((depth, format!("<!DOCTYPE {name}{identifiers}>")));
        } else if !entry.is_element() {
            lines.push((depth, format!("<!-- {data} -->")));
        } else {
            let prefix = if entry.node.is_html() { String::new() } else { format!("{} ", entry.node.namespace.name()) };
            lines.push((depth, format!("<{prefix}{}>", text(&view.local_name(visit.node)))));
            let mut attributes: Vec<_> =
                view.attributes(visit.node).iter().map(|(name, value)| (text(name), text(value))).collect();
            attributes.sort();
            lines.extend(attributes.iter().map(|(name, value)| (depth + 1, format!("{name}=\"{value}\""))));
            lines.extend((levels == 2).then(|| (depth + 1, "content".into())));
            lines.extend((!data.is_empty()).then(|| (depth + 1, format!("\"{data}\""))));
            depth += if entry.node.childless { 0 } else { levels };
        }
        follows_text = entry.is_text();
    }
    lines.iter().map(|(depth, line)| format!("| {}{line}\n", "  ".repeat(*depth))).collect()
}

#[test]
fn misnested_markup_is_repaired_as_the_standard_says() {
    let cases = [
        ("<p><b>1<p>2", "| <p>\n|   <b>\n|     \"1\"\n| <p>\n|   <b>\n|     \"2\"\n"),
        ("<b>1<p>2</b>3", "| <b>\n|   \"1\"\n| <p>\n|   <b>\n|     \"2\"\n|   \"3\"\n"),
        ("<table>x<tr>", "| \"x\"\n| <table>\n|   <tbody>\n|     <tr>\n"),
        ("<b>x</i><!--y", "| <b>\n|   \"x\"\n|   <!-- y -->\n"),
    ];
    for (html, tree) in cases {
        assert_eq!(dump(html.as_bytes(), Some("body")), tree, "{html}");
    }
    assert!(dump("\u{FEFF}<!DOCTYPE html>".as_bytes(), None).starts_with("| <!DOCTYPE html>\n| <html>\n"));
}

#[test]
#[ignore = "needs HTML5LIB_TESTS_DIR"]
fn outside_tree_construction_tests_pass() {
    let folder = std::env::var("HTML5LIB_TESTS_DIR").expect("HTML5LIB_TESTS_DIR names the folder");
    let (mut passed, mut scripted, mut failures) = (0, 0, Vec::new());
    for entry in fs::read_dir(format!("{folder}/tree-construction")).unwrap() {
        let path = entry.unwrap().path();
        let file = format!("\n{}", fs::read_to_string(&path).unwrap());
        for case in file.split("\n#data\n").skip(1).filter(|_| path.extension().is_some_and(|it| it == "dat")) {
            let case = format!("\n{case}");
            let (html, rest) = case.split_once("\n#errors").unwrap();
            let (settings, expected) = rest.split_once("\n#document\n").unwrap();
            let context = settings.split_once("#document-fragment\n").and_then(|(_, rest)| rest.lines().next());
            let tree = dump(html.get(1..).unwrap_or_default().as_bytes(), context);
            if settings.contains("#script-on") {
                scripted += 1;
            } else if tree.trim_end() == expected.trim_end() {
                passed += 1;
            } else {
                failures.push(format!("{}: {html:?} in {context:?}\n{expected}\ngave\n{tree}", path.display()));
            }
        }
    }
    assert!(passed > 0 && failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
    println!("{passed} tree construction tests pass; {scripted} need scripting and were not run");
}
