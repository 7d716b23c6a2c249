//! The trained networks, which play the late game on 4×4 and the whole game on 3×3.
//!
//! They come in a file of their own, `endgames.bin`, which `cargo xtask train` makes. What is public
//! here beyond [`Endgames`] is for the trainer, and changes with the file.

#[doc(hidden)]
pub mod arena;
mod lookahead;
#[doc(hidden)]
pub mod network;

use super::{Bitboard, Budget};
use crate::Result;
use crate::problem::problem;
use crate::save::{Reader, Writer, checksum, damaged};
use crate::twenty48::Board;
use arena::{Arena, LARGE_RANK, next_large_tile};
use lookahead::Lookahead;
use network::{Layers, Network, WIDE};

const HEADING: &[u8] = b"Tilebox endgames 1\n";
/// The networks take over on 4×4 from this sum of tiles. Up to there the heuristic hardly ever loses,
/// and it plays more as people do.
pub const FROM_SUM: u64 = 4096 + 2048;
/// One look by a network costs about as much as this many of the heuristic's positions.
const POSITIONS_IN_A_LOOK: u64 = 10;

/// Turns the odds against making the next large tile, as a network has them for its own quick play,
/// into those for play with a search: they are raised to `power` and multiplied by `factor`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// Near 1.
    pub power: f64,
    /// Below 1, since searching helps.
    pub factor: f64,
}

impl Calibration {
    /// The one that changes nothing.
    pub const NONE: Self = Self { power: 1.0, factor: 1.0 };

    /// The chance of success for a network's chance of failure.
    pub fn chance(self, failure: f64) -> f64 {
        1.0 / (1.0 + self.factor * (failure / (1.0 - failure).max(0.0)).powf(self.power))
    }
}

/// What a network makes of one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// From 0 to 1; less is better.
    pub danger: f64,
    /// On 4×4, the next large tile and the chance of making it.
    pub goal: Option<(u64, f64)>,
}

/// The contents of `endgames.bin`.
pub struct Endgames {
    small: Network,
    full: Network,
    calibration: Calibration,
    lookahead: Lookahead,
}

/// The board as the 4×4 network can take it: while a tile is too large, those above the largest
/// missing tile are halved. So 65536 beside 4096 is played as 16384 beside 4096.
fn scaled_down(board: &Board) -> Option<Board> {
    let mut scaled = *board;
    while scaled.top_rank() > Arena::Full.top_rank() {
        let gap =
            (LARGE_RANK as u8..scaled.top_rank()).rfind(|rank| !scaled.ranks().contains(rank))?;
        for (cell, &rank) in { scaled }.ranks().iter().enumerate().filter(|&(_, &rank)| rank > gap)
        {
            scaled.place(cell, rank - 1);
        }
    }
    Some(scaled)
}

impl Endgames {
    /// The file for these weights.
    #[doc(hidden)]
    pub fn write(small: &Layers, full: &Layers, calibration: Calibration) -> Vec<u8> {
        let mut out = Writer(HEADING.to_vec());
        for figure in [calibration.power, calibration.factor] {
            out.number((figure * 1000.0).round() as u64);
        }
        small.write(Arena::Small, &mut out);
        full.write(Arena::Full, &mut out);
        let sum = checksum(&out.0);
        [&out.0[..], &sum.to_le_bytes()].concat()
    }

    /// Reads the file, refusing one that is damaged.
    pub fn read(file: &[u8]) -> Result<Self> {
        let read = || {
            let (fields, sum) = file.split_last_chunk().ok_or_else(damaged)?;
            let is_sound = || checksum(fields) == u32::from_le_bytes(*sum);
            let mut from =
                Reader(fields.strip_prefix(HEADING).filter(|_| is_sound()).ok_or_else(damaged)?);
            let mut figure = || from.up_to(10_000).map(|thousandths| thousandths as f64 / 1000.0);
            let calibration = Calibration { power: figure()?, factor: figure()? };
            let mut network = |arena| {
                Layers::read(arena, WIDE, 2, &mut from).map(|layers| Network::new(arena, &layers))
            };
            let (small, full) = (network(Arena::Small)?, network(Arena::Full)?);
            from.finish().map(|()| Self {
                small,
                full,
                calibration,
                lookahead: Lookahead::default(),
            })
        };
        read().map_err(|_| problem!("The coach's endgame file is damaged."))
    }

    /// The network for a size of board.
    #[doc(hidden)]
    pub fn network(&self, arena: Arena) -> &Network {
        if arena == Arena::Small { &self.small } else { &self.full }
    }

    /// Whether the networks play this board.
    pub fn applies_to(board: &Board) -> bool {
        Self::pack(board).is_some()
    }

    fn pack(board: &Board) -> Option<(Arena, Bitboard)> {
        match board.size() {
            4 if board.values().iter().sum::<u64>() < FROM_SUM => None,
            4 => Arena::pack(&scaled_down(board)?),
            _ => Arena::pack(board),
        }
    }

    /// Each direction's prospect, if the networks play this board.
    pub(super) fn prospects(
        &mut self,
        board: &Board,
        four_odds: f64,
        Budget(positions): Budget,
        every_move: bool,
    ) -> Option<[Option<Prospect>; 4]> {
        let (arena, bits) = Self::pack(board)?;
        let network = if arena == Arena::Small { &self.small } else { &self.full };
        // As with the heuristic, the effort goes where games are lost: where large tiles crowd the board.
        let crowd = board.ranks().iter().filter(|&&rank| rank >= 7).count().clamp(3, 7) as u32;
        let looks = (positions / POSITIONS_IN_A_LOOK)
            << if arena == Arena::Small { 2 } else { crowd - 3 }
            >> 2;
        let dangers = self.lookahead.dangers(network, bits, four_odds as f32, looks, every_move);
        let goal = (arena == Arena::Full).then(|| next_large_tile(board));
        Some(dangers.map(|danger| {
            let chance = self.calibration.chance(danger?.this_lap.into());
            Some(Prospect { danger: danger?.ever.into(), goal: goal.map(|tile| (tile, chance)) })
        }))
    }
}
