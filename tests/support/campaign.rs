//! Runs a fuzzer over a range of seeds, and reports.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

#[derive(Debug)]
pub struct Failure {
    /// A case is only shrunk to one that fails in the same kind.
    pub kind: &'static str,
    pub detail: String,
}

impl Failure {
    pub fn new(kind: &'static str, detail: String) -> Failure {
        Failure { kind, detail }
    }
}

macro_rules! ensure {
    ($holds:expr, $kind:literal, $($detail:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::support::campaign::Failure::new($kind, format!($($detail)*)));
        }
    };
}
pub(crate) use ensure;

#[derive(Debug, Default)]
pub struct Tally(BTreeMap<&'static str, u64>);

impl Tally {
    pub fn count(&mut self, what: &'static str) {
        *self.0.entry(what).or_default() += 1;
    }

    pub fn of(&self, what: &str) -> u64 {
        self.0.get(what).copied().unwrap_or_default()
    }
}

pub struct Fuzzer<C> {
    pub generate: fn(u64) -> C,
    pub check: fn(&C, &mut Tally) -> Result<(), Failure>,
    pub smaller: fn(&C) -> Vec<C>,
}

struct Options {
    iterations: u64,
    start_seed: u64,
    output_dir: Option<PathBuf>,
    stops_on_failure: bool,
}

const USAGE: &str = "Options: [--iterations N] [--start-seed N] [--output-dir DIR] [--stop-on-failure]";

impl Options {
    fn parse(mut arguments: impl Iterator<Item = String>) -> Option<Options> {
        let mut options = Options { iterations: 100_000, start_seed: 1, output_dir: None, stops_on_failure: false };
        while let Some(argument) = arguments.next() {
            let (name, value) = argument.split_once('=').map_or((&*argument, None), |(name, it)| (name, Some(it)));
            let mut value = || value.map(str::to_owned).or_else(|| arguments.next());
            match name {
                "--iterations" => options.iterations = value()?.parse().ok()?,
                "--start-seed" => options.start_seed = value()?.parse().ok()?,
                "--output-dir" => options.output_dir = Some(value()?.into()),
                "--stop-on-failure" => options.stops_on_failure = true,
                _ => return None,
            }
        }
        Some(options)
    }
}

impl<C: Debug> Fuzzer<C> {
    fn try_case(&self, case: &C, tally: &mut Tally) -> Result<(), Failure> {
        panic::catch_unwind(AssertUnwindSafe(|| (self.check)(case, tally))).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Err(Failure::new("panic", message.unwrap_or_default().to_owned()))
        })
    }

    /// Returns the report of a failure, shrunk.
    fn try_seed(&self, seed: u64, tally: &mut Tally) -> Result<(), String> {
        let mut case = (self.generate)(seed);
        tally.count("cases");
        let Err(mut failure) = self.try_case(&case, tally) else { return Ok(()) };
        let kind = failure.kind;
        tally.count(kind);
        tally.count("failures");
        let fails_alike = |case: C| {
            self.try_case(&case, &mut Tally::default()).err().filter(|it| it.kind == kind).map(|it| (case, it))
        };
        while let Some(smaller) = (self.smaller)(&case).into_iter().find_map(fails_alike) {
            (case, failure) = smaller;
        }
        Err(format!("seed {seed}: {kind}: {}\n  {case:?}", failure.detail))
    }

    /// For tests: panics at the first failure.
    pub fn assert_holds(&self, seeds: std::ops::Range<u64>) -> Tally {
        let mut tally = Tally::default();
        seeds.for_each(|seed| self.try_seed(seed, &mut tally).unwrap_or_else(|report| panic!("{report}")));
        tally
    }

    pub fn main(&self) -> std::io::Result<ExitCode> {
        let Some(options) = Options::parse(std::env::args().skip(1)) else {
            eprintln!("{USAGE}");
            return Ok(ExitCode::from(2));
        };
        let (mut tally, began) = (Tally::default(), Instant::now());
        for seed in (0..options.iterations).map(|nth| options.start_seed.wrapping_add(nth)) {
            let Err(report) = self.try_seed(seed, &mut tally) else { continue };
            println!("{report}");
            if let Some(dir) = &options.output_dir {
                std::fs::create_dir_all(dir)?;
                std::fs::write(dir.join(format!("seed-{seed}.txt")), report + "\n")?;
            }
            if options.stops_on_failure {
                break;
            }
        }
        tally.0.entry("failures").or_default();
        tally.0.iter().for_each(|(what, count)| println!("{count:>10} {what}"));
        println!("{:>10.1} seconds", began.elapsed().as_secs_f64());
        Ok(if tally.of("failures") == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
