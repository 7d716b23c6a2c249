//! The archive as one piece of work sees it: what is stored, and over that what is yet to be.

use super::database::refused;
use super::filing::is_damaged;
use super::{Change, Database, Filing, Listed, Summary};
use crate::Result;
use crate::save::{Kind, Recording};
use crate::storage::{Entry, Key, Library, Refused};
use std::collections::BTreeMap;

/// One key that has been read.
#[derive(Default)]
pub(super) struct Slot {
    stored: Option<String>,
    pub text: Option<String>,
    summary: Option<Summary>,
    /// Whether the next commit writes it.
    is_due: bool,
}

/// The archive, opened for one piece of work. Nothing is written until that work is whole.
pub struct Archive<'a, D> {
    pub(super) local: &'a mut Library,
    pub(super) database: Option<&'a D>,
    pub(super) slots: BTreeMap<String, Slot>,
}

pub(super) type Rule = fn(&str, Option<&str>, &str) -> Filing;

fn listed(key: &str, Slot { text, summary, .. }: &Slot) -> Option<Listed> {
    let Some(parsed @ Key::Game(kind, id)) = Key::parse(key) else { return None };
    let summary =
        summary.clone().or_else(|| Summary::of(&Recording::decode(text.as_ref()?).ok()?).ok());
    (parsed.name() == key).then_some(Listed { game: kind.name(), id, summary })
}

impl<'a, D: Database> Archive<'a, D> {
    pub(super) fn bare(local: &'a mut Library, database: Option<&'a D>) -> Self {
        Self { local, database, slots: BTreeMap::new() }
    }

    /// All that is in the database and its inbox, in the library, and `held` in memory.
    pub async fn open(
        local: &'a mut Library,
        database: Option<&'a D>,
        held: Vec<Entry>,
    ) -> Result<Self> {
        let mut archive = Self::bare(local, database);
        let (inbox, own) = (archive.inbox().await?, archive.local.entries());
        let unwrapped = inbox.into_iter().chain(held).map(|it| Entry::unwrapped(it.key, it.text));
        archive.file_all(&unwrapped.chain(own).collect::<Vec<_>>()).await?;
        archive.slots.values_mut().for_each(|slot| slot.is_due = false);
        Ok(archive)
    }

    pub(super) async fn inbox(&self) -> Result<Vec<Entry>> {
        match self.database {
            Some(database) => database.inbox().await,
            None => Ok(Vec::new()),
        }
    }

    /// Reads those of the keys that have not been read, in one round trip.
    pub(super) async fn fetch(&mut self, keys: impl IntoIterator<Item = String>) -> Result<()> {
        let keys: Vec<_> = keys.into_iter().filter(|key| !self.slots.contains_key(key)).collect();
        let texts = match self.database {
            Some(database) if !keys.is_empty() => database.get(&keys).await?,
            _ => keys.iter().map(|key| self.local.store.get(key).ok().flatten()).collect(),
        };
        let slot = |text: Option<String>| Slot { stored: text.clone(), text, ..Slot::default() };
        self.slots.extend(keys.into_iter().zip(texts.into_iter().map(slot)));
        Ok(())
    }

    /// The text under a key.
    pub async fn get(&mut self, key: &str) -> Result<Option<String>> {
        self.fetch([key.to_owned()]).await?;
        Ok(self.slots.get(key).and_then(|slot| slot.text.clone()))
    }

    /// Changes a key that has been read.
    pub(super) fn put(&mut self, key: &str, text: Option<String>, summary: Option<Summary>) {
        if let Some(slot) = self.slots.get_mut(key) {
            (slot.text, slot.summary, slot.is_due) = (text, summary, true);
        }
    }

    /// Offers a text under one key after another until it has a place. Returns whether it added any move.
    pub(super) async fn file(
        &mut self,
        mut key: String,
        offered: &str,
        rule: Rule,
    ) -> Result<bool> {
        loop {
            let mut stored = self.get(&key).await?;
            if let Some(damaged) =
                stored.take_if(|text| is_damaged(&key, text) && !is_damaged(&key, offered))
            {
                let aside = Key::aside(&key, &damaged);
                self.fetch([aside.clone()]).await?;
                self.put(&aside, Some(damaged), None);
            }
            match rule(&key, stored.as_deref(), offered).checked(&key, offered) {
                (Filing::Known, _) => return Ok(false),
                (Filing::Elsewhere { key: next }, _) => key = next,
                (Filing::Write { text, added }, summary) => {
                    self.put(&key, Some(text), summary);
                    return Ok(added);
                }
            }
        }
    }

