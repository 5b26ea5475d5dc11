//! The rules and the search once more, written for plainness and sharing nothing with the engine.

use std::collections::{HashSet, VecDeque};

use crate::puzzles::Puzzle;
use crate::solver::map::{Cell, Map, Refusal, State};
use crate::solver::search::Verdict;
use crate::solver::variant::Variant;

type Point = (isize, isize);

pub struct Naive {
    puzzle: Puzzle,
    walls: Vec<Vec<bool>>,
    k: usize,
    start: State,
    goal: State,
    mistake: Option<&'static str>,
    is_pruned: bool,
}

/// What happened in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Started,
    Took(State),
    Tried(State, &'static str, Verdict),
    Found(State),
    Exhausted,
}

#[derive(Clone, Copy, Debug)]
pub struct Queued {
    pub state: State,
    pub distance: usize,
    pub parent: Option<(usize, &'static str)>,
    pub time: u64,
}

/// A search in progress.
#[derive(Default)]
pub struct Run {
    pub time: u64,
    pub entries: Vec<Queued>,
    /// Indexes into `entries`.
    pub queue: VecDeque<usize>,
    pub longest_queue: usize,
    pub found: Option<Queued>,
}

impl Naive {
    pub fn new(map: &Map, variant: Option<Variant>) -> Self {
        let (mistake, is_pruned) =
            (variant.and_then(Variant::mistake), variant == Some(Variant::Pruned));
        let (grid, mistake) = (map.grid(), mistake.map(|mistake| mistake.name));
        let numbers: Vec<bool> = grid.cells().map(|cell| grid.is_wall(cell)).collect();
        let (mut width, mut goal) = (grid.cols(), map.goal());
        if mistake == Some("swapped-size") {
            (width, goal.cell) = (grid.rows(), Cell::new(grid.cols() - 1, grid.rows() - 1));
        }
        let walls = numbers.chunks(width).map(<[bool]>::to_vec).collect();

        Self {
            puzzle: map.puzzle(),
            walls,
            k: map.k(),
            start: map.start(),
            goal,
            mistake,
            is_pruned,
        }
    }

    fn has_mistake(&self, mistake: &str) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn moves(&self) -> impl Iterator<Item = &'static str> + use<> {
        let names = match self.puzzle {
            Puzzle::Log => "U D L R T",
            Puzzle::Monkey => "U D L R UUR URR DRR DDR DDL DLL ULL UUL",
            _ => "U D L R",
        };
        names.split(' ')
    }

    pub fn is_goal(&self, state: State) -> bool {
        let any_plane = self.puzzle != Puzzle::Log || self.has_mistake("any-orientation");
        state.cell == self.goal.cell && (any_plane || state.plane % 2 == self.goal.plane)
    }

    /// Where a move leads. Its name spells the way.
    pub fn step(&self, from: State, name: &str) -> Result<State, Refusal> {
        let count = |letter| name.matches(letter).count() as isize;
        let row = from.cell.row as isize + count('D') - count('U');
        let col = from.cell.col as isize + count('R') - count('L');
        let around =
            |offsets: Vec<Point>| offsets.iter().map(|(r, c)| (row + r, col + c)).collect();
        let (plane, covered, mut tested): (usize, Vec<Point>, Vec<Point>);
        if name == "T" {
            plane = (from.plane + 1) % if self.has_mistake("both-ends") { 4 } else { 2 };
            covered = around((-1..=1).flat_map(|r| (-1..=1).map(move |c| (r, c))).collect());
            tested = covered.clone();
            tested.retain(|&(r, c)| !self.has_mistake("no-corners") || r == row || c == col);
        } else if self.puzzle == Puzzle::Log {
            plane = from.plane;
            covered = around((-1..=1).map(|i| [(0, i), (i, 0)][plane % 2]).collect());
            tested =
                if self.has_mistake("centre-only") { vec![(row, col)] } else { covered.clone() };
        } else {
            plane = from.plane + usize::from(name.len() == 3);
            if plane > self.k {
                return Err(Refusal::NoJumpsLeft);
            }
            if self.has_mistake("jumps-first") && name.len() == 1 && plane < self.k {
                return Err(Refusal::LeftOut);
            }
            (covered, tested) = (vec![(row, col)], vec![(row, col)]);
        }
        let (rows, cols) = (self.walls.len() as isize, self.walls[0].len() as isize);
        if covered.iter().any(|(r, c)| !(0..rows).contains(r) || !(0..cols).contains(c)) {
            return Err(Refusal::OffBoard);
        }
        let mut cells = tested.iter().map(|&(r, c)| Cell::new(r as usize, c as usize));
        match cells.find(|cell| self.walls[cell.row][cell.col]) {
            Some(wall) if self.puzzle == Puzzle::Breaker && plane < self.k => {
                Ok(wall.in_plane(plane + 1))
            }
            Some(wall) => Err(Refusal::Wall(wall)),
            None => Ok(Cell::new(row as usize, col as usize).in_plane(plane)),
        }
    }

    fn is_marked(&self, marks: &HashSet<State>, from: State, to: State) -> bool {
        let mut planes = match self.mistake {
            Some("flat-visited") => 0..=self.k.max(1),
            Some("wrong-plane") => 0..=from.plane,
            _ if self.is_pruned => 0..=to.plane,
            _ => to.plane..=to.plane,
        };
        planes.any(|plane| marks.contains(&to.cell.in_plane(plane)))
    }

    /// Searches, and shows `watch` every tick.
    pub fn search(&self, mut watch: impl FnMut(Happening, &Run)) -> Run {
        let mut tick = |happening, run: &mut Run| {
            run.longest_queue = run.longest_queue.max(run.queue.len());
            watch(happening, run);
            run.time += 1;
        };
        let mut run = Run::default();
        let mut marks = HashSet::new();
        run.entries.push(Queued { state: self.start, distance: 0, parent: None, time: 0 });
        run.queue.push_back(0);
        tick(Happening::Started, &mut run);

        let take = if self.has_mistake("stack") { VecDeque::pop_back } else { VecDeque::pop_front };
        while let Some(index) = take(&mut run.queue) {
            let Queued { state: from, distance, .. } = run.entries[index];
            marks.insert(from);
            if self.is_goal(from) && !(index == 0 && self.has_mistake("start-not-tested")) {
                run.found = Some(run.entries[index]);
                tick(Happening::Found(from), &mut run);
                return run;
            }
            tick(Happening::Took(from), &mut run);
            for name in self.moves() {
                let verdict = match self.step(from, name) {
                    Err(refusal) => Verdict::Refused(refusal),
                    Ok(to) if self.is_marked(&marks, from, to) => Verdict::Visited(to),
                    Ok(to) => Verdict::Queued(to),
                };
                if let Verdict::Queued(state) = verdict {
                    if !self.has_mistake("late-mark") {
                        marks.insert(state);
                    }
                    let (distance, parent) = (distance + 1, Some((index, name)));
                    run.queue.push_back(run.entries.len());
                    run.entries.push(Queued { state, distance, parent, time: run.time });
                }
                tick(Happening::Tried(from, name, verdict), &mut run);
            }
        }
        tick(Happening::Exhausted, &mut run);
        run
    }
}
