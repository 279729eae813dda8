//! The modes inside HEAD.

use super::prelude::*;
use crate::tree::Node;

impl<S: Sink> Builder<'_, S> {
    /// HTML §13.2.6.4.4
    #[inline(never)]
    pub(super) fn in_head(&mut self) -> Step {
        match self.current.input {
            Text(Whitespace) | Comment => self.keep(),
            Doctype | Start(Head) => Ok(Ignored),
            Start(Html) => self.in_body(),
            Start(Base | Basefont | Bgsound | Link | Title | Noframes | Style | Script) => self.keep(),
            Start(Meta) => {
                self.insert_html()?;
                if self.state.encoding_is_tentative {
                    self.refuse_change_of_encoding()?;
                }
                Ok(Done)
            }
            Start(Noscript) if self.dialect.has_scripting() => self.keep_raw_noscript(),
            Start(Noscript) => self.keep_and_switch(Mode::InHeadNoscript),
            End(Head) => {
                self.pop();
                self.switch(Mode::AfterHead)
            }
            Start(Template) => {
                self.state.formatting.push_marker();
                self.state.frameset_ok = false;
                self.state.template_modes.push(Mode::InTemplate);
                self.keep_and_switch(Mode::InTemplate)
            }
            End(Template) if self.has_open_template() => {
                self.close_template();
                Ok(Done)
            }
            End(tag) if !matches!(tag, Body | Html | Br) => Ok(Ignored),
            _ => {
                self.pop();
                self.reprocess_in(Mode::AfterHead)
            }
        }
    }

    /// HTML §13.2.6.4.5
    pub(super) fn in_head_noscript(&mut self) -> Step {
        match self.current.input {
            Start(Html) => self.in_body(),
            End(Noscript) => {
                self.pop();
                self.switch(Mode::InHead)
            }
            Text(Whitespace) | Comment | Start(Basefont | Bgsound | Link | Meta | Noframes | Style) => self.in_head(),
            Doctype | Start(Head | Noscript) => Ok(Ignored),
            End(tag) if tag != Br => Ok(Ignored),
            _ => {
                self.pop();
                self.reprocess_in(Mode::InHead)
            }
        }
    }

    pub(super) fn keep_raw_noscript(&mut self) -> Step {
        self.insert(Node { childless: true, ..self.current.node }, Origin::Token).map(|_| Done)
    }

    fn refuse_change_of_encoding(&self) -> Step {
        let (token, bytes) = (self.current.token, self.current.bytes);
        let has_value = |name: &[u8]| token.attributes(bytes).named(name).is_some_and(|found| found.has_value());
        if has_value(b"charset") {
            self.unsupported(Unsupported::MetaCharset)?;
        } else if has_value(b"content") && self.current.attribute_is(b"http-equiv", b"content-type") {
            self.unsupported(Unsupported::MetaContentType)?;
        }
        Ok(Done)
    }
}
