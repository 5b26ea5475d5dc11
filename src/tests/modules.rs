//! The shape of the code: imports point one way, and only a puzzle's folder knows it by name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::puzzles::Puzzle;

/// Each source file's path below `src`, and its code without comments and tests.
fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        if path.file_stem().unwrap() == "tests" {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            sources.push((path.strip_prefix(&root).unwrap().to_owned(), code.join("\n")));
        }
    }
    sources
}

#[test]
fn no_modules_import_each_other() {
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, code) in sources() {
        let module = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let names = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(", ").collect(),
            None => vec![rest.split([':', ';']).next().unwrap()],
        });
        let others = names.filter(|&name| name != module).map(str::to_owned);
        imports.entry(module.to_owned()).or_default().extend(others);
    }
    assert!(imports["search"].contains("map"));
    // Modules whose imports are all gone go in turn. Any that are left are in a ring, or above one.
    while let Some((leaf, _)) = imports.iter().find(|(_, others)| others.is_empty()) {
        let leaf = leaf.clone();
        imports.remove(&leaf);
        for others in imports.values_mut() {
            others.remove(&leaf);
        }
    }
    assert!(imports.is_empty(), "{imports:?}");
}

#[test]
fn only_its_own_folder_names_a_puzzle() {
    for (path, code) in sources() {
        for puzzle in Puzzle::ALL {
            let is_its_own = path.starts_with(format!("puzzles/{puzzle}"));
            for name in [format!("Puzzle::{puzzle:?}"), format!("Map::{puzzle}(")] {
                assert!(is_its_own || !code.contains(&name), "{} has {name}", path.display());
            }
        }
    }
}
