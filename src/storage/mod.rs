//! Keeping games in a key-value store that may be blocked, full, damaged or shared with other tabs.

mod archive;
mod keeper;
mod library;
mod store;

pub use archive::{Imported, MAX_IMPORT_BYTES, check_import_size};
pub(crate) use keeper::{Keeper, LONG_BRANCH};
pub use library::Library;
pub use store::{Refused, Store};
