//! Unsaved edits, kept in the user's state folder so that no death of the program loses them.
//!
//! Each draft is a folder. `map.txt` holds the map, and every edit replaces it. `origin` holds the
//! full path of the map's own file, if it has one, and is locked for as long as the editor lives. It
//! is never replaced, since a lock would not pass to the new file. `fingerprint` identifies what the
//! map's own file held when the edits began. Without it, a save asks before it replaces that file.
//!
//! Only the editor that made a draft writes to it. A draft that was left behind therefore never
//! changes, and any number of windows can offer it at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::disk;
use crate::mapfile::Hints;
use crate::mapfile::load::{Origin, Source};
use crate::solver::map::Map;
use crate::support::files;
use crate::tui::app::{Draft, MayReplace};

const MAP_FILE: &str = "map.txt";
const ORIGIN_FILE: &str = "origin";
const FINGERPRINT_FILE: &str = "fingerprint";

/// Where this user's drafts go, unless there is no home folder.
pub fn drafts_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    // Only Windows has no state folder, and what is called its cache is the local application data.
    let state = folders.state_dir().unwrap_or_else(|| folders.cache_dir());
    Some(state.join("logjump").join("drafts"))
}

/// The folder of all drafts, as one editor uses it.
pub struct Drafts {
    folder: Option<PathBuf>,
    /// The draft of the present edits.
    current: Option<LockedDraft>,
    /// The draft that the present edits were restored from. It stays until they are in another.
    restored: Option<PathBuf>,
    /// The last edit could not be written.
    is_behind: bool,
}

impl Drafts {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, current: None, restored: None, is_behind: false }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The map file of the present edits, unless the last of them could not be written.
    pub fn up_to_date(&self) -> Option<PathBuf> {
        self.current
            .as_ref()
            .filter(|_| !self.is_behind)
            .map(|current| current.folder.join(MAP_FILE))
    }

    /// The drafts that earlier runs left of the map in `file`, newest first.
    pub fn abandoned_of(&self, file: &Path) -> Vec<Draft> {
        let file = full_path(file);
        self.abandoned(|origin| origin.is_some_and(|origin| full_path(origin) == file))
    }

    /// The abandoned drafts that no file leads to: their map never had one, or it is gone, or it no
    /// longer opens.
    pub fn abandoned_without_file(&self) -> Vec<Draft> {
        self.abandoned(|origin| !origin.is_some_and(disk::opens))
    }

    fn abandoned(&self, is_wanted: impl Fn(Option<&Path>) -> bool) -> Vec<Draft> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut drafts: Vec<Draft> =
            entries.filter_map(|entry| read_if_abandoned(entry.path(), &is_wanted)).collect();
        drafts.sort_by_key(|draft| draft.age);
        drafts
    }

    /// Takes note that the edits from now on go on from the draft in `folder`.
    pub fn resume(&mut self, folder: PathBuf) {
        self.restored = Some(folder);
    }

    /// Keeps `map` as the present edits to the map in `file`.
    pub fn write(
        &mut self,
        file: Option<&Path>,
        may_replace: MayReplace,
        map: &Map,
    ) -> io::Result<()> {
        self.is_behind = true;
        let text = map.to_string();
        match &self.current {
            Some(current) if current.folder.is_dir() => {
                files::write(&current.folder.join(MAP_FILE), text.as_bytes())?
            }
            _ => {
                let parent = self.folder().ok_or(ErrorKind::NotFound)?;
                self.current = Some(LockedDraft::create(parent, file, may_replace, &text)?);
            }
        }
        self.is_behind = false;
        self.delete_restored();
        Ok(())
    }

    /// Deletes what is kept of the present edits, which have been saved or dropped.
    pub fn clear(&mut self) {
        if let Some(current) = self.current.take() {
            current.delete();
        }
        self.delete_restored();
    }

    fn delete_restored(&mut self) {
        if let Some(folder) = self.restored.take() {
            delete(&folder);
        }
    }
}

