//! The site's own helpers, and what stands in for them where there is no WordPress.

use super::dispatch::FromValue;
use super::{Host, Outcome, escape};
use crate::tokenizer::is_noncharacter;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helper {
    EscUrl,
    HasNoncharacters,
    ScrubUtf8,
}

impl Helper {
    pub fn name(self) -> &'static str {
        match self {
            Helper::EscUrl => "esc_url",
            Helper::HasNoncharacters => "wp_has_noncharacters",
            Helper::ScrubUtf8 => "wp_scrub_utf8",
        }
    }
}

#[rustfmt::skip]
const URL_ATTRIBUTES: &[&str] = &[
    "action", "archive", "background", "cite", "classid", "codebase", "data", "formaction", "href", "icon", "longdesc",
    "manifest", "poster", "profile", "src", "usemap", "xmlns",
];
const PROTOCOLS: &[&str] = &[
    "http", "https", "ftp", "ftps", "mailto", "news", "irc", "irc6", "ircs", "gopher", "nntp", "feed", "telnet", "mms",
    "rtsp", "sms", "svn", "tel", "fax", "xmpp", "webcal", "urn",
];

#[inline(always)]
fn lists(list: &[&str], name: &[u8]) -> bool {
    list.iter().any(|listed| listed.as_bytes().eq_ignore_ascii_case(name))
}

/// The name is in lower case.
#[inline(always)]
pub(super) fn is_url_attribute<H: Host>(this: &mut H, name: &[u8]) -> Outcome<H, bool> {
    Ok(this.is_url_attribute(name)?.unwrap_or_else(|| lists(URL_ATTRIBUTES, name)))
}

/// Escapes an attribute's value. `None` if it is a URL that is refused.
#[inline(always)]
pub(super) fn escape_value<'a, H: Host>(
    this: &mut H,
    value: &'a [u8],
    is_url: bool,
) -> Outcome<H, Option<Cow<'a, [u8]>>> {
    if is_url { escape_url(this, value) } else { Ok(Some(escape::syntax(value))) }
}

#[inline(never)]
fn escape_url<'a, H: Host>(this: &mut H, url: &'a [u8]) -> Outcome<H, Option<Cow<'a, [u8]>>> {
    let escaped = match this.call_helper(Helper::EscUrl, url)? {
        Some(escaped) => Cow::from_value(escaped),
        None if has_allowed_protocol(url) => escape::syntax(url),
        None => Cow::default(),
    };
    Ok((!escaped.is_empty() || url.is_empty()).then_some(escaped))
}

/// Reads the scheme as a browser does, which skips spaces and control bytes in and around it.
fn has_allowed_protocol(url: &[u8]) -> bool {
    let Some(end) = url.iter().position(|byte| b":/?#".contains(byte)).filter(|&end| url[end] == b':') else {
        return true;
    };
    lists(PROTOCOLS, &url[..end].iter().copied().filter(|&byte| byte > b' ').collect::<Vec<u8>>())
}

pub(super) fn has_noncharacters<H: Host>(this: &mut H, text: &[u8]) -> Outcome<H, bool> {
    let own = || text.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).any(|it| is_noncharacter(it.into()));
    Ok(!text.is_ascii() && this.call_helper(Helper::HasNoncharacters, text)?.map_or_else(own, bool::from_value))
}

pub(super) fn scrub_utf8<H: Host>(this: &mut H, text: Vec<u8>) -> Outcome<H, Vec<u8>> {
    if text.is_ascii() {
        return Ok(text);
    }
    let own = || String::from_utf8_lossy(&text).into_owned().into_bytes();
    Ok(this.call_helper(Helper::ScrubUtf8, &text)?.map_or_else(own, Vec::from_value))
}
