//! Home: lists of things to open, and a preview of the one that is chosen.

use std::sync::Arc;

use super::{Draft, LessonCursor, list};
use crate::puzzles::parts::BuiltIn;
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::solver::variant::Variant;
use crate::tui::controls::{Action, Category, Tab};
use crate::tui::player::{Finished, Pending, Player};
use crate::tui::task::{Task, Work};

#[derive(Clone)]
pub enum Item {
    Draft(Arc<Draft>),
    Map(BuiltIn),
    Mistake(Mistake),
    Lesson(LessonCursor),
    Tour,
    Open,
    New,
}

/// The chosen map, which plays once through when its searches are ready.
pub enum Preview {
    Pending(Box<Pending>, Task<Finished>),
    Ready(Box<Player>),
}

pub struct Home {
    pub category: Category,
    pub selected: usize,
    pub preview: Option<Preview>,
    /// The built-in lessons and any from a file, each where it was left.
    lessons: Vec<LessonCursor>,
    /// The drafts of maps that have no file, which are listed above the built-in maps.
    drafts: Vec<Arc<Draft>>,
}

impl Home {
    pub fn new(category: Category) -> Self {
        let lessons = LessonCursor::built_in().collect();
        let mut home = Self { category, selected: 0, preview: None, lessons, drafts: Vec::new() };
        home.start_preview();
        home
    }

    pub fn items(&self) -> Vec<Item> {
        match self.category {
            Category::Maps => (self.drafts.iter().cloned().map(Item::Draft))
                .chain([Item::Tour])
                .chain(BuiltIn::all().filter(BuiltIn::is_of_a_main_puzzle).map(Item::Map))
                .chain([Item::Open, Item::New])
                .collect(),
            Category::More => {
                BuiltIn::all().filter(|map| !map.is_of_a_main_puzzle()).map(Item::Map).collect()
            }
            Category::Mistakes => Mistake::all().map(Item::Mistake).collect(),
            Category::Lessons => self.lessons.iter().cloned().map(Item::Lesson).collect(),
        }
    }

    pub fn item(&self) -> Option<Item> {
        self.items().into_iter().nth(self.selected)
    }

    /// Lists these drafts in place of the old ones. A chosen map stays chosen as its row moves.
    pub fn list_drafts(&mut self, drafts: Vec<Draft>) {
        let old = std::mem::replace(&mut self.drafts, drafts.into_iter().map(Arc::new).collect());
        if self.category != Category::Maps {
            return;
        }
        match self.selected.checked_sub(old.len()) {
            Some(row) => self.selected = self.drafts.len() + row,
            None => self.choose(Category::Maps, self.selected.min(self.drafts.len())),
        }
    }

    /// Chooses the lesson of `cursor`, which will open there.
    pub fn keep_place(&mut self, cursor: LessonCursor) {
        let known = self.lessons.iter().position(|other| other.shares_lesson(&cursor));
        let row = known.unwrap_or(self.lessons.len());
        match self.lessons.get_mut(row) {
            Some(place) => *place = cursor,
            None => self.lessons.push(cursor),
        }
        self.choose(Category::Lessons, row);
    }

    /// The lesson that is chosen, which a clicker's buttons start or lead back to.
    pub fn chosen_lesson(&self) -> Option<&LessonCursor> {
        self.lessons.get(self.selected).filter(|_| self.category == Category::Lessons)
    }

    fn choose(&mut self, category: Category, row: usize) {
        (self.category, self.selected) = (category, row);
        self.start_preview();
    }

    /// Returns the item to open, if `action` opens one.
    pub fn act(&mut self, action: Action) -> Option<Item> {
        let rows = self.items().len();
        match action {
            Action::Confirm => return self.item(),
            Action::Pick(row) if row == self.selected => return self.item(),
            Action::Tab(direction) => {
                self.choose(direction.cycled(&Category::ALL, self.category), 0)
            }
            Action::ShowCategory(category) => self.choose(category, 0),
            _ if list::select(&mut self.selected, rows, action) => self.start_preview(),
            _ => {}
        }
        None
    }

    fn start_preview(&mut self) {
        let (map, mistake) = match self.item() {
            Some(Item::Map(map)) => (map.text.parse().ok(), None),
            Some(Item::Mistake(mistake)) => {
                (mistake.map_text().and_then(|text| text.parse().ok()), Some(mistake))
            }
            Some(Item::Tour) => (Some(Map::clone(&LessonCursor::tour().current().map)), None),
            Some(Item::Lesson(LessonCursor { lesson, .. })) => {
                let first = lesson.steps.iter().find(|step| step.has_board());
                (first.map(|step| Map::clone(&step.map)), None)
            }
            _ => (None, None),
        };
        self.preview = map.map(|map| {
            let pending = Pending::new(&map, mistake.map(Variant::Mistaken));
            let (size, job) = pending.job(None);
            Preview::Pending(Box::new(pending), Task::new(size, job))
        });
    }

    pub fn preview_player(&mut self) -> Option<&mut Player> {
        if let Some(Preview::Ready(player)) = &mut self.preview { Some(player) } else { None }
    }

    /// Plays the preview once its searches are ready, and returns their work if it is yet to start.
    pub fn poll_search(&mut self) -> Option<Work> {
        let Some(Preview::Pending(pending, task)) = &mut self.preview else { return None };
        let Some(Ok(finished)) = task.result() else { return task.start() };
        let mut player = pending.player(finished);
        // A search needs its legend, so a map shows its piece on the way. A mistake shows its search.
        if player.searches().other.is_none() {
            player.show_tab(Tab::Solution);
        }
        player.play();
        self.preview = Some(Preview::Ready(Box::new(player)));
        None
    }
}
