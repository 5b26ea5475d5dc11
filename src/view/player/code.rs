//! The pseudocode, with the running line lit and a mistake's line beside the right one.

use logjump::{Event, Verdict};
use ratatui::layout::Rect;

use crate::app::player::{Grain, Player};
use crate::text::{CodeLine, labels};
use crate::view::layout::Needs;
use crate::view::theme::Ink;
use crate::view::ui::{Cut, Ui, window};

const WIDTH: u16 = 42;

pub fn needs(player: &Player, squeezed: bool) -> Needs {
    let whole = 2 + CodeLine::ALL.len() as u16 + u16::from(player.searches.wrong.is_some());
    Needs { least: (WIDTH, if squeezed { 4 } else { whole }), most: (WIDTH + 2, whole) }
}

fn running(player: &Player) -> CodeLine {
    let moment = player.moment(&player.searches.right);
    match moment.event() {
        Event::Started => CodeLine::Start,
        Event::Found(_) => CodeLine::Goal,
        Event::Exhausted => CodeLine::NoWay,
        _ if player.is_between_layers() => CodeLine::While,
        Event::Tried(attempt) if player.grain == Grain::Move => match attempt.verdict {
            Verdict::Refused(_) => CodeLine::Blocked,
            Verdict::Visited(_) => CodeLine::Visited,
            Verdict::Queued(_) => CodeLine::Add,
        },
        Event::Tried(_) => CodeLine::EachMove,
        _ => CodeLine::Take,
    }
}

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let mut area = ui.panel(area, ui.say(labels::CODE));
    let (running, mistaken) =
        (running(player), player.searches.mistake().map(|m| ui.lang.mistaken_line(m)));
    let mut lines: Vec<(CodeLine, Option<&str>)> = CodeLine::ALL.map(|line| (line, None)).into();
    if let Some((line, text)) = mistaken {
        lines.insert(line as usize + 1, (line, Some(text)));
    }
    let focus = mistaken.map_or(running as usize, |(line, _)| line as usize + 1);
    for &(line, wrong) in &lines[window(lines.len(), focus, area.height.into())] {
        let (row, indent) = (area.cut_top(1), " ".repeat(line.indent()));
        let text = ui.lang.code_line(player.map(), line);
        let differs = mistaken.is_some_and(|(other, _)| other == line);
        match wrong {
            Some(text) => {
                ui.write(row, ui.span(format!("X {indent}{text}"), Ink::Text));
                ui.restyle(row, ui.theme.patch(Ink::Blocked));
            }
            None if line == running => {
                ui.write(row, ui.span(format!("► {indent}{text}"), Ink::Text));
                ui.restyle(row, ui.theme.patch(Ink::Accent));
            }
            None if differs => ui.write(row, ui.bold(format!("O {indent}{text}"), Ink::Cool)),
            None => ui.write(row, ui.span(format!("  {indent}{text}"), Ink::Dim)),
        }
    }
}
