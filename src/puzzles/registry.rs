//! The puzzles that have been loaded. Each lives as long as the process, so that a [`Puzzle`] can
//! be a mere index and a move's name a `&'static str`.

use std::path::{Path, PathBuf};
use std::sync::{OnceLock, PoisonError, RwLock};

use include_dir::{Dir, include_dir};

use super::Puzzle;
use super::file::Definition;
#[cfg(feature = "app")]
use super::file::PuzzleError;
use super::library::BUILT_IN;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/puzzles");

/// Each is parsed when it is first needed.
static PARSED: [OnceLock<Definition>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];

/// The users' own puzzles, which are numbered on from the built-in ones.
static OWN: RwLock<Vec<Own>> = RwLock::new(Vec::new());

#[derive(Clone, Copy)]
struct Own {
    path: &'static PathBuf,
    definition: &'static Definition,
}

impl Puzzle {
    pub(crate) fn built_in() -> impl Iterator<Item = Self> + Clone {
        (0..BUILT_IN.len()).map(Self::at)
    }

    pub(super) fn definition(self) -> &'static Definition {
        if let Some(own) = self.own() {
            return own.definition;
        }
        PARSED[self.index()].get_or_init(|| {
            let file = FILES.get_file(format!("{}.toml", BUILT_IN[self.index()]));
            let text = file.and_then(|file| file.contents_utf8()).unwrap_or_default();
            Definition::parse(text, self.index()).expect("the built-in puzzles are tested")
        })
    }

    fn own(self) -> Option<Own> {
        let index = self.index().checked_sub(BUILT_IN.len())?;
        Some(OWN.read().unwrap_or_else(PoisonError::into_inner)[index])
    }

    /// The file of a user's own puzzle.
    pub(crate) fn path(self) -> Option<&'static Path> {
        Some(self.own()?.path)
    }

    /// The puzzle that was last loaded from `path`.
    fn loaded_from(path: &Path) -> Option<Self> {
        let own = OWN.read().unwrap_or_else(PoisonError::into_inner);
        Some(Self::at(BUILT_IN.len() + own.iter().rposition(|own| own.path == path)?))
    }

    /// The puzzle that `text` describes, which is that of the file at `path`. If that is the text
    /// it had when it was last loaded, this is the same puzzle as then.
    #[cfg(feature = "app")]
    pub(crate) fn parse(text: &str, path: &Path) -> Result<Self, PuzzleError> {
        if let Some(known) = Self::loaded_from(path).filter(|known| known.source() == text) {
            return Ok(known);
        }
        let mut own = OWN.write().unwrap_or_else(PoisonError::into_inner);
        let index = BUILT_IN.len() + own.len();
        let definition = Definition::parse(text, index)?;
        definition.check_art(&super::parts::picture_names())?;
        let definition = Box::leak(Box::new(definition));
        own.push(Own { path: Box::leak(Box::new(path.to_owned())), definition });
        Ok(Self::at(index))
    }

    /// The text of its file.
    pub(crate) fn source(self) -> &'static str {
        &self.definition().source
    }

    /// The map that its file gives as an example.
    pub(crate) fn example(self) -> Option<&'static str> {
        self.definition().example.as_deref()
    }
}
