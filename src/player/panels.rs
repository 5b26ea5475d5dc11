//! Which side panels the user wants.

use crate::controls::Panel;

#[derive(Clone, Debug, Default)]
pub struct Panels {
    /// The panels asked for, the latest first. Until one is asked for, the view shows what fits.
    pub chosen: Option<Vec<Panel>>,
    /// Everything but the board is put away, on every tab.
    pub hidden: bool,
}

impl Panels {
    /// Puts away a panel that is among those `shown`, or brings back one that is not.
    pub fn toggle(&mut self, panel: Panel, shown: &[Panel]) {
        let mut chosen: Vec<Panel> =
            shown.iter().copied().filter(|&other| other != panel).collect();
        if !shown.contains(&panel) {
            chosen.insert(0, panel);
        }
        *self = Self { chosen: Some(chosen), hidden: false };
    }
}
