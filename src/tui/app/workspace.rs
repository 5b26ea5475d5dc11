//! The open map, with the player and the editor that work on it.

use super::searching::{Search, Status};
use super::{LessonCursor, MayReplace, Notice};
use crate::mapfile::load::{Origin, Source};
use crate::mapfile::{Case, Hints};
use crate::solver::map::Map;
use crate::solver::variant::Variant;
use crate::support::i18n::Lang;
use crate::tui::controls::keys::Context;
use crate::tui::controls::{Action, Camera, Direction, Regions, Tab};
use crate::tui::editor::Editor;
use crate::tui::lesson::{SearchCache, StepText};
use crate::tui::player::{Pending, Player, Score};
use crate::tui::task::Work;

/// While a map of more states than this is edited, the player gives up its searches.
const MOST_KEPT_UNSEEN: usize = 2_000_000;

pub struct Workspace {
    pub source: Source,
    /// Which of the source's maps is open.
    pub case: usize,
    /// The player, or the wait for its searches.
    pub search: Search,
    /// Kept while the player is showing, so that going back finds the history as it was.
    pub editor: Option<Editor>,
    editing: bool,
    /// The file's newer contents on disk, while unsaved edits keep them from being loaded.
    newer: Option<Source>,
    /// For edits that were restored from a draft, the contents of the file on which they were made.
    pub(super) restored_from: Option<MayReplace>,
    /// The cursor into the open lesson.
    pub lesson_cursor: Option<LessonCursor>,
    /// The words of that lesson's step.
    pub step_text: StepText,
    /// Where that lesson keeps the searches of its other slides.
    pub(super) cache: SearchCache,
    /// The work of freeing players that have been replaced, until the host takes it.
    pub(super) freeing: Vec<Work>,
}

impl Workspace {
    /// Opens a map that is yet to be searched.
    pub fn new(source: Source, case: usize, variant: Option<Variant>) -> Self {
        let pending = Pending::new(&source.cases[case].map, variant);
        Self::with_search(source, case, Search::of_map(pending, None))
    }

    /// Opens a map that `player` already has the searches of.
    pub fn of(source: Source, case: usize, player: Player) -> Self {
        Self::with_search(source, case, Search::Ready(Box::new(player)))
    }

    /// Opens one step of a lesson. `score` is the layer and the score of the prediction before it.
    pub fn teaching(
        cursor: LessonCursor,
        cache: SearchCache,
        score: Option<(usize, Score)>,
    ) -> Self {
        let step = cursor.current().clone();
        let mut source = Source::of_map(Origin::Lesson, Map::clone(&step.map));
        source.cases[0].read_note = step.read_note;
        let search = Search::Pending(Box::new(Pending::for_slide(&step.map)), Status::NotNeeded);
        let mut workspace =
            Self { lesson_cursor: Some(cursor), cache, ..Self::with_search(source, 0, search) };
        workspace.search_for_slide(&step.map, score);
        workspace
    }

    fn with_search(source: Source, case: usize, search: Search) -> Self {
        Self {
            source,
            case,
            search,
            editor: None,
            editing: false,
            newer: None,
            restored_from: None,
            lesson_cursor: None,
            step_text: StepText::default(),
            cache: SearchCache::default(),
            freeing: Vec::new(),
        }
    }

    /// The player, if its searches are ready.
    pub fn player(&self) -> Option<&Player> {
        if let Search::Ready(player) = &self.search { Some(player) } else { None }
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        if let Search::Ready(player) = &mut self.search { Some(player) } else { None }
    }

    /// The map that the player shows or waits for. It lacks any edits that are still being made.
    pub fn searched_map(&self) -> &Map {
        match &self.search {
            Search::Pending(pending, _) => &pending.map,
            Search::Ready(player) => player.map(),
        }
    }

    pub fn tab(&self) -> Tab {
        match &self.search {
            Search::Pending(pending, _) => pending.tab,
            Search::Ready(player) => player.tab(),
        }
    }

    pub fn show_tab(&mut self, tab: Tab) {
        match &mut self.search {
            Search::Pending(pending, _) => pending.tab = tab,
            Search::Ready(player) => player.show_tab(tab),
        }
    }

