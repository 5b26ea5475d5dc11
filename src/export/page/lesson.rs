//! The page of a lesson: a step for each press of PgDn in the app.

use std::collections::HashMap;
use std::sync::Arc;

use super::frames::{Frames, flattened};
use super::stage::Stage;
use super::timeline::{self, Stop, Timeline};
use super::{Clip, Mode, Page, Step, game, panels, prediction, words};
use crate::export::DRAWING;
use crate::solver::search::{SearchControl, Stopped};
use crate::support::console;
use crate::support::i18n::{Lang, safe_file_name};
use crate::support::theme::Appearance;
use crate::tui::controls::Tab;
use crate::tui::lesson::{Lesson, PreparedStep, SearchCache};
use crate::tui::player::{self, Overlay, Player};

/// The limits of a page, past which it would be too slow to make, or too large to mail.
pub const MOST_STEPS: usize = 500;
pub const MOST_MEGABYTES: usize = 20;
/// Once a page has so many frames, or bytes of them, each further step gets only its own picture.
const ENOUGH_FRAMES: usize = 20_000;
const ENOUGH_BYTES: usize = 10_000_000;

/// Why a lesson has no page.
pub enum PageError {
    TooLarge,
    Stopped(Stopped),
}

/// Refuses a lesson of too many steps. This needs no search, so it can be checked first.
pub fn check_length(lesson: &Lesson) -> Result<(), PageError> {
    if lesson.steps.len() <= MOST_STEPS { Ok(()) } else { Err(PageError::TooLarge) }
}

/// The page of one lesson, or of all the built-in lecture's.
pub fn lessons_html(
    lessons: &[Arc<Lesson>],
    cache: &SearchCache,
    appearance: Appearance,
) -> Result<String, PageError> {
    let lang = appearance.lang;
    let steps = lessons.iter().map(|lesson| lesson.steps.len()).sum();
    let progress = console::progress(DRAWING.get(lang), steps);
    let frames = Frames::new(appearance);
    let mut recorder =
        Recorder { appearance, frames, timelines: HashMap::new(), steps: Vec::new(), text_size: 0 };
    for lesson in lessons {
        for nth in 0..lesson.steps.len() {
            let heading = (nth == 0 && lessons.len() > 1).then(|| title(lesson, lang));
            recorder.add_step(lesson, nth, heading, cache)?;
            progress.inc(1);
        }
    }
    let title = match lessons {
        [lesson] => title(lesson, lang),
        _ => words::LECTURE.get(lang).to_owned(),
    };
    Ok(Page { title, appearance, steps: recorder.steps, frames: recorder.frames }.html())
}

/// The lesson's title, or else its file's name. Pages are shared, so the folder is left out.
fn title(lesson: &Lesson, lang: Lang) -> String {
    match (lesson.title.get(lang), lesson.file.as_deref().and_then(safe_file_name)) {
        ("", Some(name)) => name,
        (title, _) => title.to_owned(),
    }
}

/// Records steps, and counts their bytes against the page's limits.
struct Recorder {
    appearance: Appearance,
    frames: Frames,
    /// The frames of each timeline so far, by its stops and its first and last frames. The steps of
    /// a slide often share one.
    timelines: HashMap<(Vec<Stop>, [usize; 2]), Vec<usize>>,
    steps: Vec<Step>,
    text_size: usize,
}

