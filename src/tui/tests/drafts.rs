//! Drafts: no edit is lost, and no file of the user's is touched.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use crossterm::event::Event;
use tempfile::TempDir;

use super::User;
use super::files::{MAP, WALLED, file_with, read};
use crate::mapfile::Hints;
use crate::mapfile::load::{Origin, Source};
use crate::tui::app::Workspace;
use crate::tui::controls::Category;
use crate::tui::host::Host;
use crate::tui::lesson;

/// [`MAP`] after the keys `e Up Space`, where `e Space` gives [`WALLED`].
const WALLED_ABOVE: &str = "0\n3 2\n0 1 0\n0 0 0\n";
/// Part of what is said of every draft that is offered.
const OFFER: &str = "never saved";
/// The keys that answer an offer.
const RESTORE: &str = "Enter";
const LEAVE: &str = "Down Enter";
const DELETE: &str = "Down Down Enter";

/// One person's computer, whose windows share a folder of drafts.
struct Computer(Rc<TempDir>);

impl Computer {
    fn new() -> Self {
        Self(Rc::new(tempfile::tempdir().unwrap()))
    }

    fn open(&self, name: impl AsRef<Path>) -> User {
        let source = Source::load(Origin::of_argument(name.as_ref()), Hints::default()).unwrap();
        User::sharing(&self.0, |app| app.show(Workspace::new(source, 0, None)))
    }

    fn home(&self) -> User {
        User::sharing(&self.0, |app| app.show_home(Category::Maps))
    }

    /// Opens a map, presses `keys`, and dies with the edits unsaved.
    fn leave_draft(&self, name: impl AsRef<Path>, keys: &str) {
        let mut user = self.open(name);
        user.press(keys);
        end(user).unwrap();
    }

    fn draft_files(&self) -> Vec<PathBuf> {
        let folder = self.0.path();
        names(folder).iter().map(|name| folder.join(name).join("map.txt")).collect()
    }

    /// The map of each draft, in the order of their text.
    fn drafts(&self) -> Vec<String> {
        let mut maps: Vec<String> = self.draft_files().iter().map(read).collect();
        maps.sort();
        maps
    }
}

/// Ends the program as a signal does, and returns its last words.
fn end(user: User) -> Option<String> {
    user.host.close(&user.app)
}

