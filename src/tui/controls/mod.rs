//! What the user can ask for, and by which key or click. It knows nothing of what then happens.

mod action;
mod camera;
pub mod keys;
mod regions;
mod targets;

pub use action::{Action, Arrow, Direction, Pointer};
pub use camera::Camera;
pub use regions::{BoardRegion, Regions, Zooms};
pub use targets::{Category, Notation, Panel, Tab};
