//! A run of questions: its date, its seed, its first tries, and the try that is going on.
//!
//! It is one entry, laid out so that the ordinary merge picks the right copy: the later run; of one
//! run, the copy with the earlier first try where they differ, or with more; and then the later move.

use super::{Entry, Progress};

/// First tries count down from this, in milliseconds, so that the earlier is the greater.
const END_OF_TIME: u64 = 1 << 45;

/// Where a question comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Origin {
    /// A lesson's boards or a review's faults, which the page has.
    Listed,
    /// A card.
    Card,
    /// The game's maker of puzzles.
    Puzzle,
    /// The same, with the seed that everyone has that day.
    Daily,
}

/// One question of a run.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Item {
    /// Where it comes from.
    pub origin: Origin,
    /// A card's name, or a puzzle's theme.
    pub name: String,
    /// A listed one's place, how often a card was asked, or a puzzle's level.
    pub number: u64,
    /// The question as JSON, once it is known.
    pub question: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    /// Greater for each new run of a name.
    pub begun: u64,
    pub day: u64,
    pub seed: u64,
    tries: Vec<u64>,
    pub touched_at: u64,
    /// The place of `item`.
    pub index: usize,
    /// How many tries came before this one, of any question.
    pub attempt: u64,
    pub is_shown: bool,
    pub moves: Vec<String>,
    pub item: Option<Item>,
}

impl Run {
    pub fn new(begun: u64, day: u64, seed: u64) -> Self {
        Self { begun, day, seed, ..Self::default() }
    }

    pub fn tries(&self) -> Vec<bool> {
        self.tries.iter().map(|noted| noted & 1 == 1).collect()
    }

    pub fn note_try(&mut self, is_right: bool, time: u64) {
        self.tries.push(2 * END_OF_TIME.saturating_sub(time) + u64::from(is_right));
    }

    pub fn begin_try(&mut self, is_shown: bool) {
        (self.attempt, self.is_shown, self.moves) = (self.attempt + 1, is_shown, Vec::new());
    }

    pub fn load(progress: &Progress, name: &str) -> Option<Self> {
        let entry = progress.0.get(&format!("run:{name}"))?;
        let (&[day, seed], tries) = entry.numbers.split_first_chunk()?;
        let lines: Vec<_> = entry.text.splitn(4, '\n').collect();
        let number = |word: &str| word.parse().ok().filter(|&number| number < END_OF_TIME);
        let figures: Vec<u64> = lines[0].split(' ').map(number).collect::<Option<_>>()?;
        let (&[touched_at, index, attempt, is_shown], posed) = figures.split_first_chunk()?;
        let origins = [Origin::Listed, Origin::Card, Origin::Puzzle, Origin::Daily];
        let item = match (posed, &lines[1..]) {
            (&[origin, number], &[_, name, question]) => {
                let origin = *origins.get(origin as usize)?;
                Some(Item { origin, name: name.into(), number, question: question.into() })
            }
            _ => None,
        };
        Some(Self {
            tries: tries.to_vec(),
            touched_at,
            index: tries.len().min(index as usize),
            attempt,
            is_shown: is_shown == 1,
            moves: lines.get(1)?.split_whitespace().map(String::from).collect(),
            item,
            ..Self::new(entry.changed_at, day, seed)
        })
    }

    pub fn store(&self, progress: &mut Progress, name: &str) {
        let Self { touched_at, index, attempt, .. } = self;
        let (shown, moves) = (u8::from(self.is_shown), self.moves.join(" "));
        let rest =
            self.item.as_ref().map_or("\n".into(), |Item { origin, name, number, question }| {
                format!(" {} {number}\n{moves}\n{name}\n{question}", *origin as u8)
            });
        let text = format!("{touched_at:014} {index} {attempt} {shown}{rest}");
        let numbers = [&[self.day, self.seed], &self.tries[..]].concat();
        progress.0.insert(format!("run:{name}"), Entry { changed_at: self.begun, numbers, text });
    }
}
