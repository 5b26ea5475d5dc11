//! The cause of each fault, in both languages. The library's errors display the English.

use super::{ErrorKind, MAX_CASES, MAX_FILE_BYTES, MAX_TEXT_LINES};
use crate::solver::map::{End, MAX_SIDE, MAX_STATES, MapError};
use crate::support::i18n::{Lang, count, grouped, say};

/// What is wrong, as the end of a sentence. Whatever it quotes of the file is escaped.
pub fn cause(fault: &ErrorKind, lang: Lang) -> String {
    let name = |end| match end {
        End::Start => lang.pick("start", "시작 위치"),
        End::Goal => lang.pick("goal", "목표 위치"),
    };
    match *fault {
        ErrorKind::FileTooLarge => {
            let limit = MAX_FILE_BYTES >> 20;
            say!(
                lang,
                "the file is over the limit of {limit} MiB",
                "파일이 한도인 {limit} MiB를 넘습니다"
            )
        }
        ErrorKind::NotText => say!(lang, "the file is not plain text", "텍스트 파일이 아닙니다"),
        ErrorKind::NoMap => say!(lang, "the file holds no map", "파일에 지도가 없습니다"),
        ErrorKind::OtherGrid => say!(
            lang,
            "these lines form a grid, but not one of walls and free cells",
            "격자 모양이지만 벽과 빈칸으로 된 지도가 아닙니다",
        ),
        ErrorKind::SeveralMaps => say!(
            lang,
            "a second map starts here, and only one was expected",
            "지도가 하나여야 하는데 여기서 두 번째 지도가 시작됩니다",
        ),
        ErrorKind::TooManyMaps => {
            let limit = grouped(MAX_CASES);
            say!(
                lang,
                "the file is over the limit of {limit} maps or 33 million cells in all",
                "한 파일의 한도(지도 {limit}개, 모두 합쳐 3,300만 칸)를 넘습니다",
            )
        }
        ErrorKind::TooMuchText => {
            let limit = grouped(MAX_TEXT_LINES);
            say!(
                lang,
                "the file is over the limit of {limit} lines that are no part of a map",
                "지도가 아닌 줄이 한도인 {limit}줄을 넘습니다",
            )
        }
        ErrorKind::NoSuchCase { maps } => {
            let only = count(maps, "map");
            say!(lang, "the file holds only {only}", "파일에 지도가 {maps}개뿐입니다")
        }

        ErrorKind::BadCell(symbol) => {
            // So that `O` can be told from the digit that it resembles.
            let kind = if symbol.is_ascii_alphabetic() { "the letter " } else { "" };
            let symbol = symbol.escape_debug();
            say!(
                lang,
                "{kind}`{symbol}` is not a map symbol",
                "`{symbol}` 문자는 지도에 쓸 수 없습니다"
            )
        }
        ErrorKind::Unknown(ref unknown) => unknown_symbols(&unknown.all, lang),
        ErrorKind::NoCell(ref value) => {
            let value = value.escape_debug();
            say!(
                lang,
                "`{value}` is no cell: a cell is one symbol, for a wall or a free cell",
                "`{value}` 값은 칸이 아닙니다. 한 칸은 벽이나 빈칸을 뜻하는 기호 하나입니다",
            )
        }
        ErrorKind::MixedSpacing => say!(
            lang,
            "some cells of this row are separated and some are not",
            "이 행에는 띄어 쓴 칸과 붙여 쓴 칸이 섞여 있습니다",
        ),
        ErrorKind::RowWidth { found, expected } => {
            let cells = count(found, "cell");
            say!(
                lang,
                "this row has {cells}, not {expected}",
                "이 행은 {expected}칸이어야 하는데 {found}칸입니다"
            )
        }
        ErrorKind::TextOnRow => {
            say!(lang, "this row has text beside its cells", "이 행에는 칸 말고 다른 글이 있습니다")
        }
        ErrorKind::TextAmongRows => say!(
            lang,
            "this line stands between rows, and is no row",
            "행과 행 사이에 행이 아닌 줄이 있습니다",
        ),
        ErrorKind::StrayRow => say!(
            lang,
            "this line looks like a row, but belongs to no map",
            "지도의 행처럼 보이지만 어느 지도에도 속하지 않는 줄입니다",
        ),
        ErrorKind::BadJson => {
            say!(lang, "the JSON is not valid from here on", "여기부터 올바른 JSON이 아닙니다")
        }
        ErrorKind::Unclosed => {
            say!(lang, "this bracket or quote is never closed", "괄호나 따옴표가 닫히지 않았습니다")
        }

        ErrorKind::WrongSize { rows, cols } => {
            let high = count(rows, "row");
            say!(
                lang,
                "the map below has {high} of {cols}, which is not this size",
                "아래 지도는 {rows}행 {cols}열이어서 이 크기와 맞지 않습니다",
            )
        }
        ErrorKind::MissingRows { promised, found } => {
            let (rows, were) = (count(promised, "row"), if promised == 1 { "was" } else { "were" });
            say!(
                lang,
                "{rows} {were} promised and {found} found",
                "행이 {promised}개여야 하는데 {found}개뿐입니다"
            )
        }
        ErrorKind::ExtraRow { promised } => say!(
            lang,
            "this is one row too many: the size line promised {promised}",
            "행이 {promised}개여야 하는데 이 행이 더 있습니다",
        ),
        ErrorKind::HeightFirst { width, height } => say!(
            lang,
            "the width comes first, and this map is {width} wide and {height} high",
            "가로 크기를 먼저 적어야 합니다. 이 지도는 가로 {width}칸, 세로 {height}칸입니다",
        ),
        ErrorKind::WidthFirst { width, height } => say!(
            lang,
            "the height comes first, and this map is {height} high and {width} wide",
            "세로 크기를 먼저 적어야 합니다. 이 지도는 세로 {height}칸, 가로 {width}칸입니다",
        ),
        ErrorKind::OtherSizeLine(choice) => {
            say!(
                lang,
                "this is not the size line of {choice}",
                "{choice} 입력의 크기 줄이 아닙니다"
            )
        }
        ErrorKind::MissingK => say!(
            lang,
            "this size has no K beside it: either K is missing, or the map is for a problem that gives none",
            "크기 옆에 K가 없습니다. 빠진 것인지, K가 없는 문제인지 알 수 없습니다",
        ),
        ErrorKind::NegativeK => say!(lang, "K is negative", "K가 음수입니다"),
        ErrorKind::BadK => say!(lang, "K is not a whole number", "K가 정수가 아닙니다"),
        ErrorKind::UnusedK => {
            say!(lang, "this K belongs to no map that takes one", "이 K를 적용할 지도가 없습니다")
        }

        ErrorKind::KInText(k) => say!(
            lang,
            "this line may or may not give the map below {k} as its K",
            "이 줄이 아래 지도를 K={k}인 지도로 정하는 것인지 알 수 없습니다",
        ),
        ErrorKind::LoneNumber { .. } => say!(
            lang,
            "this number stands alone above the rows, and could be a size, K or a title",
            "행 위에 홀로 적힌 이 수가 크기인지, K인지, 제목인지 알 수 없습니다",
        ),
        ErrorKind::BareAnswer => say!(
            lang,
            "this number touches a map that has no size line, so it could be a row, K or the answer",
            "크기 줄이 없는 지도에 붙어 있어 이 수가 행인지, K인지, 답인지 알 수 없습니다",
        ),
        ErrorKind::WallOrComment => say!(
            lang,
            "the `#` that starts every row could be a wall or a comment marker",
            "행마다 맨 앞에 있는 `#`이 벽인지 주석 표시인지 알 수 없습니다",
        ),
        ErrorKind::RowOrMap => say!(
            lang,
            "this line could be one row of four cells or a whole 1x1 map",
            "이 줄이 네 칸짜리 행인지 1x1 지도 전체인지 알 수 없습니다",
        ),
        ErrorKind::EmptyEdges => say!(
            lang,
            "the empty rows or columns at this map's edges could be free cells or a margin, and the answer depends on it",
            "지도 가장자리의 빈 행이나 열이 빈칸인지 여백인지에 따라 답이 달라집니다",
        ),
        ErrorKind::UnclearSpaces => say!(
            lang,
            "the spaces in this map could be free cells or only separate the cells, and the answer depends on it",
            "지도의 공백이 빈칸인지 칸 사이를 띄운 것인지에 따라 답이 달라집니다",
        ),

        ErrorKind::Unmarked(end) => {
            let end = name(end);
            say!(lang, "there is no {end}", "{end}가 없습니다")
        }
        ErrorKind::MarkNotFound(end, symbol) => {
            let (end, symbol) = (name(end), symbol.escape_debug());
            say!(
                lang,
                "the {end} was said to be `{symbol}`, which is not on the map",
                "{end}로 지정한 `{symbol}` 기호가 지도에 없습니다",
            )
        }
        ErrorKind::Outside { end, cell, last } => {
            let end = name(end);
            say!(
                lang,
                "the {end} {cell} is off the map, whose last cell is {last}",
                "{end} {cell} 칸이 지도 밖에 있습니다. 마지막 칸은 {last}입니다",
            )
        }
        ErrorKind::CornerIsWall { end, .. } => {
            let corner = match end {
                End::Start => lang.pick("top left", "왼쪽 위"),
                End::Goal => lang.pick("bottom right", "오른쪽 아래"),
            };
            let end = name(end);
            say!(
                lang,
                "no {end} is marked, so it is the {corner} corner, but that is a wall",
                "{end} 표시가 없으면 {corner} 칸을 쓰는데, 그 칸이 벽입니다",
            )
        }
        ErrorKind::MarkCount { end, found, expected } => {
            let (end, cells) = (name(end), count(found, "cell"));
            say!(
                lang,
                "the {end} is marked on {cells}, not {expected}",
                "{end}는 {expected}칸이어야 하는데 {found}칸입니다",
            )
        }
        ErrorKind::Bent(end) => {
            let end = name(end);
            say!(
                lang,
                "the three cells of the {end} are not side by side in a line",
                "{end}의 세 칸이 한 줄로 이어져 있지 않습니다",
            )
        }
        ErrorKind::Map(error) => map_error(error, lang),
    }
}

fn unknown_symbols(symbols: &str, lang: Lang) -> String {
    let quoted: Vec<String> = symbols.chars().map(|c| format!("`{}`", c.escape_debug())).collect();
    match (lang, &quoted[..]) {
        (Lang::Ko, _) => format!("{} 기호의 뜻을 알 수 없습니다", quoted.join(", ")),
        (Lang::En, [others @ .., last]) if !others.is_empty() => {
            format!("the symbols {} and {last} have no known meaning", others.join(", "))
        }
        (Lang::En, _) => format!("the symbol {} has no known meaning", quoted.concat()),
    }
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
