//! A decent but fallible player, simulated to find what a position is worth to a person.
//!
//! The engine's own values would not do: it repairs nearly any early mistake, so it calls them
//! harmless. This player looks one move ahead and now and then slips. Its taste is its own, so a
//! better engine does not move anyone's grades.

use super::bitboard::{Bitboard, RowMoves};
use super::evaluation::{LineScorer, RowValues, Weights};
use super::survival::slides;
use super::{Evaluator, best_flip, mirrored};
use crate::twenty48::{Board, NewTile};
use crate::{Rng, Seed};

/// One move in this many is made at random.
const SLIP_EVERY: u32 = 100;

/// The taste of a player who builds in a corner.
pub(super) const CORNERED: Weights = Weights([
    0.1663, 2.8928, 0.0835, 0.4225, 24.2683, 0.1362, 19.0501, 52.4930, 395.1299, 1.8365, 21.0487,
    1.3253,
]);
/// The taste of one who has no favourite corner and just keeps the board tidy.
pub(super) const CORNERLESS: Weights =
    Weights([0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 20.0, 60.0, 40.0, 4.0, 0.0, 1.0]);

/// How many moves a trial game lasts at most.
pub fn horizon(size: usize) -> u32 {
    if size == 4 { 250 } else { 60 }
}

/// The outcome of trial games after each of two moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trial {
    pub played: f64,
    pub better: f64,
    /// The standard error of their difference.
    error: f64,
}

impl Trial {
    /// The share of its prospects that a position lost, moved by `errors` standard errors. The
    /// padding keeps small differences between all but lost positions from looking large.
    pub fn cost(self, errors: f64) -> f64 {
        (self.better - self.played + errors * self.error) / (0.85 * self.better + 0.15)
    }
}

pub(super) struct TrialPlayer {
    scorer: LineScorer,
    rows: RowValues,
}

/// Whether a turn brings a 4, and whether the player slips in it.
fn luck(rng: &mut Rng, twos_only: bool) -> (bool, bool) {
    let luck = rng.below(10 * SLIP_EVERY);
    (luck.is_multiple_of(10) && !twos_only, luck < 10)
}

impl TrialPlayer {
    pub fn new(taste: Weights) -> Self {
        let scorer = LineScorer::new(taste);
        Self { rows: RowValues::new(&scorer), scorer }
    }

    fn moves_on_bitboard(&self, mut board: Bitboard, twos_only: bool, rng: &mut Rng) -> u32 {
        let moves = RowMoves::shared();
        for played in 0..horizon(4) {
            let mut empties = board.empty_bits();
            for _ in 0..rng.below(empties.count_ones()) {
                empties &= empties - 1;
            }
            let (four, slips) = luck(rng, twos_only);
            let dealt = board.with(empties.trailing_zeros() & 63, 1 + u64::from(four));
            let mut best = f32::MIN;
            for next in moves.all(dealt) {
                let worth = if slips { rng.below(1 << 20) as f32 } else { self.rows.worth(next) };
                if next != dealt && worth > best {
                    (best, board) = (worth, next);
                }
            }
            if best == f32::MIN {
                return played;
            }
        }
        horizon(4)
    }

    fn moves_on_any_board(&self, mut board: Board, twos_only: bool, rng: &mut Rng) -> u32 {
        let horizon = horizon(board.size());
        for played in 0..horizon {
            let empties = board.empty_cells().count();
            // With this much room the player all but never loses within the horizon.
            if empties > 10 {
                break;
            }
            let cell = board.empty_cells().nth(rng.index(empties)).unwrap_or(0);
            let (four, slips) = luck(rng, twos_only);
            let dealt = NewTile { cell, four }.on(&board);
            let mut worth = |next: &Board| {
                if slips { rng.below(1 << 20).into() } else { self.scorer.board(next) }
            };
            let best = slides(&dealt)
                .map(|(_, next)| (worth(&next), next))
                .max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, next)) = best else { return played };
            board = next;
        }
        horizon
    }

    /// Plays trial games from boards that have just slid from `from`. For each game it gives the
    /// share of the [`horizon`] survived from each board, all with the same stream of luck.
    fn survivals<const N: usize>(
        &self,
        from: &Board,
        afters: [Board; N],
        twos_only: bool,
        games: u32,
        stream: u32,
    ) -> impl Iterator<Item = [f64; N]> {
        // The player builds in the top left, so the person's corner is put there.
        let flip = best_flip(&self.scorer, from).0;
        let afters = afters.map(|after| mirrored(&after, flip));
        let (packed, size) = (
            (from.size() == 4).then(|| afters.map(|after| Bitboard::squeeze(&after))),
            from.size(),
        );
        // The luck comes from the board, so a board gets one verdict wherever it is met.
        let mut seeds =
            Rng::new(Seed(u64::from(crate::save::checksum(from.ranks())) << 8 | u64::from(stream)));
        (0..games).map(move |_| {
            let seed = Seed(seeds.below(u32::MAX).into());
            std::array::from_fn(|at| {
                let rng = &mut Rng::new(seed);
                let moves = match packed {
                    Some(packed) => self.moves_on_bitboard(packed[at], twos_only, rng),
                    None => self.moves_on_any_board(afters[at], twos_only, rng),
                };
                f64::from(moves) / f64::from(horizon(size))
            })
        })
    }

    /// The mean share of the [`horizon`] that is survived.
    pub fn health(&self, from: &Board, after: Board, twos_only: bool, games: u32) -> f64 {
        self.survivals(from, [after], twos_only, games, 0).map(|[share]| share).sum::<f64>()
            / f64::from(games)
    }

    /// Compares the boards after the move played and a better one. Each `stream` has other luck.
    pub fn compare(
        &self,
        from: &Board,
        afters: [Board; 2],
        twos_only: bool,
        games: u32,
        stream: u32,
    ) -> Trial {
        let (mut played, mut better, mut squares) = (0.0, 0.0, 0.0);
        for [after_played, after_better] in self.survivals(from, afters, twos_only, games, stream) {
            played += after_played;
            better += after_better;
            squares += (after_better - after_played).powi(2);
        }
        let games = f64::from(games);
        let (played, better) = (played / games, better / games);
        let variance = (squares / games - (better - played).powi(2)).max(0.0);
        Trial { played, better, error: (variance / (games - 1.0)).sqrt() }
    }
}
