//! HTML §13.2.6.4.16, the "in template" insertion mode.

use super::prelude::*;

impl<S: Sink> Builder<'_, S> {
    pub(super) fn in_template(&mut self) -> Step {
        let mode = match self.current.input {
            Text(_) | Comment | Doctype => return self.in_body(),
            Start(Base | Basefont | Bgsound | Link | Meta | Noframes | Script | Style | Template | Title)
            | End(Template) => return self.in_head(),
            Start(Caption | Colgroup | Tbody | Tfoot | Thead) => Mode::InTable,
            Start(Col) => Mode::InColumnGroup,
            Start(Tr) => Mode::InTableBody,
            Start(Td | Th) => Mode::InRow,
            Start(_) | Cdata => Mode::InBody,
            End(_) => return Ok(Ignored),
            Eof if !self.has_open_template() => return Ok(Done),
            Eof => {
                self.close_template();
                return Ok(Reprocess);
            }
        };
        self.state.template_modes.pop();
        self.state.template_modes.push(mode);
        self.reprocess_in(mode)
    }

    pub(super) fn close_template(&mut self) {
        self.pop_through_tag(Template);
        self.clear_formatting_to_marker();
        self.state.template_modes.pop();
        self.reset_mode();
    }
}