fn names(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_draft_follows_each_edit_and_goes_with_a_save_or_a_discard() {
    for ending in ["w", "u u", "q y", "Esc Esc y"] {
        let (computer, (folder, path)) = (Computer::new(), file_with(MAP));
        let mut user = computer.open(&path);
        user.press("e Space");
        assert_eq!(computer.drafts(), [WALLED]);
        user.press("Up Space");
        assert_eq!(computer.drafts(), ["0\n3 2\n0 1 0\n0 1 0\n"]);
        assert_eq!(names(&folder), ["my map.txt"]);
        user.press(ending);
        assert!(computer.drafts().is_empty(), "{ending}");
    }
}

#[test]
fn a_map_that_is_saved_under_any_name_stays() {
    let (computer, (folder, path)) = (Computer::new(), file_with(MAP));
    let other = folder.path().join("my map.unsaved.txt");
    let mut user = computer.open(&path);
    user.press("e Space a").type_text(other.to_str().unwrap()).press("Enter").expect("Saved");
    assert_eq!(end(user), None);
    assert_eq!((read(&path), read(&other)), (MAP.into(), WALLED.into()));
}

#[test]
fn a_file_beside_the_map_is_never_taken_for_its_draft() {
    let (computer, (folder, path)) = (Computer::new(), file_with(MAP));
    let other = folder.path().join("my map.unsaved.txt");
    let text = format!("{WALLED_ABOVE}\nMy own notes\n");
    fs::write(&other, &text).unwrap();
    assert!(!computer.open(&path).sees(OFFER));

    computer.leave_draft(&path, "e Space");
    computer.open(&path).expect(OFFER).press(RESTORE).press("w").expect("Saved");
    assert_eq!((read(&path), read(&other)), (WALLED.into(), text));
}

#[test]
fn maps_with_like_names_have_their_own_drafts() {
    let (computer, (folder, path)) = (Computer::new(), file_with(MAP));
    let sheet = folder.path().join("my map.csv");
    fs::write(&sheet, MAP).unwrap();
    let (_elsewhere, namesake) = file_with(MAP);

    computer.leave_draft(&path, "e Space");
    assert!(!computer.open(&sheet).sees(OFFER) && !computer.open(&namesake).sees(OFFER));
    computer.leave_draft(&sheet, "e Up Space");
    computer.open(&path).press(RESTORE).press("w");
    computer.open(&sheet).press(RESTORE).press("w");
    assert_eq!((read(&path), read(&sheet)), (WALLED.into(), WALLED_ABOVE.into()));
}

#[test]
fn a_second_window_leaves_the_draft_of_a_live_one_alone() {
    let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
    let mut first = computer.open(&path);
    // The lock must outlast the replacing of the draft's map.
    first.press("e Up Space Space Down Space");

    let mut second = computer.open(&path);
    assert!(!second.sees(OFFER));
    second.press("e Up Space");
    assert_eq!(computer.drafts(), [WALLED, WALLED_ABOVE]);
    second.press("q y");
    assert_eq!(computer.drafts(), [WALLED]);

    let last_words = end(first).unwrap();
    assert!(last_words.contains(computer.draft_files()[0].to_str().unwrap()), "{last_words}");
    computer.open(&path).expect(OFFER);
}

#[cfg(unix)]
#[test]
fn the_draft_of_a_map_in_a_read_only_folder_is_offered() {
    use std::os::unix::fs::PermissionsExt;

    let (computer, (folder, path)) = (Computer::new(), file_with(MAP));
    let set_mode = |mode| fs::set_permissions(&folder, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    computer.leave_draft(&path, "e Space");
    // Root can write there all the same, so see that nothing did.
    assert_eq!(names(&folder), ["my map.txt"]);
    let mut user = computer.open(&path);
    set_mode(0o755);
    user.expect(OFFER).press(RESTORE);
    assert_eq!(user.editor().map().to_string(), WALLED);
}

#[cfg(unix)]
#[test]
fn a_draft_is_found_by_any_path_to_its_map() {
    let (computer, (folder, path)) = (Computer::new(), file_with(MAP));
    let link = folder.path().join("link");
    std::os::unix::fs::symlink(&path, &link).unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    computer.leave_draft(&link, "e Space");
    computer.open(folder.path().join("inner/../my map.txt")).expect(OFFER);
}

#[test]
fn the_drafts_of_one_map_are_offered_in_turn_and_go_only_when_that_is_chosen() {
    let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
    computer.leave_draft(&path, "e Space");
    let older = File::options().write(true).open(&computer.draft_files()[0]).unwrap();
    older.set_modified(SystemTime::now() - Duration::from_secs(150 * 60)).unwrap();
    drop(older);
    computer.leave_draft(&path, "Esc e Up Space");

    let mut user = computer.open(&path);
    user.expect("a moment ago").expect("1 older draft").press(LEAVE).expect("2 hours ago");
    assert!(!user.press(LEAVE).sees(OFFER));
    assert_eq!(computer.drafts(), [WALLED, WALLED_ABOVE]);

    computer.open(&path).press(RESTORE).expect("Your edits are back").press("w");
    assert_eq!((read(&path), computer.drafts()), (WALLED_ABOVE.into(), vec![WALLED.into()]));
    computer.open(&path).press(DELETE).expect("distance 0/3");
    assert_eq!((read(&path), computer.drafts()), (WALLED_ABOVE.into(), vec![]));
}

#[test]
fn an_answer_in_one_window_takes_nothing_from_another_that_restored_the_draft() {
    for answer in [DELETE, "Enter q y"] {
        let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
        computer.leave_draft(&path, "e Space");
        let (mut first, mut second) = (computer.open(&path), computer.open(&path));
        first.press(RESTORE);
        second.expect(OFFER).press(answer);
        assert_eq!(computer.drafts(), [WALLED]);
    }
}

#[test]
fn home_offers_the_drafts_of_maps_that_have_no_file() {
    for (pasted, keys) in [(MAP, "e Space"), ("", "n Space"), ("", "Down Enter e Up Space")] {
        let computer = Computer::new();
        let mut user = computer.home();
        user.send(Event::Paste(pasted.into())).press(keys);
        let edited = user.app.unsaved().unwrap().clone();
        assert!(!computer.home().sees("Unsaved edits"));
        assert!(end(user).unwrap().contains("home screen"));

        let mut user = computer.home();
        user.expect("Unsaved edits").press("Up Enter").expect(OFFER).press(RESTORE);
        assert_eq!(user.app.unsaved(), Some(&edited));
        assert_eq!(computer.drafts(), [edited.to_string()]);
        assert!(!user.press("Esc Esc y").sees("Unsaved edits"));
        assert!(computer.drafts().is_empty());
    }
}

#[test]
fn home_offers_a_draft_once_its_file_is_gone_and_can_delete_it() {
    let (computer, (folder, path)) = (Computer::new(), file_with(MAP));
    computer.leave_draft(&path, "e Space");
    assert!(!computer.home().sees("Unsaved edits"));
    folder.close().unwrap();

    let mut user = computer.home();
    user.press("Up").expect("edits to my map.txt");
    for (cols, rows) in [(40, 12), (64, 12), (200, 60), (80, 24)] {
        user.resize(cols, rows).expect("Unsaved edits").press("Enter").expect("Restore them");
        user.press(LEAVE);
    }
    assert!(!user.press("Enter").press(DELETE).sees("Unsaved edits"));
    assert!(computer.drafts().is_empty());
}

#[test]
fn saving_a_restored_draft_asks_if_its_file_has_changed_however_often_it_was_interrupted() {
    for interruptions in 0..3 {
        let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
        computer.leave_draft(&path, "e Space");
        fs::write(&path, WALLED_ABOVE).unwrap();
        (0..interruptions).for_each(|_| computer.leave_draft(&path, RESTORE));

        let mut user = computer.open(&path);
        user.press(RESTORE).press("w").expect("has changed on disk").press("Esc");
        assert_eq!(read(&path), WALLED_ABOVE);
        user.press("w y").expect("Saved");
        assert_eq!(read(&path), WALLED);
        // The question is not asked again.
        user.press("u w");
        assert_eq!(read(&path), WALLED_ABOVE);
    }
}

#[test]
fn a_fingerprint_is_the_same_in_every_release() {
    assert_eq!(crate::mapfile::load::fingerprint(b""), 0x2d06_8005_38d3_94c2);
}

#[test]
fn a_draft_with_no_fingerprint_is_offered_and_its_save_asks() {
    let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
    computer.leave_draft(&path, "e Space");
    fs::remove_file(computer.draft_files()[0].with_file_name("fingerprint")).unwrap();
    computer.leave_draft(&path, RESTORE);
    computer.open(&path).press(RESTORE).press("w").expect("Overwrite it?").press("y");
    assert_eq!(read(&path), WALLED);
}

#[test]
fn home_offers_the_draft_of_a_file_that_no_longer_opens() {
    for broken in ["", "0\n3 2\n0 0\n", "Just a note\n"] {
        let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
        computer.leave_draft(&path, "e Space");
        fs::write(&path, broken).unwrap();
        let mut user = computer.home();
        user.press("Up").expect("edits to my map.txt").press("Enter").press(RESTORE);
        assert_eq!((user.editor().map().to_string(), read(&path)), (WALLED.into(), broken.into()));
    }
}

#[test]
fn a_draft_that_cannot_be_read_is_left_alone() {
    let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
    computer.leave_draft(&path, "e Space");
    fs::write(&computer.draft_files()[0], "").unwrap();
    assert!(!computer.open(&path).sees(OFFER));
    assert_eq!(computer.drafts(), [""]);
}

/// Windows may refuse to delete a folder that holds an open file.
#[cfg(unix)]
#[test]
fn a_draft_that_is_deleted_under_its_editor_is_made_again() {
    let (computer, (_folder, path)) = (Computer::new(), file_with(MAP));
    let mut user = computer.open(&path);
    user.press("e Up Space Down Space");
    fs::remove_dir_all(computer.0.path()).unwrap();
    user.press("Up Space");
    assert_eq!(computer.drafts(), [WALLED]);
}

#[test]
fn the_screen_says_when_a_draft_cannot_be_written() {
    let (folder, path) = file_with(MAP);
    // No folder can be made inside a file.
    for drafts_folder in [Some(path.join("drafts")), None] {
        let mut user = User::opening(&path);
        user.host = Host::new(drafts_folder, || ());
        user.press("e Space").expect("no copy on disk");
        assert_eq!(end(user).unwrap(), WALLED);
        assert_eq!(names(&folder), ["my map.txt"]);
    }
}

#[test]
fn an_edit_in_a_lesson_has_no_draft() {
    let mut user = User::with(|app| app.teach(lesson::built_in()[0].1.clone()));
    user.press("e Space").expect("unsaved");
    assert!(names(user.drafts.path()).is_empty());
}

#[test]
fn a_draft_and_a_saved_map_remember_their_puzzles_file() {
    let (computer, folder) = (Computer::new(), tempfile::tempdir().unwrap());
    let map = folder.path().join("maps").join("one.txt");
    fs::write(folder.path().join("mine.toml"), include_str!("../../../examples/puzzles/king.toml"))
        .unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    fs::write(&map, "puzzle: ../mine.toml\nS..\n...\n..G\n").unwrap();
    computer.leave_draft(&map, "e Space");
    computer.open(&map).expect(OFFER).press(RESTORE).expect("3 moves").press("w");
    let path = Path::new("..").join("mine.toml");
    assert_eq!(read(&map), format!("puzzle: {}\nS..\n.#.\n..G\n", path.display()));
}
