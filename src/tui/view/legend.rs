//! The legend. Whatever draws a mark adds that very mark to it, so it cannot differ from the board.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ui::{Cut, Ui, cells, width};
use crate::puzzles::Puzzle;
use crate::support::i18n::Words;
use crate::support::pixels::pixel_pair;
use crate::support::theme::{Ink, Theme};

/// What a mark can mean. Where there is no room for all, the earlier ones are explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Marked,
    Hit,
    Miss,
    False,
    Legal,
    Key,
    Hint,
    Fault,
    Copies,
    New,
    Visited,
    Blocked,
    LeftOut,
    Path,
    /// A move that leads to another board.
    Crossing,
    /// One that stays on its board, and goes farther than to a cell beside.
    LongMove,
    /// The number on a tile, and the shade of a pixel.
    Distance,
    Shade,
    Waiting,
    Stacked,
    /// The front of an overview of all planes, which leaves out what waits on later ones.
    NewCell,
    Sweep,
    Ghost,
    Folded,
    Edge,
    Piece,
    Goal,
    Item,
    Broken,
    Wall,
    State,
}

impl Meaning {
    pub fn words(self, puzzle: Puzzle) -> Words {
        match self {
            Self::Marked => Words("marked", "표시함"),
            Self::Hit => Words("hit", "맞힘"),
            Self::Miss => Words("missed", "놓침"),
            Self::False => Words("false", "틀림"),
            Self::Legal => Words("legal move", "갈 수 있음"),
            Self::Key => Words("its key", "누를 키"),
            Self::Hint => Words("hint", "힌트"),
            Self::Fault => Words("the fault", "잘못된 곳"),
            Self::Copies => Words("times queued", "큐에 넣은 횟수"),
            Self::New => Words("new", "새로 찾음"),
            Self::Visited => Words("seen before", "이미 방문"),
            Self::Blocked => Words("blocked", "막힘"),
            Self::LeftOut => Words("left out", "빠뜨림"),
            Self::Path => Words("path", "경로"),
            Self::LongMove => Words("a move of the path", "경로의 한 이동"),
            Self::Distance if !puzzle.words().has_centre() => {
                Words("moves to get its @ cell here", "@ 칸이 여기 오는 이동 수")
            }
            Self::Distance if !puzzle.rules().is_one_cell() => {
                Words("moves to get its centre here", "중심이 여기 오는 이동 수")
            }
            Self::Distance => Words("distance from the start", "시작점에서의 거리"),
            Self::Shade => Words("reached", "닿은 칸"),
            Self::Waiting => Words("waits in the queue", "큐에서 대기"),
            Self::Stacked => Words("waits on the stack", "스택에서 대기"),
            Self::NewCell => Words("just reached", "방금 닿은 칸"),
            Self::State => Words("row, column, board", "행, 열, 판"),
            Self::Crossing => puzzle.words().crossing(),
            Self::Sweep => Words("room to turn", "회전 공간"),
            Self::Ghost => Words("move tried", "시도하는 이동"),
            Self::Folded => Words("folded away", "접힌 가지"),
            Self::Edge => Words("one move", "한 번 이동"),
            Self::Goal => Words("goal", "목표"),
            Self::Item => Words("key, its door", "열쇠와 그 문"),
            Self::Broken => Words("broken wall", "부순 벽"),
            Self::Piece => puzzle.words().piece(),
            Self::Wall => puzzle.words().wall(),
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

    /// Explains `meaning` by this mark, whichever was drawn with it before.
    pub fn replace(&mut self, meaning: Meaning, mark: impl Into<String>, style: Style) {
        self.0.insert(meaning, Span::styled(mark.into(), style));
    }

    /// Drops what a slide has no need to explain, since its text does.
    pub fn keep_what_changes(&mut self) {
        self.0.retain(|meaning, _| !matches!(meaning, Meaning::Goal | Meaning::State));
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

/// Explains on one line as many of the marks drawn so far as there is room for.
pub fn draw(ui: &mut Ui, area: Rect, puzzle: Puzzle) {
    let mut row = area.padded();
    for (meaning, mark) in std::mem::take(&mut ui.legend.0) {
        let words = ui.span(format!(" {}", ui.say(meaning.words(puzzle))), Ink::Dim);
        let entry = Line::from(vec![mark, words]);
        if cells(entry.width()) <= row.width {
            ui.write_left(&mut row, entry);
            row.cut_left(2);
        }
    }
}
