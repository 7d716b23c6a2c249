//! The questions of Minesweeper: a cell to open, or a number to chord on.

use super::coach::{Advice, Odds, Sight};
use super::{Shape, View};
use crate::practice::{Drill, Ruling, damaged_question};
use crate::{Result, Seed, Symmetry};

/// Answers are explained as the player waits, which is quick up to this many cells.
const MOST_CELLS: usize = 1000;

/// A position to go on from.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify), tsify(rename = "MinesQuestion"))]
#[non_exhaustive]
pub struct Question {
    /// The lesson that it belongs to.
    #[serde(default)]
    pub theme: Option<String>,
    /// Cells in each row.
    pub columns: usize,
    /// How many mines there are in all.
    pub mines: usize,
    /// As in a [`View`]. Every flag is provably right.
    pub cells: Vec<u8>,
    /// The cells to open, or a number to chord on.
    pub answers: Vec<usize>,
    /// Cells to keep in view, on a board too large to show whole.
    #[serde(default)]
    pub near: Option<Vec<usize>>,
}

/// A fault with its board.
#[derive(Clone, Debug, serde::Deserialize)]
#[allow(missing_docs, reason = "they are those of a view and of a fault")]
pub struct Fault {
    pub cells: Vec<u8>,
    pub columns: usize,
    pub mines: usize,
    pub theme: Option<String>,
    pub played: usize,
    pub acceptable: Vec<usize>,
    /// The kind of its reason.
    pub kind: String,
}

impl Question {
    fn sight(&self) -> Result<Sight> {
        let cells = self.cells.len();
        let shape = Shape::new(cells.checked_div(self.columns).unwrap_or(0), self.columns)?;
        let mut named = self.answers.iter().chain(self.near.iter().flatten());
        if cells > MOST_CELLS || self.answers.is_empty() || named.any(|&cell| cell >= cells) {
            return Err(damaged_question());
        }
        Sight::new(shape, &self.cells, self.mines)
    }

    fn is_chord(&self) -> bool {
        self.cells[self.answers[0]] < View::CLOSED
    }

    fn is_right(&self, shape: Shape, cell: usize) -> bool {
        let round =
            |middle, code| shape.around(middle).filter(|&it| self.cells[it] == code).count();
        self.answers.contains(&cell)
            || self.is_chord()
                && round(cell, View::FLAG) == usize::from(self.cells[cell])
                && round(cell, View::CLOSED) >= round(self.answers[0], View::CLOSED)
    }
}

impl Drill for Question {
    type Fault = Fault;
    /// The cells, with the flags that the player has planted as notes.
    type Shown = Vec<u8>;

    fn from_fault(fault: Fault) -> Option<Self> {
        let Fault { cells, columns, mines, theme, played, acceptable: answers, kind } = fault;
        let mut asked = Self { theme, columns, mines, cells, answers, near: None };
        let sight = asked.sight().ok().filter(|_| kind != "wastedFlag")?;
        let odds = Odds::of(&sight).ok().filter(|odds| odds.exact)?;
        for (code, &risk) in asked.cells.iter_mut().zip(&odds.risks) {
            *code =
                if (*code, risk) == (View::FLAG, 1.0) { *code } else { View::CLOSED.min(*code) };
        }
        // A guess is asked as the safest, so only where the review finds all of those as good as its best.
        let least = sight.closed_cells().map(|cell| odds.risks[cell]).fold(1.0, f64::min);
        if least > 0.0 && !asked.is_chord() {
            let safest = sight.closed_cells().filter(|&cell| odds.risks[cell] < least + 1e-9);
            let accepted = safest.map(|cell| asked.answers.contains(&cell).then_some(cell));
            asked.answers = accepted.collect::<Option<_>>()?;
        }
        // Where every tap is right there is nothing to ask.
        let is_wrong = |cell| asked.cells[cell] == View::CLOSED && !asked.answers.contains(&cell);
        sight.closed_cells().find(|&cell| is_wrong(cell))?;
        let distance = |cell: &usize| {
            let [(row, column), from] = [*cell, played].map(|cell| sight.shape.place(cell));
            row.abs_diff(from.0).max(column.abs_diff(from.1))
        };
        let nearest = asked.answers.iter().copied().min_by_key(distance)?;
        // A number beside the answer, so that the middle of the view does not give it away.
        let beside = sight.shape.within(nearest, 2).find(|&cell| !sight.is_closed(cell));
        Some(Self { near: Some(vec![beside.unwrap_or(nearest), nearest]), ..asked })
    }

    fn turned(&self, times: u64) -> Result<Self> {
        // Steps of five go through all eight, and change the look most from one to the next.
        let (sides, turn) =
            ([self.sight()?.shape.rows(), self.columns], Symmetry::nth(times % 8 * 5));
        let moved = |cells: &[usize]| cells.iter().map(|&cell| turn.cell(sides, cell)).collect();
        Ok(Self {
            columns: turn.columns(sides),
            cells: turn.cells(sides, &self.cells),
            answers: moved(&self.answers),
            near: self.near.as_deref().map(moved),
            ..self.clone()
        })
    }

    /// A move is the cell that is tapped, after an `f` if it is flagged.
    fn rule(&self, moves: &[String], _luck: Seed) -> Result<Option<Ruling<Vec<u8>>>> {
        let (shape, mut shown, mut is_right) = (self.sight()?.shape, self.cells.clone(), None);
        for name in moves {
            let cell = name.trim_start_matches('f').parse().ok();
            let cell = cell.filter(|&cell| cell < shown.len()).ok_or_else(damaged_question)?;
            match (name.starts_with('f'), self.cells[cell], self.is_chord()) {
                (true, View::CLOSED, false) => shown[cell] ^= View::CLOSED ^ View::FLAG,
                (false, View::CLOSED, _) | (false, _, true) if shown[cell] != View::FLAG => {
                    is_right = Some(self.is_right(shape, cell))
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(Ruling { is_right, shown }))
    }

    /// The answer that is easiest to see.
    fn answer(&self) -> Result<Vec<String>> {
        let sight = self.sight()?;
        let flags: Vec<_> =
            sight.closed_cells().filter(|&it| self.cells[it] == View::FLAG).collect();
        let advised = Advice::of(&sight, &Odds::of(&sight)?, &flags).map(|advice| advice.cell);
        let cell = advised.filter(|cell| self.answers.contains(cell)).unwrap_or(self.answers[0]);
        Ok(vec![cell.to_string()])
    }
}
