//! Getting a player the searches that it lacks. Until they come it shows their first moment.

use super::{Game, Panels, Player, Searches};
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::solver::search::{SearchControl, Stopped};
use crate::tui::controls::Tab;
use crate::tui::task::Work;

/// Searches that were ordered, and why the mistaken one is not among them.
pub struct Delivery(Searches, Option<Stopped>);

impl Player {
    /// A player that has yet to [order](Self::order) its searches.
    pub fn unsearched(map: &Map, mistake: Option<Mistake>) -> Self {
        Self { mistake, ..Self::of(Searches::not_begun(map)) }
    }

    /// Goes on to a changed map, from its start but looking at it in the same way.
    pub fn replace_map(&mut self, map: &Map) {
        let Self { tab, step_size, tree, camera, .. } = *self;
        let merged = self.merged.filter(|_| self.map().planes() == map.planes());
        let (panels, new) = (self.panels.clone(), Self::unsearched(map, self.mistake));
        self.give_way_to(Self { tab, step_size, tree, camera, merged, panels, ..new });
    }

    /// Gives way to `next`, which takes over its searches as spent.
    pub fn give_way_to(&mut self, next: Self) {
        let Self { searches, spent, .. } = std::mem::replace(self, next);
        self.spent = spent;
        self.spent.extend(
            [searches.right]
                .into_iter()
                .chain(searches.wrong)
                .filter(|side| side.trace.has_begun()),
        );
    }

    /// The work of freeing the searches that it no longer shows.
    pub fn free_spent(&mut self) -> Option<Work> {
        (!self.spent.is_empty()).then(|| Work::freeing(std::mem::take(&mut self.spent)))
    }

    /// Asks for `mistake` beside the right search, from the start, or for none.
    pub fn compare(&mut self, mistake: Option<Mistake>) {
        self.mistake = mistake;
        if mistake != self.searches.mistake() {
            self.spent.extend(self.searches.take_wrong());
            self.merged = None;
            self.show_tab(Tab::Search);
            let panels = Panels { notation: self.panels.notation, ..Panels::default() };
            (self.walked, self.walk_to, self.panels) = (0.0, 0, panels);
            self.seek(0);
        }
    }

    /// The size of the work that makes the searches which it lacks, and that work. A right search
    /// that it has already goes along, and comes back whatever happens to the other.
    pub fn order(
        &mut self,
    ) -> Option<(usize, impl FnOnce(&SearchControl) -> Result<Delivery, Stopped> + use<>)> {
        let mistake = self.mistake.filter(|mistake| mistake.fits(self.map()));
        let lacking = usize::from(!self.searches.have_begun())
            + usize::from(mistake != self.searches.mistake());
        let stand_in = (lacking > 0).then(|| Searches::not_begun(self.map()))?;
        let mut searches = std::mem::replace(&mut self.searches, stand_in);
        Some((Searches::size(self.map(), lacking), move |effort: &SearchControl| {
            if !searches.have_begun() {
                searches = Searches::new(searches.map(), None, effort)?;
            }
            let stopped = searches.set_mistake(mistake, effort).err();
            Ok(Delivery(searches, stopped))
        }))
    }

    /// Takes what it ordered, and says why if the mistaken search is missing.
    pub fn receive(&mut self, Delivery(searches, stopped): Delivery) -> Option<Stopped> {
        self.searches = searches;
        self.mistake.take_if(|_| stopped.is_some());
        if self.game.moves.is_empty() {
            self.game = Game::new(&self.searches.right);
        }
        stopped
    }
}
