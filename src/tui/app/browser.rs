//! The file browser: a folder, a typed name or path, and a preview.

use std::path::{self, Path, PathBuf};

use tui_input::Input;

use super::{BlockingJob, Effect, FolderEntry, list};
use crate::mapfile::load::{LoadError, Source, typed_path};
use crate::support::i18n::safe_path;
use crate::tui::controls::Action;

#[derive(Default)]
pub struct Browser {
    pub folder: PathBuf,
    entries: Vec<FolderEntry>,
    /// A part of a name narrows the list. Anything else is taken as a path.
    pub typed: Input,
    pub selected: usize,
    pub preview: Option<Result<Source, LoadError>>,
    /// Why the last thing chosen did not open.
    pub failure: Option<LoadError>,
}

impl Browser {
    pub fn new(folder: PathBuf, entries: Vec<FolderEntry>) -> Self {
        Self { folder, entries, ..Self::default() }
    }

    /// The entries that match what is typed, an exact match first.
    pub fn shown(&self) -> Vec<&FolderEntry> {
        let typed = self.typed.value().trim();
        let wanted = typed.to_lowercase();
        let mut shown: Vec<&FolderEntry> = (self.entries.iter())
            .filter(|entry| safe_path(&entry.name).to_lowercase().contains(&wanted))
            .collect();
        shown.sort_by_key(|entry| entry.name != Path::new(typed));
        shown
    }

    /// The path that Enter would open.
    pub fn target(&self) -> PathBuf {
        let typed = || typed_path(self.typed.value());
        self.folder
            .join(self.shown().get(self.selected).map_or_else(typed, |entry| entry.name.clone()))
    }

    pub fn act(&mut self, action: Action) -> Option<Effect> {
        let (len, open) = (self.shown().len(), Effect::Blocking(BlockingJob::Open(self.target())));
        match action {
            Action::Confirm => Some(open),
            Action::Pick(row) if row == self.selected => Some(open),
            Action::Tab(_) if self.shown().get(self.selected)?.is_folder => Some(open),
            Action::Tab(_) => {
                self.typed = Input::new(self.shown()[self.selected].name.to_string_lossy().into());
                Some(self.retyped())
            }
            _ => list::select(&mut self.selected, len, action).then(|| self.ask_for_preview()),
        }
    }

    pub fn retyped(&mut self) -> Effect {
        self.selected = 0;
        self.ask_for_preview()
    }

    fn ask_for_preview(&mut self) -> Effect {
        (self.preview, self.failure) = (None, None);
        Effect::Preview(self.target())
    }

    /// The folder as it is written before the typed name.
    pub fn prefix(&self) -> String {
        let folder = safe_path(&self.folder);
        format!("{}{}", folder.trim_end_matches(path::is_separator), path::MAIN_SEPARATOR)
    }
}
