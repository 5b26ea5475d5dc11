//! An A4 page on which to search by hand. It is drawn from the map alone, so it can give nothing
//! away.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, Paint, Point, font, point};
use super::layout::{BoardGrid, MOST_BOARDS, possible_planes};
use super::palette::Colours;
use super::{Svg, board, legend, pieces, scenes, words};
use crate::solver::map::{Map, Move};
use crate::solver::search::Trace;
use crate::support::i18n::{Lang, Words};
use crate::support::theme::Theme;

/// A4 at 96 units an inch.
pub(super) const PAGE: Point = Point { x: 794.0, y: 1123.0 };
pub(super) const MARGIN: f64 = 52.0;
pub(super) const WIDTH: f64 = PAGE.x - 2.0 * MARGIN;
/// Where each part of the page starts, from the top.
pub(super) const RULES: f64 = 122.0;
const ORDER: f64 = 322.0;
const BOARDS: f64 = 396.0;
const FOOT: f64 = 1010.0;
const DIAGRAM: f64 = 150.0;
/// The sizes of a cell. Below 5 mm, two digits cannot be written in it.
pub(super) const CELLS: RangeInclusive<u8> = 19..=60;

/// Lines for the queue are worth cells as small as this, which is 7 mm.
const ROOMY_CELL: u8 = 26;
const QUEUE_ROOM: f64 = 150.0;
/// How many states can be written by hand on a line of the queue, and moves on that of the path.
const STATES_PER_LINE: usize = 9;
const MOVES_PER_LINE: usize = 25;

/// One student's map.
#[derive(Clone, Copy)]
pub struct Worksheet<'a> {
    pub map: &'a Map,
    /// Any text at all; it is escaped.
    pub title: &'a str,
    /// What matches it with its key, if it is one of a set.
    pub number: Option<usize>,
    pub theme: Theme,
    pub lang: Lang,
}

impl Worksheet<'_> {
    /// Whether all the planes of `map` fit on one page, with cells large enough to write in.
    pub fn fits(map: &Map) -> bool {
        arrange(map).is_some()
    }

    /// The page, if the map [fits](Self::fits).
    pub fn draw(&self) -> Option<Svg> {
        let Self { map, lang, .. } = *self;
        let arrangement = arrange(map)?;
        let mut canvas = self.new_page(words::SHEET);
        let (name, student) = (words::NAME.get(lang), words::STUDENT_NUMBER.get(lang));
        blank(&mut canvas, name, point(PAGE.x - MARGIN - 150.0, 52.0), 150.0);
        blank(&mut canvas, student, point(PAGE.x - MARGIN - 150.0, 86.0), 150.0);
        draw_rules(&mut canvas, map, lang);
        draw_order(&mut canvas, map, lang);
        draw_diagram(&mut canvas, map, point(PAGE.x - MARGIN - DIAGRAM, RULES + 14.0));

        let bottom = self.draw_boards(&mut canvas, arrangement, BOARDS, None);
        draw_queue_lines(&mut canvas, bottom + 30.0, map, lang);

        // The rules explain any keys and doors, which the legend has no room for.
        canvas.symbols.retain(|symbol| !matches!(symbol, legend::Symbol::Item));
        legend::draw(&mut canvas, point(MARGIN + 6.0, FOOT), WIDTH, map, lang);
        let answer = words::worksheet_answer(lang, map);
        blank(&mut canvas, &answer, point(PAGE.x - MARGIN - 70.0, FOOT + 18.0), 70.0);
        // A longer path has no room on the line, and is only drawn on the boards.
        let most = (map.grid().area() > MOVES_PER_LINE).then_some(MOVES_PER_LINE);
        let path = words::worksheet_path(lang, most);
        let indent = font(13.5, "").bold().width(&path) + 12.0;
        if !map.goals().is_empty() {
            blank(&mut canvas, &path, point(MARGIN + indent, FOOT + 58.0), WIDTH - indent);
        }
        Some(canvas.finish(self.title, PAGE, true))
    }

    /// Draws a board for each plane, centred from `top` down, with the distances and the path of
    /// any `search`. Returns where they end.
    pub(super) fn draw_boards(
        &self,
        canvas: &mut Canvas,
        arrangement: BoardGrid,
        top: f64,
        search: Option<&Trace>,
    ) -> f64 {
        let (size, path) = (arrangement.size(self.map.grid()), search.and_then(Trace::path));
        let planes = possible_planes(self.map).into_iter().map(Some);
        let scenes = scenes(self.map, planes, search, path.as_ref(), self.lang);
        board::paint(canvas, &scenes, arrangement, point(MARGIN + (WIDTH - size.x) / 2.0, top));
        top + size.y
    }

    /// A page with only its header: the title, and any number after its `label`. It is never dark.
    pub(super) fn new_page(&self, label: Words) -> Canvas {
        let colours =
            Colours::of(if self.theme == Theme::Dark { Theme::Light } else { self.theme });
        let (mut canvas, mut left) = (Canvas::new(colours), MARGIN);
        if let Some(number) = self.number {
            let (side, middle, label) = (58.0, MARGIN + 29.0, label.get(self.lang));
            canvas.rect(point(MARGIN, 40.0), point(side, side), 8.0, Paint::Line(colours.ink, 1.6));
            canvas.text(point(middle, 54.0), font(11.0, colours.faint_ink).centred(), label);
            canvas.text(
                point(middle, 78.0),
                font(22.0, colours.ink).bold().centred(),
                &number.to_string(),
            );
            left += side + 14.0;
        }
        let room = PAGE.x - MARGIN - 236.0 - left;
        let fonts = [24.0, 20.0, 16.0].map(|size| font(size, colours.ink).bold());
        let heading = fonts.into_iter().find(|font| font.width(self.title) + 48.0 <= room);
        let heading = heading.unwrap_or(font(13.0, colours.ink).bold());
        canvas.text(point(left, 56.0), heading, &heading.clip(self.title, room));
        canvas.text(
            point(left, 86.0),
            font(12.5, colours.faint_ink),
            &words::figure_subtitle(self.lang, self.map),
        );
        canvas.line(
            point(MARGIN, 108.0),
            point(PAGE.x - MARGIN, 108.0),
            Paint::Line(colours.grid, 1.0),
        );
        canvas
    }
}

