//! Putting the player where a slide wants it.

use super::LessonErrorKind;
use super::setup::{Activity, At, KeyError, Setup};
use crate::tui::controls::{Direction, Tab};
use crate::tui::player::{Panels, Player, Prediction, Transition, ViewOptions};

impl Setup {
    /// Does as much as can be done with a new `player`, and reports the first thing that cannot.
    pub fn apply_to(&self, player: &mut Player) -> Result<(), KeyError> {
        player.set_panels(Panels {
            chosen: self.panels.clone(),
            hidden: false,
            notation: self.notation,
        });
        player.set_view_options(ViewOptions {
            merged: self.merged,
            tree: self.show == Activity::Tree,
            ..ViewOptions::default()
        });
        player.present(self.overlay.clone());
        let sought = self.seek(player).map_err(|kind| ("at", kind));
        let begun = self.begin(player);
        if self.run && self.can_run() {
            player.play();
        }
        sought.and(begun)
    }

    /// Whether only a search can tell that [`apply_to`](Self::apply_to) will succeed.
    pub fn may_fail(&self) -> bool {
        !matches!(self.at, At::Start | At::End)
            || self.show == Activity::Predict
            || self.inspect.is_some()
    }

    fn seek(&self, player: &mut Player) -> Result<(), LessonErrorKind> {
        let moves = player.searches().longest_path();
        let within = |asked: u64| {
            if asked <= moves as u64 {
                Ok(())
            } else {
                Err(LessonErrorKind::PastTheEnd(moves as u64))
            }
        };
        match self.at {
            At::Start => {}
            At::After(made, _) if self.show == Activity::Solution => {
                player.walk(made as usize);
                within(made)?;
            }
            At::After(steps, step_size) => {
                let time = player.searches().stop(step_size, steps);
                player.seek_with_step_size(time.unwrap_or(u64::MAX), step_size);
                time.map_err(LessonErrorKind::PastTheEnd)?;
            }
            At::Difference if !player.go_to_difference() => {
                return Err(LessonErrorKind::NoDifference);
            }
            At::Cause if !player.go_to_cause() => return Err(LessonErrorKind::NoCause),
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

    /// Opens the tab or the mode that the step asks for.
    fn begin(&self, player: &mut Player) -> Result<(), KeyError> {
        match (self.show, self.inspect) {
            (Activity::Search | Activity::Tree, Some(state)) => {
                player.inspect(state);
                if player.search_tab().cursor() != state {
                    return Err(("inspect", LessonErrorKind::OffBoard));
                }
            }
            (Activity::Solution, _) => player.show_tab(Tab::Solution),
            (Activity::Play, _) => player.show_tab(Tab::Play),
            (Activity::Predict, _) => {
                let layer = player.search_tab().layer() + 1;
                let exists = layer <= Prediction::last_layer(&player.searches().correct.trace);
                if !exists || player.predict().is_some() {
                    return Err(("show", LessonErrorKind::NothingToPredict));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Draws the last step to the slide's moment, as if → had just been pressed.
    pub fn animate_arrival(&self, player: &mut Player) {
        if matches!(self.at, At::After(1.., _)) && player.watches_search() && !self.run {
            let from = player.searches().step(
                player.search_tab().time(),
                player.search_tab().step_size(),
                Direction::Back,
            );
            player.show_transition(Transition { from, progress: 0.0 });
        }
    }
}
