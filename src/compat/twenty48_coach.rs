//! The 2048 coach in the types of earlier releases. Where they say health, they give the chance of the
//! goal tile.

use crate::twenty48::coach::endgames::network::Network;
use crate::twenty48::coach::ideas::facts::largest_merge;
use crate::twenty48::coach::{
    Analysis, Bitboard, Budget, Coach, Grade, Graded, Idea, Judgement, Puzzle, TRIAL_MOVES, doom,
};
use crate::twenty48::{Board, Transcript, tile_value};
use crate::{Direction, Result, Seed};
use std::cell::RefCell;

/// A fact that is true of the position, and that tells the two moves apart.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// The next tile was likelier to end the game.
    Risk {
        /// The chance after the move played.
        played: f64,
        /// The chance after the better move.
        better: f64,
    },
    /// The largest tile left its corner, where the better move keeps it.
    Corner {
        /// That tile.
        tile: u64,
    },
    /// The largest tile left the edge, where the better move keeps it.
    Edge {
        /// That tile.
        tile: u64,
    },
    /// The better move merges larger tiles.
    Merge {
        /// The value of each of the two.
        tile: u64,
    },
    /// The better move leaves more cells empty.
    Room {
        /// Empty cells after the move played.
        played: usize,
        /// Empty cells after the better move.
        better: usize,
    },
    /// Rows and columns rise and fall more than after the better move.
    Order,
    /// Nothing simple: only the chances tell them apart.
    Trials,
}

impl From<Idea> for Reason {
    fn from(idea: Idea) -> Self {
        match idea {
            Idea::Risk { played, better } => Self::Risk { played, better },
            Idea::Corner { tile } => Self::Corner { tile },
            Idea::Edge { tile } => Self::Edge { tile },
            Idea::Merge { tile } => Self::Merge { tile },
            Idea::Room { played, better } => Self::Room { played, better },
            Idea::Order => Self::Order,
            _ => Self::Trials,
        }
    }
}

impl Reason {
    /// The weightiest difference between two possible moves that this type can name.
    pub fn between(board: &Board, played: Direction, better: Direction, twos_only: bool) -> Self {
        let mut reasons = Idea::all_between(board, played, better, twos_only).map(Self::from);
        // `Idea::Merge` forgives a move that keeps the two tiles ready to merge, which this never did.
        let merge = || {
            let [played, better] = [played, better].map(|way| {
                board.slid(way).map(|_| largest_merge(board, way).map_or(0, |pair| pair.rank))
            });
            (better? > played?.max(3)).then_some(Self::Merge { tile: tile_value(better?) })
        };
        reasons.find(|&reason| reason != Self::Trials).or_else(merge).unwrap_or(Self::Trials)
    }
}

/// A move that mattered.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// How many moves came before it.
    pub index: usize,
    /// The move played.
    pub played: Direction,
    /// The move that does better.
    pub better: Direction,
    /// How bad it was.
    pub grade: Grade,
    /// Why.
    pub reason: Reason,
    /// The health after the move played.
    pub played_health: f64,
    /// The health after the better move.
    pub better_health: f64,
}

/// What a review found.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Report {
    /// Moves reviewed.
    pub moves: usize,
    /// From 0 to 1.
    pub accuracy: f64,
    /// The health after every `stride`-th move from the first, and after the last.
    pub health: Vec<f64>,
    /// Moves between two points of `health`.
    pub stride: usize,
    /// How many moves were blunders.
    pub blunders: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// The few that mattered most, in the order played.
    pub moments: Vec<Moment>,
}

/// A review in progress. Its result depends on the transcript alone, and on whether the coach has its
/// networks where [they apply](crate::twenty48::coach::endgames::Endgames::applies_to).
pub struct Review {
    analysis: Analysis,
    faults: Vec<Moment>,
}

impl Review {
    /// A review with nothing looked at yet.
    pub fn new(transcript: &Transcript, twos_only: bool) -> Result<Self> {
        Ok(Self { analysis: Analysis::new(transcript, twos_only)?, faults: Vec::new() })
    }

    /// Reviews up to `moves` more moves, and returns the share of the game that is done.
    pub fn advance(&mut self, coach: &mut Coach, moves: usize) -> f64 {
        let done = self.analysis.advance(coach, moves);
        let moment = |(fault, [played_health, better_health]): &Graded| Moment {
            index: fault.index,
            played: fault.played,
            better: fault.better,
            grade: fault.grade,
            reason: fault.reason.into(),
            played_health: *played_health,
            better_health: *better_health,
        };
        self.faults = self.analysis.faults().iter().map(moment).collect();
        done
    }

