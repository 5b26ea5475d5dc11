//! Noticing that an open file has changed. Unlike change notifications, looking at its size and
//! date also works on network drives.

use std::path::PathBuf;

use super::disk::{Stamp, stamp};

/// Some files, and the size and date that each had when last looked at.
#[derive(Default)]
pub struct Watch(Vec<(PathBuf, Stamp)>);

impl Watch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Looks at `paths`, and says whether any was touched since it was last looked at.
    pub fn is_touched(&mut self, paths: impl IntoIterator<Item = PathBuf>) -> bool {
        let now = paths.into_iter().map(|path| (path.clone(), stamp(&path))).collect();
        let before = std::mem::replace(&mut self.0, now);
        // An editor may take the file away for a moment while it saves.
        (before.iter().zip(&self.0))
            .any(|((old_path, old), (path, new))| old_path == path && new.is_some() && old != new)
    }
}
