//! The key to a worksheet: everything that the sheet asks for, filled in.

use super::Svg;
use super::canvas::{Canvas, Paint, font, point};
use super::words;
use super::worksheet::{CELLS, MARGIN, PAGE, RULES, WIDTH, Worksheet, draw_queue_heading, largest};
use crate::puzzles::parts::phrases;
use crate::solver::search::Trace;
use crate::support::i18n::Lang;

const BOTTOM: f64 = PAGE.y - MARGIN;
/// From one line of the queue to the next, and the room for the distance before it, in ems.
const LEADING: f64 = 1.7;
const INDENT: f64 = 3.0;

/// A line of the queue: states at one distance, which is written before the first such line.
type Line = (Option<usize>, Vec<String>);

impl Worksheet<'_> {
    /// One page, unless the queue is far too long to write out by hand. None if the map does not
    /// [fit](Self::fits).
    pub fn draw_key(&self) -> Vec<Svg> {
        let Self { map, lang, .. } = *self;
        let smallest = *CELLS.start();
        let boards = largest(map, smallest..=44, 400.0);
        let Some(arrangement) = boards.or_else(|| largest(map, smallest..=smallest, 600.0)) else {
            return Vec::new();
        };
        let (trace, mut canvas) = (Trace::new(map), self.new_page(words::KEY));
        let colours = canvas.colours;
        let answer = font(17.0, colours.path).bold().flush_right();
        canvas.text(point(PAGE.x - MARGIN, 56.0), answer, &words::figure_answer(lang, &trace));
        let work = font(12.5, colours.faint_ink).flush_right();
        canvas.text(point(PAGE.x - MARGIN, 86.0), work, &words::figure_states_queued(lang, &trace));

        let mut y = self.draw_boards(&mut canvas, arrangement, RULES, Some(&trace)) + 24.0;
        if let Some(path) = trace.path().filter(|path| !path.moves().is_empty()) {
            let names: Vec<_> = path.moves().iter().map(|mv| mv.name()).collect();
            let (heading, moves) =
                (font(14.0, colours.ink).bold(), font(13.0, colours.path).bold());
            y += canvas.paragraph(point(MARGIN, y), WIDTH, heading, words::PATH.get(lang));
            y += canvas.paragraph(point(MARGIN, y), WIDTH, moves, &names.join(", "));
        }
        draw_queue_heading(&mut canvas, y + 22.0, map, None, lang);
        self.draw_queue(canvas, y + 36.0, &trace)
    }

    /// Finishes the page from `y` down, and any more that the queue needs.
    fn draw_queue(&self, mut canvas: Canvas, mut y: f64, trace: &Trace) -> Vec<Svg> {
        let fits = |&size: &f64| y + lines(trace, size).len() as f64 * LEADING * size <= BOTTOM;
        let size = [13.0, 12.0, 11.0, 10.0, 9.0].into_iter().find(fits).unwrap_or(8.0);
        let (colours, pitch, mut pages) = (canvas.colours, pitch(trace, size), Vec::new());
        for (distance, states) in lines(trace, size) {
            if y + LEADING * size > BOTTOM {
                let full = std::mem::replace(&mut canvas, self.new_page(words::KEY));
                pages.push(full.finish(self.title, PAGE, true));
                y = RULES;
            }
            let middle = point(MARGIN, y + LEADING * size / 2.0);
            if let Some(distance) = distance {
                canvas.line(
                    point(MARGIN, y),
                    point(MARGIN + WIDTH, y),
                    Paint::Line(colours.grid, 0.6),
                );
                let bold = font(size, colours.start).bold().flush_right();
                canvas.text(middle.plus((INDENT - 1.0) * size, 0.0), bold, &distance.to_string());
            }
            for (nth, state) in states.iter().enumerate() {
                canvas.text(
                    middle.plus(INDENT * size + nth as f64 * pitch, 0.0),
                    font(size, colours.ink),
                    state,
                );
            }
            y += LEADING * size;
        }
        pages.push(canvas.finish(self.title, PAGE, true));
        pages
    }
}

/// From one state of a line to the next, in a font of this `size`.
fn pitch(trace: &Trace, size: f64) -> f64 {
    let map = trace.map();
    let longest =
        phrases::state_short(Lang::En, map, map.grid().last_cell().in_plane(map.planes() - 1));
    (0.5 * longest.len() as f64 + 0.4) * size
}

/// Every entry, as `logjump trace` writes it, with a new line for each distance.
fn lines(trace: &Trace, size: f64) -> Vec<Line> {
    let per_line = ((WIDTH - INDENT * size) / pitch(trace, size)) as usize;
    let entries: Vec<_> = trace.entries().collect();
    let mut lines = Vec::new();
    for layer in entries.chunk_by(|a, b| a.distance() == b.distance()) {
        lines.extend(layer.chunks(per_line).enumerate().map(|(nth, entries)| {
            let states = entries
                .iter()
                .map(|entry| phrases::state_short(Lang::En, trace.map(), entry.state()));
            ((nth == 0).then(|| layer[0].distance()), states.collect())
        }));
    }
    lines
}
