//! Why tree construction ended early.

use thiserror::Error;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Stop {
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// Markup on which WordPress gives up. The messages are part of its interface.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Unsupported {
    #[error("Cannot yet process META tags with charset to determine encoding.")]
    MetaCharset,
    #[error("Cannot yet process META tags with http-equiv Content-Type to determine encoding.")]
    MetaContentType,
    #[error("Cannot process elements after HEAD which reopen the HEAD element.")]
    ReopenedHead,
    #[error("Cannot process non-ignored FRAMESET tags.")]
    FramesetInBody,
    #[error("Cannot process PLAINTEXT elements.")]
    Plaintext,
    #[error(
        "Cannot close a FORM when other elements remain open as this would throw off the breadcrumbs for the following tokens."
    )]
    MisnestedForm,
    #[error("Cannot process an IMAGE tag. (Don't ask.)")]
    Image,
    #[error("Foster parenting is not supported.")]
    FosterParenting,
    #[error("Content outside of BODY is unsupported.")]
    OutsideBody,
    #[error("Content outside of HTML is unsupported.")]
    OutsideHtml,
    #[error("Non-whitespace characters cannot be handled in frameset.")]
    TextInFrameset,
    #[error("Non-whitespace characters cannot be handled in after frameset")]
    TextAfterFrameset,
    #[error("Non-whitespace characters cannot be handled in after after frameset.")]
    TextAfterAfterFrameset,
    #[error("Cannot reconstruct active formatting elements when advancing and rewinding is required.")]
    Reconstruction,
    #[error("Cannot run adoption agency when \"any other end tag\" is required.")]
    StrayFormattingCloser,
    #[error("Cannot extract common ancestor in adoption agency algorithm.")]
    Adoption,
    #[error("Unaware of the requested parsing mode: ''.")]
    NoTemplateMode,
}

/// A bound that the input went past. Each displays as the value of `get_last_error()`.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Limit {
    /// WordPress's own: it spends a bookmark on each open element.
    #[error("exceeded-max-bookmarks")]
    Bookmarks,
    #[error("exceeded-max-input-bytes")]
    InputBytes,
    #[error("exceeded-max-tokens")]
    Tokens,
    #[error("exceeded-max-depth")]
    Depth,
    #[error("exceeded-max-cloned-nodes")]
    ClonedNodes,
}
