//! Running a program for the states that it prints.

use std::time::Duration;

use super::process::{Confinement, DeferredSignals, RunOptions, Usage};
use super::trial::{right_answer, transcript_of, work};
use super::{CheckError, Program, Submission, Trials};
use crate::follow::{Followed, LineReader, Lines, Transcript};
use crate::puzzles::Problem;
use crate::solver::map::Map;

/// What `follow` adds to the time limit for each state that a correct search would print.
const TIME_TO_PRINT: Duration = Duration::from_micros(10);

/// Runs a program on one map for `follow`. Also returns the limits at which it would be stopped.
pub fn transcribe(
    submission: &Submission,
    map: &Map,
    problem: &'static Problem,
    timeout: Option<Duration>,
    signals: &DeferredSignals,
) -> Result<(Transcript, Lines, Usage), CheckError> {
    let mut program = Program::new(submission, problem, timeout, Confinement::Trusted, signals)?;
    if timeout.is_none() {
        program.limits.time += TIME_TO_PRINT * work(map) as u32;
    }
    let (transcript, lines) = run_and_read_lines(&program, map)?;
    Ok((transcript, lines, program.limits))
}

/// Runs `program` on `map`, and keeps the states that it prints.
fn run_and_read_lines(program: &Program, map: &Map) -> Result<(Transcript, Lines), CheckError> {
    let mut reader = LineReader::new(map);
    let listener = &mut |bytes: &[u8]| reader.feed(bytes);
    let run = program.run(map, RunOptions { listener: Some(listener), ..program.options() })?;
    let lines = reader.finish(run.succeeded());
    Ok((transcript_of(run, right_answer(map)), lines))
}

/// The program's search of a map that it has finished, and that has room to show what kind of
/// search it is. `None` unless it prints its states.
pub fn follow_on_a_small_map(trials: &Trials) -> Result<Option<Followed>, CheckError> {
    const MOST_WORK: usize = 100;
    let has_walls = |map: &Map| map.grid().cells().any(|cell| map.grid().is_wall(cell));
    let finished =
        trials.so_far().iter().filter(|trial| trial.prints_states && trial.answer().is_some());
    let small = finished.filter(|trial| has_walls(&trial.map) && work(&trial.map) <= MOST_WORK);
    // A map that it gets wrong is best, since a stack that is right by luck shows no fault.
    let best = small.max_by_key(|trial| (trial.failure.is_some(), work(&trial.map)));
    let Some(trial) = best else { return Ok(None) };
    let (transcript, lines) = run_and_read_lines(trials.program, &trial.map)?;
    Ok(Followed::new(&trial.map, &transcript, lines).ok())
}
