//! What goes with the boards of a frame: headings, the queue, the legend, the code and the chart.

use super::stage::{Stage, picture};
use super::words;
use crate::export::svg::canvas::{Canvas, point};
use crate::export::svg::legend::Symbol;
use crate::export::svg::{escape, nodes};
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::solver::search::Entry;
use crate::support::i18n::{Lang, grouped};
use crate::support::theme::Ink;
use crate::tui::controls::{Notation, Panel, Tab};
use crate::tui::lesson::Block;
use crate::tui::player::Player;
use crate::tui::player::words::{side_name, state_chip};
use crate::tui::view::board::Tone;
use crate::tui::view::{self, Row, SideView, labels, syntax};

/// More chips than this say no more. The rest are counted.
const MOST_CHIPS: usize = 12;
/// The most bars of a chart, and the most cells along a side of a graph.
const MOST_BARS: usize = 60;
const LARGEST_GRAPH: usize = 12;

/// The heading of one side of a comparison: its name, its results and its line of code.
pub fn head(view @ &SideView { player, plan, side, .. }: &SideView, lang: Lang) -> String {
    let [name, mut answer, queued, longest] =
        view::facts(side, view.heading_time(), lang).map(|fact| escape(fact.trim()));
    let mut counts =
        if plan.has_side_counts { format!("{queued} · {longest}") } else { String::new() };
    if player.overlay().hides_answers {
        (answer, counts) = (labels::HIDDEN_ANSWER.get(lang).to_owned(), String::new());
    }
    let line = escape(&view::code_line(player, side, None, lang).unwrap_or_default());
    let class = if side.is_correct() { "" } else { " wrong" };
    format!(
        "<div class=\"head{class}\"><b>{name}</b> {answer}<code>{line}</code>\n<small>{counts}</small></div>\n"
    )
}

/// The row of chips below a side's boards: its queue, or the moves of its solution.
pub fn strip(view: &SideView, lang: Lang) -> String {
    let (player, search) = (view.player, view.search);
    let (name, chips) = match &view.side.path {
        _ if !view.plan.has_strip => return String::new(),
        Some(path) if player.tab() == Tab::Solution => {
            let made = player.solution_tab().moves_begun().min(path.moves().len());
            let moves = (1..).zip(path.moves()).skip(made.saturating_sub(MOST_CHIPS / 2));
            let chips = moves.take(MOST_CHIPS).map(|(nth, &mv)| {
                chip(if nth == made { "new" } else { "" }, &phrases::move_chip(mv, lang))
            });
            (labels::PATH, chips.collect())
        }
        _ if !view.plan.strip_is_queue => return String::new(),
        _ => (if search.is_stack { labels::STACK } else { labels::QUEUE }, queue(view, lang)),
    };
    format!("<div class=\"strip\"><b>{}</b>\n{chips}</div>\n", name.get(lang))
}

/// The entries that will leave soonest, under their distances, and a count of the others.
fn queue(&SideView { search, .. }: &SideView, lang: Lang) -> String {
    let moment = search.moment;
    let waiting = moment.waiting_stretch().filter(|&entry| moment.is_waiting(entry));
    let mut shown: Vec<Entry> = match search.is_stack {
        true => waiting.rev().take(MOST_CHIPS).collect(),
        false => waiting.take(MOST_CHIPS).collect(),
    };
    shown.sort_by_key(|entry| entry.index());
    let note = |text: &str| format!("<small>{text}</small>\n");
    let mut html = String::new();
    for layer in shown.chunk_by(|a, b| a.distance() == b.distance()) {
        if !search.is_stack {
            html += &note(&words::distance(lang, layer[0].distance()));
        }
        for &entry in layer {
            let class = if search.tone(entry) == Tone::New { "new" } else { "waiting" };
            html += &chip(class, &state_chip(lang, search.trace.map(), entry.state()));
        }
    }
    match moment.queue_length().saturating_sub(shown.len()) {
        _ if shown.is_empty() => note(labels::EMPTY.get(lang)),
        0 => html,
        more if search.is_stack => note(&format!("+{}", grouped(more))) + &html,
        more => html + &note(&format!("+{}", grouped(more))),
    }
}

fn chip(class: &str, text: &str) -> String {
    format!("<span class=\"chip {class}\">{}</span>\n", escape(text))
}

/// Explains `symbols`, but for those that need no explaining: the walls, the start and the goal.
pub fn legend(stage: &Stage, symbols: Vec<Symbol>, map: &Map) -> String {
    let entry = |symbol: Symbol| {
        let (mut canvas, width) = (Canvas::for_page(stage.colours), symbol.width());
        symbol.draw(&mut canvas, map, point(0.0, 12.0));
        let (swatch, label) =
            (canvas.body.replace('\n', ""), escape(&symbol.label(map, stage.lang)));
        format!("<li><svg width=\"{width}\" height=\"24\">{swatch}</svg>{label}</li>\n")
    };
    let changing = symbols.into_iter().filter(|s| !matches!(s, Symbol::End(_) | Symbol::Wall));
    format!("<ul class=\"legend\">\n{}</ul>\n", changing.map(entry).collect::<String>())
}

