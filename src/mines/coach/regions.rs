//! Splits what is left of a board into parts that have no bearing on each other, and lists the
//! layouts of those that have few.

use super::endgame::{Cells, Endgame, among};
use super::{Odds, Sight};
use crate::mines::layouts::Outlook;

/// Steps that one listing may take for each layout that it may find.
const STEPS_PER_LAYOUT: usize = 60;

/// Sets of closed cells, of which none can say anything of another but by the mine total.
fn regions(sight: &Sight, outlook: &Outlook) -> Vec<Vec<usize>> {
    let (mut regions, mut taken) = (Vec::new(), vec![false; sight.numbers.len()]);
    for &start in outlook.cells() {
        if taken[start] || !outlook.is_undecided(start) {
            continue;
        }
        // Numbers and safe cells join the undecided cells round them.
        let (mut region, mut done) = (vec![start], 0);
        taken[start] = true;
        while let Some(&cell) = region.get(done) {
            sight.shape.around(cell).for_each(|other| {
                let is_joined = outlook.is_undecided(other)
                    || outlook.is_undecided(cell) && outlook.risks[other] == 0.0;
                if is_joined && !std::mem::replace(&mut taken[other], true) {
                    region.push(other);
                }
            });
            done += 1;
        }
        region.retain(|&cell| sight.is_closed(cell));
        regions.push(region);
    }
    regions
}

struct Listing {
    /// For each cell, the sets that it is in and how many mines each holds.
    sums: Vec<Vec<(Cells, u32)>>,
    layouts: Vec<Cells>,
    steps: usize,
}

impl Listing {
    fn extend(&mut self, mines: Cells, left: Cells) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        if left == 0 {
            self.layouts.push(mines);
            return Some(());
        }
        let (cell, left) = (left.trailing_zeros() as usize, left & (left - 1));
        for mines in [mines, mines | 1 << cell] {
            let fits = |&(set, need): &(Cells, u32)| {
                ((set & mines).count_ones()..=(set & (mines | left)).count_ones()).contains(&need)
            };
            if self.sums[cell].iter().all(fits) {
                self.extend(mines, left)?;
            }
        }
        Some(())
    }
}

/// Every way to lay mines in some cells that fits the numbers, and the total if one is given.
fn layouts(
    sight: &Sight,
    outlook: &Outlook,
    cells: &[usize],
    total: Option<u32>,
    most: usize,
) -> Option<Vec<Cells>> {
    (cells.len() <= Cells::BITS as usize).then_some(())?;
    let undecided = among(cells, cells.iter().copied().filter(|&it| outlook.is_undecided(it)));
    let sum = |clue: usize| {
        let found = sight.shape.around(clue).filter(|&it| outlook.risks[it] == 1.0).count();
        (
            among(cells, sight.shape.around(clue)) & undecided,
            u32::from(sight.numbers[clue]) - found as u32,
        )
    };
    let sums = |&cell: &usize| {
        sight.open_around(cell).map(sum).chain(total.map(|total| (undecided, total))).collect()
    };
    let (sums, steps) = (cells.iter().map(sums).collect(), STEPS_PER_LAYOUT * most);
    let mut listing = Listing { sums, layouts: Vec::new(), steps };
    listing.extend(0, undecided)?;
    Some(listing.layouts).filter(|layouts| layouts.len() <= most)
}

/// The parts with at most so many layouts, and whether they are all that is left. The chance of
/// winning is the product of the parts' chances.
pub(super) fn endgames(
    sight: &Sight,
    odds: &Odds,
    outlook: &Outlook,
    most: usize,
) -> (Vec<Endgame>, bool) {
    let mines_in = |cells: &[usize]| cells.iter().map(|&cell| odds.risks[cell]).sum::<f64>();
    let is_interior = |&cell: &usize| sight.open_around(cell).next().is_none();
    let (mut endgames, mut rest, mut log_layouts) = (Vec::new(), Vec::new(), odds.log_layouts);
    for cells in regions(sight, outlook) {
        // A pocket holds the same number of mines however they lie, so the total says nothing of it.
        let mines = mines_in(&cells);
        let may_be_pocket = (mines - mines.round()).abs() < 1e-6 && !cells.iter().any(is_interior);
        let listed = may_be_pocket.then(|| layouts(sight, outlook, &cells, None, most)).flatten();
        match listed.filter(|all| all.iter().all(|it| it.count_ones() == mines.round() as u32)) {
            Some(all) => {
                log_layouts -= (all.len() as f64).ln();
                endgames.push(Endgame::new(outlook, cells, all));
            }
            None => rest.extend(cells),
        }
    }
    if rest.is_empty() || log_layouts.exp() > most as f64 + 0.5 {
        return (endgames, rest.is_empty());
    }
    rest.sort_by_key(is_interior);
    let listed = layouts(sight, outlook, &rest, Some(mines_in(&rest).round() as u32), most);
    let is_whole = listed.is_some();
    endgames.extend(listed.map(|all| Endgame::new(outlook, rest, all)));
    (endgames, is_whole)
}
