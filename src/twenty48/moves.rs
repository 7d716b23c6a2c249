//! A move of 2048, and its packed form.

use super::{Board, Twenty48};
use crate::{Direction, History, Moves, Result, Seed};

const CELL_SHIFT: u16 = 2;
const IS_FOUR: u16 = 1 << 8;
const NAMES_TILE: u16 = 1 << 9;

/// The tile that appears after a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    /// Its cell, row by row.
    pub cell: usize,
    /// Whether it is a 4 and not a 2.
    pub four: bool,
}

/// A slide. Only in a [listed](Twenty48::listed) game may it name the tile that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The way that the tiles slide.
    pub direction: Direction,
    /// The new tile, or `None` to leave it to luck.
    pub tile: Option<NewTile>,
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self { direction, tile: None }
    }
}

impl NewTile {
    /// The tile that `dealt` has and `slid` has not, if that is their one difference.
    pub fn between(slid: &Board, dealt: &Board) -> Option<Self> {
        let cell = slid
            .empty_cells()
            .find(|&cell| dealt.ranks().get(cell).is_some_and(|&rank| rank > 0))?;
        let tile = Self { cell, four: dealt.ranks()[cell] == 2 };
        (tile.on(slid) == *dealt).then_some(tile)
    }

    pub(crate) fn on(self, slid: &Board) -> Board {
        let mut dealt = *slid;
        dealt.place(self.cell, 1 + u8::from(self.four));
        dealt
    }
}

impl Moves for Twenty48 {
    type Move = Move;

    fn pack(Move { direction, tile }: Move) -> u16 {
        let tile = tile.map_or(0, |NewTile { cell, four }| {
            // No board has a cell past 63, so such a move packs to a code that none accepts.
            let cell = if cell < 64 { (cell as u16) << CELL_SHIFT } else { !3 };
            NAMES_TILE | cell | if four { IS_FOUR } else { 0 }
        });
        direction as u16 | tile
    }

    fn unpack(code: u16) -> Move {
        let tile =
            NewTile { cell: usize::from(code >> CELL_SHIFT & 63), four: code & IS_FOUR != 0 };
        Move {
            direction: Direction::from_code(code),
            tile: (code & NAMES_TILE != 0).then_some(tile),
        }
    }
}

impl History<Twenty48> {
    /// The game so far with every tile named, and with `seed` for the tiles to come.
    pub fn listed(&self, seed: Seed) -> Result<Self> {
        let (rules, mut position) = (self.rules(), self.position_at(0));
        let mut listed =
            Self::new(Twenty48::listed(position.board, position.score, rules.twos_only(), seed));
        for played in self.moves() {
            let cell = rules.advance_by(&mut position, played, |_| {});
            let tile = cell.map(|cell| NewTile { cell, four: position.board.ranks()[cell] == 2 });
            listed.make(Move { tile, ..played })?;
        }
        Ok(listed)
    }
}
