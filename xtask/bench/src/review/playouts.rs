//! 4×4 verdicts against play-outs by the very player whose game was reviewed.

use super::players::{JUDGES, Player, coach};
use super::{Reviewed, Sample, summarize};
use crate::common::judge::{Judge, Luck};
use crate::figures::{Share, mean_and_error};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::fmt;
use tilebox::Direction;
use tilebox::twenty48::Board;
use tilebox::twenty48::coach::{Coach, Grade, Idea};

/// Stated chances in tenths: how many, their sum, and the sum of what happened.
#[derive(Default)]
pub struct Calibration(BTreeMap<usize, [f64; 3]>);

impl Calibration {
    pub fn note(&mut self, said: f64, happened: f64) {
        let sums = self.0.entry(((said * 10.0) as usize).min(9)).or_default();
        *sums = [sums[0] + 1.0, sums[1] + said, sums[2] + happened];
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tenths = self.0.values().map(|[count, said, happened]| {
            format!("{:.1}: {:.1} ({count})", 100.0 * said / count, 100.0 * happened / count)
        });
        let tenths: Vec<_> = tenths.collect();
        if tenths.is_empty() {
            Ok(())
        } else {
            writeln!(out, "  said: happened  {}", tenths.join(", "))
        }
    }
}

/// How many games a judge can afford after a move, by how far it looks.
fn affordable(judge: Judge) -> u64 {
    [3000, 600, 100][judge.sight as usize]
}

/// Every fault of the games, with whether the judge does better after the better move.
fn upheld(
    judge: Judge,
    games: &[Reviewed],
    is_wanted: fn(Grade) -> bool,
    most: usize,
) -> Vec<(Idea, bool)> {
    let faults =
        games.iter().flat_map(|game| game.analysis.faults().iter().map(move |it| (game, &it.0)));
    let faults: Vec<_> = faults.filter(|(_, fault)| is_wanted(fault.grade)).take(most).collect();
    let check = faults.par_iter().filter_map(|(game, fault)| {
        let (board, goal) = (game.turns[fault.index].0, game.analysis.goal(fault.index)?);
        let [played, better] =
            judge.chances(&board, [fault.played, fault.better], goal, affordable(judge));
        Some((fault.reason, better > played))
    });
    check.collect()
}

/// The chance that a hint states for the judge's own move, beside the share of its play-outs that make
/// the goal. With no level given it takes that of five other games, as the page does.
fn stated(judge: Judge, games: &[Reviewed], level: Option<f64>) -> Vec<(f64, f64)> {
    let of_game = |coach: &mut Coach, (place, game): (usize, &Reviewed)| {
        let others = games.iter().cycle().skip(place + 1).take(5.min(games.len() - 1));
        let levels = others.filter_map(|game| game.analysis.story().level);
        let level = level.unwrap_or_else(|| mean_and_error(levels).0);
        let step = game.turns.len().div_ceil([16, 10, 4][judge.sight as usize]);
        let turns = game.turns.iter().skip(Luck::new(place as u64).below(step)).step_by(step);
        let pairs = turns.filter_map(|(board, way)| {
            let moves = coach.chances(board, false, Some(level));
            let own = moves.iter().find(|it| it.direction == *way)?;
            Some((own.chance?, judge.chance(board, *way, own.goal?, 0..affordable(judge) / 100)))
        });
        pairs.collect::<Vec<_>>()
    };
    games.par_iter().enumerate().map_init(coach, of_game).flatten().collect()
}

pub fn players(sample: Sample) {
    let (mut chances, mut all) = (<[Calibration; 2]>::default(), Share::default());
    for (name, judge) in JUDGES {
        // Play-outs by the deepest player would take hours.
        let is_slow = judge.sight > 1;
        let games = sample.fewer(if is_slow { 3 } else { 1 }).reviewed(
            Player::Judge(judge),
            None,
            usize::MAX,
        );
        let level = judge.level(affordable(judge) / 2);
        summarize(&format!("{name}, whose true level is {level:.2}"), &games);
        if is_slow {
            continue;
        }
        let most = sample.games * [6, 2][judge.sight as usize];
        let blunders = upheld(judge, &games, |grade| grade == Grade::Blunder, most);
        all.extend(blunders.iter().map(|it| it.1));
        let [known, placed] = [(0, Some(level)), (1, None)].map(|(table, level)| {
            let pairs = stated(judge, &games, level);
            pairs.iter().for_each(|&(said, happened)| chances[table].note(said, happened));
            100.0 * mean_and_error(pairs.iter().map(|(said, happened)| said - happened)).0
        });
        let share: Share = blunders.iter().map(|it| it.1).collect();
        println!(
            "  {share} blunders upheld; chances are {known:+.1} points off at that level, and {placed:+.1} at five games'"
        );
    }
    print!(
        "All: {all} blunders upheld. At the true level, and at five games':\n{}{}",
        chances[0], chances[1]
    );
}

