//! Runs of questions: what they ask, and that they survive a reload, another tab and midnight.

use proptest::prelude::*;
use std::collections::BTreeSet;
use tilebox::practice::{Act, Now, Origin, Played, Progress, Reviewed, RunView, Set};

const DAY_MS: u64 = 86_400_000;

fn at(day: u64, hour: u64, minute: u64) -> Now {
    Now { time: day * DAY_MS + (hour * 60 + minute) * 60_000, day }
}

fn set(name: &str) -> Set {
    let mut set = Set::default();
    set.themes = ["corner", "merge", "order", "lock", "room", "risk"].map(String::from).into();
    (set.name, set.listed, set.seed, set.version) = (name.into(), 3, 7, 2);
    set
}

fn reloaded(progress: &Progress) -> Progress {
    Progress::decode(&progress.encode()).unwrap()
}

/// Opens a set afresh, goes on to its next question, and answers it.
fn answer(progress: &mut Progress, name: &str, is_right: bool, now: Now) -> RunView {
    *progress = reloaded(progress);
    let mut act = |act| progress.act(&set(name), act, now).unwrap();
    let opened = act(Act::Open);
    act(Act::Pose(format!("question {}", opened.tries.len())));
    act(Act::Play("left".into(), Some(is_right)))
}

#[test]
fn the_last_answer_finishes_today_for_the_day_that_it_began() {
    let mut progress = Progress::default();
    progress.note_day(at(99, 12, 0));
    for now in [at(100, 23, 58), at(100, 23, 59), at(101, 0, 0), at(101, 0, 0)] {
        assert_eq!(answer(&mut progress, "today", true, now).day, 100);
        assert_eq!(progress.streak(progress.day_of_today(now)), 1);
    }
    let last = answer(&mut progress, "today", false, at(101, 0, 1));
    assert_eq!((last.item.unwrap().origin, last.next), (Origin::Daily, None));
    assert_eq!(
        (progress.has_day(100), progress.has_day(101), progress.streak(101)),
        (true, false, 2)
    );
    let fresh = progress.act(&set("today"), Act::Open, at(101, 0, 2)).unwrap();
    assert_eq!((fresh.day, fresh.tries, fresh.length), (101, vec![], Some(5)));
    answer(&mut progress, "today", true, at(101, 9, 0));
    assert_eq!(answer(&mut progress, "today", true, at(102, 9, 0)).tries.len(), 1);
}

#[test]
fn first_tries_stand_in_two_tabs_that_did_not_hear_of_each_other() {
    let [mut first, mut second] = [(); 2].map(|()| Progress::default());
    answer(&mut first, "today", false, at(5, 10, 0));
    answer(&mut second, "today", true, at(5, 10, 1));
    let before = first.clone();
    first.merge(second.clone());
    second.merge(before);
    assert_eq!(first, second);
    assert_eq!(answer(&mut second, "today", true, at(5, 10, 2)).tries, [false, true]);
}

#[test]
fn a_today_and_cards_of_the_last_release_go_on() {
    let fixture = include_str!("fixtures/v2/texts.tsv");
    let text = fixture.lines().find_map(|line| line.strip_prefix("tilebox:v2:2048:practice\t"));
    let mut progress = Progress::decode(text.unwrap()).unwrap();
    let now = at(30_000, 9, 0);
    let card = progress.due_cards(now.day).remove(0);
    progress.note_try(false, now);
    let run = progress.act(&set("today"), Act::Open, now).unwrap();
    assert_eq!(
        (run.tries, run.next.unwrap().question, card.version),
        (vec![false], card.question, 1)
    );
    answer(&mut progress, "today", true, now);
    assert_eq!(progress.tries(now.day), [false, true]);
}

#[test]
fn a_newcomer_meets_five_themes_today_and_four_in_mixed_puzzles() {
    for day in 0..12 {
        let mut progress = Progress::default();
        let mut themes = |name, count| {
            let mut theme =
                |_| answer(&mut progress, name, false, at(day, 9, 0)).item.unwrap().name;
            (0..count).map(&mut theme).collect::<BTreeSet<_>>().len()
        };
        assert_eq!((themes("today", 5), themes("puzzles", 4)), (5, 4));
    }
}

#[test]
fn showing_the_answers_earns_no_tick() {
    let (mut progress, lesson, now) = (Progress::default(), set("lesson:merge"), at(1, 9, 0));
    let board = [Act::Pose("q".into()), Act::Show, Act::Retry, Act::Play("up".into(), Some(true))];
    for act in [&board[..]; 3].concat() {
        assert!(!progress.act(&lesson, act, now).unwrap().is_earned);
    }
    assert_eq!(progress.act(&lesson, Act::Finish, now).unwrap().tries, [false; 3]);
    assert!(progress.lessons().is_empty());
    for is_right in [true, false, true] {
        answer(&mut progress, "lesson:merge", is_right, now);
    }
    assert_eq!(progress.lessons(), ["merge"]);
}

