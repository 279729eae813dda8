//! `next_token()` and `step()`: feeding tokens to tree construction and visiting what comes of them.

use super::ledger::Processed;
use super::{Event, Walker, getters};
use crate::bytes::Span;
use crate::cursor::dispatch::{self, Method};
use crate::cursor::{AttributeValue, Cursor, Edits, Host, Outcome, Status, Text, complete, escape, tags};
use crate::dialect::Dialect;
use crate::tokenizer::{Kind, Tag, Token};
use crate::tree::{self, Current, Flow, Limit, Namespace, Node, NodeId, Stop, Unsupported};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepMode {
    Next,
    Reprocess,
    /// Takes the token under the cursor as a new one.
    Current,
}

impl StepMode {
    pub fn name(self) -> &'static str {
        match self {
            StepMode::Next => "process-next-node",
            StepMode::Reprocess => "reprocess-current-node",
            StepMode::Current => "process-current-node",
        }
    }
}

/// The fields of a `WP_HTML_Unsupported_Exception`.
#[derive(Clone, Debug)]
pub struct Failure {
    pub reason: Unsupported,
    pub token_name: Vec<u8>,
    pub token_at: i64,
    pub token: Vec<u8>,
    pub open_elements: Vec<Vec<u8>>,
    pub formatting_elements: Vec<Vec<u8>>,
}

#[inline(always)]
pub fn next_token<H: Host>(this: &mut H) -> Outcome<H, bool> {
    if this.cursor().is_complete() { complete::next_token(this) } else { next_event(this) }
}

#[inline(never)]
fn next_event<H: Host>(this: &mut H) -> Outcome<H, bool> {
    loop {
        let cursor = this.cursor();
        cursor.event = None;
        let (None, Some(walker)) = (cursor.error, &mut cursor.walker) else { return Ok(false) };
        if walker.ledger.is_drained() {
            let stepped = if this.overrides(Method::Step) {
                dispatch::step(this, StepMode::Next)?
            } else {
                this.cursor().drop_childless();
                read_next(this)?;
                let room = room(this);
                if this.cursor().visit_plain_text(room) {
                    return Ok(true);
                }
                run_rules(this, StepMode::Next)?
            };
            let cursor = this.cursor();
            cursor.event = None;
            if !stepped && !cursor.wind_up() {
                return Ok(false);
            }
        }
        if this.cursor().visit_queued() {
            return Ok(true);
        }
    }
}

impl<T: Text> Cursor<T> {
    /// Moves to the next queued event that is worth a visit, if there is one.
    #[inline(always)]
    fn visit_queued(&mut self) -> bool {
        let Some(walker) = &mut self.walker else { return false };
        while let Some(event) = walker.ledger.take() {
            let is_root = event.node.id == NodeId(0);
            if !event.is_pop {
                walker.breadcrumbs.push(event.node.name);
            } else if !is_root {
                walker.breadcrumbs.pop();
            }
            if !(event.is_pop && (event.node.childless || is_root)) {
                self.event = Some(event);
                return true;
            }
            if self.error.is_some() {
                break;
            }
        }
        false
    }

    /// After the last token, closes what is still open. Returns whether events are left to visit.
    #[cold]
    fn wind_up(&mut self) -> bool {
        if self.error.is_some() && !self.dialect.visits_events_after_error() {
            return false;
        }
        let is_closer = self.is_on_closer();
        let Some(walker) = &mut self.walker else { return false };
        if !walker.ledger.is_drained() {
            return true;
        }
        walker.ledger.is_closer = is_closer;
        while walker.state.pop(&mut walker.ledger, self.dialect).is_some() {
            self.namespace = walker.state.parsing_namespace();
        }
        self.error.is_none() && !walker.ledger.is_drained()
    }

    #[inline(always)]
    fn is_on_closer(&self) -> bool {
        self.token.is_closer & (self.token.tag != Tag::Br) & self.is_on_tag()
    }

    /// Visits text that the rules would only insert, without putting it on the stack just to take it off again.
    #[inline(always)]
    fn visit_plain_text(&mut self, room: i64) -> bool {
        let Some(walker) = self.walker.as_deref_mut().filter(|_| self.status == Status::On(Kind::Text)) else {
            return false;
        };
        walker.ledger.room = room;
        if !(walker.ledger.is_drained()
            && walker.can_skip_events(self.dialect)
            && walker.state.takes_plain_text(self.text_class))
        {
            return false;
        }
        let node = Node { id: walker.ledger.next_id(), ..Node::html(Tag::TextNode) };
        walker.ledger.token = Some(Processed { id: node.id, name: node.name, mark: self.token.span.into() });
        walker.breadcrumbs.push(node.name);
        walker.has_unstacked_text = true;
        self.namespace = Namespace::Html;
        self.event = Some(Event { node, is_pop: false, is_virtual: false, is_blank: false });
        true
    }

