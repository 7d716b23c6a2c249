//! What a session needs from its surroundings and from a game, beyond the rules.

use crate::save::Measure;
use crate::{Link, Result, Rules, Seed};

/// The clock and the source of fresh luck.
pub trait Host {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The player's local date, in days since 1970.
    fn today(&self) -> u32;
    /// A seed that nobody can predict.
    fn fresh_seed(&self) -> Seed;
}

/// A game that links can start and that records are kept for.
pub trait Playable: Rules {
    /// The link parameters that [`from_link`](Self::from_link) reads.
    const PARAMETERS: &[&str];

    /// The game that a link describes. An empty link gives the default game.
    fn from_link(link: &Link, fresh: Seed) -> Result<Self>;
    /// The daily game for a date's seed.
    fn daily(seed: Seed) -> Result<Self>;
    /// The fragment of a link to a position.
    fn link_to(&self, position: &Self::Position) -> String;
    /// The size and rule that records are kept under.
    fn category(&self) -> String;
    /// What a position would count for in the records.
    fn results(&self, position: &Self::Position, elapsed: u64) -> Vec<(Measure, u64)>;
    /// Whether the timer has started. Games with no timer say no.
    fn is_timed(&self, _position: &Self::Position) -> bool {
        false
    }
}
