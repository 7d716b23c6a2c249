//! One pass of IDA*: a depth-first search for a solution within a bound, which can pause and resume.

use super::patterns::{GROUPS, Patterns};
use crate::Direction;
use crate::slide::Board;

const NOWHERE: u8 = 16;

/// A board as the pattern tables see it.
#[derive(Clone, Copy)]
struct Lookup {
    indices: [u32; GROUPS],
    total: u8,
}

pub(super) enum Outcome {
    Found(Vec<Direction>),
    /// There is no solution within the bound.
    Exhausted,
    Paused,
}

/// A search that is under way.
pub(super) struct Pass {
    pub bound: usize,
    /// At each depth, which of the blank's neighbours to go on from.
    resume_at: [u8; 256],
}

struct Search<'a> {
    distances: &'a [u8],
    tiles: [u8; 16],
    /// For each cell, the cells next to it and the way their tiles slide into it.
    neighbours: [[(u8, Direction); 5]; 16],
    /// Each tile's group and shift, as it is and mirrored in the diagonal. A square board's mirror
    /// image is equally far from the goal, so the same tables give a second bound.
    slots: [[(u8, u8); 16]; 2],
    mirror: [u8; 16],
    resume_at: &'a mut [u8; 256],
    nodes_left: i64,
    /// The solution, last move first.
    path: Vec<Direction>,
}

impl<'a> Search<'a> {
    fn new(patterns: &'a Patterns, board: &Board, resume_at: &'a mut [u8; 256]) -> Self {
        let (cells, side) = (board.tiles().len(), board.columns());
        let mirror = |cell: usize| {
            if side == board.rows() { cell % side * side + cell / side } else { cell }
        };
        let mut search = Self {
            distances: &patterns.distances,
            tiles: [0; 16],
            neighbours: [[(NOWHERE, Direction::Left); 5]; 16],
            slots: [patterns.slots; 2],
            mirror: [0; 16],
            resume_at,
            nodes_left: 0,
            path: Vec::new(),
        };
        search.tiles[..cells].copy_from_slice(board.tiles());
        for cell in 0..cells {
            search.mirror[cell] = mirror(cell) as u8;
            search.slots[1][(cell + 1) % cells] = patterns.slots[(mirror(cell) + 1) % cells];
            let sources = Direction::ALL
                .into_iter()
                .filter_map(|way| Some((board.source(cell, way)? as u8, way)));
            search.neighbours[cell]
                .iter_mut()
                .zip(sources)
                .for_each(|(slot, source)| *slot = source);
        }
        search
    }

    fn lookups(&self, patterns: &Patterns) -> [Lookup; 2] {
        [0, 1].map(|image| {
            let mut indices = patterns.offsets;
            for (cell, &tile) in self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
                let (group, shift) = self.slots[image][usize::from(tile)];
                indices[usize::from(group)] |=
                    u32::from([cell as u8, self.mirror[cell]][image]) << shift;
            }
            Lookup {
                indices,
                total: indices.iter().map(|&index| self.distances[index as usize]).sum(),
            }
        })
    }

    /// Moves a tile between two cells, given XORed together, if `left` moves could still suffice.
    #[inline(always)]
    fn moved(
        &self,
        mut lookup: Lookup,
        (group, shift): (u8, u8),
        cells: u8,
        left: u8,
    ) -> Option<Lookup> {
        let index = &mut lookup.indices[usize::from(group).min(GROUPS - 1)];
        let before = self.distances[*index as usize];
        *index ^= u32::from(cells) << shift;
        lookup.total = lookup.total - before + self.distances[*index as usize];
        (lookup.total <= left).then_some(lookup)
    }

    /// Returns true to unwind: with `nodes_left` below zero for a pause, else with the path.
    fn descend(&mut self, lookups: &[Lookup; 2], blank: u8, came_from: u8, left: u8) -> bool {
        if lookups[0].total == 0 {
            self.nodes_left = self.nodes_left.max(0);
            return true;
        }
        if self.nodes_left < 0 {
            return true;
        }
        let here = usize::from(blank & 15);
        for choice in std::mem::take(&mut self.resume_at[usize::from(left)])..4 {
            let (source, direction) = self.neighbours[here][usize::from(choice)];
            if source == NOWHERE {
                break;
            }
            if source == came_from {
                continue;
            }
            self.nodes_left -= 1;
            let there = usize::from(source & 15);
            let tile = usize::from(self.tiles[there] & 15);
            let Some(plain) = self.moved(lookups[0], self.slots[0][tile], blank ^ source, left - 1)
            else {
                continue;
            };
            let mirrored_cells = self.mirror[here] ^ self.mirror[there];
            let Some(mirrored) =
                self.moved(lookups[1], self.slots[1][tile], mirrored_cells, left - 1)
            else {
                continue;
            };
            self.tiles[here] = tile as u8;
            if self.descend(&[plain, mirrored], source, blank, left - 1) {
                self.resume_at[usize::from(left)] = choice;
                self.path.push(direction);
                return true;
            }
            self.tiles[there] = tile as u8;
        }
        false
    }
}

/// No solution is shorter than this.
pub(super) fn lower_bound(patterns: &Patterns, board: &Board) -> usize {
    let [plain, mirrored] = Search::new(patterns, board, &mut [0; 256]).lookups(patterns);
    plain.total.max(mirrored.total).into()
}

impl Pass {
    /// `bound` must be at least [`lower_bound`].
    pub fn new(bound: usize) -> Self {
        Self { bound, resume_at: [0; 256] }
    }

    /// Searches about `nodes` more positions, and also returns how many it was.
    pub fn advance(&mut self, patterns: &Patterns, board: &Board, nodes: u64) -> (Outcome, u64) {
        let mut search = Search::new(patterns, board, &mut self.resume_at);
        search.nodes_left = nodes as i64;
        let unwound = search.descend(
            &search.lookups(patterns),
            board.blank() as u8,
            NOWHERE,
            self.bound.min(255) as u8,
        );
        let outcome = match (unwound, search.nodes_left < 0) {
            (false, _) => Outcome::Exhausted,
            (true, true) => Outcome::Paused,
            (true, false) => Outcome::Found(search.path.into_iter().rev().collect()),
        };
        (outcome, (nodes as i64 - search.nodes_left) as u64)
    }
}
