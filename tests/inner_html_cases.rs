//! The contract of `set_inner_html()`, as a table of cases.

use serde_json::Value;
use wp_html_native::Processor;
use wp_html_native::cursor::AttributeValue;
use wp_html_native::dialect::Release;

#[test]
#[ignore = "needs INNER_HTML_CASES"]
fn outside_cases_hold_on_every_release() {
    let path = std::env::var("INNER_HTML_CASES").expect("INNER_HTML_CASES names the file");
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let mut failures = Vec::new();
    for (case, release) in cases.iter().flat_map(|case| Release::ALL.map(|release| (case, release))) {
        let text = |field: &str| case[field].as_str().unwrap_or_default();
        let create = if text("mode") == "document" { Processor::document } else { Processor::fragment };
        let mut processor = create(text("html"), release);
        match text("target") {
            "" => {}
            "[t]" => while processor.next_tag(None) && processor.attribute(b"t") == AttributeValue::Missing {},
            name => assert!(processor.next_tag(Some(name.as_bytes()))),
        }
        while text("cursor") == "closer" && processor.next_token() && !processor.is_tag_closer() {}

        let result = processor.set_inner_html(text("replacement").as_bytes());
        let accepts = text("must") == "accept";
        if result.is_ok() != accepts
            || processor.updated_html() != text(if accepts { "updated_html" } else { "html" }).as_bytes()
        {
            failures.push(format!("{} on {}: {result:?}", text("name"), release.name()));
        }
    }
    assert!(!cases.is_empty() && failures.is_empty(), "{failures:#?}");
    println!("{} cases hold on each release", cases.len());
}
