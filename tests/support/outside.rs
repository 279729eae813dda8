//! Asks html5ever whether an edit has left the tree outside it as it was.

use super::browser::Browser;
use super::campaign::{Failure, Tally, ensure};
use super::departures;
use std::ops::Range;
use wp_html_native::Position;

/// Shows, when it follows a document, what was left open there: a token, an element, formatting or a form.
const PROBE: &str = "<!--z-->z<form>";

pub struct Change<'a> {
    pub context: Option<&'a str>,
    pub old: &'a str,
    pub new: &'a str,
    /// In the old document.
    pub opener: Range<usize>,
    pub position: Position,
    /// Bytes follow the range, so more can follow without becoming part of it.
    pub has_rest: bool,
}

impl Change<'_> {
    pub fn check(&self, tally: &mut Tally) -> Result<(), Failure> {
        // At the very end, `<` and `</` are text.
        let probe = if self.has_rest && !self.old.ends_with(['<', '/']) { PROBE } else { "" };
        let (old, new) = (self.old.to_owned() + probe, self.new.to_owned() + probe);
        let has_noscript = old.contains("<noscript") || new.contains("<noscript");
        for has_scripting in [false, true].into_iter().take(1 + usize::from(has_noscript)) {
            let browser = Browser { context: self.context, has_scripting };
            // All of such a fragment is one text, with no element to compare.
            if has_scripting && self.context == Some("noscript") {
                continue;
            }
            let Err(failure) = self.check_in(browser, &old, &new, tally) else { continue };
            tally.count(departures::find(browser, &old).or_else(|| departures::find(browser, &new)).ok_or(failure)?);
        }
        Ok(())
    }

    fn check_in(&self, browser: Browser, old: &str, new: &str, tally: &mut Tally) -> Result<(), Failure> {
        let Some(before) = browser.locate(old, self.opener.clone()) else {
            return Err(Failure::new("leak", format!("{browser:?} has no such element")));
        };
        let (tree, after, inner, outer) = (&before.outline, browser.parse(new), before.inner, before.outer);
        let fills = |hole: Range<usize>| after.fills(&tree.0[..hole.start], &tree.0[hole.end..]);
        let hole = match self.position {
            _ if before.is_in_raw_text => inner,
            Position::Inner => inner,
            Position::Outer => outer.clone(),
            Position::BeforeBegin => outer.start..outer.start,
            Position::AfterBegin => inner.start..inner.start,
            Position::BeforeEnd => inner.end..inner.end,
            Position::AfterEnd => outer.end..outer.end,
        };
        let mut is_kept = if outer.is_empty() { after == *tree } else { fills(hole) };
        // A repair of later markup can move new nodes, or put others between them and the element.
        if !is_kept
            && !matches!(self.position, Position::Inner | Position::Outer)
            && tree.gaps().any(|at| fills(at..at))
        {
            tally.count("insertions that a repair parts from their element");
            is_kept = true;
        }
        ensure!(is_kept, "leak", "{browser:?} reads {new:?}\n  as {after:?},\n not {tree:?}");
        Ok(())
    }
}
