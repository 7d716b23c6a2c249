//! What a page needs to paint a sliding puzzle.

use super::Slide;
use super::coach::is_provable;
use crate::History;

/// One tile's glide.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
pub struct Glide {
    from: usize,
    to: usize,
}

/// The board at the cursor.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify), tsify(rename = "BoardView"))]
pub struct View {
    /// How many rows.
    pub rows: usize,
    /// How many columns.
    pub columns: usize,
    /// The numbers row by row, 0 for the blank.
    pub cells: Vec<u8>,
    /// For each cell, whether it holds the tile that belongs there.
    pub settled: Vec<bool>,
    /// The numbers before the first move.
    pub start: Vec<u8>,
    /// Whether the coach always proves the shortest solution at this size.
    pub provable: bool,
    /// Single-tile moves played and not undone.
    pub moves: usize,
    /// The tiles that have just moved, if the game went one turn forward or back.
    pub glides: Vec<Glide>,
}

impl View {
    /// The view of a game whose cursor was at `came_from` a moment ago.
    pub fn of(history: &History<Slide>, came_from: usize) -> Self {
        let board = &history.position().board;
        let tiles = || board.tiles().iter().copied().enumerate();
        let mut glides = Vec::new();
        if history.cursor().abs_diff(came_from) == 1 {
            let before = history.position_at(came_from).board;
            let moved = tiles().filter(|&(cell, tile)| tile != 0 && before.tiles()[cell] != tile);
            glides.extend(moved.map(|(to, tile)| Glide { from: before.cell_of(tile), to }));
        }
        Self {
            rows: board.rows(),
            columns: board.columns(),
            cells: board.tiles().to_vec(),
            settled: tiles().map(|(cell, tile)| tile != 0 && board.home(tile) == cell).collect(),
            start: history.rules().start().tiles().to_vec(),
            provable: is_provable(board),
            moves: history.position().moves,
            glides,
        }
    }
}
