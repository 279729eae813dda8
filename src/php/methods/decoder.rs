//! `WP_HTML_Decoder`

use super::prelude::*;
use crate::bytes::tail;
use crate::cursor::{Text, decoder};
use crate::dialect::{Dialect, Release};
use crate::php::engine::Function;
use crate::php::request;
use crate::tokenizer::references::{self, Place};
use crate::tokenizer::text::Decoding;

pub const STATICS: &[Declaration] = functions! {
    "public static attribute_starts_with( $haystack, $search_text, $case_sensitivity = 'case-sensitive' ): bool" => |frame| {
        let ignore_case = frame.optional(2).and_then(Zval::bytes) == Some(b"ascii-case-insensitive");
        decoder::attribute_starts_with(frame.text(0, false)?, frame.text(1, false)?, ignore_case, dialect())
    },
    "public static decode_text_node( $text ): string" => |frame| decode_as_called(frame, Place::Text)?,
    "public static decode_attribute( $text ): string" => |frame| decode_as_called(frame, Place::Attribute)?,
    "public static decode( $context, $text ): string" => |frame| decode(frame, 1, place(frame)?)?,
    "public static read_character_reference( $context, $text, $at = 0, &$match_byte_length = null )" => |frame| {
        let (place, text) = (place(frame)?, frame.text(1, false)?);
        let raw = usize::try_from(frame.optional(2).map_or(0, Zval::to_int)).map_or(&[][..], |at| tail(text, at));
        let found = references::read(raw, place);
        if let Some(length) = found.map(|found| found.len).or_else(|| decoder::length_of_miss(raw, place, dialect())) {
            frame.assign_int(3, length as i64);
        }
        found.map(|found| Zval::from(found.text(&mut [0; 4])))
    },
    "public static code_point_to_utf8_bytes( $code_point ): string" => |frame| {
        Zval::from(&*decoder::code_point_to_char(frame.argument(0)?.to_int(), dialect()).encode_utf8(&mut [0; 4]))
    },
};

fn dialect() -> Dialect {
    Dialect::WordPress(request::with(|request| request.takeover.get().release()).unwrap_or(Release::LATEST))
}

fn place(frame: Frame) -> Result<Place> {
    Ok(if frame.argument(0)?.bytes() == Some(b"attribute") { Place::Attribute } else { Place::Text })
}

/// `static::decode()`
#[inline(always)]
fn decode_as_called(frame: Frame, place: Place) -> Result {
    let class = frame.called_class()?;
    let own = frame.own_class();
    if Some(class) == own || class.method("decode").and_then(Function::scope) == own {
        return decode(frame, 0, place);
    }
    let context = if place == Place::Attribute { "attribute" } else { "data" };
    class.call("decode", &[context.into(), frame.argument(0)?.clone()])
}

#[inline(always)]
fn decode(frame: Frame, index: usize, place: Place) -> Result {
    let (text, decoding) = (frame.text(index, false)?, Decoding::references_only(place));
    let Some(first) = decoding.next_special(text) else { return Ok(frame.argument(index)?.clone()) };
    let mut out = Str::buffer(text.len());
    decoding.rewrite(text, first, &mut out);
    Ok(Str::from_buffer(out).into())
}
