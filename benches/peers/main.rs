//! The core beside lol_html and html5ever on the same work, with `memchr` visiting each `<` as the limit.
//!
//! Run with `cargo bench --no-default-features --bench peers`. `CORPUS_DIR` names a folder with HTML files in `pages/`
//! and `posts/`; without it the documents are generated.
//!
//! Every contender returns a count of what it found, and each timed run must give the count that all agree on.

mod documents;
mod native;
mod with_html5ever;
mod with_lol_html;

use criterion::{Criterion, SamplingMode, Throughput};
use documents::Document;
use std::hint::black_box;
use std::time::Duration;

/// A name, and a function that does the work on one document and counts what it met.
type Contender = (&'static str, fn(&Document) -> usize);

/// These visit every token, and count start tags.
const TOKENIZE: &[Contender] = &[
    ("native", native::tokenize),
    ("lol_html", with_lol_html::tokenize),
    ("lol_html-tags-only", with_lol_html::visit_start_tags),
    ("html5ever", with_html5ever::tokenize),
];

/// These set `loading="lazy"` on every IMG, write the document out, and count the images.
const REWRITE: &[Contender] = &[
    ("native", |document| native::rewrite_images(document, |html| _ = black_box(html))),
    ("lol_html", |document| with_lol_html::rewrite_images(document, |html| _ = black_box(html))),
];

/// These run tree construction, keep no tree, and count elements. HTML, HEAD and BODY are not counted, as WordPress
/// does not imply them at the end of the input.
const BUILD_TREE: &[Contender] = &[
    ("native", |document| native::walk_tree(document).expect("the walk should reach the end")),
    ("html5ever", with_html5ever::build_tree),
];

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800))
        .configure_from_args();
    typical_documents(&mut criterion);
    worst_cases(&mut criterion);
    criterion.final_summary();
}

fn typical_documents(criterion: &mut Criterion) {
    for (name, mut documents) in [("pages", documents::pages()), ("posts", documents::posts())] {
        race(criterion, &format!("tokenize/{name}"), TOKENIZE, &documents, total(TOKENIZE[0], &documents));

        documents.iter().for_each(check_rewrites);
        race(criterion, &format!("rewrite-images/{name}"), REWRITE, &documents, total(REWRITE[0], &documents));

        // The HTML Processor stops where WordPress does, which would be less work than its peer's.
        let all = documents.len();
        documents.retain(|document| native::walk_tree(document).is_some());
        eprintln!("tree/{name}: the HTML Processor parses {} of {all} documents to the end", documents.len());
        race(criterion, &format!("tree/{name}"), BUILD_TREE, &documents, total(BUILD_TREE[0], &documents));
    }
}

/// The sizes are modest, as some contenders take quadratic time.
fn worst_cases(criterion: &mut Criterion) {
    const DEPTH: usize = 2_000;
    const EDITS: usize = 20_000;
    let attributes: String = (0..2_000).map(|number| format!(" a{number}='{number}'")).collect();
    let cases = [
        ("deep-nesting", BUILD_TREE, "<div>".repeat(DEPTH) + &"</div>".repeat(DEPTH), DEPTH),
        ("stray-end-tags", BUILD_TREE, "<span>".repeat(DEPTH) + &"</x></li>".repeat(DEPTH / 2), DEPTH),
        ("many-attributes", TOKENIZE, format!("<img{attributes}>"), 1),
        ("edit-among-many-attributes", REWRITE, format!("<img{attributes}>"), 1),
        ("angles-in-text", TOKENIZE, format!("<p>{}<p>", "1 < 2 <<< ".repeat(10_000)), 2),
        ("angles-in-scripts", TOKENIZE, format!("<script>{}</script><p>", "a<b</s<!-".repeat(10_000)), 2),
        ("angles-in-escaped-scripts", TOKENIZE, format!("<script><!--{}</script><p>", "<a></s>".repeat(10_000)), 2),
        ("many-edits", REWRITE, "<img src=a>".repeat(EDITS), EDITS),
    ];
    for (name, contenders, html, count) in cases {
        let document = Document::new(name, &html);
        check_rewrites(&document);
        race(criterion, &format!("worst/{name}"), contenders, &[document], count);
    }
}

fn race(criterion: &mut Criterion, name: &str, contenders: &[Contender], documents: &[Document], count: usize) {
    assert!(count > 0, "{name} has nothing to find");
    for document in documents {
        let counts: Vec<_> = contenders.iter().map(|(contender, work)| (contender, work(document))).collect();
        assert!(counts.iter().all(|it| it.1 == counts[0].1), "{name}: {} gives {counts:?}", document.name);
    }
    let limit: Contender = ("memchr", visit_angles);
    let angles = documents.iter().flat_map(Document::bytes).filter(|&&byte| byte == b'<').count();

    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Bytes(documents.iter().map(|document| document.bytes().len() as u64).sum()));
    for (contender, count) in contenders.iter().map(|&contender| (contender, count)).chain([(limit, angles)]) {
        group.bench_function(contender.0, |bencher| {
            bencher.iter(|| assert_eq!(total(contender, documents), count));
        });
    }
    group.finish();
}

fn total((_, work): Contender, documents: &[Document]) -> usize {
    documents.iter().map(|document| work(black_box(document))).sum()
}

/// A bare `count()` would add up matches without stopping at any.
fn visit_angles(document: &Document) -> usize {
    memchr::memchr_iter(b'<', document.bytes()).map(black_box).fold(0, |count, _| count + 1)
}

/// The two write a tag differently, so each output is read again instead of being compared with the other.
fn check_rewrites(document: &Document) {
    let (mut ours, mut theirs) = (0, 0);
    let images = native::rewrite_images(document, |html| ours = native::count_lazy_images(html));
    with_lol_html::rewrite_images(document, |html| theirs = native::count_lazy_images(html));
    assert_eq!((ours, theirs), (images, images), "{}", document.name);
}
