//! The part of a view that all three games share.

use super::{Feat, Playable, Session};
use crate::save::{Mark, Remark};

/// Where a game stands, apart from its board.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
    #[cfg_attr(feature = "web", tsify(type = r#"("undo" | "coach" | "entered" | "shared")[]"#))]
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

/// How a game stands towards the records.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Standing {
    /// Whether the player dealt and played it, so that it can set records.
    pub counts: bool,
    /// What else is against it, beyond [`Status::marks`].
    #[cfg_attr(
        feature = "web",
        tsify(type = r#"("coachPlayed" | "seen" | "elsewhere" | "retry" | "late")[]"#)
    )]
    pub remarks: Vec<&'static str>,
    /// The records that it has set and holds.
    pub feats: Vec<Feat>,
    /// Whether today's daily game has been finished.
    pub daily_done: bool,
}

impl<R: Playable> Session<R> {
    /// How the game stands towards the records.
    pub fn standing(&self) -> Standing {
        let names = [
            (Remark::CoachPlayed, "coachPlayed"),
            (Remark::Seen, "seen"),
            (Remark::Elsewhere, "elsewhere"),
            (Remark::Retry, "retry"),
            (Remark::Late, "late"),
        ];
        let remarks = names.into_iter().filter(|&(remark, _)| self.notes.has_remark(remark));
        Standing {
            counts: self.notes.counts(),
            remarks: remarks.map(|(_, name)| name).collect(),
            feats: self.feats(),
            daily_done: self.records.has_finished(self.host.today()),
        }
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        let (history, notes) = (&self.history, self.notes);
        let (cursor, length, category) =
            (history.cursor(), history.log().len(), history.rules().category());
        let names = [
            (Mark::Undo, "undo"),
            (Mark::Coach, "coach"),
            (Mark::Entered, "entered"),
            (Mark::Shared, "shared"),
        ];
        let best =
            self.records.bests().iter().find(|best| best.category == category && !best.unaided);
        Status {
            id: self.id(),
            cursor,
            length,
            won: history.is_won(),
            over: history.is_over(),
            just_won: self.just_won,
            can_undo: cursor > 0,
            can_redo: cursor < length,
            marks: names
                .iter()
                .filter(|(mark, _)| notes.has(*mark))
                .map(|&(_, name)| name)
                .collect(),
            best: best.map(|best| best.value),
            category,
            day: notes.day,
            streak: self.records.streak(self.host.today()),
            elapsed: self.elapsed(),
            played_at: notes.played_at,
            saved: self.keeper.as_ref().is_none_or(|keeper| keeper.library.is_saved()),
        }
    }
}
