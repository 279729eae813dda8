//! HTML §13.2.6, tree construction.
//!
//! The rules are written once. They change a [`State`] and tell a [`Sink`] what became of each node. In WordPress's
//! dialects they stop wherever the standard would move, clone or reopen a node; in the standard's they go on.

mod adoption;
mod builder;
mod foreign;
pub mod foreign_names;
mod formatting;
mod limits;
mod modes;
mod node;
mod open_elements;
mod parser;
mod state;
mod stop;

pub use builder::{Current, Flow, Input, Origin, Place, Sink, process};
pub use limits::Limits;
pub use node::{Integration, NameId, Names, Namespace, Node, NodeId};
pub use parser::{Parser, Piece, read_content};
pub use state::{Mode, State};
pub use stop::{Limit, Stop, Unsupported};
