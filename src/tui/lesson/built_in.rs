//! The lessons that come with the program.

use std::sync::{Arc, LazyLock};

use super::Lesson;

/// Each lesson's name and text, in the order they are taught.
pub const BUILT_IN_TEXTS: [(&str, &str); 6] = [
    ("maze", include_str!("../../../assets/lessons/1-maze.txt")),
    ("monkey", include_str!("../../../assets/lessons/2-monkey.txt")),
    ("log", include_str!("../../../assets/lessons/3-log.txt")),
    ("speed", include_str!("../../../assets/lessons/4-speed.txt")),
    ("path", include_str!("../../../assets/lessons/5-path.txt")),
    ("more", include_str!("../../../assets/lessons/more.txt")),
];

/// The lessons that make one lecture. The last built-in one is taught apart.
pub fn lecture() -> &'static [(&'static str, Arc<Lesson>)] {
    built_in().split_last().map_or(&[], |(_, lecture)| lecture)
}

/// [`BUILT_IN_TEXTS`], parsed when first needed. A test checks them, and that none is left out.
pub fn built_in() -> &'static [(&'static str, Arc<Lesson>)] {
    static LESSONS: LazyLock<Vec<(&str, Arc<Lesson>)>> = LazyLock::new(|| {
        let parsed = |(name, text)| Some((name, Lesson::parse(text, None).ok()?.into()));
        BUILT_IN_TEXTS.into_iter().filter_map(parsed).collect()
    });
    &LESSONS
}

/// The built-in lesson with this name or number.
pub fn named(name: &str) -> Option<&'static Arc<Lesson>> {
    let mut numbered = (1..).zip(built_in());
    let found = numbered.find(|(number, (own, _))| name == *own || name == number.to_string());
    found.map(|(_, (_, lesson))| lesson).or_else(|| (name == TOUR.0).then(tour))
}

/// The name and the text of the lesson that shows a new user around.
pub const TOUR: (&str, &str) = ("tour", include_str!("../../../assets/lessons/tour.txt"));

/// [`TOUR`], parsed when first needed.
pub fn tour() -> &'static Arc<Lesson> {
    static LESSON: LazyLock<Arc<Lesson>> =
        LazyLock::new(|| Lesson::parse(TOUR.1, None).expect("a test checks the tour").into());
    &LESSON
}
