//! Tries an edit in one reading: finds its range, parses the old bytes and the new, and compares the results.

use super::lookahead::Lookahead;
use super::watcher::{Effect, NEW_CONTENT, Watch, Watcher, source};
use super::{Approval, Edit, Live, Position, Refusal};
use crate::bytes::{Document, NameMap, Span, Text};
use crate::tokenizer::text::TextClass;
use crate::tokenizer::{Kind, Tag, tag};
use crate::tree::{Limits, Mode, Names, Node, NodeId, Origin, Parser, Piece, Place};

/// The two parsers of a trial, kept so that their buffers are used again.
#[derive(Clone)]
pub(super) struct Bench {
    old: Parser,
    /// Waits at the start of the range while `old` goes through it.
    pub new: Parser,
    pub framesets: Lookahead,
}

impl Bench {
    pub fn new(like: &Parser) -> Bench {
        Bench { old: like.clone(), new: like.clone(), framesets: Lookahead::new(b"<frameset") }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Old,
    New,
}

pub(super) struct Trial<'a, T> {
    document: &'a Document<T>,
    names: &'a mut Names,
    bench: &'a mut Bench,
    limits: Limits,
    edit: Edit<'a>,
    target: Node,
    watches: [Watch; 2],
    piece: Piece,
    saw_noscript: bool,
    /// In a fragment: a `</body>` has just been ignored that would not be in a page.
    follows_body_closer: bool,
    /// How much of the old log the range itself wrote.
    logged_in_range: usize,
    /// The target's content has an effect outside it, or the edit on more than the piece after it.
    spills: bool,
    /// Where the old side's next piece starts.
    old_at: usize,
}

impl<'a, T: Text> Trial<'a, T> {
    #[inline]
    pub fn new(
        document: &'a Document<T>,
        names: &'a mut Names,
        bench: &'a mut Bench,
        limits: Limits,
        edit: Edit<'a>,
    ) -> Self {
        Trial {
            document,
            names,
            bench,
            limits,
            edit,
            target: Node::default(),
            watches: Default::default(),
            piece: Piece::default(),
            saw_noscript: false,
            follows_body_closer: false,
            logged_in_range: 0,
            spills: false,
            old_at: 0,
        }
    }

    pub fn target(&self) -> Node {
        self.target
    }

    pub fn saw_noscript(&self) -> bool {
        self.saw_noscript
    }

    /// After [`Self::locate`]: whether the old bytes made nothing outside the range but the parents that they imply.
    pub fn old_is_contained(&self) -> bool {
        let is_implied = |effect: &Effect| matches!(effect, Effect::Created(_, Origin::Implied | Origin::Clone(_), ..));
        !self.watches[0].has_leaked && self.watches[0].log[..self.logged_in_range].iter().all(is_implied)
    }

    /// Processes the piece at `at`, or the end of the document. Returns where the next one starts.
    fn step(&mut self, side: Side, (bytes, offset): (&[u8], usize), at: usize) -> Result<usize, Refusal> {
        let parser = if side == Side::Old { &mut self.bench.old } else { &mut self.bench.new };
        let (piece, watch) = (&mut self.piece, &mut self.watches[side as usize]);
        let mut sink = Watcher { watch, document: self.document, html: self.edit.html, limits: &self.limits };
        (sink.watch.closer, sink.watch.closed) = (None, None);
        if at >= bytes.len() {
            *piece = Piece::default();
            parser.finish(&mut sink)?;
            return Ok(at);
        }
        parser.read(bytes, at, piece);
        let token = &piece.token;
        // WordPress pauses before such a tag, so no rule sees it.
        if token.unfinished && token.kind == Kind::Tag && parser.dialect.gives_up() {
            return Err(Refusal::EndsInsideToken);
        }
        sink.watch.token_at = offset + token.span.start;
        if matches!(token.tag, Tag::Body | Tag::Html | Tag::Noscript) | self.follows_body_closer {
            self.saw_noscript |= token.tag == Tag::Noscript;
            sink.watch.has_attributes = token.kind == Kind::Tag && token.attributes(bytes).next().is_some();
            let is_comment = !matches!(token.kind, Kind::Tag | Kind::Text | Kind::Doctype | Kind::Cdata);
            sink.watch.has_leaked |= self.follows_body_closer && is_comment;
            self.follows_body_closer = match token.tag {
                Tag::Body | Tag::Html if token.is_closer => {
                    parser.state.context.is_some() && parser.state.open.nearest().scope_end <= 1
                }
                Tag::Html | Tag::DoctypeNode => self.follows_body_closer,
                _ => self.follows_body_closer && piece.class == TextClass::Whitespace,
            };
        }
        sink.watch.closer = token.is_closer.then_some(token.tag);
        parser.process(piece, (bytes, offset), self.names, &mut sink)?;
        if let Some(tag) = sink.watch.closer {
            let ends_root = matches!(tag, Tag::Body | Tag::Html) && !sink.watch.is_past;
            let ends_outside = sink.watch.closed.is_some_and(|id| !sink.watch.is_inside(id));
            sink.watch.outside_closers += u32::from(ends_root || ends_outside);
        }

        // BODY and HTML stay open to the end. Their content ends with the first end tag that takes effect.
        if piece.token.is_closer && self.target.is_html() && sink.watch.watched == Some(self.target.id) {
            sink.watch.is_popped |= matches!(
                (self.target.tag, piece.token.tag, parser.state.mode),
                (Tag::Body, Tag::Body | Tag::Html, Mode::AfterBody | Mode::AfterAfterBody)
                    | (Tag::Html, Tag::Html, Mode::AfterAfterBody | Mode::AfterAfterFrameset)
            );
        }
        Ok(piece.token.span.end)
    }

