//! Reads the big-endian fields of a binary replay.

use crate::problem::problem;
use crate::{Problem, Result};

pub(super) fn damaged() -> Problem {
    problem!(Damaged: "The replay is damaged or cut short.")
}

/// What is left of a file.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(damaged)
    }

    /// An unsigned number of up to four bytes.
    pub fn number(&mut self, bytes: usize) -> Result<usize> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// A length of `bytes` bytes, then that many.
    pub fn counted(&mut self, bytes: usize) -> Result<&'a [u8]> {
        self.number(bytes).and_then(|count| self.take(count))
    }

    /// All up to a byte, which is passed over.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8]> {
        let length = self.0.iter().position(|&byte| byte == end).ok_or_else(damaged)?;
        Ok(&self.take(length + 1)?[..length])
    }
}
