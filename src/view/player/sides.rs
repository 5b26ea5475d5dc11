//! The player's boards: one set of them, or the two sides of a comparison.

use ratatui::layout::Rect;

use super::scenes;
use crate::controls::{Action, BoardRegion, Direction, Tab};
use crate::i18n::Lang;
use crate::map::Cell;
use crate::player::{Mode, Player, Side};
use crate::theme::Ink;
use crate::view::board::{self, Boards, Fit, Scene, Shot};
use crate::view::ui::{Cut, Ui, width, window};

pub struct Sides<'a> {
    player: &'a Player,
    sides: Vec<&'a Side>,
    /// The boards that one side wants room for.
    boards: Boards,
    /// The widest that each of the four [`facts`] gets on either side.
    fact_widths: [u16; 4],
}

impl<'a> Sides<'a> {
    pub fn new(player: &'a Player, lang: Lang) -> Self {
        let count = if player.tab == Tab::Play { 1 } else { 2 };
        let sides: Vec<&Side> = player.searches.sides().take(count).collect();
        let grids = || sides.iter().map(|side| side.trace.map().grid());
        let boards = Boards {
            rows: grids().map(|grid| grid.rows()).max().unwrap_or(1),
            cols: grids().map(|grid| grid.cols()).max().unwrap_or(1),
            count: if player.tab == Tab::Search && !player.merged { player.planes() } else { 1 },
        };
        let mut fact_widths = [0; 4];
        for side in sides.iter().filter(|_| sides.len() > 1) {
            for (widest, fact) in fact_widths.iter_mut().zip(facts(side, u64::MAX, lang)) {
                *widest = width(&fact).max(*widest);
            }
        }
        Self { player, sides, boards, fact_widths }
    }

    /// The columns below which something would be cut off.
    pub fn least_width(&self) -> u16 {
        (2 * (self.fact_widths.into_iter().max().unwrap_or(0) + 1) + 1).max(14)
    }

    /// The room for each side, and the line between them if there are two.
    fn split(&self, mut area: Rect) -> (Vec<Rect>, Rect) {
        if self.sides.len() == 1 {
            return (vec![area], Rect::ZERO);
        }
        let half = area.width.saturating_sub(1) / 2;
        (vec![area.cut_left(half), area.cut_right(half)], area.middle(1, area.height))
    }

    /// Cuts the places of the facts off the top of a side: two to a row where they fit.
    fn cut_head(&self, area: &mut Rect) -> Vec<Rect> {
        let pairs = self.fact_widths.chunks(2).filter(|_| self.sides.len() > 1);
        let places = pairs.flat_map(|pair| {
            let mut row = area.cut_top(1);
            if pair[0] + pair[1] + 2 <= row.width {
                row.cut_left(1);
                return [row.cut_left(pair[0] + 1), row];
            }
            [row, area.cut_top(1)].map(|mut row| row.cut_right(row.width.saturating_sub(1)))
        });
        places.collect()
    }

    pub fn fit(&self, area: Rect) -> Fit {
        let mut room = self.split(area).0[0];
        self.cut_head(&mut room);
        self.boards.fit(room)
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let (player, lang) = (self.player, ui.lang);
        // Marking and moving need tiles, even if the whole board is then no longer in view.
        let is_hands_on = player.tab == Tab::Play || player.prediction().is_some();
        let fit = if is_hands_on { self.fit(area).with_tiles() } else { self.fit(area) };
        let fit = fit.zoomed(player.camera.zoom);
        let shot = Shot { boards: self.boards, fit, camera: player.camera, focus: self.focus() };
        let (halves, rule) = self.split(area);
        for row in rule.rows() {
            ui.write(row, ui.span("│", Ink::Faint));
        }
        for (&side, mut area) in self.sides.iter().zip(halves) {
            self.head(ui, &mut area, side);
            let scenes = match player.tab {
                Tab::Search if player.merged => {
                    vec![scenes::search_scene(player, side, None, lang)]
                }
                Tab::Search => planes(player, side, fit.shown, lang),
                Tab::Solution => vec![scenes::solution_scene(player, side, lang)],
                Tab::Play => vec![scenes::game_scene(player.map(), &player.game, lang)],
            };
            let first = ui.regions.boards.len();
            board::draw(ui, area, shot, &scenes);
            if scenes.len() < self.boards.count.min(side.trace.planes()) {
                paging_buttons(ui, first);
            }
        }
    }

    /// The cell that the camera follows.
    fn focus(&self) -> Cell {
        let player = self.player;
        match (player.tab, &player.mode, &player.searches.right.path) {
            (Tab::Search, Mode::Watch, _) => player.focus().cell,
            (Tab::Search, ..) => player.cursor,
            (Tab::Solution, _, Some(path)) => {
                path.states()[(player.walked.round() as usize).min(path.moves().len())].cell
            }
            _ => player.game.state().cell,
        }
    }

    fn head(&self, ui: &mut Ui, area: &mut Rect, side: &Side) {
        let places = self.cut_head(area);
        if places.is_empty() {
            return;
        }
        let time =
            if self.player.tab == Tab::Search { self.player.moment(side).time() } else { u64::MAX };
        let [name, answer, queued, longest] = facts(side, time, ui.lang);
        let differs = side.trace.gave_up()
            || side.trace.answer() != self.player.searches.right.trace.answer();
        let spans = [
            ui.patch(name, if side.trace.mistake().is_some() { Ink::Blocked } else { Ink::Queued }),
            ui.bold(answer, if differs { Ink::Alarm } else { Ink::Text }),
            ui.span(queued, Ink::Dim),
            ui.span(longest, Ink::Dim),
        ];
        for (place, span) in places.into_iter().zip(spans) {
            ui.write(place, span);
        }
    }
}

/// A side's name and answer, and by `time`, its states queued and its largest queue.
fn facts(side: &Side, time: u64, lang: Lang) -> [String; 4] {
    let name = lang.side_name(&side.trace);
    let moment = side.trace.moment(time);
    [
        format!(" {name} "),
        lang.answer_label(&side.trace),
        lang.queued_label(moment.visited().len()) + " ",
        lang.longest_label(moment.longest_queue()),
    ]
}

/// As many planes as there is `room` for, around the chosen one.
fn planes<'a>(player: &Player, side: &'a Side, room: usize, lang: Lang) -> Vec<Scene<'a>> {
    let count = side.trace.planes();
    // A move leads to the next plane, so of two neighbours that is the one to keep in view.
    let shown =
        window(count, player.plane_in_view(side) + usize::from(room.is_multiple_of(2)), room);
    let scene = |plane| {
        let mut scene = scenes::search_scene(player, side, Some(plane), lang);
        if plane == shown.start && plane > 0 {
            scene.title.insert_str(0, "◄ ");
        }
        if plane + 1 == shown.end && shown.end < count {
            scene.title += " ►";
        }
        scene
    };
    shown.clone().map(scene).collect()
}

/// The titles of the `first` board drawn and of the last page through the planes out of view.
fn paging_buttons(ui: &mut Ui, first: usize) {
    let title = |board: Option<&BoardRegion>| {
        board.map_or(Rect::ZERO, |board| Rect {
            y: board.area.y.saturating_sub(2),
            height: 1,
            ..board.area
        })
    };
    let (mut back, mut on) = (title(ui.regions.boards.get(first)), title(ui.regions.boards.last()));
    ui.button(back.cut_left(4), Action::Plane(Direction::Back));
    ui.button(on.cut_right(on.width.saturating_sub(4)), Action::Plane(Direction::Forward));
}
