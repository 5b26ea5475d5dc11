//! The legend. Whatever draws a mark adds that very mark to it, so it cannot differ from the board.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Ink;
use super::board::MoveOutcome;
use super::ui::{Cut, Ui, cells, width};
use crate::puzzles::Puzzle;
use crate::solver::map::{Move, MoveKind};
use crate::support::i18n::Words;
use crate::support::pixels::pixel_pair;
use crate::support::theme::Theme;

/// What a mark can mean. Where there is no room for all, the earlier ones are explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Marked,
    Hit,
    Miss,
    False,
    Legal,
    Hint,
    Fault,
    LeftOut,
    Copies,
    New,
    Visited,
    Blocked,
    Path,
    Front,
    /// The front of an overview of all planes, which leaves out what waits on later ones.
    NewCell,
    Next,
    Done,
    OldCell,
    Edge,
    Move,
    Turned,
    Jumped,
    Crossed,
    Origin,
    Turn,
    Fits,
    Sweep,
    Leap,
    Ghost,
    Folded,
    Piece,
    Goal,
    Broken,
    Wall,
    State,
}

impl Meaning {
    /// Of the mark on a state that `mv` led to from another plane.
    pub fn crossing(mv: Move) -> Self {
        match mv.kind() {
            MoveKind::Turn => Self::Turned,
            MoveKind::Jump => Self::Jumped,
            MoveKind::Step => Self::Crossed,
        }
    }

    fn words(self, puzzle: Puzzle) -> Words {
        match self {
            Self::Marked => Words("marked", "표시함"),
            Self::Hit => Words("hit", "맞힘"),
            Self::Miss => Words("missed", "놓침"),
            Self::False => Words("false", "틀림"),
            Self::Legal => Words("legal move", "갈 수 있음"),
            Self::Hint => Words("hint", "힌트"),
            Self::Fault => Words("the fault", "잘못된 곳"),
            Self::LeftOut => Words("left out", "빠뜨림"),
            Self::Copies => Words("times queued", "큐에 넣은 횟수"),
            Self::New => Words("new", "새 상태"),
            Self::Visited => Words("visited", "이미 방문"),
            Self::Blocked => Words("blocked", "막힘"),
            Self::Path => Words("path", "경로"),
            Self::Front => Words("in the queue", "큐에 있음"),
            Self::NewCell => Words("cell first reached now", "지금 처음 닿은 칸"),
            Self::State => Words("row, column, plane", "행, 열, 평면"),
            Self::OldCell => Words("reached before", "이미 닿은 칸"),
            Self::Next => Words("next layer", "다음 층"),
            Self::Done => Words("done", "처리함"),
            Self::Edge => Words("from its parent", "부모에서 옴"),
            Self::Move => Words("the move from its parent", "부모에서 온 이동"),
            Self::Turned => Words("came by a turn", "회전해서 옴"),
            Self::Jumped => Words("came by a knight's jump", "점프해서 옴"),
            Self::Crossed => Words("came from the plane before", "앞 평면에서 옴"),
            Self::Origin => Words("the cell moved from", "출발한 칸"),
            Self::Turn => Words("can turn", "회전 가능"),
            Self::Fits => Words("centre fits", "중심 자리"),
            Self::Sweep => Words("room to turn", "회전 공간"),
            Self::Leap => Words("jump", "점프"),
            Self::Ghost => Words("move tried", "시도하는 이동"),
            Self::Folded => Words("folded away", "접힌 가지"),
            Self::Goal => Words("goal", "목표"),
            Self::Broken => Words("broken wall", "부순 벽"),
            Self::Piece => puzzle.words().label(),
            Self::Wall => puzzle.words().wall(),
        }
    }
}

impl From<MoveOutcome> for Meaning {
    fn from(outcome: MoveOutcome) -> Self {
        match outcome {
            MoveOutcome::New => Self::New,
            MoveOutcome::Visited => Self::Visited,
            MoveOutcome::Blocked => Self::Blocked,
            MoveOutcome::LeftOut => Self::LeftOut,
        }
    }
}

/// The first mark that was drawn with each meaning.
#[derive(Default)]
pub struct Legend(BTreeMap<Meaning, Span<'static>>);

impl Legend {
    pub fn add(&mut self, meaning: Meaning, mark: impl Into<String>, style: Style) {
        self.0.entry(meaning).or_insert_with(|| Span::styled(mark.into(), style));
    }

    /// Drops what a slide has no need to explain. A piece or a wall is here only if it has no picture.
    pub fn keep_what_changes(&mut self) {
        use Meaning::*;
        self.0.retain(|&meaning, _| {
            meaning < Edge || matches!(meaning, Turned | Jumped | Crossed | Turn | Piece | Wall)
        });
    }

    /// Adds a mark that is only pixels of `ink`.
    pub fn add_ink(&mut self, meaning: Meaning, ink: Ink, theme: Theme, ascii: bool) {
        self.0.entry(meaning).or_insert_with(|| {
            let (symbol, style) = pixel_pair(ink, ink, theme, ascii);
            Span::styled(format!("{symbol}{symbol}"), style)
        });
    }
}

/// The columns of a row that explains every mark drawn so far.
pub fn columns(ui: &Ui, puzzle: Puzzle) -> u16 {
    let entries = ui.legend.0.iter();
    entries
        .map(|(meaning, mark)| cells(mark.width()) + width(ui.say(meaning.words(puzzle))) + 3)
        .sum()
}

/// Explains as many of the marks drawn so far as `area` has room for.
pub fn draw(ui: &mut Ui, area: Rect, puzzle: Puzzle) {
    let mut rows: Vec<Rect> = area.padded().rows().collect();
    for (meaning, mark) in std::mem::take(&mut ui.legend.0) {
        let words = ui.span(format!(" {}", ui.say(meaning.words(puzzle))), Ink::Dim);
        let entry = Line::from(vec![mark, words]);
        if let Some(row) = rows.iter_mut().find(|row| cells(entry.width()) <= row.width) {
            ui.write_left(row, entry);
            row.cut_left(2);
        }
    }
}
