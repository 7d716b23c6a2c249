//! My games: every stored game and record, by key.

use super::store::{PatientStore, Store};
use crate::problem::problem;
use crate::save::{Journal, Kind, Records, Save, checksum};
use crate::text::after;
use crate::{Problem, Result};

pub(super) const ASIDE: &str = "tilebox:aside:";

pub(super) fn key(kind: Kind, what: &str) -> String {
    format!("tilebox:{}:{what}", kind.name())
}

fn game_key(kind: Kind, id: u64) -> String {
    format!("{}{id}", key(kind, "game:"))
}

/// The stored games of all three kinds. Whatever cannot be read is moved aside, never dropped.
pub struct Library {
    pub(super) store: PatientStore,
    pub(crate) notices: Vec<Problem>,
}

impl Library {
    /// The library in a store.
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store: PatientStore::new(store), notices: Vec::new() }
    }

    /// Whether everything written so far has reached the store.
    pub fn is_saved(&self) -> bool {
        self.store.is_saved()
    }

    /// How many unreadable texts are being kept.
    pub fn kept_aside(&mut self) -> usize {
        self.store.keys(ASIDE).len()
    }

    fn set_aside(&mut self, key: &str, cause: Problem) {
        if let Some(text) = self.store.get(key) {
            self.store.set(&format!("{ASIDE}{}:{key}", checksum(text.as_bytes())), Some(text));
            self.store.set(key, None);
        }
        for notice in
            [cause, problem!("What could not be read is kept, and goes into every export.")]
        {
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
    }

    /// Moves aside a game that cannot be read or played through, with its latest moves.
    pub(crate) fn set_game_aside(&mut self, kind: Kind, id: u64, cause: Problem) {
        if self.journal(kind).is_some_and(|journal| journal.id == id) {
            self.set_aside(&key(kind, "current"), cause.clone());
        }
        self.set_aside(&game_key(kind, id), cause);
    }

    fn or_set_aside<T>(&mut self, key: &str, decoded: Result<T>) -> Option<T> {
        decoded.map_err(|cause| self.set_aside(key, cause)).ok()
    }

    pub(super) fn journal(&mut self, kind: Kind) -> Option<Journal> {
        let key = key(kind, "current");
        let decoded = Journal::decode(&self.store.get(&key)?);
        self.or_set_aside(&key, decoded)
    }

    /// The ids of one kind's games, ascending.
    pub fn ids(&mut self, kind: Kind) -> Vec<u64> {
        let (prefix, mut ids) = (key(kind, "game:"), Vec::new());
        for key in self.store.keys(&prefix) {
            if let Some(id) = after(&key, &prefix).and_then(parse_id) {
                // Inserting in order spares the download a sort routine.
                ids.insert(ids.partition_point(|&other| other < id), id);
            }
        }
        ids
    }

    /// A game, with its latest moves.
    pub fn read(&mut self, kind: Kind, id: u64) -> Option<Save> {
        Some(self.read_with_base(kind, id)?.0)
    }

    /// A game, the checksum of its stored text, and how many of its moves that text holds.
    pub(super) fn read_with_base(&mut self, kind: Kind, id: u64) -> Option<(Save, u64, usize)> {
        let text = self.store.get(&game_key(kind, id))?;
        let mut save =
            Save::decode(&text).map_err(|cause| self.set_game_aside(kind, id, cause)).ok()?;
        let (base, mut kept) = (checksum(text.as_bytes()).into(), save.log.len());
        if let Some(journal) = self.journal(kind)
            && (journal.id, journal.base) == (id, base)
        {
            kept = kept.min(journal.kept);
            journal.apply_to(&mut save);
        }
        Some((save, base, kept))
    }

    /// Writes a game whole, and returns the checksum of its text.
    pub(crate) fn write(&mut self, id: u64, save: &Save) -> u64 {
        let text = save.encode();
        let base = checksum(text.as_bytes()).into();
        self.store.set(&game_key(save.kind, id), Some(text));
        base
    }

    /// The first id from `id` on that no game has.
    pub(crate) fn free_id(&mut self, kind: Kind, mut id: u64) -> u64 {
        while self.store.get(&game_key(kind, id)).is_some() {
            id += 1;
        }
        id
    }

    /// Stores a game under `id`, or the next free one if a different game is there. A stored copy
    /// with fewer moves is brought up to date. Returns false if the library already had it all.
    pub fn merge(&mut self, mut id: u64, save: &Save) -> bool {
        while let Some(stored) = self.read(save.kind, id) {
            if stored.covers(save) {
                return false;
            }
            if save.covers(&stored) {
                break;
            }
            id += 1;
        }
        let base = self.write(id, save);
        // If it is the game being played, a new journal tells every tab to load it again.
        if let Some(old) = self.journal(save.kind).filter(|journal| journal.id == id) {
            let (kept, cursor, notes) = (save.log.len(), save.cursor, save.notes);
            let journal = Journal {
                id,
                revision: old.revision + 1,
                base,
                kept,
                tail: Vec::new(),
                cursor,
                notes,
            };
            self.store.set(&key(save.kind, "current"), Some(journal.encode()));
        }
        true
    }

    /// Deletes a game.
    pub fn delete(&mut self, kind: Kind, id: u64) {
        self.store.remove_now(&game_key(kind, id));
    }

    /// One kind's records.
    pub fn records(&mut self, kind: Kind) -> Records {
        let key = key(kind, "records");
        let Some(text) = self.store.get(&key) else { return Records::default() };
        self.or_set_aside(&key, Records::decode(&text)).unwrap_or_default()
    }

    /// Adds to one kind's records, and returns them all.
    pub(crate) fn merge_records(&mut self, kind: Kind, more: Records) -> Records {
        let mut records = self.records(kind);
        records.merge(more);
        self.store.set(&key(kind, "records"), Some(records.encode()));
        records
    }
}

/// An id is the time that a game was first stored, so it fits a JavaScript number with room to spare.
pub(super) fn parse_id(text: &str) -> Option<u64> {
    text.parse().ok().filter(|&id| id < 1 << 51)
}
