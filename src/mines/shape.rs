//! A board's size, and which cells touch.

use crate::Result;
use crate::problem::problem;

const LONGEST_SIDE: usize = 100;

/// Rows and columns. Cells are numbered row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    rows: usize,
    columns: usize,
}

impl Shape {
    /// A shape with room for a mine and a safe cell.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        if !(1..=LONGEST_SIDE).contains(&rows) {
            return Err(problem!("Rows must be a whole number from 1 to {0}.", LONGEST_SIDE));
        }
        if !(1..=LONGEST_SIDE).contains(&columns) {
            return Err(problem!("Columns must be a whole number from 1 to {0}.", LONGEST_SIDE));
        }
        if rows * columns < 2 {
            return Err(problem!(
                "A board needs at least 2 cells: one for a mine and one to open."
            ));
        }
        Ok(Self { rows, columns })
    }

    /// Refuses a number of mines that leaves no mine or no safe cell.
    pub fn check_mines(self, mines: usize) -> Result<()> {
        if (1..self.cells()).contains(&mines) {
            return Ok(());
        }
        Err(problem!("Mines must be a whole number from 1 to {0} on this board.", self.cells() - 1))
    }

    /// How many rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// How many columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// How many cells.
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// The cell in a row and column, both counted from 0.
    pub fn cell(self, row: usize, column: usize) -> Result<usize> {
        if row < self.rows && column < self.columns {
            return Ok(row * self.columns + column);
        }
        Err(problem!(
            "That cell is off the board. Rows are 0 to {0} and columns 0 to {1}.",
            self.rows - 1,
            self.columns - 1
        ))
    }

    /// A cell's row and column.
    #[inline]
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cell in the middle.
    pub fn centre(self) -> usize {
        self.rows / 2 * self.columns + self.columns / 2
    }

    /// The other cells no more than `reach` rows and columns away.
    #[inline]
    pub fn within(self, cell: usize, reach: usize) -> impl Iterator<Item = usize> + Clone {
        let (row, column) = self.place(cell);
        let span = move |middle: usize, side: usize| {
            middle.saturating_sub(reach)..side.min(middle + reach + 1)
        };
        let cells_of =
            move |row| span(column, self.columns).map(move |column| row * self.columns + column);
        span(row, self.rows).flat_map(cells_of).filter(move |&other| other != cell)
    }

    /// The up to eight cells that touch one.
    #[inline]
    pub fn around(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.within(cell, 1)
    }
}
