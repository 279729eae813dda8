//! Tree construction: streaming on each release, and complete. The input is HTML, and a byte that picks a context.
#![no_main]

use wp_html_native::Processor;
use wp_html_native::cursor::html::serialize;
use wp_html_native::dialect::Release;
use wp_html_native_fuzz::{CONTEXTS, Step, check_next_tag, complete, pick, walk};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, html)) = input.split_last() else { return };
    for release in Release::ALL {
        check_streaming(Processor::document(html, release), html);
        check_streaming(Processor::fragment(html, release), html);
    }
    check_complete(complete(html, None), html);
    check_complete(complete(html, pick(&CONTEXTS[1..], choice)), html);
});

/// Reading changes nothing, and tokens come in the order of the source.
fn check_streaming(mut processor: Processor, html: &[u8]) {
    check_next_tag(&processor);
    _ = serialize(&mut processor.clone(), &mut Vec::new());
    let mut last_start = 0;
    while processor.next_token() {
        if let Some(span) = Step::read(&mut processor).span {
            assert!(last_start <= span.start && span.end <= html.len(), "{span:?}");
            last_start = span.start;
        }
    }
    assert_eq!(processor.updated_html(), html);
}

fn check_complete(mut processor: Processor, html: &[u8]) {
    let steps = walk(processor.clone());
    check_nesting(&steps);
    check_next_tag(&processor);

    let mut spans: Vec<_> = steps.iter().filter_map(|step| step.span).collect();
    spans.sort_by_key(|span| span.start);
    assert!(spans.windows(2).all(|pair| pair[0].end <= pair[1].start), "two nodes share bytes: {spans:?}");

    // Neither reading an element whole nor seeking back and forth disturbs the walk.
    let mut marked = None;
    for step in &steps {
        assert!(processor.next_token());
        _ = (processor.inner_html().is_some(), processor.outer_html().is_some(), processor.text_content());
        assert_eq!(Step::read(&mut processor), *step);
        if processor.set_bookmark(b"here") {
            if let Some(marked) = marked {
                assert!(processor.seek(b"first"));
                assert_eq!(&Step::read(&mut processor), marked);
                assert!(processor.seek(b"here"));
            } else {
                marked = processor.set_bookmark(b"first").then_some(step);
            }
        }
    }
    assert!(processor.parse_errors().iter().all(|error| error.offset <= html.len()));
    assert_eq!(processor.updated_html(), html);
}

/// Each element is closed, innermost first, and the depth follows.
fn check_nesting(steps: &[Step]) {
    let base = steps.first().map_or(0, |first| first.depth - 1);
    let mut open = Vec::new();
    for step in steps {
        if step.is_closer {
            assert_eq!(open.pop(), Some((&step.name, step.namespace)));
        }
        assert_eq!(step.depth, base + open.len() + usize::from(!step.is_closer), "{step:?}");
        if step.expects_closer {
            open.push((&step.name, step.namespace));
        }
    }
    assert_eq!(open, []);
}
