//! From the files and folders of a class to its rows, so that no student is left without one.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::spreadsheet::is_csv_of_marks;
use crate::judge::java::JavaOutline;
use crate::judge::source::{EXTENSIONS, advice_on};
use crate::judge::{Language, SourceFile, Submission};
use crate::support::encoding::decode;
use crate::support::files;
use crate::support::i18n::{Lang, path_text, safe_file_name, safe_path, say};

/// One row of the class.
pub struct Entrant {
    pub name: String,
    /// The program, or why its file or folder yields none.
    pub submission: Result<Submission, String>,
}

/// What a class has handed in.
pub struct Entrants {
    /// In the order of their names.
    pub rows: Vec<Entrant>,
    /// The names of the files that only accompany a program, such as a report or a header.
    pub skipped: Vec<String>,
}

/// The walk through the files and folders that were named.
struct Walk<'a> {
    /// The folder that is left out of the names, if it is the only thing that was named.
    root: Option<&'a Path>,
    found: Entrants,
    lang: Lang,
}

impl Entrants {
    /// The error says why there is nothing to mark.
    pub fn find(paths: &[PathBuf], lang: Lang) -> Result<Self, String> {
        let root = paths.first().filter(|only| paths.len() == 1 && only.is_dir());
        let found = Self { rows: Vec::new(), skipped: Vec::new() };
        let (mut walk, mut all) =
            (Walk { root: root.map(PathBuf::as_path), found, lang }, Vec::new());
        let mut paths = paths.to_vec();
        paths.sort();
        paths.dedup();
        for path in &paths {
            let cannot_read = |error| files::cannot_read(lang, &safe_path(path), &error);
            fs::metadata(path).map_err(cannot_read)?;
            all.extend(files_at(path));
            walk.add(path);
        }
        if !all.iter().any(|file| is_source(file)) {
            return Err(no_source_among(&all, lang));
        }
        // macOS stores Hangul decomposed, which would sort apart from everyone else's.
        let key = |row: &Entrant| PathBuf::from(row.name.nfc().collect::<String>());
        walk.found.rows.sort_by_cached_key(key);
        Ok(walk.found)
    }
}

impl Walk<'_> {
    /// Adds the rows for `path`. A folder with at most one program in it is one student's. Any other
    /// holds students, so each of its entries gets a row.
    fn add(&mut self, path: &Path) {
        let (lang, is_root) = (self.lang, self.root == Some(path));
        if !is_root && !is_folder(path) {
            return self.add_file(path);
        }
        let inside = match entries(path) {
            Ok(inside) => inside,
            Err(error) => return self.push(path, Err(files::io_error(lang, &error))),
        };
        let all: Vec<PathBuf> = inside.iter().flat_map(|entry| files_at(entry)).collect();
        let (sources, others): (Vec<_>, Vec<_>) = all.iter().partition(|file| is_source(file));
        match sources[..] {
            [] if !is_root => self.push(path, Err(no_source_among(&all, lang))),
            [only] if !is_root => {
                self.add_file(only);
                self.found.skipped.extend(others.iter().map(|file| name_of(file, self.root)));
            }
            _ if is_one_java_program(&sources, lang) => {
                self.push(path, Err(in_several_files(&sources, lang)))
            }
            _ => inside.iter().for_each(|entry| self.add(entry)),
        }
    }

    fn add_file(&mut self, path: &Path) {
        let lang = self.lang;
        if is_source(path) {
            self.push(path, SourceFile::read(path, lang).map(Submission::File));
        } else if is_header_or_marks(path) {
            self.found.skipped.push(name_of(path, self.root));
        } else {
            let why = say!(
                lang,
                "not a source file ({EXTENSIONS})",
                "소스 파일({EXTENSIONS})이 아닙니다"
            );
            self.push(path, Err(with_advice(why, advice_on(path, lang), lang)));
        }
    }

    fn push(&mut self, path: &Path, submission: Result<Submission, String>) {
        self.found.rows.push(Entrant { name: name_of(path, self.root), submission });
    }
}

fn name_of(path: &Path, root: Option<&Path>) -> String {
    let below_root =
        root.filter(|&root| root != path).and_then(|root| path.strip_prefix(root).ok());
    path_text(below_root.unwrap_or(path))
}

fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && path.is_file()
}

/// Whether the file is no student's submission, although it lies among them.
fn is_header_or_marks(path: &Path) -> bool {
    let holds_marks =
        || files::read_start(path).is_ok_and(|start| is_csv_of_marks(&decode(&start)));
    path.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
        || path.is_file() && holds_marks()
}

/// The entries of `folder` in order, but for hidden ones and the folder that macOS adds to a zip.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX" {
            entries.push(folder.join(name));
        }
    }
    entries.sort();
    Ok(entries)
}

/// The files in and below `path`. Whatever cannot be listed counts as a file itself.
fn files_at(path: &Path) -> Vec<PathBuf> {
    match is_folder(path).then(|| entries(path)) {
        Some(Ok(inside)) => inside.iter().flat_map(|entry| files_at(entry)).collect(),
        _ => vec![path.to_owned()],
    }
}

/// A symbolic link to a folder does not count, since it could make a cycle.
fn is_folder(path: &Path) -> bool {
    path.is_dir() && !path.is_symlink()
}

/// Whether `sources` are Java, of which one has the main method and the others classes that it uses.
fn is_one_java_program(sources: &[&PathBuf], lang: Lang) -> bool {
    let read = |path: &&PathBuf| {
        let source =
            SourceFile::read(path, lang).ok().filter(|it| it.language == Language::Java)?;
        Some(source.text().into_owned())
    };
    let Some(texts) = sources.iter().map(read).collect::<Option<Vec<_>>>() else { return false };
    let outlines: Vec<JavaOutline> = texts.iter().map(|text| JavaOutline::of(text)).collect();
    let is_used = |nth: usize| {
        let class = sources[nth].file_stem().unwrap_or_default();
        let others = texts.iter().enumerate().filter(|&(other, _)| other != nth);
        let mut words =
            others.flat_map(|(_, text)| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.any(|word| word == class)
    };
    let helpers: Vec<usize> =
        (0..texts.len()).filter(|&nth| outlines[nth].main_class().is_none()).collect();
    !helpers.is_empty() && helpers.len() + 1 == texts.len() && helpers.into_iter().all(is_used)
}

fn in_several_files(sources: &[&PathBuf], lang: Lang) -> String {
    let names: Vec<String> = sources.iter().filter_map(|path| safe_file_name(path)).collect();
    let names = names.join(", ");
    say!(
        lang,
        "the judge takes one file, and this program is in several ({names}); put its classes in one file",
        "채점은 파일 하나만 받는데 프로그램이 여러 파일({names})로 나뉘어 있습니다. 클래스를 한 파일에 모아 주세요"
    )
}

/// That none of `files` is a source file, with the one that is likeliest to hold a program.
fn no_source_among(files: &[PathBuf], lang: Lang) -> String {
    let none =
        say!(lang, "found no source file ({EXTENSIONS})", "소스 파일({EXTENSIONS})이 없습니다");
    let advised = files.iter().find(|file| advice_on(file, lang).is_some());
    let Some(file) = advised.or(files.first()) else { return none };
    let name = safe_file_name(file).unwrap_or_default();
    let found = say!(lang, "{none}, but there is {name}", "{none}. {name} 파일은 있습니다");
    with_advice(found, advice_on(file, lang), lang)
}

fn with_advice(why: String, advice: Option<&str>, lang: Lang) -> String {
    match advice {
        Some(advice) => say!(lang, "{why}; {advice}", "{why}. {advice}"),
        None => why,
    }
}
