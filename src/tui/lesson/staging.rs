//! Putting the player where a slide wants it.

use super::LessonFault;
use super::setup::{Activity, At, Blame, Setup};
use crate::tui::controls::{Direction, Tab};
use crate::tui::player::{Player, Prediction, Score, Staging, Transition};

impl Setup {
    /// Does as much as can be done with a new `player`, and reports the first thing that cannot.
    pub fn stage(&self, player: &mut Player) -> Result<(), Blame> {
        player.panels.chosen.clone_from(&self.panels);
        (player.panels.notation, player.merged) = (self.notation, self.merged);
        player.tree = self.show == Activity::Tree;
        player.staging = Staging { is_quiet: true, ..self.staging.clone() };
        let sought = self.seek(player).map_err(|fault| ("at", fault));
        let begun = self.begin(player);
        if self.run && self.can_run() {
            player.play();
        }
        sought.and(begun)
    }

    /// Whether only a search can tell that [`stage`](Self::stage) will succeed.
    pub fn may_fail(&self) -> bool {
        !matches!(self.at, At::Start | At::End)
            || self.show == Activity::Predict
            || self.inspect.is_some()
    }

    fn seek(&self, player: &mut Player) -> Result<(), LessonFault> {
        let moves = player.searches.longest_path();
        let within = |asked: u64| match asked <= moves as u64 {
            true => Ok(()),
            false => Err(LessonFault::PastTheEnd(moves as u64)),
        };
        match self.at {
            At::Start => {}
            At::After(made, _) if self.show == Activity::Solution => {
                player.walk(made as usize);
                within(made)?;
            }
            At::After(steps, step_size) => {
                let time = player.searches.stop(step_size, steps);
                player.step_size = step_size;
                player.seek(time.unwrap_or(u64::MAX));
                time.map_err(LessonFault::PastTheEnd)?;
            }
            At::Difference if player.go_to_difference().is_some() => {
                return Err(LessonFault::NoDifference);
            }
            At::Cause if player.go_to_cause().is_some() => return Err(LessonFault::NoCause),
            At::Difference | At::Cause => {}
            At::End if self.show == Activity::Solution => player.walk(usize::MAX),
            At::End => player.seek(u64::MAX),
            At::Parent(parents) => {
                player.show_tracing((parents as f64 + 0.5) / moves.max(1) as f64);
                within(parents as u64)?;
            }
        }
        Ok(())
    }

    fn begin(&self, player: &mut Player) -> Result<(), Blame> {
        match (self.show, self.inspect) {
            (Activity::Search | Activity::Tree, Some(state)) => {
                player.inspect(state);
                if player.pointed() != state {
                    return Err(("inspect", LessonFault::OffBoard));
                }
            }
            (Activity::Solution, _) => player.show_tab(Tab::Solution),
            (Activity::Play, _) => player.show_tab(Tab::Play),
            (Activity::Predict, _) => {
                let layer = player.searches.layer_at(player.time) + 1;
                let exists = layer <= Prediction::last_layer(&player.searches.right.trace);
                if !exists || player.predict(layer, Score::default()).is_some() {
                    return Err(("show", LessonFault::NothingToPredict));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Draws the last step to the slide's moment, as if → had just been pressed.
    pub fn arrive(&self, player: &mut Player) {
        if matches!(self.at, At::After(1.., _)) && player.watches_search() && !self.run {
            let from = player.searches.step(player.time, player.step_size, Direction::Back);
            player.transition = Some(Transition { from, progress: 0.0 });
        }
    }
}
