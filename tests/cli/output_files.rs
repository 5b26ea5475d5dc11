//! Writing an output file under a shell's redirections and limits.

use std::process::Command;

use crate::support::{CommandExt, LOGJUMP};

/// Runs `script` in a new folder, with the program as `$0`, and returns all that it printed.
fn in_a_shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {script}"), LOGJUMP]);
    shell.env("LC_ALL", "C").current_dir(&folder).printed()
}

#[test]
fn a_file_that_the_shell_has_redirected_is_not_replaced() {
    let check = r#""$0" check monkey --cases 1 --seed 1 --json"#;
    for out in ["/dev/stdout", "log"] {
        let log =
            in_a_shell(&format!("echo old > log; {check} --out {out} -- false >> log; cat log"));
        assert!(log.starts_with("old\n0\n1 1\n0\n{\"verdict\""), "{log}");
    }
    let log =
        in_a_shell(&format!("echo old > log; {check} --out /dev/fd/3 -- false 3>> log; cat log"));
    assert!(log.ends_with("not a regular file\nold\n"), "{log}");
    let input = in_a_shell(r#"echo S.G > x.svg; "$0" export -o x.svg < x.svg; cat x.svg"#);
    assert!(input.ends_with("is the input, and will not be replaced\nS.G\n"), "{input}");
}

#[test]
fn a_write_past_the_file_size_limit_is_reported_and_keeps_the_old_file() {
    let message =
        in_a_shell(r#"echo old > x.svg; ulimit -f 1; "$0" export log -o x.svg; ls -A; cat x.svg"#);
    assert!(
        message.ends_with("the system's limit on the size of a file\nx.svg\nold\n"),
        "{message}"
    );
}
