//! Shortest ways to move a few tiles, when the others may go anywhere and finished cells stay still.

use crate::Direction;
use crate::slide::Board;
use std::collections::{HashSet, VecDeque};

/// The blank's cell, then that of each tracked tile.
pub(super) type Places = [u8; 11];

/// A board seen as a few of its tiles.
pub(super) struct Tracker {
    sources: Vec<[Option<u8>; 4]>,
    tiles: Vec<u8>,
    homes: Vec<u8>,
    /// Each unlocked cell's number among those.
    numbers: Vec<usize>,
    free_cells: usize,
}

/// Which states a search has seen.
enum Seen {
    Table(Vec<bool>),
    Set(HashSet<Places>),
}

/// For each cell, the unlocked cell whose tile slides into it in each direction.
pub(super) fn sources(board: &Board, locked: &[bool]) -> Vec<[Option<u8>; 4]> {
    let source = |cell, way| {
        board.source(cell, way).filter(|&source| !locked[source]).map(|source| source as u8)
    };
    (0..locked.len()).map(|cell| Direction::ALL.map(|way| source(cell, way))).collect()
}

impl Tracker {
    /// At most ten tiles are tracked.
    pub fn new(board: &Board, locked: &[bool], tiles: &[u8]) -> Self {
        let tiles = &tiles[..tiles.len().min(10)];
        Self {
            sources: sources(board, locked),
            tiles: tiles.to_vec(),
            homes: tiles.iter().map(|&tile| board.home(tile) as u8).collect(),
            numbers: (0..locked.len())
                .map(|cell| locked[..cell].iter().filter(|&&locked| !locked).count())
                .collect(),
            free_cells: locked.iter().filter(|&&locked| !locked).count(),
        }
    }

    /// The same, given the tiles that are finished.
    pub fn keeping(board: &Board, finished: &[u8], tiles: &[u8]) -> Self {
        let locked: Vec<_> =
            (0..board.tiles().len()).map(|cell| finished.contains(&(cell as u8 + 1))).collect();
        Self::new(board, &locked, tiles)
    }

    pub fn places(&self, board: &Board) -> Places {
        let mut places = [u8::MAX; 11];
        places
            .iter_mut()
            .zip([0].iter().chain(&self.tiles))
            .for_each(|(place, &tile)| *place = board.cell_of(tile) as u8);
        places
    }

    pub fn is_home(&self, places: &Places) -> bool {
        places[1..].starts_with(&self.homes)
    }

    pub fn slid(&self, places: Places, way: Direction) -> Option<Places> {
        let source = self.sources[usize::from(places[0])][way as usize]?;
        let mut next = places.map(|place| if place == source { places[0] } else { place });
        next[0] = source;
        Some(next)
    }

    /// A table with a place for every state, if that is small enough.
    fn states(&self) -> Option<usize> {
        // A tile that starts in a locked cell takes the next free cell's number, so there is one more.
        (self.free_cells + 1)
            .checked_pow(self.tiles.len() as u32 + 1)
            .filter(|&states| states <= 1 << 22)
    }

    fn is_new(&self, seen: &mut Seen, places: Places) -> bool {
        let index = || {
            places[..=self.tiles.len()].iter().fold(0, |index, &cell| {
                index * (self.free_cells + 1) + self.numbers[usize::from(cell)]
            })
        };
        match seen {
            Seen::Table(table) => !std::mem::replace(&mut table[index()], true),
            Seen::Set(set) => set.insert(places),
        }
    }

    /// Whether [`way`](Self::way) is sure to find the shortest.
    pub fn is_exact(&self) -> bool {
        self.states().is_some()
    }

    /// A breadth-first search. Where there are too many states, it keeps only those that `distance` likes.
    fn search(
        &self,
        start: Places,
        is_goal: impl Fn(&Places) -> bool,
        distance: impl Fn(&Places) -> usize,
    ) -> Option<Vec<Direction>> {
        const BEAM: usize = 1500;
        let mut seen = self
            .states()
            .map_or(Seen::Set(HashSet::new()), |states| Seen::Table(vec![false; states]));
        // Each state with its place in `trail`, which has the way to it and the place before.
        let (mut layer, mut trail) = (vec![(start, 0)], vec![(Direction::Left, 0_u32)]);
        self.is_new(&mut seen, start);
        for _ in 0..600 {
            if let Some(&(_, mut place)) = layer.iter().find(|(places, _)| is_goal(places)) {
                let mut moves = VecDeque::new();
                while place > 0 {
                    moves.push_front(trail[place as usize].0);
                    place = trail[place as usize].1;
                }
                return Some(moves.into());
            }
            let mut next_layer = Vec::new();
            for &(places, from) in &layer {
                for way in Direction::ALL {
                    if let Some(next) =
                        self.slid(places, way).filter(|&next| self.is_new(&mut seen, next))
                    {
                        next_layer.push((next, trail.len() as u32));
                        trail.push((way, from));
                    }
                }
            }
            if !self.is_exact() {
                next_layer.sort_by_cached_key(|(places, _)| distance(places));
                next_layer.truncate(BEAM);
            }
            layer = next_layer;
        }
        None
    }

    /// The fewest moves to a goal, for up to two tiles.
    pub fn way_to(
        &self,
        board: &Board,
        is_goal: impl Fn(&Places) -> bool,
    ) -> Option<Vec<Direction>> {
        self.search(self.places(board), is_goal, |_| 0)
    }

    /// Moves that bring the tiles home: the fewest, if this [is exact](Self::is_exact).
    pub fn way(&self, board: &Board) -> Option<Vec<Direction>> {
        let distance = |places: &Places| {
            let astray = places[1..].iter().zip(&self.homes).filter(|(place, home)| place != home);
            let steps = |a: u8, b: u8| board.steps_between(a.into(), b.into());
            let nearest =
                astray.clone().map(|(&place, _)| steps(place, places[0])).min().unwrap_or(0);
            astray.map(|(&place, &home)| 3 * steps(place, home)).sum::<usize>() + nearest
        };
        self.search(self.places(board), |places| self.is_home(places), distance)
    }
}
