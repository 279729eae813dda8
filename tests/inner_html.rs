//! `set_inner_html()` on cases that the fuzzer has found.

use wp_html_native::dialect::Release;
use wp_html_native::{Processor, Refusal};

/// A fragment, the content for its first element, and the outcome.
const CASES: &[(&str, &str, Result<&str, Refusal>)] = &[
    // No rule sees an unfinished tag.
    ("<svg></svg>", "<s", Err(Refusal::EndsInsideToken)),
    ("<div></i", "", Err(Refusal::EndsInsideToken)),
    // The SELECTEDCONTENT is replaced together with the option that it shows.
    ("<select><option>a</option><selectedcontent></select>", "b", Ok("<select>b</select>")),
    // The cell's marker stays among the active formatting elements.
    ("<div></div>", "<template><td></template>", Err(Refusal::ChangesState)),
];

#[test]
fn cases_hold_on_every_release() {
    for ((html, content, expected), release) in CASES.iter().flat_map(|case| Release::ALL.map(|it| (case, it))) {
        let mut processor = Processor::fragment(*html, release);
        assert!(processor.next_tag(None));
        assert_eq!(processor.set_inner_html(content.as_bytes()), expected.map(|_| ()), "{html} on {release:?}");
        assert_eq!(processor.updated_html(), expected.unwrap_or(html).as_bytes());
    }
}

#[test]
fn an_option_that_a_later_selectedcontent_shows_is_not_replaced() {
    let mut processor = Processor::fragment("<select><option>a</option><selectedcontent></select>", Release::LATEST);
    assert!(processor.next_tag(Some(b"option")));
    assert_eq!(processor.set_inner_html(b"b"), Err(Refusal::AffectsOutside));
}

#[test]
fn an_earlier_attribute_edit_does_not_change_the_decision() {
    let mut processor = Processor::fragment("<div><a><svg><desc><a>", Release::LATEST);
    assert!(processor.next_tag(None) && processor.add_class(b"k") && processor.next_tag(Some(b"svg")));
    assert_eq!(processor.set_inner_html(b""), Ok(()));
}

#[test]
fn a_pending_edit_does_not_change_how_the_content_is_read() {
    let mut processor = Processor::fragment("<svg><pre></pre>", Release::LATEST);
    assert!(processor.next_tag(Some(b"pre")) && processor.add_class(b"k"));
    assert_eq!(processor.set_inner_html(b"\n"), Ok(()));
    let mut fresh = Processor::fragment(processor.clone().updated_html(), Release::LATEST);
    assert!(fresh.next_tag(Some(b"pre")) && fresh.next_token() && processor.next_token());
    assert_eq!(processor.modifiable_text(), fresh.modifiable_text());
}

#[test]
fn a_pre_that_was_replaced_skips_no_newline() {
    let mut processor = Processor::fragment("<div><pre></pre></div>", Release::LATEST);
    assert!(processor.next_tag(None) && processor.set_bookmark(b"div"));
    assert!(processor.next_tag(None) && processor.seek(b"div"));
    assert_eq!(processor.set_inner_html(b"<img>\n"), Ok(()));
    assert!(processor.next_token() && processor.next_token());
    assert_eq!(&*processor.modifiable_text(), b"\n");
}

#[test]
fn content_after_which_wordpress_loses_the_paragraph_is_refused_on_that_release() {
    for (release, expected) in [(Release::V7_0, Err(Refusal::LeavesOpen)), (Release::V7_1, Ok(()))] {
        let mut processor = Processor::fragment("<p>Old</p>x", release);
        assert!(processor.next_tag(None));
        assert_eq!(processor.set_inner_html(b"<svg><title>Icon</title></svg>"), expected);
    }
}
