//! The right search, perhaps a mistaken one beside it, and the one clock that runs both.

use crate::controls::Direction;
use crate::map::{Map, Refusal, State};
use crate::mistake::Mistake;
use crate::search::{Entry, Event, Moment, Path, Trace, Verdict};

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepSize {
    Layer,
    State,
    Move,
}

/// One search and its path.
pub struct Side {
    pub trace: Trace,
    pub path: Option<Path>,
}

impl Side {
    fn new(trace: Trace) -> Self {
        Self { path: trace.path(), trace }
    }

    /// The times, on its own clock, at which it starts and finishes with `layer`.
    fn span(&self, layer: usize) -> (u64, u64) {
        let start = |layer| match self.trace.layer(layer) {
            Some(entries) => entries.indices().start as u64 * self.trace.ticks_per_entry(),
            None => self.trace.duration(),
        };
        (start(layer), start(layer + 1))
    }
}

/// Two searches keep in step by layer: the one with the shorter layer waits for the other. Until
/// they differ, and for a search on its own, this clock is the trace's.
pub struct Searches {
    pub right: Side,
    pub wrong: Option<Side>,
    /// The first time at which the two searches do different things.
    pub difference: Option<u64>,
    /// When each layer starts to leave the queue.
    starts: Vec<u64>,
    end: u64,
}

impl Searches {
    /// A mistake that cannot be made on `map` is left out.
    pub fn new(map: &Map, mistake: Option<Mistake>) -> Self {
        let right = Side::new(Trace::new(map));
        let mut searches =
            Self { right, wrong: None, difference: None, starts: Vec::new(), end: 0 };
        searches.set_mistake(mistake);
        searches
    }

    /// Replaces the mistaken search, and sets the clock anew. The right search is kept.
    pub fn set_mistake(&mut self, mistake: Option<Mistake>) {
        self.wrong = mistake.and_then(|mistake| mistake.search(self.map())).map(Side::new);
        self.difference =
            self.wrong.as_ref().and_then(|wrong| first_difference(&self.right.trace, &wrong.trace));
        (self.starts, self.end) = (Vec::new(), 0);
        let layers = self.sides().map(|side| side.trace.layers().len()).max().unwrap_or(1);
        for layer in 0..layers {
            let longest =
                self.sides().map(|side| side.span(layer)).map(|(from, to)| to - from).max();
            let start = self.end.next_multiple_of(self.ticks_per_entry());
            self.starts.push(start);
            self.end = start + longest.unwrap_or(0);
        }
    }

    pub fn map(&self) -> &Map {
        self.right.trace.map()
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.wrong.as_ref().and_then(|wrong| wrong.trace.mistake())
    }

    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        std::iter::once(&self.right).chain(&self.wrong)
    }

    /// The number of moves in the longer of the paths.
    pub fn longest_path(&self) -> usize {
        self.sides().flat_map(|side| &side.path).map(|path| path.moves().len()).max().unwrap_or(0)
    }

    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn last_layer(&self) -> usize {
        self.starts.len() - 1
    }

    /// The layer at the front of the queue at `time`.
    pub fn layer_at(&self, time: u64) -> usize {
        self.starts.partition_point(|&start| start <= time) - 1
    }

    /// The time at which the queue holds exactly `layer`.
    pub fn layer_start(&self, layer: usize) -> u64 {
        self.starts.get(layer).copied().unwrap_or(self.end)
    }

    /// Where `side` stands at `time`.
    pub fn moment<'a>(&self, side: &'a Side, time: u64) -> Moment<'a> {
        let layer = self.layer_at(time);
        let (from, to) = side.span(layer);
        side.trace.moment(to.min(from + (time - self.starts[layer])))
    }

    /// When an entry of the right search joined the queue.
    pub fn time_queued(&self, entry: Entry) -> u64 {
        let Some(layer) = entry.distance().checked_sub(1) else { return 0 };
        self.layer_start(layer) + entry.queued_at() - self.right.span(layer).0
    }

    /// How many steps the whole search takes, near enough to choose a speed by.
    pub fn steps(&self, step_size: StepSize) -> u64 {
        match step_size {
            StepSize::Layer => self.last_layer() as u64,
            StepSize::State => self.end.div_ceil(self.ticks_per_entry()),
            StepSize::Move => self.end,
        }
    }

    /// The time after `steps` steps. The last layer is one step with the end of the search.
    pub fn time_of(&self, step_size: StepSize, steps: u64) -> u64 {
        match step_size {
            _ if steps == 0 => 0,
            _ if steps >= self.steps(step_size) => self.end,
            StepSize::Layer => self.layer_start(steps as usize),
            StepSize::State => steps * self.ticks_per_entry(),
            StepSize::Move => steps,
        }
    }

    /// The nearest time before or after `time` at which steps of `step_size` stop.
    pub fn step(&self, time: u64, step_size: StepSize, direction: Direction) -> u64 {
        let steps_to = |time: u64| match step_size {
            StepSize::Layer => self.layer_at(time).min(self.last_layer().saturating_sub(1)) as u64,
            StepSize::State => time / self.ticks_per_entry(),
            StepSize::Move => time,
        };
        let next = match direction {
            Direction::Forward => self.time_of(step_size, steps_to(time) + 1),
            Direction::Back => self.time_of(step_size, steps_to(time.saturating_sub(1))),
        };
        if step_size == StepSize::Move && self.is_idle(next) {
            self.step(next, step_size, direction)
        } else {
            next
        }
    }

    /// Every time at which steps of `step_size` stop, from the start to the end.
    pub fn stops(&self, step_size: StepSize) -> impl Iterator<Item = u64> {
        let next = move |&time: &u64| {
            (time < self.end).then(|| self.step(time, step_size, Direction::Forward))
        };
        std::iter::successors(Some(0), next)
    }

    /// Eight jumps refused because none is left make one step, not eight; in a plain maze, none.
    fn is_idle(&self, time: u64) -> bool {
        let idle = |side| {
            let moment = self.moment(side, time);
            let refused = Verdict::Refused(Refusal::NoJumpsLeft);
            let waits = moment.time() == self.moment(side, time - 1).time();
            waits || matches!(moment.event(), Event::Tried(attempt) if attempt.verdict == refused)
        };
        let is_kept = time.is_multiple_of(self.ticks_per_entry()) && self.map().k() > 0;
        !is_kept && (1..self.end).contains(&time) && self.sides().all(idle)
    }

    fn ticks_per_entry(&self) -> u64 {
        self.right.trace.ticks_per_entry()
    }
}

fn first_difference(right: &Trace, wrong: &Trace) -> Option<u64> {
    if right.map() != wrong.map() {
        return Some(0);
    }
    // `both-ends` has planes of its own, which matter only once it queues a state twice.
    let folded = |state: State| (state.cell, state.plane % right.map().planes());
    let ticks = right.ticks_per_entry();
    let ends = right.duration().min(wrong.duration()) / ticks;
    let parted = right.entries().zip(wrong.entries()).take(ends as usize).position(|(a, b)| {
        !a.children().map(|c| folded(c.state())).eq(b.children().map(|c| folded(c.state())))
    });
    let from = parted.map_or(ends, |index| index as u64) * ticks;
    let outline = |moment: Moment| (moment.visited().len(), moment.is_last());
    (from..=from + ticks).find(|&time| outline(right.moment(time)) != outline(wrong.moment(time)))
}
