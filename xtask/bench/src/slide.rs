//! The sliding puzzle's solver on a file of 4×4 boards.

use crate::figures::{quantile, timed};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use tilebox::slide::Board;
use tilebox::slide::coach::{Progress, Solver};

/// Reads tab-separated lines of an id, a board and its fewest moves, under one line of headings.
fn read(file: &Path) -> Result<Vec<(Board, usize)>> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let puzzle = |line: &str| -> Result<_> {
        let [_, board, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            anyhow::bail!("expected three columns")
        };
        Ok((Board::parse(board)?, moves.trim().parse()?))
    };
    let lines = text.lines().zip(1..).skip(1).filter(|(line, _)| !line.trim().is_empty());
    let puzzles: Vec<_> = lines
        .map(|(line, number)| puzzle(line).with_context(|| format!("line {number}")))
        .collect::<Result<_>>()?;
    ensure!(!puzzles.is_empty(), "{} holds no puzzles", file.display());
    Ok(puzzles)
}

pub fn run(file: &Path) -> Result<()> {
    let puzzles = read(file)?;
    let (mut solver, mut building, mut times) = (Solver::default(), 0.0, Vec::new());
    for (number, (board, fewest)) in (1..).zip(&puzzles) {
        let mut searching = timed(|| solver.ask(board)).1;
        loop {
            let (progress, took) = timed(|| solver.advance());
            *if matches!(progress, Progress::Tables { .. }) {
                &mut building
            } else {
                &mut searching
            } += took;
            if progress == Progress::Done {
                break;
            }
        }
        let plan = solver.plan();
        let mut end = board.clone();
        let solves = plan.moves.iter().all(|&way| end.slide(way)) && end.is_solved();
        ensure!(
            solves && plan.optimal && plan.moves.len() == *fewest,
            "puzzle {number}: {} moves, not {fewest}",
            plan.moves.len()
        );
        times.push(searching);
    }
    println!(
        "native: all {} optimal in {:.1} s (median {:.0} ms, worst {:.0} ms, {:.2} million nodes on average), and {:.1} s building tables",
        puzzles.len(),
        times.iter().sum::<f64>() / 1000.0,
        quantile(&mut times, 0.5),
        quantile(&mut times, 1.0),
        solver.nodes() as f64 / 1e6 / puzzles.len() as f64,
        building / 1000.0,
    );
    Ok(())
}
