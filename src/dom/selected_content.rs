//! HTML §4.10.17: a SELECTEDCONTENT element holds a copy of its SELECT's selected option.

use super::{Entry, Handle, Tree, View};
use crate::bytes::{Document, Text};
use crate::tokenizer::Tag;
use crate::tree::{Limit, Limits, Names};
use hashbrown::HashMap;

#[derive(Default)]
struct Select {
    content: Option<Handle>,
    option: Option<Handle>,
}

impl Tree {
    pub(super) fn fill_selected_content(
        &mut self,
        document: &Document<impl Text>,
        limits: &Limits,
    ) -> Result<(), Limit> {
        let view = View { tree: self, document, names: &Names::default() };
        let has = |element, name: &[u8]| view.attribute(element, name, |_| ()).is_some();
        let mut selects = HashMap::<Handle, Select>::new();
        for node in self.inside(Handle::ROOT).filter(|visit| !visit.is_leaving).map(|visit| visit.node) {
            let is_option = self[node].node.is(Tag::Option);
            if !is_option && !self[node].node.is(Tag::Selectedcontent) {
                continue;
            }
            let ends_search = |&above: &Handle| {
                [Tag::Select, Tag::Option, Tag::Selectedcontent, Tag::Datalist, Tag::Template]
                    .iter()
                    .any(|&tag| self[above].node.is(tag))
            };
            let owner = self.ancestors(node).find(ends_search).filter(|&owner| self[owner].node.is(Tag::Select));
            let Some(select) = owner.filter(|&select| !has(select, b"multiple")) else { continue };
            let found = selects.entry(select).or_default();
            let is_disabled = || {
                has(node, b"disabled")
                    || self[node].parent.is_some_and(|it| self[it].node.is(Tag::Optgroup) && has(it, b"disabled"))
            };
            if !is_option {
                found.content.get_or_insert(node);
            } else if has(node, b"selected") || found.option.is_none() && !is_disabled() {
                found.option = Some(node);
            }
        }
        let mut pairs: Vec<_> = selects.values().filter_map(|select| select.option.zip(select.content)).collect();
        pairs.sort_by_key(|(option, _)| option.index());
        pairs.into_iter().try_for_each(|(option, content)| self.copy_children(option, content, limits))
    }

    fn copy_children(&mut self, from: Handle, to: Handle, limits: &Limits) -> Result<(), Limit> {
        while let Some(child) = self[to].first_child {
            self.detach(child);
        }
        let mut parent = to;
        for visit in self.inside(from).collect::<Vec<_>>() {
            if visit.is_leaving {
                parent = self[parent].parent.unwrap_or(to);
                continue;
            }
            self.clones += 1;
            if self.clones > limits.cloned_nodes {
                return Err(Limit::ClonedNodes);
            }
            let Entry { node, token, .. } = self[visit.node];
            let copy = self.add(Entry { node, token, is_clone: true, ..Entry::default() });
            self.attach(copy, parent, None);
            parent = if node.childless { parent } else { copy };
        }
        Ok(())
    }
}
