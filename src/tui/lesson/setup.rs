//! What a slide asks of the player: the keys that say so, and their values.

use super::LessonErrorKind;
use crate::solver::map::{Cell, Map, State};
use crate::solver::mistake::Mistake;
use crate::solver::variant::Variant;
use crate::tui::controls::{Notation, Panel};
use crate::tui::player::{Overlay, StepSize};

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub show: Activity,
    pub at: At,
    /// The search beside the plain one. Of `mistake:` and `pruned:`, the later sets it.
    pub variant: Option<Variant>,
    pub panels: Option<Vec<Panel>>,
    pub notation: Notation,
    pub merged: Option<bool>,
    pub inspect: Option<State>,
    pub overlay: Overlay,
    /// The last row, column and plane of the overlay's highlights and of its pieces. Each step is
    /// checked against its map by these, and not by going through the lists again.
    farthest_highlight: Option<State>,
    farthest_piece: Option<State>,
    pub run: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Search,
    Tree,
    Solution,
    Predict,
    Play,
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum At {
    #[default]
    Start,
    After(u64, StepSize),
    Difference,
    Cause,
    End,
    /// The end, with the path followed back from the goal through so many parents.
    Parent(usize),
}

/// What is wrong with a step, and the key that asks for it.
pub type KeyError = (&'static str, LessonErrorKind);

impl Setup {
    /// What a further step of the same slide starts from.
    pub fn continued(&self) -> Self {
        let overlay = Overlay { hides_answers: false, ..self.overlay.clone() };
        Self { run: false, overlay, ..self.clone() }
    }

    /// The same picture without its answers.
    pub fn asking(&self) -> Self {
        Self { overlay: Overlay { hides_answers: true, ..self.overlay.clone() }, ..self.clone() }
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), LessonErrorKind> {
        let words = words(value);
        match key {
            "show" => {
                self.show = match value {
                    "search" => Activity::Search,
                    "tree" => Activity::Tree,
                    "solution" => Activity::Solution,
                    "predict" => Activity::Predict,
                    "play" => Activity::Play,
                    "text" => Activity::Text,
                    _ => {
                        let choices = "search, tree, solution, predict, play, text";
                        return Err(LessonErrorKind::Expected(choices));
                    }
                };
            }
            "at" => {
                self.at = at(&words).ok_or(LessonErrorKind::Expected(
                    "start, layer N, state N, move N, difference, cause, end, parent N",
                ))?
            }
            "mistake" if value == "none" => _ = self.variant.take_if(|v| *v != Variant::Pruned),
            "mistake" => {
                let mistake = Mistake::named(value)
                    .ok_or(LessonErrorKind::Expected("none, `logjump list mistakes`"))?;
                self.variant = Some(Variant::Mistaken(mistake));
            }
            "pruned" if either(value, "yes, no")? => self.variant = Some(Variant::Pruned),
            "pruned" => _ = self.variant.take_if(|v| *v == Variant::Pruned),
            "panels" => self.set_panels(&words)?,
            "planes" => self.merged = Some(either(value, "merged, apart")?),
            "run" => self.run = either(value, "yes, no")?,
            "inspect" if value == "none" => self.inspect = None,
            "inspect" => {
                let choices = "ROW COL, ROW COL PLANE, none";
                self.inspect = Some(state(spot(value).ok_or(LessonErrorKind::Expected(choices))?));
            }
            "highlight" => {
                self.overlay.highlights = spots(value)?.into();
                self.farthest_highlight = farthest(&self.overlay.highlights);
            }
            "pieces" if value == "auto" => {
                (self.overlay.pieces, self.farthest_piece) = (None, None)
            }
            "pieces" => {
                let spots = spots(value)?;
                self.farthest_piece = farthest(&spots);
                self.overlay.pieces = Some(spots.into_iter().map(state).collect());
            }
            _ => return Err(LessonErrorKind::UnknownKey(key.to_owned())),
        }
        Ok(())
    }

    fn set_panels(&mut self, words: &[&str]) -> Result<(), LessonErrorKind> {
        let (mut panels, mut notations) = (Vec::new(), Vec::new());
        for &word in words {
            match word {
                "none" => {}
                "queue" => panels.push(Panel::Queue),
                "chart" => panels.push(Panel::Chart),
                "graph" => panels.push(Panel::Graph),
                "code" => notations.push(Notation::Pseudocode),
                "python" => notations.push(Notation::Python),
                "cpp" | "c++" => notations.push(Notation::Cpp),
                _ => {
                    let choices = "queue, code, python, cpp, chart, graph, none";
                    return Err(LessonErrorKind::Expected(choices));
                }
            }
            if !notations.is_empty() && !panels.contains(&Panel::Code) {
                panels.push(Panel::Code);
            }
        }
        notations.dedup();
        if notations.len() > 1 {
            return Err(LessonErrorKind::Expected("code, python, cpp"));
        }
        (self.panels, self.notation) = (Some(panels), notations.pop().unwrap_or_default());
        Ok(())
    }

    /// Checks what can be known of `map` without searching it.
    pub fn check_on(&self, map: &Map) -> Result<(), KeyError> {
        if let Some(variant) = self.variant.filter(|variant| !variant.fits(map)) {
            return Err((self.variant_key(), LessonErrorKind::Misfit(variant, map.puzzle())));
        }
        if self.show == Activity::Predict && self.variant.is_some() {
            return Err((self.variant_key(), LessonErrorKind::ComparisonInPrediction));
        }
        if map.planes() > 1 && self.panels.iter().flatten().any(|&panel| panel == Panel::Graph) {
            return Err(("panels", LessonErrorKind::GraphOfPlanes));
        }
        let is_off = |state: State| !map.grid().contains(state.cell) || state.plane >= map.planes();
        if self.farthest_highlight.is_some_and(is_off) {
            return Err(("highlight", LessonErrorKind::OffBoard));
        }
        if self.farthest_piece.is_some_and(is_off) {
            return Err(("pieces", LessonErrorKind::OffBoard));
        }
        Ok(())
    }

    /// The key that asked for the search beside the plain one.
    fn variant_key(&self) -> &'static str {
        if self.variant == Some(Variant::Pruned) { "pruned" } else { "mistake" }
    }

    pub fn shows_search(&self) -> bool {
        matches!(self.show, Activity::Search | Activity::Tree)
    }

    pub fn can_run(&self) -> bool {
        self.inspect.is_none() && (self.shows_search() || self.show == Activity::Solution)
    }

    /// The keys whose values have no effect beside the others.
    pub fn ineffective_keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        use Activity::*;
        let is_searched = !matches!(self.show, Play | Text);
        let is_watched = self.shows_search() && self.inspect.is_none();
        let has_panels = self.panels.as_ref().is_some_and(|panels| !panels.is_empty());
        let keys = [
            ("at", self.at != At::Start && !is_searched),
            (self.variant_key(), self.variant.is_some() && !is_searched),
            ("panels", has_panels && !is_watched),
            ("planes", self.show != Search),
            ("inspect", self.inspect.is_some() && !self.shows_search()),
            ("highlight", !self.overlay.highlights.is_empty() && matches!(self.show, Tree | Text)),
            ("pieces", self.overlay.pieces.is_some() && !matches!(self.show, Search | Predict)),
            ("run", self.run && !self.can_run()),
        ];
        keys.into_iter().filter(|&(_, is_idle)| is_idle).map(|(key, _)| key)
    }

    /// The line that leaves those keys with no effect, as a message quotes it.
    pub fn overriding_line(&self) -> &'static str {
        match self.show {
            Activity::Search => "inspect:",
            Activity::Tree if self.inspect.is_some() => "inspect:",
            Activity::Tree => "show: tree",
            Activity::Solution => "show: solution",
            Activity::Predict => "show: predict",
            Activity::Play => "show: play",
            Activity::Text => "show: text",
        }
    }
}

