//! The app does no I/O. It asks for [`Effect`]s, and hears back through [`Reply`]s.

use std::io;
use std::path::PathBuf;

use crate::editor::Answer;
use crate::lesson::{Lesson, LessonError};
use crate::load::{LoadError, Source};
use crate::map::Map;

#[derive(Debug)]
pub enum Effect {
    Quit,
    /// Quit without asking, after putting unsaved work in a new file.
    Abandon,
    Suspend,
    /// Open a map file, or list a folder.
    Open(PathBuf),
    /// Open pasted text, which is a map or the path of one.
    Paste(String),
    Preview(PathBuf),
    Save(Save),
    /// Solve a large map in the background.
    Solve(Map),
}

#[derive(Clone, Debug)]
pub struct Save {
    pub path: PathBuf,
    pub map: Map,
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
    Reloaded(Result<Source, LoadError>),
    /// Likewise the lesson under way.
    LessonReloaded(Result<Lesson, LessonError>),
    Listed(PathBuf, Vec<Listed>),
    Previewed(PathBuf, Result<Source, LoadError>),
    Saved(Save, SaveResult),
    Solved {
        map: Map,
        answer: Answer,
    },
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
