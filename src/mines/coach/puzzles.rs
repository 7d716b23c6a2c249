//! Positions to practise on, found by playing small boards until the wanted idea is the way on.

use super::gamble::Gambles;
use super::reasoning::{easiest_proof, found_by_counting, theme_of};
use super::{Advice, Deduction, Odds, Pattern, Sight};
use crate::mines::{Action, Cover, Field, Mines, Shape, View};
use crate::{History, Rng, Seed};

/// What can be practised, in the order that it is taught.
pub const THEMES: [&str; 9] =
    ["count", "chord", "oneOne", "oneTwo", "lines", "reduce", "total", "whatIf", "guess"];
const MOST_BOARDS: usize = 3000;
/// The best guess must be this much safer than any other kind of cell.
const STANDS_OUT: f64 = 0.08;

/// A position with a question: which cell next?
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Puzzle {
    /// Cells in each row.
    pub columns: usize,
    /// How many mines there are in all.
    pub mines: usize,
    /// As in a [`View`]. Every flag is provably right.
    pub cells: Vec<u8>,
    /// The safe cells; or the safest, if none is; or for a chord, the number that opens most.
    pub answers: Vec<usize>,
}

/// Numbers that have all their flags, each with how many cells its chord opens.
fn chords(sight: &Sight, flags: &[usize]) -> Vec<(usize, usize)> {
    let chord = |number: usize| {
        let (flagged, rest): (Vec<_>, Vec<_>) =
            sight.closed_around(number).partition(|cell| flags.contains(cell));
        (flagged.len() == usize::from(sight.numbers[number])).then_some((number, rest.len()))
    };
    sight.clues().into_iter().filter_map(chord).collect()
}

fn answers(
    theme: &str,
    level: usize,
    sight: &Sight,
    odds: &Odds,
    flags: &[usize],
) -> Option<Vec<usize>> {
    let least = sight.closed_cells().map(|cell| odds.risks[cell]).fold(1.0, f64::min);
    let (safest, others): (Vec<_>, Vec<_>) =
        sight.closed_cells().partition(|&cell| odds.risks[cell] < least + 1e-9);
    // With few wrong answers, any tap would do.
    let is_open_question =
        others.iter().filter(|cell| !flags.contains(cell)).count() >= safest.len().max(3);
    let steps = || Advice::safe(sight, odds, flags).map_or(Vec::new(), |advice| advice.steps);
    let is_on_theme = |steps: &[Deduction]| {
        let is_taught = |step: &Deduction| match step.pattern {
            Pattern::Cases => step.clues.len() <= 3 + level / 3,
            Pattern::MineCount => !step.clues.is_empty(),
            pattern => !matches!(pattern, Pattern::Pair | Pattern::CountedCases),
        };
        steps.iter().all(is_taught)
            && theme_of(steps) == Some(theme)
            && steps.len() <= 2 + level / 2
    };
    match theme {
        "chord" => {
            let mut chords = chords(sight, flags);
            chords.sort_by_key(|&(_, cells)| std::cmp::Reverse(cells));
            matches!(chords[..], [(_, most), (_, next @ 1..), ..] if most >= 3 && most > next)
                .then(|| vec![chords[0].0])
        }
        _ if !is_open_question => None,
        "guess" => (least > 0.0
            && others.iter().all(|&cell| odds.risks[cell] >= least + STANDS_OUT)
            // The review must agree: it rates a guess by more than its risk.
            && Gambles::of(sight, odds).as_good() == safest)
            .then_some(safest),
        "total" => (least == 0.0
            && sight.closed_cells().count() - flags.len() <= 7 + level
            && is_on_theme(&steps()))
        .then_some(safest),
        _ => (least == 0.0 && is_on_theme(&steps())).then_some(safest),
    }
}

fn search(theme: &str, level: usize, rng: &mut Rng) -> Option<Puzzle> {
    let shape = Shape::new(5 + level.min(4), 5 + level.min(4)).ok()?;
    let (mut order, mines) = (Vec::from_iter(0..shape.cells()), shape.cells() * (16 + level) / 100);
    rng.shuffle_front(&mut order, shape.cells());
    let field = Field::new(shape, order[..mines].iter().copied());
    let start = order[mines..].iter().copied().find(|&cell| field.count(cell) == 0)?;
    let mut game = History::new(Mines::fixed(field));
    game.make(Action::Reveal.at(start)).ok()?;
    while !game.is_over() {
        let sight = Sight::of(game.rules(), game.position());
        let odds = Odds::of(&sight).ok()?;
        let mut flags: Vec<_> =
            sight.closed_cells().filter(|&cell| odds.risks[cell] == 1.0).collect();
        // Flags show what counting finds. In the lesson on counting, that is left to the player after the first level.
        if theme != "total" {
            let counted = found_by_counting(&sight);
            flags.retain(|&mine| (theme != "count" || level == 1) && counted.contains(&mine));
        }
        if let Some(answers) = answers(theme, level, &sight, &odds, &flags) {
            let shown = |cell| if flags.contains(&cell) { View::FLAG } else { sight.numbers[cell] };
            return Some(Puzzle {
                columns: shape.columns(),
                mines,
                cells: (0..shape.cells()).map(shown).collect(),
                answers,
            });
        }
        let mut safe: Vec<_> =
            sight.closed_cells().filter(|&cell| odds.risks[cell] == 0.0).collect();
        safe.first().filter(|_| theme != "count")?;
        // A pattern is met on the way, a cell at a time. The other themes come once play is stuck.
        if !matches!(theme, "total" | "whatIf" | "guess") {
            safe = vec![easiest_proof(&sight, &odds, &[], &safe)?.0];
        }
        for safe in safe {
            if game.position().covers[safe] == Cover::Closed {
                game.make(Action::Reveal.at(safe)).ok()?;
            }
        }
    }
    None
}

impl Puzzle {
    /// A puzzle on one of the [`THEMES`], at a level from 1 to 5. Higher ones are larger and take more steps.
    pub fn make(theme: &str, level: u8, seed: Seed) -> Option<Self> {
        let mut rng = Rng::new(seed);
        THEMES.iter().find(|&&known| known == theme)?;
        (0..MOST_BOARDS).find_map(|_| search(theme, level.clamp(1, 5).into(), &mut rng))
    }
}
