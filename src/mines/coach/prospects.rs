//! What can be known of the chance of winning a position, and of what a guess does to it.

use super::endgame::Endgame;
use super::fifty::{fifty_fifties, fifty_fifty};
use super::guess::{Guesses, rounded};
use super::regions::endgames;
use super::{Odds, Sight};
use crate::mines::layouts::Outlook;

/// A part of the board is searched if it has at most this many layouts.
const MOST_LAYOUTS: usize = 8000;
/// How many layouts the searches of one position may look at. Each stake that is weighed has as many again.
const BUDGET: usize = 6_000_000;

/// A part of the board whose perfect play is known.
struct Solved {
    endgame: Endgame,
    wins: u32,
    best: usize,
}

/// The guess to make when nothing is safe.
pub(super) struct Choice {
    pub cell: usize,
    /// If it is made now only because nothing can ever help with it, the cells concerned.
    pub sealed: Vec<usize>,
    pub is_fifty_fifty: bool,
}

pub(super) struct Prospects<'a> {
    sight: &'a Sight,
    odds: &'a Odds,
    /// `None` if the position is too large to count.
    outlook: Option<Outlook>,
    /// The cells of each 50/50 that nothing can resolve.
    pub fifties: Vec<Vec<usize>>,
    solved: Vec<Solved>,
    /// Whether the solved parts are all that is left.
    is_whole: bool,
}

impl Solved {
    fn of(
        mut endgame: Endgame,
        outlook: &Outlook,
        fifties: &[Vec<usize>],
        budget: &mut usize,
    ) -> Option<Self> {
        endgame.budget = *budget;
        let found = endgame.wins(&[], &[], 0).and_then(|wins| {
            let mut cells = endgame.cells.clone();
            cells.sort_by_cached_key(|&cell| {
                (
                    !fifties.iter().any(|cells| cells.contains(&cell)),
                    outlook.is_mute(cell),
                    rounded(outlook.risks[cell]),
                )
            });
            let wins_all = |&cell: &usize| endgame.wins(&[cell], &[], wins - 1) == Some(wins);
            Some((wins, cells.into_iter().find(wins_all)?))
        });
        *budget = endgame.budget;
        found.map(|(wins, best)| Self { endgame, wins, best })
    }

    fn holds(&self, cell: usize) -> bool {
        self.endgame.cells.contains(&cell)
    }
}

impl<'a> Prospects<'a> {
    pub fn of(sight: &'a Sight, odds: &'a Odds) -> Self {
        let (outlook, mut solved, mut is_whole) = (Outlook::of(sight, odds), Vec::new(), false);
        let fifties = outlook.as_ref().map_or(Vec::new(), fifty_fifties);
        if let Some(outlook) = &outlook {
            let (parts, is_all) = endgames(sight, odds, outlook, MOST_LAYOUTS);
            let (count, mut budget) = (parts.len(), BUDGET);
            solved.extend(
                parts.into_iter().filter_map(|it| Solved::of(it, outlook, &fifties, &mut budget)),
            );
            is_whole = is_all && solved.len() == count;
        }
        Self { sight, odds, outlook, fifties, solved, is_whole }
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()
    }

    /// The chance of winning with perfect play.
    pub fn chance(&self) -> Option<f64> {
        let share = |part: &Solved| f64::from(part.wins) / part.endgame.size() as f64;
        self.is_whole.then(|| self.solved.iter().map(share).product())
    }

    /// The cells of a 50/50 that nothing can resolve, if this cell is in one.
    pub fn fifty_fifty(&self, cell: usize) -> Option<Vec<usize>> {
        fifty_fifty(self.outlook()?, cell)
    }

    /// The share of that chance that is left after staking the game on some undecided cells being safe
    /// and others mines. It can be known of a pocket when the chance itself is not.
    pub fn kept(&mut self, safe: &[usize], mines: &[usize]) -> Option<f64> {
        let staked = || safe.iter().chain(mines);
        staked().all(|&cell| self.best_beside(cell).is_some()).then_some(())?;
        let kept = |part: &mut Solved| {
            part.endgame.budget = BUDGET;
            Some(f64::from(part.endgame.wins(safe, mines, 0)?) / f64::from(part.wins))
        };
        self.solved.iter_mut().filter(|part| staked().any(|&it| part.holds(it))).map(kept).product()
    }

    /// The cells that are known to keep more than a share of the chance.
    pub fn keeping(&mut self, share: f64) -> Vec<usize> {
        let (mut cells, mut budget) = (Vec::new(), BUDGET);
        for Solved { endgame, wins, .. } in &mut self.solved {
            let (floor, mut own) = ((share * f64::from(*wins)) as u32, endgame.cells.clone());
            endgame.budget = budget;
            own.retain(|&cell| endgame.wins(&[cell], &[], floor) > Some(floor));
            budget = endgame.budget;
            cells.extend(own);
        }
        cells
    }

    /// The best cell of the part that this one is in, if that part is solved.
    pub fn best_beside(&self, cell: usize) -> Option<usize> {
        self.solved.iter().find(|part| part.holds(cell)).map(|part| part.best)
    }

    /// `None` if every closed cell is a mine.
    pub fn best_guess(&self) -> Option<Choice> {
        let (sight, risks) = (self.sight, &self.odds.risks);
        let plain = |cell| Choice { cell, sealed: Vec::new(), is_fifty_fifty: false };
        let safest = || {
            let cells = sight.closed_cells().filter(|&cell| risks[cell] < 1.0);
            cells.min_by_key(|&cell| (rounded(risks[cell]), sight.closed_around(cell).count()))
        };
        let Some(outlook) = self.outlook() else { return safest().map(plain) };
        let fifty =
            |cell| Some(Choice { cell, sealed: self.fifty_fifty(cell)?, is_fifty_fifty: true });
        let unsolved_fifty = || {
            let cells = self.fifties.iter().find(|cells| self.best_beside(cells[0]).is_none())?;
            fifty(Guesses::new(sight, outlook).best_of(cells.clone())?)
        };
        let solved = || {
            let part = self.solved.iter().min_by_key(|part| rounded(risks[part.best]))?;
            let sealed = if self.is_whole { Vec::new() } else { part.endgame.cells.clone() };
            Some(Choice { sealed, ..plain(part.best) })
        };
        (self.solved.iter().find_map(|part| fifty(part.best)))
            .or_else(unsolved_fifty)
            .or_else(solved)
            .or_else(|| Guesses::new(sight, outlook).best().or_else(safest).map(plain))
    }
}
