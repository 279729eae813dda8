//! What the fuzz targets share: how an input is read, and how a walk is recorded.
//!
//! Inputs stay close to plain HTML, so that the dictionary and any HTML file are of use as they are.

use std::fmt;
use wp_html_native::Processor;
use wp_html_native::bytes::Span;
use wp_html_native::cursor::{AttributeValue, Host, Name, html};
use wp_html_native::tree::{Limits, Namespace};

/// Divides an input into fields. It is in no UTF-8 text.
const SEPARATOR: u8 = 0xFF;

/// Low enough for a short input to reach each of them.
pub const LIMITS: Limits = Limits { input_bytes: 4096, tokens: 400, depth: 48, cloned_nodes: 200 };

/// A whole document, and a fragment in each kind of element that tree construction tells apart.
pub const CONTEXTS: [Option<&[u8]>; 16] = [
    None,
    Some(b"<body>"),
    Some(b"<html>"),
    Some(b"<head>"),
    Some(b"<frameset>"),
    Some(b"<template>"),
    Some(b"<select>"),
    Some(b"<table>"),
    Some(b"<colgroup>"),
    Some(b"<tr>"),
    Some(b"<td>"),
    Some(b"<textarea>"),
    Some(b"<script>"),
    Some(b"<svg>"),
    Some(b"<svg><desc>"),
    Some(b"<math><mi>"),
];

pub fn fields(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    input.split(|&byte| byte == SEPARATOR)
}

pub fn pick<T: Copy>(choices: &[T], byte: u8) -> T {
    choices[usize::from(byte) % choices.len()]
}

pub fn complete(html: &[u8], context: Option<&[u8]>) -> Processor {
    Processor::complete(html, context, LIMITS).expect("a valid context")
}

/// Bytes that print as text.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bytes(pub Vec<u8>);

impl fmt::Debug for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "\"{}\"", self.0.escape_ascii())
    }
}

pub fn document(processor: &Processor) -> Bytes {
    // A copy is read, so that the original's edits stay pending.
    Bytes(processor.clone().updated_html().to_vec())
}

/// What a processor says of the token that it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub name: Bytes,
    pub namespace: Namespace,
    pub is_closer: bool,
    pub expects_closer: bool,
    pub depth: usize,
    pub attributes: Vec<(Bytes, Option<Bytes>)>,
    pub text: Bytes,
    /// `None` for a virtual token.
    pub span: Option<Span>,
}

impl Step {
    pub fn read(processor: &mut Processor) -> Step {
        let names = processor.attribute_names();
        let attribute = |name: Vec<u8>| match processor.attribute(&name) {
            AttributeValue::Text(value) => (Bytes(name), Some(Bytes(value.into_owned()))),
            _ => (Bytes(name), None),
        };
        let attributes = names.into_iter().map(attribute).collect();
        let is_closer = processor.is_tag_closer();
        Step {
            name: Bytes(processor.token_name().map_or_else(Vec::new, |name| name.bytes().to_vec())),
            namespace: processor.namespace(),
            is_closer,
            expects_closer: !is_closer && html::expects_closer(processor) == Ok(Some(true)),
            depth: processor.depth(),
            attributes,
            text: Bytes(processor.modifiable_text().into_owned()),
            span: (!processor.is_virtual()).then(|| processor.cursor().token.span),
        }
    }
}

/// The steps from the cursor to the end.
pub fn walk(mut processor: Processor) -> Vec<Step> {
    std::iter::from_fn(|| processor.next_token().then(|| Step::read(&mut processor))).collect()
}

/// Asserts that `next_tag()`, which skips, stops at just the openers that `next_token()` passes.
pub fn check_next_tag(start: &Processor) {
    let (mut skipping, mut stepping) = (start.clone(), start.clone());
    while stepping.next_token() {
        // WordPress's Tag Processor says that `</br>` is no closer, and yet skips it as one.
        let is_closer = stepping.is_tag_closer() || !stepping.cursor().has_tree() && stepping.cursor().token.is_closer;
        if html::get_token_type(&mut stepping) == Ok(Some(Name::TagType)) && !is_closer {
            assert!(skipping.next_tag(None), "next_tag() ends early");
            assert_eq!(Step::read(&mut skipping), Step::read(&mut stepping));
        }
    }
    assert!(!skipping.next_tag(None), "next_tag() finds one too many");
}
