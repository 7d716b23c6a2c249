//! The Minesweeper coach. It works from a [`Sight`]: the open numbers and the mine total, no more.

mod guess;
mod hint;
mod proof;

pub use super::layouts::{Odds, Sight};
pub use hint::{Hint, Verdict};
pub use proof::{Proof, ProofKind};
