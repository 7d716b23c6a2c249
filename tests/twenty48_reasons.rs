//! What the 2048 coach says of a board, checked on plain tile values by code of this file's own.

use std::collections::BTreeSet;
use tilebox::Direction::{self, Down, Left, Right, Up};
use tilebox::review::Reviewer;
use tilebox::save::Save;
use tilebox::twenty48::coach::{Analysis, Budget, Coach, Excuse, Grader, Idea};
use tilebox::twenty48::{Board, Transcript, Twenty48};
use tilebox::{History, Rng, Seed};

fn board(text: &str) -> Board {
    Board::parse(text).unwrap()
}

fn moves(board: &Board) -> Vec<Board> {
    Direction::ALL.into_iter().filter_map(|way| board.slid(way)).collect()
}

/// The average of something over the tiles that can come.
fn expected(after: &Board, of: &dyn Fn(&Board) -> f64) -> f64 {
    let with = |cell: usize, tile| {
        let mut values = after.values();
        values[cell] = tile;
        of(&Board::from_values(&values).unwrap())
    };
    after.empty_cells().map(|cell| 0.9 * with(cell, 2) + 0.1 * with(cell, 4)).sum::<f64>()
        / after.empty_cells().count() as f64
}

fn doom(after: &Board, tiles: usize) -> f64 {
    if after.empty_cells().count() > tiles {
        0.0
    } else {
        expected(after, &|dealt| {
            moves(dealt).iter().map(|next| doom(next, tiles - 1)).fold(1.0, f64::min)
        })
    }
}

/// Whether a slide made a tile at least this large.
fn makes(before: &Board, after: &Board, tile: u64) -> bool {
    let weight = |board: &Board| {
        board
            .values()
            .into_iter()
            .filter(|&value| value >= tile)
            .map(|value| value * u64::from(value.ilog2()))
            .sum::<u64>()
    };
    weight(after) > weight(before)
}

fn places(board: &Board, tile: u64) -> Vec<(usize, usize)> {
    (0..16).filter(|&cell| board.values()[cell] == tile).map(|cell| (cell / 4, cell % 4)).collect()
}

fn walls(board: &Board, least_tile: u64) -> usize {
    let of = |cell: usize| {
        usize::from((cell / 4).is_multiple_of(3)) + usize::from((cell % 4).is_multiple_of(3))
    };
    (0..16).filter(|&cell| board.values()[cell] >= least_tile).map(of).max().unwrap()
}

fn distances(board: &Board, a: u64, b: u64) -> Vec<usize> {
    let from = |(row, column): (usize, usize)| {
        places(board, b)
            .into_iter()
            .map(move |other| row.abs_diff(other.0) + column.abs_diff(other.1))
    };
    places(board, a).into_iter().flat_map(from).collect()
}

fn is_true(idea: Idea, before: &Board, afters: [Board; 2]) -> bool {
    let [bad, good] = &afters;
    let are = |figures: [f64; 2], of: &dyn Fn(&Board) -> f64| {
        (0..2).all(|side| (figures[side] - of(&afters[side])).abs() < 1e-9)
    };
    let top = |board: &Board| board.values().into_iter().max().unwrap();
    let can_make = |board: &Board, tile| moves(board).iter().any(|next| makes(board, next, tile));
    let gets_near =
        |board: &Board, tile| makes(before, board, 2 * tile) || can_make(board, 2 * tile);
    let lines = |board: &Board| {
        (0..4)
            .flat_map(|at| {
                [[0, 1, 2, 3].map(|step| 4 * at + step), [0, 4, 8, 12].map(|step| at + step)]
            })
            .map(|cells| cells.map(|cell| board.values()[cell]))
            .collect::<Vec<_>>()
    };
    match idea {
        Idea::Risk { played, better } => {
            played > better && are([played, better], &|after| doom(after, 1))
        }
        Idea::DeadEnd { played, better } => {
            played > better && are([played, better], &|after| doom(after, 4))
        }
        Idea::Corner { tile } => {
            tile == top(before)
                && [before, bad, good].map(|board| walls(board, tile) == 2) == [true, false, true]
        }
        Idea::Edge { tile } => {
            tile == top(before) && walls(bad, tile) == 0 && walls(good, tile) > 0
        }
        Idea::Forced { chance, .. } => are([chance, 0.0], &|after| {
            expected(after, &|dealt| {
                f64::from(
                    !moves(dealt).is_empty()
                        && moves(dealt).iter().all(|next| walls(next, top(next)) < 2),
                )
            })
        }),
        Idea::Merge { tile } => makes(before, good, 2 * tile) && !gets_near(bad, tile),
        Idea::LineUp { tile } => {
            places(good, tile).len() > 1 && can_make(good, 2 * tile) && !gets_near(bad, tile)
        }
        Idea::Chain { tile, next } => {
            distances(good, tile, next).contains(&1)
                && (places(bad, tile).len() > 1 || !distances(bad, tile, next).contains(&1))
        }
        Idea::Stray { tile, top } => distances(bad, tile, top) > distances(good, tile, top),
        Idea::Room { played, better } => {
            played < better
                && are([played as f64, better as f64], &|after| after.empty_cells().count() as f64)
        }
        Idea::Pairs { played, better } => {
            played < better
                && are([played as f64, better as f64], &|after| {
                    lines(after)
                        .iter()
                        .flat_map(|line| line.windows(2))
                        .filter(|pair| pair[0] > 0 && pair[0] == pair[1])
                        .count() as f64
                })
        }
        // These are given the ends of the two lines that are shown.
        Idea::Jam => bad.is_stuck() && !good.is_stuck(),
        Idea::Drift { .. } => walls(bad, top(bad)) < 2 && walls(good, top(good)) == 2,
        Idea::Stall { tile } => !makes(before, bad, tile) && makes(before, good, tile),
        Idea::Clog => bad.empty_cells().count() < good.empty_cells().count(),
        _ => false,
    }
}

