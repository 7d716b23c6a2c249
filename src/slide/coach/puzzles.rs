//! Small goals to practise, and the judge of an attempt at one.

use super::tracking::Tracker;
use super::{Aim, method_until, teach};
use crate::slide::Board;
use crate::{Direction, Grid, Rng, Seed};

/// What can be practised, in the order that it is taught.
pub const THEMES: [&str; 6] = ["first", "next", "turn", "stuck", "columns", "finish"];

const LEVELS: usize = 5;
/// Equally short ways of parking a tile can leave its partner nearer or further.
const SPARE_FOR_PARKING: usize = 4;

/// Tiles to bring home in few moves.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Puzzle {
    /// Cells in each row.
    pub columns: usize,
    /// The numbers row by row, 0 for the blank.
    pub cells: Vec<u8>,
    /// The tiles to bring home.
    pub tiles: Vec<u8>,
    /// The tiles that must not move.
    pub finished: Vec<u8>,
    /// The most moves that count as right.
    pub par: usize,
}

/// The lesson that is about bringing these tiles home; with none, about the method's next goal.
pub fn theme_for(board: &Board, tiles: &[u8]) -> &'static str {
    let ends_a_row = |tile: u8| usize::from(tile).is_multiple_of(board.columns());
    match *tiles {
        [] => teach(board).map_or("finish", |step| theme_for(board, &step.tiles)),
        [1] => "first",
        [_] => "next",
        [a, b] if usize::from(a.abs_diff(b)) == board.columns() => "columns",
        [a, b] if a.abs_diff(b) > 1 || !ends_a_row(a.max(b)) => "next",
        [a, b] if board.cell_of(a) == board.home(b) && board.cell_of(b) == board.home(a) => "stuck",
        [_, _] => "turn",
        _ => "finish",
    }
}

/// The fewest moves that bring some tiles home while the finished ones stay, if that can be worked out.
pub fn way_home(board: &Board, tiles: &[u8], finished: &[u8]) -> Option<Vec<Direction>> {
    let is_home = |&tile: &u8| board.tiles().get(usize::from(tile).wrapping_sub(1)) == Some(&tile);
    let is_sound = finished.iter().all(is_home)
        && tiles.iter().all(|tile| *tile != 0 && board.tiles().contains(tile));
    is_sound.then(|| Tracker::keeping(board, finished, tiles)).filter(Tracker::is_exact)?.way(board)
}

/// The tiles that are finished, and those to bring home. Rows are taken from the top two.
fn goal(theme: &str, rng: &mut Rng) -> (Vec<u8>, Vec<u8>) {
    let row_start = 4 * rng.below(2) as u8;
    let (finished, tiles) = match theme {
        "first" => (0, vec![1]),
        "next" => (row_start + 1, vec![row_start + 2]),
        "columns" => (8, vec![9, 13]),
        "finish" => (3, (4..=8).collect()),
        _ => (row_start + 2, vec![row_start + 3, row_start + 4]),
    };
    ((1..=finished).collect(), tiles)
}

/// The board with two tiles put in each other's homes, if it can still be solved.
fn with_crossed(board: &Board, [first, second]: [u8; 2]) -> Option<Board> {
    let mut cells = board.tiles().to_vec();
    for (tile, other) in [(first, second), (second, first)] {
        let cell = cells.iter().position(|&it| it == tile)?;
        cells.swap(cell, board.home(other));
    }
    let cells = cells.into_iter().map(u64::from).collect();
    Board::from_grid(&Grid { columns: board.columns(), cells }).ok()
}

fn candidate(theme: &str, level: usize, rng: &mut Rng) -> Option<Puzzle> {
    let side = if theme == "finish" { 3 } else { 4 };
    let mut board = Board::dealt(side, side, Seed(rng.below(u32::MAX).into())).ok()?;
    let (finished, tiles) = goal(theme, rng);
    board = board.after(&method_until(&board, &finished));
    if theme == "stuck" {
        board = with_crossed(&board, [tiles[0], tiles[1]])?;
    } else {
        // Starting part-way makes the easier ones.
        let way = method_until(&board, &tiles);
        board = board.after(&way[..rng.index(way.len().max(1))]);
    }
    let step = teach(&board).filter(|step| theme == "finish" || step.tiles == tiles)?;
    let fewest = way_home(&board, &tiles, &finished).map(|way| way.len()).filter(|&it| it >= 3)?;
    let taught = method_until(&board, &tiles).len();
    let par = match (theme, step.aim) {
        ("finish", _) => fewest,
        // These are all about as long, so the level sets how many moves may be wasted.
        ("stuck", _) => taught + 2 * (1 + LEVELS - level),
        // What is taught must be about the best way, too.
        _ if step.aim == Aim::Free || taught > fewest + 2 => return None,
        (_, Aim::Park) => taught + SPARE_FOR_PARKING,
        _ => taught,
    };
    Some(Puzzle { columns: side, cells: board.tiles().to_vec(), tiles, finished, par })
}

impl Puzzle {
    /// A puzzle on one of the [`THEMES`], at a level from 1 to 5. Higher ones take more moves, or
    /// leave fewer to spare.
    pub fn make(theme: &str, level: u8, seed: Seed) -> Option<Self> {
        let (mut rng, level) = (Rng::new(seed), usize::from(level).clamp(1, LEVELS));
        THEMES.iter().find(|&&known| known == theme)?;
        let wanted = if matches!(theme, "turn" | "columns") { 4 * level } else { 1 + 3 * level };
        (0..400)
            .filter_map(|_| candidate(theme, level, &mut rng))
            .take(if theme == "stuck" { 1 } else { 24 })
            .min_by_key(|puzzle| puzzle.par.abs_diff(wanted))
    }
}
