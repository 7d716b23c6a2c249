//! Where the mines are.

use super::Shape;
use crate::Result;
use crate::problem::problem;

/// The mines of one board, and each cell's count of those that touch it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    shape: Shape,
    mines: Vec<bool>,
    counts: Vec<u8>,
}

impl Field {
    pub(crate) fn new(shape: Shape, mines: impl IntoIterator<Item = usize>) -> Self {
        let mut field =
            Self { shape, mines: vec![false; shape.cells()], counts: vec![0; shape.cells()] };
        mines.into_iter().for_each(|cell| field.toggle(cell));
        field
    }

    /// Lays a mine in a cell, or lifts the one that is there.
    pub(super) fn toggle(&mut self, cell: usize) {
        self.mines[cell] ^= true;
        let change = if self.mines[cell] { 1 } else { -1 };
        self.shape
            .around(cell)
            .for_each(|other| self.counts[other] = self.counts[other].wrapping_add_signed(change));
    }

    /// Reads rows of `*` for a mine and `.` for none, split by `/` or line ends.
    pub fn parse(text: &str) -> Result<Self> {
        let letters = |row: &str| {
            row.chars()
                .filter(|&letter| !letter.is_whitespace() && !",\u{feff}".contains(letter))
                .collect()
        };
        let rows: Vec<Vec<char>> = text
            .split(['/', '\n', '\r'])
            .map(letters)
            .filter(|row: &Vec<_>| !row.is_empty())
            .take(101)
            .collect();
        let first = rows.first().ok_or_else(|| problem!("The position is empty."))?;
        let (shape, mut mines) = (Shape::new(rows.len(), first.len())?, Vec::new());
        for (index, row) in rows.iter().enumerate() {
            if let Some(letter) = row.iter().find(|&&letter| letter != '*' && letter != '.') {
                return Err(problem!(
                    "Row {0}: “{1}” is not a cell. Use * for a mine and . for none.",
                    index + 1,
                    letter
                ));
            }
            if row.len() != first.len() {
                return Err(problem!(
                    "Row {0} needs {2} cells, like row 1, but has {1}.",
                    index + 1,
                    row.len(),
                    first.len()
                ));
            }
            mines.extend(
                (0..row.len())
                    .filter(|&column| row[column] == '*')
                    .map(|column| index * row.len() + column),
            );
        }
        shape.check_mines(mines.len())?;
        Ok(Self::new(shape, mines))
    }

    /// What [`parse`](Self::parse) reads.
    pub fn to_text(&self) -> String {
        let row =
            |row: &[bool]| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect::<String>();
        self.mines.chunks(self.shape.columns()).map(row).collect::<Vec<_>>().join("/")
    }

    /// Its size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// For each cell, whether it holds a mine.
    pub fn mines(&self) -> &[bool] {
        &self.mines
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    /// How many mines touch a cell.
    pub fn count(&self, cell: usize) -> u8 {
        self.counts[cell]
    }

    /// Visits a cell and spreads through cells that touch no mine, without recursion.
    /// `enter` returns false for a cell that is not to be opened, or already is.
    pub(super) fn spread(&self, start: usize, mut enter: impl FnMut(usize) -> bool) {
        let mut waiting = Vec::from_iter(enter(start).then_some(start));
        while let Some(cell) = waiting.pop() {
            if self.counts[cell] == 0 {
                waiting.extend(self.shape.around(cell).filter(|&other| enter(other)));
            }
        }
    }

    /// The board's 3BV: the fewest clicks that clear it without chords.
    pub fn three_bv(&self) -> usize {
        self.three_bv_left(|_| false)
    }

    /// The openings and lone numbers that are not yet wholly open.
    pub(super) fn three_bv_left(&self, is_open: impl Fn(usize) -> bool) -> usize {
        let mut done = self.mines.clone();
        let mut openings = 0;
        for cell in 0..done.len() {
            if self.counts[cell] == 0 && !done[cell] {
                let mut is_left = false;
                self.spread(cell, |cell| {
                    is_left |= self.counts[cell] == 0 && !is_open(cell);
                    !std::mem::replace(&mut done[cell], true)
                });
                openings += usize::from(is_left);
            }
        }
        openings + (0..done.len()).filter(|&cell| !done[cell] && !is_open(cell)).count()
    }
}
