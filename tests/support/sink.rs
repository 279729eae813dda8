//! `RcDom`, made to remember the element that was created last.

use html5ever::interface::{ElementFlags, NodeOrText, QuirksMode, TreeSink};
use html5ever::tendril::StrTendril;
use html5ever::{Attribute, ExpandedName, QualName};
use markup5ever_rcdom::{Handle, RcDom};
use std::borrow::Cow;
use std::cell::RefCell;

#[derive(Default)]
pub struct Sink {
    pub dom: RcDom,
    pub newest: RefCell<Option<Handle>>,
}

macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        $(fn $name(&self, $($argument: $type),*) $(-> $result)? { self.dom.$name($($argument),*) })*
    };
}

impl TreeSink for Sink {
    type Handle = Handle;
    type Output = Handle;
    type ElemName<'a> = ExpandedName<'a>;

    fn finish(self) -> Handle {
        self.dom.document
    }

    fn parse_error(&self, _: Cow<'static, str>) {}

    fn elem_name<'a>(&'a self, element: &'a Handle) -> ExpandedName<'a> {
        self.dom.elem_name(element)
    }

    fn create_element(&self, name: QualName, attributes: Vec<Attribute>, flags: ElementFlags) -> Handle {
        self.newest.borrow_mut().insert(self.dom.create_element(name, attributes, flags)).clone()
    }

    delegate! {
        fn get_document() -> Handle;
        fn create_comment(text: StrTendril) -> Handle;
        fn create_pi(target: StrTendril, data: StrTendril) -> Handle;
        fn append(parent: &Handle, child: NodeOrText<Handle>);
        fn append_based_on_parent_node(element: &Handle, previous: &Handle, child: NodeOrText<Handle>);
        fn append_doctype_to_document(name: StrTendril, public_id: StrTendril, system_id: StrTendril);
        fn get_template_contents(template: &Handle) -> Handle;
        fn same_node(one: &Handle, other: &Handle) -> bool;
        fn set_quirks_mode(mode: QuirksMode);
        fn append_before_sibling(sibling: &Handle, child: NodeOrText<Handle>);
        fn add_attrs_if_missing(element: &Handle, attributes: Vec<Attribute>);
        fn remove_from_parent(node: &Handle);
        fn reparent_children(node: &Handle, parent: &Handle);
        fn maybe_clone_an_option_into_selectedcontent(option: &Handle);
        fn is_mathml_annotation_xml_integration_point(element: &Handle) -> bool;
    }
}
