//! Lays the mines round the first click, if asked in such a way that no guess is needed.

use super::logic::{Known, Logic};
use super::{Field, Shape};
use crate::problem::problem;
use crate::{Result, Rng, Seed};

/// Budgets count cells looked at, not time, so that a seed deals the same board on every machine.
/// First whole boards are drawn until one needs no guess, which favours no such board over another.
const DRAWING_BUDGET: usize = 12_000;
/// Large or dense boards seldom come out right, so then one is mended; past this, we give up.
const MENDING_BUDGET: usize = 30_000_000;
/// A pass over a board costs about as much as looking at it this many times.
const PASS_COST: usize = 12;

pub(super) fn deal(
    shape: Shape,
    mines: usize,
    first: usize,
    no_guess: bool,
    seed: Seed,
) -> Result<Field> {
    let mut kept_clear: Vec<_> = shape.around(first).chain([first]).collect();
    if mines + kept_clear.len() > shape.cells() {
        kept_clear = vec![first];
    }
    let allowed = (0..shape.cells()).filter(|cell| !kept_clear.contains(cell)).collect();
    let mut dealer = Dealer { shape, mines, first, allowed, rng: Rng::new(seed), spent: 0 };
    if !no_guess {
        return Ok(dealer.draw());
    }
    let found = dealer.draw_until_fair().or_else(|| dealer.mend_until_fair());
    found.ok_or_else(|| problem!("No board that needs no guess was found with this many mines."))
}

struct Dealer {
    shape: Shape,
    mines: usize,
    first: usize,
    /// The cells that may hold a mine.
    allowed: Vec<usize>,
    rng: Rng,
    spent: usize,
}

impl Dealer {
    fn draw(&mut self) -> Field {
        self.rng.shuffle_front(&mut self.allowed, self.mines);
        Field::new(self.shape, self.allowed[..self.mines].iter().copied())
    }

    fn draw_until_fair(&mut self) -> Option<Field> {
        (0..DRAWING_BUDGET / self.shape.cells()).find_map(|_| {
            let field = self.draw();
            let mut logic = Logic::new(&field, self.first);
            loop {
                logic.deduce_locally(&field);
                if logic.is_cleared() {
                    return Some(field);
                }
                if !logic.deduce_globally(&field) {
                    return None;
                }
            }
        })
    }

    /// Plays through, moving a mine wherever deduction stops. A move may spoil an earlier deduction,
    /// so only a pass that moves nothing proves the board.
    fn mend_until_fair(&mut self) -> Option<Field> {
        let mut field = self.draw();
        while self.spent < MENDING_BUDGET {
            self.spent += PASS_COST * self.shape.cells() + 200;
            let (mut logic, mut mended) = (Logic::new(&field, self.first), false);
            loop {
                logic.deduce_locally(&field);
                if logic.is_cleared() && !mended {
                    return Some(field);
                }
                mended = true;
                if logic.is_cleared()
                    || self.spent >= MENDING_BUDGET
                    || !self.move_a_mine(&mut field, &mut logic)
                {
                    break;
                }
            }
        }
        None
    }

    fn pick(&mut self, cells: Vec<usize>) -> Option<usize> {
        cells.get(self.rng.index(cells.len())).copied()
    }

    /// Moves a mine from where deduction has stopped to where it has not yet been. Returns false if
    /// that could not be done without upsetting what is known, so the pass must start over.
    fn move_a_mine(&mut self, field: &mut Field, logic: &mut Logic) -> bool {
        self.spent += 2 * self.shape.cells() + 50;
        let (mut stuck, mut walls, mut beyond, mut behind) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for &cell in &self.allowed {
            let touches = |fact| self.shape.around(cell).any(|other| logic.known[other] == fact);
            match (logic.known[cell], field.mines()[cell]) {
                (Known::Nothing, true) if touches(Known::Open) => stuck.push(cell),
                (Known::Nothing, false) if !touches(Known::Open) => beyond.push(cell),
                (Known::Mine, _) if touches(Known::Nothing) => walls.push(cell),
                (Known::Open, _) => behind.push(cell),
                _ => {}
            }
        }
        let carries_on = !stuck.is_empty() && !beyond.is_empty();
        let from = self.pick(if stuck.is_empty() { walls } else { stuck });
        let to = self.pick(if carries_on { beyond } else { behind });
        let (Some(from), Some(to)) = (from, to) else {
            *field = self.draw();
            return false;
        };
        field.toggle(from);
        field.toggle(to);
        logic.revisit(field, from);
        carries_on
    }
}
