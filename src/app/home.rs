//! Home: shelves of things to open, and a preview of the one that is chosen.

use logjump::Map;
use logjump::internal::Mistake;

use super::player::Player;
use super::{Action, Way, list};
use crate::builtin::{self, BuiltinMap};
use crate::lesson::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Maps,
    Mistakes,
    Lessons,
}

#[derive(Clone, Copy)]
pub enum Item {
    Map(&'static BuiltinMap),
    Mistake(Mistake),
    Lesson(&'static Lesson),
    Lessons,
    Open,
    New,
}

impl Shelf {
    pub const ALL: [Self; 3] = [Self::Maps, Self::Mistakes, Self::Lessons];

    pub fn items(self) -> Vec<Item> {
        match self {
            Self::Maps => builtin::MAPS
                .iter()
                .map(Item::Map)
                .chain([Item::Lessons, Item::Open, Item::New])
                .collect(),
            Self::Mistakes => Mistake::ALL.map(Item::Mistake).into(),
            Self::Lessons => {
                builtin::lessons().iter().map(|(_, lesson)| Item::Lesson(lesson)).collect()
            }
        }
    }
}

pub struct Home {
    pub shelf: Shelf,
    pub selected: usize,
    /// Plays the chosen map once through.
    pub preview: Option<Player>,
}

impl Home {
    pub fn new(shelf: Shelf) -> Self {
        let mut home = Self { shelf, selected: 0, preview: None };
        home.start_preview();
        home
    }

    pub fn item(&self) -> Option<Item> {
        self.shelf.items().get(self.selected).copied()
    }

    /// Returns the item to open, if `action` opens one.
    pub fn act(&mut self, action: Action) -> Option<Item> {
        match action {
            Action::Confirm => return self.item(),
            Action::Pick(row) if row == self.selected => return self.item(),
            Action::Tab(way) => *self = Self::new(Way::cycled(way, &Shelf::ALL, self.shelf)),
            Action::ShowShelf(shelf) => *self = Self::new(shelf),
            _ if list::select(&mut self.selected, self.shelf.items().len(), action) => {
                self.start_preview()
            }
            _ => {}
        }
        None
    }

    fn start_preview(&mut self) {
        let (map, mistake) = match self.item() {
            Some(Item::Map(map)) => (map.map().cloned(), None),
            Some(Item::Mistake(mistake)) => {
                (builtin::map_showing(mistake).parse().ok(), Some(mistake))
            }
            Some(Item::Lesson(lesson)) => (Some(Map::clone(&lesson.steps[0].map)), None),
            _ => (None, None),
        };
        self.preview = map.map(|map| {
            let mut player = Player::new(&map, mistake);
            player.merged = true;
            player.play();
            player
        });
    }
}
