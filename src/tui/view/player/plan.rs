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

    /// The boards show the search's marks, and not just the map.
    pub has_search_marks: bool,
    /// The boards show the cursor, if there is one.
    pub has_cursor: bool,
    /// Pieces that are drawn in place of the search's own.
    pub placed_pieces: Option<&'a [State]>,

    /// Each side of a comparison says how many states it queued, and its largest queue.
    pub has_side_counts: bool,
    pub side_counts_ink: Ink,

    /// A search that wastes work gets the chart that shows it, if there is spare room.
    pub offers_chart: bool,
    /// The panels are what the frame is about, so the boards give up more room to them.
    pub panels_are_subject: bool,

    /// There is a strip below the boards: the queue, or whatever the tab has in its place.
    pub has_strip: bool,
    pub strip_is_queue: bool,
    /// The moves of the current state are listed above the strip.
    pub has_moves: bool,
    pub has_legend: bool,
    /// The legend explains only the marks that change as the search runs.
    pub has_short_legend: bool,
}

impl<'a> Plan<'a> {
    pub fn new(player: &'a Player) -> Self {
        if player.is_presenting() { Self::for_slide(player) } else { Self::for_user(player) }
    }

    fn for_user(player: &'a Player) -> Self {
        let (panels, search) = (player.panels(), player.search_tab());
        let wants_queue =
            panels.chosen.as_ref().is_none_or(|chosen| chosen.contains(&Panel::Queue));
        let lists_moves = match search.mode() {
            Mode::Watch => search.step_size() == StepSize::Move,
            Mode::Inspect => true,
            Mode::Predict(_) => false,
        };
        Self {
            has_captions: true,
            is_centred: false,
            tree_spacing: 2,
            has_search_marks: true,
            has_cursor: true,
            placed_pieces: None,
            has_side_counts: true,
            side_counts_ink: Ink::Dim,
            offers_chart: player.searches().variant().is_some_and(Variant::keeps_the_answer),
            panels_are_subject: panels.notation != Notation::Pseudocode,
            has_strip: !panels.hidden && (wants_queue || !player.watches_search()),
            strip_is_queue: player.watches_search(),
            has_moves: player.tab() == Tab::Search && lists_moves,
            has_legend: true,
            has_short_legend: false,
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
            // A slide that places pieces before the search has begun is about the map itself.
            has_search_marks: placed_pieces.is_none() || search.time() > 0,
            // A prediction is about the whole layer, and the cursor would hide a part of it.
            has_cursor: !is_predicting,
            placed_pieces,
            // The counts matter only if the two searches differ in nothing but work.
            has_side_counts: player.searches().variant().is_some_and(Variant::keeps_the_answer),
            side_counts_ink: Ink::Text,
            offers_chart: false,
            panels_are_subject: true,
            has_strip: usual.has_strip && player.tab() != Tab::Play,
            // Nothing has been marked yet, so a prediction has the queue in place of its marks.
            strip_is_queue: usual.strip_is_queue || is_predicting,
            has_moves: usual.has_moves && !search.is_watching(),
            // A solution is shown by its path alone.
            has_legend: player.tab() != Tab::Solution,
            has_short_legend: true,
        }
    }
}
