//! Compares the complete parser's tree with html5ever's.

use super::browser::Browser;
use super::campaign::{Failure, Tally};
use super::shrink::shorter_texts;
use super::soup::Soup;
use super::well_formed::Writer;
use super::{departures, native};
use fastrand::Rng;

#[rustfmt::skip]
pub const CONTEXTS: &[&str] = &[
    "body", "div", "p", "a", "form", "html", "head", "frameset", "template", "noscript", "pre", "select", "option",
    "table", "caption", "colgroup", "tbody", "tr", "td", "textarea", "title", "script", "style", "plaintext",
    "svg svg", "svg path", "svg desc", "svg foreignObject", "math math", "math mi", "math annotation-xml",
];

#[derive(Clone, Debug)]
pub struct Input {
    pub context: Option<&'static str>,
    pub html: String,
}

impl Input {
    pub fn from_seed(seed: u64) -> Input {
        let rng = &mut Rng::with_seed(seed);
        let context = rng.choice(CONTEXTS).copied().filter(|_| rng.u8(..3) == 0);
        let soup = Soup::new(rng);
        let html = match rng.u8(..8) {
            0 => {
                let mut html = Writer::document(rng, 16, true).html;
                (0..rng.u8(..5)).for_each(|_| soup.spoil(rng, &mut html));
                html
            }
            1 | 2 => "<!DOCTYPE html>".to_owned() + &soup.write(rng, 24),
            3 => soup.write(rng, 40) + &Soup::new(rng).write(rng, 40),
            _ => soup.write(rng, 16),
        };
        Input { context, html }
    }

    pub fn smaller(&self) -> Vec<Input> {
        let in_document = self.context.map(|_| Input { context: None, ..self.clone() });
        in_document.into_iter().chain(shorter_texts(&self.html).map(|html| Input { html, ..*self })).collect()
    }

    pub fn check(&self, tally: &mut Tally) -> Result<(), Failure> {
        let browser = Browser { context: self.context, has_scripting: false };
        let (ours, theirs) = (native::parse(&self.html, self.context), browser.parse_nodes(&self.html));
        if ours == theirs {
            tally.count("equal trees");
            return Ok(());
        }
        let difference =
            || Failure::new("different trees", format!("\n  ours:      {ours:?}\n  html5ever: {theirs:?}"));
        tally.count(departures::find(browser, &self.html).ok_or_else(difference)?);
        Ok(())
    }
}
