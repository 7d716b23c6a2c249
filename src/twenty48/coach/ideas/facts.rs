//! Things that a player can see on one board.

use crate::Direction;
use crate::twenty48::coach::survival::{new_tiles, slides};
use crate::twenty48::{Board, tile_value};

/// How many of the board's walls a cell touches: 2 in a corner, 1 along an edge.
fn walls(size: usize, cell: usize) -> usize {
    [cell / size, cell % size].into_iter().filter(|&place| place == 0 || place == size - 1).count()
}

/// A cell with a tile of at least `rank` that touches at least so many walls.
pub fn against_walls(board: &Board, rank: u8, least: usize) -> Option<usize> {
    (0..board.ranks().len())
        .find(|&cell| board.ranks()[cell] >= rank && walls(board.size(), cell) >= least)
}

/// The corner that holds the largest tile.
pub fn corner(board: &Board) -> Option<usize> {
    against_walls(board, board.top_rank(), 2)
}

pub fn cells_of(board: &Board, rank: u8) -> impl Iterator<Item = usize> {
    (0..board.ranks().len()).filter(move |&cell| board.ranks()[cell] == rank)
}

pub fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    (0..size * size).filter(move |other| {
        (cell / size).abs_diff(other / size) + (cell % size).abs_diff(other % size) == 1
    })
}

/// The cells of each row, and then of each column.
pub fn lines(size: usize) -> impl Iterator<Item = Vec<usize>> {
    let line =
        move |first: usize, step: usize| (0..size).map(|place| first + place * step).collect();
    (0..size)
        .map(move |row| line(row * size, 1))
        .chain((0..size).map(move |column| line(column, size)))
}

/// Two equal tiles that a move merges.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub rank: u8,
    /// Where they are, and where they end up.
    pub from: [usize; 2],
    pub to: usize,
}

pub fn merges(board: &Board, direction: Direction) -> Vec<Pair> {
    let (mut pairs, mut last) = (Vec::new(), 0);
    { *board }.slide_watched(direction, |journey| {
        if journey.merged {
            pairs.push(Pair {
                rank: board.ranks()[journey.from],
                from: [last, journey.from],
                to: journey.to,
            });
        }
        last = journey.from;
    });
    pairs
}

pub fn largest_merge(board: &Board, direction: Direction) -> Option<Pair> {
    merges(board, direction).into_iter().max_by_key(|pair| pair.rank)
}

/// The largest two equal tiles that the next move can merge, unless a new tile comes between them.
pub fn largest_ready(board: &Board) -> Option<Pair> {
    [Direction::Left, Direction::Up]
        .into_iter()
        .filter_map(|way| largest_merge(board, way))
        .max_by_key(|pair| pair.rank)
}

/// The cells of all the equal tiles that stand side by side.
pub fn touching_pairs(board: &Board) -> Vec<[usize; 2]> {
    let (size, ranks) = (board.size(), board.ranks());
    let partners = |cell: usize| {
        neighbours(size, cell)
            .filter(move |&other| other > cell && ranks[other] == ranks[cell])
            .map(move |other| [cell, other])
    };
    (0..ranks.len()).filter(|&cell| ranks[cell] > 0).flat_map(partners).collect()
}

/// The longest run of touching tiles that starts at the largest and takes the tiles in order of size.
pub fn chain(board: &Board) -> Vec<usize> {
    fn extend(board: &Board, run: Vec<usize>, wanted: &[u8]) -> Vec<usize> {
        let Some((&rank, rest)) = wanted.split_first() else { return run };
        let fits = |cell: &usize| {
            !run.contains(cell)
                && run
                    .last()
                    .is_none_or(|&last| neighbours(board.size(), last).any(|other| other == *cell))
        };
        let longer = cells_of(board, rank)
            .filter(fits)
            .map(|cell| extend(board, [&run[..], &[cell]].concat(), rest));
        longer.max_by_key(Vec::len).unwrap_or(run.clone())
    }
    let mut ranks: Vec<_> = board.ranks().iter().copied().filter(|&rank| rank >= 4).collect();
    ranks.sort_unstable_by(|a, b| b.cmp(a));
    ranks.truncate(8);
    extend(board, Vec::new(), &ranks)
}

/// Whether a row or column is full and has no merge in it, so that no move along it shifts it.
pub fn is_locked(board: &Board, line: &[usize]) -> bool {
    let ranks = board.ranks();
    line.iter().all(|&cell| ranks[cell] > 0)
        && line.windows(2).all(|pair| ranks[pair[0]] != ranks[pair[1]])
}

/// How far the tiles of a line go against its main trend, in points.
fn disorder_of(board: &Board, line: &[usize]) -> u64 {
    let values: Vec<_> = line
        .iter()
        .map(|&cell| tile_value(board.ranks()[cell]))
        .filter(|&value| value > 0)
        .collect();
    let steps = values
        .windows(2)
        .map(|pair| (pair[1].saturating_sub(pair[0]), pair[0].saturating_sub(pair[1])));
    let (rise, fall) = steps.fold((0, 0), |(rise, fall), (up, down)| (rise + up, fall + down));
    rise.min(fall)
}

/// That, over all rows and columns.
pub fn disorder(board: &Board) -> u64 {
    lines(board.size()).map(|line| disorder_of(board, &line)).sum()
}

/// Whether every move that is left takes the largest tile out of the corners.
pub fn must_leave_corner(dealt: &Board) -> bool {
    let mut moves = slides(dealt).peekable();
    moves.peek().is_some() && moves.all(|(_, next)| corner(&next).is_none())
}

/// The chance that the next tile brings that about.
pub fn chance_of_being_forced(after: &Board, twos_only: bool) -> f64 {
    new_tiles(after, twos_only)
        .filter(|(tile, _)| must_leave_corner(&tile.on(after)))
        .map(|(_, odds)| odds)
        .sum()
}
