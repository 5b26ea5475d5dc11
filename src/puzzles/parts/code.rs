//! A puzzle's solutions, and the things that a line of one can do.

use include_dir::{Dir, include_dir};

use crate::puzzles::ProblemId;
use crate::solver::map::Map;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/solutions");

/// Complete programs that read the judge's input, exactly as in `assets/solutions`.
///
/// The code panel shows the lines from the one tagged `@bfs` to the next blank one. Each of them
/// ends in a comment that says what it does, such as `# @take` or `// @spent @blocked`: see
/// [`CodeLine::tagged`]. The user never sees these tags.
pub struct Solutions {
    pub python: &'static str,
    pub cpp: &'static str,
}

impl ProblemId {
    /// The judge's problem of which every map is a plain maze.
    pub fn plain_maze() -> Option<Self> {
        Self::numbers().find(|one| one.rules().has_k() && one.problem().fixed_k() == Some(0))
    }

    /// The programs that read this problem's input. A user's own puzzle has none.
    pub fn solutions(self) -> Option<Solutions> {
        let name = if Some(self) == Self::plain_maze() { "maze" } else { &self.puzzle.to_string() };
        let text = |extension| FILES.get_file(format!("{name}.{extension}"))?.contents_utf8();
        Some(Solutions { python: text("py")?, cpp: text("cpp")? })
            .filter(|_| self.puzzle.path().is_none())
    }
}

impl Map {
    /// The programs whose search fits this map.
    pub(crate) fn solutions(&self) -> Option<Solutions> {
        ProblemId::plain_maze()
            .filter(|_| self.is_plain_maze())
            .unwrap_or(self.puzzle().into())
            .solutions()
    }
}

/// A line of a solution, apart from its tags.
pub struct SourceLine<'a> {
    pub code: &'a str,
    pub tags: Vec<&'a str>,
}

/// The lines of one of the [`Solutions`].
pub fn source_lines(program: &str) -> impl Iterator<Item = SourceLine<'_>> {
    program.lines().map(|line| {
        let (code, tags) = line.split_once("# @").or(line.split_once("// @")).unwrap_or((line, ""));
        let tags = tags.split_whitespace().map(|tag| tag.trim_start_matches('@'));
        SourceLine { code: code.trim_end(), tags: tags.collect() }
    })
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
    /// Skips a move that would use more than K.
    Spent,
    Blocked,
    Visited,
    Add,
    Distance,
    Parent,
    NoWay,
}

impl CodeLine {
    /// What a line with this tag does. The other kinds of line are only in the pseudocode.
    pub fn tagged(tag: &str) -> Option<Self> {
        Some(match tag {
            "start" => Self::Start,
            "while" => Self::While,
            "take" => Self::Take,
            "goal" => Self::Goal,
            "each-move" => Self::EachMove,
            "next-cell" => Self::NextCell,
            "next-plane" => Self::NextPlane,
            "spent" => Self::Spent,
            "blocked" => Self::Blocked,
            "visited" => Self::Visited,
            "add" => Self::Add,
            "no-way" => Self::NoWay,
            _ => return None,
        })
    }
}
