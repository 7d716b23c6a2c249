//! The small neural networks that judge a board, for the engine and for the ladder.
//!
//! Its first layer is a table: a row for what is in each two neighbouring cells, added up. It works
//! in whole numbers, so that it is quick and gives the same answer on every machine.

use super::arena::{Arena, Features, ROWS};
use crate::Result;
use crate::save::{Reader, Writer, damaged};
use crate::twenty48::coach::Bitboard;
use wide::{i16x16, i32x8};

/// The width of the engine's first layer.
pub const WIDE: usize = 192;
/// The width of the second.
pub const NARROW: usize = 32;
/// What a weight of 1 is stored as in the first layer, and in the later ones.
pub const UNITS: [f32; 2] = [64.0, 1024.0];

/// The chances of losing from a board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Danger {
    /// At any time, with a later loss counting for less. Moves are chosen by this.
    pub ever: f32,
    /// Before the next large tile is made.
    pub this_lap: f32,
}

/// A network's weights, each layer in its [`UNITS`].
#[derive(Clone)]
pub struct Layers {
    /// [`ROWS`] rows, each as wide as the first layer.
    pub first: Vec<i16>,
    /// [`NARROW`] such rows.
    pub second: Vec<i16>,
    /// The second layer's biases; then for each output, its weights and its bias.
    pub rest: Vec<i16>,
}

/// A network that is ready to use, with a first layer of 16 times `LANES`.
pub struct Net<const LANES: usize> {
    arena: Arena,
    first: Vec<[i16x16; LANES]>,
    second: Vec<[i16x16; LANES]>,
    rest: Vec<f32>,
}

/// The engine's network. Its two outputs are a [`Danger`].
pub type Network = Net<{ WIDE / 16 }>;

/// A curve like the logistic one, made of arithmetic alone so that no machine's `exp` comes into it.
/// This is the logistic curve with `(1 + x/256)²⁵⁶` for `eˣ`.
#[inline]
pub fn squash(logit: f32) -> f32 {
    let power = (0..8).fold(1.0 + logit.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    power / (1.0 + power)
}

impl Layers {
    /// Where an output's weights start in [`rest`](Self::rest), and so the length of that for so many.
    pub const fn rest_before(output: usize) -> usize {
        NARROW + output * (NARROW + 1)
    }

    /// Writes each weight as a zigzag number, so that most take a byte.
    pub fn write(&self, arena: Arena, out: &mut Writer) {
        let rows = self.first.chunks(self.first.len() / ROWS);
        let used = rows.enumerate().filter(|&(row, _)| arena.uses_row(row));
        for &weight in used.flat_map(|(_, row)| row).chain(&self.second).chain(&self.rest) {
            out.number(u64::from((weight << 1 ^ weight >> 15) as u16));
        }
    }

    pub(crate) fn read(
        arena: Arena,
        wide: usize,
        outputs: usize,
        from: &mut Reader,
    ) -> Result<Self> {
        let mut weight = || {
            let zigzag = u16::try_from(from.number()?).map_err(|_| damaged())?;
            Ok((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16))
        };
        let first =
            (0..ROWS * wide).map(|at| if arena.uses_row(at / wide) { weight() } else { Ok(0) });
        Ok(Self {
            first: first.collect::<Result<_>>()?,
            second: (0..NARROW * wide).map(|_| weight()).collect::<Result<_>>()?,
            rest: (0..Self::rest_before(outputs)).map(|_| weight()).collect::<Result<_>>()?,
        })
    }
}

impl<const LANES: usize> Net<LANES> {
    /// The network with these weights.
    pub fn new(arena: Arena, layers: &Layers) -> Self {
        let rows = |weights: &[i16]| {
            let row = |row: &[i16]| {
                std::array::from_fn(|at| {
                    i16x16::new(std::array::from_fn(|lane| row[16 * at + lane]))
                })
            };
            weights.chunks_exact(16 * LANES).map(row).collect()
        };
        let rest = layers.rest.iter().map(|&weight| f32::from(weight) / UNITS[1]).collect();
        Self { arena, first: rows(&layers.first), second: rows(&layers.second), rest }
    }

    /// The size of board that it is for.
    pub fn arena(&self) -> Arena {
        self.arena
    }

    /// The second layer for a board, from which any output can be read.
    #[inline(always)]
    pub fn hidden(&self, features: &Features) -> [f32; NARROW] {
        let mut wide = [i16x16::ZERO; LANES];
        for &feature in features {
            wide.iter_mut()
                .zip(&self.first[usize::from(feature)])
                .for_each(|(sum, &part)| *sum += part);
        }
        let wide = wide.map(|sum| sum.max(i16x16::ZERO));
        let mut narrow = [0.0; NARROW];
        for (eight, rows) in narrow.chunks_exact_mut(8).zip(self.second.chunks_exact(8)) {
            let dot = |at: usize| {
                wide.iter().zip(&rows[at]).fold(i32x8::ZERO, |sum, (a, &b)| sum + a.dot(b))
            };
            let sums = i32x8::transpose(std::array::from_fn(dot))
                .into_iter()
                .fold(i32x8::ZERO, |a, b| a + b);
            eight.copy_from_slice(&(sums.round_float() / (UNITS[0] * UNITS[1])).to_array());
        }
        narrow.iter_mut().zip(&self.rest).for_each(|(sum, bias)| *sum = (*sum + bias).max(0.0));
        narrow
    }

    /// The logits of two outputs in a row.
    #[inline(always)]
    pub fn logits(&self, hidden: &[f32; NARROW], first: usize) -> [f32; 2] {
        let outputs = &self.rest[Layers::rest_before(first)..][..2 * (NARROW + 1)];
        let mut logits = [outputs[NARROW], outputs[2 * NARROW + 1]];
        for (at, active) in hidden.iter().enumerate() {
            logits =
                [logits[0] + active * outputs[at], logits[1] + active * outputs[NARROW + 1 + at]];
        }
        logits
    }
}

impl Network {
    /// The danger of a board that has just slid.
    #[inline]
    pub fn danger(&self, after: Bitboard) -> Danger {
        if self.arena.is_outgrown(after) {
            return Danger::default();
        }
        let [ever, this_lap] =
            self.logits(&self.hidden(&self.arena.features(after)), 0).map(squash);
        Danger { ever, this_lap }
    }
}
