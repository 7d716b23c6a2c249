//! Rates guesses where there are too many layouts to search: by the chance of surviving one, and by
//! how likely its number is to spare the next.

use super::Sight;
use super::fifty::relief;
use crate::mines::layouts::Outlook;

/// Of the cells that touch no number, this many are rated next to the border, and this many further off.
const MOST_INTERIOR: [usize; 2] = [12, 2];
/// What the next guess costs for each point of its risk: it may well take another.
const STUCK: f64 = 1.1;
/// How much of that is left with no safe cell to open first, with one, with two…
const STILL_STUCK: [f64; 7] = [1.0, 0.35, 0.18, 0.09, 0.04, 0.02, 0.01];
/// The weight of the second safest cell in the risk of the next guess, since a choice is worth having.
const SECOND_CHOICE: f64 = 0.4;
/// What each of the first few mines that a number proves is worth, and how many those are.
const FOUND_MINE: (f64, usize) = (0.004, 4);
/// A cell that touches no number leads less far than one move ahead shows, unless it is in a corner.
const ADRIFT: f64 = 0.99;
/// Numbers this unlikely are not looked into.
const NEGLIGIBLE: f64 = 0.002;

/// Rounded, so that equal figures tie alike on every machine.
pub(super) fn rounded(value: f64) -> i64 {
    (value * 1e9).round() as i64
}

/// How easily play goes on from a position, up to 1. Cells that can tell nothing are no way on.
fn ease(outlook: &Outlook) -> f64 {
    let (mut safe, mut found, mut least, mut second) = (0, 0, 1.0, 1.0);
    for &cell in outlook.cells() {
        let risk = outlook.risks[cell];
        found += usize::from(risk == 1.0);
        if risk >= second || safe + 1 == STILL_STUCK.len() || outlook.is_mute(cell) {
            continue;
        }
        if risk == 0.0 {
            safe += 1;
        } else {
            (least, second) = (risk.min(least), risk.max(least));
        }
    }
    let risk = match (least, second) {
        (1.0, _) => 0.0,
        (_, 1.0) => least,
        _ => least + SECOND_CHOICE * (second - least),
    };
    let unfound = FOUND_MINE.0 * FOUND_MINE.1.saturating_sub(found) as f64;
    (1.0 - STILL_STUCK[safe] * STUCK * risk - unfound).max(0.1)
}

pub(super) struct Guesses<'a> {
    sight: &'a Sight,
    outlook: &'a Outlook,
    relief: Vec<f64>,
}

impl<'a> Guesses<'a> {
    pub fn new(sight: &'a Sight, outlook: &'a Outlook) -> Self {
        Self { sight, outlook, relief: relief(outlook) }
    }

    /// A cell's chance of being safe, leaving out the risk that a 50/50 would bring in any case.
    pub fn safety(&self, cell: usize) -> f64 {
        ((1.0 - self.outlook.risks[cell]) * self.relief[cell]).min(1.0)
    }

    fn is_interior(&self, cell: usize) -> bool {
        self.sight.is_closed(cell) && self.sight.open_around(cell).next().is_none()
    }

    /// The promise that a guess would have if play always went on easily.
    fn ceiling(&self, cell: usize) -> f64 {
        let is_adrift = self.is_interior(cell) && self.sight.shape.around(cell).count() > 3;
        self.safety(cell) * if is_adrift { ADRIFT } else { 1.0 }
    }

    /// A guess's worth, in proportion to the chance of winning after it. Any answer below `floor` will do.
    pub fn promise(&self, cell: usize, floor: f64) -> f64 {
        let (outlook, around) = (self.outlook, self.outlook.undecided_around(cell));
        let expected: f64 = around.iter().map(|&other| outlook.risks[other]).sum();
        let mut counts = Vec::from_iter(0..=around.len());
        counts.sort_by_key(|&count| rounded((count as f64 - expected).abs()));
        let (ceiling, mut unseen) = (self.ceiling(cell), 1.0);
        let mut promise = ceiling;
        for count in counts {
            if unseen < NEGLIGIBLE || promise < floor {
                break;
            }
            if let Some(then) = outlook.supposing(&[(&[cell], 0), (&around, count)]) {
                let share = then.likelihood / (1.0 - outlook.risks[cell]);
                unseen -= share;
                promise -= ceiling * share * (1.0 - ease(&then));
            }
        }
        promise
    }

    /// The most promising of some undecided cells.
    pub fn best_of(&self, mut cells: Vec<usize>) -> Option<usize> {
        cells.sort_by_cached_key(|&cell| -rounded(self.ceiling(cell)));
        let (mut best, mut most, may_go_on) = (*cells.first()?, 0.0, self.outlook.allowance());
        for cell in cells {
            if self.ceiling(cell) <= most || !may_go_on() {
                break;
            }
            let promise = self.promise(cell, most);
            if rounded(promise) > rounded(most) {
                (best, most) = (cell, promise);
            }
        }
        Some(best)
    }

    /// The most promising of all, unless no cell can tell anything.
    pub fn best(&self) -> Option<usize> {
        let outlook = self.outlook;
        let mut is_interior = vec![false; outlook.risks.len()];
        outlook.cells().iter().for_each(|&cell| is_interior[cell] = self.is_interior(cell));
        let undecided = outlook.cells().iter().filter(|&&cell| outlook.is_undecided(cell));
        let (mut interior, mut cells): (Vec<usize>, _) =
            undecided.partition(|&&it| is_interior[it]);
        cells.retain(|&cell| !outlook.is_mute(cell));
        // These are nearly all alike, but a number says more the fewer new cells it touches.
        let around = |cell| self.sight.shape.around(cell);
        interior.sort_by_cached_key(|&cell| {
            (around(cell).filter(|&it| is_interior[it]).count(), -rounded(self.safety(cell)))
        });
        for (is_far, most) in [false, true].into_iter().zip(MOST_INTERIOR) {
            let is_such = |&&cell: &&usize| around(cell).all(|it| is_interior[it]) == is_far;
            cells.extend(interior.iter().filter(is_such).take(most));
        }
        self.best_of(cells)
    }
}
