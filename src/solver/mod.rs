//! Maps, and the breadth-first search of them. It knows no puzzle, file or terminal.

pub mod map;
pub mod mistake;
pub mod search;

#[cfg(all(test, feature = "app"))]
mod tests;
