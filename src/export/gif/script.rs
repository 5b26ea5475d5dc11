//! Which frames an animation has, and for how long each stands.

use crate::export::Show;
use crate::tui::player::{Player, StepSize, Transition};

/// The most frames that a search and a solution get. Longer ones skip some steps.
const SEARCH_FRAMES: u64 = 90;
const SOLUTION_FRAMES: usize = 700;
const FRAMES_A_MOVE: usize = 10;
const TRACING_FRAMES: usize = 20;
/// Delays, in the hundredths of a second that GIF counts in.
const SEARCH_TIME: u64 = 900;
const HOLD: u16 = 120;
const GROWTH_DELAY: u16 = 6;
/// In a search of up to this many layers, each is seen to grow, in these stages.
const GROWN_LAYERS: u64 = 30;
const GROWTH: [f64; 3] = [0.25, 0.5, 0.75];

#[derive(Clone, Copy)]
pub enum Keyframe {
    /// After this many layers.
    Search(u64),
    /// With the layer after this many grown this far, from 0 to 1.
    Growing(u64, f64),
    /// With this fraction of the path traced back.
    Tracing(f64),
    /// After this many moves.
    Solution(f64),
}

impl Keyframe {
    pub fn set_up(self, player: &mut Player) {
        match self {
            Self::Search(layers) => player.seek(player.searches().time_of(StepSize::Layer, layers)),
            Self::Growing(layers, progress) => {
                let from = player.searches().time_of(StepSize::Layer, layers);
                player.seek(player.searches().time_of(StepSize::Layer, layers + 1));
                player.show_transition(Transition { from, progress });
            }
            Self::Tracing(fraction) => player.show_tracing(fraction),
            Self::Solution(walked) => player.show_solution_at(walked),
        }
    }
}

/// The frames in order, each with its delay in hundredths of a second.
pub fn keyframes(player: &Player, show: Show) -> Vec<(Keyframe, u16)> {
    let moves = player.searches().longest_path();
    let mut keyframes = Vec::new();
    let hold = |keyframes: &mut Vec<(Keyframe, u16)>| {
        if let Some((_, delay)) = keyframes.last_mut() {
            *delay = HOLD * 2;
        }
    };
    if show != Show::Solution {
        let layers = player.searches().steps(StepSize::Layer).max(1);
        let frames = layers.min(SEARCH_FRAMES);
        let delay = (SEARCH_TIME / frames).min(70) as u16;
        keyframes.push((Keyframe::Search(0), HOLD));
        for frame in 1..frames {
            let growth = if layers <= GROWN_LAYERS { &GROWTH[..] } else { &[] };
            keyframes.extend(
                growth.iter().map(|&part| (Keyframe::Growing(frame - 1, part), GROWTH_DELAY)),
            );
            keyframes.push((Keyframe::Search(frame * layers / frames), delay));
        }
        let steps = moves.min(TRACING_FRAMES);
        keyframes
            .extend((0..steps).map(|step| (Keyframe::Tracing(step as f64 / steps as f64), 10)));
        keyframes.push((Keyframe::Search(layers), delay));
        hold(&mut keyframes);
    }
    if show == Show::Solution || (show == Show::Both && moves > 0) {
        let per_move = (SOLUTION_FRAMES / moves.max(1)).clamp(1, FRAMES_A_MOVE);
        let frames = (moves * per_move).min(SOLUTION_FRAMES);
        let delay = if per_move == FRAMES_A_MOVE { 4 } else { 3 };
        keyframes.push((Keyframe::Solution(0.0), HOLD / 2));
        keyframes.extend(
            (1..=frames)
                .map(|frame| (Keyframe::Solution((frame * moves) as f64 / frames as f64), delay)),
        );
        hold(&mut keyframes);
    }
    keyframes
}