    /// Puts text that [`Self::visit_plain_text`] visited where WordPress has it.
    #[inline(never)]
    fn stack_text(&mut self) {
        if let Some(walker) = self.walker.as_deref_mut().filter(|walker| walker.has_unstacked_text) {
            let id = walker.ledger.token.map(|token| token.id).unwrap_or_default();
            walker.state.push_text(id);
            walker.has_unstacked_text = false;
        }
    }

    /// [`Self::close_childless`] without the event, which would only be skipped.
    #[inline(always)]
    fn drop_childless(&mut self) {
        let Some(walker) = self.walker.as_deref_mut() else { return };
        if std::mem::take(&mut walker.has_unstacked_text) {
            walker.breadcrumbs.pop();
            self.namespace = Namespace::Html;
        } else if walker.state.open.current().is_some_and(|node| node.childless) {
            if !walker.can_skip_events(self.dialect) {
                return self.pop_current();
            }
            walker.state.open.pop();
            walker.breadcrumbs.pop();
            self.namespace = walker.state.parsing_namespace();
        }
    }

    #[inline(always)]
    fn close_childless(&mut self) {
        if self.walker.as_ref().and_then(|walker| walker.state.open.current()).is_some_and(|node| node.childless) {
            self.pop_current();
        }
    }

    #[inline(never)]
    fn pop_current(&mut self) {
        let is_closer = self.is_on_closer();
        let Some(walker) = &mut self.walker else { return };
        walker.ledger.is_closer = is_closer;
        walker.state.pop(&mut walker.ledger, self.dialect);
        self.namespace = walker.state.parsing_namespace();
    }

    /// Hands the token under the cursor to tree construction.
    #[inline(always)]
    fn process_token(&mut self, mode: StepMode, room: i64) -> Result<Flow, Stop> {
        if (mode != StepMode::Next) | (self.token.tag == Tag::Image) | self.dialect.guesses_self_closing_flag() {
            return self.process_with_care(mode, room);
        }
        self.process_as(None, true, room)
    }

    #[inline(never)]
    fn process_with_care(&mut self, mode: StepMode, room: i64) -> Result<Flow, Stop> {
        let edited_tag = self.walker.as_mut().and_then(|walker| walker.edited_tag.take());
        self.process_as(Some((self.token_as_getters_have_it(), edited_tag)), mode != StepMode::Reprocess, room)
    }

    /// `stand_in` is what to take for the token, and perhaps a tag to read its attributes from.
    #[inline(always)]
    fn process_as(
        &mut self,
        mut stand_in: Option<(Token, Option<Vec<u8>>)>,
        is_new: bool,
        room: i64,
    ) -> Result<Flow, Stop> {
        let is_closer = self.is_on_closer();
        let Some(Walker { state, names, ledger, .. }) = self.walker.as_deref_mut() else { return Ok(Flow::Done) };
        let (mut token, mut bytes) = (&self.token, self.document.bytes());
        let name = names.of_token(stand_in.as_ref().map_or(token, |(token, _)| token), bytes, self.dialect);
        if let Some((stand_in, edited_tag)) = &mut stand_in {
            if let Some(tag) = edited_tag {
                (stand_in.name.end, bytes) = (b"<tag".len(), tag);
            }
            token = stand_in;
        }
        let mut current = Current::new(token, bytes, name, self.text_class, self.dialect);
        (ledger.is_closer, ledger.room) = (is_closer, room);
        match ledger.token.filter(|_| !is_new) {
            None if ledger.is_full(state, self.event) => return Err(Limit::Bookmarks.into()),
            None => ledger.token = Some(Processed { id: ledger.next_id(), name, mark: self.token.span.into() }),
            // WordPress inserts the node that it made at first, even if the token has changed since.
            Some(first) => {
                current.node = Node { name: first.name, ..Node::html(first.name.tag()) };
                ledger.may_repeat |= state.open.id_at(state.open.depth()) == Some(first.id);
            }
        }

        let events = ledger.event_count();
        state.quirks = self.quirks;
        let flow = tree::process(state, ledger, self.dialect, &current);
        self.quirks = state.quirks;
        if ledger.event_count() != events {
            self.namespace = state.parsing_namespace();
        }
        flow
    }

    #[inline(never)]
    fn token_as_getters_have_it(&self) -> Token {
        let namespace = self.event.map_or(self.namespace, |event| event.node.namespace);
        self.token.as_wordpress_reads(self.document.bytes(), self.dialect, namespace)
    }

    /// Whether any of `room` bookmarks is left after those that WordPress would hold for its own use.
    pub(in crate::cursor) fn leaves_room_for_bookmark(&mut self, room: i64) -> bool {
        let Some(walker) = &mut self.walker else { return room > 0 };
        walker.ledger.room = room;
        !walker.ledger.is_full(&walker.state, self.event)
    }
}

