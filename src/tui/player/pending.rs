//! A map whose searches are not ready, with the settings that its player will start from.

use super::{Overlay, Panels, Player, Searches, ViewOptions};
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, Stopped};
use crate::solver::variant::Variant;
use crate::tui::controls::{Camera, Tab};

#[derive(Clone)]
pub struct Pending {
    pub map: Map,
    pub tab: Tab,
    pub camera: Camera,
    pub is_presenting: bool,
    /// The player will open at the end of the search, and not at its start.
    pub opens_at_end: bool,
    chosen_variant: Option<Variant>,
    options: ViewOptions,
    panels: Panels,
    overlay: Overlay,
}

/// The searches that a [`Pending`] was waiting for.
pub struct Finished {
    searches: Searches,
    /// Why the second search is missing, if it was stopped.
    pub no_comparison: Option<Stopped>,
}

impl Pending {
    pub fn new(map: &Map, chosen_variant: Option<Variant>) -> Self {
        Self {
            map: map.clone(),
            tab: Tab::Search,
            camera: Camera::default(),
            is_presenting: false,
            opens_at_end: false,
            chosen_variant,
            options: ViewOptions::default(),
            panels: Panels::default(),
            overlay: Overlay::default(),
        }
    }

    pub fn for_slide(map: &Map) -> Self {
        Self { is_presenting: true, ..Self::new(map, None) }
    }

    /// The map and the settings of `player`.
    pub fn like(player: &Player) -> Self {
        Self {
            tab: player.tab,
            camera: player.camera,
            options: player.search_tab.options(),
            panels: player.panels.clone(),
            overlay: player.overlay.clone(),
            ..Self::new(player.map(), player.chosen_variant)
        }
    }

    /// The same settings for another map. Merging is chosen anew if the number of planes differs.
    pub fn with_map(mut self, map: &Map, opens_at_end: bool) -> Self {
        if map.planes() != self.map.planes() {
            self.options.merged = None;
        }
        Self { map: map.clone(), opens_at_end, ..self }
    }

    /// The size of the job of making the searches, and that job, for another thread to run. If
    /// there are `known` searches of this map, their correct search is not made again.
    pub fn job(
        &self,
        known: Option<Searches>,
    ) -> (usize, impl FnOnce(&SearchControl) -> Result<Finished, Stopped> + use<>) {
        let map = self.map.clone();
        let variant = self.chosen_variant.filter(|variant| variant.fits(&map));
        let size =
            Searches::size(&map, usize::from(known.is_none()) + usize::from(variant.is_some()));
        let job = move |effort: &SearchControl| {
            let mut searches = known.map_or_else(|| Searches::new(&map, None, effort), Ok)?;
            let no_comparison = searches.set_variant(variant, effort).err();
            Ok(Finished { searches, no_comparison })
        };
        (size, job)
    }

    /// The player for the searches that [`job`](Self::job) made.
    pub fn player(&self, finished: Finished) -> Player {
        let mut player = Player {
            tab: self.tab,
            camera: self.camera,
            panels: self.panels.clone(),
            overlay: self.overlay.clone(),
            chosen_variant: self.chosen_variant.filter(|_| finished.no_comparison.is_none()),
            ..Player::new(finished.searches)
        };
        player.set_view_options(self.options);
        if self.opens_at_end {
            player.seek(u64::MAX);
        }
        player
    }
}
