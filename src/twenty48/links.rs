//! How links start a game of 2048, and what counts for its records.

use super::{Board, Position, Twenty48, tile_value};
use crate::link::board_parameter;
use crate::problem::problem;
use crate::save::Measure;
use crate::session::{Playable, Session};
use crate::{Link, Result, Seed};

impl Twenty48 {
    /// A game from options that a player or a script gave, checked against each other.
    pub fn with_options(
        size: Option<usize>,
        board: Option<Board>,
        twos_only: bool,
        seed: Seed,
    ) -> Result<Self> {
        let dealt = Self::dealt(size.unwrap_or(4), twos_only, seed)?;
        let Some(board) = board else { return Ok(dealt) };
        if let Some(size) = size.filter(|&size| size != board.size()) {
            return Err(problem!(
                "The size is {0}, but the board has {1} rows.",
                size,
                board.size()
            ));
        }
        if board.top_rank() == 0 {
            return Err(problem!("The board needs at least one tile."));
        }
        Ok(Self::entered(board, twos_only, seed))
    }
}

impl Playable for Twenty48 {
    const PARAMETERS: &[&str] = &["board", "seed", "size", "twos"];

    fn from_link(link: &Link, fresh: Seed) -> Result<Self> {
        let size = link.get("size").map(|_| link.number("size", 4));
        let board = link.get("board").map(Board::parse).transpose()?;
        Self::with_options(size, board, link.flag("twos")?, link.seed(fresh))
    }

    fn dealt_from(link: &Link, fresh: Seed) -> Result<Self> {
        Self::dealt(link.number("size", 4), link.flag("twos")?, link.seed(fresh))
    }

    fn daily(seed: Seed) -> Result<Self> {
        Self::dealt(4, false, seed)
    }

    fn link_to(&self, Position { board, .. }: &Position) -> String {
        board_parameter(board.values().into_iter(), board.size())
            + if self.twos_only() { "&twos=1" } else { "" }
    }

    fn category(&self) -> String {
        format!("{0}x{0}{1}", self.size(), if self.twos_only() { " twos" } else { "" })
    }

    fn results(&self, position: &Position, _elapsed: u64) -> Vec<(Measure, u64)> {
        vec![(Measure::Score, position.score)]
    }

    fn further_results(session: &Session<Self>) -> Vec<(&'static str, Measure, u64)> {
        vec![("tile", Measure::Score, tile_value(session.history().position().board.top_rank()))]
    }

    fn is_timed(&self, position: &Position) -> bool {
        position.begun
    }
}
