//! Whether a risk was worth running.

use super::guess::Guesses;
use super::prospects::Prospects;
use super::{Odds, Sight};

/// A forced guess is a fault once it gives up this share of the chance of winning. Where that is only
/// estimated, it must also be this much riskier than the best.
const WORSE: f64 = 0.05;
/// While a cell is safe, a guess is excused only if it costs less than this share of its risk, because
/// the rest would have had to be run anyway.
const NEEDLESS: f64 = 0.1;

/// The chance of winning with perfect play, by what could be seen.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chances {
    /// Before a move.
    pub before: f64,
    /// Once it is chosen, but before it is seen whether it hit a mine.
    pub after: f64,
}

#[derive(Default)]
pub(super) struct Appraisal {
    /// The share of the chance of winning that was thrown away, or 0 if there is nothing to blame.
    pub cost: f64,
    pub chances: Option<Chances>,
    /// The cells of the 50/50 that nothing could resolve, if that is what it was.
    pub fifty_fifty: Vec<usize>,
    /// The guess that it was measured against, which need not be the hint.
    pub rival: Option<usize>,
}

/// The risks that could be run in one position.
pub(super) struct Gambles<'a> {
    sight: &'a Sight,
    risks: &'a [f64],
    pub prospects: Prospects<'a>,
    /// The guess that the coach would make, if nothing is safe.
    pub hinted: Option<usize>,
}

impl<'a> Gambles<'a> {
    pub fn of(sight: &'a Sight, odds: &'a Odds) -> Self {
        let (prospects, risks) = (Prospects::of(sight, odds), &odds.risks[..]);
        let is_forced = sight.closed_cells().all(|cell| risks[cell] > 0.0);
        let hinted = is_forced.then(|| prospects.best_guess()).flatten().map(|choice| choice.cell);
        Self { sight, risks, prospects, hinted }
    }

    /// Of opening some cells at once, none of which is certainly safe. The riskiest comes first.
    pub fn appraise(&mut self, cells: &[usize]) -> Appraisal {
        let safety = match (cells, self.prospects.outlook()) {
            ([_, _, ..], Some(outlook)) => {
                outlook.supposing(&[(cells, 0)]).map_or(0.0, |then| then.likelihood)
            }
            _ => 1.0 - self.risks[cells[0]],
        };
        let fifty_fifty = self.prospects.fifty_fifty(cells[0]).filter(|_| safety > 0.5 - 1e-9);
        let kept = if safety == 0.0 { Some(0.0) } else { self.prospects.kept(cells, &[]) };
        let chances = self.prospects.chance().zip(kept);
        let is_excused = fifty_fifty.is_some() || self.hinted.is_some_and(|cell| cells == [cell]);
        let least =
            if self.hinted.is_some() { WORSE } else { WORSE.min(NEEDLESS * (1.0 - safety)) };
        let (cost, rival) = match kept {
            _ if is_excused => (0.0, None),
            Some(kept) => (1.0 - kept, self.prospects.best_beside(cells[0])),
            None => self.estimate(cells, safety),
        };
        Appraisal {
            cost: if cost >= least { cost } else { 0.0 },
            chances: chances.map(|(before, kept)| Chances { before, after: before * kept }),
            fifty_fifty: fifty_fifty.unwrap_or_default(),
            rival,
        }
    }

    /// The cost of a guess that is clearly worse than a safe cell or than a rival guess, and otherwise 0.
    fn estimate(&self, cells: &[usize], safety: f64) -> (f64, Option<usize>) {
        let Some(outlook) = self.prospects.outlook() else { return (1.0 - safety, None) };
        let guesses = Guesses::new(self.sight, outlook);
        let spared = guesses.safety(cells[0]) * safety / (1.0 - self.risks[cells[0]]);
        let is_informative = |&cell: &usize| self.risks[cell] == 0.0 && !outlook.is_mute(cell);
        if outlook.cells().iter().any(is_informative) {
            return (1.0 - spared, None);
        }
        let best = guesses.best();
        let Some(best) = best.filter(|&best| 1.0 - safety >= self.risks[best] + WORSE) else {
            return (0.0, None);
        };
        let promise = if let [cell] = *cells { guesses.promise(cell, 0.0) } else { spared };
        let cost = 1.0 - promise / guesses.promise(best, 0.0);
        (if cost >= WORSE { cost } else { 0.0 }, Some(best))
    }

    /// Whether to take a cell for a mine is as fair a guess as any.
    pub fn is_fair_flag(&mut self, cell: usize) -> bool {
        let is_likeliest = |hinted: usize| 1.0 - self.risks[cell] < self.risks[hinted] + WORSE;
        self.hinted.is_some_and(is_likeliest)
            || self.prospects.fifty_fifty(cell).is_some()
            || self.prospects.kept(&[], &[cell]).is_some_and(|kept| kept > 1.0 - WORSE)
    }

    /// The guesses that are about as good as the best, when nothing is safe.
    pub fn as_good(&mut self) -> Vec<usize> {
        let (keeping, prospects) = (self.prospects.keeping(1.0 - WORSE / 2.0), &self.prospects);
        let rival =
            prospects.outlook().and_then(|outlook| Guesses::new(self.sight, outlook).best());
        let most = rival.or(self.hinted).map_or(0.0, |best| self.risks[best] + WORSE / 2.0);
        let is_as_good = |&cell: &usize| {
            keeping.contains(&cell)
                || Some(cell) == self.hinted
                || prospects.best_beside(cell).is_none()
                    && self.risks[cell] <= most
                    && self.risks[cell] < 1.0
                || prospects.fifties.iter().any(|cells| cells.contains(&cell))
        };
        self.sight.closed_cells().filter(is_as_good).collect()
    }
}
