//! The eight ways to turn and mirror a board of rows × columns.

use crate::Direction;

/// One of them. The board is mirrored first, and then its rows may become its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    across: bool,
    down: bool,
    transposed: bool,
}

impl Symmetry {
    /// The mirror in the diagonal from the first cell.
    pub const DIAGONAL: Self = Self::nth(4);

    /// Bit 0 mirrors left and right, bit 1 top and bottom, and bit 2 swaps rows with columns.
    pub const fn nth(bits: u64) -> Self {
        Self { across: bits & 1 != 0, down: bits & 2 != 0, transposed: bits & 4 != 0 }
    }

    /// How many columns the board has afterwards.
    pub fn columns(self, [rows, columns]: [usize; 2]) -> usize {
        if self.transposed { rows } else { columns }
    }

    /// Where a cell of the board goes.
    pub fn cell(self, [rows, columns]: [usize; 2], cell: usize) -> usize {
        let row = if self.down { rows - 1 - cell / columns } else { cell / columns };
        let column = if self.across { columns - 1 - cell % columns } else { cell % columns };
        if self.transposed { column * rows + row } else { row * columns + column }
    }

    /// The board's cells afterwards, row by row.
    pub fn cells<T: Copy>(self, sides: [usize; 2], cells: &[T]) -> Vec<T> {
        let mut moved = cells.to_vec();
        cells.iter().enumerate().for_each(|(cell, &it)| moved[self.cell(sides, cell)] = it);
        moved
    }

    /// What a direction becomes.
    pub fn direction(self, way: Direction) -> Direction {
        let is_mirrored = if (way as u16) < 2 { self.across } else { self.down };
        Direction::from_code(way as u16 ^ u16::from(is_mirrored) ^ (2 * u16::from(self.transposed)))
    }
}
