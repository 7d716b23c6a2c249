//! What becomes of a text that is offered under a key. Offering it again changes nothing, and
//! nothing that was there is lost.

use super::Summary;
use crate::ErrorKind;
use crate::practice::Progress;
use crate::save::{Playing, Recording, Records};
use crate::storage::Key;

/// What to do with an offered text.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Filing {
    /// What is there holds all of it, or there is nothing in it to keep.
    Known,
    /// Put this under the key.
    Write {
        /// The offered text, or both merged.
        text: String,
        /// Whether that adds a game, or moves to one.
        added: bool,
    },
    /// Something else is there. Offer it again under another key.
    Elsewhere {
        /// The key to try.
        key: String,
    },
}

impl Filing {
    /// The filing of `offered` under `key`, where `stored` is now.
    pub fn of(key: &str, stored: Option<&str>, offered: &str) -> Self {
        let parsed = Key::parse(key);
        let is_empty = match parsed {
            Some(Key::Game(..)) => {
                Recording::decode(offered).is_ok_and(|game| game.save.is_blank())
            }
            Some(Key::Records(_)) => Records::decode(offered) == Ok(Records::default()),
            _ => false,
        };
        if is_empty {
            return Self::Known;
        }
        let Some(stored) = stored else {
            return Self::Write {
                text: offered.into(),
                added: matches!(parsed, Some(Key::Game(..))),
            };
        };
        let write = |text: String, added| {
            if text == stored { Self::Known } else { Self::Write { text, added } }
        };
        let merged = match parsed {
            _ if stored == offered || is_replaceable(key) => Some(Self::Known),
            Some(Key::Game(kind, id)) => {
                Recording::decode(offered).ok().map(|game| match game.over(Some(stored)) {
                    Some((text, added)) => write(text, added),
                    None => Self::Elsewhere {
                        key: Key::Game(kind, Key::next_id(id, &game.save.start)).name(),
                    },
                })
            }
            Some(Key::Records(_)) => {
                both(Records::decode, stored, offered).map(|(mut all, more)| {
                    all.merge(more);
                    write(all.encode(), false)
                })
            }
            Some(Key::Playing(_)) => both(Playing::decode, stored, offered).map(|(old, new)| {
                write(if new.revision < old.revision { stored } else { offered }.into(), false)
            }),
            _ if Progress::is_key(key) => {
                both(Progress::decode, stored, offered).map(|(mut all, more)| {
                    all.merge(more);
                    write(all.encode(), false)
                })
            }
            _ => None,
        };
        merged.unwrap_or_else(|| Self::aside(key, offered))
    }

    /// [`of`](Self::of) for an import, after which a game is in the bin only if both copies were,
    /// and a record is struck out only if both had that very result.
    pub fn of_import(key: &str, stored: Option<&str>, offered: &str) -> Self {
        if let (Some(Key::Records(_)), Some(stored)) = (Key::parse(key), stored)
            && let Some((mut records, file)) = both(Records::decode, stored, offered)
        {
            records.import(file);
            return Self::of(key, Some(stored), &records.encode());
        }
        let filing = Self::of(key, stored, offered);
        let in_bin = |text: &str| Some(Recording::decode(text).ok()?.extras.deleted_at != 0);
        let (Some(stored), Some(is_offered_in_bin)) = (stored, in_bin(offered)) else {
            return filing;
        };
        let kept = match &filing {
            Self::Known => stored,
            Self::Write { text, .. } => text,
            Self::Elsewhere { .. } => return filing,
        };
        match Recording::decode(kept) {
            Ok(game)
                if game.extras.deleted_at != 0 && in_bin(stored) != Some(is_offered_in_bin) =>
            {
                Self::Write { text: game.set_deleted(0).encode(), added: !is_offered_in_bin }
            }
            _ => filing,
        }
    }

    /// With the summary of the game to be written, if it is one. One that does not play through goes aside.
    pub(crate) fn checked(self, key: &str, offered: &str) -> (Self, Option<Summary>) {
        let (Self::Write { text, .. }, Some(Key::Game(..))) = (&self, Key::parse(key)) else {
            return (self, None);
        };
        match Recording::decode(text).and_then(|game| Summary::of(&game)) {
            Err(cause) if cause.kind() != ErrorKind::Newer => (Self::aside(key, offered), None),
            summary => (self, summary.ok()),
        }
    }

    /// The filing of a text that cannot stay under its key.
    pub fn aside(key: &str, text: &str) -> Self {
        Self::Elsewhere { key: Key::aside(key, text) }
    }
}

/// Settings are each browser's own, so there the first comer stays and nothing is lost by it.
fn is_replaceable(key: &str) -> bool {
    key == Key::SETTINGS
}

/// Whether it is of a kind that has one key only, and must make way there for a sound text.
pub(super) fn is_damaged(key: &str, text: &str) -> bool {
    let problem = match Key::parse(key) {
        Some(Key::Records(_)) => Records::decode(text).err(),
        Some(Key::Playing(_)) => Playing::decode(text).err(),
        _ => Progress::is_key(key).then(|| Progress::decode(text).err()).flatten(),
    };
    problem.is_some_and(|problem| problem.kind() != ErrorKind::Newer)
}

fn both<T>(decode: fn(&str) -> crate::Result<T>, first: &str, second: &str) -> Option<(T, T)> {
    decode(first).ok().zip(decode(second).ok())
}
