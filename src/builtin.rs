//! The maps and lessons that come with the program, from `assets/`.

use std::sync::{LazyLock, OnceLock};

use logjump::Map;
use logjump::internal::Mistake;

use crate::lesson::Lesson;
use crate::text::{Words, about};

pub struct BuiltinMap {
    pub name: &'static str,
    text: &'static str,
    pub about: Words,
    map: OnceLock<Option<Map>>,
}

impl BuiltinMap {
    /// The map, read when first needed.
    pub fn map(&self) -> Option<&Map> {
        self.map.get_or_init(|| self.text.parse().ok()).as_ref()
    }
}

macro_rules! map {
    ($name:literal, $about:expr) => {
        BuiltinMap {
            name: $name,
            text: include_str!(concat!("../assets/maps/", $name, ".txt")),
            about: $about,
            map: OnceLock::new(),
        }
    };
}

pub static MAPS: [BuiltinMap; 10] = [
    map!("log", about::LOG),
    map!("monkey", about::MONKEY),
    map!("maze", about::MAZE),
    map!("detour", about::DETOUR),
    map!("last-jump", about::LAST_JUMP),
    map!("islands", about::ISLANDS),
    map!("no-way", about::NO_WAY),
    map!("out-of-jumps", about::OUT_OF_JUMPS),
    map!("log-50", about::LOG_50),
    map!("monkey-200", about::MONKEY_200),
];

/// A map on which `mistake` shows well. It goes by the mistake's name.
pub fn map_showing(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::FlatVisited => include_str!("../assets/maps/mistakes/flat-visited.txt"),
        Mistake::LateMark => include_str!("../assets/maps/mistakes/late-mark.txt"),
        Mistake::BothEnds => include_str!("../assets/maps/mistakes/both-ends.txt"),
        Mistake::NoCorners => include_str!("../assets/maps/mistakes/no-corners.txt"),
        Mistake::CentreOnly => include_str!("../assets/maps/mistakes/centre-only.txt"),
        Mistake::AnyOrientation => include_str!("../assets/maps/mistakes/any-orientation.txt"),
        Mistake::JumpsFirst => include_str!("../assets/maps/mistakes/jumps-first.txt"),
        Mistake::WrongPlane => include_str!("../assets/maps/mistakes/wrong-plane.txt"),
        Mistake::SwappedSize => include_str!("../assets/maps/mistakes/swapped-size.txt"),
        Mistake::StartNotTested => include_str!("../assets/maps/mistakes/start-not-tested.txt"),
    }
}

/// The name and the text of the built-in map called `name`.
pub fn map_named(name: &str) -> Option<(&'static str, &'static str)> {
    let listed = MAPS.iter().find(|map| map.name == name).map(|map| (map.name, map.text));
    listed.or_else(|| Mistake::named(name).map(|mistake| (mistake.name(), map_showing(mistake))))
}

/// Each lesson's name and text, in the order they are taught.
pub const LESSON_TEXTS: [(&str, &str); 5] = [
    ("maze", include_str!("../assets/lessons/1-maze.txt")),
    ("monkey", include_str!("../assets/lessons/2-monkey.txt")),
    ("log", include_str!("../assets/lessons/3-log.txt")),
    ("speed", include_str!("../assets/lessons/4-speed.txt")),
    ("path", include_str!("../assets/lessons/5-path.txt")),
];

/// [`LESSON_TEXTS`], parsed when first needed. A test sees to it that none is left out.
pub fn lessons() -> &'static [(&'static str, Lesson)] {
    static LESSONS: LazyLock<Vec<(&str, Lesson)>> = LazyLock::new(|| {
        let parsed = |(name, text)| Some((name, Lesson::parse(text, None).ok()?));
        LESSON_TEXTS.into_iter().filter_map(parsed).collect()
    });
    &LESSONS
}
