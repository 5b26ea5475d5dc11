//! Which sentence goes with the player's state.

use crate::follow::fault_words;
use crate::solver::search::{Attempt, Event, Moment, Verdict};
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::controls::Tab;
use crate::tui::player::{Mode, Player, Prediction, Remark, Side, StepSize, words};

pub fn sentence(player: &Player, lang: Lang) -> (String, Ink) {
    let tab = player.search_tab();
    let (map, correct) = (player.map(), &player.searches().correct);
    let made = player.solution_tab().moves_begun();
    let text = match (player.tab(), tab.mode()) {
        (Tab::Search, Mode::Watch) => return search_sentence(player, lang),
        (Tab::Search, Mode::Inspect) => {
            words::inspect_sentence(lang, map, tab.cursor(), tab.inspected(), tab.moment(correct))
        }
        (Tab::Search, Mode::Predict(prediction)) => predict_sentence(player, prediction, lang),
        (Tab::Solution, _) => match (&player.searches().other, &correct.path) {
            (Some(other), _) => {
                [correct, other].map(|side| words::side_progress(lang, side, made)).join(" ")
            }
            (None, Some(path)) => words::solution_sentence(lang, map, path, made),
            (None, None) => words::no_way_sentence(lang, &correct.trace),
        },
        (Tab::Play, _) => {
            let game = player.game();
            let ink = match (game.remark(), game.can_win()) {
                (Some(Remark::Refused(..)), _) | (_, false) => Ink::Alarm,
                _ if game.is_won() => Ink::Accent,
                _ => Ink::Text,
            };
            return (words::game_sentence(lang, game, correct.path_length()), ink);
        }
    };
    (text, Ink::Text)
}

/// What is said below the sentence, of a learner's own search or of the pruned one.
pub fn remark(player: &Player, lang: Lang) -> Option<String> {
    let tab = player.search_tab();
    let theirs = player.searches().other.as_ref()?;
    if theirs.trace.is_pruned() && matches!(tab.mode(), Mode::Inspect) {
        return words::pruned_drop(lang, &theirs.trace, tab.inspected()?.state());
    }
    let run = theirs.run()?;
    if matches!(tab.mode(), Mode::Inspect) {
        return words::followed_inspection(lang, tab.inspected(), tab.inspected_on(theirs));
    }
    let [_, advice] = fault_words::finding(lang, run, player.fault_on_show()?.0);
    Some(advice)
}

fn search_sentence(player: &Player, lang: Lang) -> (String, Ink) {
    let searches = player.searches();
    match &searches.other {
        Some(other) => match conclusion(player, other, lang) {
            Some(text) => (text, Ink::Accent),
            None => (comparison_sentence(player, other, lang), Ink::Text),
        },
        None if !player.search_tab().is_at_end() => {
            (step_sentence(player, &searches.correct, lang), Ink::Text)
        }
        None if player.traced() < searches.longest_path() => {
            (words::tracing_sentence(lang), Ink::Accent)
        }
        None => (step_sentence(player, &searches.correct, lang), Ink::Accent),
    }
}

/// What a comparison comes to, if this is the moment at which `other` goes wrong, or the end.
fn conclusion(player: &Player, other: &Side, lang: Lang) -> Option<String> {
    let (tab, correct) = (player.search_tab(), &player.searches().correct);
    let moments = [correct, other].map(|side| tab.moment(side));
    let difference = |mistake| words::difference_sentence(lang, mistake, &other.trace, moments);
    Some(match (other.run(), other.trace.mistake(), player.fault_on_show()) {
        (Some(run), _, Some((finding, _))) => {
            let [what, _] = fault_words::finding(lang, run, finding);
            what
        }
        (_, Some(mistake), _) if tab.is_at_cause() => {
            words::fatal_difference(lang, &difference(mistake))
        }
        (_, Some(mistake), _) if tab.is_at_difference() => difference(mistake),
        _ if !tab.is_at_end() => return None,
        (Some(run), ..) => words::followed_ending(lang, run),
        (_, Some(mistake), _) => {
            words::comparison_outcome(lang, mistake, &correct.trace, &other.trace)
        }
        _ => words::pruned_outcome(lang, &correct.trace, &other.trace),
    })
}

/// Describes a moment of the correct search and `other`: mistaken, pruned or a learner's.
fn comparison_sentence(player: &Player, other: &Side, lang: Lang) -> String {
    let (tab, searches) = (player.search_tab(), player.searches());
    let (correct, mistake) = (&searches.correct, searches.mistake());
    if tab.time() == 0 {
        return match (other.run(), mistake) {
            (Some(run), _) => words::followed_opening(lang, run),
            (None, Some(mistake)) => words::comparison_opening(lang, mistake),
            (None, None) => words::pruned_opening(lang),
        };
    }
    if !tab.is_between_layers() {
        // Beside a mistake the correct search is described, and otherwise the other. While that one
        // waits for the end of the layer, the second is.
        let [first, second] = if mistake.is_some() { [correct, other] } else { [other, correct] };
        let waits = searches.moment(first, tab.time() - 1).time() == tab.moment(first).time();
        return step_sentence(player, if waits { second } else { first }, lang);
    }
    let moments = [correct, other].map(|side| tab.moment(side));
    let waiting = moments.map(Moment::queue_length);
    let dives = mistake.is_some() && !other.trace.is_first_in_first_out();
    match moments.map(Moment::is_last) {
        [true, _] => words::comparison_stopped(lang, correct, other, waiting[1]),
        [_, true] => words::comparison_stopped(lang, other, correct, waiting[0]),
        _ if dives && moments.iter().all(|moment| moment.time() == tab.time()) => {
            let taken = moments[0].visited().len() - waiting[0];
            words::comparison_dive(lang, taken, tab.layer(), tab.focus(other).distance())
        }
        _ => words::comparison_layer(lang, tab.layer(), [correct, other], waiting),
    }
}

fn step_sentence(player: &Player, side: &Side, lang: Lang) -> String {
    let tab = player.search_tab();
    let (trace, moment) = (&side.trace, tab.moment(side));
    let whole_state = moment.time().is_multiple_of(trace.ticks_per_entry());
    match tab.step_size() {
        _ if tab.is_between_layers() && trace.is_first_in_first_out() => {
            words::layer_sentence(lang, trace, moment)
        }
        StepSize::Layer | StepSize::State if whole_state => {
            words::state_sentence(lang, trace, moment)
        }
        _ => unusual_move(side, moment, lang)
            .unwrap_or_else(|| words::move_sentence(lang, trace, moment)),
    }
}

/// A move that the rules alone do not explain: a learner's that breaks them, or one that is pruned.
fn unusual_move(side: &Side, moment: Moment, lang: Lang) -> Option<String> {
    match moment.event() {
        Event::Tried(attempt) if side.run().is_some() => {
            words::followed_move(lang, side.trace.map(), attempt)
        }
        Event::Tried(Attempt { verdict: Verdict::Visited(to), .. }) if side.trace.is_pruned() => {
            words::pruned_drop(lang, &side.trace, to)
        }
        _ => None,
    }
}

fn predict_sentence(player: &Player, prediction: &Prediction, lang: Lang) -> String {
    let (map, cursor) = (player.map(), player.search_tab().cursor());
    let size =
        player.searches().correct.trace.layer(prediction.layer).map_or(0, |layer| layer.len());
    match (&prediction.results, prediction.judgement(cursor)) {
        (None, _) => words::predict_prompt(lang, map, prediction.layer),
        (_, Some(judgement)) => words::judgement_sentence(lang, map, cursor, judgement),
        _ => words::predict_outcome(lang, prediction.layer, size),
    }
}
