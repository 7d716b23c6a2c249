//! A saved game. The layout is the same for all three, so any page can merge and export them all.

use super::bytes::{Reader, Writer, damaged};
use super::envelope::{seal, unseal};
use crate::problem::problem;
use crate::{History, Result, Rules};

/// One of the three games. The numbers are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// 2048.
    Twenty48 = 0,
    /// The sliding puzzle.
    Slide = 1,
    /// Minesweeper.
    Mines = 2,
}

impl Kind {
    /// All three, in the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Twenty48, Self::Slide, Self::Mines];

    /// The game's name in storage keys.
    pub fn name(self) -> &'static str {
        ["2048", "slide", "mines"][self as usize]
    }
}

/// Something that happened in a game and stays with it. The numbers are bits in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move was taken back.
    Undo = 1,
    /// The coach helped.
    Coach = 2,
    /// It began from an entered position.
    Entered = 4,
    /// It came from a link that held moves.
    Shared = 8,
    /// Its win has been announced.
    Celebrated = 16,
}

/// What is kept about a game besides its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    marks: u8,
    /// For a daily game, its date in days since 1970; otherwise 0.
    pub day: u32,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Milliseconds on its timer.
    pub elapsed: u64,
}

impl Notes {
    /// Adds a mark for good.
    pub fn mark(&mut self, mark: Mark) {
        self.marks |= mark as u8;
    }

    /// Whether the game bears this mark.
    pub fn has(&self, mark: Mark) -> bool {
        self.marks & mark as u8 != 0
    }

    /// Whether the game is out of the running for unaided records.
    pub fn is_aided(&self) -> bool {
        self.marks & !(Mark::Celebrated as u8) != 0
    }

    pub(super) fn write(&self, out: &mut Writer) {
        for number in [self.marks.into(), self.day.into(), self.played_at, self.elapsed] {
            out.number(number);
        }
    }

    pub(super) fn read(from: &mut Reader) -> Result<Self> {
        let (marks, day) = (from.up_to(31)? as u8, from.up_to(1 << 20)? as u32);
        Ok(Self { marks, day, played_at: from.amount()?, elapsed: from.amount()? })
    }
}

/// A game as stored: read and checksummed, but not yet played through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// Which game.
    pub kind: Kind,
    /// Its marks and times.
    pub notes: Notes,
    /// What [`Rules::write`] wrote.
    pub start: Vec<u8>,
    /// Every move, undone ones included.
    pub log: Vec<u16>,
    /// How many of them are not undone.
    pub cursor: usize,
}

pub(crate) fn start_of(rules: &impl Rules) -> Vec<u8> {
    let mut start = Writer::default();
    rules.write(&mut start);
    start.0
}

impl Save {
    /// The save of a game.
    pub fn of<R: Rules>(history: &History<R>, notes: Notes) -> Self {
        let (start, log) = (start_of(history.rules()), history.log().to_vec());
        Self { kind: R::KIND, notes, start, log, cursor: history.cursor() }
    }

    /// The save as text.
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        out.number(self.kind as u64);
        self.notes.write(&mut out);
        out.bytes(&self.start);
        out.moves(&self.log);
        out.number(self.cursor as u64);
        seal(out)
    }

    /// Reads what [`encode`](Self::encode) wrote.
    pub fn decode(text: &str) -> Result<Self> {
        let bytes = unseal(text)?;
        let mut from = Reader(&bytes);
        let kind = *Kind::ALL.get(from.up_to(255)?).ok_or_else(damaged)?;
        let (notes, start, log) = (Notes::read(&mut from)?, from.bytes()?.to_vec(), from.moves()?);
        let cursor = from.up_to(log.len())?;
        from.finish()?;
        Ok(Self { kind, notes, start, log, cursor })
    }

    /// Plays the game through, refusing it if any move is not possible.
    pub fn replay<R: Rules>(&self) -> Result<History<R>> {
        if self.kind != R::KIND {
            return Err(problem!("This save belongs to another of the Tilebox games."));
        }
        let mut from = Reader(&self.start);
        let rules = R::read(&mut from)?;
        from.finish()?;
        let mut history = History::replay(rules, &self.log)?;
        history.seek(self.cursor);
        Ok(history)
    }

    /// Whether this holds all that `other` does: the same start and at least its moves.
    pub fn covers(&self, other: &Self) -> bool {
        self.kind == other.kind && self.start == other.start && self.log.starts_with(&other.log)
    }
}
