//! The 2048 coach, in a module of its own so that the game opens without it.

use super::boundary::{bytes, is_absent, numbers, recording, switch, text, to_js};
use crate::Result;
use crate::twenty48::coach::{self, Budget, Coach, Opinion};
use crate::twenty48::{Board, Transcript, Twenty48};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STRENGTH: &str = r#"export type Strength = "fast" | "strong";"#;

/// About a twentieth of a second's work, so that a cancel is heard promptly.
const MOVES_PER_STEP: usize = 20;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

fn opinions(cells: &JsValue, strength: &JsValue, twos_only: &JsValue) -> Result<Vec<Opinion>> {
    let board = Board::from_values(&numbers(cells, "cells")?)?;
    let budget =
        if is_absent(strength) { Budget::FAST } else { text(strength, "strength")?.parse()? };
    let twos_only = switch(twos_only, "twosOnly")?;
    Ok(COACH.with_borrow_mut(|coach| coach.compare(&board, twos_only, budget)))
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

/// A review of a 4×4 game, done in steps.
#[wasm_bindgen]
pub struct Review(coach::Review);

#[wasm_bindgen]
impl Review {
    /// Takes what `Game.transcript()` returns.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] transcript: &JsValue,
        #[wasm_bindgen(js_name = twosOnly, unchecked_optional_param_type = "boolean")]
        twos_only: &JsValue,
    ) -> Result<Review> {
        coach::Review::new(
            &Transcript(bytes(transcript, "transcript")?),
            switch(twos_only, "twosOnly")?,
        )
        .map(Self)
    }

    /// A review of a save. It looks at the boards and moves, and not at the seed.
    pub fn of(#[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue) -> Result<Review> {
        let game = recording(save)?.save.replay::<Twenty48>()?;
        coach::Review::new(&Transcript::of(&game)?, game.rules().twos_only()).map(Self)
    }

    /// Does a step, and returns the share of the game that is done.
    pub fn advance(&mut self) -> f64 {
        COACH.with_borrow_mut(|coach| self.0.advance(coach, MOVES_PER_STEP))
    }

    /// The findings so far.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}
