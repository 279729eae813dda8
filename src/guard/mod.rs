//! Decides whether an edit leaves the tree outside it as it was.
//!
//! The old bytes and the new ones are each parsed from the state at the start of the range, through the token that
//! follows it. If both leave the same marks outside the range and end in the same state, the rest parses alike and is
//! never read. This is done for every way in which the document will be read: by WordPress, if the processor is
//! WordPress's, and by a browser with scripting off and on.
//!
//! # Complexity
//!
//! A browser's state at the element comes from a second parser that follows the edits through the document. So a pass
//! over a document is linear, and one call costs the old content, the new content, and a few copies of the stack.

mod follower;
mod lookahead;
mod refusal;
mod seams;
mod trial;
mod watcher;

pub use refusal::Refusal;

use crate::bytes::{Document, Span, Text, find_markup};
use crate::dialect::Dialect;
use crate::tokenizer::Tag;
use crate::tree::{Limits, Names, NodeId, Parser, State};
use follower::{Arrival, Follower};
use lookahead::Lookahead;
use trial::{Bench, Trial};

/// Which bytes at an element an edit replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Inner,
    Outer,
    BeforeBegin,
    AfterBegin,
    BeforeEnd,
    AfterEnd,
}

impl Position {
    /// Whether the new nodes become the element's children, not its siblings.
    pub fn is_inside(self) -> bool {
        matches!(self, Position::Inner | Position::AfterBegin | Position::BeforeEnd)
    }
}

#[derive(Clone, Copy)]
pub struct Edit<'a> {
    /// The element's start tag.
    pub opener: Span,
    pub position: Position,
    pub html: &'a [u8],
}

/// An edit that may be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Approval {
    pub range: Span,
    /// The old and the new nodes are simply children of one parent: no other node comes or goes with them.
    pub is_self_contained: bool,
}

/// WordPress's own parser, just after the opener.
#[derive(Clone, Copy)]
pub struct Live<'a> {
    pub state: &'a State,
    pub dialect: Dialect,
    pub next_id: NodeId,
    /// How many elements it can hold open.
    pub depth: usize,
}

#[derive(Clone)]
pub struct Guard {
    unscripted: Follower,
    /// Only differs once there is a NOSCRIPT.
    scripted: Option<Follower>,
    bench: Bench,
    selectedcontents: Lookahead,
    limits: Limits,
}

impl Guard {
    /// For a document whose parse starts from `start`.
    pub fn new(start: State, limits: Limits) -> Guard {
        let parser = Parser::new(start, Dialect::Standard);
        Guard {
            bench: Bench::new(&parser),
            unscripted: Follower::new(parser),
            scripted: None,
            selectedcontents: Lookahead::new(b"<selectedcontent"),
            limits,
        }
    }

    /// Takes note of an edit that was not approved here.
    pub fn forget_from(&mut self, at: usize) {
        // Text ends at a `<` only because of the byte after it.
        self.forget_after(at.saturating_sub(2));
        self.keep_last(0);
    }

    fn keep_last(&mut self, len: usize) {
        self.bench.framesets.keep_last(len);
        self.selectedcontents.keep_last(len);
    }

    fn forget_after(&mut self, at: usize) {
        self.unscripted.forget_after(at);
        self.scripted.iter_mut().for_each(|follower| follower.forget_after(at));
    }

    /// The bytes that an edit at `position` would replace, if they hold just what the tree has there.
    pub fn locate(
        &mut self,
        document: &mut Document<impl Text>,
        names: &mut Names,
        opener: Span,
        position: Position,
    ) -> Option<Span> {
        let Arrival::AtToken = self.unscripted.advance(document, names, opener.start, self.limits).ok()? else {
            return None;
        };
        let edit = Edit { opener, position, html: b"" };
        let mut trial = Trial::new(document, names, &mut self.bench, self.limits, edit);
        trial.locate(&self.unscripted.parser, self.unscripted.next_id).ok().filter(|_| trial.old_is_contained())
    }

