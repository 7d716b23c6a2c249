//! How often each strength makes 32768 from the start of the last lap, with most of the luck taken out.
//!
//! A new tile's luck is the chance of success after it, less the mean over every tile that could have
//! come. That averages zero however wrong the chances are, so subtracting it adds no bias.

use crate::figures::{mean_and_error, progress};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tilebox::twenty48::coach::{Budget, Coach};
use tilebox::twenty48::{Board, Twenty48};
use tilebox::{History, Seed};

const ENDGAMES: &[u8] = include_bytes!("../../../www/twenty48/endgames.bin");
const GOAL: u64 = 32768;
/// The cells of the six large tiles, largest first. The starts are those of `wasm/coach.js`.
const FORMATIONS: [[usize; 6]; 5] = [
    [0, 1, 4, 5, 2, 6],
    [0, 1, 2, 6, 5, 4],
    [0, 1, 2, 4, 5, 6],
    [0, 4, 5, 1, 2, 6],
    [0, 1, 2, 3, 7, 6],
];

fn start(index: usize) -> History<Twenty48> {
    let image = |cell: usize| {
        let turned = if index & 4 == 0 { cell } else { cell % 4 * 4 + cell / 4 };
        turned ^ (3 * (index & 1)) ^ (6 * (index & 2))
    };
    let mut values = [0; 16];
    for (place, &cell) in FORMATIONS[index % FORMATIONS.len()].iter().enumerate() {
        values[image(cell)] = GOAL >> (place + 1);
    }
    (values[image(11)], values[image(12)]) = (2, 2);
    let board = Board::from_values(&values).expect("it is 4×4");
    History::new(Twenty48::entered(board, false, Seed::from(format!("lap-{index}").as_str())))
}

fn luck(coach: &mut Coach, slid: &Board, dealt: &Board) -> f64 {
    let mut chance = |board: &Board| {
        coach.judge(board, false, Budget(0)).first().and_then(|best| best.chance).unwrap_or(0.0)
    };
    let mut total = 0.0;
    for cell in slid.empty_cells() {
        for (tile, odds) in [(2, 0.9), (4, 0.1)] {
            let mut values = slid.values();
            values[cell] = tile;
            total += odds * chance(&Board::from_values(&values).expect("it is 4×4"));
        }
    }
    chance(dealt) - total / slid.empty_cells().count() as f64
}

/// 1 for a success or 0, and the same less the lap's luck.
fn play(coach: &mut Coach, index: usize, budget: Budget) -> [f64; 2] {
    let (mut game, mut all_luck) = (start(index), 0.0);
    while let Some(way) = coach.best_move(&game.position().board, false, budget) {
        let slid = game.position().board.slid(way).expect("the coach's moves are possible");
        if slid.values().contains(&GOAL) {
            return [1.0, 1.0 - all_luck];
        }
        game.make(way).expect("far from the limit");
        all_luck += luck(coach, &slid, &game.position().board);
    }
    [0.0, -all_luck]
}

pub fn run(laps: usize) {
    let coach = || {
        let mut coach = Coach::default();
        coach.load_endgames(ENDGAMES).expect("the committed file is sound");
        coach
    };
    for (name, budget) in [("fast", Budget::FAST), ("strong", Budget::STRONG)] {
        let played =
            (0..laps).into_par_iter().map_init(coach, |coach, lap| play(coach, lap, budget));
        let outcomes: Vec<_> = played.progress_with(progress(name, laps)).collect();
        let [counted, without_luck] = [0, 1].map(|column| {
            let (mean, error) = mean_and_error(outcomes.iter().map(|lap| 100.0 * lap[column]));
            format!("{mean:.1}% ± {error:.1}")
        });
        println!("{name}: {counted} of {laps} last laps; {without_luck} with the luck taken out");
    }
}
