//! Which frames an animation has, and for how long each stands.

use crate::app::player::{Grain, Player, Tab};
use crate::export::Show;

/// A longer search is thinned to this many frames, and a longer solution to this many.
const SEARCH_FRAMES: u64 = 90;
const SOLUTION_FRAMES: usize = 700;
const FRAMES_A_MOVE: usize = 10;
const TRACING_FRAMES: usize = 20;
/// Delays, in the hundredths of a second that GIF counts in.
const SEARCH_TIME: u64 = 900;
const HOLD: u16 = 120;

#[derive(Clone, Copy)]
pub enum Shot {
    /// After this many layers.
    Search(u64),
    /// With this fraction of the path traced back.
    Tracing(f64),
    /// After this many moves.
    Solution(f64),
}

impl Shot {
    pub fn set_up(self, player: &mut Player) {
        match self {
            Self::Search(layers) => player.seek(player.searches.time_of(Grain::Layer, layers)),
            Self::Tracing(fraction) => player.show_tracing(fraction),
            Self::Solution(walked) => (player.tab, player.walked) = (Tab::Solution, walked),
        }
    }
}

pub fn shots(player: &Player, show: Show) -> Vec<(Shot, u16)> {
    let moves = player.searches.longest_path();
    let mut shots = Vec::new();
    let hold = |shots: &mut Vec<(Shot, u16)>| {
        shots.last_mut().into_iter().for_each(|last| last.1 = HOLD * 2)
    };
    if show != Show::Solution {
        let layers = player.searches.steps(Grain::Layer).max(1);
        let frames = layers.min(SEARCH_FRAMES);
        let delay = (SEARCH_TIME / frames).min(70) as u16;
        shots.push((Shot::Search(0), HOLD));
        shots.extend((1..frames).map(|frame| (Shot::Search(frame * layers / frames), delay)));
        let steps = moves.min(TRACING_FRAMES);
        shots.extend((0..steps).map(|step| (Shot::Tracing(step as f64 / steps as f64), 10)));
        shots.push((Shot::Search(layers), delay));
        hold(&mut shots);
    }
    if show == Show::Solution || (show == Show::Both && moves > 0) {
        let per_move = (SOLUTION_FRAMES / moves.max(1)).clamp(1, FRAMES_A_MOVE);
        let frames = (moves * per_move).min(SOLUTION_FRAMES);
        let delay = if per_move == FRAMES_A_MOVE { 4 } else { 3 };
        shots.push((Shot::Solution(0.0), HOLD / 2));
        shots.extend(
            (1..=frames)
                .map(|frame| (Shot::Solution((frame * moves) as f64 / frames as f64), delay)),
        );
        hold(&mut shots);
    }
    shots
}
