//! Moving through the tree: `next_token()`, `seek()` and `select()`.

use super::{Complete, Spot};
use crate::cursor::dispatch::{self, Method};
use crate::cursor::html::{Event, Walker};
use crate::cursor::{Cursor, Edits, Host, Outcome, Status, Text, tags};
use crate::dom::select::{BadSelector, Selector};
use crate::dom::{Handle, TokenId, Tree, View, Visit};
use crate::tokenizer::text::{self, TextClass};
use crate::tokenizer::{Kind, Tag, Token};

impl Complete {
    #[inline(always)]
    fn next_visit(&self) -> Option<Visit> {
        match self.spot {
            Spot::On(visit) | Spot::After(visit) => self.tree.after(visit),
            Spot::End => None,
        }
    }

    /// The token to read on a step, and whether it is the node's own.
    #[inline(always)]
    fn token_of(&self, visit: Visit) -> Option<(TokenId, bool)> {
        let entry = &self.tree[visit.node];
        match (visit.is_leaving, entry.token) {
            (true, _) => entry.closer.map(|id| (id, true)),
            (false, Some(id)) => Some((id, !entry.is_clone)),
            (false, None) => self.tree.start_tags(visit.node).first().map(|&id| (id, false)),
        }
    }
}

impl<T: Text> Cursor<T> {
    /// Parses the document if that is due, and keeps the cursor on its token.
    #[inline(always)]
    pub fn build_tree(&mut self) {
        if self.complete().is_some_and(|complete| complete.is_stale) {
            self.revisit(self.token.span.start);
        }
    }

    /// Reads the current node's token again after an edit, which has left that at `at`.
    #[inline(never)]
    pub(in crate::cursor) fn revisit(&mut self, at: usize) {
        let Some(Walker { complete: Some(complete), names, .. }) = self.walker.as_deref_mut() else { return };
        if complete.is_stale {
            // A step without a token of its own is found again by its number.
            let spot = complete.spot;
            let was_on_token =
                matches!(spot, Spot::On(visit) if complete.token_of(visit).is_some_and(|(_, is_own)| is_own));
            let steps = (!was_on_token).then(|| complete.steps_taken());
            complete.tree = Tree::default();
            (complete.is_stale, complete.selector) = (false, None);
            match Tree::parse(&mut self.document, &complete.source, names) {
                Ok(tree) => complete.tree = tree,
                Err(limit) => {
                    (self.error, complete.spot) = (Some(limit.into()), Spot::End);
                    return self.show(Spot::End);
                }
            }
            self.quirks = complete.tree.quirks;
            complete.spot = match (spot, steps) {
                (Spot::End, _) => Spot::End,
                (_, None) => complete.spot_at(at),
                (Spot::On(_), Some(steps)) => complete.step(steps).map_or(Spot::End, Spot::On),
                (Spot::After(_), Some(steps)) => complete.step(steps).map_or(Spot::End, Spot::After),
            };
        }
        let spot = complete.spot;
        self.jump(spot);
    }

    /// Moves anywhere, and works out the breadcrumbs afresh.
    pub(super) fn jump(&mut self, spot: Spot) {
        let Some(Walker { complete: Some(complete), breadcrumbs, .. }) = self.walker.as_deref_mut() else { return };
        let base = if complete.source.parser.state.context.is_some() { 2 } else { 0 };
        breadcrumbs.truncate(base);
        if let Spot::On(visit) | Spot::After(visit) = spot {
            let tree = &complete.tree;
            let is_inside = !visit.is_leaving && (matches!(spot, Spot::On(_)) || !tree[visit.node].node.childless);
            let own = Some(visit.node).filter(|&node| is_inside && node != Handle::ROOT);
            breadcrumbs.extend(own.into_iter().chain(tree.ancestors(visit.node)).map(|node| tree[node].node.name));
            breadcrumbs[base..].reverse();
        }
        self.show(spot);
    }

