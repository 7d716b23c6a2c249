//! The store that games are kept in.

use std::collections::BTreeMap;

/// The store would not do what was asked: it is blocked or full.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

/// Text under text keys, like the browser's `localStorage`.
pub trait Store {
    /// The text under a key.
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    /// Writes the text under a key, or removes the key for `None`.
    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused>;
    /// Every key, in any order.
    fn keys(&self) -> Result<Vec<String>, Refused>;
}

/// A store in memory.
impl Store for BTreeMap<String, String> {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(BTreeMap::get(self, key).cloned())
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(text) => self.insert(key.into(), text.into()),
            None => self.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(BTreeMap::keys(self).cloned().collect())
    }
}
