//! Changing which game a session plays: on load, from a link, or for one from My games.

use super::{Host, Playable, Session};
use crate::save::{Marks, Notes, Recording, Save};
use crate::storage::{Keeper, Library};
use crate::{History, Link, Result, Seed};

pub(crate) fn parse<R: Playable>(fragment: &str) -> Result<Link> {
    Link::parse(fragment, &[&["game", "daily"], R::PARAMETERS])
}

fn unplayed<R: Playable>(rules: R, notes: Notes) -> Recording {
    Save::of(&History::new(rules), notes).into()
}

/// The game that a link's fragment describes, with the marks that coming from there gives it.
pub fn linked_game<R: Playable>(fragment: &str, host: &dyn Host) -> Result<Recording> {
    let (link, mut notes) = (parse::<R>(fragment)?, Notes::default());
    if let Some(text) = link.get("game") {
        let mut game = Recording::decode(text)?;
        game.save.replay::<R>()?;
        game.save.notes = game.save.notes.for_a_copy();
        game.save.notes.marks |= Marks::SHARED;
        game.extras.lineage = Default::default();
        return Ok(game);
    }
    if link.flag("daily")? {
        notes.day = host.today();
        return Ok(unplayed(R::daily(Seed::from(format!("daily-{}", notes.day).as_str()))?, notes));
    }
    if link.get("board").is_some() {
        notes.marks |= Marks::ENTERED;
    }
    Ok(unplayed(R::from_link(&link, host.fresh_seed())?, notes))
}

impl<R: Playable> Session<R> {
    /// The game last played in a library, for a caller that goes on to make [backups](Self::backup).
    /// If there is none, it [deals](Self::deal) the `preferred` one, or failing that the default.
    pub fn resume_backed_up(
        library: Library,
        preferred: &str,
        host: Box<dyn Host>,
    ) -> Result<Self> {
        Self::resume_with(Keeper::new(library, R::KIND, true), preferred, R::dealt_from, host)
    }

    pub(crate) fn resume_with(
        mut keeper: Keeper,
        preferred: &str,
        read: fn(&Link, Seed) -> Result<R>,
        host: Box<dyn Host>,
    ) -> Result<Self> {
        let deal = |fragment| read(&parse::<R>(fragment)?, host.fresh_seed());
        let notes = Notes { played_at: host.now(), ..Notes::default() };
        let id = keeper.library.free_id(R::KIND, notes.played_at);
        let fresh = unplayed(deal(preferred).or_else(|_| deal(""))?, notes).with_lineage();
        let mut session = Self { keeper: Some(keeper), id, ..Self::of(fresh, host)? };
        session.sync();
        Ok(session)
    }

    /// Deals a new game by a link's size, rule and seed. On an error nothing changes.
    pub fn deal(&mut self, fragment: &str) -> Result<()> {
        let link = parse::<R>(fragment)?;
        let game = unplayed(R::dealt_from(&link, self.host.fresh_seed())?, Notes::default());
        self.start(game, link.get("seed").is_some())
    }

    /// Starts what [`linked_game`] gave. On an error nothing changes.
    pub fn begin(&mut self, game: Recording) -> Result<()> {
        self.start(game, true)
    }

    /// A deal that `can_recur` is remembered, so that a second game on it bears the marks of the first.
    pub(crate) fn start(&mut self, mut game: Recording, can_recur: bool) -> Result<()> {
        self.sync();
        let mut id = 0;
        if let Some(keeper) = &mut self.keeper {
            game.save.notes.played_at = self.host.now();
            id = keeper.library.free_id(R::KIND, self.host.now().max(self.id + 1));
        }
        self.switch(id, game)?;
        let deal = self.history.rules().deal_id();
        let remembered = can_recur && self.keeper.is_some();
        if remembered {
            self.notes.marks |= self.records.deal(deal).unwrap_or_default();
        }
        let is_news = remembered && self.records.note_deal(deal, Marks::empty());
        self.publish(is_news);
        Ok(())
    }

    /// Resumes a game from My games, where it has this id.
    pub fn resume_recording(&mut self, id: u64, game: Recording) -> Result<()> {
        self.sync();
        match self.recording().joined(&game).filter(|_| id == self.id) {
            Some(joined) => self.take_up(id, joined)?,
            None => self.switch(id, game)?,
        }
        self.keeper.iter_mut().for_each(Keeper::make_stale);
        self.publish(false);
        Ok(())
    }

    /// Leaves the current game in the library and plays another.
    fn switch(&mut self, id: u64, game: Recording) -> Result<()> {
        self.settle_timer();
        let (left_id, left) = (self.id, self.recording());
        self.take_up(id, game)?;
        self.writer = None;
        if let Some(keeper) = &mut self.keeper {
            keeper.leave(left_id + u64::from(left_id == id), left);
            keeper.make_stale();
        }
        Ok(())
    }
}
