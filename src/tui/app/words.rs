//! Questions, notices, the editor's sentence and the rules.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::dialog::{Prompt, Question};
use super::offer::DraftChoice;
use super::{Draft, Notice};
use crate::solver::map::Map;
use crate::support::i18n::{Lang, count, safe_path, say};

impl Lang {
    pub fn notice(self, notice: &Notice, map: Option<&Map>) -> String {
        match notice {
            Notice::Player(notice) => self.player_notice(*notice),
            Notice::Editor(notice) => self.editor_notice(*notice),
            Notice::Saved(path) => {
                let path = safe_path(path);
                if map.is_some_and(Map::fits_judge) {
                    say!(
                        self,
                        "Saved in the judge's form: {path}",
                        "백준 형식으로 저장했습니다: {path}"
                    )
                } else {
                    say!(
                        self,
                        "Saved, though not as a map that the judge would accept: {path}",
                        "저장했습니다. 백준 조건에는 맞지 않는 지도입니다: {path}"
                    )
                }
            }
            Notice::Reloaded => say!(
                self,
                "The file changed on disk, and was read again.",
                "파일이 바뀌어 다시 읽었습니다."
            ),
            Notice::ChangedOnDisk => say!(
                self,
                "The file changed on disk. What you have here is kept.",
                "디스크의 파일이 바뀌었습니다. 지금 보는 지도는 그대로 둡니다."
            ),
            Notice::Read(account) => {
                let account = map.map(|map| account.describe(map, self)).unwrap_or_default();
                let mut letters = account.chars();
                letters
                    .next()
                    .into_iter()
                    .flat_map(char::to_uppercase)
                    .chain(letters)
                    .chain(['.'])
                    .collect()
            }
            Notice::Lesson(remark) => remark.get(self).to_owned(),
            Notice::NoComparison(why) => {
                let why = self.stopped(*why);
                say!(
                    self,
                    "{why} The right search is shown alone.",
                    "{why} 올바른 탐색만 보여 줍니다."
                )
            }
            Notice::NoDraft(text) => text.get(self).to_owned(),
            Notice::DraftRestored => say!(
                self,
                "Your edits are back, and still unsaved. w saves them, and u takes them away.",
                "변경 내용을 되살렸습니다. w를 누르면 저장하고, u를 누르면 되돌립니다."
            ),
            Notice::NotFollowing => say!(
                self,
                "Your program has not searched this map. Save it, and run follow on it again.",
                "내 프로그램이 탐색한 지도가 아닙니다. 저장한 뒤 follow를 다시 실행하세요."
            ),
            Notice::LessonOver => say!(
                self,
                "That was the last slide. Esc goes to the list of lessons.",
                "마지막 슬라이드입니다. Esc를 누르면 수업 목록으로 갑니다."
            ),
        }
    }

    /// The question, and the label of its "yes".
    pub fn question(self, question: &Question) -> (String, &'static str) {
        let save = match question {
            Question::DropEdits(_) => {
                let text = say!(
                    self,
                    "This map has edits that are not saved. Ctrl-S saves them. Drop them instead?",
                    "저장하지 않은 변경이 있습니다. Ctrl-S를 누르면 저장합니다. 저장하지 않고 버릴까요?"
                );
                return (text, self.pick("Drop the edits", "버리기"));
            }
            Question::ReplaceOther(save)
            | Question::ReplaceChanged(save)
            | Question::ReplaceNotes(save)
            | Question::ReplaceSpelling(save) => save,
        };
        let path = safe_path(&save.path);
        let text = match question {
            Question::ReplaceChanged(_) => say!(
                self,
                "{path} has changed on disk since it was read. Overwrite it?",
                "{path} 파일이 읽은 뒤에 바뀌었습니다. 덮어쓸까요?",
            ),
            Question::ReplaceNotes(_) => say!(
                self,
                "{path} also holds notes or other maps, which would be lost. Overwrite it? To keep them, cancel and press a in the editor to save under another name.",
                "{path} 파일에는 메모나 다른 지도도 있어서 함께 사라집니다. 덮어쓸까요? 남겨 두려면 취소하고 편집기에서 a를 눌러 다른 이름으로 저장하세요.",
            ),
            Question::ReplaceSpelling(_) => say!(
                self,
                "{path} would become this map alone, as plain rows in the usual symbols. It must then be opened without options such as --free. Overwrite it? To keep it as it is, cancel and press a in the editor to save under another name.",
                "{path} 파일에는 이 지도만 기본 기호로 바뀌어 남습니다. 그 뒤에는 --free 같은 옵션 없이 열어야 합니다. 덮어쓸까요? 그대로 두려면 취소하고 편집기에서 a를 눌러 다른 이름으로 저장하세요.",
            ),
            _ => say!(
                self,
                "{path} already exists. Overwrite it?",
                "{path} 파일이 이미 있습니다. 덮어쓸까요?"
            ),
        };
        (text, self.pick("Overwrite", "덮어쓰기"))
    }

