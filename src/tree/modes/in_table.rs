//! The modes inside TABLE.

use super::prelude::*;
use crate::tree;

impl<S: Sink> Builder<'_, S> {
    /// HTML §13.2.6.4.9, with §13.2.6.4.10 "in table text"
    pub(super) fn in_table(&mut self) -> Step {
        match self.current.input {
            Text(class) if matches!(self.current_tag(), Table | Tbody | Template | Tfoot | Thead | Tr) => match class {
                Nul => Ok(Ignored),
                Whitespace if !self.current.in_mixed_run => self.keep(),
                _ => self.foster(),
            },
            Comment => self.keep(),
            Doctype | End(Body | Caption | Col | Colgroup | Html | Tbody | Td | Tfoot | Th | Thead | Tr) => Ok(Ignored),
            Start(tag @ (Caption | Colgroup | Col | Tbody | Tfoot | Thead | Td | Th | Tr)) => {
                self.pop_to(&[Table, Template, Html]);
                match tag {
                    Caption => {
                        self.state.formatting.push_marker();
                        self.keep_and_switch(Mode::InCaption)
                    }
                    Colgroup => self.keep_and_switch(Mode::InColumnGroup),
                    Col => self.insert_implied(Colgroup).and_then(|_| self.reprocess_in(Mode::InColumnGroup)),
                    Tbody | Tfoot | Thead => self.keep_and_switch(Mode::InTableBody),
                    _ => self.insert_implied(Tbody).and_then(|_| self.reprocess_in(Mode::InTableBody)),
                }
            }
            Start(Table) | End(Table) if !self.state.open.has_in_table_scope(Table) => Ok(Ignored),
            input @ (Start(Table) | End(Table)) => {
                self.pop_through_tag(Table);
                self.reset_mode();
                Ok(if input == End(Table) { Done } else { Reprocess })
            }
            Start(Style | Script | Template) | End(Template) => self.in_head(),
            Start(Input) if self.current.attribute_is(b"type", b"hidden") => self.keep(),
            Start(Form) => {
                let in_template = match self.dialect.looks_for_template_in_scope() {
                    true => self.state.open.has_in_scope(Template),
                    false => self.has_open_template(),
                };
                if in_template || self.state.form.is_some() {
                    return Ok(Ignored);
                }
                self.state.form = Some(self.insert_html()?);
                self.pop();
                Ok(Done)
            }
            Eof => self.in_body(),
            _ => self.foster(),
        }
    }

    fn foster(&mut self) -> Step {
        self.unsupported(Unsupported::FosterParenting)?;
        self.foster_parenting = true;
        self.in_body()
    }

    /// The token as the modes for a table's parts see it.
    ///
    /// WordPress asks them for the tag's name and not the token's, so it takes `<?TD ?>` for a start tag.
    #[inline(always)]
    fn table_input(&self) -> tree::Input {
        match self.current.input {
            Comment if self.dialect.gives_up() => {
                match Tag::from_exact_name(self.current.token.name.of(self.current.bytes)) {
                    Other => Comment,
                    tag => Start(tag),
                }
            }
            input => input,
        }
    }

    /// HTML §13.2.6.4.11
    pub(super) fn in_caption(&mut self) -> Step {
        match self.table_input() {
            input @ (Start(Caption | Col | Colgroup | Tbody | Td | Tfoot | Th | Thead | Tr) | End(Caption | Table)) => {
                if !self.state.open.has_in_table_scope(Caption) {
                    return Ok(Ignored);
                }
                self.pop_through_tag(Caption);
                self.clear_formatting_to_marker();
                self.leave_for(Mode::InTable, input == End(Caption))
            }
            End(Body | Col | Colgroup | Html | Tbody | Td | Tfoot | Th | Thead | Tr) => Ok(Ignored),
            _ => self.in_body(),
        }
    }

    /// HTML §13.2.6.4.12
    pub(super) fn in_column_group(&mut self) -> Step {
        match self.current.input {
            Text(Whitespace) | Comment => self.keep(),
            Doctype | End(Col) => Ok(Ignored),
            Start(Html) | Eof => self.in_body(),
            Start(Col) => {
                self.insert_html()?;
                self.pop();
                Ok(Done)
            }
            Start(Template) | End(Template) => self.in_head(),
            _ if self.current_tag() != Colgroup => Ok(Ignored),
            input => {
                self.pop();
                self.leave_for(Mode::InTable, input == End(Colgroup))
            }
        }
    }

    /// HTML §13.2.6.4.13
    pub(super) fn in_table_body(&mut self) -> Step {
        const CONTEXT: &[Tag] = &[Tbody, Tfoot, Thead, Template, Html];
        let has = |tag| self.state.open.has_in_table_scope(tag);
        let is_own_end_tag = match self.table_input() {
            Start(Tr) => {
                self.pop_to(CONTEXT);
                return self.keep_and_switch(Mode::InRow);
            }
            Start(Th | Td) => {
                self.pop_to(CONTEXT);
                self.insert_implied(Tr)?;
                return self.reprocess_in(Mode::InRow);
            }
            End(tag @ (Tbody | Tfoot | Thead)) if has(tag) => true,
            Start(Caption | Col | Colgroup | Tbody | Tfoot | Thead) | End(Table) => {
                if !has(Tbody) && !has(Thead) && !has(Tfoot) {
                    return Ok(Ignored);
                }
                false
            }
            End(Body | Caption | Col | Colgroup | Html | Td | Th | Tr | Tbody | Tfoot | Thead) => return Ok(Ignored),
            _ => return self.in_table(),
        };
        self.pop_to(CONTEXT);
        self.pop();
        self.leave_for(Mode::InTable, is_own_end_tag)
    }

    /// HTML §13.2.6.4.14
    pub(super) fn in_row(&mut self) -> Step {
        const CONTEXT: &[Tag] = &[Tr, Template, Html];
        match self.table_input() {
            Start(Th | Td) => {
                self.pop_to(CONTEXT);
                self.state.formatting.push_marker();
                self.keep_and_switch(Mode::InCell)
            }
            End(tag @ (Tbody | Tfoot | Thead)) if !self.state.open.has_in_table_scope(tag) => Ok(Ignored),
            input @ (Start(Caption | Col | Colgroup | Tbody | Tfoot | Thead | Tr)
            | End(Tr | Table | Tbody | Tfoot | Thead)) => {
                if !self.state.open.has_in_table_scope(Tr) {
                    return Ok(Ignored);
                }
                self.pop_to(CONTEXT);
                self.pop();
                self.leave_for(Mode::InTableBody, input == End(Tr))
            }
            End(Body | Caption | Col | Colgroup | Html | Td | Th) => Ok(Ignored),
            _ => self.in_table(),
        }
    }

    /// HTML §13.2.6.4.15
    pub(super) fn in_cell(&mut self) -> Step {
        let input = self.table_input();
        match input {
            End(Body | Caption | Col | Colgroup | Html) => return Ok(Ignored),
            End(tag @ (Td | Th | Table | Tbody | Tfoot | Thead | Tr)) if !self.state.open.has_in_table_scope(tag) => {
                return Ok(Ignored);
            }
            End(tag @ (Td | Th)) => self.pop_through_tag(tag),
            Start(Caption | Col | Colgroup | Tbody | Td | Tfoot | Th | Thead | Tr)
            | End(Table | Tbody | Tfoot | Thead | Tr) => {
                self.pop_to(&[Td, Th]);
                self.pop();
            }
            _ => return self.in_body(),
        }
        self.clear_formatting_to_marker();
        self.leave_for(Mode::InRow, matches!(input, End(Td | Th)))
    }

    /// Switches modes after closing an element. Any token but the element's own end tag is then reprocessed.
    fn leave_for(&mut self, mode: Mode, is_own_end_tag: bool) -> Step {
        if is_own_end_tag { self.switch(mode) } else { self.reprocess_in(mode) }
    }
}
