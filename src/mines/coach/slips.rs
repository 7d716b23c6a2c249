//! The judgement of one move, by what could be seen before it.

use super::reasoning::{easiest_proof, theme_of};
use super::{Advice, Deduction, Odds, Sight};
use crate::History;
use crate::mines::{Action, Cover, Mines, Move, Position};
use crate::review::{Fault, Grade};

/// A guess is worse than needed once its risk exceeds that of the hint by this.
const WORSE: f64 = 0.05;
/// A chord is missed once this many of the next clicks each open a cell that it would have opened.
const CHORD_WORTH: usize = 3;

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum SlipKind {
    /// It opened a cell that was provably a mine.
    Mine,
    /// It guessed while a cell was safe.
    Guess,
    /// Nothing was safe, but another cell was much safer.
    WorseGuess,
    /// It flagged a safe cell.
    WrongFlag,
    /// It chorded beside a wrong flag, and so opened a mine.
    WrongChord,
    /// It and the next clicks did what one chord would have done.
    MissedChord,
    /// It planted a right flag that was later lifted.
    WastedFlag,
    /// Nothing was: it was as good a guess as any. Only a loss has this.
    Luck,
    /// The position is too large to tell. Only a loss has this.
    Unclear,
}

/// Why a move is at fault, or why it lost.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Slip {
    /// In what way.
    pub kind: SlipKind,
    /// The cells concerned: the one opened, the wrong flags, or those that a chord would have opened.
    pub cells: Vec<usize>,
    /// The first one's chance of being a mine, by what could be seen.
    pub risk: f64,
    /// That of the better cell.
    pub better_risk: f64,
    /// For a guess, why the better cell was safe. Otherwise what could be proved of the first cell.
    pub steps: Vec<Deduction>,
}

impl Fault<usize, Slip> {
    /// Whether it was a guess as good as any, made when nothing was safe.
    pub(super) fn is_forced(&self) -> bool {
        let Slip { kind, better_risk, .. } = self.reason;
        kind == SlipKind::Luck
            || kind == SlipKind::WrongChord && better_risk > 0.0 && self.cost < WORSE
    }
}

/// By how much more risk was run than was needed.
fn grade(excess: f64, is_fatal: bool) -> Grade {
    match excess {
        0.3.. => Grade::Blunder,
        _ if is_fatal || excess >= 0.15 => Grade::Mistake,
        _ => Grade::Inaccuracy,
    }
}

/// One move, and what could be seen before it.
pub(super) struct Turn<'a> {
    rules: &'a Mines,
    position: &'a Position,
    index: usize,
    played: Move,
    sight: Sight,
    odds: Odds,
    flags: Vec<usize>,
}

impl<'a> Turn<'a> {
    pub fn new(
        rules: &'a Mines,
        position: &'a Position,
        index: usize,
        played: Move,
    ) -> Option<Self> {
        let (sight, covers) = (Sight::of(rules, position), &position.covers);
        let flags = (0..covers.len()).filter(|&cell| covers[cell] == Cover::Flag).collect();
        Some(Self { rules, position, index, played, odds: Odds::of(&sight).ok()?, sight, flags })
    }

    /// What is said of this is visible once the game is over.
    fn is_mine(&self, cell: usize) -> bool {
        self.rules.field().is_some_and(|field| field.mines()[cell])
    }

    fn round(&self, cell: usize, is_flag: bool) -> Vec<usize> {
        self.sight
            .closed_around(cell)
            .filter(|&other| (self.position.covers[other] == Cover::Flag) == is_flag)
            .collect()
    }

    fn proof(&self, cells: &[usize]) -> Vec<Deduction> {
        easiest_proof(&self.sight, &self.odds, &self.flags, cells)
            .map_or(Vec::new(), |(_, steps)| steps)
    }

    fn fault(&self, kind: SlipKind, grade: Grade, cells: Vec<usize>) -> Option<Fault<usize, Slip>> {
        let (advice, risk) =
            (Advice::of(&self.sight, &self.odds, &self.flags)?, self.odds.risks[*cells.first()?]);
        let is_as_good = |&cell: &usize| {
            self.odds.risks[cell] <= advice.risk + if advice.risk > 0.0 { WORSE / 2.0 } else { 0.0 }
        };
        let steps = match kind {
            SlipKind::Guess => advice.steps.clone(),
            SlipKind::Mine | SlipKind::WrongFlag | SlipKind::WrongChord => self.proof(&cells[..1]),
            _ => Vec::new(),
        };
        let theme = match kind {
            SlipKind::MissedChord | SlipKind::WastedFlag => Some("chord"),
            // That lesson is also on flagging only what is proved.
            SlipKind::WrongFlag | SlipKind::WrongChord => theme_of(&steps).or(Some("chord")),
            _ => theme_of(&steps).or(advice.theme),
        };
        Some(Fault {
            index: self.index,
            played: self.played.cell,
            better: advice.cell,
            acceptable: self.sight.closed_cells().filter(is_as_good).collect(),
            cost: if matches!(kind, SlipKind::Mine | SlipKind::Guess | SlipKind::WorseGuess) {
                (risk - advice.risk).max(0.0)
            } else {
                0.0
            },
            grade,
            reason: Slip { kind, cells, risk, better_risk: advice.risk, steps },
            theme,
        })
    }

