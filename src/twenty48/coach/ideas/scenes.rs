//! An idea shown: the board after each of the two moves, the tiles concerned, and what may follow.

use super::facts::{self, cells_of};
use super::lines::Line;
use super::{Choice, DEAD_END_TILES, Idea};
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

/// The cells that an idea about a line's ending points to on a board.
fn at_issue(idea: Idea, board: &Board) -> Vec<usize> {
    match idea {
        Idea::Drift { .. } => cells_of(board, board.top_rank()).collect(),
        Idea::Stall { tile } => tiles(board, &[tile]),
        Idea::Clog => board.empty_cells().collect(),
        _ => Vec::new(),
    }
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
            (
                Idea::Corner { .. } | Idea::Edge { .. } | Idea::Forced { .. } | Idea::Drift { .. },
                _,
            ) => top(),
            (Idea::Merge { tile } | Idea::LineUp { tile }, 0) => tiles(after, &[tile]),
            (Idea::Merge { .. }, _) => {
                Vec::from_iter(facts::largest_merge(&self.board, self.ways[1]).map(|pair| pair.to))
            }
            (Idea::LineUp { .. }, _) => {
                facts::largest_ready(after).map_or(Vec::new(), |pair| pair.from.into())
            }
            (Idea::Chain { tile, next }, 0) => tiles(after, &[tile, next]),
            (Idea::Chain { .. }, _) => facts::chain(after)
                .into_iter()
                .take(facts::chain(&self.afters[0]).len() + 1)
                .collect(),
            (Idea::Stray { tile, top }, _) => tiles(after, &[tile, top]),
            (Idea::Pairs { .. }, _) => facts::touching_pairs(after).concat(),
            (Idea::Stall { tile }, _) => tiles(after, &[tile / 2]),
            (Idea::Jam | Idea::Clog, _) => after.empty_cells().collect(),
            _ => Vec::new(),
        }
    }

    /// A line that goes wrong as the idea says after the move played (0), or that does not after the better one.
    fn typical(&self, idea: Idea, side: usize, lines: &[Line]) -> Option<Vec<Frame>> {
        let fits = |line: &&Line| {
            line.shows(idea, &self.board) == (side == 0)
                && (side == 0 || !line.shows(Idea::Jam, &self.board))
        };
        let length = |line: &Line| match idea {
            Idea::Stall { tile } => line.makes(&self.board, tile.ilog2() as u8),
            _ => None,
        };
        let length = |line: &Line| length(line).unwrap_or(line.turns.len());
        let line = lines.iter().filter(fits).min_by_key(|line| length(line)).or(lines.first())?;
        let (mut frames, mut before) = (Vec::new(), self.afters[side]);
        for &(dealt, reply) in &line.turns[..length(line)] {
            frames.push(frame(
                &dealt,
                NewTile::between(&before, &dealt).map(|tile| tile.cell),
                None,
            ));
            let Some((way, after)) = reply else { break };
            frames.push(frame(&after, at_issue(idea, &after), Some(way)));
            before = after;
        }
        Some(frames)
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
        let lines = (!self.is_rule()).then(|| choice.lines());
        let [played, better] = [0, 1].map(|side| {
            let sequel = match &lines {
                Some(lines) => choice.typical(self, side, &lines[side]),
                None => choice.sequel(self, side),
            };
            let first =
                frame(&choice.afters[side], choice.marked(self, side), Some(choice.ways[side]));
            [vec![first], sequel.unwrap_or_default()].concat()
        });
        Scenes { played, better }
    }
}
