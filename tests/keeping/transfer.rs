//! Export and import.

use crate::common::{Browser, lengths, play_some, playing};
use tilebox::archive::{ExportReader, ExportWriter, Filing};
use tilebox::save::Recording;
use tilebox::slide::Slide;
use tilebox::storage::{Imported, MAX_IMPORT_BYTES};
use tilebox::twenty48::Twenty48;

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
        format!("My Tilebox export; keep it!\n```text\n{text}```\nBye; me").into(),
        text.lines().flat_map(|line| ["> ", line, "\n"]).collect::<String>().into(),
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
        (&text.replace("export 2", "export 3"), "newer"),
        ("{\"grid\":", "not a Tilebox export"),
        (&" ".repeat(MAX_IMPORT_BYTES + 1), "at most 16 MB"),
    ] {
        assert!(tab.import(file.as_bytes()).unwrap_err().to_string().contains(cause), "{cause}");
        assert!(desktop.contents() == before && tab.status().saved);
    }
}

#[test]
fn an_export_holds_no_untouched_deal() {
    let (phone, desktop) = (Browser::default(), Browser::default());
    playing(&phone, "seed=a", 3).open("").unwrap();
    phone.tab::<Slide>();
    assert_eq!(desktop.library().import(phone.library().export().as_bytes()).unwrap().added, 1);
    assert_eq!(lengths(&desktop), [3]);
}

#[test]
fn the_daily_game_opens_as_far_as_any_device_took_it_and_other_tabs_get_the_records() {
    let (phone, desktop) = (Browser::default(), Browser::default());
    desktop.wait(5000);
    let far = playing(&phone, "daily", 80).status();
    let (mut tab, mut other) = (playing(&desktop, "daily", 4), desktop.tab::<Twenty48>());
    tab.import(phone.library().export().as_bytes()).unwrap();
    tab.open("daily").unwrap();
    other.sync();
    assert_eq!((tab.history().cursor(), other.status().best), (80, far.best));
}

#[test]
fn a_later_version_replaces_a_game_and_a_rival_one_does_not() {
    for (also_played_here, expected) in [(0, vec![12]), (3, vec![13, 12])] {
        let desktop = Browser::default();
        let mut here = playing(&desktop, "size=5", 10);
        let phone = Browser::holding(desktop.contents());
        let mut there = phone.tab::<Twenty48>();
        there.seek(7);
        let other_way = (0..4).filter(|&code| code != here.history().log()[7]);
        assert!(other_way.into_iter().any(|code| there.play(code).unwrap()));
        play_some(&mut there, 4, 4);
        play_some(&mut here, also_played_here, 4);
        here.import(phone.library().export().as_bytes()).unwrap();
        assert_eq!(lengths(&desktop), expected);
    }
}

#[test]
fn an_unknown_entry_is_carried_into_the_next_export_and_a_file_reads_alike_in_any_pieces() {
    let (mut writer, browser) = (ExportWriter::default(), Browser::default());
    let unknown = "trophy:2048:tb1.AAAA";
    let key = format!("tilebox:v2:entry:{}", crate::common::hostile::crc32(unknown.bytes()));
    let game = playing(&Browser::default(), "seed=a", 9).recording().encode();
    let body = writer.entry(&key, unknown) + &writer.entry("tilebox:v2:2048:game:7", &game);
    let file = format!("{}{body}{}", ExportWriter::HEADING, writer.finish());
    browser.library().import(file.as_bytes()).unwrap();
    assert!(browser.library().export().contains("\ntrophy:2048:tb1.AAAA;\n"));
    for size in 1..40 {
        let mut reader = ExportReader::default();
        let pieces = file.as_bytes().chunks(size);
        let texts: Vec<_> =
            pieces.flat_map(|piece| reader.read(piece).unwrap()).map(|it| it.text).collect();
        assert_eq!((texts, reader.finish()), (vec![unknown.into(), game.clone()], Ok(())));
    }
}

#[test]
fn a_stale_copy_leaves_a_game_in_the_bin_but_an_import_takes_it_out() {
    let (key, game) =
        ("tilebox:v2:2048:game:7", playing(&Browser::default(), "seed=a", 9).recording());
    let (live, binned) = (game.encode(), game.set_deleted(5).encode());
    assert_eq!(Filing::of(key, Some(&binned), &live), Filing::Known);
    for (stored, offered) in [(&binned, &live), (&live, &binned)] {
        let Filing::Write { text, .. } = Filing::of_import(key, Some(stored), offered) else {
            panic!()
        };
        assert_eq!(Recording::decode(&text).unwrap().extras.deleted_at, 0);
    }
}
