//! How a slide sets up the player.

use super::LessonFault;
use crate::controls::{Panel, Tab};
use crate::map::{Cell, Map, State};
use crate::mistake::Mistake;
use crate::player::{Player, Prediction, Score, StepSize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub show: Activity,
    at: At,
    pub mistake: Option<Mistake>,
    panels: Option<Vec<Panel>>,
    merged: Option<bool>,
    inspect: Option<State>,
    run: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Search,
    Solution,
    Predict,
    Play,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum At {
    #[default]
    Start,
    After(u64, StepSize),
    Difference,
    Cause,
    End,
}

impl Setup {
    /// What a further step of the same slide starts from.
    pub fn continued(&self) -> Self {
        Self { run: false, ..self.clone() }
    }

    pub fn player(&self, map: &Map) -> Player {
        let mut player = Player::new(map, self.mistake);
        player.panels.chosen.clone_from(&self.panels);
        player.merged = self.merged;
        match self.at {
            At::Start => {}
            At::After(moves, _) if self.show == Activity::Solution => player.walk(moves as usize),
            At::After(steps, step_size) => {
                let time = player.searches.stops(step_size).nth(steps as usize);
                player.step_size = step_size;
                player.seek(time.unwrap_or(u64::MAX));
            }
            At::Difference => _ = player.go_to_difference(),
            At::Cause => _ = player.go_to_cause(),
            At::End if self.show == Activity::Solution => player.walk(usize::MAX),
            At::End => player.seek(u64::MAX),
        }
        match self.show {
            Activity::Search => self.inspect.into_iter().for_each(|state| player.inspect(state)),
            Activity::Solution => player.show_tab(Tab::Solution),
            Activity::Predict => {
                let layer = player.searches.layer_at(player.time) + 1;
                if layer <= Prediction::last_layer(&player.searches.right.trace) {
                    player.predict(layer, Score::default());
                }
            }
            Activity::Play => player.show_tab(Tab::Play),
        }
        if self.run
            && self.inspect.is_none()
            && matches!(self.show, Activity::Search | Activity::Solution)
        {
            player.play();
        }
        player
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), LessonFault> {
        let words: Vec<&str> =
            value.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).collect();
        match key {
            "show" => {
                self.show = match value {
                    "search" => Activity::Search,
                    "solution" => Activity::Solution,
                    "predict" => Activity::Predict,
                    "play" => Activity::Play,
                    _ => return Err(LessonFault::Expected("search, solution, predict, play")),
                };
            }
            "at" => {
                self.at = at(&words).ok_or(LessonFault::Expected(
                    "start, layer N, state N, move N, difference, cause, end",
                ))?
            }
            "mistake" if value == "none" => self.mistake = None,
            "mistake" => {
                self.mistake = Some(
                    Mistake::named(value)
                        .ok_or(LessonFault::Expected("none, `logjump list mistakes`"))?,
                )
            }
            "panels" => {
                let panels = words.iter().filter(|&&word| word != "none").map(|&word| match word {
                    "queue" => Ok(Panel::Queue),
                    "code" => Ok(Panel::Code),
                    "chart" => Ok(Panel::Chart),
                    _ => Err(LessonFault::Expected("queue, code, chart, none")),
                });
                self.panels = Some(panels.collect::<Result<_, _>>()?);
            }
            "planes" => self.merged = Some(either(value, "merged, apart")?),
            "run" => self.run = either(value, "yes, no")?,
            "inspect" if value == "none" => self.inspect = None,
            "inspect" => match words
                .iter()
                .map(|word| word.parse())
                .collect::<Result<Vec<usize>, _>>()
                .as_deref()
            {
                Ok(&[row, col]) => self.inspect = Some(Cell::new(row, col).in_plane(0)),
                Ok(&[row, col, plane]) => self.inspect = Some(Cell::new(row, col).in_plane(plane)),
                _ => return Err(LessonFault::Expected("ROW COL, ROW COL PLANE, none")),
            },
            _ => return Err(LessonFault::UnknownKey(key.to_owned())),
        }
        Ok(())
    }

    /// Checks that `player` could do as asked. The error names the key at fault.
    pub fn check(&self, player: &Player) -> Result<(), (&'static str, LessonFault)> {
        let searches = &player.searches;
        match self.at {
            At::After(asked, step_size) => {
                let steps = match self.show {
                    Activity::Solution => searches.longest_path() as u64,
                    _ => searches.stops(step_size).skip(1).take(asked as usize).count() as u64,
                };
                if asked > steps {
                    return Err(("at", LessonFault::PastTheEnd(steps)));
                }
            }
            At::Cause if searches.cause.is_none() => return Err(("at", LessonFault::NoCause)),
            At::Difference if searches.difference.is_none() => {
                return Err(("at", LessonFault::NoDifference));
            }
            _ => {}
        }
        if self.show == Activity::Predict && self.mistake.is_some() {
            return Err(("mistake", LessonFault::MistakeInPrediction));
        }
        if self.show == Activity::Predict && player.prediction().is_none() {
            return Err(("show", LessonFault::NothingToPredict));
        }
        match self.inspect {
            Some(state) if self.show == Activity::Search && state != player.pointed() => {
                Err(("inspect", LessonFault::OffBoard))
            }
            _ => Ok(()),
        }
    }
}

fn at(words: &[&str]) -> Option<At> {
    Some(match *words {
        ["start"] => At::Start,
        ["difference"] => At::Difference,
        ["cause"] => At::Cause,
        ["end"] => At::End,
        ["layer", n] => At::After(n.parse().ok()?, StepSize::Layer),
        ["state", n] => At::After(n.parse().ok()?, StepSize::State),
        ["move", n] => At::After(n.parse().ok()?, StepSize::Move),
        _ => return None,
    })
}

/// Whether `value` is the first of the two `choices`.
fn either(value: &str, choices: &'static str) -> Result<bool, LessonFault> {
    let place = choices.split(", ").position(|choice| choice == value);
    place.map(|place| place == 0).ok_or(LessonFault::Expected(choices))
}
