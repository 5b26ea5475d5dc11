//! Which sentence goes with the player's state.

use crate::follow::Followed;
use crate::follow::fault_words;
use crate::solver::search::{Attempt, Event, Moment, Verdict};
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::controls::Tab;
use crate::tui::player::words;
use crate::tui::player::{Mode, Player, Prediction, Remark, Side, StepSize};

pub fn sentence(player: &Player, lang: Lang) -> (String, Ink) {
    let tab = player.search_tab();
    let (map, right) = (player.map(), &player.searches().right);
    let text = match (player.tab(), tab.mode()) {
        (Tab::Search, Mode::Watch) => return search_sentence(player, lang),
        (Tab::Search, Mode::Inspect) => {
            words::inspect_sentence(lang, map, tab.cursor(), tab.inspected())
        }
        (Tab::Search, Mode::Predict(prediction)) => predict_sentence(player, prediction, lang),
        (Tab::Solution, _) if player.searches().other.is_some() => {
            let made = player.solution_tab().moves_begun();
            let told = player.searches().sides().map(|side| words::side_progress(lang, side, made));
            told.collect::<Vec<_>>().join(" ")
        }
        (Tab::Solution, _) => match &right.path {
            Some(path) => {
                words::solution_sentence(lang, map, path, player.solution_tab().moves_begun())
            }
            None => words::no_way_sentence(lang, &right.trace),
        },
        (Tab::Play, _) => {
            let game = player.game();
            let ink = match (game.remark(), game.can_win()) {
                (Some(Remark::Refused(..)), _) | (_, false) => Ink::Alarm,
                _ if game.is_won(map) => Ink::Accent,
                _ => Ink::Text,
            };
            return (
                words::game_sentence(
                    lang,
                    map,
                    game,
                    right.path.as_ref().map(|path| path.moves().len()),
                ),
                ink,
            );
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

/// The sentence describes the learner's search, unless that is waiting for the right one.
fn followed_sentence(player: &Player, theirs: &Side, run: &Followed, lang: Lang) -> (String, Ink) {
    let tab = player.search_tab();
    let (searches, right) = (player.searches(), &player.searches().right);
    if let Some((finding, _)) = player.fault_on_show() {
        let [what, _] = fault_words::finding(lang, run, finding);
        return (what, Ink::Accent);
    }
    let (their_moment, right_moment) = (tab.moment(theirs), tab.moment(right));
    let text = match tab.time() {
        time if time == searches.end() => return (words::followed_ending(lang, run), Ink::Accent),
        0 => words::followed_opening(lang, run),
        _ if their_moment.is_last() => {
            words::comparison_stopped(lang, theirs, right, right_moment.queue_length())
        }
        time if tab.is_between_layers() && theirs.trace.is_first_in_first_out() => {
            words::followed_layer(
                lang,
                searches.layer_at(time),
                right_moment.queue_length(),
                their_moment.queue_length(),
            )
        }
        time if searches.moment(theirs, time - 1).time() == their_moment.time() => {
            step_sentence(player, right, lang)
        }
        _ => {
            let is_by_move = tab.step_size() == StepSize::Move;
            let against_rules = words::followed_move(lang, player.map(), their_moment.event())
                .filter(|_| is_by_move);
            against_rules.unwrap_or_else(|| step_sentence(player, theirs, lang))
        }
    };
    (text, Ink::Text)
}

/// The sentence describes the pruned search, unless that is waiting for the plain one.
fn pruned_sentence(player: &Player, pruned: &Side, lang: Lang) -> (String, Ink) {
    let (tab, searches, plain) = (player.search_tab(), player.searches(), &player.searches().right);
    let moment = tab.moment(pruned);
    let text = match (tab.time(), moment.event()) {
        _ if tab.is_at_end() => {
            return (words::pruned_outcome(lang, &plain.trace, &pruned.trace), Ink::Accent);
        }
        (0, _) => words::pruned_opening(lang),
        (time, _) if tab.is_between_layers() && !tab.is_at_difference() => {
            let waiting = tab.moment(plain).queue_length();
            words::pruned_layer(lang, searches.layer_at(time), waiting, moment.queue_length())
        }
        (time, _) if searches.moment(pruned, time - 1).time() == moment.time() => {
            step_sentence(player, plain, lang)
        }
        (_, Event::Tried(Attempt { verdict: Verdict::Visited(to), .. }))
            if tab.step_size() == StepSize::Move || tab.is_at_difference() =>
        {
            let why = words::pruned_drop(lang, &pruned.trace, to);
            why.unwrap_or_else(|| step_sentence(player, pruned, lang))
        }
        _ => step_sentence(player, pruned, lang),
    };
    (text, Ink::Text)
}

fn search_sentence(player: &Player, lang: Lang) -> (String, Ink) {
    let tab = player.search_tab();
    let searches = player.searches();
    if let Some((theirs, run)) = searches.other.as_ref().and_then(|side| Some((side, side.run()?)))
    {
        return followed_sentence(player, theirs, run, lang);
    }
    if let Some(pruned) = searches.other.as_ref().filter(|side| side.trace.is_pruned()) {
        return pruned_sentence(player, pruned, lang);
    }
    let (mut side, is_over) = (&searches.right, tab.is_at_end());
    if let (Some(wrong), Some(mistake)) = (&searches.other, searches.mistake()) {
        let moments = [tab.moment(side), tab.moment(wrong)];
        let [right_queue, wrong_queue] = moments.map(Moment::queue_length);
        let text = match tab.time() {
            _ if tab.is_at_cause() => {
                return (
                    words::fatal_difference(lang, mistake, &wrong.trace, moments),
                    Ink::Accent,
                );
            }
            _ if tab.is_at_difference() => {
                return (
                    words::difference_sentence(lang, mistake, &wrong.trace, moments),
                    Ink::Accent,
                );
            }
            _ if is_over => {
                Some(words::comparison_outcome(lang, mistake, &side.trace, &wrong.trace))
            }
            0 => Some(words::comparison_opening(lang, mistake)),
            _ if tab.is_between_layers() && moments[0].is_last() => {
                Some(words::comparison_stopped(lang, side, wrong, wrong_queue))
            }
            _ if tab.is_between_layers() && moments[1].is_last() => {
                Some(words::comparison_stopped(lang, wrong, side, right_queue))
            }
            time if tab.is_between_layers()
                && !wrong.trace.is_first_in_first_out()
                && moments.iter().all(|moment| moment.time() == time) =>
            {
                let taken = moments[0].visited().len() - right_queue;
                Some(words::comparison_dive(
                    lang,
                    taken,
                    searches.layer_at(time),
                    tab.focus(wrong).distance(),
                ))
            }
            time if tab.is_between_layers() => Some(words::comparison_layer(
                lang,
                mistake,
                searches.layer_at(time),
                right_queue,
                wrong_queue,
            )),
            _ => None,
        };
        if let Some(text) = text {
            return (text, Ink::Text);
        }
        // The sentence describes the right search, unless that is waiting for the other.
        if searches.moment(side, tab.time() - 1).time() == moments[0].time() {
            side = wrong;
        }
    }
    match is_over {
        true if player.traced() < searches.longest_path() => {
            (words::tracing_sentence(lang), Ink::Accent)
        }
        true => (step_sentence(player, side, lang), Ink::Accent),
        false => (step_sentence(player, side, lang), Ink::Text),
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
        _ => words::move_sentence(lang, trace, moment),
    }
}

fn predict_sentence(player: &Player, prediction: &Prediction, lang: Lang) -> String {
    let size = player.searches().right.trace.layer(prediction.layer).map_or(0, |layer| layer.len());
    match (&prediction.results, prediction.judgement(player.search_tab().cursor())) {
        (None, _) => words::predict_prompt(lang, player.map(), prediction.layer),
        (_, Some(judgement)) => {
            words::judgement_sentence(lang, player.map(), player.search_tab().cursor(), judgement)
        }
        _ => words::predict_outcome(lang, prediction.layer, size),
    }
}
