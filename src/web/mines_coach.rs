//! The Minesweeper coach, which its page runs in a worker.

use super::boundary::{count, count_or, level, numbers, recording, report, seed, text, to_js};
use crate::Result;
use crate::mines::coach::{self, Advice, Analysis, Conflict, Hint, Odds, Puzzle, Sight, Verdict};
use crate::mines::{Mines, Seen, Shape, View};
use crate::review::Reviewer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** All that the coach is told. A `View` will do. */
export interface Sight { columns: number; mines: number; cells: ArrayLike<number>; undealt?: boolean }
export interface MinesReport extends Findings<number, Slip> { moments: Fault<number, Slip>[]; story: Story }";

/// The sight in a JavaScript object, and the cells that it shows flagged.
fn sight(given: &JsValue) -> Result<(Sight, Vec<usize>)> {
    let field = |name: &str| js_sys::Reflect::get(given, &name.into()).unwrap_or_default();
    let cells: Vec<_> =
        numbers(&field("cells"), "cells")?.into_iter().map(|shown| shown.min(255) as u8).collect();
    let columns = count_or(&field("columns"), 0);
    let shape = Shape::new(cells.len().checked_div(columns).unwrap_or(1), columns)?;
    let flags = (0..cells.len()).filter(|&cell| cells[cell] == View::FLAG).collect();
    let sight = Sight::new(shape, &cells, count_or(&field("mines"), 0))?;
    Ok((if field("undealt").is_truthy() { sight.before_the_deal() } else { sight }, flags))
}

/// Each cell's chance of being a mine.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn odds(
    #[wasm_bindgen(js_name = sight, unchecked_param_type = "Sight")] given: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Odds::of(&sight(given)?.0)?))
}

/// A safe cell with its proof, or else the best guess.
#[cfg_attr(not(feature = "web-all"), wasm_bindgen(unchecked_return_type = "Hint | undefined"))]
#[cfg_attr(feature = "web-all", wasm_bindgen(js_name = mines__hint))]
pub fn hint(
    #[wasm_bindgen(js_name = sight, unchecked_param_type = "Sight")] given: &JsValue,
) -> Result<JsValue> {
    let (sight, flags) = sight(given)?;
    Ok(to_js(&Hint::of(&sight, &flags)?))
}

/// Judges a loss from the position before it.
#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn verdict(
    #[wasm_bindgen(unchecked_param_type = "Sight")] before: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] exploded: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Verdict::of(&sight(before)?.0, count(exploded, "exploded")?)?))
}

/// The cell to open next, with a proof that goes a step at a time.
#[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
pub fn advise(
    #[wasm_bindgen(js_name = sight, unchecked_param_type = "Sight")] given: &JsValue,
) -> Result<JsValue> {
    let (sight, flags) = sight(given)?;
    Ok(to_js(&Advice::of(&sight, &Odds::of(&sight)?, &flags)))
}

/// Why a closed cell is certainly safe, or certainly a mine. Empty if it is neither.
#[wasm_bindgen(unchecked_return_type = "Deduction[]")]
pub fn prove(
    #[wasm_bindgen(js_name = sight, unchecked_param_type = "Sight")] given: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
) -> Result<JsValue> {
    let (sight, flags) = sight(given)?;
    let proof = coach::easiest_proof(&sight, &Odds::of(&sight)?, &flags, &[count(cell, "cell")?]);
    Ok(to_js(&proof.map_or(Vec::new(), |(_, steps)| steps)))
}

/// Mines that fit the numbers near a closed cell and include it, unless it is safe.
#[wasm_bindgen(js_name = exampleWith, unchecked_return_type = "number[] | undefined")]
pub fn example_with(
    #[wasm_bindgen(js_name = sight, unchecked_param_type = "Sight")] given: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&coach::example_with(&sight(given)?.0, count(cell, "cell")?)))
}

/// The numbers that disagree, if no way of laying the mines fits them.
#[wasm_bindgen(unchecked_return_type = "Conflict | undefined")]
pub fn conflict(
    #[wasm_bindgen(js_name = sight, unchecked_param_type = "Sight")] given: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Conflict::of(&sight(given)?.0)))
}

/// Reads a position that was seen in another game.
#[wasm_bindgen(js_name = readSeen, unchecked_return_type = "Seen")]
pub fn read_seen(
    #[wasm_bindgen(js_name = text, unchecked_param_type = "string")] typed: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Seen::parse(&text(typed, "text")?)?))
}

/// Why the game in a save was lost, if it was.
#[wasm_bindgen(js_name = explainLoss, unchecked_return_type = "Fault<number, Slip> | undefined")]
pub fn explain_loss(
    #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&coach::loss(&recording(save)?.save.replay()?)))
}

/// A puzzle on a theme, at a level from 1 to 5.
#[cfg_attr(not(feature = "web-all"), wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "Puzzle | undefined"))]
#[cfg_attr(feature = "web-all", wasm_bindgen(js_name = mines__makePuzzle))]
pub fn make_puzzle(
    #[wasm_bindgen(unchecked_param_type = "string")] theme: &JsValue,
    #[wasm_bindgen(js_name = level, unchecked_param_type = "number")] wanted: &JsValue,
    #[wasm_bindgen(js_name = seed, unchecked_optional_param_type = "string")] given: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Puzzle::make(&text(theme, "theme")?, level(wanted)?, seed(given)?)))
}

/// A review of a game, done in steps.
#[wasm_bindgen]
pub struct MinesReview(Analysis);

#[wasm_bindgen]
impl MinesReview {
    /// The `version` of its reports.
    pub fn version() -> u32 {
        crate::review::VERSION
    }

    /// A review of a save. Until the game is over, it says nothing that the numbers do not.
    pub fn of(
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
    ) -> Result<MinesReview> {
        let game = recording(save)?;
        Analysis::new(&game.save.replay::<Mines>()?, &game.extras.times).map(Self)
    }

    /// Does a step, and returns the share that is done.
    pub fn advance(&mut self) -> f64 {
        self.0.advance()
    }

    /// The findings so far.
    #[wasm_bindgen(unchecked_return_type = "MinesReport")]
    pub fn report(&self) -> JsValue {
        report(&self.0.findings(), &self.0.story())
    }
}
