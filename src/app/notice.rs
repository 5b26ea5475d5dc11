//! Short messages that stand in for the sentence until the next key.

use std::path::PathBuf;

use crate::editor::EditorNotice;
use crate::player::PlayerNotice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Player(PlayerNotice),
    Editor(EditorNotice),
    Saved(PathBuf),
    Reloaded,
    ChangedOnDisk,
    Trimmed,
    LessonOver,
}
