//! A step as it is shown: its player, and its words with the solver's numbers in them.

use std::sync::Arc;

use super::{Bilingual, Lesson, LessonError, Shelf, Template, facts};
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, Stopped};
use crate::support::i18n::Lang;
use crate::tui::player::Player;

/// A step's words, with every fact filled in.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub title: Bilingual,
    text: Bilingual,
    answer: Option<Bilingual>,
}

impl Script {
    /// The text, or once the `player`'s prediction is revealed, any answer to it.
    pub fn text(&self, player: &Player, lang: Lang) -> &str {
        let is_revealed = player.prediction().is_some_and(|own| own.results.is_some());
        self.answer.as_ref().filter(|_| is_revealed).unwrap_or(&self.text).get(lang)
    }
}

pub struct Shown {
    pub player: Player,
    pub script: Script,
    /// The first thing that the step asks for or claims, and that is not so on this map.
    pub fault: Option<LessonError>,
}

impl Lesson {
    /// Before the lesson opens in a terminal, steps on maps of up to so many states are checked.
    /// The others would keep the class waiting, and are checked when they are shown.
    pub const QUICK: usize = 100_000;

    /// Step `nth` as it stands while `map` is being searched for it: with no numbers, and so no text.
    pub fn show_unsearched(&self, nth: usize, map: &Map) -> Shown {
        let (step, mut player) = (&self.steps[nth], Player::unsearched(map, None));
        player.staging.is_quiet = true;
        let words = |template: &Template| match template.has_facts() {
            true => Bilingual::default(),
            false => template.fill(&player, &mut None),
        };
        let script = Script { title: words(&step.title), text: words(&step.text), answer: None };
        Shown { player, script, fault: None }
    }

    /// Step `nth` on `map`, which is its own or an edit of that.
    pub fn show(
        &self,
        nth: usize,
        map: &Map,
        shelf: &Shelf,
        effort: &SearchControl,
    ) -> Result<Shown, Stopped> {
        let step = &self.steps[nth];
        if !step.has_board() && !step.templates().any(Template::has_facts) {
            return Ok(self.show_unsearched(nth, map));
        }
        let mut fault = None;
        // Words kept from an earlier step speak of that one's moment.
        let kept = |template: &Template| {
            if template.step == nth || !template.has_facts() {
                return Ok(None);
            }
            let origin = &self.steps[template.step];
            let map = if origin.map == step.map { map } else { &origin.map };
            let mut player = shelf.player(map, origin.setup.mistake, effort)?;
            _ = origin.setup.stage(&mut player);
            let words = template.fill(&player, &mut None);
            shelf.keep(player);
            Ok(Some(words))
        };
        let (title, text) = (kept(&step.title)?, kept(&step.text)?);
        let mut player = shelf.player(map, step.setup.mistake, effort)?;
        if let Err((key, cause)) = step.setup.stage(&mut player) {
            fault = Some(step.blame(key, cause));
        }
        let script = Script {
            title: title.unwrap_or_else(|| step.title.fill(&player, &mut fault)),
            text: text.unwrap_or_else(|| step.text.fill(&player, &mut fault)),
            answer: step.answer.as_ref().map(|answer| answer.fill(&player, &mut fault)),
        };
        step.setup.arrive(&mut player);
        Ok(Shown { player, script, fault })
    }

    /// Holds the moments and the facts against the solver, on maps of up to `most_states`.
    /// The error is the first in the file.
    pub fn check(&self, most_states: usize, shelf: &Shelf) -> Result<(), LessonError> {
        let mut order: Vec<usize> = (0..self.steps.len()).collect();
        order.retain(|&nth| {
            let step = &self.steps[nth];
            let claims = |template: &Template| template.step == nth && template.has_facts();
            let is_in_doubt = step.setup.may_fail() || step.templates().any(claims);
            is_in_doubt && step.map.states() <= most_states
        });
        // The steps on one map go together, however many other maps come between them.
        order.sort_by_key(|&nth| Arc::as_ptr(&self.steps[nth].map));
        let faults = order.into_iter().filter_map(|nth| {
            let Shown { player, fault, .. } =
                self.show(nth, &self.steps[nth].map, shelf, &SearchControl::default()).ok()?;
            shelf.keep(player);
            fault
        });
        faults.min_by_key(|fault| fault.line).map_or(Ok(()), Err)
    }
}

impl Template {
    /// Notes a fact that is wrong or has no value in `fault`, unless that holds an earlier one.
    fn fill(&self, player: &Player, fault: &mut Option<LessonError>) -> Bilingual {
        Bilingual::of(|lang: Lang| {
            let (text, line) =
                lang.pick((&self.words.en, self.lines[0]), (&self.words.ko, self.lines[1]));
            facts::fill(text, player, |cause| {
                fault.get_or_insert(LessonError { line, fault: cause });
            })
        })
    }
}
