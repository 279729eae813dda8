//! The shells: userland classes with WordPress's names, constants and protected properties, whose methods come from
//! the extension's traits. A native parent would show in `class_parents()` and hide private methods from closures.

use crate::cursor::html::StepMode;
use crate::cursor::tags::COMMENT_STYLES;
use crate::cursor::{MAX_BOOKMARKS, MAX_SEEKS, MAX_TREE_BOOKMARKS, Status};
use crate::dialect::{Dialect, Release};
use crate::php::strings::{COMPAT_MODES, STATES, TEXT_CLASSES};
use crate::tokenizer::Kind;
use crate::tree::Limit;

pub const UNLOCK_CODE: &str =
    "Use WP_HTML_Processor::create_fragment() instead of calling the class constructor directly.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    Decoder,
    TagProcessor,
    Processor,
    /// Not WordPress's. It is declared with the processor that it extends.
    Complete,
}

/// One form of the shells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub release: Release,
    /// Every property is in the slot that WordPress has it in, with unused ones between.
    ///
    /// The tracing JIT builds slot numbers into a subclass's code. That code is shared between requests, and may next
    /// run with WordPress's own class as its parent.
    pub keeps_layout: bool,
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Variant> {
        Release::ALL.into_iter().flat_map(|release| [false, true].map(|keeps_layout| Variant { release, keeps_layout }))
    }

    /// Never zero.
    pub fn number(self) -> i64 {
        1 + 2 * self.release as i64 + i64::from(self.keeps_layout)
    }

    fn unused(self, slots: std::ops::Range<usize>) -> String {
        slots.filter(|_| self.keeps_layout).map(|slot| format!("private $unused_{slot}; ")).collect()
    }
}

impl Shell {
    /// In the order in which they depend on each other.
    pub const ALL: [Shell; 4] = [Shell::Decoder, Shell::TagProcessor, Shell::Processor, Shell::Complete];

    pub fn class(self) -> &'static str {
        match self {
            Shell::Decoder => "WP_HTML_Decoder",
            Shell::TagProcessor => "WP_HTML_Tag_Processor",
            Shell::Processor => "WP_HTML_Processor",
            Shell::Complete => r"WpHtmlNative\Processor",
        }
    }

    /// The trait that has its methods.
    pub fn methods(self) -> &'static str {
        match self {
            Shell::Decoder => r"WpHtmlNative\Internal\DecoderMethods",
            Shell::TagProcessor => r"WpHtmlNative\Internal\TagProcessorMethods",
            Shell::Processor => r"WpHtmlNative\Internal\ProcessorMethods",
            Shell::Complete => r"WpHtmlNative\Internal\CompleteProcessorMethods",
        }
    }

    /// The declaration, on one line, to be put in the class's namespace.
    pub fn source(self, variant: Variant) -> String {
        let (parent, body) = match self {
            Shell::Decoder => ("", String::new()),
            Shell::TagProcessor => ("", tag_processor(variant)),
            Shell::Processor => ("extends WP_HTML_Tag_Processor ", processor(variant)),
            Shell::Complete => (r"extends \WP_HTML_Processor ", complete_processor()),
        };
        let name = self.class().rsplit('\\').next().unwrap_or_default();
        format!(r"class {name} {parent}{{ use \{}; {body} }}", self.methods())
    }
}

fn constants<'a>(list: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    list.into_iter().map(|(name, value)| format!("const {name} = '{value}'; ")).collect()
}

fn tag_processor(variant: Variant) -> String {
    let dialect = Dialect::WordPress(variant.release);
    let exists =
        |status: &Status| *status != Status::On(Kind::ProcessingInstruction) || dialect.has_processing_instructions();
    let states = STATES.iter().filter(|(status, ..)| exists(status)).map(|&(_, name, value)| (name, value));
    let own_names = COMMENT_STYLES.map(|(_, name)| name).into_iter().chain(TEXT_CLASSES.map(|(_, name)| name));
    let modes = ["NO_QUIRKS_MODE", "QUIRKS_MODE"].into_iter().zip(COMPAT_MODES);
    [
        &format!("const MAX_BOOKMARKS = {MAX_BOOKMARKS}; const MAX_SEEK_OPS = {MAX_SEEKS}; "),
        "const ADD_CLASS = true; const REMOVE_CLASS = false; const SKIP_CLASS = null; ",
        &constants(states.chain(own_names.map(|name| (name, name))).chain(modes)),
        "protected $html; private $cursor; ",
        &variant.unused(2..6),
        "protected $parser_state = self::STATE_READY; protected $compat_mode = self::NO_QUIRKS_MODE; ",
        &variant.unused(8..9),
        "protected $comment_type = null; protected $text_node_classification = self::TEXT_IS_GENERIC; ",
        // A release that guesses the self-closing flag has no property for it.
        &variant.unused(11..if dialect.guesses_self_closing_flag() { 22 } else { 23 }),
        "protected $bookmarks = array(); protected $lexical_updates = array(); protected $seek_count = 0; ",
        &variant.unused(26..27),
        "public function class_list() { yield from $this->class_names(); } ",
        "public function __toString(): string { return $this->get_updated_html(); } ",
        r"public function __wakeup() { throw new \LogicException( __CLASS__ . ' should never be unserialized' ); }",
    ]
    .concat()
}

fn processor(variant: Variant) -> String {
    [
        &format!("const MAX_BOOKMARKS = {MAX_TREE_BOOKMARKS}; "),
        &constants([
            ("PROCESS_NEXT_NODE", StepMode::Next.name()),
            ("REPROCESS_CURRENT_NODE", StepMode::Reprocess.name()),
            ("PROCESS_CURRENT_NODE", StepMode::Current.name()),
            ("ERROR_UNSUPPORTED", "unsupported"),
            ("ERROR_EXCEEDED_MAX_BOOKMARKS", &Limit::Bookmarks.to_string()),
            ("CONSTRUCTOR_UNLOCK_CODE", UNLOCK_CODE),
        ]),
        "private $unsupported_exception; ",
        &variant.unused(28..36),
        "public function class_list() { return $this->is_virtual() ? null : parent::class_list(); }",
    ]
    .concat()
}

fn complete_processor() -> String {
    let limits = [Limit::InputBytes, Limit::Tokens, Limit::Depth, Limit::ClonedNodes].map(|limit| limit.to_string());
    let names = limits.clone().map(|error| format!("ERROR_{}", error.replace('-', "_").to_uppercase()));
    constants(names.iter().zip(&limits).map(|(name, value)| (&name[..], &value[..])))
        + r"public function class_list() { return \WP_HTML_Tag_Processor::class_list(); }"
}
