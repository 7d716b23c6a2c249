//! The 2048 coach, in a module of its own so that the game opens without it.

use super::boundary::{bytes, is_absent, level, numbers, seed, switch, text, to_js};
use super::twenty48_review::Moment;
use crate::Result;
use crate::twenty48::Board;
use crate::twenty48::coach::endgames::Endgames;
use crate::twenty48::coach::{
    Budget, Coach, Endgame, Excuse, Grader, Idea, Judgement, Puzzle, Scenes,
};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export type Strength = "fast" | "strong";
type Idea = Reason;
type Judgement = Opinion;"#;

thread_local! {
    pub(super) static COACH: RefCell<Coach> = RefCell::default();
    pub(super) static GRADER: Grader = Grader::default();
}

pub(super) fn board(cells: &JsValue) -> Result<Board> {
    Board::from_values(&numbers(cells, "cells")?)
}

fn opinions(cells: &JsValue, strength: &JsValue, twos_only: &JsValue) -> Result<Vec<Judgement>> {
    let board = board(cells)?;
    let budget =
        if is_absent(strength) { Budget::FAST } else { text(strength, "strength")?.parse()? };
    let twos_only = switch(twos_only, "twosOnly")?;
    Ok(COACH.with_borrow_mut(|coach| coach.judge(&board, twos_only, budget)))
}

/// Takes the contents of `endgames.bin`. From then on the coach plays at full strength. If the file is
/// damaged this throws, and the coach goes on as it was.
#[wasm_bindgen(js_name = loadEndgames)]
pub fn load_endgames(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] file: &JsValue,
) -> Result<()> {
    let viewed =
        file.is_instance_of::<js_sys::ArrayBuffer>().then(|| js_sys::Uint8Array::new(file).into());
    let file = bytes(viewed.as_ref().unwrap_or(file), "file")?;
    COACH.with_borrow_mut(|coach| coach.load_endgames(&file))
}

/// Whether `endgames.bin` makes a difference on this board.
#[wasm_bindgen(js_name = needsEndgames)]
pub fn needs_endgames(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
) -> Result<bool> {
    Ok(Endgames::applies_to(&board(cells)?))
}

/// The best move, or null if there is none.
#[wasm_bindgen(js_name = bestMove, unchecked_return_type = "Direction | null")]
pub fn best_move(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Strength")] strength: &JsValue,
    #[wasm_bindgen(js_name = twosOnly, unchecked_optional_param_type = "boolean")]
    twos_only: &JsValue,
) -> Result<JsValue> {
    Ok(opinions(cells, strength, twos_only)?
        .first()
        .map_or(JsValue::NULL, |best| to_js(&best.direction)))
}

/// Every possible move, best first.
#[wasm_bindgen(js_name = compareMoves, unchecked_return_type = "Opinion[]")]
pub fn compare_moves(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Strength")] strength: &JsValue,
    #[wasm_bindgen(js_name = twosOnly, unchecked_optional_param_type = "boolean")]
    twos_only: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&opinions(cells, strength, twos_only)?))
}

/// The best move, with a reason.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
    #[wasm_bindgen(js_name = twosOnly, unchecked_optional_param_type = "boolean")]
    twos_only: &JsValue,
) -> Result<JsValue> {
    let (board, twos_only) = (board(cells)?, switch(twos_only, "twosOnly")?);
    Ok(to_js(&COACH.with_borrow_mut(|coach| coach.hint(&board, twos_only))))
}

/// Grades one move as a review would: its fault, if it is one.
#[wasm_bindgen(js_name = gradeMove, unchecked_return_type = "Moment | undefined")]
pub fn grade_move(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] played: &JsValue,
    #[wasm_bindgen(js_name = twosOnly, unchecked_optional_param_type = "boolean")]
    twos_only: &JsValue,
) -> Result<JsValue> {
    let (board, played, twos_only) =
        (board(cells)?, text(played, "played")?.parse()?, switch(twos_only, "twosOnly")?);
    let grade = |coach: &mut Coach| {
        GRADER.with(|grader| grader.grade(coach, &board, played, twos_only).fault)
    };
    Ok(to_js(
        &board.slid(played).and_then(|_| COACH.with_borrow_mut(grade)).as_ref().map(Moment::from),
    ))
}

#[derive(serde::Serialize, tsify::Tsify)]
struct Explanation {
    reason: Idea,
    theme: Option<&'static str>,
    scenes: Scenes,
    excuse: Option<Excuse>,
}

/// What speaks for one move over another, and the boards that show it.
#[wasm_bindgen(unchecked_return_type = "Explanation")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] played: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] better: &JsValue,
    #[wasm_bindgen(js_name = twosOnly, unchecked_optional_param_type = "boolean")]
    twos_only: &JsValue,
) -> Result<JsValue> {
    let (board, twos_only) = (board(cells)?, switch(twos_only, "twosOnly")?);
    let (played, better) = (text(played, "played")?.parse()?, text(better, "better")?.parse()?);
    let reason = Idea::between(&board, played, better, twos_only);
    let excuse = Excuse::of(&board, better, twos_only);
    Ok(to_js(&Explanation {
        reason,
        theme: reason.theme(),
        scenes: reason.scenes(&board, played, better, twos_only),
        excuse,
    }))
}

/// A puzzle on a theme, at a level from 1 to 5.
#[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "Puzzle | undefined")]
pub fn make_puzzle(
    #[wasm_bindgen(unchecked_param_type = "string")] theme: &JsValue,
    #[wasm_bindgen(js_name = level, unchecked_param_type = "number")] wanted: &JsValue,
    #[wasm_bindgen(js_name = seed, unchecked_optional_param_type = "string")] given: &JsValue,
) -> Result<JsValue> {
    let (theme, level, seed) = (text(theme, "theme")?, level(wanted)?, seed(given)?);
    Ok(to_js(&COACH.with_borrow_mut(|coach| {
        GRADER.with(|grader| Puzzle::make(&theme, level, seed, coach, grader))
    })))
}

/// A late position to play out, at a level from 1 to 5.
#[wasm_bindgen(js_name = makeEndgame, unchecked_return_type = "Endgame")]
pub fn make_endgame(
    #[wasm_bindgen(js_name = level, unchecked_param_type = "number")] wanted: &JsValue,
    #[wasm_bindgen(js_name = seed, unchecked_optional_param_type = "string")] given: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Endgame::make(level(wanted)?, seed(given)?)))
}
