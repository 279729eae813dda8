//! The complete processor's edits: the first seeds of `examples/fuzz_edits.rs`, and cases that it has found.

mod support;

use support::campaign::Tally;
use support::complete_case::{Call, Case};
use support::complete_play::play;
use wp_html_native::Position::{self, *};
use wp_html_native::Refusal;

#[test]
fn edits_neither_leak_nor_leave_a_stale_tree() {
    let tally = support::EDITS.assert_holds(1..20_001);
    assert!(tally.of("edits accepted") > 15_000 && tally.of("edits refused") > 15_000, "{tally:?}");
    assert!(tally.of("edits that had to be accepted") > 3_000, "{tally:?}");
}

/// A document, the number of the start tag to edit at in tree order, the edit, and whether it is accepted.
const CASES: &[(&str, usize, Position, &str, bool)] = &[
    // An end tag comes to belong to another element, or to none.
    ("<i></body>x", 1, Inner, "", true),
    ("<a><a></a></a>", 2, Outer, "", true),
    ("<a><a>", 2, BeforeBegin, "</a>", true),
    // Some of what lies between the element's tags is its sibling.
    ("<div><table>x</table></div>", 2, Outer, "", false),
    ("<template><tr>x", 2, Outer, "", false),
    ("<b><dl></b>", 1, Outer, "", false),
    ("<body>", 1, Outer, "<style></style>x", false),
    ("<b><nobr></b><nobr>", 3, Outer, "", false),
    // The newline would no longer be dropped.
    ("<pre>\n</pre>", 1, AfterBegin, "<br>", false),
    // What the table cannot hold comes after the new nodes.
    ("<div><table>x", 2, BeforeBegin, "y", true),
    // Whitespace would leave the table together with the new text.
    ("<table>\t<b></b></table>", 1, BeforeBegin, "x", false),
    // The new whitespace would leave it together with the old text, as `</>` is no token.
    ("<table></>x", 1, AfterBegin, " ", false),
    ("<table></>x", 1, AfterBegin, "<!--c--> </>", false),
    ("<table></>x", 1, AfterBegin, " <!--c-->", true),
    // Nodes outside the range come from it, or go into the element.
    ("<section><b></section>x", 1, Inner, "y<b>", true),
    ("<head></head><title></title>", 1, Inner, "", true),
    ("<a><div><a>", 3, BeforeBegin, "x", true),
    // The edit also makes the element's parents anew.
    ("<span>", 1, Outer, "", true),
    // A TEMPLATE takes its mode from its first element.
    ("<template><!--c--> </template>", 1, AfterBegin, "<tr></tr>", true),
    ("<template><!--c--><p></p></template>", 1, AfterBegin, "<tr></tr>", false),
    // A browser copies the selected option.
    ("<select><selectedcontent></selectedcontent></select>", 1, BeforeEnd, "<option>x</option>", false),
];

#[test]
fn found_cases_hold() {
    for &(html, nth, position, content, is_accepted) in CASES {
        let calls = vec![Call::NextOpener(nth), Call::Edit(position, content.into())];
        let mut tally = Tally::default();
        play(&Case { context: None, html: html.into(), calls }, &mut tally).expect(html);
        assert_eq!(tally.of("edits accepted") == 1, is_accepted, "{html}");
    }
}

#[test]
fn raw_text_cannot_end_a_noscript() {
    for (html, outcome) in [("<noscript><style></style>", Err(Refusal::ReadDifferently)), ("<style></style>", Ok(()))] {
        let mut processor = Case { context: Some("body"), html: String::new(), calls: Vec::new() }.open(html);
        assert!(processor.next_tag(Some(b"style")));
        assert_eq!(processor.set_text_content(b"</noscript><img>"), outcome);
    }
}
