//! What is to be drawn on one board, before it is known how large.

use super::tone::Tone;
use super::viewport::Viewport;
use crate::solver::map::{Carry, Cell, End, Item, Map, Move, State};
use crate::solver::search::{Entry, Moment, Trace};
use crate::support::theme::{Ink, SHADES};
use crate::tui::view::legend::Meaning;

/// Of a runaway queue, which is nearly all copies, only this many entries are looked at.
const MOST_WAITING: usize = 50_000;
/// A stack's path may pass the same cells a million times, and only the last passes can be seen.
const MOST_OF_PATH: usize = 30_000;
/// With more planes than this, some state waits on nearly every cell that has been reached. So a
/// merged board then shows only first arrivals as waiting, which keeps its front a line.
const MOST_FRONTS: usize = 3;

pub struct Scene<'a> {
    pub map: &'a Map,
    pub title: String,
    /// How many planes before and after this one are out of view, if it is the last in view.
    pub hidden: [usize; 2],
    /// `None` shows all planes at once.
    pub plane: Option<usize>,
    /// Whether its plane is a last index of the `visited` array, which its title then says.
    pub is_in_array: bool,
    /// The visited and queued states, which are drawn under everything else.
    pub search: Option<Searched<'a>>,
    /// The states of a path that is lit, each with its distance.
    pub path: PathPart<'a>,
    /// Tiles that replace those of the search and the path. A later one wins.
    pub marks: Vec<(Cell, Tone)>,
    /// The cells that a turn needs.
    pub sweep: Vec<Cell>,
    /// The links that begin or end on this board, apart from those of the path.
    pub links: Vec<Link>,
    /// The walls that stop a move, which nothing is drawn over.
    pub blockers: Vec<Cell>,
    /// A move from this cell that would leave the board, which marks the edge it meets.
    pub off_board: Option<(Cell, Move)>,
    pub pieces: Vec<Piece>,
    pub cursor: Option<Cell>,
    /// The cells that a slide points at.
    pub highlights: Vec<Cell>,
}

/// A move that no arrow between two neighbouring tiles can show, since it leads to another board
/// or passes over cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub from: State,
    /// Its cell may be off the board.
    pub to: State,
    pub ink: Ink,
    /// How much of it is drawn, from 0 to 1.
    pub progress: f64,
}

/// How many rows and columns it is from one cell to another, which may be off the board.
pub fn offset(from: Cell, to: Cell) -> (isize, isize) {
    (to.row.wrapping_sub(from.row).cast_signed(), to.col.wrapping_sub(from.col).cast_signed())
}

/// Whether a move between these cells goes farther than to one beside.
pub fn passes_over_cells(from: Cell, to: Cell) -> bool {
    let (down, right) = offset(from, to);
    down.abs() + right.abs() > 1
}

/// Whether the move from `from` that lands on `to` is a jump.
pub fn is_jump(map: &Map, from: State, to: Cell) -> bool {
    map.moves_from(from).any(|mv| mv.is_jump() && mv.shift(from.cell) == to)
}

/// A part of a path.
#[derive(Clone, Copy, Default)]
pub struct PathPart<'a> {
    pub states: &'a [State],
    /// The distance of its first state.
    pub from: usize,
}

impl<'a> From<&'a [State]> for PathPart<'a> {
    fn from(states: &'a [State]) -> Self {
        Self { states, from: 0 }
    }
}

/// A search at one moment.
#[derive(Clone, Copy)]
pub struct Searched<'a> {
    pub trace: &'a Trace,
    pub moment: Moment<'a>,
    /// The entries from this index on have grown this far out of their parents, from 0 to 1.
    pub growing: Option<(usize, f64)>,
    /// Whether the entries wait in a stack.
    pub is_stack: bool,
    /// The entry whose moves are being tried, if they are shown.
    pub current: Option<Entry<'a>>,
    /// Whether the queue holds just one layer, which is what the picture is about.
    pub shows_frontier: bool,
}

impl<'a> Searched<'a> {
    /// `trace` at its last moment.
    pub fn finished(trace: &'a Trace) -> Self {
        let (moment, is_stack) = (trace.moment(trace.duration()), !trace.is_first_in_first_out());
        Self { trace, moment, growing: None, is_stack, current: None, shows_frontier: false }
    }

    /// The shades are spread over the whole search, so that a tile keeps its own.
    pub fn shade(self, entry: Entry) -> u8 {
        let (last, farthest) = (usize::from(SHADES - 1), self.trace.layers().len().max(2) - 1);
        (entry.distance() * last / farthest).min(last) as u8
    }

