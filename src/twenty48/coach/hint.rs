//! A hint: the best move, why it beats another, and why it is safe if it looks as if it were not.

use super::ideas::{Idea, facts};
use super::survival::{new_tiles, slides};
use super::{Budget, Coach, Judgement};
use crate::Direction;
use crate::twenty48::{Board, tile_value};

/// Why a move away from the player's corner, which beginners are told never to make, is all right here.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Excuse {
    /// These cells, a row or a column, are full, so the largest tile cannot move.
    Locked { tile: u64, cells: Vec<usize> },
    /// The largest tile leaves, and with this chance the next move can bring it back.
    Returns { tile: u64, chance: f64 },
    /// It leaves, but so it would with any move.
    Forced { tile: u64 },
    /// It leaves, and may not get back.
    Sacrifice { tile: u64 },
}

impl Excuse {
    /// `None` unless the move goes away from a corner that holds a largest tile of 32 or more.
    pub fn of(board: &Board, direction: Direction, twos_only: bool) -> Option<Self> {
        let (corner, after, size) = (
            facts::corner(board).filter(|_| board.top_rank() >= 5)?,
            board.slid(direction)?,
            board.size(),
        );
        let is_across = matches!(direction, Direction::Left | Direction::Right);
        let place = if is_across { corner % size } else { corner / size };
        if (place == 0) == matches!(direction, Direction::Left | Direction::Up) {
            return None;
        }
        let (tile, is_home) =
            (tile_value(board.top_rank()), |next: &Board| next.ranks()[corner] >= board.top_rank());
        let cells = facts::lines(size)
            .filter(|line| line.contains(&corner))
            .nth(usize::from(!is_across))?;
        if facts::is_locked(board, &cells) {
            return Some(Self::Locked { tile, cells });
        }
        if facts::corner(&after).is_some() {
            return None;
        }
        let returns = new_tiles(&after, twos_only)
            .filter(|(new, _)| slides(&new.on(&after)).any(|(_, next)| is_home(&next)));
        Some(match returns.map(|(_, odds)| odds).sum::<f64>() {
            _ if slides(board).all(|(_, next)| !is_home(&next)) => Self::Forced { tile },
            chance if chance >= 0.5 => Self::Returns { tile, chance: chance.min(1.0) },
            _ => Self::Sacrifice { tile },
        })
    }
}

/// What the coach says of a board.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// Every possible move, best first.
    pub moves: Vec<Judgement>,
    /// The best of the other moves that something plain can be said against, and what.
    pub against: Option<(Direction, Idea)>,
    /// The cells that this is about, as the board stands.
    pub marked: Vec<usize>,
    /// See [`Excuse`].
    pub excuse: Option<Excuse>,
}

impl Coach {
    /// The hint for a board. A review's better move is always this one's best.
    pub fn hint(&mut self, board: &Board, twos_only: bool) -> Hint {
        let moves = self.judge(board, twos_only, Budget::STRONG);
        let Some((best, others)) = moves.split_first() else {
            return Hint { moves, against: None, marked: Vec::new(), excuse: None };
        };
        let ideas = others.iter().map(|other| {
            (other.direction, Idea::between(board, other.direction, best.direction, twos_only))
        });
        let against = ideas.into_iter().find(|&(_, idea)| idea != Idea::Trials);
        let mut marked = Vec::new();
        if let Some((other, idea)) = against {
            let after =
                idea.scenes(board, other, best.direction, twos_only).better.swap_remove(0).marked;
            { *board }.slide_watched(best.direction, |journey| {
                marked.extend(after.contains(&journey.to).then_some(journey.from))
            });
        }
        Hint { excuse: Excuse::of(board, best.direction, twos_only), moves, against, marked }
    }
}
