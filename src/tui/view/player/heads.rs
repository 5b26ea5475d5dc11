//! The heading above each side of a comparison: its name, its results and its line of code.

use ratatui::layout::Rect;

use super::plan::Plan;
use super::scenes::SideView;
use crate::follow::{FaultKind, Followed};
use crate::support::i18n::{Lang, grouped, say};
use crate::support::theme::Ink;
use crate::tui::player::{Player, Side, words};
use crate::tui::view::labels;
use crate::tui::view::ui::{Cut, Ui, width};

/// The most rows that a side's heading can use.
pub fn rows(plan: Plan) -> u16 {
    2 + u16::from(plan.has_side_counts)
}

/// The columns that the heading of a side will ever need.
pub fn columns(&SideView { player, plan, side, .. }: &SideView, lang: Lang) -> u16 {
    let [name, answer, queued, longest] = facts(side, u64::MAX, lang).map(|fact| width(&fact));
    let last = side.run().map(|run| run.lines.len() - 1);
    let code = code_line(player, side, last, lang).map_or(0, |line| width(&line));
    let counts = if plan.has_side_counts { queued + longest + 2 } else { 0 };
    (name + answer + 2).max(counts).max(code + 1)
}

/// Writes as many of a side's facts as `area` has room for, two to a row unless it is one row,
/// and then the line of code in which the sides differ.
pub fn draw(ui: &mut Ui, mut area: Rect, view: &SideView) {
    let &SideView { player, plan, side, .. } = view;
    let time = view.heading_time();
    let [name, answer, queued, longest] = facts(side, time, ui.lang);
    let differs = match side.run() {
        Some(run) => run.failure.is_some(),
        None => {
            side.trace.gave_up() || side.trace.answer() != player.searches().correct.trace.answer()
        }
    };
    let is_faulty = !side.is_correct() && !side.run().is_some_and(Followed::is_right);
    let mut spans = vec![ui.patch(name, if is_faulty { Ink::Blocked } else { Ink::Text })];
    if player.overlay().hides_answers {
        spans.push(ui.bold(ui.say(labels::HIDDEN_ANSWER), Ink::Text));
        spans.push(ui.span(longest_label(side, "?", ui.lang), Ink::Text));
    } else {
        spans.push(ui.bold(answer, if differs { Ink::Alarm } else { Ink::Text }));
        spans.extend([queued, longest].map(|count| ui.span(count, plan.side_counts_ink)));
    }
    if !plan.has_side_counts {
        spans.truncate(2);
    }
    for spans in spans.chunks(if area.height == 1 { 4 } else { 2 }) {
        let mut row = area.cut_top(1);
        for span in spans {
            row.cut_left(1);
            if width(&span.content) <= row.width {
                ui.write_left(&mut row, span.clone());
            }
        }
    }
    // At a state that should not have been dequeued, the line is the one that the report names.
    let fault = player.fault_on_show().map(|(finding, _)| finding.fault);
    let faulty = fault.filter(|fault| fault.kind != FaultKind::Skipped).map(|fault| fault.line);
    if let Some(line) =
        code_line(player, side, faulty.or(side.trace.moment(time).dequeue()), ui.lang)
    {
        let ink = if side.trace.mistake().is_some() { Ink::Alarm } else { Ink::Cool };
        area.cut_left(1);
        ui.write(area, ui.bold(line, ink));
    }
}

/// The line in which the searches differ, as `side` has it, or the one that a learner's program
/// printed for the entry at `index` of its queue.
pub fn code_line(player: &Player, side: &Side, index: Option<usize>, lang: Lang) -> Option<String> {
    if let Some(run) = side.run() {
        return Some(words::followed_line(lang, run, index?));
    }
    let (line, changed) = player.searches().variant()?.code(player.map());
    Some(match side.trace.variant() {
        Some(_) => changed.get(lang).to_owned(),
        None => words::code_line(lang, player.map(), line),
    })
}

/// A side's name and answer, and by `time`, its states queued and its largest queue.
pub fn facts(side: &Side, time: u64, lang: Lang) -> [String; 4] {
    let name = words::side_name(lang, side);
    let moment = side.trace.moment(time);
    let queued = grouped(moment.visited().len());
    [
        format!(" {name} "),
        words::answer_label(lang, side),
        say!(lang, "queued {queued} ", "넣은 상태 {queued} "),
        longest_label(side, &grouped(moment.longest_queue()), lang),
    ]
}

fn longest_label(side: &Side, longest: &str, lang: Lang) -> String {
    match side.trace.is_first_in_first_out() {
        true => say!(lang, "largest queue {longest}", "큐 최대 {longest}개"),
        false => say!(lang, "largest stack {longest}", "스택 최대 {longest}개"),
    }
}
