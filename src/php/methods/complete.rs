//! `WpHtmlNative\Processor`

use super::factories::{html_argument, is_default, new_static};
use super::prelude::*;
use crate::cursor::html::Start;
use crate::cursor::{Mark, complete};
use crate::guard::Position;
use crate::php::native::prepare;
use crate::php::settings;

pub const METHODS: &[Declaration] = methods! {
    "public get_inner_html(): ?string" => |this| complete::get_html(this, Position::Inner)?.map(Str::from),
    "public get_outer_html(): ?string" => |this| complete::get_html(this, Position::Outer)?.map(Str::from),
    "public get_text_content(): ?string" => |this| complete::get_text_content(this)?.map(|text| Str::from(Cow::Owned(text))),
    "public get_token_span(): ?WP_HTML_Span" => |this| match complete::get_token_span(this)?.map(Mark::from) {
        Some(mark) => this.outside(|| Class::load("WP_HTML_Span")?.construct(&[mark.start.into(), mark.length.into()]))?,
        None => Zval::NULL,
    },
    "public set_outer_html( string $html ): bool" => |this| {
        let html = this.string(0)?;
        complete::edit(this, Position::Outer, html)?.is_ok()
    },
    "public insert_adjacent_html( string $position, string $html ): bool" => |this| {
        let position = match &this.string(0)?.to_ascii_lowercase()[..] {
            b"beforebegin" => Position::BeforeBegin,
            b"afterbegin" => Position::AfterBegin,
            b"beforeend" => Position::BeforeEnd,
            b"afterend" => Position::AfterEnd,
            _ => return Err(Thrown::bad_value(0, r#"must be "beforebegin", "afterbegin", "beforeend" or "afterend""#)),
        };
        let html = this.string(1)?;
        complete::edit(this, position, html)?.is_ok()
    },
    "public remove_element(): bool" => |this| complete::edit(this, Position::Outer, b"")?.is_ok(),
    "public set_text_content( string $text ): bool" => |this| {
        let text = this.string(0)?;
        complete::set_text_content(this, text)?.is_ok()
    },
    "public get_refusal_reason(): ?string" => |this| this.cursor().refusal().map(|refusal| refusal.to_string()).as_deref(),
    "public select( string $selector ): bool" => |this| {
        let selector = this.string(0)?;
        complete::select(this, selector)?.map_err(|error| Thrown::bad_value(0, &format!("is not a valid selector: {error}")))?
    },
    "public get_parse_errors(): array" => |this| Zval::list(complete::get_parse_errors(this)?.into_iter().map(|error| {
        Zval::record([
            ("code", error.code.as_str().into()),
            ("line", error.line.into()),
            ("column", error.column.into()),
            ("offset", error.offset.into()),
        ])
    })),
};

pub const STATICS: &[Declaration] = functions! {
    "public static create_fragment( $html, $context = '<body>', $encoding = 'UTF-8' )" => |frame| create_fragment(frame)?,
};

fn create_fragment(frame: Frame) -> Result<Option<Zval>> {
    let context = frame.optional(1).map_or(Some(&b"<body>"[..]), Zval::bytes).filter(|_| is_default(frame, 2, "UTF-8"));
    let Some(context) = context else { return Ok(None) };
    let Some(html) = html_argument(frame, r"WpHtmlNative\Processor::create_fragment")? else { return Ok(None) };
    let processor = new_static(frame.called_class()?, html, Start::Fragment)?;
    let is_started = context == b"<body>"
        || prepare(processor.object().ok_or(Thrown)?)?
            .native_mut()
            .cursor
            .start_complete(Some(context), settings::limits());
    Ok(is_started.then_some(processor))
}
