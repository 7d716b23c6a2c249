//! Export and import: everything in one text file of `;`-terminated entries.

use super::library::{ASIDE, Library, key, parse_id};
use crate::Result;
use crate::problem::problem;
use crate::save::{
    Kind, Reader, Records, Save, Writer, check_version, checksum, damaged, seal, unseal,
};
use crate::text::{after, cut, pieces};

/// The largest file that can be imported. It allows for a full store saved again as UTF-16.
pub const MAX_IMPORT_BYTES: usize = 16 << 20;
/// The page owns the settings; here they are only text to carry along.
const SETTINGS: &str = "tilebox:settings";

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Imported {
    /// Games that were new, or longer than the stored copy.
    pub added: usize,
    /// Games that were already here.
    pub known: usize,
}

/// Refuses a file by its size alone, so that it need not be read first.
pub fn check_import_size(bytes: usize) -> Result<()> {
    if bytes > MAX_IMPORT_BYTES {
        return Err(problem!(
            "The file is too large. An import can be at most {0} MB.",
            MAX_IMPORT_BYTES >> 20
        ));
    }
    Ok(())
}

/// An export is printable ASCII, so dropping every other byte undoes a byte-order mark, UTF-16,
/// any line end and any wrapping. The checksum catches whatever else this might let through.
fn printable(bytes: &[u8]) -> String {
    bytes.iter().filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect()
}

/// The entries between a file's heading and its checksum.
fn entries(text: &str) -> Result<&str> {
    let not_an_export = || problem!("This file is not a Tilebox export.");
    let (version, rest) =
        after(text, "Tileboxexport").and_then(|rest| cut(rest, b';')).ok_or_else(not_an_export)?;
    check_version(version).ok_or_else(not_an_export)??;
    let last_entry = pieces(rest, b';').last().unwrap_or_default();
    match rest.split_at_checked(rest.len().saturating_sub(last_entry.len() + 1)) {
        Some((entries, end)) if end == format!("end:{};", checksum(entries.as_bytes())) => {
            Ok(entries)
        }
        _ => Err(problem!("The file is damaged or cut short. Nothing was imported.")),
    }
}

impl Library {
    /// Every game and record of all three kinds, the settings, and anything kept aside.
    pub fn export(&mut self) -> String {
        let mut body = String::new();
        for kind in Kind::ALL {
            for id in self.ids(kind) {
                if let Some(save) = self.read(kind, id) {
                    body += &format!("game:{id}:{};\n", save.encode());
                }
            }
            body += &format!("records:{}:{};\n", kind.name(), self.records(kind).encode());
        }
        let mut keys = self.store.keys(ASIDE);
        keys.push(SETTINGS.to_owned());
        for key in keys {
            if let Some(text) = self.store.get(&key) {
                let mut out = Writer::default();
                out.bytes(key.as_bytes());
                out.bytes(text.as_bytes());
                body += &format!("text::{};\n", seal(out));
            }
        }
        format!(
            "Tilebox export 1;\n{body}end:{};\n",
            checksum(printable(body.as_bytes()).as_bytes())
        )
    }

    /// Merges an exported file: all of it, or on any error none of it.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        check_import_size(file.len())?;
        let text = printable(file);
        let entries = entries(&text)?;
        let no_room =
            || problem!("The browser's storage is blocked or too full. Nothing was imported.");
        if !self.is_saved() {
            return Err(no_room());
        }
        let (mut imported, mut last_game) = (Imported::default(), None);
        self.store.begin();
        for entry in pieces(entries, b';') {
            let merged = self.import_entry(entry, &mut imported, &mut last_game);
            if merged.is_err() || !self.is_saved() {
                self.store.roll_back();
                return Err(merged.err().unwrap_or_else(no_room));
            }
        }
        self.store.commit();
        Ok(imported)
    }

    fn import_entry(
        &mut self,
        entry: &str,
        imported: &mut Imported,
        last_game: &mut Option<(u8, u64)>,
    ) -> Result<()> {
        let (what, rest) = cut(entry, b':').ok_or_else(damaged)?;
        let (name, text) = cut(rest, b':').ok_or_else(damaged)?;
        match what {
            "game" => {
                let (id, save) = (parse_id(name).ok_or_else(damaged)?, Save::decode(text)?);
                // Exports are in order. Many games under one id would make merging quadratic.
                let place = Some((save.kind as u8, id));
                if place <= std::mem::replace(last_game, place) {
                    return Err(damaged());
                }
                *if self.merge(id, &save) { &mut imported.added } else { &mut imported.known } += 1;
            }
            "records" => {
                let kind =
                    Kind::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(damaged)?;
                let records = Records::decode(text)?;
                if records != Records::default()
                    && self.store.get(&key(kind, "records")).as_deref() != Some(text)
                {
                    self.merge_records(kind, records);
                }
            }
            "text" => {
                let bytes = unseal(text)?;
                let mut from = Reader(&bytes);
                let (key, text) = (from.text()?, from.text()?);
                if key != SETTINGS && !key.starts_with(ASIDE) {
                    return Err(damaged());
                }
                if self.store.get(key).is_none() {
                    self.store.set(key, Some(text.to_owned()));
                }
            }
            _ => return Err(damaged()),
        }
        Ok(())
    }
}
