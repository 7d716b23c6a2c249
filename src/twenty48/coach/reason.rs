//! Why one move was worse than another, in terms that a player can check on the board.

use super::risk;
use crate::Direction;
use crate::twenty48::{Board, tile_value};

/// A fact that is true of the position, and that tells the two moves apart.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// The next tile was likelier to end the game.
    Risk {
        /// The chance after the move played.
        played: f64,
        /// The chance after the better move.
        better: f64,
    },
    /// The largest tile left its corner, where the better move keeps it.
    Corner {
        /// That tile.
        tile: u64,
    },
    /// The largest tile left the edge, where the better move keeps it.
    Edge {
        /// That tile.
        tile: u64,
    },
    /// The better move merges larger tiles.
    Merge {
        /// The value of each of the two.
        tile: u64,
    },
    /// The better move leaves more cells empty.
    Room {
        /// Empty cells after the move played.
        played: usize,
        /// Empty cells after the better move.
        better: usize,
    },
    /// Rows and columns rise and fall more than after the better move.
    Order,
    /// Nothing simple: only the trial games tell them apart.
    Trials,
}

/// Whether a tile of at least `rank` lies on at least `walls` of the board's walls.
fn touches(board: &Board, rank: u8, walls: usize) -> bool {
    let size = board.size();
    let on_wall = |place: usize| usize::from(place == 0 || place == size - 1);
    let mut cells = board.ranks().iter().enumerate();
    cells
        .any(|(cell, &other)| other >= rank && on_wall(cell / size) + on_wall(cell % size) >= walls)
}

fn largest_merge(board: &Board, direction: Direction) -> u8 {
    let mut largest = 0;
    { *board }.slide_watched(direction, |journey| {
        if journey.merged {
            largest = largest.max(board.ranks()[journey.from]);
        }
    });
    largest
}

/// Over all rows and columns, how far the tiles go against their line's main trend.
fn disorder(board: &Board) -> u64 {
    let (size, values) = (board.size(), board.values());
    let against_trend = |first: usize, step: usize| {
        let pairs = (1..size)
            .map(|place| (values[first + (place - 1) * step], values[first + place * step]));
        let (rise, fall) = pairs.fold((0, 0), |(rise, fall), (a, b)| {
            (rise + b.saturating_sub(a), fall + a.saturating_sub(b))
        });
        u64::min(rise, fall)
    };
    (0..size).map(|line| against_trend(line * size, 1) + against_trend(line, size)).sum()
}

impl Reason {
    /// The plainest difference between two possible moves.
    pub fn between(board: &Board, played: Direction, better: Direction, twos_only: bool) -> Self {
        let (Some(worse_board), Some(better_board)) = (board.slid(played), board.slid(better))
        else {
            return Self::Trials;
        };
        let top = board.top_rank();
        let leaves = |walls| {
            touches(board, top, walls)
                && touches(&better_board, top, walls)
                && !touches(&worse_board, top, walls)
        };
        let [played_risk, better_risk] =
            [worse_board, better_board].map(|after| risk(&after, twos_only));
        let [played_room, better_room] =
            [worse_board, better_board].map(|after| after.empty_cells().count());
        let merge = largest_merge(board, better);
        if played_risk > better_risk {
            Self::Risk { played: played_risk, better: better_risk }
        } else if leaves(2) {
            Self::Corner { tile: tile_value(top) }
        } else if leaves(1) {
            Self::Edge { tile: tile_value(top) }
        } else if merge >= 4 && merge > largest_merge(board, played) {
            Self::Merge { tile: tile_value(merge) }
        } else if disorder(&worse_board) >= disorder(&better_board) + 32 {
            Self::Order
        } else if played_room < better_room {
            Self::Room { played: played_room, better: better_room }
        } else {
            Self::Trials
        }
    }
}
