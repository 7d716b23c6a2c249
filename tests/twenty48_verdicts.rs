//! The 2048 coach's chances, grades and levels, against exact answers and independent play-outs.

mod common;

use common::judge::{Judge, Luck, Taste};
use tilebox::Direction::{self, Down, Left, Right};
use tilebox::review::Reviewer;
use tilebox::twenty48::coach::{Analysis, Budget, Coach, Grade, Idea, Solution, risk};
use tilebox::twenty48::{Board, Transcript, Twenty48};
use tilebox::{History, Seed};

type Turns = Vec<(Board, Direction)>;

fn board(text: &str) -> Board {
    Board::parse(text).unwrap()
}

fn trained() -> Coach {
    let mut coach = Coach::default();
    coach.load_endgames(include_bytes!("../www/twenty48/endgames.bin")).unwrap();
    coach
}

fn play(
    rules: Twenty48,
    most_moves: usize,
    mut choose: impl FnMut(&Board) -> Option<Direction>,
) -> Transcript {
    let mut game = History::new(rules);
    while let Some(way) = choose(&game.position().board).filter(|_| game.cursor() < most_moves) {
        assert!(game.make(way).unwrap());
    }
    Transcript::of(&game).unwrap()
}

fn judged(judge: Judge, seed: u64, twos_only: bool) -> Transcript {
    let mut luck = Luck::new(seed);
    play(Twenty48::dealt(4, twos_only, Seed(seed)).unwrap(), 9999, |board| {
        judge.choose(board, &mut luck)
    })
}

fn review(transcript: &Transcript, twos_only: bool, coach: &mut Coach) -> (Turns, Analysis) {
    let mut analysis = Analysis::new(transcript, twos_only).unwrap();
    analysis.with(coach).finish();
    (transcript.turns().unwrap(), analysis)
}

const CASUAL: Judge = Judge { taste: Taste::Sloped, sight: 0, slips: 80 };

#[test]
fn an_experts_good_moves_are_no_faults_and_the_real_errors_are() {
    let mut coach = trained();
    let mut is_fault = |code, way| coach.grade(&board(code), way, false, None).fault.is_some();
    for (code, way) in [("db91356853202110", Left), ("fcb8865432202110", Down)] {
        assert!(!is_fault(code, way), "{code}");
    }
    // By the exact values, Down loses nothing on any of these, and Right a tenth on the last two.
    for (code, right_is_wrong) in [("155267289", false), ("133145267", true), ("122134289", true)] {
        let mut is_fault = |way| coach.grade(&board(code), way, false, Some(8.7)).fault.is_some();
        assert_eq!([is_fault(Down), is_fault(Right)], [false, right_is_wrong], "{code}");
    }
}

#[test]
fn late_small_games_are_graded_as_perfect_play_would() {
    // With 2s alone no tile passes 512, which keeps the solution small.
    let start = board("256,128,64/4,16,32/0,2,0");
    let (solution, mut coach) = (Solution::from(start.ranks(), 3, true).unwrap(), trained());
    let lost = |board: &Board, way: Direction| {
        let points = solution.points(board.ranks());
        Some(1.0 - points[way as usize]? / points.into_iter().flatten().fold(1e-9, f64::max))
    };
    let (mut errors, mut found, mut faults, mut trifles) = (0, 0, 0, 0);
    for seed in 0..40 {
        let mut luck = Luck::new(seed);
        let game = play(Twenty48::entered(start, true, Seed(seed)), 60, |board| {
            let mut moves: Vec<_> = Direction::ALL
                .into_iter()
                .filter_map(|way| Some((lost(board, way)?, way)))
                .collect();
            moves.sort_by(|a, b| a.0.total_cmp(&b.0));
            moves.get(if luck.below(8) == 0 { luck.below(moves.len()) } else { 0 }).map(|it| it.1)
        });
        let (turns, analysis) = review(&game, true, &mut coach);
        for (index, (board, way)) in turns.iter().enumerate() {
            let is_fault = analysis.faults().iter().any(|(fault, _)| fault.index == index);
            let lost = lost(board, *way).unwrap();
            // With no points left to make, there is no share to lose.
            let is_error =
                lost >= 0.1 && solution.points(board.ranks()).iter().any(|&it| it > Some(0.0));
            (errors, found) =
                (errors + usize::from(is_error), found + usize::from(is_error && is_fault));
            (faults, trifles) =
                (faults + usize::from(is_fault), trifles + usize::from(is_fault && lost < 0.005));
        }
    }
    assert!(errors >= 15 && 10 * found >= 9 * errors, "{found} of {errors}");
    // The network allows for 4s even here, so it errs more than in the games of the benchmark.
    assert!(5 * trifles <= faults, "{trifles} of {faults}");
}

