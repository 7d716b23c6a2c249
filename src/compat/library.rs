//! My games for a program that has only a [`Library`]: the [`Archive`] with no database, and at once.

use crate::Result;
use crate::archive::{self, Archive, Change, Database, Imported};
use crate::save::{Kind, Playing, Recording, Save};
use crate::storage::{Entry, Key, Library};
use std::task::{Context, Poll, Waker};

/// The largest file that a [`Library`] imports. It allows for a full store saved again as UTF-16.
pub const MAX_IMPORT_BYTES: usize = 16 << 20;

/// Refuses a file by its size alone, so that it need not be read first.
pub fn check_import_size(bytes: usize) -> Result<()> {
    archive::check_size(bytes as u64, MAX_IMPORT_BYTES as u64)
}

enum NoDatabase {}

impl Database for NoDatabase {
    async fn get(&self, _: &[String]) -> Result<Vec<Option<String>>> {
        match *self {}
    }

    async fn batch(&self, _: &str, _: &str) -> Result<Vec<Entry>> {
        match *self {}
    }

    async fn inbox(&self) -> Result<Vec<Entry>> {
        match *self {}
    }

    async fn write(&self, _: &[Change], _: &[Entry]) -> Result<()> {
        match *self {}
    }
}

impl Library {
    fn with_archive<T>(
        &mut self,
        work: impl AsyncFnOnce(Archive<NoDatabase>) -> Result<T>,
    ) -> Result<T> {
        let work =
            std::pin::pin!(async { work(Archive::open(self, None, Vec::new()).await?).await });
        match work.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => result,
            Poll::Pending => unreachable!("only a database makes the archive wait"),
        }
    }

    /// Every game and record of all three kinds, the settings, and anything kept aside.
    pub fn export(&mut self) -> String {
        let mut file = String::new();
        // Only a database can fail it.
        let _ = self.with_archive(async |archive| archive.export(|part| file += part).await);
        file
    }

    /// Merges an exported file: all of it, or on any error none of it.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        check_import_size(file.len())?;
        let mut pieces = [file.to_vec()].into_iter();
        self.with_archive(async |archive| archive.import(async || Ok(pieces.next())).await)
    }

    fn keys(&self) -> Vec<String> {
        self.store.keys().unwrap_or_default()
    }

    /// How many unreadable texts are being kept.
    pub fn kept_aside(&mut self) -> usize {
        self.keys().iter().filter(|key| key.starts_with(Key::ASIDE)).count()
    }

    /// The game in play, stored or not.
    fn playing(&mut self, kind: Kind) -> Option<Playing> {
        let unsaved = self.unsaved_playing.clone().filter(|it| it.recording.save.kind == kind);
        unsaved.or_else(|| Some(self.desk(kind).ok()??.playing))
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
        self.put_back(id, save.clone().into())
    }

    pub(crate) fn put_back(&mut self, mut id: u64, game: Recording) -> bool {
        let known = loop {
            match self.recording(game.save.kind, id) {
                Some(known) if known.joined(&game).is_none() => {
                    id = Key::next_id(id, &game.save.start)
                }
                known => break known,
            }
        };
        let game = known.as_ref().and_then(|known| known.joined(&game)).unwrap_or(game);
        let is_news = known.is_none_or(|known| known.save.log != game.save.log);
        self.shelve(id, game);
        is_news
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
            let _ = self.store.set(&key, None);
        }
        self.retry_waiting();
    }
}
