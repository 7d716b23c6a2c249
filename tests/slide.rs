//! The sliding puzzle and its coach.

use std::collections::{HashMap, VecDeque};
use tilebox::Direction::{self, Down, Left, Right, Up};
use tilebox::slide::coach::{Detour, Progress, Review, Solver};
use tilebox::slide::{Board, Run, Slide, View};
use tilebox::{Grid, History, Rng, Seed};

fn board(text: &str) -> Board {
    Board::parse(text).unwrap()
}

fn from_tiles(tiles: &[u8], columns: usize) -> tilebox::Result<Board> {
    Board::from_grid(&Grid { columns, cells: tiles.iter().map(|&tile| tile.into()).collect() })
}

fn solves(start: &Board, moves: &[Direction]) -> bool {
    let mut board = start.clone();
    moves.iter().all(|&way| board.slide(way)) && board.is_solved()
}

/// Every reachable position with its distance, by breadth-first search that shares no code with the game.
fn distances(rows: usize, columns: usize) -> Vec<(Vec<u8>, usize)> {
    let cells = rows * columns;
    let goal: Vec<_> = (1..=cells).map(|tile| (tile % cells) as u8).collect();
    let (mut found, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
    while let Some(tiles) = queue.pop_front() {
        let (blank, distance) = (tiles.iter().position(|&tile| tile == 0).unwrap(), found[&tiles]);
        for cell in (0..cells).filter(|cell| {
            (cell / columns).abs_diff(blank / columns) + (cell % columns).abs_diff(blank % columns)
                == 1
        }) {
            let mut next = tiles.clone();
            next.swap(blank, cell);
            found.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    let mut found: Vec<_> = found.into_iter().collect();
    found.sort();
    found
}

fn check_against_search(rows: usize, columns: usize, every: usize) {
    let mut solver = Solver::default();
    for (tiles, distance) in distances(rows, columns).into_iter().step_by(every) {
        let board = from_tiles(&tiles, columns).unwrap();
        let plan = solver.solve(&board);
        assert!(
            plan.optimal && plan.moves.len() == distance && solves(&board, &plan.moves),
            "{tiles:?}"
        );
    }
}

#[test]
fn the_solver_is_shortest_on_all_181440_positions_of_3x3() {
    check_against_search(3, 3, 1);
}

#[test]
fn the_solver_is_shortest_on_oblong_boards() {
    for (rows, columns, every) in
        [(2, 2, 1), (2, 3, 1), (3, 2, 1), (2, 4, 1), (4, 2, 1), (2, 5, 997)]
    {
        check_against_search(rows, columns, every);
    }
}

#[test]
fn exactly_the_reachable_arrangements_are_accepted() {
    let mut rng = Rng::new(Seed(1));
    for (rows, columns) in [(2, 3), (3, 2), (2, 4), (4, 2)] {
        let reachable: HashMap<_, _> = distances(rows, columns).into_iter().collect();
        let mut tiles: Vec<_> = (0..(rows * columns) as u8).collect();
        for _ in 0..500 {
            rng.shuffle_front(&mut tiles, 8);
            assert_eq!(from_tiles(&tiles, columns).is_ok(), reachable.contains_key(&tiles));
        }
    }
}

#[test]
fn bad_boards_are_refused_with_the_reason() {
    let refusal = |text| Board::parse(text).unwrap_err().to_string();
    assert!(refusal("1,2,3/4,5,6/8,7,0").contains("unsolvable"));
    assert_eq!(refusal("1,2,3/4,5,6/7,5,0"), "Row 3: the number 5 appears twice.");
    assert!(refusal("1,2,3/4,5,6/7,8,9").starts_with("Row 3: 9 is too large"));
    assert!(refusal("1,0/0,3").starts_with("Row 2 has a second blank"));
    assert!(Board::dealt(11, 3, Seed(0)).unwrap_err().to_string().contains("from 2 to 10"));
}

#[test]
fn deals_are_uniform_over_the_solvable_unsolved_positions() {
    let mut counts = HashMap::<_, usize>::new();
    for seed in 0..5500 {
        *counts.entry(Board::dealt(2, 2, Seed(seed)).unwrap().tiles().to_vec()).or_default() += 1;
    }
    assert_eq!(counts.len(), 11);
    for (tiles, _) in distances(2, 2).into_iter().filter(|&(_, distance)| distance > 0) {
        assert!((420..580).contains(&counts[&tiles]), "{counts:?}");
    }
}

#[test]
fn known_positions_have_their_known_lengths() {
    for (text, fewest) in [("1,2,3/4,5,6/0,7,8", 2), ("8,6,7/2,5,4/3,0,1", 31)] {
        assert_eq!(Solver::default().solve(&board(text)).moves.len(), fewest);
    }
}

#[test]
fn no_tile_wraps_round_an_edge() {
    let mut wide = board("1,2,3,4,5/0,6,7,8,9");
    assert_eq!((wide.rows(), wide.columns()), (2, 5));
    assert!(!wide.slide(Right) && !wide.slide(Up));
    let mut tall = board("1,2/3,4/5,6/7,0/9,8");
    assert_eq!((tall.rows(), tall.columns()), (5, 2));
    assert!(!tall.slide(Left) && tall.slide(Up) && tall.is_solved());
}

#[test]
fn a_run_counts_each_tile_and_is_undone_whole() {
    let start = board("1,2,3/4,5,6/0,7,8");
    assert_eq!([4, 6, 99].map(|cell| Run::pushing(&start, cell)), [None; 3]);
    let mut game = History::new(Slide::new(start.clone()));
    game.play(Run::pushing(&start, 0).unwrap().code()).unwrap();
    let view = View::of(&game, 0);
    assert_eq!(
        (view.cells, view.moves, view.glides.len()),
        (vec![0, 2, 3, 1, 5, 6, 4, 7, 8], 2, 2)
    );
    game.undo();
    assert_eq!((&game.position().board, game.position().moves), (&start, 0));
}

#[test]
fn a_4x4_gets_a_path_at_once_and_then_the_shortest_and_the_next_hint_is_free() {
    let (mut board, mut solver) = (Board::dealt(4, 4, Seed(4)).unwrap(), Solver::default());
    solver.ask(&board);
    let first = solver.plan().clone();
    assert!(solves(&board, &first.moves) && !first.optimal);
    let (best, nodes) = (solver.solve(&board), solver.nodes());
    assert!(best.optimal && best.moves.len() <= first.moves.len() && solves(&board, &best.moves));
    board.slide(best.moves[0]);
    solver.ask(&board);
    assert_eq!(
        (solver.advance(), solver.nodes(), solver.plan().optimal),
        (Progress::Done, nodes, true)
    );
    assert_eq!(solver.plan().moves, best.moves[1..]);
}

#[test]
fn following_hints_reaches_the_goal_on_large_boards() {
    for (rows, columns) in [(5, 5), (2, 10), (10, 2), (3, 7), (9, 4), (6, 6), (10, 10)] {
        let (mut board, mut solver) =
            (Board::dealt(rows, columns, Seed(9)).unwrap(), Solver::default());
        let first = solver.solve(&board);
        assert!(!first.optimal);
        for remaining in (1..=first.moves.len()).rev() {
            let plan = solver.solve(&board);
            assert!(plan.moves.len() == remaining && board.slide(plan.moves[0]));
        }
        assert!(board.is_solved());
    }
}

#[test]
fn a_review_finds_the_detour() {
    let mut game = History::new(Slide::new(board("1,2,3/4,5,6/0,7,8")));
    for way in [Down, Down, Up, Up, Left, Left] {
        game.play(way as u16).unwrap();
    }
    let (mut review, mut solver) = (Review::new(&game).unwrap(), Solver::default());
    while review.advance(&mut solver) < 1.0 {}
    let report = review.report().unwrap();
    assert_eq!((report.exact, report.distances, report.away), (true, vec![2, 3, 4, 3, 2, 1, 0], 2));
    assert_eq!(
        report.detours,
        [Detour { index: 0, turns: 2, before: 2, after: 4, played: Down, better: Some(Left) }]
    );
}

#[test]
fn a_run_that_goes_too_far_is_not_told_to_go_the_same_way() {
    let start = board("1,2,3,4/5,6,7,8/0,9,11,12/13,10,14,15");
    let mut game = History::new(Slide::new(start.clone()));
    game.play(Run::pushing(&start, 11).unwrap().code()).unwrap();
    let (mut review, mut solver) = (Review::new(&game).unwrap(), Solver::default());
    while review.advance(&mut solver) < 1.0 {}
    let detour = review.report().unwrap().detours[0];
    assert_eq!((detour.before, detour.after, detour.played, detour.better), (4, 5, Left, None));
}
