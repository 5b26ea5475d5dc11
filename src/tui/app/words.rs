//! What the app says: its notices and its questions.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::dialog::{Prompt, Question};
use super::offer::DraftChoice;
use super::{Draft, MayReplace, Notice};
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::support::files;
use crate::support::i18n::{Lang, count, safe_file_name, safe_path, say};
use crate::tui::editor::words as editor_words;
use crate::tui::player::words as player_words;

pub fn notice_text(lang: Lang, notice: &Notice, map: Option<&Map>) -> String {
    match notice {
        Notice::Player(notice) => player_words::player_notice(lang, *notice),
        Notice::Editor(notice) => editor_words::editor_notice(lang, *notice),
        Notice::Saved(path) => {
            let path = safe_path(path);
            if map.is_some_and(Map::fits_judge) {
                say!(
                    lang,
                    "Saved in the judge's form: {path}",
                    "백준 형식으로 저장했습니다: {path}"
                )
            } else {
                say!(
                    lang,
                    "Saved, though not as a map that the judge would accept: {path}",
                    "저장했습니다. 백준 조건에는 맞지 않는 지도입니다: {path}"
                )
            }
        }
        Notice::Reloaded => say!(
            lang,
            "The file changed on disk, and was read again.",
            "파일이 바뀌어 다시 읽었습니다."
        ),
        Notice::ChangedOnDisk => say!(
            lang,
            "The file changed on disk. What you have here is kept.",
            "디스크의 파일이 바뀌었습니다. 지금 보는 지도는 그대로 둡니다."
        ),
        Notice::Read(read_note) => {
            let read_note = map.map(|map| read_note.describe(map, lang)).unwrap_or_default();
            let mut letters = read_note.chars();
            let capital = letters.next().into_iter().flat_map(char::to_uppercase);
            capital.chain(letters).chain(['.']).collect()
        }
        Notice::Lesson(text) | Notice::NoDraft(text) => text.get(lang).to_owned(),
        Notice::NoComparison(why) => {
            let why = phrases::stopped(lang, *why);
            say!(
                lang,
                "{why} The correct search is shown alone.",
                "{why} 올바른 탐색만 보여 줍니다."
            )
        }
        Notice::DraftRestored => say!(
            lang,
            "Your edits are back, and still unsaved. w saves them, and u takes them away.",
            "변경 내용을 되살렸습니다. w를 누르면 저장하고, u를 누르면 되돌립니다."
        ),
        Notice::NotFollowing => say!(
            lang,
            "Your program has not searched this map. Save it, and run follow on it again.",
            "내 프로그램이 탐색한 지도가 아닙니다. 저장한 뒤 follow를 다시 실행하세요."
        ),
        Notice::LeaveLesson => say!(
            lang,
            "Press Esc again to leave the lesson, or PgDn to go on.",
            "수업을 나가려면 Esc를 한 번 더, 계속하려면 PgDn을 누르세요."
        ),
        Notice::LessonOver => say!(
            lang,
            "That was the last slide. Esc goes to the list of lessons.",
            "마지막 슬라이드입니다. Esc를 누르면 수업 목록으로 갑니다."
        ),
    }
}

/// The question, and the label of its "yes".
pub fn question_text(lang: Lang, question: &Question) -> (String, &'static str) {
    let save = match question {
        Question::DropEdits(_) => {
            let text = say!(
                lang,
                "This map has edits that are not saved. Ctrl-S saves them. Drop them instead?",
                "저장하지 않은 변경이 있습니다. Ctrl-S를 누르면 저장합니다. 저장하지 않고 버릴까요?"
            );
            return (text, lang.pick("Drop the edits", "버리기"));
        }
        Question::Rewrite(save) | Question::Replace(save) => save,
    };
    let path = safe_path(&save.path);
    let text = match question {
        Question::Rewrite(_) => say!(
            lang,
            "{path} would hold this map alone, as plain rows in the usual symbols. Any notes or other maps would be lost, and options such as --free would no longer apply. Overwrite it? To keep it as it is, cancel and press a in the editor to save under another name.",
            "{path} 파일에는 이 지도만 기본 기호로 남습니다. 메모나 다른 지도가 있다면 사라지고, 그 뒤에는 --free 같은 옵션 없이 열어야 합니다. 덮어쓸까요? 그대로 두려면 취소하고 편집기에서 a를 눌러 다른 이름으로 저장하세요.",
        ),
        _ if save.may_replace != MayReplace::Nothing => say!(
            lang,
            "{path} has changed on disk since it was read. Overwrite it?",
            "{path} 파일이 읽은 뒤에 바뀌었습니다. 덮어쓸까요?",
        ),
        _ => say!(
            lang,
            "{path} already exists. Overwrite it?",
            "{path} 파일이 이미 있습니다. 덮어쓸까요?"
        ),
    };
    (text, lang.pick("Overwrite", "덮어쓰기"))
}

pub fn draft_not_kept(lang: Lang, folder: Option<&Path>, error: &io::Error) -> String {
    let why = match folder {
        Some(folder) => format!("{} ({})", files::io_error(lang, error), safe_path(folder)),
        None => lang.pick("there is no home folder", "홈 폴더가 없습니다").to_owned(),
    };
    say!(
        lang,
        "Your edits have no copy on disk, so save them soon: {why}.",
        "변경 내용의 사본을 남기지 못했으니 꼭 저장하세요: {why}."
    )
}

/// When a draft was written, and of what.
pub fn draft_found(lang: Lang, draft: &Draft) -> String {
    let ago = ago(lang, draft.age);
    match draft.file.as_deref().and_then(safe_file_name) {
        Some(name) => {
            say!(
                lang,
                "These edits to {name} were made {ago}, and never saved.",
                "{ago}에 {name} 파일을 고치고 저장하지 않았습니다."
            )
        }
        None => say!(
            lang,
            "These edits were made {ago}, and never saved.",
            "{ago}에 고치고 저장하지 않은 지도입니다."
        ),
    }
}

pub fn older_drafts(lang: Lang, older: usize) -> String {
    let drafts = count(older, "older draft");
    say!(
        lang,
        "Leave or delete them to see {drafts}.",
        "그대로 두거나 지우면 그 전에 남은 사본 {older}개를 볼 수 있습니다."
    )
}

fn ago(lang: Lang, age: Duration) -> String {
    let minutes = usize::try_from(age.as_secs() / 60).unwrap_or(usize::MAX);
    let (number, unit, korean_unit) = match minutes {
        0 => return lang.pick("a moment ago", "조금 전").to_owned(),
        1..60 => (minutes, "minute", "분"),
        60..1440 => (minutes / 60, "hour", "시간"),
        _ => (minutes / 1440, "day", "일"),
    };
    let span = count(number, unit);
    say!(lang, "{span} ago", "{number}{korean_unit} 전")
}

pub fn draft_choice(lang: Lang, choice: DraftChoice) -> &'static str {
    match choice {
        DraftChoice::Restore => lang.pick("Restore them", "되살리기"),
        DraftChoice::Leave => lang.pick("Leave them for later", "그대로 두기"),
        DraftChoice::Delete => lang.pick("Delete them", "지우기"),
    }
}

pub fn busy(lang: Lang) -> &'static str {
    lang.pick("One moment…", "잠시만 기다려 주세요…")
}

pub fn prompt_title(lang: Lang, prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Size => {
            lang.pick("New size: rows x columns, such as 8x12", "새 크기: 행x열 (예: 8x12)")
        }
        Prompt::FileName => {
            lang.pick("Save as: a file name, such as map.txt", "저장할 파일 이름 (예: map.txt)")
        }
    }
}
