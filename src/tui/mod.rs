//! The terminal app: its state, its drawing, and the loop that joins them to a terminal.

pub mod app;
#[doc(hidden)]
pub mod bench;
pub mod controls;
pub mod editor;
pub mod host;
pub mod lesson;
pub mod player;
pub mod task;
pub mod terminal;
pub mod view;

#[cfg(test)]
mod tests;
