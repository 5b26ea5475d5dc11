//! The words on an exported figure and on a worksheet.

use crate::puzzles::parts::SheetWords;
use crate::solver::map::{Map, MoveKind};
use crate::solver::search::Trace;
use crate::support::i18n::{Lang, count, grouped, say};

impl Lang {
    pub fn figure_subtitle(self, map: &Map) -> String {
        let (rows, cols, k) = (map.grid().rows(), map.grid().cols(), map.k());
        let size = self.pick(
            format!("{} × {}", count(rows, "row"), count(cols, "column")),
            format!("{rows}행 × {cols}열"),
        );
        let title = self.sheet(map).title;
        if map.rules().has_k() {
            format!("{title} · {size} · K = {k}")
        } else {
            format!("{title} · {size}")
        }
    }

    /// The words that are the puzzle's own.
    pub fn sheet(self, map: &Map) -> SheetWords {
        map.puzzle().words().sheet(map, self)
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
            Some(goal) if answer == goal.distance() as i64 => {
                say!(self, "Answer: {answer}", "답: {answer}")
            }
            Some(goal) => {
                let answer = self.answer_phrase(trace.map(), goal.distance());
                say!(self, "Answer: {answer}", "답: {answer}")
            }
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

    pub fn figure_path(self) -> &'static str {
        self.pick("Path", "경로")
    }

    pub fn worksheet_blanks(self) -> [&'static str; 2] {
        self.pick(["Name", "Student no."], ["이름", "학번"])
    }

    /// What stands above the number of a sheet.
    pub fn worksheet_number(self) -> &'static str {
        self.pick("Sheet", "문제")
    }

    pub fn key_number(self) -> &'static str {
        self.pick("Key", "정답")
    }

    pub fn worksheet_queue_task(self, map: &Map) -> String {
        let key = map.puzzle().words().state_key(false).get(self);
        say!(
            self,
            "Every state, in the order it enters. {key}",
            "큐에 넣은 순서대로 모두 적습니다. {key}"
        )
    }

    pub fn worksheet_queue(self) -> &'static str {
        self.pick("Queue", "큐")
    }

    /// The headings of the rules, the task and the order of moves.
    pub fn worksheet_headings(self) -> [&'static str; 3] {
        self.pick(["Rules", "Your task", "Order of moves"], ["규칙", "할 일", "이동 순서"])
    }

    pub fn worksheet_letters(self, map: &Map) -> &'static str {
        if map.has_moves(MoveKind::Turn) {
            self.pick(
                "U up, D down, L left, R right, T turn",
                "U 위, D 아래, L 왼쪽, R 오른쪽, T 회전",
            )
        } else {
            self.pick("U up, D down, L left, R right", "U 위, D 아래, L 왼쪽, R 오른쪽")
        }
    }

    pub fn worksheet_task(self, map: &Map) -> String {
        let place = self.sheet(map).place;
        say!(
            self,
            "Run a breadth-first search; every move costs 1. As a state enters the queue, write \
             its distance {place}, starting with 0. Stop when a goal leaves the queue, or the \
             queue is empty. Then draw the path.",
            "너비 우선 탐색을 해 보세요. 이동 비용은 모두 1입니다. 상태를 큐에 넣을 때 {place}에 \
             거리를 적습니다(시작은 0). 목표가 큐에서 나오거나 큐가 비면 멈추고, 경로를 그립니다.",
        )
    }

    pub fn worksheet_answer(self, map: &Map) -> String {
        let (answer, none) = (self.sheet(map).answer, map.puzzle().no_way_answer());
        say!(self, "{answer} ({none} if there is no way)", "{answer} (길이 없으면 {none})")
    }
}
