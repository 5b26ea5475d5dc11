//! Offering the drafts that earlier runs left, and acting on the answer.

use std::sync::Arc;

use super::dialog::{Choices, Dialog};
use super::{App, BlockingJob, Draft, Effect, Notice};
use crate::mapfile::load::Origin;
use crate::puzzles::Puzzle;

/// Some drafts, which are offered one after another until one is restored.
pub struct Offer {
    pub draft: Arc<Draft>,
    /// The drafts that come after this one.
    pub older: Vec<Arc<Draft>>,
}

#[derive(Clone, Copy)]
pub enum DraftChoice {
    Restore,
    Leave,
    Delete,
}

impl DraftChoice {
    pub const ALL: [Self; 3] = [Self::Restore, Self::Leave, Self::Delete];
}

impl App {
    /// Offers the first of `drafts` that differs from the open map.
    pub(super) fn offer(&mut self, drafts: impl IntoIterator<Item = Arc<Draft>>) {
        let open_map = self.workspace.as_ref().map(|workspace| workspace.map());
        let mut drafts = drafts.into_iter().filter(|draft| Some(&draft.map) != open_map);
        if let Some(draft) = drafts.next() {
            let offer = Offer { draft, older: drafts.collect() };
            self.dialog = Some(Dialog::List(Choices::Offer(offer), 0));
        }
    }

    pub(super) fn conclude_offer(&mut self, Offer { draft, older }: Offer, choice: DraftChoice) {
        match choice {
            DraftChoice::Restore => self.restore(&draft),
            DraftChoice::Leave => self.offer(older),
            DraftChoice::Delete => {
                self.effects.push(Effect::DeleteDraft(draft.folder.clone()));
                // The home screen may be listing the draft.
                self.begin(BlockingJob::FindDraftsWithoutFile);
                self.offer(older);
            }
        }
    }

    /// Makes the draft's map the newest edit to the open map, or to a new one if none is open.
    fn restore(&mut self, draft: &Draft) {
        if self.workspace.is_none() {
            // This is the map that "New map" on the home screen makes, with K = 1. It is always valid.
            let _ = self.new_map(Origin::New, Puzzle::PLAIN, 1);
        }
        let Some(workspace) = &mut self.workspace else { return };
        if workspace.editing().is_none() {
            workspace.toggle_editor(self.seed);
        }
        workspace.editing_mut().map(|editor| editor.apply(Ok(draft.map.clone())));
        workspace.restored_from = Some(draft.may_replace);
        self.effects.push(Effect::ResumeDraft(draft.folder.clone()));
        self.notice = Some(Notice::DraftRestored);
    }
}
