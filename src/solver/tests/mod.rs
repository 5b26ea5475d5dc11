//! The engine's answers, layers, paths and moments, held against an independent search.

mod naive;
mod search;
