//! Reading the game in play: its last whole text, and the journal on top of that.

use super::{Key, Library, Refused};
use crate::save::{Journal, Kind, Playing, checksum};
use crate::{Problem, Result};

/// The game in play as the store has it.
pub(crate) struct Desk {
    pub playing: Playing,
    /// The checksum of the whole text and how many of its moves stand, if the journal belongs to it.
    pub base: Option<(u64, usize)>,
}

impl Library {
    pub(crate) fn desk(&mut self, kind: Kind) -> Result<Option<Desk>, Refused> {
        let journal_key = Key::Journal(kind).name();
        let with_checksum = |text: &str| Ok((Playing::decode(text)?, checksum(text.as_bytes())));
        let Some((mut playing, sum)) = self.decoded(&Key::Playing(kind).name(), with_checksum)?
        else {
            // A journal without its game may be the only trace of the latest moves.
            self.set_aside(&journal_key, crate::save::damaged())?;
            return Ok(None);
        };
        let journal = self.decoded(&journal_key, Journal::decode)?;
        let base = journal.filter(|journal| journal.base == u64::from(sum)).map(|journal| {
            let base = (journal.base, journal.kept.min(playing.recording.save.log.len()));
            journal.apply_to(&mut playing);
            base
        });
        Ok(Some(Desk { playing, base }))
    }

    /// Moves aside a game in play that does not play through, with its latest moves.
    pub(crate) fn set_desk_aside(&mut self, kind: Kind, cause: &Problem) {
        for key in [Key::Playing(kind), Key::Journal(kind)] {
            let _ = self.set_aside(&key.name(), cause.clone());
        }
    }
}
