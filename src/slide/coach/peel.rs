//! Solving as people do, one outer row or column at a time. It is long-winded but cannot fail.

use super::tracking::Tracker;
use crate::Direction;
use crate::slide::Board;

/// A board part-way through a solution.
#[derive(Clone)]
pub(super) struct Attempt {
    pub board: Board,
    pub moves: Vec<Direction>,
    /// Cells that are finished and must not be disturbed.
    pub locked: Vec<bool>,
    top: usize,
    left: usize,
}

impl Attempt {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            moves: Vec::new(),
            locked: vec![false; board.tiles().len()],
            top: 0,
            left: 0,
        }
    }

    pub fn play(&mut self, moves: impl IntoIterator<Item = Direction>) {
        for direction in moves {
            self.board.slide(direction);
            self.moves.push(direction);
        }
    }

    /// Finishes and locks the top row or the left column of what is left, whichever is shorter.
    pub fn peel(&mut self) {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let line: Vec<_> = if rows - self.top >= columns - self.left {
            self.top += 1;
            (self.left..columns).map(|column| (self.top - 1) * columns + column).collect()
        } else {
            self.left += 1;
            (self.top..rows).map(|row| row * columns + self.left - 1).collect()
        };
        // The last tile of a line cannot get in once its neighbour is locked, so they go together.
        let (singles, pair) = line.split_at(line.len().saturating_sub(2));
        singles.chunks(1).chain([pair]).for_each(|homes| self.bring_home(homes));
    }

    fn bring_home(&mut self, homes: &[usize]) {
        let tiles: Vec<_> = homes.iter().map(|&home| home as u8 + 1).collect();
        self.play(
            Tracker::new(&self.board, &self.locked, &tiles).way(&self.board).unwrap_or_default(),
        );
        homes.iter().for_each(|&home| self.locked[home] = true);
    }
}