    /// Whether a slide is showing, and the user has not taken the controls from it.
    pub fn is_presenting(&self) -> bool {
        let is_presenting = match &self.search {
            Search::Pending(pending, _) => pending.is_presenting,
            Search::Ready(player) => player.is_presenting(),
        };
        is_presenting && !self.editing
    }

    /// Whether the player has a learner's search beside the correct one.
    pub fn is_following(&self) -> bool {
        self.player().is_some_and(|player| player.followed().is_some())
    }

    /// Hands `action` to the editor or the player, whichever is showing.
    pub(super) fn act(&mut self, action: Action, regions: &Regions) -> Option<Notice> {
        if let Some(editor) = self.editing_mut() {
            return editor.act(action, regions).map(Notice::Editor);
        }
        if let Some(player) = self.player_mut() {
            return player.act(action, regions).map(Notice::Player);
        }
        // With only the map to look at, the camera's actions are the only ones that do anything.
        self.camera_mut().act(action, regions);
        None
    }

    /// Leaves whatever the user opened inside the player, and says whether there was anything.
    pub(super) fn back(&mut self) -> bool {
        let Search::Ready(player) = &mut self.search else { return false };
        // What a slide opened by itself is left together with the slide.
        if player.is_presenting() {
            return false;
        }
        if player.back() {
            return true;
        }
        let ends_comparison = self.lesson_cursor.is_none() && player.searches().other.is_some();
        if ends_comparison {
            player.choose_variant(None);
        }
        ends_comparison
    }

    /// The text of the lesson's step, or its answer once its prediction is revealed.
    pub fn slide_text(&self, lang: Lang) -> &str {
        self.step_text.text(self.is_revealed() == Some(true), lang)
    }

    /// Whether the player's prediction has been revealed, if it has one.
    fn is_revealed(&self) -> Option<bool> {
        Some(self.player()?.search_tab().prediction()?.results.is_some())
    }

    pub fn current_case(&self) -> &Case {
        &self.source.cases[self.case]
    }

    pub fn read_note(&self) -> Option<Notice> {
        self.current_case().read_note.clone().map(Notice::Read)
    }

    /// The hints for reloading the file: the same as before, for the map that is open now.
    pub fn hints(&self) -> Hints {
        let case = self.source.hints.case.map(|_| self.current_case().number);
        Hints { case, ..self.source.hints.clone() }
    }

    /// The map with any edits.
    pub fn map(&self) -> &Map {
        self.editor.as_ref().map_or(self.searched_map(), Editor::map)
    }

    /// Whether there is a board to show. Only a slide of plain text has none.
    pub fn has_board(&self) -> bool {
        self.lesson_cursor.as_ref().is_none_or(|cursor| cursor.current().has_board())
    }

