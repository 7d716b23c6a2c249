//! The native half of `cargo xtask bench`, and the tuner.

mod coach;
mod figures;
mod fuzz;
mod mines;
mod review;
mod slide;
mod tune;

use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;
use tilebox::twenty48::coach::Budget;

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
enum Benchmark {
    Coach {
        /// Games to play at `fast`
        #[arg(long, default_value_t = 100)]
        fast: usize,
        /// Games to play at `strong`
        #[arg(long, default_value_t = 24)]
        strong: usize,
    },
    Review {
        /// Games for each simulated player
        #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(2..))]
        games: u16,
    },
    Slide {
        /// Tab-separated id, board and fewest moves, under a line of headings
        file: PathBuf,
    },
    Mines {
        /// Ordinary Expert boards for the coach to play
        #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(2..))]
        games: u32,
    },
    Fuzz {
        /// Minutes for each parser
        #[arg(long, default_value_t = 10)]
        minutes: u64,
        /// Only this one: save, link, position, import or outside
        #[arg(long)]
        only: Option<String>,
    },
    Tune {
        weights: PathBuf,
    },
}

fn main() -> Result<()> {
    match Benchmark::parse() {
        Benchmark::Coach { fast, strong } => {
            coach::run("fast", Budget::FAST, fast);
            coach::run("strong", Budget::STRONG, strong);
            coach::time_moves();
        }
        Benchmark::Review { games } => review::run(games.into()),
        Benchmark::Slide { file } => slide::run(&file)?,
        Benchmark::Mines { games } => mines::run(games as usize)?,
        Benchmark::Fuzz { minutes, only } => fuzz::run(minutes, only.as_deref())?,
        Benchmark::Tune { weights } => std::fs::write(weights, tune::run())?,
    }
    Ok(())
}
