//! Every colour, from the 256 that all terminals have.
//!
//! Things that must be told apart differ in lightness, and mostly along blue and orange, which
//! colour-blind eyes keep. Each also has a marker, which is all that `mono` goes by.

use ratatui::style::{Color, Modifier, Style};

use crate::support::i18n::Lang;

/// How things are drawn: the choices that every screen and export shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub theme: Theme,
    /// Draw with ASCII only.
    pub ascii: bool,
    pub lang: Lang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    Dark,
    Light,
    Mono,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::Mono];
}

/// A colour of a puzzle's own pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub dark: u8,
    pub light: u8,
    /// What stands for it in `--ascii`.
    pub texture: Option<char>,
    /// Whether `mono` draws it.
    pub is_solid: bool,
}

impl Paint {
    /// For scenery, which `mono` and `--ascii` draw with letters instead.
    pub const fn scenery(dark: u8, light: u8) -> Ink {
        Ink::Paint(Self { dark, light, texture: None, is_solid: false })
    }

    /// For the body of a piece.
    pub const fn solid(dark: u8, light: u8, texture: char) -> Ink {
        Ink::Paint(Self { dark, light, texture: Some(texture), is_solid: true })
    }

    /// For the light parts of a piece, which `mono` leaves blank.
    pub const fn hollow(dark: u8, light: u8, texture: char) -> Ink {
        Ink::Paint(Self { dark, light, texture: Some(texture), is_solid: false })
    }
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    // The page.
    Paper,
    Band,
    Text,
    Dim,
    Faint,
    Accent,
    Cool,
    Alarm,
    Black,
    White,
    // Tiles.
    /// Where the piece cannot be.
    Void,
    /// Where it can, in two shades that are laid like a chessboard.
    Floor,
    Floor2,
    /// Visited, from the nearest at 0 to the last of [`SHADES`].
    Done(u8),
    /// Visited more than once, from a few times at 0 to very many at 2.
    Copied(u8),
    /// Waiting: the layer that is leaving the queue, and the one that is joining it.
    Front,
    Next,
    Current,
    Path,
    Visited,
    Blocked,
    Sweep,
    Goal,
    Cursor,
    Wall,
    // What is written on tiles.
    OnDone,
    OnWaiting,
    OnGoal,
    OnWall,
    Edge,
    /// A line in the colour of the path.
    Trail,
    /// A mark about planes.
    Crossing,
    // Pictures.
    Paint(Paint),
    /// A piece that is too small for its picture.
    Piece,
    Ghost,
    PaleGhost,
    Shadow,
    // The bars of the chart.
    Bar,
    Excess,
}

/// How many shades distances are shown in.
pub const SHADES: u8 = 5;

impl Ink {
    /// In the dark theme, and in the light one.
    fn indices(self) -> (u8, u8) {
        match self {
            Self::Paper => (234, 231),
            Self::Band => (236, 254),
            Self::Text => (253, 233),
            Self::Dim => (246, 241),
            Self::Faint => (240, 248),
            Self::Accent => (214, 130),
            Self::Cool => (81, 25),
            Self::Alarm => (211, 161),
            Self::Black => (16, 16),
            Self::White => (231, 231),
            Self::Void => (235, 252),
            Self::Floor => (238, 255),
            Self::Floor2 => (239, 254),
            Self::Done(shade) => {
                [(17, 195), (18, 153), (19, 117), (25, 111), (26, 75)][usize::from(shade)]
            }
            Self::Copied(heat) => [(94, 223), (130, 216), (166, 209)][usize::from(heat)],
            Self::Front => (45, 26),
            Self::Next => (231, 17),
            Self::Current => (215, 215),
            Self::Path => (220, 220),
            Self::Visited => (246, 247),
            Self::Blocked => (196, 161),
            Self::Sweep => (60, 225),
            Self::Goal => (58, 229),
            Self::Cursor => (219, 127),
            Self::Wall => (235, 248),
            Self::OnDone => (231, 16),
            Self::OnWaiting => (16, 231),
            Self::OnGoal => (227, 94),
            Self::OnWall => (65, 242),
            Self::Edge => (153, 19),
            Self::Trail => (220, 166),
            Self::Crossing => (222, 94),
            Self::Paint(paint) => (paint.dark, paint.light),
            Self::Piece => (208, 202),
            Self::Ghost => (244, 245),
            Self::PaleGhost => (252, 249),
            Self::Shadow => (232, 243),
            Self::Bar => (31, 74),
            Self::Excess => (211, 204),
        }
    }

