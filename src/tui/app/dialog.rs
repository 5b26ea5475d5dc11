//! What can lie on top of a screen.

use std::io;
use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent};
use tui_input::{Input, InputRequest};

use super::browser::Browser;
use super::offer::Offer;
use super::{Course, Save};
use crate::mapfile::load::{LoadError, Source};
use crate::solver::mistake::Mistake;
use crate::tui::controls::keys::{Context, Key};
use crate::tui::lesson::LessonError;

pub enum Dialog {
    /// Text to read, scrolled down by some lines.
    Page(Page, usize),
    /// The mistakes that fit the map, after "none", and the row chosen.
    Mistakes(Vec<Option<Mistake>>, usize),
    /// The maps of the file, and the row chosen.
    Cases(usize),
    /// The slides of the lecture, and the row chosen.
    Slides(Vec<Course>, usize),
    /// A file that did not open, and which of its suggestions is chosen.
    Suggestions(LoadError, usize),
    /// Edits that an earlier run left.
    Offer(Offer),
    /// A question, and whether its "yes" is the button chosen.
    Question(Question, bool),
    Prompt(Prompt, Input),
    Browser(Box<Browser>),
}

pub enum Page {
    Help,
    AllKeys,
    Rules,
    CannotOpen(LoadError),
    /// The open file no longer reads as maps. This goes away by itself when it does again.
    CannotReload(LoadError),
    /// The lesson's file, which has this name, no longer reads as a lesson.
    CannotReloadLesson(String, LessonError),
    CannotSave(PathBuf, io::Error),
}

pub enum Question {
    DropEdits(Departure),
    ReplaceOther(Save),
    ReplaceChanged(Save),
    ReplaceNotes(Save),
    ReplaceSpelling(Save),
}

/// Something that leaves the open map behind, and so must ask if it has unsaved edits.
pub enum Departure {
    Quit,
    Home,
    Open(Box<Source>),
    Case(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Size,
    FileName,
}

impl Dialog {
    /// Letters are text in a field, so the hotkeys of `Anywhere` are not live there.
    pub fn contexts(&self) -> &'static [Context] {
        match self {
            Self::Page(..) => &[Context::Page, Context::Anywhere, Context::Always],
            Self::Mistakes(..)
            | Self::Cases(_)
            | Self::Slides(..)
            | Self::Suggestions(..)
            | Self::Offer(_) => &[Context::List, Context::Anywhere, Context::Always],
            Self::Question(Question::DropEdits(_), _) => {
                &[Context::Question, Context::Unsaved, Context::Always]
            }
            Self::Question(..) => &[Context::Question, Context::Always],
            Self::Prompt(..) => &[Context::Field, Context::Always],
            Self::Browser(_) => &[Context::Browser, Context::Always],
        }
    }

    pub fn field(&mut self) -> Option<&mut Input> {
        match self {
            Self::Prompt(_, input) => Some(input),
            Self::Browser(browser) => Some(&mut browser.typed),
            _ => None,
        }
    }
}

/// What a key does in a text field.
pub fn typing(event: KeyEvent) -> Option<InputRequest> {
    Some(match (Key::of(event), event.code) {
        (Key::Ctrl('u'), _) => InputRequest::DeleteLine,
        (Key::Ctrl('w'), _) => InputRequest::DeletePrevWord,
        (Key::Ctrl('h'), _) | (_, KeyCode::Backspace) => InputRequest::DeletePrevChar,
        (Key::Ctrl('a'), _) | (_, KeyCode::Home) => InputRequest::GoToStart,
        (Key::Ctrl('e'), _) | (_, KeyCode::End) => InputRequest::GoToEnd,
        (Key::Plain(_), KeyCode::Char(c)) if !c.is_control() => InputRequest::InsertChar(c),
        (_, KeyCode::Delete) => InputRequest::DeleteNextChar,
        (_, KeyCode::Left) => InputRequest::GoToPrevChar,
        (_, KeyCode::Right) => InputRequest::GoToNextChar,
        _ => return None,
    })
}
