//! The open map, with the player and the editor that work on it.

use super::searching::Search;
use super::{Course, Notice};
use crate::mapfile::load::{Origin, Source};
use crate::mapfile::{Case, Hints};
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::tui::controls::keys::Context;
use crate::tui::controls::{Camera, Direction};
use crate::tui::editor::Editor;
use crate::tui::lesson::{Script, Shelf};
use crate::tui::player::{Player, Score};

/// While a map of more states than this is edited, the player gives up its searches.
const MOST_KEPT_UNSEEN: usize = 2_000_000;

pub struct Workspace {
    pub source: Source,
    /// Which of the source's maps is open.
    pub case: usize,
    pub player: Player,
    /// Kept while the player is showing, so that going back finds the history as it was.
    pub editor: Option<Editor>,
    editing: bool,
    /// The file as it stands on disk, while unsaved edits keep it from being taken up.
    newer: Option<Source>,
    /// The lesson under way, and the words of its slide.
    pub course: Option<Course>,
    pub script: Script,
    /// Where the player's searches stand, and where a lesson keeps those of its other slides.
    pub search: Search,
    pub(super) shelf: Shelf,
}

impl Workspace {
    pub fn new(source: Source, case: usize, mistake: Option<Mistake>) -> Self {
        let player = Player::unsearched(&source.cases[case].map, mistake);
        Self::of(source, case, player)
    }

    pub fn of(source: Source, case: usize, player: Player) -> Self {
        let (editor, newer, course, script) = (None, None, None, Script::default());
        let (search, shelf) = (Search::Idle, Shelf::default());
        let mut workspace = Self {
            source,
            case,
            player,
            editor,
            editing: false,
            newer,
            course,
            script,
            search,
            shelf,
        };
        workspace.order_searches(false);
        workspace
    }

    /// For one step of a lesson. `score` is that of the prediction before it, and of which layer.
    pub fn teaching(course: Course, shelf: Shelf, score: Option<(usize, Score)>) -> Self {
        let step = course.current().clone();
        let mut source = Source::of_map(Origin::Lesson, Map::clone(&step.map));
        source.cases[0].account = step.account;
        let mut workspace = Self { course: Some(course), shelf, ..Self::new(source, 0, None) };
        workspace.order_slide(&step.map, score);
        workspace
    }

    pub fn current_case(&self) -> &Case {
        &self.source.cases[self.case]
    }

    pub fn account(&self) -> Option<Notice> {
        self.current_case().account.clone().map(Notice::Read)
    }

    /// What the reader is told when the file is read again: the same, of the map that is open now.
    pub fn hints(&self) -> Hints {
        let case = self.source.hints.case.map(|_| self.current_case().number);
        Hints { case, ..self.source.hints.clone() }
    }

    /// The map with any edits.
    pub fn map(&self) -> &Map {
        self.editor.as_ref().map_or(self.player.map(), Editor::map)
    }

    /// Only a slide can be without one.
    pub fn has_board(&self) -> bool {
        self.course.as_ref().is_none_or(|course| course.current().has_board())
    }

    pub fn is_unsaved(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_unsaved)
    }

    /// The editor, if it is what is showing.
    pub fn editing(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.editing)
    }

    pub fn editing_mut(&mut self) -> Option<&mut Editor> {
        self.editor.as_mut().filter(|_| self.editing)
    }

    pub fn camera(&mut self) -> &mut Camera {
        match &mut self.editor {
            Some(editor) if self.editing => &mut editor.camera,
            _ => &mut self.player.camera,
        }
    }

    pub fn contexts(&self) -> Vec<Context> {
        let lesson = self.course.as_ref().map(|_| Context::Lesson);
        let mut contexts = Vec::new();
        if self.editing {
            contexts.extend([Context::Editor].into_iter().chain(lesson));
        } else if !self.has_board() {
            return self
                .search
                .context()
                .into_iter()
                .chain([Context::Lesson, Context::Reading])
                .collect();
        } else {
            contexts.extend(lesson);
            contexts.extend(
                self.search
                    .context()
                    .map_or_else(|| self.player.contexts(), |own| vec![own, Context::Unsearched]),
            );
            contexts.extend((self.source.cases.len() > 1).then_some(Context::Cases));
            contexts.extend((self.is_unsaved() && lesson.is_none()).then_some(Context::Unsaved));
        }
        contexts.push(Context::Board);
        contexts
    }

    /// From the player to the editor, or back. It tells if that takes up a newer file, or drops a
    /// learner's search.
    pub fn toggle_editor(&mut self, seed: u64) -> Option<Notice> {
        self.editing ^= true;
        let reloaded = self.newer.take().map(|newer| self.reload(newer));
        self.player.playback.playing = false;
        // A slide's prediction is still there after a look at the editor.
        if self.course.is_none() {
            self.player.show_tab(self.player.tab);
        }
        let editor =
            self.editor.get_or_insert_with(|| Editor::new(self.player.map().clone(), seed));
        editor.stop_solving();
        let (map, searches) = (editor.map().clone(), &self.player.searches);
        let was_following = self.player.followed().is_some();
        let is_a_burden =
            !searches.have_begun() || map.states() > MOST_KEPT_UNSEEN && !was_following;
        if map != *searches.map() || self.editing && is_a_burden {
            self.change_map(&map, false);
        }
        let dropped =
            (was_following && self.player.followed().is_none()).then_some(Notice::NotFollowing);
        reloaded.filter(|notice| matches!(notice, Notice::Read(_))).or(dropped)
    }

    /// A slide is set up again on the new map, so that its numbers follow.
    pub(super) fn change_map(&mut self, map: &Map, goes_to_end: bool) {
        if self.course.is_some() {
            return self.order_slide(map, None);
        }
        self.player.replace_map(map);
        self.order_searches(goes_to_end);
    }

    pub fn drop_edits(&mut self) {
        (self.editor, self.editing) = (None, false);
    }

    /// The file now holds `map` alone.
    pub fn saved(&mut self, source: Source, map: Map) {
        (self.source, self.case, self.newer) = (source, 0, None);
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
        self.player.camera = Camera::default();
    }

    /// Takes up the file as it now stands on disk, unless that would drop edits.
    pub fn reload(&mut self, source: Source) -> Notice {
        if self.is_unsaved() {
            self.newer = Some(source);
            return Notice::ChangedOnDisk;
        }
        self.newer = None;
        self.case =
            source.position_of(self.current_case().number).unwrap_or(source.cases.len() - 1);
        self.source = source;
        let map = &self.source.cases[self.case].map.clone();
        if let Some(editor) = &mut self.editor {
            editor.apply(Ok(map.clone()));
            editor.saved = map.clone();
        }
        if map != self.player.map() {
            // Whoever was looking at the answer wants to see the new answer.
            let was_over = self.player.time == self.player.searches.end();
            self.change_map(map, was_over);
        }
        self.account().unwrap_or(Notice::Reloaded)
    }

    /// Whether the slide asked for a prediction, and that has been revealed.
    pub fn has_answered_slide(&self) -> bool {
        let asked =
            self.course.as_ref().is_some_and(|course| course.current().asks_for_prediction());
        asked && self.player.prediction().is_some_and(|prediction| prediction.results.is_some())
    }

    /// Reveals a prediction that is waiting for it, which comes before leaving its slide.
    pub fn reveal_first(&mut self, direction: Direction) -> bool {
        let waiting = self.player.prediction().is_some_and(|p| p.results.is_none());
        let reveals = waiting && direction == Direction::Forward && !self.editing;
        if reveals {
            self.player.reveal();
        }
        reveals
    }
}
