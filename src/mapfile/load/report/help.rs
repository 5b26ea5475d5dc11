//! The likely fix for each fault.

use crate::mapfile::{ErrorKind, looks_like_zero};
use crate::puzzles::{Field, Problem};
use crate::solver::map::{End, MapError};
use crate::support::i18n::{Lang, say};

pub fn for_fault(fault: &ErrorKind, lang: Lang) -> String {
    let (en, ko) = match *fault {
        ErrorKind::HeightFirst { width, height } => {
            return say!(
                lang,
                "did you mean `{width} {height}`?",
                "크기를 `{width} {height}` 순서로 적어 보세요",
            );
        }
        ErrorKind::WidthFirst { width, height } => {
            return say!(
                lang,
                "did you mean `{height} {width}`?",
                "크기를 `{height} {width}` 순서로 적어 보세요"
            );
        }
        ErrorKind::WrongSize { rows, cols } => {
            return say!(
                lang,
                "write `{rows} {cols}`, or mend the rows; a blank line ends a drawn map",
                "크기를 `{rows} {cols}`처럼 고치거나 행을 확인해 주세요. 그린 지도는 빈 줄에서 끝납니다",
            );
        }
        ErrorKind::OtherSizeLine(choice) => {
            let header = header_of(choice.problem());
            return say!(
                lang,
                "its input starts with `{header}`; otherwise name another puzzle",
                "그 입력은 `{header}`로 시작합니다. 아니라면 다른 퍼즐을 지정해 주세요"
            );
        }
        ErrorKind::KInText(k) => {
            return say!(
                lang,
                "put `jumps: {k}`, or `jumps: 0`, on a line of its own above the rows",
                "지도 위에 `jumps: {k}` 또는 `jumps: 0`을 한 줄로 따로 적어 주세요",
            );
        }
        ErrorKind::LoneNumber { number: k, .. } => {
            return say!(
                lang,
                "for K, write `jumps: {k}`; for a log, mark BBB and EEE; or else delete it",
                "K라면 `jumps: {k}`처럼 적고, 통나무 지도라면 BBB와 EEE를 표시하고, 아니라면 지워 주세요",
            );
        }
        ErrorKind::FileTooLarge | ErrorKind::TooManyMaps => {
            ("split it into smaller files", "파일을 여러 개로 나눠 주세요")
        }
        ErrorKind::TooMuchText => ("keep only the maps", "지도만 남겨 주세요"),
        ErrorKind::NoSuchCase { .. } => ("--case counts from 1", "--case 번호는 1부터 셉니다"),
        ErrorKind::MissingK => (
            "name the problem with --puzzle, and give your own K with -k",
            "--puzzle로 문제를 정하고, -k에는 원하는 K를 적어 주세요",
        ),
        ErrorKind::Unknown(_) => (
            "correct a slip, or give the meaning with --wall, --free, --start or --goal",
            "오타라면 고치고, 아니라면 --wall, --free, --start, --goal로 뜻을 정해 주세요",
        ),
        ErrorKind::NoCell(_) => (
            "write each cell as one symbol, such as 0 (free) or 1 (wall)",
            "한 칸은 0(빈칸)이나 1(벽)처럼 기호 하나로 적어 주세요",
        ),
        ErrorKind::TextOnRow => (
            "put `//` before a remark, and a label on a line of its own; if this is no row, put a blank line between",
            "설명 앞에는 `//`를 붙이고, 제목은 따로 한 줄에 적어 주세요. 행이 아니라면 빈 줄로 지도와 떼어 주세요",
        ),
        ErrorKind::MarkNotFound(..) => (
            "name the symbol that marks it, in the same case, or give its cell as ROW,COL",
            "대소문자까지 맞는 기호를 적거나 `행,열`로 칸을 지정해 주세요",
        ),
        ErrorKind::Outside { .. }
        | ErrorKind::Map(MapError::StartInWall(_) | MapError::GoalInWall(_)) => (
            "a cell is ROW,COL: the row comes first, and both count from 0",
            "칸은 `행,열` 순서로 적고, 둘 다 0부터 셉니다",
        ),
        ErrorKind::NotText => {
            ("save it as .txt, or a spreadsheet as .csv", ".txt로, 표라면 .csv로 저장해 주세요")
        }
        ErrorKind::NoMap => (
            "a map is the judge's input, or rows such as `S.#` and `..G`",
            "백준의 입력 형식으로 적거나 `S.#`, `..G` 같은 행으로 그려 주세요",
        ),
        ErrorKind::OtherGrid => (
            "write one symbol a cell, and say what they mean with --wall and --free",
            "한 칸을 기호 하나로 적고, --wall과 --free로 뜻을 정해 주세요",
        ),
        ErrorKind::SeveralMaps => ("keep one map", "지도를 하나만 남겨 주세요"),
        ErrorKind::BadCell(symbol) if looks_like_zero(symbol) => {
            ("did you mean the digit `0`?", "숫자 `0`을 쓰려던 것인가요?")
        }
        ErrorKind::BadCell('l' | 'I') => {
            ("did you mean the digit `1`?", "숫자 `1`을 쓰려던 것인가요?")
        }
        ErrorKind::BadCell('…') => (
            "a word processor has joined three dots into one character: type `...` again",
            "점 세 개가 말줄임표 한 글자로 바뀌었습니다. `...`으로 다시 적어 주세요",
        ),
        ErrorKind::BadCell(_) => (
            "use 0 or . (free), 1 or # (wall), S or B (start), G or E (goal)",
            "빈칸은 0 또는 ., 벽은 1 또는 #, 시작은 S 또는 B, 목표는 G 또는 E입니다",
        ),
        ErrorKind::MixedSpacing => (
            "separate every cell or none, and write a free cell as `.` or `0`",
            "칸을 모두 띄우거나 모두 붙이고, 빈칸은 `.` 또는 `0`으로 적어 주세요",
        ),
        ErrorKind::RowWidth { found, expected } if found < expected => (
            "add what is missing; if this is no row, put a blank line before it",
            "빠진 칸을 채워 주세요. 행이 아니라면 빈 줄로 지도와 떼어 주세요",
        ),
        ErrorKind::RowWidth { .. } => (
            "every row must be as wide as the map: remove what is extra",
            "모든 행의 너비가 같아야 합니다. 남는 칸을 지워 주세요",
        ),
        ErrorKind::MissingRows { .. } => {
            ("add the missing rows, or correct the size", "빠진 행을 채우거나 크기를 고쳐 주세요")
        }
        ErrorKind::ExtraRow { .. } => (
            "remove it or correct the size; if it is the answer, put `answer:` before it",
            "이 행을 지우거나 크기를 고쳐 주세요. 답이라면 앞에 `답:`을 붙여 주세요",
        ),
        ErrorKind::StrayRow => (
            "join it to its map, with no blank line or text between, or delete it",
            "사이에 있는 빈 줄이나 글자를 없애 지도에 붙이거나, 이 줄을 지워 주세요",
        ),
        ErrorKind::NegativeK | ErrorKind::BadK => {
            ("K is 0, 1, 2 and so on", "K는 0, 1, 2처럼 0 이상의 정수로 적어 주세요")
        }
        ErrorKind::UnusedK => (
            "give K once, above the map that it is for, or with -k",
            "K는 해당 지도의 위에 한 번만 적거나 -k로 지정해 주세요",
        ),
        ErrorKind::WallOrComment => (
            "remove the comment markers, or write these walls as `1`",
            "주석 표시라면 지우고, 벽이라면 `1`로 적어 주세요",
        ),
        ErrorKind::RowOrMap => (
            "write `0,1,1,0` for the row, or the judge's input on three lines",
            "행이라면 `0,1,1,0`으로, 백준 입력이라면 세 줄로 나눠 적어 주세요",
        ),
        ErrorKind::TextAmongRows => (
            "if another map starts below it, put a blank line before it; or else delete it",
            "아래에서 다른 지도가 시작된다면 이 줄 앞에 빈 줄을 넣고, 아니라면 지워 주세요",
        ),
        ErrorKind::BareAnswer => (
            "put `answer:` or `jumps:` before it, or a blank line above it",
            "앞에 `답:`이나 `점프:`를 붙이거나, 위에 빈 줄을 넣어 주세요",
        ),
        ErrorKind::EmptyEdges => (
            "write the free cells as `.`, so that only a margin is empty",
            "빈칸을 `.`으로 적어 여백과 구별해 주세요",
        ),
        ErrorKind::UnclearSpaces => (
            "write the free cells as `.`, or take out the spaces that only separate cells",
            "빈칸을 `.`으로 적거나, 칸 사이를 띄운 공백을 지워 주세요",
        ),
        ErrorKind::BadJson => (
            "JSON has no comments, and no comma before a closing bracket",
            "JSON에는 주석을 쓸 수 없고, 닫는 괄호 앞에 쉼표를 둘 수 없습니다",
        ),
        ErrorKind::Unclosed => ("close it after the last cell", "마지막 칸 뒤에서 닫아 주세요"),
        ErrorKind::Unmarked(End::Start) => (
            "mark it with S (BBB for a log) or give --start; a blank line ends a drawn map",
            "S로(통나무는 BBB로) 표시하거나 --start로 정해 주세요. 그린 지도는 빈 줄에서 끝납니다",
        ),
        ErrorKind::Unmarked(End::Goal) => (
            "mark it with G (EEE for a log) or give --goal; a blank line ends a drawn map",
            "G로(통나무는 EEE로) 표시하거나 --goal로 정해 주세요. 그린 지도는 빈 줄에서 끝납니다",
        ),
        ErrorKind::MarkCount { .. } => (
            "mark as many cells as the piece covers, for the start and for the goal alike",
            "시작과 목표 모두 말이 차지하는 칸 수만큼 표시합니다",
        ),
        ErrorKind::Bent(_) => (
            "a log lies along one row or one column, with no gap",
            "통나무는 가로나 세로로 이어진 세 칸입니다",
        ),
        ErrorKind::Map(MapError::Side(_)) => {
            ("check the size, or use a smaller map", "크기를 확인하거나 더 작은 지도를 써 주세요")
        }
        ErrorKind::Map(MapError::TooManyStates) => {
            ("lower K, or use a smaller map", "K를 줄이거나 더 작은 지도를 써 주세요")
        }
        ErrorKind::CornerIsWall { .. } => (
            "clear the corner, mark S and G, or give --start and --goal as ROW,COL",
            "그 칸을 비우거나, S와 G를 표시하거나, --start와 --goal에 `행,열`을 적어 주세요",
        ),
        ErrorKind::Map(_) => ("move the start or the goal", "시작 위치나 목표 위치를 옮겨 주세요"),
    };
    lang.pick(en, ko).to_owned()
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
