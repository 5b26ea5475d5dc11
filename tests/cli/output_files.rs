//! What an output option may replace, and writing under a shell's redirections and limits.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{CommandExt, LOGJUMP, logjump};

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

/// Each output option, and the extension that it usually gets.
const OPTIONS: [(&str, &str); 5] = [
    ("check monkey --cases 1 silent.py --out", "txt"),
    ("check monkey --cases 1 --trust silent.py --csv", "csv"),
    ("export maze -o", "svg"),
    ("export maze -o", "html"),
    ("lesson 1 -o", "html"),
];

#[test]
fn no_output_option_replaces_a_file_of_another_kind_even_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in [
        ("kim.py", "print(0)\n"),
        ("empty.CPP", ""),
        ("main.py.txt", "print(0)\n"),
        ("main.go", "package main\n"),
        ("script", "#!/bin/sh\necho 0\n"),
        ("compiled", "\x7fELF\0\0\0\0"),
        ("lee.zip", "PK\x03\x04"),
        ("lesson.txt", "slide: One\nmap: maze\n"),
        ("broken-lesson.html", "lesson: Mine\nslide: One\nmapp: maze\n"),
        ("puzzle.toml", "name = \"king\"\n"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, contents).unwrap();
        for (option, extension) in OPTIONS {
            let link = folder.path().join("link").with_extension(extension);
            symlink(&path, &link).unwrap();
            let run = |output| {
                let mut command = logjump(option);
                command.arg(output).current_dir(&folder);
                command
            };
            run(&path).assert_status(2);
            run(&link).assert_refused("would replace a file that is not");
            assert_eq!(fs::read_to_string(&path).unwrap(), contents, "{option} {name}");
            fs::remove_file(link).unwrap();
        }
    }
}

#[test]
fn a_map_and_marks_do_not_replace_each_other() {
    let folder = tempfile::tempdir().unwrap();
    for (option, name, contents) in [
        ("--csv", "map.csv", "S,0\n0,G\n"),
        ("--out", "marks.txt", "\u{feff}file,verdict,passed,maps,cause\r\n"),
    ] {
        fs::write(folder.path().join(name), contents).unwrap();
        let mut command = logjump(&format!("check monkey a.py {option} {name}"));
        command.current_dir(&folder).assert_refused("would replace");
    }
}

#[test]
fn an_output_option_replaces_what_it_wrote_and_a_pass_leaves_the_old_map() {
    let printed = in_a_shell(
        r#"check() { "$0" check monkey --cases 1 --seed 1 --out map.in -- echo $1 > /dev/null; }
           : > map.in; check 7; check 7; check 0; cat map.in
           "$0" export log -o x.svg && "$0" export maze -o x.svg && echo replaced"#,
    );
    assert_eq!(printed, "0\n1 1\n0\nreplaced\n");
}
