//! The pseudocode, with the running line lit and a mistake's line beside the right one.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::player::{Player, Side, StepSize};
use crate::puzzles::parts::CodeLine;
use crate::search::{Event, Verdict};
use crate::theme::Ink;
use crate::view::labels;
use crate::view::layout::Needs;
use crate::view::ui::{Cut, Ui, window};

const WIDTH: u16 = 42;

pub fn needs(player: &Player, squeezed: bool) -> Needs {
    let whole = 2 + CodeLine::ALL.len() as u16 + u16::from(player.searches.wrong.is_some());
    Needs { least: (WIDTH, if squeezed { 4 } else { whole }), most: (WIDTH + 2, whole) }
}

fn running(player: &Player, side: &Side) -> CodeLine {
    let moment = player.moment(side);
    match moment.event() {
        Event::Started => CodeLine::Start,
        Event::Found(_) => CodeLine::Goal,
        Event::Exhausted => CodeLine::NoWay,
        _ if player.is_between_layers() => CodeLine::While,
        Event::Tried(attempt) if player.step_size == StepSize::Move => match attempt.verdict {
            Verdict::Refused(_) => CodeLine::Blocked,
            Verdict::Visited(_) => CodeLine::Visited,
            Verdict::Queued(_) => CodeLine::Add,
        },
        Event::Tried(_) => CodeLine::EachMove,
        _ => CodeLine::Take,
    }
}

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let (mut area, searches) = (ui.panel(area, ui.say(labels::CODE)), &player.searches);
    let (lit, mistaken) = (
        running(player, &searches.right),
        searches.mistake().map(|m| &m.guide(player.map().puzzle()).code),
    );
    let mut rows: Vec<(String, Style)> = Vec::new();
    let row = |mark: char, runs: bool, line: CodeLine, text: &str| {
        format!("{mark}{}{}{text}", if runs { '►' } else { ' ' }, " ".repeat(line.indent()))
    };
    for line in CodeLine::ALL {
        let text = ui.lang.code_line(player.map(), line);
        if let (Some(wrong), Some(&(_, changed))) =
            (&searches.wrong, mistaken.filter(|code| code.0 == line))
        {
            rows.push((row('O', line == lit, line, &text), ui.theme.patch(Ink::Band)));
            rows.push((
                row('X', line == running(player, wrong), line, ui.say(changed)),
                ui.theme.patch(Ink::Blocked),
            ));
        } else {
            let style =
                if line == lit { ui.theme.patch(Ink::Accent) } else { ui.theme.text(Ink::Dim) };
            rows.push((row(' ', line == lit, line, &text), style));
        }
    }
    let focus = mistaken.map_or(lit as usize, |&(line, _)| line as usize + 1);
    for (text, style) in rows.drain(window(rows.len(), focus, area.height.into())) {
        let row = area.cut_top(1);
        ui.write(row, ui.span(text, Ink::Text));
        ui.restyle(row, style);
    }
}