#[test]
fn the_engines_own_games_have_no_faults() {
    let (mut player, mut coach) = (trained(), trained());
    let crowded =
        "65536,32768,16384,8192,4096/128,256,512,1024,2048/64,32,16,8,4/2,4,0,0,0/0,0,0,0,2";
    for (start, moves) in [
        ("2,0,0/0,0,0/0,2,0", 150),
        ("1000000000100000", 500),
        ("db91356853202110", 100),
        (crowded, 60),
    ] {
        let rules = Twenty48::entered(board(start), false, Seed(1));
        let game = play(rules, moves, |board| player.best_move(board, false, Budget::FAST));
        let (_, analysis) = review(&game, false, &mut coach);
        assert!(
            analysis.faults().is_empty() && analysis.story().accuracy >= 0.97,
            "{start}: {:?}",
            analysis.story()
        );
    }
}

#[test]
fn level_and_accuracy_rise_with_strength() {
    let mut coach = trained();
    let judges = [Judge { slips: 1000, ..CASUAL }, CASUAL, Judge { sight: 1, slips: 10, ..CASUAL }];
    let [weak, middling, strong] = judges.map(|judge| {
        let stories =
            (0..4).map(|seed| review(&judged(judge, seed, false), false, &mut coach).1.story());
        let sums =
            stories.fold([0.0; 2], |sums, it| [sums[0] + it.level.unwrap(), sums[1] + it.accuracy]);
        let level = sums[0] / 4.0;
        assert!((level - judge.level(40)).abs() < 1.0, "{judge:?}: {level}");
        sums[1] / 4.0
    });
    assert!(weak + 0.05 < middling && middling + 0.05 < strong, "{weak} {middling} {strong}");
}

#[test]
fn a_casual_players_blunders_and_chances_are_borne_out_by_play_outs() {
    let (mut coach, mut blunders, mut upheld, mut errors) = (trained(), 0, 0, Vec::new());
    for seed in 0..12 {
        let (turns, analysis) = review(&judged(CASUAL, seed, false), false, &mut coach);
        for (fault, _) in analysis.faults().iter().filter(|it| it.0.grade == Grade::Blunder) {
            let (ways, goal) = ([fault.played, fault.better], analysis.goal(fault.index).unwrap());
            let [played, better] = CASUAL.chances(&turns[fault.index].0, ways, goal, 1000);
            (blunders, upheld) = (blunders + 1, upheld + usize::from(better > played));
        }
        for (board, way) in turns.iter().step_by(25) {
            let moves = coach.chances(board, false, Some(8.5));
            let own = moves.iter().find(|it| it.direction == *way).unwrap();
            errors.push(own.chance.unwrap() - CASUAL.chance(board, *way, own.goal.unwrap(), 0..30));
        }
    }
    assert!(blunders >= 10 && 10 * upheld >= 9 * blunders, "{upheld} of {blunders}");
    let bias = errors.iter().sum::<f64>() / errors.len() as f64;
    assert!(bias.abs() < 0.04, "{bias}");
}

#[test]
fn the_hint_the_chart_and_the_grade_quote_one_figure() {
    let mut coach = trained();
    for twos_only in [false, true] {
        let (turns, analysis) = review(&judged(CASUAL, 3, twos_only), twos_only, &mut coach);
        let level = analysis.story().level;
        assert!(!analysis.faults().is_empty());
        let goals: Vec<_> = turns
            .iter()
            .map(|(board, _)| coach.outlook(board, twos_only, level).goal.unwrap())
            .collect();
        for (pair, (after, _)) in goals.windows(2).zip(&turns[1..]) {
            assert!(
                pair[0] == pair[1] || after.values().contains(&pair[0]),
                "a goal holds until it is made"
            );
        }
        for graded @ (fault, [played, better]) in analysis.faults() {
            let before = &turns[fault.index].0;
            let moves = coach.hint_for(before, twos_only, level).moves;
            let own = moves.iter().find(|it| it.direction == fault.played).unwrap();
            assert_eq!(
                (moves[0].direction, moves[0].goal),
                (fault.better, analysis.goal(fault.index))
            );
            assert_eq!([own.chance, moves[0].chance], [Some(*played), Some(*better)]);
            let mut alone = coach.grade(before, fault.played, twos_only, level).fault.unwrap();
            alone.0.index = fault.index;
            assert_eq!(&alone, graded);
        }
        for &(moves, chance) in analysis.findings().chart.iter().rev().skip(1).step_by(8) {
            let hinted = coach.hint_for(&turns[moves].0, twos_only, level).moves;
            assert!(hinted.is_sorted_by(|a, b| a.chance >= b.chance && a.merit >= b.merit));
            assert!((hinted[0].chance.unwrap() - chance).abs() < 0.005);
            let engines = coach.best_move(&turns[moves].0, twos_only, Budget::STRONG).unwrap();
            for way in [hinted[0].direction, engines] {
                assert!(coach.grade(&turns[moves].0, way, twos_only, level).fault.is_none());
            }
        }
    }
}

