//! No game is lost: to a reload, a new game, a second tab, damage or a full store.

use crate::common::{Browser, games, lengths, play_some, playing};
use tilebox::Direction::{Left, Right};
use tilebox::save::{Kind, Recording, Writer, seal, unseal};
use tilebox::twenty48::Twenty48;
use tilebox::{Rng, Seed};

const CURRENT: &str = "tilebox:v2:2048:journal";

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
        for damaged in ["{\"grid\":", "{}", "", &text[..text.len() - 3]] {
            let browser = Browser::holding(sound.contents());
            browser.0.contents.borrow_mut().insert(key.clone(), damaged.into());
            let mut tab = browser.tab::<Twenty48>();
            let notices: String = tab.take_notices().iter().map(ToString::to_string).collect();
            assert!(notices.contains("kept"), "{key} {notices}");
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
fn a_damaged_save_is_kept_together_with_its_latest_moves() {
    let browser = Browser::default();
    playing(&browser, "seed=a", 10);
    let journal = browser.contents()[CURRENT].clone();
    browser.0.contents.borrow_mut().insert("tilebox:v2:2048:playing".into(), "{}".into());
    assert_eq!(browser.tab::<Twenty48>().library().unwrap().kept_aside(), 2);
    assert!(browser.contents().values().any(|text| *text == journal));
}

fn fill(browser: &Browser) {
    browser.0.quota.set(Some(browser.contents().values().map(String::len).sum()));
}

#[test]
fn a_tab_that_could_not_save_does_not_overwrite_one_that_could() {
    let browser = Browser::default();
    let old = playing(&browser, "size=8", 2000).id();
    let (mut first, mut second) = (playing(&browser, "size=6", 5), browser.tab::<Twenty48>());
    fill(&browser);
    play_some(&mut first, 30, 4);
    let unsaved = first.save();
    second.delete(old).unwrap();
    browser.wait(1);
    second.open("size=7").unwrap();
    play_some(&mut second, 200, 4);
    play_some(&mut first, 1, 4);
    for game in [unsaved, second.save()] {
        assert!(games(&browser).iter().any(|stored| stored.covers(&game)));
    }
}

#[test]
fn saving_resumes_when_the_store_can_be_read_again_and_a_cleared_one_gets_its_records_back() {
    let browser = Browser::default();
    playing(&browser, "seed=a", 10);
    browser.0.unreadable.set(true);
    let mut tab = playing(&browser, "seed=b", 30);
    browser.0.unreadable.set(false);
    play_some(&mut tab, 1, 4);
    assert_eq!((tab.status().saved, lengths(&browser)), (true, vec![10, 31]));
    browser.0.contents.borrow_mut().clear();
    tab.sync();
    assert_eq!(browser.tab::<Twenty48>().status().best, Some(tab.history().position().score));
}

#[test]
fn what_a_newer_release_stored_stays_in_place_and_goes_into_exports() {
    let sound = Browser::default();
    playing(&sound, "seed=a", 10);
    playing(&sound, "seed=b", 10);
    for (key, text) in sound.contents().into_iter().chain([("tilebox:v3:x".into(), "tb2.".into())])
    {
        let (browser, newer) = (Browser::holding(sound.contents()), text.replace("tb2.", "tb9."));
        browser.0.contents.borrow_mut().insert(key.clone(), newer.clone());
        let mut tab = playing(&browser, "seed=c", 40);
        let (export, elsewhere) = (tab.library().unwrap().export(), Browser::default());
        assert_eq!(browser.contents()[&key], newer);
        elsewhere.library().import(export.as_bytes()).unwrap();
        assert!(elsewhere.contents().values().any(|text| *text == newer), "{key}");
        assert!(lengths(&elsewhere).contains(&40));
    }
}

#[test]
fn unknown_marks_and_parts_of_a_save_are_carried_along() {
    let browser = Browser::default();
    let mut fields = unseal(&playing(&browser, "seed=a&size=5", 0).save().encode()).unwrap();
    // The marks are the second field. Bit 14 and part 99 mean nothing yet.
    fields.splice(1..2, [0x80, 0x80, 0x01]);
    fields.extend([99, 2, 7, 7]);
    let mut tab = browser.tab::<Twenty48>();
    tab.resume_recording(5, Recording::decode(&seal(Writer::from(fields))).unwrap()).unwrap();
    play_some(&mut tab, 50, 4);
    tab.open("").unwrap();
    let fields = unseal(&browser.contents()["tilebox:v2:2048:game:5"]).unwrap();
    assert!(fields.ends_with(&[99, 2, 7, 7]) && fields[3] & 1 == 1);
    assert_eq!(browser.library().read(Kind::Twenty48, 5).unwrap().cursor, 50);
}

#[test]
fn a_backup_brings_back_what_the_store_lost() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "size=5", 12);
    let flushed = Browser::holding(browser.contents());
    tab.undo();
    tab.play(Right as u16).unwrap();
    play_some(&mut tab, 148, 4);
    let mut reopened = flushed.tab::<Twenty48>();
    for entry in tab.backup() {
        reopened.recover(&entry.key, &entry.text).unwrap();
    }
    assert_eq!((reopened.save(), reopened.status().best), (tab.save(), tab.status().best));
    assert_eq!(games(&flushed), [tab.save()]);
}
