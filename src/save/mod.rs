//! The stored formats, described in `docs/reference.md`. Nothing here touches storage.

mod bytes;
mod envelope;
mod game;
mod journal;
mod records;

pub use bytes::{Reader, Writer, damaged};
pub(crate) use envelope::{check_version, checksum};
pub use envelope::{seal, unseal};
pub(crate) use game::start_of;
pub use game::{Kind, Mark, Notes, Save};
pub(crate) use journal::Journal;
pub use records::{Best, Measure, Records};
