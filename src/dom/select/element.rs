//! An element as the selector engine sees it.

use super::syntax::{Html, NoPseudoElement, PseudoClass, Word};
use crate::bytes::{Text, is_space};
use crate::dom::{Entry, Handle, View};
use crate::tokenizer::Tag;
use selectors::attr::{AttrSelectorOperation, CaseSensitivity, NamespaceConstraint};
use selectors::bloom::BloomFilter;
use selectors::matching::{ElementSelectorFlags, MatchingContext};
use selectors::{Element, OpaqueElement};
use std::fmt;

pub struct ElementRef<'a, T> {
    pub view: &'a View<'a, T>,
    pub node: Handle,
    pub poll: fn(),
}

impl<T> Copy for ElementRef<'_, T> {}

impl<T> Clone for ElementRef<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> fmt::Debug for ElementRef<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.node.fmt(formatter)
    }
}

impl<T: Text> ElementRef<'_, T> {
    fn entry(&self) -> &Entry {
        &self.view.tree[self.node]
    }

    /// The first element from `start` on, going by `step`.
    #[inline]
    fn first_element(&self, start: Option<Handle>, step: impl Fn(&Entry) -> Option<Handle>) -> Option<Self> {
        (self.poll)();
        let tree = self.view.tree;
        let node = std::iter::successors(start, |&node| step(&tree[node])).find(|&node| tree[node].is_element())?;
        Some(ElementRef { node, ..*self })
    }

    #[inline]
    fn attribute_passes(&self, name: &[u8], test: impl Fn(&[u8]) -> bool) -> bool {
        self.view.attribute(self.node, name, test).unwrap_or(false)
    }

    /// A TEMPLATE's content is not among its children.
    fn first_child(&self) -> Option<Handle> {
        self.entry().first_child.filter(|_| !self.entry().node.is(Tag::Template))
    }
}

impl<T: Text> Element for ElementRef<'_, T> {
    type Impl = Html;

    fn opaque(&self) -> OpaqueElement {
        OpaqueElement::new(self.entry())
    }

    fn parent_element(&self) -> Option<Self> {
        self.first_element(self.entry().parent.filter(|&parent| parent != Handle::ROOT), |_| None)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.first_element(self.entry().previous, |entry| entry.previous)
    }

    fn next_sibling_element(&self) -> Option<Self> {
        self.first_element(self.entry().next, |entry| entry.next)
    }

    fn first_element_child(&self) -> Option<Self> {
        self.first_element(self.first_child(), |entry| entry.next)
    }

    fn is_html_element_in_html_document(&self) -> bool {
        self.entry().node.is_html()
    }

    #[inline]
    fn has_local_name(&self, name: &Word) -> bool {
        let node = self.entry().node;
        node.tag == name.tag
            && (node.tag != Tag::Other || self.view.names.text(node.name).eq_ignore_ascii_case(name.text.as_bytes()))
    }

    /// No prefix can be declared, so only "no namespace" is ever asked for, which no element is in.
    fn has_namespace(&self, _: &Word) -> bool {
        false
    }

    fn is_same_type(&self, other: &Self) -> bool {
        let (a, b) = (self.entry().node, other.entry().node);
        (a.name, a.namespace) == (b.name, b.namespace)
    }

    fn attr_matches(
        &self,
        _: &NamespaceConstraint<&Word>,
        name: &Word,
        operation: &AttrSelectorOperation<&Word>,
    ) -> bool {
        self.attribute_passes(name.text.as_bytes(), |value| {
            matches!(operation, AttrSelectorOperation::Exists) || operation.eval_str(&String::from_utf8_lossy(value))
        })
    }

    fn match_non_ts_pseudo_class(&self, class: &PseudoClass, _: &mut MatchingContext<Html>) -> bool {
        let (node, has) = (self.entry().node, |name| self.attribute_passes(name, |_| true));
        let is_toggle = |kind: &[u8]| kind.eq_ignore_ascii_case(b"checkbox") || kind.eq_ignore_ascii_case(b"radio");
        match class {
            PseudoClass::Link => self.is_link(),
            PseudoClass::Checked => {
                node.is(Tag::Option) && has(b"selected")
                    || node.is(Tag::Input) && has(b"checked") && self.attribute_passes(b"type", is_toggle)
            }
        }
    }

    fn match_pseudo_element(&self, element: &NoPseudoElement, _: &mut MatchingContext<Html>) -> bool {
        match *element {}
    }

    fn is_link(&self) -> bool {
        matches!(self.entry().node.tag, Tag::A | Tag::Area) && self.attribute_passes(b"href", |_| true)
    }

    fn has_id(&self, id: &Word, case: CaseSensitivity) -> bool {
        self.attribute_passes(b"id", |value| case.eq(value, id.text.as_bytes()))
    }

    fn has_class(&self, name: &Word, case: CaseSensitivity) -> bool {
        self.attribute_passes(b"class", |value| {
            value.split(|&byte| is_space(byte)).any(|class| case.eq(class, name.text.as_bytes()))
        })
    }

    fn is_empty(&self) -> bool {
        let tree = self.view.tree;
        let mut children = std::iter::successors(self.first_child(), |&child| tree[child].next);
        !children.any(|child| tree[child].is_element() || tree[child].is_text())
            && (!self.entry().node.childless || self.view.data(self.node).is_empty())
    }

    fn is_root(&self) -> bool {
        self.entry().parent == Some(Handle::ROOT) && self.entry().node.is(Tag::Html)
    }

    // There are no shadow trees, pseudo-elements, custom states or Bloom filters.

    fn parent_node_is_shadow_root(&self) -> bool {
        false
    }

    fn containing_shadow_host(&self) -> Option<Self> {
        None
    }

    fn is_pseudo_element(&self) -> bool {
        false
    }

    fn apply_selector_flags(&self, _: ElementSelectorFlags) {}

    fn is_html_slot_element(&self) -> bool {
        false
    }

    fn has_custom_state(&self, _: &Word) -> bool {
        false
    }

    fn imported_part(&self, _: &Word) -> Option<Word> {
        None
    }

    fn is_part(&self, _: &Word) -> bool {
        false
    }

    fn add_element_unique_hashes(&self, _: &mut BloomFilter) -> bool {
        false
    }
}
