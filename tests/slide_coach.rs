//! The human method, the review by stages and the puzzles, against searches of this file's own.

use std::collections::{HashSet, VecDeque};
use tilebox::Direction::{self, Left, Right, Up};
use tilebox::review::{Fault, Reviewer};
use tilebox::save::Times;
use tilebox::slide::coach::{
    Aim, Analysis, Part, Progress, Puzzle, Solver, Story, THEMES, Waste, WasteKind, teach,
    theme_for,
};
use tilebox::slide::{Board, Run, Slide, average_of, notation};
use tilebox::{Grid, History, Rng, Seed};

fn board(text: &str) -> Board {
    Board::parse(text).unwrap()
}

fn taught(start: &Board) -> Vec<Direction> {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    while let Some(step) = teach(&board) {
        board = board.after(&step.moves);
        moves.extend(step.moves);
    }
    assert!(board.is_solved());
    moves
}

fn reviewed(
    start: &Board,
    runs: impl IntoIterator<Item = Run>,
    times: &Times,
) -> (Vec<Fault<Direction, Waste>>, Story) {
    let mut game = History::new(Slide::new(start.clone()));
    runs.into_iter().for_each(|run| assert!(game.make(run).unwrap()));
    let mut analysis = Analysis::new(&game, times).unwrap();
    (analysis.finish().faults, analysis.story())
}

fn singly(start: &Board, moves: &[Direction]) -> (Vec<Fault<Direction, Waste>>, Story) {
    reviewed(start, moves.iter().map(|&way| way.into()), &Times::default())
}

/// The fewest moves that bring some tiles home, by breadth-first search with all others alike.
fn fewest(cells: &[u8], columns: usize, wanted: &[u8], finished: &[u8]) -> usize {
    let start: Vec<_> = cells
        .iter()
        .map(|tile| {
            if *tile == 0 || wanted.contains(tile) || finished.contains(tile) { *tile } else { 255 }
        })
        .collect();
    let (mut seen, mut queue) = (HashSet::from([start.clone()]), VecDeque::from([(start, 0)]));
    while let Some((cells, moves)) = queue.pop_front() {
        if wanted.iter().all(|&tile| cells[usize::from(tile) - 1] == tile) {
            return moves;
        }
        let blank = cells.iter().position(|&tile| tile == 0).unwrap();
        let touches = |cell: &usize| {
            (cell / columns).abs_diff(blank / columns) + (cell % columns).abs_diff(blank % columns)
                == 1
        };
        for cell in
            (0..cells.len()).filter(touches).filter(|&cell| !finished.contains(&cells[cell]))
        {
            let mut next = cells.clone();
            next.swap(blank, cell);
            queue.extend(seen.insert(next.clone()).then_some((next, moves + 1)));
        }
    }
    panic!("there is no way")
}

#[test]
fn the_method_solves_every_size_a_move_at_a_time_and_disturbs_no_finished_row() {
    for (seed, (rows, columns)) in (0..).zip(
        [(2, 2), (2, 3), (3, 2), (2, 7), (7, 2), (3, 3), (4, 4), (3, 5), (5, 3), (5, 5)].repeat(6),
    ) {
        let (mut board, mut moves) = (Board::dealt(rows, columns, Seed(seed)).unwrap(), 0);
        let finished_rows = |board: &Board| {
            ((1..).zip(board.tiles()).take_while(|(home, tile)| home == *tile).count() / columns)
                .min(rows - 2)
        };
        while let Some(step) = teach(&board) {
            let before = finished_rows(&board);
            assert!(step.route.iter().all(|&cell| cell >= before * columns));
            let done = board.after(&step.moves);
            assert!(
                step.targets.iter().all(|&(tile, cell)| done.tiles()[cell] == tile)
                    && step.route.last() == Some(&done.blank())
            );
            assert!(board.slide(step.moves[0]) && finished_rows(&board) >= before);
            moves += 1;
            assert!(moves < 500, "the hints go round in a circle");
        }
        assert!(board.is_solved());
    }
    taught(&Board::dealt(10, 10, Seed(1)).unwrap());
}

#[test]
fn the_method_averages_at_most_130_moves_on_4x4() {
    let moves: usize =
        (0..200).map(|seed| taught(&Board::dealt(4, 4, Seed(seed)).unwrap()).len()).sum();
    assert!(moves <= 130 * 200, "{}", moves / 200);
}

