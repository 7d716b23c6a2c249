//! One player at one game: moves, marks, the timer and records, saved as they happen.

mod opening;
mod playable;
mod status;

pub use playable::{Host, Playable};
pub use status::Status;

use crate::problem::problem;
use crate::save::{Best, Mark, Notes, Records, Save, start_of};
use crate::storage::{Keeper, LONG_BRANCH, Library};
use crate::{History, Problem, Result};

/// A game in play. With a [`Library`], every change is stored before the call returns, and is
/// made on top of whatever another tab did last.
pub struct Session<R: Playable> {
    history: History<R>,
    notes: Notes,
    host: Box<dyn Host>,
    keeper: Option<Keeper>,
    records: Records,
    /// When `notes.elapsed` was last right, while the timer runs.
    running_since: Option<u64>,
    /// Whether the player can see the game. The timer runs only then.
    watched: bool,
    just_won: bool,
}

impl<R: Playable> Session<R> {
    /// A game that is kept nowhere.
    pub fn new(history: History<R>, notes: Notes, host: Box<dyn Host>) -> Self {
        let records = Records::default();
        Self {
            history,
            notes,
            host,
            keeper: None,
            records,
            running_since: None,
            watched: false,
            just_won: false,
        }
    }

    /// The game in a save, kept nowhere.
    pub fn load(text: &str, host: Box<dyn Host>) -> Result<Self> {
        let save = Save::decode(text)?;
        Ok(Self::new(save.replay()?, save.notes, host))
    }

    /// The moves and the position.
    pub fn history(&self) -> &History<R> {
        &self.history
    }

    /// The whole game as a save.
    pub fn save(&self) -> Save {
        Save::of(&self.history, self.notes)
    }

    /// The library that the game is kept in.
    pub fn library(&mut self) -> Result<&mut Library> {
        let keeper = self
            .keeper
            .as_mut()
            .ok_or_else(|| problem!("This game is not kept in the browser."))?;
        Ok(&mut keeper.library)
    }

    /// The records as last read.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// What the player should be told about storage since the last call.
    pub fn take_notices(&mut self) -> Vec<Problem> {
        self.library().map(|library| std::mem::take(&mut library.notices)).unwrap_or_default()
    }

    /// Plays a move. Returns false if it changes nothing.
    pub fn play(&mut self, code: u16) -> Result<bool> {
        self.sync();
        let (cursor, was_won) = (self.history.cursor(), self.history.is_won());
        let start = start_of(self.history.rules());
        let branch = (self.history.log().len() - cursor >= LONG_BRANCH).then(|| self.save());
        if !self.history.play(code)? {
            return Ok(false);
        }
        self.just_won = !was_won && self.history.is_won() && !self.notes.has(Mark::Celebrated);
        if self.just_won {
            self.notes.mark(Mark::Celebrated);
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.branch_at(cursor);
            if let Some(mut branch) = branch {
                (branch.cursor, branch.notes.day) = (branch.log.len(), 0);
                keeper.library.merge(keeper.id() + 1, &branch);
                keeper
                    .library
                    .notices
                    .push(problem!("The moves that you took back are kept in My games."));
            }
        }
        self.store(start != start_of(self.history.rules()));
        self.update_records();
        Ok(true)
    }

    /// Takes back a move, which marks the game. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        self.sync();
        self.seek(self.history.cursor().saturating_sub(1))
    }

    /// Plays an undone move again. Returns false if there is none.
    pub fn redo(&mut self) -> bool {
        self.sync();
        self.seek(self.history.cursor() + 1)
    }

    /// Undoes or redoes until `moves` moves stand. Returns false if they already do.
    pub fn seek(&mut self, moves: usize) -> bool {
        self.sync();
        if moves < self.history.cursor() {
            self.notes.mark(Mark::Undo);
        }
        let moved = self.history.seek(moves);
        if moved {
            self.store(false);
        }
        moved
    }

    /// Notes that the coach has helped, unless the game is already over.
    pub fn mark_coached(&mut self) {
        self.sync();
        if !self.notes.has(Mark::Coach) && !self.history.is_over() {
            self.notes.mark(Mark::Coach);
            self.store(false);
        }
    }

    /// Says whether the player can see the game, which starts or pauses the timer.
    pub fn set_watched(&mut self, watched: bool) {
        self.sync();
        self.watched = watched;
        if self.running_since.is_some() {
            self.store(false);
        }
        self.settle_timer();
    }

    /// Milliseconds on the timer.
    pub fn elapsed(&self) -> u64 {
        self.notes.elapsed
            + self.running_since.map_or(0, |since| self.host.now().saturating_sub(since))
    }

    fn settle_timer(&mut self) {
        self.notes.elapsed = self.elapsed();
        let history = &self.history;
        let runs =
            self.watched && history.rules().is_timed(history.position()) && !history.is_over();
        self.running_since = runs.then(|| self.host.now());
    }

    fn store(&mut self, whole: bool) {
        self.settle_timer();
        let Some(keeper) = &mut self.keeper else { return };
        self.notes.played_at = self.host.now();
        if whole || keeper.is_due(self.history.log().len()) {
            keeper.store_whole(keeper.id(), &Save::of(&self.history, self.notes));
        } else {
            keeper.store_change(self.history.log(), self.history.cursor(), self.notes);
        }
    }

    fn update_records(&mut self) {
        let (rules, position, notes) = (self.history.rules(), self.history.position(), self.notes);
        // Against the clock, a position that was handed over may be one move from the end.
        let head_start =
            rules.is_timed(position) && (notes.has(Mark::Entered) || notes.has(Mark::Shared));
        let mut changed = false;
        for (measure, value) in
            if head_start { Vec::new() } else { rules.results(position, notes.elapsed) }
        {
            for unaided in [false, !notes.is_aided()] {
                changed |= self.records.offer(Best {
                    category: rules.category(),
                    measure,
                    unaided,
                    value,
                });
            }
        }
        if notes.day != 0 && (self.history.is_won() || self.history.is_over()) {
            changed |= self.records.finish_day(notes.day);
        }
        if changed && let Some(keeper) = &mut self.keeper {
            self.records = keeper.library.merge_records(R::KIND, std::mem::take(&mut self.records));
        }
    }
}
