//! A puzzle's solutions, and the things that a line of one can do.

/// Complete programs that read the judge's input, exactly as in `assets/solutions`.
///
/// The code panel shows the lines from the one tagged `@bfs` to the next blank one. Each of them
/// ends in a comment that says what it does, such as `# @take` or `// @spent @blocked`: see
/// [`CodeLine::tagged`]. The user never sees these tags.
pub struct Solutions {
    pub python: &'static str,
    pub cpp: &'static str,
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
