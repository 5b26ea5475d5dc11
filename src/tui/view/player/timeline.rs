//! The timeline, or what takes its row when there is nothing to scrub through.

use ratatui::layout::Rect;

use crate::support::theme::Ink;
use crate::tui::controls::{Action, Tab};
use crate::tui::player::{Player, Score, StepSize};
use crate::tui::view::labels;
use crate::tui::view::ui::{Cut, Ui, cells, width};
use crate::tui::view::wrap::pad;

/// With `controls`, it also says whether the player is playing, and how fast.
pub fn draw(ui: &mut Ui, area: Rect, player: &Player, controls: bool) {
    let tab = player.search_tab();
    let (mut area, lang, searches) = (area.padded(), ui.lang, player.searches());
    if player.tab() == Tab::Play {
        let shortest = searches
            .right
            .path
            .as_ref()
            .filter(|_| player.game().is_won(player.map()))
            .map(|path| path.moves().len());
        return ui.write(
            area,
            ui.span(labels::game_count(lang, player.game().moves().len(), shortest), Ink::Accent),
        );
    }
    if let Some(prediction) = tab.prediction() {
        ui.write_right(
            &mut area,
            ui.span(labels::layer_position(lang, prediction.layer, None), Ink::Text),
        );
        if prediction.score != Score::default() {
            ui.write(area, ui.span(labels::total_score(lang, prediction.score), Ink::Accent));
        }
        return;
    }

    let (last, moves) = (searches.last_layer(), searches.longest_path());
    let (position, widest, fraction) = if player.tab() == Tab::Solution {
        let at = |made| labels::move_position(lang, made, moves);
        (
            at(player.solution_tab().moves_begun()),
            at(moves),
            player.solution_tab().position() / moves.max(1) as f64,
        )
    } else {
        let at = |layer| {
            labels::layer_position(
                lang,
                layer,
                Some(last).filter(|_| !player.overlay().hides_answers),
            )
        };
        (at(searches.layer_at(tab.time())), at(last), search_fraction(player, tab.time()))
    };
    // Padded to their widest, so that the line keeps its length as it plays.
    let mut status = pad("", width(&widest).saturating_sub(width(&position))) + &position;
    if controls && area.width >= 60 {
        // The step size is named once the user has changed it, and the speed while it counts.
        if player.tab() == Tab::Search && tab.step_size() != StepSize::Layer {
            status += &format!(" · {}", labels::step_size(lang, tab.step_size()));
        }
        let state = match player.is_playing() {
            true => format!("► {}", labels::speed(lang, player.speed())),
            false => ui.say(labels::PAUSED).to_owned(),
        };
        let place = ui.write_left(&mut area, ui.span(pad(&state, 9), Ink::Dim));
        ui.button(place, Action::PlayPause);
    }
    ui.write_right(&mut area, ui.span(format!("  {status}"), Ink::Text));

    let Some(length) = usize::from(area.width).checked_sub(1) else { return };
    let column = |fraction: f64| ((fraction * length as f64).round() as usize).min(length);
    let done = column(fraction);
    ui.write(
        area,
        vec![
            ui.span("━".repeat(done), Ink::Accent),
            ui.bold("●", Ink::Text),
            ui.span("─".repeat(length - done), Ink::Faint),
        ],
    );
    let faults = player
        .followed()
        .filter(|_| player.tab() == Tab::Search)
        .map(|following| &following.faults);
    for (_, cause) in faults.into_iter().flatten() {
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
