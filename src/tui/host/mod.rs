//! Carries out the app's effects. Each runs on another thread, so that the screen always answers.

mod disk;
mod drafts;
mod watch;
mod worker;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use self::drafts::Drafts;
use self::watch::Watch;
use self::worker::Worker;
use crate::mapfile::load::{Origin, Source};
use crate::solver::map::Map;
use crate::support::i18n::{Lang, safe_path, say};
use crate::tui::app::{App, BlockingJob, Effect, Reply, SaveResult, Workspace};
use crate::tui::lesson::Lesson;

pub use drafts::drafts_folder;

/// How long the next frame waits for a job, so that a quick one is never seen to be under way.
const GRACE: Duration = Duration::from_millis(40);

pub struct Host {
    /// One search at a time, so that one that is no longer wanted gives its memory to the next.
    searching: Worker,
    reading: Worker,
    writing: Worker<Drafts>,
    dispatcher: Dispatcher,
    finished: Receiver<(Blocks, std::thread::Result<Reply>)>,
    /// The edits that were last sent to be written. A write that finds its own dropped is skipped.
    drafted: Option<Arc<Map>>,
    map_watch: Watch,
    lesson_watch: Watch,
}

/// What has to wait until a job is done.
#[derive(Clone, Copy)]
enum Blocks {
    Nothing,
    Frame,
    Keys,
}

/// Hands jobs to the workers, and counts the replies that are still to come.
struct Dispatcher {
    sender: Sender<(Blocks, std::thread::Result<Reply>)>,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// How many jobs are unanswered, for each value of [`Blocks`].
    unanswered: [usize; 3],
    /// Until when the next frame waits.
    deadline: Instant,
}

/// What came of serving the app.
#[derive(Default)]
pub struct Served {
    pub has_changed: bool,
    /// The effects that are the terminal's business.
    pub others: Vec<Effect>,
}

