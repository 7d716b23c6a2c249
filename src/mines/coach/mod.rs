//! The Minesweeper coach. It works from a [`Sight`]: the open numbers and the mine total, no more.

mod advice;
mod analysis;
mod guess;
mod hint;
mod leftovers;
mod patterns;
mod proof;
mod puzzles;
mod reasoning;
mod slips;

pub use super::layouts::{Odds, Sight};
pub use advice::{Advice, Conflict};
pub use analysis::{Analysis, Story};
pub use hint::{Hint, Verdict};
pub use leftovers::example_with;
pub use patterns::{Deduction, Pattern};
pub use proof::{Proof, ProofKind};
pub use puzzles::{Puzzle, THEMES};
pub use reasoning::easiest_proof;
pub use slips::{Slip, SlipKind, loss};
