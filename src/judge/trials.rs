//! Running the program on many maps, on every core, with the results of running them in order.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::process::{Ending, RunOptions, Usage};
use super::progress::Progress;
use super::{CheckError, Program, Trial};
use crate::follow::FailureKind;
use crate::solver::map::Map;
use crate::support::i18n::Words;

/// The most runs at a time. It is low because each may take a gigabyte before it is stopped.
const MOST_AT_ONCE: usize = 4;
/// The total time to spend on runs that hit a limit. No run is started that could exceed it.
const TIME_FOR_STOPPED_RUNS: Duration = Duration::from_secs(12);

/// How many programs may run at a time on this computer.
pub fn most_at_once() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get).min(MOST_AT_ONCE)
}

/// A program, and everything that it has been seen to do. No map is run twice.
pub struct Trials<'a> {
    pub program: &'a Program<'a>,
    at_once: usize,
    /// The processor time after which a run is stopped.
    time_limit: Duration,
    in_order: Vec<Arc<Trial>>,
    by_map: HashMap<Map, Arc<Trial>>,
    /// The time charged to [`TIME_FOR_STOPPED_RUNS`] for each run that hit a limit.
    stopped_times: Vec<Duration>,
}

impl<'a> Trials<'a> {
    /// An empty record, which runs up to `at_once` maps at a time.
    pub fn new(program: &'a Program<'a>, at_once: usize) -> Self {
        let (time_limit, by_map) = (program.limits.time, HashMap::new());
        Self {
            program,
            at_once,
            time_limit,
            in_order: Vec::new(),
            by_map,
            stopped_times: Vec::new(),
        }
    }

    /// An empty record for the same program, whose runs will be stopped after `time` at the latest.
    pub fn with_time_limit(&self, time: Duration) -> Self {
        Self { time_limit: time.min(self.time_limit), ..Self::new(self.program, self.at_once) }
    }

    /// The trial on `map`, if there has been one.
    pub fn get(&self, map: &Map) -> Option<&Arc<Trial>> {
        self.by_map.get(map)
    }

    pub fn so_far(&self) -> &[Arc<Trial>] {
        &self.in_order
    }

    pub fn failed(&self) -> impl Iterator<Item = &Arc<Trial>> {
        self.in_order.iter().filter(|trial| trial.failure.is_some())
    }

    /// Whether there is time for another run that may have to be stopped.
    pub fn has_time_left(&self) -> bool {
        self.stopped_times.last().is_none_or(|&last| {
            self.stopped_times.iter().sum::<Duration>() + last <= TIME_FOR_STOPPED_RUNS
        })
    }

    /// Runs the program on each map, unless it is clear early on that it gives no answers. The
    /// one at index `heaviest` is the first of those at the judge's limits.
    pub fn run_suite(
        &mut self,
        maps: &[Map],
        heaviest: Option<usize>,
        progress: Progress,
        stage: Words,
    ) -> Result<(), CheckError> {
        /// After this many runs with no answer at all, the rest are not tried.
        const HOPELESS: u64 = 24;
        let progress = progress.bar(stage, maps.len());
        let mut has_answered = false;
        let mut is_hopeless = |trial: &Trial| {
            progress.inc(1);
            has_answered |= trial.answer().is_some();
            !has_answered && progress.position() >= HOPELESS
        };
        let done = self.run(maps, heaviest, &mut is_hopeless)?;
        // A run that hits a limit ends the suite. If that was on a map of one cell, or on the heaviest
        // map, which starts early, the ordinary maps may still show other failures.
        let Some(stopped) = done.iter().find(|trial| trial.hit_a_limit()) else { return Ok(()) };
        let ordinary = &maps[..heaviest.unwrap_or(maps.len())];
        if (stopped.is_one_cell() || !ordinary.contains(&stopped.map)) && self.has_time_left() {
            let others: Vec<Map> =
                ordinary.iter().filter(|map| map.grid().area() > 1).cloned().collect();
            self.run(&others, None, is_hopeless)?;
        }
        Ok(())
    }

    /// Runs the program on `maps` and returns the trials in order, up to the first that hits a
    /// limit or for which `is_last` is true.
    ///
    /// The map at index `heaviest` is started first, alongside the others, so that a slow program
    /// is found out early. If it times out, the maps that have not been run by then are left out.
    pub fn run(
        &mut self,
        maps: &[Map],
        heaviest: Option<usize>,
        mut is_last: impl FnMut(&Trial) -> bool,
    ) -> Result<Vec<Arc<Trial>>, CheckError> {
        let mut results: Vec<_> = maps.iter().map(|map| self.by_map.get(map).cloned()).collect();
        let early = heaviest.filter(|_| self.at_once > 1);
        let order = early.into_iter().chain((0..maps.len()).filter(|&nth| Some(nth) != early));
        let pending: Vec<usize> = order.filter(|&nth| results[nth].is_none()).collect();

        let (next, cancelled) = (AtomicUsize::new(0), AtomicBool::new(false));
        let (mut judged, mut end) = (0, maps.len());
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for sender in vec![sender; self.at_once.min(pending.len())] {
                let (this, next, pending, cancelled) = (&*self, &next, &pending, &cancelled);
                scope.spawn(move || {
                    while let Some(&nth) = pending.get(next.fetch_add(1, Ordering::Relaxed))
                        && !cancelled.load(Ordering::Relaxed)
                        && sender.send((nth, this.run_one(&maps[nth], cancelled))).is_ok()
                    {
                    }
                });
            }
            loop {
                while let Some(Some(trial)) = results[..end].get(judged) {
                    judged += 1;
                    if is_last(trial) || trial.hit_a_limit() {
                        end = judged;
                        cancelled.store(true, Ordering::Relaxed);
                    }
                }
                let Ok((nth, trial)) = finished.recv() else { return Ok::<_, CheckError>(()) };
                results[nth] = trial.inspect_err(|_| cancelled.store(true, Ordering::Relaxed))?;
                if let Some(trial) = &results[nth]
                    && trial.failure == Some(FailureKind::TimedOut)
                {
                    cancelled.store(true, Ordering::Relaxed);
                }
            }
        })?;

        let done: Vec<Arc<Trial>> = results.into_iter().take(end).flatten().collect();
        let mut stopped = None;
        for trial in &done {
            if self.by_map.insert(trial.map.clone(), Arc::clone(trial)).is_none() {
                self.in_order.push(Arc::clone(trial));
                stopped = stopped.or(trial.failure.filter(|_| trial.hit_a_limit()));
            }
        }
        self.stopped_times.extend(stopped.map(|failure| match failure {
            FailureKind::TimedOut => self.time_limit,
            _ => Duration::from_secs(1),
        }));
        Ok(done)
    }

    /// Runs the program on `map`. Returns `None` if the run was cancelled, unless it had used half
    /// its time by then, which counts as a time-out.
    fn run_one(&self, map: &Map, cancelled: &AtomicBool) -> Result<Option<Arc<Trial>>, CheckError> {
        let limits = Usage { time: self.time_limit, ..self.program.limits };
        let options = RunOptions { limits, cancelled: Some(cancelled), ..self.program.options() };
        let run = self.program.run(map, options)?;
        let counts = run.ending != Ending::Cancelled || run.usage.time > self.time_limit / 2;
        Ok(counts.then(|| Arc::new(Trial::new(map, run))))
    }
}
