//! What can be wrong with a lesson file.

use std::io;

use super::facts;
use crate::mapfile::ReadError;
use crate::mapfile::load::LoadError;
use crate::puzzles::Puzzle;
use crate::solver::map::MapError;
use crate::solver::variant::Variant;

#[derive(Debug)]
pub struct LessonError {
    /// The line of the file, counted from 1.
    pub line: usize,
    pub kind: LessonErrorKind,
}

#[derive(Debug)]
pub enum LessonErrorKind {
    Unreadable(io::Error),
    NotAField,
    UnknownKey(String),
    /// The value is none of these.
    Expected(&'static str),
    OutsideSlide,
    NoSlides,
    StrayTitle,
    NoMap,
    NoSuchMap(String),
    /// There are rows below a name that is not a puzzle's.
    NameAndRows(String),
    InlineMap(ReadError),
    MapFile(LoadError),
    Jumps(MapError),
    NoK(Puzzle),
    Misfit(Variant, Puzzle),
    /// The search or the path has only this many steps.
    PastTheEnd(u64),
    NoDifference,
    NoCause,
    NothingToPredict,
    ComparisonInPrediction,
    GraphOfPlanes,
    NoBlock,
    OffBoard,
    OpenBrace,
    UnknownFact(String),
    WrongFact {
        name: String,
        value: String,
    },
}

/// Why a line has no effect. The lesson opens all the same, and says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unused {
    /// Its key comes again on this line.
    Repeated(usize),
    /// It means nothing beside the line that is quoted here.
    Overridden(&'static str),
    /// Its file holds so many maps.
    OtherMaps(usize),
}

impl LessonErrorKind {
    pub const KEYS: &str = "lesson, about, slide, step, say, ask, keys, code, lines, map, jumps, show, \
        at, mistake, pruned, panels, planes, inspect, highlight, pieces, run";
    pub const FACTS: &str = facts::NAMES;
}
