//! The maps that come with the program, which are the files in `assets/maps`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;

use crate::puzzles::file::Text;
use crate::puzzles::{ProblemId, Puzzle};
use crate::support::i18n::Words;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/maps");

static INDEX: LazyLock<IndexMap<String, Text>> = LazyLock::new(|| {
    toml::from_str(file("index.toml").unwrap_or_default()).expect("the index of maps is tested")
});

/// A map that is listed.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub name: &'static str,
    pub about: Words,
    pub text: &'static str,
}

fn file(path: &str) -> Option<&'static str> {
    FILES.get_file(path)?.contents_utf8()
}

impl BuiltIn {
    /// The maps of each puzzle in turn.
    pub fn all() -> impl Iterator<Item = Self> {
        INDEX.iter().filter_map(|(name, about)| {
            Some(Self { name, about: about.words(), text: Self::named(name)?.1 })
        })
    }

    pub fn is_of_a_main_puzzle(&self) -> bool {
        let named = self
            .text
            .lines()
            .next()
            .and_then(|line| ProblemId::named(line.strip_prefix("puzzle: ")?));
        named.is_none_or(|problem_id| !problem_id.puzzle.must_be_named())
    }

    /// The name and the text of the map called `name`. A mistake's map goes by its name. A problem's
    /// goes by its number, and is its puzzle's unless that would get another answer.
    pub fn named(name: &str) -> Option<(&'static str, &'static str)> {
        let called = |name: &str| {
            let file =
                FILES.files().find(|file| *file.path().as_os_str() == *format!("{name}.txt"))?;
            Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?))
        };
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        let problem = || is_number.then(|| ProblemId::named(name))?;
        called(name).or_else(|| called(&problem()?.puzzle.to_string()))
    }
}

impl Puzzle {
    /// Maps for `check` that catch a fault which no change of the rules describes.
    pub(crate) fn special_maps(self) -> Option<&'static str> {
        file(&format!("checks/{self}.txt")).filter(|_| self.path().is_none())
    }
}
