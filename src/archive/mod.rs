//! The archive holds every game that is not in play, the records and practice. These are all its
//! rules, for pages and programs alike. A [`Database`] only moves texts; without one, the archive is
//! in the [`Library`](crate::storage::Library)'s own store.

mod bin;
mod database;
mod draft;
mod export;
mod filing;
mod summary;
mod transfer;
mod upkeep;

pub use bin::{BIN_DAYS, Edit, expired_before};
pub use database::{Change, Database, Listed};
pub use draft::Archive;
pub use export::{ExportReader, ExportWriter};
pub use filing::Filing;
pub use summary::{Summary, already_stored};
pub use transfer::{Imported, MOST_FILE_BYTES, check_size};
#[cfg(feature = "web-archive")]
pub(crate) use {database::refused, export::cut_short};
