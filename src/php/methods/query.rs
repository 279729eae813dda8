//! Reads the argument of `next_tag()`.

use super::prelude::*;
use crate::cursor::Notice;
use crate::cursor::tags::Query;
use crate::php::engine::{Array, Key};
use smallvec::SmallVec;

/// A query array's fields. The strings are counted, as an override could change the array through a reference.
#[derive(Default)]
struct Fields {
    tag_name: Option<Str>,
    class_name: Option<Str>,
    breadcrumbs: Option<Zval>,
    match_offset: Option<(i64, bool)>,
    visits_closers: bool,
    has_odd_tag_name: bool,
}

impl Fields {
    #[inline(always)]
    fn read(query: &Array) -> Fields {
        let mut fields = Fields::default();
        for (key, value) in query.iter() {
            match key {
                _ if value.is_null() => {}
                Key::Name(b"tag_name") => {
                    (fields.tag_name, fields.has_odd_tag_name) = (value.string(), value.bytes().is_none())
                }
                Key::Name(b"class_name") => fields.class_name = value.string(),
                Key::Name(b"breadcrumbs") => fields.breadcrumbs = value.array().map(|_| value.clone()),
                Key::Name(b"match_offset") => fields.match_offset = Some((value.to_int(), value.int().is_some())),
                Key::Name(b"tag_closers") => fields.visits_closers = value.bytes() == Some(b"visit"),
                _ => {}
            }
        }
        fields
    }

    #[inline(always)]
    fn query(&self) -> Query<'_> {
        Query {
            tag_name: self.tag_name.as_ref().map(Str::as_ref),
            class_name: self.class_name.as_ref().map(Str::as_ref),
            visits_closers: self.visits_closers,
            ..Query::ANY_OPENER
        }
    }
}

#[inline(always)]
pub fn next_tag<'a, K: Kind<'a>>(this: &mut This<'a, K>) -> Result<bool> {
    let argument = this.frame.optional(0).filter(|argument| !argument.is_null());
    let last_bad_query = this.native().bad_query.take();
    let (mut query, fields);
    if let Some(array) = argument.and_then(Zval::array) {
        fields = Fields::read(array);
        query = fields.query();
        if let Some((offset @ 1.., true)) = fields.match_offset {
            query.match_offset = offset;
        }
    } else {
        query = Query { tag_name: argument.and_then(Zval::bytes), ..Query::ANY_OPENER };
        if let (Some(bad), None) = (argument, query.tag_name) {
            this.native().bad_query = Some(bad.identity());
            if last_bad_query != Some(bad.identity()) {
                let message = "The query argument must be an array or a tag name.";
                this.notice(Notice::new("WP_HTML_Tag_Processor::parse_query", message, "6.2.0"))?;
            }
        }
    }
    tags::next_tag(this, &query)
}

#[inline(always)]
pub fn next_tag_in_tree<'a, K: Kind<'a>>(this: &mut This<'a, K>) -> Result<bool> {
    let Some(argument) = this.frame.optional(0).filter(|argument| !argument.is_null()) else {
        return html::next_tag(this, &Query::ANY_OPENER);
    };
    if let Some(name) = argument.bytes() {
        return html::next_tag(this, &Query { breadcrumbs: Some(&[name]), ..Query::ANY_OPENER });
    }
    let Some(fields) = argument.array().map(Fields::read) else {
        return Notice::new("WP_HTML_Processor::next_tag", "Please pass a query array to this function.", "6.4.0")
            .refuse(this);
    };
    let mut query = fields.query();
    if fields.has_odd_tag_name {
        query.tag_name = Some(b"");
    }
    query.match_offset = fields.match_offset.map_or(1, |(offset, _)| offset);
    match fields.breadcrumbs.as_ref().and_then(Zval::array) {
        Some(crumbs) => {
            with_crumbs(crumbs, |crumbs| html::next_tag(this, &Query { breadcrumbs: Some(crumbs), ..query }))
        }
        None => html::next_tag(this, &query),
    }
}

/// A crumb that is no string matches nothing.
#[inline]
pub fn with_crumbs<T>(crumbs: &Array, run: impl FnOnce(&[&[u8]]) -> T) -> T {
    let held: SmallVec<[Option<Str>; 6]> = crumbs.iter().map(|(_, crumb)| crumb.string()).collect();
    run(&held.iter().map(|crumb| crumb.as_ref().map_or(&b""[..], Str::as_ref)).collect::<SmallVec<[_; 6]>>())
}
