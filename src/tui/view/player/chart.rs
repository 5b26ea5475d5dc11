//! A bar for each layer reached so far. A layer is the whole queue at the moment it begins, so in a
//! comparison the same bars show the two queues growing apart.

use ratatui::layout::Rect;

use crate::support::i18n::{grouped, say};
use crate::support::pixels::Pixels;
use crate::support::theme::Ink;
use crate::tui::player::{Player, Side, words};
use crate::tui::view::labels;
use crate::tui::view::layout::Needs;
use crate::tui::view::ui::{Cut, Ui, cells, width};

pub const NEEDS: Needs = Needs { least: (28, 6), most: (44, 11) };

/// However many layers a column stands for, it looks at no more than this many.
const SAMPLES: usize = 16;

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let searches = player.searches();
    let title = if searches.other.is_some() { labels::QUEUES_CHART } else { labels::CHART };
    let mut inside = ui.panel(area, ui.say(title)).padded();
    let (axis, values) = (inside.cut_bottom(1), inside.cut_top(1));
    let (layers, now) = (searches.last_layer() + 1, player.search_tab().layer());
    let bars = layers.min(inside.width.into()).max(1);
    let step = (inside.width / cells(bars)).clamp(1, 6);
    // The layers that a bar stands for, of those reached.
    let span = |bar: usize| bar * layers / bars..((bar + 1) * layers / bars).min(now + 1);
    let size = |side: &Side, layer| side.trace.layer_size(layer);
    let tallest = |side, bar| {
        let sampled = span(bar).step_by(span(bar).len().div_ceil(SAMPLES).max(1));
        sampled.map(|layer| size(side, layer)).max().unwrap_or(0)
    };
    let heights = searches.sides().flat_map(|side| (0..bars).map(move |bar| tallest(side, bar)));
    let top = heights.max().unwrap_or(0).max(1);

    let is_pruned = searches.other.as_ref().is_some_and(|side| side.trace.is_pruned());
    let (other_bar, other_text) =
        if is_pruned { (Ink::Waiting, Ink::Accent) } else { (Ink::Excess, Ink::Alarm) };
    let mut pixels = Pixels::new(inside);
    let (_, height) = pixels.size();
    for bar in 0..bars {
        let is_now = span(bar).contains(&now);
        let ink = if is_now && searches.other.is_none() { Ink::Waiting } else { Ink::Bar };
        let mut heights = vec![(tallest(&searches.correct, bar), ink)];
        heights.extend(searches.other.iter().map(|other| (tallest(other, bar), other_bar)));
        let thickness = i32::from(step - u16::from(step > 1));
        // Two bars go side by side where there is room, and otherwise the shorter in front.
        let apart = heights.len() == 2 && thickness >= 2;
        if !apart {
            heights.sort_by_key(|&(size, ink)| (std::cmp::Reverse(size), ink != other_bar));
        }
        for (nth, (size, ink)) in (0..).zip(heights) {
            let tall = (size * height as usize).div_ceil(top) as i32;
            let (shift, thickness) =
                if apart { (nth * (thickness / 2), thickness / 2) } else { (0, thickness) };
            let left = bar as i32 * i32::from(step) + shift;
            pixels.fill((left, height - tall), (thickness, tall), ink);
        }
    }
    pixels.show(ui.buffer, inside, ui.theme, ui.ascii);

    let at = |mut row: Rect, bar: usize| {
        row.cut_left(cells(bar) * step);
        row
    };
    let every = usize::from((width(&layers.to_string()) + 1).div_ceil(step));
    for bar in (0..bars).step_by(if bars < layers { every * 2 } else { every }) {
        let label = span(bar).start.to_string();
        let ink = if span(bar).contains(&now) { Ink::Accent } else { Ink::Dim };
        if width(&label) <= at(axis, bar).width {
            ui.write(at(axis, bar), ui.span(label, ink));
        }
    }
    if let Some(other) = &searches.other {
        let sizes = [size(&searches.correct, now), size(other, now)].map(grouped);
        let name = words::side_name(ui.lang, other);
        let line = vec![
            ui.bold(&*sizes[0], Ink::Cool),
            ui.span(" : ", Ink::Dim),
            ui.bold(format!("{} {name}", sizes[1]), other_text),
        ];
        ui.write(values, line);
    } else if bars == layers && width(&top.to_string()) < step {
        for layer in 0..=now {
            let value = size(&searches.correct, layer).to_string();
            ui.write(at(values, layer), ui.span(value, Ink::Text));
        }
    } else {
        let size = grouped(size(&searches.correct, now));
        ui.write(
            values,
            ui.span(say!(ui.lang, "layer {now}: {size}", "{now}레벨: {size}개"), Ink::Text),
        );
    }
}
