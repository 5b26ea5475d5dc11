//! The timeline, or what takes its row when there is nothing to scrub through.

use ratatui::layout::Rect;

use crate::controls::{Action, Tab};
use crate::player::{Player, StepSize};
use crate::theme::Ink;
use crate::view::labels;
use crate::view::ui::{Cut, Ui, width};
use crate::view::wrap::pad;

/// With `controls`, it also says whether the player is playing, and how fast.
pub fn draw(ui: &mut Ui, area: Rect, player: &Player, controls: bool) {
    let (mut area, lang, searches) = (area.padded(), ui.lang, &player.searches);
    if player.tab == Tab::Play {
        let shortest = searches
            .right
            .path
            .as_ref()
            .filter(|_| player.game.is_won(player.map()))
            .map(|path| path.moves().len());
        return ui
            .write(area, ui.span(lang.game_count(player.game.moves.len(), shortest), Ink::Accent));
    }
    if let Some(prediction) = player.prediction() {
        ui.write_right(&mut area, ui.span(lang.layer_position(prediction.layer, None), Ink::Text));
        return ui.write(area, ui.span(lang.total_score(prediction.score), Ink::Accent));
    }

    let (last, moves, steps) =
        (searches.last_layer(), searches.longest_path(), searches.steps(player.step_size).max(1));
    let (position, widest, fraction) = if player.tab == Tab::Solution {
        let at = |made| lang.move_position(made, moves);
        (at(player.walked.ceil() as usize), at(moves), player.walked / moves.max(1) as f64)
    } else {
        let (layer, at) =
            (searches.layer_at(player.time), |layer| lang.layer_position(layer, Some(last)));
        let by_layer = player.step_size == StepSize::Layer && player.time < searches.end();
        (
            at(layer),
            at(last),
            if by_layer {
                layer as f64 / steps as f64
            } else {
                player.time as f64 / searches.end() as f64
            },
        )
    };
    // Padded to their widest, so that the line keeps its length as it plays.
    let mut status = pad("", width(&widest).saturating_sub(width(&position))) + &position;
    if controls && area.width >= 60 {
        let step_size = if player.tab == Tab::Search {
            format!(" · {}", lang.step_size(player.step_size))
        } else {
            String::new()
        };
        status += &format!("{step_size} · {}", lang.speed(player.speed()));
        let state = if player.playback.playing { labels::PLAYING } else { labels::PAUSED };
        let place = ui.write_left(&mut area, ui.span(pad(ui.say(state), 8), Ink::Accent));
        ui.button(place, Action::PlayPause);
    }
    ui.write_right(&mut area, ui.span(format!("  {status}"), Ink::Text));

    let Some(length) = usize::from(area.width).checked_sub(1) else { return };
    let done = ((fraction * length as f64).round() as usize).min(length);
    ui.write(
        area,
        vec![
            ui.span("━".repeat(done), Ink::Accent),
            ui.bold("●", Ink::Text),
            ui.span("─".repeat(length - done), Ink::Faint),
        ],
    );
    ui.regions.timeline = Some(area);
}
