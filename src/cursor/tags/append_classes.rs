//! The commonest use of the whole API: `add_class()`, and then `get_updated_html()` with nothing else pending.
//!
//! Where merging would leave the attribute as it is but for the new names, they are written straight into the document.
//! A quoted value leaves a tag what it was, so the token only grows and need not be read again.

use super::attributes::enqueue;
use crate::bytes::{Span, scan::Window};
use crate::cursor::dispatch::Method;
use crate::cursor::{Cursor, Edits, Host, Outcome, Text, escape, site};
use crate::tokenizer::tag;
use fearless_simd::{Level, Simd, dispatch};

/// Returns whether the document is now up to date. If not, the class edits are either untouched or an update.
#[inline(always)]
pub(super) fn append_classes<H: Host>(this: &mut H) -> Outcome<H, bool> {
    if this.overrides_any(&[Method::GetTag, Method::SetAttribute]) || !has_no_edits(this) {
        return Ok(false);
    }
    let cursor = this.cursor();
    let Some((text, value)) = cursor.with_classes_appended() else { return Ok(false) };
    cursor.class_updates.clear();

    // This runs a filter, which may make `class` a URL attribute or use the processor.
    cursor.attributes.watch();
    let is_url = site::is_url_attribute(this, b"class")?;
    let is_undisturbed = has_no_edits(this) && this.cursor().class_updates.is_empty();
    let cursor = this.cursor();
    if is_url || !is_undisturbed || !cursor.attributes.is_untouched() {
        return enqueue_class(this, value.of(text.as_ref()), is_url).map(|()| false);
    }
    cursor.token.span.end += text.as_ref().len() - cursor.document.bytes().len();
    cursor.at = cursor.token.span.end;
    cursor.document.set_text(text);
    cursor.attributes.forget();
    // An array that has been emptied still remembers its next integer key.
    this.edits().clear_updates();
    Ok(true)
}

#[inline(always)]
fn has_no_edits(this: &mut impl Host) -> bool {
    this.edits().update_count() + this.edits().bookmark_count() == 0
}

#[cold]
fn enqueue_class<H: Host>(this: &mut H, value: &[u8], is_url: bool) -> Outcome<H, ()> {
    if let Some(escaped) = site::escape_value(this, value, is_url)? {
        enqueue(this, b"class", b"class", Some(&escaped));
    }
    Ok(())
}

impl<T: Text> Cursor<T> {
    /// The document with the pending names added, and where the attribute's value is in it.
    #[inline(always)]
    fn with_classes_appended(&mut self) -> Option<(T, Span)> {
        if self.quirks || self.has_tree() || !self.is_on_opener() || tag::CHANGES_READING.has(self.token.tag) {
            return None;
        }
        let (html, mut names) = (self.document.text().as_ref(), Names::default());
        let existing = self.token.attributes(html).named(b"class");
        if let Some(class) = existing {
            let is_quoted = html.get(class.name.start..class.value.start)? == b"class=\"";
            (is_quoted && dispatch!(Level::new(), simd => names.read(simd, html, class.value))).then_some(())?;
        }
        let mut size = html.len() + " class=\"".len();
        for (name, update) in self.class_updates.iter() {
            (update.add && names.insert(name) && !escape::has_syntax(name)).then_some(())?;
            size += name.len() + 1;
        }

        let (head, tail) = html.split_at_checked(existing.map_or(self.token.name.end, |class| class.value.end))?;
        let mut out = T::buffer(size);
        let header = out.len();
        out.extend_from_slice(head);
        let mut separator = if existing.is_some() { b' ' } else { b'"' };
        if existing.is_none() {
            out.extend_from_slice(b" class=");
        }
        let start = existing.map_or(out.len() - header + 1, |class| class.value.start);
        for (name, _) in self.class_updates.iter() {
            out.push(std::mem::replace(&mut separator, b' '));
            out.extend_from_slice(name);
        }
        let value = Span::new(start, out.len() - header);
        if existing.is_none() {
            out.push(b'"');
        }
        out.extend_from_slice(tail);
        Some((T::from_buffer(out), value))
    }
}

/// One bit for each class name. Different names may share one.
#[derive(Default)]
struct Names([u64; 4]);

impl Names {
    /// True only if the name is new and not empty.
    #[inline(always)]
    fn insert(&mut self, name: &[u8]) -> bool {
        let Some(&last) = name.last() else { return false };
        let sample = u32::from_le_bytes([name[0], name[name.len() / 2], last, name.len() as u8]);
        let hash = sample.wrapping_mul(0x9E37_79B1) >> 24;
        let (word, bit) = (&mut self.0[hash as usize / 64], 1 << (hash % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// True only if a quoted value is different names between single spaces, with nothing to decode or escape.
    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, html: &[u8], value: Span) -> bool {
        let (mut at, mut start) = (value.start, value.start);
        while at < html.len() {
            let window = Window::load(simd, html, at);
            let quotes = window.equal(b'"');
            let inside = quotes ^ quotes.wrapping_sub(1);
            let mut ends = (window.equal(b' ') | quotes) & inside;
            if (window.at_most(b'\'') | window.equal(b'<') | window.equal(b'>')) & inside != ends {
                return false;
            }
            while ends != 0 {
                let end = at + ends.trailing_zeros() as usize;
                if !self.insert(&html[start..end]) {
                    return false;
                }
                (start, ends) = (end + 1, ends & (ends - 1));
            }
            if quotes != 0 {
                return true;
            }
            at += Window::<S>::LEN;
        }
        false
    }
}
