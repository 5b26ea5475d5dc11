//! The editor's screen.

use ratatui::layout::Rect;

use super::board::{self, Boards, Scene};
use super::layout::{Cost, Needs, arrange};
use super::ui::{Cut, Ui, cells, width};
use super::{chrome, labels, legend};
use crate::puzzles::parts::phrases;
use crate::support::theme::Ink;
use crate::tui::app::Workspace;
use crate::tui::controls::Action;
use crate::tui::controls::keys::{self, Binding};
use crate::tui::editor::{Answer, Editor, words};

pub fn draw(
    ui: &mut Ui,
    mut area: Rect,
    workspace: &Workspace,
    editor: &Editor,
    notice: Option<String>,
) {
    let (map, lang) = (editor.map(), ui.lang);
    let unsaved = editor.is_unsaved().then(|| ui.say(labels::UNSAVED).to_owned());
    let name = workspace.source.origin.name(lang);
    let puzzle = Some(phrases::map_label(lang, map).to_owned()).filter(|puzzle| *puzzle != name);
    let facts: Vec<String> =
        [unsaved, Some(phrases::dimensions(map)), puzzle].into_iter().flatten().collect();
    let tabs = [
        (ui.say(labels::EDITOR), true, Action::Fit),
        (labels::tab(lang, workspace.tab()), false, Action::Edit),
    ];
    chrome::header(ui, area.cut_top(1), &name, &facts, &tabs);

    let mut status = area.cut_bottom(1).padded();
    ui.write_right(&mut status, ui.span(format!(" {}", editor.cursor), Ink::Text));
    match editor.progress() {
        Some(fraction) => chrome::progress(ui, status, fraction),
        None => ui.write(status, ui.span(words::editor_status(lang, map, editor.pen), Ink::Dim)),
    }
    let (text, ink) = notice.map_or_else(
        || (words::editor_sentence(lang, map, &editor.answer), Ink::Text),
        |text| (text, Ink::Accent),
    );
    chrome::sentence(ui, area.cut_bottom(2), &text, ink);
    let legend_row = area.cut_bottom(u16::from(area.height >= 10));

    let boards = Boards::of(map, 1);
    let contexts = editor.contexts();
    let is_useful = |binding: &&Binding| {
        binding.keys.iter().any(|&(_, action)| editor.why_useless(action).is_none())
    };
    let bindings = Vec::from_iter(keys::bindings(&contexts).filter(is_useful));
    let rows = cells(bindings.len()) + 2;
    let with_tools = arrange(area, &[Needs { least: (34, rows), most: (36, rows) }], 14, |area| {
        boards.fit(area)
    });
    if let Some(arrangement) =
        with_tools.filter(|arrangement| arrangement.cost != Cost::Much && !editor.board_only)
    {
        tools(ui, arrangement.panels[0], &bindings);
        area = arrangement.boards;
    }
    let title = words::editor_title(lang, map, &editor.answer);
    let trail = if let Answer::Path(path) = &editor.answer { path.states() } else { &[] };
    let scene =
        Scene { path: trail.into(), cursor: Some(editor.cursor), ..Scene::at_start(map, title) };
    board::draw_alone(ui, area, scene, editor.camera, editor.cursor);
    legend::draw(ui, legend_row, map.puzzle());
}

/// The keys of the editor, each of which can be clicked.
fn tools(ui: &mut Ui, area: Rect, bindings: &[&Binding]) {
    let mut area = ui.panel(area, ui.say(labels::TOOLS)).padded();
    for binding in bindings {
        let mut row = area.cut_top(1);
        let mut caps = row.cut_left(width(&binding.short_label()).max(5) + 1);
        chrome::key_caps(ui, &mut caps, binding);
        ui.write(row, ui.span(ui.say(binding.purpose.long()), Ink::Text));
        if let [(_, action)] = *binding.keys {
            ui.button(row, action);
        }
    }
}
