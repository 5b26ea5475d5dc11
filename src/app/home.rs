//! Home: shelves of things to open, and a preview of the one that is chosen.

use super::list;
use crate::controls::{Action, Category, Direction};
use crate::lesson::{self, Lesson};
use crate::map::Map;
use crate::mistake::Mistake;
use crate::player::Player;
use crate::puzzles::parts::BuiltIn;

#[derive(Clone, Copy)]
pub enum Item {
    Map(&'static BuiltIn),
    Mistake(Mistake),
    Lesson(&'static Lesson),
    Lessons,
    Open,
    New,
}

impl Category {
    pub fn items(self) -> Vec<Item> {
        match self {
            Self::Maps => BuiltIn::all()
                .map(Item::Map)
                .chain([Item::Lessons, Item::Open, Item::New])
                .collect(),
            Self::Mistakes => Mistake::all().map(Item::Mistake).collect(),
            Self::Lessons => {
                lesson::built_in().iter().map(|(_, lesson)| Item::Lesson(lesson)).collect()
            }
        }
    }
}

pub struct Home {
    pub category: Category,
    pub selected: usize,
    /// Plays the chosen map once through.
    pub preview: Option<Player>,
}

impl Home {
    pub fn new(category: Category) -> Self {
        let mut home = Self { category, selected: 0, preview: None };
        home.start_preview();
        home
    }

    pub fn item(&self) -> Option<Item> {
        self.category.items().get(self.selected).copied()
    }

    /// Returns the item to open, if `action` opens one.
    pub fn act(&mut self, action: Action) -> Option<Item> {
        match action {
            Action::Confirm => return self.item(),
            Action::Pick(row) if row == self.selected => return self.item(),
            Action::Tab(direction) => {
                *self = Self::new(Direction::cycled(direction, &Category::ALL, self.category))
            }
            Action::ShowCategory(category) => *self = Self::new(category),
            _ if list::select(&mut self.selected, self.category.items().len(), action) => {
                self.start_preview()
            }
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
            Some(Item::Lesson(lesson)) => (Some(Map::clone(&lesson.steps[0].map)), None),
            _ => (None, None),
        };
        self.preview = map.map(|map| {
            let mut player = Player::new(&map, mistake);
            player.play();
            player
        });
    }
}
