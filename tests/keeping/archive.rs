//! The archive as the pages use it, with a database and without.

use crate::common::device::{Device, key, shared_file};
use crate::common::{DAY, play_some};
use tilebox::ErrorKind;
use tilebox::archive::{Edit, ExportReader, ExportWriter, Imported, expired_before};
use tilebox::practice::{Now, Progress};
use tilebox::save::{Kind, Marks, Recording};
use tilebox::session::{Host, Session, linked_game};
use tilebox::storage::Entry;
use tilebox::twenty48::Twenty48;

type Tab = Session<Twenty48>;

fn played(device: &Device, deal: &str, moves: usize) -> Tab {
    let mut tab = device.tab("");
    device.browser.wait(1);
    tab.deal(deal).unwrap();
    play_some(&mut tab, moves, 4);
    tab
}

fn export(device: &Device, tab: &mut Tab) -> String {
    device.export(tab.backup())
}

fn import(device: &Device, tab: &mut Tab, file: &str) -> Imported {
    device.mirror(tab, 0);
    let imported = device.import(file).unwrap();
    device.recover(tab);
    tab.sync();
    imported
}

fn reset_all(tab: &mut Tab) {
    let mut records = tab.records().clone();
    tab.records().bests().iter().rev().for_each(|best| records.reset(best));
    tab.recover(&key(Kind::Twenty48, "records"), &records.encode()).unwrap();
    assert_eq!(tab.standing().best, None);
}

fn lengths(device: &Device) -> Vec<usize> {
    let mut lengths: Vec<_> = device.games().iter().map(|(_, game)| game.save.log.len()).collect();
    lengths.sort_unstable();
    lengths
}

fn pairs_of_devices() -> [[Device; 2]; 2] {
    let pairs = [true, false].map(|has_database| [(); 2].map(|()| Device::new(has_database)));
    pairs.iter().for_each(|[_, second]| second.browser.wait(1000));
    pairs
}

#[test]
fn a_reset_leaves_what_its_device_never_saw_be_it_better_worse_or_equal() {
    for moves in [20, 40, 80] {
        for [a, b] in pairs_of_devices() {
            let (mut theirs, mut ours) = (played(&a, "seed=a", 40), played(&b, "seed=a", moves));
            reset_all(&mut theirs);
            let best = Some(ours.history().position().score);
            for _ in 0..2 {
                import(&b, &mut ours, &export(&a, &mut theirs));
                assert_eq!(ours.standing().best, best);
            }
            import(&a, &mut theirs, &export(&b, &mut ours));
            assert_eq!(theirs.standing().best, best);
        }
    }
}

#[test]
fn a_reset_reaches_the_same_result_on_another_device_and_in_an_old_export() {
    for [a, b] in pairs_of_devices() {
        let (mut theirs, mut ours) = (played(&a, "seed=a", 60), played(&b, "seed=b", 0));
        let old = export(&a, &mut theirs);
        import(&b, &mut ours, &old);
        assert_eq!(ours.standing().best, Some(theirs.history().position().score));
        reset_all(&mut theirs);
        import(&a, &mut theirs, &old);
        import(&b, &mut ours, &export(&a, &mut theirs));
        import(&b, &mut ours, &old);
        assert_eq!([theirs.standing().best, ours.standing().best], [None; 2]);
    }
}

#[test]
fn a_result_that_an_import_outdid_returns_if_the_better_one_is_reset_but_not_after_its_own_reset() {
    for resets_too in [false, true] {
        for [a, b] in pairs_of_devices() {
            let (mut theirs, mut ours) = (played(&a, "seed=a", 60), played(&b, "seed=b", 20));
            let own = ours.standing().best;
            import(&b, &mut ours, &export(&a, &mut theirs));
            assert!(ours.standing().best > own);
            reset_all(&mut theirs);
            if resets_too {
                reset_all(&mut ours);
            }
            import(&b, &mut ours, &export(&a, &mut theirs));
            assert_eq!(ours.standing().best, own.filter(|_| !resets_too));
        }
    }
}

