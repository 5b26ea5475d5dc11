//! The messages of `logjump generate`.

use crate::mapfile::map_error;
use crate::puzzles::generate::GenerateError;
use crate::puzzles::parts::Dimensions;
use crate::puzzles::parts::phrases;
use crate::puzzles::{Problem, Puzzle};
use crate::solver::mistake::Mistake;
use crate::support::i18n::{Lang, count, grouped, say};

pub fn cannot_generate(
    error: GenerateError,
    puzzle: Puzzle,
    size: Dimensions,
    lang: Lang,
) -> String {
    let (size, piece) =
        (format!("{}x{}", size.rows, size.cols), phrases::puzzle_label(lang, puzzle));
    match error {
        GenerateError::Limit(error) => format!("{size}: {}", map_error(error, lang)),
        GenerateError::NoRoom => say!(
            lang,
            "{size} has no room for the {piece} and its goal; try a larger --size",
            "{size} 크기에는 {piece} 퍼즐의 시작과 목표를 함께 놓을 수 없습니다. --size를 키워 주세요",
        ),
        GenerateError::NeedsWalls => say!(
            lang,
            "with --walls 0 nothing can block the way or make it longer; allow some walls",
            "--walls 0으로는 길을 막거나 돌아가게 할 수 없습니다. 벽의 비율을 높여 주세요",
        ),
        GenerateError::AlwaysAWay => say!(
            lang,
            "--unsolvable: at {size} no wall fits between the start and the goal; try a larger --size",
            "--unsolvable: {size} 크기에서는 시작점과 목표 사이를 벽으로 막을 수 없습니다. --size를 키워 주세요",
        ),
        GenerateError::TooManyMoves(most) => {
            let (moves, most) = (count(most, "move"), grouped(most));
            say!(
                lang,
                "--min-moves: at {size} no shortest path can have more than {moves}; try a larger --size",
                "--min-moves: {size} 크기에서는 최단 경로의 이동 횟수가 {most}번을 넘을 수 없습니다. --size를 키워 주세요",
            )
        }
        GenerateError::LongestFound(most) => {
            let (moves, most) = (count(most, "move"), grouped(most));
            say!(
                lang,
                "--min-moves: the longest answer found at {size} is {moves}; ask for fewer, or try a larger --size",
                "--min-moves: {size} 크기에서 찾은 가장 긴 답은 {most}번입니다. 횟수를 줄이거나 --size를 키워 주세요",
            )
        }
    }
}

pub fn k_outside_problem(problem: &Problem, lang: Lang) -> String {
    let (number, least, most) = (&problem.name, problem.k.start(), problem.k.end());
    if least == most {
        return say!(
            lang,
            "-k: problem {number} always has K={least}",
            "-k: {number}번 문제의 K는 언제나 {least}입니다"
        );
    }
    say!(
        lang,
        "--breaks makes a map that the judge accepts, so K must be at least {least} and at most {most}",
        "--breaks는 문제의 입력 조건에 맞는 지도를 만들므로 K는 {least} 이상 {most} 이하여야 합니다",
    )
}

pub fn too_few_maps(found: usize, wanted: usize, lang: Lang) -> String {
    say!(
        lang,
        "--count {wanted}: only {found} different maps of about the same work were found; ask for fewer, or try a larger --size",
        "--count {wanted}: 난이도가 비슷하면서 서로 다른 지도를 {found}개밖에 찾지 못했습니다. 개수를 줄이거나 --size를 키워 주세요",
    )
}

pub fn set_too_large(lang: Lang) -> &'static str {
    lang.pick(
        "--count: so many maps of this size would not fit in a map file; ask for fewer, or try a smaller --size",
        "--count: 이 크기의 지도를 그만큼 담으면 지도 파일의 한도를 넘습니다. 개수나 --size를 줄여 주세요",
    )
}

pub fn common_answer(answer: i64, lang: Lang) -> String {
    say!(
        lang,
        "note: over half of these maps have the answer {answer}; a larger --size gives more variety",
        "참고: 절반이 넘는 지도의 답이 {answer}입니다. --size를 키우면 답이 다양해집니다",
    )
}

pub fn making_maps(lang: Lang) -> &'static str {
    lang.pick("Making maps", "지도를 만드는 중")
}

pub fn nothing_breaks(mistake: Mistake, lang: Lang) -> String {
    say!(
        lang,
        "found no map on which {mistake} shows with these options; leave out --size, -k and --walls",
        "이 조건으로는 {mistake} 실수가 드러나는 지도를 찾지 못했습니다. --size, -k, --walls를 빼 보세요",
    )
}

pub fn never_shows(mistake: Mistake, problem: &Problem, lang: Lang) -> String {
    let number = &problem.name;
    say!(
        lang,
        "{mistake} shows on no input of problem {number}",
        "{number}번 문제의 입력으로는 {mistake} 실수가 드러나지 않습니다",
    )
}

pub fn always_a_way(problem: &Problem, lang: Lang) -> String {
    let number = &problem.name;
    say!(
        lang,
        "--unsolvable: problem {number} always has a way",
        "--unsolvable: {number}번 문제에는 언제나 길이 있습니다",
    )
}
