//! Minesweeper: open every cell that holds no mine.
//!
//! ```
//! use tilebox::History;
//! use tilebox::mines::coach::{Odds, Sight};
//! use tilebox::mines::{Action, Field, Mines};
//!
//! let mut game = History::new(Mines::fixed(Field::parse("*....")?));
//! game.make(Action::Reveal.at(1))?;
//!
//! // One mine in all, and it touches the 1: so the last two cells are safe.
//! let odds = Odds::of(&Sight::of(game.rules(), game.position()))?;
//! assert_eq!(odds.risks, [0.5, 0.0, 0.5, 0.0, 0.0]);
//! # Ok::<(), tilebox::Problem>(())
//! ```

pub mod coach;
mod dealer;
pub mod drill;
mod field;
mod figures;
mod layouts;
mod links;
mod logic;
mod moves;
mod rules;
mod seen;
mod shape;
mod start;
mod view;

pub use field::Field;
pub use figures::Figures;
pub use links::PRESETS;
pub use moves::{Action, Click, Cover, MarkOrder, Move};
pub use rules::{Mines, Position};
pub use seen::Seen;
pub use shape::Shape;
pub use view::View;
