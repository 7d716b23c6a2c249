//! Perfect play on small boards, found by solving every position that can arise.
//!
//! A move keeps the sum of the tiles and a new tile raises it, so positions fall into layers that are
//! listed from the bottom up and then valued from the top down.

use super::bitboard::{Bitboard, RowMoves};
use super::survival::four_odds;
use crate::Result;
use crate::problem::problem;
use crate::save::damaged;

/// Nine cells take about a minute and 400 MB; each one more is over ten times that.
const MOST_CELLS: usize = 9;
/// Nine such tiles can still merge within a bitboard's four bits.
const MOST_RANK: u8 = 11;

/// A board of `rows` by `columns` in the top left of a [`Bitboard`].
#[derive(Clone, Copy)]
struct Shape {
    rows: u32,
    columns: u32,
}

/// The boards of one sum that await a new tile, in order, and the points still to come from each.
#[derive(Default)]
struct Layer {
    boards: Vec<u64>,
    points: Vec<f32>,
}

/// A solved game.
pub struct Solution {
    shape: Shape,
    four_odds: f64,
    /// By half the sum of the tiles.
    layers: Vec<Layer>,
}

fn ranks(Bitboard(bits): Bitboard) -> impl Iterator<Item = u32> {
    (0..16).map(move |cell| (bits >> (4 * cell) & 15) as u32).filter(|&rank| rank > 0)
}

fn layer_of(board: Bitboard) -> usize {
    ranks(board).map(|rank| 1 << (rank - 1)).sum()
}

/// The points that its tiles took to make from 2s. A move scores what it adds to this.
fn made(board: Bitboard) -> f64 {
    ranks(board).map(|rank| (rank - 1) << rank).sum::<u32>().into()
}

impl Shape {
    fn new(rows: usize, columns: usize) -> Result<Self> {
        if ![rows, columns].iter().all(|side| (2..=4).contains(side)) || rows * columns > MOST_CELLS
        {
            return Err(
                problem!(TooLarge: "Only boards of up to {0} cells can be solved.", MOST_CELLS),
            );
        }
        Ok(Self { rows: rows as u32, columns: columns as u32 })
    }

    fn shifts(self) -> impl Iterator<Item = u32> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |at| 16 * row + 4 * at))
    }

    fn pack(self, ranks: &[u8]) -> Option<Bitboard> {
        let fits = ranks.len() == self.shifts().count() && ranks.iter().all(|&it| it <= MOST_RANK);
        let bits = ranks.iter().zip(self.shifts()).map(|(&rank, shift)| u64::from(rank) << shift);
        fits.then(|| Bitboard(bits.sum()))
    }

    /// The board after each direction, where it moves.
    fn slides(self, board: Bitboard) -> [Option<Bitboard>; 4] {
        let slides = RowMoves::shared().within(board, self.rows, self.columns);
        slides.map(|after| (after != board).then_some(after))
    }

    /// The one that stands for all the mirror images of a board.
    fn least_image(self, board: Bitboard) -> u64 {
        let least = |board: Bitboard| {
            let across = board.flipped_across(self.columns);
            let images = [board, across].map(|image| image.0.min(image.flipped_down(self.rows).0));
            images[0].min(images[1])
        };
        if self.rows == self.columns {
            least(board).min(least(board.transposed()))
        } else {
            least(board)
        }
    }
}

impl Solution {
    /// Solves the whole game on a board of up to nine cells.
    pub fn new(rows: usize, columns: usize, twos_only: bool) -> Result<Self> {
        let mut solution = Self::empty(Shape::new(rows, columns)?, twos_only);
        solution.solve(solution.deals(Bitboard(0)).map(|(first, _)| first).collect());
        Ok(solution)
    }

    /// Solves what can follow from one board, given as ranks row by row. Late in a game that is little.
    pub fn from(ranks: &[u8], columns: usize, twos_only: bool) -> Result<Self> {
        let shape = Shape::new(ranks.len() / columns.max(1), columns)?;
        let board = shape.pack(ranks).ok_or_else(|| problem!("That board cannot be solved."))?;
        let mut solution = Self::empty(shape, twos_only);
        solution.solve(shape.slides(board).into_iter().flatten().collect());
        Ok(solution)
    }

    fn empty(shape: Shape, twos_only: bool) -> Self {
        Self { shape, four_odds: four_odds(twos_only), layers: Vec::new() }
    }

