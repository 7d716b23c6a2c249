//! What every way of judging a packed board has in common.

use super::Bitboard;

/// Judges a board that has just slid and awaits its new tile.
pub trait Evaluator {
    /// More is better. Only comparisons between nearby boards mean anything.
    fn worth(&self, after: Bitboard) -> f32;
}
