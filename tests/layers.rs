//! Holds `src/` to docs/architecture.md: imports follow the order of its tables, and only one file
//! refers to a puzzle by name.

use std::fs;
use std::path::{Path, PathBuf};

/// Each source file's path below `src`, and its code without comments and tests.
fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        if ["tests", "test_maps"].contains(&path.file_stem().unwrap().to_str().unwrap()) {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            let path = path.strip_prefix(&root).unwrap();
            sources.push((path.to_owned(), with_full_paths(path, &code.join("\n"))));
        }
    }
    sources
}

/// The `code` of the file at `path`, with each `super::` spelled out from the crate's root.
fn with_full_paths(path: &Path, code: &str) -> String {
    let module = path.with_extension("");
    let parts = Vec::from_iter(
        module.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod"),
    );
    (0..parts.len()).fold(code.to_owned(), |code, kept| {
        let full = ["crate"].iter().chain(&parts[..kept]).map(|part| format!("{part}::"));
        code.replace(&"super::".repeat(parts.len() - kept), &String::from_iter(full))
    })
}

#[test]
fn an_import_through_super_is_seen() {
    let code =
        with_full_paths(Path::new("solver/bfs.rs"), "use super::super::tui::App;\nuse super::map;");
    assert_eq!(Vec::from_iter(imports(&code)), [["tui", "App"], ["solver", "map"]]);
}

/// The modules that `code` names by a path from the crate's root, each as its first two parts.
fn imports(code: &str) -> impl Iterator<Item = [&str; 2]> {
    code.split("crate::").skip(1).flat_map(|path| {
        let folder = first_word(path);
        let rest = path[folder.len()..].strip_prefix("::").unwrap_or_default();
        let items = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        items.into_iter().map(move |item| [folder, first_word(item)])
    })
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The names in the first column of the table in docs/architecture.md that starts with `heading`.
fn listed_under(heading: &str) -> Vec<&'static str> {
    let (_, table) = include_str!("../docs/architecture.md").split_once(heading).unwrap();
    let rows = table.lines().skip(2).take_while(|line| line.starts_with('|'));
    let names = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    names.map(first_word).collect()
}

/// The name of the folder or file that is `depth` levels below `src` on the way to `path`.
fn module_at(path: &Path, depth: usize) -> &str {
    let part = path.iter().nth(depth).unwrap_or_default();
    first_word(part.to_str().unwrap())
}

#[test]
fn a_folder_imports_only_those_listed_above_it() {
    let layers = listed_under("| In `src/` |");
    let mut checked = 0;
    for (path, code) in sources().iter().filter(|(path, _)| path.iter().count() > 1) {
        let rank = |name| layers.iter().position(|layer| *layer == name).expect(name);
        let folder = module_at(path, 0);
        for [imported, _] in imports(code) {
            assert!(rank(imported) <= rank(folder), "{} imports {imported}", path.display());
            let may_run_programs = ["judge", "cli"].contains(&folder);
            assert!(imported != "judge" || may_run_programs, "{} imports judge", path.display());
            checked += 1;
        }
    }
    // If the imports were not recognised, the loop would assert nothing.
    assert!(checked > 100);
}

#[test]
fn a_part_of_the_app_imports_only_those_listed_above_it() {
    let parts = listed_under("| In `src/tui/` |");
    let is_in_a_part = |path: &Path| module_at(path, 0) == "tui" && module_at(path, 1) != "mod";
    let mut checked = 0;
    for (path, code) in sources().iter().filter(|(path, _)| is_in_a_part(path)) {
        let rank = |name| parts.iter().position(|part| *part == name).expect(name);
        for [_, imported] in imports(code).filter(|&[folder, _]| folder == "tui") {
            let is_in_order = rank(imported) <= rank(module_at(path, 1));
            assert!(is_in_order, "{} imports {imported}", path.display());
            checked += 1;
        }
    }
    // If the imports were not recognised, the loop would assert nothing.
    assert!(checked > 100);
}

#[test]
fn a_stage_of_the_reader_imports_only_those_before_it() {
    let list = include_str!("../src/mapfile/read/mod.rs").lines().filter_map(|line| {
        let (_, name) = line.strip_prefix("//! ")?.split_once(". [`")?;
        Some(first_word(name))
    });
    let stages: Vec<&str> = list.collect();
    let is_a_stage = |path: &Path| path.starts_with("mapfile/read") && module_at(path, 2) != "mod";
    let mut checked = 0;
    for (path, code) in sources().iter().filter(|(path, _)| is_a_stage(path)) {
        let own = stages.iter().position(|stage| *stage == module_at(path, 2)).unwrap();
        for later in &stages[own + 1..] {
            let imports = code.lines().filter(|line| line.starts_with("use "));
            let mut words = imports.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
            assert!(words.all(|word| word != *later), "{} imports {later}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn only_one_file_names_a_puzzle() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/puzzles");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let puzzles =
        Vec::from_iter(files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()));
    assert!(puzzles.len() >= 7);
    // Here the same word names something else.
    let namesakes = [
        ("mapfile/load/report/note.rs", "keys"),  // those of JSON
        ("puzzles/parts/art.rs", "log"),          // a picture that any puzzle may use
        ("puzzles/parts/wording/mod.rs", "keys"), // a variable in the code panel
        ("tui/lesson/built_in.rs", "log"),        // a lesson
        ("tui/lesson/built_in.rs", "monkey"),     // a lesson
        ("tui/lesson/parse.rs", "keys"),          // a slide's hint about the keyboard
    ];
    for (path, code) in sources().iter().filter(|(path, _)| path != Path::new("puzzles/library.rs"))
    {
        for puzzle in puzzles.iter().filter(|puzzle| {
            !namesakes.iter().any(|(file, name)| path == Path::new(file) && name == puzzle)
        }) {
            let variant = puzzle[..1].to_uppercase() + &puzzle[1..];
            for name in
                [format!("Puzzle::{variant}"), format!("Map::{puzzle}("), format!("\"{puzzle}\"")]
            {
                assert!(!code.contains(&name), "{} has {name}", path.display());
            }
        }
    }
}
