//! The timeline, or what takes its row when there is nothing to scrub through.

use ratatui::layout::Rect;

use crate::support::i18n::say;
use crate::support::theme::Ink;
use crate::tui::controls::{Action, Tab};
use crate::tui::player::{Player, Score, StepSize, words};
use crate::tui::view::labels;
use crate::tui::view::ui::{Cut, Ui, cells, width};
use crate::tui::view::wrap::pad;

/// With `controls`, it also says whether the player is playing, and how fast.
pub fn draw(ui: &mut Ui, area: Rect, player: &Player, controls: bool) {
    let tab = player.search_tab();
    let (mut area, lang, searches) = (area.padded(), ui.lang, player.searches());
    if player.tab() == Tab::Play {
        let made = player.game().moves().len();
        let mut count = say!(lang, "your moves: {made}", "내 이동: {made}");
        if let Some(best) = searches.correct.path_length()
            && player.game().is_won()
        {
            count += &say!(lang, " · shortest: {best}", " · 최단: {best}");
        }
        return ui.write(area, ui.span(count, Ink::Accent));
    }
    // The last distance would give the answer away.
    let is_secret = tab.prediction().is_some() || player.overlay().hides_answers;
    let last = if is_secret { "?".to_owned() } else { searches.last_layer().to_string() };
    let at_layer = |layer| say!(lang, "distance {layer}/{last}", "거리 {layer}/{last}");
    if let Some(prediction) = tab.prediction() {
        ui.write_right(&mut area, ui.span(at_layer(prediction.layer), Ink::Text));
        if prediction.score != Score::default() {
            let score = words::score_label(lang, prediction.score);
            ui.write(area, ui.span(say!(lang, "score: {score}", "점수: {score}"), Ink::Accent));
        }
        return;
    }

    let (position, widest, fraction) = if player.tab() == Tab::Solution {
        let (solution, moves) = (player.solution_tab(), searches.longest_path());
        let at = |made| say!(lang, "move {made}/{moves}", "이동 {made}/{moves}");
        (at(solution.moves_begun()), at(moves), solution.position() / moves.max(1) as f64)
    } else {
        (
            at_layer(tab.layer()),
            at_layer(searches.last_layer()),
            search_fraction(player, tab.time()),
        )
    };
    // Padded to their widest, so that the line keeps its length as it plays.
    let mut status = pad("", width(&widest).saturating_sub(width(&position))) + &position;
    if controls && area.width >= 60 {
        // The step size is named once the user has changed it, and the speed while it counts.
        if player.tab() == Tab::Search && tab.step_size() != StepSize::Layer {
            status += &format!(" · {}", labels::step_size(lang, tab.step_size()));
        }
        let state = match player.is_playing() {
            true => format!("► {}/{}", player.speed(), lang.pick("s", "초")),
            false => ui.say(labels::PAUSED).to_owned(),
        };
        let place = ui.write_left(&mut area, ui.span(pad(&state, 9), Ink::Dim));
        ui.button(place, Action::PlayPause);
    }
    ui.write_right(&mut area, ui.span(format!("  {status}"), Ink::Text));

    let Some(length) = usize::from(area.width).checked_sub(1) else { return };
    let column = |fraction: f64| ((fraction * length as f64).round() as usize).min(length);
    let done = column(fraction);
    let behind = ui.span("━".repeat(done), Ink::Accent);
    let ahead = ui.span("─".repeat(length - done), Ink::Faint);
    ui.write(area, vec![behind, ui.bold("●", Ink::Text), ahead]);
    let following = player.followed().filter(|_| player.tab() == Tab::Search);
    for (_, cause) in following.iter().flat_map(|following| &following.faults) {
        let x = column(search_fraction(player, cause.time));
        ui.write(Rect { x: area.x + cells(x), width: 1, ..area }, ui.patch("!", Ink::Blocked));
    }
    ui.regions.timeline = Some(area);
}

/// How far along the line `time` is. Steps by layer are evenly spaced.
fn search_fraction(player: &Player, time: u64) -> f64 {
    let searches = player.searches();
    if player.search_tab().step_size() == StepSize::Layer && time < searches.end() {
        searches.layer_at(time) as f64 / searches.steps(StepSize::Layer).max(1) as f64
    } else {
        time as f64 / searches.end() as f64
    }
}
