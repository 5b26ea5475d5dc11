//! What is wrong with a puzzle's file, and where.

use std::ops::Range;

/// A fault at a range of bytes, with what to change in English and in Korean.
pub(super) struct Fault {
    pub span: Range<usize>,
    pub message: [String; 2],
}

pub(super) type Checked<T> = Result<T, Fault>;

/// A [`Fault`] with these two sentences, which are formatted.
macro_rules! fault {
    ($span:expr, $en:literal, $ko:literal $(,)?) => {
        $crate::puzzles::file::error::Fault { span: $span, message: [format!($en), format!($ko)] }
    };
}

pub(super) use fault;

/// Why a text is not a puzzle.
#[derive(Debug)]
pub struct PuzzleError {
    /// From 1.
    pub line: usize,
    /// That line, before the fault and from it on.
    pub before: String,
    pub after: String,
    /// In English and in Korean. It may quote the file.
    pub message: [String; 2],
}

/// The keys of the whole puzzle that no table also has.
const TOP_KEYS: &str = "title starts goal_pose keys answer no_way walls example";

/// What the TOML parser refused in `text`, with advice for the commonest slips.
pub(super) fn of_syntax(error: &toml::de::Error, text: &str) -> Fault {
    let (span, why) = (error.span().unwrap_or_default(), error.message().trim_end());
    let (before, after) = text.split_at_checked(span.start).unwrap_or((text, ""));
    let line = before.rsplit('\n').next().unwrap_or_default().to_owned()
        + after.lines().next().unwrap_or_default();
    let key = line.split('=').next().unwrap_or_default().trim();
    let is_in_a_table = before.lines().any(|line| line.starts_with('['));
    if is_in_a_table && TOP_KEYS.split(' ').any(|top| top == key) {
        fault!(
            span,
            "`{key}` belongs to the whole puzzle; move it above the first [table]",
            "`{key}` 키는 퍼즐 전체의 것입니다. 첫 [표] 위로 옮겨 주세요"
        )
    } else if matches!(key, "[moves]" | "[problems]") {
        fault!(
            span,
            "write [{key}], with double brackets",
            "[{key}]처럼 대괄호를 두 겹으로 적어 주세요"
        )
    } else if why.ends_with("expected a sequence") || line.contains("[(") {
        fault!(
            span,
            "write a list in square brackets, as in [\"@\"] or [[0, 1], [1, 0]]",
            "목록은 [\"@\"]나 [[0, 1], [1, 0]]처럼 대괄호로 적어 주세요"
        )
    } else {
        fault!(span, "{why}", "이 부분을 읽을 수 없습니다: {why}")
    }
}

impl Fault {
    pub fn locate(self, text: &str) -> PuzzleError {
        let (before, after) = text.split_at_checked(self.span.start).unwrap_or((text, ""));
        PuzzleError {
            line: before.matches('\n').count() + 1,
            before: before.rsplit('\n').next().unwrap_or_default().to_owned(),
            after: after.lines().next().unwrap_or_default().to_owned(),
            message: self.message,
        }
    }
}
