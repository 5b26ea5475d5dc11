//! The two modes of the search that have a cursor: Inspect and Predict.

use super::predict::{Prediction, Score};
use super::{Player, PlayerNotice, Side, StepSize, Transition};
use crate::solver::map::State;
use crate::solver::search::Entry;
use crate::tui::controls::{Action, Arrow, Pointer, Tab};

#[derive(Default)]
pub enum Mode {
    #[default]
    Watch,
    Inspect,
    Predict(Prediction),
}

impl Player {
    pub fn prediction(&self) -> Option<&Prediction> {
        if let Mode::Predict(prediction) = &self.mode { Some(prediction) } else { None }
    }

    /// The state under the cursor.
    pub fn pointed(&self) -> State {
        self.cursor.in_plane(self.plane)
    }

    /// The entry of the right search that the inspector is about.
    pub fn inspected(&self) -> Option<Entry<'_>> {
        self.inspected_on(&self.searches.right)
    }

    /// The entry of `side` under the cursor. On the merged board, that is the cell's first.
    pub fn inspected_on<'a>(&self, Side { trace, .. }: &'a Side) -> Option<Entry<'a>> {
        if self.is_merged() { trace.first_on(self.cursor) } else { trace.reached(self.pointed()) }
    }

    pub fn inspect(&mut self, at: State) {
        self.show_tab(Tab::Search);
        self.mode = Mode::Inspect;
        self.point_at(at);
    }

    pub(super) fn point_at(&mut self, state: State) {
        if self.map().grid().contains(state.cell) {
            self.cursor = state.cell;
            self.plane = state.plane.min(self.planes() - 1);
        }
    }

    /// Stops before `layer`, or before the first if the search has no such layer.
    pub fn predict(&mut self, layer: usize, score: Score) -> Option<PlayerNotice> {
        let trace = &self.searches.right.trace;
        let last = Prediction::last_layer(trace);
        let layer = if layer > last { 1 } else { layer };
        if last == 0 {
            return Some(PlayerNotice::NothingToPredict);
        }
        if !Prediction::is_markable(trace, layer) {
            return Some(PlayerNotice::TooManyToMark);
        }
        let front = trace.layer(layer - 1).and_then(|mut entries| entries.next()).map(Entry::state);
        self.compare(None);
        self.show_tab(Tab::Search);
        (self.step_size, self.camera.follows) = (StepSize::Layer, true);
        self.seek(self.searches.layer_start(layer - 1));
        self.point_at(front.unwrap_or_default());
        self.mode = Mode::Predict(Prediction::new(layer, score));
        None
    }

    /// Shows the predicted layer, and puts the cursor on the first thing that was wrong.
    pub fn reveal(&mut self) {
        let Mode::Predict(prediction) = &mut self.mode else { return };
        prediction.reveal(&self.searches.right.trace);
        let first = prediction.results.iter().flatten().next().map(|&(state, _)| state);
        // With no marks to hold against it, the layer grows as it would in a step.
        let growth = Transition { from: self.time, progress: 0.0 };
        self.transition = prediction.marks.is_empty().then_some(growth);
        self.time = self.searches.layer_start(prediction.layer);
        self.point_at(first.unwrap_or(self.pointed()));
    }

    pub(super) fn act_with_cursor(&mut self, action: Action) -> Option<PlayerNotice> {
        match (action, &mut self.mode) {
            (Action::Arrow(arrow), Mode::Inspect) if self.tree => self.climb(arrow),
            (Action::Arrow(arrow), _) => self.move_cursor(arrow),
            (Action::Point(Pointer { cell, plane, dragged, .. }), _) => {
                self.point_at(cell.in_plane(plane.unwrap_or(self.plane)));
                self.camera.follows = false;
                if !dragged {
                    return self.act_with_cursor(Action::Mark);
                }
            }
            (Action::Mark, Mode::Predict(prediction)) => {
                prediction.toggle(self.cursor.in_plane(self.plane))
            }
            (Action::Pick(row), Mode::Predict(prediction)) => {
                let &(state, _) = prediction.results.as_ref()?.get(row)?;
                self.point_at(state);
            }
            (Action::Confirm, Mode::Predict(Prediction { results: None, .. })) => self.reveal(),
            (Action::Confirm, &mut Mode::Predict(Prediction { layer, score, .. })) => {
                if layer < Prediction::last_layer(&self.searches.right.trace) {
                    return self.predict(layer + 1, score);
                }
                self.mode = Mode::Watch;
                self.seek(self.searches.end());
                return Some(PlayerNotice::FinalScore(score));
            }
            (Action::Pick(plane), Mode::Inspect) => self.point_at(self.cursor.in_plane(plane)),
            (Action::Confirm, Mode::Inspect) => {
                let time = self.inspected_sides().find_map(|side| {
                    Some(self.searches.shared_time(side, self.inspected_on(side)?.queued_at()))
                })?;
                (self.mode, self.step_size) = (Mode::Watch, StepSize::Move);
                self.seek(time);
            }
            _ => {}
        }
        None
    }

    /// In the tree, the cursor goes to a parent, a child, or along a layer.
    fn climb(&mut self, arrow: Arrow) {
        let climbed = |side| {
            let moment = self.moment(side);
            let entry = moment.reached(self.pointed())?;
            let next = match arrow {
                Arrow::Left => entry.parent()?.0,
                Arrow::Right => entry.children().next()?,
                _ => {
                    let index = arrow.direction().clamped(entry.index(), moment.visited().len());
                    moment
                        .visited()
                        .nth(index)
                        .filter(|other| other.distance() == entry.distance())?
                }
            };
            (next.index() < moment.visited().len()).then(|| next.state())
        };
        let is_on_a_tree =
            self.inspected_sides().any(|side| self.moment(side).reached(self.pointed()).is_some());
        let next = match is_on_a_tree {
            true => self.inspected_sides().find_map(climbed),
            false => Some(self.focus(&self.searches.right).state()),
        };
        if let Some(state) = next {
            self.point_at(state);
        }
    }

    /// The boards lie side by side, so the cursor leaves one at its edge and enters the next.
    fn move_cursor(&mut self, arrow: Arrow) {
        let grid = self.map().grid();
        let (last_col, inside) = (grid.cols() - 1, grid.neighbour(self.cursor, arrow.offset()));
        let plane = arrow.direction().clamped(self.plane, self.planes());
        self.camera.follows = true;
        if let Some(cell) = inside {
            self.cursor = cell;
        } else if !self.is_merged()
            && plane != self.plane
            && matches!(arrow, Arrow::Left | Arrow::Right)
        {
            (self.plane, self.cursor.col) = (plane, last_col - self.cursor.col);
        }
    }
}
