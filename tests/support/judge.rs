//! Judges one decision of the guard, by html5ever and by a plain parse of the whole document.

use super::browser::Browser;
use super::campaign::{Failure, Tally, ensure};
use super::case::Case;
use super::outside::Change;
use super::reparse::Reparse;
use super::walk::Walk;
use std::ops::Range;
use wp_html_native::dialect::Dialect;
use wp_html_native::tree::Stop;
use wp_html_native::{Position, Refusal};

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
        let browser = Browser { context: self.case.context, has_scripting: false };
        Reparse::new(html, browser, Dialect::WordPress(self.case.release))
            .content_end(self.walk.spans[self.opener].start)
    }

    /// WordPress 7.0 overlooks a P after an integration point in it has closed, so even well-formed content
    /// can change its tree outside the element.
    pub fn may_forget_p(&self) -> bool {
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
        let (opener, has_rest) = (self.walk.spans[self.opener].clone(), !rest.is_empty());
        Change { context: self.case.context, old: self.old, new, opener, position: Position::Inner, has_rest }
            .check(tally)?;
        self.check_by_reparse(new, new_walk, &range)?;
        Ok(range)
    }

    fn check_by_reparse(&self, new: &str, new_walk: &Walk, range: &Range<usize>) -> Result<(), Failure> {
        let (walk, opener) = (self.walk, self.opener);
        let ends = (self.content_end(self.old), self.content_end(new));
        let is_in_place = ends == (Ok(range.end), Ok(range.start + self.html.len()));
        ensure!(is_in_place, "reparse", "{range:?} was replaced, but the old and new content end at {ends:?}");
        ensure!(new_walk.tokens.get(..=opener) == Some(&walk.tokens[..=opener]), "reparse", "earlier tokens differ");
        ensure!(walk.error == new_walk.error, "reparse", "{:?} became {:?}", walk.error, new_walk.error);
        let (old_rest, new_rest) = (walk.from(range.end), new_walk.from(range.start + self.html.len()));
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
