//! The plain search, perhaps another beside it, and the one clock that runs both.

use super::divergence::{Divergence, cause, first_difference};
use super::following::{Following, moment_of};
use crate::follow::Followed;
use crate::solver::map::{Map, Refusal};
use crate::solver::mistake::Mistake;
use crate::solver::search::{Entry, Event, Moment, Path, SearchControl, Stopped, Trace, Verdict};
use crate::solver::variant::Variant;
use crate::tui::controls::Direction;

/// How far one step goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepSize {
    #[default]
    Layer,
    State,
    Move,
}

/// One search and its path. It is one side of the screen in a comparison.
pub struct Side {
    pub trace: Trace,
    pub path: Option<Path>,
    /// The run of a learner's program, if this search is drawn from one.
    pub following: Option<Box<Following>>,
    /// Whether the search beside this one is right too, so that "correct" does not tell them apart.
    pub is_beside_pruned: bool,
    /// When it starts with each layer, on its own clock. A stack has no layers, and instead takes
    /// as many states at a time as the correct search does.
    layer_starts: Vec<u64>,
}

impl Side {
    /// Searches `map`, and works out all that drawing the search will ask for.
    fn search(
        map: &Map,
        variant: Option<Variant>,
        pace: Option<&Side>,
        effort: &SearchControl,
    ) -> Result<Self, Stopped> {
        let mut trace = Trace::search(map, variant, effort)?;
        trace.index(effort)?;
        let path = trace.try_path(effort)?;
        Ok(Self::new(trace, path, pace))
    }

    /// A search with no layers of its own, such as a stack, keeps up with the layers of `pace`.
    fn new(trace: Trace, path: Option<Path>, pace: Option<&Side>) -> Self {
        let (ticks, duration) = (trace.ticks_per_entry(), trace.duration());
        let layer_starts = match pace.filter(|_| !trace.is_first_in_first_out()) {
            None => trace.layers().map(|layer| layer.indices().start as u64 * ticks).collect(),
            Some(pace) => {
                // What is left when the other has ended is cut into no more than this many parts.
                const EXTRA_LAYERS: u64 = 20;
                let last = pace.layer_starts[pace.layer_starts.len() - 1];
                let usual = (last / ticks).div_ceil(pace.layer_starts.len() as u64);
                let states = usual.max(duration.saturating_sub(last) / ticks / EXTRA_LAYERS).max(1);
                let extra = (1..).map(|nth| last + nth * states * ticks);
                let starts = pace.layer_starts.iter().copied().chain(extra);
                starts.take_while(|&time| time < duration).collect()
            }
        };
        Self { trace, path, following: None, is_beside_pruned: false, layer_starts }
    }

    /// Whether this is a correct search, with no mistake and not a learner's.
    pub fn is_correct(&self) -> bool {
        self.trace.mistake().is_none() && self.following.is_none()
    }

    /// Whether it keeps one array of visited marks for all planes, and so gets one board.
    pub fn has_flat_marks(&self) -> bool {
        self.trace.mistake() == Some(Mistake::FLAT_VISITED)
    }

    /// The number of moves in its path, if it has one.
    pub fn path_length(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.moves().len())
    }

    /// The run of the learner's program, if this is its search.
    pub fn run(&self) -> Option<&Followed> {
        self.following.as_ref().map(|following| &following.run)
    }

    /// The times, on its own clock, at which it starts and finishes with `layer`.
    fn span(&self, layer: usize) -> (u64, u64) {
        let start = |layer| self.layer_starts.get(layer).copied().unwrap_or(self.trace.duration());
        (start(layer), start(layer + 1))
    }
}

/// Two searches keep in step by layer: the one with the shorter layer waits for the other. Until
/// they differ, and for a search on its own, this clock is the trace's.
pub struct Searches {
    pub correct: Side,
    /// The search beside it: a mistaken one, a learner's or the pruned one.
    pub other: Option<Side>,
    /// The first time at which the two searches do different things.
    pub difference: Option<u64>,
    /// The moment that costs the mistaken search its answer, if that is wrong.
    pub cause: Option<Divergence>,
    /// When each layer starts to leave the queue.
    starts: Vec<u64>,
    end: u64,
}

impl Searches {
    /// A variant that cannot run on `map` is left out.
    pub fn new(
        map: &Map,
        variant: Option<Variant>,
        effort: &SearchControl,
    ) -> Result<Self, Stopped> {
        let mut searches = Self::of(Side::search(map, None, None, effort)?);
        searches.set_variant(variant, effort).map(|()| searches)
    }

    /// The most work that this many searches of `map` take, for a progress bar. Each state counts
    /// three times: once to be searched and twice to be indexed.
    pub fn size(map: &Map, searches: usize) -> usize {
        3 * searches * map.states()
    }