#[inline(never)]
pub fn step<H: Host>(this: &mut H, mode: StepMode) -> Outcome<H, bool> {
    if this.cursor().is_complete() {
        return if mode == StepMode::Next { complete::next_token(this) } else { Ok(this.cursor().event.is_some()) };
    }
    if this.cursor().error.is_some() {
        return Ok(false);
    }
    if mode != StepMode::Next && this.cursor().is_on_opener() && this.edits().keyed_updates().next().is_some() {
        note_edited_tag(this)?;
    }
    this.cursor().stack_text();
    prepare(this, mode)?;
    run_rules(this, mode)
}

/// The rules read attributes from the source. For a tag with pending edits, they are given one that has them made.
#[cold]
fn note_edited_tag<H: Host>(this: &mut H) -> Outcome<H, ()> {
    let mut tag = b"<tag".to_vec();
    for name in ["type", "color", "face", "size", "encoding", "charset", "http-equiv", "content"] {
        match tags::get_attribute(this, name.as_bytes())? {
            AttributeValue::Missing => {}
            AttributeValue::True => tag.extend([b" ", name.as_bytes()].concat()),
            AttributeValue::Text(value) => {
                tag.extend([b" ", name.as_bytes(), b"=\"", &escape::syntax(&value), b"\""].concat())
            }
        }
    }
    if let Some(walker) = &mut this.cursor().walker {
        walker.edited_tag = Some(tag);
    }
    Ok(())
}

/// How many bookmarks are left for the parser.
#[inline(always)]
pub(super) fn room(this: &mut impl Host) -> i64 {
    this.max_bookmarks() - this.edits().bookmark_count() as i64
}

#[inline(always)]
fn read_next<H: Host>(this: &mut H) -> Outcome<H, ()> {
    tags::next_token(this)?;
    tags::subdivide_text(this.cursor());
    Ok(())
}

/// What a step does before the rules see its token.
#[inline(never)]
fn prepare<H: Host>(this: &mut H, mode: StepMode) -> Outcome<H, ()> {
    if mode != StepMode::Reprocess {
        this.cursor().close_childless();
    }
    if mode == StepMode::Next { read_next(this) } else { Ok(()) }
}

#[inline(always)]
fn run_rules<H: Host>(this: &mut H, mut mode: StepMode) -> Outcome<H, bool> {
    loop {
        let room = room(this);
        let cursor = this.cursor();
        if !matches!(cursor.status, Status::On(_)) {
            return Ok(false);
        }
        mode = match cursor.process_token(mode, room) {
            Ok(Flow::Done) => return Ok(true),
            Ok(Flow::Ignored) => StepMode::Next,
            Ok(Flow::Reprocess) => StepMode::Reprocess,
            Err(stop) => return give_up(this, stop).map(|()| false),
        };
        if this.overrides(Method::Step) {
            return dispatch::step(this, mode);
        }
        prepare(this, mode)?;
    }
}

impl Walker {
    /// Whether the event of a childless node can make no difference: not near the limit on bookmarks, nor after an
    /// error, nor where a token is open twice.
    #[inline(always)]
    fn can_skip_events(&self, dialect: Dialect) -> bool {
        ((self.ledger.most_bookmarks(&self.state) as i64) + 8 < self.ledger.room)
            & !(dialect.visits_events_after_error() | self.ledger.may_repeat)
    }
}

#[cold]
fn give_up<H: Host>(this: &mut H, stop: Stop) -> Outcome<H, ()> {
    match stop {
        Stop::Limit(_) => tags::TOO_MANY_BOOKMARKS.refuse(this).map(|_| ())?,
        Stop::Unsupported(reason) => this.cursor().describe_failure(reason),
    }
    this.cursor().error = Some(stop);
    Ok(())
}

impl<T: Text> Cursor<T> {
    fn describe_failure(&mut self, reason: Unsupported) {
        let token_name = getters::node_name(self, &self.token_as_getters_have_it()).bytes().to_vec();
        let Some(walker) = &mut self.walker else { return };
        let mark = walker.ledger.token.map(|token| token.mark).unwrap_or_default();
        let span = Span::new(mark.start.max(0) as usize, (mark.start + mark.length).max(0) as usize);
        let name = |node: &Node| walker.names.text(node.name).to_vec();
        let entries = walker.state.formatting.entries().iter();
        walker.failure = Some(Box::new(Failure {
            reason,
            token_name,
            token_at: mark.start,
            token: self.document.read(span).into_owned(),
            open_elements: walker.state.open.iter().map(|open| name(&open.node)).collect(),
            formatting_elements: entries.map(|entry| entry.map_or(b"marker".into(), |it| name(&it.node))).collect(),
        }));
    }
}
