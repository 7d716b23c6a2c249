//! Reasoning about what the named patterns leave: the mine count, and trying a cell both ways.

use super::chain::chain;
use super::patterns::{Deduction, Knowledge, Pattern};
use super::proof::fewest_clues;
use super::{Odds, Sight};

/// Only this many cells are tried for the shortest argument by cases.
const MOST_COMPARED: usize = 8;
/// A player counts the last mines over this many numbers at most, out of this many.
const MOST_COUNTED: (usize, usize) = (4, 30);
/// An example is worked out for this many rows and columns round its cell.
const EXAMPLE_REACH: usize = 8;

/// The board with all that is known taken off it.
struct Leftovers {
    /// Known cells are open here, but they are no clues.
    sight: Sight,
    clues: Vec<usize>,
}

impl Knowledge<'_> {
    fn leftovers(&self) -> Leftovers {
        let (mut sight, mut clues) = (self.sight.clone(), self.sight.clues());
        clues.retain(|&clue| !self.unknown(clue).is_empty());
        clues.iter().for_each(|&clue| sight.numbers[clue] = self.need(clue) as u8);
        for (number, fact) in sight.numbers.iter_mut().zip(&self.facts) {
            *number = fact.map_or(*number, |_| 0);
        }
        sight.mines = sight.mines.saturating_sub(self.all(true).len());
        Leftovers { sight, clues }
    }

    /// A count rests on all that is known, anywhere on the board.
    fn counted(&self, step: Deduction) -> Deduction {
        Deduction { known: self.all(true), cleared: self.all(false), ..step }
    }

    /// Numbers that share no cell and need `left` mines between them, which leave out one of `cells`.
    fn needing(
        &self,
        left: usize,
        among: &[usize],
        room: usize,
        taken: &[usize],
        cells: &[usize],
    ) -> Option<Vec<usize>> {
        cells.iter().find(|cell| !taken.contains(cell))?;
        if left == 0 || room == 0 {
            return (left == 0).then(Vec::new);
        }
        among.iter().enumerate().find_map(|(place, &clue)| {
            let (left, own) = (left.checked_sub(self.need(clue))?, self.unknown(clue));
            own.iter().all(|cell| !taken.contains(cell)).then_some(())?;
            let taken = [taken, &own].concat();
            let rest = self.needing(left, &among[place + 1..], room - 1, &taken, cells)?;
            Some([vec![clue], rest].concat())
        })
    }

    /// If a few numbers need all the mines that are left, any cell that they do not touch is safe.
    pub fn by_count(&self, cells: &[usize]) -> Option<(usize, Deduction)> {
        let (Leftovers { sight, clues }, (most, among)) = (self.leftovers(), MOST_COUNTED);
        (clues.len() <= among && sight.mines <= 3 * most).then_some(())?;
        let clues =
            (1..=most).find_map(|room| self.needing(sight.mines, &clues, room, &[], cells))?;
        let (shared, safe): (Vec<_>, Vec<_>) = sight
            .closed_cells()
            .partition(|&cell| sight.shape.around(cell).any(|clue| clues.contains(&clue)));
        let cell = *cells.iter().find(|cell| safe.contains(cell))?;
        let step = self.deduction(Pattern::MineCount, clues, Vec::new(), safe);
        Some((cell, self.counted(Deduction { shared, ..step })))
    }

    /// The fewest numbers that could not all be met if one of some certain cells were otherwise.
    pub fn by_cases(&self, cells: &[usize], risks: &[f64]) -> Option<(usize, Deduction)> {
        let Leftovers { sight, clues } = self.leftovers();
        let step = |pattern, cell: usize, clues: Vec<usize>| {
            let [mines, safe] =
                [1.0, 0.0].map(|risk| Vec::from_iter((risks[cell] == risk).then_some(cell)));
            let is_local = pattern == Pattern::Cases;
            let chain = is_local.then(|| chain(&sight, &clues, cell, risks[cell] == 0.0));
            Deduction {
                chain: chain.unwrap_or_default(),
                ..self.deduction(pattern, clues, mines, safe)
            }
        };
        let is_clue = |cell: usize| clues.binary_search(&cell).is_ok();
        let bordering = cells.iter().filter(|&&cell| sight.shape.around(cell).any(is_clue));
        let local = bordering
            .take(MOST_COMPARED)
            .filter_map(|&cell| Some((cell, fewest_clues(&sight, cell, risks[cell], is_clue)?)));
        if let Some((cell, clues)) = local.min_by_key(|(_, clues)| clues.len()) {
            return Some((cell, step(Pattern::Cases, cell, clues)));
        }
        let cell = *cells.first()?;
        let odds = Odds::from_clues(&sight, &clues, false);
        if odds.is_some_and(|odds| odds.risks[cell] == risks[cell]) {
            return Some((cell, step(Pattern::Cases, cell, clues)));
        }
        Some((cell, self.counted(step(Pattern::CountedCases, cell, clues))))
    }
}

/// Mines beside the numbers near a closed cell, that cell among them, which are part of a layout that
/// fits. They show that it is not safe. `None` if it is, or if the position is too large to count.
pub fn example_with(sight: &Sight, cell: usize) -> Option<Vec<usize>> {
    Odds::of(sight).ok()?.risks.get(cell).filter(|&&risk| risk > 0.0)?;
    let mut knowledge = Knowledge { sight, facts: vec![None; sight.numbers.len()] };
    let is_border = |&other: &usize| sight.is_closed(other) && sight.open_around(other).count() > 0;
    let near: Vec<_> = sight.shape.within(cell, EXAMPLE_REACH).filter(is_border).collect();
    let mut supposed = Some(cell);
    while let Some(mine) = supposed {
        knowledge.facts[mine] = Some(true);
        let Leftovers { sight, clues } = knowledge.leftovers();
        let risks = Odds::from_clues(&sight, &clues, true).filter(|odds| odds.exact)?.risks;
        let unknown = || near.iter().copied().filter(|&other| sight.is_closed(other));
        unknown()
            .filter(|&other| risks[other] == 1.0)
            .for_each(|other| knowledge.facts[other] = Some(true));
        supposed = unknown().find(|&other| risks[other].fract() > 0.0);
    }
    Some(knowledge.all(true))
}
