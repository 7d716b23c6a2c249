//! The wrapper on every stored text: `tb`, a version, a dot, then base64url of the fields and
//! their CRC-32. Each kind of record counts its own versions.

use super::bytes::{Writer, damaged};
use crate::problem::problem;
use crate::text::{after, cut};
use crate::{Problem, Result};
use base64ct::{Base64UrlUnpadded, Encoding};

/// CRC-32 as in zip and PNG. Going without a table saves a kilobyte of download.
pub(crate) static CRC: crc::Crc<u32, crc::NoTable> =
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// The complaint for a text that only a later release can read. Such a text is never touched.
pub(crate) fn too_new() -> Problem {
    problem!(Newer: "This was saved by a newer Tilebox. Reload to update, then try again.")
}

/// Wraps fields of version 1 as text that is safe in a link.
pub fn seal(fields: Writer) -> String {
    seal_as(1, fields)
}

pub(crate) fn seal_as(version: u64, Writer(mut bytes): Writer) -> String {
    bytes.extend_from_slice(&checksum(&bytes).to_le_bytes());
    format!("tb{version}.{}", Base64UrlUnpadded::encode_string(&bytes))
}

/// The fields inside a save. White space, as left by line wrapping, is passed over.
pub fn unseal(text: &str) -> Result<Vec<u8>> {
    unseal_up_to(super::recording::VERSION, text)
}

/// The fields inside a kind of record whose latest version is `newest`.
pub(crate) fn unseal_up_to(newest: u64, text: &str) -> Result<Vec<u8>> {
    let text = without_spaces(text);
    let versioned = |rest| {
        let (version, body) = cut(rest, b'.')?;
        Some((version.parse::<u64>().ok().filter(|&version| version > 0)?, body))
    };
    let (version, body) = after(&text, "tb")
        .and_then(versioned)
        .ok_or_else(|| problem!("This is not a Tilebox save."))?;
    if version > newest {
        return Err(too_new());
    }
    let mut bytes = Base64UrlUnpadded::decode_vec(body).map_err(|_| damaged())?;
    let (fields, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if checksum(fields) != u32::from_le_bytes(*sum) {
        return Err(damaged());
    }
    bytes.truncate(bytes.len() - 4);
    Ok(bytes)
}

fn without_spaces(text: &str) -> String {
    text.chars().filter(|&letter| !letter.is_whitespace() && letter != '\u{feff}').collect()
}
