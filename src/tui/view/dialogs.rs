//! Whatever lies on top of a screen.

use ratatui::layout::Rect;
use ratatui::text::Span;
use tui_input::Input;

use super::preview::map_preview;
use super::ui::{Cut, Ui, cells, width};
use super::wrap::{pad, shorten_front, wrap};
use super::{browser, help, labels, rules, slide};
use crate::mapfile::load::{LoadError, as_options, describe_each};
use crate::puzzles::parts::phrases;
use crate::solver::mistake::Mistake;
use crate::support::files;
use crate::support::i18n::safe_path;
use crate::support::theme::Ink;
use crate::tui::app::dialog::{Dialog, Page, Question};
use crate::tui::app::offer::{DraftChoice, Offer};
use crate::tui::app::words as app_words;
use crate::tui::app::{App, Workspace};
use crate::tui::controls::Action;
use crate::tui::lesson::words as lesson_words;

const PREVIEW_ROWS: u16 = 9;

pub fn draw(ui: &mut Ui, over: Rect, app: &App, dialog: &Dialog) {
    let lang = ui.lang;
    match (dialog, &app.workspace) {
        (&Dialog::Page(ref page, scroll), workspace) => match (page, workspace) {
            (Page::Help, _) => help::draw_live(ui, over, &app.screen_contexts(), scroll),
            (Page::AllKeys, _) => help::draw_all(ui, over, &app.screen_contexts(), scroll),
            (Page::Rules, Some(workspace)) => rules::draw(ui, over, workspace.map(), scroll),
            (Page::Rules, None) => {}
            (Page::CannotOpen(error), _) => {
                report(ui, over, app_words::cannot_open_title(lang), &error.describe(lang), scroll)
            }
            (Page::CannotReload(error), _) => report(
                ui,
                over,
                app_words::cannot_reload_title(lang),
                &error.describe(lang),
                scroll,
            ),
            (Page::CannotReloadLesson(name, error), _) => {
                let text = lesson_words::lesson_error(lang, name, error);
                report(ui, over, app_words::cannot_reload_lesson_title(lang), &text, scroll)
            }
            (Page::CannotSave(path, error), _) => {
                report(
                    ui,
                    over,
                    app_words::cannot_save_title(lang),
                    &files::cannot_write(lang, &safe_path(path), error),
                    scroll,
                );
            }
        },
        (Dialog::Mistakes(rows, selected), _) => mistakes(ui, over, rows, *selected),
        (Dialog::Cases(selected), Some(workspace)) => cases(ui, over, workspace, *selected),
        (Dialog::Cases(_), None) => {}
        (Dialog::Slides(slides, selected), _) => slide::list(ui, over, slides, *selected),
        (Dialog::Suggestions(error, selected), _) => suggestions(ui, over, error, *selected),
        (Dialog::Offer(offered), _) => offer(ui, over, offered),
        (Dialog::Question(asked, yes), _) => question(ui, over, asked, *yes),
        (Dialog::Prompt(prompt, typed), _) => {
            let area = ui.popup(over, app_words::prompt_title(lang, *prompt), 56, 3);
            field(ui, area.middle(area.width, 1), typed);
        }
        (Dialog::Browser(state), _) => browser::draw(ui, over, state),
    }
}

/// The first of `lines` lines to show in a popup's `area`. Its frame says if there are more.
pub fn scrolled(ui: &mut Ui, area: Rect, lines: usize, scroll: usize) -> usize {
    ui.regions.max_scroll = lines.saturating_sub(area.height.into());
    let first = scroll.min(ui.regions.max_scroll);
    if first < ui.regions.max_scroll {
        let more = format!(" ↓ {} ", labels::more(ui.lang, ui.regions.max_scroll - first));
        ui.write_right(
            &mut Rect { y: area.bottom(), height: 1, ..area },
            ui.span(more, Ink::Accent),
        );
    }
    first
}

/// An error's lines. Those that quote the file keep their spaces, so that the caret lines up.
pub fn report_lines(text: &str, room: u16) -> Vec<String> {
    let is_quote = |line: &str| {
        line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').starts_with('|')
    };
    let fitted = |line: &str| {
        if is_quote(line) || width(line) <= room { vec![line.to_owned()] } else { wrap(line, room) }
    };
    text.lines().flat_map(fitted).collect()
}

fn report(ui: &mut Ui, over: Rect, title: &str, text: &str, scroll: usize) {
    let lines = report_lines(text, over.width.saturating_sub(4).min(96));
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let area = ui.popup(over, title, widest, cells(lines.len()));
    let first = scrolled(ui, area, lines.len(), scroll);
    for (line, row) in lines.into_iter().skip(first).zip(area.rows()) {
        ui.write(row, ui.span(line, Ink::Text));
    }
}

