//! The `SlideGame` class, and the solver that its page runs in a worker.

use super::boundary::{count, count_or, is_absent, numbers, options, seed, text, to_js};
use super::browser::Browser;
use super::exports::export_session;
use crate::problem::problem;
use crate::save::{Mark, Notes, Save};
use crate::session::Session;
use crate::slide::coach::{Review, Solver};
use crate::slide::{Board, Run, Slide, View};
use crate::{Direction, Grid, History, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "export interface Options { rows?: number; columns?: number; seed?: string; cells?: ArrayLike<number> }";

/// A sliding puzzle: its board, counter, timer and history.
#[wasm_bindgen]
pub struct SlideGame(Session<Slide>);

export_session!(SlideGame, Slide, View);
super::library::export_library!(SlideGame, Slide);

#[wasm_bindgen]
impl SlideGame {
    /// A new game that is kept nowhere. With `cells`, give `columns` too unless the board is square.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] given: &JsValue,
    ) -> Result<SlideGame> {
        let [rows, columns, given_seed, cells] =
            options(given, ["rows", "columns", "seed", "cells"])?;
        let mut notes = Notes::default();
        let board = if is_absent(&cells) {
            Board::dealt(count_or(&rows, 3), count_or(&columns, 3), seed(&given_seed)?)?
        } else {
            notes.mark(Mark::Entered);
            let cells = numbers(&cells, "cells")?;
            Board::from_grid(&Grid { columns: count_or(&columns, cells.len().isqrt()), cells })?
        };
        if count_or(&rows, board.rows()) != board.rows() {
            return Err(problem!(
                "The size is {0}, but the board has {1} rows.",
                count_or(&rows, 0),
                board.rows()
            ));
        }
        Ok(Self(Session::new(History::new(Slide::new(board)), notes, Box::new(Browser))))
    }

    /// Slides the blank's neighbour this way into it, if there is one.
    #[wasm_bindgen(js_name = move, unchecked_return_type = "View")]
    pub fn slide(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<JsValue> {
        let direction: Direction = text(direction, "direction")?.parse()?;
        self.change(&mut |session| session.make(direction))
    }

    /// Slides the tile in a cell, and those between it and the blank, if they are in line.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn push(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<JsValue> {
        let cell = count(cell, "cell")?;
        self.change(&mut |session| match Run::pushing(&session.history().position().board, cell) {
            Some(run) => session.make(run),
            None => Ok(false),
        })
    }

    /// Reads a board as people type it.
    #[wasm_bindgen(js_name = readBoard, unchecked_return_type = "Grid")]
    pub fn read_board(
        #[wasm_bindgen(unchecked_param_type = "string")] typed: &JsValue,
    ) -> Result<JsValue> {
        let grid = Grid::parse(&text(typed, "text")?, false)?;
        Board::from_grid(&grid)?;
        Ok(to_js(&grid))
    }
}

/// The next move of the best solution so far.
#[derive(serde::Serialize, tsify::Tsify)]
struct Advice {
    direction: Option<Direction>,
    cell: Option<usize>,
    remaining: usize,
    optimal: bool,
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
        let board = Board::from_grid(&Grid {
            columns: count(columns, "columns")?,
            cells: numbers(cells, "cells")?,
        })?;
        self.solver.ask(self.board.insert(board));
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
        to_js(&Advice { direction, cell, remaining: plan.moves.len(), optimal: plan.optimal })
    }

    /// Begins to review a save, which holds nothing that the player did not see.
    #[wasm_bindgen(js_name = beginReview)]
    pub fn begin_review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
    ) -> Result<()> {
        self.review = Some(Review::new(&Save::decode(&text(save, "save")?)?.replay()?)?);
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
