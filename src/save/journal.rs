//! Which game is being played, and what has changed since its save was last written whole.
//!
//! Writing this small text after each move keeps the cost of a move the same in a game of any length.

use super::{Notes, Reader, Save, Writer, damaged, seal, unseal};
use crate::{MAX_MOVES, Result};

#[derive(Clone, Default)]
pub(crate) struct Journal {
    pub id: u64,
    /// Counts writes, so that a tab can tell a later write from one that raced its own.
    pub revision: u64,
    /// The checksum of the save's text. If that differs, the save is the newer of the two.
    pub base: u64,
    /// How many of the save's moves still stand.
    pub kept: usize,
    /// The moves after those.
    pub tail: Vec<u16>,
    pub cursor: usize,
    pub notes: Notes,
}

impl Journal {
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        for number in [self.id, self.revision, self.base, self.kept as u64, self.cursor as u64] {
            out.number(number);
        }
        self.notes.write(&mut out);
        out.moves(&self.tail);
        seal(out)
    }

    pub fn decode(text: &str) -> Result<Self> {
        let bytes = unseal(text)?;
        let mut from = Reader(&bytes);
        let journal = Self {
            id: from.amount()?,
            revision: from.amount()?,
            base: from.amount()?,
            kept: from.up_to(MAX_MOVES)?,
            cursor: from.up_to(MAX_MOVES)?,
            notes: Notes::read(&mut from)?,
            tail: from.moves()?,
        };
        from.finish()?;
        let length = journal.kept + journal.tail.len();
        if journal.cursor > length || length > MAX_MOVES { Err(damaged()) } else { Ok(journal) }
    }

    /// Brings the save that this was written against up to date.
    pub fn apply_to(&self, save: &mut Save) {
        save.log.truncate(self.kept);
        save.log.extend_from_slice(&self.tail);
        save.cursor = self.cursor.min(save.log.len());
        save.notes = self.notes;
    }
}
