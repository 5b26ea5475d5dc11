//! A panic leaves the terminal as it was, and the edits on disk. No input can cause one, so the
//! test program runs itself in a pseudo-terminal, as an app that has been tampered with.

#[allow(dead_code, reason = "the tests of the whole program use the rest")]
#[path = "../../../tests/pty/mod.rs"]
mod pty;

use super::User;
use crate::mapfile::load::Origin;
use crate::tui::app::{Search, Status};
use crate::tui::controls::Action;
use crate::tui::player::Pending;
use crate::tui::task::Task;

const WHERE: &str = "LOGJUMP_TEST_PANIC";

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_keeps_the_edits() {
    if let Ok(place) = std::env::var(WHERE) {
        let mut user = User::opening("monkey");
        user.press("e Space").app.act(Action::Edit);
        let workspace = user.app.workspace.as_mut().unwrap();
        workspace.source.origin = Origin::Pasted;
        match &*place {
            // The title looks up the form of a map that is not there.
            "drawing" => workspace.case = 1,
            _ => {
                let pending = Box::new(Pending::new(workspace.map(), None));
                let task = Task::new(1, |_| panic!("in a search"));
                workspace.search = Search::Pending(pending, Status::UnderWay(task));
            }
        }
        crate::tui::terminal::run(&mut user.app).unwrap();
    }
    for place in ["drawing", "searching"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            r#"before=$(stty -g); RUST_BACKTRACE=0 {WHERE}={place} "$0" panic_on_any_thread --nocapture
            [ "$(stty -g)" = "$before" ] && echo as it was"#
        );
        let mut terminal =
            pty::Terminal::run(std::env::current_exe().unwrap(), &script, folder.path());
        terminal.expect("panicked").expect("as it was").expect_restored();
        assert!(matches!(&terminal.drafts()[..], [draft] if draft.is_file()));
    }
}
