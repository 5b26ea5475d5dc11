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
    distances: [
        "#f4f4f4", "#ededed", "#e6e6e6", "#dfdfdf", "#d8d8d8", "#d1d1d1", "#cacaca", "#c3c3c3",
    ],
};
