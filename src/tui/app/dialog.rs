//! What can lie on top of a screen.

use std::io;
use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent};
use tui_input::{Input, InputRequest};

use super::browser::Browser;
use super::offer::{DraftChoice, Offer};
use super::{LessonCursor, Save, Workspace};
use crate::mapfile::load::{LoadError, Source};
use crate::solver::variant::Variant;
use crate::tui::controls::Action;
use crate::tui::controls::keys::{Context, Key};
use crate::tui::lesson::LessonError;

pub enum Dialog {
    /// Text to read, scrolled down by some lines.
    Page(Page, usize),
    /// Things to choose from, and the row chosen.
    List(Choices, usize),
    /// A question, and whether its "yes" is the button chosen.
    Question(Question, bool),
    Prompt(Prompt, Input),
    Browser(Box<Browser>),
}

pub enum Choices {
    /// The searches to compare with, and then "none".
    Variants(Vec<Option<Variant>>),
    /// The maps of the file, of which there are so many.
    Cases(usize),
    /// The slides of the lecture.
    Slides(Vec<LessonCursor>),
    /// The ways in which a file that did not open could be read.
    Suggestions(LoadError),
    /// What to do with edits that an earlier run left.
    Offer(Offer),
}

impl Choices {
    pub fn rows(&self) -> usize {
        match self {
            Self::Variants(variants) => variants.len(),
            Self::Cases(count) => *count,
            Self::Slides(slides) => slides.len(),
            Self::Suggestions(error) => error.suggestions.len(),
            Self::Offer(_) => DraftChoice::ALL.len(),
        }
    }
}

pub enum Page {
    Help,
    AllKeys,
    Rules,
    CannotOpen(LoadError),
    /// The open file no longer parses as maps. This goes away by itself when it does again.
    CannotReload(LoadError),
    /// The lesson's file, which has this name, no longer parses as a lesson.
    CannotReloadLesson(String, LessonError),
    CannotSave(PathBuf, io::Error),
}

pub enum Question {
    DropEdits(Departure),
    /// The open file holds more than its map, or spells it in a way that a save does not keep.
    Rewrite(Save),
    /// A file is in the way of the save: another one, or the open one after it changed on disk.
    Replace(Save),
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
    /// The dialog that `action` opens over `workspace`, if it opens one.
    pub fn opened_by(action: Action, workspace: &Workspace) -> Option<Self> {
        Some(match action {
            Action::Rules => Self::Page(Page::Rules, 0),
            Action::Compare => {
                let variants = Variant::worth_comparing(workspace.map());
                let rows: Vec<_> = variants.map(Some).chain([None]).collect();
                let running = workspace.player().and_then(|player| player.searches().variant());
                let selected = rows.iter().position(|&row| row.is_some() && row == running);
                Self::List(Choices::Variants(rows), selected.unwrap_or(0))
            }
            Action::Cases => {
                Self::List(Choices::Cases(workspace.source.cases.len()), workspace.case)
            }
            Action::Slides => {
                let (slides, current) = workspace.lesson_cursor.as_ref()?.slides();
                Self::List(Choices::Slides(slides), current)
            }
            Action::Resize => Self::Prompt(Prompt::Size, Input::default()),
            Action::SaveAs => Self::Prompt(Prompt::FileName, Input::default()),
            _ => return None,
        })
    }

    /// Letters are text in a field, so the hotkeys of `Anywhere` are not live there.
    pub fn contexts(&self) -> &'static [Context] {
        match self {
            Self::Page(..) => &[Context::Page, Context::Anywhere, Context::Always],
            Self::List(..) => &[Context::List, Context::Anywhere, Context::Always],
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
