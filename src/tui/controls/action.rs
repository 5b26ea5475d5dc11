//! Everything that a key or the mouse can ask for.

use super::{Category, Notation, Panel, Tab};
use crate::solver::map::{Cell, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // Anywhere.
    Quit,
    Interrupt,
    Suspend,
    Repaint,
    Back,
    Help,
    Rules,
    Theme,
    Language,
    Open,
    // Lists, cursors and the piece.
    Arrow(Arrow),
    Page(Direction),
    First,
    Last,
    Confirm,
    Mark,
    Pick(usize),
    Tab(Direction),
    ShowCategory(Category),
    NewMap,
    // The board.
    Zoom(Direction),
    ZoomAt(Direction, Cell),
    Fit,
    Pan(Arrow),
    Point(Pointer),
    // The player.
    ShowTab(Tab),
    PlayPause,
    Step(Direction),
    Finer(Direction),
    Replay,
    Speed(Direction),
    /// To this fraction of the timeline.
    Seek(f64),
    Plane(Direction),
    Merge,
    Tree,
    Panel(Panel),
    NextNotation,
    ShowCode(Notation),
    BoardOnly,
    Inspect,
    InspectState(State),
    Predict,
    Compare,
    Difference,
    Case(Direction),
    Cases,
    Slide(Direction),
    Slides,
    /// Back to the slide that the lesson is at, as it was written.
    Present,
    Jump(usize),
    Hint,
    // The editor.
    Edit,
    Undo,
    Redo,
    Pen,
    PlaceStart,
    PlaceGoal,
    PlaceKey,
    PlaceDoor,
    Turn,
    Stretch(Arrow),
    Resize,
    ChangeK(Direction),
    Scatter,
    Clear,
    SwitchPuzzle,
    Save,
    SaveAs,
    // Questions.
    Yes,
    No,
}

impl Action {
    /// Whether doing it again right away depends on how the first time was drawn.
    pub fn needs_a_frame_between(self) -> bool {
        matches!(
            self,
            Self::Zoom(_) | Self::Fit | Self::Plane(_) | Self::Panel(_) | Self::NextNotation
        )
    }

    /// Whether all that it does is to choose the code panel's language.
    pub fn changes_only_code(self) -> bool {
        matches!(self, Self::NextNotation | Self::ShowCode(_))
    }
}

/// Forward or back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

impl Direction {
    pub fn sign(self) -> isize {
        if self == Self::Forward { 1 } else { -1 }
    }

    /// The next of `len` indices, stopping at the ends.
    pub fn step_within(self, index: usize, len: usize) -> usize {
        index.saturating_add_signed(self.sign()).min(len.saturating_sub(1))
    }

    /// The neighbour of `item` in `ring`, going round at the ends.
    pub fn cycled<T: Copy + PartialEq>(self, ring: &[T], item: T) -> T {
        let index = ring.iter().position(|&other| other == item).unwrap_or(0);
        ring[(index + ring.len()).wrapping_add_signed(self.sign()) % ring.len()]
    }
}

/// In the order of the first four moves of every puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    /// As `(down, right)`.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    /// In reading order.
    pub fn direction(self) -> Direction {
        if matches!(self, Self::Up | Self::Left) { Direction::Back } else { Direction::Forward }
    }
}

/// The mouse on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub cell: Cell,
    /// `None` on a board that shows all planes.
    pub plane: Option<usize>,
    /// The button was already down.
    pub dragged: bool,
    /// It is the right button.
    pub secondary: bool,
}
