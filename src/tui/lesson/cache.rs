//! Searches that are kept between slides, so that a map is searched once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::solver::map::Map;
use crate::solver::search::{SearchControl, Stopped};
use crate::solver::variant::Variant;
use crate::tui::player::{Player, Searches};

/// Past either limit, the searches used longest ago are dropped.
const MOST_MAPS: usize = 64;
const MOST_STATES: usize = 20_000_000;

/// Clones share their contents, so the thread that searches can hold one.
#[derive(Clone, Default)]
pub struct SearchCache(Arc<Mutex<Vec<Searches>>>);

impl SearchCache {
    /// A new player, on the searches from the cache if they are there.
    pub fn player(
        &self,
        map: &Map,
        variant: Option<Variant>,
        effort: &SearchControl,
    ) -> Result<Player, Stopped> {
        let mut kept = self.lock();
        let index = kept.iter().rposition(|searches| searches.map() == map);
        let found = index.map(|index| kept.remove(index));
        // Room is made only now, since the next slide is likeliest to want what the last one left.
        let size = |searches: &Searches| -> usize {
            searches
                .sides()
                .map(|side| side.trace.entries().len().max(side.trace.map().states()))
                .sum()
        };
        while kept.len() > MOST_MAPS || kept.iter().map(size).sum::<usize>() > MOST_STATES {
            kept.remove(0);
        }
        drop(kept);
        let mut searches = found.map_or_else(|| Searches::new(map, None, effort), Ok)?;
        if searches.variant() != variant {
            searches.set_variant(variant, effort)?;
        }
        Ok(Player::new(searches))
    }

    /// Keeps the searches of a player that is no longer shown.
    pub fn keep(&self, player: Player) {
        self.lock().push(player.into_searches());
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Searches>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
