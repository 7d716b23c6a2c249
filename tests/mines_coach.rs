//! The Minesweeper coach against a brute force.

mod common;

use common::layouts::layouts;
use tilebox::mines::Action::Reveal;
use tilebox::mines::coach::{Hint, Odds, Proof, ProofKind, Sight, Verdict};
use tilebox::mines::{Field, Mines, Shape, View};
use tilebox::{History, Rng, Seed};

const CLOSED: u8 = View::CLOSED;

fn sight(text: &str, opened: &[usize]) -> Sight {
    let field = Field::parse(text).unwrap();
    let shown = |cell| if opened.contains(&cell) { field.count(cell) } else { CLOSED };
    Sight::new(
        field.shape(),
        &(0..field.mines().len()).map(shown).collect::<Vec<_>>(),
        field.mine_count(),
    )
    .unwrap()
}

fn proof(sight: &Sight) -> Proof {
    let Some(Hint::Safe { proof, .. }) = Hint::of(sight, &[]).unwrap() else {
        panic!("nothing is safe")
    };
    proof
}

#[test]
fn odds_and_proofs_match_a_brute_force_on_small_boards() {
    let (mut rng, mut kinds) = (Rng::new(Seed(6)), Vec::new());
    for _ in 0..1500 {
        let (rows, columns) = [(4, 4), (3, 6), (2, 8), (1, 12), (5, 4)][rng.index(5)];
        let mut order: Vec<_> = (0..rows * columns).collect();
        rng.shuffle_front(&mut order, 20);
        let (mines, rest) = order.split_at(1 + rng.index(6));
        let opened = &rest[..(4 + rng.index(6)).min(rest.len() - 1)];
        let row = |row| {
            (0..columns)
                .map(|column| if mines.contains(&(row * columns + column)) { '*' } else { '.' })
                .collect::<String>()
        };
        let text = (0..rows).map(row).collect::<Vec<_>>().join("/");
        let field = Field::parse(&text).unwrap();
        let cells: Vec<_> = (0..order.len())
            .map(|cell| if opened.contains(&cell) { field.count(cell) } else { CLOSED })
            .collect();

        let (sight, all) =
            (sight(&text, opened), layouts(columns, &cells, opened, Some(mines.len())));
        let expected = |cell: usize| {
            all.iter().filter(|&&layout| layout >> cell & 1 == 1).count() as f64 / all.len() as f64
        };
        let odds = Odds::of(&sight).unwrap();
        for (cell, &risk) in odds.risks.iter().enumerate() {
            assert!(
                odds.exact
                    && (risk - expected(cell)).abs() < 1e-9
                    && (risk == 0.0) == (expected(cell) == 0.0),
                "{text} {opened:?}"
            );
        }
        match Hint::of(&sight, &[]).unwrap().unwrap() {
            Hint::Safe { proof: Proof { cell, kind, clues, .. }, .. } => {
                let proved = |total| {
                    layouts(columns, &cells, &clues, total)
                        .iter()
                        .all(|layout| layout >> cell & 1 == 0)
                };
                assert!(cells[cell] == CLOSED && proved(Some(mines.len())));
                assert_eq!(proved(None), kind != ProofKind::Total, "{text} {opened:?}");
                kinds.push(kind);
            }
            Hint::Guess { cell, risk, .. } => {
                assert!((0..cells.len()).all(|cell| cells[cell] != CLOSED || expected(cell) > 0.0));
                assert!(
                    cells[cell] == CLOSED && (risk - expected(cell)).abs() < 1e-9 && risk < 1.0
                );
            }
        }
    }
    assert!(
        [ProofKind::Satisfied, ProofKind::Pair, ProofKind::Group, ProofKind::Total]
            .iter()
            .all(|kind| kinds.contains(kind))
    );
}

#[test]
fn the_mine_total_proves_far_cells_safe() {
    let sight = sight("*....", &[1]);
    assert_eq!(Odds::of(&sight).unwrap().risks, [0.5, 0.0, 0.5, 0.0, 0.0]);
    assert_eq!((proof(&sight).cell, proof(&sight).kind), (3, ProofKind::Total));
}

