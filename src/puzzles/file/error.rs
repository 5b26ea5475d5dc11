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
#[cfg_attr(
    not(feature = "app"),
    expect(dead_code, reason = "only the program loads a user's file")
)]
pub struct PuzzleError {
    /// From 1.
    pub line: usize,
    /// That line, before the fault and from it on.
    pub before: String,
    pub after: String,
    /// In English and in Korean. It may quote the file.
    pub message: [String; 2],
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        let why = error.message().trim_end();
        fault!(error.span().unwrap_or_default(), "{why}", "이 부분을 읽을 수 없습니다: {why}")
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
