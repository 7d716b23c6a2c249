//! The seeded generator. Old games replay through it, so its output must never change.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// What fixes the luck of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl From<&str> for Seed {
    /// Hashes any text with 64-bit FNV-1a over its UTF-8 bytes.
    fn from(text: &str) -> Self {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

/// PCG32 (XSH RR) with a range reduction of our own, pinned by test vectors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator for a seed.
    pub fn new(seed: Seed) -> Self {
        Self(Pcg32::new(seed.0, 2048))
    }

    /// A uniform number in `0..bound`, or 0 if `bound` is 0 (Lemire's multiply and reject).
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A uniform index into `length` items. Draws 32 bits on every platform.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// Puts a uniform sample of `count` items, in uniform order, at the front.
    pub fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len()) {
            items.swap(place, place + self.index(items.len() - place));
        }
    }
}
