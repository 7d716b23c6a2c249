//! The 2048 coach. It is given boards and the odds of a 4, never the seed.

mod bitboard;
mod evaluation;
mod fallible;
mod general;
mod reason;
mod review;
mod search;

pub use bitboard::{Bitboard, RowMoves};
pub use evaluation::Weights;
pub use reason::Reason;
pub use review::{Grade, Moment, Report, Review};
pub use search::{MoveValues, Search};

use super::Board;
use crate::Direction;
use crate::problem::{Problem, excerpt, problem};
use evaluation::{LineScorer, losing_value};

/// How many positions a search may look at on a typical board. Counting positions and not time
/// makes answers the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// For autoplay.
    pub const FAST: Self = Self(20_000);
    /// For hints.
    pub const STRONG: Self = Self(200_000);

    /// Games are lost when many different tiles crowd the board, so the effort goes there.
    fn for_board(self, board: &Board) -> u64 {
        let kinds = board.ranks().iter().fold(0_u64, |kinds, &rank| kinds | 1 << rank) >> 1;
        self.0 << (kinds.count_ones().clamp(6, 11) - 6) >> 3
    }
}

impl std::str::FromStr for Budget {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        match name {
            "fast" => Ok(Self::FAST),
            "strong" => Ok(Self::STRONG),
            _ => Err(problem!("“{0}” is not a strength. Use fast or strong.", excerpt(name))),
        }
    }
}

/// What the coach thinks of one possible move.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
pub struct Opinion {
    /// The move.
    pub direction: Direction,
    /// 1 for the best move, falling towards 0 the further a move trails it.
    pub merit: f64,
    /// The exact chance that the next tile ends the game.
    pub risk: f64,
}

/// Chooses and compares moves.
pub struct Coach {
    search: Search,
    scorer: LineScorer,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new(Weights::TUNED)
    }
}

fn four_odds(twos_only: bool) -> f64 {
    if twos_only { 0.0 } else { 0.1 }
}

/// The chance that the tile dealt onto `after`, a board that has just slid, leaves no move.
pub fn risk(after: &Board, twos_only: bool) -> f64 {
    let mut empties = after.empty_cells();
    let (Some(cell), None) = (empties.next(), empties.next()) else { return 0.0 };
    let ends_game = |rank| {
        let mut dealt = *after;
        dealt.place(cell, rank);
        f64::from(dealt.is_stuck())
    };
    ends_game(1) * (1.0 - four_odds(twos_only)) + ends_game(2) * four_odds(twos_only)
}

/// The board mirrored left to right if bit 0 of `flip` is set, and top to bottom for bit 1.
fn mirrored(board: &Board, flip: usize) -> Board {
    let (size, mut mirror) = (board.size(), *board);
    let across = |place, bit| if flip & bit == 0 { place } else { size - 1 - place };
    for (cell, &rank) in board.ranks().iter().enumerate() {
        mirror.place(across(cell / size, 2) * size + across(cell % size, 1), rank);
    }
    mirror
}

impl Coach {
    /// A coach with other weights than the tuned ones.
    pub fn new(weights: Weights) -> Self {
        Self { search: Search::new(weights), scorer: LineScorer::new(weights) }
    }

    /// The evaluation builds in the top left. This finds the mirroring that puts the player's
    /// corner there, and what the board is worth so.
    fn best_flip(&self, board: &Board) -> (usize, f64) {
        let flips = (0..4).map(|flip| (flip, self.scorer.board(&mirrored(board, flip))));
        flips.fold((0, f64::MIN), |best, other| if other.1 > best.1 { other } else { best })
    }

    /// Every possible move, best first. Empty when the game is over.
    pub fn compare(&mut self, board: &Board, twos_only: bool, budget: Budget) -> Vec<Opinion> {
        let (flip, worth) = self.best_flip(board);
        let (turned, odds, nodes) =
            (mirrored(board, flip), four_odds(twos_only), budget.for_board(board));
        let values = match Bitboard::pack(&turned) {
            Some(bits) => self.search.within(bits, odds, nodes),
            // A position costs about twice as much for each cell here as a whole bitboard does.
            None => general::search(
                &self.scorer,
                &turned,
                odds,
                nodes / (2 * board.ranks().len() as u64),
            ),
        };
        let best = values.iter().flatten().fold(f64::MIN, |best, &value| best.max(value));
        let stake = -losing_value(self.scorer.loss(), worth);
        let opinion = |direction: Direction| {
            let way = direction as usize;
            let behind = best - values[way ^ (flip >> (way / 2) & 1)]?;
            let merit = 1.0 / (1.0 + 6.0 * (behind / stake).sqrt());
            Some(Opinion { direction, merit, risk: risk(&board.slid(direction)?, twos_only) })
        };
        let mut opinions: Vec<_> = Direction::ALL.into_iter().filter_map(opinion).collect();
        opinions.sort_by(|a, b| b.merit.total_cmp(&a.merit).then(a.risk.total_cmp(&b.risk)));
        opinions
    }

    /// The best move, if there is one.
    pub fn best_move(
        &mut self,
        board: &Board,
        twos_only: bool,
        budget: Budget,
    ) -> Option<Direction> {
        self.compare(board, twos_only, budget).first().map(|opinion| opinion.direction)
    }
}
