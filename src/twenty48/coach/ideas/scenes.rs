//! An idea shown: the board after each of the two moves, the tiles concerned, and what may follow.

use super::facts::{self, cells_of};
use super::{BUILD_MOVES, Choice, DEAD_END_TILES, Idea};
use crate::Direction;
use crate::twenty48::coach::survival::{doom, least_doom, new_tiles, slides};
use crate::twenty48::{Board, NewTile};

/// One board of a scene.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Frame {
    /// Tile values row by row.
    pub cells: Vec<u64>,
    /// The cells to look at.
    pub marked: Vec<usize>,
    /// The move that led here, or `None` if it was a new tile.
    pub direction: Option<Direction>,
}

/// What follows each of two moves. Each starts with the board after the slide.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Scenes {
    /// After the move played.
    pub played: Vec<Frame>,
    /// After the better move.
    pub better: Vec<Frame>,
}

fn frame(
    board: &Board,
    marked: impl IntoIterator<Item = usize>,
    direction: Option<Direction>,
) -> Frame {
    Frame { cells: board.values(), marked: marked.into_iter().collect(), direction }
}

fn tiles(board: &Board, values: &[u64]) -> Vec<usize> {
    values.iter().flat_map(|value| cells_of(board, value.ilog2() as u8)).collect()
}

/// The likeliest way for a crowded board to end within `left` new tiles, against the best defence.
fn likeliest_end(mut after: Board, mut left: usize, twos_only: bool) -> Vec<Frame> {
    let mut frames = Vec::new();
    loop {
        let weight =
            |&(tile, odds): &(NewTile, f64)| odds * least_doom(&tile.on(&after), left, twos_only);
        let worst = new_tiles(&after, twos_only).max_by(|a, b| weight(a).total_cmp(&weight(b)));
        let Some((tile, _)) = worst else { return frames };
        let dealt = tile.on(&after);
        frames.push(frame(&dealt, [tile.cell], None));
        left -= 1;
        let defence = slides(&dealt)
            .min_by(|a, b| doom(&a.1, left, twos_only).total_cmp(&doom(&b.1, left, twos_only)));
        let Some((way, next)) = defence.filter(|_| left > 0) else { return frames };
        frames.push(frame(&next, [], Some(way)));
        after = next;
    }
}

/// The likeliest way to merge two tiles of a rank from here.
fn likeliest_build(mut after: Board, rank: u8, twos_only: bool) -> Vec<Frame> {
    let mut frames = Vec::new();
    for left in (1..=BUILD_MOVES).rev() {
        let reply = |(tile, odds): (NewTile, f64)| {
            facts::way_to_merge(&tile.on(&after), rank, left, twos_only)
                .map(|(way, chance)| (tile, way, odds * chance))
        };
        let Some((tile, way, _)) =
            new_tiles(&after, twos_only).filter_map(reply).max_by(|a, b| a.2.total_cmp(&b.2))
        else {
            break;
        };
        let dealt = tile.on(&after);
        let made = facts::largest_merge(&dealt, way).filter(|pair| pair.rank >= rank);
        after = dealt.slid(way).unwrap_or(dealt);
        frames
            .extend([frame(&dealt, [], None), frame(&after, made.map(|pair| pair.to), Some(way))]);
        if made.is_some() {
            break;
        }
    }
    frames
}

