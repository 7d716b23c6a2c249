//! What a player's reviewed games show over time. Nothing is claimed from too few.

use super::{Now, Progress};
use std::collections::BTreeMap;

/// Reviewed games before a commonest mistake is named.
const GAMES_FOR_A_HABIT: usize = 3;
/// Reviewed games on each side of a comparison between then and now.
const GAMES_FOR_A_TREND: usize = 4;
const MOST_RECENT: usize = 10;

/// What is kept of one review.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    /// The date of the game, in days since 1970.
    pub day: u64,
    /// Its moves.
    pub moves: u64,
    /// From 0 to 1.
    pub accuracy: f64,
    /// The theme of each fault.
    pub themes: Vec<String>,
}

/// The reviewed games of one week.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Week {
    /// Its Monday, in days since 1970.
    pub day: u64,
    /// How many.
    pub games: usize,
    /// Their mean accuracy.
    pub accuracy: f64,
}

/// What the reviews add up to.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Trends {
    /// Oldest first.
    pub weeks: Vec<Week>,
    /// How many more games must be reviewed before a commonest mistake is named.
    pub games_wanted: usize,
    /// The theme of the commonest fault in recent games.
    pub habit: Option<String>,
    /// Its faults in 100 moves, earlier and lately, once there are games enough.
    pub rates: Option<[f64; 2]>,
    /// -1 if it is clearly getting rarer, 1 if clearly commoner, and otherwise 0.
    pub change: i8,
}

/// The rates in two runs of games, and whether they differ by more than chance would make them.
fn compare(theme: &str, runs: [&[Reviewed]; 2]) -> ([f64; 2], i8) {
    let faults = runs.map(|games| {
        games.iter().flat_map(|game| &game.themes).filter(|other| *other == theme).count() as f64
    });
    let moves = runs.map(|games| games.iter().map(|game| game.moves as f64).sum::<f64>().max(1.0));
    let (share, all) = (moves[1] / (moves[0] + moves[1]), faults[0] + faults[1]);
    let excess = faults[1] - share * all;
    let is_clear = excess.abs() > 2.0 * (all * share * (1.0 - share)).sqrt();
    (
        [0, 1].map(|run| 100.0 * faults[run] / moves[run]),
        if is_clear { excess.signum() as i8 } else { 0 },
    )
}

impl Progress {
    /// Notes a review of the game with this name, in place of any earlier one.
    pub fn note_review(&mut self, game: &str, review: &Reviewed, now: Now) {
        let numbers = vec![
            review.day,
            review.moves,
            (review.accuracy.clamp(0.0, 1.0) * 1000.0).round() as u64,
        ];
        self.set(format!("review:{game}"), numbers, &review.themes.join(" "), now);
    }

    /// What the reviews add up to.
    pub fn trends(&self) -> Trends {
        let read = |(_, entry): (_, &super::Entry)| {
            let &[day, moves, accuracy, ..] = &entry.numbers[..] else { return None };
            let themes = entry.text.split_whitespace().map(String::from).collect();
            Some((
                entry.changed_at,
                Reviewed { day, moves, accuracy: accuracy.min(1000) as f64 / 1000.0, themes },
            ))
        };
        let mut games: Vec<_> = self.all("review").filter_map(read).collect();
        games.sort_by_key(|(changed_at, game)| (game.day, *changed_at));
        let games: Vec<_> = games.into_iter().map(|(_, game)| game).collect();
        // 1970 began on a Thursday.
        let monday = |game: &Reviewed| game.day.saturating_sub((game.day + 3) % 7);
        let week = |games: &[Reviewed]| Week {
            day: monday(&games[0]),
            games: games.len(),
            accuracy: games.iter().map(|game| game.accuracy).sum::<f64>() / games.len() as f64,
        };
        let mut counts = BTreeMap::<_, usize>::new();
        games
            .iter()
            .rev()
            .take(2 * MOST_RECENT)
            .flat_map(|game| &game.themes)
            .for_each(|theme| *counts.entry(theme).or_default() += 1);
        let is_enough = |&(_, count): &(_, usize)| count >= 3 && games.len() >= GAMES_FOR_A_HABIT;
        let habit = counts
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .filter(is_enough)
            .map(|(theme, _)| theme.clone());
        let run = (games.len() / 2).min(MOST_RECENT);
        let (earlier, lately) = games[games.len() - 2 * run..].split_at(run);
        let (rates, change) = habit
            .as_ref()
            .filter(|_| run >= GAMES_FOR_A_TREND)
            .map(|theme| compare(theme, [earlier, lately]))
            .unzip();
        let weeks = games.chunk_by(|a, b| monday(a) == monday(b)).map(week).collect();
        Trends {
            weeks,
            games_wanted: GAMES_FOR_A_HABIT.saturating_sub(games.len()),
            habit,
            rates,
            change: change.unwrap_or(0),
        }
    }
}
