//! The "in select" and "in select in table" modes, which the standard no longer has. See `Dialect::has_select_modes`.

use super::prelude::*;

impl<S: Sink> Builder<'_, S> {
    pub(super) fn open_select_mode(&mut self) -> Step {
        use Mode::*;
        self.ending_framesets().keep_formatted()?;
        let in_table = matches!(self.state.mode, InTable | InCaption | InTableBody | InRow | InCell);
        self.switch(if in_table { InSelectInTable } else { InSelect })
    }

    pub(super) fn in_select(&mut self) -> Step {
        match self.current.input {
            Text(Generic | Whitespace) | Comment => self.keep(),
            Start(Html) => self.in_body(),
            Start(tag @ (Option | Optgroup | Hr)) => {
                self.pop_if(Option);
                if tag != Option {
                    self.pop_if(Optgroup);
                }
                self.keep()
            }
            End(Optgroup) => {
                let parent = self.state.open.at(self.state.open.depth().saturating_sub(1));
                if parent.is_some_and(|parent| parent.node.tag == Optgroup) {
                    self.pop_if(Option);
                }
                Ok(self.pop_if(Optgroup))
            }
            End(Option) => Ok(self.pop_if(Option)),
            Start(Select) | End(Select) if self.has_select_in_select_scope() => self.close_select(Done),
            Start(Input | Keygen | Textarea) if self.has_select_in_select_scope() => self.close_select(Reprocess),
            Start(Script | Template) | End(Template) => self.in_head(),
            _ => Ok(Ignored),
        }
    }

    pub(super) fn in_select_in_table(&mut self) -> Step {
        match self.current.input {
            Start(Caption | Table | Tbody | Tfoot | Thead | Tr | Td | Th) => self.close_select(Reprocess),
            End(tag @ (Caption | Table | Tbody | Tfoot | Thead | Tr | Td | Th)) => {
                if self.state.open.has_in_table_scope(tag) { self.close_select(Reprocess) } else { Ok(Ignored) }
            }
            _ => self.in_select(),
        }
    }

    fn pop_if(&mut self, tag: Tag) -> Flow {
        if self.current_tag() != tag {
            return Ignored;
        }
        self.pop();
        Done
    }

    fn has_select_in_select_scope(&self) -> bool {
        let mut upwards = self.state.open.iter().rev().map(|open| open.node.tag);
        upwards.find(|tag| !matches!(tag, Option | Optgroup)) == Some(Select)
    }

    fn close_select(&mut self, flow: Flow) -> Step {
        self.pop_through_tag(Select);
        self.reset_mode();
        Ok(flow)
    }
}
