//! The PHP extension. It converts and dispatches; the behaviour is in the core.

mod class_info;
mod engine;
mod kinds;
mod methods;
mod mirror;
mod native;
mod request;
mod settings;
mod slot_edits;
mod strings;
mod takeover;
mod this;

use crate::dialect::Release;
use engine::{Declaration, Extension};

struct WpHtmlNative;

impl Extension for WpHtmlNative {
    const NAME: &str = "wp_html_native";
    const FUNCTIONS: &[Declaration] = methods::FUNCTIONS;

    fn settings() -> Vec<(&'static str, String)> {
        settings::defaults()
    }

    fn start() {
        strings::intern();
        takeover::fingerprints::load();
        engine::register_carrier_class(r"WpHtmlNative\Internal\Cursor");
        methods::register();
    }

    fn end_request() {
        request::reset();
    }

    fn describe() {
        let status = takeover::status();
        engine::print_info(&[
            ("wp_html_native support", "enabled"),
            ("Version", env!("CARGO_PKG_VERSION")),
            ("WordPress releases", &Release::ALL.map(Release::name).join(", ")),
            ("Native in this request", status.as_ref().map_or("no", |release| release.name())),
            ("Reason", status.as_ref().err().map_or("-", String::as_str)),
        ]);
    }

    fn recognize(path: &[u8]) -> Option<usize> {
        takeover::fingerprints::recognize(path).filter(|_| !engine::is_preloading())
    }

    fn rewrite(file: usize, source: &[u8]) -> Option<Vec<u8>> {
        takeover::rewrite(file, source)
    }
}
