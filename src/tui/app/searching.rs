//! The searches of the open map: ordering them, waiting for them, and going on without them.

use super::{Notice, Workspace};
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::solver::search::Stopped;
use crate::tui::controls::keys::Context;
use crate::tui::lesson::{Bilingual, Shown};
use crate::tui::player::{Delivery, Mode, Score, Searches};
use crate::tui::task::{Task, Work};

pub enum Search {
    /// The player has all that it needs.
    Idle,
    UnderWay(Task<Found>),
    Stopped(Stopped),
}

pub enum Found {
    Searches { delivery: Box<Delivery>, goes_to_end: bool },
    Slide(Box<Shown>),
}

impl Search {
    /// The keys that take the place of the player's own.
    pub fn context(&self) -> Option<Context> {
        match self {
            Self::Idle => None,
            Self::UnderWay(_) => Some(Context::Searching),
            Self::Stopped(_) => Some(Context::Stopped),
        }
    }
}

impl Workspace {
    pub(super) fn order_searches(&mut self, goes_to_end: bool) {
        self.search = self.player.order().map_or(Search::Idle, |(size, work)| {
            let found =
                move |delivery| Found::Searches { delivery: Box::new(delivery), goes_to_end };
            Search::UnderWay(Task::new(size, move |effort| work(effort).map(found)))
        });
    }

    /// Sets the slide up on `map`. Predictions that follow one another add up to one `score`.
    pub(super) fn order_slide(&mut self, map: &Map, score: Option<(usize, Score)>) {
        let Some(course) = self.course.clone() else { return };
        let Shown { player, script, .. } = course.lesson.show_unsearched(course.step, map);
        self.player.give_way_to(player);
        self.script = script;
        let (map, shelf) = (map.clone(), self.shelf.clone());
        let size = Searches::size(&map, course.current().searches());
        self.search = Search::UnderWay(Task::new(size, move |effort| {
            let mut shown = course.lesson.show(course.step, &map, &shelf, effort)?;
            if let (Mode::Predict(now), Some((layer, score))) = (&mut shown.player.mode, score)
                && layer < now.layer
            {
                now.score = score;
            }
            // What the slide claims was never meant of an edited map.
            shown.fault.take_if(|_| map != *course.current().map);
            Ok(Found::Slide(Box::new(shown)))
        }));
    }

    pub fn compare(&mut self, mistake: Option<Mistake>) {
        self.player.compare(mistake);
        self.order_searches(false);
    }

    pub fn search_again(&mut self) {
        self.change_map(&self.player.map().clone(), false);
    }

    /// Stops the search that the player waits for, and says whether there was one.
    pub fn stop_search(&mut self) -> bool {
        if let Search::UnderWay(task) = &self.search {
            task.cancel();
        }
        self.is_searching()
    }

    /// Whether the player is showing, and waits for its searches.
    pub fn is_searching(&self) -> bool {
        self.editing().is_none() && matches!(self.search, Search::UnderWay(_))
    }

    pub fn stopped(&self) -> Option<Stopped> {
        if let Search::Stopped(why) = self.search { Some(why) } else { None }
    }

    /// How far the search has come that the screen is waiting for.
    pub fn progress(&self) -> Option<f64> {
        match (self.editing(), &self.search) {
            (Some(editor), _) => editor.progress(),
            (None, Search::UnderWay(task)) => Some(task.progress()),
            (None, _) => self.player.game.thinking(),
        }
    }

    /// Takes in what has been found for what is showing, and returns any work that is yet to start.
    pub(super) fn tend_search(&mut self, notice: &mut Option<Notice>) -> Option<Work> {
        if let Some(editor) = self.editing_mut() {
            return editor.solve();
        }
        let Search::UnderWay(task) = &mut self.search else {
            self.player.game.look_ahead(&self.player.searches.right);
            return self.player.game.start_work();
        };
        match task.result() {
            None => return task.start(),
            Some(Err(why)) => self.search = Search::Stopped(why),
            Some(Ok(found)) => *notice = self.take_in(found).or(notice.take()),
        }
        None
    }

    fn take_in(&mut self, found: Found) -> Option<Notice> {
        self.search = Search::Idle;
        match found {
            Found::Searches { delivery, goes_to_end } => {
                let stopped = self.player.receive(*delivery);
                if goes_to_end {
                    self.player.seek(u64::MAX);
                }
                stopped.map(Notice::NoComparison)
            }
            Found::Slide(shown) => {
                let Shown { player, script, fault } = *shown;
                (self.player, self.script) = (player, script);
                let (fault, name) = (fault?, self.course.as_ref()?.file_name());
                Some(Notice::Lesson(Bilingual::of(|lang| lang.lesson_error(&name, &fault))))
            }
        }
    }
}
