//! What is said of each mistake, and the catalogue that the puzzles' lists make together.

use super::CodeLine;
use crate::puzzles::parts::phrases;
use crate::puzzles::{Choice, Puzzle};
use crate::solver::map::{Cell, Map, Move, State};
use crate::solver::mistake::Mistake;
use crate::solver::search::Trace;
use crate::support::i18n::{Lang, Words, say};

/// One mistake as it is made in one puzzle.
pub struct MistakeGuide {
    pub mistake: Mistake,
    /// What a program with it does, in a line.
    pub summary: Words,
    /// The line of the pseudocode that it changes, and what it makes of it.
    pub code: (CodeLine, Words),
    /// How it looks in code and how to mend it, in lines of at most 76 columns.
    pub advice: Words,
    pub explanation: Explanation,
    /// A map on which it shows well. Of the puzzles that share a mistake, one has this.
    pub map: Option<&'static str>,
}

/// Makes a sentence or two on why a mistaken search first differs from the correct one.
pub enum Explanation {
    /// The searches differ at their start or their end. The map is the one that the mistaken search
    /// read.
    OfMap(fn(&Map, Lang) -> String),
    /// The searches differ at a move.
    OfMove(fn(Divergence, Lang) -> String),
}

/// A move that one search queues and the other does not.
#[derive(Clone, Copy)]
pub struct Divergence<'a> {
    pub wrong: &'a Trace,
    pub from: State,
    pub mv: Move,
    pub to: State,
    /// Whether it is the mistaken search that goes without `to`.
    pub is_dropped: bool,
    /// The wall at which the correct search stops the move, if one does.
    pub wall: Option<Cell>,
}

impl Divergence<'_> {
    /// The state that the move leads to, as a noun.
    pub fn target(self, lang: Lang) -> String {
        phrases::state_phrase(lang, self.wrong.map(), self.to)
    }

    /// The plane in which the mistaken search first reached the cell that the move leads to.
    pub fn marked_plane(self) -> usize {
        self.wrong.first_on(self.to.cell).map_or(self.to.plane, |entry| entry.state().plane)
    }
}

/// Guides that puzzles share, or start their own from.
impl MistakeGuide {
    /// Each puzzle has its own words for what is lost with the plane.
    pub const fn flat_visited(advice: Words, explain: fn(Divergence, Lang) -> String) -> Self {
        Self {
            mistake: Mistake::FLAT_VISITED,
            summary: Words(
                "Marks the cell as visited, not the whole state",
                "상태 전체가 아니라 칸만 방문 처리합니다",
            ),
            code: (CodeLine::Visited, Words("if visited[r][c]: skip", "visited[r][c]면 건너뛴다")),
            advice,
            explanation: Explanation::OfMove(explain),
            map: None,
        }
    }

    pub const LATE_MARK: Self = Self {
        mistake: Mistake::LATE_MARK,
        summary: Words(
            "Marks a state only when it leaves the queue",
            "큐에서 꺼낼 때에야 방문 처리합니다",
        ),
        code: (
            CodeLine::Add,
            Words("add it; mark it only when taken", "큐에 넣고, 꺼낼 때 방문 처리한다"),
        ),
        advice: Words(
            "Mark a state as visited when you push it, not when you pop it.",
            "방문 처리는 큐에서 꺼낼 때가 아니라 큐에 넣을 때 하세요.",
        ),
        explanation: Explanation::OfMove(queued_copy),
        map: None,
    };

    pub const STACK: Self = Self {
        mistake: Mistake::STACK,
        summary: Words(
            "Takes the newest state, not the oldest",
            "가장 먼저가 아니라 가장 나중에 넣은 상태를 꺼냅니다",
        ),
        code: (CodeLine::Take, Words("state = take from the back", "맨 나중에 넣은 상태를 꺼낸다")),
        advice: Words(
            "Take from the end that you do not add to: popleft() or front(), not pop()\n\
             or back(). Otherwise the search dives, and finds a way that is not shortest.",
            "넣는 쪽의 반대쪽에서 꺼내세요. pop()이나 back()이 아니라 popleft()나\n\
             front()입니다. 그러지 않으면 깊이 파고들어 최단이 아닌 길을 찾습니다.",
        ),
        explanation: Explanation::OfMove(marked_by_dive),
        map: None,
    };

