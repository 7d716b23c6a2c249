//! What the three reviews have in common.

use crate::problem::problem;
use crate::save::Times;

/// Raised whenever a review would come out differently, so that stored ones are made again.
pub const VERSION: u32 = 2;

const MOST_MOMENTS: usize = 5;
/// Moves this close together are one episode.
const EPISODE: usize = 6;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// It cost a little. In 2048, at least 5% of the chance of the goal tile.
    Inaccuracy,
    /// In 2048, it cost at least 10%.
    Mistake,
    /// In 2048, it cost at least 20%.
    Blunder,
}

/// A move that could have been better.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fault<Move, Reason> {
    /// How many moves came before it.
    pub index: usize,
    /// The move played.
    pub played: Move,
    /// The move that the coach would have hinted.
    pub better: Move,
    /// That move, and any other that is about as good.
    pub acceptable: Vec<Move>,
    /// From 0 to 1: the share of the game's prospects, or of its moves, that was thrown away.
    pub cost: f64,
    /// How bad that is.
    pub grade: Grade,
    /// Why.
    pub reason: Reason,
    /// The lesson that teaches how to avoid it, if one does.
    pub theme: Option<&'static str>,
}

/// What a review has found so far.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Findings<Move, Reason> {
    /// The [`VERSION`] of the coach.
    pub version: u32,
    /// In the order played.
    pub faults: Vec<Fault<Move, Reason>>,
    /// The index of the move that lost the game, if one did. It is among the faults.
    pub decisive: Option<usize>,
    /// Points of a number of moves and how the game stood then, from 0 to 1.
    pub chart: Vec<(usize, f64)>,
}

/// A review in progress. It goes in steps, so that it can be shown and stopped on the way.
pub trait Reviewer {
    /// How its faults name a move.
    type Move;
    /// The reasons that it gives.
    type Reason;

    /// Does some tens of milliseconds' work, and returns the share of the review that is done.
    fn advance(&mut self) -> f64;
    /// What has been found so far.
    fn findings(&self) -> Findings<Self::Move, Self::Reason>;

    /// Does all that is left.
    fn finish(&mut self) -> Findings<Self::Move, Self::Reason> {
        while self.advance() < 1.0 {}
        self.findings()
    }
}

impl<Move, Reason> Findings<Move, Reason> {
    /// The few faults that mattered most, in the order played. The decisive one is always there;
    /// of others that are close together, only the worst is.
    pub fn moments(&self) -> Vec<&Fault<Move, Reason>> {
        let mut worst_first: Vec<_> = self.faults.iter().collect();
        let rank = |fault: &Fault<_, _>| (Some(fault.index) == self.decisive, fault.grade);
        worst_first.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.cost.total_cmp(&a.cost)));
        let mut moments: Vec<&Fault<_, _>> = Vec::new();
        for fault in worst_first {
            if moments.len() < MOST_MOMENTS
                && moments.iter().all(|kept| kept.index.abs_diff(fault.index) >= EPISODE)
            {
                moments.push(fault);
            }
        }
        moments.sort_by_key(|fault| fault.index);
        moments
    }
}

pub(crate) fn no_moves() -> crate::Problem {
    problem!("A review needs a game with at least one move.")
}

/// A long wait before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Pause {
    /// How many moves came before it.
    pub index: usize,
    /// How long it was.
    pub milliseconds: u64,
}

impl Pause {
    /// The few longest among so many moves, in the order played. A pause lasts at least a second, and
    /// four times as long as this player's usual move.
    pub fn longest(times: &Times, moves: usize) -> Vec<Self> {
        let wait = |index| {
            Some(Self {
                index,
                milliseconds: times.at(index)?.saturating_sub(times.at(index - 1)?),
            })
        };
        let mut waits: Vec<_> = (1..moves).filter_map(wait).collect();
        waits.sort_by_key(|wait| std::cmp::Reverse(wait.milliseconds));
        let least = waits.get(waits.len() / 2).map_or(0, |usual| 4 * usual.milliseconds).max(1000);
        waits.retain(|wait| wait.milliseconds >= least);
        waits.truncate(MOST_MOMENTS);
        waits.sort_by_key(|wait| wait.index);
        waits
    }
}
