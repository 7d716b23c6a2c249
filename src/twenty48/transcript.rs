//! A game as a spectator saw it: boards and moves, with no seed. It is all that a review is given.

use super::{Board, Twenty48};
use crate::problem::problem;
use crate::{Direction, History, Result, Rules};

/// For each move of a 4×4 game, the 16 ranks before it and then its direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript(pub Vec<u8>);

fn not_reviewable() -> crate::Problem {
    problem!("A review needs a 4×4 game with at least one move.")
}

impl Transcript {
    /// The moves up to a game's cursor.
    pub fn of(history: &History<Twenty48>) -> Result<Self> {
        let rules = history.rules();
        if rules.size() != 4 || history.cursor() == 0 {
            return Err(not_reviewable());
        }
        let (mut position, mut bytes) = (rules.opening(), Vec::new());
        for &code in &history.log()[..history.cursor()] {
            bytes.extend_from_slice(position.board.ranks());
            bytes.push(Direction::from_code(code) as u8);
            rules.apply(&mut position, code);
        }
        Ok(Self(bytes))
    }

    /// Each board with the move played on it.
    pub fn turns(&self) -> Result<Vec<(Board, Direction)>> {
        let (turns, rest) = self.0.as_chunks::<17>();
        let turn = |[ranks @ .., code]: &[u8; 17]| {
            let (mut board, direction) =
                (Board::empty(4).ok()?, Direction::from_code((*code).into()));
            ranks.iter().enumerate().for_each(|(cell, &rank)| board.place(cell, rank));
            (board.top_rank() < 50 && board.slid(direction).is_some()).then_some((board, direction))
        };
        let turns: Option<Vec<_>> = turns.iter().map(turn).collect();
        turns.filter(|turns| !turns.is_empty() && rest.is_empty()).ok_or_else(not_reviewable)
    }
}
