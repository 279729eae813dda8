//! What the edit fuzzer plays: a document and a few calls, all made from one seed.

use super::soup::Soup;
use super::well_formed::{Place, Writer};
use fastrand::Rng;
use wp_html_native::Processor;
use wp_html_native::dialect::Release;

#[derive(Clone, Debug)]
pub enum Call {
    NextTokens(usize),
    /// Moves on to one of the openers that are left, counting round.
    NextOpener(usize),
    /// Moves on to the opener at this offset.
    OpenerAt(usize),
    SetAttribute,
    AddClass,
    SetText,
    SetBookmark(u8),
    Seek(u8),
    ReadHtml,
    Edit(String),
    /// An edit that must be accepted, and leave so many bytes after the new content.
    FittingEdit(String, usize),
}

#[derive(Clone, Debug)]
pub struct Case {
    pub release: Release,
    /// `None` for a whole document.
    pub context: Option<&'static str>,
    pub html: String,
    pub calls: Vec<Call>,
}

impl Case {
    pub fn from_seed(seed: u64) -> Case {
        let rng = &mut Rng::with_seed(seed);
        let release = Release::ALL[rng.usize(..Release::ALL.len())];
        let context = rng.bool().then_some("body");
        let (html, calls) = if rng.u8(..4) == 0 { fitting(rng, context) } else { arbitrary(rng, context) };
        Case { release, context, html, calls }
    }

    pub fn open(&self, html: &str) -> Processor {
        if self.context.is_some() {
            Processor::fragment(html, self.release)
        } else {
            Processor::document(html, self.release)
        }
    }
}

fn write_well_formed<'a>(rng: &'a mut Rng, context: Option<&str>) -> Writer<'a> {
    if context.is_some() { Writer::content(rng, Place::BODY, 7, true) } else { Writer::document(rng, 6, true) }
}

fn fitting(rng: &mut Rng, context: Option<&str>) -> (String, Vec<Call>) {
    let Writer { html, elements, .. } = write_well_formed(rng, context);
    let Some(element) = rng.choice(&elements) else { return fitting(rng, context) };
    let mut calls = vec![Call::OpenerAt(element.start)];
    for _ in 0..1 + usize::from(rng.u8(..4) == 0) {
        calls.push(Call::FittingEdit(
            Writer::content(rng, element.place, 4, true).html,
            html.len() - element.content.end,
        ));
    }
    (html, calls)
}

fn arbitrary(rng: &mut Rng, context: Option<&str>) -> (String, Vec<Call>) {
    let soup = Soup::new(rng);
    let html = if rng.u8(..4) == 0 {
        let mut html = write_well_formed(rng, context).html;
        soup.spoil(rng, &mut html);
        html
    } else {
        let starts = ["", "<!DOCTYPE html>", "<!DOCTYPE html><body>", "<html><head>"];
        let start = if context.is_none() { starts[rng.usize(..starts.len())] } else { "<div>" };
        start.to_owned() + &soup.write(rng, 9)
    };
    let edit = |rng: &mut Rng| {
        Call::Edit(if rng.u8(..8) == 0 { Writer::content(rng, Place::BODY, 3, true).html } else { soup.write(rng, 3) })
    };
    let mut calls = Vec::new();
    let is_sequence = rng.u8(..4) == 0;
    for _ in 0..if is_sequence { rng.usize(2..4) } else { 1 } {
        let others = |rng: &mut Rng, calls: &mut Vec<Call>| {
            calls.extend((0..if is_sequence { rng.usize(..3) } else { 0 }).map(|_| other_call(rng)));
        };
        others(rng, &mut calls);
        if calls.is_empty() || rng.u8(..4) != 0 {
            calls.push(Call::NextOpener(rng.usize(..if is_sequence { 3 } else { 60 })));
        }
        others(rng, &mut calls);
        calls.push(edit(rng));
    }
    if is_sequence {
        // Bookmarks ahead of an edit take a walk there and a seek back.
        if rng.bool() {
            let there = [Call::NextOpener(rng.usize(..2)), Call::SetBookmark(0), Call::NextTokens(rng.usize(1..6))];
            calls.splice(..0, there.into_iter().chain([Call::SetBookmark(1), Call::Seek(0), edit(rng)]));
        }
        calls.push(Call::Seek(rng.u8(..2)));
    }
    (html, calls)
}

fn other_call(rng: &mut Rng) -> Call {
    match rng.u8(..8) {
        0 => Call::NextTokens(rng.usize(1..4)),
        1 => Call::SetAttribute,
        2 => Call::AddClass,
        3 => Call::SetText,
        4 | 5 => Call::SetBookmark(rng.u8(..2)),
        6 => Call::Seek(rng.u8(..2)),
        _ => Call::ReadHtml,
    }
}
