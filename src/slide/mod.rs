//! The sliding puzzle: put the tiles in order, with the blank last.
//!
//! ```
//! use tilebox::slide::coach::Solver;
//! use tilebox::slide::{Board, Slide};
//! use tilebox::History;
//!
//! let board = Board::parse("1,2,3/4,5,6/0,7,8")?;
//! let plan = Solver::default().solve(&board);
//! assert_eq!((plan.moves.len(), plan.optimal), (2, true));
//!
//! let mut game = History::new(Slide::new(board));
//! for direction in plan.moves {
//!     game.make(direction)?;
//! }
//! assert!(game.is_won());
//! # Ok::<(), tilebox::Problem>(())
//! ```

mod averages;
mod board;
pub mod coach;
pub mod drill;
pub mod notation;
mod rules;
mod view;

pub use averages::average_of;
pub use board::{Board, SIDES};
pub use rules::{Position, Run, Slide};
pub use view::View;
