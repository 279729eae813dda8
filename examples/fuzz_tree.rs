//! Compares the complete parser's trees with html5ever's. A seed always gives the same input.
//!
//! ```sh
//! cargo run --no-default-features --profile quick --example fuzz_tree -- --iterations 1000000
//! ```

#[path = "../tests/support/mod.rs"]
mod support;

fn main() -> std::io::Result<std::process::ExitCode> {
    support::TREE.main()
}
