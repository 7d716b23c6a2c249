//! Expectimax on the plain board, for other sizes and for tiles too big for the bitboard.

use super::evaluation::{LineScorer, losing_value};
use super::search::MoveValues;
use crate::Direction;
use crate::twenty48::Board;

/// On a roomy board, where the tile lands hardly matters, so only this many cells are tried.
const MOST_CELLS: usize = 8;
const MAX_DEPTH: u32 = 8;

struct General<'a> {
    scorer: &'a LineScorer,
    four_odds: f64,
    dead: f64,
    nodes: u64,
}

/// The value of each move, relative to the board's own, after about `budget` positions.
pub(super) fn search(
    scorer: &LineScorer,
    board: &Board,
    four_odds: f64,
    budget: u64,
) -> MoveValues {
    let origin = scorer.board(board);
    let dead = origin + losing_value(scorer.loss(), origin);
    let mut search = General { scorer, four_odds, dead, nodes: 0 };
    let mut values = [None; 4];
    for depth in 1..=MAX_DEPTH {
        values = Direction::ALL.map(|way| Some(search.average(&board.slid(way)?, depth) - origin));
        // With no transposition table, each level costs about ten times the last.
        if search.nodes * 10 > budget {
            break;
        }
    }
    values
}

impl General<'_> {
    fn average(&mut self, board: &Board, depth: u32) -> f64 {
        if depth == 0 {
            return self.scorer.board(board).max(self.dead);
        }
        let empties = board.empty_cells().count();
        let (mut sum, mut tried) = (0.0, 0.0);
        for cell in board.empty_cells().step_by(empties.div_ceil(MOST_CELLS).max(1)) {
            let two = self.best(board, cell, 1, depth);
            sum += two;
            if self.four_odds > 0.0 && empties <= 4 {
                sum += (self.best(board, cell, 2, depth) - two) * self.four_odds;
            }
            tried += 1.0;
        }
        sum / tried
    }

    fn best(&mut self, board: &Board, cell: usize, rank: u8, depth: u32) -> f64 {
        self.nodes += 1;
        let mut dealt = *board;
        dealt.place(cell, rank);
        let moves = Direction::ALL.into_iter().filter_map(|way| dealt.slid(way));
        moves.fold(self.dead, |best, next| best.max(self.average(&next, depth - 1)))
    }
}
