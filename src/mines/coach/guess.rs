//! The best guess when nothing is safe: not just the safest cell, but one whose number is likely to
//! make the move after it safe too.

use super::{Odds, Sight};

/// A cell must be at least this safe, relative to the safest, to be considered.
const CLOSE_TO_SAFEST: f64 = 0.9;
/// Each candidate costs up to nine counts of the board, so large boards get fewer.
const CANDIDATE_BUDGET: usize = 9_600;
/// How much a certain next move is worth beyond its safety: it brings more numbers for free.
const PROGRESS_BONUS: f64 = 0.1;

/// The chance of surviving this guess and the next move, with the bonus.
fn promise(sight: &Sight, odds: &Odds, cell: usize) -> f64 {
    let mut next = sight.clone();
    let around = || sight.closed_around(cell).map(|other| odds.risks[other]);
    let counts =
        around().filter(|&risk| risk == 1.0).count()..=around().filter(|&risk| risk > 0.0).count();
    next.numbers[cell] = 0;
    let clues = next.clues();
    let outcome = |count: usize| {
        next.numbers[cell] = count as u8;
        let then = Odds::from_clues(&next, &clues, true).filter(|then| then.exact)?;
        let least = next.closed_cells().map(|other| then.risks[other]).fold(1.0, f64::min);
        // If all that is left is mines, the game is won.
        let safety = if least == 0.0 || least == 1.0 { 1.0 + PROGRESS_BONUS } else { 1.0 - least };
        Some((then.log_layouts - odds.log_layouts).exp() * safety)
    };
    counts.filter_map(outcome).sum()
}

/// `None` if every closed cell is a mine.
pub(super) fn best_guess(sight: &Sight, odds: &Odds) -> Option<usize> {
    let mut cells: Vec<_> = sight.closed_cells().filter(|&cell| odds.risks[cell] < 1.0).collect();
    let unknown_around =
        |cell| sight.closed_around(cell).filter(|&other| odds.risks[other] < 1.0).count();
    let is_interior = |cell| sight.open_around(cell).next().is_none();
    // Rounded, so that equal risks tie alike on every machine. Fewer unknown neighbours say more.
    let rounded = |value: f64| (value * 1e9).round() as i64;
    cells.sort_by_cached_key(|&cell| (rounded(odds.risks[cell]), unknown_around(cell)));
    let safest = *cells.first()?;

    // Cells away from the numbers are nearly all alike: try the likeliest few openings, and a few
    // whose number would bear on the border.
    let (mut far, mut near) = (0, 0);
    cells.retain(|&cell| {
        let tally = match is_interior(cell) {
            false => &mut 0,
            true if sight.closed_around(cell).all(is_interior) => &mut far,
            true => &mut near,
        };
        *tally += 1;
        *tally <= 4 && 1.0 - odds.risks[cell] >= CLOSE_TO_SAFEST * (1.0 - odds.risks[safest])
    });
    cells.truncate(if odds.exact { (CANDIDATE_BUDGET / sight.numbers.len()).min(40) } else { 0 });
    Some(
        cells
            .into_iter()
            .rev()
            .max_by_key(|&cell| rounded(promise(sight, odds, cell)))
            .unwrap_or(safest),
    )
}
