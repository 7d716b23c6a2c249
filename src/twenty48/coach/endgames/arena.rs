//! A packed board of either size that has a network: how it moves, and what the network is shown.

use crate::twenty48::Board;
use crate::twenty48::coach::bitboard::{Bitboard, RowMoves};

/// Tiles from 512 up are large: they sit still while a lap of play makes the next one.
pub const LARGE_RANK: u32 = 9;
/// A lap's worth of tiles.
pub const LAP: u32 = 1 << LARGE_RANK;

const PAIRS: usize = 24;
const LAPS: usize = 64;
const PHASES: usize = 64;
/// The rows of the first layer that stand for two neighbouring cells: 256 for each place.
pub const PAIR_ROWS: usize = PAIRS * 256;
/// All its rows. After the pairs come the lap, and how far through it the board is.
pub const ROWS: usize = PAIR_ROWS + LAPS + PHASES;

/// The rows that one board switches on.
pub type Features = [u16; PAIRS + 2];

/// A board's size. A 3×3 board lies in the top left of a [`Bitboard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arena {
    /// 3×3.
    Small,
    /// 4×4.
    Full,
}

/// For each byte of a board, its two tiles' moments across and down, and their sum.
static MOMENTS: [[[i32; 3]; 256]; 8] = {
    let mut table = [[[0; 3]; 256]; 8];
    let mut entry = 0;
    while entry < 16 * 256 {
        let (cell, byte) = (entry / 256, entry % 256);
        let value = (1 << (byte >> (4 * (cell % 2)) & 15)) & !1;
        let sums = &mut table[cell / 2][byte];
        sums[0] += value * (cell % 4) as i32;
        sums[1] += value * (cell / 4) as i32;
        sums[2] += value;
        entry += 1;
    }
    table
};

#[inline(always)]
fn moments(Bitboard(bits): Bitboard) -> [i32; 3] {
    let add = |sums: [i32; 3], (table, byte): (&[[i32; 3]; 256], u8)| {
        std::array::from_fn(|at| sums[at] + table[usize::from(byte)][at])
    };
    MOMENTS.iter().zip(bits.to_le_bytes()).fold([0; 3], add)
}

/// The sum of the tiles.
#[inline]
pub fn sum(board: Bitboard) -> u32 {
    moments(board)[2] as u32
}

/// The sum of the large tiles, and the sum of their different values.
#[inline]
fn large_tiles(Bitboard(bits): Bitboard) -> (u32, u32) {
    let values = (0..16).map(|cell| (1 << (bits >> (4 * cell) & 15)) & !(LAP - 1));
    values.fold((0, 0), |(sum, kinds), value| (sum + value, kinds | value))
}

/// The next large tile: the one that the large tiles will merge into, with one more 512 if need be.
pub fn next_large_tile(board: &Board) -> u64 {
    let large = board.values().into_iter().filter(|&value| value >= LAP.into());
    let (sum, kinds) = large.fold((0, 0), |(sum, kinds), value| (sum + value, kinds | value));
    let merged = if sum == kinds { sum + u64::from(LAP) } else { sum };
    1 << (merged & !kinds).max(LAP.into()).ilog2()
}

/// Whether going from one board to the next makes that tile.
#[inline]
pub fn makes_large_tile(before: Bitboard, after: Bitboard) -> bool {
    let (sum, kinds) = large_tiles(after);
    sum == kinds && (sum, kinds) != large_tiles(before)
}

impl Arena {
    /// Cells along one side.
    pub fn side(self) -> u32 {
        if self == Self::Small { 3 } else { 4 }
    }

    /// The one of a board's size.
    pub fn of(board: &Board) -> Option<Self> {
        [Self::Small, Self::Full].into_iter().find(|arena| arena.side() as usize == board.size())
    }

    /// A board as it is packed, unless it is unlike any that a network has seen.
    pub fn pack(board: &Board) -> Option<(Self, Bitboard)> {
        let arena = Self::of(board).filter(|arena| board.top_rank() <= arena.top_rank())?;
        let shifted = |(cell, &rank): (usize, &u8)| u64::from(rank) << arena.shift(cell);
        let bits = Bitboard(board.ranks().iter().enumerate().map(shifted).sum());
        (sum(bits) < (2 << arena.top_rank()) + LAP).then_some((arena, bits))
    }

