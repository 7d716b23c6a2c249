//! A solve cut into stages: each ends as an outer row or column is finished for good.

use crate::save::Times;
use crate::slide::{Board, Slide};
use crate::{Direction, History};

/// The last six cells are one stage.
const LAST_CELLS: usize = 6;

/// What a [`Stage`] finishes, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "number", rename_all = "camelCase")]
pub enum Part {
    /// What is left of a row.
    Row(usize),
    /// What is left of a column.
    Column(usize),
    /// The last few tiles.
    Finish,
}

/// One part of a solve.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stage {
    /// What it finishes.
    pub part: Part,
    /// Its tiles, in the order that they came home to stay.
    pub tiles: Vec<u8>,
    /// The turns before it.
    pub index: usize,
    /// The single-tile moves before it.
    pub start: usize,
    /// Those in it.
    pub moves: usize,
    /// Its time, if the game has times.
    pub milliseconds: Option<u64>,
    /// Once it is reviewed, the fewest moves found that finish the same part from the same start.
    pub fewest: Option<usize>,
    /// Whether it is proved that there is no shorter way.
    pub exact: bool,
}

/// A game as single-tile moves.
pub(super) struct Solve {
    pub start: Board,
    pub moves: Vec<Direction>,
    /// For each move, the turn that it is part of.
    pub turns: Vec<usize>,
    /// For each cell, the moves after which its own tile is there to stay.
    pub settled: Vec<Option<usize>>,
}

impl Solve {
    pub fn of(game: &History<Slide>) -> Self {
        let singles = game
            .moves()
            .enumerate()
            .flat_map(|(turn, run)| std::iter::repeat_n((turn, run.direction), run.tiles));
        let (turns, moves): (Vec<_>, Vec<_>) = singles.unzip();
        let (start, mut touched) =
            (game.rules().start().clone(), vec![0; game.rules().start().tiles().len()]);
        let mut board = start.clone();
        for (done, &way) in (1..).zip(&moves) {
            touched[board.blank()] = done;
            board.slide(way);
        }
        let settled = (0..touched.len())
            .map(|cell| (usize::from(board.tiles()[cell]) == cell + 1).then_some(touched[cell]))
            .collect();
        Self { start, moves, turns, settled }
    }

    pub fn settled_at(&self, tile: u8) -> Option<usize> {
        self.settled[self.start.home(tile)]
    }

    /// The turns that are over once so many moves are made.
    pub fn turn_at(&self, moves: usize) -> usize {
        self.turns.get(moves).copied().unwrap_or(self.turns.last().map_or(0, |last| last + 1))
    }

    /// The finished stages, each not yet reviewed.
    pub fn stages(&self, times: &Times) -> Vec<Stage> {
        let (rows, columns) = (self.start.rows(), self.start.columns());
        let (mut top, mut left, mut start, mut stages) = (0, 0, 0, Vec::new());
        let time =
            |moves: usize| moves.checked_sub(1).map_or(Some(0), |last| times.at(self.turns[last]));
        loop {
            let tiles_in = |down: usize, across: usize| -> Vec<u8> {
                let cells = (top..top + down).flat_map(|row| {
                    (left..left + across).map(move |column| row * columns + column)
                });
                cells.filter(|&cell| cell + 1 < rows * columns).map(|cell| cell as u8 + 1).collect()
            };
            let (height, width) = (rows - top, columns - left);
            let parts = match height * width {
                ..=LAST_CELLS => vec![Some((Part::Finish, tiles_in(height, width)))],
                _ => vec![
                    (height > 2).then(|| (Part::Row(top + 1), tiles_in(1, width))),
                    (width > 2).then(|| (Part::Column(left + 1), tiles_in(height, 1))),
                ],
            };
            let with_end = |(part, tiles): (Part, Vec<u8>)| {
                Some((
                    tiles
                        .iter()
                        .try_fold(start, |end, &tile| Some(end.max(self.settled_at(tile)?)))?,
                    part,
                    tiles,
                ))
            };
            let Some((end, part, mut tiles)) =
                parts.into_iter().flatten().filter_map(with_end).min_by_key(|&(end, ..)| end)
            else {
                return stages;
            };
            tiles.sort_by_key(|&tile| self.settled_at(tile));
            let milliseconds = time(end)
                .zip(time(start))
                .filter(|_| !times.is_empty())
                .map(|(end, start)| end.saturating_sub(start));
            stages.push(Stage {
                part,
                tiles,
                index: self.turn_at(start),
                start,
                moves: end - start,
                milliseconds,
                fewest: None,
                exact: false,
            });
            start = end;
            match part {
                Part::Row(_) => top += 1,
                Part::Column(_) => left += 1,
                Part::Finish => return stages,
            }
        }
    }
}

/// A game's splits. They take no search.
pub fn splits(game: &History<Slide>, times: &Times) -> Vec<Stage> {
    Solve::of(game).stages(times)
}