#[test]
fn the_last_two_of_a_row_are_parked_followed_and_turned() {
    let (mut board, mut aims) = (board("1,2,4,12/8,0,15,6/3,14,11,13/7,10,9,5"), Vec::new());
    while let Some(step) = teach(&board).filter(|step| step.tiles == [3, 4]) {
        aims.push(step.aim);
        board = board.after(&step.moves);
    }
    assert_eq!(
        (aims, &board.tiles()[..4]),
        (vec![Aim::Park, Aim::Follow, Aim::Turn], &[1, 2, 3, 4][..])
    );
    assert_eq!(
        teach(&self::board("1,2,4,3/5,6,7,8/9,10,11,12/13,15,14,0")).unwrap().aim,
        Aim::Free
    );
}

#[test]
fn a_tap_that_goes_one_too_far_is_the_fault() {
    let runs = [Run { direction: Left, tiles: 2 }, Right.into(), Up.into(), Left.into()];
    let (faults, story) = reviewed(&board("1,2,3/0,4,6/7,5,8"), runs, &Times::default());
    let [Fault { index: 0, reason, .. }] = &faults[..] else { panic!("{faults:?}") };
    assert_eq!(
        (reason.kind, &reason.better[..], story.wasted),
        (WasteKind::Overshoot, &[Left][..], 2)
    );
}

#[test]
fn neither_a_sound_solve_by_rows_nor_a_shortest_one_has_a_fault() {
    for seed in 0..12 {
        let start = Board::dealt(3 + seed as usize % 3, 4, Seed(seed)).unwrap();
        assert_eq!(singly(&start, &taught(&start)).0, []);
        let small = Board::dealt(3, 3 + seed as usize % 2, Seed(seed)).unwrap();
        assert_eq!(singly(&small, &Solver::default().solve(&small).moves).0, []);
    }
    // Each of these moves takes a tile a step from home, so nothing undoes them in fewer.
    let scramble: Vec<_> = notation::read("R4D4L4U3R3D2L2UR")
        .unwrap()
        .iter()
        .flat_map(|run| vec![run.direction; run.tiles])
        .collect();
    let back: Vec<_> = scramble.iter().rev().map(|way| way.opposite()).collect();
    assert_eq!(singly(&Board::solved(5, 5).unwrap().after(&scramble), &back).0, []);
}

