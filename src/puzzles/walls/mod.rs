//! Putting walls and ends on a map, for any puzzle: the tools that random and special maps are made
//! with.

mod ends;
mod route;
mod scatter;
mod winding;

pub use ends::{in_corners, with_ends_on_board};
pub use route::{carved, scatter_around_route, sealed};
pub use scatter::{scatter, with_more_walls};
pub use winding::Lanes;
