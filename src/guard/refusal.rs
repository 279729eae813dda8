//! Why an edit is not made.

use crate::tree::{Limit, Stop, Unsupported};
use thiserror::Error;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    #[error("The processor is not on an opening tag.")]
    NotOnOpener,
    #[error("The element has no tag of its own in the source.")]
    VirtualElement,
    #[error("The element has no children of its own: it is void, holds raw text, or is self-closed.")]
    NoChildren,
    #[error("The element is an SVG or MathML integration point.")]
    IntegrationPoint,
    #[error("The parser gives up inside the old or the new content: {0}")]
    Unsupported(Unsupported),
    #[error("The content goes past a limit: {0}.")]
    Limit(Limit),
    #[error("The new content would close the element that holds it.")]
    ClosesEarly,
    #[error("The new content would leave an element open around what follows it.")]
    LeavesOpen,
    #[error("The content ends inside a token, or would run together with the text beside it.")]
    EndsInsideToken,
    #[error("The old or the new content has an effect outside its place.")]
    AffectsOutside,
    #[error("The parser would be in another state after the new content than after the old.")]
    ChangesState,
    #[error("A browser may read the content, or what comes before it, in a way that reaches outside.")]
    ReadDifferently,
    #[error("The text cannot be written inside this element.")]
    UnwritableText,
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Refusal {
        match stop {
            Stop::Unsupported(what) => Refusal::Unsupported(what),
            Stop::Limit(limit) => Refusal::Limit(limit),
        }
    }
}
