//! The stored formats, described in `docs/formats.md`. Nothing here touches storage.

mod bytes;
mod envelope;
mod game;
mod journal;
mod records;

pub(crate) use bytes::damaged;
pub use bytes::{Reader, Writer};
pub(crate) use envelope::{check_version, checksum};
pub use envelope::{seal, unseal};
pub(crate) use game::start_of;
pub use game::{Kind, Mark, Notes, Save};
pub(crate) use journal::Journal;
pub use records::{Best, Measure, Records};
