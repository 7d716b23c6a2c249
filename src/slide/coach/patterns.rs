//! Additive pattern databases (Korf and Felner, 2002), for boards of up to 16 cells.
//!
//! The tiles are split into groups. For each placing of a group, the table holds how many moves of
//! those tiles alone it takes to get them home. No move counts twice, so the sum is a lower bound.

use crate::slide::Board;

pub(super) const GROUPS: usize = 3;
const UNREACHED: u8 = u8::MAX;

/// Which tiles go together. Bigger groups bound better and take far longer to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grouping {
    /// At most five tiles in each: 3 MB.
    Small,
    /// 6-6-3, for 4×4 only: 32 MB, and as much again while it is built.
    Large,
}

fn groups(board: &Board, grouping: Grouping) -> Vec<Vec<u8>> {
    let (rows, columns) = (board.rows(), board.columns());
    match (rows, columns, grouping) {
        (4, 4, Grouping::Large) => {
            vec![vec![1, 5, 6, 9, 10, 13], vec![7, 8, 11, 12, 14, 15], vec![2, 3, 4]]
        }
        (4, 4, _) => vec![vec![1, 2, 3, 4, 7], vec![5, 6, 9, 10, 13], vec![8, 11, 12, 14, 15]],
        _ => {
            // Tiles that live near each other hinder each other most.
            let mut tiles: Vec<u8> = (1..(rows * columns) as u8).collect();
            if columns > rows {
                tiles.sort_by_key(|&tile| board.home(tile) % columns);
            }
            tiles.chunks(if tiles.len() <= 8 { 4 } else { 5 }).map(<[u8]>::to_vec).collect()
        }
    }
}

/// The tables of all groups end to end. A group's index is its offset plus four bits for each of
/// its tiles' cells; that wastes space, but a move then changes the index by one XOR.
pub(super) struct Patterns {
    pub grouping: Grouping,
    pub distances: Vec<u8>,
    pub offsets: [u32; GROUPS],
    /// For each tile, its group and the place of its four bits.
    pub slots: [(u8, u8); 16],
}

/// A breadth-first search back from the goal, one group after another, that can be done in steps.
pub(super) struct Builder {
    patterns: Patterns,
    board: Board,
    groups: Vec<Vec<u8>>,
    group: usize,
    distance: u8,
    /// States as `index << 4 | a cell that the blank can reach`.
    frontier: Vec<u32>,
    next: Vec<u32>,
    /// For each index, the cells where the blank has been.
    visited: Vec<u16>,
    filled: usize,
}

/// Bit masks of cells, for moving a whole region one step at once.
#[derive(Clone, Copy)]
struct Geometry {
    columns: u32,
    all: u32,
    not_first_column: u32,
    not_last_column: u32,
}

impl Geometry {
    fn of(board: &Board) -> Self {
        let (cells, columns) = (board.tiles().len(), board.columns());
        let without =
            |column| (0..cells).filter(|cell| cell % columns != column).map(|cell| 1 << cell).sum();
        Self {
            columns: columns as u32,
            all: without(columns),
            not_first_column: without(0),
            not_last_column: without(columns - 1),
        }
    }

    fn around(self, cells: u32) -> u32 {
        (cells << 1 & self.not_first_column
            | cells >> 1 & self.not_last_column
            | cells << self.columns
            | cells >> self.columns)
            & self.all
    }

    /// Everywhere that the blank can go from `cell` without moving a tile of the group.
    fn region(self, cell: u32, occupied: u32) -> u32 {
        let mut region = 1 << cell;
        loop {
            let grown = region | self.around(region) & !occupied;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}

impl Builder {
    pub fn new(board: &Board, grouping: Grouping) -> Self {
        let groups = groups(board, grouping);
        let (mut offsets, mut slots, mut size) = ([0; GROUPS], [(0, 0); 16], 0);
        for (group, offset) in offsets.iter_mut().enumerate() {
            *offset = size;
            let tiles = groups.get(group).map_or(&[][..], Vec::as_slice);
            for (place, &tile) in tiles.iter().enumerate() {
                slots[usize::from(tile)] = (group as u8, 4 * place as u8);
            }
            // Groups come largest first, so every offset has zeros in its own group's bits.
            size += 1 << (4 * tiles.len());
        }
        let mut distances = vec![UNREACHED; size as usize];
        offsets[groups.len()..].iter().for_each(|&unused| distances[unused as usize] = 0);
        let patterns = Patterns { grouping, distances, offsets, slots };
        let (frontier, next, visited) = (Vec::new(), Vec::new(), Vec::new());
        let mut builder = Self {
            patterns,
            board: board.clone(),
            groups,
            group: 0,
            distance: 0,
            frontier,
            next,
            visited,
            filled: 0,
        };
        builder.begin_group();
        builder
    }

    fn begin_group(&mut self) {
        let homes = self.groups[self.group].iter().map(|&tile| self.board.home(tile) as u32);
        let (index, occupied) = homes
            .rfold((0, 0), |(index, occupied), home| (index << 4 | home, occupied | 1 << home));
        let blank = self.board.home(0) as u32;
        self.visited.clear();
        self.visited.resize(1 << (4 * self.groups[self.group].len()), 0);
        self.visited[index as usize] = Geometry::of(&self.board).region(blank, occupied) as u16;
        self.patterns.distances[(self.patterns.offsets[self.group] + index) as usize] = 0;
        self.frontier.push(index << 4 | blank);
        self.distance = 1;
    }

    /// Roughly the share that is built.
    pub fn share(&self) -> f64 {
        let placings = |tiles: &Vec<u8>| {
            (0..tiles.len()).map(|placed| self.board.tiles().len() - placed).product::<usize>()
        };
        self.filled as f64 / self.groups.iter().map(placings).sum::<usize>() as f64
    }

    /// Expands up to `states` states. Returns whether every table is complete.
    pub fn advance(&mut self, states: usize) -> bool {
        let geometry = Geometry::of(&self.board);
        for _ in 0..states {
            if let Some(state) = self.frontier.pop() {
                self.expand(geometry, state);
            } else if !self.next.is_empty() {
                // In order, neighbouring states touch neighbouring memory.
                self.next.sort_unstable();
                std::mem::swap(&mut self.frontier, &mut self.next);
                self.distance += 1;
            } else if self.group + 1 < self.groups.len() {
                self.group += 1;
                self.begin_group();
            } else {
                return true;
            }
        }
        false
    }

    #[inline]
    fn expand(&mut self, geometry: Geometry, state: u32) {
        let index = state >> 4;
        let shifts = (0..self.groups[self.group].len() as u32).map(|place| 4 * place);
        let occupied = shifts.clone().fold(0, |cells, shift| cells | 1 << (index >> shift & 15));
        let region = geometry.region(state & 15, occupied);
        for shift in shifts {
            let from = index >> shift & 15;
            let mut targets = geometry.around(1 << from) & region;
            while targets != 0 {
                let to = targets.trailing_zeros();
                targets &= targets - 1;
                let moved = index ^ (from ^ to) << shift;
                let visited = &mut self.visited[moved as usize];
                if *visited >> from & 1 == 0 {
                    if *visited == 0 {
                        self.patterns.distances
                            [(self.patterns.offsets[self.group] + moved) as usize] = self.distance;
                        self.filled += 1;
                    }
                    *visited |= geometry.region(from, occupied ^ 1 << from ^ 1 << to) as u16;
                    self.next.push(moved << 4 | from);
                }
            }
        }
    }

    pub fn finish(self) -> Patterns {
        self.patterns
    }
}