/// Why a file did not open, the ways in which it would, and the map that the chosen way gives.
fn suggestions(ui: &mut Ui, over: Rect, error: &LoadError, selected: usize) {
    let room = over.width.saturating_sub(4).min(96);
    let lines = report_lines(&error.describe_fault(ui.lang), room);
    let rows = cells(error.suggestions.len());
    let mut area = ui.popup(
        over,
        app_words::cannot_open_title(ui.lang),
        room,
        cells(lines.len()) + 2 + rows + PREVIEW_ROWS,
    );
    // On a small screen the list comes before the report.
    let report = area.cut_top(cells(lines.len() + 1).min(area.height.saturating_sub(rows + 1)));
    for (line, row) in lines.into_iter().zip(report.rows()) {
        ui.write(row, ui.span(line, Ink::Text));
    }
    ui.write(area.cut_top(1), ui.bold(app_words::choose_a_suggestion(ui.lang), Ink::Text));
    let options: Vec<String> =
        error.suggestions.iter().map(|one| as_options(&one.source.hints)).collect();
    let descriptions = describe_each(&error.suggestions, ui.lang);
    let widest = options.iter().map(|options| width(options)).max().unwrap_or(0);
    ui.list(area.cut_top(rows), options.len(), selected, |ui, index, row| {
        let summary = descriptions[index].clone();
        ui.write(
            row,
            vec![ui.bold(pad(&options[index], widest + 2), Ink::Text), ui.span(summary, Ink::Dim)],
        );
    });
    if area.height >= 4 {
        area.cut_top(1);
        map_preview(ui, area, &error.suggestions[selected].case().map);
    }
}

/// Edits that were never saved, what can be done with them, and their map.
fn offer(ui: &mut Ui, over: Rect, offer: &Offer) {
    let (draft, selected) = (&offer.draft, offer.selected);
    let mut text = app_words::draft_found(ui.lang, draft);
    if !offer.older.is_empty() {
        text = format!("{text} {}", app_words::older_drafts(ui.lang, offer.older.len()));
    }
    let room = over.width.saturating_sub(4).min(64);
    let (lines, rows) = (cells(wrap(&text, room).len()), cells(DraftChoice::ALL.len()));
    let mut area =
        ui.popup(over, app_words::draft_title(ui.lang), room, lines + rows + 2 + PREVIEW_ROWS);
    let mut above = area.cut_top((lines + 1).min(area.height.saturating_sub(rows)));
    ui.paragraph(&mut above, &text, ui.theme.text(Ink::Text));
    ui.list(area.cut_top(rows), DraftChoice::ALL.len(), selected, |ui, index, row| {
        ui.write(
            row.padded(),
            ui.bold(app_words::draft_choice(ui.lang, DraftChoice::ALL[index]), Ink::Text),
        );
    });
    if area.height >= 4 {
        area.cut_top(1);
        map_preview(ui, area, &draft.map);
    }
}

fn mistakes(ui: &mut Ui, over: Rect, rows: &[Option<Mistake>], selected: usize) {
    let area = ui.popup(over, ui.say(labels::MISTAKES), 72, cells(rows.len()));
    ui.list(area, rows.len(), selected, |ui, index, row| {
        let (name, summary) = match rows[index] {
            Some(mistake) => (mistake.name, phrases::mistake_summary(ui.lang, mistake)),
            None => (ui.say(labels::NONE), ui.say(labels::NO_MISTAKE)),
        };
        ui.write(row.padded(), vec![ui.bold(pad(name, 18), Ink::Text), ui.span(summary, Ink::Dim)]);
    });
}

fn cases(ui: &mut Ui, over: Rect, workspace: &Workspace, selected: usize) {
    let cases = &workspace.source.cases;
    let mut area = ui.popup(over, ui.say(labels::CASES), 76, cells(cases.len()).max(14));
    ui.list(area.cut_left(46), cases.len(), selected, |ui, index, row| {
        let (case, lang) = (&cases[index], ui.lang);
        let name = format!(
            "{:>2} {} {}",
            index + 1,
            phrases::puzzle_label(lang, case.map.puzzle()),
            phrases::dimensions(&case.map)
        );
        ui.write(
            row,
            vec![
                ui.span(pad(&name, 20), Ink::Text),
                ui.span(
                    format!(" {}", labels::case_origin(lang, case.line, case.answer)),
                    Ink::Dim,
                ),
            ],
        );
    });
    if area.width >= 14 {
        map_preview(ui, area.padded(), &cases[selected].map);
    }
}

fn question(ui: &mut Ui, over: Rect, question: &Question, yes: bool) {
    let (text, consent) = app_words::question_text(ui.lang, question);
    let room = over.width.saturating_sub(4).min(60);
    let mut area = ui.popup(
        over,
        app_words::question_title(ui.lang),
        room,
        cells(wrap(&text, room).len()) + 2,
    );
    let mut buttons = area.cut_bottom(1);
    ui.paragraph(&mut area, &text, ui.theme.text(Ink::Text));
    for (label, chosen, action) in
        [(ui.say(labels::CANCEL), !yes, Action::No), (consent, yes, Action::Yes)]
    {
        let span = ui.patch(format!("[ {label} ]"), if chosen { Ink::Accent } else { Ink::Band });
        let place = ui.write_right(&mut buttons, span);
        ui.button(place, action);
        buttons.cut_right(2);
    }
}

/// A text field, with a block for its cursor.
pub fn field(ui: &mut Ui, area: Rect, input: &Input) {
    let mut letters = input.value().chars();
    let before: String = letters.by_ref().take(input.cursor()).collect();
    let under = letters.next().unwrap_or(' ').to_string();
    let line: Vec<Span> = vec![
        ui.bold(shorten_front(&before, area.width.saturating_sub(2)), Ink::Text),
        ui.patch(under, Ink::Text),
        ui.bold(letters.collect::<String>(), Ink::Text),
    ];
    ui.write(area, line);
}
