//! Searches that are kept between slides, so that a map is searched once.

use crate::map::Map;
use crate::mistake::Mistake;
use crate::player::{Player, Searches};

/// Past either limit, the searches used longest ago are dropped. The last one always stays.
const MOST_MAPS: usize = 64;
const MOST_STATES: usize = 20_000_000;

#[derive(Default)]
pub struct Shelf(Vec<Searches>);

impl Shelf {
    /// A new player, on the searches from the shelf if they are there.
    pub fn player(&mut self, map: &Map, mistake: Option<Mistake>) -> Player {
        let Some(place) = self.0.iter().rposition(|searches| searches.map() == map) else {
            return Player::new(map, mistake);
        };
        let mut searches = self.0.remove(place);
        if searches.mistake() != mistake {
            searches.set_mistake(mistake);
        }
        Player::of(searches, mistake)
    }

    pub fn keep(&mut self, player: Player) {
        self.0.push(player.searches);
        let size = |searches: &Searches| -> usize {
            searches
                .sides()
                .map(|side| side.trace.entries().len().max(side.trace.map().states()))
                .sum()
        };
        while self.0.len() > MOST_MAPS
            || self.0.len() > 1 && self.0.iter().map(size).sum::<usize>() > MOST_STATES
        {
            self.0.remove(0);
        }
    }
}
