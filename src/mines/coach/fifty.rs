//! 50/50s that nothing can resolve: those on the board, and those that hidden mines may yet make.

use crate::mines::layouts::Outlook;

/// A 50/50 that is less likely than this to form is not worth a count.
const UNLIKELY: f64 = 0.004;
const MOST_COUNTED: usize = 24;
/// Relief is not taken in full, since a later guess might have given it as well.
const TRUSTED: f64 = 0.9;

type Offsets = &'static [(isize, isize)];
/// Two cells in a row, two in a column, and the diagonals of a square; then the cells that could tell.
const SWAPS: [[Offsets; 3]; 3] = [
    [&[(0, 0)], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]],
    [&[(0, 0)], &[(1, 0)], &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]],
    [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)], &[(-1, -1), (-1, 2), (2, -1), (2, 2)]],
];

/// Mines could move from one side to the other unseen, if all the witnesses were mines too.
pub(super) struct Swap {
    pub sides: [Vec<usize>; 2],
    /// Undecided cells that touch more of one side than of the other.
    pub witnesses: Vec<usize>,
}

/// The small swaps that start at any of these cells.
pub(super) fn swaps(outlook: &Outlook, cells: &[usize]) -> Vec<Swap> {
    let shape = outlook.shape();
    let mut found = Vec::new();
    for &cell in cells {
        let (row, column) = shape.place(cell);
        let at = |&(down, across): &(isize, isize)| {
            let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(across)?);
            (row < shape.rows() && column < shape.columns()).then(|| row * shape.columns() + column)
        };
        for [one, other, witnesses] in SWAPS {
            let witnesses = || witnesses.iter().filter_map(at);
            if one.iter().chain(other).all(|it| at(it).is_some_and(|it| outlook.is_undecided(it)))
                && witnesses().all(|it| outlook.risks[it] > 0.0)
            {
                found.push(Swap {
                    sides: [one, other].map(|side| side.iter().filter_map(at).collect()),
                    witnesses: witnesses().filter(|&it| outlook.is_undecided(it)).collect(),
                });
            }
        }
    }
    found
}

/// The cells of the 50/50 that this one is part of, if no cell outside it can ever tell which way it lies.
pub(super) fn fifty_fifty(outlook: &Outlook, cell: usize) -> Option<Vec<usize>> {
    ((outlook.risks[cell] - 0.5).abs() < 1e-9).then_some(())?;
    let (mined, clear) = (outlook.supposing(&[(&[cell], 1)])?, outlook.supposing(&[(&[cell], 0)])?);
    // 1 for the cells that are mines with this one, and -1 for those that are mines without it.
    let side = |other: usize| (mined.risks[other] - clear.risks[other]).trunc() as i32;
    let cells: Vec<_> = outlook.cells().iter().copied().filter(|&other| side(other) != 0).collect();
    let shape = outlook.shape();
    let can_tell = |other: usize| {
        side(other) == 0
            && outlook.risks[other] < 1.0
            && shape.around(other).map(side).sum::<i32>() != 0
    };
    let is_hidden = cells.iter().map(|&it| side(it)).sum::<i32>() == 0
        && !cells.iter().flat_map(|&it| shape.around(it)).any(can_tell);
    is_hidden.then_some(cells)
}

/// All those that are found within the allowance.
pub(super) fn fifty_fifties(outlook: &Outlook) -> Vec<Vec<usize>> {
    let (mut found, may_go_on) = (Vec::<Vec<usize>>::new(), outlook.allowance());
    for &cell in outlook.cells().iter().take_while(|_| may_go_on()) {
        if !found.iter().any(|cells| cells.contains(&cell)) {
            found.extend(fifty_fifty(outlook, cell));
        }
    }
    found
}

/// For each cell, by what factor its being safe would improve the chance of getting past the 50/50s
/// that may form. Half of those layouts are lost anyway, so to risk them now costs less.
pub(super) fn relief(outlook: &Outlook) -> Vec<f64> {
    let mut relief = vec![1.0; outlook.risks.len()];
    let rough = |Swap { sides, witnesses }: &Swap| {
        let all_mines =
            |cells: &[usize]| cells.iter().map(|&it| outlook.risks[it]).product::<f64>();
        all_mines(witnesses) * all_mines(&sides[0]).min(all_mines(&sides[1]))
    };
    let mut likely = swaps(outlook, outlook.cells());
    likely.retain(|swap| rough(swap) > UNLIKELY);
    likely.sort_by_cached_key(|swap| (-1e6 * rough(swap)) as i64);
    let may_go_on = outlook.allowance();
    for Swap { sides: [one, other], witnesses } in
        likely.iter().take(MOST_COUNTED).take_while(|_| may_go_on())
    {
        let mines = [&one[..], witnesses].concat();
        let Some(lost) = outlook.supposing(&[(&mines, mines.len()), (other, 0)]) else { continue };
        for &cell in outlook.cells() {
            let is_spared = one.contains(&cell) || other.contains(&cell);
            let safe_too = (1.0 - lost.risks[cell]) / (1.0 - outlook.risks[cell]);
            let still_lost = if is_spared { 0.0 } else { lost.likelihood * safe_too };
            relief[cell] *=
                1.0 + TRUSTED * (lost.likelihood - still_lost) / (1.0 - lost.likelihood);
        }
    }
    relief
}
