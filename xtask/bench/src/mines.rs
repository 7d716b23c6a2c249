//! How quickly no-guess boards are dealt, and how often the Minesweeper coach wins.

use crate::figures::{mean_and_error, progress, quantile, timed};
use anyhow::{Context, Result, ensure};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tilebox::mines::coach::{Advice, Odds, Sight};
use tilebox::mines::{Action, Cover, Mines, Shape};
use tilebox::{History, Seed};

const NO_GUESS_BOARDS: usize = 1000;

/// An Expert board, opened at row 3, column 3.
fn opened(index: usize, no_guess: bool) -> Result<History<Mines>> {
    let shape = Shape::new(16, 30)?;
    let mut game = History::new(Mines::dealt(
        shape,
        99,
        no_guess,
        Seed::from(format!("bench-{index}").as_str()),
    )?);
    game.play(Action::Reveal.on(shape.cell(3, 3)?))?;
    Ok(game)
}

/// Opens all that the odds prove safe, and otherwise the hinted guess. Returns the hints of those guesses.
fn play(game: &mut History<Mines>) -> Result<Vec<Advice>> {
    let mut guesses = Vec::new();
    while !game.is_over() {
        let sight = Sight::of(game.rules(), game.position());
        let odds = Odds::of(&sight)?;
        let mut cells: Vec<_> = (0..odds.risks.len())
            .filter(|&cell| {
                odds.risks[cell] == 0.0 && game.position().covers[cell] == Cover::Closed
            })
            .collect();
        if cells.is_empty() {
            let advice = Advice::of(&sight, &odds, &[]).context("a game in play got no hint")?;
            cells.push(advice.cell);
            guesses.push(advice);
        }
        for cell in cells {
            if game.position().covers[cell] == Cover::Closed {
                game.play(Action::Reveal.on(cell))?;
            }
        }
    }
    Ok(guesses)
}

pub fn run(games: usize) -> Result<()> {
    let mut times = Vec::new();
    for index in 0..NO_GUESS_BOARDS {
        let (game, took) = timed(|| opened(index, true));
        let mut game = game?;
        ensure!(
            play(&mut game)?.is_empty() && game.is_won(),
            "no-guess board {index} needed a guess"
        );
        times.push(took);
    }
    let mean = mean_and_error(times.iter().copied()).0;
    println!(
        "native: a no-guess Expert board in {mean:.2} ms on average (p99 {:.1} ms)",
        quantile(&mut times, 0.99)
    );
    println!("The coach won all {NO_GUESS_BOARDS} of them without a guess");

    let one = |index| {
        let mut game = opened(index, false)?;
        let stated = play(&mut game)?.iter().find_map(|advice| advice.chance);
        Ok((100.0 * f64::from(game.is_won()), stated))
    };
    let results: Vec<_> = (0..games)
        .into_par_iter()
        .map(one)
        .progress_with(progress("Expert", games))
        .collect::<Result<_>>()?;
    let (rate, error) = mean_and_error(results.iter().map(|&(won, _)| won));
    println!("The coach won {rate:.2}% ± {error:.2} of {games} ordinary Expert boards");
    let stated: Vec<_> =
        results.iter().filter_map(|&(won, chance)| Some((won, 100.0 * chance?))).collect();
    let (won, error) = mean_and_error(stated.iter().map(|&(won, _)| won));
    let chance = mean_and_error(stated.iter().map(|&(_, chance)| chance)).0;
    println!(
        "In {} it gave a chance of winning with a guess, first {chance:.2}% on average, and won {won:.2}% ± {error:.2}",
        stated.len()
    );
    Ok(())
}
