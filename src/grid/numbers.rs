//! The ways that people and programs write one cell.

use crate::Result;
use crate::problem::{excerpt, problem};

const EMPTY_WORDS: [&str; 8] = ["x", "null", "none", "nil", "nan", "undefined", "empty", "blank"];
const EMPTY_MARKS: &str = ".-_·–—−□";

/// A large tile as players name it: `16k` is 16384, and `64k` and `65k` are both 65536.
fn in_thousands(thousands: u64) -> Option<u64> {
    (10..20).map(|rank| 1 << rank).find(|tile| [tile / 1024, tile / 1000].contains(&thousands))
}

/// A whole number with an exponent, as NumPy saves it: `1.024e+03`.
fn with_exponent(word: &str) -> Option<u64> {
    let (digits, exponent) = word.split_once("e+")?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    [whole, fraction].concat().parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

pub(super) fn read(word: &str, row: usize) -> Result<u64> {
    let lower = word.to_ascii_lowercase();
    if word.chars().all(|letter| EMPTY_MARKS.contains(letter))
        || EMPTY_WORDS.contains(&lower.as_str())
    {
        return Ok(0);
    }
    // Data tools write whole numbers as 2.0 or 2. More zeros than that could be a thousands separator.
    let digits = lower.strip_suffix(".0").or(lower.strip_suffix('.')).unwrap_or(&lower);
    let number = match digits.strip_suffix('k') {
        Some(thousands) => thousands.parse().ok().and_then(in_thousands),
        None => digits.parse().ok().or_else(|| with_exponent(digits)),
    };
    number.ok_or_else(|| problem!("Row {0}: “{1}” is not a tile number.", row, excerpt(word)))
}

/// Takes the separators out of tiles such as 1,024 or 16 384. No such group of three digits is a tile
/// itself, so this cannot join two cells.
pub(super) fn without_grouping(text: &str) -> String {
    let mut text = text.to_owned();
    for tile in (10..=20).rev().map(|rank| (1_u32 << rank).to_string()) {
        let groups: Vec<_> =
            tile.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        for separator in [",", ".", " "] {
            // In 1.024e+03 the point is a decimal one.
            if separator != "." || !text.to_ascii_lowercase().contains("e+") {
                text = text.replace(&groups.join(separator), &tile);
            }
        }
    }
    text
}
