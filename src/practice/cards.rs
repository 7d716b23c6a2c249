//! Mistakes that come back as questions.
//!
//! A new one is due at once. After a miss it returns the next day. After each success it waits longer,
//! by [`GAPS`], and after the last it is retired. One that was never missed skips the first two gaps.

use super::{Now, Progress};
use crate::save::checksum;

/// Days until a card returns, after one success in a row, two, and three.
const GAPS: [u64; 3] = [3, 7, 21];
const MOST_QUESTION_BYTES: usize = 50_000;

/// A question that is due.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Card {
    /// Its name.
    pub id: String,
    /// What the game's practice needs to ask it.
    pub question: String,
    /// How often it has been asked, which decides how it is turned.
    pub asked: u64,
}

impl Progress {
    /// Adds a question, unless it is known. Returns its name.
    pub fn add_card(&mut self, question: &str, now: Now) -> String {
        let id = checksum(question.as_bytes()).to_string();
        if question.len() <= MOST_QUESTION_BYTES && !self.0.contains_key(&format!("card:{id}")) {
            // The earliest of times, so that any answer on another device outlasts this in a merge.
            self.set(format!("card:{id}"), vec![now.day, 0, 0], question, Now { time: 0, ..now });
        }
        id
    }

    /// Notes how the first try at a card went.
    pub fn answer_card(&mut self, id: &str, is_right: bool, now: Now) {
        let name = format!("card:{id}");
        let Some((&[due, run, asked, ..], question)) =
            self.0.get(&name).map(|entry| (&entry.numbers[..], entry.text.clone()))
        else {
            return;
        };
        // Asking again on the same day shows little.
        if is_right && due > now.day {
            return;
        }
        let run = if is_right { run + if asked == 0 { GAPS.len() as u64 } else { 1 } } else { 0 };
        let gap = if is_right {
            usize::try_from(run - 1).ok().and_then(|step| GAPS.get(step).copied())
        } else {
            Some(1)
        };
        self.set(
            name,
            vec![now.day + gap.unwrap_or(0), run, asked + 1],
            if gap.is_some() { &question } else { "" },
            now,
        );
    }

    /// The cards that are due: those missed before, and then the newest.
    pub fn due_cards(&self, today: u64) -> Vec<Card> {
        let due = self.all("card").filter_map(|(id, entry)| match entry.numbers[..] {
            [due, _, asked, ..] if due <= today && !entry.text.is_empty() => {
                Some((due, Card { id: id.into(), question: entry.text.clone(), asked }))
            }
            _ => None,
        });
        let mut due: Vec<_> = due.collect();
        due.sort_by_key(|(due, card)| (card.asked == 0, std::cmp::Reverse(*due)));
        due.into_iter().map(|(_, card)| card).collect()
    }
}
