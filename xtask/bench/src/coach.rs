//! How well and how quickly the 2048 coach plays whole games.

use crate::figures::{mean_and_error, progress, timed};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tilebox::Rules;
use tilebox::twenty48::Twenty48;
use tilebox::twenty48::coach::{Budget, Coach};

pub struct Played {
    pub score: u64,
    top_rank: u8,
}

pub fn play(coach: &mut Coach, budget: Budget, seed: &str) -> Played {
    let rules = Twenty48::dealt(4, false, seed.into()).expect("4 is a size");
    let mut position = rules.opening();
    while let Some(direction) = coach.best_move(&position.board, false, budget) {
        rules.apply(&mut position, direction as u16);
    }
    Played { score: position.score, top_rank: position.board.top_rank() }
}

/// Times `fast` over one whole game, and `strong` on every 20th of its positions, on one core.
/// The wasm half of the benchmark does the same.
pub fn time_moves() {
    let rules = Twenty48::dealt(4, false, "bench-0".into()).expect("4 is a size");
    let (mut coach, mut position) = (Coach::default(), rules.opening());
    let (mut fast, mut strong) = (Vec::new(), Vec::new());
    while let (Some(direction), took) =
        timed(|| coach.best_move(&position.board, false, Budget::FAST))
    {
        if fast.len().is_multiple_of(20) {
            strong.push(timed(|| coach.best_move(&position.board, false, Budget::STRONG)).1);
        }
        fast.push(took);
        rules.apply(&mut position, direction as u16);
    }
    let [fast, strong] = [fast, strong].map(|times| mean_and_error(times.into_iter()).0);
    println!("native: fast {fast:.2} ms a move, strong {strong:.1} ms");
}

/// The seeds are `bench-0`, `bench-1`…, which the tuner never uses.
pub fn run(name: &str, budget: Budget, games: usize) {
    if games == 0 {
        return;
    }
    let one = |game| play(&mut Coach::default(), budget, &format!("bench-{game}"));
    let bar = progress(name, games);
    let played: Vec<_> =
        (0..games).into_par_iter().with_max_len(1).map(one).progress_with(bar).collect();
    let (mean, error) = mean_and_error(played.iter().map(|game| game.score as f64));
    println!("{name}: mean {mean:.0} ± {error:.0} over {games} games");
    for rank in 11..=15 {
        let reached = played.iter().filter(|game| game.top_rank >= rank).count();
        println!("  reached {:>5}: {:.0}%", 1 << rank, 100.0 * reached as f64 / games as f64);
    }
}
