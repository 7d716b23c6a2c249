//! Small goals to practise, and the judge of an attempt at one.

use super::tracking::Tracker;
use super::{Aim, method_until, teach};
use crate::slide::Board;
use crate::{Direction, Rng, Seed};

/// What can be practised, in the order that it is taught.
pub const THEMES: [&str; 6] = ["first", "next", "turn", "stuck", "columns", "finish"];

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

/// The lesson that is about bringing these tiles home.
pub fn theme_for(board: &Board, tiles: &[u8]) -> &'static str {
    match *tiles {
        [1] => "first",
        [] | [_] => "next",
        [a, b] if a.abs_diff(b) > 1 => "columns",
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

fn candidate(theme: &str, rng: &mut Rng) -> Option<Puzzle> {
    let side = if theme == "finish" { 3 } else { 4 };
    let mut board = Board::dealt(side, side, Seed(rng.below(u32::MAX).into())).ok()?;
    let is_column = theme == "columns";
    let (finished, tiles): (Vec<u8>, Vec<u8>) = match theme {
        "first" => (Vec::new(), vec![1]),
        "next" => (vec![1], vec![2]),
        "columns" => ((1..=8).collect(), vec![9, 13]),
        "finish" => ((1..=3).collect(), (4..=8).collect()),
        _ => (vec![1, 2], vec![3, 4]),
    };
    board = board.after(&method_until(&board, &finished));
    if theme == "stuck" {
        let swapped = |&tile: &u8| {
            [(3, board.tiles()[3]), (4, board.tiles()[2])].into_iter().fold(tile, |tile, (a, b)| {
                if tile == a {
                    b
                } else if tile == b {
                    a
                } else {
                    tile
                }
            })
        };
        let grid = crate::Grid {
            columns: side,
            cells: board.tiles().iter().map(swapped).map(u64::from).collect(),
        };
        board = Board::from_grid(&grid).ok().filter(|board| board.tiles()[2..4] == [4, 3])?;
    } else {
        // Starting part-way makes the easier ones.
        let way = method_until(&board, &tiles);
        board = board.after(&way[..rng.index(way.len())]);
    }
    let step = teach(&board)
        .filter(|step| theme == "finish" || step.tiles == tiles && step.is_column == is_column)?;
    let fewest = way_home(&board, &tiles, &finished)?.len();
    let par = if theme == "finish" { fewest } else { method_until(&board, &tiles).len() };
    (theme == "stuck" || step.aim != Aim::Free).then(|| Puzzle {
        columns: side,
        cells: board.tiles().to_vec(),
        tiles,
        finished,
        par,
    })
}

impl Puzzle {
    /// A puzzle on one of the [`THEMES`], at a level from 1 to 5. Higher ones take more moves.
    pub fn make(theme: &str, level: u8, seed: Seed) -> Option<Self> {
        let (mut rng, wanted) = (Rng::new(seed), 1 + 3 * usize::from(level.clamp(1, 5)));
        THEMES.iter().find(|&&known| known == theme)?;
        let candidates =
            (0..400).filter_map(|_| candidate(theme, &mut rng)).filter(|puzzle| puzzle.par >= 3);
        candidates
            .take(if theme == "stuck" { 1 } else { 12 })
            .min_by_key(|puzzle| puzzle.par.abs_diff(wanted))
    }
}
