//! Everything in a library at once: listing it for the archive, exporting it and importing into it.

use super::{Key, Library, Refused};
use crate::Result;
use crate::archive::{ExportReader, ExportWriter, Filing};
use crate::problem::problem;
use crate::save::{Playing, Recording, Records};
use std::collections::BTreeMap;

/// The largest file that a [`Library`] imports. It allows for a full store saved again as UTF-16.
pub const MAX_IMPORT_BYTES: usize = 16 << 20;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Imported {
    /// Games that were new, or longer than the stored copy.
    pub added: usize,
    /// Games that were already here.
    pub known: usize,
}

/// One stored thing, under the key that it has in format 2.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Entry {
    /// Its key.
    pub key: String,
    /// Its text.
    pub text: String,
    /// For a game that may leave the store once it is safe elsewhere: the key and text that it has there.
    pub source: Option<(String, String)>,
}

impl Entry {
    pub(crate) fn new(key: String, text: String) -> Self {
        Self { key, text, source: None }
    }

    pub(crate) fn game(id: u64, game: &Recording) -> Self {
        Self::new(Key::Game(game.save.kind, id).name(), game.encode())
    }

    /// The game in a [`Playing`] text under its own key; anything else as it is.
    pub fn unwrapped(key: String, text: String) -> Self {
        match (Key::parse(&key), Playing::decode(&text)) {
            (Some(Key::Playing(_)), Ok(playing)) => Self::game(playing.id, &playing.recording),
            _ => Self::new(key, text),
        }
    }
}

/// Refuses a file by its size alone, so that it need not be read first.
pub fn check_import_size(bytes: usize) -> Result<()> {
    if bytes > MAX_IMPORT_BYTES {
        return Err(problem!(
            TooLarge: "The file is too large. An import can be at most {0} MB.",
            MAX_IMPORT_BYTES >> 20
        ));
    }
    Ok(())
}

impl Library {
    /// What is under a key, or `None` if it is bookkeeping or has been moved aside.
    fn entry(&mut self, name: &str) -> Option<Entry> {
        let text = self.store.get(name).ok()??;
        let understood = match Key::parse(name) {
            Some(key @ Key::Game(kind, id)) if key.name() == name => {
                let game = self.decoded(name, Recording::decode).ok().flatten();
                let game = game.filter(|game| game.save.kind == kind);
                game.map(|game| Entry {
                    source: Some((name.into(), text.clone())),
                    ..Entry::game(id, &game)
                })
            }
            Some(Key::Game(kind, id)) => {
                let in_play =
                    self.first_release_journal(kind).is_some_and(|journal| journal.id == id);
                let game = self.first_release_game(kind, id);
                if game.is_some() && in_play && self.unadopted_journal(kind).is_none() {
                    return None;
                }
                let source = (!in_play).then(|| (name.into(), text.clone()));
                game.map(|game| Entry { source, ..Entry::game(id, &game) })
            }
            Some(key @ Key::Records(_)) => {
                let records = self.decoded(name, Records::decode).ok().flatten();
                records.map(|records| Entry::new(key.name(), records.encode()))
            }
            Some(Key::Playing(kind)) => {
                let desk = self.desk(kind).ok().flatten();
                desk.map(|desk| Entry::game(desk.playing.id, &desk.playing.recording))
            }
            Some(Key::Journal(kind)) if self.desk(kind).is_err() => {
                return Some(Entry::new(Key::aside(name, &text), text));
            }
            Some(Key::Journal(_) | Key::Adopted(_)) => return None,
            None => None,
        };
        understood.or_else(|| Some(Entry::new(name.into(), self.store.get(name).ok()??)))
    }

    /// All that the library holds, saved or not. A game may be there in more than one version.
    pub fn entries(&mut self) -> Vec<Entry> {
        let mut names = self.keys();
        names.retain(|name| Key::is_ours(name) && !name.starts_with(Key::ASIDE));
        names.sort_unstable();
        let mut entries: Vec<_> = names.iter().filter_map(|name| self.entry(name)).collect();
        // Last, because reading the others may have added to them.
        let aside = self.keys().into_iter().filter(|name| name.starts_with(Key::ASIDE));
        entries.extend(aside.filter_map(|name| self.entry(&name)));
        entries.extend(self.waiting.iter().map(|(id, game)| Entry::game(*id, game)));
        entries.extend(self.unsaved_playing.iter().map(|it| Entry::game(it.id, &it.recording)));
        let records = self.unsaved_records.iter();
        entries.extend(
            records.map(|(kind, all)| Entry::new(Key::Records(*kind).name(), all.encode())),
        );
        entries
    }

    /// Every game and record of all three kinds, the settings, and anything kept aside.
    pub fn export(&mut self) -> String {
        let mut merged = Self::new(Box::new(BTreeMap::new()));
        for entry in self.entries() {
            // A map refuses nothing.
            let _ = merged.file_entry(entry);
        }
        let mut writer = ExportWriter::default();
        let line = |key: String| Some(writer.entry(&key, &merged.store.get(&key).ok()??));
        let body: String = merged.keys().into_iter().filter_map(line).collect();
        format!("{}{body}{}", ExportWriter::HEADING, writer.finish())
    }

    /// Merges an exported file: all of it, or on any error none of it.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        check_import_size(file.len())?;
        let mut reader = ExportReader::default();
        let entries = reader.read(file)?;
        reader.finish()?;
        self.replaced = Some(Vec::new());
        let mut imported = Imported::default();
        let merged =
            entries.into_iter().try_for_each(|entry| self.import_entry(entry, &mut imported));
        let replaced = self.replaced.take().unwrap_or_default();
        if merged.is_err() {
            for (key, text) in replaced.into_iter().rev() {
                let _ = self.put(&key, text.as_deref());
            }
            return Err(problem!(
                Storage: "The browser's storage is blocked or too full. Nothing was imported."
            ));
        }
        Ok(imported)
    }

    fn import_entry(&mut self, entry: Entry, imported: &mut Imported) -> Result<(), Refused> {
        let (Some(Key::Game(_, id)), Ok(game)) =
            (Key::parse(&entry.key), Recording::decode(&entry.text))
        else {
            return self.file_entry(entry);
        };
        if game.save.is_blank() {
            return Ok(());
        }
        *if self.file(id, &game)? { &mut imported.added } else { &mut imported.known } += 1;
        Ok(())
    }

    fn file_entry(&mut self, Entry { mut key, text, .. }: Entry) -> Result<(), Refused> {
        loop {
            match Filing::of(&key, self.store.get(&key)?.as_deref(), &text) {
                Filing::Elsewhere { key: next } => key = next,
                Filing::Known => return Ok(()),
                Filing::Write { text, .. } => return self.put(&key, Some(&text)),
            }
        }
    }
}
