//! `$this` for the core: a PHP object with its native state, during one call.

use super::class_info::Subclass;
use super::engine::{self, Carrier, Frame, Function, Object, Str, Thrown, Tier, Zval};
use super::kinds::Kind;
use super::native::{Native, prepare, ready};
use super::request::{self, Cached};
use crate::cursor::dispatch::Method;
use crate::cursor::site::Helper;
use crate::cursor::{Cursor, Host, Notice, Value};

pub type Result<T = Zval> = std::result::Result<T, Thrown>;

pub struct This<'a, K> {
    pub frame: Frame<'a>,
    pub object: Object<'a>,
    /// The value given to `set_attribute()` if it is no string. The filters of `esc_url()` see it as it was given.
    pub unconverted_value: Option<Zval>,
    carrier: Carrier,
    kind: K,
}

impl<'a, K: Kind<'a>> This<'a, K> {
    /// Runs `body` on an object whose carrier is its own, idle, and of this kind.
    #[inline(always)]
    pub fn run(
        frame: Frame<'a>,
        object: Object<'a>,
        carrier: Carrier,
        body: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        let mut this = This { frame, object, unconverted_value: None, kind: K::new(object, carrier.native()), carrier };
        this.enter();
        let result = body(&mut this);
        this.leave();
        if this.kind.slots().is_some_and(|slots| slots.is_malformed.get()) {
            return Err(Thrown::type_error("$lexical_updates may only hold WP_HTML_Text_Replacement objects"));
        }
        result
    }

    #[inline(always)]
    fn enter(&mut self) {
        self.carrier.set_tier(Tier::Busy);
        if let Some(slots) = self.kind.slots() {
            let Native { mirror, cursor, .. } = self.carrier.native_mut();
            mirror.import(self.object, &slots.class.slots, cursor);
        }
    }

    #[inline(always)]
    fn leave(&mut self) {
        if let Some(slots) = self.kind.slots() {
            let Native { mirror, cursor, .. } = self.carrier.native_mut();
            mirror.export(self.object, &slots.class.slots, cursor);
        }
        self.carrier.set_tier(K::TIER);
    }

    /// Runs something that may run PHP code, which may in turn use, clone or reconstruct this object.
    #[inline(always)]
    pub fn outside<T>(&mut self, run: impl FnOnce() -> Result<T>) -> Result<T> {
        self.leave();
        let result = run();
        self.carrier = ready(self.object, K::TIER).unwrap_or_else(|| prepare(self.object).expect("an idle processor"));
        self.enter();
        result
    }

    #[inline(always)]
    pub fn native(&mut self) -> &mut Native {
        self.carrier.native_mut()
    }

    /// A subclass's `$comment_type`.
    #[inline(always)]
    pub fn shown_comment_type(&self) -> Option<Zval> {
        let class = self.carrier.native().subclass.filter(|_| K::TIER == Tier::Subclass)?;
        Some(self.object.get(class.slots.comment_type).string().into())
    }

    /// An untyped argument, as a string.
    #[inline(always)]
    pub fn text(&mut self, index: usize) -> Result<&'a [u8]> {
        self.converted(index, false)
    }

    /// An argument that is declared `string`.
    #[inline(always)]
    pub fn string(&mut self, index: usize) -> Result<&'a [u8]> {
        self.converted(index, true)
    }

    #[inline(always)]
    fn converted(&mut self, index: usize, is_declared: bool) -> Result<&'a [u8]> {
        let frame = self.frame;
        match frame.optional(index).and_then(Zval::bytes) {
            Some(text) => Ok(text),
            None => self.outside(|| frame.text(index, is_declared)),
        }
    }

    #[inline(always)]
    fn class(&self) -> Option<&'static Subclass> {
        self.kind.slots().map(|slots| slots.class)
    }
}

