//! Whether the 2048 review tells better players from worse, and whether rollouts that share no code
//! with it uphold its faults and its reasons.

use crate::common::judge;
use crate::figures::{mean_and_error, progress};
use anyhow::{Context, Result};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use tilebox::review::Reviewer;
use tilebox::twenty48::coach::{Analysis, Budget, Coach, Grade, Idea};
use tilebox::twenty48::{Board, Transcript, Twenty48};
use tilebox::{Direction, History, Rng, Seed};

const MOST_MOVES: usize = 1000;
/// Not the review's own budget, so that even the best simulated player sometimes differs from it.
const PLAYER: Budget = Budget(1000);
const MOST_GAMES_FOR_A_FAULT: u64 = 3000;
/// Every two moves are compared on one board in this many, by so many games after each.
const SAMPLE_EVERY: usize = 20;
const GAMES_FOR_A_SAMPLE: u64 = 600;
/// A smaller difference between two mean lifetimes is within the noise of that many games.
const CLEAR: f64 = 0.08;

#[derive(Clone, Copy, Debug)]
enum Player {
    /// The coach, with this percentage of its moves made at random.
    Slipping(u32),
    /// Likes points and the two moves towards one corner, and looks no further.
    Habitual,
}

/// How many cases of how many.
#[derive(Clone, Copy, Default)]
struct Share(u32, u32);

impl Share {
    fn count(&mut self, is_one: bool) {
        *self = Self(self.0 + u32::from(is_one), self.1 + 1);
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let percent = 100.0 * f64::from(self.0) / f64::from(self.1);
        out.pad(&if self.1 == 0 { "-".into() } else { format!("{percent:.0}% of {}", self.1) })
    }
}

/// A reviewed game, with whether the judge agreed each time.
struct Checked {
    accuracy: f64,
    faults: Vec<(Idea, Grade, bool)>,
    hints: Vec<(Idea, bool)>,
    pairs: Vec<(Idea, bool)>,
}

impl Player {
    fn choose(self, board: &Board, coach: &mut Coach, rng: &mut Rng) -> Option<Direction> {
        let Self::Slipping(percent) = self else {
            let habits = Direction::ALL.into_iter().zip([1.5, 0.3, -2.0, 1.5]);
            let likings = habits.filter_map(|(way, habit)| {
                let points = { *board }.slide(way)? as f64;
                Some((points.ln_1p() / 2.0 + habit + f64::from(rng.below(100)) / 60.0, way))
            });
            return likings.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, way)| way);
        };
        let opinions = coach.compare(board, false, PLAYER);
        let choice = if rng.below(100) < percent { rng.index(opinions.len()) } else { 0 };
        opinions.get(choice).map(|opinion| opinion.direction)
    }

    fn play(self, index: usize) -> Transcript {
        let seed = Seed::from(format!("reviewed-{self:?}-{index}").as_str());
        let mut game = History::new(Twenty48::dealt(4, false, seed).expect("4 is a size"));
        let (mut coach, mut rng) = (Coach::default(), Rng::new(Seed(!seed.0)));
        while let Some(way) = self
            .choose(&game.position().board, &mut coach, &mut rng)
            .filter(|_| game.cursor() < MOST_MOVES)
        {
            game.make(way).expect("far from the limit");
        }
        Transcript::of(&game).expect("it has moves")
    }
}

fn read(file: &Path) -> Result<Transcript> {
    let mut bytes = Vec::new();
    for line in std::fs::read_to_string(file)?.lines().skip(1) {
        let (code, way) = line.split_once('\t').context("a line has no tab")?;
        let (board, way) = (Board::parse(code)?, way.parse::<Direction>()?);
        // A recorder may also keep the keys that moved nothing.
        if board.size() == 4 && board.slid(way).is_some() {
            bytes.extend(board.ranks().iter().chain(&[way as u8]));
        }
    }
    let transcript = Transcript(bytes);
    transcript.turns()?;
    Ok(transcript)
}

