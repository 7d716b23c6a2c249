//! The way that people solve it: row by row, then the last two rows column by column.
//!
//! Each step follows from the board alone and is a shortest way to its own small goal, so asking again
//! part-way through never undoes it.

use super::tracking::{Places, Tracker};
use crate::Direction;
use crate::slide::Board;

/// A pair that is this near to home is simply finished.
const NEARLY_HOME: usize = 4;

/// What a [`Step`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Aim {
    /// Bring one tile home.
    Place,
    /// Park the first of a line's last two tiles in the home of the second.
    Park,
    /// The same, where the second must first be moved so as not to be shut in beside it.
    Free,
    /// Bring the second behind the parked one.
    Follow,
    /// Turn both into place.
    Turn,
    /// Go round the last three tiles.
    Circle,
}

/// One step of the method.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Step {
    /// The way that each tile slides. Never empty.
    pub moves: Vec<Direction>,
    /// What they achieve.
    pub aim: Aim,
    /// The tiles that are being brought home: one, a line's last two, or the last three.
    pub tiles: Vec<u8>,
    /// The tiles of earlier steps, which stay where they are.
    pub finished: Vec<u8>,
    /// Each tile that this step moves into place, with the cell that it goes to.
    pub targets: Vec<(u8, usize)>,
    /// The cells that the blank goes to in turn.
    pub route: Vec<usize>,
    /// Whether the line being finished is a column.
    pub is_column: bool,
}

/// A step's aim, moves and targets.
type Plan = (Aim, Vec<Direction>, Vec<(u8, usize)>);

/// The cells to fill next, all those before them, and whether they are in a column.
fn next_goal(board: &Board) -> Option<(Vec<usize>, Vec<bool>, bool)> {
    let (rows, columns) = (board.rows(), board.columns());
    let in_row = |first: usize| {
        (first..first + columns - 2)
            .map(|cell| vec![cell])
            .chain([vec![first + columns - 2, first + columns - 1]])
    };
    let last_rows = (rows - 2) * columns;
    let in_columns = (last_rows..last_rows + columns - 2).map(|top| vec![top, top + columns]);
    let corner = last_rows + columns - 2;
    let mut locked = vec![false; rows * columns];
    for cells in (0..last_rows).step_by(columns).flat_map(in_row).chain(in_columns).chain([vec![
        corner,
        corner + 1,
        corner + columns,
    ]]) {
        if cells.iter().any(|&cell| usize::from(board.tiles()[cell]) != cell + 1) {
            let is_column = cells[0] >= last_rows;
            return Some((cells, locked, is_column));
        }
        cells.iter().for_each(|&cell| locked[cell] = true);
    }
    None
}

/// The next step for a line's last two cells, with its targets.
fn for_pair(
    board: &Board,
    mut locked: Vec<bool>,
    [home, corner]: [usize; 2],
    is_column: bool,
) -> Option<Plan> {
    let ([first, second], inwards) =
        ([home as u8 + 1, corner as u8 + 1], if is_column { 1 } else { board.columns() });
    let (both, behind) = (Tracker::new(board, &locked, &[first, second]), corner + inwards);
    let is_shut_in = |&[blank, _, second, ..]: &Places| {
        second == home as u8 || (blank, second) == (home as u8, (home + inwards) as u8)
    };
    let is_parked = |places: &Places| places[1] == corner as u8 && !is_shut_in(places);
    let now = both.places(board);
    let is_near =
        board.steps_between(now[1].into(), home) + board.steps_between(now[2].into(), corner) <= 2;
    let is_ready = now[1..3] == [corner as u8, behind as u8];
    if let Some(moves) = is_near
        .then(|| both.way(board))
        .flatten()
        .filter(|moves| is_ready || moves.len() <= NEARLY_HOME)
    {
        return Some((Aim::Turn, moves, vec![(first, home), (second, corner)]));
    }
    if !is_parked(&now) {
        let moves = both.way_to(board, is_parked)?;
        let heedless = both.way_to(board, |places| places[1] == corner as u8)?;
        let aim = if heedless.len() < moves.len() { Aim::Free } else { Aim::Park };
        return Some((aim, moves, vec![(first, corner)]));
    }
    locked[corner] = true;
    let moves = Tracker::new(board, &locked, &[second])
        .way_to(board, |places| places[1] == behind as u8)?;
    Some((Aim::Follow, moves, vec![(second, behind)]))
}

/// The next step, or `None` if the board is solved. It never moves a tile of an earlier step.
pub fn teach(board: &Board) -> Option<Step> {
    let (cells, locked, is_column) = next_goal(board)?;
    let tiles: Vec<_> = cells.iter().map(|&cell| cell as u8 + 1).collect();
    let finished =
        (1..).zip(&locked).filter_map(|(tile, &locked)| locked.then_some(tile)).collect();
    let (aim, moves, targets) = match cells[..] {
        [home, corner] => for_pair(board, locked, [home, corner], is_column)?,
        _ => {
            let aim = if cells.len() == 1 { Aim::Place } else { Aim::Circle };
            (
                aim,
                Tracker::new(board, &locked, &tiles).way(board)?,
                tiles.iter().copied().zip(cells).collect(),
            )
        }
    };
    let route = (1..=moves.len()).map(|done| board.after(&moves[..done]).blank()).collect();
    Some(Step { moves, aim, tiles, finished, targets, route, is_column })
}

/// The method's moves until these tiles are all home.
pub fn method_until(board: &Board, tiles: &[u8]) -> Vec<Direction> {
    let (mut board, mut moves) = (board.clone(), Vec::new());
    while let Some(step) =
        teach(&board).filter(|_| tiles.iter().any(|&tile| board.cell_of(tile) != board.home(tile)))
    {
        board = board.after(&step.moves);
        moves.extend(step.moves);
    }
    moves
}
