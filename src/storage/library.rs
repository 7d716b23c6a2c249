//! What a tab has in local storage, and what it could not put there. Nothing is overwritten by a text
//! that does not hold all of it.

use super::{Key, Refused, Store};
use crate::problem::problem;
use crate::save::{Kind, Playing, Recording, Records};
use crate::{ErrorKind, Problem, Result};

const MOST_CHECKED: usize = 8;

/// A store, as the games in play use it. What is damaged is moved aside, and what a newer release
/// wrote is left where it is.
pub struct Library {
    pub(crate) store: Box<dyn Store>,
    pub(crate) notices: Vec<Problem>,
    /// Games that the store has refused, to be offered again.
    pub(crate) waiting: Vec<(u64, Recording)>,
    /// The last few games stored, until another tab has been heard from.
    shelved: Vec<(u64, Recording)>,
    /// The game in play and the records, while the store is behind with them.
    pub(crate) unsaved_playing: Option<Playing>,
    pub(crate) unsaved_records: Option<(Kind, Records)>,
}

impl Library {
    /// The library in a store.
    pub fn new(store: Box<dyn Store>) -> Self {
        let (notices, waiting, shelved) = Default::default();
        Self { store, notices, waiting, shelved, unsaved_playing: None, unsaved_records: None }
    }

    /// Whether everything written so far has reached the store.
    pub fn is_saved(&self) -> bool {
        self.waiting.is_empty() && self.unsaved_playing.is_none() && self.unsaved_records.is_none()
    }

    pub(crate) fn tell(&mut self, notice: Problem) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(crate) fn set_aside(&mut self, key: &str, cause: Problem) -> Result<(), Refused> {
        let Some(text) = self.store.get(key)? else { return Ok(()) };
        self.store.set(&Key::aside(key, &text), Some(&text))?;
        self.tell(cause);
        self.tell(problem!("What could not be read is kept, and goes into every export."));
        self.store.set(key, None)
    }

    /// What is under a key. `Refused` means that something may be there which must not be replaced.
    pub(crate) fn decoded<T>(
        &mut self,
        key: &str,
        decode: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>, Refused> {
        match self.store.get(key)?.map(|text| decode(&text)).transpose() {
            Ok(found) => Ok(found),
            Err(cause) => self.deal_with(key, cause).map(|()| None),
        }
    }

    fn deal_with(&mut self, key: &str, cause: Problem) -> Result<(), Refused> {
        if cause.kind() == ErrorKind::Newer { Err(Refused) } else { self.set_aside(key, cause) }
    }

    /// Writes a game under `id`, or under another if a different game has that one. Returns whether
    /// the library gained any move.
    fn file(&mut self, mut id: u64, game: &Recording) -> Result<bool, Refused> {
        loop {
            let key = Key::Game(game.save.kind, id).name();
            let stored = self.store.get(&key)?;
            if let Some((text, added)) = game.over(stored.as_deref()) {
                if stored.as_ref() != Some(&text) {
                    self.store.set(&key, Some(&text))?;
                }
                return Ok(added);
            }
            id = Key::next_id(id, &game.save.start);
        }
    }

    /// [`file`](Self::file), holding on to the game if the store refuses it.
    pub(crate) fn shelve(&mut self, id: u64, game: Recording) -> bool {
        let filed = self.file(id, &game);
        if filed.is_ok() { &mut self.shelved } else { &mut self.waiting }.push((id, game));
        self.shelved.drain(..self.shelved.len().saturating_sub(MOST_CHECKED));
        filed.unwrap_or(true)
    }

    /// The store has no locks, so another tab may have written to the same key at the same instant.
    /// A key that is gone was emptied on purpose.
    pub(crate) fn check_shelved(&mut self) {
        for (id, game) in std::mem::take(&mut self.shelved) {
            let key = Key::Game(game.save.kind, id).name();
            if self.store.get(&key).is_ok_and(|text| text.is_some())
                && self.file(id, &game).is_err()
            {
                self.waiting.push((id, game));
            }
        }
    }

    /// Offers the store what it refused before.
    pub(crate) fn retry_waiting(&mut self) {
        for (id, game) in std::mem::take(&mut self.waiting) {
            self.shelve(id, game);
        }
    }

    /// The first id from `id` on that no game has.
    pub(crate) fn free_id(&mut self, kind: Kind, mut id: u64) -> u64 {
        while self.store.get(&Key::Game(kind, id).name()).is_ok_and(|text| text.is_some()) {
            id += 1;
        }
        id
    }

    /// Moves aside a game that does not play through.
    pub(crate) fn set_game_aside(&mut self, kind: Kind, id: u64, cause: &Problem) {
        for key in [Key::Game(kind, id).name(), Key::Game(kind, id).first_name()] {
            let _ = self.set_aside(&key, cause.clone());
        }
    }

    /// One kind's records.
    pub fn records(&mut self, kind: Kind) -> Records {
        let mut records = Records::default();
        for key in [Key::Records(kind).name(), Key::Records(kind).first_name()] {
            records.merge(self.decoded(&key, Records::decode).ok().flatten().unwrap_or_default());
        }
        if let Some((_, unsaved)) = self.unsaved_records.as_ref().filter(|(of, _)| *of == kind) {
            records.merge(unsaved.clone());
        }
        records
    }
}
