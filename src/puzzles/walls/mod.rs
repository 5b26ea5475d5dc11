//! Putting walls on a map, for any puzzle: the tools that random and special maps are made with.

mod route;
mod scatter;
mod winding;

#[cfg(test)]
pub use route::needs_move;
pub use route::{carved, carved_to_corner, scatter_around_route, seal_goal};
pub use scatter::{ends, scatter, with_more_walls, with_walls};
pub use winding::Lanes;
