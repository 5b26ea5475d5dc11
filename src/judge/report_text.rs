//! Laying out what a check found for a person.

use std::path::{Path, PathBuf};

use super::causes::Cause;
use super::{Failure, Report, Trial, Usage, advice, words};
use crate::follow::{self, excerpt, one_line};
use crate::puzzles::parts::phrases;
use crate::solver::search::{self, Trace};
use crate::support::i18n::{Lang, Words, count, grouped, safe_path, say};

/// A map with a longer side than this would wrap, or scroll the rest of the report away.
const LARGEST_SHOWN: usize = 30;

impl Report<'_> {
    /// The report in paragraphs. `files` has the file, if any, that holds each failure's map.
    pub fn text(&self, files: &[Option<PathBuf>], lang: Lang) -> String {
        let mut paragraphs = vec![self.opening(lang)];
        let search = self.search.as_ref();
        paragraphs.extend(search.and_then(|search| follow::words::kind_of_search(lang, search)));
        let failures = || self.failures.iter().zip(files.iter().map(Option::as_deref));
        for (nth, (failure, file)) in (1..).zip(failures()) {
            if nth > 1 {
                let headline = self.headline(failure, lang);
                paragraphs.push(say!(
                    lang,
                    "--- Failure {nth}, of another kind. {headline}",
                    "--- 종류가 다른 {nth}번째 실패. {headline}"
                ));
            }
            paragraphs.extend([
                self.failing_map(failure, file, lang),
                answers(&failure.trial, lang),
                advice::advice(failure, self, lang),
                self.how_to_watch(failure, file, lang),
            ]);
        }
        paragraphs.extend(self.sanitizers_findings(lang));
        // The smallest map is the easiest to follow, but one of one cell has no search to speak of.
        let smallest = failures()
            .min_by_key(|(failure, _)| (failure.trial.is_one_cell(), failure.trial.map.states()));
        paragraphs.extend(smallest.map(|(failure, file)| self.how_to_follow(failure, file, lang)));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }

    /// The verdict, and what the program used of the judge's limits.
    fn opening(&self, lang: Lang) -> String {
        let (nth, cases) = (self.cases, self.plan.cases);
        let verdict = match self.failures.first().map(|first| self.headline(first, lang)) {
            None => self.passed(lang),
            Some(headline) => say!(
                lang,
                "{headline}\nIt first failed on map {nth} of {cases}.",
                "{headline}\n지도 {cases}개 중 {nth}번째에서 처음 실패했습니다."
            ),
        };
        let (time, most_time) = (self.usage.seconds(), self.judges_limits.seconds());
        let (memory, most_memory) = (self.usage.megabytes(), self.judges_limits.megabytes());
        let language = self.submission.language();
        let whose = language.map(|language| format!("{} ", language.name())).unwrap_or_default();
        let mut text = say!(
            lang,
            "{verdict}\nSlowest run {time} s, peak memory {memory} MB. The judge's {whose}limits: {most_time} s, {most_memory} MB.",
            "{verdict}\n최대 시간 {time}초, 최대 메모리 {memory} MB. {whose}채점 제한: {most_time}초, {most_memory} MB."
        );
        if self.prints_states() {
            text += lang.pick(
                "\nIt prints `@` lines, which takes time. Remove that line to see its real speed.",
                "\n`@` 줄을 출력하느라 시간이 더 걸립니다. 실제 속도는 그 줄을 지우고 재세요.",
            );
        }
        if self.failures.is_empty() {
            let no_proof = match self.plan.problem_id.puzzle.path() {
                Some(_) => Words(
                    "\nThat is no proof: other maps may still show a fault.",
                    "\n옳다는 증명은 아닙니다. 다른 지도에서는 틀릴 수 있습니다.",
                ),
                None => Words(
                    "\nThat is no proof: the judge had other maps, and another machine.",
                    "\n옳다는 증명은 아닙니다. 실제 채점은 데이터도 컴퓨터도 달랐습니다.",
                ),
            };
            text += no_proof.get(lang);
        }
        text
    }

    /// The headline for a program that was always right. It says if that was over the judge's limits.
    fn passed(&self, lang: Lang) -> String {
        let (maps, cases) = (count(self.cases, "map"), grouped(self.cases));
        let (used, limits, mut over) = (self.usage, self.judges_limits, Vec::new());
        if used.time > limits.time {
            let (used, most) = (used.seconds(), limits.seconds());
            over.push(say!(
                lang,
                "time limit ({used} s of {most} s)",
                "시간 제한({most}초 중 {used}초)"
            ));
        }
        if used.memory > limits.memory {
            let (used, most) = (used.megabytes(), limits.megabytes());
            over.push(say!(
                lang,
                "memory limit ({used} MB of {most} MB)",
                "메모리 제한({most} MB 중 {used} MB)"
            ));
        }
        match over.join(lang.pick(" and ", "과 ")).as_str() {
            "" => say!(
                lang,
                "Passed: your program gave the right answer on {maps}.",
                "통과: 지도 {cases}개에서 모두 정답을 출력했습니다."
            ),
            over => say!(
                lang,
                "Passed, but over the judge's {over}.\nYour program gave the right answer on {maps}.",
                "통과했지만 채점 {over}을 넘습니다.\n지도 {cases}개에서 모두 정답을 출력했습니다."
            ),
        }
    }

    fn headline(&self, failure: &Failure, lang: Lang) -> String {
        // A run that was ended along with another did not get all of its time.
        let is_early =
            failure.cause != Cause::Asleep && failure.trial.usage.time < self.limits.time;
        let time = if is_early { failure.trial.usage.time } else { self.limits.time };
        match failure.cause {
            Cause::SecondAnswer => say!(
                lang,
                "Wrong answer: a second answer is printed after the first",
                "틀렸습니다: 답을 두 번 이상 출력합니다",
            ),
            _ => words::failed(failure.kind, Usage { time, ..self.limits }, lang),
        }
    }

    fn failing_map(&self, failure: &Failure, file: Option<&Path>, lang: Lang) -> String {
        let map = &failure.trial.map;
        let text = if map.grid().rows().max(map.grid().cols()) <= LARGEST_SHOWN {
            // Not indented, so that it can be copied straight into the program.
            let heading = lang.pick("The smallest failing input found:", "찾아낸 가장 작은 반례:");
            format!("{heading}\n{}", self.input(failure).trim_end())
        } else {
            let size = phrases::dimensions(map);
            say!(
                lang,
                "The smallest failing input found ({size}) is too large to show.",
                "찾아낸 가장 작은 반례({size})는 너무 커서 표시하지 않습니다.",
            )
        };
        let Some(name) = file.map(safe_path) else { return text };
        say!(
            lang,
            "{text}\nThe map is saved as {name}.",
            "{text}\n반례를 {name} 파일에 저장했습니다."
        )
    }

    fn how_to_watch(&self, failure: &Failure, file: Option<&Path>, lang: Lang) -> String {
        let heading = match failure.mistake() {
            Some(_) => lang.pick(
                "Watch the correct search and the mistaken one side by side:",
                "올바른 탐색과 실수한 탐색을 나란히 보려면:",
            ),
            None => lang
                .pick("Watch the correct search on this map:", "이 지도에서 올바른 탐색을 보려면:"),
        };
        format!("{heading}\n  {}", self.watch_command(failure, file))
    }

    fn how_to_follow(&self, failure: &Failure, file: Option<&Path>, lang: Lang) -> String {
        let mut text = say!(
            lang,
            "To see your own search, and where it first goes wrong:",
            "내 탐색과 처음 잘못되는 곳을 직접 보려면:"
        );
        if !self.prints_states() {
            let line = words::line_to_add(self.submission.language(), self.plan.problem_id, lang);
            text += &say!(lang, "\n{line}\nThen run:", "\n{line}\n그다음 실행하세요:");
        }
        format!("{text}\n  {}", self.follow_command(failure, file))
    }

    fn sanitizers_findings(&self, lang: Lang) -> Option<String> {
        let luck = lang.pick("It may be right only by luck. ", "우연히 맞은 것일 수 있습니다. ");
        let mut text = String::from(if self.failures.is_empty() { luck } else { "" });
        text += lang.pick("The compiler's sanitizers found:", "컴파일러의 새니타이저가 찾은 문제:");
        for warning in &self.warnings {
            text += &format!("\n  {}\n    {}", warning.problem, one_line(&warning.code));
        }
        (!self.warnings.is_empty()).then_some(text)
    }

    fn prints_states(&self) -> bool {
        self.trials.iter().any(|trial| trial.prints_states)
    }
}