    /// A learner's search beside the correct one.
    pub fn following(run: Followed) -> Self {
        let (correct, theirs) = (run.correct_trace(), run.trace());
        let goal = theirs.entries().find(|entry| run.map.is_goal(entry.state()));
        let their_path = goal.map(Entry::path).or(theirs.path()).filter(|_| run.claims_a_way());
        let correct_path = correct.path();
        let mut searches = Self::of(Side::new(correct, correct_path, None));
        let mut side = Side::new(theirs, their_path, Some(&searches.correct));
        searches.set_clock(Some(&side));
        let faults = run.findings.iter().map(|&finding| {
            let cause = moment_of(finding, &side.trace, &searches.correct.trace);
            (finding, Divergence { time: searches.shared_time(&side, cause.time), ..cause })
        });
        side.following = Some(Box::new(Following { faults: faults.collect(), run }));
        searches.other = Some(side);
        searches
    }

    fn of(correct: Side) -> Self {
        let mut searches = Self {
            correct,
            other: None,
            difference: None,
            cause: None,
            starts: Vec::new(),
            end: 0,
        };
        searches.set_clock(None);
        searches
    }

    pub fn take_other(&mut self) -> Option<Side> {
        (self.difference, self.cause) = (None, None);
        self.correct.is_beside_pruned = false;
        self.other.take().inspect(|_| self.set_clock(None))
    }

    /// Replaces the second search. If that is stopped, the correct one is left alone.
    pub fn set_variant(
        &mut self,
        variant: Option<Variant>,
        effort: &SearchControl,
    ) -> Result<(), Stopped> {
        self.take_other();
        let Some(variant) = variant.filter(|variant| variant.fits(self.map())) else {
            return Ok(());
        };
        let other = Side::search(self.map(), Some(variant), Some(&self.correct), effort)?;
        self.difference = first_difference(&self.correct.trace, &other.trace, effort)?;
        self.set_clock(Some(&other));
        self.cause = cause(&self.correct, &other, self.difference)
            .map(|cause| Divergence { time: self.shared_time(&other, cause.time), ..cause });
        self.correct.is_beside_pruned = other.trace.is_pruned();
        self.other = Some(other);
        Ok(())
    }

    /// Sets the clock for the correct search with `other` beside it.
    fn set_clock(&mut self, other: Option<&Side>) {
        (self.starts, self.end) = (Vec::new(), 0);
        let sides = [&self.correct, other.unwrap_or(&self.correct)];
        for layer in 0..sides[0].layer_starts.len().max(sides[1].layer_starts.len()) {
            let [correct, other] = sides.map(|side| side.span(layer)).map(|(from, to)| to - from);
            let start = self.end.next_multiple_of(self.ticks_per_entry());
            self.starts.push(start);
            self.end = start + correct.max(other);
        }
    }

    pub fn map(&self) -> &Map {
        self.correct.trace.map()
    }

    pub fn variant(&self) -> Option<Variant> {
        self.other.as_ref().and_then(|other| other.trace.variant())
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.variant().and_then(Variant::mistake)
    }

    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        std::iter::once(&self.correct).chain(&self.other)
    }

    /// The sides that the inspector reads: any search of a learner's, then the correct one.
    pub fn inspected_sides(&self) -> impl Iterator<Item = &Side> {
        let theirs = self.other.iter().filter(|side| side.following.is_some());
        theirs.chain([&self.correct])
    }

    /// The run of the learner's program, if its search is the one beside the correct one.
    pub fn followed(&self) -> Option<&Following> {
        self.other.as_ref()?.following.as_deref()
    }

    /// The most planes that either search has. A mistake can add some.
    pub fn planes(&self) -> usize {
        self.sides().map(|side| side.trace.planes()).max().unwrap_or(1)
    }

    /// The number of moves in the longer of the paths.
    pub fn longest_path(&self) -> usize {
        self.sides().filter_map(Side::path_length).max().unwrap_or(0)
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

    /// Where `side` is at `time`.
    pub fn moment<'a>(&self, side: &'a Side, time: u64) -> Moment<'a> {
        let layer = self.layer_at(time);
        let (from, to) = side.span(layer);
        side.trace.moment(to.min(from + (time - self.starts[layer])))
    }

    /// The first time at which `side` is at `side_time`, a time on its own clock.
    pub fn shared_time(&self, side: &Side, side_time: u64) -> u64 {
        let layer = side.layer_starts.partition_point(|&start| start < side_time).saturating_sub(1);
        self.layer_start(layer) + side_time - side.span(layer).0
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

    /// Whether stepping by move passes over `time`. The moves that are refused because none of K
    /// is left make one step together, and in a plain maze they make none.
    fn is_idle(&self, time: u64) -> bool {
        let idle = |side| {
            let moment = self.moment(side, time);
            let refused = Verdict::Refused(Refusal::NoJumpsLeft);
            let waits = moment.time() == self.moment(side, time - 1).time();
            waits
                || moment.is_spare()
                || matches!(moment.event(), Event::Tried(attempt) if attempt.verdict == refused)
        };
        let ends_expansion = time.is_multiple_of(self.ticks_per_entry()) && self.map().k() > 0;
        let is_fault = self
            .followed()
            .is_some_and(|following| following.faults.iter().any(|(_, fault)| fault.time == time));
        !ends_expansion && !is_fault && (1..self.end).contains(&time) && self.sides().all(idle)
    }

    fn ticks_per_entry(&self) -> u64 {
        self.correct.trace.ticks_per_entry()
    }
}