/// The boards as large as they can be, above some lines for the queue if there is room for both.
fn arrange(map: &Map) -> Option<BoardGrid> {
    let height = FOOT - BOARDS - 14.0;
    largest(map, ROOMY_CELL..=44, height - QUEUE_ROOM).or_else(|| largest(map, CELLS, height))
}

/// The arrangement with the largest of `cells` that fits across the page, and in `height`.
pub(super) fn largest(map: &Map, cells: RangeInclusive<u8>, height: f64) -> Option<BoardGrid> {
    let boards = Some(possible_planes(map).len()).filter(|&planes| planes <= MOST_BOARDS)?;
    let with = |cell: u8| {
        (1..=boards).rev().map(move |per_row| BoardGrid { cell: cell.into(), boards, per_row })
    };
    cells.rev().flat_map(with).find(|arrangement| {
        let size = arrangement.size(map.grid());
        size.x <= WIDTH && size.y <= height
    })
}

/// A line to write on from `at`, with its label before it.
fn blank(canvas: &mut Canvas, label: &str, at: Point, length: f64) {
    let ink = canvas.colours.ink;
    canvas.text(at.plus(-10.0, 0.0), font(13.5, ink).bold().flush_right(), label);
    canvas.line(at.plus(0.0, 10.0), at.plus(length, 10.0), Paint::Line(ink, 0.9));
}

/// A blank for each state of the queue that the boards leave room for below `top`.
fn draw_queue_lines(canvas: &mut Canvas, top: f64, map: &Map, lang: Lang) {
    let lines = ((FOOT - 15.0 - top) / 34.0) as usize;
    let (blanks, pitch) = (lines * STATES_PER_LINE, WIDTH / STATES_PER_LINE as f64);
    if blanks > 0 {
        draw_queue_heading(canvas, top, map, (blanks < map.states()).then_some(blanks), lang);
    }
    let blank = |nth: usize| {
        let (line, place) = ((nth / STATES_PER_LINE + 1) as f64, (nth % STATES_PER_LINE) as f64);
        format!("M{}h{:.0}", point(MARGIN + place * pitch, top + 34.0 * line), pitch - 8.0)
    };
    canvas.path(&(0..blanks).map(blank).collect::<String>(), Paint::Line(canvas.colours.grid, 0.8));
}

/// It asks for the whole queue, or if there may be too little room, for its first `most` states.
pub(super) fn draw_queue_heading(
    canvas: &mut Canvas,
    y: f64,
    map: &Map,
    most: Option<usize>,
    lang: Lang,
) {
    let (bold, heading) = (font(14.0, canvas.colours.ink).bold(), words::QUEUE.get(lang));
    canvas.text(point(MARGIN, y), bold, heading);
    let at = point(MARGIN + bold.width(heading) + 14.0, y + 1.0);
    canvas.text(
        at,
        font(12.0, canvas.colours.faint_ink),
        &words::worksheet_queue_task(lang, map, most),
    );
}

