//! The cause and the likely fix of each fault, in both languages.

use std::fmt;

use super::error::{ErrorKind, MAX_CASES, MAX_TEXT_LINES, ReadError};
use super::symbols::looks_like_zero;
use crate::puzzles::{Field, Problem};
use crate::solver::map::{End, MAX_SIDE, MAX_STATES, MapError};
use crate::support::MAX_FILE_BYTES;
use crate::support::i18n::{Lang, count, grouped, say};

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, _) = cause_and_fix(self.fault(), Lang::En);
        write!(f, "line {}, column {}: {cause}", self.line(), self.column())
    }
}

impl std::error::Error for ReadError {}

/// Formats a cause and a fix in `lang`. The arguments are the cause in English and in Korean, then
/// the fix in English and in Korean.
macro_rules! message {
    ($lang:expr, $cause_en:literal, $cause_ko:literal, $fix_en:literal, $fix_ko:literal $(,)?) => {
        (say!($lang, $cause_en, $cause_ko), say!($lang, $fix_en, $fix_ko))
    };
}

/// What is wrong and how to fix it, each as the end of a sentence. Text that they quote from the
/// file is escaped.
pub fn cause_and_fix(fault: &ErrorKind, lang: Lang) -> (String, String) {
    let name = |end| match end {
        End::Start => lang.pick("start", "시작 위치"),
        End::Goal => lang.pick("goal", "목표 위치"),
    };
    match *fault {
        ErrorKind::FileTooLarge => {
            let limit = MAX_FILE_BYTES >> 20;
            message!(
                lang,
                "the file is over the limit of {limit} MiB",
                "파일이 한도인 {limit} MiB를 넘습니다",
                "split it into smaller files",
                "파일을 여러 개로 나눠 주세요",
            )
        }
        ErrorKind::NotText => message!(
            lang,
            "the file is not plain text",
            "텍스트 파일이 아닙니다",
            "save it as .txt, or a spreadsheet as .csv",
            ".txt로, 표라면 .csv로 저장해 주세요",
        ),
        ErrorKind::NoMap => message!(
            lang,
            "the file holds no map",
            "파일에 지도가 없습니다",
            "a map is the judge's input, or rows such as `S.#` and `..G`",
            "백준의 입력 형식으로 적거나 `S.#`, `..G` 같은 행으로 그려 주세요",
        ),
        ErrorKind::NumberGrid => message!(
            lang,
            "these lines form a grid, but not one of walls and free cells",
            "격자 모양이지만 벽과 빈칸으로 된 지도가 아닙니다",
            "write one symbol a cell, and say what they mean with --wall and --free",
            "한 칸을 기호 하나로 적고, --wall과 --free로 뜻을 정해 주세요",
        ),
        ErrorKind::SeveralMaps => message!(
            lang,
            "a second map starts here, and only one was expected",
            "지도가 하나여야 하는데 여기서 두 번째 지도가 시작됩니다",
            "keep one map",
            "지도를 하나만 남겨 주세요",
        ),
        ErrorKind::TooManyMaps => {
            let limit = grouped(MAX_CASES);
            message!(
                lang,
                "the file is over the limit of {limit} maps or 33 million cells in all",
                "한 파일의 한도(지도 {limit}개, 모두 합쳐 3,300만 칸)를 넘습니다",
                "split it into smaller files",
                "파일을 여러 개로 나눠 주세요",
            )
        }
        ErrorKind::TooMuchText => {
            let limit = grouped(MAX_TEXT_LINES);
            message!(
                lang,
                "the file is over the limit of {limit} lines that are no part of a map",
                "지도가 아닌 줄이 한도인 {limit}줄을 넘습니다",
                "keep only the maps",
                "지도만 남겨 주세요",
            )
        }
        ErrorKind::NoSuchCase { maps } => {
            let counted = count(maps, "map");
            message!(
                lang,
                "the file holds only {counted}",
                "파일에 지도가 {maps}개뿐입니다",
                "--case counts from 1",
                "--case 번호는 1부터 셉니다",
            )
        }

        ErrorKind::BadCell(letter) if looks_like_zero(letter) => message!(
            lang,
            "the letter `{letter}` is not a map symbol",
            "`{letter}` 문자는 지도에 쓸 수 없습니다",
            "did you mean the digit `0`?",
            "숫자 `0`을 쓰려던 것인가요?",
        ),
        ErrorKind::BadCell('…') => message!(
            lang,
            "`…` is not a map symbol",
            "`…` 문자는 지도에 쓸 수 없습니다",
            "a word processor has joined three dots into one character: type `...` again",
            "점 세 개가 말줄임표 한 글자로 바뀌었습니다. `...`으로 다시 적어 주세요",
        ),
        ErrorKind::BadCell(symbol) => {
            let symbol = symbol.escape_debug();
            message!(
                lang,
                "`{symbol}` is not a map symbol",
                "`{symbol}` 문자는 지도에 쓸 수 없습니다",
                "use 0 or . (free), 1 or # (wall), S or B (start), G or E (goal)",
                "빈칸은 0 또는 ., 벽은 1 또는 #, 시작은 S 또는 B, 목표는 G 또는 E입니다",
            )
        }
        ErrorKind::Unknown(ref unknown) => {
            let with_count = |&(symbol, cells): &(char, usize)| {
                let (symbol, counted) = (symbol.escape_debug(), count(cells, "cell"));
                say!(lang, "`{symbol}` ({counted})", "`{symbol}`({cells}칸)")
            };
            let list = unknown.counts.iter().map(with_count).collect::<Vec<_>>().join(", ");
            message!(
                lang,
                "no meaning is known for {list}",
                "뜻을 알 수 없는 기호가 있습니다: {list}",
                "correct a slip, or give the meaning with --wall, --free, --start or --goal",
                "오타라면 고치고, 아니라면 --wall, --free, --start, --goal로 뜻을 정해 주세요",
            )
        }
        ErrorKind::BadValue(ref value) => {
            let value = value.escape_debug();
            message!(
                lang,
                "`{value}` is neither a wall nor a free cell",
                "`{value}` 값은 벽도 빈칸도 아닙니다",
                "write each cell as one symbol, such as 0 (free) or 1 (wall)",
                "한 칸은 0(빈칸)이나 1(벽)처럼 기호 하나로 적어 주세요",
            )
        }
        ErrorKind::MixedSpacing => message!(
            lang,
            "some cells of this row are separated and some are not",
            "이 행에는 띄어 쓴 칸과 붙여 쓴 칸이 섞여 있습니다",
            "separate every cell or none, and write a free cell as `.` or `0`",
            "칸을 모두 띄우거나 모두 붙이고, 빈칸은 `.` 또는 `0`으로 적어 주세요",
        ),
        ErrorKind::RowWidth { found, expected } => {
            let cells = count(found, "cell");
            message!(
                lang,
                "this row has {cells}, not {expected}",
                "이 행은 {expected}칸이어야 하는데 {found}칸입니다",
                "make it as wide as the map; if it is no row, set it apart with a blank line",
                "지도의 너비에 맞춰 주세요. 행이 아니라면 빈 줄로 지도와 떼어 주세요",
            )
        }
        ErrorKind::TextOnRow => message!(
            lang,
            "this row has text beside its cells",
            "이 행에는 칸 말고 다른 글이 있습니다",
            "put `//` before a remark, and a label on a line of its own; if this is no row, put a blank line between",
            "설명 앞에는 `//`를 붙이고, 제목은 따로 한 줄에 적어 주세요. 행이 아니라면 빈 줄로 지도와 떼어 주세요",
        ),
        ErrorKind::TextAmongRows => message!(
            lang,
            "this line stands between rows, and is no row",
            "행과 행 사이에 행이 아닌 줄이 있습니다",
            "if another map starts below it, put a blank line before it; or else delete it",
            "아래에서 다른 지도가 시작된다면 이 줄 앞에 빈 줄을 넣고, 아니라면 지워 주세요",
        ),
        ErrorKind::StrayRow => message!(
            lang,
            "this line looks like a row, but belongs to no map",
            "지도의 행처럼 보이지만 어느 지도에도 속하지 않는 줄입니다",
            "join it to its map, with no blank line or text between, or delete it",
            "사이에 있는 빈 줄이나 글자를 없애 지도에 붙이거나, 이 줄을 지워 주세요",
        ),
        ErrorKind::BadJson => message!(
            lang,
            "the JSON is not valid from here on",
            "여기부터 올바른 JSON이 아닙니다",
            "JSON has no comments, and no comma before a closing bracket",
            "JSON에는 주석을 쓸 수 없고, 닫는 괄호 앞에 쉼표를 둘 수 없습니다",
        ),
        ErrorKind::Unclosed => message!(
            lang,
            "this bracket or quote is never closed",
            "괄호나 따옴표가 닫히지 않았습니다",
            "close it after the last cell",
            "마지막 칸 뒤에서 닫아 주세요",
        ),

        ErrorKind::NotRowOrCell => message!(
            lang,
            "this is neither a row of the array nor a cell of a row",
            "배열의 행도, 행 안의 칸도 아닙니다",
            "write each row in its own brackets or quotes, and nothing else between them",
            "행마다 괄호나 따옴표로 묶고, 행 사이에는 다른 것을 적지 마세요",
        ),

        ErrorKind::WrongSize { rows, cols } => {
            let counted = count(rows, "row");
            message!(
                lang,
                "the map below has {counted} of {cols}, which is not this size",
                "아래 지도는 {rows}행 {cols}열이어서 이 크기와 맞지 않습니다",
                "write `{rows} {cols}`, or mend the rows; a blank line ends a drawn map",
                "크기(`{rows} {cols}`)나 행을 고쳐 주세요. 그린 지도는 빈 줄에서 끝납니다",
            )
        }
        ErrorKind::WrongDeclaredSize { rows, cols } => {
            let counted = count(rows, "row");
            message!(
                lang,
                "the array has {counted} of {cols}, which is not the size that it is declared with",
                "배열의 내용은 {rows}행 {cols}열이어서 선언한 크기와 맞지 않습니다",
                "correct the size or the rows, or paste the rows alone",
                "크기나 행을 고치거나, 배열의 내용만 붙여 넣어 주세요",
            )
        }
        ErrorKind::MissingRows { promised, found } => {
            let counted = count(promised, "row");
            message!(
                lang,
                "this size promises {counted}, and the map has {found}",
                "행이 {promised}개여야 하는데 {found}개뿐입니다",
                "add the missing rows, or correct the size",
                "빠진 행을 채우거나 크기를 고쳐 주세요",
            )
        }
        ErrorKind::ExtraRow { promised } => message!(
            lang,
            "this is one row too many: the size line promised {promised}",
            "행이 {promised}개여야 하는데 이 행이 더 있습니다",
            "remove it or correct the size; if it is the answer, put `answer:` before it",
            "이 행을 지우거나 크기를 고쳐 주세요. 답이라면 앞에 `답:`을 붙여 주세요",
        ),
        ErrorKind::SwappedSides { width, height, width_goes_first: true } => message!(
            lang,
            "the width comes first, and this map is {width} wide and {height} high",
            "가로를 먼저 적어야 합니다. 이 지도는 가로 {width}칸, 세로 {height}칸입니다",
            "did you mean `{width} {height}`?",
            "크기를 `{width} {height}` 순서로 적어 보세요",
        ),
        ErrorKind::SwappedSides { width, height, width_goes_first: false } => message!(
            lang,
            "the height comes first, and this map is {height} high and {width} wide",
            "세로를 먼저 적어야 합니다. 이 지도는 세로 {height}칸, 가로 {width}칸입니다",
            "did you mean `{height} {width}`?",
            "크기를 `{height} {width}` 순서로 적어 보세요",
        ),
        ErrorKind::WrongHeader(problem_id) => {
            let header = header_of(problem_id.problem());
            message!(
                lang,
                "the input of {problem_id} starts with `{header}`",
                "{problem_id} 입력은 `{header}`로 시작해야 합니다",
                "correct these numbers, or name another puzzle",
                "이 수를 고치거나 다른 퍼즐을 지정해 주세요",
            )
        }
        ErrorKind::UnnamedProblem(problem) => message!(
            lang,
            "this is an input of problem {problem}, which is read only when it is named",
            "{problem}번 문제의 입력인데, 이 문제는 지정해야만 읽습니다",
            "give --puzzle {problem}",
            "--puzzle {problem} 옵션을 주세요",
        ),
        ErrorKind::PuzzleFile(ref name) => message!(
            lang,
            "the puzzle file `{name}` is not loaded",
            "퍼즐 파일 `{name}`을 불러오지 않았습니다",
            "open the map from a file of its own",
            "지도를 따로 파일로 저장해서 열어 주세요",
        ),
        ErrorKind::BadEndLine { has_poses } => {
            let numbers = match has_poses {
                true => lang.pick("a row, a column and a pose", "행, 열, 방향"),
                false => lang.pick("a row and a column", "행, 열"),
            };
            message!(
                lang,
                "a line for the start and one for the goal must follow the rows",
                "격자 아래에 시작과 목표가 한 줄씩 있어야 합니다",
                "give each as {numbers}, counted from 1 and within the map",
                "줄마다 {numbers}을 적어 주세요. 1부터 세고, 지도 안이어야 합니다",
            )
        }
        ErrorKind::BadPoses(problem_id) => {
            let names = problem_id.puzzle.pose_names().join(", ");
            message!(
                lang,
                "the start and the goal cannot have these poses",
                "시작과 목표가 가질 수 없는 자세입니다",
                "give poses that have the shapes marked, by name or by number from 1: {names}",
                "표시한 모양에 맞는 자세를 이름이나 1부터 센 번호로 적어 주세요: {names}",
            )
        }
        ErrorKind::NeedsK(problem) => message!(
            lang,
            "{problem} has a K, and this map is given none",
            "{problem}에는 K가 있는데, 이 지도에는 K가 없습니다",
            "give it with -k, or on a line such as `K = 1` above the map",
            "-k로 지정하거나 지도 위에 `K = 1`처럼 적어 주세요",
        ),
        ErrorKind::MissingK => message!(
            lang,
            "this size has no K beside it: either K is missing, or the map is for a problem that gives none",
            "크기 옆에 K가 없습니다. 빠진 것인지, K가 없는 문제인지 알 수 없습니다",
            "name the problem with --puzzle, and give your own K with -k",
            "--puzzle로 문제를 정하고, -k에는 원하는 K를 적어 주세요",
        ),
        ErrorKind::BadK => message!(
            lang,
            "K is negative, or is not a whole number",
            "K가 음수이거나 정수가 아닙니다",
            "K is 0, 1, 2 and so on",
            "K는 0, 1, 2처럼 0 이상의 정수로 적어 주세요",
        ),
        ErrorKind::ConflictingK(k) => message!(
            lang,
            "this speaks of another K than the map's, which is {k}",
            "이 지도의 K는 {k}인데, 여기에는 다른 K가 적혀 있습니다",
            "keep the K that is meant, or choose one with -k",
            "맞는 K만 남기거나 -k로 지정해 주세요",
        ),
        ErrorKind::UnusedK => message!(
            lang,
            "this K belongs to a map whose puzzle has none",
            "K가 없는 퍼즐의 지도에 K가 적혀 있습니다",
            "delete it, or move it above the map that it is for",
            "이 줄을 지우거나 해당 지도의 위로 옮겨 주세요",
        ),
        ErrorKind::KBetweenMaps => message!(
            lang,
            "this K could be for the map above it or for the one below",
            "이 K가 위 지도의 것인지 아래 지도의 것인지 알 수 없습니다",
            "give each map its own K, on the line above it",
            "지도마다 바로 위에 K를 적어 주세요",
        ),

        ErrorKind::StrayNumbers => message!(
            lang,
            "the numbers on this line are no part of a map",
            "이 줄의 수는 어느 지도에도 속하지 않습니다",
            "delete them; if they are an answer, put `answer:` before it, and give ends with --start and --goal",
            "이 줄을 지워 주세요. 답이라면 앞에 `답:`을 붙이고, 시작과 목표라면 --start와 --goal로 알려 주세요",
        ),
        ErrorKind::Code => message!(
            lang,
            "these brackets hold numbers or cells, and are no map",
            "괄호 안에 수나 칸이 있지만 지도는 아닙니다",
            "paste the map alone, without the program or the text around it",
            "프로그램이나 다른 글은 빼고 지도만 붙여 넣어 주세요",
        ),
        ErrorKind::RowAfterMap => message!(
            lang,
            "this line looks like a row, and follows a map that has ended",
            "지도가 끝났는데 행처럼 보이는 줄이 이어집니다",
            "if another map starts here, put a blank line before it; or else delete it",
            "다른 지도의 시작이라면 앞에 빈 줄을 넣고, 아니라면 지워 주세요",
        ),
        ErrorKind::KInText(k) => message!(
            lang,
            "this text may or may not give the map {k} as its K",
            "이 글이 지도의 K를 {k}(으)로 정하는 것인지 알 수 없습니다",
            "write `jumps: {k}`, or `jumps: 0`, in its place, on a line of its own",
            "이 글 대신 `jumps: {k}` 또는 `jumps: 0`을 한 줄로 따로 적어 주세요",
        ),
        ErrorKind::SettingInText(name) => message!(
            lang,
            "this text may be meant to set `{name}`, and is not in a form that is read",
            "`{name}` 설정처럼 보이지만 읽을 수 있는 형식이 아닙니다",
            "delete it, or say it with --{name} or on a `{name}:` line above the map",
            "이 글을 지우거나, --{name} 옵션 또는 지도 위의 `{name}:` 줄로 알려 주세요",
        ),
        ErrorKind::SettingBelow => message!(
            lang,
            "this setting comes after its map",
            "이 설정이 지도보다 뒤에 있습니다",
            "move it above the map",
            "지도 위로 옮겨 주세요",
        ),
        ErrorKind::SettingForOneOrAll => message!(
            lang,
            "the settings above the first map could be for that map or for all, and this map's answer depends on it",
            "첫 지도 위의 설정이 그 지도만의 것인지 모든 지도의 것인지에 따라 이 지도의 답이 달라집니다",
            "repeat lines such as `puzzle:` and `jumps:` above each map, or give them as options",
            "`puzzle:`, `jumps:` 같은 줄을 지도마다 적거나 옵션으로 지정해 주세요",
        ),

        ErrorKind::LoneNumber { .. } => message!(
            lang,
            "this number stands alone beside a map with no size line, so it could be a size, K, a row or the answer",
            "크기 줄이 없는 지도 옆에 홀로 적힌 이 수가 크기인지, K인지, 행인지, 답인지 알 수 없습니다",
            "put `jumps:` or `answer:` before it, or delete it; for a log, mark BBB and EEE",
            "앞에 `점프:`나 `답:`을 붙이거나 지워 주세요. 통나무 지도라면 BBB와 EEE를 표시해 주세요",
        ),
        ErrorKind::WallOrComment => message!(
            lang,
            "the `#` that starts this row could be a wall or a comment marker",
            "행의 맨 앞에 있는 `#`이 벽인지 주석 표시인지 알 수 없습니다",
            "remove the comment markers, or write these walls as `1`",
            "주석 표시라면 지우고, 벽이라면 `1`로 적어 주세요",
        ),
        ErrorKind::RowOrMap => message!(
            lang,
            "this line could be one row of four cells or a whole 1x1 map",
            "이 줄이 네 칸짜리 행인지 1x1 지도 전체인지 알 수 없습니다",
            "write `0,1,1,0` for the row, or the judge's input on three lines",
            "행이라면 `0,1,1,0`으로, 백준 입력이라면 세 줄로 나눠 적어 주세요",
        ),
        ErrorKind::UnclearBlanks => message!(
            lang,
            "the blanks in this map could be free cells, or only its margin or spacing, and the answer depends on it",
            "지도에서 비어 있는 곳이 빈칸인지, 여백이나 띄어쓰기인지에 따라 답이 달라집니다",
            "write the free cells as `.`; if every space is a cell, give --free \" \"",
            "빈칸은 `.`으로 적어 주세요. 공백이 모두 칸이라면 --free \" \" 옵션을 주세요",
        ),
        ErrorKind::EmptyRow => message!(
            lang,
            "this row is empty, while the others write out their free cells",
            "다른 행은 빈칸을 기호로 적었는데 이 행은 비어 있습니다",
            "fill it in; if another map starts below it, leave a line with no separators",
            "이 행을 채워 주세요. 아래가 다른 지도라면 쉼표 없는 빈 줄로 나눠 주세요",
        ),

        ErrorKind::Unmarked(End::Start) => message!(
            lang,
            "there is no start",
            "시작 위치가 없습니다",
            "mark it with S (BBB for a log) or give --start; a blank line ends a drawn map",
            "S로(통나무는 BBB로) 표시하거나 --start로 정해 주세요. 그린 지도는 빈 줄에서 끝납니다",
        ),
        ErrorKind::Unmarked(End::Goal) => message!(
            lang,
            "there is no goal",
            "목표 위치가 없습니다",
            "mark it with G (EEE for a log) or give --goal; a blank line ends a drawn map",
            "G로(통나무는 EEE로) 표시하거나 --goal로 정해 주세요. 그린 지도는 빈 줄에서 끝납니다",
        ),
        ErrorKind::MarkNotFound(end, symbol) => {
            let (end, symbol) = (name(end), symbol.escape_debug());
            message!(
                lang,
                "the {end} should be `{symbol}`, which is not on the map",
                "{end}로 지정한 `{symbol}` 기호가 지도에 없습니다",
                "name the symbol that marks it, in the same case, or give its cell as ROW,COL",
                "대소문자까지 맞는 기호를 적거나 `행,열`로 칸을 지정해 주세요",
            )
        }
        ErrorKind::EndOffMap { end, cell, last } => {
            let end = name(end);
            message!(
                lang,
                "the {end} {cell} is off the map, whose last cell is {last}",
                "{end} {cell} 칸이 지도 밖에 있습니다. 마지막 칸은 {last}입니다",
                "a cell is ROW,COL: the row comes first, and both count from 0",
                "칸은 `행,열` 순서로 적고, 둘 다 0부터 셉니다",
            )
        }
        ErrorKind::CornerIsWall(end) => {
            let end = name(end);
            message!(
                lang,
                "no {end} is marked, so it is in this corner, which is a wall",
                "{end} 표시가 없으면 이 귀퉁이 칸을 쓰는데, 그 칸이 벽입니다",
                "mark S and G, or give --start and --goal as ROW,COL; if 1 is a free cell, give --free 1",
                "S와 G를 표시하거나 --start와 --goal에 `행,열`을 적어 주세요. 1이 빈칸이라면 --free 1 옵션을 주세요",
            )
        }
        ErrorKind::MarkCount { expected: 0, .. } => message!(
            lang,
            "this puzzle has no goal, since every free cell must be reached",
            "이 퍼즐은 모든 빈칸에 닿아야 하므로 목표가 따로 없습니다",
            "make this a free cell",
            "이 칸을 빈칸으로 바꿔 주세요",
        ),
        ErrorKind::MarkCount { end, found, expected } => {
            let (end, cells) = (name(end), count(found, "cell"));
            message!(
                lang,
                "the {end} is marked on {cells}, not {expected}",
                "{end}는 {expected}칸이어야 하는데 {found}칸입니다",
                "mark as many cells as the piece covers, for the start and for the goal alike",
                "시작과 목표 모두 말이 차지하는 칸 수만큼 표시합니다",
            )
        }
        ErrorKind::WrongShape(end) => {
            let end = name(end);
            message!(
                lang,
                "the cells of the {end} are not in the shape of the piece",
                "{end}로 표시한 칸들이 말의 모양과 다릅니다",
                "mark the cells that it covers; a straight piece lies in a line, with no gap",
                "말이 차지하는 칸을 표시해 주세요. 곧은 말은 빈틈없이 한 줄로 놓입니다",
            )
        }
        ErrorKind::Map(error @ (MapError::Side(_) | MapError::TooManyStates)) => (
            map_error(error, lang),
            say!(
                lang,
                "check the size and K, or use a smaller map",
                "크기와 K를 확인하거나 더 작은 지도를 써 주세요"
            ),
        ),
        ErrorKind::Map(error) => (
            map_error(error, lang),
            say!(
                lang,
                "move the start or the goal; a cell is ROW,COL, and both count from 0",
                "시작 위치나 목표 위치를 옮겨 주세요. 칸은 `행,열` 순서이고, 둘 다 0부터 셉니다"
            ),
        ),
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
    let line = |fields: &Vec<Field>| fields.iter().map(name).collect::<Vec<_>>().join(" ");
    problem.header.iter().map(line).collect::<Vec<_>>().join(" / ")
}

/// Why a grid, a start and a goal do not make a map.
pub fn map_error(error: MapError, lang: Lang) -> String {
    let korean = match error {
        MapError::Side(side) => {
            format!("한 변이 {side}칸입니다. 한도는 1칸부터 {}칸까지입니다", grouped(MAX_SIDE))
        }
        MapError::TooManyStates => {
            format!("상태 수(칸 x 판)가 한도인 {}개를 넘습니다", grouped(MAX_STATES))
        }
        MapError::OffBoard => "시작 위치나 목표 위치가 지도 밖에 있습니다".into(),
        MapError::StartInWall(cell) => format!("시작 위치 {cell}에 벽이 있습니다"),
        MapError::GoalInWall(cell) => format!("목표 위치 {cell}에 벽이 있습니다"),
        MapError::Overlap => "시작 위치와 목표 위치가 겹칩니다".into(),
    };
    lang.pick(error.to_string(), korean)
}
