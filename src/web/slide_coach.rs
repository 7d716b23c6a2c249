//! The sliding puzzle's coach, which its page runs in a worker.

use super::boundary::{count, is_absent, level, numbers, recording, report, seed, text, to_js};
use crate::review::Reviewer;
use crate::slide::coach::{self, Analysis, Puzzle, Review, Solver};
use crate::slide::{Board, Slide, average_of, notation};
use crate::{Direction, Grid, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const REPORT: &str = "export interface StageReport extends Findings<Direction, Waste> { moments: Fault<Direction, Waste>[]; story: Story }";

fn board(cells: &JsValue, columns: &JsValue) -> Result<Board> {
    let cells = numbers(cells, "cells")?;
    let columns = if is_absent(columns) { cells.len().isqrt() } else { count(columns, "columns")? };
    Board::from_grid(&Grid { columns, cells })
}

fn tiles(value: &JsValue, name: &str) -> Result<Vec<u8>> {
    Ok(numbers(value, name)?.into_iter().map(|tile| tile.min(255) as u8).collect())
}

/// The next step of the way that people solve it, or null if the board is solved.
#[wasm_bindgen(unchecked_return_type = "Step | null")]
pub fn teach(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] columns: &JsValue,
) -> Result<JsValue> {
    Ok(coach::teach(&board(cells, columns)?).map_or(JsValue::NULL, |step| to_js(&step)))
}

/// The fewest moves that bring a few tiles home while the finished ones stay, if that can be worked out.
#[wasm_bindgen(js_name = wayHome, unchecked_return_type = "Direction[] | undefined")]
pub fn way_home(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] columns: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] wanted: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] finished: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&coach::way_home(
        &board(cells, columns)?,
        &tiles(wanted, "wanted")?,
        &tiles(finished, "finished")?,
    )))
}

/// Single-tile moves in the usual notation, such as `R2ULD`.
#[wasm_bindgen]
pub fn notate(
    #[wasm_bindgen(unchecked_param_type = "Direction[]")] moves: &JsValue,
) -> Result<String> {
    let read = |way: JsValue| text(&way, "moves")?.parse();
    let moves =
        moves.dyn_ref::<js_sys::Array>().into_iter().flat_map(js_sys::Array::iter).map(read);
    Ok(notation::write(&moves.collect::<Result<Vec<_>>>()?))
}

/// The stages of a save, with their moves and times.
#[wasm_bindgen(unchecked_return_type = "Stage[]")]
pub fn splits(#[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue) -> Result<JsValue> {
    let game = recording(save)?;
    Ok(to_js(&coach::splits(&game.save.replay()?, &game.extras.times)))
}

/// The mean of the last `count` times without the best and the worst. 0 is a solve that was given up.
#[wasm_bindgen(js_name = averageOf)]
pub fn average(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] times: &JsValue,
    #[wasm_bindgen(js_name = count, unchecked_param_type = "number")] last: &JsValue,
) -> Result<Option<f64>> {
    let times: Vec<_> =
        numbers(times, "times")?.into_iter().map(|time| (time > 0).then_some(time)).collect();
    Ok(average_of(&times, count(last, "count")?).map(|time| time as f64))
}

/// A puzzle on a theme, at a level from 1 to 5.
#[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "Puzzle | undefined")]
pub fn make_puzzle(
    #[wasm_bindgen(unchecked_param_type = "string")] theme: &JsValue,
    #[wasm_bindgen(js_name = level, unchecked_param_type = "number")] wanted: &JsValue,
    #[wasm_bindgen(js_name = seed, unchecked_optional_param_type = "string")] given: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Puzzle::make(&text(theme, "theme")?, level(wanted)?, seed(given)?)))
}

/// A review of a solve by its stages, done in steps.
#[wasm_bindgen]
pub struct StageReview(Analysis);

#[wasm_bindgen]
impl StageReview {
    /// A review of a save.
    pub fn of(
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
    ) -> Result<StageReview> {
        let game = recording(save)?;
        Analysis::new(&game.save.replay::<Slide>()?, &game.extras.times).map(Self)
    }

    /// Does a step, and returns the share that is done.
    pub fn advance(&mut self) -> f64 {
        self.0.advance()
    }

    /// The findings so far.
    #[wasm_bindgen(unchecked_return_type = "StageReport")]
    pub fn report(&self) -> JsValue {
        report(&self.0.findings(), &self.0.story())
    }
}

/// The next move of the best solution so far.
#[derive(serde::Serialize, tsify::Tsify)]
struct Advice {
    direction: Option<Direction>,
    cell: Option<usize>,
    remaining: usize,
    optimal: bool,
    /// The whole solution.
    moves: Vec<Direction>,
}

/// Solves and reviews in steps. Keep one: it holds the tables and the last plan.
#[wasm_bindgen]
#[derive(Default)]
pub struct SlideCoach {
    solver: Solver,
    board: Option<Board>,
    review: Option<Review>,
}

#[wasm_bindgen]
impl SlideCoach {
    /// A coach with no tables yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Turns to a board. `advice` then has a solution, and `advance` improves it.
    pub fn ask(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] columns: &JsValue,
    ) -> Result<()> {
        self.solver.ask(self.board.insert(board(cells, columns)?));
        Ok(())
    }

    /// Does a step of work on the board last asked about.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn advance(&mut self) -> JsValue {
        to_js(&self.solver.advance())
    }

    /// The next move of the best solution so far.
    #[wasm_bindgen(unchecked_return_type = "Advice")]
    pub fn advice(&self) -> JsValue {
        let plan = self.solver.plan();
        let direction = plan.moves.first().copied();
        let cell = self
            .board
            .clone()
            .zip(direction)
            .and_then(|(mut board, way)| board.slide(way).then(|| board.blank()));
        to_js(&Advice {
            direction,
            cell,
            remaining: plan.moves.len(),
            optimal: plan.optimal,
            moves: plan.moves.clone(),
        })
    }

    /// Begins to review a save, which holds nothing that the player did not see.
    #[wasm_bindgen(js_name = beginReview)]
    pub fn begin_review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
    ) -> Result<()> {
        self.review = Some(Review::new(&recording(save)?.save.replay()?)?);
        Ok(())
    }

    /// Does a step of the review, and returns the share that is done.
    #[wasm_bindgen(js_name = advanceReview)]
    pub fn advance_review(&mut self) -> f64 {
        self.board = None;
        self.review.as_mut().map_or(1.0, |review| review.advance(&mut self.solver))
    }

    /// The review's findings, once it is done.
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn report(&self) -> JsValue {
        to_js(&self.review.as_ref().and_then(Review::report))
    }
}
