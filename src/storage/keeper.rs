//! Keeps the game being played in the library, in step with any other tab.

use super::library::{Library, key};
use crate::problem::problem;
use crate::save::{Journal, Kind, Notes, Save};

/// Moves that would be dropped are kept as a game of their own when there are at least this many.
pub(crate) const LONG_BRANCH: usize = 25;

pub(crate) struct Keeper {
    pub library: Library,
    kind: Kind,
    journal: Journal,
    /// The journal's text when this tab last read or wrote it.
    seen: Option<String>,
}

impl Keeper {
    pub fn new(library: Library, kind: Kind) -> Self {
        Self { library, kind, journal: Journal::default(), seen: None }
    }

    pub fn id(&self) -> u64 {
        self.journal.id
    }

    fn stored_journal(&mut self) -> Option<String> {
        self.library.store.get(&key(self.kind, "current"))
    }

    pub fn changed_elsewhere(&mut self) -> bool {
        self.stored_journal() != self.seen
    }

    /// Takes up the game that the store says is being played.
    pub fn load(&mut self) -> Option<Save> {
        let journal = self.library.journal(self.kind)?;
        self.journal.revision = self.journal.revision.max(journal.revision);
        let (save, base, kept) = self.library.read_with_base(self.kind, journal.id)?;
        self.journal = Journal { base, kept, ..journal };
        self.seen = self.stored_journal();
        Some(save)
    }

    /// Before following another tab: keeps `own` in the library if that tab's write lost its moves.
    pub fn rescue(&mut self, own: &Save) {
        let Some(theirs) = self.library.journal(self.kind) else { return };
        let raced = theirs.revision <= self.journal.revision;
        let lost = match self.library.read(self.kind, self.id()) {
            Some(stored) => {
                own.log.len() - stored.log.iter().zip(&own.log).take_while(|(a, b)| a == b).count()
            }
            None if raced => own.log.len(),
            None => 0,
        };
        // A few moves gone in a later write are only that tab's undo followed by another move.
        if (lost >= LONG_BRANCH || raced && lost > 0) && self.library.merge(self.id() + 1, own) {
            self.library
                .notices
                .push(problem!("Two tabs played at once. Both games are in My games."));
        }
    }

    /// Writes a game whole under `id` and makes it the one being played.
    pub fn store_whole(&mut self, id: u64, save: &Save) {
        self.journal.id = id;
        self.journal.base = self.library.write(id, save);
        self.journal.kept = save.log.len();
        self.store_change(&save.log, save.cursor, save.notes);
    }

    /// Notes that the moves from `cursor` on are about to be replaced.
    pub fn branch_at(&mut self, cursor: usize) {
        self.journal.kept = self.journal.kept.min(cursor);
    }

    /// Whether the journal has grown enough to write the game whole. Long games wait longer, so
    /// the cost for each move stays level.
    pub fn is_due(&self, length: usize) -> bool {
        length - self.journal.kept > 32 + length / 256
    }

    pub fn store_change(&mut self, log: &[u16], cursor: usize, notes: Notes) {
        let journal = &mut self.journal;
        journal.revision += 1;
        (journal.tail, journal.cursor, journal.notes) =
            (log[journal.kept..].to_vec(), cursor, notes);
        self.seen = Some(journal.encode());
        self.library.store.set(&key(self.kind, "current"), self.seen.clone());
    }
}
