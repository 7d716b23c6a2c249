//! The rules of the archive, which holds every game that is not in play: where a text belongs, what
//! a list needs to know of a game, and the export file. They work on keys and texts, so the page can
//! apply them to IndexedDB and a [`Library`](crate::storage::Library) to its store.

mod export;
mod filing;
mod summary;

pub use export::{ExportReader, ExportWriter};
pub use filing::Filing;
pub use summary::Summary;
