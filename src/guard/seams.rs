//! The new bytes are tokenized on their own. This checks that they would be read alike between their neighbours.

use crate::bytes::{Document, Span, Text, tail};
use crate::tokenizer::opens_markup;
use crate::tokenizer::text::Decoding;

/// Longer than any character reference that has no leading zeros.
const REACH: usize = 40;

#[inline]
pub(super) fn would_join(document: &Document<impl Text>, range: Span, html: &[u8]) -> bool {
    let before = document.read(Span::new(range.start.saturating_sub(REACH), range.start));
    let after = tail(document.bytes(), range.end);
    if before.ends_with(b">") && after.starts_with(b"<") {
        return false;
    }
    let through_html = [&before, tail(html, html.len().saturating_sub(REACH))].concat();
    // A fragment is later pasted into a page, where anything may follow it.
    !html.is_empty() && joins(&before, html) || joins(&through_html, after) || after.is_empty() && html.ends_with(b"<")
}

fn joins(left: &[u8], right: &[u8]) -> bool {
    let Some(&next) = right.first() else { return false };
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'#';
    match left.iter().rposition(|byte| !is_in_name(byte)).map(|at| &left[at..]) {
        Some(b"<") => opens_markup(next),
        Some(b"\r") => next == b'\n',
        Some(start @ [b'&', ..]) => {
            let end = &right[..right.len().min(REACH)];
            let decode = |raw| Decoding::RCDATA.apply(raw);
            let whole = [start, end].concat();
            *decode(&whole) != [decode(start), decode(end)].concat()
        }
        Some(_) => false,
        // The digits may be those of a reference that starts further back.
        None => {
            left.len() >= REACH && left.iter().all(u8::is_ascii_hexdigit) && (next.is_ascii_hexdigit() || next == b';')
        }
    }
}
