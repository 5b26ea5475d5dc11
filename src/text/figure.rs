//! The words on an exported figure and on a worksheet.

use logjump::{Map, Puzzle, Trace};

use super::grammar::count;
use super::{Lang, grouped};

impl Lang {
    pub fn figure_subtitle(self, map: &Map) -> String {
        let (rows, cols, k) = (map.grid().rows(), map.grid().cols(), map.jumps());
        let size = self.pick(
            format!("{} × {}", count(rows, "row"), count(cols, "column")),
            format!("{rows}행 × {cols}열"),
        );
        match map.puzzle() {
            Puzzle::Log => say!(self, "The log · {size}", "통나무 옮기기 · {size}"),
            _ => {
                say!(self, "The monkey · {size} · K = {k}", "말이 되고픈 원숭이 · {size} · K = {k}")
            }
        }
    }

    pub fn figure_search(self, trace: &Trace) -> String {
        match trace.mistake() {
            Some(mistake) => say!(self, "With the mistake {mistake}", "{mistake} 실수를 한 탐색"),
            None => self.pick("The correct search", "올바른 탐색").into(),
        }
    }

    pub fn figure_right_summary(self) -> &'static str {
        self.pick(
            "Follows the rules, and queues each state once",
            "규칙대로 움직이고, 상태마다 한 번만 큐에 넣습니다",
        )
    }

    pub fn figure_answer(self, trace: &Trace) -> String {
        let answer = trace.answer();
        match trace.goal() {
            _ if trace.gave_up() => self.pick("No answer: it gave up", "답 없음: 탐색 포기").into(),
            Some(_) => say!(self, "Answer: {answer}", "답: {answer}"),
            None => say!(self, "Answer: {answer} (no way)", "답: {answer} (길 없음)"),
        }
    }

    pub fn figure_work(self, trace: &Trace) -> String {
        let entries = trace.entries().len();
        let (number, states) = (grouped(entries), count(entries, "state"));
        say!(self, "{states} queued", "큐에 넣은 상태 {number}개")
    }

    pub fn figure_more_moves(self, more: usize) -> String {
        let more = grouped(more);
        say!(self, "and {more} more", "외 {more}번")
    }

    pub fn figure_merged(self, planes: usize) -> String {
        let planes = grouped(planes);
        say!(
            self,
            "The {planes} planes are merged: each cell shows its first arrival.",
            "평면 {planes}개를 합쳐, 칸마다 가장 먼저 도착한 거리를 나타냈습니다.",
        )
    }

    pub fn figure_unreached(self, first: usize) -> String {
        say!(
            self,
            "The planes from {first} on were never reached, and are left out.",
            "{first}번부터의 평면에는 도달하지 않아 생략했습니다.",
        )
    }

    pub fn figure_shades(self, farthest: usize) -> String {
        let farthest = grouped(farthest);
        say!(
            self,
            "The shades stand for the distances from 0 to {farthest}.",
            "색의 짙기는 0부터 {farthest}까지의 거리를 나타냅니다.",
        )
    }

    pub fn figure_sampled(self, step: usize) -> String {
        say!(
            self,
            "One cell in each {step} × {step} square is shown.",
            "{step} × {step}칸마다 한 칸씩만 나타냈습니다.",
        )
    }

    /// The start and the goal.
    pub fn figure_ends(self) -> [&'static str; 2] {
        self.pick(["Start", "Goal"], ["시작", "목표"])
    }

    pub fn figure_wall(self) -> &'static str {
        self.pick("Tree", "나무")
    }

    pub fn figure_distance(self, puzzle: Puzzle) -> &'static str {
        if puzzle == Puzzle::Log {
            self.pick("Moves, at the log's centre", "이동 횟수 (통나무 중심에 표시)")
        } else {
            self.pick("Moves from the start", "시작부터의 이동 횟수")
        }
    }

    pub fn figure_path(self) -> &'static str {
        self.pick("Path", "경로")
    }

    /// The move that leads to another plane.
    pub fn figure_crossing(self, puzzle: Puzzle) -> &'static str {
        if puzzle == Puzzle::Log {
            self.pick("Turn", "회전")
        } else {
            self.pick("Jump", "점프")
        }
    }

    pub fn worksheet_name(self) -> &'static str {
        self.pick("Name", "이름")
    }

    pub fn worksheet_queue(self) -> &'static str {
        self.pick("Queue", "큐")
    }

    /// The headings of the rules, the task and the order of moves.
    pub fn worksheet_headings(self) -> [&'static str; 3] {
        self.pick(["Rules", "Your task", "Order of moves"], ["규칙", "할 일", "이동 순서"])
    }

    pub fn worksheet_letters(self, puzzle: Puzzle) -> &'static str {
        if puzzle == Puzzle::Log {
            self.pick(
                "U up, D down, L left, R right, T turn",
                "U 위, D 아래, L 왼쪽, R 오른쪽, T 회전",
            )
        } else {
            self.pick("U up, D down, L left, R right", "U 위, D 아래, L 왼쪽, R 오른쪽")
        }
    }

    pub fn worksheet_rules(self, map: &Map) -> String {
        let (k, jumps) = (map.jumps(), count(map.jumps(), "jump"));
        match map.puzzle() {
            Puzzle::Log => say!(
                self,
                "A log three cells long goes from S to lie exactly on E. It slides one cell up, \
                 down, left or right, if its three new cells are on the board and free. It turns \
                 about its centre, into the other plane, if all of the 3 × 3 around it is free.",
                "길이가 3인 통나무를 S에서 옮겨 E에 꼭 맞게 놓습니다. 옮겨 갈 세 칸이 지도 안의 \
                 빈칸이면 상하좌우로 한 칸 밀 수 있습니다. 중심 둘레의 3 × 3이 모두 비어 있으면 \
                 회전하여 다른 평면으로 넘어갑니다.",
            ),
            _ if k == 0 => say!(
                self,
                "The monkey goes from S to G. It walks one cell up, down, left or right, and must \
                 land on a free cell of the board. On this map it has no jumps.",
                "원숭이가 S에서 G로 갑니다. 상하좌우로 한 칸씩 걸으며, 지도 안의 빈칸으로만 갈 수 \
                 있습니다. 이 지도에서는 점프할 수 없습니다.",
            ),
            _ => say!(
                self,
                "The monkey goes from S to G. It walks one cell up, down, left or right. It may \
                 make up to {jumps} like a knight, over anything; a jump leads to the next plane. It \
                 must always land on a free cell of the board.",
                "원숭이가 S에서 G로 갑니다. 상하좌우로 한 칸씩 걷고, 최대 {k}번은 말의 움직임으로 \
                 나무를 넘어 점프할 수 있습니다. 점프하면 다음 평면으로 넘어갑니다. 도착하는 칸은 \
                 언제나 지도 안의 빈칸이어야 합니다.",
            ),
        }
    }

    pub fn worksheet_task(self, puzzle: Puzzle) -> String {
        let (place, place_ko) = match puzzle {
            Puzzle::Log => ("at the log's centre", "통나무의 중심 칸"),
            _ => ("in its cell", "그 칸"),
        };
        say!(
            self,
            "Run a breadth-first search; every move costs 1. As a state enters the queue, write \
             its distance {place}, starting with 0. Stop when a goal leaves the queue, or the \
             queue is empty. Then draw the path.",
            "너비 우선 탐색을 해 보세요. 이동 비용은 모두 1입니다. 상태를 큐에 넣을 때 {place_ko}에 \
             거리를 적습니다(시작은 0). 목표가 큐에서 나오거나 큐가 비면 멈추고, 경로를 그립니다.",
        )
    }

    pub fn worksheet_answer(self, puzzle: Puzzle) -> String {
        let none = puzzle.no_way_answer();
        say!(
            self,
            "Fewest moves ({none} if there is no way)",
            "최소 이동 횟수 (길이 없으면 {none})"
        )
    }
}
