//! The map reader: what it reads, what it refuses, and what holds for any input.

mod forms;
mod properties;
mod refusals;
#[path = "../support/mod.rs"]
mod support;
