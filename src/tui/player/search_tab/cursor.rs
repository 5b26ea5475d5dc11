//! The two modes of the Search tab that have a cursor: Inspect and Predict.

use super::{Mode, SearchTab, Transition};
use crate::solver::map::State;
use crate::solver::search::Entry;
use crate::tui::controls::{Action, Arrow, Pointer};
use crate::tui::player::{PlayerNotice, Prediction, Score, Side, StepSize};

impl SearchTab {
    /// The state under the cursor.
    pub fn cursor(&self) -> State {
        self.cursor
    }

    pub fn prediction(&self) -> Option<&Prediction> {
        if let Mode::Predict(prediction) = &self.mode { Some(prediction) } else { None }
    }

    /// The entry of the correct search that is under the cursor.
    pub fn inspected(&self) -> Option<Entry<'_>> {
        self.inspected_on(&self.searches.correct)
    }

    /// The entry of `side` under the cursor. On the merged board, it is the first entry that was
    /// queued for the cell, in any plane.
    pub fn inspected_on<'a>(&self, side: &'a Side) -> Option<Entry<'a>> {
        if self.is_merged() {
            side.trace.first_on(self.cursor.cell)
        } else {
            side.trace.reached(self.cursor)
        }
    }

    pub(in crate::tui::player) fn inspect(&mut self, state: State) {
        self.mode = Mode::Inspect;
        self.point_at(state);
    }

    /// The layer to ask for: the next one, or layer 1 again after the last.
    pub(in crate::tui::player) fn layer_to_predict(&self) -> Result<usize, PlayerNotice> {
        let (trace, wanted) = (&self.searches.correct.trace, self.layer() + 1);
        let last = Prediction::last_layer(trace);
        let layer = if wanted > last { 1 } else { wanted };
        if last == 0 {
            return Err(PlayerNotice::NothingToPredict);
        }
        if !Prediction::is_markable(trace, layer) {
            return Err(PlayerNotice::TooManyToMark);
        }
        Ok(layer)
    }

    /// Stops the search just before `layer`, and asks the user to mark its states.
    pub(in crate::tui::player) fn predict(&mut self, layer: usize, score: Score) {
        let waiting = self.searches.correct.trace.layer(layer - 1);
        let front = waiting.and_then(|mut entries| entries.next()).map(Entry::state);
        self.set_step_size(StepSize::Layer);
        self.seek(self.searches.layer_start(layer - 1));
        self.point_at(front.unwrap_or_default());
        self.mode = Mode::Predict(Prediction::new(layer, score));
    }

    /// Starts from the `score` of a prediction of `layer`, if a later layer is being asked for.
    pub(in crate::tui::player) fn carry_score(&mut self, layer: usize, score: Score) {
        if let Mode::Predict(prediction) = &mut self.mode
            && layer < prediction.layer
        {
            prediction.score = score;
        }
    }

    /// Shows the predicted layer, and puts the cursor on the first result. Errors come first.
    pub(in crate::tui::player) fn reveal(&mut self) {
        let Mode::Predict(prediction) = &mut self.mode else { return };
        prediction.reveal(&self.searches.correct.trace);
        let first = prediction.results.iter().flatten().next().map(|&(state, _)| state);
        // If nothing was marked there is nothing to judge, so the layer grows as in any step.
        let growth = Transition { from: self.time, progress: 0.0 };
        self.transition = prediction.marks.is_empty().then_some(growth);
        self.time = self.searches.layer_start(prediction.layer);
        self.point_at(first.unwrap_or(self.cursor));
    }

    pub(in crate::tui::player) fn act_with_cursor(
        &mut self,
        action: Action,
    ) -> Option<PlayerNotice> {
        match (action, &mut self.mode) {
            (Action::Arrow(arrow), Mode::Inspect) if self.options.tree => self.move_in_tree(arrow),
            (Action::Arrow(arrow), _) => self.move_on_board(arrow),
            (Action::Point(Pointer { cell, plane, dragged, .. }), _) => {
                self.point_at(cell.in_plane(plane.unwrap_or(self.cursor.plane)));
                if !dragged {
                    return self.act_with_cursor(Action::Mark);
                }
            }
            (Action::Mark, Mode::Predict(prediction)) => prediction.toggle(self.cursor),
            (Action::Pick(row), Mode::Predict(prediction)) => {
                let &(state, _) = prediction.results.as_ref()?.get(row)?;
                self.point_at(state);
            }
            (Action::Confirm, Mode::Predict(Prediction { results: None, .. })) => self.reveal(),
            (Action::Confirm, &mut Mode::Predict(Prediction { layer, score, .. })) => {
                return self.predict_after(layer, score);
            }
            (Action::Pick(plane), Mode::Inspect) => self.point_at(self.cursor.cell.in_plane(plane)),
            (Action::Confirm, Mode::Inspect) => self.go_to_inspected(),
            _ => {}
        }
        None
    }

    /// Asks for the layer after `layer`. If `layer` was the last, returns the final score instead.
    fn predict_after(&mut self, layer: usize, score: Score) -> Option<PlayerNotice> {
        if layer >= Prediction::last_layer(&self.searches.correct.trace) {
            self.put_cursor_away();
            self.seek(self.searches.end());
            return Some(PlayerNotice::FinalScore(score));
        }
        match self.layer_to_predict() {
            Ok(next) => self.predict(next, score),
            Err(notice) => return Some(notice),
        }
        None
    }

    /// Goes to the move that queued the inspected state, if a search reaches it.
    fn go_to_inspected(&mut self) {
        let queued_at = self.searches.inspected_sides().find_map(|side| {
            Some(self.searches.shared_time(side, self.inspected_on(side)?.queued_at()))
        });
        if let Some(time) = queued_at {
            self.put_cursor_away();
            self.set_step_size(StepSize::Move);
            self.seek(time);
        }
    }

    fn point_at(&mut self, state: State) {
        if self.searches.map().grid().contains(state.cell) {
            self.cursor = state.cell.in_plane(state.plane.min(self.searches.planes() - 1));
        }
    }

    /// Moves the cursor to a parent, to a child, or along a layer. From a state that is not in the
    /// tree, any arrow takes it to the state that the search is working on.
    fn move_in_tree(&mut self, arrow: Arrow) {
        let is_in_tree = |side| self.moment(side).reached(self.cursor).is_some();
        let next = if self.searches.inspected_sides().any(is_in_tree) {
            self.searches.inspected_sides().find_map(|side| self.neighbour_in_tree(side, arrow))
        } else {
            Some(self.focus(&self.searches.correct).state())
        };
        if let Some(state) = next {
            self.point_at(state);
        }
    }

    fn neighbour_in_tree(&self, side: &Side, arrow: Arrow) -> Option<State> {
        let moment = self.moment(side);
        let entry = moment.reached(self.cursor)?;
        let next = match arrow {
            Arrow::Left => entry.parent()?.0,
            Arrow::Right => entry.children().next()?,
            Arrow::Up | Arrow::Down => {
                let index = arrow.direction().step_within(entry.index(), moment.visited().len());
                moment.visited().nth(index).filter(|other| other.distance() == entry.distance())?
            }
        };
        (next.index() < moment.visited().len()).then(|| next.state())
    }

    /// The boards lie side by side, so the cursor leaves one at its edge and enters the next.
    fn move_on_board(&mut self, arrow: Arrow) {
        let grid = self.searches.map().grid();
        if let Some(cell) = grid.neighbour(self.cursor.cell, arrow.offset()) {
            self.cursor.cell = cell;
            return;
        }
        let boards = self.boards_to_visit();
        let index =
            arrow.direction().step_within(boards.index_of(self.cursor.plane), boards.count());
        let plane = boards.plane(index);
        let is_sideways = matches!(arrow, Arrow::Left | Arrow::Right);
        if is_sideways && plane != self.cursor.plane && !self.is_merged() {
            self.cursor.cell.col = grid.cols() - 1 - self.cursor.cell.col;
            self.cursor.plane = plane;
        }
    }
}