    /// The judgement of an open or a chord that ran any risk. `Luck` and `Unclear` are no faults.
    pub fn risky(&self) -> Option<Fault<usize, Slip>> {
        let (cell, risks) = (self.played.cell, &self.odds.risks);
        let targets = if self.sight.is_closed(cell) { vec![cell] } else { self.round(cell, false) };
        let is_fatal = targets.iter().any(|&cell| self.is_mine(cell));
        if is_fatal && !self.sight.is_closed(cell) {
            let mut wrong = self.round(cell, true);
            wrong.retain(|&flag| !self.is_mine(flag));
            wrong.sort_by(|&a, &b| risks[a].total_cmp(&risks[b]));
            let fault = self.fault(SlipKind::WrongChord, Grade::Blunder, wrong)?;
            // To trust a flag is to bet that it is a mine.
            let cost = (1.0 - fault.reason.risk - fault.reason.better_risk).max(0.0);
            return Some(Fault { cost, grade: grade(cost, true), ..fault });
        }
        let target = targets
            .into_iter()
            .filter(|&cell| risks[cell] > 0.0)
            .max_by(|&a, &b| risks[a].total_cmp(&risks[b]))?;
        let advice = Advice::of(&self.sight, &self.odds, &[])?;
        let excess = risks[target] - advice.risk;
        let kind = match (risks[target], advice.risk) {
            (1.0, _) => SlipKind::Mine,
            _ if !self.odds.exact => SlipKind::Unclear,
            (_, 0.0) => SlipKind::Guess,
            _ if excess >= WORSE => SlipKind::WorseGuess,
            _ => SlipKind::Luck,
        };
        self.fault(kind, grade(excess, is_fatal), vec![target])
    }

    /// `later` are the moves after this one.
    pub fn flagged(&self, later: &[Move], is_over: bool) -> Option<Fault<usize, Slip>> {
        let (cell, risk) = (self.played.cell, self.odds.risks[self.played.cell]);
        if risk == 0.0 || is_over && !self.is_mine(cell) {
            let grade = if risk == 0.0 { Grade::Mistake } else { Grade::Inaccuracy };
            // Where nothing is safe, a flag on the likeliest mine is one way to make a fair guess.
            let is_fair = |Fault { reason, .. }: &Fault<_, Slip>| {
                reason.better_risk > 0.0 && 1.0 - risk < reason.better_risk + WORSE
            };
            return self.fault(SlipKind::WrongFlag, grade, vec![cell]).filter(|it| !is_fair(it));
        }
        let is_lifted = risk == 1.0 && later.iter().any(|other| other.cell == cell);
        is_lifted.then(|| self.fault(SlipKind::WastedFlag, Grade::Inaccuracy, vec![cell]))?
    }

    pub fn missed_chord(&self, later: &[Move]) -> Option<Fault<usize, Slip>> {
        let chord = |number: usize| {
            let (targets, flags) = (self.round(number, false), self.round(number, true));
            let is_ready = flags.len() == usize::from(self.sight.numbers[number])
                && flags.iter().all(|&flag| self.odds.risks[flag] == 1.0);
            let singles = [self.played]
                .into_iter()
                .chain(later.iter().copied())
                .take_while(|it| it.action == Action::Reveal && targets.contains(&it.cell));
            let mut cells: Vec<_> = singles.map(|it| it.cell).collect();
            cells.dedup();
            (is_ready && cells.len() >= CHORD_WORTH).then_some((number, cells))
        };
        let (number, cells) = self
            .sight
            .open_around(self.played.cell)
            .filter_map(chord)
            .max_by_key(|(_, cells)| cells.len())?;
        Some(Fault {
            better: number,
            acceptable: vec![number],
            ..self.fault(SlipKind::MissedChord, Grade::Inaccuracy, cells)?
        })
    }
}

/// Why a game was lost, if it was.
pub fn loss(game: &History<Mines>) -> Option<Fault<usize, Slip>> {
    let index = game.position().exploded.and(game.cursor().checked_sub(1))?;
    Turn::new(game.rules(), &game.position_at(index), index, game.moves().next_back()?)?.risky()
}
