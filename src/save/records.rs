//! Personal bests and finished daily games. They outlive the games that set them.

use super::{Reader, Writer, seal, unseal};
use crate::Result;

/// More than play can produce; they bound the work that a made-up file can cause.
const MOST_BESTS: usize = 1000;
const MOST_DAYS: usize = 40_000;

/// What a record measures. The numbers are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Points; more is better.
    Score = 0,
    /// Milliseconds; fewer is better.
    Time = 1,
    /// Moves; fewer is better.
    Moves = 2,
}

impl serde::Serialize for Measure {
    fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.serialize_str(["score", "time", "moves"][*self as usize])
    }
}

/// One record.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Best {
    /// The size and rule that it was set under.
    pub category: String,
    /// What it measures.
    pub measure: Measure,
    /// Whether only unaided games count towards it, or all games.
    pub unaided: bool,
    /// The figure.
    pub value: u64,
}

/// The records of one of the three games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    bests: Vec<Best>,
    /// Ascending.
    days: Vec<u32>,
}

impl Records {
    /// Every record.
    pub fn bests(&self) -> &[Best] {
        &self.bests
    }

    /// Keeps a result if it beats the record, and says whether it did.
    pub fn offer(&mut self, result: Best) -> bool {
        let room = self.bests.len() < MOST_BESTS;
        let rival = self.bests.iter_mut().find(|best| {
            (&best.category, best.measure, best.unaided)
                == (&result.category, result.measure, result.unaided)
        });
        match rival {
            Some(best)
                if best.value != result.value
                    && (result.value > best.value) == (best.measure == Measure::Score) =>
            {
                *best = result;
            }
            None if room => self.bests.push(result),
            _ => return false,
        }
        true
    }

    /// Notes that a date's daily game was finished, and says whether that is news.
    pub fn finish_day(&mut self, day: u32) -> bool {
        match self.days.binary_search(&day) {
            Err(place) if self.days.len() < MOST_DAYS => {
                self.days.insert(place, day);
                true
            }
            _ => false,
        }
    }

    /// Days in a row with a finished daily game. Today's may still be to come.
    pub fn streak(&self, today: u32) -> usize {
        let finished = |day: &u32| self.days.binary_search(day).is_ok();
        let end = today + u32::from(finished(&today));
        (0..end).rev().take_while(finished).count()
    }

    /// Takes in the better of each record, and every day.
    pub fn merge(&mut self, other: Self) {
        for best in other.bests {
            self.offer(best);
        }
        for day in other.days {
            self.finish_day(day);
        }
    }

    /// The records as text.
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        out.number(self.bests.len() as u64);
        for best in &self.bests {
            out.bytes(best.category.as_bytes());
            for number in [best.measure as u64, best.unaided.into(), best.value] {
                out.number(number);
            }
        }
        out.number(self.days.len() as u64);
        self.days.iter().for_each(|&day| out.number(day.into()));
        seal(out)
    }

    /// Reads what [`encode`](Self::encode) wrote.
    pub fn decode(text: &str) -> Result<Self> {
        let bytes = unseal(text)?;
        let (mut from, mut records) = (Reader(&bytes), Self::default());
        for _ in 0..from.up_to(MOST_BESTS)? {
            records.offer(Best {
                category: from.text()?.to_owned(),
                measure: [Measure::Score, Measure::Time, Measure::Moves][from.up_to(2)?],
                unaided: from.up_to(1)? == 1,
                value: from.amount()?,
            });
        }
        for _ in 0..from.up_to(MOST_DAYS)? {
            records.finish_day(from.up_to(1 << 20)? as u32);
        }
        from.finish()?;
        Ok(records)
    }
}
