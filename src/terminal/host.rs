//! The app's hands: the files that it opens, lists, watches and saves, and its slow searches.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::SystemTime;

use crate::app::{App, Effect, Listed, MayReplace, Reply, Save, SaveResult, Workspace};
use crate::editor::Answer;
use crate::files;
use crate::i18n::{Lang, safe_path, say};
use crate::lesson::Lesson;
use crate::load::{LoadError, Origin, Source, fingerprint, typed_path};
use crate::map::Map;
use crate::mapfile::Hints;

/// A larger file is opened when asked for, but not merely for being pointed at.
const PREVIEW_BYTES: u64 = 1 << 20;

pub struct Host {
    solver: Sender<Map>,
    /// The open file, and how it stood when last looked at.
    watched: Option<(PathBuf, Stamp)>,
    /// Likewise the file of the last lesson that had one, and its maps' files.
    lesson: Vec<(PathBuf, Stamp)>,
}

type Stamp = Option<(u64, Option<SystemTime>)>;

impl Host {
    /// `deliver` is called on another thread with the answer to each large map.
    pub fn new(deliver: impl Fn(Reply) + Send + 'static) -> Self {
        let (solver, maps) = mpsc::channel::<Map>();
        std::thread::spawn(move || {
            while let Ok(map) = maps.recv() {
                let map = maps.try_iter().last().unwrap_or(map);
                deliver(Reply::Solved { answer: Answer::of(&map), map });
            }
        });
        Self { solver, watched: None, lesson: Vec::new() }
    }

    /// Does all that `app` asks for, and returns the effects that are the terminal's business.
    pub fn serve(&mut self, app: &mut App) -> Vec<Effect> {
        let mut others = Vec::new();
        loop {
            let effects = app.take_effects();
            if effects.is_empty() {
                return others;
            }
            for effect in effects {
                match effect {
                    Effect::Open(path) => app.receive(open(&path)),
                    Effect::Paste(text) => app.receive(paste(&text)),
                    Effect::Preview(path) => {
                        preview(path).into_iter().for_each(|reply| app.receive(reply))
                    }
                    Effect::Save(request) => {
                        let result = save(&request).unwrap_or_else(SaveResult::Failed);
                        app.receive(Reply::Saved(request, result));
                    }
                    Effect::Solve(map) => _ = self.solver.send(map),
                    Effect::Quit | Effect::Abandon | Effect::Suspend => others.push(effect),
                }
            }
        }
    }

    /// Reads again whatever is open and was touched since the last call, and says whether any was.
    pub fn watch(&mut self, app: &mut App) -> bool {
        self.watch_map(app) | self.watch_lesson(app)
    }

    fn watch_lesson(&mut self, app: &mut App) -> bool {
        let Some(lesson) = app.course().map(|course| course.lesson.clone()) else { return false };
        let Some(file) = &lesson.file else { return false };
        let files = std::iter::once(file).chain(&lesson.map_files);
        let now = files.map(|path| (path.clone(), stamp(path))).collect();
        let before = std::mem::replace(&mut self.lesson, now);
        let is_touched = (before.iter().zip(&self.lesson))
            .any(|((old_path, old), (path, new))| old_path == path && new.is_some() && old != new);
        if is_touched {
            app.receive(Reply::LessonReloaded(Lesson::load(file)));
        }
        is_touched
    }

    fn watch_map(&mut self, app: &mut App) -> bool {
        let now = app.open_file().map(|path| (path.to_owned(), stamp(path)));
        match (std::mem::replace(&mut self.watched, now.clone()), now) {
            // An editor may take the file away for a moment while it saves.
            (Some((old_path, old)), Some((path, new @ Some(_))))
                if old_path == path && old != new =>
            {
                let hints = app.workspace.as_ref().map(Workspace::hints);
                app.receive(Reply::Reloaded(Source::load(
                    Origin::File(path),
                    hints.unwrap_or_default(),
                )));
                true
            }
            _ => false,
        }
    }
}

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path)
        .ok()
        .filter(fs::Metadata::is_file)
        .map(|file| (file.len(), file.modified().ok()))
}

fn open(path: &Path) -> Reply {
    let origin = Origin::File(path.to_owned());
    let reply = fs::metadata(path).and_then(|found| match found {
        _ if found.is_dir() => list(path),
        _ if found.is_file() => Ok(Reply::Opened(Source::load(origin.clone(), Hints::default()))),
        // Reading a pipe or a device could take for ever.
        _ => Err(ErrorKind::InvalidInput.into()),
    });
    reply.unwrap_or_else(|error| Reply::Opened(Err(LoadError::new(origin, error))))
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
    let mut entries: Vec<Listed> = (fs::read_dir(&folder)?.flatten())
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| Listed { name: entry.file_name().into(), is_folder: entry.path().is_dir() })
        .collect();
    entries.sort_by_cached_key(|entry| {
        (!entry.is_folder, entry.name.to_string_lossy().to_lowercase())
    });
    let up = folder.parent().map(|_| Listed { name: "..".into(), is_folder: true });
    Ok(Reply::Listed(folder, up.into_iter().chain(entries).collect()))
}

fn preview(path: PathBuf) -> Option<Reply> {
    stamp(&path).filter(|&(bytes, _)| bytes <= PREVIEW_BYTES)?;
    let source = Source::load(Origin::File(path.clone()), Hints::default());
    Some(Reply::Previewed(path, source))
}

fn paste(text: &str) -> Reply {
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

fn save(Save { path, map, may_replace }: &Save) -> io::Result<SaveResult> {
    let in_the_way = path.is_file()
        && match *may_replace {
            MayReplace::Nothing => true,
            MayReplace::Unchanged(known) => {
                !files::read(path).is_ok_and(|bytes| fingerprint(&bytes) == known)
            }
            MayReplace::Anything => false,
        };
    if in_the_way {
        return Ok(SaveResult::InTheWay);
    }
    let text = map.to_string();
    files::write(path, text.as_bytes())?;
    let source = Source::of_map(Origin::File(path.clone()), map.clone());
    let source = Source { fingerprint: fingerprint(text.as_bytes()), ..source };
    Ok(SaveResult::Done(Box::new(source)))
}

/// Writes unsaved edits to a new file beside the map, or failing that in the current folder or
/// the temporary one. Returns what to tell the user, if there were any.
pub fn rescue(app: &App) -> Option<String> {
    let (text, lang) = (app.unsaved()?.to_string(), app.appearance.lang);
    let file = app.open_file().unwrap_or(Path::new("map"));
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let folders = [files::folder_of(file).to_owned(), ".".into(), std::env::temp_dir()];
    let written = folders.iter().find_map(|folder| {
        let name = |n| {
            if n == 1 { format!("{stem}.unsaved.txt") } else { format!("{stem}.unsaved-{n}.txt") }
        };
        let path =
            (1..).map(|n| folder.join(name(n))).find(|path| fs::symlink_metadata(path).is_err())?;
        File::create_new(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .ok()
            .map(|()| path)
    });
    // With nowhere to write, the map itself is the last thing that can be handed over.
    Some(written.map_or(text, |path| lang.rescued(&safe_path(&path))))
}

impl Lang {
    fn rescued(self, path: &str) -> String {
        say!(
            self,
            "Unsaved work was written to {path}",
            "저장하지 않은 지도를 {path} 파일에 남겼습니다"
        )
    }
}