fn check(transcript: &Transcript) -> Checked {
    let (turns, mut coach) = (transcript.turns().expect("it was checked"), Coach::default());
    let mut analysis = Analysis::new(transcript, false).expect("it was checked");
    let faults = analysis.with(&mut coach).finish().faults.into_iter().map(|fault| {
        let (board, ways) = (turns[fault.index].0, [fault.played, fault.better]);
        (fault.reason, fault.grade, judge::lead(&board, ways, MOST_GAMES_FOR_A_FAULT) > 0.0)
    });
    let (faults, mut hints, mut pairs) = (faults.collect(), Vec::new(), Vec::new());
    for (board, _) in turns.iter().skip(SAMPLE_EVERY).step_by(SAMPLE_EVERY) {
        let lifetimes = judge::lifetimes(board, GAMES_FOR_A_SAMPLE, |_| true);
        let agrees = |worse: Direction, better: Direction| {
            let (worse, better) = (lifetimes[worse as usize]?, lifetimes[better as usize]?);
            ((better - worse).abs() > CLEAR * (better + worse) / 2.0).then_some(better > worse)
        };
        let hint = coach.hint(board, false);
        let best = hint.moves[0].direction;
        hints.extend(hint.against.and_then(|(other, idea)| Some((idea, agrees(other, best)?))));
        for [a, b] in Direction::ALL.into_iter().flat_map(|a| Direction::ALL.map(|b| [a, b])) {
            pairs.extend(agrees(a, b).map(|agrees| (Idea::between(board, a, b, false), agrees)));
        }
    }
    Checked { accuracy: analysis.story().accuracy, faults, hints, pairs }
}

fn check_all(name: &str, games: &[Transcript]) -> Vec<Checked> {
    let checked: Vec<_> =
        games.par_iter().map(check).progress_with(progress(name, games.len())).collect();
    let (accuracy, error) = mean_and_error(checked.iter().map(|game| 100.0 * game.accuracy));
    let mut concrete = Share::default();
    let faults = checked.iter().flat_map(|game| &game.faults);
    faults.for_each(|&(idea, ..)| concrete.count(idea != Idea::Trials));
    println!(
        "{name}: accuracy {accuracy:.1} ± {error:.1}; a concrete reason for {concrete} faults"
    );
    checked
}

pub fn run(games: usize, files: &[PathBuf]) -> Result<()> {
    let recorded = files.iter().map(|file| read(file).with_context(|| file.display().to_string()));
    let recorded = recorded.collect::<Result<Vec<_>>>()?;
    let mut all = if files.is_empty() { Vec::new() } else { check_all("Recorded", &recorded) };
    for player in [0, 10, 30, 100].map(Player::Slipping).into_iter().chain([Player::Habitual]) {
        let played: Vec<_> = (0..games).into_par_iter().map(|index| player.play(index)).collect();
        all.extend(check_all(&format!("{player:?}"), &played));
    }
    let (mut reasons, mut grades) = (BTreeMap::<_, [Share; 3]>::new(), BTreeMap::<_, Share>::new());
    for Checked { faults, hints, pairs, .. } in all {
        faults
            .iter()
            .for_each(|&(_, grade, agrees)| grades.entry(grade).or_default().count(agrees));
        let faults = faults.into_iter().map(|(idea, _, agrees)| (idea, agrees)).collect();
        for (column, cases) in [faults, hints, pairs].into_iter().enumerate() {
            for (idea, agrees) in cases {
                reasons.entry(idea.name()).or_default()[column].count(agrees);
            }
        }
    }
    grades.iter().for_each(|(grade, share)| println!("{grade:?}: the judge upholds {share}"));
    println!("{:10}{:>14}{:>14}{:>14}", "Upheld", "in faults", "in hints", "any two moves");
    for (name, [faults, hints, pairs]) in reasons {
        println!("{name:10}{faults:>14}{hints:>14}{pairs:>14}");
    }
    Ok(())
}