impl Recorder {
    /// Adds step `nth` of `lesson`. A prediction makes two: the question, and then its answer.
    fn add_step(
        &mut self,
        lesson: &Lesson,
        nth: usize,
        mut lesson_heading: Option<String>,
        cache: &SearchCache,
    ) -> Result<(), PageError> {
        let (step, lang) = (&lesson.steps[nth], self.appearance.lang);
        let prepared = lesson.prepare(nth, &step.map, cache, &SearchControl::default());
        let PreparedStep { mut player, text, .. } = prepared.map_err(PageError::Stopped)?;
        let stages = if step.asks_for_prediction() { &[false, true][..] } else { &[false] };
        for &is_revealed in stages {
            let shown = player.as_mut().filter(|_| step.has_board());
            let (clip, mut notes) =
                shown.map(|player| self.record(player, is_revealed)).unwrap_or_default();
            if clip.mode == Mode::Watch && !step.keys.get(lang).is_empty() {
                notes += &words::note(lang, words::CONTROLS);
            }
            let block = step.block.as_ref().map(|block| panels::block(block, lang));
            let step = Step {
                lesson_heading: lesson_heading.take(),
                is_first: nth == lesson.steps_of(step.slide).start && !is_revealed,
                title: text.title.get(lang).to_owned(),
                text: text.text(is_revealed, lang).to_owned(),
                block: flattened(&block.unwrap_or_default(), self.appearance),
                notes,
                clip,
            };
            self.text_size +=
                step.title.len() + step.text.len() + step.notes.len() + step.block.len();
            self.steps.push(step);
        }
        if let Some(player) = player {
            cache.keep(player);
        }
        let megabytes = (self.frames.size + self.text_size) / 1_000_000;
        if megabytes < MOST_MEGABYTES { Ok(()) } else { Err(PageError::TooLarge) }
    }

    /// The frames of the step that has set up `player`, and the notes that go with them.
    fn record(&mut self, player: &mut Player, is_revealed: bool) -> (Clip, String) {
        let (lang, stage) = (self.appearance.lang, Stage::new(player, self.appearance));
        let has_room = self.frames.added < ENOUGH_FRAMES && self.frames.size < ENOUGH_BYTES;
        if player.tab() == Tab::Play {
            let can_move = has_room && Stage::is_tappable(player);
            let frames = game::record(player, &stage, can_move, &mut self.frames);
            let mode = if can_move { Mode::Game } else { Mode::Read };
            let clip = Clip { mode, picture: frames.first().copied(), frames, ..Clip::default() };
            return (clip, words::hint(lang, mode, player.map()));
        }
        if is_revealed {
            player.reveal();
        }
        let runs = player.is_playing();
        timeline::settle(player);
        let layer = player.search_tab().prediction().map(|prediction| prediction.layer);
        let marked_layer = layer.filter(|_| Stage::is_tappable(player) && !stage.is_merged());
        let is_inspecting = matches!(player.search_tab().mode(), player::Mode::Inspect);
        let html = stage.frame(player, is_inspecting, &|canvas, board| {
            if marked_layer.is_some() {
                prediction::draw_targets(canvas, board, is_revealed, lang);
            }
        });
        let clip = Clip { picture: Some(self.frames.add(&html)), ..Clip::default() };
        if layer.is_some() && !is_revealed {
            let mode = if marked_layer.is_some() { Mode::Predict } else { Mode::Read };
            return (Clip { mode, ..clip }, words::hint(lang, mode, player.map()));
        }
        let verdicts = marked_layer.map(|layer| prediction::verdicts(player, layer, lang));
        let notes = verdicts.unwrap_or_default();
        if !has_room {
            return (clip, notes + &words::note(lang, words::STILL));
        }
        let timeline = Timeline::new(player);
        let frames = self.record_timeline(player, &stage, &timeline, runs);
        let clip = Clip {
            mode: Mode::Watch,
            frames,
            at: timeline.at,
            runs,
            delay: timeline.delay(),
            ..clip
        };
        (clip, notes + &timeline.note(lang))
    }

    fn record_timeline(
        &mut self,
        player: &mut Player,
        stage: &Stage,
        timeline: &Timeline,
        runs: bool,
    ) -> Vec<usize> {
        // What a slide points at belongs to its own moment, unless the slide is about the running.
        if !runs {
            player.present(Overlay {
                hides_answers: player.overlay().hides_answers,
                ..Overlay::default()
            });
        }
        player.show_tab(player.tab());
        let mut frame = |nth| {
            timeline.go_to(nth, player);
            self.frames.add(&stage.frame(player, true, &|_, _| {}))
        };
        let key = (timeline.stops.clone(), [0, timeline.stops.len() - 1].map(&mut frame));
        let frames = || (0..timeline.stops.len()).map(frame).collect();
        self.timelines.entry(key).or_insert_with(frames).clone()
    }
}
