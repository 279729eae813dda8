//! The fuzzers, shared by the tests that run a few seeds and the examples that run millions.

#![allow(dead_code, reason = "each test and example uses a part")]

pub mod browser;
pub mod campaign;
pub mod case;
pub mod departures;
pub mod judge;
pub mod outline;
pub mod play;
pub mod reparse;
pub mod shrink;
pub mod sink;
pub mod soup;
pub mod walk;
pub mod well_formed;

use campaign::Fuzzer;
use case::Case;

pub const INNER_HTML: Fuzzer<Case> =
    Fuzzer { generate: Case::from_seed, check: play::play, smaller: shrink::smaller_cases };