impl<'a, K: Kind<'a>> Host for This<'a, K> {
    type Text = Str;
    type Edits = K::Edits;
    type Error = Thrown;

    const SHOWS_DOCUMENT: bool = matches!(K::TIER, Tier::Subclass);

    #[inline(always)]
    fn parts(&mut self) -> (&mut Cursor<Str>, &mut K::Edits) {
        let Native { cursor, edits, .. } = self.carrier.native_mut();
        (cursor, self.kind.edits(edits))
    }

    #[inline(always)]
    fn max_bookmarks(&mut self) -> i64 {
        self.class().map(|class| class.max_bookmarks).unwrap_or_else(|| self.cursor().default_max_bookmarks())
    }

    fn max_seeks(&mut self) -> i64 {
        self.class().map_or(crate::cursor::MAX_SEEKS, |class| class.max_seeks)
    }

    #[inline(always)]
    fn overrides(&self, method: Method) -> bool {
        self.class().is_some_and(|class| class.overridden >> method as u32 & 1 != 0)
    }

    #[inline(never)]
    fn call(&mut self, method: Method, arguments: &[Value]) -> Result<Value> {
        let Some(function) = self.class().and_then(|class| class.methods[method as usize]) else {
            return Ok(Value::Null);
        };
        let object = self.object;
        self.outside(|| {
            let mut arguments: smallvec::SmallVec<[Zval; 2]> = arguments.iter().map(Zval::from).collect();
            // WordPress passes a bookmark's name on as the array key that it has become.
            if let (Method::ReleaseBookmark, [name]) = (method, &mut arguments[..])
                && let Some(number) = name.bytes().and_then(crate::bytes::integer_key)
            {
                *name = number.into();
            }
            let result = function.call_on(Some(object), Some(object.class()), &arguments)?;
            // The document is not wanted, and may be large.
            if method == Method::GetUpdatedHtml { Ok(Value::Null) } else { to_value(&result) }
        })
    }

    fn notice(&mut self, notice: Notice) -> Result<()> {
        self.outside(|| give_notice(notice))
    }

    fn warn(&mut self, method: &str, message: &str) -> Result<()> {
        const E_USER_WARNING: i64 = 512;
        let Some(function) = Function::named("wp_trigger_error") else { return Ok(()) };
        self.outside(|| function.call(&[method.into(), message.into(), E_USER_WARNING.into()]).map(drop))
    }

    #[inline(always)]
    fn is_url_attribute(&mut self, name: &[u8]) -> Result<Option<bool>> {
        let Some(function) = request::function(Cached::UriAttributes, "wp_kses_uri_attributes") else {
            return Ok(None);
        };
        self.outside(|| {
            let names = function.call(&[])?;
            let names =
                names.array().ok_or_else(|| Thrown::type_error("wp_kses_uri_attributes() must return an array"))?;
            Ok(Some(request::may_list(names, name) && names.has_string(name)))
        })
    }

    fn call_helper(&mut self, helper: Helper, argument: &[u8]) -> Result<Option<Value>> {
        let function = match helper {
            Helper::EscUrl => request::function(Cached::EscUrl, helper.name()),
            _ => Function::named(helper.name()),
        };
        let argument = self.unconverted_value.take_if(|_| helper == Helper::EscUrl).unwrap_or_else(|| argument.into());
        function.map(|function| self.outside(|| to_value(&function.call(&[argument])?))).transpose()
    }

    #[inline(always)]
    fn poll() {
        engine::poll_timeout();
    }
}

/// Calls `_doing_it_wrong()`. With no WordPress this is as silent as a site without `WP_DEBUG`.
#[cold]
pub fn give_notice(notice: Notice) -> Result<()> {
    let Some(function) = Function::named("_doing_it_wrong") else { return Ok(()) };
    let mut message = Zval::from(notice.message);
    if let Some(translate) = Function::named("__") {
        message = translate.call(&[message])?;
    }
    if let (Some(argument), Some(sprintf)) = (notice.argument, Function::named("sprintf")) {
        message = sprintf.call(&[message, argument.into()])?;
    }
    function.call(&[notice.method.into(), message, notice.version.into()]).map(drop)
}

impl From<&Value> for Zval {
    fn from(value: &Value) -> Zval {
        match value {
            Value::Null => Zval::NULL,
            Value::Bool(value) => (*value).into(),
            Value::Text(text) => text[..].into(),
            Value::List(list) => Zval::list(list.iter().map(|item| &item[..])),
        }
    }
}

/// Runs a generator to its end.
fn to_value(value: &Zval) -> Result<Value> {
    let text = |value: &Zval| value.bytes().map(<[u8]>::to_vec).or_else(|| Some(value.int()?.to_string().into()));
    Ok(if let Some(flag) = value.bool() {
        Value::Bool(flag)
    } else if let Some(list) = value.array() {
        Value::List(list.iter().filter_map(|(_, item)| text(item)).collect())
    } else if let Some(collect) = value.object().and_then(|_| Function::named("iterator_to_array")) {
        to_value(&collect.call(&[value.clone(), false.into()])?)?
    } else {
        text(value).map_or(Value::Null, Value::Text)
    })
}