    /// The background of a state that was queued this many times.
    pub fn copied(copies: usize) -> Self {
        Self::Copied(match copies {
            ..4 => 0,
            4..16 => 1,
            _ => 2,
        })
    }

    /// The ink for text on this background.
    pub fn lettering(self) -> Self {
        match self {
            Self::Done(_) | Self::Copied(_) => Self::OnDone,
            Self::Front | Self::Next => Self::OnWaiting,
            Self::Goal => Self::OnGoal,
            Self::Wall => Self::OnWall,
            Self::Blocked => Self::White,
            Self::Current | Self::Path | Self::Visited | Self::Piece => Self::Black,
            Self::Paint(_) | Self::Ghost | Self::PaleGhost => Self::Black,
            Self::Text | Self::Accent | Self::Cursor => Self::Paper,
            _ => Self::Text,
        }
    }

    /// The ink for a mark on this background: `ink` itself if the background is plain enough for it
    /// to show, and otherwise [`lettering`](Self::lettering).
    pub fn bearing(self, ink: Self) -> Self {
        use Ink::*;
        match self {
            Paper | Void | Floor | Floor2 | Done(_) | Goal | Wall | Sweep => ink,
            Paint(paint) if paint.texture.is_none() => ink,
            _ => self.lettering(),
        }
    }

    /// What a ghost has in place of this ink of the piece.
    pub fn ghostly(self) -> Self {
        let is_pale = matches!(self, Self::Paint(paint) if rgb(paint.dark)[1] > 120);
        if is_pale { Self::PaleGhost } else { Self::Ghost }
    }

    /// The character that stands for the ink where it has neither colour nor shape.
    pub fn texture(self) -> Option<char> {
        Some(match self {
            Self::Paint(paint) => return paint.texture,
            Self::Wall | Self::Excess => '#',
            Self::Front | Self::Next => 'o',
            Self::Piece => '@',
            Self::Trail => '*',
            Self::Ghost | Self::PaleGhost => ':',
            Self::Shadow => '_',
            Self::Done(_) => '.',
            Self::Copied(_) => '%',
            Self::Bar => '|',
            _ => return None,
        })
    }

    /// Whether `mono` draws the ink as a solid pixel.
    pub fn is_solid(self) -> bool {
        use Ink::*;
        match self {
            Paint(paint) => paint.is_solid,
            _ => matches!(self, Piece | Front | Next | Bar | Text),
        }
    }

    /// Whether `mono` draws the ink by its texture even where it has half blocks.
    pub fn is_shaded(self) -> bool {
        !self.is_solid() && !matches!(self, Self::Paint(_) | Self::PaleGhost)
    }

    /// Whether text on this ink is reversed in `mono`.
    fn stands_out(self) -> bool {
        use Ink::*;
        matches!(self, Front | Next | Current | Piece | Blocked | Text | Accent | Cursor)
    }
}

impl Theme {
    pub fn colour(self, ink: Ink) -> Color {
        match self {
            Self::Dark => Color::Indexed(ink.indices().0),
            Self::Light => Color::Indexed(ink.indices().1),
            Self::Mono => Color::Reset,
        }
    }

    /// Text in `ink`, on whatever is there.
    pub fn text(self, ink: Ink) -> Style {
        let style = Style::new().fg(self.colour(ink));
        let is_quiet =
            self == Self::Mono && matches!(ink, Ink::Dim | Ink::Faint | Ink::OnWall | Ink::Edge);
        if is_quiet { style.add_modifier(Modifier::DIM) } else { style }
    }

    pub fn bold(self, ink: Ink) -> Style {
        self.text(ink).add_modifier(Modifier::BOLD)
    }

    /// Bold text on a patch of `ground`.
    pub fn patch(self, ground: Ink) -> Style {
        let ink = ground.lettering();
        match self {
            Self::Mono if ground.stands_out() => {
                self.bold(ink).add_modifier(Modifier::REVERSED).remove_modifier(Modifier::DIM)
            }
            Self::Mono if ground == Ink::Path => self.bold(ink),
            Self::Mono => self.text(ink),
            _ => self.bold(ink).bg(self.colour(ground)),
        }
    }
}

/// A colour of the xterm palette: a cube of six levels from 16, and a ramp of greys from 232.
pub fn rgb(index: u8) -> [u8; 3] {
    let level = |n: u8| if n == 0 { 0 } else { 55 + 40 * n };
    match index {
        ..16 => [0; 3],
        16..232 => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
        232.. => [8 + 10 * (index - 232); 3],
    }
}
