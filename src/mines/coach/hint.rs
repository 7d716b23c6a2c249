//! The first release's hint and verdict. [`Advice`](super::Advice) and [`loss`](super::loss) say more.

use super::proof::{safe_in_some_part, simplest};
use super::{Advice, Odds, Proof, Sight};
use crate::Result;

/// The coach's answer.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    /// A cell is certainly safe.
    Safe {
        /// Which, and why.
        proof: Proof,
        /// Whether the player has it flagged.
        flagged: bool,
    },
    /// Nothing is safe.
    Guess {
        /// The best cell to try.
        cell: usize,
        /// Its chance of being a mine.
        risk: f64,
        /// False if the position was too large, so that a safe cell may have been missed.
        exact: bool,
    },
}

/// What the player could have known before the move that lost.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
pub struct Verdict {
    /// What the coach would have said.
    pub instead: Option<Hint>,
    /// The risk of the cell that exploded.
    pub risk: f64,
}

impl Hint {
    /// The hint for a position, or `None` if it is cleared. Flags prove nothing; they only decide
    /// which safe cell is shown first, because a wrong flag misleads until it is lifted.
    pub fn of(sight: &Sight, flags: &[usize]) -> Result<Option<Self>> {
        Ok(Self::given(sight, &Odds::of(sight)?, flags))
    }

    fn given(sight: &Sight, odds: &Odds, flags: &[usize]) -> Option<Self> {
        let mut safe: Vec<_> =
            sight.closed_cells().filter(|&cell| odds.risks[cell] == 0.0).collect();
        if safe.is_empty() && !odds.exact {
            safe = safe_in_some_part(sight);
        }
        let flagged = safe.iter().any(|cell| flags.contains(cell));
        safe.retain(|cell| !flagged || flags.contains(cell));
        let guess = || {
            Advice::of(sight, odds, &[]).map(|Advice { cell, .. }| Self::Guess {
                cell,
                risk: odds.risks[cell],
                exact: odds.exact,
            })
        };
        simplest(sight, &safe).map(|proof| Self::Safe { proof, flagged }).or_else(guess)
    }

    /// The cell to open.
    pub fn cell(&self) -> usize {
        match self {
            Self::Safe { proof, .. } => proof.cell,
            Self::Guess { cell, .. } => *cell,
        }
    }
}

impl Verdict {
    /// Judges a loss from the position before it.
    pub fn of(before: &Sight, exploded: usize) -> Result<Self> {
        let odds = Odds::of(before)?;
        Ok(Self {
            instead: Hint::given(before, &odds, &[]),
            risk: odds.risks.get(exploded).copied().unwrap_or(0.0),
        })
    }
}
