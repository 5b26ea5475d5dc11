//! The tabs and the panels that an action can name.

/// The tabs at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Maps,
    Mistakes,
    Lessons,
    /// The maps of the further puzzles.
    More,
}

impl Category {
    pub const ALL: [Self; 4] = [Self::Maps, Self::Mistakes, Self::Lessons, Self::More];
}

/// The tabs of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Search,
    Solution,
    Play,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Search, Self::Solution, Self::Play];
}

/// The side panels of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Queue,
    Code,
    Chart,
    /// The map as nodes and edges, which only a slide asks for.
    Graph,
}

/// What the code panel is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    Pseudocode,
    Python,
    Cpp,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Pseudocode, Self::Python, Self::Cpp];
}
