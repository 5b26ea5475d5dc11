//! Home: a list, and a preview of what is chosen in it.

use ratatui::layout::Rect;

use super::player::Sides;
use super::preview::map_preview;
use super::ui::{Cut, Ui, cells, width, window};
use super::{chrome, labels};
use crate::puzzles::ProblemId;
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::support::i18n::say;
use crate::support::theme::Ink;
use crate::tui::app::home::{Home, Item, Preview};
use crate::tui::app::words;
use crate::tui::controls::{Action, Category};
use crate::tui::lesson;

pub fn draw(ui: &mut Ui, mut area: Rect, home: &Home) {
    let lang = ui.lang;
    let tabs = Category::ALL
        .map(|tab| (labels::category(lang, tab), tab == home.category, Action::ShowCategory(tab)));
    chrome::header(ui, area.cut_top(1), ui.say(labels::TAGLINE), &[], &tabs);
    ui.regions.scrolls = true;

    let items = home.items();
    let column =
        area.cut_left(if area.width >= 64 { (area.width / 4).clamp(34, 44) } else { area.width });
    let inside = ui.panel(column, labels::category(lang, home.category));
    list(ui, inside, &items, home.selected);

    let Some(item) = home.item() else { return };
    let about = match &item {
        Item::Draft(draft) => &words::draft_found(lang, draft),
        Item::Map(map) => ui.say(map.about),
        Item::Mistake(mistake) => phrases::mistake_summary(lang, *mistake),
        Item::Lesson(cursor) => cursor.lesson.about.get(lang),
        Item::Tour => lesson::tour().about.get(lang),
        Item::Open => ui.say(labels::OPEN_ABOUT),
        Item::New => ui.say(labels::NEW_ABOUT),
    };
    preview(ui, area.padded(), about, &item, home);
}

/// One row of the list.
enum Row {
    /// The name of the puzzle whose maps follow, and the number of its problem.
    Heading(&'static str, &'static str),
    Item(usize),
}

fn list(ui: &mut Ui, mut area: Rect, items: &[Item], selected: usize) {
    let (mut rows, mut heading) = (Vec::new(), None);
    for (index, item) in items.iter().enumerate() {
        if let Item::Map(built_in) = item
            && let Ok(map) = built_in.text.parse::<Map>()
        {
            let name = phrases::map_label(ui.lang, &map);
            let plain = ProblemId::plain_maze().filter(|_| map.is_plain_maze());
            if heading.replace(name) != Some(name) {
                rows.push(Row::Heading(name, &plain.unwrap_or(map.puzzle().into()).problem().name));
            }
        }
        rows.push(Row::Item(index));
    }
    let focus = rows.iter().position(|row| matches!(row, Row::Item(index) if *index == selected));
    for row in &rows[window(rows.len(), focus.unwrap_or(0), area.height.into())] {
        let line = area.cut_top(1);
        let mut place = line.padded();
        let index = match *row {
            Row::Heading(name, number) => {
                let heading =
                    say!(ui.lang, "The {name} (Baekjoon {number})", "{name} (백준 {number})");
                ui.write(place, ui.span(heading, Ink::Dim));
                continue;
            }
            Row::Item(index) => index,
        };
        let (name, detail) = entry(ui, &items[index], index);
        ui.write_right(&mut place, ui.span(detail, Ink::Dim));
        let ink = match items[index] {
            Item::Draft(_) => Ink::Accent,
            Item::Tour | Item::Open | Item::New => Ink::Cool,
            _ => Ink::Text,
        };
        ui.write(place, ui.span(name, ink));
        if index == selected {
            ui.restyle(line, ui.theme.patch(Ink::Accent));
        }
        ui.button(line, Action::Pick(index));
    }
}

/// The two ends of an item's row.
fn entry(ui: &Ui, item: &Item, index: usize) -> (String, String) {
    let lang = ui.lang;
    match item {
        Item::Draft(draft) => (ui.say(labels::DRAFT).to_owned(), phrases::dimensions(&draft.map)),
        Item::Map(map) => {
            let size = map.text.parse().map(|map| phrases::dimensions(&map));
            (format!("  {}", map.name), size.unwrap_or_default())
        }
        Item::Mistake(mistake) => {
            // It is labelled if just one of the main puzzles has it, or just one of all.
            let puzzles = mistake.puzzles();
            let is_own = puzzles.get(1).is_none_or(|second| second.must_be_named());
            let label = if is_own { phrases::puzzle_label(lang, puzzles[0]) } else { "" };
            (mistake.to_string(), label.to_owned())
        }
        Item::Lesson(cursor) => {
            let place = format!(" {}/{}", cursor.current().slide, cursor.lesson.slides());
            let place = if cursor.step > 0 { place } else { String::new() };
            (format!("{} {}", index + 1, cursor.title(lang)), place)
        }
        Item::Tour => (ui.say(labels::TOUR).to_owned(), ui.say(labels::TOUR_LENGTH).to_owned()),
        Item::Open => (format!("{}…", ui.say(labels::OPEN)), "o".to_owned()),
        Item::New => (ui.say(labels::NEW).to_owned(), "n".to_owned()),
    }
}

fn preview(ui: &mut Ui, mut area: Rect, about: &str, item: &Item, home: &Home) {
    let lines = super::wrap::wrap(about, area.width.min(60));
    let has_board = home.preview.is_some() || matches!(item, Item::Draft(_));
    let mut caption =
        if has_board { area.cut_bottom(3) } else { area.middle(area.width, cells(lines.len())) };
    for line in lines {
        ui.write(caption.cut_top(1).middle(width(&line), 1), ui.bold(line, Ink::Text));
    }
    area.cut_top(1);
    match (item, &home.preview) {
        // A draft can be of any size, so it is not searched merely for being pointed at.
        (Item::Draft(draft), _) => map_preview(ui, area, &draft.map),
        (_, Some(Preview::Pending(pending, _))) => map_preview(ui, area, &pending.map),
        (_, Some(Preview::Ready(player))) => Sides::preview(player, ui.lang).draw(ui, area),
        (_, None) => return,
    }
    ui.regions.boards.clear();
    ui.button(area, Action::Confirm);
}