    pub fn draft_title(self) -> &'static str {
        self.pick("Unsaved edits", "저장하지 않은 변경")
    }

    pub fn draft_not_kept(self, folder: Option<&Path>, error: &io::Error) -> String {
        let why = match folder {
            Some(folder) => format!("{} ({})", self.io_error(error), safe_path(folder)),
            None => self.pick("there is no home folder", "홈 폴더가 없습니다").to_owned(),
        };
        say!(
            self,
            "Your edits have no copy on disk, so save them soon: {why}.",
            "변경 내용의 사본을 남기지 못했으니 꼭 저장하세요: {why}."
        )
    }

    /// When a draft was written, and of what.
    pub fn draft_found(self, draft: &Draft) -> String {
        let ago = self.ago(draft.age);
        match draft.file.as_deref().and_then(Path::file_name) {
            Some(name) => {
                let name = safe_path(Path::new(name));
                say!(
                    self,
                    "These edits to {name} were made {ago}, and never saved.",
                    "{ago}에 {name} 파일을 고치고 저장하지 않았습니다."
                )
            }
            None => say!(
                self,
                "These edits were made {ago}, and never saved.",
                "{ago}에 고치고 저장하지 않은 지도입니다."
            ),
        }
    }

    pub fn older_drafts(self, older: usize) -> String {
        let drafts = count(older, "older draft");
        say!(
            self,
            "Leave or delete them to see {drafts}.",
            "그대로 두거나 지우면 그 전에 남은 사본 {older}개를 볼 수 있습니다."
        )
    }

    fn ago(self, age: Duration) -> String {
        let minutes = usize::try_from(age.as_secs() / 60).unwrap_or(usize::MAX);
        let (number, unit, korean_unit) = match minutes {
            0 => return self.pick("a moment ago", "조금 전").to_owned(),
            1..60 => (minutes, "minute", "분"),
            60..1440 => (minutes / 60, "hour", "시간"),
            _ => (minutes / 1440, "day", "일"),
        };
        let span = count(number, unit);
        say!(self, "{span} ago", "{number}{korean_unit} 전")
    }

    pub fn draft_choice(self, choice: DraftChoice) -> &'static str {
        match choice {
            DraftChoice::Restore => self.pick("Restore them", "되살리기"),
            DraftChoice::Leave => self.pick("Leave them for later", "그대로 두기"),
            DraftChoice::Delete => self.pick("Delete them", "지우기"),
        }
    }

    pub fn searching(self) -> &'static str {
        self.pick(
            "Searching the map. Esc stops.",
            "지도를 탐색하고 있습니다. Esc를 누르면 멈춥니다.",
        )
    }

    pub fn busy(self) -> &'static str {
        self.pick("One moment…", "잠시만 기다려 주세요…")
    }

    pub fn question_title(self) -> &'static str {
        self.pick("Are you sure?", "확인")
    }

    pub fn prompt(self, prompt: Prompt) -> &'static str {
        match prompt {
            Prompt::Size => {
                self.pick("New size: rows x columns, such as 8x12", "새 크기: 행x열 (예: 8x12)")
            }
            Prompt::FileName => {
                self.pick("Save as: a file name, such as map.txt", "저장할 파일 이름 (예: map.txt)")
            }
        }
    }

    pub fn cannot_open_title(self) -> &'static str {
        self.pick("Not opened", "열지 못했습니다")
    }

    pub fn choose_a_cure(self) -> &'static str {
        self.pick("Choose a way to read it:", "읽는 방법을 고르세요:")
    }

    pub fn cannot_reload_title(self) -> &'static str {
        self.pick(
            "The file changed; the old map stays",
            "파일이 바뀌었지만 이전 지도를 그대로 둡니다",
        )
    }

    pub fn cannot_reload_lesson_title(self) -> &'static str {
        self.pick(
            "The file changed; the old lesson stays",
            "파일이 바뀌었지만 이전 수업을 그대로 둡니다",
        )
    }

    pub fn cannot_save_title(self) -> &'static str {
        self.pick(
            "Not saved; the file and your edits are as they were",
            "저장하지 못했습니다. 파일과 변경 내용은 그대로입니다",
        )
    }
}
