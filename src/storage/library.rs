//! The games and records in a store. Nothing is overwritten by a text that does not hold all of it.

use super::{Key, Refused, Store};
use crate::problem::problem;
use crate::save::{Kind, Playing, Recording, Records, Save, too_new};
use crate::{Problem, Result};

const MOST_CHECKED: usize = 8;

/// The stored games of all three kinds. What is damaged is moved aside, and what a newer release
/// wrote is left where it is.
pub struct Library {
    pub(super) store: Box<dyn Store>,
    pub(crate) notices: Vec<Problem>,
    /// Games that the store has refused, to be offered again.
    pub(super) waiting: Vec<(u64, Recording)>,
    /// The last few games stored, until another tab has been heard from.
    shelved: Vec<(u64, Recording)>,
    /// The game in play and the records, while the store is behind with them.
    pub(super) unsaved_playing: Option<Playing>,
    pub(super) unsaved_records: Option<(Kind, Records)>,
    /// During an import, what each write replaced.
    pub(super) replaced: Option<Vec<(String, Option<String>)>>,
}

impl Library {
    /// The library in a store.
    pub fn new(store: Box<dyn Store>) -> Self {
        let (notices, waiting, shelved) = Default::default();
        Self {
            store,
            notices,
            waiting,
            shelved,
            unsaved_playing: None,
            unsaved_records: None,
            replaced: None,
        }
    }

    /// Whether everything written so far has reached the store.
    pub fn is_saved(&self) -> bool {
        self.waiting.is_empty() && self.unsaved_playing.is_none() && self.unsaved_records.is_none()
    }

    /// How many unreadable texts are being kept.
    pub fn kept_aside(&mut self) -> usize {
        self.keys().iter().filter(|key| key.starts_with(Key::ASIDE)).count()
    }

    pub(super) fn keys(&self) -> Vec<String> {
        self.store.keys().unwrap_or_default()
    }

    pub(super) fn put(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        if let Some(replaced) = &mut self.replaced {
            replaced.push((key.to_owned(), self.store.get(key)?));
        }
        self.store.set(key, text)
    }

    pub(crate) fn tell(&mut self, notice: Problem) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(super) fn set_aside(&mut self, key: &str, cause: Problem) -> Result<(), Refused> {
        let Some(text) = self.store.get(key)? else { return Ok(()) };
        self.put(&Key::aside(key, &text), Some(&text))?;
        self.tell(cause);
        self.tell(problem!("What could not be read is kept, and goes into every export."));
        self.put(key, None)
    }

    /// What is under a key. `Refused` means that something may be there which must not be replaced.
    pub(super) fn decoded<T>(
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
        if cause == too_new() { Err(Refused) } else { self.set_aside(key, cause) }
    }

    /// The game under an id, from all the places where a version of it may be.
    pub(crate) fn recording(&mut self, kind: Kind, id: u64) -> Option<Recording> {
        let playing = self.playing(kind).filter(|playing| playing.id == id);
        let waiting = self.waiting.iter().filter(|game| (game.0, game.1.save.kind) == (id, kind));
        let mut copies: Vec<_> = waiting.map(|game| game.1.clone()).collect();
        copies.splice(..0, playing.map(|playing| playing.recording));
        copies.extend(self.decoded(&Key::Game(kind, id).name(), Recording::decode).ok().flatten());
        copies.extend(self.first_release_game(kind, id));
        copies.into_iter().reduce(|best, other| best.joined(&other).unwrap_or(best))
    }

    /// Writes a game under `id`, or under another if a different game has that one. Returns whether
    /// the library gained any move.
    pub(super) fn file(&mut self, mut id: u64, game: &Recording) -> Result<bool, Refused> {
        let kind = game.save.kind;
        loop {
            let key = Key::Game(kind, id).name();
            let (text, known) = (self.store.get(&key)?, self.recording(kind, id));
            let on_shelf = self.decoded(&key, Recording::decode);
            let joined = known.as_ref().map_or(Some(game.clone()), |known| known.joined(game));
            let fits = |joined: &Recording| {
                on_shelf
                    .as_ref()
                    .is_ok_and(|there| there.iter().all(|it| it.joined(joined).is_some()))
            };
            if let Some(joined) = joined.filter(fits) {
                let written = joined.encode();
                if text.as_ref() != Some(&written) {
                    self.put(&key, Some(&written))?;
                }
                return Ok(known.is_none_or(|known| known.save.log != joined.save.log));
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
    pub(super) fn check_shelved(&mut self) {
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
        while self.recording(kind, id).is_some() {
            id += 1;
        }
        id
    }

    /// The ids of one kind's games, ascending.
    pub fn ids(&mut self, kind: Kind) -> Vec<u64> {
        let stored = self.keys().into_iter().filter_map(|key| match Key::parse(&key)? {
            Key::Game(of, id) if of == kind => Some(id),
            _ => None,
        });
        let mut ids: Vec<_> = stored.chain(self.playing(kind).map(|playing| playing.id)).collect();
        ids.extend(self.waiting.iter().filter(|game| game.1.save.kind == kind).map(|game| game.0));
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// A game, with its latest moves.
    pub fn read(&mut self, kind: Kind, id: u64) -> Option<Save> {
        Some(self.recording(kind, id)?.save)
    }

    /// Stores a game under `id`, or under another if a different game is there. A stored copy with
    /// fewer moves is brought up to date. Returns false if the library already had it all.
    pub fn merge(&mut self, id: u64, save: &Save) -> bool {
        self.shelve(id, save.clone().into())
    }

    /// Deletes a game.
    pub fn delete(&mut self, kind: Kind, id: u64) {
        self.waiting.retain(|game| (game.0, game.1.save.kind) != (id, kind));
        let mut keys = vec![Key::Game(kind, id).name(), Key::Game(kind, id).first_name()];
        if self.playing(kind).is_some_and(|playing| playing.id == id) {
            keys.extend([Key::Playing(kind), Key::Journal(kind)].map(Key::name));
        }
        for key in keys {
            // A store that refuses even this leaves the game in the list, which says as much.
            let _ = self.put(&key, None);
        }
        self.retry_waiting();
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
