//! Plays a case on one complete processor. After each edit, its tree and its walk must be those of a fresh parse.
//!
//! All checks are made on copies, so that the processor's own updates stay pending.

use super::campaign::{Failure, Tally, ensure};
use super::complete_case::{BOOKMARKS, Call, Case};
use super::native;
use super::outline::Outline;
use super::outside::Change;
use super::walk::Seen;
use std::ops::Range;
use wp_html_native::cursor::{Host, html::release_bookmark};
use wp_html_native::{Position, Processor, Refusal};

struct Player<'a> {
    case: &'a Case,
    processor: Processor,
    html: String,
    /// Names, and where each must be if it has not been released.
    bookmarks: Vec<(u8, Option<usize>)>,
    has_set_text: bool,
}

pub fn play(case: &Case, tally: &mut Tally) -> Result<(), Failure> {
    let mut player = Player {
        case,
        processor: case.open(&case.html),
        html: case.html.clone(),
        bookmarks: Vec::new(),
        has_set_text: false,
    };
    case.calls.iter().try_for_each(|call| player.call(call, tally))?;
    let html = text_of(&mut player.processor);
    ensure!(html == player.html, "wrong bytes", "{html:?} is not {:?}", player.html);
    player.catch_up()
}

fn text_of(processor: &mut Processor) -> String {
    String::from_utf8_lossy(processor.updated_html()).into_owned()
}

fn span_of(processor: &mut Processor) -> Option<Range<usize>> {
    processor.token_span().map(|span| span.start..span.end)
}

fn is_on_opener(processor: &mut Processor) -> bool {
    Seen::by(processor).is_opener()
}

/// Walks to the end. An edit may leave text in two tokens that a fresh parse has in one, so text runs together.
fn rest_of(processor: &mut Processor) -> Outline {
    let mut outline = Outline::default();
    while processor.next_token() {
        let name = processor.token_name().map(|name| name.bytes().to_vec()).unwrap_or_default();
        if name != b"#text" {
            outline.open(if processor.is_tag_closer() { "/" } else { "" }, &name);
            outline.field(&[&[b'0' + processor.depth().min(60) as u8]]);
        }
        outline.text(&processor.modifiable_text());
    }
    outline
}

fn tree_of(processor: &mut Processor) -> Option<Outline> {
    processor.cursor().tree().map(|view| native::outline(&view, true))
}

