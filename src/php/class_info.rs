//! What has to be known about a processor's class: where its properties are, and what it overrides.

use super::engine::{Class, Function, Thrown, keep};
use super::request;
use super::takeover::Shell;
use crate::cursor::dispatch::Method;
use crate::dialect::Dialect;

/// The slots of the protected properties, but for `$html`, which is always the first.
#[derive(Clone, Copy)]
pub struct Slots {
    pub parser_state: usize,
    pub compat_mode: usize,
    pub comment_type: usize,
    pub text_class: usize,
    pub bookmarks: usize,
    pub updates: usize,
    pub seek_count: usize,
}

pub const HTML_SLOT: usize = 0;

pub struct ClassInfo {
    pub class: Class,
    /// The nearest of the extension's own classes, which may be this one.
    pub shell: Shell,
    pub dialect: Dialect,
    /// `None` for one of the extension's own classes.
    pub subclass: Option<&'static Subclass>,
    next: Option<&'static ClassInfo>,
}

pub struct Subclass {
    pub slots: Slots,
    /// A bit for each [`Method`].
    pub overridden: u32,
    pub methods: Vec<Option<Function>>,
    /// No getter that another one calls is overridden, and no getter builds a tree.
    pub allows_glances: bool,
    /// The addresses of the strings that `$parser_state`, `$compat_mode` and `$text_node_classification` start with.
    pub defaults: [usize; 3],
    pub max_bookmarks: i64,
    pub max_seeks: i64,
    pub span: Class,
    pub replacement: Class,
}

impl ClassInfo {
    /// The first look at a class may run PHP code.
    #[inline(always)]
    pub fn of(class: Class) -> Result<&'static ClassInfo, Thrown> {
        let first = request::with(|request| request.classes.get());
        let known = std::iter::successors(first, |info| info.next).find(|info| info.class == class);
        known.map_or_else(|| ClassInfo::learn(class), Ok)
    }

    #[cold]
    fn learn(class: Class) -> Result<&'static ClassInfo, Thrown> {
        let takeover = request::with(|request| request.takeover.get());
        let shell_of = |class: Class| takeover.shell_named(class.name());
        let root = class.lineage().last().filter(|&root| shell_of(root) == Some(Shell::TagProcessor));
        let (Some(root), Some(shell), Some(release)) = (root, class.lineage().find_map(shell_of), takeover.release())
        else {
            return Err(Thrown::error("The traits of wp_html_native are only for the classes that it declares"));
        };

        let subclass = if shell_of(class).is_some() {
            None
        } else {
            let slot = |name| root.slot_of(name).ok_or_else(|| Thrown::error("A protected property is missing"));
            let is_override = |method: &Function| method.scope().is_some_and(|scope| shell_of(scope).is_none());
            // A method that only the HTML Processor has is no override in a subclass of the Tag Processor.
            let parent = class.lineage().find(|&class| shell_of(class).is_some()).unwrap_or(root);
            let find =
                |method: &Method| parent.method(method.name()).and(class.method(method.name())).filter(is_override);
            let methods: Vec<_> = Method::ALL.iter().map(find).collect();
            let getters = [
                Method::GetCommentType,
                Method::GetNamespace,
                Method::GetTag,
                Method::GetTokenName,
                Method::GetTokenType,
            ];
            let address = |constant| Ok(root.constant(constant, root)?.identity().0);
            Some(keep(Subclass {
                slots: Slots {
                    parser_state: slot("parser_state")?,
                    compat_mode: slot("compat_mode")?,
                    comment_type: slot("comment_type")?,
                    text_class: slot("text_node_classification")?,
                    bookmarks: slot("bookmarks")?,
                    updates: slot("lexical_updates")?,
                    seek_count: slot("seek_count")?,
                },
                overridden: methods.iter().rev().fold(0, |bits, method| bits << 1 | u32::from(method.is_some())),
                allows_glances: shell != Shell::Complete && getters.iter().all(|&it| methods[it as usize].is_none()),
                methods,
                defaults: [address("STATE_READY")?, address("NO_QUIRKS_MODE")?, address("TEXT_IS_GENERIC")?],
                max_bookmarks: class.constant("MAX_BOOKMARKS", root)?.to_int().max(0),
                max_seeks: class.constant("MAX_SEEK_OPS", root)?.to_int(),
                span: value_class("WP_HTML_Span", &["start", "length"])?,
                replacement: value_class("WP_HTML_Text_Replacement", &["start", "length", "text"])?,
            }))
        };
        let next = request::with(|request| request.classes.get());
        let info = keep(ClassInfo { class, shell, dialect: Dialect::WordPress(release), subclass, next });
        request::with(|request| request.classes.set(Some(info)));
        Ok(info)
    }
}

/// One of WordPress's small classes, whose properties are then used by their slots.
fn value_class(name: &str, properties: &[&str]) -> Result<Class, Thrown> {
    let class = Class::load(name)?;
    match properties.iter().enumerate().all(|(slot, property)| class.slot_of(property) == Some(slot)) {
        true => Ok(class),
        false => Err(Thrown::error(&format!("{name} does not have the properties that WordPress gives it"))),
    }
}
