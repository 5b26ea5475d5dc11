//! The table of bindings.

use crossterm::event::KeyCode::{self, *};

use super::Key::{self, Ctrl, Plain, Shift};
use super::{Binding, Context as In, Purpose};
use crate::tui::controls;
use crate::tui::controls::Direction::{Back, Forward};
use crate::tui::controls::{Action as Do, Arrow, Panel};

type Keys = &'static [(Key, Do)];

const fn key(c: char) -> Key {
    Plain(KeyCode::Char(c))
}

const fn bind(context: In, rank: u8, purpose: Purpose, keys: Keys, aliases: Keys) -> Binding {
    Binding { context, purpose, keys, aliases, rank }
}

macro_rules! arrows {
    ($key:path, $action:path) => {
        &[
            ($key(Left), $action(Arrow::Left)),
            ($key(Up), $action(Arrow::Up)),
            ($key(Down), $action(Arrow::Down)),
            ($key(Right), $action(Arrow::Right)),
        ]
    };
}

const ARROWS: Keys = arrows!(Plain, Do::Arrow);
const UP_DOWN: Keys = &[(Plain(Up), Do::Arrow(Arrow::Up)), (Plain(Down), Do::Arrow(Arrow::Down))];
const LEFT_RIGHT: Keys =
    &[(Plain(Left), Do::Arrow(Arrow::Left)), (Plain(Right), Do::Arrow(Arrow::Right))];
