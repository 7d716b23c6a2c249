//! The fields that every stored text is made of.

use crate::history::{MAX_MOVES, too_many_moves};
use crate::problem::problem;
use crate::{Problem, Result};

/// The complaint for any stored text that does not hold what it should.
pub fn damaged() -> Problem {
    problem!(Damaged: "The saved game is damaged or cut short.")
}

/// Appends fields to a buffer.
#[derive(Default)]
pub struct Writer(pub(crate) Vec<u8>);

impl From<Vec<u8>> for Writer {
    fn from(fields: Vec<u8>) -> Self {
        Self(fields)
    }
}

impl Writer {
    /// An unsigned LEB128 number.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    /// A length, then that many bytes.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.0.extend_from_slice(bytes);
    }

    /// A numbered part, which a reader that does not know it can pass over.
    pub(crate) fn part(&mut self, number: u64, write: &dyn Fn(&mut Self)) {
        let mut part = Self::default();
        write(&mut part);
        self.number(number);
        self.bytes(&part.0);
    }

    /// A count, the bits that the largest move needs, then the moves packed from the low bit up.
    pub(crate) fn moves(&mut self, moves: &[u16]) {
        let width = moves.iter().fold(1, |all, &code| all | code).ilog2() + 1;
        self.number(moves.len() as u64);
        self.number(width.into());
        let (mut pending, mut bits) = (0_u32, 0);
        for &code in moves {
            pending |= u32::from(code) << bits;
            bits += width;
            while bits >= 8 {
                self.0.push(pending as u8);
                (pending, bits) = (pending >> 8, bits - 8);
            }
        }
        if bits > 0 {
            self.0.push(pending as u8);
        }
    }
}

/// Takes fields off the front of a buffer, refusing any that run past its end.
pub struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let (taken, rest) = self.0.split_at_checked(count).ok_or_else(damaged)?;
        self.0 = rest;
        Ok(taken)
    }

    /// An unsigned LEB128 number.
    pub fn number(&mut self) -> Result<u64> {
        let mut number = 0;
        for group in 0..10 {
            let byte = self.take(1)?[0];
            number |= u64::from(byte & 0x7f) << (7 * group);
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(damaged())
    }

    /// A number that may not exceed `most`.
    pub fn up_to(&mut self, most: usize) -> Result<usize> {
        let number = self.number()?;
        if number <= most as u64 { Ok(number as usize) } else { Err(damaged()) }
    }

    /// A number that JavaScript can hold exactly, with room to add to it.
    pub(crate) fn amount(&mut self) -> Result<u64> {
        let number = self.number()?;
        if number < 1 << 52 { Ok(number) } else { Err(damaged()) }
    }

    /// A length, then that many bytes.
    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let count = self.up_to(self.0.len())?;
        self.take(count)
    }

    pub(crate) fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.bytes()?).map_err(|_| damaged())
    }

    pub(crate) fn moves(&mut self) -> Result<Vec<u16>> {
        let count = self.number()?;
        if count > MAX_MOVES as u64 {
            return Err(too_many_moves());
        }
        let (count, width) = (count as usize, self.up_to(16)?.max(1));
        let mut moves = Vec::with_capacity(count);
        let (mut pending, mut bits) = (0_u32, 0);
        for &byte in self.take((count * width).div_ceil(8))? {
            pending |= u32::from(byte) << bits;
            bits += 8;
            while bits >= width && moves.len() < count {
                moves.push((pending & ((1 << width) - 1)) as u16);
                (pending, bits) = (pending >> width, bits - width);
            }
        }
        Ok(moves)
    }

    /// Offers each remaining part to `read`, and returns those that it did not know, as written.
    pub(crate) fn parts(
        mut self,
        read: &mut dyn FnMut(u64, Reader) -> Result<bool>,
    ) -> Result<Vec<u8>> {
        let mut unknown = Writer::default();
        while !self.is_spent() {
            let (number, part) = (self.number()?, self.bytes()?);
            if !read(number, Reader(part))? {
                unknown.number(number);
                unknown.bytes(part);
            }
        }
        Ok(unknown.0)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    /// Refuses anything left over.
    pub(crate) fn finish(self) -> Result<()> {
        if self.is_spent() { Ok(()) } else { Err(damaged()) }
    }
}
