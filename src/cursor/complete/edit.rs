//! Edits that add and remove nodes. Each is one call to the guard, one splice, and one graft onto the tree.

use super::Spot;
use super::read::{guard_for, settled};
use crate::bytes::{Span, find_markup};
use crate::cursor::html::Walker;
use crate::cursor::{Cursor, Edits, Host, Outcome, Text, tags};
use crate::dom::{self, Tree};
use crate::guard::{Edit, Position, Refusal};
use crate::tokenizer::text::replace_nul;
use crate::tokenizer::{Tag, tag};
use crate::tree::Limit;

/// Writes `html` at the current element, if a browser would build the same tree around it.
///
/// The cursor stays on the element. If that is replaced, the cursor is on no token, just after the new nodes.
pub fn edit<H: Host>(this: &mut H, position: Position, html: &[u8]) -> Outcome<H, Result<(), Refusal>> {
    settled(this)?;
    let (cursor, edits) = this.parts();
    let outcome = cursor.edit(edits, position, html);
    Ok(cursor.note_outcome(outcome))
}

/// Replaces the current element's content with text.
pub fn set_text_content<H: Host>(this: &mut H, text: &[u8]) -> Outcome<H, Result<(), Refusal>> {
    let element = settled(this)?.opened_element().ok().filter(|element| element.is_html());
    let tag = element.map_or(Tag::Other, |element| element.tag);
    let mut source = if tag::ATOMIC.has(tag) && !matches!(tag, Tag::Textarea | Tag::Title) {
        replace_nul(text).into_owned()
    } else {
        dom::escape_text(text)
    };
    if tag::ATOMIC.has(tag) {
        if this.cursor().would_move_noscript_end(&source) {
            return Ok(this.cursor().note_outcome(Err(Refusal::ReadDifferently)));
        }
        let written = tags::write_text(this, &source)?;
        return Ok(this.cursor().note_outcome(written.map_err(|_| Refusal::UnwritableText)));
    }
    // It drops every character but whitespace.
    if tag == Tag::Frameset && !text.trim_ascii().is_empty() {
        return Ok(this.cursor().note_outcome(Err(Refusal::UnwritableText)));
    }
    // These drop their first newline, so they get one to drop.
    if matches!(tag, Tag::Pre | Tag::Listing) && source.starts_with(b"\n") {
        source.insert(0, b'\n');
    }
    edit(this, Position::Inner, &source)
}

impl<T: Text> Cursor<T> {
    /// With scripting on, a NOSCRIPT ends at the first end tag of its name, even one in the raw text of an element.
    fn would_move_noscript_end(&mut self, text: &[u8]) -> bool {
        let start = self.token.span.start;
        let has_end = [self.raw_text(), text].iter().any(|text| find_markup(text, b"</noscript").is_some());
        let Some(Walker { complete: Some(complete), names, guard, .. }) = self.walker.as_deref_mut() else {
            return false;
        };
        let moves = has_end && !guard_for(guard, complete).is_markup_with_scripting(&mut self.document, names, start);
        self.document.reveal(start);
        moves
    }

    fn edit(&mut self, edits: &mut impl Edits, position: Position, html: &[u8]) -> Result<(), Refusal> {
        if self.opened_element()?.childless && position.is_inside() {
            return Err(Refusal::NoChildren);
        }
        let opener = self.token.span;
        let Some(Walker { complete: Some(complete), names, guard, .. }) = self.walker.as_deref_mut() else {
            return Err(Refusal::NotOnOpener);
        };
        let element = complete.node().ok_or(Refusal::NotOnOpener)?;
        let (guard, edit, limits) =
            (guard_for(guard, complete), Edit { opener, position, html }, complete.source.limits);
        let verdict = guard.check(&mut self.document, names, edit, None);
        self.document.reveal(opener.start);
        let approval = verdict?;
        let range = approval.range;
        if self.document.bytes().len() - range.len() + html.len() > limits.input_bytes.min(i32::MAX as usize) {
            return Err(Refusal::Limit(Limit::InputBytes));
        }
        if complete.tree.token_count_without(range) + dom::count_tokens(html) > limits.tokens {
            return Err(Refusal::Limit(Limit::Tokens));
        }
        let parser = if approval.is_self_contained { guard.parser_at(&mut self.document, names, edit) } else { None };

        self.splice(edits, range, html);
        self.document.catch_up(opener.start.min(range.start));
        let Some(Walker { complete: Some(complete), names, .. }) = self.walker.as_deref_mut() else { return Ok(()) };
        complete.selector.iter_mut().for_each(|selector| selector.forget(true));
        let following = complete.tree.after(complete.tree.last_visit(element));
        let graft = |parser| {
            complete.tree.graft(&self.document, (element, position), (range, html.len()), (parser, names, limits))
        };
        let written = Span::new(range.start, range.start + html.len());
        let spot = match parser.and_then(graft) {
            Some(after) if position == Position::Outer => Spot::After(after),
            Some(_) => complete.spot,
            None => {
                let left = complete.count_markup_from(following);
                complete.tree = Tree::default();
                match Tree::parse(&mut self.document, &complete.source, names) {
                    Ok(tree) => complete.tree = tree,
                    Err(limit) => self.error = Some(limit.into()),
                }
                match position {
                    Position::Outer => complete.spot_before_last(left, written.end),
                    Position::BeforeBegin => complete.spot_at(written.end),
                    _ => complete.spot_at(opener.start),
                }
            }
        };
        self.jump(spot);
        Ok(())
    }
}