    #[inline(always)]
    fn step_old(&mut self, at: usize) -> Result<usize, Refusal> {
        self.old_at = self.step(Side::Old, (self.document.bytes(), 0), at)?;
        Ok(self.old_at)
    }

    /// Begins both sides where the old parser stands. The range's nodes go to `place`.
    #[inline]
    fn begin_range(&mut self, place: Option<Place>, first_new: NodeId) {
        let watched = if let Some(Place::LastChildOf(parent)) = place { Some(parent) } else { None };
        let is_closing = self.edit.position == Position::Inner;
        for watch in &mut self.watches {
            *watch = Watch::new(first_new);
            (watch.place, watch.watched, watch.is_closing) = (place, watched, is_closing);
        }
        self.bench.new.clone_from(&self.bench.old);
    }

    /// Starts the range over, with the old parser back where the new one waits.
    fn rewind(&mut self, place: Option<Place>, first_new: NodeId) {
        std::mem::swap(&mut self.bench.old, &mut self.bench.new);
        self.begin_range(place, first_new);
    }

    /// Parses on until the target closes. Returns where the piece that closed it starts, and whether that piece did
    /// nothing but close elements.
    fn parse_to_close(&mut self, mut at: usize) -> Result<(usize, bool), Refusal> {
        self.watches[0].watched = Some(self.target.id);
        loop {
            let before = self.watches[0].activity();
            self.spills = self.watches[0].reaches_outside();
            let next = self.step_old(at)?;
            let (watch, token) = (&self.watches[0], &self.piece.token);
            if watch.is_popped || at >= self.document.bytes().len() {
                return Ok((at, watch.activity() == before));
            }
            // WordPress pauses here, so it never learns where the element ends.
            if token.unfinished && self.bench.old.dialect.gives_up() {
                return Err(Refusal::EndsInsideToken);
            }
            at = next;
        }
    }

    fn parse_old(&mut self, range: Span) -> Result<(), Refusal> {
        let mut at = range.start;
        while at < range.end {
            at = self.step_old(at)?;
        }
        Ok(())
    }

    /// Parses the old bytes of a range, and then the piece after it.
    fn parse_old_and_next(&mut self, range: Span) -> Result<Span, Refusal> {
        self.parse_old(range)?;
        self.logged_in_range = self.watches[0].log.len();
        self.watches[0].is_past = true;
        self.step_old(range.end).map(|_| range)
    }

    fn check_holds_children(&self, parser: &Parser) -> Result<(), Refusal> {
        if parser.state.open.current() != Some(&self.target) || parser.reading.plaintext.is_some() {
            Err(Refusal::NoChildren)
        } else {
            Ok(())
        }
    }

    /// With the old parser just after the opener.
    #[inline]
    fn locate_content(&mut self, first_new: NodeId) -> Result<Span, Refusal> {
        let (place, start) = (Some(Place::LastChildOf(self.target.id)), self.edit.opener.end);
        self.begin_range(place, first_new);
        let (end, only_closes) = self.parse_to_close(start)?;
        if only_closes {
            self.logged_in_range = self.watches[0].log.len();
            return Ok(Span::new(start, end));
        }
        // What the closing piece made was taken for content, so the content is parsed again now that its end is known.
        self.rewind(place, first_new);
        self.parse_old_and_next(Span::new(start, end))
    }

