//! Phrases about maps, states, moves and mistakes, for any puzzle. Sentences are made of these.

use crate::puzzles::Puzzle;
use crate::solver::map::{Map, Move, MoveKind, Refusal, State};
use crate::solver::mistake::Mistake;
use crate::solver::search::{Entry, Path, Stopped, Trace};
use crate::support::i18n::{Lang, Particle, count, grouped, say};

const MOST_MOVES_SHOWN: usize = 500;

/// A move as a Korean adverb, with the particle that its last sound takes.
pub fn korean_towards(mv: Move) -> String {
    let phrase = move_phrase(Lang::Ko, mv);
    if mv.kind() == MoveKind::Step && !is_one_side(mv) {
        phrase
    } else {
        Particle::Towards.after(&phrase)
    }
}

/// Whether `mv` goes to one of the four cells beside its own.
pub fn is_one_side(mv: Move) -> bool {
    mv.offset().0.abs() + mv.offset().1.abs() == 1
}

/// As much of a path as any screen has room for.
pub fn opening_moves(path: &Path, lang: Lang) -> String {
    let chips = path.moves().iter().take(MOST_MOVES_SHOWN).map(|&mv| move_chip(mv, lang));
    chips.collect::<Vec<_>>().join(" ")
}

/// The moves that lead to `entry`, or the last of very many.
pub fn moves_to(entry: Entry, lang: Lang) -> String {
    let skipped = if entry.distance() > MOST_MOVES_SHOWN { "… " } else { "" };
    format!("{skipped}{}", opening_moves(&entry.last_of_path(MOST_MOVES_SHOWN), lang))
}

/// A move in as few letters as need no key: `→`, `↓↓→`, `turn`.
pub fn move_chip(mv: Move, lang: Lang) -> String {
    match (mv.offset(), mv.name()) {
        ((0, 0), "TL") => say!(lang, "turn L", "좌회전"),
        ((0, 0), "TR") => say!(lang, "turn R", "우회전"),
        ((0, 0), _) => move_phrase(lang, mv),
        _ => move_arrows(mv),
    }
}

pub fn moves(moves: usize, lang: Lang) -> String {
    lang.pick(count(moves, "move"), format!("{}번 이동", grouped(moves)))
}

pub fn off_the_board(lang: Lang) -> String {
    say!(lang, "that is off the board", "지도 밖입니다")
}

/// `DDL (row +2, column -1)`, as it would be written in a table of moves.
pub fn move_spelled(mv: Move, lang: Lang) -> String {
    match mv.kind() {
        MoveKind::Turn if mv.name() == "T" => say!(lang, "a turn", "회전"),
        MoveKind::Turn | MoveKind::Wait => move_phrase(lang, mv),
        _ => format!("{mv}{}{}", lang.pick(" ", ""), move_offset(mv, lang)),
    }
}

pub fn move_offset(mv: Move, lang: Lang) -> String {
    let signed = |by: isize| if by == 0 { "0".to_owned() } else { format!("{by:+}") };
    let (down, right) = (signed(mv.offset().0), signed(mv.offset().1));
    say!(lang, "(row {down}, column {right})", "(행 {down}, 열 {right})")
}

pub fn puzzle_label(lang: Lang, puzzle: Puzzle) -> &'static str {
    puzzle.words().label().get(lang)
}

/// What kind of map this is: its puzzle, or a plain maze.
pub fn map_label(lang: Lang, map: &Map) -> &'static str {
    if map.is_plain_maze() {
        lang.pick("plain maze", "보통 미로")
    } else {
        puzzle_label(lang, map.puzzle())
    }
}

/// `5×6 K=2`: rows, then columns, and K unless it is 0.
pub fn dimensions(map: &Map) -> String {
    let size = format!("{}×{}", map.grid().rows(), map.grid().cols());
    if map.k() > 0 { format!("{size} K={}", map.k()) } else { size }
}

/// The name of one plane, or of all of them merged.
pub fn board_title(lang: Lang, map: &Map, plane: Option<usize>) -> String {
    match plane {
        _ if map.planes() == 1 => say!(lang, "Board", "지도"),
        Some(plane) => map.puzzle().words().plane_label(plane, lang),
        None => say!(lang, "All boards in one", "모든 판을 하나로"),
    }
}

