//! What the fuzzer of the complete processor's edits plays.

use super::differential::CONTEXTS;
use super::shrink::shorter_texts;
use super::soup::Soup;
use super::well_formed::{Element, Place, Writer};
use fastrand::Rng;
use wp_html_native::Position::{self, *};
use wp_html_native::Processor;
use wp_html_native::tree::Limits;

pub const BOOKMARKS: u8 = 2;
const POSITIONS: [Position; 6] = [Inner, Outer, BeforeBegin, AfterBegin, BeforeEnd, AfterEnd];
const SELECTORS: &[&str] =
    &["*", "* > *", "div, p, td", ".k, [title]", ":last-child", ":nth-child(2)", ":empty", "* + *", ":has(b)"];
const ATTRIBUTES: &[(&str, &str)] =
    &[("title", "<'>"), ("id", "1"), ("type", "hidden"), ("encoding", "text/html"), ("size", "1"), ("selected", "")];
const TEXTS: &[&str] = &["new", "", " ", "\n", "\nx", "a<b>&amp;", "\r\n", "-->", "</script>", "</style>", "p;", "\0"];

#[derive(Clone, Debug)]
pub enum Call {
    NextTokens(usize),
    /// Moves on over so many openers that have a tag of their own, but not beyond the last.
    NextOpener(usize),
    OpenerAt(usize),
    Select(&'static str),
    SetAttribute(&'static str, &'static str),
    RemoveAttribute(&'static str),
    AddClass,
    SetText(&'static str),
    SetTextContent(&'static str),
    SetBookmark(u8),
    Seek(u8),
    ReadHtml,
    Edit(Position, String),
    /// An edit that must be accepted.
    FittingEdit(Position, String),
}

#[derive(Clone, Debug)]
pub struct Case {
    pub context: Option<&'static str>,
    pub html: String,
    pub calls: Vec<Call>,
}

impl Case {
    pub fn from_seed(seed: u64) -> Case {
        let rng = &mut Rng::with_seed(seed);
        if rng.u8(..5) == 0 { Case::fitting(rng) } else { Case::arbitrary(rng) }
    }

    pub fn open(&self, html: &str) -> Processor {
        let tags = self.context.map(super::browser::context_tags);
        Processor::complete(html, tags.as_deref().map(str::as_bytes), Limits::DEFAULT).expect("the context is valid")
    }

    fn fitting(rng: &mut Rng) -> Case {
        let (context, position) = (rng.bool().then_some("body"), POSITIONS[rng.usize(..POSITIONS.len())]);
        // Beside an element without its end tag, new nodes could become its children.
        let omits = position == Inner;
        let Writer { html, elements, .. } = if context.is_some() {
            Writer::content(rng, Place::BODY, 7, omits)
        } else {
            Writer::document(rng, 6, omits)
        };
        let place = |it: &Element| if position.is_inside() { it.place } else { it.parent };
        // Behind new nodes, the newline that PRE drops would become text.
        let drops_newline = |it: &Element| ["<pre>\n", "<pre>\r"].iter().any(|tag| html[it.start..].starts_with(tag));
        let fits =
            |it: &&Element| position == Inner || !(place(it).is_root() || position == AfterBegin && drops_newline(it));
        let Some(element) = rng.choice(&elements).filter(fits) else { return Case::fitting(rng) };
        let edit = Call::FittingEdit(position, Writer::content(rng, place(element), 4, omits).html);
        Case { context, html, calls: vec![Call::OpenerAt(element.start), edit] }
    }

    fn arbitrary(rng: &mut Rng) -> Case {
        let context = if rng.u8(..4) == 0 { rng.choice(CONTEXTS).copied() } else { rng.bool().then_some("body") };
        let soup = Soup::new(rng);
        let html = if rng.u8(..4) == 0 {
            let mut html = Writer::content(rng, Place::BODY, 8, true).html;
            soup.spoil(rng, &mut html);
            html
        } else {
            soup.write(rng, 12)
        };
        let mut calls = Vec::new();
        for round in 0..rng.usize(1..5) {
            calls.extend((0..rng.usize(..3)).map(|_| other_call(rng)));
            if round == 0 || rng.u8(..4) != 0 {
                calls.push(Call::NextOpener(rng.usize(1..4)));
            }
            calls.extend((0..rng.usize(..2)).map(|_| other_call(rng)));
            let position = POSITIONS[rng.usize(..POSITIONS.len())];
            calls.push(match rng.u8(..8) {
                0 => Call::SetTextContent(TEXTS[rng.usize(..TEXTS.len())]),
                1 => Call::Edit(Outer, String::new()),
                2 => Call::Edit(position, Writer::content(rng, Place::BODY, 3, true).html),
                _ => Call::Edit(position, soup.write(rng, 3)),
            });
        }
        calls.extend((0..rng.usize(..3)).map(|_| other_call(rng)));
        Case { context, html, calls }
    }

    pub fn smaller(&self) -> Vec<Case> {
        // Cutting would spoil content that is known to fit.
        if self.calls.iter().any(|call| matches!(call, Call::FittingEdit(..))) {
            return Vec::new();
        }
        let mut cases = Vec::new();
        for (at, call) in self.calls.iter().enumerate() {
            let mut replace = |with: Option<Call>, html: &str| {
                let calls = self.calls[..at].iter().cloned().chain(with).chain(self.calls[at + 1..].iter().cloned());
                cases.push(Case { context: self.context, html: html.into(), calls: calls.collect() });
            };
            replace(None, &self.html);
            match *call {
                Call::Edit(position, ref html) => {
                    shorter_texts(html).for_each(|html| replace(Some(Call::Edit(position, html)), &self.html));
                }
                Call::NextOpener(count @ 2..) => {
                    shorter_texts(&self.html).for_each(|html| replace(Some(Call::NextOpener(count - 1)), &html));
                }
                _ => {}
            }
        }
        cases.extend(shorter_texts(&self.html).map(|html| Case { html, ..self.clone() }));
        cases
    }
}

fn other_call(rng: &mut Rng) -> Call {
    let (name, value) = ATTRIBUTES[rng.usize(..ATTRIBUTES.len())];
    match rng.u8(..14) {
        0..3 => Call::NextTokens(rng.usize(1..4)),
        3 => Call::SetAttribute(name, value),
        4 => Call::RemoveAttribute(name),
        5 => Call::AddClass,
        6 | 7 => Call::SetText(TEXTS[rng.usize(..TEXTS.len())]),
        8 | 9 => Call::SetBookmark(rng.u8(..BOOKMARKS)),
        10 | 11 => Call::Seek(rng.u8(..BOOKMARKS)),
        12 => Call::Select(SELECTORS[rng.usize(..SELECTORS.len())]),
        _ => Call::ReadHtml,
    }
}
