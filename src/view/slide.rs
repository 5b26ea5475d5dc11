//! A lesson's slide: beside the board on a wide screen, and above it on a narrow one.

use ratatui::layout::Rect;

use super::ui::{Cut, Ui, cells};
use super::wrap::wrap;
use crate::app::Course;
use crate::controls::{Action, Direction};
use crate::theme::Ink;

/// Draws the slide, and returns what is left of `area` for the board.
pub fn draw(ui: &mut Ui, mut area: Rect, course: &Course) -> Rect {
    let (step, lang) = (course.current(), ui.lang);
    let steps = || course.lesson.steps.iter().filter(|other| other.slide == step.slide);
    let mut place = if area.width >= 116 {
        let column = area.cut_left((area.width / 4).clamp(34, 48));
        ui.panel(column, "");
        ui.write(column.padded(), ui.span("──", Ink::Faint));
        column.inner(ratatui::layout::Margin::new(2, 1))
    } else {
        // As high as the slide's longest step, so that the board stays put between them.
        let lines =
            steps().map(|step| wrap(step.text.get(lang), area.width - 2).len()).max().unwrap_or(0);
        let band = area.cut_top((cells(lines) + 1).min(area.height.saturating_sub(4)));
        ui.clear(band, Ink::Band);
        band.padded()
    };
    ui.button(place, Action::Slide(Direction::Forward));

    let is_column = place.width < 60 && place.height > 12;
    let first = course.lesson.steps.iter().position(|other| other.slide == step.slide).unwrap_or(0);
    let dots: String = (first..first + steps().count())
        .map(|i| if i <= course.step { '●' } else { '○' })
        .collect();
    let dots = if (2..=8).contains(&steps().count()) { dots } else { String::new() };
    let progress = ui.span(format!(" {dots} {}/{}", step.slide, course.lesson.slides()), Ink::Dim);
    if is_column {
        ui.write_right(&mut place.cut_bottom(1), progress);
        ui.paragraph(&mut place, step.title.get(lang), ui.theme.bold(Ink::Accent));
        place.cut_top(1);
    } else {
        let mut title = place.cut_top(1);
        ui.write_right(&mut title, progress);
        ui.write(title, ui.bold(step.title.get(lang), Ink::Accent));
    }
    ui.paragraph(&mut place, step.text.get(lang), ui.theme.text(Ink::Text));
    area
}
