//! A puzzle's solutions, and the things that a line of one can do.

/// Complete programs that read the judge's input. The search in each is a function `bfs` with the
/// same skeleton, by which the code panel knows its lines.
pub struct Solutions {
    pub python: &'static str,
    pub cpp: &'static str,
}

/// What a line of a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLine {
    Start,
    StartDistance,
    While,
    Take,
    Goal,
    EachMove,
    /// Works out the cell that a move leads to.
    NextCell,
    NextPlane,
    /// The test of K.
    Spent,
    Blocked,
    Visited,
    Add,
    Distance,
    Parent,
    NoWay,
}
