//! Tells a later version of a game from a rival one.
//!
//! After an undo and another move, the newer log does not contain the older. Neither do two logs
//! that two tabs played at once. The first may replace what it came from; of the second, both must
//! be kept. So each version names the edits that led to it.

use super::{Reader, Writer};
use crate::Result;

/// A copy older than this many writers is no longer known for an ancestor, and at worst is kept twice.
const MOST_WRITERS: usize = 12;

/// Each recent writer and how many edits it made, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineage(Vec<(u64, u64)>);

impl Lineage {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn edit(&mut self, writer: u32) {
        let place = self.0.iter().position(|&(known, _)| known == u64::from(writer));
        let oldest = (self.0.len() >= MOST_WRITERS).then_some(0);
        let removed = place.or(oldest).map(|place| self.0.remove(place));
        let edits = removed.filter(|_| place.is_some()).map_or(0, |(_, edits)| edits);
        self.0.push((writer.into(), edits + 1));
    }

    /// Whether this version is `other`, or was made from it.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.last().is_some_and(|&(writer, edits)| {
            self.0.iter().any(|&(known, seen)| known == writer && seen >= edits)
        })
    }

    pub fn write(&self, out: &mut Writer) {
        for &(writer, edits) in &self.0 {
            out.number(writer);
            out.number(edits);
        }
    }

    pub fn read(mut from: Reader) -> Result<Self> {
        let mut writers = Vec::new();
        while !from.is_spent() && writers.len() < MOST_WRITERS {
            writers.push((from.amount()?, from.amount()?));
        }
        Ok(Self(writers))
    }
}
