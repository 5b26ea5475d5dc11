//! The player's screen.

mod captions;
mod chart;
mod code;
mod graph;
mod heads;
mod panels;
mod plan;
mod queue;
mod routes;
mod scenes;
mod sides;
mod stage;
mod strips;
mod timeline;
mod tree;

use ratatui::layout::Rect;

use super::board::{self, Scene};
use super::ui::{Cut, Ui, cells};
use super::wrap::wrap;
use super::{chrome, labels, slide};
use crate::mapfile::load::Origin;
use crate::puzzles::parts::phrases;
use crate::support::i18n::say;
use crate::support::theme::Ink;
use crate::tui::app::Workspace;
use crate::tui::controls::{Action, Tab};
use crate::tui::player::{Pending, Player};

pub use captions::sentence;
pub use code::{Row, rows as code_rows};
pub use heads::{code_line, facts};
pub use plan::Plan;
pub use routes::{route, show_legal_moves, solution_scene};
pub use scenes::SideView;
pub use sides::Sides;
pub use tree::outline::{Node, outline};

pub fn draw(
    ui: &mut Ui,
    mut area: Rect,
    workspace: &Workspace,
    player: &Player,
    notice: Option<String>,
) {
    let plan = Plan::new(player);
    header(ui, area.cut_top(1), workspace);
    if !plan.has_captions {
        let stage = slide::draw(ui, area, workspace);
        stage::draw(ui, stage, player, plan);
        // A notice lies over the slide's last rows, so that its board stays where it is.
        if let Some(notice) = notice {
            let rows = area.cut_bottom(cells(wrap(&notice, area.padded().width).len()).min(2));
            ui.clear(rows, Ink::Paper);
            chrome::sentence(ui, rows, &notice, Ink::Accent);
        }
        return;
    }
    let row = body(ui, area, player, plan, notice, |ui, area| slide::draw(ui, area, workspace));
    match workspace.progress() {
        Some(fraction) => chrome::progress(ui, row.padded(), fraction),
        None => timeline::draw(ui, row, player, true),
    }
}

/// The map alone, with how far its search has come or why that stopped.
pub fn draw_pending(
    ui: &mut Ui,
    mut area: Rect,
    workspace: &Workspace,
    pending: &Pending,
    notice: Option<String>,
) {
    header(ui, area.cut_top(1), workspace);
    let (row, sentence) = (area.cut_bottom(1).padded(), area.cut_bottom(2));
    let status =
        workspace.stopped().map_or(ui.say(labels::SEARCHING), |why| phrases::stopped(ui.lang, why));
    let notice = notice.filter(|_| workspace.is_searching());
    chrome::sentence(ui, sentence, notice.as_deref().unwrap_or(status), Ink::Accent);
    if let Some(fraction) = workspace.progress() {
        chrome::progress(ui, row, fraction);
    }
    let (area, map) = (slide::draw(ui, area, workspace), &pending.map);
    if workspace.has_board() {
        let scene = Scene::at_start(map, String::new());
        board::draw_alone(ui, area, scene, pending.camera, map.start().cell);
    }
}

fn header(ui: &mut Ui, area: Rect, workspace: &Workspace) {
    let lang = ui.lang;
    let tabs =
        Tab::ALL.map(|tab| (labels::tab(lang, tab), tab == workspace.tab(), Action::ShowTab(tab)));
    if workspace.lesson_cursor.is_some() {
        let tabs = if workspace.is_presenting() { &[] } else { &tabs[..] };
        return slide::header(ui, area, workspace, tabs);
    }
    let (case, cases) = (workspace.case + 1, workspace.source.cases.len());
    let is_users_text = !matches!(workspace.source.origin, Origin::Builtin(_) | Origin::New);
    let facts = [
        (cases > 1).then(|| say!(lang, "map {case}/{cases}", "지도 {case}/{cases}")),
        workspace.is_unsaved().then(|| ui.say(labels::UNSAVED).to_owned()),
        is_users_text.then(|| labels::form(lang, workspace.current_case().form).to_owned()),
        Some(phrases::dimensions(workspace.searched_map())),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    chrome::header(ui, area, &workspace.source.origin.name(lang), &facts, &tabs);
}

/// One frame of an exported animation.
pub fn draw_frame(
    ui: &mut Ui,
    mut area: Rect,
    player: &Player,
    title: Option<&str>,
    is_boards_alone: bool,
) {
    if let Some(title) = title {
        let tab = [(labels::tab(ui.lang, player.tab()), true, Action::ShowTab(player.tab()))];
        chrome::header(ui, area.cut_top(1), title, &[phrases::dimensions(player.map())], &tab);
    }
    let plan = Plan::new(player);
    if is_boards_alone {
        return Sides::new(player, plan, ui.lang).draw(ui, area);
    }
    let area = body(ui, area, player, plan, None, |_, area| area);
    timeline::draw(ui, area, player, false);
}

/// Draws the stage and the sentence below it. `draw_slide` first takes its part of the stage.
/// Returns the row for the timeline.
fn body(
    ui: &mut Ui,
    mut area: Rect,
    player: &Player,
    plan: Plan,
    notice: Option<String>,
    draw_slide: impl FnOnce(&mut Ui, Rect) -> Rect,
) -> Rect {
    let rows = match player.followed() {
        // A fault is explained in two sentences.
        Some(_) if area.width < 100 && area.height >= 20 => 4,
        Some(_) if area.width < 120 && area.height >= 26 => 4,
        Some(_) if area.width < 140 => 3,
        // A short, wide window has room for any sentence in one row, and needs the other.
        None if area.width >= 150 && area.height < 20 => 1,
        _ => 2,
    };
    let (timeline, mut sentence) = (area.cut_bottom(1), area.cut_bottom(rows));
    let remark = captions::remark(player, ui.lang).filter(|_| notice.is_none()).unwrap_or_default();
    let (text, ink) =
        notice.map_or_else(|| captions::sentence(player, ui.lang), |notice| (notice, Ink::Accent));
    let height = |text| cells(wrap(text, area.width.saturating_sub(2)).len());
    let below =
        sentence.cut_bottom(height(&remark).min(rows - height(&text).min(rows.div_ceil(2))));
    sentence.cut_top(sentence.height.saturating_sub(height(&text)));
    let stage = draw_slide(ui, area);
    stage::draw(ui, stage, player, plan);
    chrome::sentence(ui, sentence, &text, ink);
    ui.paragraph(&mut below.padded(), &remark, ui.theme.text(Ink::Text));
    timeline
}