impl Choice {
    /// The cells that an idea is about, after the move played (0) or the better one (1).
    fn marked(&self, idea: Idea, side: usize) -> Vec<usize> {
        let after = &self.afters[side];
        let top = || cells_of(after, after.top_rank()).collect();
        match (idea, side) {
            (Idea::Risk { .. } | Idea::DeadEnd { .. } | Idea::Room { .. }, _) => {
                after.empty_cells().collect()
            }
            (Idea::Corner { .. } | Idea::Edge { .. } | Idea::Forced { .. }, _)
            | (Idea::Lock { .. }, 0) => top(),
            (Idea::Merge { tile } | Idea::LineUp { tile }, 0) => tiles(after, &[tile]),
            (Idea::Merge { .. }, _) => {
                Vec::from_iter(facts::largest_merge(&self.board, self.ways[1]).map(|pair| pair.to))
            }
            (Idea::LineUp { .. }, _) => {
                facts::largest_ready(after).map_or(Vec::new(), |pair| pair.from.into())
            }
            (Idea::Trapped { .. }, 0) => {
                Vec::from_iter(facts::most_trapped(after).map(|(cell, _)| cell))
            }
            (Idea::Chain { tile, next }, 0) => tiles(after, &[tile, next]),
            (Idea::Chain { .. }, _) => facts::chain(after)
                .into_iter()
                .take(facts::chain(&self.afters[0]).len() + 1)
                .collect(),
            (Idea::Lock { .. }, _) => facts::lock(after).unwrap_or_default(),
            (Idea::Stray { tile, top }, _) => tiles(after, &[tile, top]),
            (Idea::Order, _) => {
                let worsening = |line: &Vec<usize>| {
                    self.both(|after| facts::disorder_of(after, line) as i128)
                        .into_iter()
                        .reduce(|a, b| a - b)
                };
                facts::lines(after.size()).max_by_key(worsening).unwrap_or_default()
            }
            (Idea::Pairs { .. } | Idea::Cramped { .. }, _) => facts::touching_pairs(after).concat(),
            (Idea::Build { tile, .. }, _) => tiles(after, &[tile / 2]),
            (Idea::Trapped { .. } | Idea::Trials, _) => Vec::new(),
        }
    }

    /// What may follow, where that makes the idea plainer.
    fn sequel(&self, idea: Idea, side: usize) -> Option<Vec<Frame>> {
        let after = self.afters[side];
        match (idea, side) {
            (Idea::Risk { .. }, 0) => Some(likeliest_end(after, 1, self.twos_only)),
            (Idea::DeadEnd { .. }, 0) => Some(likeliest_end(after, DEAD_END_TILES, self.twos_only)),
            (Idea::Forced { .. }, 0) => {
                let (tile, _) = new_tiles(&after, self.twos_only)
                    .find(|(tile, _)| facts::must_leave_corner(&tile.on(&after)))?;
                let (way, next) = slides(&tile.on(&after)).next()?;
                Some(vec![
                    frame(&tile.on(&after), [tile.cell], None),
                    frame(&next, cells_of(&next, next.top_rank()), Some(way)),
                ])
            }
            (Idea::Corner { .. }, 0) => {
                let cell = facts::corner(&self.board).filter(|&cell| after.ranks()[cell] == 0)?;
                Some(vec![frame(&NewTile { cell, four: false }.on(&after), [cell], None)])
            }
            (Idea::LineUp { tile }, 1) => {
                let merging = |way| {
                    Some((
                        way,
                        facts::largest_merge(&after, way).filter(|pair| 1 << pair.rank == tile)?,
                        after.slid(way)?,
                    ))
                };
                let tidiest = |(_, _, next): &(_, _, Board)| {
                    (facts::corner(next).is_none(), facts::disorder(next))
                };
                let (way, pair, next) =
                    Direction::ALL.into_iter().filter_map(merging).min_by_key(tidiest)?;
                Some(vec![frame(&next, [pair.to], Some(way))])
            }
            (Idea::Build { tile, .. }, 1) => {
                let rank = tile.ilog2() as u8 - 1;
                (!facts::merges_rank(&self.board, self.ways[1], rank))
                    .then(|| likeliest_build(after, rank, self.twos_only))
            }
            _ => None,
        }
    }
}

impl Idea {
    /// Shows what [`between`](Self::between) said of these two moves.
    pub fn scenes(
        self,
        board: &Board,
        played: Direction,
        better: Direction,
        twos_only: bool,
    ) -> Scenes {
        let Some(choice) = Choice::new(board, played, better, twos_only) else {
            return Scenes::default();
        };
        let [played, better] = [0, 1].map(|side| {
            let first =
                frame(&choice.afters[side], choice.marked(self, side), Some(choice.ways[side]));
            [vec![first], choice.sequel(self, side).unwrap_or_default()].concat()
        });
        Scenes { played, better }
    }
}
