//! The fields that a [`Standing`] had in the first release.

use crate::session::{Playable, Session, Standing};

/// Where a game stands, apart from its board.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// The game's id in the library.
    pub id: u64,
    /// Moves played and not undone.
    pub cursor: usize,
    /// Moves in the log, undone ones included.
    pub length: usize,
    /// Whether the goal is reached.
    pub won: bool,
    /// Whether play has ended.
    pub over: bool,
    /// Whether the last move reached the goal for the first time in this game.
    pub just_won: bool,
    /// Whether there is a move to take back.
    pub can_undo: bool,
    /// Whether there is an undone move.
    pub can_redo: bool,
    /// Why the game is not unaided: any of `undo`, `coach`, `entered` and `shared`.
    pub marks: Vec<&'static str>,
    /// The size and rule that records are kept under.
    pub category: String,
    /// The category's leading record over all games: its score, or its time.
    pub best: Option<u64>,
    /// For a daily game, its date in days since 1970; otherwise 0.
    pub day: u32,
    /// Days in a row with a finished daily game.
    pub streak: usize,
    /// Milliseconds on the timer.
    pub elapsed: u64,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// False while storage is blocked or full.
    pub saved: bool,
}

impl<R: Playable> Session<R> {
    /// Where the game stands.
    pub fn status(&self) -> Status {
        let Standing {
            id,
            cursor,
            length,
            won,
            over,
            just_won,
            can_undo,
            can_redo,
            marks,
            category,
            best,
            day,
            streak,
            elapsed,
            played_at,
            saved,
            ..
        } = self.standing();
        Status {
            id,
            cursor,
            length,
            won,
            over,
            just_won,
            can_undo,
            can_redo,
            marks,
            category,
            best,
            day,
            streak,
            elapsed,
            played_at,
            saved,
        }
    }
}
