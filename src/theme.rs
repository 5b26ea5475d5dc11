//! Every colour, from the 256 that all terminals have.
//!
//! Things that must be told apart differ in lightness, and mostly along blue and orange, which
//! colour-blind eyes keep. Each also has a marker, which is all that `mono` goes by.

use ratatui::style::{Color, Modifier, Style};

use crate::i18n::Lang;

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
    // Tiles. Some come in two shades, laid like a chessboard.
    Floor,
    Floor2,
    Done,
    Done2,
    OnDone,
    Queued,
    Queued2,
    OnQueued,
    Current,
    Fresh,
    OnFresh,
    Visited,
    Path,
    Blocked,
    Sweep,
    Sweep2,
    Goal,
    OnGoal,
    Cursor,
    // Pictures.
    Wall,
    OnWall,
    Paint(Paint),
    /// A piece that is too small for its picture.
    Piece,
    Ghost,
    Trail,
    // Pixels too small for a marker, which have a texture instead.
    Reached,
    Reached2,
    Wave,
    Bar,
    Excess,
}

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
            Self::Floor => (236, 255),
            Self::Floor2 => (237, 254),
            Self::Done | Self::Reached => (24, 153),
            Self::Done2 | Self::Reached2 => (25, 117),
            Self::OnDone => (195, 17),
            Self::Queued => (81, 26),
            Self::Queued2 => (45, 25),
            Self::Wave => (123, 20),
            Self::OnQueued => (16, 231),
            Self::Current => (208, 208),
            Self::Fresh => (231, 16),
            Self::OnFresh => (16, 231),
            Self::Visited => (245, 249),
            Self::Path => (220, 220),
            Self::Blocked => (161, 161),
            Self::Bar => (31, 74),
            Self::Excess => (211, 204),
            Self::Sweep => (60, 189),
            Self::Sweep2 => (61, 183),
            Self::Goal => (58, 229),
            Self::OnGoal => (227, 94),
            Self::Cursor => (219, 127),
            Self::Wall => (22, 65),
            Self::OnWall => (71, 194),
            Self::Paint(paint) => (paint.dark, paint.light),
            Self::Piece => (223, 216),
            Self::Ghost => (248, 245),
            Self::Trail => (214, 202),
        }
    }

    /// The ink that can be read on this one.
    pub fn lettering(self) -> Self {
        match self {
            Self::Done | Self::Done2 => Self::OnDone,
            Self::Queued | Self::Queued2 => Self::OnQueued,
            Self::Fresh => Self::OnFresh,
            Self::Goal => Self::OnGoal,
            Self::Blocked => Self::White,
            Self::Current | Self::Path | Self::Visited => Self::Black,
            Self::Text | Self::Accent | Self::Cursor => Self::Paper,
            Self::Wall => Self::OnWall,
            _ => Self::Text,
        }
    }

    /// The character that stands for the ink where it has neither colour nor shape.
    pub fn texture(self) -> Option<char> {
        Some(match self {
            Self::Wall | Self::Excess => '#',
            Self::Paint(paint) => return paint.texture,
            Self::Wave => 'o',
            Self::Piece => '@',
            Self::Trail => '*',
            Self::Ghost => ':',
            Self::Reached | Self::Reached2 => '.',
            Self::Bar => '|',
            _ => return None,
        })
    }

    /// Whether `mono` draws the ink as a solid pixel.
    pub fn is_solid(self) -> bool {
        matches!(
            self,
            Self::Piece | Self::Wave | Self::Bar | Self::Paint(Paint { is_solid: true, .. })
        )
    }

    /// Whether `mono` draws the ink by its texture even where it has half blocks.
    pub fn is_shaded(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Trail | Self::Ghost | Self::Reached | Self::Reached2 | Self::Excess
        )
    }

    /// Whether text on this ink is reversed in `mono`.
    fn stands_out(self) -> bool {
        use Ink::*;
        matches!(self, Queued | Queued2 | Current | Fresh | Path | Blocked | Text | Accent | Cursor)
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
        let is_quiet = self == Self::Mono && matches!(ink, Ink::Dim | Ink::Faint | Ink::OnWall);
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
            Self::Mono => self.text(ink),
            _ => self.bold(ink).bg(self.colour(ground)),
        }
    }
}
