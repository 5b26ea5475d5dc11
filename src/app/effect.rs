//! The app does no I/O. It asks for [`Effect`]s, and hears back through [`Reply`]s.

use std::io;
use std::path::PathBuf;

use crate::lesson::{Lesson, LessonError};
use crate::load::{LoadError, Origin, Source};
use crate::map::Map;
use crate::puzzles::Choice;
use crate::task::Work;

pub enum Effect {
    Quit,
    /// Quit without asking, and leave any draft where it is.
    Abandon,
    Suspend,
    Search(Work),
    Preview(PathBuf),
    DeleteDraft(PathBuf),
    /// Keep the edits from now on in this draft, which they came from.
    ResumeDraft(PathBuf),
    Chore(Chore),
}

/// An effect that decides what the next key means, so that keys wait for its reply.
pub enum Chore {
    /// Open a map file, or list a folder.
    Open(PathBuf),
    /// Open pasted text, which is a map or the path of one.
    Paste(String),
    Save(Save),
    /// Look for edits to this map that an earlier run left unsaved.
    FindDraft(Origin, Map),
    Edit(Box<dyn FnOnce() -> Map + Send>),
}

/// Unsaved edits, as they stand in a file.
#[derive(Debug)]
pub struct Draft {
    pub path: PathBuf,
    pub map: Map,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub path: PathBuf,
    pub map: Map,
    /// The problem that the map was opened as, whose form it keeps.
    pub choice: Option<Choice>,
    pub may_replace: MayReplace,
}

/// Which existing file a save may write over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MayReplace {
    Nothing,
    /// One whose contents still have this fingerprint.
    Unchanged(u64),
    Anything,
}

#[derive(Debug)]
pub enum Reply {
    Opened(Result<Source, LoadError>),
    /// The open file was read again because it was touched on disk.
    Reloaded(PathBuf, Result<Source, LoadError>),
    /// Likewise the lesson under way.
    LessonReloaded(Result<Lesson, LessonError>),
    Listed(PathBuf, Vec<Listed>),
    Previewed(PathBuf, Result<Source, LoadError>),
    Saved(Save, SaveResult),
    Edited(Map),
    FoundDraft(Draft),
    DraftNotKept(PathBuf, io::Error),
    /// There is nothing to tell. A search's own result goes to whatever holds its task.
    Done,
}

#[derive(Debug)]
pub enum SaveResult {
    /// The file as it now stands.
    Done(Box<Source>),
    /// There is a file that the save may not replace.
    InTheWay,
    Failed(io::Error),
}

/// One name in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: PathBuf,
    pub is_folder: bool,
}
