//! Running the program on a map, and judging what it did.

use std::collections::HashMap;
use std::process::ExitStatus;
use std::rc::Rc;

use super::process::{Ending, Run};
use super::{CheckError, Program};
use crate::map::Map;
use crate::mapfile::judge_input;
use crate::puzzles::Problem;
use crate::search::Trace;

/// What C++, Python, Java, Rust and Node say as they die for want of memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["std::bad_alloc", "MemoryError", "OutOfMemoryError", "memory allocation of", "out of memory"];

/// A way to fail on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// One word, but not the answer.
    Wrong,
    /// More than one word.
    Stray,
    Silent,
    Flooded,
    Crashed(ExitStatus),
    TimedOut,
    OutOfMemory,
}

impl FailureKind {
    /// Like a judge, this ignores standard error and the white space around the answer.
    fn of(run: &Run, expected: i64) -> Option<Self> {
        let words: Vec<&str> = run.stdout.split_ascii_whitespace().take(2).collect();
        Some(match run.ending {
            Ending::TimedOut => Self::TimedOut,
            Ending::OutOfMemory => Self::OutOfMemory,
            Ending::Flooded => Self::Flooded,
            Ending::Exited(status) if !status.success() => {
                let starved = OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
                if starved { Self::OutOfMemory } else { Self::Crashed(status) }
            }
            Ending::Exited(_) => match words[..] {
                [] => Self::Silent,
                [word] if word == expected.to_string() => return None,
                [_] => Self::Wrong,
                _ => Self::Stray,
            },
        })
    }

    /// The name in the JSON output.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Wrong | Self::Stray | Self::Silent | Self::Flooded => "wrong-answer",
            Self::Crashed(_) => "crashed",
            Self::TimedOut => "timed-out",
            Self::OutOfMemory => "out-of-memory",
        }
    }

    /// Whether the program may have been on its way to the right answer.
    pub fn is_about_cost(self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory)
    }
}

/// What the program did on one map.
#[derive(Debug)]
pub struct Trial {
    pub map: Map,
    pub expected: i64,
    pub fault: Option<FailureKind>,
    /// Its standard output, without the white space around it.
    pub printed: String,
    /// Its standard error, if it failed.
    pub errors: String,
}

impl Trial {
    /// The number that the program gave as its answer, right or wrong.
    pub fn answer(&self) -> Option<i64> {
        let number = self.printed.parse::<i64>().ok()?;
        let answered = matches!(self.fault, None | Some(FailureKind::Wrong));
        (answered && number.to_string() == self.printed).then_some(number)
    }
}

/// A program, and everything that it has been seen to do. No map is run twice.
pub struct Trials<'a> {
    program: &'a Program<'a>,
    problem: &'static Problem,
    in_order: Vec<Rc<Trial>>,
    by_map: HashMap<Map, Rc<Trial>>,
}

impl<'a> Trials<'a> {
    pub fn of(program: &'a Program<'a>, problem: &'static Problem) -> Self {
        Self { program, problem, in_order: Vec::new(), by_map: HashMap::new() }
    }

    pub fn run(&mut self, map: &Map) -> Result<Rc<Trial>, CheckError> {
        if let Some(trial) = self.by_map.get(map) {
            return Ok(Rc::clone(trial));
        }
        let run = self.program.run(&judge_input(map, self.problem))?;
        let expected = Trace::new(map).answer();
        let fault = FailureKind::of(&run, expected);
        let printed = run.stdout.trim_ascii().to_owned();
        let errors = if fault.is_some() { run.stderr } else { String::new() };
        let trial = Rc::new(Trial { map: map.clone(), expected, fault, printed, errors });
        self.in_order.push(Rc::clone(&trial));
        self.by_map.insert(map.clone(), Rc::clone(&trial));
        Ok(trial)
    }

    pub fn so_far(&self) -> &[Rc<Trial>] {
        &self.in_order
    }
}
