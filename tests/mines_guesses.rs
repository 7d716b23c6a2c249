//! Minesweeper's chance of winning, and the grades of guesses, against a brute force.

mod common;

use common::layouts::{PerfectPlay, layouts};
use tilebox::mines::Action::{self, Flag, Reveal};
use tilebox::mines::coach::{Advice, Analysis, Odds, Puzzle, Sight, Slip, SlipKind, loss};
use tilebox::mines::{Cover, Field, Mines, Shape, View};
use tilebox::review::{Fault, Grade, Reviewer};
use tilebox::save::Times;
use tilebox::{History, Rng, Seed};

/// From rows as in a link: `o` is open, `c` closed, `m` a mine, `f` a flagged mine and `w` a wrong flag.
fn played(board: &str, moves: &[(Action, usize)]) -> History<Mines> {
    let field = board.replace(['m', 'f'], "*").replace(['o', 'c', 'w'], ".");
    let cover = |letter| match letter {
        'o' => Cover::Open,
        'f' | 'w' => Cover::Flag,
        _ => Cover::Closed,
    };
    let covers = board.replace('/', "").chars().map(cover).collect();
    let mut game = History::new(Mines::in_progress(Field::parse(&field).unwrap(), covers).unwrap());
    moves.iter().for_each(|&(action, cell)| assert!(game.make(action.at(cell)).unwrap(), "{cell}"));
    game
}

fn rows(columns: usize, cells: usize, letter: impl Fn(usize) -> char) -> String {
    let letters: Vec<_> = (0..cells).map(letter).collect();
    letters.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("/")
}

fn faults(game: &History<Mines>) -> Vec<Fault<usize, Slip>> {
    Analysis::new(game, &Times::default()).unwrap().finish().faults
}

fn advice(game: &History<Mines>) -> Advice {
    let sight = Sight::of(game.rules(), game.position());
    Advice::of(&sight, &Odds::of(&sight).unwrap(), &[]).unwrap()
}

/// Rows of 12, with 48 closed cells below that put the chance of winning out of reach.
fn early(top: &str) -> String {
    format!("{top}/cmccccmccccc/ccccmccccmcc/mcccccmccccm/ccmcccccmccc")
}

#[test]
fn chances_and_grades_match_perfect_play_on_small_boards() {
    let (mut rng, mut kinds, mut fifties, mut not_safest) = (Rng::new(Seed(21)), Vec::new(), 0, 0);
    for _ in 0..500 {
        let (columns, size) = [(4, 16), (6, 18), (7, 14), (3, 9), (11, 11)][rng.index(5)];
        let mut order = Vec::from_iter(0..size);
        rng.shuffle_front(&mut order, size);
        let (hidden, opened) = order.split_at((6 + rng.index(5)).min(size - 1));
        let mines = &hidden[..2 + rng.index(4)];
        let [closed, truth] =
            [hidden, mines].map(|it| it.iter().map(|cell| 1 << cell).sum::<u32>());
        let board = |layout: u32| {
            rows(columns, size, |cell| {
                ['o', 'c', 'm'][((closed >> cell & 1) + (layout >> cell & 1)) as usize]
            })
        };
        let game = played(&board(truth), &[]);
        let all = layouts(columns, &View::of(&game, 0).cells, opened, Some(mines.len()));
        let mut perfect = PerfectPlay::new(columns, size);
        let (wins, hint) = (perfect.wins(closed, &all), advice(&game));
        let is_near = |chance: f64, wins| (chance - wins as f64 / all.len() as f64).abs() < 1e-9;
        assert!(is_near(hint.chance.unwrap(), wins), "{}", board(truth));
        assert_eq!(perfect.wins_after(hint.cell, closed, &all), wins, "{}", board(truth));
        not_safest += usize::from(!hint.safest);

        for &cell in hidden {
            let Some(&fatal) = all.iter().find(|&layout| layout >> cell & 1 == 1) else { continue };
            let Fault { cost, reason, acceptable, .. } =
                loss(&played(&board(fatal), &[(Reveal, cell)])).unwrap();
            let (left, chances) = (perfect.wins_after(cell, closed, &all), reason.chances.unwrap());
            let (lost, case) =
                (1.0 - left as f64 / wins as f64, format!("{cell} on {}", board(fatal)));
            assert!(is_near(chances.before, wins) && is_near(chances.after, left), "{case}");
            if reason.kind == SlipKind::Luck {
                assert!(cost == 0.0 && (lost < 0.051 || !reason.fifty_fifty.is_empty()), "{case}");
            } else {
                assert!(
                    lost > 0.0 && (cost - lost).abs() < 1e-9 && !acceptable.contains(&cell),
                    "{case}"
                );
            }
            if !reason.fifty_fifty.is_empty() {
                // Each layout has a twin that shows the same numbers everywhere else.
                let swapped: u32 = reason.fifty_fifty.iter().map(|cell| 1 << cell).sum();
                let is_hidden = |&layout: &u32| {
                    all.contains(&(layout ^ swapped))
                        && perfect.wins(closed, &[layout, layout ^ swapped]) == 1
                };
                assert!(all.iter().all(is_hidden), "{case}");
                fifties += 1;
            }
            kinds.push(reason.kind);
        }
    }
    for kind in [SlipKind::Mine, SlipKind::Guess, SlipKind::WorseGuess, SlipKind::Luck] {
        assert!(kinds.contains(&kind), "{kind:?} was never met");
    }
    assert!(fifties > 0 && not_safest > 0, "{fifties} {not_safest}");
}

