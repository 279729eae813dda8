//! Everything that differs between WordPress releases, and between WordPress and the HTML standard.
//!
//! The rest of the crate asks these questions by their meaning and never looks at a version.

/// A WordPress release whose HTML API is implemented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    V7_0,
    V7_1,
}

impl Release {
    /// Oldest first.
    pub const ALL: [Release; 2] = [Release::V7_0, Release::V7_1];
    pub const LATEST: Release = Release::V7_1;

    pub fn name(self) -> &'static str {
        match self {
            Release::V7_0 => "7.0",
            Release::V7_1 => "7.1",
        }
    }

    pub fn from_name(name: &[u8]) -> Option<Release> {
        Self::ALL.into_iter().find(|release| release.name().as_bytes() == name)
    }
}

/// One way of reading HTML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    WordPress(Release),
    /// The HTML standard, with scripting off.
    Standard,
    /// The standard with scripting on, where NOSCRIPT holds raw text.
    StandardWithScripting,
    /// The standard as it was when `<?target ...>` was a bogus comment.
    StandardWithoutProcessingInstructions,
}

macro_rules! questions {
    ($($dialects:pat => { $($(#[$doc:meta])* $name:ident,)* })*) => {
        impl Dialect {
            $($(
                $(#[$doc])*
                #[inline(always)]
                pub fn $name(self) -> bool {
                    matches!(self, $dialects)
                }
            )*)*
        }
    };
}

questions! {
    Dialect::WordPress(_) => {
        /// Tree construction stops wherever the standard would move, clone or reopen a node.
        gives_up,
        /// The Noah's Ark clause is missing: equal formatting elements pile up without limit.
        keeps_equal_formatting_elements,
        /// Several rules compare an open element's name and not its namespace.
        confuses_namespaces,
        /// BUTTON ends list item scope.
        ends_list_scope_at_button,
        /// `</form>` and formatting end tags look for any element of their name in scope, not for their own node.
        checks_scope_by_name,
        /// A FORM in a table is ignored only for a TEMPLATE in scope, not for any open one.
        looks_for_template_in_scope,
        /// `</script` starts an attribute name, so a following `="` starts a quoted value.
        reads_script_closer_as_attribute,
    }
    Dialect::WordPress(Release::V7_0) => {
        /// SELECT has insertion modes of its own, and does not end a scope.
        has_select_modes,
        /// An SVG or MathML element named TEMPLATE counts as an open TEMPLATE.
        counts_foreign_templates,
        /// After an integration point closes, a P outside it is not seen until the scope is next worked out.
        forgets_p_after_integration_points,
        /// The processor still visits queued events once after it has given up.
        visits_events_after_error,
        /// A form feed does not end the name in the end tag of raw text.
        misses_form_feed_in_closers,
        /// In a script, the byte after a `<` or `</` that starts no SCRIPT tag is not looked at.
        skips_byte_after_script_angle,
        /// Any `/` before a token's last byte is a self-closing flag, even in an unquoted value.
        guesses_self_closing_flag,
        /// NUL stays in names and attribute values, and CR stays in attribute values.
        keeps_raw_bytes_in_tags,
        /// `get_attribute_names_with_prefix()` does not see pending edits.
        lists_only_parsed_attributes,
        /// Pending class edits are seen by `get_attribute( 'class' )` but not by `get_attribute( 'CLASS' )`.
        needs_lower_case_class,
        /// `next_tag()` compares names in the source, not through `get_tag()`.
        matches_source_names,
        /// `get_tag()` renames the target of `<?IMAGE ?>` too.
        renames_image_targets,
        /// `set_modifiable_text()` refuses without a notice, refuses IFRAME, NOEMBED, NOFRAMES and XMP,
        /// and lets a comment start with `>`.
        has_quiet_text_edits,
        /// Serializing keeps CR and repeated names, drops the text of IFRAME, NOEMBED and NOFRAMES, escapes that of
        /// XMP, writes `xlink href` with its space, and adds PRE's newline in any namespace.
        has_loose_serializer,
        /// `attribute_starts_with()` holds when the value is a prefix of the search text.
        accepts_short_haystacks,
        /// `read_character_reference()` reports a length of 1 for an unknown name.
        measures_unknown_references,
        /// `code_point_to_utf8_bytes( 0 )` is U+FFFD.
        replaces_code_point_zero,
    }
    Dialect::WordPress(Release::V7_1) => {
        /// An ignored `</form>` leaves the form element pointer set.
        keeps_form_when_ignored,
    }
    Dialect::WordPress(Release::V7_1) | Dialect::Standard | Dialect::StandardWithScripting => {
        /// `<?target ...>` is a processing instruction, not a bogus comment.
        has_processing_instructions,
        /// For quirks mode, an empty system identifier counts as a missing one.
        ignores_empty_system_identifier,
    }
    Dialect::StandardWithScripting => {
        /// NOSCRIPT holds raw text.
        has_scripting,
    }
}
