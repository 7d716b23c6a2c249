//! The names that things are stored under, in local storage and in the archive alike.

use crate::save::{Kind, checksum};
use crate::text::{after, cut};

const OURS: &str = Key::OURS;
/// Format 2 has keys of its own: a tab of the first release moves aside whatever it cannot read.
const SECOND: &str = "v2:";

/// Something that is stored for one of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Game(Kind, u64),
    Records(Kind),
    /// The game in play, written whole now and then.
    Playing(Kind),
    /// Its changes since.
    Journal(Kind),
    /// The journal of format 1, as it was when its game was last taken over.
    Adopted(Kind),
}

impl Key {
    pub const OURS: &str = "tilebox:";
    /// The page owns the settings; here they are only text to carry along.
    pub const SETTINGS: &str = "tilebox:settings";
    pub const ASIDE: &str = "tilebox:aside:";
    /// Entries of an export that this release does not know.
    pub const FOREIGN: &str = "tilebox:v2:entry:";

    fn spelt(self, format: &str, journal: &str) -> String {
        let (kind, what) = match self {
            Self::Game(kind, id) => return format!("{OURS}{format}{}:game:{id}", kind.name()),
            Self::Records(kind) => (kind, "records"),
            Self::Playing(kind) => (kind, "playing"),
            Self::Journal(kind) => (kind, journal),
            Self::Adopted(kind) => (kind, "adopted"),
        };
        format!("{OURS}{format}{}:{what}", kind.name())
    }

    pub fn name(self) -> String {
        self.spelt(SECOND, "journal")
    }

    /// Its name in format 1.
    pub fn first_name(self) -> String {
        self.spelt("", "current")
    }

    /// Reads either name.
    pub fn parse(name: &str) -> Option<Self> {
        let rest = after(name, OURS)?;
        let (kind, what) = cut(after(rest, SECOND).unwrap_or(rest), b':')?;
        let kind = Kind::named(kind)?;
        let game = after(what, "game:").and_then(Self::parse_id).map(|id| Self::Game(kind, id));
        let others =
            [Self::Records, Self::Playing, Self::Journal, Self::Adopted].map(|key| key(kind));
        game.into_iter().chain(others).find(|key| key.name() == name || key.first_name() == name)
    }

    /// An id is the time that a game was first stored, so it fits a JavaScript number with room to spare.
    pub fn parse_id(text: &str) -> Option<u64> {
        text.parse().ok().filter(|&id| id < 1 << 51)
    }

    /// Whether it is one tab's own copy of a backed-up entry, made where there is no database: its key,
    /// a space and its text.
    pub fn is_spare(name: &str) -> bool {
        after(name, OURS)
            .and_then(|rest| after(rest, SECOND))
            .is_some_and(|rest| rest.split(':').nth(1) == Some("spare"))
    }

    pub fn is_ours(name: &str) -> bool {
        after(name, OURS).is_some()
    }

    /// Where a text is kept that cannot stay under its own name.
    pub fn aside(name: &str, text: &str) -> String {
        format!("{}{}:{name}", Self::ASIDE, checksum(text.as_bytes()))
    }

    /// The id to try when another game has this one. The step differs from game to game, so that
    /// two long runs of ids do not push each other along one by one.
    pub fn next_id(id: u64, of_game: &[u8]) -> u64 {
        (id + 1 + u64::from(checksum(of_game) >> 12)) % (1 << 51)
    }

    /// The id whose [next](Self::next_id) is this one.
    pub fn previous_id(id: u64, of_game: &[u8]) -> Option<u64> {
        id.checked_sub(Self::next_id(0, of_game))
    }
}
