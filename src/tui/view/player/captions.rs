//! Which sentence goes with the player's state.

use crate::follow::Followed;
use crate::solver::search::Moment;
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::controls::Tab;
use crate::tui::player::{Mode, Player, Prediction, Remark, Side, StepSize};

pub fn sentence(player: &Player, lang: Lang) -> (String, Ink) {
    let (map, right) = (player.map(), &player.searches.right);
    let text = match (player.tab, &player.mode) {
        (Tab::Search, Mode::Watch) => return search_sentence(player, lang),
        (Tab::Search, Mode::Inspect) => {
            lang.inspect_sentence(map, player.pointed(), player.inspected())
        }
        (Tab::Search, Mode::Predict(prediction)) => predict_sentence(player, prediction, lang),
        (Tab::Solution, _) if player.searches.wrong.is_some() => {
            let made = player.walked.ceil() as usize;
            let told = player.searches.sides().map(|side| lang.side_progress(side, made));
            told.collect::<Vec<_>>().join(" ")
        }
        (Tab::Solution, _) => match &right.path {
            Some(path) => lang.solution_sentence(map, path, player.walked.ceil() as usize),
            None => lang.no_way_sentence(&right.trace),
        },
        (Tab::Play, _) => {
            let game = &player.game;
            let ink = match (game.remark, game.can_win()) {
                (Some(Remark::Refused(..)), _) | (_, false) => Ink::Alarm,
                _ if game.is_won(map) => Ink::Accent,
                _ => Ink::Text,
            };
            return (
                lang.game_sentence(map, game, right.path.as_ref().map(|path| path.moves().len())),
                ink,
            );
        }
    };
    (text, Ink::Text)
}

/// What is said below the sentence, of a learner's own search.
pub fn remark(player: &Player, lang: Lang) -> Option<String> {
    let theirs = player.searches.wrong.as_ref()?;
    let run = theirs.run()?;
    if matches!(player.mode, Mode::Inspect) {
        return lang.followed_inspection(player.inspected(), player.inspected_on(theirs));
    }
    let [_, advice] = lang.finding(run, player.fault_on_show()?.0);
    Some(advice)
}

/// The learner's search is the one told of, unless it is standing still.
fn followed_sentence(player: &Player, theirs: &Side, run: &Followed, lang: Lang) -> (String, Ink) {
    let (searches, right) = (&player.searches, &player.searches.right);
    if let Some((finding, _)) = player.fault_on_show() {
        let [what, _] = lang.finding(run, finding);
        return (what, Ink::Accent);
    }
    let (own, other) = (player.moment(theirs), player.moment(right));
    let text = match player.time {
        time if time == searches.end() => return (lang.followed_ending(run), Ink::Accent),
        0 => lang.followed_opening(run),
        _ if own.is_last() => lang.comparison_stopped(theirs, right, other.queue_length()),
        time if player.is_between_layers() && theirs.trace.is_first_in_first_out() => {
            lang.followed_layer(searches.layer_at(time), other.queue_length(), own.queue_length())
        }
        time if searches.moment(theirs, time - 1).time() == own.time() => {
            step_sentence(player, right, lang)
        }
        _ => {
            let is_by_move = player.step_size == StepSize::Move;
            let unruly = lang.followed_move(player.map(), own.event()).filter(|_| is_by_move);
            unruly.unwrap_or_else(|| step_sentence(player, theirs, lang))
        }
    };
    (text, Ink::Text)
}

fn search_sentence(player: &Player, lang: Lang) -> (String, Ink) {
    let searches = &player.searches;
    if let Some((theirs, run)) = searches.wrong.as_ref().and_then(|side| Some((side, side.run()?)))
    {
        return followed_sentence(player, theirs, run, lang);
    }
    let (mut side, is_over) = (&searches.right, player.time == searches.end());
    if let (Some(wrong), Some(mistake)) = (&searches.wrong, searches.mistake()) {
        let moments = [player.moment(side), player.moment(wrong)];
        let [right_queue, wrong_queue] = moments.map(Moment::queue_length);
        let text = match player.time {
            _ if player.is_at_cause() => {
                return (lang.fatal_difference(mistake, &wrong.trace, moments), Ink::Accent);
            }
            _ if player.is_at_difference() => {
                return (lang.difference(mistake, &wrong.trace, moments), Ink::Accent);
            }
            _ if is_over => Some(lang.comparison_outcome(mistake, &side.trace, &wrong.trace)),
            0 => Some(lang.comparison_opening(mistake)),
            _ if player.is_between_layers() && moments[0].is_last() => {
                Some(lang.comparison_stopped(side, wrong, wrong_queue))
            }
            _ if player.is_between_layers() && moments[1].is_last() => {
                Some(lang.comparison_stopped(wrong, side, right_queue))
            }
            time if player.is_between_layers()
                && !wrong.trace.is_first_in_first_out()
                && moments.iter().all(|moment| moment.time() == time) =>
            {
                let taken = moments[0].visited().len() - right_queue;
                Some(lang.comparison_dive(
                    taken,
                    searches.layer_at(time),
                    player.focus(wrong).distance(),
                ))
            }
            time if player.is_between_layers() => Some(lang.comparison_layer(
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
        // The right search is the one told of, unless it is standing still.
        if searches.moment(side, player.time - 1).time() == moments[0].time() {
            side = wrong;
        }
    }
    match is_over {
        true if player.traced() < searches.longest_path() => (lang.tracing_sentence(), Ink::Accent),
        true => (step_sentence(player, side, lang), Ink::Accent),
        false => (step_sentence(player, side, lang), Ink::Text),
    }
}

fn step_sentence(player: &Player, side: &Side, lang: Lang) -> String {
    let (trace, moment) = (&side.trace, player.moment(side));
    let whole_state = moment.time().is_multiple_of(trace.ticks_per_entry());
    match player.step_size {
        _ if player.is_between_layers() && trace.is_first_in_first_out() => {
            lang.layer_sentence(trace, moment)
        }
        StepSize::Layer | StepSize::State if whole_state => lang.state_sentence(trace, moment),
        _ => lang.move_sentence(trace, moment),
    }
}

fn predict_sentence(player: &Player, prediction: &Prediction, lang: Lang) -> String {
    let size = player.searches.right.trace.layer(prediction.layer).map_or(0, |layer| layer.len());
    match (&prediction.results, prediction.judgement(player.pointed())) {
        (None, _) => lang.predict_prompt(player.map(), prediction.layer),
        (_, Some(judgement)) => lang.judgement_sentence(player.map(), player.pointed(), judgement),
        _ => lang.predict_outcome(prediction.layer, size),
    }
}
