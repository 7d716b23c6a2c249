//! The review of a whole game of 2048: its faults, its health, and its story.

use super::grading::{Graded, Grader};
use super::ideas::facts;
use super::{Coach, Idea, risk};
use crate::review::{self, Findings, Reviewer};
use crate::twenty48::{Board, Transcript};
use crate::{Direction, Result};

const MOST_HEALTH_POINTS: usize = 160;
/// About a twentieth of a second's work, so that a cancel is heard promptly.
const MOVES_PER_STEP: usize = 20;
/// The move that lost is looked for this far from the end.
const LAST_MOVES: usize = 8;

/// The kind of fault that cost most over a game.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Habit {
    /// See [`Idea::theme`].
    pub theme: &'static str,
    /// How many faults were of that kind.
    pub faults: usize,
    /// From the first 64 on, the share of the moves that the largest tile spent out of the corners.
    pub out_of_corner: f64,
}

/// A game in a few figures.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Story {
    /// From 0 to 1.
    pub accuracy: f64,
    /// If the game is over, the chance that its last tile had of ending it.
    pub last_risk: Option<f64>,
    /// `None` without two faults of one kind.
    pub habit: Option<Habit>,
}

/// A review in progress. Its result depends on the transcript alone, and on whether the coach has its
/// networks where [they apply](super::endgames::Endgames::applies_to).
pub struct Analysis {
    turns: Vec<(Board, Direction)>,
    is_lost: bool,
    twos_only: bool,
    grader: Grader,
    done: usize,
    health: Vec<(usize, f64)>,
    /// Moves where there was a choice, and the sum of what they cost.
    choices: usize,
    cost: f64,
    faults: Vec<Graded>,
    decisive: Option<usize>,
}

impl Analysis {
    /// A review with nothing looked at yet.
    pub fn new(transcript: &Transcript, twos_only: bool) -> Result<Self> {
        let turns = transcript.turns()?;
        let (health, faults, grader) = Default::default();
        let mut analysis = Self {
            turns,
            is_lost: false,
            twos_only,
            grader,
            done: 0,
            health,
            choices: 0,
            cost: 0.0,
            faults,
            decisive: None,
        };
        analysis.is_lost = transcript.is_lost() || analysis.last_risk() == 1.0;
        Ok(analysis)
    }

    fn last_risk(&self) -> f64 {
        self.turns
            .last()
            .and_then(|(board, way)| board.slid(*way))
            .map_or(0.0, |after| risk(&after, self.twos_only))
    }

    /// Moves between two points of the chart.
    pub fn stride(&self) -> usize {
        self.turns.len().div_ceil(MOST_HEALTH_POINTS)
    }

    /// Moves reviewed so far.
    pub fn done(&self) -> usize {
        self.done
    }

    /// Reviews up to `moves` more moves, and returns the share of the game that is done.
    pub fn advance(&mut self, coach: &mut Coach, moves: usize) -> f64 {
        for _ in 0..moves.min(self.turns.len() - self.done) {
            self.review_next(coach);
            self.done += 1;
            if self.done == self.turns.len() && self.is_lost {
                self.find_decisive(coach);
            }
        }
        self.done as f64 / self.turns.len() as f64
    }

    fn review_next(&mut self, coach: &mut Coach) {
        let (index, (board, played)) = (self.done, self.turns[self.done]);
        let is_last = index + 1 == self.turns.len();
        if index.is_multiple_of(self.stride()) || is_last {
            let health = if is_last && self.is_lost {
                0.0
            } else {
                self.grader.health(&board, played, self.twos_only)
            };
            self.health.push((index + 1, health));
        }
        self.choices += usize::from(super::survival::slides(&board).count() > 1);
        let grading = self.grader.grade(coach, &board, played, self.twos_only);
        self.cost += grading.clear_cost;
        self.faults.extend(grading.fault.map(|graded| numbered(graded, index)));
    }

    /// The last move lost if it ran any needless risk. Failing that, an earlier one did if it ran a large one.
    fn find_decisive(&mut self, coach: &mut Coach) {
        let latest_first = self.turns.iter().enumerate().rev().take(LAST_MOVES);
        let fatal = latest_first.into_iter().find_map(|(index, (board, played))| {
            let least = if index + 1 == self.turns.len() { 0.05 } else { 0.2 };
            Some(numbered(self.grader.fatal(coach, board, *played, self.twos_only, least)?, index))
        });
        let Some(fatal) = fatal else { return };
        self.decisive = Some(fatal.0.index);
        self.faults.retain(|(fault, _)| fault.index != fatal.0.index);
        self.faults
            .insert(self.faults.partition_point(|(fault, _)| fault.index < fatal.0.index), fatal);
    }

    /// Every fault so far with its two healths, in the order played.
    pub fn faults(&self) -> &[Graded] {
        &self.faults
    }

    /// The findings so far. The chart is the health.
    pub fn findings(&self) -> Findings<Direction, Idea> {
        let faults = self.faults.iter().map(|(fault, _)| fault.clone()).collect();
        Findings {
            version: review::VERSION,
            faults,
            decisive: self.decisive,
            chart: self.health.clone(),
        }
    }

    fn habit(&self) -> Option<Habit> {
        let of_theme = |theme| {
            self.faults.iter().map(|(fault, _)| fault).filter(move |fault| fault.theme == theme)
        };
        let cost = |theme| of_theme(theme).map(|fault| fault.cost).sum::<f64>();
        let themes = Idea::THEMES.into_iter().filter(|&theme| of_theme(Some(theme)).count() >= 2);
        let theme = themes.max_by(|&a, &b| cost(Some(a)).total_cmp(&cost(Some(b))))?;
        let grown: Vec<_> = self.turns.iter().filter(|(board, _)| board.top_rank() >= 6).collect();
        let outside = grown.iter().filter(|(board, _)| facts::corner(board).is_none()).count();
        Some(Habit {
            theme,
            faults: of_theme(Some(theme)).count(),
            out_of_corner: outside as f64 / grown.len().max(1) as f64,
        })
    }

    /// The story so far.
    pub fn story(&self) -> Story {
        // Even poor play costs only a percent or two a move; the root spreads that over the scale.
        let mean_cost = self.cost / self.choices.max(1) as f64;
        Story {
            accuracy: (-8.0 * mean_cost.sqrt()).exp(),
            last_risk: self.is_lost.then(|| self.last_risk()),
            habit: self.habit(),
        }
    }

    /// This review as a [`Reviewer`] that consults a coach.
    pub fn with<'a>(
        &'a mut self,
        coach: &'a mut Coach,
    ) -> impl Reviewer<Move = Direction, Reason = Idea> {
        (self, coach)
    }
}

fn numbered((mut fault, health): Graded, index: usize) -> Graded {
    fault.index = index;
    (fault, health)
}

impl Reviewer for (&mut Analysis, &mut Coach) {
    type Move = Direction;
    type Reason = Idea;

    fn advance(&mut self) -> f64 {
        self.0.advance(self.1, MOVES_PER_STEP)
    }

    fn findings(&self) -> Findings<Direction, Idea> {
        self.0.findings()
    }
}
