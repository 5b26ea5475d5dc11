//! From the terminal's events to actions.

use crossterm::event::{Event, KeyEvent, MouseEvent, MouseEventKind};

use super::dialog::{self, Dialog};
use super::{App, BlockingJob, Workspace};
use crate::tui::controls::Action;
use crate::tui::controls::keys::{self, Key};

/// Any more keys than this during one wait are dropped.
const MOST_HELD: usize = 256;

impl App {
    /// Acts on `event`, and says whether the screen may have changed.
    ///
    /// A key that means nothing until a search or a blocking job is over is held, and is not lost.
    pub fn handle(&mut self, event: Event) -> bool {
        if self.must_hold(&event) {
            self.held.extend((self.held.len() < MOST_HELD).then_some(event));
            return false;
        }
        let was_waiting = self.is_waiting();
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) if !self.click(mouse) => return false,
            Event::Paste(text) => self.paste(text),
            Event::Mouse(_) | Event::Resize(..) => {}
            Event::FocusGained | Event::FocusLost => return false,
        }
        // The held keys were meant for the screen that this event has left.
        if was_waiting && !self.is_waiting() {
            self.held.clear();
        }
        true
    }

    /// The first key that was held, once it can be acted on.
    pub fn release(&mut self) -> Option<Event> {
        if self.is_waiting() { None } else { self.held.pop_front() }
    }

    /// Whether `next` means the same whether or not what `last` did has been drawn.
    pub fn can_go_unseen(&self, last: &Event, next: &Event) -> bool {
        match next {
            Event::Key(key) => match keys::action(&self.contexts(), Key::of(*key)) {
                Some(action) if next == last => !action.needs_a_frame_between(),
                action => matches!(action, None | Some(Action::Quit | Action::Interrupt)),
            },
            Event::Mouse(mouse) => {
                last.is_mouse() && !matches!(mouse.kind, MouseEventKind::Down(_))
            }
            _ => true,
        }
    }

    fn must_hold(&self, event: &Event) -> bool {
        let action = event.as_key_event().map(|key| keys::action(&self.contexts(), Key::of(key)));
        match action {
            Some(Some(Action::Interrupt | Action::Suspend | Action::Repaint)) => false,
            Some(action) => self.is_busy || action.is_none() && self.is_waiting(),
            None => self.is_busy && (event.is_paste() || event.is_mouse()),
        }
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
            self.begin(BlockingJob::Paste(text));
        }
    }
}
