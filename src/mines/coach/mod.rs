//! The Minesweeper coach. It works from a [`Sight`]: the open numbers and the mine total, no more.

mod advice;
mod analysis;
mod chain;
mod endgame;
mod fifty;
mod gamble;
mod guess;
mod leftovers;
mod patterns;
pub(crate) mod proof;
mod prospects;
mod puzzles;
mod reasoning;
mod regions;
mod slips;

pub use super::layouts::{Odds, Sight};
#[cfg(not(core_only))]
pub use crate::compat::mines::{Hint, Proof, ProofKind, Verdict};
pub use advice::{Advice, Conflict};
pub use analysis::{Analysis, Story};
pub use gamble::Chances;
pub use leftovers::example_with;
pub use patterns::{Deduction, Link, LinkKind, Pattern};
pub use puzzles::{Puzzle, THEMES};
pub use reasoning::easiest_proof;
pub use slips::{Slip, SlipKind, loss};