#[test]
fn a_guess_has_the_same_grade_however_it_turns_out() {
    let [fatal, lucky] =
        ["mocccm", "comccm"].map(|board| faults(&played(board, &[(Reveal, 0)])).remove(0));
    assert_eq!((fatal.grade, fatal.cost), (lucky.grade, lucky.cost));
    let chances = lucky.reason.chances.unwrap();
    assert_eq!((lucky.reason.kind, lucky.grade), (SlipKind::WorseGuess, Grade::Blunder));
    assert_eq!([chances.before, chances.after].map(|it| (100.0 * it).round()), [50.0, 33.0]);
}

#[test]
fn a_fifty_fifty_that_nothing_can_resolve_is_never_a_fault() {
    for board in
        ["mcfoooo/oofoooo/ooooocm".to_owned(), early("mcfooooooooo/oofooooooooo/oooooooooooo")]
    {
        let (number, hint) = (board.find('/').unwrap(), advice(&played(&board, &[])));
        assert_eq!((hint.risk, hint.chance.is_some()), (0.0, number == 7), "a cell is safe");
        for moves in [
            &[(Reveal, 0)][..],
            &[(Reveal, 1)],
            &[(Flag, 1), (Reveal, number)],
            &[(Flag, 0), (Reveal, number)],
        ] {
            assert_eq!(faults(&played(&board, moves)), [], "{moves:?}");
        }
        let lost = loss(&played(&board, &[(Reveal, 0)])).unwrap().reason;
        assert_eq!((lost.kind, lost.fifty_fifty), (SlipKind::Luck, vec![0, 1]));
    }
}

#[test]
fn an_even_chance_that_a_safe_cell_would_resolve_is_a_fault() {
    let fault = faults(&played("moccc", &[(Reveal, 0)])).remove(0);
    assert_eq!((fault.reason.kind, fault.reason.risk, fault.better), (SlipKind::Guess, 0.5, 3));
}

