//! What a check found, as JSON.

use serde::Serialize;

use super::class::{Mark, NotRun};
use super::{Failure, Report};
use crate::follow::for_json;

#[derive(Default, Serialize)]
struct Json {
    verdict: &'static str,
    cases: usize,
    #[serde(flatten)]
    first: Counterexample,
    seconds: f64,
    megabytes: u64,
    over_limit: Vec<&'static str>,
    missing_moves: Vec<&'static str>,
    more: Vec<Further>,
    warnings: Vec<String>,
}

/// A failure after the first.
#[derive(Serialize)]
struct Further {
    verdict: &'static str,
    #[serde(flatten)]
    counterexample: Counterexample,
}

#[derive(Default, Serialize)]
struct Counterexample {
    input: Option<String>,
    expected: Option<i64>,
    got: Option<String>,
    mistake: Option<&'static str>,
}

/// One program of a class.
#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    maps: usize,
    passed: usize,
    #[serde(flatten)]
    report: Json,
}

impl Json {
    fn of(report: &Report) -> Self {
        let counterexample = |failure: &Failure| Counterexample {
            input: Some(report.input(failure)),
            expected: Some(failure.trial.expected),
            got: Some(for_json(&failure.trial.printed)),
            mistake: failure.mistake().map(|mistake| mistake.name),
        };
        let further = |failure: &Failure| Further {
            verdict: failure.kind.verdict(),
            counterexample: counterexample(failure),
        };
        Self {
            verdict: report.verdict(),
            cases: report.cases,
            first: report.failures.first().map(counterexample).unwrap_or_default(),
            seconds: report.usage.time.as_millis() as f64 / 1000.0,
            megabytes: report.usage.megabytes(),
            over_limit: report.over_limit(),
            missing_moves: report.missing_moves.iter().map(|mv| mv.name()).collect(),
            more: report.failures.iter().skip(1).map(further).collect(),
            warnings: report
                .warnings
                .iter()
                .map(|w| format!("{}: {}", w.problem, w.code))
                .collect(),
        }
    }
}

impl Report<'_> {
    pub fn json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Json::of(self))
    }
}

impl Mark<'_> {
    pub fn json(&self) -> serde_json::Result<String> {
        let report = match &self.result {
            Ok(report) => Json::of(report),
            Err(NotRun { verdict, why }) => {
                Json { verdict, warnings: vec![why.clone()], ..Json::default() }
            }
        };
        let Self { name: file, maps, passed, .. } = self;
        serde_json::to_string(&Row { file, maps: *maps, passed: *passed, report })
    }
}
