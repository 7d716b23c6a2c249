//! Spacing, levels, streaks and trends, and how two copies of them merge.

use tilebox::archive::Filing;
use tilebox::practice::{Now, Progress, Reviewed};

fn on(day: u64) -> Now {
    Now { time: day * 86_400_000, day }
}

fn next_due(progress: &Progress, from: u64) -> Option<u64> {
    (from..from + 100).find(|&day| !progress.due_cards(day).is_empty())
}

#[test]
fn a_missed_card_returns_after_longer_and_longer_and_then_retires() {
    let mut progress = Progress::default();
    let id = progress.add_card("a board", on(10));
    let mut days = Vec::new();
    for is_right in [false, true, false, true, true, true, true] {
        let day = next_due(&progress, 10).unwrap();
        progress.answer_card(&id, is_right, on(day));
        progress.answer_card(&id, true, on(day));
        days.push(day);
    }
    assert_eq!((days, next_due(&progress, 40)), (vec![10, 11, 14, 15, 18, 25, 46], None));
    progress.add_card("a board", on(50));
    assert_eq!(next_due(&progress, 50), None);

    let easy = progress.add_card("another", on(50));
    progress.answer_card(&easy, true, on(50));
    assert_eq!(next_due(&progress, 50), Some(71));
}

#[test]
fn a_set_goes_on_where_it_was_left_until_the_day_ends() {
    let mut progress = Progress::default();
    for is_right in [true, false] {
        progress.note_try(is_right, on(7));
    }
    let mut progress = Progress::decode(&progress.encode()).unwrap();
    assert_eq!((progress.tries(7), progress.tries(8)), (vec![true, false], vec![]));
    progress.note_try(false, on(8));
    assert_eq!(progress.tries(8), [false]);
}

#[test]
fn the_level_follows_the_player() {
    let mut progress = Progress::default();
    let mut levels = Vec::new();
    for is_right in [[true; 20], [false; 20]].concat() {
        progress.note_puzzle("merge", is_right, on(1));
        levels.push(progress.level("merge"));
    }
    levels.dedup();
    assert_eq!((levels, progress.level("corner")), (vec![1, 2, 3, 4, 5, 4, 3, 2, 1], 1));
}

#[test]
fn two_devices_add_up_in_either_order_and_through_an_import() {
    let [mut phone, mut laptop] = [(); 2].map(|()| Progress::default());
    let id = phone.add_card("a board", on(1));
    phone.answer_card(&id, false, on(1));
    phone.note_day(on(1));
    laptop.add_card("a board", on(2));
    laptop.note_day(on(2));
    laptop.note_lesson("corner", on(2));
    let filed = |a: &Progress, b: &Progress| {
        Filing::of_import("tilebox:v2:2048:practice", Some(&a.encode()), &b.encode())
    };
    assert_eq!(filed(&phone, &laptop), filed(&laptop, &phone));
    let Filing::Write { text, .. } = filed(&phone, &laptop) else { panic!() };
    let both = Progress::decode(&text).unwrap();
    assert_eq!((both.streak(2), both.streak(3), both.streak(4)), (2, 2, 0));
    assert_eq!((both.lessons(), both.due_cards(2)[0].asked), (vec!["corner"], 1));
    assert_eq!(filed(&both, &phone), Filing::Known);
    assert!(matches!(
        Filing::of("tilebox:v2:2048:practice", Some("tb9.abc"), &text),
        Filing::Elsewhere { .. }
    ));
}

#[test]
fn nothing_is_claimed_from_too_few_games_or_too_small_a_change() {
    let trends = |faults: &[usize]| {
        let mut progress = Progress::default();
        for (day, &faults) in (4..).zip(faults) {
            let themes = [vec!["corner".to_owned(); faults], vec!["risk".to_owned()]].concat();
            progress.note_review(
                &day.to_string(),
                &Reviewed { day, moves: 200, accuracy: 0.5, themes },
                on(day),
            );
        }
        progress.trends()
    };
    assert_eq!((trends(&[9, 9]).habit, trends(&[9, 9]).games_wanted), (None, 1));
    assert_eq!(
        (trends(&[9, 9, 1]).habit.as_deref(), trends(&[9, 9, 1]).rates),
        (Some("corner"), None)
    );
    assert_eq!(trends(&[5, 5, 5, 5, 4, 4, 4, 4]).change, 0);
    let better = trends(&[8, 8, 8, 8, 2, 2, 2, 2]);
    assert_eq!((better.rates, better.change), (Some([4.0, 1.0]), -1));
    assert_eq!(
        better.weeks.iter().map(|week| (week.day, week.games)).collect::<Vec<_>>(),
        [(4, 7), (11, 1)]
    );
}
