//! Judges one decision of the guard, by html5ever and by a plain parse of the whole document.

use super::browser::Browser;
use super::campaign::{Failure, Tally, ensure};
use super::case::Case;
use super::departures;
use super::reparse::Reparse;
use super::walk::Walk;
use std::ops::Range;
use wp_html_native::Refusal;
use wp_html_native::dialect::Dialect;
use wp_html_native::tree::Stop;

/// Shows, when it follows a document, what was left open there: a token, an element, formatting or a form.
const PROBE: &str = "<!--z-->z<form>";

/// An edit of `old`, whose plain parse is `walk`, at the token with the index `opener`.
pub struct Attempt<'a> {
    pub case: &'a Case,
    pub old: &'a str,
    pub walk: &'a Walk,
    pub opener: usize,
    pub html: &'a str,
}

impl Attempt<'_> {
    fn content_start(&self) -> usize {
        self.walk.spans[self.opener].end
    }

    fn content_end(&self, html: &str) -> Result<usize, Stop> {
        let context = Browser { context: self.case.context, has_scripting: false }.context_node();
        Reparse::new(html, context, Dialect::WordPress(self.case.release))
            .content_end(self.walk.spans[self.opener].start)
    }

    /// WordPress 7.0 overlooks a P after an integration point in it has closed. The guard goes by browsers there.
    fn may_forget_p(&self) -> bool {
        let has = |tag: &str| self.old.contains(tag) || self.html.contains(tag);
        Dialect::WordPress(self.case.release).forgets_p_after_integration_points()
            && has("<p")
            && ["<desc", "<title", "<foreignObject", "<mi", "<mtext", "<annotation-xml"].into_iter().any(has)
    }

    /// Returns the range that was replaced.
    pub fn check_acceptance(&self, new: &str, new_walk: &Walk, tally: &mut Tally) -> Result<Range<usize>, Failure> {
        let start = self.content_start();
        let rest = new.strip_prefix(&self.old[..start]).and_then(|rest| rest.strip_prefix(self.html));
        let Some(rest) = rest.filter(|rest| self.old[start..].ends_with(rest)) else {
            return Err(Failure::new("wrong bytes", format!("{new:?}")));
        };
        let range = start..self.old.len() - rest.len();
        self.check_in_browsers(new, &range, tally)?;
        self.check_by_reparse(new, new_walk, &range)?;
        Ok(range)
    }

    fn check_in_browsers(&self, new: &str, range: &Range<usize>, tally: &mut Tally) -> Result<(), Failure> {
        let probe = if range.end < self.old.len() { PROBE } else { "" };
        let (old, new) = (self.old.to_owned() + probe, new.to_owned() + probe);
        let has_noscript = old.contains("<noscript") || new.contains("<noscript");
        for has_scripting in [false, true].into_iter().take(1 + usize::from(has_noscript)) {
            let browser = Browser { context: self.case.context, has_scripting };
            let Err(failure) = self.check_in(browser, &old, &new) else { continue };
            tally.count(departures::find(browser, &old).or_else(|| departures::find(browser, &new)).ok_or(failure)?);
        }
        Ok(())
    }

    fn check_in(&self, browser: Browser, old: &str, new: &str) -> Result<(), Failure> {
        let Some(before) = browser.locate(old, self.walk.spans[self.opener].clone()) else {
            return Err(Failure::new("leak", format!("{browser:?} has no such element")));
        };
        let (tree, after) = (&before.outline, browser.parse(new));
        let is_kept = match before.outer.is_empty() {
            true => after == *tree,
            false => after.fills(&tree.0[..before.inner.start], &tree.0[before.inner.end..]),
        };
        ensure!(is_kept, "leak", "{browser:?} reads {new:?}\n  as {after:?},\n not {tree:?}");
        Ok(())
    }

    fn check_by_reparse(&self, new: &str, new_walk: &Walk, range: &Range<usize>) -> Result<(), Failure> {
        let (walk, opener) = (self.walk, self.opener);
        let ends = (self.content_end(self.old), self.content_end(new));
        let is_in_place = ends == (Ok(range.end), Ok(range.start + self.html.len()));
        ensure!(is_in_place, "reparse", "{range:?} was replaced, but the old and new content end at {ends:?}");
        ensure!(new_walk.tokens.get(..=opener) == Some(&walk.tokens[..=opener]), "reparse", "earlier tokens differ");
        if self.may_forget_p() || range.end == self.old.len() {
            return Ok(());
        }
        ensure!(walk.error == new_walk.error, "reparse", "{:?} became {:?}", walk.error, new_walk.error);
        let [old_rest, new_rest] = [walk, new_walk].map(|walk| walk.closer_of(opener).map(|at| &walk.tokens[at..]));
        ensure!(old_rest == new_rest, "reparse", "later tokens differ in {new:?}");
        Ok(())
    }

    /// Checks the reasons that a plain parse can confirm.
    pub fn check_refusal(&self, refusal: Refusal) -> Result<(), Failure> {
        // A last `<` is text to the guard, but may start a tag once it is in place.
        if !matches!(refusal, Refusal::ClosesEarly | Refusal::Unsupported(_)) || self.html.ends_with(['<', '/']) {
            return Ok(());
        }
        let Ok(end) = self.content_end(self.old) else { return Ok(()) };
        let new = [&self.old[..self.content_start()], self.html, &self.old[end..]].concat();
        let is_sound = self.content_end(&new) == Ok(self.content_start() + self.html.len());
        ensure!(!is_sound, "reparse", "{refusal:?}, but {new:?} parses up to the element's close");
        Ok(())
    }
}
