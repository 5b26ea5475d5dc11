//! What `check` says about a run.

use std::io::ErrorKind;
use std::process::ExitStatus;

use super::{CheckError, FailureKind, Limits, MAX_OUTPUT, Stage, excerpt};
use crate::i18n::{Lang, count, grouped, safe, safe_path, say};
use crate::map::Map;
use crate::mistake::Mistake;

impl Lang {
    pub fn stage(self, stage: Stage) -> &'static str {
        match stage {
            Stage::Compiling => self.pick("Preparing", "준비 중"),
            Stage::Trying => self.pick("Trying maps", "채점 중"),
            Stage::Diagnosing => self.pick("Looking for the cause", "원인 찾는 중"),
            Stage::Shrinking => self.pick("Shrinking the map", "반례 줄이는 중"),
        }
    }

    pub fn unknown_language(self, name: &str) -> String {
        say!(
            self,
            "{name} is not a .c, .cpp, .py or .java file; to run any other program, put its command after `--`",
            "{name}: .c, .cpp, .py, .java 파일이 아닙니다. 다른 프로그램은 `--` 뒤에 실행 명령을 적어 주세요",
        )
    }

    pub fn out_is_the_program(self, name: &str) -> String {
        say!(
            self,
            "--out {name} would replace the program being checked; choose another file",
            "--out {name}: 검사할 프로그램을 덮어쓰게 됩니다. 다른 파일을 지정해 주세요",
        )
    }

    /// `source` is the name of the source file, if there is one.
    pub fn check_error(self, error: &CheckError, source: &str) -> String {
        match error {
            CheckError::NoCompiler(language) => {
                let tools = language.tools().join(", ");
                say!(
                    self,
                    "found no compiler or interpreter for {source} on PATH (tried {tools}); install one, or put your program's command after `--`",
                    "{source} 파일에 필요한 컴파일러나 인터프리터({tools})가 PATH에 없습니다. 설치하거나, `--` 뒤에 실행 명령을 적어 주세요",
                )
            }
            CheckError::DoesNotCompile(messages) => {
                let messages = excerpt(messages, 24, 2);
                say!(
                    self,
                    "{source} does not compile:\n{messages}",
                    "{source} 파일에 컴파일 에러가 있습니다:\n{messages}",
                )
            }
            CheckError::NoMainMethod => {
                say!(self, "{source} has no main method", "{source} 파일에 main 메서드가 없습니다")
            }
            CheckError::CannotStart(program, error) => {
                let (program, why) = (safe_path(program), safe(&error.to_string()));
                let why = match error.kind() {
                    ErrorKind::NotFound => self.pick(
                        "it was not found (one in this folder needs ./ before its name)",
                        "찾을 수 없습니다 (현재 폴더에 있다면 이름 앞에 ./를 붙여 주세요)",
                    ),
                    ErrorKind::PermissionDenied => {
                        self.pick("it is not an executable file", "실행할 수 있는 파일이 아닙니다")
                    }
                    _ => &why,
                };
                say!(self, "cannot run {program}: {why}", "{program} 실행에 실패했습니다: {why}")
            }
            CheckError::Interrupted => say!(self, "interrupted", "중단했습니다"),
            CheckError::Io(error) => {
                let why = safe(&error.to_string());
                say!(self, "cannot run the check: {why}", "검사를 진행할 수 없습니다: {why}")
            }
        }
    }

    pub fn passed(self, cases: usize) -> String {
        let (maps, cases) = (count(cases, "map"), grouped(cases));
        say!(
            self,
            "Passed: your program gave the right answer on {maps}.\n\
             That is no proof: the judge has other maps, and tighter limits.",
            "통과: 지도 {cases}개에서 모두 정답을 출력했습니다.\n\
             옳다는 증명은 아닙니다. 실제 채점은 데이터가 다르고 제한도 더 엄격합니다.",
        )
    }

    pub fn failed(self, fault: FailureKind, limits: Limits) -> String {
        let (seconds, memory) = (limits.time.as_secs_f64(), limits.memory >> 20);
        let output = MAX_OUTPUT >> 20;
        match fault {
            FailureKind::Wrong => say!(self, "Wrong answer", "틀렸습니다"),
            FailureKind::Stray => say!(
                self,
                "Wrong answer: stray debug output beside the answer",
                "틀렸습니다: 답이 아닌 디버그 출력이 섞여 있습니다",
            ),
            FailureKind::Silent => {
                say!(self, "Wrong answer: nothing was printed", "틀렸습니다: 출력이 없습니다")
            }
            FailureKind::Flooded => say!(
                self,
                "Too much output: stopped after {output} MiB",
                "출력 초과: {output} MiB를 넘어 중단했습니다",
            ),
            FailureKind::Crashed(status) => {
                let how = self.exit(status);
                say!(self, "Crashed: {how}", "런타임 에러: {how}")
            }
            FailureKind::TimedOut => say!(
                self,
                "Timed out: still running after {seconds} s",
                "시간 초과: {seconds}초 안에 끝나지 않았습니다",
            ),
            FailureKind::OutOfMemory => say!(
                self,
                "Out of memory: the limit is {memory} MiB",
                "메모리 초과: 한도는 {memory} MiB입니다",
            ),
        }
    }

    fn exit(self, status: ExitStatus) -> String {
        match status.code() {
            // Windows reports a crash as a status such as 0xC0000005, which is known by its hex.
            Some(code @ ..-255) => say!(self, "exit status {code:#X}", "종료 코드 {code:#X}"),
            Some(code) => say!(self, "exit status {code}", "종료 코드 {code}"),
            None => status.to_string().replace("signal:", self.pick("signal", "시그널")),
        }
    }

    pub fn first_failed_on(self, nth: usize, cases: usize) -> String {
        say!(
            self,
            "It first failed on map {nth} of {cases}.",
            "지도 {cases}개 중 {nth}번째에서 처음 실패했습니다.",
        )
    }

    pub fn smallest_input(self) -> &'static str {
        self.pick("The smallest failing input found:", "찾아낸 가장 작은 반례:")
    }

    pub fn input_too_large(self, map: &Map) -> String {
        let (rows, cols) = (map.grid().rows(), map.grid().cols());
        let (height, width) = (count(rows, "row"), count(cols, "column"));
        let jumps = if map.k() > 0 { format!(", K={}", map.k()) } else { String::new() };
        say!(
            self,
            "The smallest failing input found is too large to show:\n{height}, {width}{jumps}.",
            "찾아낸 가장 작은 반례({rows}행 {cols}열{jumps})는 너무 커서 표시하지 않습니다.",
        )
    }

    pub fn right_answer(self, answer: i64, has_way: bool) -> String {
        let note =
            if has_way { "" } else { self.pick(" (there is no way)", " (길이 없습니다)") };
        say!(self, "Right answer: {answer}{note}", "정답:      {answer}{note}")
    }

    pub fn your_output(self, printed: &str) -> String {
        say!(self, "Your output:  {printed}", "출력:      {printed}")
    }

    pub fn nothing_printed(self) -> &'static str {
        self.pick("(nothing)", "(없음)")
    }

    pub fn right_path(self, path: &str) -> String {
        say!(self, "Right path:   {path}", "최단 경로: {path}")
    }

    pub fn error_output(self) -> &'static str {
        self.pick("Its standard error:", "표준 오류 출력:")
    }

    pub fn behaves_like(self, mistake: Mistake, evidence: usize) -> String {
        let summary = self.mistake_summary(mistake);
        say!(
            self,
            "Your program behaves like {mistake}, judging by its answers on {evidence} maps:\n  {summary}.",
            "지도 {evidence}개에서 낸 답으로 보아 {mistake} 실수처럼 동작합니다:\n  {summary}.",
        )
    }

    pub fn no_known_mistake(self) -> &'static str {
        self.pick(
            "No single known mistake accounts for its answers.",
            "알려진 실수 하나만으로는 설명되지 않는 답입니다.",
        )
    }

    pub fn saved_as(self, name: &str) -> String {
        say!(self, "The map is saved as {name}.", "반례를 {name} 파일에 저장했습니다.")
    }

    pub fn save_it_first(self, options: &str) -> String {
        say!(
            self,
            "To save the map, check again with {options}.",
            "반례를 저장하려면 {options} 옵션을 붙여 다시 검사하세요.",
        )
    }

    pub fn watch_it(self, side_by_side: bool) -> &'static str {
        if side_by_side {
            self.pick(
                "Watch the correct search and the mistaken one side by side:",
                "올바른 탐색과 실수한 탐색을 나란히 보려면:",
            )
        } else {
            self.pick("Watch the correct search on this map:", "이 지도에서 올바른 탐색을 보려면:")
        }
    }
}
