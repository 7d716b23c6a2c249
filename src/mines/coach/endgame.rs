//! Perfect play among a few layouts: a search of every way to go on, for how many of them are won.

use super::fifty::{Swap, swaps};
use crate::mines::layouts::Outlook;
use crate::{Rng, Seed};
use std::cmp::Reverse;

/// A set of an endgame's cells.
pub(super) type Cells = u64;

fn each(cells: Cells) -> impl Iterator<Item = usize> {
    let rest = |&cells: &Cells| Some(cells & cells.wrapping_sub(1));
    std::iter::successors(Some(cells), rest)
        .take_while(|&cells| cells != 0)
        .map(|cells| cells.trailing_zeros() as usize)
}

/// Those of `some` that are among `cells`, as a set.
pub(super) fn among(cells: &[usize], some: impl IntoIterator<Item = usize>) -> Cells {
    let place = |cell| cells.iter().position(|&it| it == cell);
    some.into_iter().filter_map(place).fold(0, |set, place| set | 1 << place)
}

#[derive(Clone, Copy)]
struct Layout {
    mines: Cells,
    /// The cells' numbers, one binary digit at a time.
    digits: [Cells; 4],
    /// No safe cell tells the layouts of a family apart, so that at most one of them is won.
    family: u32,
    /// Random. The sum of these names a set of layouts.
    key: u64,
}

impl Layout {
    /// 9 for a mine.
    fn number(&self, cell: usize) -> usize {
        let digit = |place: usize| (self.digits[place] >> cell & 1) << place;
        if self.mines >> cell & 1 == 1 { 9 } else { (0..4).map(digit).sum::<u64>() as usize }
    }

    fn is_twin(&self, other: &Self) -> bool {
        let differing = (0..4).fold(0, |all, place| all | self.digits[place] ^ other.digits[place]);
        differing & !(self.mines | other.mines) == 0
    }
}

/// Gathers sorted layouts into families, by the swaps that turn one into another.
fn find_families(layouts: &mut [Layout], swaps: &[[Cells; 3]]) {
    let mut families: Vec<Vec<usize>> = Vec::new();
    for index in 0..layouts.len() {
        let (layout, earlier) = (layouts[index], &layouts[..index]);
        let joined = swaps.iter().find_map(|&[one, other, witnesses]| {
            let held = layout.mines & (one | other | witnesses);
            (held == one | witnesses || held == other | witnesses).then_some(())?;
            let twin = earlier.binary_search_by_key(&(layout.mines ^ one ^ other), |it| it.mines);
            let family = earlier[twin.ok()?].family as usize;
            families[family].iter().all(|&it| earlier[it].is_twin(&layout)).then_some(family)
        });
        let family = joined.unwrap_or(families.len());
        families.resize_with(families.len().max(family + 1), Vec::new);
        families[family].push(index);
        layouts[index].family = family as u32;
    }
    layouts.sort_by_key(|layout| layout.family);
}

#[derive(Clone, Copy, Default)]
struct Remembered {
    key: u64,
    wins: u32,
    /// Otherwise the wins are only an upper bound.
    is_exact: bool,
}

/// Up to 64 cells and every way that their mines can lie.
pub(super) struct Endgame {
    pub cells: Vec<usize>,
    layouts: Vec<Layout>,
    /// The sets of layouts being searched, end to end. Each keeps its families together.
    sets: Vec<u32>,
    memory: Vec<Remembered>,
    /// How many more layouts may be looked at. A search that runs out gives `None`.
    pub budget: usize,
}

type Set = std::ops::Range<usize>;

impl Endgame {
    pub fn new(outlook: &Outlook, cells: Vec<usize>, mut layouts: Vec<Cells>) -> Self {
        let around: Vec<_> =
            cells.iter().map(|&it| among(&cells, outlook.shape().around(it))).collect();
        let mut rng = Rng::new(Seed(0));
        let described = |mines: Cells| {
            let mut digits = [0; 4];
            for mine in each(mines) {
                let mut carry = around[mine];
                digits
                    .iter_mut()
                    .for_each(|digit| (*digit, carry) = (*digit ^ carry, *digit & carry));
            }
            let key = u64::from(rng.below(u32::MAX)) << 32 | u64::from(rng.below(u32::MAX));
            Layout { mines, digits, family: 0, key }
        };
        layouts.sort_unstable();
        let mut layouts: Vec<_> = layouts.into_iter().map(described).collect();
        let as_sets = |Swap { sides: [one, other], witnesses }| {
            [one, other, witnesses].map(|some| among(&cells, some))
        };
        find_families(
            &mut layouts,
            &Vec::from_iter(swaps(outlook, &cells).into_iter().map(as_sets)),
        );
        let memory =
            vec![Remembered::default(); (32 * layouts.len()).next_power_of_two().min(1 << 16)];
        Self { cells, layouts, sets: Vec::new(), memory, budget: 0 }
    }

