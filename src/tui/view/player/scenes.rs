//! What the boards of the search show.

use super::plan::Plan;
use crate::follow::{Finding, Followed};
use crate::puzzles::parts::phrases;
use crate::solver::map::{Cell, Map, Move, Refusal, State};
use crate::solver::search::{Attempt, Entry, Path, Verdict};
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::controls::Tab;
use crate::tui::player::{Judgement, Mode, Player, Prediction, Side, StepSize, Transition};
use crate::tui::view::board::{PathPart, Piece, Scene, Searched, Tone};

/// The path to an inspected state is traced back for each frame, so no further than this.
const MOST_TRACED: usize = 50_000;
/// The links into a whole layer are drawn only if there are at most this many.
const MOST_LAYER_LINKS: usize = 3;

/// What is shown of one side of the search, on boards or as a tree.
pub struct SideView<'a> {
    pub player: &'a Player,
    pub side: &'a Side,
    pub plan: Plan<'a>,
    pub search: Searched<'a>,
    /// Where the piece is.
    pub piece: State,
    /// The moves from there that are on show.
    pub attempts: Vec<Attempt>,
    /// The path to the inspected state, and the distance at which it starts.
    inspected: Option<(Path, usize)>,
}

impl<'a> SideView<'a> {
    /// One for each side that `player` shows.
    pub fn all(player: &'a Player, plan: Plan<'a>) -> Vec<Self> {
        player.shown_sides().map(|side| Self::new(player, plan, side)).collect()
    }

    fn new(player: &'a Player, plan: Plan<'a>, side: &'a Side) -> Self {
        let tab = player.search_tab();
        let (trace, moment) = (&side.trace, tab.moment(side));
        // A learner's program may take its states in some other order than a queue's or a stack's.
        let is_stack =
            !trace.is_first_in_first_out() && side.run().is_none_or(Followed::is_depth_first);
        let growing = tab.transition().map(|Transition { from, progress }| {
            (player.searches().moment(side, from).visited().len(), progress)
        });
        let mut search = Searched { moment, is_stack, growing, ..Searched::finished(trace) };
        let (mut piece, mut attempts, mut inspected) = (tab.focus(side).state(), Vec::new(), None);
        match tab.mode() {
            Mode::Inspect if trace.mistake().is_none() => {
                let (entry, map) = (tab.inspected_on(side), trace.map());
                let state = entry.map_or(tab.cursor(), Entry::state);
                inspected = entry.map(|entry| {
                    (entry.last_of_path(MOST_TRACED), entry.distance().saturating_sub(MOST_TRACED))
                });
                let has_room = map.has_room(state).is_ok();
                // Nothing is known of what a learner's program would do where it never was.
                if entry.is_some() || side.is_correct() && has_room && state.plane < trace.planes()
                {
                    (piece, attempts) = (state, trace.attempts_from(state));
                }
            }
            Mode::Watch if !tab.is_between_layers() => {
                (search.current, attempts) = (moment.current(), moment.attempts().collect());
            }
            Mode::Watch => search.shows_frontier = !moment.is_last(),
            _ => {}
        }
        attempts.retain(|attempt| trace.map().can_make(attempt.from, attempt.mv));
        Self { player, side, plan, search, piece, attempts, inspected }
    }

