//! Colours. The hues are Okabe and Ito's, which stay apart for colour-blind eyes; and whatever
//! has a colour also has a shape or a letter of its own, so that grey will do.

use crate::support::theme::Theme;

pub type Colour = &'static str;

pub struct Colours {
    pub paper: Colour,
    pub ink: Colour,
    pub faint_ink: Colour,
    pub floor: Colour,
    pub grid: Colour,
    pub wall: Colour,
    pub wall_picture: Colour,
    pub start: Colour,
    pub goal: Colour,
    pub path: Colour,
    /// What only a search under way has: the queue, the current state and what stops a move.
    pub waiting: Colour,
    pub current: Colour,
    pub alarm: Colour,
    /// The room that a turn needs, and the cells where a long piece has no room.
    pub sweep: Colour,
    pub void: Colour,
    /// What a slide points at, or the reader marks.
    pub pointer: Colour,
    /// The rim and the middle of a piece of several cells.
    pub piece: [Colour; 2],
    /// The ground of a page's code and buttons.
    pub band: Colour,
    /// From the nearest states to the farthest. `ink` is legible on all of them.
    pub distances: [Colour; 8],
}

impl Colours {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::Mono => &MONO,
        }
    }
}

const LIGHT: Colours = Colours {
    paper: "#ffffff",
    ink: "#18212b",
    faint_ink: "#5d6975",
    floor: "#ffffff",
    grid: "#b9c3cd",
    wall: "#39454f",
    wall_picture: "#9fb5a8",
    start: "#0072b2",
    goal: "#007f5c",
    path: "#c85200",
    waiting: "#0b66a8",
    current: "#ffe2b8",
    alarm: "#c4162a",
    sweep: "#e6e0f7",
    void: "#d5dbe1",
    pointer: "#a82c8c",
    piece: ["#6e4219", "#b07a43"],
    band: "#f1f4f7",
    distances: [
        "#eef6fc", "#e0effa", "#d1e7f7", "#c1def4", "#b0d5f1", "#9fcbed", "#8dc1e9", "#7bb7e5",
    ],
};

const DARK: Colours = Colours {
    paper: "#11161c",
    ink: "#eef2f6",
    faint_ink: "#9aa7b4",
    floor: "#171e26",
    grid: "#3d4955",
    wall: "#7d8893",
    wall_picture: "#2b353e",
    start: "#7fcbf5",
    goal: "#f0e442",
    path: "#f59e2e",
    waiting: "#7fcbf5",
    current: "#6b4a1c",
    alarm: "#ff7a85",
    sweep: "#3b3560",
    void: "#07090c",
    pointer: "#f08fdc",
    piece: ["#8a5a2b", "#d29a5c"],
    band: "#1d252e",
    distances: [
        "#1a3047", "#1b3854", "#1c4061", "#1d486e", "#1e507b", "#1f5888", "#206095", "#2168a2",
    ],
};

const MONO: Colours = Colours {
    paper: "#ffffff",
    ink: "#000000",
    faint_ink: "#555555",
    floor: "#ffffff",
    grid: "#a6a6a6",
    wall: "#858585",
    wall_picture: "#ffffff",
    start: "#000000",
    goal: "#000000",
    path: "#000000",
    waiting: "#555555",
    current: "#d0d0d0",
    alarm: "#000000",
    sweep: "#e6e6e6",
    void: "#c3c3c3",
    pointer: "#000000",
    piece: ["#000000", "#858585"],
    band: "#f4f4f4",
    distances: [
        "#f4f4f4", "#ededed", "#e6e6e6", "#dfdfdf", "#d8d8d8", "#d1d1d1", "#cacaca", "#c3c3c3",
    ],
};
