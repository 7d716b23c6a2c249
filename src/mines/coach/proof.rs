//! Finds the fewest numbers that show a cell to be safe.

use super::{Odds, Sight};

/// Safe cells whose proofs are compared, in search of the simplest.
const MOST_COMPARED: usize = 8;
/// Proofs are looked for this near to the cell before the whole board is used.
const REACHES: [usize; 4] = [2, 3, 5, 8];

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

fn proves(sight: &Sight, clues: &[usize], cell: usize, risk: f64) -> bool {
    Odds::from_clues(sight, clues, false).is_some_and(|odds| odds.risks[cell] == risk)
}

fn clues_near(sight: &Sight, cell: usize, reach: usize) -> Vec<usize> {
    sight
        .shape
        .within(cell, reach)
        .filter(|&clue| !sight.is_closed(clue) && sight.closed_around(clue).next().is_some())
        .collect()
}

/// Nearby numbers that show a cell's risk to be 0 or 1, none of which can be left out. Nearest first.
pub(super) fn fewest_clues(
    sight: &Sight,
    cell: usize,
    risk: f64,
    may_use: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let mut clues = REACHES
        .into_iter()
        .map(|reach| {
            Vec::from_iter(clues_near(sight, cell, reach).into_iter().filter(|&clue| may_use(clue)))
        })
        .find(|clues| proves(sight, clues, cell, risk))?;
    let (row, column) = sight.shape.place(cell);
    clues.sort_by_key(|&clue| {
        let (clue_row, clue_column) = sight.shape.place(clue);
        clue_row.abs_diff(row).pow(2) + clue_column.abs_diff(column).pow(2)
    });
    for place in (0..clues.len()).rev() {
        let clue = clues.remove(place);
        if !proves(sight, &clues, cell, risk) {
            clues.insert(place, clue);
        }
    }
    Some(clues)
}

fn by_nearby_clues(sight: &Sight, cell: usize) -> Option<Proof> {
    let clues = fewest_clues(sight, cell, 0.0, |_| true)?;
    // Of a pair, the one that touches the cell is nearer, and so comes first.
    let kind = if clues.len() == 2 { ProofKind::Pair } else { ProofKind::Group };
    Some(Proof { cell, kind, clues, mines: Vec::new() })
}

/// The simplest proof for any of some cells that are known to be safe.
pub(super) fn simplest(sight: &Sight, safe: &[usize]) -> Option<Proof> {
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

/// For a position too large to count whole: cells that some small part of it proves safe.
pub(super) fn safe_in_some_part(sight: &Sight) -> Vec<usize> {
    let is_sampled = |&cell: &usize| matches!(sight.shape.place(cell), (row, column) if row % 4 == 0 && column % 4 == 0);
    let safe_near = |centre| {
        let odds = Odds::from_clues(sight, &clues_near(sight, centre, 4), false)?;
        Some(sight.closed_cells().filter(|&cell| odds.risks[cell] == 0.0).collect::<Vec<_>>())
            .filter(|safe| !safe.is_empty())
    };
    (0..sight.numbers.len()).filter(is_sampled).find_map(safe_near).unwrap_or_default()
}
