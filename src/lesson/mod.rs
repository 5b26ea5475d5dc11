//! Lessons: slides of a few sentences, each with a board set up beside it.

mod facts;
pub mod fields;
mod parse;

use logjump::internal::Mistake;
use logjump::{Map, State};

pub use parse::{LessonError, Problem};

use crate::app::player::{Grain, Panel, Player, Score, Tab};
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub title: Bilingual,
    pub about: Bilingual,
    /// Never empty. Each press of PgDn goes to the next.
    pub steps: Vec<Step>,
}

/// Text from a lesson file, which may be in one language only.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bilingual {
    en: String,
    ko: String,
}

impl Bilingual {
    pub fn get(&self, lang: Lang) -> &str {
        let (asked, other) = lang.pick((&self.en, &self.ko), (&self.ko, &self.en));
        if asked.is_empty() { other } else { asked }
    }
}

/// A slide, or a further step of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The number of its slide, from 1.
    pub slide: usize,
    pub title: Bilingual,
    pub text: Bilingual,
    pub map: Map,
    setup: Setup,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Setup {
    show: Show,
    at: At,
    mistake: Option<Mistake>,
    panels: Option<Vec<Panel>>,
    merged: Option<bool>,
    inspect: Option<State>,
    run: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Show {
    #[default]
    Search,
    Solution,
    Predict,
    Play,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum At {
    #[default]
    Start,
    After(u64, Grain),
    Difference,
    End,
}

impl Lesson {
    pub fn slides(&self) -> usize {
        self.steps.last().map_or(0, |step| step.slide)
    }
}

impl Step {
    /// A player that shows what the step describes.
    pub fn player(&self) -> Player {
        let setup = &self.setup;
        let mut player = Player::new(&self.map, setup.mistake);
        player.panels.chosen.clone_from(&setup.panels);
        player.merged = setup.merged.unwrap_or(player.merged);
        match setup.at {
            At::Start => {}
            At::After(moves, _) if setup.show == Show::Solution => player.walk(moves as usize),
            At::After(steps, grain) => {
                let time = player.searches.stops(grain).nth(steps as usize);
                player.grain = grain;
                player.seek(time.unwrap_or(u64::MAX));
            }
            At::Difference => _ = player.go_to_difference(),
            At::End if setup.show == Show::Solution => player.walk(usize::MAX),
            At::End => player.seek(u64::MAX),
        }
        match setup.show {
            Show::Search => setup.inspect.into_iter().for_each(|state| player.inspect(state)),
            Show::Solution => player.show_tab(Tab::Solution),
            Show::Predict => {
                _ = player.predict(player.searches.layer_at(player.time) + 1, Score::default())
            }
            Show::Play => player.show_tab(Tab::Play),
        }
        if setup.run
            && setup.inspect.is_none()
            && matches!(setup.show, Show::Search | Show::Solution)
        {
            player.play();
        }
        player
    }
}