fn casual(size: usize, seed: u64, coach: &mut Coach) -> History<Twenty48> {
    let (mut game, mut rng) =
        (History::new(Twenty48::dealt(size, false, Seed(seed)).unwrap()), Rng::new(Seed(seed)));
    while let Some(best) =
        coach.best_move(&game.position().board, false, Budget(100)).filter(|_| game.cursor() < 600)
    {
        game.make(if rng.below(5) == 0 { Direction::ALL[rng.index(4)] } else { best }).unwrap();
    }
    game
}

#[test]
fn every_reason_is_true_of_its_board_and_its_scenes_are_possible() {
    let (mut coach, mut met, mut untrue) = (Coach::default(), BTreeSet::new(), Vec::new());
    let games: Vec<_> = (0..4).map(|seed| casual(4, seed, &mut coach)).collect();
    let played = games.iter().flat_map(|game| {
        (0..game.cursor()).rev().step_by(5).take(30).map(|moves| game.position_at(moves).board)
    });
    for before in played.chain([
        board("128,64,32,16/16,8,4,2/0,2,16,8/0,0,0,0"),
        board("128,8,4,0/32,4,0,0/4,4,2,0/0,0,0,0"),
        board("128,64,32,16/2,4,16,8/8,2,4,0/0,0,0,0"),
        board("128,64,32,16/2,4,8,32/8,2,0,0/0,0,0,4"),
    ]) {
        for (played, better) in Direction::ALL
            .into_iter()
            .flat_map(|played| Direction::ALL.map(|better| (played, better)))
        {
            let mut ideas: Vec<_> = Idea::all_between(&before, played, better, false).collect();
            let given = Idea::between(&before, played, better, false);
            let is_of_lines = given != Idea::Trials && !ideas.contains(&given);
            ideas.extend(is_of_lines.then_some(given));
            for idea in ideas {
                let afters = [played, better].map(|way| before.slid(way).unwrap());
                let scenes = idea.scenes(&before, played, better, false);
                let ends = [&scenes.played, &scenes.better]
                    .map(|scene| Board::from_values(&scene.last().unwrap().cells).unwrap());
                if !is_true(idea, &before, if is_of_lines && idea == given { ends } else { afters })
                {
                    untrue.push((idea, played, better, before.values()));
                }
                for (scene, after) in [scenes.played, scenes.better].iter().zip(afters) {
                    assert_eq!(scene[0].cells, after.values());
                    for pair in scene.windows(2) {
                        let [from, to] =
                            [0, 1].map(|at| Board::from_values(&pair[at].cells).unwrap());
                        let is_new_tile =
                            || tilebox::twenty48::NewTile::between(&from, &to).is_some();
                        assert!(
                            pair[1]
                                .direction
                                .map_or_else(is_new_tile, |way| from.slid(way) == Some(to))
                        );
                    }
                }
                met.insert(idea.name());
            }
        }
    }
    assert_eq!(untrue, []);
    assert_eq!(met.len(), 15, "{met:?}");
}

