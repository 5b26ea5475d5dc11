//! What each screen holds, and how an action changes it. Nothing here draws or does I/O.

mod action;
pub mod browser;
mod camera;
mod desk;
pub mod dialog;
mod dialogs;
mod dispatch;
pub mod editor;
mod effect;
pub mod home;
mod input;
pub mod keys;
mod list;
mod notice;
pub mod player;
mod reports;
mod seen;

use std::path::Path;

use logjump::{Map, Puzzle};

pub use action::{Action, Arrow, Pointer, Way};
pub use camera::Camera;
pub use desk::{Course, Desk};
pub use effect::{Effect, Listed, MayReplace, Report, Save, SaveResult};
pub use notice::Notice;
pub use seen::{Seen, SeenBoard};

use self::dialog::Dialog;
use self::home::{Home, Shelf};
use self::keys::Context;
use self::player::Player;
use crate::lesson::Lesson;
use crate::load::{Origin, Source};
use crate::look::Look;

pub struct App {
    pub look: Look,
    /// Where home was left. It is built when first shown.
    pub home: Option<Home>,
    /// The open map. While there is one, it is what is showing.
    pub desk: Option<Desk>,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    seen: Seen,
    /// The mouse went down on the timeline and has not been pressed elsewhere since.
    scrubbing: bool,
    effects: Vec<Effect>,
    seed: u64,
}

impl App {
    /// An app with nothing showing yet. `seed` decides the editor's random walls.
    pub fn new(look: Look, seed: u64) -> Self {
        Self {
            look,
            home: None,
            desk: None,
            dialog: None,
            notice: None,
            seen: Seen::default(),
            scrubbing: false,
            effects: Vec::new(),
            seed,
        }
    }

    pub fn show_home(&mut self, shelf: Shelf) {
        self.desk = None;
        self.home.get_or_insert_with(|| Home::new(shelf));
    }

    pub fn show(&mut self, desk: Desk) {
        self.notice = desk.current_case().trimmed.then_some(Notice::Trimmed);
        (self.desk, self.dialog) = (Some(desk), None);
    }

    pub fn teach(&mut self, lesson: Lesson) {
        self.show(Desk::teaching(Course::new(lesson)));
    }

    /// Opens the editor on an empty map, which will be saved to `origin` if that is a file.
    pub fn new_map(&mut self, origin: Origin, jumps: usize) -> Result<(), logjump::MapError> {
        let map = editor::reshape::blank(Puzzle::Monkey, 7, 9, jumps)?;
        self.show(Desk::new(Source::of_map(origin, map), 0, None));
        self.act(Action::Edit);
        Ok(())
    }

    /// The groups of keys that are live on the screen, whatever lies on top of it.
    pub fn screen_contexts(&self) -> Vec<Context> {
        let mut contexts = self.desk.as_ref().map_or(vec![Context::Home], Desk::contexts);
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
        self.desk.as_ref()?.source.origin.path()
    }

    /// The edited map, if it is not what was opened or last saved.
    pub fn unsaved(&self) -> Option<&Map> {
        self.desk.as_ref().filter(|desk| desk.is_unsaved()).map(Desk::map)
    }

    /// The I/O that the app has asked for since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        if let Some(editor) = self.desk.as_mut().and_then(Desk::editing_mut)
            && std::mem::take(&mut editor.needs_solving)
        {
            self.effects.push(Effect::Solve(editor.map().clone()));
        }
        std::mem::take(&mut self.effects)
    }

    /// Takes note of where the last frame put things.
    pub fn saw(&mut self, seen: Seen) {
        if let Some(desk) = &mut self.desk {
            desk.camera().settle(&seen);
        }
        self.seen = seen;
    }

    /// The player that is in sight, with nothing on top of it.
    fn live_player(&mut self) -> Option<&mut Player> {
        match &mut self.desk {
            _ if self.dialog.is_some() => None,
            Some(desk) => Some(&mut desk.player),
            None => self.home.as_mut()?.preview.as_mut(),
        }
    }

    /// Lets `seconds` pass, and says whether more frames are needed.
    pub fn tick(&mut self, seconds: f64) -> bool {
        self.live_player().is_some_and(|player| {
            player.tick(seconds);
            player.is_animating()
        })
    }
}