const PAGES: Keys = &[(Plain(PageUp), Do::Page(Back)), (Plain(PageDown), Do::Page(Forward))];
const ENDS: Keys = &[(Plain(Home), Do::First), (Plain(End), Do::Last)];
const ENTER: Keys = &[(Plain(Enter), Do::Confirm)];
const SPACE: Keys = &[(key(' '), Do::Mark)];
const ESC: Keys = &[(Plain(Esc), Do::Back)];
const TAB: Keys = &[(Plain(Tab), Do::Tab(Forward))];
const BACK_TAB: Keys = &[(Plain(BackTab), Do::Tab(Back))];
const JUMPS: Keys = &[
    (key('1'), Do::Jump(0)),
    (key('2'), Do::Jump(1)),
    (key('3'), Do::Jump(2)),
    (key('4'), Do::Jump(3)),
    (key('5'), Do::Jump(4)),
    (key('6'), Do::Jump(5)),
    (key('7'), Do::Jump(6)),
    (key('8'), Do::Jump(7)),
];
const WASD: Keys = &[
    (key('w'), Do::Pan(Arrow::Up)),
    (key('a'), Do::Pan(Arrow::Left)),
    (key('s'), Do::Pan(Arrow::Down)),
    (key('d'), Do::Pan(Arrow::Right)),
];

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(In::Home, 9, Purpose::Choose, UP_DOWN, PAGES),
    bind(In::Home, 9, Purpose::Start, ENTER, &[(key(' '), Do::Confirm)]),
    bind(In::Home, 8, Purpose::Categories, TAB, &[(Plain(BackTab), Do::Tab(Back)), (Plain(Left), Do::Tab(Back)), (Plain(Right), Do::Tab(Forward))]),
    bind(In::Home, 0, Purpose::Ends, ENDS, &[]),
    bind(In::Home, 4, Purpose::NewMap, &[(key('n'), Do::NewMap)], &[]),

    bind(In::LessonList, 10, Purpose::Resume, &[(Plain(PageDown), Do::Present)], &[(Plain(PageUp), Do::Present), (Plain(F(5)), Do::Present)]),

    bind(In::Tour, 11, Purpose::TourOn, &[(Plain(Enter), Do::Slide(Forward))], &[(Plain(PageDown), Do::Slide(Forward)), (Plain(PageUp), Do::Slide(Back))]),
    bind(In::Lesson, 0, Purpose::Present, &[(Plain(F(5)), Do::Present)], &[]),
    bind(In::Lesson, 10, Purpose::Slide, &[(Plain(PageUp), Do::Slide(Back)), (Plain(PageDown), Do::Slide(Forward))], &[]),
    bind(In::Lesson, 8, Purpose::Slides, &[(key('n'), Do::Slides)], &[]),
    bind(In::Reading, 0, Purpose::TurnText, &[(Plain(Left), Do::Slide(Back)), (Plain(Right), Do::Slide(Forward))],
        &[(key(' '), Do::Slide(Forward)), (Plain(Enter), Do::Slide(Forward))]),

    bind(In::Searching, 9, Purpose::Stop, ESC, &[]),
    bind(In::Stopped, 9, Purpose::SearchAgain, &[(key(' '), Do::PlayPause)], &[]),
    bind(In::Unsearched, 8, Purpose::Edit, &[(key('e'), Do::Edit)], &[]),

    bind(In::Watch, 9, Purpose::PlayPause, &[(key(' '), Do::PlayPause)], &[]),
    bind(In::Watch, 9, Purpose::Step, &[(Plain(Left), Do::Step(Back)), (Plain(Right), Do::Step(Forward))],
        &[(Plain(PageUp), Do::Step(Back)), (Plain(PageDown), Do::Step(Forward))]),
    bind(In::Watch, 2, Purpose::Ends, ENDS, &[]),
    bind(In::Watch, 8, Purpose::Replay, &[(key('r'), Do::Replay)], &[(Plain(Backspace), Do::Replay)]),
    bind(In::Watch, 3, Purpose::Speed, &[(key('-'), Do::Speed(Back)), (key('+'), Do::Speed(Forward))], &[(key('='), Do::Speed(Forward))]),
    bind(In::Watch, 9, Purpose::Inspect, &[(Plain(Enter), Do::Inspect)], &[]),
    bind(In::Studying, 3, Purpose::Predict, &[(key('p'), Do::Predict)], &[]),
    bind(In::Studying, 9, Purpose::Compare, &[(key('c'), Do::Compare)], &[]),
    bind(In::Search, 7, Purpose::StepSize, &[(Plain(Down), Do::Finer(Forward))], &[(Plain(Up), Do::Finer(Back))]),
    bind(In::Search, 4, Purpose::Panels, &[(key('1'), Do::Panel(Panel::Queue)), (key('2'), Do::Panel(Panel::Code)), (key('3'), Do::Panel(Panel::Chart))], &[]),
    bind(In::Search, 1, Purpose::Notation, &[(key('4'), Do::NextNotation)], &[]),
    bind(In::Comparing, 10, Purpose::Difference, &[(key('g'), Do::Difference)], &[]),
    bind(In::Views, 3, Purpose::Tree, &[(key('v'), Do::Tree)], &[]),
    bind(In::Planes, 5, Purpose::Plane, &[(key('['), Do::Plane(Back)), (key(']'), Do::Plane(Forward))], &[]),
    bind(In::Planes, 2, Purpose::Merge, &[(key('m'), Do::Merge)], &[]),

    bind(In::Inspect, 9, Purpose::Cursor, ARROWS, &[]),
    bind(In::Inspect, 9, Purpose::GoThere, ENTER, &[]),
    bind(In::Inspect, 8, Purpose::Leave, ESC, &[]),

    bind(In::Predict, 9, Purpose::Cursor, ARROWS, &[]),
    bind(In::Predict, 9, Purpose::MarkState, SPACE, &[]),
    bind(In::Predict, 9, Purpose::Reveal, ENTER, &[(Plain(PageDown), Do::Confirm)]),
    bind(In::Predict, 8, Purpose::Leave, ESC, &[(key('p'), Do::Back)]),

    bind(In::Turning, 9, Purpose::Turn, SPACE, &[]),
    bind(In::Waiting, 9, Purpose::Wait, SPACE, &[]),
    bind(In::Jumping, 9, Purpose::Jump, JUMPS, &[]),
    bind(In::Striding, 9, Purpose::Stride, JUMPS, &[]),
    bind(In::Play, 9, Purpose::MovePiece, ARROWS, &[]),
    bind(In::Play, 8, Purpose::Undo, &[(key('u'), Do::Undo)], &[(Plain(Backspace), Do::Undo)]),
    bind(In::Play, 8, Purpose::Advice, &[(key('h'), Do::Hint)], &[(Plain(Enter), Do::Hint)]),
    bind(In::Play, 5, Purpose::Restart, &[(key('r'), Do::Replay)], &[(Plain(Home), Do::Replay)]),
    bind(In::Play, 6, Purpose::Leave, ESC, &[]),

    bind(In::Unsaved, 10, Purpose::Save, &[(Ctrl('s'), Do::Save)], &[]),
    bind(In::Before(controls::Tab::Solution), 9, Purpose::ToSolution, TAB, BACK_TAB),
    bind(In::Before(controls::Tab::Play), 7, Purpose::ToPlay, TAB, BACK_TAB),
    bind(In::Before(controls::Tab::Search), 7, Purpose::ToSearch, TAB, BACK_TAB),
    bind(In::Player, 3, Purpose::Edit, &[(key('e'), Do::Edit)], &[]),
    bind(In::Player, 0, Purpose::Pan, WASD, arrows!(Shift, Do::Pan)),
    bind(In::Cases, 7, Purpose::Cases, &[(key('n'), Do::Cases)], &[]),
    bind(In::Cases, 1, Purpose::Case, &[(key(','), Do::Case(Back)), (key('.'), Do::Case(Forward))], &[]),

    bind(In::Editor, 9, Purpose::Cursor, ARROWS, &[]),
    bind(In::Editor, 9, Purpose::Paint, SPACE, &[]),
    bind(In::Editor, 1, Purpose::Pen, &[(key('d'), Do::Pen)], &[]),
    bind(In::Editor, 5, Purpose::PlaceEnds, &[(key('s'), Do::PlaceStart), (key('g'), Do::PlaceGoal)], &[]),
    bind(In::Editor, 1, Purpose::TurnEnd, &[(key('r'), Do::Turn)], &[]),
    bind(In::Editor, 2, Purpose::ChangeK, &[(key('-'), Do::ChangeK(Back)), (key('+'), Do::ChangeK(Forward))], &[(key('='), Do::ChangeK(Forward))]),
    bind(In::Editor, 2, Purpose::Resize, &[(key('n'), Do::Resize)], &[]),
    bind(In::Editor, 0, Purpose::Stretch, arrows!(Shift, Do::Stretch), &[]),
    bind(In::Editor, 2, Purpose::Scatter, &[(key('f'), Do::Scatter)], &[]),
    bind(In::Editor, 1, Purpose::Clear, &[(key('c'), Do::Clear)], &[]),
    bind(In::Editor, 1, Purpose::SwitchPuzzle, &[(key('p'), Do::SwitchPuzzle)], &[]),
    bind(In::Editor, 6, Purpose::UndoRedo, &[(key('u'), Do::Undo), (key('y'), Do::Redo)], &[(Plain(Backspace), Do::Undo), (Ctrl('y'), Do::Redo)]),
    bind(In::Editor, 8, Purpose::Save, &[(key('w'), Do::Save)], &[(Ctrl('s'), Do::Save)]),
    bind(In::Editor, 1, Purpose::SaveAs, &[(key('a'), Do::SaveAs)], &[]),
    bind(In::Editor, 8, Purpose::Watch, &[(key('e'), Do::Edit)], &[(Plain(Enter), Do::Edit)]),
    bind(In::Locks, 7, Purpose::PlaceItems, &[(key('k'), Do::PlaceKey), (key('j'), Do::PlaceDoor)], &[]),

    bind(In::Board, 5, Purpose::Zoom, &[(key('z'), Do::Zoom(Forward)), (key('x'), Do::Zoom(Back))], &[]),
    bind(In::Board, 0, Purpose::Fit, &[(key('0'), Do::Fit)], &[]),
    bind(In::Board, 1, Purpose::BoardOnly, &[(key('b'), Do::BoardOnly)], &[]),
    bind(In::Board, 7, Purpose::Rules, &[(key('i'), Do::Rules)], &[]),

    bind(In::List, 9, Purpose::Choose, UP_DOWN, PAGES),
    bind(In::List, 9, Purpose::Confirm, ENTER, &[]),
    bind(In::List, 0, Purpose::Ends, ENDS, &[]),
    bind(In::List, 9, Purpose::Close, ESC, &[]),
    bind(In::Page, 8, Purpose::Scroll, UP_DOWN, PAGES),
    bind(In::Page, 9, Purpose::Close, ESC, &[(Plain(Enter), Do::Back)]),
    bind(In::Question, 9, Purpose::Choose, LEFT_RIGHT, TAB),
    bind(In::Question, 9, Purpose::Confirm, ENTER, &[]),
    bind(In::Question, 8, Purpose::YesNo, &[(key('y'), Do::Yes), (key('n'), Do::No)], &[]),
    bind(In::Question, 8, Purpose::Cancel, ESC, &[]),
    bind(In::Field, 9, Purpose::Confirm, ENTER, &[]),
    bind(In::Field, 9, Purpose::Cancel, ESC, &[]),
    bind(In::Browser, 9, Purpose::Choose, UP_DOWN, PAGES),
    bind(In::Browser, 9, Purpose::Start, ENTER, &[]),
    bind(In::Browser, 8, Purpose::Complete, TAB, &[]),
    bind(In::Browser, 9, Purpose::Close, ESC, &[]),

    bind(In::Screen, 2, Purpose::Open, &[(key('o'), Do::Open)], &[]),
    bind(In::Away, 1, Purpose::Back, ESC, &[]),
    bind(In::Anywhere, 1, Purpose::Theme, &[(key('t'), Do::Theme)], &[(Plain(F(2)), Do::Theme)]),
    bind(In::Anywhere, 1, Purpose::Language, &[(key('l'), Do::Language)], &[(Plain(F(3)), Do::Language)]),
    bind(In::Anywhere, 11, Purpose::Help, &[(key('?'), Do::Help)], &[(Plain(F(1)), Do::Help)]),
    bind(In::Anywhere, 11, Purpose::Quit, &[(key('q'), Do::Quit)], &[]),
    bind(In::Always, 0, Purpose::Quit, &[(Ctrl('c'), Do::Interrupt)], &[]),
    bind(In::Always, 0, Purpose::Suspend, &[(Ctrl('z'), Do::Suspend)], &[]),
    bind(In::Always, 0, Purpose::Repaint, &[(Ctrl('l'), Do::Repaint)], &[]),
];