#[test]
fn a_shared_file_never_changes_its_original_even_when_a_friend_has_played_on() {
    for [home, friend] in pairs_of_devices() {
        let mut tab = played(&home, "size=5", 10);
        let (own, file) = (tab.save(), shared_file(tab.id(), tab.recording()));
        assert_eq!(import(&home, &mut tab, &file).added, 1);
        let mut theirs = played(&friend, "", 0);
        import(&friend, &mut theirs, &file);
        let (id, game) = friend.games().remove(0);
        theirs.resume_recording(id, game).unwrap();
        play_some(&mut theirs, 5, 4);
        import(&home, &mut tab, &shared_file(id, theirs.recording()));
        assert_eq!(tab.save(), own);
        let games = home
            .games()
            .into_iter()
            .map(|(_, game)| (game.save.log.len(), game.save.notes.counts()));
        assert_eq!(games.collect::<Vec<_>>(), [(10, true), (15, false)]);
    }
}

#[test]
fn one_game_played_on_two_devices_is_two_games_however_often_they_exchange() {
    for [a, b] in pairs_of_devices() {
        let (mut here, mut there) = (played(&a, "size=5&seed=a", 10), played(&b, "", 0));
        import(&b, &mut there, &export(&a, &mut here));
        let (id, game) = b.games().remove(0);
        there.resume_recording(id, game).unwrap();
        play_some(&mut here, 3, 4);
        assert!(
            (0..4)
                .filter(|&way| way != here.history().log()[10])
                .any(|way| there.play(way).unwrap())
        );
        for round in 1..4 {
            play_some(&mut here, 10, 4);
            play_some(&mut there, 10, 4);
            import(&a, &mut here, &export(&b, &mut there));
            import(&b, &mut there, &export(&a, &mut here));
            let expected = vec![11 + 10 * round, 13 + 10 * round];
            assert_eq!([lengths(&a), lengths(&b)], [expected.clone(), expected]);
        }
    }
}

#[test]
fn two_exports_in_one_file_are_both_read_or_refused() {
    let files = [(5, "seed=a"), (9, "seed=b")].map(|(moves, deal)| {
        let device = Device::new(true);
        export(&device, &mut played(&device, deal, moves))
    });
    let device = Device::new(true);
    for second in [&files[1][..files[1].len() - 9], &files[1][ExportWriter::HEADING.len()..]] {
        let refusal = device.import(&format!("{}{second}", files[0])).unwrap_err();
        assert_eq!((refusal.kind(), lengths(&device)), (ErrorKind::Damaged, vec![]));
    }
    assert_eq!(device.import(&files.join("\nAnd the other:\n")).unwrap().added, 2);
    assert_eq!(lengths(&device), [5, 9]);
}

#[test]
fn a_heading_and_then_only_zeros_is_refused_by_its_first_piece() {
    let piece = [ExportWriter::HEADING.as_bytes(), &[0; 1 << 17]].concat();
    assert_eq!(ExportReader::default().read(&piece).unwrap_err().kind(), ErrorKind::Damaged);
}

#[test]
fn what_no_store_would_take_is_in_the_export() {
    let device = Device::new(true);
    device.browser.0.quota.set(Some(0));
    device.database.as_ref().unwrap().is_full.set(true);
    let mut held = played(&device, "seed=a", 7).backup();
    let practice = Entry::new(key(Kind::Slide, "practice"), Progress::default().encode());
    assert!(device.keep(practice.clone()).is_err());
    held.push(practice.clone());
    let elsewhere = Device::new(false);
    elsewhere.import(&device.export(held)).unwrap();
    assert_eq!(
        (lengths(&elsewhere), &elsewhere.contents()[&practice.key]),
        (vec![7], &practice.text)
    );
}

