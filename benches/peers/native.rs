//! The work done by this crate, through the same cursor that the PHP classes use.
//!
//! The times include a copy of the input, which `Processor` takes by value. The extension borrows PHP's string.

use crate::documents::Document;
use wp_html_native::Processor;
use wp_html_native::cursor::{AttributeValue, Host, Name, Status, html};
use wp_html_native::dialect::Release;
use wp_html_native::tokenizer::Tag;

pub fn tokenize(document: &Document) -> usize {
    let (mut processor, mut start_tags) = (Processor::tags(document.bytes(), Release::LATEST), 0);
    while processor.next_token() {
        start_tags += usize::from(processor.cursor().token.is_opener());
    }
    start_tags
}

/// Returns the number of images, and lends the new document to `read`.
pub fn rewrite_images(document: &Document, read: impl FnOnce(&[u8])) -> usize {
    let (mut processor, mut images) = (Processor::tags(document.bytes(), Release::LATEST), 0);
    while processor.next_tag(Some(b"IMG")) {
        images += usize::from(processor.set_attribute(b"loading", b"lazy"));
    }
    read(processor.updated_html());
    images
}

pub fn count_lazy_images(html: &[u8]) -> usize {
    let (mut processor, mut images) = (Processor::tags(html, Release::LATEST), 0);
    while processor.next_tag(Some(b"IMG")) {
        images += usize::from(processor.attribute(b"loading") == AttributeValue::Text(b"lazy".into()));
    }
    images
}

/// The number of elements, or `None` if the HTML Processor stops before the end.
pub fn walk_tree(document: &Document) -> Option<usize> {
    let (mut processor, mut elements) = (Processor::document(document.bytes(), Release::LATEST), 0);
    while processor.next_token() {
        if html::get_token_type(&mut processor) == Ok(Some(Name::TagType)) && !processor.is_tag_closer() {
            elements += usize::from(!matches!(Name::tag(&processor.token_name()), Tag::Html | Tag::Head | Tag::Body));
        }
    }
    (processor.last_error().is_none() && processor.cursor().status == Status::Complete).then_some(elements)
}
