//! The likely fix for each fault.

use crate::i18n::{Lang, say};
use crate::map::{End, MapError};
use crate::mapfile::Fault;
use crate::puzzles::{Choice, Field, Problem};

impl Lang {
    pub(super) fn fix(self, fault: Fault) -> String {
        let (en, ko) = match fault {
            Fault::HeightFirst { width, height } => {
                return say!(
                    self,
                    "did you mean `{width} {height}`?",
                    "크기를 `{width} {height}` 순서로 적어 보세요",
                );
            }
            Fault::WidthFirst { width, height } => {
                return say!(
                    self,
                    "did you mean `{height} {width}`?",
                    "크기를 `{height} {width}` 순서로 적어 보세요"
                );
            }
            Fault::MissingK => return self.ways_to_read_two_numbers(),
            Fault::OtherHeader(choice) => {
                let header = header_of(choice.problem());
                return say!(
                    self,
                    "its input starts with `{header}`; otherwise name another puzzle",
                    "그 입력은 `{header}`로 시작합니다. 아니라면 다른 퍼즐을 지정해 주세요"
                );
            }
            Fault::KInNote(k) => {
                return say!(
                    self,
                    "put `jumps: {k}`, or `jumps: 0`, on a line of its own above the rows",
                    "지도 위에 `jumps: {k}` 또는 `jumps: 0`을 한 줄로 따로 적어 주세요",
                );
            }
            Fault::LoneNumber(k) => {
                return say!(
                    self,
                    "for K, write `jumps: {k}`; for a log, mark BBB and EEE; or else delete it",
                    "K라면 `jumps: {k}`처럼 적고, 통나무 지도라면 BBB와 EEE를 표시해 주세요",
                );
            }
            Fault::FileTooLarge | Fault::TooManyMaps => {
                ("split it into smaller files", "파일을 여러 개로 나눠 주세요")
            }
            Fault::NotText => {
                ("save it as .txt, or a spreadsheet as .csv", ".txt로, 표라면 .csv로 저장해 주세요")
            }
            Fault::NoMap => (
                "a map is the judge's input, or rows such as `S.#` and `..G`",
                "백준의 입력 형식으로 적거나 `S.#`, `..G` 같은 행으로 그려 주세요",
            ),
            Fault::SeveralMaps => ("keep one map", "지도를 하나만 남겨 주세요"),
            Fault::BadCell('O' | 'o' | 'ㅇ' | '０') => {
                ("did you mean the digit `0`?", "숫자 `0`을 쓰려던 것인가요?")
            }
            Fault::BadCell('l' | 'I' | '１') => {
                ("did you mean the digit `1`?", "숫자 `1`을 쓰려던 것인가요?")
            }
            Fault::BadCell(_) => (
                "use 0 or . (free), 1 or # (wall), S or B (start), G or E (goal)",
                "빈칸은 0 또는 ., 벽은 1 또는 #, 시작은 S 또는 B, 목표는 G 또는 E입니다",
            ),
            Fault::MixedSpacing => (
                "separate every cell or none, and write a free cell as `.` or `0`",
                "칸을 모두 띄우거나 모두 붙이고, 빈칸은 `.` 또는 `0`으로 적어 주세요",
            ),
            Fault::RowWidth { found, expected } if found < expected => (
                "add what is missing; if this is no row, put a blank line before it",
                "빠진 칸을 채워 주세요. 행이 아니라면 빈 줄로 지도와 떼어 주세요",
            ),
            Fault::RowWidth { .. } => (
                "every row must be as wide as the map: remove what is extra",
                "모든 행의 너비가 같아야 합니다. 남는 칸을 지워 주세요",
            ),
            Fault::MissingRows { .. } => (
                "add the missing rows, or correct the size",
                "빠진 행을 채우거나 크기를 고쳐 주세요",
            ),
            Fault::ExtraRow { .. } => (
                "remove it or correct the size; if it is the answer, put `answer:` before it",
                "이 행을 지우거나 크기를 고쳐 주세요. 답이라면 앞에 `답:`을 붙여 주세요",
            ),
            Fault::StrayRow => (
                "join it to its map, with no blank line or text between, or delete it",
                "사이에 있는 빈 줄이나 글자를 없애 지도에 붙이거나, 이 줄을 지워 주세요",
            ),
            Fault::NegativeK | Fault::BadK => {
                ("K is 0, 1, 2 and so on", "K는 0, 1, 2처럼 0 이상의 정수로 적어 주세요")
            }
            Fault::UnusedK => (
                "K goes once above the rows of a drawn map, or is given by -k",
                "K는 직접 그린 지도의 위에 한 번만 적거나 -k로 지정합니다",
            ),
            Fault::WallOrComment => (
                "remove the comment markers, or write these walls as `1`",
                "주석 표시라면 지우고, 벽이라면 `1`로 적어 주세요",
            ),
            Fault::RowOrMap => (
                "write `0,1,1,0` for the row, or the judge's input on three lines",
                "행이라면 `0,1,1,0`으로, 백준 입력이라면 세 줄로 나눠 적어 주세요",
            ),
            Fault::Unclosed => ("close it after the last cell", "마지막 칸 뒤에서 닫아 주세요"),
            Fault::Unmarked(End::Start) => (
                "mark it with S, or BBB for a log; a blank line ends a drawn map",
                "S로(통나무는 BBB로) 표시해 주세요. 그린 지도는 빈 줄에서 끝납니다",
            ),
            Fault::Unmarked(End::Goal) => (
                "mark it with G, or EEE for a log; a blank line ends a drawn map",
                "G로(통나무는 EEE로) 표시해 주세요. 그린 지도는 빈 줄에서 끝납니다",
            ),
            Fault::MarkCount { .. } => (
                "mark as many cells as the piece covers, for the start and for the goal alike",
                "시작과 목표 모두 말이 차지하는 칸 수만큼 표시합니다",
            ),
            Fault::Bent(_) => (
                "a log lies along one row or one column, with no gap",
                "통나무는 가로나 세로로 이어진 세 칸입니다",
            ),
            Fault::Map(MapError::Side(_)) => (
                "check the size, or use a smaller map",
                "크기를 확인하거나 더 작은 지도를 써 주세요",
            ),
            Fault::Map(MapError::TooManyStates) => {
                ("lower K, or use a smaller map", "K를 줄이거나 더 작은 지도를 써 주세요")
            }
            Fault::Map(MapError::StartInWall(_) | MapError::GoalInWall(_)) => (
                "with no marks, the way goes from top left to bottom right: both must be free",
                "표시가 없으면 왼쪽 위에서 오른쪽 아래로 갑니다. 두 칸 모두 비워 주세요",
            ),
            Fault::Map(_) => ("move the start or the goal", "시작 위치나 목표 위치를 옮겨 주세요"),
        };
        self.pick(en, ko).to_owned()
    }

    /// The options under which two numbers are a size, for each problem that has two sides.
    fn ways_to_read_two_numbers(self) -> String {
        let option = |choice: Choice| {
            let (problem, name) = (choice.problem(), self.puzzle_label(choice.puzzle));
            let k = if problem.fixed_k().is_some() { "" } else { " -k K" };
            format!("\n  --puzzle {choice}{k}  ({name}: {})", header_of(problem))
        };
        let options: String =
            Choice::numbers().filter(|choice| !choice.problem().is_square()).map(option).collect();
        say!(
            self,
            "add K to the file, or give one of:{options}",
            "파일에 K를 적거나 다음 중 하나를 지정해 주세요:{options}"
        )
    }
}

/// What a problem's input starts with: `K / cols rows`.
fn header_of(problem: &Problem) -> String {
    let name = |field: &Field| match field {
        Field::Rows => "rows",
        Field::Cols => "cols",
        Field::Side => "side",
        Field::K => "K",
    };
    let line = |fields: &&[Field]| fields.iter().map(name).collect::<Vec<_>>().join(" ");
    problem.header.iter().map(line).collect::<Vec<_>>().join(" / ")
}
