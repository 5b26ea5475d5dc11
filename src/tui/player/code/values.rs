//! Which line of the code is running, and the values that the lines up to it have worked out.

use super::Line;
use crate::puzzles::parts::CodeLine::{self, *};
use crate::puzzles::parts::phrases;
use crate::solver::map::{Landing, Map, MoveKind, Refusal, State};
use crate::solver::search::{Attempt, Entry, Event, Verdict};
use crate::support::i18n::Lang;
use crate::tui::controls::Notation;
use crate::tui::player::words;
use crate::tui::player::{Player, Side, StepSize};

/// One side's search at the player's moment, as its code sees it.
#[derive(Clone, Copy)]
pub struct Running<'a> {
    map: &'a Map,
    line: CodeLine,
    waiting: usize,
    /// The entry in hand, and the one move from it that is on show.
    current: Option<Entry<'a>>,
    attempt: Option<Attempt>,
}

impl<'a> Running<'a> {
    pub fn new(player: &Player, side: &'a Side) -> Self {
        let tab = player.search_tab();
        let (map, moment) = (side.trace.map(), tab.moment(side));
        let mut attempt = None;
        let line = match moment.event() {
            Event::Started => Start,
            Event::Found(_) => Goal,
            Event::Exhausted => NoWay,
            _ if tab.is_between_layers() => While,
            Event::Tried(tried) if tab.step_size() == StepSize::Move => {
                attempt = Some(tried);
                match tried.verdict {
                    Verdict::Refused(Refusal::NoJumpsLeft) => Spent,
                    Verdict::Refused(Refusal::Wall(_)) if map.rules().enters_walls() => Spent,
                    Verdict::Refused(_) => Blocked,
                    Verdict::Visited(_) => Visited,
                    Verdict::Queued(_) => Add,
                }
            }
            Event::Tried(_) => EachMove,
            _ => Take,
        };
        let current = moment.current().filter(|_| line != While);
        Self { map, line, waiting: moment.queue_length(), current, attempt }
    }

    /// Whether `line` is, or is part of, what the search has just done.
    pub fn lights(self, line: &Line) -> bool {
        line.does.iter().any(|&does| match does {
            StartDistance => self.line == Start,
            Distance | Parent => self.line == Add,
            _ => does == self.line,
        })
    }

    /// What stands beside each of `lines`. Those that this round has not reached have nothing.
    pub fn values(self, lines: &[Line], notation: Notation, lang: Lang) -> Vec<Option<String>> {
        let reached = lines.iter().rposition(|line| self.lights(line)).unwrap_or(0);
        let value = |(nth, line): (usize, &Line)| {
            let is_repeat = nth > 0 && lines[nth - 1].does == line.does;
            let line = Some(line).filter(|_| nth <= reached && !is_repeat)?;
            match *line.does.first()? {
                While => Some(words::waiting_label(lang, self.waiting)),
                Goal => self
                    .current
                    .map(|_| words::test_result(lang, notation, self.line == Goal).to_owned()),
                Spent | Blocked | Visited => self
                    .attempt
                    .map(|_| words::test_result(lang, notation, self.lights(line)).to_owned()),
                does if notation == Notation::Pseudocode => self.in_pseudocode(does, lang),
                does => self.in_program(does),
            }
        };
        lines.iter().enumerate().map(value).collect()
    }

    fn in_pseudocode(self, line: CodeLine, lang: Lang) -> Option<String> {
        let current = self.current?;
        let state = |row: isize, col: isize, plane: usize| match self.map.planes() {
            1 => format!("{row},{col}"),
            _ => format!("{row},{col},{}", phrases::plane_short(lang, self.map, plane)),
        };
        let State { cell, plane } = current.state();
        Some(match line {
            Take | Parent => state(cell.row as isize, cell.col as isize, plane),
            EachMove => {
                let (row, col, plane) = self.target()?;
                format!("{} {}", phrases::move_chip(self.attempt?.mv, lang), state(row, col, plane))
            }
            Distance => (current.distance() + 1).to_string(),
            _ => return None,
        })
    }

    /// The variables that a line sets, in the order that it names them.
    fn in_program(self, line: CodeLine) -> Option<String> {
        let current = self.current?;
        let State { cell, plane } = current.state();
        Some(match line {
            Take => format!("{},{},{plane},{}", cell.row, cell.col, current.distance()),
            EachMove => {
                let mv = self.attempt?.mv;
                let (down, right) = mv.offset();
                match self.map.moves().iter().all(|mv| mv.kind() == MoveKind::Step) {
                    true => format!("{down},{right}"),
                    false => format!("{down},{right},{}", u8::from(mv.kind() != MoveKind::Step)),
                }
            }
            NextCell => self.target().map(|(row, col, _)| format!("{row},{col}"))?,
            NextPlane => self.target()?.2.to_string(),
            _ => return None,
        })
    }

    /// The row, column and plane that the move would lead to, even off the board or past K.
    fn target(self) -> Option<(isize, isize, usize)> {
        let Attempt { from, mv, verdict } = self.attempt?;
        let plane = match verdict {
            Verdict::Queued(to) | Verdict::Visited(to) => to.plane,
            _ if self.line == Spent => from.plane + 1,
            _ => (self.map.rules().plane_after(
                self.map.state_space(),
                from.plane,
                mv,
                Landing::Free,
            ))
            .unwrap_or(from.plane),
        };
        let (down, right) = mv.offset();
        Some((from.cell.row as isize + down, from.cell.col as isize + right, plane))
    }
}
