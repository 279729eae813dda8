//! CSS selectors. The input's fields are a selector, a document, and a class to add to each match.
#![no_main]

use wp_html_native::Processor;
use wp_html_native_fuzz::{complete, document, fields};

/// Matching can take time exponential in a selector's nesting. In PHP, `max_execution_time` ends that.
const MAX_SELECTOR_BYTES: usize = 96;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut fields = fields(input);
    let [selector, html, class] = [(); 3].map(|()| fields.next().unwrap_or_default());
    if selector.len() > MAX_SELECTOR_BYTES {
        return;
    }
    let start = complete(html, None);
    if start.clone().select(selector).is_ok() {
        check_complement(&start, selector);
        check_caches(start, selector, class);
    }
});

/// Each element matches either the selector or its negation.
fn check_complement(start: &Processor, selector: &[u8]) {
    // CSS closes the bracket at the end of the input, after whatever the selector itself leaves open.
    let negation = [b":not(", selector].concat();
    if let Some(others) = matches(start, &negation) {
        let mut both = [matches(start, selector).expect("a valid selector"), others].concat();
        both.sort_unstable_by(|a, b| b.cmp(a));
        assert_eq!(Some(both), matches(start, b"*"));
    }
}

/// Each match, as the number of steps after it.
fn matches(start: &Processor, selector: &[u8]) -> Option<Vec<usize>> {
    let (mut processor, mut found) = (start.clone(), Vec::new());
    while processor.select(selector).ok()? {
        found.push(steps_left(&processor));
    }
    Some(found)
}

fn steps_left(processor: &Processor) -> usize {
    let mut processor = processor.clone();
    std::iter::repeat_with(|| processor.next_token()).take_while(|&moved| moved).count()
}

/// What matching remembers does not outlive an edit that makes it wrong. A copy remembers nothing.
fn check_caches(mut processor: Processor, selector: &[u8], class: &[u8]) {
    loop {
        let mut forgetful = processor.clone();
        let found = processor.select(selector).is_ok_and(|found| found);
        assert_eq!(forgetful.select(selector).ok(), Some(found));
        assert_eq!(steps_left(&processor), steps_left(&forgetful), "in {:?}", document(&processor));
        if !found {
            return;
        }
        processor.add_class(class);
    }
}
