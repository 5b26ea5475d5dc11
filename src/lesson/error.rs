//! What can be wrong with a lesson file.

use super::facts;
use crate::load::LoadError;
use crate::map::MapError;
use crate::mapfile::ReadError;
use crate::mistake::Mistake;
use crate::puzzles::Puzzle;

#[derive(Debug)]
pub struct LessonError {
    pub line: usize,
    pub fault: LessonFault,
}

#[derive(Debug)]
pub enum LessonFault {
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
    NoK(Puzzle),
    Misfit(Mistake, Puzzle),
    /// The search or the path has only this many steps.
    PastTheEnd(u64),
    NoDifference,
    NoCause,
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

impl LessonFault {
    pub const KEYS: &str = "lesson, about, slide, step, say, map, jumps, show, at, mistake, panels, planes, inspect, run";
    pub const FACTS: &str = facts::NAMES;
}
