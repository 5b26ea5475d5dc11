//! Maps, and the breadth-first search of them. It knows no puzzle, file or terminal.

#[cfg(feature = "app")]
pub mod bfs;
pub mod map;
pub mod mistake;
pub mod search;
pub mod variant;

#[cfg(all(test, feature = "app"))]
mod tests;