/// The panels that the slide asks for.
pub fn beside(stage: &Stage, view: &SideView) -> String {
    let (player, grid, lang) = (view.player, view.player.map().grid(), stage.lang);
    let panel = |panel: &Panel| match panel {
        Panel::Code => {
            let is_code = player.panels().notation != Notation::Pseudocode;
            let line = |Row { line, value, is_lit, mark }| {
                code_line(&line.text, is_code, is_lit, mark, value)
            };
            let lines: String = view::code_rows(player, lang).into_iter().map(line).collect();
            format!("<div class=\"panel code running\">\n{lines}</div>\n")
        }
        Panel::Graph if grid.rows().max(grid.cols()) <= LARGEST_GRAPH => {
            let mut canvas = Canvas::for_page(stage.colours);
            let mut scene = view.scene(Some(0), lang);
            scene.highlights = player.overlay().highlights_in(None);
            let (size, counts) = nodes::graph(&mut canvas, &scene);
            let (title, graph) =
                (labels::graph(lang, counts), picture(&mut canvas, "", size, size.y));
            format!(
                "<div class=\"panel graph\"><b>{title}</b><div class=\"scrolls\">\n{graph}</div></div>\n"
            )
        }
        Panel::Chart => chart(player, lang),
        _ => String::new(),
    };
    player.panels().chosen.iter().flatten().filter(|_| player.watches_search()).map(panel).collect()
}

/// A slide's own block of code.
pub fn block(block: &Block, lang: Lang) -> String {
    let (lines, is_code) = ((1..).zip(block.text.get(lang).lines()), block.is_code(lang));
    let lines = lines.map(|(nth, line)| code_line(line, is_code, block.is_lit(nth), None, None));
    format!("<div class=\"panel code scrolls\">{}</div>", lines.collect::<String>())
}

/// The mark and the value are attributes that the style sheet shows, so copied code has neither.
fn code_line(
    text: &str,
    is_code: bool,
    is_lit: bool,
    mark: Option<char>,
    value: Option<String>,
) -> String {
    let token = |(text, ink): (String, Ink)| match ink {
        Ink::Cool => format!("<b>{}</b>", escape(&text)),
        Ink::Dim if !text.is_empty() => format!("<i>{}</i>", escape(&text)),
        _ => escape(&text),
    };
    let text =
        if is_code { syntax::tokens(text).into_iter().map(token).collect() } else { escape(text) };
    let lit = if is_lit { " class=\"lit\"" } else { "" };
    let mark = mark.map(|mark| format!(" data-mark=\"{mark}\"")).unwrap_or_default();
    let value =
        value.map(|value| format!(" data-value=\"{}\"", escape(&value))).unwrap_or_default();
    format!(
        "<div{lit}{mark}{value}><code>{}</code></div>\n",
        if text.is_empty() { "<br>" } else { &text }
    )
}

/// A bar for each layer reached so far, or for every few. In a comparison the bars are in pairs.
fn chart(player: &Player, lang: Lang) -> String {
    let (searches, now) = (player.searches(), player.search_tab().layer());
    let (last, sides) = (searches.last_layer(), searches.sides().count());
    let stride = (last + 1).div_ceil(MOST_BARS);
    let layers = || (0..=now).step_by(stride);
    let sizes = searches.sides().flat_map(|side| layers().map(|n| side.trace.layer_size(n)));
    let (width, top) = ((last / stride + 1) * (sides + 1), sizes.max().unwrap_or(0).max(1));
    let (mut bars, mut values) = (String::new(), String::new());
    for (nth, side) in searches.sides().enumerate() {
        let bar = |layer: usize| {
            let (x, size) = (layer / stride * (sides + 1) + nth, side.trace.layer_size(layer));
            format!("M{x} 0v-{size}h1.4v{size}z")
        };
        bars += &format!(
            "<path class=\"bars{nth}\" d=\"{}\"/>\n",
            layers().map(bar).collect::<String>()
        );
        let name = if sides > 1 { side_name(lang, side) } else { "" };
        values += &format!(
            " <span class=\"bars{nth}\">{name} {}</span>",
            grouped(side.trace.layer_size(now))
        );
    }
    let title = if sides > 1 { labels::QUEUES_CHART } else { labels::CHART }.get(lang);
    let layer = words::at_layer(lang, now, last);
    format!(
        "<div class=\"panel chart\"><b>{title}</b>\n\
         <svg viewBox=\"0 -{top} {width} {top}\" preserveAspectRatio=\"none\">\n{bars}</svg>{layer}{values}</div>\n"
    )
}