    /// Every graded move so far, in the order played.
    pub fn faults(&self) -> &[Moment] {
        &self.faults
    }

    /// The findings so far.
    pub fn report(&self) -> Report {
        let findings = self.analysis.findings();
        let chosen = findings.moments();
        let count = |grade| self.faults.iter().filter(|fault| fault.grade == grade).count();
        let is_chosen = |moment: &Moment| chosen.iter().any(|fault| fault.index == moment.index);
        Report {
            moves: self.analysis.done(),
            accuracy: self.analysis.story().accuracy,
            health: findings.chart.iter().map(|&(_, health)| health).collect(),
            stride: self.analysis.stride(),
            blunders: count(Grade::Blunder),
            mistakes: count(Grade::Mistake),
            moments: self.faults.iter().copied().filter(is_chosen).collect(),
        }
    }
}

/// A [`Judgement`] without the chance.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Opinion {
    /// The move.
    pub direction: Direction,
    /// 1 for the best move, falling towards 0 the further a move trails it.
    pub merit: f64,
    /// The exact chance that the next tile ends the game.
    pub risk: f64,
}

impl Coach {
    /// [`judge`](Self::judge), without the chances.
    pub fn compare(&mut self, board: &Board, twos_only: bool, budget: Budget) -> Vec<Opinion> {
        let opinion = |Judgement { direction, merit, risk, .. }| Opinion { direction, merit, risk };
        self.judge(board, twos_only, budget).into_iter().map(opinion).collect()
    }
}

/// Judges a board that has just slid and awaits its new tile.
pub trait Evaluator {
    /// More is better. Only comparisons between nearby boards mean anything.
    fn worth(&self, after: Bitboard) -> f32;
}

impl Evaluator for Network {
    fn worth(&self, after: Bitboard) -> f32 {
        -self.danger(after).ever
    }
}

/// How many moves a trial game lasts at most. On 4×4 they are played only beside enormous tiles.
pub fn horizon(_size: usize) -> u32 {
    TRIAL_MOVES
}

/// [`Coach::grade`] and [`Coach::chances`], with the player's level guessed from the board.
#[derive(Default)]
#[non_exhaustive]
pub struct Grader {}

/// What came of looking at a move.
#[derive(Default)]
pub struct Grading {
    /// The share of the chance that it gave away.
    pub clear_cost: f64,
    /// The fault, if it is one.
    pub fault: Option<Graded>,
}

impl Grader {
    /// The chance of the goal after this move.
    pub fn health(&self, board: &Board, way: Direction, twos_only: bool) -> f64 {
        thread_local!(static COACH: RefCell<Coach> = RefCell::default());
        let moves = COACH.with_borrow_mut(|coach| coach.chances(board, twos_only, None));
        moves.iter().find(|it| it.direction == way).and_then(|it| it.chance).unwrap_or(0.0)
    }

    /// Grades a move. The hint's move is never a fault.
    pub fn grade(
        &self,
        coach: &mut Coach,
        board: &Board,
        played: Direction,
        twos_only: bool,
    ) -> Grading {
        let verdict = coach.grade(board, played, twos_only, None);
        Grading { clear_cost: verdict.cost, fault: verdict.fault }
    }

    /// The fault in a move that made it likelier, by at least `least`, that the next few tiles end the game.
    pub fn fatal(
        &self,
        coach: &mut Coach,
        board: &Board,
        played: Direction,
        twos_only: bool,
        least: f64,
    ) -> Option<Graded> {
        let doom = |way, tiles| board.slid(way).map_or(0.0, |after| doom(&after, tiles, twos_only));
        coach.grade(board, played, twos_only, None).fault.filter(|(fault, _)| {
            [1, 5].into_iter().any(|tiles| doom(played, tiles) - doom(fault.better, tiles) >= least)
        })
    }
}

impl Puzzle {
    /// [`Puzzle::posed_by`].
    pub fn at(board: &Board, margin: f64, coach: &mut Coach, _: &Grader) -> Vec<(Self, Idea)> {
        Self::posed_by(board, margin, coach)
    }

    /// [`Puzzle::new`].
    pub fn make(theme: &str, level: u8, seed: Seed, coach: &mut Coach, _: &Grader) -> Option<Self> {
        Self::new(theme, level, seed, coach)
    }
}
