//! Tests that press keys and look at the screen, with no terminal.

mod boards;
mod breaker;
mod code;
mod colours;
mod comparisons;
mod course;
mod docs;
mod drafts;
mod editor;
mod files;
mod following;
mod lesson_files;
mod lessons;
mod links;
#[cfg(unix)]
mod panics;
mod plain_maze;
mod player;
mod practice;
mod pruned;
mod screens;
mod tree;
mod waiting;

use std::path::Path;
use std::rc::Rc;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::mapfile::Hints;
use crate::mapfile::load::{Origin, Source};
use crate::solver::map::Cell;
use crate::solver::mistake::Mistake;
use crate::solver::variant::Variant;
use crate::support::i18n::Lang;
use crate::support::theme::{Appearance, Theme};
use crate::tui::app::{App, Effect, Workspace};
use crate::tui::controls::keys::{self, Key};
use crate::tui::controls::{Category, Regions};
use crate::tui::editor::Editor;
use crate::tui::host::Host;
use crate::tui::player::Player;
use crate::tui::view;

/// The app as a user meets it.
pub struct User {
    pub app: App,
    pub host: Host,
    /// The folder of drafts, which two windows of one user share.
    pub drafts: Rc<TempDir>,
    pub buffer: Buffer,
    pub regions: Regions,
    pub has_quit: bool,
}

impl User {
    pub fn with(set_up: impl FnOnce(&mut App)) -> Self {
        Self::sharing(&Rc::new(tempfile::tempdir().unwrap()), set_up)
    }

    /// In a window that has its drafts in the same folder as others.
    pub fn sharing(drafts: &Rc<TempDir>, set_up: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new(Appearance { theme: Theme::Dark, ascii: false, lang: Lang::En }, 1);
        set_up(&mut app);
        let drafts = Rc::clone(drafts);
        let host = Host::new(Some(drafts.path().to_owned()), || ());
        let buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let mut user =
            Self { app, host, drafts, buffer, regions: Regions::default(), has_quit: false };
        user.settle();
        user
    }

    pub fn at_home() -> Self {
        Self::with(|app| app.show_home(Category::Maps))
    }

    /// On a built-in map or a file.
    pub fn opening(name: impl AsRef<Path>) -> Self {
        let source = Source::load(Origin::of_argument(name.as_ref()), Hints::default()).unwrap();
        Self::with(|app| app.show(Workspace::new(source, 0, None)))
    }

    pub fn on(text: &str, mistake: Option<Mistake>) -> Self {
        let source = Source::parse(Origin::Pasted, text.as_bytes(), Hints::default()).unwrap();
        Self::with(|app| app.show(Workspace::new(source, 0, mistake.map(Variant::Mistaken))))
    }

    pub fn comparing(mistake: Mistake) -> Self {
        Self::on(mistake.map_text().unwrap(), Some(mistake))
    }

    /// Lets the app have all its searches and its I/O done, and draws it.
    pub fn settle(&mut self) -> &mut Self {
        loop {
            let others = self.host.serve(&mut self.app, false).others;
            self.has_quit |= others.iter().any(|effect| matches!(effect, Effect::Quit));
            if let Some(event) = self.app.release() {
                self.draw().app.handle(event);
            } else if !self.host.await_reply(&mut self.app) {
                return self.draw();
            }
        }
    }