#[test]
fn a_beginner_hears_about_the_corner_and_an_expert_does_not() {
    let (mut coach, tidy) = (trained(), board("256,128,64,8/32,16,4,2/4,8,2,0/0,0,0,0"));
    let beginners = coach.grade(&tidy, Down, false, Some(9.0));
    assert_eq!(beginners.fault.map(|it| it.0.reason), Some(Idea::Corner { tile: 256 }));
    let experts = coach.grade(&tidy, Down, false, Some(14.0));
    assert!(experts.fault.is_none() && experts.goal > beginners.goal);
}

#[test]
fn a_hints_figures_agree_with_its_order_and_it_says_why_or_that_it_hardly_matters() {
    let mut coach = trained();
    let late = board("fdc4ab9287411542");
    for moves in [coach.hint(&late, false).moves, coach.judge(&late, false, Budget::STRONG)] {
        assert!(
            moves.len() > 1
                && moves.is_sorted_by(|a, b| a.chance >= b.chance && b.chance.is_some())
        );
    }
    let hint = coach.hint(&board("4,8,2,2/8,2,128,8/2,16,8,16/8,2,32,2"), false);
    assert!(hint.against.is_some() || hint.equals.len() == 1, "{hint:?}");
}

#[test]
fn a_hint_argues_only_against_the_next_best_move_or_a_larger_merge() {
    let (mut coach, mut argued) = (trained(), 0);
    for (board, _) in judged(CASUAL, 5, false).turns().unwrap().iter().step_by(4) {
        let hint = coach.hint(board, false);
        let Some((way, _)) = hint.against else { continue };
        argued += 1;
        assert!(way == hint.moves[1].direction || { *board }.slide(way) >= Some(16));
    }
    assert!(argued >= 10);
}

#[test]
fn what_no_rule_explains_is_shown_failing_or_has_no_theme() {
    let (mut coach, asked) = (trained(), board("2,8,16,4/32,2,32,16/8,64,128,32/4,2,4,0"));
    for level in [7.0, 8.0, 9.5] {
        let Some((fault, _)) = coach.grade(&asked, Down, false, Some(level)).fault else {
            continue;
        };
        let scenes = fault.reason.scenes(&asked, Down, fault.better, false);
        assert!(scenes.played.len() > 1 && fault.theme.is_some() == (fault.reason != Idea::Trials));
    }
    assert!(Idea::Trials.scenes(&asked, Down, Right, false).played.len() > 1);
}

#[test]
fn the_move_that_lost_is_one_that_the_loss_followed_from() {
    let (mut coach, mut endings, mut gambles_won) = (Coach::default(), 0, 0);
    for seed in 0..40 {
        let (turns, analysis) =
            review(&judged(Judge { slips: 1000, ..CASUAL }, seed, false), false, &mut coach);
        let (findings, last) = (analysis.findings(), turns.len() - 1);
        if findings.faults.last().is_some_and(|fault| fault.index == last) {
            endings += 1;
            assert_eq!(findings.decisive, Some(last));
        }
        for (fault, [played, better]) in analysis.faults().iter().filter(|it| it.0.index < last) {
            let survived = 1.0 - risk(&turns[fault.index].0.slid(fault.played).unwrap(), false);
            if survived < 1.0 && played / survived >= 0.9 * better {
                gambles_won += 1;
                assert_ne!(findings.decisive, Some(fault.index));
            }
        }
    }
    assert!(endings >= 5 && gambles_won >= 1, "{endings} {gambles_won}");
}

#[test]
fn a_short_game_with_no_fault_is_accurate_and_says_what_it_made() {
    let mut coach = Coach::default();
    for seed in 0..5 {
        let mut luck = Luck::new(seed);
        let game = play(
            Twenty48::dealt(4, false, Seed(seed)).unwrap(),
            15 + 10 * seed as usize,
            |board| Judge { slips: 500, ..CASUAL }.choose(board, &mut luck),
        );
        let (turns, analysis) = review(&game, false, &mut coach);
        let story = analysis.story();
        assert!(analysis.faults().is_empty() && story.accuracy > 0.9, "{story:?}");
        assert!(story.made >= turns.last().unwrap().0.values().into_iter().max());
        assert_eq!(story.level.is_some(), seed > 0);
    }
}

#[test]
fn without_the_table_that_it_wants_a_review_or_a_hint_is_provisional() {
    for (start, wants_it) in [("db91356853202110", true), ("8761356853202110", false)] {
        let mut game = History::new(Twenty48::entered(board(start), false, Seed(1)));
        assert!(game.make(Right).unwrap());
        for (mut coach, lacks_it) in [(Coach::default(), true), (trained(), false)] {
            let (_, analysis) = review(&Transcript::of(&game).unwrap(), false, &mut coach);
            let hint = coach.hint(&board(start), false);
            assert_eq!([analysis.is_provisional(), hint.provisional], [wants_it && lacks_it; 2]);
        }
    }
}