    pub const START_NOT_TESTED: Self = Self {
        mistake: Mistake::START_NOT_TESTED,
        summary: Words(
            "Never tests the start against the goal",
            "시작점이 곧 목표인지 검사하지 않습니다",
        ),
        code: (
            CodeLine::Goal,
            Words("if goal, not start: return distance", "시작이 아닌 목표면 거리를 반환한다"),
        ),
        advice: Words(
            "On a 1x1 map the start is the goal, which takes no move. Test for the\n\
             goal when you pop a state, not only when you push one.",
            "1x1 지도에서는 시작점이 곧 목표라 움직일 일이 없습니다. 도착했는지는\n\
             큐에 넣을 때만이 아니라 큐에서 꺼낼 때 검사하세요.",
        ),
        explanation: Explanation::OfMap(untested_start),
        map: None,
    };
}

fn queued_copy(divergence: Divergence, lang: Lang) -> String {
    let state = divergence.target(lang);
    say!(
        lang,
        "{state} is already waiting in the queue, but is not marked yet, so a copy joins it.",
        "{state}는 이미 큐에 있지만 아직 방문 처리되지 않아서 한 번 더 들어갑니다.",
    )
}

fn marked_by_dive(divergence: Divergence, lang: Lang) -> String {
    let distance = |state| divergence.wrong.reached(state).map_or(0, |entry| entry.distance());
    let (state, long, short) =
        (divergence.target(lang), distance(divergence.to), distance(divergence.from) + 1);
    say!(
        lang,
        "The dive has already marked {state}, at distance {long}. So this way to it, of {short}, is dropped.",
        "{state}는 깊이 파고들 때 거리 {long}에서 이미 방문 처리했습니다. 그래서 거리가 {short}인 이 길이 버려집니다.",
    )
}

fn untested_start(_: &Map, lang: Lang) -> String {
    say!(
        lang,
        "The start is the goal, but it is never tested, so the search goes on and finds nothing.",
        "시작점이 곧 목표인데 검사하지 않으므로, 탐색을 계속하다가 아무것도 찾지 못합니다.",
    )
}

impl Puzzle {
    pub(crate) fn mistakes(self) -> impl Iterator<Item = Mistake> {
        self.app_parts().mistakes.iter().map(|guide| guide.mistake)
    }
}

impl Choice {
    /// Whether some input of its problem can show `mistake`, which is one of its puzzle's.
    pub fn can_show(self, mistake: Mistake) -> bool {
        let lacks_planes = mistake.needs_planes && Some(self) == Self::plain_maze();
        let lacks_one_cell_map =
            mistake == Mistake::START_NOT_TESTED && !self.problem().sides.contains(&1);
        !lacks_planes && !lacks_one_cell_map
    }
}

fn guides() -> impl Iterator<Item = &'static MistakeGuide> {
    Puzzle::ALL.iter().flat_map(|puzzle| puzzle.app_parts().mistakes)
}

impl Mistake {
    /// The whole catalogue, each mistake once.
    pub fn all() -> impl Iterator<Item = Self> {
        let is_first = |&(nth, guide): &(usize, &MistakeGuide)| {
            guides().take(nth).all(|earlier| earlier.mistake != guide.mistake)
        };
        guides().enumerate().filter(is_first).map(|(_, guide)| guide.mistake)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|mistake| mistake.name == name)
    }

    /// The puzzles that it can be made in.
    pub fn puzzles(self) -> Vec<Puzzle> {
        Puzzle::ALL.iter().copied().filter(|&puzzle| self.belongs_to(puzzle)).collect()
    }

    pub fn belongs_to(self, puzzle: Puzzle) -> bool {
        puzzle.mistakes().any(|mistake| mistake == self)
    }

    /// Whether it can be made on `map`.
    pub fn fits(self, map: &Map) -> bool {
        let suits_ends = self != Self::SWAPPED_SIZE || map.is_corner_to_corner();
        self.belongs_to(map.puzzle()) && suits_ends
    }

    /// Searches `map` as a program with this mistake would, if it can be made there.
    pub fn search(self, map: &Map) -> Option<Trace> {
        self.fits(map).then(|| Trace::with_mistake(map, self))
    }

    /// Its guide in `puzzle`, or else in the first puzzle that has it.
    pub fn guide(self, puzzle: Puzzle) -> &'static MistakeGuide {
        let mut guides = puzzle.app_parts().mistakes.iter().chain(guides());
        guides.find(|guide| guide.mistake == self).expect("a mistake comes from a puzzle's list")
    }

    /// The text of the built-in map that shows it.
    pub fn map_text(self) -> Option<&'static str> {
        guides().filter(|guide| guide.mistake == self).find_map(|guide| guide.map)
    }
}