impl Player<'_> {
    fn call(&mut self, call: &Call, tally: &mut Tally) -> Result<(), Failure> {
        match *call {
            Call::NextTokens(count) => (0..count).for_each(|_| _ = self.processor.next_token()),
            Call::NextOpener(count) => {
                let mut scout = self.copy();
                let tokens = std::iter::from_fn(|| scout.next_token().then(|| is_on_opener(&mut scout)));
                let last = tokens.enumerate().filter(|(_, is_opener)| *is_opener).take(count).last();
                (0..last.map_or(0, |(at, _)| at + 1)).for_each(|_| _ = self.processor.next_token());
            }
            Call::OpenerAt(offset) => self.processor = self.twin_at(offset)?,
            Call::Select(selector) => self.select(selector)?,
            Call::SetAttribute(name, value) => {
                self.edit_token(|it| it.set_attribute(name.as_bytes(), value.as_bytes()))?
            }
            Call::RemoveAttribute(name) => self.edit_token(|it| it.remove_attribute(name.as_bytes()))?,
            Call::AddClass => self.edit_token(|it| it.add_class(b"k"))?,
            Call::SetText(text) => {
                // Pending text is still one token, even if a parse will part or drop it.
                if std::mem::replace(&mut self.has_set_text, true) {
                    self.processor.updated_html();
                }
                self.edit_token(|it| it.set_modifiable_text(text.as_bytes()))?;
            }
            Call::SetTextContent(text) => self.set_text_content(text, tally)?,
            Call::SetBookmark(name) => {
                if let Some(opener) = self.opener().filter(|_| self.processor.set_bookmark(&[name])) {
                    self.bookmarks.retain(|(other, _)| *other != name);
                    self.bookmarks.push((name, Some(opener.start)));
                }
            }
            Call::Seek(name) => self.seek(name)?,
            Call::ReadHtml => self.read_html()?,
            Call::Edit(position, ref html) => _ = self.edit(position, html, tally)?,
            Call::FittingEdit(position, ref html) => {
                let result = self.edit(position, html, tally)?;
                ensure!(result.is_ok(), "wrong refusal", "{result:?}");
                tally.count("edits that had to be accepted");
            }
        }
        Ok(())
    }

    /// A clone shares its bookmarks with the original, as in PHP, and would move them a second time.
    fn copy(&self) -> Processor {
        let mut copy = self.processor.clone();
        (0..BOOKMARKS).for_each(|name| _ = release_bookmark(&mut copy, &[name]));
        copy
    }

    /// Where the current token is, if it is an element's own start tag.
    fn opener(&self) -> Option<Range<usize>> {
        let mut copy = self.copy();
        span_of(&mut copy).filter(|_| is_on_opener(&mut copy))
    }

    /// A fresh processor on the start tag at `offset`.
    fn twin_at(&self, offset: usize) -> Result<Processor, Failure> {
        let mut twin = self.case.open(&self.html);
        while twin.next_token() {
            if twin.cursor().token.span.start == offset && is_on_opener(&mut twin) {
                return Ok(twin);
            }
        }
        Err(Failure::new("cursor", format!("{:?} has no element at {offset}", self.html)))
    }

    /// Takes up the processor's document, and compares its tree with a fresh one.
    fn catch_up(&mut self) -> Result<(), Failure> {
        let mut copy = self.copy();
        self.html = text_of(&mut copy);
        let mut fresh = self.case.open(&self.html);
        let (own, expected) = (tree_of(&mut copy), tree_of(&mut fresh));
        ensure!(own.is_some() && own == expected, "stale tree", "{:?}\n  is {own:?},\n not {expected:?}", self.html);
        let rest = rest_of(&mut copy);
        ensure!(rest_of(&mut fresh).0.ends_with(&rest.0), "walk", "{:?} ends with {rest:?}", self.html);
        Ok(())
    }

    fn move_bookmarks(&mut self, range: Range<usize>, len: usize) {
        for (_, place) in &mut self.bookmarks {
            *place = place
                .filter(|at| !range.contains(at))
                .map(|at| if at < range.start { at } else { at + len - range.len() });
        }
    }

    fn select(&mut self, selector: &str) -> Result<(), Failure> {
        let twin = self.opener().map(|opener| self.twin_at(opener.start)).transpose()?;
        let found = (self.processor.select(selector.as_bytes()).ok(), span_of(&mut self.processor));
        let Some(mut twin) = twin else { return Ok(()) };
        let expected = (twin.select(selector.as_bytes()).ok(), span_of(&mut twin));
        ensure!(
            found == expected && found.0.is_some(),
            "select",
            "{found:?}, but {expected:?} afresh in {:?}",
            self.html
        );
        Ok(())
    }

    fn seek(&mut self, name: u8) -> Result<(), Failure> {
        let Some(&(_, place)) = self.bookmarks.iter().find(|(other, _)| *other == name) else { return Ok(()) };
        ensure!(self.processor.has_bookmark(&[name]) == place.is_some(), "bookmark", "{name} should be at {place:?}");
        // An attribute can decide whether a later tag makes an element at all.
        if place.is_some_and(|at| self.twin_at(at).is_ok()) {
            let found = self.processor.seek(&[name]).then(|| self.opener()).flatten().map(|opener| opener.start);
            ensure!(found == place, "bookmark", "{name} is at {found:?}, not {place:?}, in {:?}", self.html);
        }
        Ok(())
    }

    fn read_html(&mut self) -> Result<(), Failure> {
        let Some(opener) = self.opener() else { return Ok(()) };
        let read = |it: &mut Processor| {
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            [
                it.inner_html().map(|it| text(&it)),
                it.outer_html().map(|it| text(&it)),
                it.text_content().map(|it| text(&it)),
            ]
        };
        let (expected, own) = (read(&mut self.twin_at(opener.start)?), read(&mut self.processor));
        ensure!(own == expected, "stale read", "{own:?}, but {expected:?} afresh in {:?}", self.html);
        Ok(())
    }

    fn edit_token(&mut self, edit: impl Fn(&mut Processor) -> bool) -> Result<(), Failure> {
        let (span, old) = (span_of(&mut self.copy()), self.html.clone());
        edit(&mut self.processor);
        self.catch_up()?;
        let Some(span) = span else {
            ensure!(old == self.html, "wrong bytes", "an edit of no token gives {:?}", self.html);
            return Ok(());
        };
        let rest = self.html.strip_prefix(&old[..span.start]).and_then(|rest| rest.strip_suffix(&old[span.end..]));
        let len =
            rest.map(str::len).ok_or_else(|| Failure::new("wrong bytes", format!("{old:?} became {:?}", self.html)))?;
        for (_, place) in &mut self.bookmarks {
            *place = place.map(|at| if at < span.end { at } else { at + len - span.len() });
        }
        Ok(())
    }

    fn set_text_content(&mut self, text: &str, tally: &mut Tally) -> Result<(), Failure> {
        let (opener, old) = (self.opener(), self.html.clone());
        let is_template = self.processor.token_name().is_some_and(|name| name.bytes() == b"TEMPLATE");
        let result = self.processor.set_text_content(text.as_bytes());
        self.catch_up()?;
        tally.count(if result.is_ok() { "edits accepted" } else { "edits refused" });
        let Some(opener) = opener.filter(|_| result.is_ok()) else {
            ensure!(result.is_err() && old == self.html, "wrong bytes", "{result:?} gives {:?}", self.html);
            return Ok(());
        };
        let inner = self.twin_at(opener.start)?.text_content().unwrap_or_default();
        let lines = |text: &str| text.replace("\r\n", "\n").replace('\0', "\u{FFFD}");
        // What follows `</body>` or `</head>` can still go into those.
        let is_root = ["<html", "<body", "<head"].iter().any(|tag| old[opener.start..].starts_with(tag));
        // An end tag in JavaScript or CSS is written as an escape.
        let is_escaped =
            text.strip_prefix("</").is_some_and(|name| old[opener.start + 1..].starts_with(name.trim_end_matches('>')));
        let is_written = is_template || is_root || is_escaped || lines(&String::from_utf8_lossy(&inner)) == lines(text);
        ensure!(is_written, "wrong text", "{:?} from {old:?}", self.html);
        // The range is not known, as the text was escaped.
        self.bookmarks.retain(|(_, place)| place.is_none_or(|at| at <= opener.start));
        let has_rest = self.copy().outer_html().is_some_and(|it| opener.start + it.len() < self.html.len());
        Change { context: self.case.context, old: &old, new: &self.html, opener, position: Position::Inner, has_rest }
            .check(tally)
    }

    fn edit(&mut self, position: Position, html: &str, tally: &mut Tally) -> Result<Result<(), Refusal>, Failure> {
        let (opener, old) = (self.opener(), self.html.clone());
        let twin = opener.as_ref().map(|opener| self.twin_at(opener.start)).transpose()?;
        let result = self.processor.edit(position, html.as_bytes());
        self.catch_up()?;
        tally.count(if result.is_ok() { "edits accepted" } else { "edits refused" });
        ensure!(self.processor.last_error().is_none(), "cursor", "an error is left");
        ensure!(result.is_ok() || old == self.html, "wrong bytes", "a refusal gives {:?}", self.html);
        let Some((opener, mut twin)) = opener.zip(twin) else {
            ensure!(result.is_err(), "wrong bytes", "an edit away from an opener gives {:?}", self.html);
            return Ok(result);
        };
        let mut behind = twin.clone();
        let expected = (twin.edit(position, html.as_bytes()), text_of(&mut twin));
        ensure!(
            (result, &self.html) == (expected.0, &expected.1),
            "stale decision",
            "{result:?}, but {expected:?} from {old:?}"
        );

        if result.is_ok() {
            let ranges = ranges(&old, &self.html, &opener, position, html);
            let Some(range) = ranges.last().cloned() else {
                return Err(Failure::new("wrong bytes", format!("{old:?} became {:?}", self.html)));
            };
            let (context, has_rest) = (self.case.context, range.end < old.len());
            Change { context, old: &old, new: &self.html, opener: opener.clone(), position, has_rest }.check(tally)?;
            self.bookmarks.retain(|(_, place)| place.is_none_or(|at| !(ranges[0].start..range.start).contains(&at)));
            self.move_bookmarks(range, html.len());
        }
        if result.is_ok() && position == Position::Outer {
            let (depth, mut scout) = (behind.depth(), behind.clone());
            if scout.next_token() && scout.depth().abs_diff(depth) == 1 {
                while behind.next_token() && behind.depth() >= depth {}
            }
            let (rest, expected) = (rest_of(&mut self.copy()), rest_of(&mut behind));
            // Text that has run together with what is before it is visited whole.
            let is_after = rest.0.strip_suffix(&expected.0[..]).is_some_and(|text| str::from_utf8(text).is_ok());
            ensure!(is_after, "cursor", "in {:?} it goes on with {rest:?}, not {expected:?}", self.html);
        } else {
            let shift = if result.is_ok() && position == Position::BeforeBegin { html.len() } else { 0 };
            let here = self.opener();
            ensure!(
                here == Some(opener.start + shift..opener.end + shift),
                "cursor",
                "it is at {here:?} in {:?}",
                self.html
            );
        }
        Ok(result)
    }
}

/// The ranges of `old` that an edit at `position` can have replaced with `html` to give `new`.
fn ranges(old: &str, new: &str, opener: &Range<usize>, position: Position, html: &str) -> Vec<Range<usize>> {
    let Some(len) = (old.len() + html.len()).checked_sub(new.len()) else { return Vec::new() };
    let starts = match position {
        Position::Inner => opener.end..=opener.end,
        Position::Outer => opener.start..=opener.start,
        _ if len != 0 => return Vec::new(),
        Position::BeforeBegin => opener.start..=opener.start,
        Position::AfterBegin => opener.end..=opener.end,
        Position::BeforeEnd | Position::AfterEnd => opener.end..=old.len(),
    };
    let gives_new = |range: &Range<usize>| Some([old.get(..range.start)?, html, old.get(range.end..)?].concat() == new);
    starts.map(|start| start..start + len).filter(|range| gives_new(range) == Some(true)).collect()
}
