//! The review of a whole game.

use super::slips::{Slip, SlipKind, Turn, loss};
use crate::mines::{Action, Cover, Mines, Move, Position};
use crate::review::{self, Fault, Findings, Pause, Reviewer};
use crate::save::Times;
use crate::{History, Result, Rules};

/// A step looks at about this many cells, over however many moves that is.
const CELLS_PER_STEP: usize = 15_000;
const MOST_CHART_POINTS: usize = 160;

/// A game in a few figures.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Story {
    /// The share of the moves that were not at fault.
    pub accuracy: f64,
    /// If the game is lost, why.
    pub loss: Option<Fault<usize, Slip>>,
    /// Guesses that were no fault.
    pub forced_guesses: usize,
    /// Flags that no chord used.
    pub idle_flags: usize,
    /// The longest stops.
    pub pauses: Vec<Pause>,
}

/// A review in progress.
pub struct Analysis {
    rules: Mines,
    moves: Vec<Move>,
    is_over: bool,
    position: Position,
    done: usize,
    /// Moves before this one are already part of a fault.
    excused: usize,
    /// For each cell, whether a chord has used its flag.
    used: Vec<bool>,
    findings: Findings<usize, Slip>,
    story: Story,
}

impl Analysis {
    /// A review of the moves up to a game's cursor.
    pub fn new(game: &History<Mines>, times: &Times) -> Result<Self> {
        if game.cursor() == 0 {
            return Err(review::no_moves());
        }
        let (position, pauses) = (game.position_at(0), Pause::longest(times, game.cursor()));
        Ok(Self {
            rules: game.rules().clone(),
            moves: game.moves().collect(),
            is_over: game.is_over(),
            used: vec![false; position.covers.len()],
            position,
            done: 0,
            excused: 0,
            findings: Findings {
                version: review::VERSION,
                faults: Vec::new(),
                decisive: None,
                chart: vec![(0, 0.0)],
            },
            story: Story {
                accuracy: 1.0,
                loss: loss(game),
                forced_guesses: 0,
                idle_flags: 0,
                pauses,
            },
        })
    }

    fn judge(&self, played: Move) -> Option<Fault<usize, Slip>> {
        // Every program makes the first click safe.
        self.position.first_opened?;
        let (turn, later) = (
            Turn::new(&self.rules, &self.position, self.done, played)?,
            &self.moves[self.done + 1..],
        );
        match played.action {
            Action::Reveal => turn
                .risky()
                .or_else(|| turn.missed_chord(later).filter(|_| self.done >= self.excused)),
            Action::Flag => turn.flagged(later, self.is_over),
            Action::Question | Action::Unmark => None,
        }
    }

    /// Returns whether the move had to be weighed, which can take a whole step's work.
    fn review_next(&mut self) -> bool {
        let (played, shape) = (self.moves[self.done], self.rules.shape());
        let verdict = self.judge(played);
        let is_weighed = verdict.is_some();
        if played.action == Action::Reveal && self.position.covers[played.cell] == Cover::Open {
            shape
                .around(played.cell)
                .for_each(|cell| self.used[cell] |= self.position.covers[cell] == Cover::Flag);
        }
        self.rules.apply(&mut self.position, played.action.on(played.cell));
        let is_fatal = self.position.exploded.is_some();
        match verdict.filter(|fault| fault.reason.kind != SlipKind::Unclear) {
            Some(fault) if fault.is_forced() => self.story.forced_guesses += 1,
            Some(fault) => {
                self.excused = self.done + fault.reason.cells.len();
                self.findings.decisive = is_fatal.then_some(self.done);
                self.findings.faults.push(fault);
            }
            None => {}
        }
        self.done += 1;
        if self.done.is_multiple_of(self.moves.len().div_ceil(MOST_CHART_POINTS))
            || self.done == self.moves.len()
        {
            self.findings.chart.push((
                self.done,
                self.position.opened as f64 / (shape.cells() - self.rules.mine_count) as f64,
            ));
        }
        is_weighed
    }

    /// The story so far.
    pub fn story(&self) -> Story {
        let idle_flags = self
            .position
            .covers
            .iter()
            .zip(&self.used)
            .filter(|&(&cover, &used)| cover == Cover::Flag && !used)
            .count();
        Story {
            accuracy: 1.0 - self.findings.faults.len() as f64 / self.done.max(1) as f64,
            idle_flags,
            ..self.story.clone()
        }
    }
}

impl Reviewer for Analysis {
    type Move = usize;
    type Reason = Slip;

    fn advance(&mut self) -> f64 {
        for _ in 0..CELLS_PER_STEP.div_ceil(self.used.len()).min(self.moves.len() - self.done) {
            if self.review_next() {
                break;
            }
        }
        self.done as f64 / self.moves.len() as f64
    }

    /// The chart is the share of the safe cells that are open.
    fn findings(&self) -> Findings<usize, Slip> {
        self.findings.clone()
    }
}
