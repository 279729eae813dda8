//! The first seeds of `examples/fuzz_inner_html.rs`.

mod support;

#[test]
fn set_inner_html_neither_leaks_nor_refuses_what_fits() {
    let tally = support::INNER_HTML.assert_holds(1..50_001);
    assert!(tally.of("edits accepted") > 15_000 && tally.of("edits refused") > 15_000, "{tally:?}");
    assert!(tally.of("edits that had to be accepted") > 10_000, "{tally:?}");
}