    pub fn tone(self, entry: Entry) -> Tone {
        let is_new = |parent: Entry| parent.children().indices().contains(&entry.index());
        match self.moment.is_waiting(entry) {
            false => Tone::Done(self.shade(entry)),
            true if self.current.is_some_and(is_new) => Tone::New,
            true => Tone::Waiting,
        }
    }

    /// How far `entry` has grown out of its parent, unless it has arrived.
    pub fn growth(self, entry: Entry) -> Option<f64> {
        self.growing.filter(|&(first, _)| entry.index() >= first).map(|(_, growth)| growth)
    }

    pub fn waiting_meaning(self) -> Meaning {
        if self.is_stack { Meaning::Stacked } else { Meaning::Waiting }
    }
}

impl<'a> Scene<'a> {
    pub fn new(map: &'a Map, title: String) -> Self {
        Self {
            map,
            title,
            hidden: [0; 2],
            plane: None,
            is_in_array: false,
            search: None,
            path: PathPart::default(),
            marks: Vec::new(),
            sweep: Vec::new(),
            links: Vec::new(),
            blockers: Vec::new(),
            off_board: None,
            pieces: Vec::new(),
            cursor: None,
            highlights: Vec::new(),
        }
    }

    /// The map with the piece on its start.
    pub fn at_start(map: &'a Map, title: String) -> Self {
        Self {
            pieces: map.starts().iter().take(1).map(|&start| Piece::at(start)).collect(),
            ..Self::new(map, title)
        }
    }

    pub fn shows(&self, state: State) -> bool {
        self.plane.is_none_or(|plane| plane == state.plane)
    }

    /// Puts a tile on the cell of `state`, if this board shows its plane.
    pub fn mark(&mut self, state: State, tone: Tone) {
        if self.shows(state) {
            self.marks.push((state.cell, tone));
        }
    }

    /// Puts the piece on `state`, if this board shows its plane.
    pub fn place(&mut self, state: State) {
        if self.shows(state) {
            self.pieces.push(Piece::at(state));
        }
    }

    /// Shades the cells that the turn `mv` needs.
    pub fn show_room_to_turn(&mut self, from: State, mv: Move) {
        self.sweep = self.map.room_for(from, mv).collect();
    }

    /// Whether a move between these states is drawn as a [`Link`] on this board.
    pub fn is_link(&self, from: State, to: State) -> bool {
        match (self.shows(from), self.shows(to)) {
            (true, true) => passes_over_cells(from.cell, to.cell),
            (leaves, arrives) => leaves || arrives,
        }
    }

    /// Adds a link for the move between these states, if it needs one on this board.
    pub fn link(&mut self, from: State, to: State, ink: Ink, progress: f64) {
        if self.is_link(from, to) {
            self.links.push(Link { from, to, ink, progress });
        }
    }

    /// The links along the path that are in view on this board, each with its index in the path.
    pub(super) fn path_links(
        &self,
        viewport: &Viewport,
    ) -> impl Iterator<Item = (usize, Link)> + use<'_, 'a> {
        self.path_indices_in(viewport).filter_map(|nth| {
            let (from, to) = (self.path.states[nth.checked_sub(1)?], self.path.states[nth]);
            self.is_link(from, to)
                .then_some((nth, Link { from, to, ink: Ink::Trail, progress: 1.0 }))
        })
    }

    /// The indices in the path of the states that are in view on this board, or follow one that is.
    pub(super) fn path_indices_in(
        &self,
        viewport: &Viewport,
    ) -> impl Iterator<Item = usize> + use<> {
        let (states, mut indices) = (self.path.states, Vec::new());
        let (mut next, reach) = (states.len().checked_sub(1), self.map.rules().reach().max(1));
        while let Some(nth) = next.filter(|_| indices.len() < MOST_OF_PATH) {
            let away = viewport.cells_from(states[nth].cell);
            if away == 0 && self.shows(states[nth]) {
                let follower = Some(nth + 1).filter(|&after| after < states.len());
                indices.extend(follower.filter(|after| indices.last() != Some(after)));
                indices.push(nth);
            }
            // From far away, the view is many moves off.
            next = nth.checked_sub((away / reach).max(1));
        }
        indices.into_iter().rev()
    }