    pub fn draw(&mut self) -> &mut Self {
        self.regions = view::draw(&self.app, &mut self.buffer);
        self.app.set_regions(self.regions.clone());
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, cols, rows));
        self.settle()
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.settle()
    }

    /// Sends `key`, and draws only if it is bound, is typed in a dialog or dismisses a notice.
    pub fn send_lazily(&mut self, key: KeyEvent) -> &mut Self {
        let is_bound = keys::action(&self.app.contexts(), Key::of(key)).is_some();
        let needs_frame = is_bound || self.app.dialog.is_some() || self.app.notice.is_some();
        self.app.handle(Event::Key(key));
        if needs_frame { self.settle() } else { self }
    }

    /// Presses keys that are named with spaces between them.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(Event::Key(key(name)));
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            self.send(Event::Key(KeyCode::Char(c).into()));
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 20.0).round() as usize {
            self.app.tick(0.05);
        }
        self.settle()
    }

    /// [`wait`](Self::wait), unless nothing is moving and the next frame would be the same.
    pub fn wait_if_animating(&mut self, seconds: f64) -> &mut Self {
        if self.app.tick(0.0) { self.wait(seconds) } else { self }
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    pub fn drag(&mut self, to: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to)
    }

    /// Where `cell` is drawn on the `nth` board.
    pub fn spot(&self, nth: usize, cell: Cell) -> (u16, u16) {
        self.regions.boards[nth].position_of(cell).unwrap().into()
    }

    /// The text of the tile of `cell` on the `nth` board, row after row.
    pub fn tile(&self, nth: usize, cell: Cell) -> String {
        let (board, (x, y)) = (self.regions.boards[nth], self.spot(nth, cell));
        let area = Rect::new(
            x,
            y,
            board.area.width / board.cols as u16,
            board.area.height / board.rows as u16,
        );
        area.positions().map(|at| self.buffer[at].symbol()).collect()
    }

    /// Presses keys, and lets what they start be drawn to its end.
    pub fn step(&mut self, keys: &str) -> &mut Self {
        self.press(keys).wait(0.5)
    }

    pub fn mono(&mut self) -> &mut Self {
        self.app.appearance.theme = Theme::Mono;
        self.settle()
    }

    pub fn screen(&self) -> String {
        let line = |row: Rect| {
            let (mut text, mut width) = (String::new(), 0);
            for at in row.positions() {
                // The cell after a wide letter is hidden by it.
                if width <= usize::from(at.x) {
                    let symbol = self.buffer[at].symbol();
                    text += symbol;
                    width += symbol.width();
                }
            }
            text.trim_end().to_owned() + "\n"
        };
        self.buffer.area.rows().map(line).collect()
    }

    /// The screen, then a letter for the style of each of its cells, then what the letters mean.
    pub fn colours(&self) -> String {
        let letters: Vec<char> = ('a'..='z').chain('A'..='Z').chain('À'..='ž').collect();
        let mut styles = Vec::new();
        let mut text = self.screen();
        for row in self.buffer.area.rows() {
            for cell in row.positions().map(|at| &self.buffer[at]) {
                let style = (cell.fg, cell.bg, cell.modifier);
                if !styles.contains(&style) {
                    styles.push(style);
                }
                text.push(letters[styles.iter().position(|&known| known == style).unwrap()]);
            }
            text.push('\n');
        }
        for (letter, (ink, ground, modifier)) in letters.iter().zip(styles) {
            text += &format!("{letter}: {ink} on {ground}, {modifier:?}\n");
        }
        text
    }

    /// Whether `text` is on the screen, however it is wrapped.
    pub fn sees(&self, text: &str) -> bool {
        let words =
            |text: &str| text.replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ");
        words(&self.screen()).contains(&words(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.sees(text), "`{text}` is not on the screen:\n{}", self.screen());
        self
    }

    pub fn player(&self) -> &Player {
        self.app.workspace.as_ref().unwrap().player().unwrap()
    }

    pub fn editor(&self) -> &Editor {
        self.app.workspace.as_ref().unwrap().editor.as_ref().unwrap()
    }
}

pub fn mistake(name: &str) -> Mistake {
    Mistake::named(name).unwrap()
}

pub fn key(name: &str) -> KeyEvent {
    let held = |prefix, modifiers| {
        name.strip_prefix(prefix).map(|rest| KeyEvent::new(key(rest).code, modifiers))
    };
    held("Ctrl-", KeyModifiers::CONTROL)
        .or_else(|| held("Shift-", KeyModifiers::SHIFT))
        .unwrap_or_else(|| {
            KeyEvent::from(match name {
                "Space" => KeyCode::Char(' '),
                "Enter" => KeyCode::Enter,
                "Esc" => KeyCode::Esc,
                "Tab" => KeyCode::Tab,
                "Up" => KeyCode::Up,
                "Down" => KeyCode::Down,
                "Left" => KeyCode::Left,
                "Right" => KeyCode::Right,
                "Home" => KeyCode::Home,
                "End" => KeyCode::End,
                "F5" => KeyCode::F(5),
                "PgUp" => KeyCode::PageUp,
                "PgDn" => KeyCode::PageDown,
                _ => KeyCode::Char(name.parse().unwrap()),
            })
        })
}