#[test]
fn an_edit_passes_over_a_game_that_another_tab_has_changed() {
    for [device, _] in pairs_of_devices() {
        let mut tab = played(&device, "seed=a", 7);
        let (id, listed) = (tab.id(), tab.recording());
        play_some(&mut tab, 1, 4);
        let now = tab.recording();
        tab.deal("").unwrap();
        let edits = [
            (&listed, Edit::Bin(5)),
            (&listed, Edit::Purge),
            (&now, Edit::Restore),
            (&now, Edit::Bin(5)),
            (&now, Edit::Bin(6)),
            (&now, Edit::Purge),
            (&now, Edit::Purge),
        ];
        assert_eq!(
            edits.map(|(game, edit)| device.edit(id, game, edit).unwrap()),
            [0, 0, 0, 1, 0, 1, 0]
        );
        assert_eq!(lengths(&device), []);
    }
}

#[test]
fn without_a_database_a_tab_that_loses_a_race_and_closes_keeps_its_moves() {
    let device = Device::new(false);
    let (mut first, mut second) = (played(&device, "size=5&seed=a", 3), device.tab::<Twenty48>(""));
    let before = device.browser.contents();
    play_some(&mut first, 4, 4);
    device.mirror(&mut first, 1);
    device.browser.0.contents.borrow_mut().extend(before);
    assert!(
        (0..4).filter(|&way| way != first.history().log()[3]).any(|way| second.play(way).unwrap())
    );
    assert_eq!(lengths(&device), [4, 7]);
}

#[test]
fn the_bin_counts_thirty_days_of_a_clock_that_runs_steadily() {
    let browser = Device::new(false).browser;
    let has_expired =
        |deleted_at| deleted_at < expired_before(&mut browser.library(), browser.now());
    browser.0.set_back.set(3 * 365 * DAY);
    let deleted_at = browser.now();
    assert!(!has_expired(deleted_at));
    browser.0.set_back.set(0);
    let verdicts = [0, 15, 14, 2].map(|days| (browser.wait(days * DAY), has_expired(deleted_at)).1);
    assert_eq!(verdicts, [false, false, false, true]);
}

#[test]
fn a_friends_help_does_not_pass_to_ones_own_daily_game() {
    let (friend, home) = (Device::new(true), Device::new(true));
    let begin = |device: &Device, tab: &mut Tab, link: &str| {
        tab.begin(linked_game::<Twenty48>(link, &device.browser).unwrap()).unwrap();
    };
    let (mut theirs, mut tab) = (friend.tab(""), home.tab(""));
    begin(&friend, &mut theirs, "daily");
    play_some(&mut theirs, 9, 4);
    theirs.undo();
    theirs.mark_coached();
    let shared: Recording = theirs.recording().for_sharing();
    begin(&home, &mut tab, &format!("game={}", shared.encode()));
    begin(&home, &mut tab, "daily");
    assert_eq!(tab.save().notes.marks, Marks::SEEN);
}

#[test]
fn damaged_records_or_practice_in_the_database_make_way_and_are_kept() {
    let device = Device::new(true);
    let keys = ["records", "practice"].map(|what| key(Kind::Twenty48, what));
    let texts = &device.database.as_ref().unwrap().texts;
    let (tab, mut practice) = (played(&device, "seed=a", 9), Progress::default());
    texts.borrow_mut().extend(keys.clone().map(|key| (key, "rubbish".into())));
    practice.note_lesson("corner", Now { time: 1, day: 0 });
    device.browser.0.contents.borrow_mut().insert(keys[1].clone(), practice.encode());
    let contents = device.contents();
    assert_eq!(
        keys.clone().map(|key| contents[&key].clone()),
        [tab.records().encode(), practice.encode()]
    );
    assert_eq!(contents.values().filter(|text| *text == "rubbish").count(), 2);
    assert!(!device.browser.contents().contains_key(&keys[1]));
}
