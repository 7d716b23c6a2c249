//! The `Game` class.

use super::boundary::*;
use super::browser::Browser;
use super::exports::export_session;
use crate::save::{Marks, Notes};
use crate::session::Session;
use crate::twenty48::{Board, Transcript, Twenty48, View};
use crate::{Direction, Grid, History, Result};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "export interface Options { size?: number; seed?: string; twosOnly?: boolean; cells?: ArrayLike<number> }";

/// A game of 2048: its grid, score and history.
#[wasm_bindgen]
pub struct Game(Session<Twenty48>);

export_session!(Game, Twenty48, View);
#[cfg(feature = "web-twenty48")]
#[cfg(not(core_only))]
super::compat::library::export_library!(Game, Twenty48);

#[wasm_bindgen]
impl Game {
    /// Slides the tiles. If none can move, nothing changes.
    #[wasm_bindgen(js_name = move)]
    pub fn slide(&mut self, direction: &Way) -> Result<Shown> {
        let direction: Direction = text(direction, "direction")?.parse()?;
        self.change(&mut |session| session.make(direction))
    }
}

// The page's own build goes without these.
#[cfg(feature = "web-twenty48")]
#[wasm_bindgen]
impl Game {
    /// A new game that is kept nowhere.
    #[wasm_bindgen(constructor)]
    pub fn new(given: Option<Options>) -> Result<Game> {
        let [size, given_seed, twos_only, cells] =
            options(&optional(given), ["size", "seed", "twosOnly", "cells"])?;
        let size = (!is_absent(&size)).then(|| count_or(&size, 4));
        let seed = seed(&given_seed)?;
        let (mut notes, mut board) = (Notes::default(), None);
        if !is_absent(&cells) {
            board = Some(Board::from_values(&numbers(&cells, "cells")?)?);
            notes.marks |= Marks::ENTERED;
        }
        let rules = Twenty48::with_options(size, board, switch(&twos_only, "twosOnly")?, seed)?;
        Ok(Self(Session::new(History::new(rules), notes, Box::new(Browser))))
    }

    /// The boards and moves so far, without the seed, for the coach's `Review`.
    pub fn transcript(&self) -> Result<Vec<u8>> {
        Ok(Transcript::of(self.0.history())?.0)
    }

    /// Reads a board as people type it.
    #[wasm_bindgen(js_name = readBoard)]
    pub fn read_board(written: &Text) -> Result<Ts<Grid>> {
        let board = Board::parse(&text(written, "text")?)?;
        Ok(typed(&Grid { columns: board.size(), cells: board.values() }))
    }
}
