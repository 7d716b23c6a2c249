//! The four ways a tile can slide.

use crate::problem::{Problem, excerpt, problem};

/// A way to slide. The numbers are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    /// Towards the first column.
    Left = 0,
    /// Towards the last column.
    Right = 1,
    /// Towards the first row.
    Up = 2,
    /// Towards the last row.
    Down = 3,
}

impl Direction {
    /// Every direction, in the order of its number.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The direction in the two low bits of a stored move.
    pub fn from_code(code: u16) -> Self {
        Self::ALL[usize::from(code & 3)]
    }

    /// The direction that takes this one back.
    pub fn opposite(self) -> Self {
        Self::from_code(self as u16 ^ 1)
    }

    /// `"left"`, `"right"`, `"up"` or `"down"`.
    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }
}

impl std::str::FromStr for Direction {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        let found = Self::ALL.into_iter().find(|way| way.name() == name);
        found.ok_or_else(|| {
            problem!("“{0}” is not a direction. Use left, right, up or down.", excerpt(name))
        })
    }
}
