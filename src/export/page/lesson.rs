//! The page of a lesson: a step for each press of PgDn in the app.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::frames::{Clip, RowTable};
use super::{Page, Section, Step, words};
use crate::export::DRAWING;
use crate::solver::search::{SearchControl, Stopped};
use crate::support::console;
use crate::support::i18n::{Lang, safe_file_name};
use crate::support::theme::Appearance;
use crate::tui::controls::Tab;
use crate::tui::lesson::{Block, Lesson, PreparedStep, SearchCache};
use crate::tui::player::Player;
use crate::tui::view;

/// Lessons are written to fit 80 columns. Their text speaks of left and right, so a phone gets the
/// same picture made smaller, and not another layout.
const SCREEN: Rect = Rect::new(0, 0, 80, 24);
/// The milliseconds from one frame of an animation to the next.
const FRAME_TIME: u32 = 50;
/// An animation that is not over after this many frames cuts to its end.
const MOST_FRAMES_PER_STEP: usize = 1800;

/// The limits of a page, past which it would be too slow to make, or too large to mail.
pub const MOST_STEPS: usize = 500;
pub const MOST_FRAMES: usize = 20_000;
pub const MOST_MEGABYTES: usize = 20;

/// Why a lesson has no page.
pub enum PageError {
    TooLarge,
    Stopped(Stopped),
}

/// Refuses a lesson of too many steps. This needs no search, so it can be checked first.
pub fn check_length(lesson: &Lesson) -> Result<(), PageError> {
    if lesson.steps.len() <= MOST_STEPS { Ok(()) } else { Err(PageError::TooLarge) }
}

/// The page of one lesson, or of all the built-in lecture's. Each slide becomes a [`Section`] with
/// one or more steps.
pub fn lessons_html(
    lessons: &[Arc<Lesson>],
    cache: &SearchCache,
    appearance: Appearance,
) -> Result<String, PageError> {
    let lang = appearance.lang;
    let steps = lessons.iter().map(|lesson| lesson.steps.len()).sum();
    let progress = console::progress(DRAWING.get(lang), steps);
    let table = RowTable::new(appearance.theme);
    let mut recorder = Recorder { appearance, table, frames: 0, text_size: 0 };
    let mut sections = Vec::new();
    for lesson in lessons {
        for slide in 1..=lesson.slides() {
            let lesson_heading = (slide == 1 && lessons.len() > 1).then(|| title(lesson, lang));
            let has_board =
                lesson.steps[lesson.steps_of(slide)].iter().any(|step| step.has_board());
            let mut section = Section { lesson_heading, has_board, steps: Vec::new(), note: None };
            for nth in lesson.steps_of(slide) {
                recorder.add_step(&mut section, lesson, nth, cache)?;
                progress.inc(1);
            }
            sections.push(section);
        }
    }
    let title = match lessons {
        [lesson] => title(lesson, lang),
        _ => words::LECTURE.get(lang).to_owned(),
    };
    Ok(Page { title, appearance, can_play: false, sections, table: recorder.table }.html())
}

/// The lesson's title, or else its file's name. Pages are shared, so the folder is left out.
fn title(lesson: &Lesson, lang: Lang) -> String {
    match (lesson.title.get(lang), lesson.file.as_deref().and_then(safe_file_name)) {
        ("", Some(name)) => name,
        (title, _) => title.to_owned(),
    }
}

/// Draws steps, and counts their frames and bytes against the page's limits.
struct Recorder {
    appearance: Appearance,
    table: RowTable,
    frames: usize,
    text_size: usize,
}

impl Recorder {
    /// Adds step `nth` of `lesson`. A prediction makes two: the question, and then its answer.
    fn add_step(
        &mut self,
        section: &mut Section,
        lesson: &Lesson,
        nth: usize,
        cache: &SearchCache,
    ) -> Result<(), PageError> {
        let (step, lang) = (&lesson.steps[nth], self.appearance.lang);
        let prepared = lesson.prepare(nth, &step.map, cache, &SearchControl::default());
        let PreparedStep { mut player, text, .. } = prepared.map_err(PageError::Stopped)?;
        let stages = if step.asks_for_prediction() { &[false, true][..] } else { &[false] };
        for &is_revealed in stages {
            let mut shown = player.as_mut().filter(|_| step.has_board());
            if let Some(player) = shown.as_mut().filter(|_| is_revealed) {
                player.reveal();
            }
            let (clip, is_cut) = self.record(shown, step.block.as_ref());
            if is_cut {
                section.note = Some(words::CUT_SHORT.get(lang));
            }
            let title = text.title.get(lang).to_owned();
            let text = text.text(is_revealed, lang).to_owned();
            let code = step.block.as_ref().map_or("", |block| block.text.get(lang)).to_owned();
            self.text_size += title.len() + text.len() + code.len();
            section.steps.push(Step { title, text, code, clip });
        }
        if let Some(player) = player {
            cache.keep(player);
        }
        let megabytes = (self.table.size + self.text_size) / 1_000_000;
        let fits = self.frames <= MOST_FRAMES && megabytes < MOST_MEGABYTES;
        if fits { Ok(()) } else { Err(PageError::TooLarge) }
    }

    /// Draws frames until the animation ends, and says whether it had to be cut short.
    fn record(&mut self, player: Option<&mut Player>, block: Option<&Block>) -> (Clip, bool) {
        let mut clip = Clip::default();
        self.draw(&mut clip, player.as_deref(), block);
        let Some(player) = player else { return (clip, false) };
        for _ in 0..MOST_FRAMES_PER_STEP {
            if !player.is_animating() {
                return (clip, false);
            }
            player.tick(f64::from(FRAME_TIME) / 1000.0);
            self.draw(&mut clip, Some(player), block);
        }
        // Jump to the end.
        match player.tab() {
            Tab::Solution => player.walk(usize::MAX),
            _ => player.seek(u64::MAX),
        }
        self.draw(&mut clip, Some(player), block);
        (clip, true)
    }

    fn draw(&mut self, clip: &mut Clip, player: Option<&Player>, block: Option<&Block>) {
        let picture = view::draw_picture(player, block, self.appearance, SCREEN);
        clip.push(&mut self.table, &picture, FRAME_TIME);
        self.frames += 1;
    }
}