pub fn plane_short(lang: Lang, map: &Map, plane: usize) -> String {
    map.puzzle().words().plane_short(plane, lang)
}

/// `↔` or `↕` as a straight piece lies in `plane`, or an arrow for the way that it faces. There is
/// none unless such marks tell all the planes apart.
pub fn pose_mark(map: &Map, plane: usize) -> Option<char> {
    let rules = map.rules();
    let mark = |pose| match (rules.facing(pose), rules.shape(pose)) {
        (Some((-1, 0)), _) => Some('↑'),
        (Some((1, 0)), _) => Some('↓'),
        (Some((0, -1)), _) => Some('←'),
        (Some((0, 1)), _) => Some('→'),
        (_, [_]) => Some('●'),
        (_, cells) if cells.iter().all(|cell| cell.1 == 0) => Some('↕'),
        (_, cells) => cells.iter().all(|cell| cell.0 == 0).then_some('↔'),
    };
    let is_told = |pose| mark(pose).is_some() && (0..pose).all(|other| mark(other) != mark(pose));
    let is_pose = map.planes() > 1 && map.planes() == rules.poses.len();
    mark(plane).filter(|_| is_pose && (0..map.planes()).all(is_told))
}

/// A state in one word, as `(1,2,0)`.
pub fn state_short(lang: Lang, map: &Map, State { cell, plane }: State) -> String {
    format!("({},{},{})", cell.row, cell.col, plane_short(lang, map, plane))
}

/// A state as a noun. In Korean it ends in 상태, so that any particle can follow.
pub fn state_phrase(lang: Lang, map: &Map, state: State) -> String {
    let cell = state.cell;
    match map.planes() {
        1 => say!(lang, "{cell}", "{cell} 상태"),
        _ => map.puzzle().words().state(state, lang),
    }
}

/// A step or a jump as an arrow for each cell that it goes: `→`, `↓→→`.
pub fn move_arrows(mv: Move) -> String {
    let (down, right) = mv.offset();
    let (vertical, across) = (if down < 0 { "↑" } else { "↓" }, if right < 0 { "←" } else { "→" });
    vertical.repeat(down.unsigned_abs()) + &across.repeat(right.unsigned_abs())
}

/// How far a move goes: `right`, `3 up`, `1 down, 2 right`.
pub fn offset_in_words(mv: Move, lang: Lang) -> String {
    let (down, right) = mv.offset();
    let vertical = if down < 0 { lang.pick("up", "위") } else { lang.pick("down", "아래") };
    let across =
        if right < 0 { lang.pick("left", "왼쪽") } else { lang.pick("right", "오른쪽") };
    let parts =
        [(down.abs(), vertical), (right.abs(), across)].into_iter().filter(|part| part.0 > 0);
    let in_words =
        |(cells, side): (isize, &str)| match (is_one_side(mv), Particle::Towards.after(side)) {
            (true, _) => side.to_owned(),
            (false, towards) => say!(lang, "{cells} {side}", "{towards} {cells}칸"),
        };
    Vec::from_iter(parts.map(in_words)).join(", ")
}

/// `right`, `turn`, `jump 1 down, 2 right`. A move on the spot goes by its name.
pub fn move_phrase(lang: Lang, mv: Move) -> String {
    let way = offset_in_words(mv, lang);
    match (mv.kind(), mv.name()) {
        (MoveKind::Step, _) => way,
        (MoveKind::Jump, _) => say!(lang, "jump {way}", "{way} 점프"),
        (MoveKind::Turn, "T") => say!(lang, "turn", "회전"),
        (MoveKind::Turn, "TL") => say!(lang, "turn left", "좌회전"),
        (MoveKind::Turn, "TR") => say!(lang, "turn right", "우회전"),
        (MoveKind::Wait, "W") => say!(lang, "wait", "대기"),
        (_, name) => name.to_owned(),
    }
}