fn draw_rules(canvas: &mut Canvas, map: &Map, lang: Lang) {
    let (ink, room) = (canvas.colours.ink, WIDTH - DIAGRAM - 24.0);
    let texts = [words::sheet_words(lang, map).rules, words::worksheet_task(lang, map)];
    let mut y = RULES;
    for (heading, text) in [words::RULES, words::TASK].into_iter().zip(texts) {
        y += canvas.paragraph(point(MARGIN, y), room, font(14.0, ink).bold(), heading.get(lang));
        y += canvas.paragraph(point(MARGIN, y), room, font(12.5, ink), &text) + 10.0;
    }
}

/// The moves that can ever be made, each with its number in the order in which they are tried.
fn moves(map: &Map) -> impl Iterator<Item = (String, Move)> {
    (1..).zip(map.possible_moves(map.start())).map(|(nth, mv): (u32, _)| (nth.to_string(), mv))
}

fn draw_order(canvas: &mut Canvas, map: &Map, lang: Lang) {
    let colours = canvas.colours;
    let (heading, bold) = (words::ORDER.get(lang), font(14.0, colours.ink).bold());
    canvas.text(point(MARGIN, ORDER + 10.0), bold, heading);
    let letters = words::worksheet_letters(lang, map);
    let at = point(MARGIN + bold.width(heading) + 14.0, ORDER + 11.0);
    canvas.text(at, font(12.0, colours.faint_ink), &letters);

    let pitch = (WIDTH + 4.0) / moves(map).count().max(12) as f64;
    for (nth, (number, mv)) in moves(map).enumerate() {
        let at = point(MARGIN + nth as f64 * pitch, ORDER + 26.0);
        canvas.rect(at, point(pitch - 4.0, 24.0), 5.0, Paint::Fill(shade(canvas, mv)));
        canvas.text(at.plus(0.18 * pitch, 12.0), font(10.0, colours.faint_ink).centred(), &number);
        canvas.text(
            at.plus(0.59 * pitch, 12.0),
            font(11.5, colours.ink).bold().centred(),
            mv.name(),
        );
    }
}

fn shade(canvas: &Canvas, mv: Move) -> &'static str {
    let (down, right) = mv.offset();
    canvas.colours.distances[if down.abs() + right.abs() == 1 { 1 } else { 4 }]
}

/// A small board with the piece in the middle, as it starts: where each move lands, and for a long
/// piece, the room that a turn needs and how it then lies.
fn draw_diagram(canvas: &mut Canvas, map: &Map, corner: Point) {
    let (colours, rules, start) = (canvas.colours, map.rules(), map.start());
    let reach = rules.reach().max(2).cast_signed();
    let cell = DIAGRAM / (2 * reach + 1) as f64;
    let centre = |(down, right): (isize, isize)| point(right as f64 * cell, down as f64 * cell);
    let middle = corner.plus(DIAGRAM / 2.0, DIAGRAM / 2.0);
    canvas.group(&format!(r#"transform="translate({middle})""#), |canvas| {
        let turn = moves(map).find(|(_, mv)| mv.is_turn() && !rules.is_one_cell());
        let landings = moves(map).filter(|(_, mv)| rules.is_one_cell() && mv.offset() != (0, 0));
        for (number, mv) in landings {
            canvas.square(centre(mv.offset()), cell, 0.0, Paint::Fill(shade(canvas, mv)));
            canvas.text(centre(mv.offset()), font(13.0, colours.ink).centred(), &number);
        }
        for rule in turn.iter().filter_map(|&(_, mv)| rules.rule(start.plane, mv)) {
            for &offset in &rule.room {
                canvas.square(centre(offset), cell, 0.0, Paint::Fill(shade(canvas, rule.mv)));
            }
            let turned = pieces::shape(map, map.aimed_at(start, rule.mv));
            canvas.group(r#"opacity="0.35""#, |canvas| {
                pieces::draw_long(canvas, &turned, cell, 0.56 * cell)
            });
        }
        for offset in
            (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (down, right)))
        {
            canvas.square(centre(offset), cell, 0.0, Paint::Line(colours.grid, 0.8));
        }
        pieces::draw_long(canvas, &pieces::shape(map, start), cell, 0.56 * cell);
        if let Some((_, mv)) = turn {
            canvas.text(centre((0, 0)), font(12.0, colours.paper).bold().centred(), mv.name());
        }
    });
}
