//! How quickly no-guess boards are dealt, and how often the Minesweeper coach wins.

use crate::figures::{mean_and_error, progress, quantile, timed};
use anyhow::{Result, ensure};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tilebox::mines::coach::{Hint, Odds, Sight};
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

/// Opens all that the odds prove safe, and otherwise the hinted guess. Returns the guesses made.
fn play(game: &mut History<Mines>) -> Result<usize> {
    let mut guesses = 0;
    while !game.is_over() {
        let sight = Sight::of(game.rules(), game.position());
        let risks = Odds::of(&sight)?.risks;
        let mut cells: Vec<_> = (0..risks.len())
            .filter(|&cell| risks[cell] == 0.0 && game.position().covers[cell] == Cover::Closed)
            .collect();
        if cells.is_empty() {
            guesses += 1;
            cells.extend(Hint::of(&sight, &[])?.map(|hint| hint.cell()));
        }
        for cell in cells {
            game.play(Action::Reveal.on(cell))?;
        }
    }
    Ok(guesses)
}

pub fn run(games: usize) -> Result<()> {
    let mut times = Vec::new();
    for index in 0..NO_GUESS_BOARDS {
        let (game, took) = timed(|| opened(index, true));
        let mut game = game?;
        ensure!(play(&mut game)? == 0 && game.is_won(), "no-guess board {index} needed a guess");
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
        play(&mut game)?;
        Ok(100.0 * f64::from(game.is_won()))
    };
    let wins: Vec<_> = (0..games)
        .into_par_iter()
        .map(one)
        .progress_with(progress("Expert", games))
        .collect::<Result<_>>()?;
    let (rate, error) = mean_and_error(wins.into_iter());
    println!("The coach won {rate:.1}% ± {error:.1} of {games} ordinary Expert boards");
    Ok(())
}
