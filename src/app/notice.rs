//! Short messages that stand in for the sentence until the next key.

use std::path::PathBuf;

use logjump::MapError;

use super::player::Score;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NoDifference,
    NothingToPredict,
    TooManyToMark,
    FinalScore(Score),
    BadEdit(MapError),
    BadSize,
    NoWallOnEnds,
    OnlyLogsTurn,
    OnlyMonkeysJump,
    Saved(PathBuf),
    Reloaded,
    ChangedOnDisk,
    Trimmed,
    LessonOver,
}
