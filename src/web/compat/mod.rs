//! Released JavaScript names that the pages no longer need, written on top of the rest of the crate.

#[cfg(feature = "web-archive")]
mod archive;
#[cfg(feature = "web-library")]
pub(super) mod library;
#[cfg(feature = "web-mines")]
mod mines;
#[cfg(feature = "web-archive")]
mod practice;
#[cfg(feature = "web-slide")]
mod slide;
