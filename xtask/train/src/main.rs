//! `cargo xtask train`: trains the 2048 coach's two networks and writes `endgames.bin`.

mod calibrate;
mod model;
mod practice;
mod run;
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
    /// The file to write
    #[arg(long, default_value = "www/twenty48/endgames.bin")]
    output: PathBuf,
}

fn main() -> Result<()> {
    let Options { full, small, checkpoints, laps, output } = Options::parse();
    std::fs::create_dir_all(&checkpoints)?;
    let trained = |arena, millions: u64| {
        run::train(arena, millions * 1_000_000, &checkpoints.join(format!("{arena:?}.checkpoint")))
    };
    let (small, full) = (trained(Arena::Small, small)?, trained(Arena::Full, full)?);
    let calibration = calibrate::fit(&Endgames::write(&small, &full, Calibration::NONE), laps);
    std::fs::write(&output, Endgames::write(&small, &full, calibration))?;
    println!("Wrote {} with {calibration:?}", output.display());
    Ok(())
}
