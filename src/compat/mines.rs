//! Minesweeper's first hint, proof and verdict. [`Advice`] and [`loss`](crate::mines::coach::loss) say more.

use crate::Result;
use crate::mines::coach::proof::{fewest_clues, proves, safe_in_some_part};
use crate::mines::coach::{Advice, Odds, Sight};

/// Safe cells whose proofs are compared, in search of the simplest.
const MOST_COMPARED: usize = 8;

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

/// The shape of an argument, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ProofKind {
    /// The first clue already touches all its mines, each of which one of the other clues forces.
    Satisfied,
    /// The second clue needs mines where they also satisfy the first, which touches the cell.
    Pair,
    /// No layout that fits these clues has a mine in the cell.
    Group,
    /// It takes the mine total as well.
    Total,
}

/// Why a cell is safe.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
pub struct Proof {
    /// The safe cell.
    pub cell: usize,
    /// The shape of the argument.
    pub kind: ProofKind,
    /// The open cells that it uses.
    pub clues: Vec<usize>,
    /// For [`ProofKind::Satisfied`], the mines that the first clue touches.
    pub mines: Vec<usize>,
}

/// A proof from one number whose mines are each forced by a single number.
fn by_satisfied_clue(sight: &Sight, cell: usize) -> Option<Proof> {
    let forcing = |mine| {
        sight
            .open_around(mine)
            .find(|&clue| sight.closed_around(clue).count() == sight.numbers[clue].into())
    };
    let through = |clue: usize| {
        let (mines, mut clues): (Vec<_>, Vec<_>) =
            sight.closed_around(clue).filter_map(|mine| Some((mine, forcing(mine)?))).unzip();
        clues.sort_unstable();
        clues.dedup();
        clues.insert(0, clue);
        (mines.len() == sight.numbers[clue].into() && !mines.contains(&cell)).then_some(Proof {
            cell,
            kind: ProofKind::Satisfied,
            clues,
            mines,
        })
    };
    sight.open_around(cell).filter_map(through).min_by_key(|proof| proof.clues.len())
}

fn by_nearby_clues(sight: &Sight, cell: usize) -> Option<Proof> {
    let clues = fewest_clues(sight, cell, 0.0, |_| true)?;
    // Of a pair, the one that touches the cell is nearer, and so comes first.
    let kind = if clues.len() == 2 { ProofKind::Pair } else { ProofKind::Group };
    Some(Proof { cell, kind, clues, mines: Vec::new() })
}

/// The simplest proof for any of some cells that are known to be safe.
fn simplest(sight: &Sight, safe: &[usize]) -> Option<Proof> {
    let size = |proof: &Proof| proof.clues.len();
    let satisfied = safe.iter().filter_map(|&cell| by_satisfied_clue(sight, cell)).min_by_key(size);
    let bordering = safe.iter().filter(|&&cell| sight.open_around(cell).next().is_some());
    let nearby = || {
        bordering
            .take(MOST_COMPARED)
            .filter_map(|&cell| by_nearby_clues(sight, cell))
            .min_by_key(size)
    };
    satisfied.or_else(nearby).or_else(|| {
        let (cell, clues) = (*safe.first()?, sight.clues());
        let kind =
            if proves(sight, &clues, cell, 0.0) { ProofKind::Group } else { ProofKind::Total };
        Some(Proof { cell, kind, clues, mines: Vec::new() })
    })
}
