//! What is to be drawn on one board, before it is known how large.

use crate::map::{Cell, Map, Move, State};
use crate::search::{Entry, Moment, Trace};
use crate::theme::Ink;

const MOST_WAITING: usize = 50_000;

pub struct Scene<'a> {
    pub map: &'a Map,
    pub title: String,
    /// `None` shows all planes at once.
    pub plane: Option<usize>,
    /// What it has visited and queued is drawn under everything else.
    pub search: Option<(&'a Trace, Moment<'a>)>,
    /// Tiles that stand in for the search's. A later one wins.
    pub tiles: Vec<(Cell, Tile)>,
    pub trail: &'a [State],
    pub pieces: Vec<Piece>,
    /// A move from this cell that would leave the board, which marks the edge it meets.
    pub off_board: Option<(Cell, Move)>,
    pub cursor: Option<Cell>,
}

impl<'a> Scene<'a> {
    pub fn new(map: &'a Map, title: String) -> Self {
        Self {
            map,
            title,
            plane: None,
            search: None,
            tiles: Vec::new(),
            trail: &[],
            pieces: Vec::new(),
            off_board: None,
            cursor: None,
        }
    }

    pub fn shows(&self, state: State) -> bool {
        self.plane.is_none_or(|plane| plane == state.plane)
    }

    /// Puts a tile on the cell of `state`, if this board shows its plane.
    pub fn mark(&mut self, state: State, kind: Kind, number: Option<usize>) {
        if self.shows(state) {
            self.tiles.push((state.cell, Tile { kind, number }));
        }
    }

    /// What the search had made of `cell`, going by its first entry.
    pub(super) fn searched(&self, cell: Cell) -> Tile {
        let tile = self.search.and_then(|(trace, moment)| {
            let entry = match self.plane {
                Some(plane) => moment.reached(cell.in_plane(plane))?,
                None => {
                    trace.first_on(cell).filter(|entry| entry.index() < moment.visited().len())?
                }
            };
            let waits = moment.queue().indices().contains(&entry.index());
            Some(Tile {
                kind: if waits { Kind::Queued } else { Kind::Done },
                number: Some(entry.distance()),
            })
        });
        tile.unwrap_or(Tile::of(Kind::Floor))
    }

    /// The waiting entries that this board shows, from the back to the front. Of a runaway queue,
    /// which is nearly all copies, only a sample.
    pub(super) fn waiting(&self) -> impl Iterator<Item = Entry<'a>> {
        // Once the search is over, the merged board is for reading each cell's first distance.
        let search = self.search.filter(|(_, moment)| self.plane.is_some() || !moment.is_last());
        let queue = search.into_iter().flat_map(|(_, moment)| {
            moment.queue().rev().step_by(1 + moment.queue().len() / MOST_WAITING)
        });
        queue.filter(|entry| self.shows(entry.state()))
    }

    /// The cells of the goal. A log's goal is a state, and so lies in one plane only.
    pub(super) fn goal_cells(&self) -> Vec<Cell> {
        let goal = self.map.goal();
        let here = self.plane.is_none_or(|plane| self.map.is_goal(goal.cell.in_plane(plane)));
        self.map.cells_under(goal).filter(|_| here).collect()
    }
}

/// A log or a monkey, at rest or part of the way through a move.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub from: State,
    pub motion: Option<(Move, f64)>,
    /// Drawn as a shadow: where the piece would be, had the move been allowed.
    pub ghost: bool,
}

impl Piece {
    pub fn at(from: State) -> Self {
        Self { from, motion: None, ghost: false }
    }

    /// The cells that it covers at rest. A ghost rests at the end of its move.
    pub(super) fn cells(self, map: &Map) -> impl Iterator<Item = Cell> {
        let mv = self.motion.filter(|_| self.ghost).map(|(mv, _)| mv);
        let (down, right) = mv.map_or((0, 0), Move::offset);
        let shape = map.rules().shape(self.from.plane + usize::from(mv.is_some_and(Move::is_turn)));
        shape.iter().filter_map(move |part| {
            map.grid().neighbour(self.from.cell, (part.0 + down, part.1 + right))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub kind: Kind,
    pub number: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Floor,
    Goal,
    Done,
    Queued,
    Current,
    Fresh,
    /// The target of a move that is skipped as visited.
    Visited,
    Path,
    Blocked,
    /// The room that a turn needs, or the cells that a jump passes over.
    Sweep,
    /// A move that the learner may make, with its key.
    Legal(char),
    Hint(char),
    Marked,
    Hit,
    Miss,
    False,
}

impl Kind {
    /// The colour, on a dark or a light square of the chessboard.
    pub fn ground(self, odd: bool) -> Ink {
        let shades = |even, other| if odd { other } else { even };
        match self {
            Self::Floor => shades(Ink::Floor, Ink::Floor2),
            Self::Goal => Ink::Goal,
            Self::Done => shades(Ink::Done, Ink::Done2),
            Self::Queued => shades(Ink::Queued, Ink::Queued2),
            Self::Current | Self::Miss => Ink::Current,
            Self::Fresh | Self::Hit => Ink::Fresh,
            Self::Visited => Ink::Visited,
            Self::Path | Self::Marked | Self::Hint(_) => Ink::Path,
            Self::Blocked | Self::False => Ink::Blocked,
            Self::Sweep | Self::Legal(_) => shades(Ink::Sweep, Ink::Sweep2),
        }
    }

    /// The colour on an overview, where there is no room for a marker.
    pub fn speck(self) -> Ink {
        match self {
            Self::Done => Ink::Reached,
            Self::Queued => Ink::Wave,
            Self::Path => Ink::Trail,
            _ => self.ground(false),
        }
    }

    /// What stands before and after the number, so that nothing is said by colour alone.
    pub fn markers(self) -> (Option<char>, Option<char>) {
        match self {
            Self::Floor | Self::Goal | Self::Done => (None, None),
            Self::Queued => (Some('['), Some(']')),
            Self::Current => (Some('>'), None),
            Self::Fresh => (Some('+'), None),
            Self::Visited => (Some('='), None),
            Self::Path => (Some('*'), None),
            Self::Blocked | Self::False => (Some('X'), None),
            Self::Sweep => (Some('~'), None),
            Self::Legal(key) => (Some(key), None),
            Self::Hint(key) => (Some(key), Some('!')),
            Self::Marked => (Some('?'), None),
            Self::Hit => (Some('O'), None),
            Self::Miss => (Some('!'), None),
        }
    }
}

impl Tile {
    pub const fn of(kind: Kind) -> Self {
        Self { kind, number: None }
    }

    /// The number between its markers, or as much of that as `room` columns hold.
    pub fn label(self, room: usize) -> String {
        let (before, after) = self.kind.markers();
        let [before, after] =
            [before, after].map(|marker| marker.map(String::from).unwrap_or_default());
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let whole = [&*before, &number, &after].concat();
        let choices = [
            whole,
            if after.is_empty() { before.clone() + &number } else { number.clone() },
            number,
            before,
        ];
        let fitting =
            choices.into_iter().find(|label| !label.is_empty() && label.chars().count() <= room);
        fitting
            .unwrap_or_else(|| if self.number.is_some() { ".".to_owned() } else { String::new() })
    }
}
