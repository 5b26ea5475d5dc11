//! Whatever lies on top of a screen.

use ratatui::layout::Rect;
use ratatui::text::Span;
use tui_input::Input;

use super::preview::map_preview;
use super::ui::{Cut, Ui, cells, width};
use super::wrap::{pad, shorten_front, wrap};
use super::{browser, help, labels, rules, slide};
use crate::mapfile::Case;
use crate::mapfile::load::{as_options, describe_each};
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::support::files;
use crate::support::i18n::{Words, safe_path};
use crate::support::theme::Ink;
use crate::tui::app::dialog::{Choices, Dialog, Page, Question};
use crate::tui::app::offer::{DraftChoice, Offer};
use crate::tui::app::{App, words};
use crate::tui::controls::Action;
use crate::tui::lesson::words::lesson_error;

/// The most columns of an error's report, and of a list.
const WIDEST: u16 = 96;

pub fn draw(ui: &mut Ui, over: Rect, app: &App, dialog: &Dialog) {
    match dialog {
        Dialog::Page(shown, scroll) => page(ui, over, app, shown, *scroll),
        Dialog::List(choices, selected) => list(ui, over, app, choices, *selected),
        Dialog::Question(asked, yes) => question(ui, over, asked, *yes),
        Dialog::Prompt(prompt, typed) => {
            let area = ui.popup(over, words::prompt_title(ui.lang, *prompt), 56, 3);
            field(ui, area.middle(area.width, 1), typed);
        }
        Dialog::Browser(state) => browser::draw(ui, over, state),
    }
}

fn page(ui: &mut Ui, over: Rect, app: &App, page: &Page, scroll: usize) {
    let lang = ui.lang;
    let (title, report) = match (page, &app.workspace) {
        (Page::Help, _) => return help::draw_live(ui, over, &app.screen_contexts(), scroll),
        (Page::AllKeys, _) => return help::draw_all(ui, over, &app.screen_contexts(), scroll),
        (Page::Rules, Some(workspace)) => return rules::draw(ui, over, workspace.map(), scroll),
        (Page::Rules, None) => return,
        (Page::CannotOpen(error), _) => (labels::NOT_OPENED, error.describe(lang)),
        (Page::CannotReload(error), _) => (labels::OLD_MAP_STAYS, error.describe(lang)),
        (Page::CannotReloadLesson(name, error), _) => {
            (labels::OLD_LESSON_STAYS, lesson_error(lang, name, error))
        }
        (Page::CannotSave(path, error), _) => {
            (labels::NOT_SAVED, files::cannot_write(lang, &safe_path(path), error))
        }
    };
    let lines = report_lines(&report, over.width.saturating_sub(4).min(WIDEST));
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let area = ui.popup(over, ui.say(title), widest, cells(lines.len()));
    let first = scrolled(ui, area, lines.len(), scroll);
    ui.lines(area, &lines[first..], Ink::Text);
}

