//! Whether the 2048 review tells better players from worse, and whether its blunders are real.

use crate::figures::{mean_and_error, progress};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tilebox::twenty48::coach::{Budget, Coach, Grade, Moment, Review};
use tilebox::twenty48::{Board, Transcript, Twenty48};
use tilebox::{Direction, History, Rng, Rules, Seed};

/// Not the review's own budget, so that even the best simulated player sometimes differs from it.
const PLAYER: Budget = Budget::FAST;
const JUDGE_GAMES: u64 = 600;

fn play(coach: &mut Coach, random_percent: u32, seed: Seed) -> History<Twenty48> {
    let mut game = History::new(Twenty48::dealt(4, false, seed).expect("4 is a size"));
    let mut rng = Rng::new(Seed(!seed.0));
    loop {
        let opinions = coach.compare(&game.position().board, false, PLAYER);
        let choice = if rng.below(100) < random_percent { rng.index(opinions.len()) } else { 0 };
        let Some(opinion) = opinions.get(choice) else { return game };
        game.play(opinion.direction as u16).expect("far from the limit");
    }
}

/// The judge shares no code with the review: it plays the plain rules to the end of the game, and
/// likes empty cells and similar neighbours.
fn judges_liking(board: &Board) -> i64 {
    let ranks = board.ranks();
    let weight = |cell: usize| i64::from(ranks[cell]).pow(2);
    let across =
        (0..16).filter(|cell| cell % 4 < 3).map(|cell| (weight(cell) - weight(cell + 1)).abs());
    let down = (0..12).map(|cell| (weight(cell) - weight(cell + 4)).abs());
    12 * board.empty_cells().count() as i64 - across.chain(down).sum::<i64>()
}

fn moves_survived(board: Board, first: Direction, seed: Seed) -> u64 {
    let rules = Twenty48::entered(board, false, seed);
    let (mut position, mut next, mut moves) = (rules.opening(), Some(first), 0);
    while let Some(direction) = next {
        rules.apply(&mut position, direction as u16);
        moves += 1;
        let options = Direction::ALL
            .into_iter()
            .filter_map(|way| Some((judges_liking(&position.board.slid(way)?), way)));
        next = options.max_by_key(|&(liking, _)| liking).map(|(_, way)| way);
    }
    moves
}

fn judge_agrees(game: &History<Twenty48>, blunder: &Moment) -> bool {
    let board = game.position_at(blunder.index).board;
    let total =
        |first| (0..JUDGE_GAMES).map(|seed| moves_survived(board, first, Seed(seed))).sum::<u64>();
    total(blunder.better) > total(blunder.played)
}

pub fn run(games: usize) {
    let (mut all_blunders, mut all_agreed) = (0, 0);
    for random_percent in [0, 2, 10, 30, 100] {
        let one = |index| {
            let mut coach = Coach::default();
            let game =
                play(&mut coach, random_percent, Seed::from(format!("review-{index}").as_str()));
            let transcript = Transcript::of(&game).expect("a 4×4 game");
            let mut review = Review::new(&transcript, false).expect("our own transcript");
            review.advance(&mut coach, usize::MAX);
            let blunders = review.faults().iter().filter(|fault| fault.grade == Grade::Blunder);
            (review.report(), blunders.filter(|blunder| judge_agrees(&game, blunder)).count())
        };
        let bar = progress(&format!("{random_percent}% random"), games);
        let results: Vec<_> = (0..games).into_par_iter().map(one).progress_with(bar).collect();
        let (accuracy, error) =
            mean_and_error(results.iter().map(|(report, _)| 100.0 * report.accuracy));
        let moves = results.iter().map(|(report, _)| report.moves).sum::<usize>() / games;
        let blunders: usize = results.iter().map(|(report, _)| report.blunders).sum();
        let agreed: usize = results.iter().map(|(_, agreed)| agreed).sum();
        println!(
            "{random_percent:>3}% random: accuracy {accuracy:.1} ± {error:.1} over {games} games of {moves} moves; {agreed} of {blunders} blunders upheld"
        );
        (all_blunders, all_agreed) = (all_blunders + blunders, all_agreed + agreed);
    }
    println!(
        "Independent rollouts uphold {:.1}% of {all_blunders} blunders",
        100.0 * all_agreed as f64 / all_blunders as f64
    );
}
