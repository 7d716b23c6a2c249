//! The parameters in a link's fragment.

use crate::problem::{excerpt, problem};
use crate::text::{after, cut, pieces};
use crate::{Result, Seed};
use percent_encoding::percent_decode_str;

/// Enough for a save of the most moves at the widest encoding.
const MAX_LINK_BYTES: usize = 3 << 20;

/// `name=value` pairs joined by `&`.
#[derive(Debug, Default)]
pub struct Link(Vec<(&'static str, String)>);

impl Link {
    /// Reads a fragment, with or without its `#`. Parameters outside `names` are passed over, as
    /// sites add their own to shared links; but there must be one that is known.
    pub fn parse(fragment: &str, names: &[&[&'static str]]) -> Result<Self> {
        if fragment.len() > MAX_LINK_BYTES {
            return Err(problem!(
                TooLarge: "The link is too long. A link can be at most {0} MB.",
                MAX_LINK_BYTES >> 20
            ));
        }
        let fragment = after(fragment, "#").unwrap_or(fragment);
        let mut link = Self::default();
        for pair in pieces(fragment, b'&') {
            let (name, value) = cut(pair, b'=').unwrap_or((pair, ""));
            let Some(&name) =
                names.iter().copied().flatten().find(|known| known.eq_ignore_ascii_case(name))
            else {
                continue;
            };
            if link.get(name).is_some() {
                return Err(problem!("The link gives “{0}” twice.", name));
            }
            let value = String::from_utf8(percent_decode_str(value).collect());
            link.0.push((
                name,
                value.map_err(|_| problem!("“{0}” in the link is not valid text.", name))?,
            ));
        }
        if link.0.is_empty() && !fragment.is_empty() {
            return Err(problem!(
                "The link “{0}” names no board, seed or game.",
                excerpt(fragment)
            ));
        }
        Ok(link)
    }

    /// A parameter's text.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// A whole number, or `default` if it is absent. Anything else gives `usize::MAX`, which is in
    /// no allowed range, so the caller's range check answers for both kinds of mistake.
    pub fn number(&self, name: &str, default: usize) -> usize {
        let parse = |text: &str| usize::try_from(text.trim_ascii().parse::<u64>().ok()?).ok();
        self.get(name).map_or(default, |text| parse(text).unwrap_or(usize::MAX))
    }

    /// A switch, off if absent.
    pub fn flag(&self, name: &str) -> Result<bool> {
        match self.get(name) {
            None | Some("0" | "false") => Ok(false),
            Some("" | "1" | "true") => Ok(true),
            Some(_) => Err(problem!("“{0}” must be 0 or 1.", name)),
        }
    }

    /// The link's seed, or `fresh` if it gives none.
    pub fn seed(&self, fresh: Seed) -> Seed {
        self.get("seed").map_or(fresh, Seed::from)
    }
}

/// Row-major numbers as a link's `board` parameter.
pub(crate) fn board_parameter(cells: impl Iterator<Item = u64>, columns: usize) -> String {
    let mut text = String::from("board");
    for (cell, value) in cells.enumerate() {
        let separator = if cell == 0 {
            '='
        } else if cell % columns == 0 {
            '/'
        } else {
            ','
        };
        text += &format!("{separator}{value}");
    }
    text
}