#[test]
fn a_fine_point_is_not_made_against_a_weightier_idea() {
    let (game, mut silenced) = (casual(4, 2, &mut Coach::default()), 0);
    for board in (0..game.cursor()).map(|moves| game.position_at(moves).board) {
        for (one, other) in [(Right, Down), (Left, Up), (Down, Left), (Up, Right)] {
            let first = |played, better| Idea::all_between(&board, played, better, false).next();
            if let (
                Some(Idea::Corner { .. }),
                Some(fine @ (Idea::Pairs { .. } | Idea::Chain { .. })),
            ) = (first(one, other), first(other, one))
            {
                assert_ne!(Idea::between(&board, other, one, false), fine);
                silenced += 1;
            }
        }
    }
    assert!(silenced > 0);
}

#[test]
fn lining_up_is_named_and_a_move_against_the_rule_is_excused() {
    let reason = |text, played, better| Idea::between(&board(text), played, better, false);
    assert_eq!(
        reason("0,0,0,0/4,0,2,2/32,32,8,4/16,64,1024,16", Left, Right),
        Idea::LineUp { tile: 64 }
    );
    let locked = "4,0,2,0/8,16,4,0/128,4,0,0/256,128,2,8";
    assert_eq!(reason(locked, Down, Up), Idea::LineUp { tile: 128 });
    assert_eq!(
        Excuse::of(&board(locked), Up, false),
        Some(Excuse::Locked { tile: 256, cells: vec![0, 4, 8, 12] })
    );
}

#[test]
fn the_move_that_lost_is_named_and_the_chart_ends_at_nothing() {
    for (save, index) in [
        (
            "tb1.AAAA-8Pf7qo0AAwEALKZ4cq7m5GZrgGhAgLX9Xjd1X-f3z0_N3d838__zTPPAPM3MA_fczMTDwMzA_P9zBHP3dfc9VfT19zV1x09zzw3_9xzA9czczN399EzMPPczMwdFzAAoQLuse6j",
            // Its last move ran a risk of one in ten, for more than that in return.
            None,
        ),
        (
            "tb1.AAAAxPne7qo0AAsEAOf17aqV1ZbHc-0BAt11Xd301z38XTf3zMfcTczwPM3Xznw_zN9d88zzzD1zM_x3N_N9N9f83XxN_zxD__wD0HPE3QzAAP0AAO0BVl7hCA",
            Some(236),
        ),
    ] {
        let game = Save::decode(save).unwrap().replay().unwrap();
        let findings = Analysis::new(&Transcript::of(&game).unwrap(), false)
            .unwrap()
            .with(&mut Coach::default())
            .finish();
        assert_eq!((findings.decisive, findings.chart.last().unwrap().1), (index, 0.0));
        assert!(index.is_none_or(|index| findings.moments().iter().any(|it| it.index == index)));
    }
}

#[test]
fn hint_and_review_are_one_opinion_at_every_size() {
    let (mut coach, mut rng) = (Coach::default(), Rng::new(Seed(1)));
    for size in [3, 4, 5] {
        let mut game = casual(size, 1, &mut coach);
        while size == 5 && !game.is_over() {
            game.make(Direction::ALL[rng.index(4)]).unwrap();
        }
        let mut analysis = Analysis::new(&Transcript::of(&game).unwrap(), false).unwrap();
        let faults = analysis.with(&mut coach).finish().faults;
        let level = analysis.story().level;
        assert!(!faults.is_empty(), "{size}");
        for fault in faults {
            assert_eq!(
                coach.hint_for(&game.position_at(fault.index).board, false, level).moves[0]
                    .direction,
                fault.better
            );
            assert!(
                fault.acceptable.contains(&fault.better)
                    && !fault.acceptable.contains(&fault.played)
            );
        }
    }
    let awkward = board("4,8,4,2/0,0,64,32/0,2,8,256/0,0,4,32");
    let hinted = coach.hint(&awkward, false).moves[0].direction;
    assert!(Grader::default().grade(&mut coach, &awkward, hinted, false).fault.is_none());
}

#[test]
fn a_move_that_is_certain_to_lose_is_rated_nothing() {
    let moves = Coach::default().compare(
        &board("2,4,8,16/256,128,64,32/512,1024,2048,4096/2,8192,2,0"),
        false,
        Budget::STRONG,
    );
    assert_eq!(
        moves.iter().find(|it| it.direction == Down).map(|it| (it.merit, it.risk)),
        Some((0.0, 1.0))
    );
}
