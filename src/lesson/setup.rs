//! How a slide sets up the player.

use logjump::internal::Mistake;
use logjump::{Cell, Map, State};

use super::Problem;
use crate::app::player::{Grain, Panel, Player, Prediction, Score, Tab};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub show: Show,
    at: At,
    pub mistake: Option<Mistake>,
    panels: Option<Vec<Panel>>,
    merged: Option<bool>,
    inspect: Option<State>,
    run: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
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
    After(u64, Grain),
    Difference,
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
        player.merged = self.merged.unwrap_or(player.merged);
        match self.at {
            At::Start => {}
            At::After(moves, _) if self.show == Show::Solution => player.walk(moves as usize),
            At::After(steps, grain) => {
                let time = player.searches.stops(grain).nth(steps as usize);
                player.grain = grain;
                player.seek(time.unwrap_or(u64::MAX));
            }
            At::Difference => _ = player.go_to_difference(),
            At::End if self.show == Show::Solution => player.walk(usize::MAX),
            At::End => player.seek(u64::MAX),
        }
        match self.show {
            Show::Search => self.inspect.into_iter().for_each(|state| player.inspect(state)),
            Show::Solution => player.show_tab(Tab::Solution),
            Show::Predict => {
                let layer = player.searches.layer_at(player.time) + 1;
                if layer <= Prediction::last_layer(&player.searches.right.trace) {
                    player.predict(layer, Score::default());
                }
            }
            Show::Play => player.show_tab(Tab::Play),
        }
        if self.run && self.inspect.is_none() && matches!(self.show, Show::Search | Show::Solution)
        {
            player.play();
        }
        player
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Problem> {
        let words: Vec<&str> =
            value.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).collect();
        match key {
            "show" => {
                self.show = match value {
                    "search" => Show::Search,
                    "solution" => Show::Solution,
                    "predict" => Show::Predict,
                    "play" => Show::Play,
                    _ => return Err(Problem::Expected("search, solution, predict, play")),
                };
            }
            "at" => {
                self.at = at(&words)
                    .ok_or(Problem::Expected("start, layer N, state N, move N, difference, end"))?
            }
            "mistake" if value == "none" => self.mistake = None,
            "mistake" => {
                self.mistake = Some(
                    Mistake::named(value)
                        .ok_or(Problem::Expected("none, `logjump list mistakes`"))?,
                )
            }
            "panels" => {
                let panels = words.iter().filter(|&&word| word != "none").map(|&word| match word {
                    "queue" => Ok(Panel::Queue),
                    "code" => Ok(Panel::Code),
                    "chart" => Ok(Panel::Chart),
                    _ => Err(Problem::Expected("queue, code, chart, none")),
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
                _ => return Err(Problem::Expected("ROW COL, ROW COL PLANE, none")),
            },
            _ => return Err(Problem::UnknownKey(key.to_owned())),
        }
        Ok(())
    }

    /// Checks that `player` could do as asked. The error names the key at fault.
    pub fn check(&self, player: &Player) -> Result<(), (&'static str, Problem)> {
        let searches = &player.searches;
        match self.at {
            At::After(asked, grain) => {
                let steps = match self.show {
                    Show::Solution => searches.longest_path() as u64,
                    _ => searches.stops(grain).skip(1).take(asked as usize).count() as u64,
                };
                if asked > steps {
                    return Err(("at", Problem::PastTheEnd(steps)));
                }
            }
            At::Difference if searches.difference.is_none() => {
                return Err(("at", Problem::NoDifference));
            }
            _ => {}
        }
        if self.show == Show::Predict && self.mistake.is_some() {
            return Err(("mistake", Problem::MistakeInPrediction));
        }
        if self.show == Show::Predict && player.prediction().is_none() {
            return Err(("show", Problem::NothingToPredict));
        }
        match self.inspect {
            Some(state) if self.show == Show::Search && state != player.pointed() => {
                Err(("inspect", Problem::OffBoard))
            }
            _ => Ok(()),
        }
    }
}

fn at(words: &[&str]) -> Option<At> {
    Some(match *words {
        ["start"] => At::Start,
        ["difference"] => At::Difference,
        ["end"] => At::End,
        ["layer", n] => At::After(n.parse().ok()?, Grain::Layer),
        ["state", n] => At::After(n.parse().ok()?, Grain::State),
        ["move", n] => At::After(n.parse().ok()?, Grain::Move),
        _ => return None,
    })
}

/// Whether `value` is the first of the two `choices`.
fn either(value: &str, choices: &'static str) -> Result<bool, Problem> {
    let place = choices.split(", ").position(|choice| choice == value);
    place.map(|place| place == 0).ok_or(Problem::Expected(choices))
}