    /// Takes one step.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        let Some(Walker { complete: Some(complete), breadcrumbs, .. }) = self.walker.as_deref_mut() else {
            return false;
        };
        if self.event.is_some_and(|event| event.node.childless) {
            breadcrumbs.pop();
        }
        let next = complete.next_visit();
        match next {
            Some(Visit { node, is_leaving: false }) => breadcrumbs.push(complete.tree[node].node.name),
            Some(_) => _ = breadcrumbs.pop(),
            None => {}
        }
        self.show(next.map_or(Spot::End, Spot::On));
        next.is_some()
    }

    /// Puts the Tag Processor on the token of `spot`.
    #[inline(always)]
    fn show(&mut self, spot: Spot) {
        self.clear_token();
        let Some(complete) = self.walker.as_mut().and_then(|walker| walker.complete.as_deref_mut()) else { return };
        complete.spot = spot;
        let Spot::On(visit) = spot else {
            self.status = if spot == Spot::End { Status::Complete } else { Status::Ready };
            self.event = None;
            return;
        };
        let (node, token) = (complete.tree[visit.node].node, complete.token_of(visit));
        let is_own = token.is_some_and(|(_, is_own)| is_own);
        self.event = Some(Event { node, is_pop: visit.is_leaving, is_virtual: !is_own, is_blank: token.is_none() });
        self.namespace = node.namespace;
        self.token = match token {
            Some((id, _)) => {
                self.document.reveal(complete.tree.token(id).span().start);
                complete.tree.read_token(&self.document, id)
            }
            // As a closer, it refuses every edit.
            None => Token { kind: Kind::Tag, is_closer: true, ..Token::default() },
        };
        self.status = Status::On(self.token.kind);
        if self.token.kind == Kind::Text {
            let (class, len) = text::classify(self.raw_text());
            self.text_class = if len == self.token.text.len() { class } else { TextClass::Generic };
        }
    }

    /// Where the token of the next step starts, or the end of the document if it has none.
    #[inline(always)]
    fn next_start(&self) -> usize {
        let next = self.complete().and_then(|it| Some(it.tree.token(it.token_of(it.next_visit()?)?.0).span().start));
        next.unwrap_or(self.document.bytes().len())
    }
}

impl Complete {
    /// The walk, from before its first step.
    fn steps(&self) -> impl Iterator<Item = Visit> {
        std::iter::successors(Some(Tree::START), |&visit| self.tree.after(visit))
    }

    fn steps_taken(&self) -> usize {
        match self.spot {
            Spot::On(here) | Spot::After(here) => self.steps().position(|visit| visit == here).unwrap_or(0),
            Spot::End => 0,
        }
    }

    fn step(&self, count: usize) -> Option<Visit> {
        self.steps().nth(count)
    }

    /// On the token that starts at `at`, or else just before the next one.
    pub(super) fn spot_at(&self, at: usize) -> Spot {
        match self.tree.visit_from(at) {
            Some((visit, token)) if token.span().start == at => Spot::On(visit),
            found => self.spot_before(found.map(|(visit, _)| visit)),
        }
    }

    /// How many steps from `first` on are not onto text, which an edit can join or part.
    pub(super) fn count_markup_from(&self, first: Option<Visit>) -> usize {
        std::iter::successors(first, |&visit| self.tree.after(visit)).filter(|it| !self.tree[it.node].is_text()).count()
    }

    /// Before the last `count` such steps, and before any text next to them that reaches beyond the byte `at`.
    pub(super) fn spot_before_last(&self, mut count: usize, at: usize) -> Spot {
        let steps: Vec<Visit> = self.steps().collect();
        let is_behind = |visit: &&Visit| match &self.tree[visit.node] {
            entry if entry.is_text() => count == 0 && entry.token.is_none_or(|id| self.tree.token(id).span().end <= at),
            _ => count.checked_sub(1).map(|less| count = less).is_none(),
        };
        Spot::After(steps.iter().rev().find(is_behind).copied().unwrap_or(Tree::START))
    }