#[test]
fn every_fault_of_a_wandering_solver_is_real_waste() {
    let (mut rng, mut kinds) = (Rng::new(Seed(2)), Vec::new());
    for seed in 0..10 {
        let start = Board::dealt(4, 4, Seed(seed)).unwrap();
        let (mut board, mut moves) = (start.clone(), Vec::new());
        while let Some(step) = teach(&board) {
            let stray = if rng.below(8) == 0 { 1 + rng.index(6) } else { 0 };
            let ways: Vec<_> = if stray > 0 {
                (0..stray).map(|_| Direction::ALL[rng.index(4)]).collect()
            } else {
                vec![step.moves[0]]
            };
            moves.extend(ways.into_iter().filter(|&way| !board.is_solved() && board.slide(way)));
        }
        for Fault { index, reason, acceptable, .. } in singly(&start, &moves).0 {
            let before = start.after(&moves[..index]);
            assert!(
                moves[index..].starts_with(&reason.played)
                    && reason.better.len() < reason.played.len()
            );
            assert!(!acceptable.contains(&moves[index]));
            if reason.kind == WasteKind::LongWay {
                let least =
                    |board: Board| fewest(board.tiles(), 4, &reason.tiles, &reason.finished);
                assert_eq!(
                    (least(before.clone()), least(before.after(&reason.better))),
                    (reason.better.len(), 0)
                );
                let nearer = Direction::ALL.into_iter().filter(|&way| {
                    let next = before.after(&[way]);
                    reason.finished.iter().all(|&tile| next.tiles()[usize::from(tile) - 1] == tile)
                        && least(next) < reason.better.len()
                });
                assert_eq!(acceptable, nearer.collect::<Vec<_>>());
            } else {
                assert_eq!(before.after(&reason.better), before.after(&reason.played));
            }
            kinds.push(reason.kind);
        }
    }
    assert!([WasteKind::Loop, WasteKind::LongWay].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn stages_have_their_moves_times_and_fewest_and_a_pause_is_noticed() {
    let start = Board::dealt(3, 3, Seed(4)).unwrap();
    let (moves, mut times) = (taught(&start), Times::default());
    (0..moves.len()).for_each(|index| {
        times.record(index, 100 * index as u64 + if index >= 5 { 3000 } else { 0 })
    });
    let story = reviewed(&start, moves.iter().map(|&way| way.into()), &times).1;
    let [row, finish] = &story.stages[..] else { panic!("{story:?}") };
    assert_eq!(
        (row.part, finish.part, row.moves + finish.moves),
        (Part::Row(1), Part::Finish, moves.len())
    );
    assert_eq!((row.fewest, row.exact), (Some(fewest(start.tiles(), 3, &[1, 2, 3], &[])), true));
    assert_eq!(finish.milliseconds, Some(100 * finish.moves as u64));
    assert_eq!(
        story.pauses.iter().map(|pause| (pause.index, pause.milliseconds)).collect::<Vec<_>>(),
        [(5, 3100)]
    );
}

#[test]
fn every_puzzle_is_on_its_theme_and_can_be_done_in_its_par_and_levels_get_harder() {
    for theme in THEMES {
        let pars = [1, 3, 5].map(|level| {
            let par = |seed| {
                let Puzzle { columns, cells, tiles, finished, par, .. } =
                    Puzzle::make(theme, level, Seed(seed)).unwrap();
                let least = fewest(&cells, columns, &tiles, &finished);
                assert!((3..=par).contains(&least), "{theme} {cells:?}");
                let spare = [("turn", 6), ("columns", 6), ("stuck", 12)]
                    .into_iter()
                    .find(|it| it.0 == theme);
                assert!(par - least <= spare.map_or(0, |it| it.1), "{theme} {cells:?}");
                assert!(finished.iter().all(|&tile| cells[usize::from(tile) - 1] == tile));
                let cells = cells.into_iter().map(u64::from).collect();
                let found = theme_for(&Board::from_grid(&Grid { columns, cells }).unwrap(), &tiles);
                assert_eq!(found, theme);
                par
            };
            (0..6).map(par).sum::<usize>()
        });
        // Where the tiles are stuck, a higher level leaves fewer moves to spare.
        assert!(pars.is_sorted_by(|a, b| if theme == "stuck" { a > b } else { a < b }), "{theme}");
    }
}

#[test]
fn a_goal_belongs_to_the_lesson_about_it() {
    let start = board("1,2,4,12/8,0,15,6/3,14,11,13/7,10,9,5");
    let goals: [&[u8]; 8] =
        [&[1], &[6], &[4, 3], &[1, 4], &[2, 3], &[13, 9], &[10, 11, 12, 14, 15], &[]];
    assert_eq!(
        goals.map(|tiles| theme_for(&start, tiles)),
        ["first", "next", "turn", "next", "next", "columns", "finish", "turn"]
    );
}

#[test]
fn notation_goes_both_ways() {
    let moves: Vec<_> = notation::read("r2 U LD")
        .unwrap()
        .iter()
        .flat_map(|run| vec![run.direction; run.tiles])
        .collect();
    assert_eq!(notation::write(&moves), "R2ULD");
    assert!(["R0", "R10", "2R", "RX"].iter().all(|text| notation::read(text).is_err()));
}

#[test]
fn an_average_drops_the_best_and_the_worst() {
    let times = [9, 1000, 2000, 3002, 500, 8000].map(Some);
    assert_eq!((average_of(&times, 5), average_of(&times, 12)), (Some(2001), None));
    assert_eq!(average_of(&[Some(1), None, Some(2), Some(3), Some(4)], 5), Some(3));
    assert_eq!(average_of(&[Some(1), None, None, Some(3), Some(4)], 5), None);
}

/// The three longest of the hundred puzzles whose shortest lengths Richard Korf published in 1985.
#[test]
fn the_large_tables_give_published_lengths() {
    let puzzles = [
        (board("4,6,14,13/7,8,11,9/3,10,15,5/12,0,2,1"), 66),
        (board("0,8,10,6/11,7,9,1/12,4,13,14/15,3,2,5"), 66),
        (board("12,10,6,0/9,8,13,15/11,7,3,2/5,4,14,1"), 65),
    ];
    // The second tables to be built are the 6-6-3 ones, which a solver earns by searching.
    let (mut solver, mut builds, mut was_building) = (Solver::default(), 0, false);
    for (start, _) in puzzles.iter().cycle().take(30) {
        solver.ask(start);
        while let progress @ (Progress::Tables { .. } | Progress::Search { .. }) = solver.advance()
        {
            let is_building = matches!(progress, Progress::Tables { .. });
            builds += usize::from(is_building && !was_building);
            was_building = is_building;
        }
        if builds == 2 {
            break;
        }
    }
    assert_eq!(builds, 2);
    solver.ask(&Board::solved(4, 4).unwrap());
    for (start, fewest) in puzzles {
        let (nodes, plan) = (solver.nodes(), solver.solve(&start));
        assert_eq!((plan.moves.len(), plan.optimal), (fewest, true));
        assert!(start.after(&plan.moves).is_solved() && solver.nodes() > nodes);
    }
}
