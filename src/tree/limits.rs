//! Bounds on the work of a parser that never gives up.

use super::{Limit, Node, Origin, State};
use crate::tokenizer::tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub input_bytes: usize,
    pub tokens: usize,
    /// How many elements may be open at once.
    pub depth: usize,
    /// Nodes made by reopening formatting elements, by the adoption agency, and for SELECTEDCONTENT.
    pub cloned_nodes: usize,
}

impl Limits {
    pub const DEFAULT: Limits = Limits { input_bytes: 10 << 20, tokens: 500_000, depth: 1024, cloned_nodes: 100_000 };

    /// Checks a node that is about to be made. `clones` counts those made so far.
    #[inline(always)]
    pub fn admit(&self, state: &State, node: &Node, origin: Origin, clones: &mut usize) -> Result<(), Limit> {
        if state.open.depth() as usize >= self.depth && !tag::LEAF.has(node.tag) {
            return Err(Limit::Depth);
        }
        *clones += usize::from(matches!(origin, Origin::Clone(_)));
        if *clones > self.cloned_nodes { Err(Limit::ClonedNodes) } else { Ok(()) }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::DEFAULT
    }
}