    pub(super) async fn file_all(&mut self, entries: &[Entry]) -> Result<()> {
        self.fetch(entries.iter().map(|entry| entry.key.clone())).await?;
        for Entry { key, text, .. } in entries {
            self.file(key.clone(), text, Filing::of).await?;
        }
        Ok(())
    }

    /// Whether all that was filed in this draft is stored already.
    pub(super) fn is_stored(&self) -> bool {
        self.slots.values().all(|slot| slot.text == slot.stored)
    }

    /// Writes every change, or none.
    pub(super) async fn commit(&mut self, filed: &[Entry]) -> Result<()> {
        let due = std::mem::take(&mut self.slots).into_iter().filter(|(_, slot)| slot.is_due);
        let change = |(key, slot): (String, Slot)| Change {
            listed: listed(&key, &slot),
            key,
            was: slot.stored,
            text: slot.text,
        };
        let changes: Vec<_> = due.map(change).collect();
        match self.database {
            _ if changes.is_empty() && filed.is_empty() => Ok(()),
            Some(database) => database.write(&changes, filed).await,
            None => self.write_locally(&changes).map_err(|_| refused()),
        }
    }

    fn write_locally(&mut self, changes: &[Change]) -> Result<(), Refused> {
        let store = &mut self.local.store;
        for (done, Change { key, was, text, .. }) in changes.iter().enumerate() {
            if !store.get(key).is_ok_and(|now| now == *was)
                || store.set(key, text.as_deref()).is_err()
            {
                changes[..done]
                    .iter()
                    .rev()
                    .for_each(|undone| _ = store.set(&undone.key, undone.was.as_deref()));
                return Err(Refused);
            }
        }
        Ok(())
    }

    /// The texts that the database lacks or has outdated; with no database, all.
    pub fn loose(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_loose = |slot: &Slot| self.database.is_none() || slot.text != slot.stored;
        self.slots
            .iter()
            .filter(move |(_, slot)| is_loose(slot))
            .filter_map(|(key, slot)| Some((key.as_str(), slot.text.as_deref()?)))
    }

    /// The lines that a list of one kind's games needs beyond the database's index.
    pub fn loose_games(&self, kind: Kind) -> Vec<Listed> {
        let of_kind = self
            .loose()
            .filter(|(key, _)| matches!(Key::parse(key), Some(Key::Game(of, _)) if of == kind));
        of_kind.filter_map(|(key, _)| listed(key, &self.slots[key])).collect()
    }

    /// Goes through every text whose key starts so, a few at a time.
    pub(super) async fn each(
        &self,
        prefix: &str,
        mut take: impl FnMut(Vec<(&str, &str)>),
    ) -> Result<()> {
        let loose: BTreeMap<_, _> =
            self.loose().filter(|(key, _)| key.starts_with(prefix)).collect();
        let mut after = prefix.to_owned();
        while let Some(database) = self.database {
            let batch = database.batch(prefix, &after).await?;
            let Some(last) = batch.last() else { break };
            // Which game is in play is each browser's own business.
            let is_wanted = |key: &str| {
                !loose.contains_key(key) && !matches!(Key::parse(key), Some(Key::Playing(_)))
            };
            take(
                batch
                    .iter()
                    .map(|it| (it.key.as_str(), it.text.as_str()))
                    .filter(|(key, _)| is_wanted(key))
                    .collect(),
            );
            after.clone_from(&last.key);
        }
        take(loose.into_iter().collect());
        Ok(())
    }

    /// How many texts could not be read, and are kept.
    pub async fn kept_aside(&self) -> Result<usize> {
        let mut count = 0;
        self.each(Key::ASIDE, |texts| count += texts.len()).await?;
        Ok(count)
    }
}
