//! The modes after `</body>` and `</html>`.

use super::prelude::*;

impl<S: Sink> Builder<'_, S> {
    /// HTML §13.2.6.4.17
    pub(super) fn after_body(&mut self) -> Step {
        match self.current.input {
            Text(Whitespace) | Start(Html) => self.in_body(),
            Comment => {
                self.unsupported(Unsupported::OutsideBody)?;
                self.insert_at(self.current.node, Origin::Token, self.place_in(1)).map(|_| Done)
            }
            End(Html) if self.state.context.is_none() => self.switch(Mode::AfterAfterBody).map(|_| Ignored),
            Doctype | End(Html) | Eof => Ok(Ignored),
            _ => self.reprocess_in(Mode::InBody),
        }
    }

    /// HTML §13.2.6.4.20
    pub(super) fn after_after_body(&mut self) -> Step {
        match self.current.input {
            Comment => self.keep_outside_html(),
            Doctype | Text(Whitespace) | Start(Html) | Eof => self.in_body(),
            _ => self.reprocess_in(Mode::InBody),
        }
    }

    pub(super) fn keep_outside_html(&mut self) -> Step {
        self.unsupported(Unsupported::OutsideHtml)?;
        self.insert_at(self.current.node, Origin::Token, Place::Document).map(|_| Done)
    }
}
