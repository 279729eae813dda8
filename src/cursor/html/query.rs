//! `next_tag()` with breadcrumbs.

use crate::cursor::tags::Query;
use crate::cursor::{Host, Name, Outcome, dispatch};

/// Whether `name` is `sought` in upper case.
#[inline]
fn is_upper_case_of(name: &[u8], sought: &[u8]) -> bool {
    name.len() == sought.len() && name.iter().zip(sought).all(|(a, b)| *a == b.to_ascii_uppercase())
}

pub fn next_tag<H: Host>(this: &mut H, query: &Query) -> Outcome<H, bool> {
    let has_class =
        |this: &mut H| query.class_name.map_or(Ok(true), |name| Ok(dispatch::has_class(this, name)? == Some(true)));
    let mut remaining = if query.breadcrumbs.is_some() { query.match_offset } else { 1 };
    while remaining > 0 && dispatch::next_token(this)? {
        if !matches!(dispatch::get_token_type(this)?, Some(Name::TagType)) {
            continue;
        }
        let is_match = match (query.breadcrumbs, query.tag_name) {
            (Some(crumbs), _) => {
                !dispatch::is_tag_closer(this)? && has_class(this)? && dispatch::matches_breadcrumbs(this, crumbs)?
            }
            (None, Some(sought))
                if !dispatch::get_token_name(this)?.is_some_and(|name| is_upper_case_of(name.bytes(), sought)) =>
            {
                false
            }
            (None, _) => has_class(this)? && (!dispatch::is_tag_closer(this)? || query.visits_closers),
        };
        remaining -= i64::from(is_match);
        if remaining == 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

#[inline]
pub fn matches_breadcrumbs<H: Host>(this: &mut H, crumbs: &[&[u8]]) -> Outcome<H, bool> {
    let Some(&last) = crumbs.last() else { return Ok(true) };
    if last != b"*" && !dispatch::get_tag(this)?.is_some_and(|name| is_upper_case_of(name.bytes(), last)) {
        return Ok(false);
    }
    let Some(walker) = &this.cursor().walker else { return Ok(false) };
    let mut pairs = walker.breadcrumbs.iter().rev().zip(crumbs.iter().rev());
    Ok(crumbs.len() <= walker.breadcrumbs.len()
        && pairs.all(|(&name, &crumb)| crumb == b"*" || is_upper_case_of(walker.names.text(name), crumb)))
}
