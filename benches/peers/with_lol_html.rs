//! The work done by lol_html, given each document in one chunk.

use crate::documents::Document;
use lol_html::{HtmlRewriter, Settings, doc_comments, doc_text, element};
use std::cell::Cell;
use std::hint::black_box;

/// Makes lol_html produce text and comments as well as tags.
pub fn tokenize(document: &Document) -> usize {
    let settings = Settings::new()
        .append_document_content_handler(doc_text!(|text| {
            black_box(text);
            Ok(())
        }))
        .append_document_content_handler(doc_comments!(|comment| {
            black_box(comment);
            Ok(())
        }));
    count_start_tags(document, settings, &Cell::new(0))
}

/// Less work than the others do, but the fastest way for lol_html to reach the same count.
pub fn visit_start_tags(document: &Document) -> usize {
    count_start_tags(document, Settings::new(), &Cell::new(0))
}

fn count_start_tags<'h>(document: &Document, settings: Settings<'h, '_>, count: &'h Cell<usize>) -> usize {
    let settings = settings.append_element_content_handler(element!("*", |_| {
        count.set(count.get() + 1);
        Ok(())
    }));
    run(document, settings, |_| {});
    count.get()
}

/// Returns the number of images, and lends the new document to `read`.
pub fn rewrite_images(document: &Document, read: impl FnOnce(&[u8])) -> usize {
    let (mut images, mut html) = (0, Vec::with_capacity(document.bytes().len() * 9 / 8));
    let settings = Settings::new().append_element_content_handler(element!("img", |image| {
        images += 1;
        Ok(image.set_attribute("loading", "lazy")?)
    }));
    run(document, settings, |chunk| html.extend_from_slice(chunk));
    read(&html);
    images
}

fn run(document: &Document, settings: Settings, output: impl FnMut(&[u8])) {
    // When strict, it refuses markup that it cannot be sure of without a tree.
    let mut rewriter = HtmlRewriter::new(settings.with_strict(false), output);
    rewriter.write(document.bytes()).unwrap();
    rewriter.end().unwrap();
}