    /// The first entry that the search has made on `cell` of this board.
    pub fn entry(&self, cell: Cell) -> Option<Entry<'a>> {
        let moment = self.search?.moment;
        match self.plane {
            Some(plane) => moment.reached(cell.in_plane(plane)),
            None => moment.first_on(cell),
        }
    }

    /// The waiting entries that this board shows, from the back to the front.
    pub fn waiting(&self) -> impl Iterator<Item = Entry<'a>> {
        self.search.into_iter().flat_map(move |Searched { trace, moment, .. }| {
            let stretch = moment.waiting_stretch();
            let sample = stretch.clone().rev().step_by(1 + stretch.len() / MOST_WAITING);
            // Once the search is over, a merged board is for reading each cell's first distance.
            let firsts_only =
                self.plane.is_none() && (trace.planes() > MOST_FRONTS || moment.is_last());
            let is_first = move |entry: Entry| {
                trace.first_on(entry.state().cell).map(Entry::index) == Some(entry.index())
            };
            sample.filter(move |&entry| {
                moment.is_waiting(entry)
                    && self.shows(entry.state())
                    && (!firsts_only || is_first(entry))
            })
        })
    }

    /// How often a wasteful search has queued the state of `entry`. For any other search, 1.
    pub fn copies(&self, entry: Entry) -> usize {
        let Some(Searched { trace, moment, .. }) = self.search else { return 1 };
        if !trace.may_repeat() {
            return 1;
        }
        // A merged board shows the most in any plane. Planes that a mistake adds repeat the map's.
        let (State { cell, plane }, map_planes) = (entry.state(), self.map.planes());
        let in_plane = |plane: usize| {
            (plane..trace.planes())
                .step_by(map_planes)
                .map(|plane| moment.copies(cell.in_plane(plane)))
                .sum()
        };
        match self.plane {
            Some(_) if plane < map_planes && map_planes < trace.planes() => 1,
            Some(_) => in_plane(plane % map_planes),
            None => (0..map_planes.min(64)).map(in_plane).max().unwrap_or(1),
        }
    }

    /// Whether the path is a line, with no numbers. It is on a board with no search, and where the
    /// path may come to a cell twice and so put two numbers on it.
    pub fn has_trail(&self) -> bool {
        let rules = self.map.rules();
        let may_return = rules.poses.len() > 1 || rules.carry == Carry::Keys;
        self.search.is_none() || self.plane.is_none() && may_return
    }

    /// Whether pieces are drawn thin, beside the distances. One that covers several cells would
    /// otherwise hide them, as soon as there are any but the start's.
    pub(super) fn has_thin_pieces(&self) -> bool {
        !self.map.rules().is_one_cell()
            && self.search.is_some_and(|search| search.moment.time() > 0)
    }

    /// Whether `cell` is drawn as floor. All are, but for one case: a plane with no search on it
    /// shows where the centre of a long piece fits.
    pub fn has_room(&self, cell: Cell) -> bool {
        match self.plane.filter(|_| self.search.is_none()) {
            Some(plane) if !self.map.rules().is_one_cell() => {
                self.map.has_room(cell.in_plane(plane)).is_ok()
            }
            _ => true,
        }
    }

    /// The goal that covers `cell`, if that lies in this plane.
    pub fn goal_on(&self, cell: Cell) -> Option<State> {
        let is_here = |goal: &State| {
            self.plane.is_none_or(|plane| self.map.is_goal(goal.cell.in_plane(plane)))
        };
        self.map.end_on(End::Goal, cell).filter(is_here)
    }

    /// Whether `cell` always shows a piece, as each of several starts does.
    pub(super) fn shows_start_on(&self, cell: Cell) -> bool {
        let start = self.map.end_on(End::Start, cell);
        self.map.rules().has_many_starts && start.is_some_and(|start| self.shows(start))
    }

    /// Whether the key of `item` is held on this board, or by the piece on a merged one.
    pub fn holds_key(&self, item: Item) -> bool {
        let of_piece =
            self.pieces.last().filter(|_| self.search.is_none()).map(|piece| piece.from.plane);
        self.map.rules().carried(self.plane.or(of_piece).unwrap_or(0)) & item.bit() != 0
    }
}

/// The piece, at rest or part of the way through a move.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub from: State,
    pub motion: Option<(Move, f64)>,
    /// It only shows where the move takes the piece, or would.
    pub is_ghost: bool,
}

impl Piece {
    pub fn at(from: State) -> Self {
        Self { from, motion: None, is_ghost: false }
    }

    /// Smoothstep easing: the share of the distance that is covered at this `progress` in time.
    pub fn eased(progress: f64) -> f64 {
        progress * progress * (3.0 - 2.0 * progress)
    }

    /// Where it stands, unless it is in mid-move.
    pub fn rest(&self) -> Option<State> {
        self.motion.is_none().then_some(self.from)
    }
}