#[test]
fn the_simplest_deduction_comes_first_and_names_its_numbers() {
    assert_eq!(
        proof(&sight(".*..*.*", &[0, 2])),
        Proof { cell: 3, kind: ProofKind::Satisfied, clues: vec![2, 0], mines: vec![1] }
    );
    // The 1 at the wall has its mine in two cells that the next 1 also touches.
    assert_eq!(proof(&sight("*..*/....", &[4, 5])).clues, [5, 4]);
}

#[test]
fn a_provably_wrong_flag_is_pointed_out_and_any_other_flag_is_ignored() {
    let sight = sight("*....", &[1]);
    assert!(
        matches!(Hint::of(&sight, &[4]).unwrap(), Some(Hint::Safe { flagged: true, proof }) if proof.cell == 4)
    );
    assert_eq!(Hint::of(&sight, &[2]), Hint::of(&sight, &[]));
}

#[test]
fn a_verdict_tells_a_forced_guess_from_a_missed_safe_cell() {
    let forced = Verdict::of(&sight("*..", &[1]), 0).unwrap();
    assert!(matches!(forced.instead, Some(Hint::Guess { .. })) && forced.risk == 0.5);
    assert!(matches!(
        Verdict::of(&sight("*....", &[1]), 0).unwrap().instead,
        Some(Hint::Safe { .. })
    ));
}

#[test]
fn numbers_that_no_layout_fits_are_refused() {
    for cells in [[8, CLOSED, CLOSED, CLOSED], [1, 0, CLOSED, CLOSED], [2, CLOSED, CLOSED, CLOSED]]
    {
        assert!(Odds::of(&Sight::new(Shape::new(2, 2).unwrap(), &cells, 1).unwrap()).is_err());
    }
}

#[test]
fn a_position_too_large_to_count_gets_estimates_that_say_so() {
    let mut rng = Rng::new(Seed(3));
    let is_open = |cell: usize| cell % 2 == 1 && cell / 60 % 2 == 1;
    let letters: Vec<_> =
        (0..3600).map(|cell| if !is_open(cell) && rng.below(3) == 0 { "*" } else { "." }).collect();
    let text = letters.chunks(60).map(<[_]>::concat).collect::<Vec<_>>().join("/");
    let sight = sight(&text, &(0..3600).filter(|&cell| is_open(cell)).collect::<Vec<_>>());
    let (odds, mines) = (Odds::of(&sight).unwrap(), text.matches('*').count() as f64);
    assert!(!odds.exact && (odds.risks.iter().sum::<f64>() - mines).abs() < 0.02 * mines);
    assert!((0..3600).all(|cell| (0.0..=1.0).contains(&odds.risks[cell])
        && (odds.risks[cell] > 0.0 || letters[cell] == ".")));
    assert_eq!(letters[proof(&sight).cell], ".");
}

#[test]
fn hints_alone_clear_no_guess_boards() {
    for (seed, [rows, columns, mines]) in
        (0..).zip([[9, 9, 10], [16, 16, 40], [16, 30, 99], [16, 30, 130]])
    {
        let mut game = History::new(
            Mines::dealt(Shape::new(rows, columns).unwrap(), mines, true, Seed(seed)).unwrap(),
        );
        game.play(Reveal.on(0)).unwrap();
        while !game.is_over() {
            assert!(
                game.play(Reveal.on(proof(&Sight::of(game.rules(), game.position())).cell))
                    .unwrap()
            );
        }
        assert!(game.is_won());
    }
}

#[test]
fn before_the_deal_every_cell_is_safe() {
    let game = History::new(Mines::dealt(Shape::new(4, 4).unwrap(), 5, false, Seed(1)).unwrap());
    assert_eq!(Odds::of(&Sight::of(game.rules(), game.position())).unwrap().risks, [0.0; 16]);
}
