//! Preparing a step to be shown: its player, and its words with the solver's numbers in them.

use std::sync::Arc;

use super::{Bilingual, Lesson, LessonError, SearchCache, Step, Template, facts};
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, Stopped};
use crate::support::i18n::Lang;
use crate::tui::player::Player;

/// A step's words, with every fact filled in.
#[derive(Clone, Debug, Default)]
pub struct StepText {
    pub title: Bilingual,
    text: Bilingual,
    answer: Option<Bilingual>,
}

impl StepText {
    /// The text, or the answer if there is one and the step's prediction `is_revealed`.
    pub fn text(&self, is_revealed: bool, lang: Lang) -> &str {
        self.answer.as_ref().filter(|_| is_revealed).unwrap_or(&self.text).get(lang)
    }
}

pub struct PreparedStep {
    /// A step that has no board and no facts needs no search, and so has no player.
    pub player: Option<Player>,
    pub text: StepText,
    /// The first thing that the step asks for or claims, and that is not so on this map.
    pub error: Option<LessonError>,
}

impl Lesson {
    /// Before the lesson opens in a terminal, steps on maps of up to so many states are checked.
    /// The others would keep the class waiting, and are checked when they are shown.
    pub const QUICK: usize = 100_000;

    /// Step `nth` on `map`, which is its own or an edit of that.
    pub fn prepare(
        &self,
        nth: usize,
        map: &Map,
        cache: &SearchCache,
        effort: &SearchControl,
    ) -> Result<PreparedStep, Stopped> {
        let step = &self.steps[nth];
        if !step.has_board() && !step.templates().any(Template::has_facts) {
            return Ok(PreparedStep { player: None, text: step.text_without_facts(), error: None });
        }
        // Words that are inherited from an earlier step take their numbers from that step's moment.
        let inherited = |template: &Template| {
            if template.step == nth || !template.has_facts() {
                return Ok(None);
            }
            let origin = &self.steps[template.step];
            let map = if origin.map == step.map { map } else { &origin.map };
            let (player, _) = origin.player(map, cache, effort)?;
            let words = template.fill(&player, &mut None);
            cache.keep(player);
            Ok(Some(words))
        };
        let (title, text) = (inherited(&step.title)?, inherited(&step.text)?);
        let (mut player, mut error) = step.player(map, cache, effort)?;
        let text = StepText {
            title: title.unwrap_or_else(|| step.title.fill(&player, &mut error)),
            text: text.unwrap_or_else(|| step.text.fill(&player, &mut error)),
            answer: step.answer.as_ref().map(|answer| answer.fill(&player, &mut error)),
        };
        step.setup.animate_arrival(&mut player);
        Ok(PreparedStep { player: Some(player), text, error })
    }

    /// Checks the moments and the facts against the solver, on maps of up to `most_states`.
    /// The error is the first in the file.
    pub fn check(&self, most_states: usize, cache: &SearchCache) -> Result<(), LessonError> {
        let mut order: Vec<usize> = (0..self.steps.len()).collect();
        order.retain(|&nth| {
            let step = &self.steps[nth];
            let claims = |template: &Template| template.step == nth && template.has_facts();
            let is_in_doubt = step.setup.may_fail() || step.templates().any(claims);
            is_in_doubt && step.map.states() <= most_states
        });
        // The steps on one map go together, however many other maps come between them.
        order.sort_by_key(|&nth| Arc::as_ptr(&self.steps[nth].map));
        let errors = order.into_iter().filter_map(|nth| self.first_error_in(nth, cache));
        errors.min_by_key(|error| error.line).map_or(Ok(()), Err)
    }

    /// Words that step `nth` inherits are left out: they are checked on the step that has them first.
    fn first_error_in(&self, nth: usize, cache: &SearchCache) -> Option<LessonError> {
        let step = &self.steps[nth];
        let (player, mut error) = step.player(&step.map, cache, &SearchControl::default()).ok()?;
        for template in step.templates().filter(|template| template.step == nth) {
            template.fill(&player, &mut error);
        }
        cache.keep(player);
        error
    }
}

impl Step {
    /// A player on `map` as this step sets it up, and the error if it asks for what is not there.
    fn player(
        &self,
        map: &Map,
        cache: &SearchCache,
        effort: &SearchControl,
    ) -> Result<(Player, Option<LessonError>), Stopped> {
        let mut player = cache.player(map, self.setup.variant, effort)?;
        let error = self.setup.apply_to(&mut player).err();
        Ok((player, error.map(|(key, kind)| self.error_at(key, kind))))
    }

    /// The words that can be shown with no search. A title or a text that has facts is left empty.
    pub fn text_without_facts(&self) -> StepText {
        let words = |template: &Template| {
            if template.has_facts() {
                Bilingual::default()
            } else {
                Bilingual::of(|lang| template.draft(lang))
            }
        };
        StepText { title: words(&self.title), text: words(&self.text), answer: None }
    }
}

impl Template {
    /// Notes a fact that is wrong or has no value in `error`, unless that holds an earlier one.
    fn fill(&self, player: &Player, error: &mut Option<LessonError>) -> Bilingual {
        Bilingual::of(|lang: Lang| {
            let (text, line) =
                lang.pick((&self.words.en, self.lines[0]), (&self.words.ko, self.lines[1]));
            facts::fill(text, player, |kind| {
                error.get_or_insert(LessonError { line, kind });
            })
        })
    }
}
