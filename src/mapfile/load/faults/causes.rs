//! The cause of each fault. The library's errors already display in English.

use crate::mapfile::{Fault, MAX_CASES, MAX_FILE_BYTES, MAX_NOTES};
use crate::solver::map::{End, MAX_SIDE, MAX_STATES, MapError};
use crate::support::i18n::{Lang, grouped, safe};

impl Lang {
    pub(super) fn cause(self, fault: &Fault) -> String {
        safe(&self.pick(fault.to_string(), in_korean(fault)))
    }

    /// Why a grid, a start and a goal do not make a map.
    pub fn map_error(self, error: MapError) -> String {
        self.cause(&Fault::Map(error))
    }
}

fn in_korean(fault: &Fault) -> String {
    let name = |end| if end == End::Start { "시작 위치" } else { "목표 위치" };
    match *fault {
        Fault::FileTooLarge => format!("파일이 한도인 {} MiB를 넘습니다", MAX_FILE_BYTES >> 20),
        Fault::NotText => "텍스트 파일이 아닙니다".into(),
        Fault::NoMap => "파일에 지도가 없습니다".into(),
        Fault::OtherGrid => "격자 모양이지만 벽과 빈칸으로 된 지도가 아닙니다".into(),
        Fault::SeveralMaps => "지도가 하나여야 하는데 여기서 두 번째 지도가 시작됩니다".into(),
        Fault::TooManyMaps => {
            format!(
                "한 파일의 한도(지도 {}개, 모두 합쳐 3,300만 칸)를 넘습니다",
                grouped(MAX_CASES)
            )
        }
        Fault::BadCell(c) => format!("`{}` 문자는 지도에 쓸 수 없습니다", c.escape_debug()),
        Fault::TooManyNotes => {
            format!("지도가 아닌 줄이 한도인 {}줄을 넘습니다", grouped(MAX_NOTES))
        }
        Fault::NoSuchCase { maps } => format!("파일에 지도가 {maps}개뿐입니다"),
        Fault::Unknown(ref unknown) => {
            let symbols: Vec<String> =
                unknown.all.chars().map(|c| format!("`{}`", c.escape_debug())).collect();
            format!("{} 기호의 뜻을 알 수 없습니다", symbols.join(", "))
        }
        Fault::LongField => "한 칸에 기호가 둘 이상 있습니다".into(),
        Fault::RemarkOnRow => "행의 마지막 칸 뒤에 다른 글이 있습니다".into(),
        Fault::WrongSize { rows, cols } => {
            format!("아래 지도는 {rows}행 {cols}열이어서 이 크기와 맞지 않습니다")
        }
        Fault::MarkNotFound(end, symbol) => {
            format!("{}로 지정한 `{}` 기호가 지도에 없습니다", name(end), symbol.escape_debug())
        }
        Fault::Outside { end, cell, last } => {
            format!("{} {cell} 칸이 지도 밖에 있습니다. 마지막 칸은 {last}입니다", name(end))
        }
        Fault::CornerIsWall { end, .. } => {
            let corner = if end == End::Start { "왼쪽 위" } else { "오른쪽 아래" };
            format!("{} 표시가 없으면 {corner} 칸을 쓰는데, 그 칸이 벽입니다", name(end))
        }
        Fault::MixedSpacing => "이 행에는 띄어 쓴 칸과 붙여 쓴 칸이 섞여 있습니다".into(),
        Fault::RowWidth { found, expected } => {
            format!("이 행은 {expected}칸이어야 하는데 {found}칸입니다")
        }
        Fault::MissingRows { promised, found } => {
            format!("행이 {promised}개여야 하는데 {found}개뿐입니다")
        }
        Fault::ExtraRow { promised } => format!("행이 {promised}개여야 하는데 이 행이 더 있습니다"),
        Fault::StrayRow => "지도의 행처럼 보이지만 어느 지도에도 속하지 않는 줄입니다".into(),
        Fault::HeightFirst { width, height } => {
            format!(
                "가로 크기를 먼저 적어야 합니다. 이 지도는 가로 {width}칸, 세로 {height}칸입니다"
            )
        }
        Fault::WidthFirst { width, height } => format!(
            "세로 크기를 먼저 적어야 합니다. 이 지도는 세로 {height}칸, 가로 {width}칸입니다"
        ),
        Fault::MissingK => {
            "크기 옆에 K가 없습니다. 빠진 것인지, K가 없는 문제인지 알 수 없습니다".into()
        }
        Fault::OtherHeader(choice) => format!("{choice} 입력의 크기 줄이 아닙니다"),
        Fault::NegativeK => "K가 음수입니다".into(),
        Fault::BadK => "K가 정수가 아닙니다".into(),
        Fault::UnusedK => "이 K를 적용할 지도가 없습니다".into(),
        Fault::KInNote(jumps) => {
            format!("이 메모가 아래 지도를 K={jumps}인 지도로 정하는 것인지 알 수 없습니다")
        }
        Fault::LoneNumber(_) => {
            "아래 지도에 크기 줄이 없어 이 수가 크기인지 K인지 알 수 없습니다".into()
        }
        Fault::WallOrComment => {
            "행마다 맨 앞에 있는 `#`이 벽인지 주석 표시인지 알 수 없습니다".into()
        }
        Fault::RowOrMap => "이 줄이 네 칸짜리 행인지 1x1 지도 전체인지 알 수 없습니다".into(),
        Fault::Unclosed => "괄호나 따옴표가 닫히지 않았습니다".into(),
        Fault::Unmarked(end) => format!("{}가 없습니다", name(end)),
        Fault::MarkCount { end, found, expected } => {
            format!("{}는 {expected}칸이어야 하는데 {found}칸입니다", name(end))
        }
        Fault::Bent(end) => format!("{}의 세 칸이 한 줄로 이어져 있지 않습니다", name(end)),
        Fault::Map(MapError::Side(side)) => {
            format!("한 변이 {side}칸입니다. 한도는 1칸부터 {}칸까지입니다", grouped(MAX_SIDE))
        }
        Fault::Map(MapError::TooManyStates) => {
            format!("상태 수(칸 x 평면)가 한도인 {}개를 넘습니다", grouped(MAX_STATES))
        }
        Fault::Map(MapError::OffBoard) => "시작 위치나 목표 위치가 지도 밖에 있습니다".into(),
        Fault::Map(MapError::StartInWall(cell)) => format!("시작 위치 {cell}에 벽이 있습니다"),
        Fault::Map(MapError::GoalInWall(cell)) => format!("목표 위치 {cell}에 벽이 있습니다"),
        Fault::Map(MapError::Overlap) => "시작 위치와 목표 위치가 겹칩니다".into(),
    }
}
