//! The readers of other programs' files, in a module of their own since few visits need them.

use super::boundary::*;
use crate::{Result, outside};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[derive(serde::Serialize, tsify::Tsify)]
pub struct OutsideGame {
    #[tsify(type = r#""2048" | "slide" | "mines""#)]
    game: &'static str,
    /// It opens with that game's `load`.
    save: String,
}

/// Throws if a file of so many bytes is too large to be a game, so that it need not be read.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(size: &Number) -> Result<()> {
    outside::check_size(count(size, "size")?)
}

/// The game in another program's file, or in a paste.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(file: &Bytes) -> Result<Ts<OutsideGame>> {
    outside::check_size(
        file.dyn_ref::<js_sys::Uint8Array>().map_or(0, |file| file.length() as usize),
    )?;
    let game = outside::read_game(&bytes(file, "file")?)?;
    Ok(typed(&OutsideGame { game: game.save.kind.name(), save: game.encode() }))
}
