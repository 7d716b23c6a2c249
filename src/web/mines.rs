//! The `MinesGame` class.

use super::boundary::{count, count_or, is_absent, options, seed, switch, text, to_js};
use super::browser::Browser;
use super::exports::export_session;
use crate::mines::{Action, Click, Cover, Figures, MarkOrder, Mines, PRESETS, View};
use crate::problem::problem;
use crate::save::Notes;
use crate::session::Session;
use crate::{History, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const INPUTS: &str = "
export interface Options { rows?: number; columns?: number; mines?: number; noGuess?: boolean; seed?: string }
export type MarkOrder = 'flagFirst' | 'flagOnly' | 'questionFirst';";

/// A game of Minesweeper: its board, timer and history. Cells are numbered row by row from 0.
#[wasm_bindgen]
pub struct MinesGame(Session<Mines>);

export_session!(MinesGame, Mines, View);
super::library::export_library!(MinesGame, Mines);

impl MinesGame {
    /// Does to a cell whatever `choose` makes of what is on it.
    fn act(&mut self, cell: &JsValue, choose: impl Fn(Cover) -> Option<Action>) -> Result<JsValue> {
        let cell = count(cell, "cell")?;
        self.change(&mut |session| {
            let shape = session.history().rules().shape();
            let (row, column) = shape.place(cell);
            let cover = session.history().position().covers[shape.cell(row, column)?];
            let action = choose(cover);
            let changed = action.map_or(Ok(false), |action| session.make(action.at(cell)))?;
            // The right button goes down on a number at the start of a chord with both.
            let starts_chord = cover == Cover::Open && action != Some(Action::Reveal);
            if !changed && !starts_chord {
                session.note_idle_click();
            }
            Ok(changed)
        })
    }
}

#[wasm_bindgen]
impl MinesGame {
    /// A new game that is kept nowhere.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] given: &JsValue,
    ) -> Result<MinesGame> {
        let [rows, columns, mines, no_guess, given_seed] =
            options(given, ["rows", "columns", "mines", "noGuess", "seed"])?;
        let size =
            [rows, columns, mines].map(|value| (!is_absent(&value)).then(|| count_or(&value, 0)));
        let no_guess = (!is_absent(&no_guess)).then(|| switch(&no_guess, "noGuess")).transpose()?;
        let rules = Mines::with_options(size, no_guess, seed(&given_seed)?)?;
        Ok(Self(Session::new(History::new(rules), Notes::default(), Box::new(Browser))))
    }

    /// Opens a closed cell, or chords an open one.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn reveal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<JsValue> {
        self.act(cell, |_| Some(Action::Reveal))
    }

    /// Opens the cells round a number that has that many flags.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn chord(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<JsValue> {
        self.act(cell, |cover| (cover == Cover::Open).then_some(Action::Reveal))
    }

    /// Gives a cell its next mark: a question mark if wanted, a flag, then none.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
        #[wasm_bindgen(js_name = withQuestion, unchecked_optional_param_type = "boolean")]
        with_question: &JsValue,
    ) -> Result<JsValue> {
        let with_question = switch(with_question, "withQuestion")?;
        self.act(cell, |cover| Some(cover.next_mark(with_question)))
    }

    /// Gives a cell its next mark in an order.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn cycle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "MarkOrder")] order: &JsValue,
    ) -> Result<JsValue> {
        let order = match text(order, "order")?.as_str() {
            "flagFirst" => MarkOrder::FlagFirst,
            "flagOnly" => MarkOrder::FlagOnly,
            "questionFirst" => MarkOrder::QuestionFirst,
            _ => return Err(problem!("order must be flagFirst, flagOnly or questionFirst.")),
        };
        self.act(cell, |cover| Some(cover.next_in(order)))
    }

    /// Takes any mark off a cell.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn unmark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<JsValue> {
        self.act(cell, |_| Some(Action::Unmark))
    }

    /// The speed figures of a finished game.
    #[wasm_bindgen(unchecked_return_type = "Figures | undefined")]
    pub fn figures(&self) -> JsValue {
        to_js(&Figures::of(self.0.history(), self.0.elapsed(), self.0.idle_clicks()))
    }

    /// The moves that stand.
    #[wasm_bindgen(unchecked_return_type = "Click[]")]
    pub fn clicks(&self) -> JsValue {
        to_js(&Click::all(self.0.history()))
    }

    /// The cell of the last move that stands.
    #[wasm_bindgen(js_name = lastCell)]
    pub fn last_cell(&self) -> Option<usize> {
        self.0.history().moves().next_back().map(|played| played.cell)
    }

    /// Rows, columns and mines of the default board, Beginner, Intermediate and Expert.
    #[wasm_bindgen(unchecked_return_type = "[rows: number, columns: number, mines: number][]")]
    pub fn presets() -> JsValue {
        to_js(&PRESETS)
    }
}
