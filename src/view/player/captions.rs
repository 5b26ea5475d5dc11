//! Which sentence goes with the player's state.

use crate::controls::Tab;
use crate::i18n::Lang;
use crate::player::{Mode, Player, Prediction, Remark, StepSize};
use crate::search::Moment;
use crate::theme::Ink;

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
            let told = player
                .searches
                .sides()
                .map(|side| lang.side_progress(&side.trace, side.path.as_ref(), made));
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

fn search_sentence(player: &Player, lang: Lang) -> (String, Ink) {
    let searches = &player.searches;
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
                Some(lang.comparison_stopped(&side.trace, &wrong.trace, wrong_queue))
            }
            _ if player.is_between_layers() && moments[1].is_last() => {
                Some(lang.comparison_stopped(&wrong.trace, &side.trace, right_queue))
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
    let (trace, moment) = (&side.trace, player.moment(side));
    let whole_state = moment.time().is_multiple_of(trace.ticks_per_entry());
    let text = match player.step_size {
        _ if is_over && player.traced() < searches.longest_path() => lang.tracing_sentence(),
        _ if player.is_between_layers() => lang.layer_sentence(trace, moment),
        StepSize::Layer | StepSize::State if whole_state => lang.state_sentence(trace, moment),
        _ => lang.move_sentence(trace, moment),
    };
    (text, if is_over { Ink::Accent } else { Ink::Text })
}

fn predict_sentence(player: &Player, prediction: &Prediction, lang: Lang) -> String {
    let size = player.searches.right.trace.layer(prediction.layer).map_or(0, |layer| layer.len());
    match (&prediction.results, prediction.judgement(player.pointed())) {
        (None, _) => lang.predict_prompt(player.map(), prediction.layer),
        (_, Some(judgement)) => lang.judgement_sentence(player.map(), player.pointed(), judgement),
        _ => lang.predict_outcome(prediction.layer, size),
    }
}
