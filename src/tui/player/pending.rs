//! A map whose searches are not ready, with the settings that its player will start from.

use super::{Panels, Player, Searches, ViewOptions};
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, Stopped};
use crate::solver::variant::Variant;
use crate::tui::controls::{Action, Camera, Regions, Tab};

#[derive(Clone)]
pub struct Pending {
    map: Map,
    chosen_variant: Option<Variant>,
    tab: Tab,
    options: ViewOptions,
    camera: Camera,
    panels: Panels,
    is_presenting: bool,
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
            chosen_variant,
            tab: Tab::Search,
            options: ViewOptions::default(),
            camera: Camera::default(),
            panels: Panels::default(),
            is_presenting: false,
        }
    }

    pub fn for_slide(map: &Map) -> Self {
        Self { is_presenting: true, ..Self::new(map, None) }
    }

    /// The map and the settings of `player`.
    pub fn like(player: &Player) -> Self {
        Self {
            map: player.map().clone(),
            chosen_variant: player.chosen_variant,
            tab: player.tab,
            options: player.search_tab.options(),
            camera: player.camera,
            panels: player.panels.clone(),
            is_presenting: player.is_presenting,
        }
    }

    /// The same settings for another map. Merging is chosen anew if the number of planes differs.
    pub fn with_map(mut self, map: &Map) -> Self {
        if map.planes() != self.map.planes() {
            self.options.merged = None;
        }
        Self { map: map.clone(), ..self }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    /// With only the map to look at, the camera's actions are the only ones that do anything.
    pub fn act(&mut self, action: Action, regions: &Regions) {
        self.camera.act(action, regions);
    }

    /// Leaves the Play tab, as [`Player::back`] does, and says whether that was showing.
    pub fn back(&mut self) -> bool {
        let was_playing = self.tab == Tab::Play;
        if was_playing {
            self.tab = Tab::Search;
        }
        was_playing
    }

    /// The size of the job of making the searches, and that job, for another thread to run.
    pub fn job(&self) -> (usize, impl FnOnce(&SearchControl) -> Result<Finished, Stopped> + use<>) {
        let map = self.map.clone();
        let variant = self.chosen_variant.filter(|variant| variant.fits(&map));
        let size = Searches::size(&map, 1 + usize::from(variant.is_some()));
        let job = move |effort: &SearchControl| {
            let mut searches = Searches::new(&map, None, effort)?;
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
            chosen_variant: self.chosen_variant.filter(|_| finished.no_comparison.is_none()),
            ..Player::new(finished.searches)
        };
        player.set_view_options(self.options);
        player
    }
}
