//! Constructors, and the static methods that make a processor.

use super::prelude::*;
use crate::cursor::Notice;
use crate::cursor::html::Start;
use crate::php::class_info::{ClassInfo, HTML_SLOT};
use crate::php::engine::{Carrier, Object};
use crate::php::native::{Native, prepare};
use crate::php::takeover::UNLOCK_CODE;
use crate::php::this::give_notice;

pub const TAG_PROCESSOR: &[Declaration] = functions! {
    "public __construct( $html )" => |frame| construct(frame)?,
};

pub const PROCESSOR: &[Declaration] = functions! {
    "public __construct( $html, $use_the_static_create_methods_instead = null )" => |frame| {
        let is_new = Carrier::of(frame.this()).is_none();
        construct(frame)?;
        if frame.optional(1).and_then(Zval::bytes) != Some(UNLOCK_CODE.as_bytes()) {
            let message = "Call %s to create an HTML Processor instead of calling the constructor directly.";
            let argument = Some(&b"<code>WP_HTML_Processor::create_fragment()</code>"[..]);
            give_notice(Notice { argument, ..Notice::new("WP_HTML_Processor::__construct", message, "6.4.0") })?;
        }
        if !is_new {
            let info = ClassInfo::of(frame.this().class())?;
            prepare(frame.this())?.native_mut().start(info, Start::Unsure);
        }
    },
    "public static create_fragment( $html, $context = '<body>', $encoding = 'UTF-8' )" => |frame| {
        match is_default(frame, 1, "<body>") && is_default(frame, 2, "UTF-8") {
            true => create(frame, "WP_HTML_Processor::create_fragment", Start::Fragment)?,
            false => Zval::NULL,
        }
    },
    "public static create_full_parser( $html, $known_definite_encoding = 'UTF-8' )" => |frame| {
        match is_default(frame, 1, "UTF-8") {
            true => create(frame, "WP_HTML_Processor::create_full_parser", Start::Document)?,
            false => Zval::NULL,
        }
    },
    "public static normalize( string $html ): ?string" => |frame| {
        frame.text(0, true)?;
        let processor = frame.called_class()?.call("create_fragment", std::slice::from_ref(frame.argument(0)?))?;
        processor.object().ok_or_else(|| Thrown::error("Call to a member function serialize() on null"))?.call("serialize", &[])?
    },
};

pub fn is_default(frame: Frame, index: usize, default: &str) -> bool {
    frame.optional(index).is_none_or(|argument| argument.bytes() == Some(default.as_bytes()))
}

/// The first argument if it is a string. If not, gives WordPress's notice.
#[inline(always)]
pub fn html_argument(frame: Frame, method: &'static str) -> Result<Option<Str>> {
    let html = frame.argument(0)?.string();
    if html.is_none() {
        give_notice(Notice::new(method, "The HTML parameter must be a string.", "6.9.0"))?;
    }
    Ok(html)
}

#[inline(always)]
fn construct(frame: Frame) -> Result<()> {
    let html = html_argument(frame, "WP_HTML_Tag_Processor::__construct")?.unwrap_or_else(|| Str::new(b""));
    let object = frame.this();
    let info = ClassInfo::of(object.class())?;
    object.set(HTML_SLOT, html.clone());
    match Carrier::of(object) {
        None => _ = Native::install(object, info, html, Start::Unsure),
        Some(_) => prepare(object)?.native_mut().replace_document(html),
    }
    Ok(())
}

fn create(frame: Frame, method: &'static str, start: Start) -> Result {
    let Some(html) = html_argument(frame, method)? else { return Ok(Zval::NULL) };
    let mut class = frame.called_class()?;
    if start == Start::Fragment && ClassInfo::of(class)?.subclass.is_some() {
        let Some(context) = find_context(class)? else { return Ok(Zval::NULL) };
        class = context;
    }
    new_static(class, html, start)
}

/// `new static( $html, self::CONSTRUCTOR_UNLOCK_CODE )`, set to begin at `start`.
pub fn new_static(class: Class, html: Str, start: Start) -> Result {
    let info = ClassInfo::of(class)?;
    let is_plain = info.subclass.is_none();
    let processor =
        if is_plain { class.instantiate()? } else { class.construct(&[html.clone().into(), UNLOCK_CODE.into()])? };
    let object = processor.object().ok_or(Thrown)?;
    if is_plain {
        object.set(HTML_SLOT, html.clone());
        Native::install(object, info, html, start);
    } else {
        prepare(object)?.native_mut().start(info, start);
    }
    Ok(processor)
}

/// WordPress finds a fragment's context with a second processor of the same class. Only a subclass can tell, by its
/// constructor and overrides being called, so only a subclass gets one. Returns the class of that processor.
fn find_context(class: Class) -> Result<Option<Class>> {
    let made = class.call("create_full_parser", &["<!DOCTYPE html><body>".into(), "UTF-8".into()])?;
    let Some(context) = made.object() else { return Ok(None) };
    let holds = |object: Object, method, arguments: &[Zval]| Ok(object.call(method, arguments)?.bool() == Some(true));
    let name = &["final_node".into()];
    while holds(context, "next_tag", &[])? {
        if !prepare(context)?.native().cursor.is_virtual() {
            context.call("set_bookmark", name)?;
        }
    }
    let notice = if !holds(context, "has_bookmark", name)? || !holds(context, "seek", name)? {
        Notice::new("WP_HTML_Processor::create_fragment", "No valid context element was detected.", "6.8.0")
    } else if context.call("get_token_type", &[])?.bytes() != Some(b"#tag") || holds(context, "is_tag_closer", &[])? {
        let message = "The context element must be a start tag.";
        Notice::new("WP_HTML_Processor::create_fragment_at_current_node", message, "6.8.0")
    } else {
        return Ok(Some(context.class()));
    };
    give_notice(notice).map(|()| None)
}
