//! Every colour. The ramp of distances is in true colour, and the rest are of the 256 that all
//! terminals have.
//!
//! Things that must be told apart differ in lightness, and mostly along blue and orange, which
//! colour-blind eyes keep. In `mono`, each has a marker instead.

use ratatui::style::{Color, Modifier, Style};
use termprofile::{DetectorSettings, EnvVarSource, IsTerminal, TermProfile, TermVar, TermVars};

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
    // The screen and its text.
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
    Floor,
    /// Visited, from the nearest at 0 to the last of [`SHADES`].
    Done(u8),
    /// Visited more than once, from a few times at 0 to very many at 2.
    Copied(u8),
    /// In the queue, and just added to it by the current state.
    Waiting,
    New,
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
    /// A line in the colour of the current state.
    Moving,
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
pub const SHADES: u8 = 64;

/// The nearest and the farthest shade, in the dark theme and in the light one.
const RAMPS: [[[u8; 3]; 2]; 2] =
    [[[30, 42, 98], [38, 112, 204]], [[222, 238, 255], [116, 172, 246]]];
/// What stands in for the shades where there are only 256 colours, from the nearest to the farthest.
const RAMPS_256: [&[u8]; 2] = [&[17, 18, 19, 25, 26], &[195, 153, 117, 111, 75]];

impl Ink {
    /// In the dark theme, and in the light one.
    fn indices(self) -> (u8, u8) {
        match self {
            Self::Paper => (234, 231),
            Self::Band => (236, 254),
            Self::Text => (253, 233),
            Self::Dim => (246, 241),
            Self::Faint => (241, 248),
            Self::Accent => (214, 130),
            Self::Cool => (81, 25),
            Self::Alarm => (211, 161),
            Self::Black => (16, 16),
            Self::White => (231, 231),
            Self::Void => (235, 253),
            Self::Floor => (237, 255),
            Self::Done(shade) => {
                let pick =
                    |ramp: &[u8]| ramp[usize::from(shade) * ramp.len() / usize::from(SHADES)];
                (pick(RAMPS_256[0]), pick(RAMPS_256[1]))
            }
            Self::Copied(heat) => [(94, 223), (130, 216), (166, 209)][usize::from(heat)],
            Self::Waiting => (45, 26),
            Self::New => (231, 17),
            Self::Current => (215, 215),
            Self::Path => (220, 220),
            Self::Visited => (246, 247),
            Self::Blocked => (196, 161),
            Self::Sweep => (60, 189),
            Self::Goal => (58, 229),
            Self::Cursor => (219, 127),
            Self::Wall => (235, 248),
            Self::OnDone => (231, 16),
            Self::OnWaiting => (16, 231),
            Self::OnGoal => (227, 94),
            Self::OnWall => (65, 242),
            Self::Edge => (153, 19),
            Self::Trail => (220, 166),
            Self::Moving => (215, 166),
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
            Self::Waiting | Self::New => Self::OnWaiting,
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
            Paper | Void | Floor | Done(_) | Goal | Wall | Sweep => ink,
            Paint(paint) if paint.texture.is_none() => ink,
            _ => self.lettering(),
        }
    }

    /// Whether this is an ink of the piece or of its ghost.
    pub fn is_of_piece(self) -> bool {
        match self {
            Self::Paint(paint) => paint.texture.is_some(),
            _ => matches!(self, Self::Piece | Self::Ghost | Self::PaleGhost),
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
            Self::Waiting | Self::New => 'o',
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
            _ => matches!(self, Piece | Waiting | New | Bar | Text),
        }
    }

    /// Whether `mono` draws the ink by its texture even where it has half blocks.
    pub fn is_shaded(self) -> bool {
        !self.is_solid() && !matches!(self, Self::Paint(_) | Self::PaleGhost)
    }

    /// Whether text on this ink is reversed in `mono`.
    fn stands_out(self) -> bool {
        use Ink::*;
        matches!(self, Waiting | New | Current | Piece | Blocked | Text | Accent | Cursor)
    }
}

impl Theme {
    pub fn colour(self, ink: Ink) -> Color {
        match (self, ink) {
            (Self::Mono, _) => Color::Reset,
            (_, Ink::Done(shade)) => {
                let [near, far] = RAMPS[usize::from(self == Self::Light)];
                let share = f64::from(shade) / f64::from(SHADES - 1);
                let mix =
                    |at: usize| f64::from(near[at]) * (1.0 - share) + f64::from(far[at]) * share;
                Color::Rgb(mix(0).round() as u8, mix(1).round() as u8, mix(2).round() as u8)
            }
            _ => self.colour_of_256(ink),
        }
    }

    fn colour_of_256(self, ink: Ink) -> Color {
        let (dark, light) = ink.indices();
        Color::Indexed(if self == Self::Light { light } else { dark })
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

/// The theme and the shade that a true `colour` is, by where its green lies on their ramp.
pub fn shade_of(colour: Color) -> Option<(Theme, u8)> {
    let Color::Rgb(_, green, _) = colour else { return None };
    [Theme::Dark, Theme::Light].into_iter().zip(RAMPS).find_map(|(theme, [near, far])| {
        let share =
            (f64::from(green) - f64::from(near[1])) / (f64::from(far[1]) - f64::from(near[1]));
        (0.0..=1.0).contains(&share).then(|| (theme, (share * f64::from(SHADES - 1)).round() as u8))
    })
}

/// Whether the `terminal` with this `environment` has true colour. It is not asked, since waiting
/// for its reply would swallow the first keys.
pub fn has_true_colour(environment: &impl EnvVarSource, terminal: &impl IsTerminal) -> bool {
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let mut variables = TermVars::from_source(environment, terminal, settings);
    // Under WSL, Windows Terminal sets this and no `COLORTERM`.
    if environment.var("WT_SESSION").is_some() {
        variables.meta.colorterm = TermVar::new("truecolor");
    }
    TermProfile::detect_with_vars(variables) == TermProfile::TrueColor
}

/// `colour` for a terminal that has only 256.
pub fn without_true_colour(colour: Color) -> Color {
    shade_of(colour).map_or(colour, |(theme, shade)| theme.colour_of_256(Ink::Done(shade)))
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

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    struct Terminal;

    impl termprofile::IsTerminal for Terminal {
        fn is_terminal(&self) -> bool {
            true
        }
    }

    #[test]
    fn true_colour_is_told_without_colorterm() {
        let has = |term, other, value| {
            super::has_true_colour(&HashMap::from([("TERM", term), (other, value)]), &Terminal)
        };
        assert!(has("xterm-256color", "WT_SESSION", "1") && has("xterm-kitty", "LANG", "C"));
        assert!(!has("xterm-256color", "LANG", "C") && !has("screen", "WT_SESSION", "1"));
    }
}
