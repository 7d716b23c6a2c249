//! [`Marks`] as two enums.

use crate::save::{Marks, Notes};

/// Something that happened in a game and stays with it. The numbers are bits in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move was taken back.
    Undo = 1,
    /// The coach helped.
    Coach = 2,
    /// It began from an entered position.
    Entered = 4,
    /// It came from a link that held moves.
    Shared = 8,
    /// Its win has been announced.
    Celebrated = 16,
}

/// A further [`Mark`], which a save of version 1 cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// The coach made moves.
    CoachPlayed = 32,
    /// The player had seen this deal before.
    Seen = 64,
    /// It was played in another program.
    Elsewhere = 128,
    /// It is a second try from part-way through another game.
    Retry = 256,
    /// It is a daily game that was played after its day.
    Late = 512,
}

impl Notes {
    /// Adds a mark for good.
    pub fn mark(&mut self, mark: Mark) {
        self.marks |= Marks::from_bits_retain(mark as u64);
    }

    /// Whether the game bears this mark.
    pub fn has(&self, mark: Mark) -> bool {
        self.marks.bits() & mark as u64 != 0
    }

    /// Adds a remark for good.
    pub fn remark(&mut self, remark: Remark) {
        self.marks |= Marks::from_bits_retain(remark as u64);
    }

    /// Whether the game bears this remark.
    pub fn has_remark(&self, remark: Remark) -> bool {
        self.marks.bits() & remark as u64 != 0
    }
}