#[test]
fn the_hint_takes_a_fifty_fifty_before_any_other_guess() {
    // A corner that is walled in by proved mines holds a pair, or a square.
    for (top, cells) in [
        ("mcfoofcccccc/oofoofcccccc/oooooffccccc/ffffffcccccc", vec![0, 1]),
        (
            "foofofcccccc/omcoofcccccc/ocmoofcccccc/foofofcccccc/ooooofcccccc/ffffffcccccc",
            vec![13, 14, 25, 26],
        ),
    ] {
        let hint = advice(&played(&early(top), &[]));
        assert!(hint.fifty_fifty && cells.contains(&hint.cell) && !hint.safest, "{hint:?}");
        assert_eq!((hint.sealed, hint.chance), (cells, None));
    }
}

#[test]
fn early_in_a_game_only_a_clearly_worse_guess_is_a_fault() {
    let board = early("omcccccccccc/mccccccccccc");
    assert_eq!(advice(&played(&board, &[])).chance, None);
    assert_eq!(
        faults(&played(&board, &[(Reveal, 18)])),
        [],
        "as safe as the hint, though less telling"
    );
    let Fault { reason, grade, acceptable, better, .. } =
        faults(&played(&board, &[(Reveal, 13)])).remove(0);
    assert_eq!((reason.kind, reason.chances, grade), (SlipKind::WorseGuess, None, Grade::Blunder));
    assert!(acceptable.contains(&better) && !acceptable.contains(&13));
}

#[test]
fn a_provable_mine_or_a_wrong_chord_comes_with_a_safe_move() {
    for (board, cell, kind, safe) in [
        ("ooomc/ooooc/ooooc/oooom/oooom", 3, SlipKind::Mine, 4),
        ("ooomw/ooooc/ooooc/oooom/oooom", 8, SlipKind::WrongChord, 9),
        // A cell that the chord did not open comes first.
        ("ooomw/ooooc/ooooo/ooooc/oooom", 8, SlipKind::WrongChord, 19),
    ] {
        let Fault { reason, better, .. } = loss(&played(board, &[(Reveal, cell)])).unwrap();
        assert_eq!((reason.kind, reason.better_risk, better), (kind, 0.0, safe));
        assert!(reason.better_steps.last().unwrap().safe.contains(&better));
    }
}

#[test]
fn the_coachs_own_play_is_never_a_fault() {
    for (seed, [rows, columns, mines]) in
        (0..20).zip([[9, 9, 18], [6, 6, 9], [8, 12, 24], [5, 9, 12]].iter().cycle())
    {
        let rules = Mines::dealt(Shape::new(*rows, *columns).unwrap(), *mines, false, Seed(seed));
        let mut game = History::new(rules.unwrap());
        while !game.is_over() {
            game.make(Reveal.at(advice(&game).cell)).unwrap();
        }
        assert_eq!(faults(&game), []);
        assert!(loss(&game).is_none_or(|fault| fault.reason.kind == SlipKind::Luck));
    }
}

#[test]
fn on_a_no_guess_board_a_guess_costs_its_risk_and_no_chance_is_quoted() {
    let rules = Mines::dealt(Shape::new(5, 5).unwrap(), 6, true, Seed(1));
    let mut game = History::new(rules.unwrap());
    game.make(Reveal.at(0)).unwrap();
    let risks = Odds::of(&Sight::of(game.rules(), game.position())).unwrap().risks;
    let cell = risks.iter().position(|risk| risk.fract() > 0.0).unwrap();
    game.make(Reveal.at(cell)).unwrap();
    let Fault { cost, reason, .. } = faults(&game).remove(0);
    assert_eq!((reason.kind, cost, reason.chances), (SlipKind::Guess, risks[cell], None));
}

#[test]
fn the_hint_on_a_guessing_puzzle_is_one_of_its_answers() {
    for seed in 0..10 {
        let Puzzle { columns, mines, cells, answers, .. } =
            Puzzle::make("guess", 1 + seed % 5, Seed(seed.into())).unwrap();
        let sight =
            Sight::new(Shape::new(cells.len() / columns, columns).unwrap(), &cells, mines).unwrap();
        assert!(
            answers.contains(&Advice::of(&sight, &Odds::of(&sight).unwrap(), &[]).unwrap().cell)
        );
    }
}
