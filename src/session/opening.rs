//! Changing which game a session plays: on load, from a link, from My games, or after another tab.

use super::{Host, Playable, Session};
use crate::problem::problem;
use crate::save::{Mark, Notes, Save};
use crate::storage::{Imported, Keeper, Library};
use crate::{History, Link, Result, Seed};

fn parse<R: Playable>(fragment: &str) -> Result<Link> {
    Link::parse(fragment, &[&["game", "daily"], R::PARAMETERS])
}

fn gone() -> crate::Problem {
    problem!("That game is no longer in My games.")
}

impl<R: Playable> Session<R> {
    /// The game last played in a library. If there is none, starts the one that the `preferred`
    /// link describes, or failing that the default.
    pub fn resume(library: Library, preferred: &str, host: Box<dyn Host>) -> Result<Self> {
        let deal = |fragment| R::from_link(&parse::<R>(fragment)?, host.fresh_seed());
        let fresh = History::new(deal(preferred).or_else(|_| deal(""))?);
        let mut session = Self::new(fresh, Notes::default(), host);
        session.keeper = Some(Keeper::new(library, R::KIND));
        if !session.follow() {
            session.store_as_new();
        }
        Ok(session)
    }

    /// Takes up whatever another tab has done. Returns whether there was anything.
    pub fn sync(&mut self) -> bool {
        self.just_won = false;
        let Some(keeper) = &mut self.keeper else { return false };
        if !keeper.changed_elsewhere() {
            return false;
        }
        keeper.rescue(&Save::of(&self.history, self.notes));
        let own_id = keeper.id();
        // If the store was cleared or damaged, this tab has the only good copy.
        if !self.follow() {
            self.store_under(own_id);
        }
        true
    }

    /// Loads the stored records and the game being played. Returns false if there is none to load.
    fn follow(&mut self) -> bool {
        let Some(keeper) = &mut self.keeper else { return false };
        self.records.merge(keeper.library.records(R::KIND));
        let Some(save) = keeper.load() else { return false };
        match save.replay() {
            Ok(history) => self.take_up(history, save.notes),
            Err(cause) => {
                keeper.library.set_game_aside(R::KIND, keeper.id(), cause);
                return false;
            }
        }
        true
    }

    fn take_up(&mut self, history: History<R>, notes: Notes) {
        (self.history, self.notes, self.running_since) = (history, notes, None);
        self.settle_timer();
    }

    fn store_under(&mut self, id: u64) {
        if let Some(keeper) = &mut self.keeper {
            self.notes.played_at = self.host.now();
            keeper.store_whole(id, &Save::of(&self.history, self.notes));
        }
    }

    fn store_as_new(&mut self) {
        let now = self.host.now();
        if let Ok(id) = self.library().map(|library| library.free_id(R::KIND, now)) {
            self.store_under(id);
        }
    }

    /// Leaves the current game in the library and plays another: a stored one if `id` is given.
    fn switch(&mut self, history: History<R>, notes: Notes, id: Option<u64>) {
        self.settle_timer();
        let (left, left_id) = (self.save(), self.id());
        if let Some(keeper) = &mut self.keeper {
            keeper.library.write(left_id, &left);
        }
        self.take_up(history, notes);
        match id {
            Some(id) => self.store_under(id),
            None => self.store_as_new(),
        }
        // A deal that was never touched is not a game that anyone could miss.
        if left.log.is_empty() && !left.notes.has(Mark::Entered) && id != Some(left_id) {
            let _ = self.library().map(|library| library.delete(R::KIND, left_id));
        }
    }

    /// The id of this game in the library, or 0 if it is kept nowhere.
    pub fn id(&self) -> u64 {
        self.keeper.as_ref().map_or(0, Keeper::id)
    }

    fn find(&mut self, wanted: &dyn Fn(&Save) -> bool) -> Option<u64> {
        let library = self.library().ok()?;
        library
            .ids(R::KIND)
            .into_iter()
            .find(|&id| library.read(R::KIND, id).is_some_and(|save| wanted(&save)))
    }

    /// Opens a link's fragment. An empty one starts the default game. On an error nothing changes.
    pub fn open(&mut self, fragment: &str) -> Result<()> {
        let (link, mut notes) = (parse::<R>(fragment)?, Notes::default());
        self.sync();
        let history = if let Some(text) = link.get("game") {
            let save = Save::decode(text)?;
            let history = save.replay()?;
            let same = |stored: &Save| {
                stored.covers(&save) && save.covers(stored) && stored.cursor == save.cursor
            };
            if let Some(id) = self.find(&same) {
                return self.open_stored(id);
            }
            notes = save.notes;
            notes.day = 0;
            notes.mark(Mark::Shared);
            history
        } else if link.flag("daily")? {
            let today = self.host.today();
            if let Some(id) = self.find(&|stored| stored.notes.day == today) {
                return self.open_stored(id);
            }
            notes.day = today;
            History::new(R::daily(Seed::from(format!("daily-{today}").as_str()))?)
        } else {
            if link.get("board").is_some() {
                notes.mark(Mark::Entered);
            }
            History::new(R::from_link(&link, self.host.fresh_seed())?)
        };
        self.switch(history, notes, None);
        Ok(())
    }

    /// A stored game, played through. One that does not play through is moved aside.
    pub fn stored(&mut self, id: u64) -> Result<(History<R>, Notes)> {
        let library = self.library()?;
        let save = library.read(R::KIND, id).ok_or_else(gone)?;
        let history = save
            .replay()
            .inspect_err(|cause| library.set_game_aside(R::KIND, id, cause.clone()))?;
        Ok((history, save.notes))
    }

    /// Resumes a game from My games.
    pub fn open_stored(&mut self, id: u64) -> Result<()> {
        self.sync();
        if id != self.id() {
            let (history, notes) = self.stored(id)?;
            self.switch(history, notes, Some(id));
        }
        Ok(())
    }

    /// Starts a new game from the first `moves` moves of a stored one, which stays as it is.
    pub fn try_again(&mut self, id: u64, moves: usize) -> Result<()> {
        self.sync();
        let (old, mut notes) = self.stored(id)?;
        let history =
            History::replay(old.rules().clone(), &old.log()[..moves.min(old.log().len())])?;
        notes.day = 0;
        notes.mark(Mark::Undo);
        notes.mark(Mark::Coach);
        self.switch(history, notes, None);
        Ok(())
    }

    /// Notes that the coach has looked at a stored game, unless that game is over.
    pub fn mark_stored_coached(&mut self, id: u64) -> Result<()> {
        self.sync();
        if id == self.id() {
            self.mark_coached();
            return Ok(());
        }
        let (history, mut notes) = self.stored(id)?;
        if !history.is_over() {
            notes.mark(Mark::Coach);
            self.library()?.write(id, &Save::of(&history, notes));
        }
        Ok(())
    }

    /// Deletes a stored game other than this one, and returns it in case that is regretted.
    pub fn delete(&mut self, id: u64) -> Result<Save> {
        self.sync();
        if id == self.id() {
            return Err(problem!("The game being played cannot be deleted."));
        }
        let library = self.library()?;
        let save = library.read(R::KIND, id).ok_or_else(gone)?;
        library.delete(R::KIND, id);
        Ok(save)
    }

    /// Merges an exported file into the library.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        self.sync();
        let imported = self.library()?.import(file)?;
        let records = self.library()?.records(R::KIND);
        self.records.merge(records);
        self.sync();
        Ok(imported)
    }
}
