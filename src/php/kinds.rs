//! The forms in which a handler is compiled: for the extension's own classes, and for subclasses.

use super::class_info::Subclass;
use super::engine::{Object, Tier};
use super::native::Native;
use super::slot_edits::SlotEdits;
use crate::cursor::{Edits, OwnEdits};
use std::cell::Cell;

pub trait Kind<'a>: Sized {
    type Edits: Edits;
    const TIER: Tier;

    fn new(object: Object<'a>, native: &Native) -> Self;
    fn edits<'s>(&'s mut self, own: &'s mut OwnEdits) -> &'s mut Self::Edits;
    fn slots(&self) -> Option<&SlotEdits<'a>>;
}

pub struct Plain;

impl<'a> Kind<'a> for Plain {
    type Edits = OwnEdits;
    const TIER: Tier = Tier::Plain;

    #[inline(always)]
    fn new(_: Object<'a>, _: &Native) -> Plain {
        Plain
    }

    #[inline(always)]
    fn edits<'s>(&'s mut self, own: &'s mut OwnEdits) -> &'s mut OwnEdits {
        own
    }

    #[inline(always)]
    fn slots(&self) -> Option<&SlotEdits<'a>> {
        None
    }
}

impl<'a> Kind<'a> for SlotEdits<'a> {
    type Edits = Self;
    const TIER: Tier = Tier::Subclass;

    #[inline(always)]
    fn new(object: Object<'a>, native: &Native) -> Self {
        SlotEdits { object, class: native.subclass.expect("a subclass"), is_malformed: Cell::new(false) }
    }

    #[inline(always)]
    fn edits<'s>(&'s mut self, _: &'s mut OwnEdits) -> &'s mut Self {
        self
    }

    #[inline(always)]
    fn slots(&self) -> Option<&SlotEdits<'a>> {
        Some(self)
    }
}

/// A subclass, for a call that changes no mirrored property, and so need not keep them in step.
pub struct Unmirrored<'a, const READS_STATE: bool>(SlotEdits<'a>);

/// For a call that reads none of them.
pub type Peek<'a> = Unmirrored<'a, false>;

/// For a call that reads none but `$parser_state` and `$compat_mode`.
pub type Glance<'a> = Unmirrored<'a, true>;

impl<const READS_STATE: bool> Unmirrored<'_, READS_STATE> {
    /// Whether such a call sees what a full one does.
    #[inline(always)]
    pub fn suits(object: Object, native: &Native) -> bool {
        let is_current = |class: &Subclass| !READS_STATE || native.mirror.shows_state(object, &class.slots);
        native.subclass.is_some_and(|class| class.allows_glances && is_current(class))
    }
}

impl<'a, const READS_STATE: bool> Kind<'a> for Unmirrored<'a, READS_STATE> {
    type Edits = SlotEdits<'a>;
    const TIER: Tier = Tier::Subclass;

    #[inline(always)]
    fn new(object: Object<'a>, native: &Native) -> Self {
        Unmirrored(SlotEdits::new(object, native))
    }

    #[inline(always)]
    fn edits<'s>(&'s mut self, _: &'s mut OwnEdits) -> &'s mut SlotEdits<'a> {
        &mut self.0
    }

    #[inline(always)]
    fn slots(&self) -> Option<&SlotEdits<'a>> {
        None
    }
}
