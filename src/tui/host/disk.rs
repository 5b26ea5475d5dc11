//! Opening, listing and saving the files that the app asks for.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use crate::mapfile::load::{LoadError, Origin, Source, fingerprint, typed_path};
use crate::mapfile::{Hints, input_for, text_in};
use crate::support::files;
use crate::tui::app::{FolderEntry, MayReplace, Reply, Save, SaveResult};

/// A larger file is opened when asked for, but not merely for being pointed at.
const PREVIEW_BYTES: u64 = 1 << 20;

/// The size and the date of a file, if there is one.
pub type Stamp = Option<(u64, Option<SystemTime>)>;

pub fn stamp(path: &Path) -> Stamp {
    fs::metadata(path)
        .ok()
        .filter(fs::Metadata::is_file)
        .map(|file| (file.len(), file.modified().ok()))
}

pub fn open(path: &Path) -> Reply {
    let origin = Origin::of_file(path);
    let reply = fs::metadata(path).and_then(|found| match found {
        _ if found.is_dir() => list(path),
        _ if found.is_file() => Ok(Reply::Opened(Source::load(origin.clone(), Hints::default()))),
        // Reading a pipe or a device could take for ever.
        _ => Err(ErrorKind::InvalidInput.into()),
    });
    reply.unwrap_or_else(|error| Reply::Opened(Err(LoadError::new(origin, error))))
}

/// Whether `path` is a file that opens as maps with no options.
pub fn opens(path: &Path) -> bool {
    path.is_file() && Source::load(Origin::File(path.to_owned()), Hints::default()).is_ok()
}

/// Folders first, then files, without the hidden ones.
fn list(folder: &Path) -> io::Result<Reply> {
    let folder =
        std::path::absolute(folder)?.components().fold(PathBuf::new(), |mut folder, part| {
            if part == Component::ParentDir {
                _ = folder.pop()
            } else {
                folder.push(part)
            }
            folder
        });
    let mut entries: Vec<FolderEntry> = (fs::read_dir(&folder)?.flatten())
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| FolderEntry {
            name: entry.file_name().into(),
            is_folder: entry.path().is_dir(),
        })
        .collect();
    entries.sort_by_cached_key(|entry| {
        (!entry.is_folder, entry.name.to_string_lossy().to_lowercase())
    });
    let up = folder.parent().map(|_| FolderEntry { name: "..".into(), is_folder: true });
    Ok(Reply::Listed(folder, up.into_iter().chain(entries).collect()))
}

pub fn preview(path: PathBuf) -> Option<Reply> {
    stamp(&path).filter(|&(bytes, _)| bytes <= PREVIEW_BYTES)?;
    let source = Source::load(Origin::of_file(&path), Hints::default());
    Some(Reply::Previewed(path, source))
}

pub fn paste(text: &str) -> Reply {
    let line = text.trim();
    let path = [PathBuf::from(line), typed_path(line)].into_iter().find(|path| path.exists());
    let pasted = || Source::parse(Origin::Pasted, text.as_bytes(), Hints::default());
    match path {
        Some(path) => open(&path),
        None if line.contains(['\n', '\r']) || !line.contains(std::path::is_separator) => {
            Reply::Opened(pasted())
        }
        // One line with a slash in it, if it is no map, was meant for a path.
        None => {
            pasted().map_or_else(|_| open(&typed_path(line)), |source| Reply::Opened(Ok(source)))
        }
    }
}

pub fn save(Save { path, map, problem_id, may_replace }: &Save) -> io::Result<SaveResult> {
    let in_the_way = path.is_file()
        && match *may_replace {
            MayReplace::Nothing => true,
            MayReplace::Unchanged(known) => {
                !files::read(path).is_ok_and(|bytes| fingerprint(&bytes) == known)
            }
            MayReplace::Anything => false,
        };
    if in_the_way {
        return Ok(SaveResult::WouldOverwrite);
    }
    let input = problem_id.and_then(|problem_id| input_for(map, problem_id));
    let hints = Hints { problem_id: problem_id.filter(|_| input.is_some()), ..Hints::default() };
    let text = input.unwrap_or_else(|| text_in(path.parent().unwrap_or(path), map));
    files::write(path, text.as_bytes())?;
    let source = Source::of_map(Origin::File(path.clone()), map.clone());
    let source = Source { fingerprint: fingerprint(text.as_bytes()), hints, ..source };
    Ok(SaveResult::Done(Box::new(source)))
}
