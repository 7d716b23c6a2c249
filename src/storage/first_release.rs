//! Reading what format 1 stored. Its game in play and its records are never removed or rewritten,
//! since a tab of that release may still be using them.

use super::{Key, Library};
use crate::save::{FirstJournal, Kind, Recording, checksum};

impl Library {
    pub(super) fn first_release_journal(&mut self, kind: Kind) -> Option<FirstJournal> {
        self.decoded(&Key::Journal(kind).first_name(), FirstJournal::decode).ok()?
    }

    /// A game under its key of format 1, with its latest moves.
    pub(crate) fn first_release_game(&mut self, kind: Kind, id: u64) -> Option<Recording> {
        let with_checksum = |text: &str| Ok((Recording::decode(text)?, checksum(text.as_bytes())));
        let (mut game, sum) =
            self.decoded(&Key::Game(kind, id).first_name(), with_checksum).ok()??;
        let journal = self.first_release_journal(kind);
        if let Some(journal) = journal.filter(|it| (it.id, it.base) == (id, sum.into())) {
            journal.apply_to(&mut game.save);
        }
        Some(game)
    }

    /// The text of that release's journal, unless its game has been taken over as it stands.
    pub(super) fn unadopted_journal(&self, kind: Kind) -> Option<String> {
        let journal = self.store.get(&Key::Journal(kind).first_name()).ok()??;
        (self.store.get(&Key::Adopted(kind).name()).ok()?.as_ref() != Some(&journal))
            .then_some(journal)
    }
}
