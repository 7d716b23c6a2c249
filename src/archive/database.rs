//! What the archive needs of a database such as IndexedDB.

use super::Summary;
use crate::problem::problem;
use crate::storage::Entry;
use crate::{Problem, Result};

/// A game's line in a list.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Listed {
    /// The [name](crate::save::Kind::name) of its kind.
    pub game: &'static str,
    /// Its id.
    pub id: u64,
    /// `None` if it is to leave the list.
    pub summary: Option<Summary>,
}

/// A write to one key.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "web-archive", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Change {
    /// The key.
    pub key: String,
    /// What was read there.
    pub was: Option<String>,
    /// What is to be there.
    pub text: Option<String>,
    /// For a game, its line in the database's index.
    pub listed: Option<Listed>,
}

/// Texts under keys, which other tabs may change at any time.
#[allow(async_fn_in_trait, reason = "a page has one thread")]
pub trait Database {
    /// The text under each key.
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>>;
    /// The first few entries, by key, that start with `prefix` and come after `after`.
    async fn batch(&self, prefix: &str, after: &str) -> Result<Vec<Entry>>;
    /// What tabs have [backed up](crate::session::Session::backup).
    async fn inbox(&self) -> Result<Vec<Entry>>;
    /// Makes all the changes and takes the `filed` entries out of the inbox, or does none of it. It
    /// must refuse if any key no longer holds what was read there.
    async fn write(&self, changes: &[Change], filed: &[Entry]) -> Result<()>;
}

pub(crate) fn refused() -> Problem {
    problem!(Storage: "The browser's storage is blocked or too full. Nothing was changed.")
}
