//! What is kept about a game besides its moves, and the one rule for which games count.

use super::{Reader, Writer};
use crate::Result;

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

const NOT_THE_PLAYERS_OWN: u64 = Mark::Entered as u64
    | Mark::Shared as u64
    | Remark::CoachPlayed as u64
    | Remark::Elsewhere as u64
    | Remark::Retry as u64;
const HELP: u64 = Mark::Undo as u64 | Mark::Coach as u64 | Remark::Seen as u64;
/// The bits from this one up say which records a game has set.
pub(crate) const FIRST_RECORD_BIT: usize = 16;

/// What is kept about a game besides its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Bits that this release does not know are carried along.
    pub(crate) marks: u64,
    /// For a daily game, its date in days since 1970; otherwise 0.
    pub day: u32,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Milliseconds on its timer.
    pub elapsed: u64,
}

impl Notes {
    /// Adds a mark for good.
    pub fn mark(&mut self, mark: Mark) {
        self.marks |= mark as u64;
    }

    /// Whether the game bears this mark.
    pub fn has(&self, mark: Mark) -> bool {
        self.marks & mark as u64 != 0
    }

    /// Adds a remark for good.
    pub fn remark(&mut self, remark: Remark) {
        self.marks |= remark as u64;
    }

    /// Whether the game bears this remark.
    pub fn has_remark(&self, remark: Remark) -> bool {
        self.marks & remark as u64 != 0
    }

    /// Whether the player dealt and played the game. Only such a game sets records, extends a
    /// streak or enters the statistics.
    pub fn counts(&self) -> bool {
        self.marks & NOT_THE_PLAYERS_OWN == 0
    }

    /// Whether the game is out of the running for unaided records.
    pub fn is_aided(&self) -> bool {
        self.marks & (NOT_THE_PLAYERS_OWN | HELP) != 0
    }

    /// The marks that pass to any later game on the same deal.
    pub(crate) fn help(&self) -> u64 {
        self.marks & HELP
    }

    /// The notes of a copy that leaves its owner's hands, or its place in their history.
    pub(crate) fn for_a_copy(self) -> Self {
        Self { marks: self.marks % (1 << FIRST_RECORD_BIT), day: 0, ..self }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        for number in [self.marks, self.day.into(), self.played_at, self.elapsed] {
            out.number(number);
        }
    }

    pub(super) fn read(from: &mut Reader) -> Result<Self> {
        let (marks, day) = (from.number()?, from.up_to(1 << 20)? as u32);
        Ok(Self { marks, day, played_at: from.amount()?, elapsed: from.amount()? })
    }
}
