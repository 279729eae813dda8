//! The modes of a document that has a FRAMESET for a body.

use super::prelude::*;

impl<S: Sink> Builder<'_, S> {
    /// HTML §13.2.6.4.18
    pub(super) fn in_frameset(&mut self) -> Step {
        match self.current.input {
            Start(Frameset) => self.keep(),
            End(Frameset) if self.current_tag() != Html => {
                self.pop();
                if self.state.context.is_none() && self.current_tag() != Frameset {
                    self.state.mode = Mode::AfterFrameset;
                }
                Ok(Done)
            }
            Start(Frame) => {
                self.insert_html()?;
                self.pop();
                Ok(Done)
            }
            _ => self.around_frames(Unsupported::TextInFrameset),
        }
    }

    /// HTML §13.2.6.4.19
    pub(super) fn after_frameset(&mut self) -> Step {
        match self.current.input {
            End(Html) => self.switch(Mode::AfterAfterFrameset).map(|_| Ignored),
            _ => self.around_frames(Unsupported::TextAfterFrameset),
        }
    }

    /// HTML §13.2.6.4.21
    pub(super) fn after_after_frameset(&mut self) -> Step {
        match self.current.input {
            Comment => self.keep_outside_html(),
            Text(Whitespace) => self.in_body(),
            _ => self.around_frames(Unsupported::TextAfterAfterFrameset),
        }
    }

    /// The rules that the three modes share.
    fn around_frames(&mut self, on_text: Unsupported) -> Step {
        match self.current.input {
            Text(Whitespace) | Comment => self.keep(),
            Text(_) => self.unsupported(on_text).map(|()| Ignored),
            Start(Html) => self.in_body(),
            Start(Noframes) => self.in_head(),
            _ => Ok(Ignored),
        }
    }
}