#[test]
fn a_missed_fault_becomes_a_card_that_a_later_coach_renews_or_retires() {
    let (mut progress, now) = (Progress::default(), at(1, 9, 0));
    for is_right in [false, true, false] {
        answer(&mut progress, "faults", is_right, now);
    }
    let due = progress.due_cards(2);
    assert_eq!((due.len(), due[0].version, progress.due_cards(1).len()), (2, 2, 0));
    progress.renew_card(&due[0].id, "", 3, now);
    progress.renew_card(&due[1].id, "renewed", 3, now);
    let run = progress.act(&set("mistakes"), Act::Open, at(2, 9, 0)).unwrap();
    assert_eq!((run.length, run.next.unwrap().question.as_str()), (Some(1), "renewed"));
    assert_eq!(answer(&mut progress, "mistakes", true, at(2, 9, 0)).next, None);
    assert_eq!(progress.due_cards(5)[0].version, 3);

    let mut other_game = set("faults");
    other_game.seed += 1;
    assert!(progress.act(&other_game, Act::Open, now).unwrap().tries.is_empty());
    assert!(progress.act(&set("other"), Act::Open, now).is_err());
}

#[test]
fn endless_puzzles_stay_readable() {
    let mut progress = Progress::default();
    let tries = (0..1100).map(|_| answer(&mut progress, "puzzles", true, at(1, 9, 0)).tries.len());
    assert_eq!(tries.last(), Some(200));
}

fn acts() -> impl Strategy<Value = Act> {
    prop_oneof![
        "[{}a-z\n ]{0,9}".prop_map(Act::Pose),
        ("[a-z0-9]{1,5}", any::<Option<bool>>()).prop_map(|(name, end)| Act::Play(name, end)),
        Just(Act::Retry),
        Just(Act::Show),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 64, ..Default::default() })]
    #[test]
    fn the_changes_alone_bring_a_reloaded_tab_to_the_same_place(
        name in prop::sample::select(&["today", "mistakes", "faults", "lesson:lock", "puzzles:endgame"][..]),
        acts in prop::collection::vec(acts(), 30),
    ) {
        let (mut progress, set, now) = (Progress::default(), set(name), at(9, 9, 9));
        progress.file_card("a card", 1, now);
        let (mut stored, mut firsts) = (progress.clone(), Vec::new());
        for act in [Act::Pose("first".into())].into_iter().chain(acts) {
            let run = progress.act(&set, act, now).unwrap();
            stored.merge(reloaded(&progress.since(&stored)));
            prop_assert_eq!(&stored.clone().act(&set, Act::Open, now).unwrap(), &run);
            prop_assert!(run.tries.starts_with(&firsts));
            firsts = run.tries;
        }
    }
}

/// A game of so many moves, played at noon UTC.
fn played(fingerprint: u32, date: u64, is_alike: bool) -> Played {
    Played {
        fingerprint,
        moves: fingerprint.into(),
        played_at: at(date, 12, 0).time,
        date,
        is_alike,
    }
}

fn review(moves: u32, day: u64, accuracy: f64) -> Reviewed {
    Reviewed { day, moves: moves.into(), accuracy, themes: vec!["corner".into()] }
}

fn weeks(progress: &Progress, games: &[Played]) -> Vec<(u64, usize, f64)> {
    progress
        .trends_of(games)
        .weeks
        .iter()
        .map(|week| (week.day, week.games, week.accuracy))
        .collect()
}

#[test]
fn each_size_has_its_own_reviews_and_only_of_games_that_are_listed() {
    let (mut progress, now) = (Progress::default(), at(11, 13, 0));
    for (game, accuracy) in [(1, 0.5), (2, 0.5), (3, 0.25)] {
        progress.file_review([game, 0], &review(game, 11, accuracy), 1, Some(accuracy * 20.0), now);
    }
    progress.note_review("77", &review(4, 11, 0.25), now);
    let listed = |large: bool| [1, 2, 3, 4].map(|game| played(game, 11, (game < 3) == large));
    assert_eq!(weeks(&progress, &listed(true)), [(11, 2, 0.5)]);
    assert_eq!(weeks(&progress, &listed(false)), [(11, 2, 0.25)]);
    assert_eq!(progress.trends_of(&listed(true)).levels, [10.0, 10.0]);
    assert_eq!(weeks(&progress, &listed(true)[1..]), [(11, 1, 0.5)]);
    assert_eq!(weeks(&progress, &[played(9, 18, true)]), []);
    // Reviewed again, the game that was named by its start counts once.
    assert!(progress.file_review([4, 77], &review(4, 11, 0.75), 1, None, now));
    assert!(!progress.file_review([4, 77], &review(4, 11, 0.0), 1, None, now));
    assert_eq!(weeks(&progress, &listed(false)), [(11, 2, 0.5)]);
}

#[test]
fn weeks_are_local_and_two_coaches_are_never_averaged() {
    let (mut progress, now) = (Progress::default(), at(20, 0, 0));
    for (game, version, accuracy) in [(1, 1, 0.25), (2, 1, 0.25), (3, 2, 1.0)] {
        progress.file_review([game, 0], &review(game, 10, accuracy), version, None, now);
    }
    let monday_in_seoul = Played { played_at: at(10, 23, 0).time, ..played(3, 11, true) };
    let games = [played(1, 10, true), played(2, 12, true), monday_in_seoul];
    assert_eq!(weeks(&progress, &games), [(4, 1, 0.25), (11, 1, 1.0)]);
    let trends = progress.trends_of(&games);
    assert_eq!((trends.weeks[0].is_outdated, trends.weeks[1].is_outdated), (true, false));
}
