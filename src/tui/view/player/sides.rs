//! The player's boards: one set of them, or the two sides of a comparison.

use ratatui::layout::Rect;

use super::plan::Plan;
use super::scenes::SideView;
use super::{heads, routes, tree};
use crate::solver::map::{Cell, State};
use crate::solver::search::{Entry, Verdict};
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::controls::Tab;
use crate::tui::player::{Player, StepSize};
use crate::tui::view::board::{self, Boards, Closeness, DIVIDE, Fit, Focus, REACH, Scene, Shot};
use crate::tui::view::ui::{Cut, Ui, cells, window};

pub struct Sides<'a> {
    player: &'a Player,
    plan: Plan<'a>,
    pub views: Vec<SideView<'a>>,
    boards: Boards,
    /// A preview has its planes merged, and says nothing above its boards but whose they are.
    is_preview: bool,
}

impl<'a> Sides<'a> {
    pub fn new(player: &'a Player, plan: Plan<'a>, lang: Lang) -> Self {
        Self::with(player, plan, lang, false)
    }

    /// For the home screen.
    pub fn preview(player: &'a Player, lang: Lang) -> Self {
        Self::with(player, Plan::new(player), lang, true)
    }

    fn with(player: &'a Player, plan: Plan<'a>, lang: Lang, is_preview: bool) -> Self {
        let is_merged = is_preview || player.search_tab().is_merged();
        let views = SideView::all(player, plan);
        let mut boards = Boards::of(player.map(), 0);
        for (count, view @ SideView { side, .. }) in boards.counts.iter_mut().zip(&views) {
            let is_one_board = player.tab() != Tab::Search || is_merged || side.has_flat_marks();
            // Room is kept for the boards that will appear, but not on the opening screen.
            let is_opening = view.search.moment.time() == 0 && player.search_tab().is_watching();
            let queued = if is_opening { side.trace.map().starts().len() } else { usize::MAX };
            *count = if is_one_board { 1 } else { side.trace.boards(queued).count() };
            boards.rows = boards.rows.max(side.trace.map().grid().rows());
            boards.cols = boards.cols.max(side.trace.map().grid().cols());
            if views.len() > 1 && !is_preview {
                boards.side_width = boards.side_width.max(heads::columns(view, lang));
            }
        }
        let farthest = player.searches().sides().map(|side| side.trace.layers().len() - 1).max();
        boards.digits = farthest.unwrap_or(0).to_string().len();
        boards.is_plain = player.searches().planes() == 1
            && !player.searches().sides().any(|side| side.trace.may_repeat());
        Self { player, plan, views, boards, is_preview }
    }

    /// The columns below which something would be cut off.
    pub fn least_width(&self) -> u16 {
        (2 * self.boards.side_width + DIVIDE).max(18)
    }

    /// The rows above the boards that say which side is which.
    fn head_rows(&self, area: Rect) -> u16 {
        match self.views.len() {
            1 => 0,
            _ if self.is_preview || area.height < 10 => 1,
            _ if area.height < 14 => 2,
            _ => heads::rows(self.plan),
        }
    }

    fn boards_in(&self, area: Rect) -> Boards {
        Boards {
            side_width: self.boards.side_width.min(area.width.saturating_sub(DIVIDE) / 2),
            ..self.boards
        }
    }

    /// The scale and the number of whole boards that `area` has room for.
    pub fn fit(&self, mut area: Rect) -> Fit {
        area.cut_top(self.head_rows(area));
        self.boards_in(area).fit(area)
    }

    /// Whether the camera would show only a part of the boards in `area`.
    pub fn is_cropped(&self, area: Rect) -> bool {
        self.shot(area).fit.is_cropped()
    }

    /// The columns of `area` that are before the second side.
    pub fn divide(&self, area: Rect) -> u16 {
        self.shot(area).sides[0].width + DIVIDE - 1
    }

    fn shot(&self, mut area: Rect) -> Shot {
        let player = self.player;
        area.cut_top(self.head_rows(area));
        let watches_layers =
            player.watches_search() && player.search_tab().step_size() == StepSize::Layer;
        let needed = match predicted_area(player) {
            _ if self.is_preview || watches_layers => None,
            Some(([first, last], planes)) => Some(Closeness {
                rows: last.row - first.row + 1,
                cols: last.col - first.col + 1,
                planes: planes.max(2),
            }),
            None => Some(Closeness { rows: 2 * REACH + 1, cols: 2 * REACH + 1, planes: 2 }),
        };
        // While watching, the view must depend on the moment alone and not on where the camera has
        // been. Otherwise a step back would not give the same picture as before.
        let mut camera = player.camera();
        if camera.follows && player.tab() != Tab::Play && player.search_tab().is_watching() {
            camera.centre = None;
        }
        Shot::new(self.boards_in(area), area, camera, needed)
    }

    /// The middle of `area`, where a slide's two sides have their heads close above their boards.
    fn gathered(&self, area: Rect) -> Rect {
        let fit = self.shot(area).fit;
        let down = fit.shown[0]
            .div_ceil(fit.across[0].max(1))
            .max(fit.shown[1].div_ceil(fit.across[1].max(1)));
        let boards = cells(down * (usize::from(self.boards.size(fit.scale).1) + 1));
        let snug = area.middle(area.width, boards.saturating_add(self.head_rows(area)));
        let keeps_all =
            self.head_rows(snug) == self.head_rows(area) && self.shot(snug).fit.scale == fit.scale;
        if keeps_all { snug } else { area }
    }