    /// The path that is lit: to the inspected state, or as much as is traced back from the goal.
    pub fn path(&self) -> PathPart<'_> {
        match (&self.inspected, &self.side.path, self.player.search_tab().mode()) {
            (Some((path, from)), ..) => PathPart { states: path.states(), from: *from },
            (_, Some(path), Mode::Watch) if self.search.moment.is_last() => {
                let from = path.moves().len().saturating_sub(self.player.traced());
                PathPart { states: &path.states()[from..], from }
            }
            _ => PathPart::default(),
        }
    }

    /// The entry that a tree is drawn around: the inspected one, or else the current one.
    pub fn tree_focus(&self) -> Entry<'a> {
        let tab = self.player.search_tab();
        let inspected = self.search.moment.reached(self.piece).filter(|_| !tab.is_watching());
        inspected.unwrap_or(tab.focus(self.side))
    }

    /// The time for the counts in its heading. Outside the Search tab, they are the final ones.
    pub fn heading_time(&self) -> u64 {
        if self.player.tab() == Tab::Search { self.search.moment.time() } else { u64::MAX }
    }

    /// One plane of the search, or all of them merged. A search with one board ignores `plane`.
    pub fn scene(&self, plane: Option<usize>, lang: Lang) -> Scene<'_> {
        let (player, tab, trace) = (self.player, self.player.search_tab(), &self.side.trace);
        let (plane, title) = match trace.planes() {
            _ if self.side.has_flat_marks() => (None, "visited[r][c]".to_owned()),
            1 => (Some(0), String::new()),
            _ => (plane, phrases::board_title(lang, trace.map(), plane)),
        };
        let mut scene = Scene {
            plane,
            search: Some(self.search).filter(|_| self.plan.has_search_marks),
            path: self.path(),
            ..Scene::new(trace.map(), title)
        };
        let has_cursor = !tab.is_watching() && scene.shows(tab.cursor());
        scene.cursor = (has_cursor && self.plan.has_cursor).then_some(tab.cursor().cell);
        match tab.mode() {
            Mode::Predict(prediction) => {
                for (state, tone) in prediction_marks(prediction) {
                    scene.mark(state, tone);
                }
            }
            Mode::Watch if !tab.is_between_layers() => self.show_expansion(&mut scene),
            Mode::Watch => self.show_arrivals(&mut scene),
            Mode::Inspect => {}
        }
        if let Some((finding, _)) = player.fault_on_show().filter(|_| !self.side.is_correct()) {
            self.show_fault(&mut scene, finding);
        }
        match self.plan.placed_pieces {
            // In a comparison, a slide is about the mistaken side.
            Some(_) if self.side.is_correct() && player.searches().other.is_some() => {}
            Some(pieces) => pieces.iter().for_each(|&state| scene.place(state)),
            None if self.is_about_one_state() => scene.place(self.piece),
            None => {}
        }
        scene
    }

    /// How much of the last step has been drawn, from 0 to 1.
    fn progress(&self) -> f64 {
        self.player.search_tab().transition().map_or(1.0, |transition| transition.progress)
    }

    /// Where the states of a layer came from, if a few came from another board.
    fn show_arrivals(&self, scene: &mut Scene) {
        /// A larger layer is not scanned.
        const LARGEST_LAYER: usize = 100;
        let layer = self.search.moment.waiting_stretch();
        let has_own_pieces = self.plan.placed_pieces.is_some();
        if !self.search.shows_frontier || has_own_pieces || layer.len() > LARGEST_LAYER {
            return;
        }
        let moves = layer.filter_map(|entry| Some((entry.parent()?.0.state(), entry.state())));
        let crossings: Vec<_> = moves.filter(|(from, to)| from.plane != to.plane).collect();
        if crossings.len() <= MOST_LAYER_LINKS {
            for (from, to) in crossings {
                scene.link(from, to, Ink::Moving, self.progress());
            }
        }
    }

    /// The current state, with its last move if the steps are by move, and otherwise the links to
    /// the states that it has found.
    fn show_expansion(&self, scene: &mut Scene) {
        let (tab, has_own_pieces) = (self.player.search_tab(), self.plan.placed_pieces.is_some());
        if !self.search.moment.is_last() && !has_own_pieces {
            scene.mark(self.piece, Tone::Current);
        }
        if let (StepSize::Move, Some(&attempt)) = (tab.step_size(), self.attempts.last()) {
            show_move(scene, self.side.trace.understood(), attempt, self.progress());
            // A slide that places its own pieces shows no others, not even a ghost.
            return scene.pieces.retain(|_| !has_own_pieces);
        }
        for &attempt in &self.attempts {
            if let Verdict::Queued(to) = attempt.verdict {
                scene.link(attempt.from, to, Ink::Moving, self.progress());
            }
        }
    }

    /// The faulty state, and the walls that a move to it goes through.
    fn show_fault(&self, scene: &mut Scene, finding: Finding) {
        let (map, printed) = (scene.map, finding.fault.state);
        if let Some(cell) = printed.cell(map) {
            let nearest = printed.plane.clamp(0, map.planes() as i64 - 1) as usize;
            scene.mark(cell.in_plane(nearest), Tone::Fault);
        }
        let made =
            self.attempts.last().filter(|attempt| matches!(attempt.verdict, Verdict::Queued(_)));
        if let Some(&Attempt { from, mv, .. }) =
            made.filter(|attempt| map.apply(attempt.from, attempt.mv).is_err())
            && printed.state(map).is_some_and(|to| scene.shows(to) || mv.is_turn())
        {
            scene.blockers = blocking_walls(map, from, mv).collect();
        }
    }

    /// Whether there is one state for the piece to stand on: the start, the goal, or the current
    /// state. On a whole layer it would hide a distance, and seem to walk a path of its own.
    fn is_about_one_state(&self) -> bool {
        let (tab, trace) = (self.player.search_tab(), &self.side.trace);
        let is_at_an_end = tab.focus(self.side).distance() == 0
            || self.search.moment.is_last() && trace.map().is_goal(self.piece);
        let is_on_a_layer = tab.is_watching() && tab.is_between_layers();
        tab.prediction().is_none() && (is_at_an_end || !is_on_a_layer)
    }
}

