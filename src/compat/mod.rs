//! Released names that the rest of the crate no longer needs, written on top of it. Each is exported
//! from where it always was. Nothing outside this folder and `web/compat` uses them.

pub mod library;
pub mod marks;
pub mod mines;
mod practice;
mod session;
pub mod slide;
pub mod status;
pub(crate) mod twenty48_coach;
