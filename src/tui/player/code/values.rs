//! Which line of the code is running, and the values that the lines up to it have worked out.

use super::Line;
use crate::puzzles::parts::CodeLine::{self, *};
use crate::puzzles::parts::phrases;
use crate::solver::map::{Map, MoveKind, Refusal, State};
use crate::solver::search::{Attempt, Entry, Event, Verdict};
use crate::support::i18n::Lang;
use crate::tui::controls::Notation;
use crate::tui::player::{Player, Side, StepSize, words};

/// One side's search at the player's moment, as its code sees it.
#[derive(Clone, Copy)]
pub struct Running<'a> {
    map: &'a Map,
    line: CodeLine,
    waiting: usize,
    /// The current entry, and the one move from it that is on show.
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
            Event::Found(_) if map.goals().is_empty() => NoWay,
            Event::Found(_) => Goal,
            Event::Exhausted => NoWay,
            _ if tab.is_between_layers() => While,
            Event::Tried(tried)
                if tab.step_size() == StepSize::Move && map.can_make(tried.from, tried.mv) =>
            {
                attempt = Some(tried);
                match tried.verdict {
                    Verdict::Refused(Refusal::NoJumpsLeft) => Spent,
                    Verdict::Refused(Refusal::Wall(_))
                        if map.k() > 0 && map.breaks_by(tried.from, tried.mv) =>
                    {
                        Spent
                    }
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

    /// What is shown beside each of `lines`. Those that this round has not reached have nothing.
    pub fn values(self, lines: &[Line], notation: Notation, lang: Lang) -> Vec<Option<String>> {
        let reached = lines.iter().rposition(|line| self.lights(line)).unwrap_or(0);
        let value = |(nth, line): (usize, &Line)| {
            let is_repeat = nth > 0 && lines[nth - 1].does == line.does;
            let line = Some(line).filter(|_| nth <= reached && !is_repeat)?;
            let result = |holds| words::test_result(lang, notation, holds).to_owned();
            match *line.does.first()? {
                While => Some(words::waiting_label(lang, self.waiting)),
                Goal => self.current.map(|_| result(self.line == Goal)),
                Spent | Blocked | Visited => self.attempt.map(|_| result(self.lights(line))),
                does if notation == Notation::Pseudocode => self.in_pseudocode(does, lang),
                does => self.in_program(does),
            }
        };
        lines.iter().enumerate().map(value).collect()
    }

    fn in_pseudocode(self, line: CodeLine, lang: Lang) -> Option<String> {
        let (current, chip) = (self.current?, |state| words::state_chip(lang, self.map, state));
        Some(match line {
            Take | Parent => chip(current.state()),
            EachMove => {
                format!("{} {}", phrases::move_chip(self.attempt?.mv, lang), chip(self.target()?))
            }
            Distance => (current.distance() + 1).to_string(),
            _ => return None,
        })
    }

    /// The variables that a line sets, in the order that it names them.
    fn in_program(self, line: CodeLine) -> Option<String> {
        let (state, distance) = (self.current?.state(), self.current?.distance());
        let cell = words::cell_chip(state.cell);
        Some(match line {
            Take if self.map.planes() == 1 => format!("{cell},{distance}"),
            Take => format!("{cell},{},{distance}", state.plane),
            EachMove => {
                let mv = self.attempt?.mv;
                let (down, right) = mv.offset();
                // The third number is 1 for a jump, and counts the moves on the spot from 1.
                let others =
                    || self.map.possible_moves(state).filter(|mv| mv.kind() != MoveKind::Step);
                let nth = others().position(|other| other == mv).map_or(0, |nth| nth + 1);
                match others().next() {
                    None => format!("{down},{right}"),
                    Some(_) => format!("{down},{right},{}", if mv.is_jump() { 1 } else { nth }),
                }
            }
            NextCell => words::cell_chip(self.target()?.cell),
            NextPlane => self.target()?.plane.to_string(),
            _ => return None,
        })
    }

    /// The state that the move would lead to, even off the board or past K.
    fn target(self) -> Option<State> {
        let Attempt { from, mv, verdict } = self.attempt?;
        let aimed = self.map.aimed_at(from, mv);
        Some(match verdict {
            Verdict::Queued(to) | Verdict::Visited(to) => to,
            _ if self.line == Spent => {
                aimed.cell.in_plane(aimed.plane + self.map.rules().poses.len())
            }
            _ => aimed,
        })
    }
}
