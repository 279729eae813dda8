//! A processor's native state, and how an object comes to have its own.

use super::class_info::{ClassInfo, HTML_SLOT, Subclass};
use super::engine::{Carrier, Object, Str, Thrown, Tier, Zval};
use super::mirror::Mirror;
use super::takeover::Shell;
use super::this::Result;
use crate::cursor::html::Start;
use crate::cursor::{Cursor, OwnEdits};

/// What a carrier carries.
#[derive(Clone)]
pub struct Native {
    pub cursor: Cursor<Str>,
    pub edits: OwnEdits,
    pub mirror: Mirror,
    pub subclass: Option<&'static Subclass>,
    /// The last query if it was not valid. WordPress gives no second notice for the same one.
    pub bad_query: Option<(usize, u8)>,
    /// What `get_breadcrumbs()` last returned, with the names that it was made from.
    pub breadcrumbs: Option<Box<(Vec<crate::tree::NameId>, Zval)>>,
}

impl Native {
    pub fn is_like(&self, other: &Native) -> bool {
        self.cursor.is_like(&other.cursor) && self.edits == other.edits
    }

    pub fn replace_document(&mut self, html: Str) {
        self.mirror.html = html.address();
        self.cursor.replace_document(html);
    }

    fn tier(&self) -> Tier {
        if self.subclass.is_some() { Tier::Subclass } else { Tier::Plain }
    }

    /// Gives an object its state. An HTML Processor begins at `start`.
    #[inline(always)]
    pub fn install(object: Object, info: &ClassInfo, html: Str, start: Start) -> Carrier {
        let tier = if info.subclass.is_some() { Tier::Subclass } else { Tier::Plain };
        let mut carrier = Carrier::install(object, tier, || Native {
            mirror: Mirror::new(html.address(), info.subclass.map_or([0; 3], |class| class.defaults)),
            cursor: Cursor::new(html, info.dialect),
            edits: OwnEdits::default(),
            subclass: info.subclass,
            bad_query: None,
            breadcrumbs: None,
        });
        if info.shell != Shell::TagProcessor {
            carrier.native_mut().start(info, start);
        }
        carrier
    }

    /// Sets an HTML Processor to begin at `start`.
    #[inline]
    pub fn start(&mut self, info: &ClassInfo, start: Start) {
        if info.shell == Shell::Complete {
            self.cursor.start_complete((start == Start::Fragment).then_some(b"<body>"), super::settings::limits());
        } else {
            self.cursor.start_tree(start);
        }
    }
}

/// The object's own carrier, if it is ready for use as it is.
#[inline(always)]
pub fn ready(object: Object, tier: Tier) -> Option<Carrier> {
    Carrier::of(object).filter(|carrier| (carrier.tier() == tier) & !carrier.is_shared())
}

/// The object's own carrier: a copy if it shares one with a clone, and a new one if its constructor never ran.
#[inline(never)]
pub fn prepare(object: Object) -> Result<Carrier> {
    let info = ClassInfo::of(object.class())?;
    Ok(match Carrier::of(object) {
        Some(carrier) if carrier.tier() == Tier::Busy => {
            return Err(Thrown::error("This HTML processor was interrupted in the middle of a call"));
        }
        Some(carrier) if carrier.is_shared() => Carrier::install(object, carrier.tier(), || carrier.native().clone()),
        Some(carrier) => carrier,
        None => {
            let html = object.get(HTML_SLOT).string().unwrap_or_else(|| Str::new(b""));
            Native::install(object, info, html, Start::Unsure)
        }
    })
}

/// After a panic the state is whole, if not right, so the object may be used again.
#[cold]
pub fn recover(object: Object) {
    if let Some(mut carrier) = Carrier::of(object) {
        carrier.set_tier(carrier.native().tier());
    }
}
