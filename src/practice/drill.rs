//! What a game provides so that it can be practised.

use crate::problem::{Problem, problem};
use crate::{Result, Seed};
use serde::Serialize;

/// A question of one game. Questions are stored and imported, so every method checks its own.
pub trait Drill: Sized {
    /// A fault of a review, with the board that it was played on.
    type Fault;
    /// What a page needs to show how a try stands.
    type Shown;

    /// The question that a fault poses, unless it makes no fair one.
    fn from_fault(fault: Self::Fault) -> Option<Self>;
    /// The question turned or mirrored, differently for each `times`. For 0 it is unchanged.
    fn turned(&self, times: u64) -> Result<Self>;
    /// How a try stands after these moves, or `None` if one of them does nothing.
    fn rule(&self, moves: &[String], luck: Seed) -> Result<Option<Ruling<Self::Shown>>>;
    /// The moves to show as the answer. None, where luck decides them.
    fn answer(&self) -> Result<Vec<String>>;
}

/// How a try stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(
    any(feature = "web-archive", feature = "web-slide", feature = "web-mines"),
    derive(tsify::Tsify)
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Ruling<Shown> {
    /// `None` while it goes on.
    pub is_right: Option<bool>,
    /// The game's own part.
    pub shown: Shown,
}

pub(crate) fn damaged_question() -> Problem {
    problem!(Damaged: "This question is damaged and cannot be shown.")
}
