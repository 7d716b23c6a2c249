//! `cargo xtask train`: trains the 2048 engine's networks for `endgames.bin`, or the ladder's for `ladder.bin`.

mod calibrate;
mod ladder;
mod model;
mod practice;
mod run;
mod rungs;
mod starts;

use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;
use tilebox::twenty48::coach::endgames::arena::Arena;
use tilebox::twenty48::coach::endgames::{Calibration, Endgames};

#[derive(Parser)]
#[command(bin_name = "cargo xtask train")]
struct Options {
    /// Millions of boards for the 4×4 network to learn from
    #[arg(long, default_value_t = 600)]
    full: u64,
    /// The same for 3×3
    #[arg(long, default_value_t = 150)]
    small: u64,
    /// Where checkpoints are kept. Training resumes from them; delete them to start afresh.
    #[arg(long, default_value = "target/training")]
    checkpoints: PathBuf,
    /// Laps to play for calibrating the chances
    #[arg(long, default_value_t = 600)]
    laps: u64,
    /// The engine's file: written, or with --ladder read
    #[arg(long, default_value = "www/twenty48/endgames.bin")]
    output: PathBuf,
    /// Train the ladder of reference players instead, and write this file
    #[arg(long, num_args = 0..=1, default_missing_value = "src/twenty48/coach/ladder/ladder.bin")]
    ladder: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Options { full, small, checkpoints, laps, output, ladder } = Options::parse();
    std::fs::create_dir_all(&checkpoints)?;
    if let Some(file) = ladder {
        let engine = Endgames::read(&std::fs::read(output)?)?;
        return Ok(std::fs::write(file, ladder::file(&engine, [small, full], &checkpoints)?)?);
    }
    let trained = |arena, millions: u64| {
        run::train(arena, millions * 1_000_000, &checkpoints.join(format!("{arena:?}.checkpoint")))
    };
    let (small, full) = (trained(Arena::Small, small)?, trained(Arena::Full, full)?);
    let calibration = calibrate::fit(&Endgames::write(&small, &full, Calibration::NONE), laps);
    std::fs::write(&output, Endgames::write(&small, &full, calibration))?;
    println!("Wrote {} with {calibration:?}", output.display());
    Ok(())
}
