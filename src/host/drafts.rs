//! Unsaved edits, kept in `NAME.unsaved.txt` so that no death of the program loses them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::app::Draft;
use crate::files;
use crate::load::{Origin, Source};
use crate::map::Map;
use crate::mapfile::Hints;

/// So many drafts of one map are looked for. A draft that was left for later is never written over,
/// so new edits go to `NAME.unsaved-2.txt`, and so on.
const MOST_OFFERED: usize = 20;

pub struct Drafts {
    /// Where the drafts go of maps that have no file, or that are in a folder that takes none.
    folder: PathBuf,
    /// The file that the present edits go to.
    own: Option<PathBuf>,
    is_behind: bool,
}

impl Drafts {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, own: None, is_behind: false }
    }

    /// The file of the present edits, unless the last of them could not be written.
    pub fn up_to_date(&self) -> Option<&Path> {
        self.own.as_deref().filter(|_| !self.is_behind)
    }

    pub fn resume(&mut self, path: PathBuf) {
        (self.own, self.is_behind) = (Some(path), false);
    }

    /// The newest draft of the map from `origin` that is not just that `map`.
    pub fn find(&self, origin: &Origin, map: &Map) -> Option<Draft> {
        // Nothing tells one such map from another.
        if matches!(origin, Origin::Piped | Origin::Pasted) {
            return None;
        }
        let [beside, ..] = self.folders(origin);
        let mut paths: Vec<PathBuf> =
            names(origin, &beside).take(MOST_OFFERED).filter(|path| path.is_file()).collect();
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        paths.into_iter().rev().find_map(|path| {
            let kept =
                Source::load(Origin::File(path.clone()), Hints::default()).ok()?.cases.pop()?.map;
            (kept != *map).then_some(Draft { path, map: kept })
        })
    }

    /// The error is that of the first place that was tried.
    pub fn write(&mut self, origin: &Origin, map: &Map) -> Result<(), (PathBuf, io::Error)> {
        let (text, mut first_error) = (map.to_string(), None);
        let is_free = |path: &PathBuf| fs::symlink_metadata(path).is_err();
        let others = self
            .folders(origin)
            .into_iter()
            .filter_map(|folder| names(origin, &folder).find(is_free));
        for path in self.own.clone().into_iter().chain(others) {
            match files::write(&path, text.as_bytes()) {
                Err(error) => _ = first_error.get_or_insert((path, error)),
                Ok(()) => {
                    if self.own.as_ref() != Some(&path) {
                        self.remove();
                    }
                    self.resume(path);
                    return Ok(());
                }
            }
        }
        self.is_behind = true;
        first_error.map_or(Ok(()), Err)
    }

    pub fn remove(&mut self) {
        let _ = self.own.take().map(fs::remove_file);
    }

    fn folders(&self, origin: &Origin) -> [PathBuf; 3] {
        let beside = origin.path().and_then(Path::parent).unwrap_or(&self.folder);
        [beside.to_owned(), self.folder.clone(), std::env::temp_dir()]
    }
}

fn names(origin: &Origin, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let stem = match origin {
        Origin::File(path) => path.file_stem().unwrap_or_default().to_owned(),
        Origin::Builtin(name) => name.into(),
        _ => "map".into(),
    };
    let folder = folder.to_owned();
    (1..).map(move |nth| {
        let mut name = stem.clone();
        name.push(if nth == 1 { ".unsaved.txt".to_owned() } else { format!(".unsaved-{nth}.txt") });
        folder.join(name)
    })
}
