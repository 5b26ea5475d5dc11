//! Which side panels the user wants.

use crate::tui::controls::{Direction, Notation, Panel};

#[derive(Clone, Debug, Default)]
pub struct Panels {
    /// The panels asked for, the latest first. Until one is asked for, the view shows what fits.
    pub chosen: Option<Vec<Panel>>,
    /// Everything but the board is put away, on every tab.
    pub hidden: bool,
    pub notation: Notation,
}

impl Panels {
    /// Puts away a panel that is among those `shown`, or brings back one that is not.
    pub fn toggle(&mut self, panel: Panel, shown: &[Panel]) {
        let mut chosen: Vec<Panel> =
            shown.iter().copied().filter(|&other| other != panel).collect();
        if !shown.contains(&panel) {
            chosen.insert(0, panel);
        }
        (self.chosen, self.hidden) = (Some(chosen), false);
    }

    /// Shows the code in `notation`, beside the other panels that are `shown`.
    pub fn show_code(&mut self, notation: Notation, shown: &[Panel]) {
        let others: Vec<Panel> =
            shown.iter().copied().filter(|&panel| panel != Panel::Code).collect();
        self.toggle(Panel::Code, &others);
        self.notation = notation;
    }

    pub fn next_notation(&mut self, shown: &[Panel]) {
        self.show_code(Direction::Forward.cycled(&Notation::ALL, self.notation), shown);
    }
}
