//! Short messages that replace the caption until the next key.

use std::path::PathBuf;

use crate::mapfile::ReadNote;
use crate::solver::search::Stopped;
use crate::tui::editor::EditorNotice;
use crate::tui::lesson::Bilingual;
use crate::tui::player::PlayerNotice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Player(PlayerNotice),
    Editor(EditorNotice),
    Saved(PathBuf),
    Reloaded,
    ChangedOnDisk,
    /// What was read of the open map, where something was skipped or guessed.
    Read(ReadNote),
    /// What is wrong with the slide that is showing.
    Lesson(Bilingual),
    LessonOver,
    LeaveLesson,
    NoComparison(Stopped),
    /// That the edits could not be written to a draft, and why.
    NoDraft(Bilingual),
    DraftRestored,
    /// The map is no longer the one that the learner's program searched.
    NotFollowing,
}