/// The right answer and its path, beside what the program printed.
fn answers(trial: &Trial, lang: Lang) -> String {
    let (expected, path) = (trial.expected, Trace::solve(&trial.map).path());
    let note =
        if path.is_some() { "" } else { lang.pick(" (there is no way)", " (길이 없습니다)") };
    let label = lang.pick("Your output:  ", "출력:      ");
    let output = match excerpt(&trial.printed, 4, 2) {
        printed if printed.is_empty() => say!(lang, "{label}(nothing)", "{label}(없음)"),
        printed if printed.contains('\n') => format!("{}\n{printed}", label.trim()),
        printed => format!("{label}{}", printed.trim_start()),
    };
    let mut lines =
        vec![say!(lang, "Right answer: {expected}{note}", "정답:      {expected}{note}"), output];
    if let Some(route) = path.filter(|path| !path.moves().is_empty()).map(|path| route(&path)) {
        lines.push(say!(lang, "Right path:   {route}", "최단 경로: {route}"));
    }
    lines.extend(words::error_output(&trial.errors, lang));
    lines.join("\n")
}

/// A short path with the cells between its moves, and a long one as its first moves.
fn route(path: &search::Path) -> String {
    const MOST_WITH_CELLS: usize = 5;
    const MOST_MOVES: usize = 16;
    let with_cells = path.moves().len() <= MOST_WITH_CELLS;
    let mut words = Vec::new();
    for (nth, state) in path.states().iter().enumerate().take(MOST_MOVES) {
        words.extend(with_cells.then(|| state.cell.to_string()));
        words.extend(path.moves().get(nth).map(ToString::to_string));
    }
    words.extend((path.moves().len() > MOST_MOVES).then(|| "...".to_owned()));
    words.join(" ")
}
