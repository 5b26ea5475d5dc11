//! The searches of the open map: starting them, waiting for them, and receiving their results.

use super::{Notice, Workspace};
use crate::solver::map::Map;
use crate::solver::search::Stopped;
use crate::solver::variant::Variant;
use crate::tui::controls::keys::Context;
use crate::tui::lesson::{Bilingual, PreparedStep, words};
use crate::tui::player::{Finished, Pending, Player, Score, Searches};
use crate::tui::task::{Task, Work};

/// The open map has a player only once its searches are ready.
pub enum Search {
    Pending(Box<Pending>, Status),
    Ready(Box<Player>),
}

/// Why there is no player.
pub enum Status {
    UnderWay(Task<SearchResult>),
    Stopped(Stopped),
    /// The slide has only text, with no numbers to work out.
    NotNeeded,
}

pub enum SearchResult {
    Map(Box<Finished>),
    Slide(Box<PreparedStep>),
}

impl Search {
    /// Starts the searches of `pending`, but for a correct search that is among the `known` ones.
    pub(super) fn of_map(pending: Pending, known: Option<Searches>) -> Self {
        let (size, job) = pending.job(known);
        let task = Task::new(size, move |effort| Ok(SearchResult::Map(Box::new(job(effort)?))));
        Self::Pending(Box::new(pending), Status::UnderWay(task))
    }

    pub fn into_player(self) -> Option<Box<Player>> {
        match self {
            Self::Ready(player) => Some(player),
            Self::Pending(..) => None,
        }
    }

    /// The keys that take the place of the player's.
    pub fn context(&self) -> Option<Context> {
        match self {
            Self::Pending(_, Status::UnderWay(_)) => Some(Context::Searching),
            Self::Pending(_, Status::Stopped(_)) => Some(Context::Stopped),
            Self::Pending(_, Status::NotNeeded) | Self::Ready(_) => None,
        }
    }
}

impl Workspace {
    /// Searches `map` in place of the old one, to be looked at in the same way. A slide is set up
    /// again on it, so that the numbers in its text are those of the new map.
    pub(super) fn change_map(&mut self, map: &Map, opens_at_end: bool) {
        if self.lesson_cursor.is_some() {
            return self.search_for_slide(map, None);
        }
        let pending = match &self.search {
            Search::Pending(pending, _) => Pending::clone(pending),
            Search::Ready(player) => Pending::like(player),
        };
        self.replace_search(Search::of_map(pending.with_map(map, opens_at_end), None));
    }

    /// Sets the slide up on `map`. `score` is the layer and the score of the prediction on the
    /// slide before, since predictions that follow one another add up.
    pub(super) fn search_for_slide(&mut self, map: &Map, score: Option<(usize, Score)>) {
        let Some(cursor) = self.lesson_cursor.clone() else { return };
        self.step_text = cursor.current().text_without_facts();
        let pending = Box::new(Pending::for_slide(map));
        let (map, cache) = (map.clone(), self.cache.clone());
        let size = Searches::size(&map, cursor.current().searches());
        let task = Task::new(size, move |effort| {
            let mut step = cursor.lesson.prepare(cursor.step, &map, &cache, effort)?;
            if let (Some(player), Some((layer, score))) = (&mut step.player, score) {
                player.carry_score(layer, score);
            }
            // The slide's claims are about its own map, so an edited map cannot prove them wrong.
            if map != *cursor.current().map {
                step.error = None;
            }
            Ok(SearchResult::Slide(Box::new(step)))
        });
        self.replace_search(Search::Pending(pending, Status::UnderWay(task)));
    }

    fn replace_search(&mut self, search: Search) {
        let old = std::mem::replace(&mut self.search, search);
        self.freeing.extend(old.into_player().map(Work::freeing));
    }

    /// Runs `variant` beside the correct search, or with `None` shows that alone.
    pub fn compare(&mut self, variant: Option<Variant>) {
        let Search::Ready(player) = &mut self.search else { return };
        player.stop_presenting();
        player.choose_variant(variant);
        if variant == player.searches().variant() {
            return;
        }
        self.freeing.extend(player.free_discarded());
        let pending = Pending::like(player);
        let waiting = Search::Pending(Box::new(pending.clone()), Status::NotNeeded);
        let player = std::mem::replace(&mut self.search, waiting).into_player();
        self.search = Search::of_map(pending, player.map(|player| player.into_searches()));
    }

    fn set_status(&mut self, new: Status) {
        if let Search::Pending(_, status) = &mut self.search {
            *status = new;
        }
    }

    pub fn search_again(&mut self) {
        self.change_map(&self.searched_map().clone(), false);
    }

    /// Stops the search that the screen is waiting for, and says whether there was one.
    pub fn stop_search(&mut self) -> bool {
        if let Search::Pending(_, Status::UnderWay(task)) = &self.search {
            task.cancel();
        }
        self.is_searching()
    }

    /// Whether the screen is waiting for the player's searches.
    pub fn is_searching(&self) -> bool {
        self.editing().is_none() && matches!(self.search, Search::Pending(_, Status::UnderWay(_)))
    }

    pub fn stopped(&self) -> Option<Stopped> {
        if let Search::Pending(_, Status::Stopped(why)) = self.search { Some(why) } else { None }
    }

    /// The progress, from 0 to 1, of any search that the screen is waiting for.
    pub fn progress(&self) -> Option<f64> {
        match (self.editing(), &self.search) {
            (Some(editor), _) => editor.progress(),
            (None, Search::Pending(_, Status::UnderWay(task))) => Some(task.progress()),
            (None, Search::Pending(..)) => None,
            (None, Search::Ready(player)) => player.game().hint_progress(),
        }
    }

    /// The work of freeing the searches that are no longer shown.
    pub(super) fn free_discarded(&mut self) -> Vec<Work> {
        let mut work = std::mem::take(&mut self.freeing);
        work.extend(self.player_mut().and_then(Player::free_discarded));
        work
    }

    /// Polls the search for what is showing, and returns any that is yet to start.
    pub(super) fn poll_search(&mut self, notice: &mut Option<Notice>) -> Option<Work> {
        if let Some(editor) = self.editing_mut() {
            return editor.solve();
        }
        let task = match &mut self.search {
            Search::Ready(player) => return player.poll_hints(),
            Search::Pending(_, Status::UnderWay(task)) => task,
            Search::Pending(..) => return None,
        };
        match task.result() {
            None => return task.start(),
            Some(Err(why)) => self.set_status(Status::Stopped(why)),
            Some(Ok(result)) => *notice = self.take_in(result).or(notice.take()),
        }
        None
    }

    fn take_in(&mut self, result: SearchResult) -> Option<Notice> {
        let Search::Pending(pending, _) = &self.search else { return None };
        match result {
            SearchResult::Map(finished) => {
                let stopped = finished.no_comparison;
                self.search = Search::Ready(Box::new(pending.player(*finished)));
                stopped.map(Notice::NoComparison)
            }
            SearchResult::Slide(step) => {
                let PreparedStep { player, text, error } = *step;
                self.step_text = text;
                match player {
                    Some(player) => self.search = Search::Ready(Box::new(player)),
                    None => self.set_status(Status::NotNeeded),
                }
                let (error, name) = (error?, self.lesson_cursor.as_ref()?.file_name());
                Some(Notice::Lesson(Bilingual::of(|lang| words::lesson_error(lang, &name, &error))))
            }
        }
    }
}
