//! A program's source file.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::Language;
use crate::support::encoding::decode;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path, say};

/// The extensions of source files, for a message.
pub const EXTENSIONS: &str = ".c, .cpp, .py, .java, .kt, .js, .rs";

pub struct SourceFile {
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
}

impl SourceFile {
    /// The error says why the file is no program.
    pub fn read(path: &Path, lang: Lang) -> Result<Self, String> {
        let name = safe_path(path);
        let bytes = files::read(path).map_err(|error| files::cannot_read(lang, &name, &error))?;
        let language = Language::of(path).ok_or_else(|| {
            let advice = advice_on(path, lang).unwrap_or(lang.pick(
                "to run any other program, put its command after `--`",
                "다른 프로그램은 `--` 뒤에 실행 명령을 적어 주세요",
            ));
            say!(
                lang,
                "{name} is not a source file ({EXTENSIONS}); {advice}",
                "{name}: 소스 파일({EXTENSIONS})이 아닙니다. {advice}",
            )
        })?;
        Ok(Self { path: path.to_owned(), language, bytes })
    }

    pub fn text(&self) -> Cow<'_, str> {
        decode(&self.bytes)
    }

    pub fn name(&self) -> String {
        safe_path(&self.path)
    }
}

/// How to get at the program in a file that is not a source file, if its name tells.
pub fn advice_on(path: &Path, lang: Lang) -> Option<&'static str> {
    const ARCHIVES: [&str; 9] = ["zip", "7z", "rar", "tar", "gz", "tgz", "xz", "egg", "alz"];
    let extension = path.extension()?;
    if ARCHIVES.iter().any(|archive| extension.eq_ignore_ascii_case(archive)) {
        return Some(lang.pick("unzip it first", "먼저 압축을 풀어 주세요"));
    }
    Language::of(&path.with_extension("")).map(|_| {
        lang.pick("remove the last extension from its name", "이름에서 마지막 확장자를 지워 주세요")
    })
}
