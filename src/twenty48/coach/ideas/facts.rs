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

/// A tile whose neighbours are all at least four times as large, and by how many doublings the
/// smallest of them exceeds it. Of several, the most deeply buried.
pub fn most_trapped(board: &Board) -> Option<(usize, u8)> {
    let ranks = board.ranks();
    let depth = |cell: usize| {
        neighbours(board.size(), cell).map(|other| ranks[other].saturating_sub(ranks[cell])).min()
    };
    let tiles = (0..ranks.len()).filter(|&cell| ranks[cell] > 0);
    tiles
        .filter_map(|cell| Some((cell, depth(cell).filter(|&depth| depth >= 2)?)))
        .max_by_key(|&(_, depth)| depth)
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

/// A locked row or column that holds the largest tile in its corner.
pub fn lock(board: &Board) -> Option<Vec<usize>> {
    let corner = corner(board)?;
    let weight =
        |line: &Vec<usize>| line.iter().map(|&cell| u32::from(board.ranks()[cell])).sum::<u32>();
    lines(board.size())
        .filter(|line| line.contains(&corner) && is_locked(board, line))
        .max_by_key(weight)
}

/// How far the tiles of a line go against its main trend, in points.
pub fn disorder_of(board: &Board, line: &[usize]) -> u64 {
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

/// How many cells can be expected to be free after `moves` more moves, each made to free the most.
pub fn room_ahead(after: &Board, moves: usize, twos_only: bool) -> f64 {
    if moves == 0 {
        return after.empty_cells().count() as f64;
    }
    let best = |dealt: Board| {
        slides(&dealt).map(|(_, next)| room_ahead(&next, moves - 1, twos_only)).fold(0.0, f64::max)
    };
    new_tiles(after, twos_only).map(|(tile, odds)| odds * best(tile.on(after))).sum()
}

/// Whether a move merges two tiles of at least this rank.
pub fn merges_rank(board: &Board, way: Direction, rank: u8) -> bool {
    largest_merge(board, way).is_some_and(|pair| pair.rank >= rank)
}

/// Whether some move merges two tiles of at least this rank.
fn can_merge(board: &Board, rank: u8) -> bool {
    let (size, ranks) = (board.size(), board.ranks());
    let has_pair = |first: usize, step: usize| {
        let mut last = 0;
        let mut tiles = (0..size).map(|place| ranks[first + place * step]).filter(|&it| it > 0);
        tiles.any(|tile| std::mem::replace(&mut last, tile) == tile && tile >= rank)
    };
    (0..size).any(|line| has_pair(line * size, 1) || has_pair(line, size))
}

/// Whether there are tiles enough for such a merge within so many moves, wherever they lie.
fn has_makings(after: &Board, rank: u8, moves: usize) -> bool {
    (rank..=after.top_rank().max(rank)).any(|rank| {
        // Each move before the merge can at most double a tile.
        let least = rank.saturating_sub(moves as u8 - 1);
        let parts = after.ranks().iter().filter(|part| (least..=rank).contains(part));
        let to_come = if least <= 2 { 4 * moves as u64 } else { 0 };
        parts.map(|&part| tile_value(part)).sum::<u64>() + to_come >= tile_value(rank + 1)
    })
}

/// The best chance of such a merge within so many moves, from a board that awaits its tile. The rank
/// must be above that of a new tile.
pub fn chance_to_merge(after: &Board, rank: u8, moves: usize, twos_only: bool) -> f64 {
    let is_possible = match moves {
        0 => false,
        1 => can_merge(after, rank),
        _ => has_makings(after, rank, moves),
    };
    if !is_possible {
        return 0.0;
    }
    let chance = |dealt: Board| match can_merge(&dealt, rank) {
        true => 1.0,
        false => way_to_prepare(&dealt, rank, moves, twos_only).map_or(0.0, |(_, chance)| chance),
    };
    new_tiles(after, twos_only).map(|(tile, odds)| odds * chance(tile.on(after))).sum()
}

fn way_to_prepare(
    dealt: &Board,
    rank: u8,
    moves: usize,
    twos_only: bool,
) -> Option<(Direction, f64)> {
    let mut best = None;
    for (way, next) in slides(dealt).take(if moves > 1 { 4 } else { 0 }) {
        let chance = chance_to_merge(&next, rank, moves - 1, twos_only);
        best = best.filter(|&(_, most)| most >= chance).or(Some((way, chance)));
        if chance > 1.0 - 1e-12 {
            break;
        }
    }
    best
}

/// The same once the tile has come, with the move that has that chance.
pub fn way_to_merge(
    dealt: &Board,
    rank: u8,
    moves: usize,
    twos_only: bool,
) -> Option<(Direction, f64)> {
    let at_once = Direction::ALL.into_iter().find(|&way| merges_rank(dealt, way, rank));
    at_once.map(|way| (way, 1.0)).or_else(|| way_to_prepare(dealt, rank, moves, twos_only))
}
