//! The extension's functions.

use super::prelude::*;
use crate::dialect::{Dialect, Release};
use crate::php::takeover;
use crate::tokenizer::{self, Compatibility, Context, Doctype, Token};

pub const FUNCTIONS: &[Declaration] = functions! {
    "wp_html_native_status(): array" => |_| {
        let status = takeover::status();
        Zval::record([
            ("active", status.is_ok().into()),
            ("release", status.as_ref().ok().map(|release| release.name()).into()),
            ("reason", status.as_ref().err().map(String::as_str).into()),
        ])
    },
    "wp_html_native_load(): bool" => |_| takeover::load()?,
    r"WpHtmlNative\Internal\loading( int $file, int $releases, string $folder ): int" => |frame| {
        let (file, releases) = (frame.argument(0)?.to_int() as usize, frame.argument(1)?.to_int() as u8);
        takeover::loading(file, releases, frame.text(2, true)?)
    },
    r"WpHtmlNative\Internal\is_native(): bool" => |_| {
        crate::php::request::with(|request| request.takeover.get().shell_named(takeover::Shell::Complete.class().as_bytes()).is_some())
    },
    r"WpHtmlNative\Internal\doctype( string $html ): ?array" => |frame| {
        doctype_fields(frame.text(0, true)?, Dialect::WordPress(takeover::status().unwrap_or(Release::LATEST))).map(Zval::list)
    },
};

/// The fields of `WP_HTML_Doctype_Info`, if `html` is one whole DOCTYPE token.
pub fn doctype_fields(html: &[u8], dialect: Dialect) -> Option<[Zval; 4]> {
    let mut token = Token::default();
    html.first()?;
    tokenizer::read_token(html, 0, Context { dialect, allows_cdata: false }, &mut token);
    if token.kind != tokenizer::Kind::Doctype || token.unfinished || token.span.end != html.len() {
        return None;
    }
    let doctype = Doctype::read(html, &token, &mut ());
    let mode = match doctype.compatibility(dialect) {
        Compatibility::NoQuirks => "no-quirks",
        Compatibility::LimitedQuirks => "limited-quirks",
        Compatibility::Quirks => "quirks",
    };
    let field = |value: Option<Vec<u8>>| Zval::from(value.as_deref());
    Some([field(doctype.name), field(doctype.public_identifier), field(doctype.system_identifier), mode.into()])
}
