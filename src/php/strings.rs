//! The strings that methods return again and again, interned once.

use super::engine::{Permanent, Str, Zval};
use crate::cursor::tags::COMMENT_STYLES;
use crate::cursor::{Name, Status};
use crate::tokenizer::text::TextClass;
use crate::tokenizer::{Kind, Tag};
use crate::tree::Namespace;
use std::sync::OnceLock;

/// Each state with the name and the value of its constant.
pub const STATES: [(Status, &str, &str); 11] = [
    (Status::On(Kind::Tag), "STATE_MATCHED_TAG", "STATE_MATCHED_TAG"),
    (Status::On(Kind::Text), "STATE_TEXT_NODE", "STATE_TEXT_NODE"),
    (Status::On(Kind::Cdata), "STATE_CDATA_NODE", "STATE_CDATA_NODE"),
    (Status::On(Kind::Comment), "STATE_COMMENT", "STATE_COMMENT"),
    (Status::On(Kind::Doctype), "STATE_DOCTYPE", "STATE_DOCTYPE"),
    (Status::On(Kind::PresumptuousTag), "STATE_PRESUMPTUOUS_TAG", "STATE_PRESUMPTUOUS_TAG"),
    (Status::On(Kind::FunkyComment), "STATE_FUNKY_COMMENT", "STATE_WP_FUNKY"),
    (Status::On(Kind::ProcessingInstruction), "STATE_PROCESSING_INSTRUCTION", "STATE_PROCESSING_INSTRUCTION"),
    (Status::Ready, "STATE_READY", "STATE_READY"),
    (Status::Complete, "STATE_COMPLETE", "STATE_COMPLETE"),
    (Status::Incomplete, "STATE_INCOMPLETE_INPUT", "STATE_INCOMPLETE_INPUT"),
];

pub const TEXT_CLASSES: [(TextClass, &str); 3] = [
    (TextClass::Generic, "TEXT_IS_GENERIC"),
    (TextClass::Nul, "TEXT_IS_NULL_SEQUENCE"),
    (TextClass::Whitespace, "TEXT_IS_WHITESPACE"),
];

/// By whether the document is in quirks mode.
pub const COMPAT_MODES: [&str; 2] = ["no-quirks-mode", "quirks-mode"];

/// Each array is indexed by its enum.
pub struct Strings {
    tags: [Permanent; 256],
    tag_type: Permanent,
    doctype_type: Permanent,
    states: [Permanent; 11],
    pub namespaces: [Permanent; 3],
    pub comment_styles: [Permanent; 5],
    pub text_classes: [Permanent; 3],
    pub compat_modes: [Permanent; 2],
}

static STRINGS: OnceLock<Strings> = OnceLock::new();

pub fn intern() {
    let intern = |text: &str| Str::permanent(text.as_bytes());
    STRINGS.get_or_init(|| Strings {
        tags: std::array::from_fn(|at| Str::permanent(Tag::ALL.get(at).map_or(b"", |tag| tag.name()))),
        tag_type: intern("#tag"),
        doctype_type: intern("#doctype"),
        states: STATES.map(|(_, _, value)| intern(value)),
        namespaces: Namespace::ALL.map(|namespace| intern(namespace.name())),
        comment_styles: COMMENT_STYLES.map(|(_, value)| intern(value)),
        text_classes: TEXT_CLASSES.map(|(_, value)| intern(value)),
        compat_modes: COMPAT_MODES.map(intern),
    });
}

#[inline(always)]
pub fn strings() -> &'static Strings {
    STRINGS.get().expect("interned when the module started")
}

impl Strings {
    #[inline(always)]
    pub fn state(&self, status: Status) -> Permanent {
        self.states[match status {
            Status::On(kind) => kind as usize,
            Status::Ready => 8,
            Status::Complete => 9,
            Status::Incomplete => 10,
        }]
    }
}

impl From<Name> for Zval {
    #[inline(always)]
    fn from(name: Name) -> Zval {
        match name {
            Name::Known(tag) => strings().tags[tag as usize].into(),
            Name::TagType => strings().tag_type.into(),
            Name::DoctypeType => strings().doctype_type.into(),
            Name::Other(name) => name[..].into(),
        }
    }
}

impl From<Namespace> for Zval {
    #[inline(always)]
    fn from(namespace: Namespace) -> Zval {
        strings().namespaces[namespace as usize].into()
    }
}

impl From<crate::tokenizer::CommentStyle> for Zval {
    #[inline(always)]
    fn from(style: crate::tokenizer::CommentStyle) -> Zval {
        strings().comment_styles[style as usize].into()
    }
}
