//! What one frame of the player shows, decided once before any of it is drawn.
//!
//! While a slide is presenting, its text does the explaining, so the frame leaves out much of what
//! it shows to a user at the controls. This file is the only part of the player's view that tells
//! the two apart.

use crate::solver::map::State;
use crate::solver::variant::Variant;
use crate::support::theme::Ink;
use crate::tui::controls::{Notation, Panel, Tab};
use crate::tui::player::{Mode, Player, StepSize};

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    /// The sentence and the timeline are drawn below the stage.
    pub has_captions: bool,
    /// Things gather in the middle of their room, and the strips line up with the boards.
    pub is_centred: bool,
    /// The most rows from one node of a tree to the next.
    pub tree_spacing: u16,

    /// A board is titled even when it is the only one that there could be.
    pub titles_lone_board: bool,
    /// The boards show the search's marks, and not just the map.
    pub has_search_marks: bool,
    /// The boards show the cursor, if there is one, and the search's piece.
    pub has_cursor_and_piece: bool,
    /// Pieces that are drawn in place of the search's own.
    pub placed_pieces: Option<&'a [State]>,

    /// Each side of a comparison says how many states it queued, and its largest queue.
    pub has_side_counts: bool,
    pub side_counts_ink: Ink,

    /// Panels that nobody asked for fill the spare room.
    pub fills_with_panels: bool,
    /// The panels are what the frame is about, so the boards give up more room to them.
    pub panels_are_subject: bool,

    /// There is a strip below the boards: the queue, or whatever the tab has in its place.
    pub has_strip: bool,
    pub strip_is_queue: bool,
    /// The queue is followed by the number of visited states.
    pub counts_visited: bool,
    /// The moves of the current state are listed above the strip.
    pub has_moves: bool,
    /// The most rows that the legend takes.
    pub legend_rows: u16,
    /// The legend explains only the marks that change as the search runs.
    pub has_short_legend: bool,
    /// A limit on the rows below the boards, in place of the one that suits their scale.
    pub most_rows_below: Option<u16>,
}

impl<'a> Plan<'a> {
    pub fn new(player: &'a Player) -> Self {
        if player.is_presenting() { Self::for_slide(player) } else { Self::for_user(player) }
    }

    fn for_user(player: &'a Player) -> Self {
        let (panels, search) = (player.panels(), player.search_tab());
        let wants_queue =
            panels.chosen.as_ref().is_none_or(|chosen| chosen.contains(&Panel::Queue));
        let has_current_state = match search.mode() {
            Mode::Watch => search.step_size() != StepSize::Layer,
            Mode::Inspect => true,
            Mode::Predict(_) => false,
        };
        Self {
            has_captions: true,
            is_centred: false,
            tree_spacing: 2,
            titles_lone_board: true,
            has_search_marks: true,
            has_cursor_and_piece: true,
            placed_pieces: None,
            has_side_counts: true,
            side_counts_ink: Ink::Dim,
            fills_with_panels: player.followed().is_none(),
            panels_are_subject: panels.notation != Notation::Pseudocode,
            has_strip: !panels.hidden && (wants_queue || !player.watches_search()),
            strip_is_queue: player.watches_search(),
            counts_visited: true,
            has_moves: player.tab() == Tab::Search && has_current_state,
            legend_rows: 2,
            has_short_legend: false,
            most_rows_below: None,
        }
    }

    fn for_slide(player: &'a Player) -> Self {
        let (usual, search) = (Self::for_user(player), player.search_tab());
        let is_predicting = search.prediction().is_some();
        let placed_pieces = player.overlay().pieces.as_deref();
        Self {
            has_captions: false,
            is_centred: true,
            // A small tree spreads out, to be seen from the back of a room.
            tree_spacing: 4,
            titles_lone_board: false,
            // A slide that places pieces before the search has begun is about the map itself.
            has_search_marks: placed_pieces.is_none() || search.time() > 0,
            // A prediction is about the whole layer, and either of these would hide a part of it.
            has_cursor_and_piece: !is_predicting,
            placed_pieces,
            // The counts matter only if the two searches differ in nothing but work.
            has_side_counts: player.searches().variant().is_some_and(Variant::keeps_the_answer),
            side_counts_ink: Ink::Text,
            fills_with_panels: false,
            panels_are_subject: true,
            has_strip: usual.has_strip && player.tab() != Tab::Play,
            // Nothing has been marked yet, so a prediction has the queue in place of its marks.
            strip_is_queue: usual.strip_is_queue || is_predicting,
            counts_visited: false,
            has_moves: usual.has_moves && !search.is_watching(),
            // A solution is told by its path alone.
            legend_rows: if player.tab() == Tab::Solution { 0 } else { 1 },
            has_short_legend: true,
            // This is room for a legend and a bracketed queue, whether or not the slide has them.
            most_rows_below: Some(3),
        }
    }
}
