//! The puzzles and lesson boards of 2048, confirmed by a judge that shares no code with their maker.

mod common;

use common::judge::{Judge, Taste};
use miniserde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use tilebox::twenty48::Board;
use tilebox::twenty48::coach::{Budget, Coach, Endgame, Excuse, Idea, Puzzle};
use tilebox::{Direction, Rng, Seed};

const JUDGE: Judge = Judge { taste: Taste::Sloped, sight: 0, slips: 0 };
/// Slower, and strong enough for the goals that the first hardly ever makes.
const APPEAL: Judge = Judge { sight: 1, ..JUDGE };

/// Whether independent play-outs make the next goal less often after each other move than after the answer.
fn is_upheld(
    judge: Judge,
    coach: &mut Coach,
    cells: &[u64],
    answer: Direction,
    most_games: u64,
) -> bool {
    let board = Board::from_values(cells).unwrap();
    // The judge is weaker than the player whom puzzles are graded for, and cannot aim as far.
    let goal = coach.outlook(&board, false, Some(8.8)).goal.unwrap();
    let others =
        Direction::ALL.into_iter().filter(|&way| way != answer && board.slid(way).is_some());
    let chances = others.map(|other| judge.chances(&board, [other, answer], goal, most_games));
    { chances }.all(|[other, own]| other < 0.97 * own)
}

/// Whether the coach finds every other move a fault that it can explain.
fn stands_out(coach: &mut Coach, cells: &[u64], answer: Direction) -> bool {
    let puzzles = Puzzle::posed_by(&Board::from_values(cells).unwrap(), 0.05, coach);
    !puzzles.is_empty() && puzzles.iter().all(|(puzzle, _)| puzzle.answer == answer)
}

fn theme_of(cells: &[u64], rival: Direction, answer: Direction) -> Option<&'static str> {
    let board = Board::from_values(cells).unwrap();
    Puzzle::theme_of(&board, answer, Idea::between(&board, rival, answer, false))
}

#[test]
fn puzzles_are_new_and_on_their_theme_and_the_judge_finds_their_answers_best() {
    let mut coach = Coach::default();
    let (mut doubted, mut boards, mut fresh) = (Vec::new(), BTreeSet::new(), 0);
    let wanted =
        Idea::THEMES.into_iter().flat_map(|theme| (1..=5).map(move |level| (theme, level)));
    for (seed, (theme, level)) in (0..).zip(wanted) {
        let Puzzle { cells, answer, rival, .. } =
            Puzzle::new(theme, level, Seed(seed), &mut coach).unwrap();
        assert_eq!(theme_of(&cells, rival, answer), Some(theme));
        // Mirroring keeps the tiles, so other tiles make it more than a mirrored model.
        let tiles = |cells: &[u64]| cells.iter().sum::<u64>();
        fresh += usize::from(
            Puzzle::models(theme).iter().all(|model| tiles(&model.cells) != tiles(&cells)),
        );
        boards.insert(cells.clone());
        doubted.extend(
            (!is_upheld(JUDGE, &mut coach, &cells, answer, 2000)
                && !is_upheld(APPEAL, &mut coach, &cells, answer, 600))
            .then_some((theme, cells)),
        );
    }
    assert_eq!((doubted, boards.len()), (vec![], 30));
    assert!(fresh >= 10, "only {fresh} differ from every model");
}

#[test]
fn a_seed_gives_one_puzzle_and_an_unknown_theme_none() {
    let mut coach = Coach::default();
    let mut make = |theme, seed| Puzzle::new(theme, 2, Seed(seed), &mut coach);
    let [first, other, again] = [1, 2, 1].map(|seed| make("merge", seed).unwrap());
    assert!(first == again && first != other);
    assert_eq!([make("", 1), make("mer", 1), make("endgame", 1)], [None, None, None]);
}

#[test]
fn every_model_is_true_and_higher_levels_offer_more_moves() {
    let mut coach = Coach::default();
    for theme in Idea::THEMES {
        for Puzzle { cells, answer, rival, .. } in Puzzle::models(theme) {
            assert!(stands_out(&mut coach, &cells, answer), "{cells:?}");
            assert_eq!(theme_of(&cells, rival, answer), Some(theme));
        }
        let choices = |model: &Puzzle| moves(&Board::from_values(&model.cells).unwrap());
        let choices: Vec<_> = Puzzle::models(theme).iter().map(choices).collect();
        let fifth = choices.len() / 5;
        let [first, last] =
            [0, choices.len() - fifth].map(|from| choices[from..][..fifth].iter().sum::<usize>());
        assert!(fifth >= 4 && first < last, "{theme}: {choices:?}");
    }
}

#[derive(Deserialize)]
struct LessonBoard {
    cells: Vec<u64>,
    answer: String,
    rival: String,
}

