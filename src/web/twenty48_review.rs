//! The `Review` class, which is part of the 2048 coach's module.

use super::boundary::{bytes, recording, switch, to_js};
use super::twenty48_coach::COACH;
use crate::review::{Findings, Reviewer};
use crate::twenty48::coach::{Analysis, Grade, Graded, Idea, Story};
use crate::twenty48::{Transcript, Twenty48};
use crate::{Direction, Result};
use wasm_bindgen::prelude::*;

/// A fault, with the health after the move played and after the better one.
#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Moment {
    index: usize,
    played: Direction,
    better: Direction,
    acceptable: Vec<Direction>,
    cost: f64,
    grade: Grade,
    reason: Idea,
    theme: Option<&'static str>,
    played_health: f64,
    better_health: f64,
}

impl From<&Graded> for Moment {
    fn from((fault, [played_health, better_health]): &Graded) -> Self {
        Self {
            index: fault.index,
            played: fault.played,
            better: fault.better,
            acceptable: fault.acceptable.clone(),
            cost: fault.cost,
            grade: fault.grade,
            reason: fault.reason,
            theme: fault.theme,
            played_health: *played_health,
            better_health: *better_health,
        }
    }
}

#[derive(serde::Serialize, tsify::Tsify)]
struct Report {
    version: u32,
    moves: usize,
    accuracy: f64,
    /// After every `stride`-th move from the first, and after the last.
    health: Vec<f64>,
    stride: usize,
    /// The same, each with its number of moves.
    chart: Vec<(usize, f64)>,
    blunders: usize,
    mistakes: usize,
    /// The few faults that mattered most.
    moments: Vec<Moment>,
    faults: Vec<Moment>,
    /// The index of the move that lost the game, if one did.
    decisive: Option<usize>,
    story: Story,
}

/// A review of a game, done in steps.
#[wasm_bindgen]
pub struct Review(Analysis);

#[wasm_bindgen]
impl Review {
    /// Takes what `Game.transcript()` returns.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] transcript: &JsValue,
        #[wasm_bindgen(js_name = twosOnly, unchecked_optional_param_type = "boolean")]
        twos_only: &JsValue,
    ) -> Result<Review> {
        Analysis::new(&Transcript(bytes(transcript, "transcript")?), switch(twos_only, "twosOnly")?)
            .map(Self)
    }

    /// A review of a save. It looks at the boards and moves, and not at the seed.
    pub fn of(#[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue) -> Result<Review> {
        let game = recording(save)?.save.replay::<Twenty48>()?;
        Analysis::new(&Transcript::of(&game)?, game.rules().twos_only()).map(Self)
    }

    /// Does a step, and returns the share of the game that is done.
    pub fn advance(&mut self) -> f64 {
        COACH.with_borrow_mut(|coach| self.0.with(coach).advance())
    }

    /// The findings so far.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        let (findings, story, faults) = (self.0.findings(), self.0.story(), self.0.faults());
        let chosen: Vec<_> = findings.moments().iter().map(|fault| fault.index).collect();
        let Findings { version, chart, decisive, .. } = findings;
        let count = |grade| faults.iter().filter(|(fault, _)| fault.grade == grade).count();
        to_js(&Report {
            version,
            moves: self.0.done(),
            accuracy: story.accuracy,
            health: chart.iter().map(|&(_, health)| health).collect(),
            stride: self.0.stride(),
            chart,
            blunders: count(Grade::Blunder),
            mistakes: count(Grade::Mistake),
            moments: faults
                .iter()
                .filter(|(fault, _)| chosen.contains(&fault.index))
                .map(Moment::from)
                .collect(),
            faults: faults.iter().map(Moment::from).collect(),
            decisive,
            story,
        })
    }
}
