//! From the terminal's events to actions.

use crossterm::event::{Event, KeyEvent, MouseEvent, MouseEventKind};

use super::dialog::{self, Dialog};
use super::{App, Effect, Workspace};
use crate::controls::keys::{self, Key};

impl App {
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
            self.scrubbing = self.regions.is_on_timeline(mouse);
            if let Some(editor) = self.workspace.as_mut().and_then(Workspace::editing_mut) {
                editor.end_stroke();
            }
        }
        self.regions.action(mouse, self.scrubbing).map(|action| self.act(action)).is_some()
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
}
