//! HTML §13.2.6.4, the rules for parsing tokens in HTML content: a file for each family of insertion modes.

mod after_body;
mod before_body;
mod in_body;
mod in_frameset;
mod in_head;
mod in_select;
mod in_table;
mod in_template;

use super::builder::{Builder, Sink, Step};
use super::{Mode, Unsupported};

/// What the rules are written in.
mod prelude {
    pub(super) use crate::tokenizer::tag::{self, Tag, Tag::*};
    pub(super) use crate::tokenizer::text::TextClass::{Generic, Nul, Whitespace};
    pub(super) use crate::tree::builder::Flow::{self, Done, Ignored, Reprocess};
    pub(super) use crate::tree::builder::Input::{Cdata, Comment, Doctype, End, Eof, Start, Text};
    pub(super) use crate::tree::builder::{Builder, Origin, Place, Sink, Step};
    pub(super) use crate::tree::{Mode, Unsupported};
}

impl<S: Sink> Builder<'_, S> {
    #[inline(always)]
    pub(super) fn in_current_mode(&mut self) -> Step {
        if self.state.mode == Mode::InBody { self.in_body() } else { self.in_other_mode() }
    }

    #[inline(never)]
    fn in_other_mode(&mut self) -> Step {
        match self.state.mode {
            Mode::Initial => self.initial(),
            Mode::BeforeHtml => self.before_html(),
            Mode::BeforeHead => self.before_head(),
            Mode::InHead => self.in_head(),
            Mode::InHeadNoscript => self.in_head_noscript(),
            Mode::AfterHead => self.after_head(),
            Mode::InBody => self.in_body(),
            Mode::InTable => self.in_table(),
            Mode::InCaption => self.in_caption(),
            Mode::InColumnGroup => self.in_column_group(),
            Mode::InTableBody => self.in_table_body(),
            Mode::InRow => self.in_row(),
            Mode::InCell => self.in_cell(),
            Mode::InSelect => self.in_select(),
            Mode::InSelectInTable => self.in_select_in_table(),
            Mode::InTemplate => self.in_template(),
            Mode::AfterBody => self.after_body(),
            Mode::InFrameset => self.in_frameset(),
            Mode::AfterFrameset => self.after_frameset(),
            Mode::AfterAfterBody => self.after_after_body(),
            Mode::AfterAfterFrameset => self.after_after_frameset(),
            Mode::Lost => Err(Unsupported::NoTemplateMode.into()),
        }
    }
}