    pub fn draw(&self, ui: &mut Ui, mut area: Rect) {
        if self.player.shows_tree() {
            return self.draw_trees(ui, area);
        }
        if self.plan.is_centred && self.views.len() > 1 {
            area = self.gathered(area);
        }
        let (player, lang, shot) = (self.player, ui.lang, self.shot(area));
        if self.views.len() > 1 {
            for row in (Rect { x: shot.sides[0].right() + DIVIDE / 2, width: 1, ..area }).rows() {
                ui.write(row, ui.span("│", Ink::Faint));
            }
        }
        for (nth, view) in self.views.iter().enumerate() {
            let head = Rect { y: area.y, height: self.head_rows(area), ..shot.sides[nth] };
            heads::draw(ui, head, view);
            let mut scenes = match player.tab() {
                Tab::Search => self.search_scenes(view, shot.fit.shown[nth], lang),
                Tab::Solution => vec![routes::solution_scene(player, view.side, lang)],
                Tab::Play => vec![routes::game_scene(player.game(), lang)],
            };
            for scene in &mut scenes {
                scene.highlights = player.overlay().highlights_in(scene.plane);
            }
            let places = scenes.len().max(shot.fit.shown[nth]);
            board::draw(ui, shot, nth, self.focus(view), &scenes, places);
        }
    }

    /// Trees are wide, so one goes above the other.
    fn draw_trees(&self, ui: &mut Ui, mut area: Rect) {
        let share = area.height.div_ceil(self.views.len() as u16);
        for view in &self.views {
            let mut room = area.cut_top(share);
            heads::draw(ui, room.cut_top(self.head_rows(room).min(1)), view);
            tree::draw(ui, room, view);
        }
    }

    /// As many planes as there is `room` for, from the one that matters now.
    fn search_scenes<'s>(&self, view: &'s SideView, room: usize, lang: Lang) -> Vec<Scene<'s>> {
        let (tab, trace) = (self.player.search_tab(), &view.side.trace);
        if self.is_preview || tab.is_merged() || view.side.has_flat_marks() || trace.planes() == 1 {
            return vec![view.scene(None, lang)];
        }
        let boards = tab.boards(view.side);
        let count = boards.count();
        // If only one board fits, a single move is shown where it lands.
        let follows_move = room == 1 && tab.step_size() == StepSize::Move && tab.follows_piece();
        let plane = match view.attempts.last().map(|attempt| attempt.verdict) {
            Some(Verdict::Queued(to) | Verdict::Visited(to)) if follows_move => to.plane,
            _ => tab.plane_in_view(view.side),
        };
        // A move leads to the next plane, so of two neighbours that is the one to keep in view.
        let around = |plane| {
            window(count, boards.index_of(plane) + usize::from(room.is_multiple_of(2)), room)
        };
        let shown = match self.player.faulty_state().filter(|_| tab.follows_piece()) {
            Some(faulty) if !around(plane).contains(&boards.index_of(faulty.plane)) => {
                around(faulty.plane)
            }
            _ => around(plane),
        };
        // The pruned search has no such array, and a learner's may be laid out in any way.
        let is_in_array = !trace.is_pruned() && view.side.run().is_none();
        let scene = |index| {
            let before = if index == shown.start { index } else { 0 };
            let after = if index + 1 == shown.end { count - shown.end } else { 0 };
            let scene = view.scene(Some(boards.plane(index)), lang);
            Scene { hidden: [before, after], is_in_array, ..scene }
        };
        shown.clone().map(scene).collect()
    }

    /// What the camera follows on one side.
    fn focus(&self, view: &SideView) -> Focus {
        let (player, cursor) = (self.player, self.player.search_tab().cursor().cell);
        let cell = match (player.tab(), &view.side.path) {
            (Tab::Search, _) if player.watches_search() => view.piece.cell,
            (Tab::Search, _) => cursor,
            (Tab::Solution, Some(path)) => {
                let made = player.solution_tab().position().round() as usize;
                path.states()[made.min(path.moves().len())].cell
            }
            (Tab::Solution, None) => player.map().start().cell,
            (Tab::Play, _) => player.game().state().cell,
        };
        Focus { cell, around: predicted_area(player).map_or([cell; 2], |(corners, _)| corners) }
    }
}

/// The corners of the cells that the layer before a prediction can move to, and their planes.
fn predicted_area(player: &Player) -> Option<([Cell; 2], usize)> {
    let (map, layer) = (player.map(), player.search_tab().prediction()?.layer);
    let waiting = player.searches().correct.trace.layer(layer - 1)?.map(Entry::state);
    let mut states = waiting.flat_map(|from| map.successors(from).map(|(_, to)| to).chain([from]));
    let boards = player.search_tab().boards(&player.searches().correct);
    let first = states.next()?;
    let ([mut low, mut high], mut planes) = ([first.cell; 2], boards.index_of(first.plane) + 1);
    for State { cell, plane } in states {
        low = Cell::new(low.row.min(cell.row), low.col.min(cell.col));
        high = Cell::new(high.row.max(cell.row), high.col.max(cell.col));
        planes = planes.max(boards.index_of(plane) + 1);
    }
    Some(([low, high], planes))
}
