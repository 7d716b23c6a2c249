//! Trial games, for the boards that no network knows: 5×5 and up, and those with enormous tiles.
//! Their player looks one move ahead, and has a taste of its own so that a better engine moves no grade.

use super::evaluation::{LineScorer, Weights};
use super::survival::slides;
use super::{best_flip, mirrored};
use crate::twenty48::{Board, NewTile};
use crate::{Direction, Rng, Seed};

/// How many moves a trial game must last.
pub const TRIAL_MOVES: u32 = 60;
/// With more empty cells than this, the player all but always lasts that long.
pub(super) const AMPLE_ROOM: usize = 8;
/// Games for a figure that is shown, and for a second opinion on it.
const GAMES: [u32; 2] = [80, 200];

const TASTE: Weights = Weights([
    0.1663, 2.8928, 0.0835, 0.4225, 24.2683, 0.1362, 19.0501, 52.4930, 395.1299, 1.8365, 21.0487,
    1.3253,
]);

fn lasts(scorer: &LineScorer, mut board: Board, twos_only: bool, rng: &mut Rng) -> bool {
    for _ in 0..TRIAL_MOVES {
        let empties = board.empty_cells().count();
        if empties > AMPLE_ROOM {
            break;
        }
        let cell = board.empty_cells().nth(rng.index(empties)).unwrap_or(0);
        let dealt = NewTile { cell, four: rng.below(10) == 0 && !twos_only }.on(&board);
        let moves = slides(&dealt).map(|(_, next)| (scorer.board(&next), next));
        let Some((_, next)) = moves.max_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        board = next;
    }
    true
}

fn share(board: &Board, way: Direction, twos_only: bool, round: usize) -> f64 {
    let (Some(after), scorer) = (board.slid(way), LineScorer::new(TASTE)) else { return 0.0 };
    // The player builds in the top left, so the person's corner is put there.
    let after = mirrored(&after, best_flip(&scorer, board).0);
    // The luck comes from the board, so a board gets one verdict wherever it is met.
    let luck = u64::from(crate::save::checksum(board.ranks())) << 16 | (round as u64) << 12;
    let rngs = (0..GAMES[round]).map(|game| Rng::new(Seed(luck | u64::from(game))));
    let lasted = rngs.filter(|rng| lasts(&scorer, after, twos_only, &mut rng.clone())).count();
    lasted as f64 / f64::from(GAMES[round])
}

/// The chance of lasting after a move.
pub(super) fn chance(board: &Board, way: Direction, twos_only: bool) -> f64 {
    share(board, way, twos_only, 0)
}

/// The chances after the move played and a better one with other luck, the first raised by two
/// standard errors of their difference.
pub(super) fn second_opinion(board: &Board, ways: [Direction; 2], twos_only: bool) -> [f64; 2] {
    let [played, better] = ways.map(|way| share(board, way, twos_only, 1));
    let variance = (played * (1.0 - played) + better * (1.0 - better)) / f64::from(GAMES[1]);
    [played + 2.0 * variance.sqrt(), better]
}
