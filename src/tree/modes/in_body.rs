//! HTML §13.2.6.4.7, the "in body" insertion mode.

use super::prelude::*;
use crate::tokenizer::text::TextClass;
use crate::tree::open_elements::Open;
use crate::tree::{Namespace, Node, NodeId, State, Stop};

impl State {
    /// Takes text of this class if all that the rules would do is insert it here. The caller then does that.
    #[inline(always)]
    pub fn takes_plain_text(&mut self, class: TextClass) -> bool {
        let is_plain = matches!(self.mode, Mode::InBody | Mode::InCell)
            & (class != Nul)
            & (self.closed_formatting_count() == 0)
            & self.adjusted_current_node().is_some_and(Node::is_html);
        self.frameset_ok &= !is_plain | (class != Generic);
        is_plain
    }

    pub fn push_text(&mut self, id: NodeId) {
        self.open.push(Open { node: Node { id, ..Node::html(TextNode) }, listed: false, implied: false });
    }
}

impl<S: Sink> Builder<'_, S> {
    #[inline(never)]
    pub(super) fn in_body(&mut self) -> Step {
        match self.current.input {
            Start(tag) => self.body_start_tag(tag),
            End(tag) => self.body_end_tag(tag),
            Text(Nul) | Doctype => Ok(Ignored),
            Text(class) => {
                self.state.frameset_ok &= class != Generic;
                self.keep_formatted()
            }
            Comment => self.keep(),
            Cdata => self.keep_formatted(),
            Eof if self.state.template_modes.is_empty() => Ok(Done),
            Eof => self.in_template(),
        }
    }

    #[inline(always)]
    fn body_start_tag(&mut self, tag: Tag) -> Step {
        match tag {
            Html => {
                if !self.has_open_template() {
                    self.sink.merge_attributes(self.state.open.id_at(1));
                }
                Ok(Ignored)
            }
            Base | Basefont | Bgsound | Link | Meta | Noframes | Script | Style | Template | Title => self.in_head(),
            Body => {
                if !self.has_open_template() {
                    let body = self.open_body();
                    self.state.frameset_ok &= body.is_none();
                    self.sink.merge_attributes(body.map(|body| body.id));
                }
                Ok(Ignored)
            }
            Frameset => {
                let Some(body) = self.open_body().filter(|_| self.state.frameset_ok) else { return Ok(Ignored) };
                self.unsupported(Unsupported::FramesetInBody)?;
                self.sink.move_node(body.id, None);
                self.pop_through(2);
                self.keep_and_switch(Mode::InFrameset)
            }
            Address | Article | Aside | Blockquote | Center | Details | Dialog | Dir | Div | Dl | Fieldset
            | Figcaption | Figure | Footer | Header | Hgroup | Main | Menu | Nav | Ol | P | Search | Section
            | Summary | Ul => self.keep_block(),
            H1 | H2 | H3 | H4 | H5 | H6 => {
                self.close_p_in_button_scope();
                if tag::HEADING_TAGS.contains(&self.current_tag()) {
                    self.pop();
                }
                self.keep()
            }
            Pre | Listing => self.ending_framesets().keep_block(),
            Form => {
                let in_template = self.has_open_template();
                if self.state.form.is_some() && !in_template {
                    return Ok(Ignored);
                }
                self.close_p_in_button_scope();
                let form = self.insert_html()?;
                if !in_template {
                    self.state.form = Some(form);
                }
                Ok(Done)
            }
            Li | Dd | Dt => {
                let depth = self.state.open.nearest().item_end;
                let item = self.state.open.at(depth).map_or(Other, |open| open.node.tag);
                if matches!((tag, item), (Li, Li) | (Dd | Dt, Dd | Dt)) {
                    self.pop_through(depth);
                }
                self.ending_framesets().keep_block()
            }
            Plaintext => {
                self.close_p_in_button_scope();
                self.unsupported(Unsupported::Plaintext)?;
                self.keep()
            }
            Button => {
                self.close_in_scope(Button);
                self.ending_framesets().keep_formatted()
            }
            A => {
                self.close_active_link()?;
                self.keep_formatting_element()
            }
            B | Big | Code | Em | Font | I | S | Small | Strike | Strong | Tt | U => self.keep_formatting_element(),
            Nobr => {
                self.reconstruct_formatting()?;
                if self.state.open.has_in_scope(Nobr) {
                    self.adoption_agency(Nobr)?;
                }
                self.keep_formatting_element()
            }
            Applet | Marquee | Object => {
                self.ending_framesets().keep_formatted()?;
                self.state.formatting.push_marker();
                Ok(Done)
            }
            Table => {
                if !self.state.quirks {
                    self.close_p_in_button_scope();
                }
                self.ending_framesets().keep_and_switch(Mode::InTable)
            }
            Area | Br | Embed | Img | Keygen | Wbr => self.ending_framesets().keep_formatted(),
            Input => {
                if !self.dialect.has_select_modes() {
                    if self.is_select_fragment() {
                        return Ok(Ignored);
                    }
                    self.close_in_scope(Select);
                }
                self.state.frameset_ok = self.state.frameset_ok && self.current.attribute_is(b"type", b"hidden");
                self.keep_formatted()
            }
            Param | Source | Track | Noembed => self.keep(),
            Hr => {
                self.close_p_in_button_scope();
                if self.is_in_select() {
                    self.generate_implied_end_tags(Other);
                }
                self.ending_framesets().keep()
            }
            Image => {
                self.unsupported(Unsupported::Image)?;
                self.reconstruct_formatting()?;
                self.ending_framesets().insert(Node::html(Img), Origin::Token).map(|_| Done)
            }
            Textarea | Iframe => self.ending_framesets().keep(),
            Xmp => {
                self.close_p_in_button_scope();
                self.ending_framesets().keep_formatted()
            }
            Noscript if self.dialect.has_scripting() => self.keep_raw_noscript(),
            Select if self.dialect.has_select_modes() => self.open_select_mode(),
            Select if self.is_select_fragment() || self.close_in_scope(Select) == Done => Ok(Ignored),
            Select => self.ending_framesets().keep_formatted(),
            Option | Optgroup => {
                if self.is_in_select() {
                    self.generate_implied_end_tags(if tag == Option { Optgroup } else { Other });
                } else if self.current_tag() == Option {
                    self.pop();
                }
                self.keep_formatted()
            }
            Rb | Rtc | Rp | Rt => {
                if self.state.open.has_in_scope(Ruby) {
                    self.generate_implied_end_tags(if matches!(tag, Rp | Rt) { Rtc } else { Other });
                }
                self.keep()
            }
            Math | Svg => {
                self.reconstruct_formatting()?;
                self.insert_foreign(if tag == Math { Namespace::Math } else { Namespace::Svg })
            }
            Caption | Col | Colgroup | Frame | Head | Tbody | Td | Tfoot | Th | Thead | Tr => Ok(Ignored),
            _ => self.keep_formatted(),
        }
    }

    #[inline(always)]
    fn body_end_tag(&mut self, tag: Tag) -> Step {
        match tag {
            Template => self.in_head(),
            Body | Html if !self.state.open.has_in_scope(Body) => Ok(Ignored),
            Body => self.switch(Mode::AfterBody).map(|_| Ignored),
            Html => self.reprocess_in(Mode::AfterBody),
            Address | Article | Aside | Blockquote | Button | Center | Details | Dialog | Dir | Div | Dl | Fieldset
            | Figcaption | Figure | Footer | Header | Hgroup | Listing | Main | Menu | Nav | Ol | Pre | Search
            | Section | Summary | Ul | Dd | Dt => Ok(self.close_in_scope(tag)),
            Select if !self.dialect.has_select_modes() => Ok(self.close_in_scope(tag)),
            Form if self.has_open_template() => Ok(self.close_in_scope(tag)),
            Form => self.close_form(),
            P => {
                if !self.has_p_in_button_scope() {
                    // WordPress makes the element from the end tag itself.
                    self.insert(Node::html(P), if self.dialect.gives_up() { Origin::Token } else { Origin::Implied })?;
                }
                self.pop_through_tag(P);
                Ok(Done)
            }
            Li => {
                let also: &[Tag] = if self.dialect.ends_list_scope_at_button() { &[Ol, Ul, Button] } else { &[Ol, Ul] };
                Ok(self.close_if_in_scope(self.state.open.deepest(Li), also))
            }
            H1 | H2 | H3 | H4 | H5 | H6 => {
                Ok(self.close_if_in_scope(self.state.open.deepest_of(tag::HEADING_TAGS), &[]))
            }
            A | B | Big | Code | Em | Font | I | Nobr | S | Small | Strike | Strong | Tt | U => {
                self.adoption_agency(tag).map(|()| Done)
            }
            Applet | Marquee | Object => {
                let flow = self.close_in_scope(tag);
                if flow == Done {
                    self.clear_formatting_to_marker();
                }
                Ok(flow)
            }
            Br => self.ending_framesets().keep_formatted(),
            _ => Ok(self.any_other_end_tag()),
        }
    }

    pub(in crate::tree) fn any_other_end_tag(&mut self) -> Flow {
        let depth = self.state.open.deepest(self.current.name);
        if depth < self.state.open.nearest().special.max(1) {
            return Ignored;
        }
        self.pop_through(depth);
        Done
    }

    #[inline(always)]
    fn close_in_scope(&mut self, tag: Tag) -> Flow {
        self.close_if_in_scope(self.state.open.deepest(tag), &[])
    }

    #[inline(always)]
    fn close_if_in_scope(&mut self, depth: u32, also: &[Tag]) -> Flow {
        if !self.state.open.is_in_scope(depth, also) {
            return Ignored;
        }
        self.pop_through(depth);
        Done
    }

    fn close_form(&mut self) -> Step {
        let Some(form) = self.state.form else { return Ok(Ignored) };
        let open = &self.state.open;
        let depth = if self.dialect.checks_scope_by_name() { open.deepest(Form) } else { open.depth_of(&form) };
        let in_scope = open.is_in_scope(depth, &[]);
        if in_scope || !self.dialect.keeps_form_when_ignored() {
            self.state.form = None;
        }
        if !in_scope {
            return Ok(Ignored);
        }
        self.generate_implied_end_tags(Other);
        if self.state.open.current() != Some(&form) {
            self.unsupported(Unsupported::MisnestedForm)?;
        }
        self.remove_open(&form);
        Ok(Done)
    }

    /// A link cannot hold a link, so a new one ends the one that is active.
    #[inline]
    fn close_active_link(&mut self) -> Result<(), Stop> {
        if self.state.open.deepest(A) == 0 && self.state.closed_formatting_count() == 0 {
            return Ok(());
        }
        let Some((_, link)) = self.state.formatting.last_named(A) else { return Ok(()) };
        self.adoption_agency(A)?;
        if let Some((at, _)) = self.state.formatting.find(&link.node) {
            self.unlist(at);
        }
        self.remove_open(&link.node);
        Ok(())
    }

    /// The second open element, if it is BODY.
    fn open_body(&self) -> core::option::Option<Node> {
        self.state.open.at(2).map(|open| open.node).filter(|node| node.is(Body))
    }

    fn is_select_fragment(&self) -> bool {
        self.state.context.is_some_and(|context| context.is(Select))
    }

    fn is_in_select(&self) -> bool {
        !self.dialect.has_select_modes() && self.state.open.has_in_scope(Select)
    }

    /// Sets the frameset-ok flag to "not ok".
    #[inline(always)]
    pub(super) fn ending_framesets(&mut self) -> &mut Self {
        self.state.frameset_ok = false;
        self
    }

    #[inline(always)]
    fn keep_block(&mut self) -> Step {
        self.close_p_in_button_scope();
        self.keep()
    }

    #[inline(always)]
    pub(super) fn keep_formatted(&mut self) -> Step {
        self.reconstruct_formatting()?;
        self.keep()
    }

    fn keep_formatting_element(&mut self) -> Step {
        self.reconstruct_formatting()?;
        self.insert_formatting_element().map(|()| Done)
    }
}
