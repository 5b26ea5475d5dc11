//! What the commands say about their input and their options.

use std::io;

use logjump::internal::{MAX_FILE_BYTES, Mistake};
use logjump::{Puzzle, Trace};

use super::grammar::count;
use super::{Lang, grouped};

impl Lang {
    pub fn error_prefix(self) -> &'static str {
        self.pick("error", "오류")
    }

    pub fn standard_input(self) -> &'static str {
        self.pick("standard input", "표준 입력")
    }

    pub fn pasted_map(self) -> &'static str {
        self.pick("pasted map", "붙여 넣은 지도")
    }

    pub fn new_map(self) -> &'static str {
        self.pick("new map", "새 지도")
    }

    pub fn no_map_given(self) -> &'static str {
        self.pick(
            "no map was given: name a file or a built-in map (see `logjump list`), or pipe one in",
            "지도를 지정하지 않았습니다. 파일이나 내장 지도(`logjump list` 참고)의 이름을 적거나 파이프로 넘겨 주세요",
        )
    }

    pub fn needs_terminal(self) -> &'static str {
        self.pick(
            "the player needs a terminal; to print the answer instead, use `logjump solve MAP`",
            "플레이어는 터미널에서만 실행됩니다. 답만 보려면 `logjump solve MAP`을 쓰세요",
        )
    }

    pub fn options_before_command(self) -> &'static str {
        self.pick(
            "the command comes first, as in `logjump solve MAP --jumps 2`",
            "`logjump solve MAP --jumps 2`처럼 명령을 맨 앞에 쓰세요",
        )
    }

    pub fn no_such_map(self, name: &str) -> String {
        say!(
            self,
            "{name}: there is no such file, and no built-in map of that name (see `logjump list`)",
            "{name}: 그런 파일도, 그런 이름의 내장 지도도 없습니다 (`logjump list` 참고)",
        )
    }

    pub fn cannot_read(self, name: &str, error: &io::Error) -> String {
        let why = self.io_error(error);
        say!(self, "cannot read {name}: {why}", "{name} 파일을 읽을 수 없습니다: {why}")
    }

    pub fn cannot_write(self, name: &str, error: &io::Error) -> String {
        let why = self.io_error(error);
        say!(self, "cannot write {name}: {why}", "{name} 파일을 쓸 수 없습니다: {why}")
    }

    fn io_error(self, error: &io::Error) -> String {
        let (en, ko) = match error.kind() {
            io::ErrorKind::NotFound => ("no such file or folder", "그런 파일이나 폴더가 없습니다"),
            io::ErrorKind::PermissionDenied => ("permission denied", "권한이 없습니다"),
            io::ErrorKind::IsADirectory => ("it is a folder", "폴더입니다"),
            io::ErrorKind::StorageFull => ("the disk is full", "디스크가 가득 찼습니다"),
            io::ErrorKind::InvalidInput => ("it is not a regular file", "일반 파일이 아닙니다"),
            io::ErrorKind::FileTooLarge => {
                let limit = MAX_FILE_BYTES >> 20;
                return say!(
                    self,
                    "it is over the limit of {limit} MiB",
                    "한도인 {limit} MiB를 넘습니다"
                );
            }
            _ => return super::safe(&error.to_string()),
        };
        self.pick(en, ko).to_owned()
    }

    pub fn no_such_case(self, name: &str, asked: usize, cases: usize) -> String {
        let maps = count(cases, "map");
        say!(
            self,
            "--case {asked}: {name} holds {maps}, counted from 1",
            "--case {asked}: {name}에는 지도가 {cases}개 있습니다 (번호는 1부터)",
        )
    }

    pub fn jumps_on_log(self) -> &'static str {
        self.pick(
            "--jumps is for the monkey; a log does not jump",
            "--jumps는 원숭이 지도에만 쓸 수 있습니다. 통나무는 점프하지 않습니다",
        )
    }

    pub fn mistake_does_not_fit(self, mistake: Mistake, puzzle: Puzzle) -> String {
        if mistake.belongs_to(puzzle) {
            say!(
                self,
                "{mistake} needs a map that goes from the top left corner to the bottom right",
                "{mistake} 실수는 왼쪽 위에서 오른쪽 아래로 가는 지도에서만 볼 수 있습니다",
            )
        } else {
            say!(
                self,
                "{mistake} is not a mistake of the {puzzle} puzzle (see `logjump list mistakes`)",
                "{mistake} 실수는 {puzzle} 퍼즐에 해당하지 않습니다 (`logjump list mistakes` 참고)",
            )
        }
    }

    pub fn trimmed_note(self, name: &str, rows: usize, cols: usize) -> String {
        let (height, width) = (count(rows, "row"), count(cols, "column"));
        say!(
            self,
            "note: {name}: empty rows or columns at the edges were dropped; read {height} and {width} ({rows}x{cols})",
            "참고: {name}: 가장자리의 빈 행과 열을 빼고 {rows}행 {cols}열({rows}x{cols})로 읽었습니다",
        )
    }

    pub fn map_for_mistake(self, mistake: Mistake) -> String {
        say!(
            self,
            "Shows its mistake, with --mistake {mistake}",
            "--mistake {mistake} 옵션으로 그 실수를 봅니다"
        )
    }

    pub fn unknown_picture_format(self, name: &str) -> String {
        say!(
            self,
            "{name}: the file's name must end in .gif or .svg",
            "{name}: 파일 이름은 .gif나 .svg로 끝나야 합니다"
        )
    }

    pub fn worksheet_is_svg(self) -> &'static str {
        self.pick(
            "--worksheet makes a page to print: name a .svg file",
            "--worksheet는 인쇄용 활동지를 만듭니다. .svg 파일을 지정하세요",
        )
    }

    pub fn too_large_for_worksheet(self) -> &'static str {
        self.pick(
            "this map's planes do not fit on one page with room to write: use a smaller map or fewer jumps",
            "이 지도의 평면은 한 쪽에 쓸 만한 크기로 들어가지 않습니다. 더 작은 지도나 더 적은 점프로 해 보세요",
        )
    }

    pub fn output_is_input(self, name: &str) -> String {
        say!(
            self,
            "{name} is the input, and will not be replaced",
            "{name} 파일은 입력 파일이므로 덮어쓰지 않습니다"
        )
    }

    pub fn first_of_several(self, cases: usize) -> String {
        say!(
            self,
            "note: this is the first of {cases} maps; --case N picks another",
            "참고: 지도 {cases}개 중 첫 번째입니다. 다른 지도는 --case N으로 고르세요"
        )
    }

    pub fn drawing_frames(self) -> &'static str {
        self.pick("Drawing frames", "장면을 그리는 중")
    }

    pub fn gave_up(self, trace: &Trace) -> String {
        let (queued, states) = (grouped(trace.entries().len()), grouped(trace.map().states()));
        say!(
            self,
            "The search gave up after {queued} queue entries, on a map of {states} states.",
            "상태가 {states}개인 지도에서 큐에 {queued}번 넣은 끝에 탐색을 포기했습니다.",
        )
    }
}
