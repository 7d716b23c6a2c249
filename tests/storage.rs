//! No game is lost: to a reload, a new game, a second tab, damage or a full store.

mod common;

use common::{Browser, DAY, play_some};
use tilebox::Direction::{Left, Right};
use tilebox::save::{Kind, Mark, Save};
use tilebox::session::Session;
use tilebox::slide::Slide;
use tilebox::storage::{Imported, MAX_IMPORT_BYTES};
use tilebox::twenty48::Twenty48;
use tilebox::{Rng, Seed};

const CURRENT: &str = "tilebox:2048:current";

fn playing(browser: &Browser, link: &str, moves: usize) -> Session<Twenty48> {
    let mut tab = browser.tab();
    browser.wait(1);
    tab.open(link).unwrap();
    play_some(&mut tab, moves, 4);
    assert_eq!(tab.history().cursor(), moves);
    tab
}

fn games(browser: &Browser) -> Vec<Save> {
    let mut library = browser.library();
    Kind::ALL
        .into_iter()
        .flat_map(|kind| library.ids(kind).into_iter().map(move |id| (kind, id)))
        .collect::<Vec<_>>()
        .into_iter()
        .filter_map(|(kind, id)| library.read(kind, id))
        .collect()
}

fn lengths(browser: &Browser) -> Vec<usize> {
    games(browser).iter().map(|game| game.log.len()).collect()
}

#[test]
fn after_any_action_in_either_of_two_tabs_a_reload_finds_the_same_game() {
    let (browser, mut rng) = (Browser::default(), Rng::new(Seed(1)));
    let mut tabs = [playing(&browser, "size=6", 0), browser.tab()];
    for _ in 0..3000 {
        let tab = &mut tabs[rng.index(2)];
        match rng.below(200) {
            0 => tab.open("size=6").unwrap(),
            1 => drop(tab.seek(rng.index(200))),
            2..30 => drop(tab.undo()),
            30..45 => drop(tab.redo()),
            way => drop(tab.play(way as u16 % 4).unwrap()),
        }
        assert_eq!(browser.tab::<Twenty48>().save(), tab.save());
    }
}

#[test]
fn undo_and_a_reload_do_not_re_roll_the_tile() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "board=0,0,2/0,0,0/0,0,0", 0);
    tab.play(Left as u16).unwrap();
    let first = tab.history().position().clone();
    tab.undo();
    let mut reloaded = browser.tab::<Twenty48>();
    reloaded.play(Left as u16).unwrap();
    assert_eq!(reloaded.history().position(), &first);
}

#[test]
fn a_new_game_keeps_the_old_one_but_not_an_untouched_deal() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "seed=a", 10);
    let (id, before) = (tab.id(), tab.save());
    tab.open("").unwrap();
    tab.open("").unwrap();
    assert_eq!(lengths(&browser), [10, 0]);
    let mut reloaded = browser.tab::<Twenty48>();
    reloaded.open_stored(id).unwrap();
    assert_eq!(reloaded.save(), before);
}

#[test]
fn an_older_tab_plays_on_from_the_newer_ones_moves() {
    let browser = Browser::default();
    let (mut older, mut newer) = (playing(&browser, "size=5", 0), browser.tab::<Twenty48>());
    play_some(&mut newer, 20, 4);
    play_some(&mut older, 1, 4);
    assert!(older.save().covers(&newer.save()) && newer.sync());
    assert_eq!(lengths(&browser), [21]);
}

#[test]
fn a_write_that_raced_ours_leaves_both_games() {
    let browser = Browser::default();
    let mut ours = playing(&browser, "size=5", 3);
    // A tab in another process may write before it has seen our writes.
    let stale = Browser::holding(browser.contents());
    play_some(&mut ours, 20, 4);
    let own = ours.save();
    stale.tab::<Twenty48>().play(Right as u16).unwrap();
    browser.0.contents.borrow_mut().insert(CURRENT.into(), stale.contents()[CURRENT].clone());
    assert!(ours.sync() && games(&browser).contains(&own));
    assert_eq!((lengths(&browser), ours.take_notices().len()), (vec![4, 23], 1));
}

#[test]
fn a_long_branch_that_a_move_would_drop_is_kept() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "size=5", 60);
    tab.seek(5);
    play_some(&mut tab, 1, 4);
    assert_eq!(lengths(&browser), [6, 60]);
}

