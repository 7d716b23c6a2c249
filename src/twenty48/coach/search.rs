//! Expectimax on the bitboard: the player takes the best move and the new tile is averaged over.

use super::bitboard::{Bitboard, RowMoves};
use super::evaluation::{LineScorer, RowValues, Weights, losing_value};

const TABLE_BITS: u32 = 17;
const MAX_DEPTH: u32 = 12;

#[derive(Clone, Copy, Default)]
struct Entry {
    board: u64,
    value: f32,
    /// The search that wrote it in the high bits, and its depth in the low four.
    stamp: u32,
}

/// The value of each direction, or `None` where it does not move.
pub type MoveValues = [Option<f64>; 4];

/// A searcher with its tables (about 2.5 MB). Its answers do not depend on earlier questions.
pub struct Search {
    moves: &'static RowMoves,
    values: RowValues,
    loss: f64,
    table: Box<[Entry]>,
    epoch: u32,
    nodes: u64,
    four_odds: f32,
    /// Whether unlikely branches are cut short.
    pruned: bool,
    /// Values are kept relative to the root's, so that `f32` resolves the small tiles.
    origin: i32,
    dead: f32,
}

impl Search {
    /// Builds the tables for a set of weights.
    pub fn new(weights: Weights) -> Self {
        let scorer = LineScorer::new(weights);
        Self {
            moves: RowMoves::shared(),
            values: RowValues::new(&scorer),
            loss: scorer.loss(),
            table: vec![Entry::default(); 1 << TABLE_BITS].into(),
            epoch: 0,
            nodes: 0,
            four_odds: 0.1,
            pruned: true,
            origin: 0,
            dead: 0.0,
        }
    }

    /// The value of a board as it stands.
    pub fn evaluate(&self, board: Bitboard) -> i32 {
        self.values.board(board)
    }

    /// The value given to losing in a search from this board, relative to the board's own.
    pub fn losing_value(&self, board: Bitboard) -> f64 {
        losing_value(self.loss, self.evaluate(board).into())
    }

    fn begin(&mut self, board: Bitboard, four_odds: f64, pruned: bool) {
        self.epoch = self.epoch.wrapping_add(16);
        if self.epoch == 0 {
            self.table.fill(Entry::default());
        }
        (self.nodes, self.four_odds, self.pruned) = (0, four_odds as f32, pruned);
        self.origin = self.evaluate(board);
        self.dead = self.losing_value(board) as f32;
    }

    /// Searches every branch through `depth` new tiles. Values are relative to the board's own.
    pub fn exhaustive(&mut self, board: Bitboard, four_odds: f64, depth: u32) -> MoveValues {
        self.begin(board, four_odds, false);
        self.root(board, depth.clamp(1, MAX_DEPTH), [true; 4])
    }

    /// Searches ever deeper until about `budget` positions have been looked at.
    pub fn within(&mut self, board: Bitboard, four_odds: f64, budget: u64) -> MoveValues {
        self.begin(board, four_odds, true);
        let mut values = self.root(board, 1, [true; 4]);
        for depth in 2..=MAX_DEPTH {
            let best = values.iter().flatten().fold(f64::MIN, |best, &value| best.max(value));
            // From depth 4 on, a move that trails by a good part of a lost game is not looked at again.
            let margin = if depth < 4 { f64::MAX } else { f64::from(-self.dead) * 0.1 };
            let contenders = values.map(|value| value.is_some_and(|value| best - value <= margin));
            let choices = contenders.iter().filter(|&&contends| contends).count();
            // Each level costs about three times all those before it.
            if choices < 2 || self.nodes * 3 > budget {
                break;
            }
            let deeper = self.root(board, depth, contenders);
            let deeper_best =
                deeper.iter().flatten().fold(f64::MIN, |best, &value| best.max(value));
            for (value, deeper) in values.iter_mut().zip(deeper) {
                *value = deeper.or(value.map(|value| value - best + deeper_best));
            }
        }
        values
    }

    fn root(&mut self, board: Bitboard, depth: u32, wanted: [bool; 4]) -> MoveValues {
        let after = self.moves.all(board);
        std::array::from_fn(|way| {
            (wanted[way] && after[way] != board).then(|| self.average(after[way], depth).into())
        })
    }

    /// The value of a board that is about to get a new tile.
    fn average(&mut self, board: Bitboard, depth: u32) -> f32 {
        let slot = (board.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let (entry, stamp) = (self.table[slot], self.epoch | depth);
        let deep_enough = if self.pruned { entry.stamp >= stamp } else { entry.stamp == stamp };
        if entry.board == board.0 && deep_enough {
            return entry.value;
        }
        let empties = board.empty_bits().count_ones();
        self.nodes += u64::from(empties);
        // The probability cut-off: a 4 is nine times less likely than a 2, so it is searched one
        // level less, and on the last level only where it could end the game.
        let four_depth = if self.pruned && (depth > 1 || empties > 1) { depth - 1 } else { depth };
        let four_depth = if empties == 1 { four_depth.max(1) } else { four_depth };
        let mut value = self.sum_over_cells(board, 1, depth);
        if four_depth > 0 && self.four_odds > 0.0 {
            value += (self.sum_over_cells(board, 2, four_depth) - value) * self.four_odds;
        }
        value /= empties as f32;
        self.table[slot] = Entry { board: board.0, value, stamp };
        value
    }

    fn sum_over_cells(&mut self, board: Bitboard, rank: u64, depth: u32) -> f32 {
        if depth == 1 {
            return self.sum_of_last_moves(board, rank);
        }
        let mut sum = 0.0;
        for shift in board.empty_shifts() {
            let dealt = board.with(shift, rank);
            let after = self.moves.all(dealt);
            let mut best = self.dead;
            for next in after {
                if next != dealt {
                    best = best.max(self.average(next, depth - 1));
                }
            }
            sum += best;
        }
        sum
    }

    /// The last level, where nearly all the time goes. A board and its transpose have one value,
    /// so the boards after up and down are never turned back.
    fn sum_of_last_moves(&self, board: Bitboard, rank: u64) -> f32 {
        let turned = board.transposed();
        let sides = [board, turned].map(|side| (side, self.moves.sideways(side)));
        let mut sum = 0.0;
        for shift in board.empty_shifts() {
            let turned_shift = (shift & 12) << 2 | (shift & 48) >> 2;
            let mut best = i32::MIN;
            for ((side, slid), shift) in sides.iter().zip([shift, turned_shift]) {
                // Only the row with the new tile slides differently.
                let (dealt, row_shift) = (side.with(shift, rank), shift & 48);
                let rows = self.moves.row((dealt.0 >> row_shift) as u16);
                for (others, row) in slid.iter().zip(rows) {
                    let next = others.0 & !(0xffff << row_shift) | u64::from(row) << row_shift;
                    let value = self.values.board(Bitboard(next));
                    best = best.max(if next == dealt.0 { i32::MIN } else { value });
                }
            }
            sum += if best == i32::MIN {
                self.dead
            } else {
                ((best - self.origin) as f32).max(self.dead)
            };
        }
        sum
    }
}
