//! Plays a case on one long-lived processor, beside a model that parses everything afresh for every call.

use super::campaign::{Failure, Tally, ensure};
use super::case::{Call, Case};
use super::judge::Attempt;
use super::walk::{Seen, Walk};
use wp_html_native::Processor;

struct Player<'a> {
    case: &'a Case,
    processor: Processor,
    html: String,
    walk: Walk,
    /// How many of the walk's tokens have been visited.
    visited: usize,
    /// Indices into the walk.
    bookmarks: [Option<usize>; 2],
    /// Nothing but reading has been asked of the processor, so it is as good as a fresh one.
    is_fresh: bool,
    /// The token that was edited last.
    edited: Option<usize>,
}

pub fn play(case: &Case, tally: &mut Tally) -> Result<(), Failure> {
    let (processor, html) = (case.open(&case.html), case.html.clone());
    let walk = Walk::of(case.open(&html));
    let mut player =
        Player { case, processor, html, walk, visited: 0, bookmarks: [None; 2], is_fresh: true, edited: None };
    case.calls.iter().try_for_each(|call| player.call(call, tally))?;
    player.finish()
}

fn text_of(processor: &mut Processor) -> String {
    String::from_utf8_lossy(processor.updated_html()).into_owned()
}

impl Player<'_> {
    fn current(&self) -> Option<&Seen> {
        self.walk.tokens.get(self.visited.checked_sub(1)?)
    }

    /// A fresh processor on the current token.
    fn twin(&self) -> Processor {
        let mut twin = self.case.open(&self.html);
        (0..self.visited).for_each(|_| _ = twin.next_token());
        twin
    }

    fn call(&mut self, call: &Call, tally: &mut Tally) -> Result<(), Failure> {
        let is_steady = self.current().is_none_or(Seen::survives_edits);
        match *call {
            Call::SetAttribute | Call::AddClass if !is_steady => Ok(()),
            Call::Seek(_) | Call::ReadHtml if !is_steady && self.edited.is_some() => Ok(()),
            Call::NextTokens(count) => self.advance_to((self.visited + count).min(self.walk.tokens.len())),
            Call::NextOpener(nth) => {
                let openers = (self.visited..self.walk.tokens.len()).filter(|&at| self.walk.tokens[at].is_opener());
                openers.cycle().nth(nth).map_or(Ok(()), |at| self.advance_to(at + 1))
            }
            Call::OpenerAt(offset) => match self.walk.tag_at(offset) {
                Some(at) => self.advance_to(at + 1),
                None => Err(Failure::new("wrong refusal", format!("the walk ends with {:?}", self.walk.error))),
            },
            Call::SetAttribute => self.edit_token(|it| it.set_attribute(b"title", b"<'>")),
            Call::AddClass => self.edit_token(|it| it.add_class(b"k")),
            // New text may be cut into other tokens than the old, which WordPress only sees after a seek.
            Call::SetText if is_steady && self.current().is_some_and(Seen::is_comment) => {
                self.edit_token(|it| it.set_modifiable_text(b"new<"))
            }
            Call::SetBookmark(name) if self.current().is_some_and(Seen::is_tag) => {
                if self.processor.set_bookmark(&[name]) {
                    self.bookmarks[usize::from(name)] = Some(self.visited - 1);
                }
                Ok(())
            }
            Call::SetText | Call::SetBookmark(_) => Ok(()),
            Call::Seek(name) => self.seek(name),
            Call::ReadHtml => self.check_html(),
            Call::Edit(ref html) => self.edit(html, None, tally),
            Call::FittingEdit(ref html, rest) => self.edit(html, Some(rest), tally),
        }
    }

    fn advance_to(&mut self, visited: usize) -> Result<(), Failure> {
        while self.visited < visited {
            self.visited += 1;
            ensure!(self.processor.next_token(), "cursor", "it stops before {:?}", self.current());
            if !self.is_fresh {
                self.check_token()?;
            }
        }
        Ok(())
    }

    fn check_token(&mut self) -> Result<(), Failure> {
        let seen = Seen::by(&mut self.processor);
        ensure!(Some(&seen) == self.current(), "cursor", "in {:?}, {seen:?} is not {:?}", self.html, self.current());
        Ok(())
    }

    fn check_html(&mut self) -> Result<(), Failure> {
        let html = text_of(&mut self.processor);
        ensure!(html == self.html, "wrong bytes", "{html:?} is not {:?}", self.html);
        Ok(())
    }

    fn seek(&mut self, name: u8) -> Result<(), Failure> {
        let goal = self.bookmarks[usize::from(name)];
        ensure!(self.processor.has_bookmark(&[name]) == goal.is_some(), "bookmark", "{name} should be at {goal:?}");
        let Some(goal) = goal else { return Ok(()) };
        ensure!(self.processor.seek(&[name]), "bookmark", "{name} is not found in {:?}", self.html);
        (self.visited, self.is_fresh) = (goal + 1, false);
        self.check_token()
    }

    /// The edit stays pending in the processor, and is applied at once in the model.
    fn edit_token(&mut self, edit: impl Fn(&mut Processor) -> bool) -> Result<(), Failure> {
        // Two edits that are pending on one tag are not written in the order of their calls.
        if self.edited.replace(self.visited) == Some(self.visited) {
            self.check_html()?;
        }
        let mut twin = self.twin();
        ensure!(edit(&mut twin) == edit(&mut self.processor), "cursor", "a fresh processor answers otherwise");
        self.html = text_of(&mut twin);
        (self.walk, self.is_fresh) = (Walk::of(self.case.open(&self.html)), false);
        Ok(())
    }

    fn edit(&mut self, html: &str, fitting_rest: Option<usize>, tally: &mut Tally) -> Result<(), Failure> {
        let result = self.processor.set_inner_html(html.as_bytes());
        let new = if std::mem::take(&mut self.is_fresh) {
            text_of(&mut self.processor.clone())
        } else {
            let mut twin = self.twin();
            let expected = twin.set_inner_html(html.as_bytes());
            ensure!(result == expected, "stale decision", "{result:?}, but {expected:?} afresh in {:?}", self.html);
            text_of(&mut twin)
        };
        ensure!(self.processor.last_error().is_none(), "cursor", "an error is left");
        if result.is_err() && fitting_rest.is_some() {
            let attempt = Attempt { case: self.case, old: &self.html, walk: &self.walk, opener: 0, html };
            ensure!(attempt.may_forget_p(), "wrong refusal", "{result:?} for {html:?}");
            tally.count("well-formed edits refused as WordPress 7.0 loses a P");
        }
        tally.count(if result.is_ok() { "edits accepted" } else { "edits refused" });
        if !self.current().is_some_and(Seen::is_opener) {
            ensure!(result.is_err() && new == self.html, "wrong bytes", "an edit away from an opener gives {new:?}");
            return Ok(());
        }

        let attempt = Attempt { case: self.case, old: &self.html, walk: &self.walk, opener: self.visited - 1, html };
        if let Err(refusal) = result {
            ensure!(new == self.html, "wrong bytes", "a refusal gives {new:?}");
            attempt.check_refusal(refusal)?;
            return self.check_token();
        }
        let walk = Walk::of(self.case.open(&new));
        let range = attempt.check_acceptance(&new, &walk, tally)?;
        if let Some(rest) = fitting_rest {
            ensure!(range.end + rest == self.html.len(), "wrong bytes", "{range:?} was replaced");
            tally.count("edits that had to be accepted");
        }
        for bookmark in &mut self.bookmarks {
            *bookmark = bookmark.and_then(|index| match self.walk.spans[index].start {
                at if at < range.start => walk.tag_at(at),
                at if at < range.end => None,
                at => walk.tag_at(at - range.len() + html.len()),
            });
        }
        (self.html, self.walk) = (new, walk);
        self.check_token()
    }

    fn finish(mut self) -> Result<(), Failure> {
        self.advance_to(self.walk.tokens.len())?;
        let goes_on = self.processor.next_token() && self.processor.last_error().is_none();
        let error = self.processor.last_error();
        ensure!(!goes_on && error == self.walk.error, "cursor", "it ends with {error:?} in {:?}", self.html);
        self.check_html()
    }
}