    /// The caller must make the edit if it is approved.
    pub fn check(
        &mut self,
        document: &mut Document<impl Text>,
        names: &mut Names,
        edit: Edit,
        live: Option<Live>,
    ) -> Result<Approval, Refusal> {
        let mut limits = self.limits;
        let mut range = None;
        if let Some(live) = live {
            limits.depth = live.depth;
            range = Some(Trial::new(document, names, &mut self.bench, limits, edit).run_after_opener(live)?.range);
            limits.depth = usize::MAX;
        }
        // Once WordPress has approved, any objection is to something that it reads differently.
        let blame = |refusal| {
            if live.is_some() && refusal != Refusal::AffectsOutside { Refusal::ReadDifferently } else { refusal }
        };

        let Arrival::AtToken =
            self.unscripted.advance(document, names, edit.opener.start, limits).map_err(|stop| blame(stop.into()))?
        else {
            return Err(Refusal::ReadDifferently);
        };
        let follower = &self.unscripted;
        let mut trial = Trial::new(document, names, &mut self.bench, limits, edit);
        let approval = trial.run(&follower.parser, follower.next_id).map_err(blame)?;
        if range.is_some_and(|range| range != approval.range) {
            return Err(Refusal::ReadDifferently);
        }
        // A browser copies the selected option's content into a SELECTEDCONTENT.
        let adds_to_select =
            trial.target().is(Tag::Select) && edit.position.is_inside() && edit.position != Position::Inner;
        if (adds_to_select || follower.parser.state.open.deepest(Tag::Select) != 0)
            && (follower.has_selectedcontent || self.selectedcontents.finds(document.bytes(), edit.opener.start))
        {
            return Err(Refusal::AffectsOutside);
        }
        if trial.saw_noscript() || follower.has_noscript {
            self.check_with_scripting(document, names, edit, approval.range, limits).ok_or(Refusal::ReadDifferently)?;
        }
        if seams::would_join(document, approval.range, edit.html) {
            return Err(Refusal::EndsInsideToken);
        }
        self.forget_after(approval.range.start);
        self.keep_last(document.bytes().len() - approval.range.end);
        Ok(approval)
    }

    #[cold]
    fn check_with_scripting(
        &mut self,
        document: &mut Document<impl Text>,
        names: &mut Names,
        edit: Edit,
        range: Span,
        limits: Limits,
    ) -> Option<()> {
        let follower = self.scripted.get_or_insert_with(|| self.unscripted.with_scripting());
        match follower
            .advance(
                document,
                names,
                if edit.position.is_inside() { edit.opener.end - 1 } else { edit.opener.start },
                limits,
            )
            .ok()?
        {
            Arrival::InNoscript(text) => {
                (text.start <= range.start && range.end <= text.end && find_markup(edit.html, b"</noscript").is_none())
                    .then_some(())
            }
            _ if follower.at != edit.opener.start => None,
            _ => {
                let approval =
                    Trial::new(document, names, &mut self.bench, limits, edit).run(&follower.parser, follower.next_id);
                (approval.ok()?.range == range).then_some(())
            }
        }
    }

    /// Whether a browser with scripting on sees a token start at `at`, which it does not inside a NOSCRIPT.
    pub fn is_markup_with_scripting(
        &mut self,
        document: &mut Document<impl Text>,
        names: &mut Names,
        at: usize,
    ) -> bool {
        let follower = self.scripted.get_or_insert_with(|| self.unscripted.with_scripting());
        matches!(follower.advance(document, names, at, self.limits), Ok(Arrival::AtToken))
    }

    /// The parser as it stands where the bytes of an edit at `position` begin.
    pub fn parser_at(&mut self, document: &mut Document<impl Text>, names: &mut Names, edit: Edit) -> Option<Parser> {
        let mut trial = Trial::new(document, names, &mut self.bench, self.limits, edit);
        trial.locate(&self.unscripted.parser, self.unscripted.next_id).ok()?;
        Some(self.bench.new.clone())
    }
}
