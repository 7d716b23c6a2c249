//! The wrapper on every stored text: `tb1.`, then base64url of the fields and their CRC-32.

use super::bytes::{Writer, damaged};
use crate::Result;
use crate::problem::problem;
use crate::text::{after, cut};
use base64ct::{Base64UrlUnpadded, Encoding};

const VERSION: u32 = 1;

/// CRC-32 as in zip and PNG. Going without a table saves a kilobyte of download.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    const CRC: crc::Crc<u32, crc::NoTable> =
        crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// Wraps fields as text that is safe in a link.
pub fn seal(Writer(mut bytes): Writer) -> String {
    bytes.extend_from_slice(&checksum(&bytes).to_le_bytes());
    format!("tb{VERSION}.{}", Base64UrlUnpadded::encode_string(&bytes))
}

/// The fields inside a text. White space, as left by line wrapping, is passed over.
pub fn unseal(text: &str) -> Result<Vec<u8>> {
    let text = without_spaces(text);
    let not_a_save = || problem!("This is not a Tilebox save.");
    let (version, body) =
        after(&text, "tb").and_then(|rest| cut(rest, b'.')).ok_or_else(not_a_save)?;
    check_version(version).ok_or_else(not_a_save)??;
    let mut bytes = Base64UrlUnpadded::decode_vec(body).map_err(|_| damaged())?;
    let (fields, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if checksum(fields) != u32::from_le_bytes(*sum) {
        return Err(damaged());
    }
    bytes.truncate(bytes.len() - 4);
    Ok(bytes)
}

/// `None` if the text is no version number, and an error if it is one from the future.
pub(crate) fn check_version(version: &str) -> Option<Result<()>> {
    match version.parse::<u64>().ok()? {
        0 => None,
        version if version == u64::from(VERSION) => Some(Ok(())),
        _ => Some(Err(problem!(
            "This was saved by a newer Tilebox. Reload to update, then try again."
        ))),
    }
}

fn without_spaces(text: &str) -> String {
    text.chars().filter(|&letter| !letter.is_whitespace() && letter != '\u{feff}').collect()
}
