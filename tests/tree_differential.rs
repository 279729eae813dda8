//! The complete parser builds html5ever's tree, except where html5ever departs from the standard.

mod support;

use support::browser::Browser;
use support::campaign::Tally;
use support::departures::DEPARTURES;
use support::differential::Input;
use support::native;

#[test]
fn generated_documents_and_fragments_give_the_same_tree() {
    let tally = support::TREE.assert_holds(1..50_001);
    assert!(tally.of("equal trees") > 49_500, "{tally:?}");
}

/// Once html5ever is mended, this fails, and the departure must go.
#[test]
fn each_departure_shows_in_its_example() {
    for departure in DEPARTURES {
        let ((context, html), mut tally) = (departure.example, Tally::default());
        Input { context, html: html.into() }.check(&mut tally).unwrap();
        assert_eq!(tally.of(departure.name), 1, "{html}: {tally:?}");
    }
}

#[test]
fn text_that_closes_a_colgroup_leaves_the_table_whole() {
    let html = "<table><col> a b</> ";
    assert_eq!(native::parse(html, None), Browser { context: None, has_scripting: false }.parse_nodes(html));
}

#[test]
#[ignore = "needs CORPUS_DIR"]
fn outside_pages_give_the_same_tree() {
    let folder = std::env::var("CORPUS_DIR").expect("CORPUS_DIR names the folder");
    let mut count = 0;
    for entry in std::fs::read_dir(format!("{folder}/pages")).unwrap() {
        let path = entry.unwrap().path();
        let page = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        let theirs = Browser { context: None, has_scripting: false }.parse_nodes(&page);
        assert!(native::parse(&page, None) == theirs, "{} gives another tree", path.display());
        count += 1;
    }
    assert!(count > 0);
    println!("{count} pages give html5ever's tree");
}
