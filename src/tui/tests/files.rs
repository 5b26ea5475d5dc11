//! Opening, watching and saving real files.

use std::fs;
use std::path::{Path, PathBuf};

use crossterm::event::Event;
use tempfile::TempDir;

use super::User;
use crate::mapfile::Hints;
use crate::mapfile::load::{Origin, Source};
use crate::puzzles::ProblemId;
use crate::solver::map::Map;
use crate::tui::app::{Notice, Workspace};
use crate::tui::lesson::Lesson;

pub const MAP: &str = "0\n3 2\n0 0 0\n0 0 0\n";
pub const WALLED: &str = "0\n3 2\n0 0 0\n0 1 0\n";

pub fn file_with(text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my map.txt");
    fs::write(&path, text).unwrap();
    (folder, path)
}

pub fn read(path: &PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_map_that_was_opened_as_a_problem_keeps_its_form_while_it_fits() {
    let (_folder, path) = file_with("2 3\n000\n000\n");
    let hints = Hints {
        problem_id: ProblemId::numbers().find(|problem_id| problem_id.problem().name == "2206"),
        ..Hints::default()
    };
    let source = Source::load(Origin::File(path.clone()), hints).unwrap();
    let mut user = User::with(|app| app.show(Workspace::new(source, 0, None)));
    user.press("e Space w");
    assert_eq!(read(&path), "2 3\n000\n010\n");
    user.press("Space w");
    assert_eq!(read(&path), "2 3\n000\n000\n");
    user.press("+ + w").expect("Saved");
    assert_eq!(read(&path).parse::<Map>().unwrap().k(), 3);
}

#[test]
fn edits_can_be_saved_from_the_player_and_from_the_question_at_quitting() {
    let (_folder, path) = file_with(MAP);
    let mut user = User::opening(&path);
    user.press("e Space e").expect("Ctrl-S save").press("Ctrl-S");
    assert_eq!(read(&path), WALLED);
    user.press("e Space q").expect("Ctrl-S saves them").press("Ctrl-S").expect("Saved");
    assert_eq!(read(&path), MAP);
}

#[test]
fn a_save_uses_the_judges_form_when_it_can() {
    let (_folder, path) = file_with("S..\n..G\n");
    let mut user = User::opening(&path);
    user.expect("drawn form").press("e Space w").expect("Saved in the judge's form");
    assert_eq!(read(&path), WALLED);
    user.press("Up s Ctrl-s");
    assert_eq!(read(&path), "jumps: 0\n.S.\n.#G\n");
    assert!(user.press("q").has_quit);
}

#[test]
fn a_save_asks_before_it_loses_notes_or_other_maps() {
    for text in [format!("Week one\n{MAP}"), format!("{MAP}{MAP}")] {
        let (_folder, path) = file_with(&text);
        let mut user = User::opening(&path);
        user.press("e Space w").expect("notes or other maps").press("Enter");
        assert_eq!(read(&path), text);
        user.press("w y");
        assert_eq!(read(&path), WALLED);
    }
}

#[test]
fn a_save_asks_before_it_replaces_another_file_or_a_changed_one() {
    let (folder, path) = file_with(MAP);
    let other = folder.path().join("other.txt");
    fs::write(&other, "precious").unwrap();
    let mut user = User::opening(&path);
    user.press("e Space a")
        .type_text(other.to_str().unwrap())
        .press("Enter")
        .expect("already exists")
        .press("n");
    assert_eq!(read(&other), "precious");

    fs::write(&path, "S.G").unwrap();
    user.settle()
        .expect("What you have here is kept")
        .press("w")
        .expect("has changed on disk")
        .press("Esc");
    assert_eq!(read(&path), "S.G");
    user.press("w y");
    assert_eq!(read(&path), WALLED);
}

#[test]
fn a_failed_save_keeps_the_edits() {
    let (folder, path) = file_with(MAP);
    let mut user = User::opening(&path);
    let nowhere = folder.path().join("missing").join("map.txt");
    user.press("e Space a").type_text(nowhere.to_str().unwrap()).press("Enter").expect("Not saved");
    assert_eq!(user.app.unsaved().unwrap().to_string(), WALLED);
    assert_eq!(read(&path), MAP);
}

#[test]
fn a_changed_file_is_reloaded_and_a_broken_one_leaves_the_map_open() {
    let (_folder, path) = file_with(MAP);
    let mut user = User::opening(&path);
    fs::write(&path, "S...x.G\n...#...").unwrap();
    user.settle().expect("the old map stays").expect("^").expect("distance 0/3");
    fs::write(&path, "S.....G").unwrap();
    user.settle().expect("read again").expect("distance 0/6");
    assert!(user.app.dialog.is_none());
}

#[test]
fn the_browser_narrows_previews_and_opens() {
    let (folder, path) = file_with(MAP);
    fs::create_dir(folder.path().join("week")).unwrap();
    fs::write(folder.path().join("week").join("two.txt"), "S.G\n\nS..G").unwrap();
    let mut user = User::opening(&path);
    user.press("o").type_text("nothing").press("Enter").expect("no such file").press("Ctrl-u");
    user.type_text("we")
        .press("Tab Down")
        .expect("2 maps · drawn form")
        .press("Enter")
        .expect("map 1/2");
    user.press("n Down Enter")
        .expect("map 2/2")
        .expect("distance 0/3")
        .press(",")
        .expect("distance 0/2");
}

#[test]
fn a_pasted_map_or_path_opens_and_anything_else_leaves_the_map_open() {
    let (_folder, path) = file_with(MAP);
    let shown = path.display().to_string();
    let mut pastes = vec![shown.clone(), format!("'{shown}' "), format!("\"{shown}\"")];
    if cfg!(unix) {
        pastes.extend([shown.replace(' ', "\\ "), format!("file://{}", shown.replace(' ', "%20"))]);
    }
    for paste in pastes {
        assert_eq!(User::at_home().send(Event::Paste(paste)).app.open_file(), Some(&*path));
    }
    let mut user = User::at_home();
    user.send(Event::Paste("S..\r..G".into())).expect("pasted map");
    user.send(Event::Paste("S..\r.\x1b[2JG".into())).expect("Not opened");
    assert!(!user.screen().contains('\x1b'));
    user.press("Esc").expect("distance 0/3");
}

#[test]
fn a_change_on_disk_is_taken_up_once_the_edits_are_undone() {
    let (_folder, path) = file_with(MAP);
    let mut user = User::opening(&path);
    user.press("e Space");
    fs::write(&path, "S.....G").unwrap();
    user.settle()
        .press("e")
        .expect("unsaved")
        .expect("distance 0/3")
        .press("e u e")
        .expect("distance 0/6");
}

#[test]
fn the_browser_opens_beside_a_file_named_through_parent_folders() {
    let (folder, _) = file_with(MAP);
    fs::create_dir_all(folder.path().join("a/b")).unwrap();
    User::opening(folder.path().join("a/b/../../my map.txt"))
        .press("o Down Down")
        .expect("1 map · judge form");
}

fn open_map(user: &User) -> String {
    user.app.workspace.as_ref().unwrap().map().to_string()
}

fn has_account(user: &User) -> bool {
    matches!(user.app.notice, Some(Notice::Read(_)))
}

#[test]
fn the_account_shows_whenever_its_map_comes_up() {
    let (_folder, path) = file_with("S.G\n\nS.X.\n...G\n");
    let mut user = User::opening(&path);
    assert!(!has_account(&user));
    user.press(".").expect("Read lines 3-4").expect("`X` is taken for a wall");
    assert!(!has_account(user.press("Right")));
    fs::write(&path, "S.G\n\nS.%..\n....G\n").unwrap();
    user.settle().expect("`%` is taken for a wall");

    let lesson = Lesson::parse("slide: One\nmap:\n  S.X\n  ..G\n", None).unwrap();
    assert!(has_account(&User::with(|app| app.teach(lesson))));
}

#[test]
fn a_suggestion_is_chosen_on_the_spot_and_holds_when_the_file_changes() {
    let (_folder, path) = file_with("2 3\n010\n010\n");
    let mut user = User::at_home();
    user.send(Event::Paste(path.display().to_string())).expect("--puzzle 2206");
    assert_eq!(open_map(user.press("Enter")), "2 3 1\n010\n010\n");
    fs::write(&path, "1 3\n010\n").unwrap();
    assert_eq!(open_map(user.settle()), "1 3 1\n010\n");
}

#[test]
fn a_suggestion_asks_before_it_drops_edits() {
    let mut user = User::opening("monkey");
    user.press("e Right Space").send(Event::Paste("2 3\n001\n100".into())).press("Enter");
    user.expect("not saved").press("y");
    assert_eq!(open_map(&user), "2 3 1\n001\n100\n");
}

fn opened_with(path: &Path, hints: Hints) -> User {
    let source = Source::load(Origin::File(path.into()), hints).unwrap();
    let case = source.wanted();
    User::with(|app| app.show(Workspace::new(source, case, None)))
}

#[test]
fn a_save_asks_before_it_changes_the_symbols_and_then_forgets_them() {
    let (_folder, path) = file_with("111\n111\n");
    let mut user = opened_with(&path, Hints { free: "1".into(), ..Hints::default() });
    user.press("e Space w").expect("usual symbols").press("Enter");
    assert_eq!(read(&path), "111\n111\n");
    user.press("w y");
    assert_eq!(read(&path), WALLED);
    fs::write(&path, "0100\n0000\n").unwrap();
    assert_eq!(open_map(user.settle()), "0\n4 2\n0 1 0 0\n0 0 0 0\n");
}

#[test]
fn the_picked_map_stays_open_as_others_break_and_mend_and_a_save_asks_about_them() {
    let (_folder, path) = file_with(&format!("S.S\n..G\n\n{MAP}"));
    let mut user = opened_with(&path, Hints { case: Some(2), ..Hints::default() });
    assert_eq!(open_map(&user), MAP);
    fs::write(&path, format!("S.G\n\n{WALLED}\nS...G")).unwrap();
    assert_eq!(open_map(user.settle()), WALLED);
    fs::write(&path, format!("S.GG\n\n{MAP}")).unwrap();
    assert_eq!(open_map(user.settle()), MAP);
    user.press("e Space w").expect("notes or other maps");
}

#[test]
fn a_save_asks_before_it_changes_what_stands_between_the_cells() {
    for text in [
        "0,0,0\n0,0,0\n",
        "S;.;.\n.;.;G\n",
        "0\t0\t0\n0\t0\t0\n",
        "[[0, 0, 0], [0, 0, 0]]",
        "0\n3,2\n0,0,0\n0,0,0",
    ] {
        let (_folder, path) = file_with(text);
        User::opening(&path).press("e Space w").expect("usual symbols");
        assert_eq!(read(&path), text);
    }
}
