//! The questions of the sliding puzzle. Each is to bring some tiles home within so many moves, and a
//! try fails at the very move that makes that impossible.

use super::coach::{method_until, teach, way_home};
use super::{Board, Run, Slide, View};
use crate::practice::{Drill, Ruling, damaged_question};
use crate::{Direction, Grid, History, Result, Seed, Symmetry};

/// A longer question is a chore.
const LONGEST_PAR: usize = 26;

/// Tiles to bring home.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify), tsify(rename = "SlideQuestion"))]
#[non_exhaustive]
pub struct Question {
    /// The lesson that it belongs to.
    #[serde(default)]
    pub theme: Option<String>,
    /// The numbers row by row, 0 for the blank.
    pub cells: Vec<u8>,
    /// Cells in each row.
    pub columns: usize,
    /// The tiles to bring home, in order.
    pub tiles: Vec<u8>,
    /// The tiles that must not move.
    pub finished: Vec<u8>,
    /// The most moves that count as right.
    pub par: usize,
}

/// A fault with its board.
#[derive(Clone, Debug, serde::Deserialize)]
#[allow(missing_docs, reason = "they are those of a view and of a fault")]
pub struct Fault {
    pub cells: Vec<u8>,
    pub columns: usize,
    pub theme: Option<String>,
    pub reason: super::coach::Waste,
}

/// What the last move did wrong, where that can be seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "tile", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Misstep {
    /// It moved this finished tile.
    Disturbed(u8),
    /// It took back the move before.
    TookBack,
    /// It brought the first of a pair home, so that the second cannot get in.
    ShutOut,
    /// It slid the one tile away from its home.
    Away,
}

/// How a try stands.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Attempt {
    /// The board.
    pub view: View,
    /// The fewest moves from the start.
    pub fewest: usize,
    /// The fewest in all, after those that were played.
    pub least: usize,
    /// Of a try that has failed.
    pub misstep: Option<Misstep>,
}

impl Question {
    fn way(&self, board: &Board) -> Option<Vec<Direction>> {
        way_home(board, &self.tiles, &self.finished)
    }

    fn board(&self) -> Result<Board> {
        let cells = self.cells.iter().map(|&tile| tile.into()).collect();
        Board::from_grid(&Grid { columns: self.columns, cells })
    }

    /// The board, and its shortest way.
    fn start(&self) -> Result<(Board, Vec<Direction>)> {
        let board = self.board()?;
        let way = self.way(&board).filter(|way| !way.is_empty()).ok_or_else(damaged_question)?;
        Ok((board, way))
    }

    /// The method's moves, if these tiles are its next goal.
    fn taught(&self, board: &Board) -> Option<Vec<Direction>> {
        let step = teach(board)?;
        let is_next = step.tiles.iter().all(|tile| self.tiles.contains(tile))
            && self.finished.iter().all(|tile| step.finished.contains(tile));
        is_next.then(|| method_until(board, &self.tiles))
    }

    fn misstep(&self, game: &History<Slide>) -> Option<Misstep> {
        let [after, before, earlier] =
            [0, 1, 2].map(|back| game.position_at(game.cursor().saturating_sub(back)).board);
        let steps =
            |board: &Board, tile| board.steps_between(board.cell_of(tile), board.home(tile));
        let disturbed = self.finished.iter().find(|&&tile| steps(&after, tile) > 0);
        match (disturbed, &self.tiles[..]) {
            (Some(&tile), _) => Some(Misstep::Disturbed(tile)),
            _ if earlier == after => Some(Misstep::TookBack),
            (_, &[first, second]) => (steps(&after, first) == 0
                && steps(&before, first) > 0
                && after.blank() != after.home(second))
            .then_some(Misstep::ShutOut),
            (_, &[tile]) => (steps(&after, tile) > steps(&before, tile)).then_some(Misstep::Away),
            _ => None,
        }
    }
}

impl Drill for Question {
    type Fault = Fault;
    type Shown = Attempt;

    fn from_fault(Fault { cells, columns, theme, reason }: Fault) -> Option<Self> {
        let (tiles, finished) = (reason.tiles, reason.finished);
        let mut goal = Self { theme, cells, columns, tiles, finished, par: 0 };
        // In a stage that was never finished, the goal is the method's.
        if goal.tiles.is_empty() {
            let step = teach(&goal.board().ok()?)?;
            (goal.tiles, goal.finished) = (step.tiles, step.finished);
        }
        goal.tiles.sort_unstable();
        let (board, way) = goal.start().ok()?;
        let par = goal.taught(&board).map_or(way.len() + 2, |taught| taught.len().max(way.len()));
        // It is no question if what was played would pass.
        let rest = goal.way(&board.after(&reason.played)).map_or(par, |rest| rest.len());
        (par <= LONGEST_PAR && reason.played.len() + rest > par).then_some(Self { par, ..goal })
    }

    /// Only the diagonal keeps the goal as it is. Tiles take the numbers of their new homes.
    fn turned(&self, times: u64) -> Result<Self> {
        let sides = [self.start()?.0.rows(), self.columns];
        let turn = if times % 2 == 1 { Symmetry::DIAGONAL } else { Symmetry::nth(0) };
        let renumbered = |tiles: &[u8]| -> Vec<u8> {
            let number = |home| turn.cell(sides, usize::from(home)) as u8 + 1;
            tiles.iter().map(|tile| tile.checked_sub(1).map_or(0, number)).collect()
        };
        let mut tiles = renumbered(&self.tiles);
        tiles.sort_unstable();
        Ok(Self {
            cells: renumbered(&turn.cells(sides, &self.cells)),
            columns: turn.columns(sides),
            tiles,
            finished: renumbered(&self.finished),
            ..self.clone()
        })
    }

    /// A move is a direction, or the cell that is pushed.
    fn rule(&self, moves: &[String], _luck: Seed) -> Result<Option<Ruling<Attempt>>> {
        let (start, way) = self.start()?;
        let mut game = History::new(Slide::new(start));
        for name in moves {
            let run = match name.parse() {
                Ok(cell) => Run::pushing(&game.position().board, cell),
                Err(_) => Some(name.parse::<Direction>()?.into()),
            };
            if !run.map_or(Ok(false), |run| game.make(run))? {
                return Ok(None);
            }
        }
        let view = View::of(&game, game.cursor().saturating_sub(1));
        let rest = self.way(&game.position().board).map(|way| way.len());
        let least = view.moves + rest.unwrap_or(0);
        let has_failed = rest.is_none() || least > self.par;
        let is_right = (has_failed || rest == Some(0)).then_some(!has_failed);
        let misstep = self.misstep(&game).filter(|_| has_failed);
        Ok(Some(Ruling { is_right, shown: Attempt { view, fewest: way.len(), least, misstep } }))
    }

    /// The method's way if it is short enough, and otherwise the shortest.
    fn answer(&self) -> Result<Vec<String>> {
        let (board, shortest) = self.start()?;
        let way = self.taught(&board).filter(|way| way.len() <= self.par).unwrap_or(shortest);
        Ok(way.iter().map(|way| way.name().into()).collect())
    }
}
