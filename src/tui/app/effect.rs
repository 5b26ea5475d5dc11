//! The app does no I/O. It asks for [`Effect`]s, and hears back through [`Reply`]s.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::mapfile::load::{LoadError, Origin, Source};
use crate::puzzles::ProblemId;
use crate::solver::map::Map;
use crate::tui::lesson::{Lesson, LessonError};
use crate::tui::task::Work;

pub enum Effect {
    Quit,
    /// Quit without asking, and leave any draft where it is.
    QuitKeepingDraft,
    Suspend,
    /// Send the whole of the next frame, since something else may have written on the screen.
    Repaint,
    Search(Work),
    Preview(PathBuf),
    /// Delete the draft in this folder.
    DeleteDraft(PathBuf),
    /// The edits were restored from the draft in this folder. This editor's draft will replace it.
    ResumeDraft(PathBuf),
    Blocking(BlockingJob),
}

/// An effect whose result decides what the next key means, so keys are held until its reply.
pub enum BlockingJob {
    /// Open a map file, or list a folder.
    Open(PathBuf),
    /// Open pasted text, which is a map or the path of one.
    Paste(String),
    Save(Save),
    /// Look for the drafts that earlier runs left of the map in this file.
    FindDraftsOf(PathBuf),
    /// Look for the drafts of maps that have no file, or none that opens.
    FindDraftsWithoutFile,
    /// Make an edit that may be slow, such as a random fill, off the drawing thread.
    Edit(Box<dyn FnOnce() -> Map + Send>),
}

/// The unsaved edits that an earlier run left.
#[derive(Debug)]
pub struct Draft {
    /// Where the draft is kept.
    pub folder: PathBuf,
    /// The full path of the file that was being edited.
    pub file: Option<PathBuf>,
    pub map: Map,
    /// The contents of that file on which the edits were made, which a save may replace unasked.
    pub may_replace: MayReplace,
    /// How long ago the last edit was made.
    pub age: Duration,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub path: PathBuf,
    pub map: Map,
    /// The problem that the map was opened as. The file is saved in its input format.
    pub problem_id: Option<ProblemId>,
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
    /// The open file was reloaded because it was touched on disk.
    Reloaded(Origin, Result<Source, LoadError>),
    /// The lesson under way was reloaded because one of its files was touched.
    LessonReloaded(Result<Lesson, LessonError>),
    Listed(PathBuf, Vec<FolderEntry>),
    Previewed(PathBuf, Result<Source, LoadError>),
    Saved(Save, SaveResult),
    Edited(Map),
    /// The drafts of the open map, newest first.
    DraftsOfMap(Vec<Draft>),
    DraftsWithoutFile(Vec<Draft>),
    /// The edits could not be written to this folder of drafts. `None` if there is no such folder.
    DraftNotKept(Option<PathBuf>, io::Error),
    /// There is nothing to tell. A search's own result goes to whatever holds its task.
    Done,
}

#[derive(Debug)]
pub enum SaveResult {
    /// The file's new contents.
    Done(Box<Source>),
    /// There is a file that the save may not replace.
    WouldOverwrite,
    Failed(io::Error),
}

/// One name in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub name: PathBuf,
    pub is_folder: bool,
}
