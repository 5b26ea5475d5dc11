//! Which frames a map's GIF has, and for how long each is shown.

use super::Show;
use crate::solver::map::Map;
use crate::tui::controls::{Panel, Tab};
use crate::tui::player::{Panels, Player, StepSize, Transition};

/// The most frames that a search and a solution get. Longer ones skip some steps.
const SEARCH_FRAMES: u64 = 90;
const SOLUTION_FRAMES: usize = 700;
const FRAMES_PER_MOVE: usize = 10;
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

/// Frames, each with its delay in hundredths of a second.
type Part = Vec<(Keyframe, u16)>;

/// Whether `map` needs a larger frame than the usual one.
pub fn is_large(map: &Map) -> bool {
    map.grid().rows().max(map.grid().cols()) > 20
}

/// The panel that goes with `map`. Text that changes with every frame is costly to store, so a
/// large map has the chart in place of the queue.
pub fn panels(map: &Map) -> Panels {
    let panel = if is_large(map) { Panel::Chart } else { Panel::Queue };
    Panels { chosen: Some(vec![panel]), ..Panels::default() }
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
        let hidden = is_large(player.map()) && player.tab() == Tab::Solution;
        player.set_panels(Panels { hidden, ..panels(player.map()) });
        if is_large(player.map()) {
            // A camera that follows the piece would change every pixel of every frame.
            player.camera_mut().zoom = Some(0);
        }
    }
}

/// The tabs that `show` asks for, in order. A map with no way has no solution to add to its search.
pub fn tabs(player: &Player, show: Show) -> &'static [Tab] {
    match show {
        Show::Both if player.searches().longest_path() > 0 => &[Tab::Search, Tab::Solution],
        Show::Both | Show::Search => &[Tab::Search],
        Show::Solution => &[Tab::Solution],
    }
}

/// The frames of each of those tabs. Its last one is held.
pub fn keyframes(player: &Player, show: Show) -> Part {
    let layers = player.searches().steps(StepSize::Layer).max(1);
    let moves = player.searches().longest_path();
    let part = |&tab: &Tab| {
        let mut part = if tab == Tab::Search { search(layers, moves) } else { solution(moves) };
        if let Some((_, delay)) = part.last_mut() {
            *delay = HOLD * 2;
        }
        part
    };
    tabs(player, show).iter().flat_map(part).collect()
}

/// The layers as they grow, and then the path of `moves` moves as it is traced back.
fn search(layers: u64, moves: usize) -> Part {
    let frames = layers.min(SEARCH_FRAMES);
    let delay = (SEARCH_TIME / frames).min(70) as u16;
    let growth = if layers <= GROWN_LAYERS { &GROWTH[..] } else { &[] };
    let mut part = vec![(Keyframe::Search(0), HOLD)];
    for frame in 1..frames {
        let growing =
            growth.iter().map(|&share| (Keyframe::Growing(frame - 1, share), GROWTH_DELAY));
        part.extend(growing.chain([(Keyframe::Search(frame * layers / frames), delay)]));
    }
    let stages = moves.min(TRACING_FRAMES);
    let tracing = (0..stages).map(|stage| (Keyframe::Tracing(stage as f64 / stages as f64), 10));
    part.extend(tracing.chain([(Keyframe::Search(layers), delay)]));
    part
}

/// The piece as it makes the `moves` moves of the path.
fn solution(moves: usize) -> Part {
    let per_move = (SOLUTION_FRAMES / moves.max(1)).clamp(1, FRAMES_PER_MOVE);
    let frames = (moves * per_move).min(SOLUTION_FRAMES);
    let delay = if per_move == FRAMES_PER_MOVE { 4 } else { 3 };
    let walked = |frame: usize| (Keyframe::Solution((frame * moves) as f64 / frames as f64), delay);
    [(Keyframe::Solution(0.0), HOLD / 2)].into_iter().chain((1..=frames).map(walked)).collect()
}
