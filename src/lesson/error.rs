//! What can be wrong with a lesson file.

use logjump::internal::Mistake;
use logjump::{MapError, Puzzle, ReadError};

use super::facts;
use crate::load::LoadError;

#[derive(Debug)]
pub struct LessonError {
    pub line: usize,
    pub problem: Problem,
}

#[derive(Debug)]
pub enum Problem {
    NotAField,
    UnknownKey(String),
    /// The value is none of these.
    Expected(&'static str),
    OutsideSlide,
    NoSlides,
    StrayTitle,
    NoMap,
    NoSuchMap(String),
    InlineMap(ReadError),
    MapFile(LoadError),
    Jumps(MapError),
    JumpsOnLog,
    Misfit(Mistake, Puzzle),
    /// The search or the path has only this many steps.
    PastTheEnd(u64),
    NoDifference,
    NothingToPredict,
    MistakeInPrediction,
    OffBoard,
    OpenBrace,
    UnknownFact(String),
    WrongFact {
        name: String,
        value: String,
    },
}

impl Problem {
    pub const KEYS: &str = "lesson, about, slide, step, say, map, jumps, show, at, mistake, panels, planes, inspect, run";
    pub const FACTS: &str = facts::NAMES;
}
