//! Grades a game by what each move would cost a fallible player.
//!
//! The engine proposes a move. Where the player chose another, trial games from both decide whether
//! that mattered, in stages so that the time goes to the moves that might.

use super::bitboard::{Bitboard, RowMoves};
use super::evaluation::{LineScorer, RowValues};
use super::fallible::{CORNERLESS, Fallible};
use super::{Budget, Coach, Reason, mirrored};
use crate::twenty48::{Board, Transcript};
use crate::{Direction, Result, Rng, Seed};

const ENGINE: Budget = Budget(6000);
/// Pairs of trial games in each stage, and the cost that a move must seem to have to go on from it.
/// Each stage starts afresh, so that the luck that got a move there does not also convict it.
const STAGES: [(u32, f64); 3] = [(40, 0.025), (120, 0.07), (400, 0.0)];
const SECOND_OPINION: u32 = 300;
const HEALTH_TRIALS: u32 = 96;
const MOST_HEALTH_POINTS: usize = 160;
const MOST_MOMENTS: usize = 5;
/// Moves this close together are one episode, told by its worst move.
const EPISODE: usize = 6;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// It cost at least 5%.
    Inaccuracy,
    /// It cost at least 10%.
    Mistake,
    /// It cost at least 20%, and would also hurt a player of another style.
    Blunder,
}

/// A move that mattered.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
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

/// What a review found. Health is the share of the next 250 moves that a fallible player survives.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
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

/// The outcome of paired trial games after two moves.
#[derive(Clone, Copy, Default)]
struct Trial {
    played: f64,
    better: f64,
    /// The standard error of their difference.
    error: f64,
}

impl Trial {
    /// The share of its prospects that a position lost, moved by `errors` standard errors. The
    /// padding keeps small differences between all but lost positions from looking large.
    fn cost(self, errors: f64) -> f64 {
        (self.better - self.played + errors * self.error) / (0.85 * self.better + 0.15)
    }

    fn grade(self) -> Option<Grade> {
        let grades = [(0.2, Grade::Blunder), (0.1, Grade::Mistake), (0.05, Grade::Inaccuracy)];
        let grade = grades.into_iter().find(|&(least, _)| self.cost(0.0) >= least)?.1;
        (self.cost(-2.5) > 0.0).then_some(grade)
    }
}

/// A review in progress. Its result depends on the transcript alone.
pub struct Review {
    turns: Vec<(Board, Direction)>,
    twos_only: bool,
    other_style: RowValues,
    done: usize,
    health: Vec<f64>,
    /// Moves where there was a choice, and the sum of what they cost.
    choices: usize,
    cost: f64,
    faults: Vec<Moment>,
}

impl Review {
    /// A review with nothing looked at yet.
    pub fn new(transcript: &Transcript, twos_only: bool) -> Result<Self> {
        let other_style = RowValues::new(&LineScorer::new(CORNERLESS));
        Ok(Self {
            turns: transcript.turns()?,
            twos_only,
            other_style,
            done: 0,
            health: Vec::new(),
            choices: 0,
            cost: 0.0,
            faults: Vec::new(),
        })
    }

    fn stride(&self) -> usize {
        self.turns.len().div_ceil(MOST_HEALTH_POINTS)
    }

    /// Reviews up to `moves` more moves, and returns the share of the game that is done.
    pub fn advance(&mut self, coach: &mut Coach, moves: usize) -> f64 {
        for _ in 0..moves.min(self.turns.len() - self.done) {
            self.review_next(coach);
            self.done += 1;
        }
        self.done as f64 / self.turns.len() as f64
    }

    fn review_next(&mut self, coach: &mut Coach) {
        let (index, twos_only) = (self.done, self.twos_only);
        let (board, played) = self.turns[index];
        let opinions = coach.compare(&board, twos_only, ENGINE);
        // The trial player builds in the top left, so the player's corner is put there.
        let flip = coach.best_flip(&board).0;
        let after = |way| Bitboard::squeeze(&mirrored(&board.slid(way).unwrap_or(board), flip));
        let player =
            Fallible { moves: RowMoves::shared(), values: coach.search.values(), twos_only };
        let mut rng = Rng::new(Seed(index as u64));

        if index.is_multiple_of(self.stride()) || index + 1 == self.turns.len() {
            let survived: f64 =
                (0..HEALTH_TRIALS).map(|_| player.survival(after(played), &mut rng)).sum();
            self.health.push(survived / f64::from(HEALTH_TRIALS));
        }
        let [best, _, ..] = opinions[..] else { return };
        self.choices += 1;
        let better = best.direction;
        if better == played {
            return;
        }
        let mut trial = Trial::default();
        for (pairs, worth_more) in STAGES {
            trial = run_trial(&player, [after(played), after(better)], pairs, &mut rng);
            if trial.cost(1.0) < worth_more {
                break;
            }
        }
        // Only what stands clear of the noise counts, so near-equal moves cost nothing.
        self.cost += trial.cost(-2.0).max(0.0);
        if let Some(mut grade) = trial.grade() {
            let other = Fallible { values: &self.other_style, ..player };
            if grade == Grade::Blunder
                && run_trial(&other, [after(played), after(better)], SECOND_OPINION, &mut rng)
                    .cost(-2.0)
                    <= 0.0
            {
                grade = Grade::Mistake;
            }
            let reason = Reason::between(&board, played, better, twos_only);
            let (played_health, better_health) = (trial.played, trial.better);
            self.faults.push(Moment {
                index,
                played,
                better,
                grade,
                reason,
                played_health,
                better_health,
            });
        }
    }

    /// Every graded move so far, in the order played.
    pub fn faults(&self) -> &[Moment] {
        &self.faults
    }

    /// The findings so far.
    pub fn report(&self) -> Report {
        let mut worst_first = self.faults.clone();
        let lost = |moment: &Moment| moment.better_health - moment.played_health;
        worst_first.sort_by(|a, b| b.grade.cmp(&a.grade).then(lost(b).total_cmp(&lost(a))));
        let mut moments: Vec<Moment> = Vec::new();
        for fault in worst_first {
            if moments.len() < MOST_MOMENTS
                && moments.iter().all(|kept| kept.index.abs_diff(fault.index) >= EPISODE)
            {
                moments.push(fault);
            }
        }
        moments.sort_by_key(|moment| moment.index);
        let count = |grade| self.faults.iter().filter(|fault| fault.grade == grade).count();
        // Even poor play costs only a percent or two a move; the root spreads that over the scale.
        let mean_cost = self.cost / self.choices.max(1) as f64;
        Report {
            moves: self.done,
            accuracy: (-8.0 * mean_cost.sqrt()).exp(),
            health: self.health.clone(),
            stride: self.stride(),
            blunders: count(Grade::Blunder),
            mistakes: count(Grade::Mistake),
            moments,
        }
    }
}

fn run_trial(player: &Fallible, boards: [Bitboard; 2], pairs: u32, rng: &mut Rng) -> Trial {
    let (mut played, mut better, mut squares) = (0.0, 0.0, 0.0);
    for _ in 0..pairs {
        let [after_played, after_better] = boards.map(|board| player.survival(board, rng));
        played += after_played;
        better += after_better;
        squares += (after_better - after_played).powi(2);
    }
    let pairs = f64::from(pairs);
    let (played, better) = (played / pairs, better / pairs);
    let variance = (squares / pairs - (better - played).powi(2)).max(0.0);
    Trial { played, better, error: (variance / (pairs - 1.0)).sqrt() }
}
