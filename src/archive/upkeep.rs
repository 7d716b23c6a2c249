//! Moving what tabs have written into the archive. The same step takes over what format 1 stored.

use super::{Archive, Database};
use crate::Result;
use crate::practice::Progress;
use crate::storage::{Entry, Key, Library};

/// Small enough that an interrupted move has not much to do again, and that play goes on between batches.
const BATCH: usize = 200;

impl<'a, D: Database> Archive<'a, D> {
    /// Merges texts into the archive: all of them, or on an error none.
    pub async fn keep(
        local: &'a mut Library,
        database: Option<&'a D>,
        entries: &[Entry],
    ) -> Result<()> {
        let mut archive = Self::bare(local, database);
        archive.file_all(entries).await?;
        archive.commit(&[]).await
    }

    /// Files the inbox and the library. A game leaves the library only once its copy has been read
    /// back, and after an error the rest stays where [`open`](Self::open) finds it.
    pub async fn tidy(local: &'a mut Library, database: Option<&'a D>) -> Result<()> {
        let mut archive = Self::bare(local, database);
        let inbox = archive.inbox().await?;
        let games = inbox.iter().map(|it| Entry::unwrapped(it.key.clone(), it.text.clone()));
        archive.file_all(&inbox.iter().cloned().chain(games).collect::<Vec<_>>()).await?;
        archive.commit(&inbox).await?;

        let mut moving = archive.local.entries();
        moving.retain(|Entry { key, source, .. }| match Key::parse(key) {
            _ if database.is_none() => source.as_ref().is_some_and(|(from, _)| from != key),
            Some(parsed @ (Key::Game(..) | Key::Records(_))) => parsed.name() == *key,
            _ => Progress::is_key(key),
        });
        for batch in moving.chunks(BATCH) {
            archive.file_all(batch).await?;
            archive.commit(&[]).await?;
            archive.file_all(batch).await?;
            let leaving = batch.iter().filter_map(|entry| entry.source.as_ref());
            let is_stored = archive.is_stored();
            for (key, text) in leaving.filter(|_| is_stored) {
                if archive.local.store.get(key).is_ok_and(|now| now.as_ref() == Some(text)) {
                    // If it will not go, it is moved again next time.
                    let _ = archive.local.store.set(key, None);
                }
            }
        }
        Ok(())
    }
}
