//! CSS selectors, on Servo's engine.

mod element;
mod syntax;

pub use syntax::BadSelector;

use super::{Handle, View};
use crate::bytes::Text;
use element::ElementRef;
use selectors::SelectorList;
use selectors::context::{
    MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags, QuirksMode, SelectorCaches,
};
use selectors::matching::matches_selector_list;

/// A parsed selector, and what has been learned while matching it against one tree.
pub struct Selector {
    source: Vec<u8>,
    list: SelectorList<syntax::Html>,
    caches: SelectorCaches,
    /// Whether the caches can depend on attributes, and not just on the order of elements.
    caches_attributes: bool,
}

/// The caches are keyed by address, so a copy for another tree starts without.
impl Clone for Selector {
    fn clone(&self) -> Self {
        Selector { source: self.source.clone(), list: self.list.clone(), caches: SelectorCaches::default(), ..*self }
    }
}

impl Selector {
    pub fn parse(source: &[u8]) -> Result<Selector, BadSelector> {
        let list = syntax::parse(source)?;
        let lower = source.to_ascii_lowercase();
        let caches_attributes =
            [&b"has"[..], b"of", b"\\"].iter().any(|word| memchr::memmem::find(&lower, word).is_some());
        Ok(Selector { source: source.to_vec(), list, caches: SelectorCaches::default(), caches_attributes })
    }

    pub fn source(&self) -> &[u8] {
        &self.source
    }

    /// To be called after any edit. `moves_nodes` says that it was more than an edit inside tokens.
    pub fn forget(&mut self, moves_nodes: bool) {
        if moves_nodes || self.caches_attributes {
            self.caches = SelectorCaches::default();
        }
    }

    /// The first of `elements` that matches. `poll` is called at each step through the tree.
    #[inline]
    pub fn find<T: Text>(
        &mut self,
        view: &View<T>,
        mut elements: impl Iterator<Item = Handle>,
        poll: fn(),
    ) -> Option<Handle> {
        let mut context = MatchingContext::new(
            MatchingMode::Normal,
            None,
            &mut self.caches,
            if view.tree.quirks { QuirksMode::Quirks } else { QuirksMode::NoQuirks },
            NeedsSelectorFlags::No,
            MatchingForInvalidation::No,
        );
        elements.find(|&node| matches_selector_list(&self.list, ElementRef { view, node, poll }, &mut context))
    }
}
