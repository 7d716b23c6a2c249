//! Feeds damaged input to each parser for a while, with the checks that the property tests use.

use crate::common::hostile::{Parser, Samples};
use crate::figures::timed;
use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;
use std::time::{Duration, Instant};

fn fuzz(parser: Parser, minutes: u64) -> Result<()> {
    let (samples, end) = (Samples::new(), Instant::now() + Duration::from_secs(60 * minutes));
    let (mut seed, mut accepted, mut slowest) = (0, 0, 0.0_f64);
    while Instant::now() < end {
        let (outcome, took) = timed(|| std::panic::catch_unwind(|| samples.attack(parser, seed)));
        accepted += u64::from(outcome.map_err(|_| anyhow!("{parser:?} failed on seed {seed}"))?);
        (seed, slowest) = (seed + 1, slowest.max(took));
    }
    println!(
        "{parser:?}: no fault in {seed} inputs ({accepted} accepted, slowest {slowest:.0} ms)"
    );
    Ok(())
}

pub fn run(minutes: u64, only: Option<&str>) -> Result<()> {
    let mut parsers =
        vec![Parser::Save, Parser::Link, Parser::Position, Parser::Import, Parser::Outside];
    parsers
        .retain(|parser| only.is_none_or(|name| format!("{parser:?}").eq_ignore_ascii_case(name)));
    ensure!(!parsers.is_empty(), "--only takes save, link, position, import or outside");
    parsers.into_par_iter().try_for_each(|parser| fuzz(parser, minutes))
}
