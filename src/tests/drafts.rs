//! Unsaved edits on disk.

use std::fs;
use std::path::Path;

use super::User;
use super::files::{MAP, WALLED, file_with, read};
use crate::lesson;

fn names(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|own| own.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_draft_follows_each_edit_and_goes_with_a_save_or_a_discard() {
    for ending in ["w", "u u", "q y", "Esc Esc y"] {
        let (folder, path) = file_with(MAP);
        let (mut user, draft) = (User::opening(&path), folder.path().join("my map.unsaved.txt"));
        user.press("e Space");
        assert_eq!(read(&draft), WALLED);
        user.press("Up Space");
        assert_eq!(read(&draft), "0\n3 2\n0 1 0\n0 1 0\n");
        user.press(ending);
        assert_eq!(names(&folder), ["my map.txt"], "{ending}");
    }
}

#[test]
fn a_draft_is_offered_and_is_never_lost_unless_that_is_chosen() {
    let (folder, path) = file_with(MAP);
    let draft = folder.path().join("my map.unsaved.txt");
    User::opening(&path).press("e Space");

    let mut user = User::opening(&path);
    user.expect("never saved").press("Esc e Up Space");
    assert_eq!(names(&folder), ["my map.txt", "my map.unsaved-2.txt", "my map.unsaved.txt"]);
    user.press("q y");
    assert_eq!(read(&draft), WALLED);

    User::opening(&path).press("Enter").expect("Your edits are back").expect("unsaved").press("w");
    assert_eq!((read(&path), names(&folder).len()), (WALLED.into(), 1));

    fs::write(&draft, MAP).unwrap();
    User::opening(&path).press("Down Enter").expect("layer 0/3");
    User::opening(&path).press("Down Down Enter").expect("layer 0/3");
    assert_eq!((read(&path), names(&folder).len()), (WALLED.into(), 1));
}

#[test]
fn a_map_with_no_file_has_its_draft_in_the_current_folder_and_a_lesson_has_none() {
    let mut user = User::opening("monkey");
    user.press("e Space");
    assert_eq!(names(&user.folder), ["monkey.unsaved.txt"]);

    let mut user = User::with(|app| app.teach(lesson::built_in()[0].1.clone()));
    user.press("e Space").expect("unsaved");
    assert!(names(&user.folder).is_empty());
}

#[test]
fn a_draft_that_cannot_go_beside_its_map_goes_to_the_current_folder() {
    let (folder, path) = file_with(MAP);
    let mut user = User::opening(&path);
    folder.close().unwrap();
    user.press("e Space");
    let User { host, app, folder, .. } = user;
    assert!(host.close(&app).unwrap().ends_with("my map.unsaved.txt"));
    assert_eq!(read(&folder.path().join("my map.unsaved.txt")), WALLED);
}
