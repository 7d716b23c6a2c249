//! The risks in a position, and what they would be if more were known. Only undecided cells are
//! counted again, which makes this many times quicker than [`Odds`].

use super::constraints::{Border, Constraints, Group};
use super::counting::{Failure, count};
use super::{Odds, Sight};
use crate::mines::Shape;
use std::cell::Cell;
use std::rc::Rc;

/// Counts that one task may store, over all its suppositions.
const ALLOWANCE: usize = 5_000_000;

/// What all the outlooks on one position have in common.
struct Shared {
    shape: Shape,
    cells: Vec<usize>,
    log_layouts: f64,
    work: Cell<usize>,
}

/// A position that could be counted exactly, with all that has been supposed of it.
pub(in crate::mines) struct Outlook {
    shared: Rc<Shared>,
    border: Border,
    /// How many the border and its interior hold.
    mines: usize,
    pub risks: Vec<f64>,
    /// The chance that all the suppositions are true.
    pub likelihood: f64,
}

impl Border {
    /// Adds a clue: up to eight undecided cells hold so many mines.
    fn require(&mut self, cells: &[usize], mines: usize) {
        let (clue, mut loose) = (self.needs.len(), cells.to_vec());
        self.needs.push(mines as u8);
        let mut after_last = None;
        for index in (0..self.groups.len()).rev() {
            let group = &self.groups[index];
            if !group.cells.iter().any(|cell| cells.contains(cell)) {
                continue;
            }
            let (inside, outside): (Vec<_>, Vec<_>) =
                group.cells.iter().partition(|cell| cells.contains(cell));
            loose.retain(|cell| !inside.contains(cell));
            let inside = Group { cells: inside, clues: [&group.clues[..], &[clue]].concat() };
            let outside =
                (!outside.is_empty()).then(|| Group { cells: outside, clues: group.clues.clone() });
            // Counted from the end, this stays true as groups before it are split.
            after_last.get_or_insert(self.groups.len() - index - 1);
            self.groups.splice(index..=index, outside.into_iter().chain([inside]).map(Rc::new));
        }
        if !loose.is_empty() {
            self.interior -= loose.len();
            let place = self.groups.len() - after_last.unwrap_or(0);
            self.groups.insert(place, Rc::new(Group { cells: loose, clues: vec![clue] }));
        }
    }
}

/// Whether some of these sets of bits, with no bit in common, make up all of `whole`.
fn is_tiled(whole: u16, sets: &[u16]) -> bool {
    let lowest = whole & whole.wrapping_neg();
    whole == 0
        || sets
            .iter()
            .any(|&set| set & lowest != 0 && set & !whole == 0 && is_tiled(whole ^ set, sets))
}

impl Outlook {
    /// `None` if the odds are estimates.
    pub fn of(sight: &Sight, odds: &Odds) -> Option<Self> {
        let Constraints { border: whole, .. } = Constraints::new(sight, &sight.clues())?;
        let (risks, mut needs) = (odds.exact.then(|| odds.risks.clone())?, whole.needs);
        let (undecided, decided): (Vec<_>, Vec<_>) =
            whole.groups.into_iter().partition(|group| risks[group.cells[0]].fract() > 0.0);
        for group in decided.iter().filter(|group| risks[group.cells[0]] == 1.0) {
            group.clues.iter().for_each(|&clue| needs[clue] -= group.cells.len() as u8);
        }
        let cells: Vec<_> = sight.closed_cells().filter(|&cell| risks[cell] < 1.0).collect();
        let interior = cells.iter().filter(|&&cell| risks[cell] > 0.0).count()
            - undecided.iter().map(|group| group.cells.len()).sum::<usize>();
        let (shape, log_layouts) = (sight.shape, odds.log_layouts);
        Some(Self {
            shared: Rc::new(Shared { shape, cells, log_layouts, work: Cell::new(0) }),
            border: Border { needs, groups: undecided, interior },
            mines: sight.mines - risks.iter().filter(|&&risk| risk == 1.0).count(),
            risks,
            likelihood: 1.0,
        })
    }

    pub fn shape(&self) -> Shape {
        self.shared.shape
    }

    /// The closed cells that might be safe, before anything was supposed.
    pub fn cells(&self) -> &[usize] {
        &self.shared.cells
    }

    /// Says whether a task that starts now may go on supposing. Only a very large position runs out.
    pub fn allowance(&self) -> impl Fn() -> bool {
        let limit = self.shared.work.get().saturating_add(ALLOWANCE);
        move || self.shared.work.get() < limit
    }

    pub fn is_undecided(&self, cell: usize) -> bool {
        self.risks[cell] > 0.0 && self.risks[cell] < 1.0
    }

    pub fn undecided_around(&self, cell: usize) -> Vec<usize> {
        self.shape().around(cell).filter(|&other| self.is_undecided(other)).collect()
    }

    /// Supposing that each of some sets of up to eight cells holds so many mines. `None` if that is
    /// impossible, or too much to count.
    pub fn supposing(&self, sums: &[(&[usize], usize)]) -> Option<Self> {
        let mut border = self.border.clone();
        for &(cells, mines) in sums {
            let known = cells.iter().filter(|&&cell| self.risks[cell] == 1.0).count();
            let cells: Vec<_> = cells.iter().copied().filter(|&it| self.is_undecided(it)).collect();
            let mines = mines.checked_sub(known).filter(|&mines| mines <= cells.len())?;
            border.require(&cells, mines);
        }
        let Shared { cells, work, log_layouts, .. } = &*self.shared;
        let counted = count(&border, Some(self.mines));
        let stored = match &counted {
            Ok(counted) => counted.work,
            Err(Failure::Impossible) => 0,
            Err(Failure::TooLarge) => ALLOWANCE,
        };
        work.set(work.get().saturating_add(stored + cells.len()));
        let counted = counted.ok()?;
        let mut risks = self.risks.clone();
        for &cell in cells.iter().filter(|&&cell| self.is_undecided(cell)) {
            risks[cell] = counted.interior_risk;
        }
        for (group, risk) in border.groups.iter().zip(counted.risks) {
            group.cells.iter().for_each(|&cell| risks[cell] = risk);
        }
        let likelihood = (counted.log_layouts - log_layouts).exp();
        Some(Self { shared: self.shared.clone(), border, mines: self.mines, risks, likelihood })
    }

    /// Whether a cell's number is plain already, as the sum of other numbers, so that to open it
    /// would tell nothing.
    pub fn is_mute(&self, cell: usize) -> bool {
        const ELSEWHERE: u16 = 1 << 8;
        let around = self.undecided_around(cell);
        let bit = |other| around.iter().position(|&it| it == other).map_or(ELSEWHERE, |at| 1 << at);
        let mut touched = vec![0; self.border.needs.len()];
        for group in self.border.groups.iter().filter(|group| self.is_undecided(group.cells[0])) {
            let others = group.cells.iter().filter(|&&other| other != cell);
            let bits = others.fold(0, |bits, &other| bits | bit(other));
            group.clues.iter().for_each(|&clue| touched[clue] |= bits);
        }
        touched.retain(|&bits| bits != 0 && bits < ELSEWHERE);
        is_tiled((1 << around.len()) - 1, &touched)
    }
}
