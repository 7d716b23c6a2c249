//! How well and how quickly the 2048 coach plays whole games.

use crate::figures::{mean_and_error, progress};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use std::time::Instant;
use tilebox::Rules;
use tilebox::twenty48::Twenty48;
use tilebox::twenty48::coach::{Budget, Coach};

pub struct Played {
    pub score: u64,
    top_rank: u8,
    moves: u64,
    seconds: f64,
}

pub fn play(coach: &mut Coach, budget: Budget, seed: &str) -> Played {
    let rules = Twenty48::dealt(4, false, seed.into()).expect("4 is a size");
    let (mut position, mut moves, began) = (rules.opening(), 0, Instant::now());
    while let Some(direction) = coach.best_move(&position.board, false, budget) {
        rules.apply(&mut position, direction as u16);
        moves += 1;
    }
    let seconds = began.elapsed().as_secs_f64();
    Played { score: position.score, top_rank: position.board.top_rank(), moves, seconds }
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
    let moves: u64 = played.iter().map(|game| game.moves).sum();
    let each = played.iter().map(|game| game.seconds).sum::<f64>() * 1000.0 / moves as f64;
    println!(
        "{name}: mean {mean:.0} ± {error:.0} over {games} games, {each:.3} ms a move natively"
    );
    for rank in 11..=15 {
        let reached = played.iter().filter(|game| game.top_rank >= rank).count();
        println!("  reached {:>5}: {:.0}%", 1 << rank, 100.0 * reached as f64 / games as f64);
    }
}
