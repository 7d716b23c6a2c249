//! The judgement of one move, by what could be seen before it.

use super::gamble::{Appraisal, Chances, Gambles};
use super::reasoning::{easiest_proof, theme_of};
use super::{Advice, Deduction, Odds, Sight};
use crate::History;
use crate::mines::{Action, Cover, Mines, Move, Position};
use crate::review::{Fault, Grade};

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
    /// It guessed while a cell was safe, and so lowered the chance of winning.
    Guess,
    /// It had to guess, but another guess gave a clearly better chance of winning.
    WorseGuess,
    /// It flagged a safe cell.
    WrongFlag,
    /// It chorded beside a wrong flag, and so opened a mine.
    WrongChord,
    /// It and the next clicks did what one chord would have done.
    MissedChord,
    /// It planted a right flag that was later lifted.
    WastedFlag,
    /// Nothing was: it was as good a guess as any, or one that had to be made some time. Only a loss has this.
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
    /// After a provable mine or a wrong chord, why the better cell was safe, if it was.
    pub better_steps: Vec<Deduction>,
    /// For a move that ran a risk, what it did to the chance of winning, where that can be computed.
    pub chances: Option<Chances>,
    /// The cells of the 50/50 that nothing could resolve, if that is what it took.
    pub fifty_fifty: Vec<usize>,
}

impl Fault<usize, Slip> {
    /// Whether it was a guess that cannot be blamed.
    pub(super) fn is_forced(&self) -> bool {
        matches!(self.reason.kind, SlipKind::Luck | SlipKind::WrongChord) && self.cost == 0.0
    }
}

/// By the share of the chance of winning that was thrown away, however it turned out.
fn grade(cost: f64) -> Grade {
    match cost {
        0.3.. => Grade::Blunder,
        0.15.. => Grade::Mistake,
        _ => Grade::Inaccuracy,
    }
}