    /// The board with each tile that can come, and its chance.
    fn deals(&self, after: Bitboard) -> impl Iterator<Item = (Bitboard, f64)> + use<> {
        let Self { shape, four_odds, .. } = *self;
        let cells = move || shape.shifts().filter(move |shift| after.0 >> shift & 15 == 0);
        let share = 1.0 / cells().count() as f64;
        let tiles = [(1, 1.0 - four_odds), (2, four_odds)].into_iter().filter(|tile| tile.1 > 0.0);
        tiles.flat_map(move |(rank, odds)| {
            cells().map(move |shift| (after.with(shift, rank), odds * share))
        })
    }

    fn note(&mut self, layer: usize, after: Bitboard) {
        if self.layers.len() <= layer {
            self.layers.resize_with(layer + 1, Layer::default);
        }
        self.layers[layer].boards.push(self.shape.least_image(after));
    }

    fn solve(&mut self, starts: Vec<Bitboard>) {
        starts.into_iter().for_each(|start| self.note(layer_of(start), start));
        let mut layer = 0;
        while layer < self.layers.len() {
            let mut boards = std::mem::take(&mut self.layers[layer].boards);
            boards.sort_unstable();
            boards.dedup();
            boards.shrink_to_fit();
            for &board in &boards {
                for (dealt, _) in self.deals(Bitboard(board)) {
                    let next = layer + layer_of_tile(board, dealt);
                    self.shape
                        .slides(dealt)
                        .into_iter()
                        .flatten()
                        .for_each(|it| self.note(next, it));
                }
            }
            self.layers[layer].boards = boards;
            layer += 1;
        }
        for layer in (0..self.layers.len()).rev() {
            let boards = self.layers[layer].boards.iter();
            self.layers[layer].points =
                boards.map(|&board| self.expected(layer, Bitboard(board)) as f32).collect();
        }
    }

    /// The points to come from a board that awaits its tile, once the layers above are known.
    fn expected(&self, layer: usize, after: Bitboard) -> f64 {
        let best = |(dealt, odds): (Bitboard, f64)| {
            let moves = self.moves(layer + layer_of_tile(after.0, dealt), dealt);
            odds * moves.into_iter().flatten().fold(0.0, f64::max)
        };
        self.deals(after).map(best).sum()
    }

    fn moves(&self, layer: usize, dealt: Bitboard) -> [Option<f64>; 4] {
        let before = made(dealt);
        self.shape.slides(dealt).map(|after| {
            let (after, Layer { boards, points }) = (after?, self.layers.get(layer)?);
            let place = boards.binary_search(&self.shape.least_image(after)).ok()?;
            Some(made(after) - before + f64::from(points[place]))
        })
    }

    /// For each direction, the points that it scores and that perfect play then makes on average.
    /// `None` where it does not move, or leads outside what was solved.
    pub fn points(&self, ranks: &[u8]) -> [Option<f64>; 4] {
        self.shape.pack(ranks).map_or([None; 4], |board| self.moves(layer_of(board), board))
    }

    /// The mean score of perfect play, if the whole game was solved.
    pub fn score(&self) -> f64 {
        let firsts = self.deals(Bitboard(0));
        firsts.map(|(first, odds)| odds * self.expected(layer_of(first), first)).sum()
    }

    /// Its positions as bytes, twelve for each, to be kept until they are needed again.
    pub fn to_bytes(&self) -> Vec<u8> {
        let entries = self.layers.iter().flat_map(|layer| layer.boards.iter().zip(&layer.points));
        entries
            .flat_map(|(board, points)| board.to_le_bytes().into_iter().chain(points.to_le_bytes()))
            .collect()
    }

    /// Takes back what [`to_bytes`](Self::to_bytes) gave for the same game.
    pub fn from_bytes(rows: usize, columns: usize, twos_only: bool, bytes: &[u8]) -> Result<Self> {
        let mut solution = Self::empty(Shape::new(rows, columns)?, twos_only);
        for entry in bytes.chunks(12) {
            let (board, points) = entry.split_first_chunk().ok_or_else(damaged)?;
            let points = f32::from_le_bytes(points.try_into().map_err(|_| damaged())?);
            let board = Bitboard(u64::from_le_bytes(*board));
            solution.note(layer_of(board), board);
            solution.layers[layer_of(board)].points.push(points);
        }
        Ok(solution)
    }
}

/// How many layers the new tile adds: 1 for a 2, and 2 for a 4.
fn layer_of_tile(before: u64, dealt: Bitboard) -> usize {
    1 + (dealt.0 ^ before).trailing_zeros() as usize % 4
}
