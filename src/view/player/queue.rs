//! The queue: a table where the panel is tall, and a row of chips where it is wide.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::controls::Action;
use crate::map::State;
use crate::player::{Player, Side};
use crate::search::{Entry, Moment};
use crate::theme::Ink;
use crate::view::labels;
use crate::view::layout::Needs;
use crate::view::ui::{Cut, Ui, cells, width};
use crate::view::wrap::pad;

/// The columns that the widest `(row, col)` of the map takes.
pub fn cell_width(player: &Player) -> u16 {
    width(&player.map().grid().last_cell().to_string())
}

pub fn needs(player: &Player) -> Needs {
    let (cell, sides) = (cell_width(player), cells(player.searches.sides().count()));
    Needs { least: ((cell + 12) * sides, 4), most: ((cell + 24) * sides, 11) }
}

pub fn draw(ui: &mut Ui, mut area: Rect, player: &Player) {
    let share = area.width / cells(player.searches.sides().count());
    for side in player.searches.sides() {
        let moment = player.moment(side);
        let (mut title, is_table) = (ui.lang.queue_title(moment.queue().len()), area.height >= 9);
        let key = format!(" · {}", ui.lang.state_key(side.trace.map()));
        if !is_table && side.trace.planes() > 1 && width(&title) + width(&key) + 4 <= share {
            title += &key;
        }
        let inside = ui.panel(area.cut_left(share), &title);
        let queue = Queue { player, side, moment };
        if moment.queue().len() == 0 {
            ui.write(inside.padded(), ui.span(ui.say(labels::EMPTY), Ink::Dim));
        } else if is_table {
            queue.table(ui, inside);
        } else {
            queue.chips(ui, inside.padded());
        }
    }
}

struct Queue<'a> {
    player: &'a Player,
    side: &'a Side,
    moment: Moment<'a>,
}

impl Queue<'_> {
    /// The entries that `room` places hold. If some are left out, `None` stands where they were.
    fn places(&self, room: usize) -> Vec<Option<Entry<'_>>> {
        let queue = self.moment.queue();
        if queue.len() <= room {
            return queue.map(Some).collect();
        }
        let back = room.saturating_sub(1) / 3;
        let front = queue.clone().take(room.saturating_sub(back + 1)).map(Some);
        let rest = queue.clone().skip(queue.len() - back).map(Some);
        front.chain([None]).chain(rest).collect()
    }

    /// The two layers that a queue can hold differ in colour, and what has just joined is lit.
    fn styled(&self, ui: &Ui, entry: Entry, text: String) -> Span<'static> {
        let front = self.moment.queue().next().map(Entry::distance);
        let added =
            self.moment.current().filter(|_| !self.player.is_between_layers()).map(Entry::children);
        let is_new = added.is_some_and(|added| added.indices().contains(&entry.index()));
        let ink = if Some(entry.distance()) == front { Ink::Cool } else { Ink::Text };
        if is_new { ui.patch(text, Ink::Fresh) } else { ui.span(text, ink) }
    }

    fn clickable(&self, ui: &mut Ui, area: Rect, entry: Entry) {
        if self.side.trace.mistake().is_none() {
            ui.button(area, Action::Pick(entry.index()));
        }
    }

    fn table(&self, ui: &mut Ui, area: Rect) {
        let (map, cell_width, lang) = (self.side.trace.map(), cell_width(self.player), ui.lang);
        let has_planes = self.side.trace.planes() > 1;
        let columns = |cell: &str, plane: &str, distance: &str| {
            let plane = if has_planes { pad(plane, 5) } else { String::new() };
            format!(
                "{} {plane}{}{distance}",
                pad(cell, cell_width),
                if area.width > cell_width + 10 { " " } else { "" }
            )
        };
        let heading =
            columns(ui.say(labels::CELL), lang.plane_column(map), ui.say(labels::DISTANCE));
        let margin = if area.width >= width(&heading) + 7 {
            7
        } else {
            u16::from(area.width > width(&heading))
        };
        let step = margin + width(&heading) + 1;
        let across = ((area.width + 1) / step).max(1);
        let places = self.places(usize::from(across * (area.height - 1)));
        let mut rest = area;
        for (nth, column) in places.chunks(usize::from(area.height - 1)).enumerate() {
            let mut table = rest.cut_left(step);
            let mut ends = table.cut_left(margin).padded();
            ui.write(table.cut_top(1), ui.span(&*heading, Ink::Dim));
            ends.cut_top(1);
            let mut ends = ends.cut_top(cells(column.len()));
            if nth == 0 {
                ui.write(ends.cut_top(1), ui.span(ui.say(labels::FRONT), Ink::Dim));
            }
            if nth == (places.len() - 1) / usize::from(area.height - 1) {
                ui.write(ends.cut_bottom(1), ui.span(ui.say(labels::BACK), Ink::Dim));
            }
            for (&entry, row) in column.iter().zip(table.rows()) {
                let Some(entry) = entry else {
                    ui.write(
                        row,
                        ui.span(lang.more(self.moment.queue().len() + 1 - places.len()), Ink::Dim),
                    );
                    continue;
                };
                let State { cell, plane } = entry.state();
                let text = columns(
                    &cell.to_string(),
                    &lang.plane_short(map, plane),
                    &entry.distance().to_string(),
                );
                ui.write(row, self.styled(ui, entry, text));
                self.clickable(ui, row, entry);
            }
        }
    }

    fn chips(&self, ui: &mut Ui, area: Rect) {
        let (map, lang) = (self.side.trace.map(), ui.lang);
        let label = |state: State| {
            if self.side.trace.planes() > 1 {
                lang.state_short(map, state)
            } else {
                state.cell.to_string()
            }
        };
        let front = format!("{} ►", ui.say(labels::FRONT));
        let last = map.grid().last_cell().in_plane(self.side.trace.planes() - 1);
        let step = width(&label(last)).max(width(&front)) + 1;
        let across = (area.width + 1) / step;
        let mut spots = area.rows().flat_map(|row| {
            (0..across).map(move |i| Rect { x: row.x + i * step, width: step - 1, ..row })
        });
        let Some(first) = spots.next() else { return };
        ui.write(first, ui.span(front, Ink::Dim));
        for (entry, spot) in
            self.places(usize::from(across * area.height) - 1).into_iter().zip(spots)
        {
            let Some(entry) = entry else {
                ui.write(spot, ui.span("  …", Ink::Dim));
                continue;
            };
            ui.write(spot, self.styled(ui, entry, label(entry.state())));
            self.clickable(ui, spot, entry);
        }
    }
}