#[test]
fn unreadable_text_is_kept_aside_and_play_goes_on() {
    let sound = Browser::default();
    playing(&sound, "seed=a", 10);
    for (key, text) in sound.contents() {
        for damaged in
            ["{\"grid\":", "{}", "", &text[..text.len() - 3], &text.replace("tb1.", "tb2.")]
        {
            let browser = Browser::holding(sound.contents());
            browser.0.contents.borrow_mut().insert(key.clone(), damaged.into());
            let mut tab = browser.tab::<Twenty48>();
            let notices: String = tab.take_notices().iter().map(ToString::to_string).collect();
            assert!(
                notices.contains("kept") && notices.contains("newer") == damaged.starts_with("tb2"),
                "{key} {notices}"
            );
            play_some(&mut tab, 3, 4);
            assert_eq!(browser.tab::<Twenty48>().save(), tab.save());

            let elsewhere = Browser::default();
            elsewhere.library().import(browser.library().export().as_bytes()).unwrap();
            assert!(
                elsewhere
                    .contents()
                    .iter()
                    .any(|(key, text)| key.starts_with("tilebox:aside:") && text == damaged)
            );
        }
    }
}

#[test]
fn a_store_that_cannot_be_read_is_never_written() {
    let browser = Browser::default();
    playing(&browser, "seed=a", 10);
    let before = browser.contents();
    browser.0.unreadable.set(true);
    let mut tab = playing(&browser, "seed=b", 5);
    assert!(!tab.status().saved && tab.library().unwrap().export().contains("game:"));
    assert_eq!(browser.contents(), before);
}

#[test]
fn a_full_store_evicts_nothing_and_catches_up_when_there_is_room() {
    let browser = Browser::default();
    let old = playing(&browser, "seed=a", 50).id();
    let mut tab = playing(&browser, "size=6", 5);
    browser.0.quota.set(Some(browser.contents().values().map(String::len).sum()));
    play_some(&mut tab, 60, 4);
    assert!(!tab.status().saved && lengths(&browser)[0] == 50);
    tab.delete(old).unwrap();
    assert!(tab.status().saved);
    assert_eq!(browser.tab::<Twenty48>().save(), tab.save());
}

#[test]
fn a_cleared_store_gets_the_open_game_back() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "seed=a", 10);
    browser.0.contents.borrow_mut().clear();
    tab.sync();
    assert_eq!(lengths(&browser), [10]);
}

#[test]
fn a_move_writes_about_as_little_in_a_long_game_as_in_a_short_one() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "size=8", 50_000);
    let before = browser.0.bytes_written.get();
    play_some(&mut tab, 2000, 4);
    assert!((browser.0.bytes_written.get() - before) / 2000 < 300);
}

#[test]
fn records_keep_unaided_games_apart_and_outlive_their_games() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "seed=a", 20);
    let (id, unaided) = (tab.id(), tab.history().position().score);
    tab.undo();
    play_some(&mut tab, 30, 4);
    let overall = tab.history().position().score;
    tab.open("size=5&twos=1").unwrap();
    assert_eq!(tab.status().best, None);
    tab.delete(id).unwrap();
    let records = browser.library().records(Kind::Twenty48);
    let found: Vec<_> = records
        .bests()
        .iter()
        .map(|best| (best.category.as_str(), best.unaided, best.value))
        .collect();
    assert!(overall > unaided);
    assert_eq!(found, [("4x4", false, overall), ("4x4", true, unaided)]);
}

#[test]
fn a_win_is_announced_once() {
    let mut tab = playing(&Browser::default(), "board=1024,1024,0/0,0,0/0,0,0", 0);
    for expected in [true, false] {
        tab.play(Left as u16).unwrap();
        assert_eq!((tab.status().won, tab.status().just_won), (true, expected));
        tab.undo();
    }
}

#[test]
fn the_daily_game_is_the_same_for_everyone_resumes_and_builds_a_streak() {
    let (browser, other) = (Browser::default(), Browser::default());
    other.wait(DAY / 2);
    let mut tab = playing(&browser, "daily", 10);
    assert!(tab.save().covers(&playing(&other, "daily", 3).save()));
    tab.open("").unwrap();
    tab.open("daily").unwrap();
    assert_eq!((tab.history().cursor(), tab.status().streak), (10, 0));
    for (days_later, streak) in [(0, 1), (1, 2), (2, 1)] {
        browser.wait(days_later * DAY);
        tab.open("daily").unwrap();
        play_some(&mut tab, 2000, 4);
        assert_eq!((tab.status().over, tab.status().streak), (true, streak));
    }
}

