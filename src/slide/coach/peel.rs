//! Solving as people do, one outer row or column at a time. It is long-winded but cannot fail.

use crate::Direction;
use crate::slide::Board;
use std::collections::VecDeque;

/// A board part-way through a solution.
#[derive(Clone)]
pub(super) struct Attempt {
    pub board: Board,
    pub moves: Vec<Direction>,
    /// Cells that are finished and must not be disturbed.
    pub locked: Vec<bool>,
    top: usize,
    left: usize,
}

impl Attempt {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            moves: Vec::new(),
            locked: vec![false; board.tiles().len()],
            top: 0,
            left: 0,
        }
    }

    pub fn play(&mut self, moves: impl IntoIterator<Item = Direction>) {
        for direction in moves {
            self.board.slide(direction);
            self.moves.push(direction);
        }
    }

    /// For each cell, the unlocked cell whose tile slides into it in each direction.
    pub fn sources(&self) -> Vec<[Option<u8>; 4]> {
        let source = |cell, way| {
            self.board
                .source(cell, way)
                .filter(|&source| !self.locked[source])
                .map(|source| source as u8)
        };
        (0..self.locked.len()).map(|cell| Direction::ALL.map(|way| source(cell, way))).collect()
    }

    /// Finishes and locks the top row or the left column of what is left, whichever is shorter.
    pub fn peel(&mut self) {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let line: Vec<_> = if rows - self.top >= columns - self.left {
            self.top += 1;
            (self.left..columns).map(|column| (self.top - 1) * columns + column).collect()
        } else {
            self.left += 1;
            (self.top..rows).map(|row| row * columns + self.left - 1).collect()
        };
        // The last tile of a line cannot get in once its neighbour is locked, so they go together.
        let (singles, pair) = line.split_at(line.len().saturating_sub(2));
        singles.iter().for_each(|&cell| self.bring_home([cell; 2]));
        match *pair {
            [a, b] => self.bring_home([a, b]),
            _ => self.bring_home([pair[0]; 2]),
        }
    }

    /// Fills two cells, or the same one twice, by breadth-first search over their tiles and the blank.
    fn bring_home(&mut self, homes: [usize; 2]) {
        let (cells, sources) = (self.locked.len(), self.sources());
        let [a, b] = homes.map(|home| self.board.cell_of(home as u8 + 1));
        let index = |[a, b, blank]: [usize; 3]| {
            (if homes[0] == homes[1] { a } else { a * cells + b }) * cells + blank
        };
        let slid = |[a, b, blank]: [usize; 3], way: Direction| {
            let source = usize::from(sources[blank][way as usize]?);
            let follow = |tile| if tile == source { blank } else { tile };
            Some([follow(a), follow(b), source])
        };
        let start = [a, b, self.board.blank()];
        let mut reached_by = vec![None; index([cells; 3])];
        let (mut queue, mut state) = (VecDeque::from([start]), start);
        while let Some(next) = queue.pop_front() {
            state = next;
            if state[..2] == homes {
                break;
            }
            for way in Direction::ALL {
                if let Some(next) =
                    slid(state, way).filter(|&next| reached_by[index(next)].is_none())
                {
                    reached_by[index(next)] = Some(way);
                    queue.push_back(next);
                }
            }
        }
        let mut moves = Vec::new();
        while let Some(way) = reached_by[index(state)].filter(|_| state != start) {
            moves.push(way);
            state = slid(state, way.opposite()).unwrap_or(start);
        }
        self.play(moves.into_iter().rev());
        homes.iter().for_each(|&home| self.locked[home] = true);
    }
}
