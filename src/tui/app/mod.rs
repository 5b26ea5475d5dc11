//! What each screen holds, and how an action changes it. Nothing here draws or does I/O.

pub mod browser;
pub mod dialog;
mod dialogs;
mod dispatch;
mod effect;
pub mod home;
mod input;
mod lesson_cursor;
mod list;
mod notice;
pub mod offer;
mod replies;
mod searching;
mod teaching;
pub mod words;
mod workspace;

use std::collections::VecDeque;
use std::path::Path;

use crossterm::event::Event;

use self::dialog::Dialog;
use self::home::Home;
use crate::mapfile::load::{Origin, Source};
use crate::puzzles::Puzzle;
use crate::solver::map::{Map, MapError};
use crate::support::theme::Appearance;
use crate::tui::controls::keys::Context;
use crate::tui::controls::{Action, Category, Regions};
use crate::tui::editor::{Editor, reshape};
use crate::tui::lesson::SearchCache;
use crate::tui::player::Player;
use crate::tui::task::Work;

pub use effect::{BlockingJob, Draft, Effect, FolderEntry, MayReplace, Reply, Save, SaveResult};
pub use lesson_cursor::LessonCursor;
pub use notice::Notice;

pub use searching::{Search, Status};
pub use workspace::Workspace;

pub struct App {
    pub appearance: Appearance,
    /// Where home was left. It is built when first shown.
    pub home: Option<Home>,
    /// The open map. While there is one, it is what is showing.
    pub workspace: Option<Workspace>,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// The searches of slides that are not showing.
    pub cache: SearchCache,
    /// The edits that were made to the maps of those slides.
    put_aside: Vec<Editor>,
    /// A [`BlockingJob`] is under way. The host says when that is so.
    pub is_busy: bool,
    /// Keys that came during a wait.
    held: VecDeque<Event>,
    regions: Regions,
    /// The mouse went down on the timeline and has not been pressed elsewhere since.
    scrubbing: bool,
    effects: Vec<Effect>,
    seed: u64,
}

impl App {
    /// An app with nothing showing yet. `seed` decides the editor's random walls.
    pub fn new(appearance: Appearance, seed: u64) -> Self {
        Self {
            appearance,
            home: None,
            workspace: None,
            dialog: None,
            notice: None,
            cache: SearchCache::default(),
            put_aside: Vec::new(),
            is_busy: false,
            held: VecDeque::new(),
            regions: Regions::default(),
            scrubbing: false,
            effects: Vec::new(),
            seed,
        }
    }

    pub fn show_home(&mut self, category: Category) {
        self.close_workspace();
        self.home.get_or_insert_with(|| Home::new(category));
        self.begin(BlockingJob::FindDraftsWithoutFile);
    }

    pub fn show(&mut self, workspace: Workspace) {
        self.close_workspace();
        if let Some(file) = workspace.source.origin.path() {
            self.begin(BlockingJob::FindDraftsOf(file.to_owned()));
        }
        (self.workspace, self.dialog) = (Some(workspace), None);
        self.give_account();
    }

    fn close_workspace(&mut self) {
        let player = self.workspace.take().and_then(|workspace| workspace.search.into_player());
        self.effects.extend(player.map(Work::freeing).map(Effect::Search));
    }

    /// Says what was read of the open map, if anything was skipped or guessed.
    pub fn give_account(&mut self) {
        self.notice = self.workspace.as_ref().and_then(Workspace::read_note);
    }

    /// Opens the editor on an empty map, which will be saved to `origin` if that is a file.
    pub fn new_map(&mut self, origin: Origin, puzzle: Puzzle, k: usize) -> Result<(), MapError> {
        let map = reshape::blank(puzzle, 7, 9, k)?;
        self.show(Workspace::new(Source::of_map(origin, map), 0, None));
        self.act(Action::Edit);
        Ok(())
    }

    /// The groups of keys that are live on the screen, whatever lies on top of it.
    pub fn screen_contexts(&self) -> Vec<Context> {
        let mut contexts = match (&self.workspace, self.home.as_ref().and_then(Home::chosen_lesson))
        {
            (Some(workspace), _) => workspace.contexts(),
            (None, Some(_)) => vec![Context::LessonList, Context::Home],
            (None, None) => vec![Context::Home],
        };
        // A learner's search is not left by a stray Esc: it would take a new run to get it back.
        let leads_back =
            |workspace: &Workspace| workspace.editing().is_some() || !workspace.is_following();
        contexts.extend(self.workspace.as_ref().is_some_and(leads_back).then_some(Context::Away));
        contexts.extend([Context::Screen, Context::Anywhere, Context::Always]);
        contexts
    }

    /// The groups of keys that are live now.
    pub fn contexts(&self) -> Vec<Context> {
        self.dialog
            .as_ref()
            .map_or_else(|| self.screen_contexts(), |dialog| dialog.contexts().into())
    }

    /// The file whose changes on disk should be followed.
    pub fn open_file(&self) -> Option<&Path> {
        self.workspace.as_ref()?.source.origin.path()
    }

    /// The edited map, if it is not what was opened or last saved.
    pub fn unsaved(&self) -> Option<&Map> {
        self.workspace.as_ref().filter(|workspace| workspace.is_unsaved()).map(Workspace::map)
    }

    /// The edits that must outlive the program. One that answers a question in a lesson need not.
    pub fn draft(&self) -> Option<(&Origin, &Map)> {
        let workspace =
            self.workspace.as_ref().filter(|workspace| workspace.lesson_cursor.is_none())?;
        Some((&workspace.source.origin, self.unsaved()?))
    }

    /// The I/O that the app has asked for since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let freeing = self.workspace.as_mut().map(Workspace::free_discarded).unwrap_or_default();
        let work = match (&mut self.workspace, &mut self.home) {
            (Some(workspace), _) => workspace.poll_search(&mut self.notice),
            (None, home) => home.as_mut().and_then(Home::poll_search),
        };
        self.effects.extend(freeing.into_iter().chain(work).map(Effect::Search));
        std::mem::take(&mut self.effects)
    }

    fn begin(&mut self, job: BlockingJob) {
        self.effects.push(Effect::Blocking(job));
    }

    /// Whether what is showing cannot go on until a search or a blocking job is over.
    pub fn is_waiting(&self) -> bool {
        self.is_busy
            || self.dialog.is_none() && self.workspace.as_ref().is_some_and(Workspace::is_searching)
    }

    /// Stores where the last frame put things, for hit tests and the camera.
    pub fn set_regions(&mut self, regions: Regions) {
        if let Some(workspace) = &mut self.workspace {
            workspace.camera_mut().settle(&regions);
        }
        self.regions = regions;
    }

    /// The player that is in sight, with nothing on top of it.
    fn live_player(&mut self) -> Option<&mut Player> {
        match &mut self.workspace {
            _ if self.dialog.is_some() => None,
            Some(workspace) => workspace.player_mut(),
            None => self.home.as_mut()?.preview_player(),
        }
    }

    /// Lets `seconds` pass, and says whether more frames are needed.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let shows_progress = self.workspace.as_ref().and_then(Workspace::progress).is_some();
        let Some(player) = self.live_player() else { return shows_progress };
        player.tick(seconds);
        shows_progress || player.is_animating()
    }
}