#[test]
fn the_timer_runs_from_the_first_move_while_watched_until_the_end() {
    let browser = Browser::default();
    let mut tab = browser.tab::<Slide>();
    tab.open("board=1,2,3/4,5,6/0,7,8").unwrap();
    tab.set_watched(true);
    browser.wait(500);
    tab.play(Left as u16).unwrap();
    browser.wait(1000);
    tab.set_watched(false);
    browser.wait(60_000);
    let mut tab = browser.tab::<Slide>();
    tab.set_watched(true);
    browser.wait(250);
    tab.play(Left as u16).unwrap();
    browser.wait(9000);
    assert_eq!((tab.status().won, tab.elapsed(), tab.status().best), (true, 1250, None));
}

#[test]
fn trying_again_and_shared_games_are_marked_and_keep_the_original() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "seed=a", 30);
    let original = tab.save();
    browser.wait(1);
    tab.try_again(tab.id(), 12).unwrap();
    assert_eq!((lengths(&browser), tab.status().marks), (vec![30, 12], vec!["undo", "coach"]));
    let (friend, link) = (Browser::default(), format!("game={}", original.encode()));
    for _ in 0..2 {
        friend.tab::<Twenty48>().open(&link).unwrap();
    }
    assert!(lengths(&friend) == [30] && games(&friend)[0].notes.has(Mark::Shared));
}

#[test]
fn an_import_merges_in_any_encoding_and_adds_nothing_twice() {
    let phone = Browser::default();
    playing(&phone, "seed=a", 10);
    play_some(&mut phone.tab::<Slide>(), 7, 4);
    let text = phone.library().export();
    let wrapped = text.as_bytes().chunks(30).collect::<Vec<_>>().join(&b"\r\n  "[..]);
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for file in [
        text.clone().into(),
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r").into(),
        wrapped,
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let desktop = Browser::default();
        // Begun in the same millisecond, so it has the id of a game in the file.
        let mut tab = playing(&desktop, "seed=b", 4);
        assert_eq!(tab.import(&file), Ok(Imported { added: 2, known: 0 }));
        let once = desktop.contents();
        assert_eq!(tab.import(&file), Ok(Imported { added: 0, known: 2 }));
        assert_eq!((desktop.contents(), lengths(&desktop)), (once, vec![4, 10, 7]));
    }
}

#[test]
fn an_import_brings_the_game_being_played_up_to_date() {
    let desktop = Browser::default();
    let mut tab = playing(&desktop, "seed=a", 10);
    let phone = Browser::holding(desktop.contents());
    play_some(&mut phone.tab::<Twenty48>(), 5, 4);
    tab.import(phone.library().export().as_bytes()).unwrap();
    assert_eq!((tab.history().cursor(), lengths(&desktop)), (15, vec![15]));
}

#[test]
fn a_refused_import_names_the_cause_and_changes_nothing() {
    let phone = Browser::default();
    for seed in 0..9 {
        playing(&phone, &format!("seed={seed}"), 40);
    }
    let (text, desktop) = (phone.library().export(), Browser::default());
    let mut tab = playing(&desktop, "seed=b", 4);
    let before = desktop.contents();
    desktop.0.quota.set(Some(400));
    for (file, cause) in [
        (text.as_str(), "too full"),
        (&text[..text.len() / 2], "cut short"),
        (&text.replace("export 1", "export 2"), "newer"),
        ("{\"grid\":", "not a Tilebox export"),
        (&" ".repeat(MAX_IMPORT_BYTES + 1), "at most 16 MB"),
    ] {
        assert!(tab.import(file.as_bytes()).unwrap_err().to_string().contains(cause), "{cause}");
        assert!(desktop.contents() == before && tab.status().saved);
    }
}

#[test]
fn a_damaged_save_is_kept_together_with_its_latest_moves() {
    let browser = Browser::default();
    let key = format!("tilebox:2048:game:{}", playing(&browser, "seed=a", 10).id());
    let journal = browser.contents()[CURRENT].clone();
    browser.0.contents.borrow_mut().insert(key, "{}".into());
    assert_eq!(browser.tab::<Twenty48>().library().unwrap().kept_aside(), 2);
    assert!(browser.contents().values().any(|text| *text == journal));
}
