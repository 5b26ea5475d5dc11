//! Pictures of a search, for slides and handouts.

pub mod svg;