    pub fn size(&self) -> usize {
        self.layouts.len()
    }

    /// How many layouts perfect play wins after staking the game on some cells being safe and others
    /// mines. An answer of `floor` or less says only that there are no more than that.
    pub fn wins(&mut self, safe: &[usize], mines: &[usize], floor: u32) -> Option<u32> {
        let [safe, mines] = [safe, mines].map(|some| among(&self.cells, some.iter().copied()));
        let fits = |&index: &u32| self.layouts[index as usize].mines & (safe | mines) == mines;
        self.sets = (0..self.size() as u32).filter(fits).collect();
        self.best(0..self.sets.len(), floor)
    }

    fn members(&self, set: &Set) -> impl Iterator<Item = &Layout> {
        self.sets[set.clone()].iter().map(|&index| &self.layouts[index as usize])
    }

    fn best(&mut self, set: Set, floor: u32) -> Option<u32> {
        if set.len() < 2 {
            return Some(set.len() as u32);
        }
        self.budget = self.budget.checked_sub(set.len() + 4)?;
        let (mut key, mut risky, mut ones, mut zeros) = (0_u64, 0, [0; 4], [0; 4]);
        for layout in self.members(&set) {
            (key, risky) = (key.wrapping_add(layout.key), risky | layout.mines);
            for place in 0..4 {
                ones[place] |= layout.digits[place] & !layout.mines;
                zeros[place] |= !layout.digits[place] & !layout.mines;
            }
        }
        // A cell that can show only one number may as well be opened last.
        let telling = (0..4).fold(0, |all, place| all | ones[place] & zeros[place]);
        if telling == 0 || set.len() == 2 {
            return Some(1 + u32::from(telling != 0));
        }
        let slot = (key >> 32) as usize & (self.memory.len() - 1);
        let known = self.memory[slot];
        if known.key == key && (known.is_exact || known.wins <= floor) {
            return Some(known.wins);
        }
        let wins = match each(telling & !risky).next() {
            Some(safe) => self.after_opening(&set, safe, floor)?,
            None => self.after_best_guess(&set, telling, floor)?,
        };
        self.memory[slot] = Remembered { key, wins, is_exact: wins > floor };
        Some(wins)
    }

    fn after_best_guess(&mut self, set: &Set, mut choices: Cells, floor: u32) -> Option<u32> {
        // For each cell, the families that it would lose whole, and the cells that are mines whenever it is.
        let (mut families, mut lost, mut no_safer) = (0, [0; 64], [Cells::MAX; 64]);
        let layout = |index: &u32| &self.layouts[*index as usize];
        for family in self.sets[set.clone()].chunk_by(|a, b| layout(a).family == layout(b).family) {
            let mut always = choices;
            for &Layout { mines, .. } in family.iter().map(layout) {
                always &= mines;
                each(mines & choices).for_each(|cell| no_safer[cell] &= mines);
            }
            each(always).for_each(|cell| lost[cell] += 1);
            families += 1;
        }
        let mut best = floor;
        while let Some(cell) = each(choices).min_by_key(|&cell| lost[cell]) {
            if families - lost[cell] <= best {
                break;
            }
            best = best.max(self.after_opening(set, cell, best)?);
            choices &= !no_safer[cell];
        }
        Some(best)
    }

    fn after_opening(&mut self, set: &Set, cell: usize, floor: u32) -> Option<u32> {
        self.budget = self.budget.checked_sub(set.len() + 4)?;
        let (mut sizes, mut families, mut last) = ([0; 10], [0; 10], [u32::MAX; 10]);
        for layout in self.members(set) {
            let number = layout.number(cell);
            sizes[number] += 1;
            families[number] += u32::from(last[number] != layout.family);
            last[number] = layout.family;
        }
        let (start, mut ends) = (self.sets.len(), [self.sets.len(); 10]);
        (1..10).for_each(|number| ends[number] = ends[number - 1] + sizes[number - 1]);
        self.sets.resize(start + set.len(), 0);
        for place in set.clone() {
            let index = self.sets[place];
            let end = &mut ends[self.layouts[index as usize].number(cell)];
            self.sets[*end] = index;
            *end += 1;
        }
        // This starts as if every family were won, and falls to the truth or the floor.
        let mut wins: u32 = families[..9].iter().sum();
        while let Some(number) =
            (0..9).filter(|&it| families[it] > 1).min_by_key(|&it| Reverse(sizes[it]))
            && wins > floor
        {
            wins -= std::mem::take(&mut families[number]);
            wins +=
                self.best(ends[number] - sizes[number]..ends[number], floor.saturating_sub(wins))?;
        }
        self.sets.truncate(start);
        Some(wins)
    }
}
