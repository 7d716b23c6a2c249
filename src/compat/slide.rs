//! The first release's review of a sliding puzzle: where moves led away from the goal. [`Analysis`](crate::slide::coach::Analysis) says more.

use crate::slide::coach::{NODES_PER_STEP, Progress, Solver, is_provable};
use crate::slide::{Board, Position, Run, Slide};
use crate::{Direction, History, Result};

const MOST_DETOURS: usize = 5;
/// Tile moves looked at in one step, when they take no search.
const MOVES_PER_STEP: usize = 50;

/// Turns in a row that each left the goal further off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
pub struct Detour {
    /// How many turns came before it.
    pub index: usize,
    /// How many turns it lasted.
    pub turns: usize,
    /// The distance to the goal before it.
    pub before: usize,
    /// The distance after it.
    pub after: usize,
    /// The way that its first turn slid.
    pub played: Direction,
    /// The first move of a shortest solution instead, where known.
    pub better: Option<Direction>,
}

/// What a review found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
pub struct Report {
    /// Whether distances are fewest moves. Otherwise they add up each tile's steps from home.
    pub exact: bool,
    /// The distance to the goal at the start and after each turn.
    pub distances: Vec<usize>,
    /// Single-tile moves that led away from the goal.
    pub away: usize,
    /// The longest few detours, in the order played.
    pub detours: Vec<Detour>,
}

/// A review in progress. It goes from the last move back, so each board is one move from a solved one.
pub struct Review {
    runs: Vec<Run>,
    /// Single-tile moves not yet taken back from `board`.
    pending: Vec<Direction>,
    board: Board,
    /// How many boards the game went through.
    boards: usize,
    /// For each board done, last first: its distance and its best move.
    found: Vec<(usize, Option<Direction>)>,
}

impl Review {
    /// A review of the moves up to a game's cursor.
    pub fn new(game: &History<Slide>) -> Result<Self> {
        if game.cursor() == 0 {
            return Err(crate::review::no_moves());
        }
        let runs: Vec<_> = game.moves().collect();
        let pending =
            runs.iter().flat_map(|run| std::iter::repeat_n(run.direction, run.tiles)).collect();
        let Position { board, moves } = game.position().clone();
        Ok(Self { runs, pending, board, boards: moves + 1, found: Vec::new() })
    }

    /// Does a step, and returns the share that is done.
    pub fn advance(&mut self, solver: &mut Solver) -> f64 {
        let (boards, nodes) = (self.boards, solver.nodes());
        for _ in 0..MOVES_PER_STEP.min(boards - self.found.len()) {
            if is_provable(&self.board) {
                solver.ask(&self.board);
                if solver.advance() != Progress::Done {
                    break;
                }
                self.found.push((solver.plan().moves.len(), solver.plan().moves.first().copied()));
            } else {
                self.found.push((self.board.steps_from_home(), None));
            }
            if let Some(direction) = self.pending.pop() {
                self.board.slide(direction.opposite());
            }
            if solver.nodes() > nodes + NODES_PER_STEP {
                break;
            }
        }
        self.found.len() as f64 / boards as f64
    }

    /// The findings, once [`advance`](Self::advance) has returned 1.
    pub fn report(&self) -> Option<Report> {
        if self.found.len() < self.boards {
            return None;
        }
        let mut place = self.found.len() - 1;
        let (mut distances, mut detours) = (vec![self.found[place].0], Vec::<Detour>::new());
        for (index, run) in self.runs.iter().enumerate() {
            let (before, better) = self.found[place];
            // A run can start the right way and go too far.
            let better = better.filter(|&better| better != run.direction);
            place -= run.tiles;
            let after = self.found[place].0;
            distances.push(after);
            match detours.last_mut() {
                _ if after <= before => {}
                Some(last) if last.index + last.turns == index => {
                    (last.turns, last.after) = (last.turns + 1, after)
                }
                _ => detours.push(Detour {
                    index,
                    turns: 1,
                    before,
                    after,
                    played: run.direction,
                    better,
                }),
            }
        }
        detours.sort_by_key(|detour| std::cmp::Reverse(detour.after - detour.before));
        detours.truncate(MOST_DETOURS);
        detours.sort_by_key(|detour| detour.index);
        let away = self.found.windows(2).filter(|pair| pair[0].0 > pair[1].0).count();
        Some(Report { exact: is_provable(&self.board), distances, away, detours })
    }
}
