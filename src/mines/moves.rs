//! What a player can do to a cell, and its packed form.

use super::Mines;
use crate::{History, Moves, Rules};

/// What can be done to a cell. The numbers are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Opens a closed cell. On a number with that many flags round it, opens the rest: a chord.
    Reveal = 0,
    /// Puts a flag on it.
    Flag = 1,
    /// Puts a question mark on it.
    Question = 2,
    /// Takes its mark off.
    Unmark = 3,
}

impl Action {
    /// The stored move for doing this to a cell.
    pub fn on(self, cell: usize) -> u16 {
        (cell.min(0x3fff) as u16) << 2 | self as u16
    }

    /// The move that does this to a cell.
    pub fn at(self, cell: usize) -> Move {
        Move { action: self, cell }
    }
}

/// Something done to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What.
    pub action: Action,
    /// Where, row by row from 0.
    pub cell: usize,
}

impl Moves for Mines {
    type Move = Move;

    fn pack(Move { action, cell }: Move) -> u16 {
        action.on(cell)
    }

    fn unpack(code: u16) -> Move {
        let actions = [Action::Reveal, Action::Flag, Action::Question, Action::Unmark];
        actions[usize::from(code & 3)].at(usize::from(code >> 2))
    }
}

/// A move as a player would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Click {
    /// What it did.
    #[cfg_attr(
        feature = "web-mines",
        tsify(type = r#""open" | "chord" | "flag" | "question" | "unmark""#)
    )]
    pub kind: &'static str,
    /// Where.
    pub cell: usize,
}

impl Click {
    /// The moves up to a game's cursor.
    pub fn all(game: &History<Mines>) -> Vec<Self> {
        let mut position = game.position_at(0);
        let name = |Move { action, cell }| {
            let kind = match action {
                Action::Reveal if position.covers[cell] == Cover::Open => "chord",
                Action::Reveal => "open",
                Action::Flag => "flag",
                Action::Question => "question",
                Action::Unmark => "unmark",
            };
            game.rules().apply(&mut position, action.on(cell));
            Self { kind, cell }
        };
        game.moves().map(name).collect()
    }
}

/// What is on top of a cell. The order is stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Closed and unmarked.
    Closed,
    /// A flag.
    Flag,
    /// A question mark.
    Question,
    /// Nothing: it has been opened and is safe.
    Open,
}

/// The marks that right-clicks go through, before they come back to none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkOrder {
    /// A flag, then a question mark.
    FlagFirst,
    /// A flag alone.
    FlagOnly,
    /// A question mark, then a flag.
    QuestionFirst,
}

impl Cover {
    /// What a right-click does next.
    pub fn next_in(self, order: MarkOrder) -> Action {
        match (self, order) {
            (Self::Flag, MarkOrder::FlagFirst) => Action::Question,
            (Self::Question, MarkOrder::FlagFirst) => Action::Unmark,
            _ => self.next_mark(order == MarkOrder::QuestionFirst),
        }
    }

    /// What a right-click does next: question mark (if wanted), flag, then nothing again.
    pub fn next_mark(self, with_question: bool) -> Action {
        match self {
            Self::Closed if with_question => Action::Question,
            Self::Flag => Action::Unmark,
            _ => Action::Flag,
        }
    }
}