    /// The plain board.
    pub fn unpack(self, Bitboard(bits): Bitboard) -> Board {
        let mut board = Board::empty(self.side() as usize).expect("3 and 4 are sizes");
        for cell in 0..board.ranks().len() {
            board.place(cell, (bits >> self.shift(cell) & 15) as u8);
        }
        board
    }

    fn shift(self, cell: usize) -> usize {
        let side = self.side() as usize;
        16 * (cell / side) + 4 * (cell % side)
    }

    /// The board after each of the four moves; unchanged where the move is not possible.
    #[inline(always)]
    pub fn slides(self, moves: &RowMoves, board: Bitboard) -> [Bitboard; 4] {
        moves.within(board, self.side(), self.side())
    }

    /// The bit offset of each empty cell.
    #[inline(always)]
    pub fn empty_shifts(self, board: Bitboard) -> impl ExactSizeIterator<Item = u32> {
        let outside = if self == Self::Small { 0xffff_f000_f000_f000 } else { 0 };
        let mut bits = Bitboard(board.0 | outside).empty_bits();
        (0..bits.count_ones()).map(move |_| {
            let shift = bits.trailing_zeros();
            bits &= bits - 1;
            shift
        })
    }

    /// The board turned so that its weight is towards the top left, and more towards the top than the
    /// left, which makes all eight images of it one. Its transpose comes second.
    #[inline(always)]
    pub fn upright(self, mut board: Bitboard) -> [Bitboard; 2] {
        let [across, down, sum] = moments(board);
        let [across, down] =
            [across, down].map(|moment| 2 * moment - sum * (self.side() as i32 - 1));
        if across > 0 {
            board = board.flipped_across(self.side());
        }
        if down > 0 {
            board = board.flipped_down(self.side());
        }
        let mut sides = [board, board.transposed()];
        if across.abs() > down.abs() {
            sides.reverse();
        }
        sides
    }

    /// What the network is shown.
    #[inline(always)]
    pub fn features(self, board: Bitboard) -> Features {
        let (sides, sum) = (self.upright(board), sum(board));
        let (lap, phase) =
            (sum as usize / LAP as usize, sum as usize % LAP as usize * PHASES / LAP as usize);
        std::array::from_fn(|place| match place {
            ..PAIRS => {
                let (line, step) = (place % 12 / 3, place % 3);
                (256 * place) as u16 + (sides[place / 12].0 >> (16 * line + 4 * step) & 255) as u16
            }
            PAIRS => (PAIR_ROWS + lap.min(LAPS - 1)) as u16,
            _ => (PAIR_ROWS + LAPS + phase) as u16,
        })
    }

    /// The largest rank that the network knows.
    pub fn top_rank(self) -> u8 {
        if self == Self::Small { 10 } else { 14 }
    }

    /// Whether any board can switch on this row. The others are left out of the file.
    pub fn uses_row(self, row: usize) -> bool {
        let (line, step, side) = (row / 256 % 12 / 3, row / 256 % 3, self.side() as usize);
        let fits = |rank: usize, step: usize| {
            rank <= if line < side && step < side { self.top_rank().into() } else { 0 }
        };
        row >= PAIR_ROWS || fits(row & 15, step) && fits(row >> 4 & 15, step + 1)
    }

    /// Whether the board has a tile beyond the network's knowledge, which counts as having won.
    #[inline(always)]
    pub fn is_outgrown(self, Bitboard(bits): Bitboard) -> bool {
        let nibbles = |bits: u64| {
            (bits & 0x0f0f_0f0f_0f0f_0f0f) + 0x0101_0101_0101_0101 * u64::from(15 - self.top_rank())
        };
        (nibbles(bits) | nibbles(bits >> 4)) & 0x1010_1010_1010_1010 != 0
    }
}