impl Host {
    /// Unsaved edits are kept in `drafts_folder`. `wake` is called on another thread whenever
    /// there is something to [serve](Self::serve).
    pub fn new(drafts_folder: Option<PathBuf>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, finished) = mpsc::channel();
        Self {
            searching: Worker::new(()),
            reading: Worker::new(()),
            writing: Worker::new(Drafts::new(drafts_folder)),
            dispatcher: Dispatcher {
                sender,
                wake: Arc::new(wake),
                unanswered: [0; 3],
                deadline: Instant::now(),
            },
            finished,
            drafted: None,
            map_watch: Watch::default(),
            lesson_watch: Watch::default(),
        }
    }

    /// Starts all that `app` asks for, and gives it the replies that have come. If it
    /// `may_wait`, it waits a moment for those that the next frame would lack.
    pub fn serve(&mut self, app: &mut App, may_wait: bool) -> Served {
        let (mut served, latest) = (Served::default(), Instant::now() + GRACE);
        loop {
            for effect in app.take_effects() {
                served.others.extend(self.start(effect, app.is_waiting()));
            }
            self.keep_draft(app);
            self.watch(app);
            let [_, for_frame, for_keys] = self.dispatcher.unanswered;
            app.is_busy = for_keys > 0;
            let timeout =
                self.dispatcher.deadline.min(latest).saturating_duration_since(Instant::now());
            let is_awaited = may_wait && for_frame + for_keys > 0 && served.others.is_empty();
            if !self.deliver(app, if is_awaited { timeout } else { Duration::ZERO }) {
                return served;
            }
            served.has_changed = true;
        }
    }

    /// Waits for one more reply, and says whether any job was left to give one.
    #[cfg(test)]
    pub fn await_reply(&mut self, app: &mut App) -> bool {
        self.dispatcher.unanswered != [0; 3] && self.deliver(app, Duration::MAX)
    }

    /// Finishes writing. If edits are left unsaved, returns what to tell the user.
    pub fn close(mut self, app: &App) -> Option<String> {
        self.keep_draft(app);
        let (drafts, (origin, map)) = (self.writing.finish(), app.draft()?);
        // With nowhere to write, the map itself is the last thing that can be handed over.
        let path = drafts.as_ref().and_then(Drafts::up_to_date);
        let lang = app.appearance.lang;
        Some(path.map_or_else(|| map.to_string(), |path| draft_left(lang, origin, &path)))
    }

    fn deliver(&mut self, app: &mut App, timeout: Duration) -> bool {
        let Ok((blocks, reply)) = self.finished.recv_timeout(timeout) else { return false };
        self.dispatcher.unanswered[blocks as usize] -= 1;
        app.receive(reply.unwrap_or_else(|panic| resume_unwind(panic)));
        true
    }

    /// Gives `effect` back if it is not the host's.
    fn start(&mut self, effect: Effect, is_waiting: bool) -> Option<Effect> {
        let Self { dispatcher, searching, reading, writing, .. } = self;
        match effect {
            Effect::Quit | Effect::QuitKeepingDraft | Effect::Suspend | Effect::Repaint => {
                return Some(effect);
            }
            Effect::Search(work) => {
                let blocks =
                    if work.is_quick || is_waiting { Blocks::Frame } else { Blocks::Nothing };
                dispatcher.run(searching, blocks, |()| {
                    (work.run)();
                    Reply::Done
                });
            }
            Effect::Preview(path) => dispatcher
                .run(reading, Blocks::Frame, |()| disk::preview(path).unwrap_or(Reply::Done)),
            Effect::DeleteDraft(folder) => writing.run(move |_| drafts::delete(&folder)),
            Effect::ResumeDraft(folder) => writing.run(|drafts| drafts.resume(folder)),
            Effect::Blocking(job) => self.start_blocking(job),
        }
        None
    }

    fn start_blocking(&mut self, job: BlockingJob) {
        let Self { dispatcher, reading, writing, .. } = self;
        let keys = Blocks::Keys;
        match job {
            BlockingJob::Open(path) => dispatcher.run(reading, keys, move |()| disk::open(&path)),
            BlockingJob::Paste(text) => dispatcher.run(reading, keys, move |()| disk::paste(&text)),
            BlockingJob::Edit(edit) => dispatcher.run(reading, keys, |()| Reply::Edited(edit())),
            BlockingJob::Save(save) => dispatcher.run(writing, keys, |_| {
                let result = disk::save(&save).unwrap_or_else(SaveResult::Failed);
                Reply::Saved(save, result)
            }),
            BlockingJob::FindDraftsOf(file) => dispatcher
                .run(writing, keys, move |drafts| Reply::DraftsOfMap(drafts.abandoned_of(&file))),
            BlockingJob::FindDraftsWithoutFile => dispatcher.run(writing, keys, |drafts| {
                Reply::DraftsWithoutFile(drafts.abandoned_without_file())
            }),
        }
    }

    /// Starts to write or remove the draft, if the unsaved edits have changed.
    fn keep_draft(&mut self, app: &App) {
        let draft = app.draft();
        if draft.map(|(_, map)| map) == self.drafted.as_deref() {
            return;
        }
        self.drafted = draft.map(|(_, map)| Arc::new(map.clone()));
        let edits = draft
            .zip(self.drafted.as_ref())
            .map(|((origin, _), map)| (origin.clone(), Arc::downgrade(map)));
        let may_replace = app.workspace.as_ref().map(Workspace::may_replace);
        self.dispatcher.run(&self.writing, Blocks::Nothing, move |drafts| {
            let Some(((origin, map), may_replace)) = edits.zip(may_replace) else {
                drafts.clear();
                return Reply::Done;
            };
            let failure =
                map.upgrade().and_then(|map| drafts.write(origin.path(), may_replace, &map).err());
            let folder = drafts.folder().map(Path::to_owned);
            failure.map_or(Reply::Done, |error| Reply::DraftNotKept(folder, error))
        });
    }

    /// Whether any file is open whose changes [`serve`](Self::serve) looks for.
    pub fn is_watching(&self, app: &App) -> bool {
        !self.map_watch.is_empty()
            || app.lesson_cursor().is_some_and(|cursor| cursor.lesson.file.is_some())
    }

    /// Starts to reload the open map or lesson, if its file or its puzzle's was touched.
    fn watch(&mut self, app: &App) {
        let workspace =
            app.workspace.as_ref().filter(|workspace| workspace.source.origin.can_reload());
        let puzzle_file =
            workspace.and_then(|workspace| workspace.current_case().map.puzzle().path());
        let paths = app.open_file().into_iter().chain(puzzle_file).map(Path::to_owned);
        if self.map_watch.is_touched(paths)
            && let Some(workspace) = workspace
        {
            let (origin, hints) = (workspace.source.origin.clone(), workspace.hints());
            self.dispatcher.run(&self.reading, Blocks::Frame, |()| {
                Reply::Reloaded(origin.clone(), Source::load(origin, hints))
            });
        }
        // A lesson's files are remembered while something else is open, so no change is missed.
        if let Some(lesson) = app.lesson_cursor().map(|cursor| &cursor.lesson)
            && let Some(file) = lesson.file.clone()
            && self.lesson_watch.is_touched([&file].into_iter().chain(&lesson.map_files).cloned())
        {
            let cache = app.cache.clone();
            self.dispatcher.run(&self.reading, Blocks::Frame, move |()| {
                let checked = |lesson: Lesson| lesson.check(Lesson::QUICK, &cache).map(|()| lesson);
                Reply::LessonReloaded(Lesson::load(&file).and_then(checked))
            });
        }
    }
}

