//! Keeping the game in play in a key-value store that may be blocked, full, damaged or shared with other tabs.
//!
//! The store holds the game in play, the records, and the games that have been left. On a page the
//! [archive](crate::archive) then takes those away; for a program that uses a module alone they stay.

mod desk;
mod entries;
mod first_release;
mod keeper;
mod keys;
mod library;
mod store;

#[cfg(not(core_only))]
pub use crate::{
    archive::Imported,
    compat::library::{MAX_IMPORT_BYTES, check_import_size},
};
pub use entries::Entry;
pub(crate) use keeper::Keeper;
pub(crate) use keys::Key;
pub use library::Library;
pub use store::{Refused, Store};
