//! Keeps a subclass's protected scalar properties and the cursor in step, whichever of them changes.

use super::class_info::{HTML_SLOT, Slots};
use super::engine::{Object, Permanent, Str};
use super::strings::{COMPAT_MODES, STATES, TEXT_CLASSES, strings};
use crate::cursor::{Cursor, Status, tags};
use crate::tokenizer::CommentStyle;
use crate::tokenizer::text::TextClass;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown {
    status: Status,
    quirks: bool,
    comment_style: Option<CommentStyle>,
    text_class: TextClass,
}

impl Shown {
    #[inline(always)]
    fn by(cursor: &Cursor<Str>) -> Shown {
        let Cursor { status, quirks, text_class, .. } = *cursor;
        Shown { status, quirks, comment_style: cursor.token.comment_style, text_class }
    }
}

/// What the properties held when they were last read or written.
#[derive(Clone)]
pub struct Mirror {
    shown: Shown,
    seek_count: i64,
    /// The addresses of the strings. The cursor keeps the first alive, and the others outlast the object.
    pub html: usize,
    state: usize,
    compat_mode: usize,
    text_class: usize,
}

impl Mirror {
    #[inline(always)]
    pub fn new(html: usize, [state, compat_mode, text_class]: [usize; 3]) -> Mirror {
        let shown = Shown { status: Status::Ready, quirks: false, comment_style: None, text_class: TextClass::Generic };
        Mirror { shown, seek_count: 0, html, state, compat_mode, text_class }
    }

    #[inline(always)]
    pub fn shows_state(&self, object: Object, slots: &Slots) -> bool {
        let values = object.slots();
        values[slots.parser_state].is_string_at(self.state) && values[slots.compat_mode].is_string_at(self.compat_mode)
    }

    /// Takes over whatever PHP code has assigned.
    #[inline(always)]
    pub fn import(&mut self, object: Object, slots: &Slots, cursor: &mut Cursor<Str>) {
        // A property that is a PHP reference never looks the same, and so is read each time.
        let values = object.slots();
        let is_same = self.shows_state(object, slots)
            && values[HTML_SLOT].is_string_at(self.html)
            && values[slots.text_class].is_string_at(self.text_class)
            && values[slots.seek_count].int() == Some(self.seek_count)
            && match self.shown.comment_style {
                None => values[slots.comment_type].is_null(),
                Some(style) => {
                    values[slots.comment_type].is_string_at(strings().comment_styles[style as usize].address())
                }
            };
        if !is_same {
            self.read(object, slots, cursor);
        }
    }

    /// A value that means nothing to WordPress leaves the cursor as it is.
    #[inline(never)]
    fn read(&mut self, object: Object, slots: &Slots, cursor: &mut Cursor<Str>) {
        let html = object.get(HTML_SLOT);
        if !html.is_string_at(cursor.document.text().address()) {
            cursor.replace_document(html.string().unwrap_or_else(|| Str::new(b"")));
        }
        self.html = cursor.document.text().address();

        let holds = |slot: usize, value: &str| object.get(slot).bytes() == Some(value.as_bytes());
        let state = STATES.iter().rev().find(|(_, _, value)| holds(slots.parser_state, value));
        cursor.status = state.map_or(cursor.status, |(status, ..)| *status);
        cursor.quirks = holds(slots.compat_mode, COMPAT_MODES[1]);
        let class = TEXT_CLASSES.iter().find(|(_, value)| holds(slots.text_class, value));
        cursor.text_class = class.map_or(cursor.text_class, |(class, _)| *class);
        cursor.token.comment_style = object.get(slots.comment_type).bytes().and_then(tags::comment_style_named);
        cursor.seek_count = object.get(slots.seek_count).to_int();
        self.seek_count = cursor.seek_count;

        // Equal strings are swapped for the permanent ones, which can be told by their addresses.
        self.write(object, slots, Shown::by(cursor), true);
    }

    /// Shows PHP code whatever has changed.
    #[inline(always)]
    pub fn export(&mut self, object: Object, slots: &Slots, cursor: &mut Cursor<Str>) {
        let html = cursor.document.text();
        if html.address() != self.html {
            self.html = html.address();
            object.set(HTML_SLOT, html.clone());
        }
        if cursor.seek_count != self.seek_count {
            self.seek_count = cursor.seek_count;
            object.set(slots.seek_count, cursor.seek_count);
        }
        if Shown::by(cursor) != self.shown {
            self.write(object, slots, Shown::by(cursor), false);
        }
    }

    #[inline(never)]
    fn write(&mut self, object: Object, slots: &Slots, shown: Shown, is_forced: bool) {
        let show = |slot: usize, known: &mut usize, value: Permanent| {
            *known = value.address();
            object.set(slot, value);
        };
        let strings = strings();
        show(slots.parser_state, &mut self.state, strings.state(shown.status));
        if is_forced || shown.quirks != self.shown.quirks {
            show(slots.compat_mode, &mut self.compat_mode, strings.compat_modes[usize::from(shown.quirks)]);
        }
        if is_forced || shown.text_class != self.shown.text_class {
            show(slots.text_class, &mut self.text_class, strings.text_classes[shown.text_class as usize]);
        }
        if is_forced || shown.comment_style != self.shown.comment_style {
            object.set(slots.comment_type, shown.comment_style);
        }
        self.shown = shown;
    }
}
