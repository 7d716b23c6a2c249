//! The sliding puzzle's coach: a good path at once, then the shortest where that can be proved.

mod analysis;
mod method;
mod patterns;
mod peel;
mod puzzles;
mod quick;
mod shortcuts;
mod shortest;
mod stages;
mod tracking;

#[cfg(not(core_only))]
pub use crate::compat::slide::{Detour, Report, Review};
pub use analysis::{Analysis, Story, Waste, WasteKind};
pub use method::{Aim, Step, method_until, teach};
pub use puzzles::{Puzzle, THEMES, theme_for, way_home};
pub use stages::{Part, Stage, splits};

use super::Board;
use crate::Direction;
use patterns::{Builder, Grouping, Patterns};
use shortest::{Outcome, Pass, lower_bound};

/// The work in one call of [`Solver::advance`], some tens of milliseconds.
pub(crate) const NODES_PER_STEP: u64 = 1_000_000;
const STATES_PER_STEP: usize = 300_000;
/// Most 4×4 boards are solved with the small tables sooner than the large ones could be built.
const NODES_BEFORE_LARGE_TABLES: u64 = 40_000_000;
/// Long thin boards of 13 to 16 cells can take hours, so their proof is given up after this.
const NODES_FOR_THIN_BOARDS: u64 = 60_000_000;

/// A way to the goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The way that each tile slides.
    pub moves: Vec<Direction>,
    /// Whether it is proved that none is shorter.
    pub optimal: bool,
}

/// What the solver is busy with.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Progress {
    /// Building pattern databases.
    Tables {
        /// From 0 to 1.
        share: f64,
    },
    /// Looking for something shorter than the plan.
    Search {
        /// No solution is shorter than this.
        least: usize,
    },
    /// The plan will not improve.
    Done,
}

/// Whether the solver always proves its plan shortest for boards of this shape.
pub fn is_provable(board: &Board) -> bool {
    board.tiles().len() <= 12 || (board.rows(), board.columns()) == (4, 4)
}

/// Solves boards in steps. It keeps its tables and its last plan, so a board on or beside that plan
/// costs little, and following hints always reaches the goal.
#[derive(Default)]
pub struct Solver {
    board: Option<Board>,
    plan: Plan,
    /// No solution of `board` is shorter than this.
    least: usize,
    given_up: bool,
    pass: Option<Pass>,
    patterns: Option<Patterns>,
    builder: Option<Builder>,
    nodes: u64,
    nodes_at_ask: u64,
}

impl Solver {
    /// Turns to a board. [`plan`](Self::plan) then holds a solution for it.
    pub fn ask(&mut self, board: &Board) {
        if self.board.as_ref() == Some(board) {
            return;
        }
        let shape = |board: &Board| (board.rows(), board.columns());
        let Some(last) =
            self.board.replace(board.clone()).filter(|last| shape(last) == shape(board))
        else {
            *self = Self { board: Some(board.clone()), ..Self::default() };
            self.plan.moves = quick::solve(board);
            return;
        };
        (self.pass, self.nodes_at_ask, self.plan.optimal) = (None, self.nodes, false);
        let mut along = last.clone();
        let followed = self.plan.moves.iter().position(|&way| along.slide(way) && along == *board);
        let way_back = Direction::ALL.into_iter().find(|&way| {
            let mut back = board.clone();
            back.slide(way) && back == last
        });
        if let Some(step) = followed {
            self.plan.moves.drain(..=step);
            self.least = self.least.saturating_sub(step + 1);
        } else if let Some(way) = way_back {
            self.plan.moves.insert(0, way);
            self.least = self.least.saturating_sub(1);
        } else {
            (self.plan.moves, self.least, self.given_up) = (quick::solve(board), 0, false);
        }
        self.plan.optimal = self.least >= self.plan.moves.len();
    }

    /// The best solution so far.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Positions searched since the shape of the board last changed.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Does one step of work towards proving the plan, or finding a shorter one.
    pub fn advance(&mut self) -> Progress {
        let Some(board) = &self.board else { return Progress::Done };
        self.plan.optimal = self.least >= self.plan.moves.len();
        if self.plan.optimal || self.given_up || board.tiles().len() > 16 {
            return Progress::Done;
        }
        let earned_large =
            (board.rows(), board.columns()) == (4, 4) && self.nodes > NODES_BEFORE_LARGE_TABLES;
        let wanted = if earned_large { Grouping::Large } else { Grouping::Small };
        let Some(patterns) = self.patterns.as_ref().filter(|patterns| patterns.grouping == wanted)
        else {
            let builder = self.builder.get_or_insert_with(|| Builder::new(board, wanted));
            let (complete, share) = (builder.advance(STATES_PER_STEP), builder.share());
            if complete {
                (self.patterns, self.pass) = (self.builder.take().map(Builder::finish), None);
            }
            return Progress::Tables { share };
        };
        self.least = self.least.max(lower_bound(patterns, board));
        // All solutions of a board are odd in length, or all are even.
        self.least += (self.least + self.plan.moves.len()) % 2;
        let until = self.nodes + NODES_PER_STEP;
        while self.nodes < until && self.least < self.plan.moves.len() {
            let pass = self.pass.get_or_insert_with(|| Pass::new(self.least));
            let (outcome, nodes) = pass.advance(patterns, board, NODES_PER_STEP);
            self.nodes += nodes;
            match outcome {
                Outcome::Found(moves) => self.plan.moves = moves,
                Outcome::Exhausted => (self.least, self.pass) = (pass.bound + 2, None),
                Outcome::Paused => {}
            }
        }
        self.plan.optimal = self.least >= self.plan.moves.len();
        self.given_up = !self.plan.optimal
            && !is_provable(board)
            && self.nodes - self.nodes_at_ask > NODES_FOR_THIN_BOARDS;
        if self.plan.optimal { Progress::Done } else { Progress::Search { least: self.least } }
    }

    /// Does all the work for a board at once.
    pub fn solve(&mut self, board: &Board) -> Plan {
        self.ask(board);
        while self.advance() != Progress::Done {}
        self.plan.clone()
    }
}
