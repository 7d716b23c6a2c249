//! Fits the chances that the coach gives to how often it really makes the next large tile.

use crate::starts::{dealt, made_up};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tilebox::twenty48::coach::endgames::Calibration;
use tilebox::twenty48::coach::endgames::arena::{Arena, LAP};
use tilebox::twenty48::coach::{Budget, Coach};
use tilebox::twenty48::{Board, tile_value};
use tilebox::{Rng, Seed};

/// Laps with four to six large tiles, where the chances are worth giving.
const LAPS: [u32; 8] = [63, 63, 63, 62, 61, 47, 31, 60];

/// The chances of failure that the coach gave along one lap, each with whether it then succeeded.
fn play_lap(coach: &mut Coach, seed: u64) -> Vec<(f64, bool)> {
    let rng = &mut Rng::new(Seed(seed));
    let lap = LAPS[rng.index(LAPS.len())];
    let bits = dealt(Arena::Full, made_up(lap, rng), rng).0;
    let values: Vec<_> = (0..16).map(|cell| tile_value((bits >> (4 * cell) & 15) as u8)).collect();
    let (mut board, mut said, mut goal) =
        (Board::from_values(&values).expect("it is 4×4"), Vec::new(), None);
    let is_made = loop {
        let Some(&best) = coach.judge(&board, false, Budget::FAST).first() else { break false };
        let after = board.slid(best.direction).expect("the coach's moves are possible");
        let wanted = *goal.get_or_insert(best.goal.unwrap_or(LAP.into()));
        let count = |board: &Board| board.values().iter().filter(|&&value| value == wanted).count();
        if best.goal != Some(wanted) || count(&after) > count(&board) {
            break true;
        }
        said.extend(
            best.chance.map(|chance| 1.0 - chance).filter(|failure| (0.01..0.9).contains(failure)),
        );
        let cell = after
            .empty_cells()
            .nth(rng.index(after.empty_cells().count()))
            .expect("a slide leaves room");
        let mut values = after.values();
        values[cell] = if rng.below(10) == 0 { 4 } else { 2 };
        board = Board::from_values(&values).expect("it is 4×4");
    };
    said.into_iter().map(|failure| (failure, is_made)).collect()
}

/// `file` has no calibration yet. Returns the one under which what happened was likeliest.
pub fn fit(file: &[u8], laps: u64) -> Calibration {
    let coach = || {
        let mut coach = Coach::default();
        coach.load_endgames(file).expect("the file was just written");
        coach
    };
    let played =
        (0..laps as u32).into_par_iter().map_init(coach, |coach, lap| play_lap(coach, lap.into()));
    let outcomes: Vec<_> = played.progress().flatten().collect();
    let likelihood = |calibration: &Calibration| -> f64 {
        let of = |&(failure, is_made): &(f64, bool)| {
            let chance = calibration.chance(failure);
            if is_made { chance.ln() } else { (1.0 - chance).ln() }
        };
        outcomes.iter().step_by(7).map(of).sum()
    };
    let grid = (35..=70).flat_map(|power| (10..=70).map(move |factor| (power, factor)));
    let candidates = grid.map(|(power, factor)| Calibration {
        power: f64::from(power) / 50.0,
        factor: f64::from(factor) / 50.0,
    });
    let best = candidates.map(|it| (likelihood(&it), it)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(Calibration::NONE, |(_, calibration)| calibration)
}
