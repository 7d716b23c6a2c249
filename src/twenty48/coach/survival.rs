//! Exact chances that the game ends soon.

use crate::Direction;
use crate::twenty48::{Board, NewTile};

pub(super) fn four_odds(twos_only: bool) -> f64 {
    if twos_only { 0.0 } else { 0.1 }
}

/// Every tile that can appear on a board that has just slid, with its chance.
pub(super) fn new_tiles(after: &Board, twos_only: bool) -> impl Iterator<Item = (NewTile, f64)> {
    let (cells, fours) = (after.empty_cells().count() as f64, four_odds(twos_only));
    let tiles = move |cell| {
        [(false, 1.0 - fours), (true, fours)]
            .map(|(four, odds)| (NewTile { cell, four }, odds / cells))
    };
    after.empty_cells().flat_map(tiles).filter(|&(_, odds)| odds > 0.0)
}

/// The board after each possible move.
pub(super) fn slides(board: &Board) -> impl Iterator<Item = (Direction, Board)> {
    Direction::ALL.into_iter().filter_map(|way| Some((way, board.slid(way)?)))
}

/// The chance that the tile dealt onto `after`, a board that has just slid, leaves no move.
pub fn risk(after: &Board, twos_only: bool) -> f64 {
    doom(after, 1, twos_only)
}

/// The chance that one of the next `tiles` new tiles ends the game, however well it is played.
pub fn doom(after: &Board, tiles: usize, twos_only: bool) -> f64 {
    if after.empty_cells().count() > tiles {
        return 0.0;
    }
    new_tiles(after, twos_only)
        .map(|(tile, odds)| odds * least_doom(&tile.on(after), tiles, twos_only))
        .sum()
}

/// [`doom`] once the first of those tiles has come.
pub(super) fn least_doom(dealt: &Board, tiles: usize, twos_only: bool) -> f64 {
    let mut least = 1.0_f64;
    for (_, next) in slides(dealt) {
        least = least.min(if tiles > 1 { doom(&next, tiles - 1, twos_only) } else { 0.0 });
        if least == 0.0 {
            break;
        }
    }
    least
}
