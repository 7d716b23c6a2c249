//! Minesweeper's first hint and verdict.

use crate::Result;
use crate::mines::coach::{Hint, Verdict};
use crate::web::boundary::*;
use crate::web::mines_coach::{Visible, read};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A safe cell with its proof, or else the best guess.
#[cfg_attr(not(feature = "web-all"), wasm_bindgen)]
#[cfg_attr(feature = "web-all", wasm_bindgen(js_name = mines__hint))]
pub fn hint(sight: &Visible) -> Result<Option<Ts<Hint>>> {
    let (sight, flags) = read(sight)?;
    Ok(Hint::of(&sight, &flags)?.as_ref().map(typed))
}

/// Judges a loss from the position before it.
#[wasm_bindgen]
pub fn verdict(before: &Visible, exploded: &Number) -> Result<Ts<Verdict>> {
    Ok(typed(&Verdict::of(&read(before)?.0, count(exploded, "exploded")?)?))
}