impl Dispatcher {
    /// A job that panics does so again on the app's thread, which then ends as from any panic.
    fn run<S: Send + 'static>(
        &mut self,
        worker: &Worker<S>,
        blocks: Blocks,
        job: impl FnOnce(&mut S) -> Reply + Send + 'static,
    ) {
        self.unanswered[blocks as usize] += 1;
        if !matches!(blocks, Blocks::Nothing) {
            self.deadline = Instant::now() + GRACE;
        }
        let (sender, wake) = (self.sender.clone(), Arc::clone(&self.wake));
        worker.run(move |state| {
            let _ = sender.send((blocks, catch_unwind(AssertUnwindSafe(|| job(state)))));
            wake();
        });
    }
}

/// What to add when `file` does not open, if an earlier run left edits to it.
pub fn note_on_drafts_of(file: &Path, lang: Lang) -> Option<String> {
    let has_drafts = !Drafts::new(drafts_folder()).abandoned_of(file).is_empty();
    has_drafts.then(|| {
        say!(
            lang,
            "There are unsaved edits to this file. Run logjump to restore them from the home screen.",
            "이 파일에는 저장하지 않은 변경 내용이 있습니다. logjump를 실행하면 첫 화면에서 되살릴 수 있습니다."
        )
    })
}

/// How to get back the edits to the map from `origin`, which are kept at `path`.
fn draft_left(lang: Lang, origin: &Origin, path: &Path) -> String {
    let path = safe_path(path);
    let way_back = match origin.path().filter(|file| disk::opens(file)).map(safe_path) {
        Some(file) => say!(
            lang,
            "Open {file} again to restore them.",
            "{file} 파일을 다시 열면 되살릴 수 있습니다."
        ),
        None => say!(
            lang,
            "Run logjump to restore them from the home screen.",
            "logjump를 실행하면 첫 화면에서 되살릴 수 있습니다."
        ),
    };
    say!(
        lang,
        "Your unsaved edits are kept in {path}\n{way_back}",
        "저장하지 않은 변경 내용을 남겨 두었습니다: {path}\n{way_back}"
    )
}