    /// Finds the range, from a parser that stands before the opener. Leaves the old side after the piece that follows
    /// the range, and the new side at its start.
    pub fn locate(&mut self, parser: &Parser, first_new: NodeId) -> Result<Span, Refusal> {
        let Edit { opener, position, .. } = self.edit;
        self.bench.old.clone_from(parser);
        self.watches[0] = Watch::new(first_new);
        let after_opener = self.step_old(opener.start)?;
        let made = self.watches[0].made.filter(|_| self.piece.token.is_opener());
        let (target, place) = made.ok_or(Refusal::ReadDifferently)?;
        (self.target, self.edit.opener.end) = (target, after_opener);

        let holds_children = self.check_holds_children(&self.bench.old);
        let inside = Some(Place::LastChildOf(target.id));
        let next_id = self.watches[0].next_id();
        if position.is_inside() {
            holds_children?;
        }
        let range = match position {
            Position::Inner => return self.locate_content(next_id),
            Position::AfterBegin => {
                self.begin_range(inside, next_id);
                return self.parse_old_and_next(Span::empty_at(after_opener));
            }
            Position::BeforeBegin => Span::empty_at(opener.start),
            _ if self.bench.old.state.open.depth_of(&target) == 0 => Span::new(opener.start, after_opener),
            _ => {
                self.begin_range(inside, next_id);
                let (close, _) = self.parse_to_close(after_opener)?;
                let closer = &self.piece.token;
                let is_heading = |tag| tag::HEADING_TAGS.contains(&tag);
                let has_name = self.names.of_token(closer, self.document.bytes(), parser.dialect) == target.name;
                let is_own = closer.is_closer && (has_name || is_heading(closer.tag) && is_heading(target.tag));
                // What a table cannot hold, or what is adopted away, lies between its tags and yet is no part of it.
                self.spills |= is_own && self.watches[0].reaches_outside();
                if position == Position::Outer && self.spills {
                    return Err(Refusal::AffectsOutside);
                }
                Span::new(opener.start, if is_own && position != Position::BeforeEnd { closer.span.end } else { close })
            }
        };

        // The same first id gives the target, and any parent that its opener implied, the ids that they had just now.
        self.bench.old.clone_from(parser);
        if matches!(position, Position::Outer | Position::BeforeBegin) {
            self.begin_range(place, first_new);
            return self.parse_old_and_next(range);
        }
        self.watches[0] = Watch::new(first_new);
        self.parse_old(range)?;
        self.begin_range(if position.is_inside() { inside } else { place }, self.watches[0].next_id());
        self.parse_old_and_next(Span::empty_at(range.end))
    }

    /// From a parser that stands before the opener.
    pub fn run(&mut self, parser: &Parser, first_new: NodeId) -> Result<Approval, Refusal> {
        let range = self.locate(parser, first_new)?;
        self.try_new(range)
    }

    /// Replaces the content of WordPress's current node.
    pub fn run_after_opener(&mut self, live: Live) -> Result<Approval, Refusal> {
        self.bench.old.restart_from(live.state, live.dialect);
        self.target = live.state.open.current().copied().ok_or(Refusal::NoChildren)?;
        let range = self.locate_content(live.next_id)?;
        self.try_new(range)
    }

