//! Tunes the 2048 evaluation with an evolution strategy on the logarithms of its weights.
//!
//! Each generation plays whole games with pairs of opposite random changes and moves towards the
//! better quarter. Scores are noisy, so the result is the mean of the later generations.

use rayon::prelude::*;
use tilebox::twenty48::Twenty48;
use tilebox::twenty48::coach::{Budget, Coach, Weights};
use tilebox::{Rng, Rules, Seed};

type Logs = [f64; Weights::COUNT];

/// A rough guess, in the order of `Weights::NAMES`.
const START: Logs = [0.2, 3.0, 0.2, 0.7, 10.0, 0.2, 100.0, 300.0, 600.0, 3.0, 40.0, 0.4];
/// How far each weight is varied. The first two are exponents, where a little goes a long way.
const SPREAD: Logs = [0.3, 0.07, 0.6, 0.7, 0.5, 0.8, 0.8, 0.8, 0.7, 0.8, 0.6, 0.6];
const GENERATIONS: usize = 24;
const CANDIDATES: usize = 32;
const GAMES: usize = 14;
const BUDGET: Budget = Budget(800);

fn normal(rng: &mut Rng) -> f64 {
    (0..12).map(|_| f64::from(rng.below(1 << 20)) / f64::from(1 << 20)).sum::<f64>() - 6.0
}

fn mean(points: &[Logs]) -> Logs {
    std::array::from_fn(|at| {
        points.iter().map(|point| point[at]).sum::<f64>() / points.len() as f64
    })
}

fn final_score(coach: &mut Coach, seed: &str) -> u64 {
    let rules = Twenty48::dealt(4, false, seed.into()).expect("4 is a size");
    let mut position = rules.opening();
    while let Some(direction) = coach.best_move(&position.board, false, BUDGET) {
        rules.advance(&mut position, direction, |_| {});
    }
    position.score
}

fn mean_score(logs: &Logs, generation: usize) -> f64 {
    let mut coach = Coach::new(Weights(logs.map(f64::exp)));
    let score = |game| final_score(&mut coach, &format!("tune-{generation}-{game}")) as f64;
    (0..GAMES).map(score).sum::<f64>() / GAMES as f64
}

fn listed(logs: Logs) -> String {
    format!("[{}]", logs.map(|log| format!("{:.4}", log.exp())).join(", "))
}

/// Returns the contents of `weights.txt`.
pub fn run() -> String {
    let mut rng = Rng::new(Seed::from("tune"));
    let mut centres = vec![START.map(f64::ln)];
    for generation in 0..GENERATIONS {
        let centre = centres[generation];
        let around = |step: Logs, sign: f64| std::array::from_fn(|at| centre[at] + sign * step[at]);
        let steps = (0..CANDIDATES / 2).map(|_| SPREAD.map(|spread| spread * normal(&mut rng)));
        let candidates: Vec<Logs> =
            steps.flat_map(|step| [around(step, 1.0), around(step, -1.0)]).collect();
        let mut scored: Vec<_> =
            candidates.par_iter().map(|logs| (mean_score(logs, generation), *logs)).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let best: Vec<_> = scored[..CANDIDATES / 4].iter().map(|&(_, logs)| logs).collect();
        centres.push(mean(&best));
        let score = scored.iter().map(|(score, _)| score).sum::<f64>() / CANDIDATES as f64;
        eprintln!(
            "generation {}/{GENERATIONS}: mean {score:.0} {}",
            generation + 1,
            listed(mean(&best))
        );
    }
    let weights = listed(mean(&centres[centres.len() * 2 / 3..]));
    format!("// Written by `cargo xtask tune`: {}.\n{weights}\n", Weights::NAMES.join(", "))
}
