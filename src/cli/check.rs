//! `logjump check`

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;

use super::class::Class;
use super::options::MapArgs;
use super::output::{Kind, Output};
use super::program::ProgramArgs;
use super::puzzle_name::judged_parser;
use super::{FAILED, words};
use crate::judge::{self, DEFAULT_CASES, Plan};
use crate::puzzles::ProblemId;
use crate::solver::map::Map;
use crate::support::console::note;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path};
use crate::support::rng::fresh_seed;

/// Find the smallest map on which a program fails, or mark a whole class
#[derive(clap::Args)]
#[command(
    override_usage = "logjump check <PUZZLE> [OPTIONS] <SOURCE_FILE | -- COMMAND...>
       logjump check <PUZZLE> [OPTIONS] <FOLDER | FILE FILE...>",
    after_help = "Examples:
  logjump check monkey main.cpp
  logjump check log --out failing.txt -- pypy3 log.py
  logjump check monkey submissions/ --csv marks.csv

One program runs with your rights: this is no sandbox. The programs of a class
write only in a temporary folder. They can read your files and reach the network."
)]
#[command(mut_args(|arg| match arg.get_id().as_str() {
    "sources" => arg.help("A C, C++, Python, Java, Kotlin, JavaScript or Rust file; or several, or a folder"),
    _ => arg,
}))]
pub struct Args {
    /// The puzzle that the program solves
    #[arg(id = "puzzle", value_name = "PUZZLE", value_parser = judged_parser())]
    problem_id: ProblemId,

    #[command(flatten)]
    program: ProgramArgs,

    /// How many maps to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    cases: usize,

    /// Try the maps in this file instead of the usual ones; may be repeated
    #[arg(long = "map", value_name = "FILE", conflicts_with = "cases")]
    maps: Vec<PathBuf>,

    /// The same seed gives the same maps [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Save the first failing map in this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Print the result as one JSON object for each program
    #[arg(long)]
    json: bool,

    /// Save the marks of a class in this file, for a spreadsheet
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    csv: Option<PathBuf>,

    /// Mark a class even where its programs cannot be confined
    #[arg(long)]
    trust: bool,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        ensure!(self.problem_id.problem().is_stated, words::no_problem(self.problem_id, lang));
        let own_maps = self.own_maps(lang)?;
        let out = self.output(self.out.as_deref(), Kind::Map, lang)?;
        let csv = self.output(self.csv.as_deref(), Kind::Marks, lang)?;
        let plan = Plan {
            problem_id: self.problem_id,
            own_maps: &own_maps,
            cases: if own_maps.is_empty() { self.cases } else { own_maps.len() },
            seed: self.seed.unwrap_or_else(fresh_seed),
            timeout: self.program.timeout,
        };
        let paths = &self.program.sources;
        if paths.len() <= 1 && self.csv.is_none() && !paths.iter().any(|path| path.is_dir()) {
            return self.check_one(plan, out, lang);
        }
        let use_csv = lang.pick(
            "--out saves the map of one program; for several, use --csv",
            "--out은 프로그램 하나의 반례를 저장합니다. 여러 개일 때는 --csv를 쓰세요",
        );
        ensure!(self.out.is_none(), use_csv);
        let class = Class { paths, csv, json: self.json, trust: self.trust };
        let status = class.mark(plan, lang)?;
        self.note_seed(plan, lang);
        Ok(status)
    }

    fn output<'a>(
        &self,
        path: Option<&'a Path>,
        kind: Kind,
        lang: Lang,
    ) -> Result<Option<Output<'a>>> {
        let is_an_input = |path| {
            self.program.uses(path) || self.maps.iter().any(|map| files::same_file(map, path))
        };
        path.map(|path| Output::new(path, kind, is_an_input(path), lang)).transpose()
    }

    /// The maps that `--map` names. A program need not solve one that the judge would not give.
    fn own_maps(&self, lang: Lang) -> Result<Vec<Map>> {
        let (mut maps, problem) = (Vec::new(), self.problem_id.problem());
        for path in &self.maps {
            for case in MapArgs::of(path.clone(), self.problem_id).load(lang)?.cases() {
                let is_legal =
                    case.map.puzzle() == self.problem_id.puzzle && problem.accepts(&case.map);
                let why = || words::not_an_input(&case.map, problem, lang);
                ensure!(is_legal, "{}: {}", safe_path(path), why());
                maps.push(case.map.clone());
            }
        }
        Ok(maps)
    }

    fn note_seed(&self, plan: Plan, lang: Lang) {
        if self.seed.is_none() {
            note(&words::seed_note(plan.seed, lang));
        }
    }

    fn check_one(&self, plan: Plan, out: Option<Output>, lang: Lang) -> Result<ExitCode> {
        let submission = self.program.submission(lang)?;
        let report = self
            .program
            .supervise(lang, |signals| judge::check(&submission, plan, signals, lang))?;
        self.note_seed(plan, lang);

        // A map that cannot be saved is still reported.
        let (mut files, mut out_result) = (Vec::new(), Ok(()));
        for (nth, failure) in report.failures.iter().enumerate() {
            let (input, mut file) = (report.input(failure), None);
            if let Some(out) = out.as_ref().filter(|_| nth == 0) {
                out_result = out.save(input.as_bytes(), lang);
                file = (out_result.is_ok() && !files::is_standard_stream(out.path))
                    .then(|| out.path.to_owned());
            }
            if file.is_none() && !self.json && report.needs_file(failure) {
                file = save_map(&input);
            }
            files.push(file);
        }
        let text = if self.json { report.json()? } else { report.text(&files, lang) };
        writeln!(io::stdout(), "{text}")?;
        out_result?;
        Ok(if report.failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(FAILED) })
    }
}

/// Saves `map` for a suggested command, in the current folder or else the temporary one.
fn save_map(map: &str) -> Option<PathBuf> {
    let here = save_as_new_file(Path::new(""), map);
    here.or_else(|_| save_as_new_file(&std::env::temp_dir(), map)).ok()
}

/// Saves `map` in `folder` under the first name that is free, or that holds this map already.
fn save_as_new_file(folder: &Path, map: &str) -> io::Result<PathBuf> {
    let path = |nth| folder.join(format!("failing-map-{nth}.txt"));
    let holds_it = |path: &Path| {
        path.is_file() && files::read(path).is_ok_and(|bytes| bytes == map.as_bytes())
    };
    for path in (1..).map(path) {
        match File::create_new(&path) {
            Ok(mut file) => {
                let written = file.write_all(map.as_bytes());
                return written.inspect_err(|_| _ = fs::remove_file(&path)).map(|()| path);
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds_it(&path) => return Ok(path),
            Err(_) => {}
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
