//! What each screen holds, and how an action changes it. Nothing here draws or does I/O.

mod action;
pub mod browser;
mod camera;
mod desk;
pub mod dialog;
mod dialogs;
pub mod editor;
mod effect;
pub mod home;
pub mod keys;
mod list;
mod notice;
pub mod player;
mod reports;
mod seen;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crossterm::event::{Event, KeyEvent, MouseEvent, MouseEventKind};
use logjump::{Map, Puzzle};

pub use action::{Action, Arrow, Pointer, Way};
pub use camera::Camera;
pub use desk::{Course, Desk};
pub use effect::{Effect, Listed, MayReplace, Report, Save, SaveResult};
pub use notice::Notice;
pub use seen::{Seen, SeenBoard};

use self::dialog::{Departure, Dialog, Page, Question};
use self::home::{Home, Item, Shelf};
use self::keys::{Context, Key};
use self::player::Player;
use crate::lesson::Lesson;
use crate::load::{Origin, Source};
use crate::look::{Look, Theme};
use crate::{builtin, files};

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
        self.show(Desk::teaching(Course { lesson: Arc::new(lesson), step: 0 }));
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

    /// Acts on `event`, and says whether the screen may have changed.
    pub fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => return self.click(mouse),
            Event::Paste(text) => self.paste(text),
            Event::Resize(..) => {}
            Event::FocusGained | Event::FocusLost => return false,
        }
        true
    }

    fn press(&mut self, key: KeyEvent) {
        match keys::action(&self.contexts(), Key::of(key)) {
            Some(action) => self.act(action),
            None => self.type_in(dialog::typing(key)),
        }
    }

    fn click(&mut self, mouse: MouseEvent) -> bool {
        if let MouseEventKind::Down(_) = mouse.kind {
            self.scrubbing = self.seen.is_on_timeline(mouse);
        }
        self.seen.action(mouse, self.scrubbing).map(|action| self.act(action)).is_some()
    }

    fn paste(&mut self, text: String) {
        let has_field = self.dialog.as_mut().and_then(Dialog::field).is_some();
        if has_field && !text.trim().contains(['\n', '\r']) {
            let typed = text.trim().chars().filter(|c| !c.is_control());
            self.type_in(typed.map(tui_input::InputRequest::InsertChar));
        } else if !text.trim().is_empty() {
            self.effects.push(Effect::Paste(text));
        }
    }

    pub fn act(&mut self, action: Action) {
        if !matches!(action, Action::Theme | Action::Language) {
            self.notice = None;
        }
        match action {
            // Asked once and interrupted again: the user wants out, and still loses nothing.
            Action::Interrupt
                if matches!(self.dialog, Some(Dialog::Question(Question::DropEdits(_), _))) =>
            {
                self.effects.push(Effect::Abandon);
            }
            Action::Quit | Action::Interrupt => self.depart(Departure::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Theme => self.look.theme = Way::Forward.cycled(&Theme::ALL, self.look.theme),
            Action::Language => self.look.lang = self.look.lang.other(),
            Action::Help if matches!(self.dialog, Some(Dialog::Page(Page::Help, _))) => {
                self.dialog = None
            }
            Action::Help => self.dialog = Some(Dialog::Page(Page::Help, 0)),
            _ if self.dialog.is_some() => self.act_in_dialog(action),
            Action::Open => {
                let folder = self
                    .open_file()
                    .map_or(PathBuf::from("."), |file| files::folder_of(file).to_owned());
                self.effects.push(Effect::Open(folder));
            }
            _ if self.desk.is_some() => self.act_at_desk(action),
            Action::NewMap => self.choose(Item::New),
            _ => {
                if let Some(item) = self.home.as_mut().and_then(|home| home.act(action)) {
                    self.choose(item);
                }
            }
        }
    }

    fn choose(&mut self, item: Item) {
        let (name, mistake) = match item {
            Item::Map(map) => (map.name, None),
            Item::Mistake(mistake) => (mistake.name(), Some(mistake)),
            Item::Lesson(lesson) => return self.teach(lesson.clone()),
            Item::Lessons => return self.act(Action::ShowShelf(Shelf::Lessons)),
            Item::Open => return self.act(Action::Open),
            Item::New => {
                return self.notice = self.new_map(Origin::New, 1).err().map(Notice::BadEdit);
            }
        };
        if let Some(Ok(source)) = builtin::map_named(name)
            .map(|(name, text)| Source::parse(Origin::Builtin(name), text.as_bytes()))
        {
            self.show(Desk::new(source, 0, mistake));
        }
    }

    fn act_at_desk(&mut self, action: Action) {
        let Some(desk) = &mut self.desk else { return };
        match action {
            Action::Edit => desk.toggle_editor(self.seed),
            Action::Back if desk.editing().is_some() => desk.toggle_editor(self.seed),
            Action::Back if desk.player.back() => {}
            Action::Back if desk.course.is_none() && desk.player.searches.wrong.is_some() => {
                desk.player.compare(None)
            }
            Action::Back => self.depart(Departure::Home),
            Action::Slide(way) if desk.reveal_first(way) => {}
            Action::Slide(way) => self.depart(Departure::Slide(way)),
            Action::Case(way) => {
                let case = way.clamped(desk.case, desk.source.cases.len());
                if case != desk.case {
                    self.depart(Departure::Case(case));
                }
            }
            Action::Rules | Action::Compare | Action::Cases | Action::Resize | Action::SaveAs => {
                self.open_dialog(action)
            }
            Action::Save => match desk.source.origin.path() {
                Some(path) => {
                    let path = path.to_owned();
                    self.save_to(path);
                }
                None => self.open_dialog(Action::SaveAs),
            },
            _ => {
                self.notice = match desk.editing_mut() {
                    Some(editor) => editor.act(action, &self.seen),
                    None => desk.player.act(action, &self.seen),
                };
            }
        }
    }

    /// Leaves the open map, asking first if that would drop edits.
    fn depart(&mut self, departure: Departure) {
        if self.unsaved().is_some() {
            self.dialog = Some(Dialog::Question(Question::DropEdits(departure), false));
        } else {
            self.go(departure);
        }
    }

    fn go(&mut self, departure: Departure) {
        let course = self.desk.as_ref().and_then(|desk| desk.course.clone());
        match departure {
            Departure::Quit => self.effects.push(Effect::Quit),
            Departure::Home => {
                self.show_home(if course.is_some() { Shelf::Lessons } else { Shelf::Maps })
            }
            Departure::Open(source) => self.show(Desk::new(*source, 0, None)),
            Departure::Case(case) => self.desk.iter_mut().for_each(|desk| desk.show_case(case)),
            Departure::Slide(way) => {
                let Some(Course { lesson, step }) = course else { return };
                let next = way.clamped(step, lesson.steps.len());
                if next != step || way == Way::Back {
                    return self.show(Desk::teaching(Course { lesson, step: next }));
                }
                // A clicker alone can teach them all: each built-in lesson leads into the next.
                let lessons = builtin::lessons().iter().map(|(_, lesson)| lesson);
                match lessons.skip_while(|other| **other != *lesson).nth(1) {
                    Some(next) => self.teach(next.clone()),
                    None => self.notice = Some(Notice::LessonOver),
                }
            }
        }
    }
}