/// Deletes the draft in `folder`. One that cannot be deleted is merely offered again.
pub fn delete(folder: &Path) {
    let _ = fs::remove_dir_all(folder);
}

/// A draft that this editor writes, and that no other touches until this is dropped.
struct LockedDraft {
    folder: PathBuf,
    locked_origin: File,
}

impl LockedDraft {
    /// Makes a draft in `parent` that holds `text`. If that fails, no part of it is left.
    fn create(
        parent: &Path,
        file: Option<&Path>,
        may_replace: MayReplace,
        text: &str,
    ) -> io::Result<Self> {
        create_private_folder(parent)?;
        let folder = tempfile::Builder::new().prefix("draft-").tempdir_in(parent)?;
        let mut locked_origin = File::create_new(folder.path().join(ORIGIN_FILE))?;
        // The lock comes before the map, so that the draft is never taken for a dead editor's.
        locked_origin.lock()?;
        let origin = file.map(full_path).unwrap_or_default();
        locked_origin.write_all(origin.as_os_str().as_encoded_bytes())?;
        locked_origin.sync_all()?;
        if let MayReplace::Unchanged(fingerprint) = may_replace {
            fs::write(folder.path().join(FINGERPRINT_FILE), fingerprint.to_string())?;
        }
        files::write(&folder.path().join(MAP_FILE), text.as_bytes())?;
        Ok(Self { folder: folder.keep(), locked_origin })
    }

    fn delete(self) {
        // The map goes under the lock. The rest goes after it, as Windows may keep an open file.
        let folder = self.folder.clone();
        let _ = fs::remove_file(folder.join(MAP_FILE));
        drop(self);
        delete(&folder);
    }
}

impl Drop for LockedDraft {
    /// Closing the file frees the lock too, but not always at once.
    fn drop(&mut self) {
        let _ = self.locked_origin.unlock();
    }
}

/// The draft in `folder`, if its editor is dead, its map's file `is_wanted`, and it can be read.
fn read_if_abandoned(folder: PathBuf, is_wanted: impl Fn(Option<&Path>) -> bool) -> Option<Draft> {
    let map_file = folder.join(MAP_FILE);
    let written = fs::metadata(&map_file).ok()?.modified().ok()?;
    let origin = File::open(folder.join(ORIGIN_FILE)).ok()?;
    // The lock is shared, so that two windows that look at once do not hide it from each other.
    origin.try_lock_shared().ok()?;
    let origin = files::read_limited(origin).ok()?;
    let file = (!origin.is_empty()).then(|| path_from_bytes(origin));
    if !is_wanted(file.as_deref()) {
        return None;
    }
    let map = Source::load(Origin::File(map_file), Hints::default()).ok()?.cases.pop()?.map;
    let fingerprint = fs::read_to_string(folder.join(FINGERPRINT_FILE)).unwrap_or_default();
    let may_replace = fingerprint.parse().map_or(MayReplace::Nothing, MayReplace::Unchanged);
    Some(Draft { folder, file, map, may_replace, age: written.elapsed().unwrap_or_default() })
}

/// The same for every way of naming `file`, which need not exist yet.
fn full_path(file: &Path) -> PathBuf {
    let by_its_folder = || -> io::Result<PathBuf> {
        let name = file.file_name().ok_or(ErrorKind::NotFound)?;
        Ok(fs::canonicalize(files::folder_of(file))?.join(name))
    };
    fs::canonicalize(file)
        .or_else(|_| by_its_folder())
        .or_else(|_| std::path::absolute(file))
        .unwrap_or_else(|_| file.to_owned())
}

#[cfg(unix)]
fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;
    std::ffi::OsString::from_vec(bytes).into()
}

/// A name that is not Unicode comes back as that of no file, so home offers its draft.
#[cfg(not(unix))]
fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// A map may be private, so its copies are for their owner alone.
fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