    #[inline]
    fn try_new(&mut self, range: Span) -> Result<Approval, Refusal> {
        let Edit { html, position, .. } = self.edit;
        if self.bench.new.reading.is_cut_short {
            return Err(Refusal::EndsInsideToken);
        }
        // The element's start tag has also implied a sibling, such as the HEAD before a BODY, which would go with it.
        if position == Position::Outer && self.watches[0].siblings > 1 {
            return Err(Refusal::AffectsOutside);
        }
        // Whitespace beside text that a table cannot hold is moved out of the table with it.
        if position != Position::Inner && (self.bench.new.follows_mixed_run(range.start) || self.piece.in_mixed_run) {
            return Err(Refusal::AffectsOutside);
        }

        let follows_run = self.bench.new.follows_run(range.start);
        self.bench.new.forget_positions();
        self.follows_body_closer = false;
        let (mut at, mut has_mixed_run) = (0, false);
        while at < html.len() {
            at = self.step(Side::New, (html, NEW_CONTENT), at)?;
            has_mixed_run |= self.piece.in_mixed_run;
            if self.watches[1].is_popped {
                return Err(Refusal::ClosesEarly);
            }
        }
        // A lone `<` is text unless what follows makes it more, which is checked at the seam.
        if self.bench.new.reading.is_cut_short && self.piece.token.span.of(html) != b"<" {
            return Err(Refusal::EndsInsideToken);
        }
        self.bench.new.reading.is_cut_short = false;
        let ends_in_run = self.bench.new.follows_run(html.len());
        self.bench.new.forget_positions();
        let logs_nothing = self.logged_in_range == 0 && self.watches[1].log.is_empty();
        self.watches[1].is_past = true;
        let next = self.step(Side::New, (self.document.bytes(), 0), range.end)?;
        // That holds for the new text as well, and for runs that the edit joins.
        let next_kind = self.piece.token.kind;
        let next_may_be_mixed = self.piece.in_mixed_run || next_kind == Kind::PresumptuousTag;
        let precedes_run = range.end < next && matches!(next_kind, Kind::Text | Kind::PresumptuousTag);
        if (follows_run || ends_in_run) && next_may_be_mixed || has_mixed_run && (follows_run || precedes_run) {
            return Err(Refusal::AffectsOutside);
        }
        if !self.bench.old.state.template_modes.is_empty() {
            self.settle_template(next)?;
        }

        let [old, new] = &self.watches;
        let is_root = self.target.is(Tag::Body) || self.target.is(Tag::Html);
        let leaves_open =
            |parser: &Parser, watch: &Watch| parser.state.open.iter().any(|open| watch.is_inside(open.node.id));
        if position == Position::Inner && !new.is_popped
            || !(is_root && old.is_closing) && leaves_open(&self.bench.new, new)
        {
            return Err(Refusal::LeavesOpen);
        }
        if old.has_leaked || new.has_leaked || old.log != new.log || !is_root && leaves_open(&self.bench.old, old) {
            return Err(Refusal::AffectsOutside);
        }
        let is_self_contained = logs_nothing && !is_root && self.is_self_contained();
        let Bench { old, new, .. } = &*self.bench;
        if old.reading != new.reading || old.state != new.state && !self.states_match_loosely(range.end) {
            return Err(Refusal::ChangesState);
        }
        Ok(Approval { range, is_self_contained })
    }

    /// Whether the nodes outside the range keep their places, their end tags, and the tags that they are clones of.
    #[inline]
    fn is_self_contained(&self) -> bool {
        let [old, new] = &self.watches;
        let moves = |effect: &Effect| matches!(effect, Effect::Moved(..) | Effect::GaveChildren(..));
        matches!(old.place, Some(Place::LastChildOf(_)))
            && !(self.spills || old.has_late_nodes || new.has_late_nodes || old.log.iter().any(moves))
            // HEAD can get more children after its end tag.
            && !self.target.is(Tag::Head)
            && (old.closed == new.closed && old.keeps_closers() && new.keeps_closers())
            && self.bench.old.state.formatting == self.bench.new.state.formatting
    }

    /// A TEMPLATE takes its mode from its first element. While only one side has seen one, both parse on from `at`.
    #[cold]
    fn settle_template(&mut self, mut at: usize) -> Result<(), Refusal> {
        let is_waiting = |Bench { old, new, .. }: &Bench| {
            let mut modes = old.state.template_modes.iter().zip(&new.state.template_modes);
            modes.any(|(&old, &new)| (old == Mode::InTemplate) != (new == Mode::InTemplate))
        };
        while is_waiting(self.bench) && at < self.document.bytes().len() {
            // Text is not cut into the same pieces in every mode.
            if self.old_at != at {
                return Err(Refusal::ChangesState);
            }
            self.spills = true;
            self.step_old(at)?;
            at = self.step(Side::New, (self.document.bytes(), 0), at)?;
        }
        Ok(())
    }

    /// Compares the states without what cannot matter to the bytes from `rest` on.
    #[cold]
    fn states_match_loosely(&mut self, rest: usize) -> bool {
        let Bench { old, new, framesets } = &mut *self.bench;
        if old.state.frameset_ok != new.state.frameset_ok {
            if old.state.context.is_none() && framesets.finds(self.document.bytes(), rest) {
                return false;
            }
            new.state.frameset_ok = old.state.frameset_ok;
        }
        // The flag only matters while a P is open.
        if old.state.open.deepest(Tag::P) == 0 {
            new.state.forgot_p = old.state.forgot_p;
        }
        let mut tags = NameMap::default();
        for parser in [&mut *old, &mut *new] {
            let gives_up = parser.dialect.gives_up();
            parser.state.forget_identities(self.watches[0].first_new, |span| {
                // WordPress never reads such a tag again, so its spans have not followed earlier edits.
                if gives_up {
                    return Span::default();
                }
                let tag = source(self.document, self.edit.html, span);
                tags.insert(&tag, ());
                Span::empty_at(tags.place(&tag).unwrap_or_default())
            });
        }
        old.state == new.state
    }
}
