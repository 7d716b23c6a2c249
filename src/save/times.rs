//! What the timer read at each move.

use super::{Reader, Writer, damaged};
use crate::Result;

/// Milliseconds on the timer at each move of a log. A game that was begun in format 1, or played
/// by a program, starts with moves that have none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times {
    untimed: usize,
    /// Never falling.
    readings: Vec<u32>,
}

impl Times {
    /// The time at the move with this index, if it is known.
    pub fn at(&self, index: usize) -> Option<u64> {
        self.readings.get(index.checked_sub(self.untimed)?).map(|&reading| reading.into())
    }

    /// Whether no move has a time.
    pub fn is_empty(&self) -> bool {
        self.readings.is_empty()
    }

    /// Forgets all but the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.readings.truncate(moves.saturating_sub(self.untimed));
        if self.readings.is_empty() {
            self.untimed = 0;
        }
    }

    /// Notes the time of the move with this index, in place of it and of any after it.
    pub fn record(&mut self, index: usize, time: u64) {
        self.truncate(index);
        if self.untimed + self.readings.len() != index {
            *self = Self { untimed: index, readings: Vec::new() };
        }
        let earliest = self.readings.last().copied().unwrap_or(0);
        self.readings.push(u32::try_from(time).unwrap_or(u32::MAX).max(earliest));
    }

    /// The times from the move with this index on, each still under its own index.
    pub(crate) fn since(&self, index: usize) -> Self {
        let readings = self.readings.get(index.saturating_sub(self.untimed)..).unwrap_or_default();
        Self { untimed: self.untimed.max(index), readings: readings.to_vec() }
    }

    /// Adds what [`since`](Self::since) gave.
    pub(crate) fn extend(&mut self, later: &Self) {
        for (index, &reading) in (later.untimed..).zip(&later.readings) {
            self.record(index, reading.into());
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.number(self.untimed as u64);
        let mut last = 0;
        for &reading in &self.readings {
            out.number((reading - std::mem::replace(&mut last, reading)).into());
        }
    }

    pub(super) fn read(mut from: Reader) -> Result<Self> {
        let mut times = Self { untimed: from.up_to(crate::MAX_MOVES)?, readings: Vec::new() };
        let mut reading = 0_u32;
        while !from.is_spent() {
            reading =
                reading.checked_add(from.up_to(u32::MAX as usize)? as u32).ok_or_else(damaged)?;
            times.readings.push(reading);
        }
        Ok(times)
    }
}
