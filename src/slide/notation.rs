//! Solutions as solvers write them: `R2ULD`, each letter the way that a tile slides.

use super::{Run, SIDES};
use crate::problem::{excerpt, problem};
use crate::{Direction, Result};

/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

/// Writes single-tile moves, with a count for each run.
pub fn write(moves: &[Direction]) -> String {
    let spelt = |run: &[Direction]| match run.len() {
        1 => LETTERS[run[0] as usize].to_string(),
        count => format!("{}{count}", LETTERS[run[0] as usize]),
    };
    moves.chunk_by(|a, b| a == b).map(spelt).collect()
}

/// Reads letters with optional counts, in either case.
pub fn read(text: &str) -> Result<Vec<Run>> {
    let text = text.split_whitespace().collect::<String>().to_ascii_uppercase();
    let (mut rest, mut runs) = (text.as_str(), Vec::new());
    while !rest.is_empty() {
        let unreadable = || {
            problem!(
                "“{0}” is not a move. Use U, D, L and R, each with an optional count.",
                excerpt(rest)
            )
        };
        let way =
            LETTERS.iter().position(|&letter| rest.starts_with(letter)).ok_or_else(unreadable)?;
        let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
        let count = if digits == 0 { Some(1) } else { rest[1..=digits].parse().ok() };
        runs.push(Run {
            direction: Direction::ALL[way],
            tiles: count
                .filter(|tiles| (1..*SIDES.end()).contains(tiles))
                .ok_or_else(unreadable)?,
        });
        rest = &rest[1 + digits..];
    }
    Ok(runs)
}