/// The first of `lines` lines to show in a popup's `area`. Its frame says if there are more.
pub fn scrolled(ui: &mut Ui, area: Rect, lines: usize, scroll: usize) -> usize {
    ui.regions.max_scroll = lines.saturating_sub(area.height.into());
    let first = scroll.min(ui.regions.max_scroll);
    if first < ui.regions.max_scroll {
        let more = format!(" ↓ {} ", labels::more(ui.lang, ui.regions.max_scroll - first));
        let mut frame = Rect { y: area.bottom(), height: 1, ..area };
        ui.write_right(&mut frame, ui.span(more, Ink::Accent));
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

fn list(ui: &mut Ui, over: Rect, app: &App, choices: &Choices, selected: usize) {
    let (lang, rows) = (ui.lang, choices.rows());
    let chooser = |title| Chooser { title, text: String::new(), rows, selected, map: None };
    match (choices, &app.workspace) {
        (Choices::Slides(slides), _) => slide::list(ui, over, slides, selected),
        (Choices::Variants(variants), _) => chooser(labels::MISTAKES).draw(ui, over, |row| {
            let (name, summary) = match variants[row] {
                Some(variant) => (variant.name(lang), variant.summary(lang)),
                None => (labels::NONE.get(lang), labels::NO_MISTAKE.get(lang)),
            };
            (pad(name, 18), summary.to_owned())
        }),
        (Choices::Cases(_), Some(workspace)) => {
            let cases = &workspace.source.cases;
            let map = cases.get(selected).map(|case| &case.map);
            Chooser { map, rows: cases.len(), ..chooser(labels::CASES) }.draw(ui, over, |row| {
                let Case { map, line, answer, .. } = &cases[row];
                let (puzzle, size) = (phrases::map_label(lang, map), phrases::dimensions(map));
                let name = pad(&format!("{:>2} {puzzle} {size} ", row + 1), 26);
                (name, labels::case_origin(lang, *line, *answer))
            })
        }
        (Choices::Cases(_), None) => {}
        (Choices::Suggestions(error), _) => {
            let fault = error.describe_fault(lang);
            let text = format!("{}\n\n{}", fault.trim_end(), ui.say(labels::CHOOSE_A_READING));
            let map = Some(&error.suggestions[selected].case().map);
            let options = |row: usize| as_options(&error.suggestions[row].source.hints);
            let widest = (0..rows).map(|row| width(&options(row))).max().unwrap_or(0);
            let descriptions = describe_each(&error.suggestions, lang);
            let row = |row| (pad(&options(row), widest + 2), descriptions[row].clone());
            Chooser { text, map, ..chooser(labels::NOT_OPENED) }.draw(ui, over, row)
        }
        (Choices::Offer(Offer { draft, older }), _) => {
            let mut text = words::draft_found(lang, draft);
            if !older.is_empty() {
                text = format!("{text} {}", words::older_drafts(lang, older.len()));
            }
            text += "\n\n";
            let row =
                |row| (words::draft_choice(lang, DraftChoice::ALL[row]).into(), String::new());
            Chooser { text, map: Some(&draft.map), ..chooser(labels::DRAFT) }.draw(ui, over, row)
        }
    }
}

/// A popup with a list, any text above it, and below it a picture of any map.
struct Chooser<'a> {
    title: Words,
    text: String,
    rows: usize,
    selected: usize,
    map: Option<&'a Map>,
}

impl Chooser<'_> {
    /// `row` gives the name in a row of the list, and what is said after it.
    fn draw(self, ui: &mut Ui, over: Rect, row: impl Fn(usize) -> (String, String)) {
        const MOST_ROWS: usize = 10;
        const PICTURE_ROWS: u16 = 12;
        let room = over.width.saturating_sub(4).min(WIDEST);
        let (lines, rows) = (report_lines(&self.text, room), cells(self.rows.min(MOST_ROWS)));
        let picture = self.map.map_or(0, |_| PICTURE_ROWS);
        let mut area =
            ui.popup(over, ui.say(self.title), room, cells(lines.len()) + rows + picture);
        // On a small screen the list comes before the text.
        let above = cells(lines.len()).min(area.height.saturating_sub(rows));
        ui.lines(area.cut_top(above), &lines, Ink::Text);
        ui.list(area.cut_top(rows), self.rows, self.selected, |ui, index, place| {
            let (name, detail) = row(index);
            ui.write(place.padded(), vec![ui.bold(name, Ink::Text), ui.span(detail, Ink::Dim)]);
        });
        area.cut_top(1);
        if let Some(map) = self.map.filter(|_| area.height >= 3) {
            map_preview(ui, area, map);
        }
    }
}

fn question(ui: &mut Ui, over: Rect, question: &Question, yes: bool) {
    let (text, consent) = words::question_text(ui.lang, question);
    let room = over.width.saturating_sub(4).min(60);
    let rows = cells(wrap(&text, room).len()) + 2;
    let mut area = ui.popup(over, ui.say(labels::QUESTION), room, rows);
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