    fn spot_before(&self, visit: Option<Visit>) -> Spot {
        let Some(Visit { node, is_leaving }) = visit else { return Spot::End };
        let inside =
            || self.tree[node].last_child.map_or(Visit { node, is_leaving: false }, |last| self.tree.last_visit(last));
        Spot::After(if is_leaving { inside() } else { self.tree.before(node) })
    }
}

#[inline(never)]
pub fn next_token<H: Host>(this: &mut H) -> Outcome<H, bool> {
    let (cursor, edits) = this.parts();
    cursor.build_tree();
    if !cursor.class_updates.is_empty() || edits.update_count() != 0 {
        // As in WordPress, updates may stay pending for as long as they are behind the cursor.
        let own_end = Some(cursor.token.span.end).filter(|_| !cursor.is_virtual() && cursor.event.is_some());
        cursor.at = cursor.next_start().min(own_end.unwrap_or(usize::MAX));
        tags::leave_token(this)?;
    }
    Ok(this.cursor().advance())
}

/// Moves to the token at `goal`. Pending updates have been applied.
pub fn seek<H: Host>(this: &mut H, goal: i64) -> Outcome<H, bool> {
    let cursor = this.cursor();
    cursor.build_tree();
    let spot =
        cursor.complete().filter(|_| cursor.error.is_none()).map(|complete| complete.spot_at(goal.max(0) as usize));
    let Some(spot @ Spot::On(_)) = spot else { return Ok(false) };
    cursor.jump(spot);
    Ok(true)
}

/// Moves to the next element that matches. As in the DOM, the content of a TEMPLATE is not searched.
pub fn select<H: Host>(this: &mut H, source: &[u8]) -> Outcome<H, Result<bool, BadSelector>> {
    if let Err(bad) = this.cursor().use_selector(source) {
        return Ok(Err(bad));
    }
    loop {
        if this.overrides(Method::NextToken) && !dispatch::next_token(this)? {
            return Ok(Ok(false));
        }
        dispatch::get_updated_html(this)?;
        let is_stepping = this.overrides(Method::NextToken);
        let cursor = this.cursor();
        cursor.build_tree();
        let found = cursor.use_selector(source).ok().and_then(|()| cursor.find_match(is_stepping, H::poll));
        if !is_stepping {
            cursor.jump(found.map_or(Spot::End, |node| Spot::On(Visit { node, is_leaving: false })));
        }
        if found.is_some() || !is_stepping {
            return Ok(Ok(found.is_some()));
        }
    }
}

impl<T: Text> Cursor<T> {
    #[inline]
    fn use_selector(&mut self, source: &[u8]) -> Result<(), BadSelector> {
        let Some(complete) = self.walker.as_mut().and_then(|walker| walker.complete.as_mut()) else { return Ok(()) };
        if complete.selector.as_ref().is_none_or(|selector| selector.source() != source) {
            complete.selector = Some(Selector::parse(source)?);
        }
        Ok(())
    }

    /// The next element that matches, or with `only_here` the current one if it does.
    fn find_match(&mut self, only_here: bool, poll: fn()) -> Option<Handle> {
        let Some(Walker { complete: Some(complete), names, .. }) = self.walker.as_deref_mut() else { return None };
        let (Spot::On(here) | Spot::After(here)) = complete.spot else { return None };
        let tree = &complete.tree;
        let is_template = |node: &Handle| tree[*node].node.is(Tag::Template);
        let outermost_template = tree.ancestors(here.node).filter(is_template).last();
        let step =
            |visit: Visit| tree.after(Visit { is_leaving: visit.is_leaving || is_template(&visit.node), ..visit });
        let first = match (only_here, outermost_template) {
            (true, template) => Some(here).filter(|_| template.is_none()),
            (false, template) => step(template.map_or(here, |node| tree.last_visit(node))),
        };
        let visits = std::iter::successors(first, |&visit| step(visit).filter(|_| !only_here));
        let elements =
            visits.filter(|visit| !visit.is_leaving && tree[visit.node].is_element()).map(|visit| visit.node);
        complete.selector.as_mut()?.find(&View { tree, document: &self.document, names }, elements, poll)
    }
}
