//! The methods of `WP_HTML_Tag_Processor`.

mod advance;
mod append_classes;
mod apply;
mod attributes;
mod bookmarks;
mod classes;
mod getters;
mod modifiable_text;

pub use advance::{Query, next_tag, next_token, subdivide_text};
pub use apply::flush;
pub use attributes::{Setting, attribute_names, get_attribute, remove_attribute, set_attribute};
pub use bookmarks::{has_bookmark, release_bookmark, seek, set_bookmark};
pub use classes::{class_list, has_class, update_class};
pub use getters::*;
pub use modifiable_text::{ScriptType, get_modifiable_text, script_type, set_modifiable_text};

pub(super) use advance::leave_token;
pub(super) use bookmarks::{TOO_MANY_BOOKMARKS, UNKNOWN_BOOKMARK, count_seek, resume_at};
pub(super) use modifiable_text::write_text;
