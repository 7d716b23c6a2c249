//! A hint whose proof goes a step at a time, and what is wrong with an impossible position.

use super::guess::best_guess;
use super::proof::safe_in_some_part;
use super::reasoning::{easiest_proof, theme_of};
use super::{Deduction, Odds, Sight};

/// The cell to open next.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Advice {
    /// Which.
    pub cell: usize,
    /// Its chance of being a mine: 0, unless nothing is safe.
    pub risk: f64,
    /// False if the position was too large to count, so that a safe cell may have been missed.
    pub exact: bool,
    /// Whether the player has it flagged.
    pub flagged: bool,
    /// Why it is safe, if it is.
    pub steps: Vec<Deduction>,
    /// The lesson that teaches that.
    pub theme: Option<&'static str>,
}

impl Advice {
    /// `None` if the board is cleared. A flag that is provably wrong comes first, as it misleads until it is lifted.
    pub fn of(sight: &Sight, odds: &Odds, flags: &[usize]) -> Option<Self> {
        let mut safe: Vec<_> =
            sight.closed_cells().filter(|&cell| odds.risks[cell] == 0.0).collect();
        let mut odds = odds.clone();
        if safe.is_empty() && !odds.exact {
            safe = safe_in_some_part(sight);
            safe.iter().for_each(|&cell| odds.risks[cell] = 0.0);
        }
        if safe.iter().any(|cell| flags.contains(cell)) {
            safe.retain(|cell| flags.contains(cell));
        }
        let (cell, steps) = match easiest_proof(sight, &odds, flags, &safe) {
            // Before the deal there is nothing to prove.
            _ if sight.mines == 0 => (sight.shape.centre(), Vec::new()),
            Some(proof) => proof,
            None => (best_guess(sight, &odds)?, Vec::new()),
        };
        let theme = theme_of(&steps).or(Some("guess").filter(|_| sight.mines > 0));
        Some(Self {
            cell,
            risk: odds.risks[cell],
            exact: odds.exact,
            flagged: flags.contains(&cell),
            steps,
            theme,
        })
    }
}

/// Numbers that no layout of mines fits.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Conflict {
    /// They disagree, and none can be left out.
    pub clues: Vec<usize>,
    /// Whether it is only the mine total that they disagree with.
    pub total: bool,
}

impl Conflict {
    /// `None` for a position that is possible.
    pub fn of(sight: &Sight) -> Option<Self> {
        let is_open = |cell: &usize| !sight.is_closed(*cell);
        let is_too_large =
            |&cell: &usize| usize::from(sight.numbers[cell]) > sight.closed_around(cell).count();
        if let Some(cell) = (0..sight.numbers.len()).filter(is_open).find(is_too_large) {
            return Some(Self { clues: vec![cell], total: false });
        }
        let (mut clues, any_total) =
            (sight.clues(), Sight { mines: sight.numbers.len(), ..sight.clone() });
        Odds::from_clues(sight, &clues, true).is_none().then_some(())?;
        let disagree = |clues: &[usize]| Odds::from_clues(&any_total, clues, false).is_none();
        if !disagree(&clues) {
            return Some(Self { clues: Vec::new(), total: true });
        }
        // Leaving out large blocks first keeps this quick on a large board.
        for block in (0..=clues.len().ilog2()).rev().map(|power| 1 << power) {
            for start in (0..clues.len()).step_by(block).rev() {
                let rest =
                    [&clues[..start], clues.get(start + block..).unwrap_or_default()].concat();
                clues = if disagree(&rest) { rest } else { clues };
            }
        }
        Some(Self { clues, total: false })
    }
}