fn words(value: &str) -> Vec<&str> {
    value.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).collect()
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
        ["parent", n] => At::Parent(n.parse().ok()?),
        _ => return None,
    })
}

/// A cell, and perhaps a plane.
type Spot = (Cell, Option<usize>);

fn spot(value: &str) -> Option<Spot> {
    let numbers = words(value).into_iter().map(|word| word.parse().ok());
    match numbers.collect::<Option<Vec<usize>>>()?[..] {
        [row, col] => Some((Cell::new(row, col), None)),
        [row, col, plane] => Some((Cell::new(row, col), Some(plane))),
        _ => None,
    }
}

/// Several, as in `(0, 2) (1, 3, 1)`.
fn spots(value: &str) -> Result<Vec<Spot>, LessonErrorKind> {
    let parts = value.split([')', ';']).filter(|&part| part != "none" && !words(part).is_empty());
    let spots: Option<Vec<Spot>> = parts.map(spot).collect();
    spots.ok_or(LessonErrorKind::Expected("(ROW, COL) ..., (ROW, COL, PLANE) ..., none"))
}

fn state((cell, plane): Spot) -> State {
    cell.in_plane(plane.unwrap_or(0))
}

/// The state with the last row, the last column and the last plane that any of `spots` has.
fn farthest(spots: &[Spot]) -> Option<State> {
    spots.iter().copied().map(state).reduce(|a, b| {
        let cell = Cell::new(a.cell.row.max(b.cell.row), a.cell.col.max(b.cell.col));
        cell.in_plane(a.plane.max(b.plane))
    })
}

/// Whether `value` is the first of the two `choices`.
fn either(value: &str, choices: &'static str) -> Result<bool, LessonErrorKind> {
    let place = choices.split(", ").position(|choice| choice == value);
    place.map(|place| place == 0).ok_or(LessonErrorKind::Expected(choices))
}
