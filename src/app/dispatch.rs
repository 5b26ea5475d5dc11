//! Handing each action to whatever is showing, and going from one screen to another.

use std::path::PathBuf;

use super::dialog::{Departure, Dialog, Page, Question};
use super::home::{Item, Shelf};
use super::player::Mode;
use super::{Action, App, Desk, Effect, Notice, Way};
use crate::files;
use crate::load::{Origin, Source};
use crate::look::Theme;

impl App {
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
        match Source::load(Origin::Builtin(name)) {
            Ok(source) => self.show(Desk::new(source, 0, mistake)),
            Err(error) => self.dialog = Some(Dialog::Page(Page::CannotOpen(error), 0)),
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
            Action::Confirm if desk.has_answered_slide() => self.turn_slide(Way::Forward),
            Action::Slide(way) if desk.reveal_first(way) => {}
            Action::Slide(way) => self.turn_slide(way),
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
    pub(super) fn depart(&mut self, departure: Departure) {
        if self.unsaved().is_some() {
            self.dialog = Some(Dialog::Question(Question::DropEdits(departure), false));
        } else {
            self.go(departure);
        }
    }

    pub(super) fn go(&mut self, departure: Departure) {
        let in_lesson = self.desk.as_ref().is_some_and(|desk| desk.course.is_some());
        match departure {
            Departure::Quit => self.effects.push(Effect::Quit),
            Departure::Home => self.show_home(if in_lesson { Shelf::Lessons } else { Shelf::Maps }),
            Departure::Open(source) => self.show(Desk::new(*source, 0, None)),
            Departure::Case(case) => self.desk.iter_mut().for_each(|desk| desk.show_case(case)),
            Departure::Slide(course) => {
                let mut desk = Desk::teaching(course);
                // Predictions that follow one another add up to one score.
                let before = self.desk.as_ref().and_then(|desk| desk.player.prediction());
                if let Mode::Predict(now) = &mut desk.player.mode
                    && let Some(before) = before.filter(|before| before.layer < now.layer)
                {
                    now.score = before.score;
                }
                self.show(desk);
            }
        }
    }

    fn turn_slide(&mut self, way: Way) {
        match self.desk.as_ref().and_then(|desk| desk.course.as_ref()?.turned(way)) {
            Some(course) => self.depart(Departure::Slide(course)),
            None => self.notice = Some(Notice::LessonOver),
        }
    }
}
