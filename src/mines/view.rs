//! What a page needs to paint Minesweeper. Until the game ends it says nothing about the mines.

use super::{Cover, Field, Mines, Position};
use crate::{History, Rules};

/// The board at the cursor.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify), tsify(rename = "BoardView"))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// How many rows.
    pub rows: usize,
    /// How many columns.
    pub columns: usize,
    /// How many mines.
    pub mines: usize,
    /// Whether the board can be cleared by logic alone.
    pub no_guess: bool,
    /// Row by row: 0 to 8 for an open cell's count, or one of the constants on this type.
    pub cells: Vec<u8>,
    /// Moves played and not undone.
    pub moves: usize,
    /// Mines less flags.
    pub mines_left: i32,
    /// Safe cells still to open.
    pub safe_left: usize,
    /// Whether the mines are still to be dealt, so that any cell is safe.
    pub undealt: bool,
    /// Opens, chords and flags.
    pub clicks: usize,
    /// After a win, or any end on a given field: the fewest clicks that clear the board without chords.
    pub three_bv: Option<usize>,
    /// After a loss, the cells before the last move, for the coach to judge it by.
    pub before_loss: Option<Vec<u8>>,
}

impl View {
    /// Closed and unmarked.
    pub const CLOSED: u8 = 9;
    /// Flagged.
    pub const FLAG: u8 = 10;
    /// Marked with a question mark.
    pub const QUESTION: u8 = 11;
    /// After a loss, an unflagged mine.
    pub const MINE: u8 = 12;
    /// After a loss, the mine that was opened.
    pub const EXPLODED: u8 = 13;
    /// After a loss, a flag on a safe cell.
    pub const WRONG_FLAG: u8 = 14;

    fn cells(rules: &Mines, position: &Position) -> Vec<u8> {
        let (won, over) = (rules.is_won(position), rules.is_over(position));
        let shown = |(cell, &cover): (usize, &Cover)| {
            let mine = rules.field().filter(|_| over).map(|field| field.mines()[cell]);
            match (cover, mine) {
                (Cover::Open, _) => rules.field().map_or(0, |field| field.count(cell)),
                (Cover::Flag, Some(false)) => Self::WRONG_FLAG,
                (Cover::Flag, _) => Self::FLAG,
                (_, Some(true)) if won => Self::FLAG,
                (_, Some(true)) if position.exploded == Some(cell) => Self::EXPLODED,
                (_, Some(true)) => Self::MINE,
                (Cover::Question, _) => Self::QUESTION,
                (Cover::Closed, _) => Self::CLOSED,
            }
        };
        position.covers.iter().enumerate().map(shown).collect()
    }

    /// The view of a game. Nothing glides here, so where the cursor came from does not matter.
    pub fn of(history: &History<Mines>, _came_from: usize) -> Self {
        let (rules, position) = (history.rules(), history.position());
        let cells = Self::cells(rules, position);
        let flags =
            cells.iter().filter(|&&shown| matches!(shown, Self::FLAG | Self::WRONG_FLAG)).count();
        let before_last_move =
            || Self::cells(rules, &history.position_at(history.cursor().saturating_sub(1)));
        Self {
            rows: rules.shape.rows(),
            columns: rules.shape.columns(),
            mines: rules.mine_count,
            no_guess: rules.no_guess,
            moves: history.cursor(),
            mines_left: rules.mine_count as i32 - flags as i32,
            safe_left: cells.len() - rules.mine_count - position.opened,
            undealt: rules.awaits_first_click(position),
            clicks: position.clicks,
            three_bv: rules
                .field()
                .filter(|_| history.is_won() || history.is_over() && rules.seed.is_none())
                .map(Field::three_bv),
            before_loss: position.exploded.map(|_| before_last_move()),
            cells,
        }
    }
}