#[test]
fn each_lesson_board_shows_its_idea_and_the_judge_agrees() {
    let text = include_str!("../www/twenty48/practice/lesson-boards.json");
    let lessons: BTreeMap<String, Vec<LessonBoard>> = miniserde::json::from_str(text).unwrap();
    let (mut coach, mut doubted) = (Coach::default(), Vec::new());
    for theme in Idea::THEMES {
        assert!(lessons[theme].len() >= 3);
        for LessonBoard { cells, answer, rival } in &lessons[theme] {
            let [answer, rival] = [answer, rival].map(|way| way.parse().unwrap());
            let checks = [
                theme_of(cells, rival, answer) == Some(theme),
                stands_out(&mut coach, cells, answer),
                is_upheld(JUDGE, &mut coach, cells, answer, 3000),
            ];
            doubted.extend(checks.contains(&false).then_some((cells, checks)));
        }
    }
    assert_eq!(doubted, []);
}

#[test]
fn an_endgame_lacks_only_the_last_links_of_its_goal() {
    for (level, goal) in (1..=5).zip([1024, 2048, 4096, 8192, 16384]) {
        let endgames = [0, 1, 2, 3].map(|seed| Endgame::make(level, Seed(seed)));
        for endgame in &endgames {
            let missing = goal - endgame.cells.iter().sum::<u64>();
            assert!(endgame.goal == goal && (32..=56).contains(&missing));
            assert!(!Board::from_values(&endgame.cells).unwrap().is_stuck());
        }
        assert_ne!(endgames[0], endgames[1]);
    }
}

fn moves(board: &Board) -> usize {
    Direction::ALL.into_iter().filter_map(|way| board.slid(way)).count()
}

/// The crowded boards of a player who takes up a chain of large tiles, and slips now and then.
fn casual_boards(coach: &mut Coach, rng: &mut Rng) -> Vec<Board> {
    let (top, mut cells, mut boards) = (8 + rng.below(3), vec![0; 16], Vec::new());
    let chain = (5..=top).rev().filter(|&rank| rank == top || rng.below(4) > 0);
    chain.zip([0, 1, 2, 3, 7, 6]).for_each(|(rank, cell)| cells[cell] = 1 << rank);
    for _ in 0..60 {
        let empty: Vec<_> = (0..16).filter(|&cell| cells[cell] == 0).collect();
        cells[empty[rng.index(empty.len())]] = if rng.below(10) == 0 { 4 } else { 2 };
        let board = Board::from_values(&cells).unwrap();
        let opinions = coach.judge(&board, false, Budget(100));
        if opinions.is_empty() || cells[0] < 1 << top || board.top_rank() > 10 {
            break;
        }
        boards.extend(
            (empty.len() <= 6 && cells[0] >= cells[1] && cells[1] >= cells[2]).then_some(board),
        );
        let choice = if rng.below(10) == 0 { rng.index(opinions.len().min(3)) } else { 0 };
        cells = board.slid(opinions[choice].direction).unwrap().values();
    }
    boards
}

fn difficulty(board: &Board, answer: Direction, idea: Idea) -> usize {
    let subtlety = match idea.name() {
        "corner" | "merge" | "chain" | "room" | "risk" => 0,
        "deadEnd" | "forced" => 3,
        _ => 1,
    };
    subtlety + 2 * moves(board) + usize::from(Excuse::of(board, answer, false).is_some())
}

#[test]
#[ignore = "takes minutes, and rewrites src/twenty48/coach/puzzles.txt"]
fn find_models() {
    let (mut coach, mut rng) = (Coach::default(), Rng::new(Seed(0)));
    let (mut models, mut counts) = (Vec::new(), BTreeMap::<_, usize>::new());
    for _ in 0..8000 {
        // The boards of one game are much alike, so each gives a theme at most one.
        let mut themes = BTreeSet::new();
        for board in casual_boards(&mut coach, &mut rng) {
            for (place, (puzzle, idea)) in
                Puzzle::posed_by(&board, 0.09, &mut coach).into_iter().enumerate()
            {
                let Puzzle { cells, answer, rival, .. } = puzzle;
                let theme = Puzzle::theme_of(&board, answer, idea).unwrap();
                let keeps_corner = board.slid(rival).unwrap().ranks()[0] >= board.top_rank();
                let is_tempting = place == 0 || keeps_corner && matches!(theme, "room" | "merge");
                let alike = counts.entry((theme, idea.name(), moves(&board))).or_default();
                // Order is a matter of taste where the chain is lost already.
                let has_chain = theme != "order" || cells[1] >= 64;
                if is_tempting
                    && has_chain
                    && *alike < 8
                    && !themes.contains(theme)
                    && is_upheld(JUDGE, &mut coach, &cells, answer, 400)
                {
                    *alike += 1;
                    themes.insert(theme);
                    let ranks: String =
                        board.ranks().iter().map(|rank| format!("{rank:x}")).collect();
                    let line = format!("{theme} {ranks} {} {}\n", answer.name(), rival.name());
                    models.push((theme, difficulty(&board, answer, idea), line));
                }
            }
        }
    }
    models.sort();
    let text: String = models.into_iter().map(|(.., line)| line).collect();
    std::fs::write("src/twenty48/coach/puzzles.txt", text).unwrap();
}
