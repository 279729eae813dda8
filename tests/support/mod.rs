//! The fuzzers, shared by the tests that run a few seeds and the examples that run millions.

#![allow(dead_code, reason = "each test and example uses a part")]

pub mod browser;
pub mod campaign;
pub mod case;
pub mod complete_case;
pub mod complete_play;
pub mod departures;
pub mod differential;
pub mod judge;
pub mod native;
pub mod outline;
pub mod outside;
pub mod play;
pub mod reparse;
pub mod shrink;
pub mod sink;
pub mod soup;
pub mod walk;
pub mod well_formed;

use campaign::Fuzzer;
use case::Case;
use differential::Input;

pub const INNER_HTML: Fuzzer<Case> =
    Fuzzer { generate: Case::from_seed, check: play::play, smaller: shrink::smaller_cases };

pub const TREE: Fuzzer<Input> = Fuzzer { generate: Input::from_seed, check: Input::check, smaller: Input::smaller };

pub const EDITS: Fuzzer<complete_case::Case> = Fuzzer {
    generate: complete_case::Case::from_seed,
    check: complete_play::play,
    smaller: complete_case::Case::smaller,
};
