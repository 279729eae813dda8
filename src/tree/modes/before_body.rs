//! The modes that lead up to BODY and imply what is missing.

use super::prelude::*;
use crate::tokenizer::{self, Compatibility};

impl<S: Sink> Builder<'_, S> {
    /// HTML §13.2.6.4.1
    pub(super) fn initial(&mut self) -> Step {
        match self.current.input {
            Text(Whitespace) => Ok(Ignored),
            Comment => self.keep(),
            Doctype => {
                let doctype = tokenizer::Doctype::read(self.current.bytes, self.current.token, &mut ());
                self.state.quirks |= doctype.compatibility(self.dialect) == Compatibility::Quirks;
                self.keep_and_switch(Mode::BeforeHtml)
            }
            _ => {
                self.state.quirks = true;
                self.reprocess_in(Mode::BeforeHtml)
            }
        }
    }

    /// HTML §13.2.6.4.2
    pub(super) fn before_html(&mut self) -> Step {
        match self.current.input {
            Doctype | Text(Whitespace) => Ok(Ignored),
            Comment => self.keep(),
            Start(Html) => self.keep_and_switch(Mode::BeforeHead),
            End(tag) if !matches!(tag, Head | Body | Html | Br) => Ok(Ignored),
            _ => {
                self.insert_implied(Html)?;
                self.reprocess_in(Mode::BeforeHead)
            }
        }
    }

    /// HTML §13.2.6.4.3
    pub(super) fn before_head(&mut self) -> Step {
        match self.current.input {
            Doctype | Text(Whitespace) => Ok(Ignored),
            Comment => self.keep(),
            Start(Html) => self.in_body(),
            Start(Head) => {
                self.state.head = Some(self.insert_html()?);
                self.switch(Mode::InHead)
            }
            End(tag) if !matches!(tag, Head | Body | Html | Br) => Ok(Ignored),
            _ => {
                self.state.head = Some(self.insert_implied(Head)?);
                self.reprocess_in(Mode::InHead)
            }
        }
    }

    /// HTML §13.2.6.4.6
    pub(super) fn after_head(&mut self) -> Step {
        match self.current.input {
            Text(Whitespace) | Comment => self.keep(),
            Doctype | Start(Head) => Ok(Ignored),
            Start(Html) => self.in_body(),
            Start(Body) => {
                self.state.frameset_ok = false;
                self.keep_and_switch(Mode::InBody)
            }
            Start(Frameset) => self.keep_and_switch(Mode::InFrameset),
            Start(Base | Basefont | Bgsound | Link | Meta | Noframes | Script | Style | Template | Title) => {
                self.unsupported(Unsupported::ReopenedHead)?;
                let Some(head) = self.state.head else { return self.in_head() };
                self.state.open.push(crate::tree::open_elements::Open { node: head, listed: false, implied: false });
                let flow = self.in_head()?;
                self.state.open.rewrite_from(self.state.open.depth_of(&head), |below| below.remove(0));
                Ok(flow)
            }
            End(Template) => self.in_head(),
            End(tag) if !matches!(tag, Body | Html | Br) => Ok(Ignored),
            _ => {
                self.insert_implied(Body)?;
                self.reprocess_in(Mode::InBody)
            }
        }
    }
}
