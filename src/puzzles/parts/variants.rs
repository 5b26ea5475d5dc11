//! What is said of a search that runs beside the plain one, and where it can run.

use super::{CodeLine, phrases};
use crate::puzzles::Puzzle;
use crate::solver::map::Map;
use crate::solver::variant::Variant;
use crate::support::i18n::{Lang, Words};

impl Variant {
    /// Those that can differ from the plain search on `map`: its mistakes, then the pruned search.
    pub fn worth_comparing(map: &Map) -> impl Iterator<Item = Self> {
        let mistakes = map.puzzle().mistakes();
        let mistakes = mistakes.filter(|mistake| !(mistake.needs_planes && map.is_plain_maze()));
        let variants = mistakes.map(Self::Mistaken).chain(Self::fastest(map));
        variants.filter(|variant| variant.fits(map))
    }

    /// Whether it can run on `map`.
    pub fn fits(self, map: &Map) -> bool {
        match self {
            Self::Pruned => map.rules().can_prune(),
            Self::Mistaken(mistake) => mistake.fits(map),
        }
    }

    /// Why it cannot run on a map of `puzzle`.
    pub fn does_not_fit(self, lang: Lang, puzzle: Puzzle) -> String {
        match self {
            Self::Pruned => format!("{}: {}", self.name(lang), phrases::has_no_k(lang, puzzle)),
            Self::Mistaken(mistake) => phrases::mistake_does_not_fit(lang, mistake, puzzle),
        }
    }

    /// Whether it always has the right answer, so that only its work is worth comparing.
    pub fn keeps_the_answer(self) -> bool {
        self.mistake().is_none_or(|mistake| mistake.is_wasteful())
    }

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Pruned => lang.pick("Pruned", "가지치기"),
            Self::Mistaken(mistake) => mistake.name,
        }
    }

    /// What it does, in a line.
    pub fn summary(self, lang: Lang) -> &'static str {
        match self {
            Self::Pruned => lang.pick(
                "Right, and keeps only each cell's least K used",
                "올바른 탐색. 칸마다 가장 적게 쓴 횟수만 남깁니다",
            ),
            Self::Mistaken(mistake) => phrases::mistake_summary(lang, mistake),
        }
    }

    /// The line of the pseudocode that it changes, and what it makes of it.
    pub fn code(self, map: &Map) -> (CodeLine, Words) {
        match self {
            Self::Pruned if map.rules().poses.len() > 1 => (
                CodeLine::Visited,
                Words(
                    "if least[r][c][pose] <= used: skip",
                    "least[r][c][pose] <= 쓴 횟수면 건너뛴다",
                ),
            ),
            Self::Pruned => (
                CodeLine::Visited,
                Words("if least[r][c] <= used: skip", "least[r][c] <= 쓴 횟수면 건너뛴다"),
            ),
            Self::Mistaken(mistake) => mistake.guide().code,
        }
    }
}
