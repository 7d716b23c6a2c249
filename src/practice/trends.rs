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

/// A review, with what tells it from those of other games and other coaches.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graded {
    /// Its figures.
    pub review: Reviewed,
    /// The coach's version.
    pub version: u64,
    /// The power of two of the tile that such a player usually reaches.
    pub level: Option<f64>,
    /// The game's fingerprint. Where the version was not noted, that of its start alone.
    name: String,
    is_by_start: bool,
}

/// A game of the player's own that is in My games.
#[derive(Clone, Debug, serde::Deserialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "they are those of its summary")]
pub struct Played {
    pub fingerprint: u32,
    pub moves: u64,
    pub played_at: u64,
    /// The local date of `played_at`, in days since 1970.
    pub date: u64,
    /// Whether it is of the size that is asked about.
    pub is_alike: bool,
}

/// The reviewed games of one week. Where coaches differ, only the latest one's count.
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
    /// Whether a later coach has graded other weeks, on another scale.
    #[serde(rename = "isOutdated")]
    pub is_outdated: bool,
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
    /// For each game that has one, oldest first: the power of two of the tile that such a player reaches.
    pub levels: Vec<f64>,
}

/// The rates in two runs of games, and whether they differ by more than chance would make them.
fn compare(theme: &str, runs: [&[&Reviewed]; 2]) -> ([f64; 2], i8) {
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

/// 1970 began on a Thursday.
fn monday(day: u64) -> u64 {
    day.saturating_sub((day + 3) % 7)
}

/// Those that the latest of their coaches made, and its version.
fn by_latest(games: &[Graded]) -> (Vec<&Reviewed>, Option<u64>) {
    let latest = games.iter().map(|game| game.version).max();
    let alike = games.iter().filter(|game| Some(game.version) == latest);
    (alike.map(|game| &game.review).collect(), latest)
}

impl Trends {
    pub(crate) fn of(all: &[Graded]) -> Self {
        let (games, latest) = by_latest(all);
        let week = |games: &[Graded]| {
            let (games, version) = by_latest(games);
            let accuracy = games.iter().map(|game| game.accuracy).sum::<f64>() / games.len() as f64;
            let is_outdated = version != latest;
            Week { day: monday(games[0].day), games: games.len(), accuracy, is_outdated }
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
        let weeks = all.chunk_by(|a, b| monday(a.review.day) == monday(b.review.day));
        Self {
            weeks: weeks.map(week).collect(),
            games_wanted: GAMES_FOR_A_HABIT.saturating_sub(games.len()),
            habit,
            rates,
            change: change.unwrap_or(0),
            levels: all.iter().filter_map(|game| game.level).collect(),
        }
    }
}

impl Reviewed {
    pub(crate) fn numbers(&self) -> Vec<u64> {
        vec![self.day, self.moves, (self.accuracy.clamp(0.0, 1.0) * 1000.0).round() as u64]
    }
}

impl Progress {
    /// Notes the review of the game with these fingerprints, of all of it and of its start. Returns
    /// false, and changes nothing, if this coach's review or a later one's is known.
    pub fn file_review(
        &mut self,
        [whole, start]: [u32; 2],
        review: &Reviewed,
        version: u32,
        level: Option<f64>,
        now: Now,
    ) -> bool {
        let [name, by_start] = [whole, start].map(|game| format!("review:{game}"));
        let known = self.0.get(&name).and_then(|entry| entry.numbers.get(3));
        if known.is_some_and(|&known| known >= version.into()) {
            return false;
        }
        if self.0.contains_key(&by_start) {
            self.set(by_start, Vec::new(), "", now);
        }
        let level = level.map(|level| (level.clamp(0.0, 50.0) * 100.0).round() as u64);
        let numbers = review.numbers().into_iter().chain([version.into()]).chain(level);
        self.set(name, numbers.collect(), &review.themes.join(" "), now);
        true
    }

    /// Every review, oldest first.
    pub(crate) fn reviews(&self) -> Vec<Graded> {
        let read = |(name, entry): (&str, &super::Entry)| {
            let (&[day, moves, accuracy], rest) = entry.numbers.split_first_chunk()?;
            let themes = entry.text.split_whitespace().map(String::from).collect();
            let graded = Graded {
                review: Reviewed {
                    day,
                    moves,
                    accuracy: accuracy.min(1000) as f64 / 1000.0,
                    themes,
                },
                version: rest.first().copied().unwrap_or(1),
                level: rest.get(1).map(|&level| level.min(5000) as f64 / 100.0),
                name: name.into(),
                is_by_start: rest.is_empty(),
            };
            Some(((day, entry.changed_at, graded.name.clone()), graded))
        };
        self.all("review").filter_map(read).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// The theme of the commonest fault in recent reviews, of any size.
    pub(super) fn habit(&self) -> Option<String> {
        Trends::of(&self.reviews()).habit
    }

    /// What the reviews of one size add up to. A review counts only while its game is among `games`.
    pub fn trends_of(&self, games: &[Played]) -> Trends {
        let by_name: BTreeMap<_, _> = games.iter().map(|game| (game.fingerprint, game)).collect();
        let matched = |(place, mut graded): (usize, Graded)| {
            let Reviewed { day, moves, .. } = graded.review;
            // Lists do not have the start's fingerprint, so the likeliest game of that week stands in.
            let game = if graded.is_by_start {
                let utc = |game: &Played| game.played_at / 86_400_000;
                let that_week = games.iter().filter(|game| monday(utc(game)) == monday(day));
                that_week
                    .min_by_key(|game| (game.moves.abs_diff(moves), utc(game).abs_diff(day)))?
            } else {
                by_name.get(&graded.name.parse().ok()?)?
            };
            graded.review.day = game.date;
            game.is_alike.then_some(((game.date, game.played_at, place), graded))
        };
        let alike: BTreeMap<_, _> =
            self.reviews().into_iter().enumerate().filter_map(matched).collect();
        Trends::of(&alike.into_values().collect::<Vec<_>>())
    }
}
