//! The cause and the likely fix of each fault, in both languages.

use super::read::looks_like_zero;
use super::{ErrorKind, MAX_CASES, MAX_FILE_BYTES, MAX_TEXT_LINES};
use crate::puzzles::{Field, Problem};
use crate::solver::map::{End, MAX_SIDE, MAX_STATES, MapError};
use crate::support::i18n::{Lang, count, grouped};

/// What is wrong and how to mend it, each as the end of a sentence. Whatever they quote of the
/// file is escaped.
pub fn cause_and_fix(fault: &ErrorKind, lang: Lang) -> (String, String) {
    let korean = |end| if end == End::Start { "시작 위치" } else { "목표 위치" };
    let [cause_en, cause_ko, fix_en, fix_ko]: [&str; 4] = match *fault {
        ErrorKind::FileTooLarge => [
            &format!("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20),
            &format!("파일이 한도인 {} MiB를 넘습니다", MAX_FILE_BYTES >> 20),
            "split it into smaller files",
            "파일을 여러 개로 나눠 주세요",
        ],
        ErrorKind::NotText => [
            "the file is not plain text",
            "텍스트 파일이 아닙니다",
            "save it as .txt, or a spreadsheet as .csv",
            ".txt로, 표라면 .csv로 저장해 주세요",
        ],
        ErrorKind::NoMap => [
            "the file holds no map",
            "파일에 지도가 없습니다",
            "a map is the judge's input, or rows such as `S.#` and `..G`",
            "백준의 입력 형식으로 적거나 `S.#`, `..G` 같은 행으로 그려 주세요",
        ],
        ErrorKind::OtherGrid => [
            "these lines form a grid, but not one of walls and free cells",
            "격자 모양이지만 벽과 빈칸으로 된 지도가 아닙니다",
            "write one symbol a cell, and say what they mean with --wall and --free",
            "한 칸을 기호 하나로 적고, --wall과 --free로 뜻을 정해 주세요",
        ],
        ErrorKind::SeveralMaps => [
            "a second map starts here, and only one was expected",
            "지도가 하나여야 하는데 여기서 두 번째 지도가 시작됩니다",
            "keep one map",
            "지도를 하나만 남겨 주세요",
        ],
        ErrorKind::TooManyMaps => {
            let limit = grouped(MAX_CASES);
            [
                &format!("the file is over the limit of {limit} maps or 33 million cells in all"),
                &format!("한 파일의 한도(지도 {limit}개, 모두 합쳐 3,300만 칸)를 넘습니다"),
                "split it into smaller files",
                "파일을 여러 개로 나눠 주세요",
            ]
        }
        ErrorKind::TooMuchText => {
            let limit = grouped(MAX_TEXT_LINES);
            [
                &format!("the file is over the limit of {limit} lines that are no part of a map"),
                &format!("지도가 아닌 줄이 한도인 {limit}줄을 넘습니다"),
                "keep only the maps",
                "지도만 남겨 주세요",
            ]
        }
        ErrorKind::NoSuchCase { maps } => [
            &format!("the file holds only {}", count(maps, "map")),
            &format!("파일에 지도가 {maps}개뿐입니다"),
            "--case counts from 1",
            "--case 번호는 1부터 셉니다",
        ],

        ErrorKind::BadCell(letter) if looks_like_zero(letter) => [
            &format!("the letter `{letter}` is not a map symbol"),
            &format!("`{letter}` 문자는 지도에 쓸 수 없습니다"),
            "did you mean the digit `0`?",
            "숫자 `0`을 쓰려던 것인가요?",
        ],
        ErrorKind::BadCell('…') => [
            "`…` is not a map symbol",
            "`…` 문자는 지도에 쓸 수 없습니다",
            "a word processor has joined three dots into one character: type `...` again",
            "점 세 개가 말줄임표 한 글자로 바뀌었습니다. `...`으로 다시 적어 주세요",
        ],
        ErrorKind::BadCell(symbol) => [
            &format!("`{}` is not a map symbol", symbol.escape_debug()),
            &format!("`{}` 문자는 지도에 쓸 수 없습니다", symbol.escape_debug()),
            "use 0 or . (free), 1 or # (wall), S or B (start), G or E (goal)",
            "빈칸은 0 또는 ., 벽은 1 또는 #, 시작은 S 또는 B, 목표는 G 또는 E입니다",
        ],
        ErrorKind::Unknown(ref unknown) => [
            &format!("no meaning is known for {}", quoted_list(&unknown.all)),
            &format!("{} 기호의 뜻을 알 수 없습니다", quoted_list(&unknown.all)),
            "correct a slip, or give the meaning with --wall, --free, --start or --goal",
            "오타라면 고치고, 아니라면 --wall, --free, --start, --goal로 뜻을 정해 주세요",
        ],
        ErrorKind::NoCell(ref value) => [
            &format!("`{}` is neither a wall nor a free cell", value.escape_debug()),
            &format!("`{}` 값은 벽도 빈칸도 아닙니다", value.escape_debug()),
            "write each cell as one symbol, such as 0 (free) or 1 (wall)",
            "한 칸은 0(빈칸)이나 1(벽)처럼 기호 하나로 적어 주세요",
        ],
        ErrorKind::MixedSpacing => [
            "some cells of this row are separated and some are not",
            "이 행에는 띄어 쓴 칸과 붙여 쓴 칸이 섞여 있습니다",
            "separate every cell or none, and write a free cell as `.` or `0`",
            "칸을 모두 띄우거나 모두 붙이고, 빈칸은 `.` 또는 `0`으로 적어 주세요",
        ],
        ErrorKind::RowWidth { found, expected } => [
            &format!("this row has {}, not {expected}", count(found, "cell")),
            &format!("이 행은 {expected}칸이어야 하는데 {found}칸입니다"),
            "make it as wide as the map; if it is no row, put a blank line before it",
            "지도의 너비에 맞춰 주세요. 행이 아니라면 빈 줄로 지도와 떼어 주세요",
        ],
        ErrorKind::TextOnRow => [
            "this row has text beside its cells",
            "이 행에는 칸 말고 다른 글이 있습니다",
            "put `//` before a remark, and a label on a line of its own; if this is no row, put a blank line between",
            "설명 앞에는 `//`를 붙이고, 제목은 따로 한 줄에 적어 주세요. 행이 아니라면 빈 줄로 지도와 떼어 주세요",
        ],
        ErrorKind::TextAmongRows => [
            "this line stands between rows, and is no row",
            "행과 행 사이에 행이 아닌 줄이 있습니다",
            "if another map starts below it, put a blank line before it; or else delete it",
            "아래에서 다른 지도가 시작된다면 이 줄 앞에 빈 줄을 넣고, 아니라면 지워 주세요",
        ],
        ErrorKind::StrayRow => [
            "this line looks like a row, but belongs to no map",
            "지도의 행처럼 보이지만 어느 지도에도 속하지 않는 줄입니다",
            "join it to its map, with no blank line or text between, or delete it",
            "사이에 있는 빈 줄이나 글자를 없애 지도에 붙이거나, 이 줄을 지워 주세요",
        ],
        ErrorKind::BadJson => [
            "the JSON is not valid from here on",
            "여기부터 올바른 JSON이 아닙니다",
            "JSON has no comments, and no comma before a closing bracket",
            "JSON에는 주석을 쓸 수 없고, 닫는 괄호 앞에 쉼표를 둘 수 없습니다",
        ],
        ErrorKind::Unclosed => [
            "this bracket or quote is never closed",
            "괄호나 따옴표가 닫히지 않았습니다",
            "close it after the last cell",
            "마지막 칸 뒤에서 닫아 주세요",
        ],

        ErrorKind::WrongSize { rows, cols } => [
            &format!("the map below has {} of {cols}, which is not this size", count(rows, "row")),
            &format!("아래 지도는 {rows}행 {cols}열이어서 이 크기와 맞지 않습니다"),
            &format!("write `{rows} {cols}`, or mend the rows; a blank line ends a drawn map"),
            &format!("크기(`{rows} {cols}`)나 행을 고쳐 주세요. 그린 지도는 빈 줄에서 끝납니다"),
        ],
        ErrorKind::MissingRows { promised, found } => [
            &format!("this size promises {}, and the map has {found}", count(promised, "row")),
            &format!("행이 {promised}개여야 하는데 {found}개뿐입니다"),
            "add the missing rows, or correct the size",
            "빠진 행을 채우거나 크기를 고쳐 주세요",
        ],
        ErrorKind::ExtraRow { promised } => [
            &format!("this is one row too many: the size line promised {promised}"),
            &format!("행이 {promised}개여야 하는데 이 행이 더 있습니다"),
            "remove it or correct the size; if it is the answer, put `answer:` before it",
            "이 행을 지우거나 크기를 고쳐 주세요. 답이라면 앞에 `답:`을 붙여 주세요",
        ],
        ErrorKind::HeightFirst { width, height } => [
            &format!("the width comes first, and this map is {width} wide and {height} high"),
            &format!("가로를 먼저 적어야 합니다. 이 지도는 가로 {width}칸, 세로 {height}칸입니다"),
            &format!("did you mean `{width} {height}`?"),
            &format!("크기를 `{width} {height}` 순서로 적어 보세요"),
        ],
        ErrorKind::WidthFirst { width, height } => [
            &format!("the height comes first, and this map is {height} high and {width} wide"),
            &format!("세로를 먼저 적어야 합니다. 이 지도는 세로 {height}칸, 가로 {width}칸입니다"),
            &format!("did you mean `{height} {width}`?"),
            &format!("크기를 `{height} {width}` 순서로 적어 보세요"),
        ],
        ErrorKind::OtherSizeLine(choice) => [
            &format!("the input of {choice} starts with `{}`", header_of(choice.problem())),
            &format!("{choice} 입력은 `{}`로 시작해야 합니다", header_of(choice.problem())),
            "correct these numbers, or name another puzzle",
            "이 수를 고치거나 다른 퍼즐을 지정해 주세요",
        ],
        ErrorKind::MissingK => [
            "this size has no K beside it: either K is missing, or the map is for a problem that gives none",
            "크기 옆에 K가 없습니다. 빠진 것인지, K가 없는 문제인지 알 수 없습니다",
            "name the problem with --puzzle, and give your own K with -k",
            "--puzzle로 문제를 정하고, -k에는 원하는 K를 적어 주세요",
        ],
        ErrorKind::BadK => [
            "K is negative, or is not a whole number",
            "K가 음수이거나 정수가 아닙니다",
            "K is 0, 1, 2 and so on",
            "K는 0, 1, 2처럼 0 이상의 정수로 적어 주세요",
        ],
        ErrorKind::UnusedK => [
            "this K belongs to no map that takes one",
            "이 K를 적용할 지도가 없습니다",
            "give K once, above the map that it is for, or with -k",
            "K는 해당 지도의 위에 한 번만 적거나 -k로 지정해 주세요",
        ],

        ErrorKind::KInText(k) => [
            &format!("this line may or may not give the map below {k} as its K"),
            &format!("이 줄이 아래 지도를 K={k}인 지도로 정하는 것인지 알 수 없습니다"),
            &format!("put `jumps: {k}`, or `jumps: 0`, on a line of its own above the rows"),
            &format!("지도 위에 `jumps: {k}` 또는 `jumps: 0`을 한 줄로 따로 적어 주세요"),
        ],
        ErrorKind::LoneNumber { .. } => [
            "this number stands alone above the rows, and could be a size, K or a title",
            "행 위에 홀로 적힌 이 수가 크기인지, K인지, 제목인지 알 수 없습니다",
            "for K, put `jumps:` before it; for a log, mark BBB and EEE; or else delete it",
            "K라면 앞에 `점프:`를 붙이고, 통나무 지도라면 BBB와 EEE를 표시하고, 아니라면 지워 주세요",
        ],
        ErrorKind::BareAnswer => [
            "this number touches a map that has no size line, so it could be a row, K or the answer",
            "크기 줄이 없는 지도에 붙어 있어 이 수가 행인지, K인지, 답인지 알 수 없습니다",
            "put `answer:` or `jumps:` before it, or a blank line above it",
            "앞에 `답:`이나 `점프:`를 붙이거나, 위에 빈 줄을 넣어 주세요",
        ],
        ErrorKind::WallOrComment => [
            "the `#` that starts every row could be a wall or a comment marker",
            "행마다 맨 앞에 있는 `#`이 벽인지 주석 표시인지 알 수 없습니다",
            "remove the comment markers, or write these walls as `1`",
            "주석 표시라면 지우고, 벽이라면 `1`로 적어 주세요",
        ],
        ErrorKind::RowOrMap => [
            "this line could be one row of four cells or a whole 1x1 map",
            "이 줄이 네 칸짜리 행인지 1x1 지도 전체인지 알 수 없습니다",
            "write `0,1,1,0` for the row, or the judge's input on three lines",
            "행이라면 `0,1,1,0`으로, 백준 입력이라면 세 줄로 나눠 적어 주세요",
        ],
        ErrorKind::UnclearBlanks => [
            "the blanks in this map could be free cells, or only its margin or spacing, and the answer depends on it",
            "지도에서 비어 있는 곳이 빈칸인지, 여백이나 띄어쓰기인지에 따라 답이 달라집니다",
            "write the free cells as `.`, and remove the blanks that are no cells",
            "빈칸은 `.`으로 적고, 칸이 아닌 공백은 지워 주세요",
        ],

        ErrorKind::Unmarked(End::Start) => [
            "there is no start",
            "시작 위치가 없습니다",
            "mark it with S (BBB for a log) or give --start; a blank line ends a drawn map",
            "S로(통나무는 BBB로) 표시하거나 --start로 정해 주세요. 그린 지도는 빈 줄에서 끝납니다",
        ],
        ErrorKind::Unmarked(End::Goal) => [
            "there is no goal",
            "목표 위치가 없습니다",
            "mark it with G (EEE for a log) or give --goal; a blank line ends a drawn map",
            "G로(통나무는 EEE로) 표시하거나 --goal로 정해 주세요. 그린 지도는 빈 줄에서 끝납니다",
        ],
        ErrorKind::MarkNotFound(end, symbol) => [
            &format!("the {end} should be `{}`, which is not on the map", symbol.escape_debug()),
            &format!("{}로 지정한 `{}` 기호가 지도에 없습니다", korean(end), symbol.escape_debug()),
            "name the symbol that marks it, in the same case, or give its cell as ROW,COL",
            "대소문자까지 맞는 기호를 적거나 `행,열`로 칸을 지정해 주세요",
        ],
        ErrorKind::Outside { end, cell, last } => [
            &format!("the {end} {cell} is off the map, whose last cell is {last}"),
            &format!("{} {cell} 칸이 지도 밖에 있습니다. 마지막 칸은 {last}입니다", korean(end)),
            "a cell is ROW,COL: the row comes first, and both count from 0",
            "칸은 `행,열` 순서로 적고, 둘 다 0부터 셉니다",
        ],
        ErrorKind::CornerIsWall { end, .. } => [
            &format!("no {end} is marked, so it is in this corner, which is a wall"),
            &format!("{} 표시가 없으면 이 귀퉁이 칸을 쓰는데, 그 칸이 벽입니다", korean(end)),
            "clear the corner, mark S and G, or give --start and --goal as ROW,COL",
            "그 칸을 비우거나, S와 G를 표시하거나, --start와 --goal에 `행,열`을 적어 주세요",
        ],
        ErrorKind::MarkCount { end, found, expected } => [
            &format!("the {end} is marked on {}, not {expected}", count(found, "cell")),
            &format!("{}는 {expected}칸이어야 하는데 {found}칸입니다", korean(end)),
            "mark as many cells as the piece covers, for the start and for the goal alike",
            "시작과 목표 모두 말이 차지하는 칸 수만큼 표시합니다",
        ],
        ErrorKind::Bent(end) => [
            &format!("the three cells of the {end} are not side by side in a line"),
            &format!("{}의 세 칸이 한 줄로 이어져 있지 않습니다", korean(end)),
            "a log lies along one row or one column, with no gap",
            "통나무는 가로나 세로로 이어진 세 칸입니다",
        ],
        ErrorKind::Map(error @ (MapError::Side(_) | MapError::TooManyStates)) => [
            &map_error(error, Lang::En),
            &map_error(error, Lang::Ko),
            "check the size and K, or use a smaller map",
            "크기와 K를 확인하거나 더 작은 지도를 써 주세요",
        ],
        ErrorKind::Map(error) => [
            &map_error(error, Lang::En),
            &map_error(error, Lang::Ko),
            "move the start or the goal; a cell is ROW,COL, and both count from 0",
            "시작 위치나 목표 위치를 옮겨 주세요. 칸은 `행,열` 순서이고, 둘 다 0부터 셉니다",
        ],
    };
    (lang.pick(cause_en, cause_ko).to_owned(), lang.pick(fix_en, fix_ko).to_owned())
}

/// Each of `symbols` in backticks, with commas between them.
fn quoted_list(symbols: &str) -> String {
    symbols.chars().map(|c| format!("`{}`", c.escape_debug())).collect::<Vec<_>>().join(", ")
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

/// Why a grid, a start and a goal do not make a map.
pub fn map_error(error: MapError, lang: Lang) -> String {
    let korean = match error {
        MapError::Side(side) => {
            format!("한 변이 {side}칸입니다. 한도는 1칸부터 {}칸까지입니다", grouped(MAX_SIDE))
        }
        MapError::TooManyStates => {
            format!("상태 수(칸 x 평면)가 한도인 {}개를 넘습니다", grouped(MAX_STATES))
        }
        MapError::OffBoard => "시작 위치나 목표 위치가 지도 밖에 있습니다".into(),
        MapError::StartInWall(cell) => format!("시작 위치 {cell}에 벽이 있습니다"),
        MapError::GoalInWall(cell) => format!("목표 위치 {cell}에 벽이 있습니다"),
        MapError::Overlap => "시작 위치와 목표 위치가 겹칩니다".into(),
    };
    lang.pick(error.to_string(), korean)
}