pub fn mistake_does_not_fit(lang: Lang, mistake: Mistake, puzzle: Puzzle) -> String {
    if mistake.belongs_to(puzzle) {
        say!(
            lang,
            "{mistake} needs a map that goes from the top left corner to the bottom right",
            "{mistake} 실수는 왼쪽 위에서 오른쪽 아래로 가는 지도에서만 볼 수 있습니다",
        )
    } else {
        say!(
            lang,
            "{mistake} is not a mistake of the {puzzle} puzzle (see `logjump list mistakes`)",
            "{mistake} 실수는 {puzzle} 퍼즐에 해당하지 않습니다 (`logjump list mistakes` 참고)",
        )
    }
}

pub fn gave_up(lang: Lang, trace: &Trace) -> String {
    let (queued, states) = (grouped(trace.entries().len()), grouped(trace.map().states()));
    say!(
        lang,
        "The search gave up after {queued} queue entries, on a map of {states} states.",
        "상태가 {states}개인 지도에서 큐에 {queued}번 넣은 끝에 탐색을 포기했습니다.",
    )
}

/// A sentence on why a search has no result.
pub fn stopped(lang: Lang, why: Stopped) -> &'static str {
    match why {
        Stopped::Cancelled => lang.pick("The search was stopped.", "탐색을 멈췄습니다."),
        Stopped::OutOfMemory => lang.pick(
            "There is not enough memory for this search. A smaller map or a lower K needs less.",
            "탐색에 필요한 메모리가 부족합니다. 지도를 줄이거나 K를 낮춰 보세요.",
        ),
        Stopped::NoStart => lang.pick(
            "The map has no start, so the queue is empty and nothing is searched.",
            "지도에 시작점이 없어서 큐가 비어 있고, 탐색할 것이 없습니다.",
        ),
    }
}

pub fn refusal(lang: Lang, map: &Map, from: State, mv: Move, refusal: Refusal) -> String {
    map.puzzle().words().refusal(map, from, mv, refusal, lang)
}

/// Whether some problems count the moves on such a map, and others the cells.
fn is_counted_both_ways(map: &Map) -> bool {
    map.is_plain_maze() || map.puzzle().rules().counts_cells
}

fn cells(cells: usize, lang: Lang) -> String {
    lang.pick(count(cells, "cell"), format!("{}칸", grouped(cells)))
}

/// A way of `length` moves as the map's problem counts it, and as others do if there are any.
fn counts(lang: Lang, map: &Map, length: usize) -> (String, Option<String>) {
    let (moves, cells) = (moves(length, lang), cells(length + 1, lang));
    let (own, other) = if map.rules().counts_cells { (cells, moves) } else { (moves, cells) };
    (own, is_counted_both_ways(map).then_some(other))
}

fn with_remark(lang: Lang, text: String, remark: Option<String>) -> String {
    match remark {
        Some(remark) => say!(lang, "{text} ({remark})", "{text}({remark})"),
        None => text,
    }
}

/// The length of a way of so many `moves`: `6 moves`, or `7 cells (6 moves)`.
pub fn length(lang: Lang, map: &Map, moves: usize) -> String {
    let (own, other) = counts(lang, map, moves);
    with_remark(lang, own, other)
}

/// The number that the judge wants for a way of so many `moves`: `6`, or `7 (6 moves)`.
pub fn answer_number(lang: Lang, map: &Map, moves: usize) -> String {
    with_remark(lang, map.rules().answer(Some(moves)).to_string(), counts(lang, map, moves).1)
}

/// The answer to `map` for a way of so many `moves`. Korean gives a plain count without a unit.
pub fn answer_phrase(lang: Lang, map: &Map, moves: usize) -> String {
    match lang {
        Lang::Ko if !is_counted_both_ways(map) => moves.to_string(),
        _ => length(lang, map, moves),
    }
}

pub fn has_no_k(lang: Lang, puzzle: Puzzle) -> String {
    let puzzle = puzzle_label(lang, puzzle);
    say!(lang, "the {puzzle} puzzle has no K", "{puzzle} 퍼즐에는 K가 없습니다")
}

/// What a program with this mistake does, in a line.
pub fn mistake_summary(lang: Lang, mistake: Mistake) -> &'static str {
    mistake.guide().summary.get(lang)
}
