//! Questions, notices, the editor's sentence and the rules.

use logjump::{Map, Puzzle};

use super::grammar::count;
use super::narration::opening_moves;
use super::{Lang, safe_path};
use crate::app::Notice;
use crate::app::dialog::{Prompt, Question};
use crate::app::editor::Answer;
use crate::app::player::MOST_TO_MARK;

impl Lang {
    pub fn notice(self, notice: &Notice, map: Option<&Map>) -> String {
        match notice {
            Notice::NoDifference => say!(
                self,
                "On this map the two searches never differ. Press e and try to draw one on which they do.",
                "이 지도에서는 두 탐색이 끝까지 같습니다. e를 눌러 달라지는 지도를 그려 보세요.",
            ),
            Notice::NothingToPredict => say!(
                self,
                "The start is the goal, so there is no layer to predict.",
                "시작점이 곧 목표라서 예측할 층이 없습니다."
            ),
            Notice::TooManyToMark => say!(
                self,
                "The next layer has over {MOST_TO_MARK} states, too many to mark. Go back to an earlier one.",
                "다음 층의 상태가 {MOST_TO_MARK}개를 넘어 표시하기 어렵습니다. 더 앞의 층에서 해 보세요.",
            ),
            Notice::FinalScore(score) => {
                let score = self.score(*score);
                say!(
                    self,
                    "That was the last layer. In all: {score}.",
                    "마지막 층이었습니다. 합계: {score}."
                )
            }
            Notice::BadEdit(error) => {
                let why = self.map_error(*error);
                say!(self, "Not changed: {why}.", "바꾸지 않았습니다: {why}.")
            }
            Notice::BadSize => say!(
                self,
                "Not changed: type rows and columns, such as 8x12.",
                "바꾸지 않았습니다: 8x12처럼 행과 열을 입력하세요."
            ),
            Notice::NoWallOnEnds => say!(
                self,
                "The start and the goal cannot be walls. Move them with s and g.",
                "시작과 목표에는 벽을 놓을 수 없습니다. s와 g로 옮기세요."
            ),
            Notice::OnlyLogsTurn => say!(
                self,
                "Only a log turns. Press p to change the puzzle.",
                "통나무만 돌릴 수 있습니다. p를 누르면 퍼즐이 바뀝니다."
            ),
            Notice::OnlyMonkeysJump => say!(
                self,
                "Only the monkey jumps. Press p to change the puzzle.",
                "원숭이만 점프합니다. p를 누르면 퍼즐이 바뀝니다."
            ),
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
            Notice::Trimmed => say!(
                self,
                "Empty rows or columns at the edges of the table were dropped.",
                "표 가장자리의 빈 행과 열은 빼고 읽었습니다."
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
                    "This map has edits that are not saved. Drop them?",
                    "저장하지 않은 변경이 있습니다. 버릴까요?"
                );
                return (text, self.pick("Drop the edits", "버리기"));
            }
            Question::ReplaceOther(save)
            | Question::ReplaceChanged(save)
            | Question::ReplaceNotes(save) => save,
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
                "{path} also holds notes or other maps, which would be lost. Overwrite it? To keep them, cancel and press a to save under another name.",
                "{path} 파일에는 메모나 다른 지도도 있어서 함께 사라집니다. 덮어쓸까요? 남겨 두려면 취소하고 a를 눌러 다른 이름으로 저장하세요.",
            ),
            _ => say!(
                self,
                "{path} already exists. Overwrite it?",
                "{path} 파일이 이미 있습니다. 덮어쓸까요?"
            ),
        };
        (text, self.pick("Overwrite", "덮어쓰기"))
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

    pub fn cannot_reload_title(self) -> &'static str {
        self.pick(
            "The file changed; the old map stays",
            "파일이 바뀌었지만 이전 지도를 그대로 둡니다",
        )
    }

    pub fn cannot_save_title(self) -> &'static str {
        self.pick(
            "Not saved; the file and your edits are as they were",
            "저장하지 못했습니다. 파일과 변경 내용은 그대로입니다",
        )
    }

    pub fn rescued(self, path: &str) -> String {
        say!(
            self,
            "Unsaved work was written to {path}",
            "저장하지 않은 지도를 {path} 파일에 남겼습니다"
        )
    }

    pub fn editor_sentence(self, map: &Map, answer: &Answer) -> String {
        match answer {
            Answer::Pending => super::labels::SOLVING.get(self).to_owned(),
            Answer::NoWay => {
                let answer = map.puzzle().no_way_answer();
                say!(
                    self,
                    "No way. The judge wants {answer}.",
                    "길 없음. 출력할 답은 {answer}입니다."
                )
            }
            Answer::Path(path) => {
                let (length, moves) = (path.moves().len(), count(path.moves().len(), "move"));
                let path = opening_moves(path);
                say!(self, "The answer is {moves}. {path}", "답은 {length}입니다. {path}")
            }
        }
    }

    pub fn editor_status(self, map: &Map, pen: Option<bool>) -> String {
        let form = if map.fits_judge() {
            self.pick("saves in the judge's form", "백준 형식으로 저장")
        } else {
            self.pick("not a judge's map", "백준 조건에 맞지 않음")
        };
        match pen {
            Some(true) => say!(self, "pen paints · {form}", "펜: 그리기 · {form}"),
            Some(false) => say!(self, "pen erases · {form}", "펜: 지우기 · {form}"),
            None => form.to_owned(),
        }
    }

    /// The paragraphs beside the diagram of the moves.
    pub fn rules_page(self, map: &Map) -> [String; 4] {
        let order = map.moves().iter().map(|mv| mv.name()).collect::<Vec<_>>().join(" ");
        let (none, jumps, times) =
            (map.puzzle().no_way_answer(), map.jumps(), count(map.jumps(), "time"));
        let [moves, state] = match map.puzzle() {
            Puzzle::Log => [
                say!(
                    self,
                    "Baekjoon 1938. Move the log exactly onto the three E cells. It slides one cell if its three new cells are free. It turns (T) if all of the 3×3 about its centre is on the board and free.",
                    "백준 1938. 통나무를 E 세 칸에 정확히 옮깁니다. 새로 놓일 세 칸이 비어 있으면 한 칸 밀 수 있고, 중심 둘레의 3×3이 모두 지도 안의 빈칸이면 회전(T)할 수 있습니다.",
                ),
                say!(
                    self,
                    "A state is the centre and the way the log lies: two planes.",
                    "상태는 중심과 방향입니다. 평면은 가로와 세로 둘입니다."
                ),
            ],
            _ => [
                say!(
                    self,
                    "Baekjoon 1600. Bring the monkey to the goal. It walks to a free cell beside it, and may jump like a knight K times, here {times}. A jump passes over anything, and must land on a free cell.",
                    "백준 1600. 원숭이를 목표로 데려갑니다. 옆의 빈칸으로 걷거나, K번까지(여기서는 {jumps}번) 말처럼 점프합니다. 점프는 무엇이든 뛰어넘지만 빈칸에 내려야 합니다.",
                ),
                say!(
                    self,
                    "A state is a cell and the jumps used: K + 1 planes.",
                    "상태는 칸과 쓴 점프 수입니다. 평면은 K + 1개입니다."
                ),
            ],
        };
        [
            moves,
            state,
            say!(
                self,
                "Every move costs 1. They are tried in this order: {order}",
                "모든 이동의 비용은 1이고, 시도하는 순서는 다음과 같습니다: {order}"
            ),
            say!(
                self,
                "When there is no way, the judge wants {none}.",
                "길이 없을 때 출력할 답은 {none}입니다."
            ),
        ]
    }
}
