//! My games for a program that has only a [`Library`]. The pages use the archive instead.

use super::opening::parse;
use super::{Playable, Session, linked_game};
use crate::problem::problem;
use crate::save::{Mark, Notes, Recording, Save};
use crate::storage::{Imported, Key, Library};
use crate::{History, Result};

impl<R: Playable> Session<R> {
    /// The library that the game is kept in.
    pub fn library(&mut self) -> Result<&mut Library> {
        let keeper = self.keeper.as_mut();
        Ok(&mut keeper.ok_or_else(|| problem!("This game is not kept in the browser."))?.library)
    }

    /// Of the stored games that are wanted, the one that has got furthest.
    fn furthest(&mut self, wanted: &dyn Fn(&Save) -> bool) -> Option<u64> {
        let library = self.library().ok()?;
        let games = library
            .ids(R::KIND)
            .into_iter()
            .filter_map(|id| Some((library.read(R::KIND, id)?, id)));
        Some(games.filter(|(save, _)| wanted(save)).max_by_key(|(save, _)| save.cursor)?.1)
    }

    /// Opens a link's fragment. An empty one starts the default game. On an error nothing changes.
    pub fn open(&mut self, fragment: &str) -> Result<()> {
        let game = linked_game::<R>(fragment, &*self.host)?;
        let (save, link) = (&game.save, parse::<R>(fragment)?);
        self.sync();
        let known = if save.notes.day != 0 {
            self.furthest(&|stored| stored.notes.day == save.notes.day)
        } else if save.notes.has(Mark::Shared) {
            self.furthest(&|stored| {
                stored.covers(save) && save.covers(stored) && stored.cursor == save.cursor
            })
        } else {
            None
        };
        let can_recur =
            ["seed", "board", "game", "daily"].iter().any(|name| link.get(name).is_some());
        match known {
            Some(id) => self.open_stored(id),
            None => self.start(game, can_recur),
        }
    }

    /// A stored game. One that does not play through is moved aside.
    pub fn stored_recording(&mut self, id: u64) -> Result<Recording> {
        let library = self.library()?;
        let game = library
            .recording(R::KIND, id)
            .ok_or_else(|| problem!(Missing: "That game is no longer in My games."))?;
        game.save.replay::<R>().inspect_err(|cause| library.set_game_aside(R::KIND, id, cause))?;
        Ok(game)
    }

    /// A stored game, played through. One that does not play through is moved aside.
    pub fn stored(&mut self, id: u64) -> Result<(History<R>, Notes)> {
        let Recording { save, .. } = self.stored_recording(id)?;
        Ok((save.replay()?, save.notes))
    }

    /// Resumes a game from My games.
    pub fn open_stored(&mut self, id: u64) -> Result<()> {
        self.sync();
        let game = self.stored_recording(id)?;
        self.resume_recording(id, game)
    }

    /// Starts a new game from the first `moves` moves of a stored one, which stays as it is.
    pub fn try_again(&mut self, id: u64, moves: usize) -> Result<()> {
        self.sync();
        let game = self.stored_recording(id)?;
        self.start(game.retried(moves), false)
    }

    /// Notes that the coach has looked at a stored game, unless that game is over.
    pub fn mark_stored_coached(&mut self, id: u64) -> Result<()> {
        self.sync();
        if id == self.id() {
            self.mark_coached();
            return Ok(());
        }
        let mut game = self.stored_recording(id)?;
        if !game.save.replay::<R>()?.is_over() {
            game.save.notes.mark(Mark::Coach);
            self.library()?.shelve(id, game);
        }
        Ok(())
    }

    /// Deletes a stored game other than this one, and returns it in case that is regretted.
    pub fn delete(&mut self, id: u64) -> Result<Save> {
        Ok(self.delete_recording(id)?.save)
    }

    /// [`delete`](Self::delete), returning the times of the moves as well.
    pub fn delete_recording(&mut self, id: u64) -> Result<Recording> {
        self.sync();
        if id == self.id() {
            return Err(problem!("The game being played cannot be deleted."));
        }
        let game = self.stored_recording(id)?;
        self.library()?.delete(R::KIND, id);
        self.sync();
        Ok(game)
    }

    /// Merges an exported file into the library.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        self.sync();
        let imported = self.library()?.import(file)?;
        self.catch_up_with_library();
        Ok(imported)
    }

    /// An import may have brought a later version of the game in play.
    pub(super) fn catch_up_with_library(&mut self) {
        let id = self.id;
        if let Some(game) = self.library().ok().and_then(|library| library.recording(R::KIND, id)) {
            // A version that does not play through stays where it is, and this one goes on.
            let _ = self.recover(&Key::Game(R::KIND, id).name(), &game.encode());
        }
    }
}