pub fn slips(sample: Sample) {
    let (name, judge) = JUDGES[5];
    let games = sample.fewer(2).reviewed(Player::Judge(judge), None, usize::MAX);
    let steady = Judge { slips: 0, ..judge };
    let check = |game: &Reviewed| {
        let slips = game.turns.iter().enumerate().filter_map(|(index, (board, played))| {
            let meant = steady.choose(board, &mut Luck::new(0)).filter(|meant| meant != played)?;
            // Its ties are settled by chance, and are no slips.
            (1..6)
                .all(|seed| steady.choose(board, &mut Luck::new(seed)) == Some(meant))
                .then_some(())?;
            let [own, other] =
                judge.chances(board, [*played, meant], game.analysis.goal(index)?, 200);
            // Those that look costly are played out again, since some only had bad luck.
            (own < 0.9 * other && other - own > 0.05).then_some(())?;
            let goal = game.analysis.goal(index)?;
            let [own, other] =
                [*played, meant].map(|way| judge.chance(board, way, goal, 400..1200));
            (own < 0.9 * other && other - own > 0.05).then(|| game.is_fault(index))
        });
        slips.collect::<Vec<_>>()
    };
    let found: Share = games.par_iter().flat_map(check).collect::<Vec<_>>().into_iter().collect();
    let faults: Share =
        upheld(judge, &games, |_| true, 2 * sample.games).iter().map(|it| it.1).collect();
    println!(
        "{name}: found {found} slips that lose 10% in play-outs; {faults} faults of any grade upheld"
    );
}

/// The idea between each two moves whose play-outs clearly differ, with whether it favours the better.
fn foretold(judge: Judge, board: &Board, goal: u64) -> Vec<(Idea, bool)> {
    const GAMES: u64 = 400;
    let possible = Direction::ALL.into_iter().filter(|&way| board.slid(way).is_some());
    let chances: Vec<_> =
        possible.map(|way| (way, judge.chance(board, way, goal, 0..GAMES))).collect();
    let pairs = chances.iter().flat_map(|a| chances.iter().map(move |b| (*a, *b)));
    let clear = pairs.filter(|((_, a), (_, b))| {
        (a - b).abs() > 3.0 * ((a * (1.0 - a) + b * (1.0 - b)) / GAMES as f64).sqrt()
    });
    clear
        .map(|(worse, better)| (Idea::between(board, worse.0, better.0, false), better.1 > worse.1))
        .collect()
}

pub fn reasons(sample: Sample) {
    let mut reasons = BTreeMap::<_, [Share; 2]>::new();
    for (_, judge) in [JUDGES[3], JUDGES[4]] {
        let games = sample.reviewed(Player::Judge(judge), None, usize::MAX);
        let boards = games.par_iter().flat_map_iter(|game| {
            let indexes = (0..game.turns.len()).rev().step_by(15);
            indexes.filter_map(|index| Some((game.turns[index].0, game.analysis.goal(index)?)))
        });
        let pairs = boards.flat_map_iter(|(board, goal)| foretold(judge, &board, goal)).collect();
        for (column, cases) in
            [upheld(judge, &games, |_| true, 10 * sample.games), pairs].into_iter().enumerate()
        {
            for (idea, agrees) in cases {
                reasons.entry(idea.name()).or_default()[column].extend([agrees]);
            }
        }
    }
    println!("{:10}{:>14}{:>14}", "Upheld", "in faults", "any two moves");
    for (name, [faults, pairs]) in reasons {
        println!("{name:10}{faults:>14}{pairs:>14}");
    }
}
