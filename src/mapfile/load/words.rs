//! What a source of maps is called, and that there is none.

use super::Lang;
use crate::support::i18n::say;

impl Lang {
    pub fn standard_input(self) -> &'static str {
        self.pick("standard input", "표준 입력")
    }

    pub fn pasted_map(self) -> &'static str {
        self.pick("pasted map", "붙여 넣은 지도")
    }

    pub fn new_map(self) -> &'static str {
        self.pick("new map", "새 지도")
    }

    pub fn no_such_map(self, name: &str) -> String {
        say!(
            self,
            "{name}: there is no such file, and no built-in map of that name (see `logjump list`)",
            "{name}: 그런 파일도, 그런 이름의 내장 지도도 없습니다 (`logjump list` 참고)",
        )
    }

    pub fn lesson_label(self) -> &'static str {
        self.pick("lesson map", "수업 지도")
    }
}
