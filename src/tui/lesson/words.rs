//! What is wrong with a lesson file.

use super::{LessonError, LessonErrorKind, Unused};
use crate::mapfile::load::no_such_map;
use crate::mapfile::map_error;
use crate::puzzles::parts::phrases;
use crate::support::files;
use crate::support::i18n::{Lang, count, safe, say};

pub fn slide_count(lang: Lang, slides: usize) -> String {
    lang.pick(count(slides, "slide"), format!("슬라이드 {slides}장"))
}

pub fn no_such_lesson(lang: Lang, name: &str) -> String {
    say!(
        lang,
        "{name}: there is no such file, and no lesson of that name (see `logjump list lessons`)",
        "{name}: 그런 파일도, 그런 이름의 수업도 없습니다 (`logjump list lessons` 참고)",
    )
}

pub fn is_sound(lang: Lang, name: &str, slides: usize) -> String {
    let counted = count(slides, "slide");
    say!(lang, "{name}: no fault in {counted}", "{name}: 슬라이드 {slides}장에 오류가 없습니다")
}

pub fn unused_line(lang: Lang, name: &str, (line, why): (usize, Unused)) -> String {
    let cause = match why {
        Unused::Repeated(later) => say!(
            lang,
            "this is not used, because line {later} has the same key",
            "{later}번째 줄에 같은 키가 있어서 이 줄은 쓰이지 않습니다"
        ),
        Unused::Overridden(other) => say!(
            lang,
            "this has no effect beside `{other}`",
            "`{other}` 줄과 함께 쓰면 효과가 없습니다"
        ),
        Unused::OtherMaps(maps) => say!(
            lang,
            "the file holds {maps} maps, and only the first is used",
            "파일에 지도가 {maps}개 있지만 첫 번째만 씁니다"
        ),
    };
    on_line(lang, name, line, &cause)
}

fn on_line(lang: Lang, name: &str, line: usize, cause: &str) -> String {
    say!(lang, "{name}, line {line}: {cause}", "{name}, {line}번째 줄: {cause}")
}

pub fn lesson_error(lang: Lang, name: &str, LessonError { line, kind }: &LessonError) -> String {
    let cause = match kind {
        LessonErrorKind::Unreadable(error) => return files::cannot_read(lang, name, error),
        LessonErrorKind::NameAndRows(map) => {
            let map = safe(map);
            say!(
                lang,
                "this names `{map}` and also has rows below it; keep one of the two",
                "지도 이름(`{map}`)과 그 아래의 행이 함께 있습니다. 둘 중 하나만 남기세요"
            )
        }
        LessonErrorKind::GraphOfPlanes => say!(
            lang,
            "the graph is drawn only for a map of one board; `show: tree` serves any",
            "그래프는 판이 하나인 지도에서만 그립니다. 다른 지도에는 `show: tree`를 쓰세요"
        ),
        LessonErrorKind::NoBlock => say!(
            lang,
            "`lines:` lights lines of a `code:` block, and this slide has none",
            "`lines:`는 `code:`의 줄을 강조하는데, 이 슬라이드에는 `code:`가 없습니다"
        ),
        LessonErrorKind::NotAField => say!(
            lang,
            "expected `key: value`; to continue the line above, indent this one",
            "`키: 값` 꼴이어야 합니다. 윗줄에 이어 쓰려면 들여 쓰세요",
        ),
        LessonErrorKind::UnknownKey(key) => {
            let (key, keys) = (safe(key), LessonErrorKind::KEYS);
            say!(
                lang,
                "`{key}` is not a key here; the keys are {keys}",
                "`{key}`는 여기에 쓸 수 없는 키입니다. 키 목록: {keys}"
            )
        }
        LessonErrorKind::Expected(choices) => {
            say!(lang, "expected one of: {choices}", "다음 중 하나여야 합니다: {choices}")
        }
        LessonErrorKind::OutsideSlide => say!(
            lang,
            "this belongs to a slide, so a `slide:` line must come first",
            "슬라이드에 속하는 줄이므로 `slide:` 줄이 먼저 와야 합니다"
        ),
        LessonErrorKind::NoSlides => {
            say!(lang, "the lesson has no `slide:`", "수업에 `slide:`가 하나도 없습니다")
        }
        LessonErrorKind::StrayTitle => say!(
            lang,
            "`slide.ko:` goes below its own `slide:`, once; a step's title is `step.ko:`",
            "`slide.ko:`는 짝이 되는 `slide:` 아래에 한 번만 씁니다. 단계의 제목은 `step.ko:`입니다"
        ),
        LessonErrorKind::NoSuchMap(name) => no_such_map(&safe(name), lang),
        LessonErrorKind::ComparisonInPrediction => say!(
            lang,
            "a prediction cannot have another search beside it",
            "예측에는 다른 탐색을 나란히 놓을 수 없습니다"
        ),
        LessonErrorKind::NoMap => say!(
            lang,
            "the first slide with a board or a fact needs a `map:`",
            "판이나 계산 값이 처음 나오는 슬라이드에는 `map:`이 있어야 합니다"
        ),
        LessonErrorKind::InlineMap(error) => return error.report(name, lang),
        LessonErrorKind::MapFile(error) => error.describe(lang),
        LessonErrorKind::Jumps(error) => map_error(*error, lang),
        LessonErrorKind::NoK(puzzle) => phrases::has_no_k(lang, *puzzle),
        LessonErrorKind::Misfit(variant, puzzle) => variant.does_not_fit(lang, *puzzle),
        LessonErrorKind::PastTheEnd(steps) => say!(
            lang,
            "that is past the end; the last is {steps}",
            "끝을 지났습니다. 마지막은 {steps}입니다"
        ),
        LessonErrorKind::NoDifference => say!(
            lang,
            "there is no difference to go to: name a `mistake:` that shows on this map",
            "달라지는 순간이 없습니다. 이 지도에서 드러나는 `mistake:`를 적으세요",
        ),
        LessonErrorKind::NoCause => say!(
            lang,
            "there is no cause to go to: name a `mistake:` that gives a wrong answer on this map",
            "탐색이 잘못되는 순간이 없습니다. 이 지도에서 답이 틀리는 `mistake:`를 적으세요"
        ),
        LessonErrorKind::NothingToPredict => say!(
            lang,
            "there is no layer here that can be marked",
            "여기에는 표시할 수 있는 레벨이 없습니다"
        ),
        LessonErrorKind::OffBoard => {
            say!(lang, "the map has no such cell or board", "지도에 그런 칸이나 판이 없습니다")
        }
        LessonErrorKind::OpenBrace => say!(
            lang,
            "a `{{` is never closed; write `{{{{` for a plain brace",
            "`{{`가 닫히지 않았습니다. 중괄호 자체는 `{{{{`로 씁니다"
        ),
        LessonErrorKind::UnknownFact(name) => {
            let (name, facts) = (safe(name), LessonErrorKind::FACTS);
            say!(
                lang,
                "{{{name}}} has no value on this slide; the facts are {facts}",
                "{{{name}}}의 값이 이 슬라이드에 없습니다. 쓸 수 있는 것: {facts}"
            )
        }
        LessonErrorKind::WrongFact { name, value } => {
            let name = safe(name);
            say!(
                lang,
                "the solver says that {name} is {value}",
                "실제로 풀어 보면 {name}의 값은 {value}입니다"
            )
        }
    };
    on_line(lang, name, *line, &cause)
}
