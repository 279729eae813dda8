//! Fuzzes `set_inner_html()` against html5ever. A seed always gives the same case.
//!
//! ```sh
//! cargo run --no-default-features --profile quick --example fuzz_inner_html -- --iterations 5000000
//! ```

#[path = "../tests/support/mod.rs"]
mod support;

fn main() -> std::io::Result<std::process::ExitCode> {
    support::INNER_HTML.main()
}