/// The states that are marked, or once the layer is revealed, all that were judged.
pub fn prediction_marks(prediction: &Prediction) -> Vec<(State, Tone)> {
    let tone = |judgement| match judgement {
        Judgement::Revealed(..) => Tone::Waiting,
        Judgement::Hit(..) => Tone::Hit,
        Judgement::Miss(..) => Tone::Miss,
        Judgement::Wrong(_) => Tone::False,
    };
    match &prediction.results {
        Some(results) => results.iter().map(|&(state, result)| (state, tone(result))).collect(),
        None => prediction.marks.iter().map(|&state| (state, Tone::Marked)).collect(),
    }
}

/// The state that an attempt leads to, or would if the board had room. `None` if it is not made.
fn landing(map: &Map, Attempt { from, mv, verdict }: Attempt) -> Option<State> {
    match verdict {
        Verdict::Queued(to) | Verdict::Visited(to) => Some(to),
        Verdict::Refused(Refusal::NoJumpsLeft) => None,
        Verdict::Refused(Refusal::LeftOut) => map.apply(from, mv).ok(),
        Verdict::Refused(_) => Some(map.aimed_at(from, mv)),
    }
}

/// One move, made by a ghost on the board where it lands, with the room that it needs.
/// `understood` is the map with the rules that the search follows.
pub fn show_move(scene: &mut Scene, understood: &Map, attempt: Attempt, progress: f64) {
    /// How far a piece of one cell gets towards a wall, as a share of its move.
    const BUMP: f64 = 0.55;
    let Attempt { from, mv, verdict } = attempt;
    let Some(to) = landing(scene.map, attempt) else { return };
    scene.link(from, to, Ink::Moving, progress);
    if !scene.shows(to) {
        return;
    }
    if mv.is_turn() {
        scene.show_room_to_turn(from, mv);
    }
    match verdict {
        Verdict::Visited(_) => scene.mark(to, Tone::Visited),
        Verdict::Refused(Refusal::Wall(_)) => {
            let is_real = |&cell: &Cell| scene.map.grid().is_wall(cell);
            scene.blockers = blocking_walls(understood, from, mv).filter(is_real).collect();
        }
        Verdict::Refused(Refusal::Door(door)) => scene.blockers = vec![door],
        Verdict::Refused(Refusal::OffBoard) => scene.off_board = Some((from.cell, mv)),
        Verdict::Refused(Refusal::LeftOut) => scene.mark(to, Tone::Fault),
        _ => {}
    }
    // A ghost of one cell would hide what came of its move, so it is gone once it has arrived.
    let is_small = scene.map.cells_under(from).count() == 1;
    if progress < 1.0 || !is_small && verdict != Verdict::Refused(Refusal::LeftOut) {
        let is_stopped = is_small && matches!(verdict, Verdict::Refused(_));
        let progress = if is_stopped { progress * BUMP } else { progress };
        scene.pieces.push(Piece { from, motion: Some((mv, progress)), is_ghost: true });
    }
}

fn blocking_walls(map: &Map, from: State, mv: Move) -> impl Iterator<Item = Cell> {
    map.room_for(from, mv).filter(|&cell| map.grid().is_wall(cell))
}
