//! The engine's answers, layers, paths and moments, held against an independent search.

mod any_rules;
mod course;
mod naive;
mod search;
