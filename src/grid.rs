//! Reads a grid of numbers as people type or paste it.

use crate::Result;
use crate::problem::{excerpt, problem};

const MAX_TEXT_BYTES: usize = 10_000;
/// Marks between cells, in the order they are looked for in a row. Spaces always separate.
const CELL_MARKS: &str = ",;|/\t";
/// Marks between rows that are all on one line.
const ROW_MARKS: &str = "/|;";
/// Ways to write an empty cell, besides 0 and a blank field.
const EMPTY_MARKS: &str = ".-_·–—−";

/// A rectangle of numbers, 0 for empty.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Grid {
    /// Cells in each row.
    pub columns: usize,
    /// Row by row.
    pub cells: Vec<u64>,
}

// Slices of letters, because `str`'s many pattern searchers would add kilobytes to the download.
type Text<'a> = &'a [char];

fn is_among(letter: char, letters: &str) -> bool {
    letters.chars().any(|other| other == letter)
}

fn is_made_of(text: Text, letters: &str) -> bool {
    text.iter().all(|&letter| is_among(letter, letters))
}

fn first_present(text: Text, marks: &str) -> Option<char> {
    marks.chars().find(|mark| text.contains(mark))
}

fn split<'a>(text: Text<'a>, marks: &[char]) -> Vec<Text<'a>> {
    text.split(|letter| marks.contains(letter)).collect()
}

/// Replaces the look-alikes that keyboards and word processors produce, and ends a row at a bracket.
fn plain(letter: char) -> char {
    match letter {
        // Full-width forms, as typed with a Korean or Japanese keyboard, mirror ASCII.
        '！'..='～' => plain(char::from((u32::from(letter) - 0xfee0) as u8)),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | ']' | ')' | '}' => '\n',
        '\t' | '\n' => letter,
        '(' | '{' => '[',
        _ if letter.is_whitespace() || is_among(letter, "\"'“”‘’`\u{feff}\u{200b}") => ' ',
        _ => letter,
    }
}

/// The words of a row. An empty word is a field left blank between two marks, as by a spreadsheet.
fn words(row: Text) -> Vec<Text> {
    let mut words = Vec::new();
    for field in split(row, first_present(row, CELL_MARKS).as_slice()) {
        let before = words.len();
        words.extend(split(field, &[' ', '\t']).into_iter().filter(|word| !word.is_empty()));
        if words.len() == before {
            words.push(&[]);
        }
    }
    words
}

fn rows(text: Text) -> Vec<Text> {
    let bracketed = text.contains(&'[');
    let mut rows = Vec::new();
    for mut line in split(text, &['\n']) {
        // What stands between one row's closing bracket and the next row's opening one is no cell.
        if let Some(bracket) = line.iter().rposition(|&letter| letter == '[')
            && is_made_of(&line[..bracket], "[,;/ \t")
        {
            line = &line[bracket + 1..];
        }
        while let [' ' | '|' | '/', rest @ ..] | [rest @ .., ' ' | '|' | '/'] = line {
            line = rest;
        }
        // A semicolon may end a row whose cells are split by commas.
        if let [rest @ .., ';'] = line
            && rest.contains(&',')
        {
            line = rest;
        }
        let ruled = is_made_of(line, "-+|:= ") && line.windows(3).any(|run| is_made_of(run, "-="));
        if !(line.is_empty() || ruled || bracketed && is_made_of(line, ",; \t")) {
            rows.push(line);
        }
    }
    if let [line] = rows[..]
        && let Some(mark) = first_present(line, ROW_MARKS)
    {
        let mut parts = split(line, &[mark]);
        parts.retain(|part| !is_made_of(part, " "));
        if parts.iter().any(|part| words(part).len() > 1) {
            return parts;
        }
    }
    rows
}

fn number(word: Text, row: usize) -> Result<u64> {
    if word.len() < 2 && is_made_of(word, EMPTY_MARKS) {
        return Ok(0);
    }
    // Data tools write whole numbers as 2.0. More zeros than that could be a thousands separator.
    let digits = if let [digits @ .., '.', '0'] = word { digits } else { word };
    let (digits, word): (String, String) = (digits.iter().collect(), word.iter().collect());
    digits
        .parse()
        .map_err(|_| problem!("Row {0}: “{1}” is not a tile number.", row, excerpt(&word)))
}

/// How many words a row has, less any blank fields at its end.
fn filled(row: &[Text]) -> usize {
    row.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1)
}

impl Grid {
    /// Reads rows split by line ends, slashes, semicolons or brackets, with cells split by commas,
    /// spaces, tabs or semicolons. A single row of 4, 9, 16… cells is read as a square.
    /// With `square`, every row must have as many cells as there are rows.
    pub fn parse(typed: &str, square: bool) -> Result<Self> {
        if typed.len() > MAX_TEXT_BYTES {
            return Err(problem!(
                "The position is too long. It can be at most {0} characters.",
                MAX_TEXT_BYTES
            ));
        }
        let text: Vec<char> = typed.chars().map(plain).collect();
        let mut rows: Vec<Vec<Text>> = rows(&text).into_iter().map(words).collect();
        if let [row] = &rows[..] {
            let side =
                (2..=row.len()).find(|side| (filled(row)..=row.len()).contains(&(side * side)));
            let side = side.ok_or_else(|| {
                problem!("Put each row on a line of its own, or a / between rows.")
            })?;
            rows = row.chunks_exact(side).take(side).map(<[_]>::to_vec).collect();
        }
        let widest = rows.iter().map(|row| filled(row)).max().unwrap_or(0);
        if widest == 0 {
            return Err(problem!("The position is empty."));
        }
        let columns = if square { rows.len() } else { widest.min(rows[0].len()) };
        let mut cells = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            // Blank fields past the last column are only a mark at the end of the line.
            let count = filled(row).max(row.len().min(columns));
            for word in &row[..count] {
                cells.push(number(word, index + 1)?);
            }
            if count != columns && square {
                return Err(problem!(
                    "Row {0} needs {2} cells, as there are {2} rows, but has {1}.",
                    index + 1,
                    count,
                    columns
                ));
            }
            if count != columns {
                return Err(problem!(
                    "Row {0} needs {2} cells, like row 1, but has {1}.",
                    index + 1,
                    count,
                    columns
                ));
            }
        }
        Ok(Self { columns, cells })
    }
}