    pub fn is_unsaved(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_unsaved)
    }

    /// The contents of the map's own file that a save may replace without asking.
    pub fn may_replace(&self) -> MayReplace {
        self.restored_from.unwrap_or(MayReplace::Unchanged(self.source.fingerprint))
    }

    /// The editor, if it is what is showing.
    pub fn editing(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.editing)
    }

    pub fn editing_mut(&mut self) -> Option<&mut Editor> {
        self.editor.as_mut().filter(|_| self.editing)
    }

    /// The camera of the editor or of the player, whichever is showing.
    pub fn camera_mut(&mut self) -> &mut Camera {
        match (&mut self.editor, &mut self.search) {
            (Some(editor), _) if self.editing => &mut editor.camera,
            (_, Search::Pending(pending, _)) => &mut pending.camera,
            (_, Search::Ready(player)) => player.camera_mut(),
        }
    }

    pub fn contexts(&self) -> Vec<Context> {
        let lesson = self.lesson_cursor.as_ref().map(|_| Context::Lesson);
        let waiting = self.search.context().into_iter();
        if let Some(editor) = self.editing() {
            return editor.contexts().into_iter().chain(lesson).chain([Context::Board]).collect();
        }
        if !self.has_board() {
            return waiting.chain([Context::Lesson, Context::Reading]).collect();
        }
        let tour =
            self.lesson_cursor.as_ref().is_some_and(LessonCursor::is_tour).then_some(Context::Tour);
        let mut contexts: Vec<Context> = tour.into_iter().chain(lesson).collect();
        match self.player() {
            Some(player) => contexts.extend(player.contexts()),
            None => contexts.extend(waiting.chain([Context::Unsearched])),
        }
        contexts.extend((self.source.cases.len() > 1).then_some(Context::Cases));
        contexts.extend((self.is_unsaved() && lesson.is_none()).then_some(Context::Unsaved));
        contexts.push(Context::Board);
        contexts
    }

    /// Goes from the player to the editor, or back. There is a notice if that takes up a newer
    /// file, or drops a learner's search.
    pub fn toggle_editor(&mut self, seed: u64) -> Option<Notice> {
        self.editing = !self.editing;
        let reloaded = self.newer.take().map(|newer| self.reload(newer));
        let is_lesson = self.lesson_cursor.is_some();
        if let Some(player) = self.player_mut() {
            player.pause();
            // The cursor is put away, but a slide's prediction is still there after the editor.
            if !is_lesson {
                player.show_tab(player.tab());
            }
        }
        let map = self.map().clone();
        self.editor.get_or_insert_with(|| Editor::new(map.clone(), seed)).stop_solving();
        let was_following = self.is_following();
        // The editor has searches of its own, so it does not share the thread with an unfinished
        // search of the player's, or the memory with a large one.
        let is_large = map.states() > MOST_KEPT_UNSEEN && !was_following;
        let gives_up_search = self.editing && (self.player().is_none() || is_large);
        if map != *self.searched_map() || gives_up_search {
            self.change_map(&map, false);
        }
        let dropped = (was_following && !self.is_following()).then_some(Notice::NotFollowing);
        reloaded.filter(|notice| matches!(notice, Notice::Read(_))).or(dropped)
    }

    pub fn drop_edits(&mut self) {
        (self.editor, self.editing, self.restored_from) = (None, false, None);
    }

    /// The file now holds `map` alone.
    pub fn saved(&mut self, source: Source, map: Map) {
        (self.source, self.case, self.newer, self.restored_from) = (source, 0, None, None);
        if let Some(editor) = &mut self.editor {
            editor.saved = map;
        }
    }

    pub fn show_case(&mut self, case: usize) {
        if let Some(newer) = self.newer.take() {
            self.source = newer;
        }
        self.case = case.min(self.source.cases.len() - 1);
        self.drop_edits();
        self.change_map(&self.source.cases[self.case].map.clone(), false);
        *self.camera_mut() = Camera::default();
    }

    /// Loads the file's newer contents, unless that would drop edits.
    pub fn reload(&mut self, source: Source) -> Notice {
        if self.is_unsaved() {
            self.newer = Some(source);
            return Notice::ChangedOnDisk;
        }
        (self.newer, self.restored_from) = (None, None);
        self.case =
            source.position_of(self.current_case().number).unwrap_or(source.cases.len() - 1);
        self.source = source;
        let map = &self.source.cases[self.case].map.clone();
        if let Some(editor) = &mut self.editor {
            editor.apply(Ok(map.clone()));
            editor.saved = map.clone();
        }
        if map != self.searched_map() {
            // Whoever was looking at the answer wants to see the new answer.
            let was_over = self.player().is_some_and(|player| player.search_tab().is_at_end());
            self.change_map(map, was_over);
        }
        self.read_note().unwrap_or(Notice::Reloaded)
    }

    /// Whether the slide asked for a prediction, and that has been revealed.
    pub fn has_answered_slide(&self) -> bool {
        let asked = self
            .lesson_cursor
            .as_ref()
            .is_some_and(|cursor| cursor.current().asks_for_prediction());
        asked && self.is_revealed() == Some(true)
    }

    /// Reveals a prediction that is waiting for it, which comes before leaving its slide.
    pub fn reveal_first(&mut self, direction: Direction) -> bool {
        let waiting = self.is_revealed() == Some(false);
        let reveals = waiting && direction == Direction::Forward && !self.editing;
        if reveals && let Some(player) = self.player_mut() {
            player.reveal();
        }
        reveals
    }
}
