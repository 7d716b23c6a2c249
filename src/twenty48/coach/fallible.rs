//! A decent but fallible player, simulated to find what a position is worth to a person.
//!
//! The engine's own values would not do: it repairs nearly any early mistake, so it calls them
//! harmless. This player looks one move ahead and now and then slips.

use super::bitboard::{Bitboard, RowMoves};
use super::evaluation::{RowValues, Weights};
use crate::Rng;

/// How many moves a trial game lasts at most.
pub const HORIZON: u32 = 250;
/// One move in this many is made at random.
const SLIP_EVERY: u32 = 100;

/// The taste of a second player, who has no favourite corner and just keeps the board tidy.
pub(super) const CORNERLESS: Weights =
    Weights([0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 20.0, 60.0, 40.0, 4.0, 0.0, 1.0]);

#[derive(Clone, Copy)]
pub(super) struct Fallible<'a> {
    pub moves: &'a RowMoves,
    pub values: &'a RowValues,
    pub twos_only: bool,
}

impl Fallible<'_> {
    /// The share of the next [`HORIZON`] moves survived, from a board that awaits its new tile.
    pub fn survival(&self, mut board: Bitboard, rng: &mut Rng) -> f64 {
        for played in 0..HORIZON {
            let mut empties = board.empty_bits();
            for _ in 0..rng.below(empties.count_ones()) {
                empties &= empties - 1;
            }
            let luck = rng.below(10 * SLIP_EVERY);
            let dealt = board.with(
                empties.trailing_zeros() & 63,
                1 + u64::from(luck.is_multiple_of(10) && !self.twos_only),
            );
            let slips = luck < 10;
            let mut best = i32::MIN;
            for next in self.moves.all(dealt) {
                let value = if slips { rng.below(1 << 20) as i32 } else { self.values.board(next) };
                if next != dealt && value > best {
                    (best, board) = (value, next);
                }
            }
            if best == i32::MIN {
                return f64::from(played) / f64::from(HORIZON);
            }
        }
        1.0
    }
}
