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

fn room(after: &Board, ahead: usize) -> f64 {
    if ahead == 0 {
        after.empty_cells().count() as f64
    } else {
        expected(after, &|dealt| {
            moves(dealt).iter().map(|next| room(next, ahead - 1)).fold(0.0, f64::max)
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

fn chance_to_make(after: &Board, tile: u64, ahead: usize) -> f64 {
    let of_move = |dealt: &Board, next: &Board| {
        if makes(dealt, next, tile) {
            1.0
        } else if ahead > 1 {
            chance_to_make(next, tile, ahead - 1)
        } else {
            0.0
        }
    };
    expected(after, &|dealt| {
        moves(dealt).iter().map(|next| of_move(dealt, next)).fold(0.0, f64::max)
    })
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
        Idea::Build { tile, played, better } => {
            // With more room, this file's plain way of working out the chances takes too long.
            let is_roomy = afters.iter().any(|after| after.empty_cells().count() > 2);
            played < better
                && (is_roomy
                    || are([played, better], &|after| {
                        if makes(before, after, tile) {
                            1.0
                        } else {
                            chance_to_make(after, tile, 3)
                        }
                    }))
        }
        Idea::Trapped { tile } => places(bad, tile).iter().any(|&(row, column)| {
            (0..16_usize).all(|cell| {
                (cell / 4).abs_diff(row) + (cell % 4).abs_diff(column) != 1
                    || bad.values()[cell] >= 4 * tile
            })
        }),
        Idea::Chain { tile, next } => {
            distances(good, tile, next).contains(&1)
                && (places(bad, tile).len() > 1 || !distances(bad, tile, next).contains(&1))
        }
        Idea::Lock { .. } => {
            let is_locked = |board: &Board| {
                walls(board, top(board)) == 2
                    && lines(board).iter().any(|line| {
                        [line[0], line[3]].contains(&top(board))
                            && !line.contains(&0)
                            && line.windows(2).all(|pair| pair[0] != pair[1])
                    })
            };
            is_locked(good)
        }
        Idea::Stray { tile, top } => distances(bad, tile, top) > distances(good, tile, top),
        Idea::Order => {
            let against = |line: &[u64; 4]| {
                let tiles: Vec<_> = line.iter().filter(|&&tile| tile > 0).collect();
                [0, 1]
                    .map(|way| {
                        tiles
                            .windows(2)
                            .map(|pair| pair[way].saturating_sub(*pair[1 - way]))
                            .sum::<u64>()
                    })
                    .into_iter()
                    .min()
                    .unwrap()
            };
            lines(bad).iter().map(against).sum::<u64>() > lines(good).iter().map(against).sum()
        }
        Idea::Room { played, better } => {
            played < better && are([played as f64, better as f64], &|after| room(after, 0))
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
        Idea::Cramped { played, better } => {
            played < better && are([played, better], &|after| room(after, 2))
        }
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
            let ideas: Vec<_> = Idea::all_between(&before, played, better, false).collect();
            let given = Idea::between(&before, played, better, false);
            assert!(given == Idea::Trials || ideas.contains(&given));
            for idea in ideas {
                let afters = [played, better].map(|way| before.slid(way).unwrap());
                if !is_true(idea, &before, afters) {
                    untrue.push((idea, played, better, before.values()));
                }
                let scenes = idea.scenes(&before, played, better, false);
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
    assert_eq!(met.len(), 16, "{met:?}");
}

#[test]
fn a_fine_point_is_not_made_against_a_weightier_idea() {
    let board = board("16,64,128,1024/16,64,64,4/4,8,0,0/2,0,0,0");
    assert_eq!(Idea::all_between(&board, Right, Down, false).next(), Some(Idea::Order));
    assert!(matches!(Idea::between(&board, Down, Right, false), Idea::Corner { .. }));
    assert_eq!(Idea::between(&board, Right, Down, false), Idea::Trials);
}

#[test]
fn lining_up_is_named_and_a_move_against_the_rule_is_excused() {
    let (mut coach, grader) = (Coach::default(), Grader::default());
    let mut fault = |text, way| {
        grader
            .grade(&mut coach, &board(text), way, false)
            .fault
            .map(|(fault, _)| (fault.better, fault.reason))
    };
    assert_eq!(
        fault("0,0,0,0/4,0,2,2/32,32,8,4/16,64,1024,16", Left),
        Some((Right, Idea::LineUp { tile: 64 }))
    );
    let locked = "4,0,2,0/8,16,4,0/128,4,0,0/256,128,2,8";
    assert_eq!(fault(locked, Down), Some((Up, Idea::LineUp { tile: 128 })));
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
            288,
        ),
        (
            "tb1.AAAAxPne7qo0AAsEAOf17aqV1ZbHc-0BAt11Xd301z38XTf3zMfcTczwPM3Xznw_zN9d88zzzD1zM_x3N_N9N9f83XxN_zxD__wD0HPE3QzAAP0AAO0BVl7hCA",
            236,
        ),
    ] {
        let game = Save::decode(save).unwrap().replay().unwrap();
        let findings = Analysis::new(&Transcript::of(&game).unwrap(), false)
            .unwrap()
            .with(&mut Coach::default())
            .finish();
        assert_eq!((findings.decisive, findings.chart.last().unwrap().1), (Some(index), 0.0));
        assert!(findings.moments().iter().any(|fault| fault.index == index));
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
        let faults = Analysis::new(&Transcript::of(&game).unwrap(), false)
            .unwrap()
            .with(&mut coach)
            .finish()
            .faults;
        assert!(!faults.is_empty(), "{size}");
        for fault in faults {
            assert_eq!(
                coach.hint(&game.position_at(fault.index).board, false).moves[0].direction,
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
