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
    /// The version of the coach that found its answers.
    pub version: u64,
}

pub(super) fn card_name(question: &str) -> String {
    checksum(question.as_bytes()).to_string()
}

impl Progress {
    /// A card that is not retired: when it is due, its successes in a row, and the rest of it.
    fn card(&self, id: &str) -> Option<(u64, u64, Card)> {
        let entry = self.0.get(&format!("card:{id}")).filter(|entry| !entry.text.is_empty())?;
        let (&[due, run, asked], rest) = entry.numbers.split_first_chunk()?;
        let version = rest.first().copied().unwrap_or(1);
        Some((due, run, Card { id: id.into(), question: entry.text.clone(), asked, version }))
    }

    /// Adds a question that a coach of this version found, unless it is known. Returns its name.
    pub fn file_card(&mut self, question: &str, version: u32, now: Now) -> String {
        let id = card_name(question);
        if question.len() <= MOST_QUESTION_BYTES && !self.0.contains_key(&format!("card:{id}")) {
            let numbers = vec![now.day, 0, 0, version.into()];
            // The earliest of times, so that any answer on another device outlasts this in a merge.
            self.set(format!("card:{id}"), numbers, question, Now { time: 0, ..now });
        }
        id
    }

    /// Gives a card the question as a later coach has it. An empty one retires it.
    pub fn renew_card(&mut self, id: &str, question: &str, version: u32, now: Now) {
        if let Some((due, run, Card { asked, .. })) = self.card(id) {
            let numbers = vec![due, run, asked, version.into()];
            self.set(format!("card:{id}"), numbers, question, Now { time: 0, ..now });
        }
    }

    /// Notes how the first try at a card went.
    pub fn answer_card(&mut self, id: &str, is_right: bool, now: Now) {
        let Some((due, run, Card { question, asked, version, .. })) = self.card(id) else { return };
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
            format!("card:{id}"),
            vec![now.day + gap.unwrap_or(0), run, asked + 1, version],
            if gap.is_some() { &question } else { "" },
            now,
        );
    }

    /// The cards that are due: those missed before, and then the newest.
    pub fn due_cards(&self, today: u64) -> Vec<Card> {
        let cards = self.all("card").filter_map(|(id, _)| self.card(id));
        let mut due: Vec<_> = cards.filter(|&(due, ..)| due <= today).collect();
        due.sort_by_key(|(due, _, card)| (card.asked == 0, std::cmp::Reverse(*due)));
        due.into_iter().map(|(.., card)| card).collect()
    }
}
