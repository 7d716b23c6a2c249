//! A position that was seen in another game, as text: no mines, only what is on show.

use super::{Shape, View};
use crate::Result;
use crate::grid::{check_length, is_fence, plain};
use crate::problem::problem;

const MOST_BYTES: usize = 100_000;
const FLAGS: &str = "fm*!p>⚑🚩";
const COVERS: &str = "#?xhcu□■⬜⬛";
/// These are closed cells, unless something else is and nothing is written 0.
const BLANKS: &str = "._-·";

/// What is on show.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Seen {
    /// Cells in each row.
    pub columns: usize,
    /// Row by row: 0 to 8, [`View::CLOSED`] or [`View::FLAG`].
    pub cells: Vec<u8>,
    /// The mine total, if the text gives it.
    pub mines: Option<usize>,
}

/// The total in a line such as `mines: 10`, `10 mines` or `9x9x10`.
fn total(line: &str) -> Option<usize> {
    let numbers: Vec<_> = line
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .collect();
    let is_named = ["mine", "total", "지뢰"].iter().any(|word| line.contains(word));
    numbers
        .last()
        .filter(|_| is_named || numbers.len() == 3 && numbers.join("x") == line.trim())?
        .parse()
        .ok()
}

impl Seen {
    /// Reads rows of digits for open cells, with one sign for closed cells and one for flags.
    pub fn parse(typed: &str) -> Result<Self> {
        check_length(typed, MOST_BYTES)?;
        let mut lines: Vec<String> = typed
            .split(['\n', '\r', '/'])
            .filter(|line| !is_fence(line))
            .map(|line| line.to_lowercase().chars().map(plain).collect())
            .collect();
        lines.retain(|line| !line.trim().is_empty());
        let cells_in = |line: &String| {
            line.chars()
                .filter(|&letter| !letter.is_whitespace() && !",;|[\u{fe0f}".contains(letter))
                .collect::<Vec<_>>()
        };
        // A row can look like a header, but is as long as the next.
        let is_row = |place: usize| {
            !lines[place].contains(char::is_alphabetic)
                || lines
                    .get(place + 1)
                    .is_some_and(|next| cells_in(next).len() == cells_in(&lines[place]).len())
                    && !lines[place].contains("mine")
        };
        let header =
            (0..lines.len()).find(|&place| total(&lines[place]).is_some() && !is_row(place));
        let mines = header.and_then(|place| total(&lines.remove(place)));
        let rows: Vec<_> = lines.iter().map(cells_in).filter(|row| !row.is_empty()).collect();
        let columns = rows.first().ok_or_else(|| problem!("The position is empty."))?.len();
        Shape::new(rows.len(), columns)?;
        let has = |letters: &str| rows.iter().flatten().any(|&letter| letters.contains(letter));
        let blank = if has(&COVERS.replace('x', "")) && !has("0") { 0 } else { View::CLOSED };
        let mut cells = Vec::new();
        for (number, row) in (1..).zip(&rows) {
            for &letter in row {
                cells.push(match letter {
                    '0'..='8' => letter as u8 - b'0',
                    _ if FLAGS.contains(letter) => View::FLAG,
                    _ if COVERS.contains(letter) => View::CLOSED,
                    _ if BLANKS.contains(letter) => blank,
                    _ => return Err(problem!("Row {0}: “{1}” is not a cell. Use 0 to 8 for an open cell, # for a closed one and F for a flag.", number, letter)),
                });
            }
            if row.len() != columns {
                return Err(problem!(
                    "Row {0} needs {2} cells, like row 1, but has {1}.",
                    number,
                    row.len(),
                    columns
                ));
            }
        }
        Ok(Self { columns, cells, mines })
    }
}
