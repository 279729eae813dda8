//! Fuzzes the complete processor's edits against html5ever and a fresh parse. A seed always gives the same case.
//!
//! ```sh
//! cargo run --no-default-features --profile quick --example fuzz_edits -- --iterations 1000000
//! ```

#[path = "../tests/support/mod.rs"]
mod support;

fn main() -> std::io::Result<std::process::ExitCode> {
    support::EDITS.main()
}