/// The best move, and the cells that were about as good.
type Instead = (Advice, Vec<usize>);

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

    /// What could have been done, and all that was as good.
    fn instead(&self, gambles: &mut Gambles, rival: Option<usize>) -> Option<Instead> {
        let Some(hinted) = gambles.hinted else { return self.instead_safely() };
        let guess = || (Advice::plain(&self.odds, &[], rival.unwrap_or(hinted)), gambles.as_good());
        // Part of a position that is too large to count may still prove a cell safe.
        Some(self.instead_safely().unwrap_or_else(guess))
    }

    fn instead_safely(&self) -> Option<Instead> {
        let safe = self.sight.closed_cells().filter(|&cell| self.odds.risks[cell] == 0.0);
        Some((Advice::safe(&self.sight, &self.odds, &self.flags)?, safe.collect()))
    }

    /// A fault that ran no risk.
    fn harmless(
        &self,
        kind: SlipKind,
        grade: Grade,
        cells: Vec<usize>,
    ) -> Option<Fault<usize, Slip>> {
        let guess = || self.instead(&mut Gambles::of(&self.sight, &self.odds), None);
        let instead = self.instead_safely().or_else(guess)?;
        Some(Fault { grade, ..self.fault(kind, cells, instead, Appraisal::default())? })
    }

    fn fault(
        &self,
        kind: SlipKind,
        cells: Vec<usize>,
        (advice, acceptable): Instead,
        Appraisal { cost, chances, fifty_fifty, .. }: Appraisal,
    ) -> Option<Fault<usize, Slip>> {
        let (risk, better_risk) = (self.odds.risks[*cells.first()?], advice.risk);
        let (mut better, mut better_steps) = (advice.cell, Vec::new());
        let steps = match kind {
            SlipKind::Guess => advice.steps.clone(),
            SlipKind::Mine | SlipKind::WrongFlag | SlipKind::WrongChord => self.proof(&cells[..1]),
            _ => Vec::new(),
        };
        if matches!(kind, SlipKind::Mine | SlipKind::WrongChord) && better_risk == 0.0 {
            // Best is a cell that is still there to be opened: not the wrong flag, nor one that the chord took.
            let is_chorded = |cell| {
                kind == SlipKind::WrongChord && self.round(self.played.cell, false).contains(&cell)
            };
            let (chorded, others): (Vec<_>, Vec<_>) = acceptable
                .iter()
                .filter(|it| !self.flags.contains(it))
                .partition(|&&it| is_chorded(it));
            let proof =
                |cells: &[usize]| easiest_proof(&self.sight, &self.odds, &self.flags, cells);
            (better, better_steps) =
                proof(&others).or_else(|| proof(&chorded)).unwrap_or((advice.cell, advice.steps));
        }
        let theme = match kind {
            SlipKind::MissedChord | SlipKind::WastedFlag => Some("chord"),
            // That lesson is also on flagging only what is proved.
            SlipKind::WrongFlag | SlipKind::WrongChord => theme_of(&steps).or(Some("chord")),
            _ => theme_of(&steps).or(advice.theme).or(Some("guess")),
        };
        Some(Fault {
            index: self.index,
            played: self.played.cell,
            better,
            acceptable,
            cost,
            grade: grade(cost),
            reason: Slip {
                kind,
                cells,
                risk,
                better_risk,
                steps,
                better_steps,
                chances,
                fifty_fifty,
            },
            theme,
        })
    }

    /// The judgement of an open or a chord that ran any risk. `Luck` and `Unclear` are no faults.
    pub fn risky(&self) -> Option<Fault<usize, Slip>> {
        let (cell, risks) = (self.played.cell, &self.odds.risks);
        let mut targets =
            if self.sight.is_closed(cell) { vec![cell] } else { self.round(cell, false) };
        targets.retain(|&cell| risks[cell] > 0.0);
        targets.sort_by(|&a, &b| risks[b].total_cmp(&risks[a]));
        let (target, mut gambles) = (*targets.first()?, Gambles::of(&self.sight, &self.odds));
        let appraisal = match gambles.appraise(&targets) {
            _ if self.position.first_opened.is_none() => Appraisal::default(),
            // The coach does not know that such a board can always be won.
            _ if self.rules.no_guess => Appraisal { cost: risks[target], ..Appraisal::default() },
            appraisal => appraisal,
        };
        let instead =
            self.instead(&mut gambles, appraisal.rival.filter(|_| appraisal.cost > 0.0))?;
        if !self.sight.is_closed(cell) && targets.iter().any(|&cell| self.is_mine(cell)) {
            let mut wrong = self.round(cell, true);
            wrong.retain(|&flag| !self.is_mine(flag));
            wrong.sort_by(|&a, &b| risks[a].total_cmp(&risks[b]));
            return self.fault(SlipKind::WrongChord, wrong, instead, appraisal);
        }
        let kind = match (risks[target], appraisal.cost, instead.0.risk) {
            (1.0, ..) => SlipKind::Mine,
            _ if !self.odds.exact => SlipKind::Unclear,
            (_, 0.0, _) => SlipKind::Luck,
            (.., 0.0) => SlipKind::Guess,
            _ => SlipKind::WorseGuess,
        };
        self.fault(kind, vec![target], instead, appraisal)
    }

    /// `later` are the moves after this one.
    pub fn flagged(&self, later: &[Move], is_over: bool) -> Option<Fault<usize, Slip>> {
        let (cell, risk) = (self.played.cell, self.odds.risks[self.played.cell]);
        if risk == 0.0 {
            return self.harmless(SlipKind::WrongFlag, Grade::Mistake, vec![cell]);
        }
        let kind = if is_over && !self.is_mine(cell) {
            // A flag on the likeliest mine is one way to make a fair guess.
            let is_fair = Gambles::of(&self.sight, &self.odds).is_fair_flag(cell);
            (!is_fair).then_some(SlipKind::WrongFlag)
        } else {
            (risk == 1.0 && later.iter().any(|it| it.cell == cell)).then_some(SlipKind::WastedFlag)
        };
        self.harmless(kind?, Grade::Inaccuracy, vec![cell])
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
            ..self.harmless(SlipKind::MissedChord, Grade::Inaccuracy, cells)?
        })
    }
}

/// Why a game was lost, if it was.
pub fn loss(game: &History<Mines>) -> Option<Fault<usize, Slip>> {
    let index = game.position().exploded.and(game.cursor().checked_sub(1))?;
    Turn::new(game.rules(), &game.position_at(index), index, game.moves().next_back()?)?.risky()
}
