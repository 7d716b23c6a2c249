//! The whole archive to a file, and a file into the archive.

use super::{Archive, Database, ExportReader, ExportWriter, Filing};
use crate::Result;
use crate::problem::problem;
use crate::save::Recording;
use crate::storage::{Entry, Key};

/// An import is held in memory, so that it can be written all at once.
pub const MOST_FILE_BYTES: u64 = 1 << 30;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Imported {
    /// Games that were new, or longer than the stored copy.
    pub added: usize,
    /// Games that were already here.
    pub known: usize,
}

/// Refuses a file by its size alone, so that it need not be read first.
pub fn check_size(bytes: u64, most: u64) -> Result<()> {
    if bytes > most {
        return Err(
            problem!(TooLarge: "The file is too large. An import can be at most {0} MB.", most >> 20),
        );
    }
    Ok(())
}

/// The key that a game was turned away from, if that is how it came by its own.
fn earlier_key(key: &str, game: &Recording) -> Option<String> {
    let Key::Game(kind, id) = Key::parse(key)? else { return None };
    Some(Key::Game(kind, Key::previous_id(id, &game.save.start)?).name())
}

impl<D: Database> Archive<'_, D> {
    /// Writes everything that all three games have stored, part by part.
    pub async fn export(&self, mut write: impl FnMut(&str)) -> Result<()> {
        let mut writer = ExportWriter::default();
        write(ExportWriter::HEADING);
        self.each(Key::OURS, |texts| {
            write(&texts.iter().map(|(key, text)| writer.entry(key, text)).collect::<String>())
        })
        .await?;
        write(&writer.finish());
        Ok(())
    }

    /// Merges an exported file that comes piece by piece: all of it, or on any error none of it.
    pub async fn import(
        mut self,
        mut next_piece: impl AsyncFnMut() -> Result<Option<Vec<u8>>>,
    ) -> Result<Imported> {
        let (mut reader, mut imported, mut settings) =
            (ExportReader::default(), Imported::default(), None);
        while let Some(piece) = next_piece().await? {
            let entries = reader.read(&piece)?;
            let earlier: Vec<_> = entries
                .iter()
                .map(|it| earlier_key(&it.key, &Recording::decode(&it.text).ok()?))
                .collect();
            self.fetch(
                entries.iter().map(|it| it.key.clone()).chain(earlier.into_iter().flatten()),
            )
            .await?;
            for Entry { key, text, .. } in entries {
                match (Key::parse(&key), Recording::decode(&text)) {
                    (Some(Key::Game(..)), Ok(game)) => {
                        let key = self.first_key(key, &game).await?;
                        let is_added = self.file(key, &text, Filing::of_import).await?;
                        *if is_added { &mut imported.added } else { &mut imported.known } += 1;
                    }
                    _ if key == Key::SETTINGS => settings = settings.or(Some(text)),
                    _ => _ = self.file(key, &text, Filing::of_import).await?,
                }
            }
        }
        reader.finish()?;
        self.commit(&[]).await?;
        // Settings are each browser's own, so a file brings them only to one that has none.
        if settings.is_some() && self.local.store.get(Key::SETTINGS).is_ok_and(|own| own.is_none())
        {
            let _ = self.local.store.set(Key::SETTINGS, settings.as_deref());
        }
        Ok(imported)
    }

    /// Two devices that played one game on differently each keep both versions, but in opposite order.
    /// So the search for a game's place starts at the first key that has a version of it.
    async fn first_key(&mut self, mut key: String, game: &Recording) -> Result<String> {
        while let Some(earlier) = earlier_key(&key, game) {
            let there = self.get(&earlier).await?.and_then(|text| Recording::decode(&text).ok());
            if there.is_none_or(|there| there.save.start != game.save.start) {
                break;
            }
            key = earlier;
        }
        Ok(key)
    }
}
