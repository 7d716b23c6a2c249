//! Chains named deductions into the easiest proof of a cell, as a player would.

use super::patterns::{Deduction, Knowledge, Pattern};
use super::{Odds, Sight};
use std::collections::BTreeSet;

/// Deductions go on for at most this many rounds.
const MOST_ROUNDS: usize = 12;

struct Reasoning<'a> {
    knowledge: Knowledge<'a>,
    clues: Vec<usize>,
    steps: Vec<Deduction>,
    /// For each cell, the steps that its proof takes.
    proofs: Vec<BTreeSet<usize>>,
}

impl<'a> Reasoning<'a> {
    fn new(sight: &'a Sight, given: &[usize]) -> Self {
        let mut facts = vec![None; sight.numbers.len()];
        given.iter().for_each(|&cell| facts[cell] = Some(true));
        let proofs = vec![BTreeSet::new(); facts.len()];
        Self {
            knowledge: Knowledge { sight, facts },
            clues: sight.clues(),
            steps: Vec::new(),
            proofs,
        }
    }

    fn effort(&self, steps: &BTreeSet<usize>) -> usize {
        steps.iter().map(|&step| self.steps[step].effort()).sum()
    }

    fn grounds(&self, step: &Deduction) -> BTreeSet<usize> {
        step.known
            .iter()
            .chain(&step.cleared)
            .flat_map(|&cell| self.proofs[cell].iter().copied())
            .collect()
    }

    /// Makes all the deductions of the easiest kind that has any. Returns whether there were any.
    fn deduce(&mut self) -> bool {
        let knowledge = &self.knowledge;
        self.clues.retain(|&clue| !knowledge.unknown(clue).is_empty());
        let mut found: Vec<_> =
            self.clues.iter().filter_map(|&clue| knowledge.single(clue)).collect();
        if found.is_empty() {
            for &clue in &self.clues {
                found.extend(
                    [false, true].into_iter().filter_map(|is_down| knowledge.line(clue, is_down)),
                );
                let near = knowledge
                    .sight
                    .shape
                    .within(clue, 2)
                    .filter(|other| self.clues.binary_search(other).is_ok());
                found.extend(near.filter_map(|other| knowledge.pair(clue, other)));
            }
        }
        // Of equals, the one that finds more saves a step later.
        found.sort_by_cached_key(|step| {
            (step.effort() + self.effort(&self.grounds(step)), std::cmp::Reverse(step.mines.len()))
        });
        let before = self.steps.len();
        for step in found {
            let mut proof = self.grounds(&step);
            proof.insert(self.steps.len());
            for (cells, fact) in [(&step.mines, true), (&step.safe, false)] {
                for &cell in cells {
                    if self.knowledge.facts[cell].is_none() {
                        (self.knowledge.facts[cell], self.proofs[cell]) =
                            (Some(fact), proof.clone());
                    }
                }
            }
            self.steps.push(step);
        }
        self.steps.len() > before
    }

    fn listed(&self, steps: &BTreeSet<usize>) -> Vec<Deduction> {
        steps.iter().map(|&step| self.steps[step].clone()).collect()
    }

    /// The easiest of these cells to prove by named deductions, and its proof.
    fn by_name(&mut self, cells: &[usize]) -> Option<(usize, Vec<Deduction>)> {
        for _ in 0..MOST_ROUNDS {
            let is_new = self.deduce();
            let proved = cells.iter().filter(|&&cell| !self.proofs[cell].is_empty());
            if let Some(&cell) = proved.min_by_key(|&&cell| self.effort(&self.proofs[cell])) {
                return Some((cell, self.listed(&self.proofs[cell])));
            }
            is_new.then_some(())?;
        }
        None
    }

    /// The same, once those have run out.
    fn otherwise(&self, cells: &[usize], risks: &[f64]) -> Option<(usize, Vec<Deduction>)> {
        let knowledge = &self.knowledge;
        let (cell, last) =
            knowledge.by_count(cells).or_else(|| knowledge.by_cases(cells, risks))?;
        // A count takes the mines that patterns find as found: to prove each would be to replay the game.
        let mut steps = if last.pattern == Pattern::Cases {
            self.listed(&self.grounds(&last))
        } else {
            Vec::new()
        };
        steps.push(last);
        Some((cell, steps))
    }
}

/// Of those of some cells that `odds` shows to be certain, the easiest to prove, and the steps of its proof.
/// Mines that are flagged, and certain, are taken as found.
pub fn easiest_proof(
    sight: &Sight,
    odds: &Odds,
    flags: &[usize],
    cells: &[usize],
) -> Option<(usize, Vec<Deduction>)> {
    let is_certain = |&cell: &usize| {
        odds.risks.get(cell).is_some_and(|risk| risk.fract() == 0.0) && sight.is_closed(cell)
    };
    let cells = &cells.iter().copied().filter(is_certain).collect::<Vec<_>>();
    cells.first()?;
    let given: Vec<_> = flags
        .iter()
        .copied()
        .filter(|&flag| odds.risks.get(flag) == Some(&1.0) && !cells.contains(&flag))
        .collect();
    let mut reasoning = Reasoning::new(sight, &given);
    reasoning.by_name(cells).or_else(|| reasoning.otherwise(cells, &odds.risks))
}

/// The lesson for a proof: that of its hardest step.
pub fn theme_of(steps: &[Deduction]) -> Option<&'static str> {
    steps.iter().max_by_key(|step| step.effort()).map(Deduction::theme)
}

/// The mines that one number alone shows.
pub(super) fn found_by_counting(sight: &Sight) -> Vec<usize> {
    let nothing = Knowledge { sight, facts: vec![None; sight.numbers.len()] };
    sight
        .clues()
        .into_iter()
        .filter_map(|clue| nothing.single(clue))
        .flat_map(|step| step.mines)
        .collect()
}
