//! `solve`, `list`, `export` and `completions`, as whole processes.

use std::fs;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;

const EXAMPLE: &str = "1\n4 2\n0 0 0 0\n0 0 0 0\n";

fn logjump(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("logjump");
    command.args(arguments.split_whitespace()).env("LC_ALL", "C").env_remove("NO_COLOR");
    command
}

fn output(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let said = command.assert().code(2).stdout("").get_output().stderr.clone();
    let said = String::from_utf8(said).unwrap();
    assert!(said.contains(cause), "{said}");
}

#[test]
fn solve_prints_the_answer_the_path_or_json() {
    assert_eq!(output(logjump("solve").write_stdin(EXAMPLE)), "2\n");
    assert_eq!(output(logjump("solve - --path").write_stdin(EXAMPLE)), "2\nR DRR\n");
    assert_eq!(
        output(logjump("solve --json").write_stdin(EXAMPLE)),
        r#"{"puzzle":"monkey","rows":2,"cols":4,"answer":2,"moves":["R","DRR"],"path":[{"row":0,"col":0,"plane":0},{"row":0,"col":1,"plane":0},{"row":1,"col":3,"plane":1}],"layers":[1,3,5]}"#.to_owned() + "\n"
    );
    assert_eq!(
        output(logjump("solve --json").write_stdin("S.#G")),
        r#"{"puzzle":"monkey","rows":1,"cols":4,"answer":-1,"moves":null,"path":null,"layers":[1,1]}"#.to_owned() + "\n"
    );
}

#[test]
fn options_pick_a_map_its_jumps_and_a_mistake() {
    assert_eq!(output(logjump("solve").write_stdin("S.G\n\nS..G")), "2\n3\n");
    assert_eq!(output(logjump("solve --case 2").write_stdin("S.G\n\nS..G")), "3\n");
    assert_eq!(output(&mut logjump("solve monkey --jumps 1")), "-1\n");
    assert_eq!(output(&mut logjump("solve monkey --mistake flat-visited")), "-1\n");
}

#[test]
fn options_tell_the_symbols_and_the_ends() {
    let solved = |options: &str, map: &str| {
        let mut command = logjump(&format!("solve {options}"));
        command.write_stdin(map).assert().success().stderr("");
        output(&mut command)
    };
    assert_eq!(solved("--wall -| --start A --goal B", "A|B\n.-.\n..."), "6\n");
    assert_eq!(solved("--free 1 --start 0,2 --goal 0,0", "101\n111"), "4\n");
    assert_refused(logjump("solve --wall X --free X").write_stdin("S.G"), "two meanings");
    assert_refused(logjump("solve --wall --free").write_stdin("S.G"), "expected symbols");
    assert_refused(logjump("solve --start top").write_stdin("S.G"), "ROW,COL");
    assert_refused(logjump("solve").write_stdin("OOX\nXOO"), "--wall X --free O");
}

#[test]
fn the_account_is_one_line_on_standard_error() {
    let note = "note: standard input: read lines 4-5 as monkey 2×3 K=0, start (0, 0), goal (1, 2); \
                `X` is taken for a wall; a fault on line 1 is passed over\n";
    let file = "S..\n...\n\nSX.\n..G";
    logjump("solve --case 2").write_stdin(file).assert().success().stdout("3\n").stderr(note);
    assert!(
        output(logjump("trace --json --case 2").write_stdin(file)).starts_with(r#"{"case":2,"#)
    );
}

#[test]
fn a_file_wins_over_a_built_in_name_and_a_folder_does_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log"), "S.G").unwrap();
    fs::create_dir(folder.path().join("monkey")).unwrap();
    assert_eq!(output(logjump("solve log").current_dir(&folder)), "2\n");
    assert_eq!(output(logjump("solve monkey").current_dir(&folder)), "6\n");
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    assert_refused(&mut logjump("solve log --jumps 1"), "the log puzzle has no K");
    assert_refused(&mut logjump("solve log --mistake jumps-first"), "not a mistake of the log");
    assert_refused(logjump("solve --mistake swapped-size").write_stdin("G.S"), "top left corner");
    assert_refused(&mut logjump("solve monkey --jumps 2000000"), "50 million");
    assert_refused(&mut logjump("solve log --case 2"), "holds 1 map");
    assert_refused(&mut logjump("solve nowhere"), "no such file");
    assert_refused(&mut logjump("solve nowhere --lang ko"), "내장 지도");
    assert_refused(logjump("solve nowhere").env("LC_ALL", "ko_KR.UTF-8"), "내장 지도");
    assert_refused(&mut logjump("--jumps 1 solve monkey"), "the command comes first");
    assert_refused(&mut logjump("lesson nowhere"), "no lesson of that name");
    for player in ["", "log", "edit", "lesson", "lesson 2"] {
        assert_refused(&mut logjump(player), "logjump solve");
    }
}

#[test]
fn a_runaway_search_gives_up_with_status_1() {
    let open = format!("0\n30 30\n{}", "0 ".repeat(900));
    logjump("solve --mistake late-mark").write_stdin(open).assert().code(1).stdout("");
}

#[test]
fn every_listed_map_opens_by_its_name() {
    let names = |what| -> Vec<String> {
        output(&mut logjump(what))
            .lines()
            .map(|line| line.split(' ').next().unwrap().to_owned())
            .collect()
    };
    assert_eq!(names("list lessons"), ["maze", "monkey", "log", "speed", "path"]);
    assert_eq!((names("list").len(), names("list mistakes").len()), (23, 11));
    for name in names("list maps") {
        assert!(output(&mut logjump(&format!("solve {name}"))).trim().parse::<i64>().is_ok());
    }
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(output(&mut logjump(&format!("completions {shell}"))).contains("worksheet"));
    }
}

#[test]
fn a_gif_has_several_frames_a_move_and_stores_only_changes() {
    let folder = tempfile::tempdir().unwrap();
    logjump("export log -o a.gif --show solution")
        .current_dir(&folder)
        .assert()
        .success()
        .stdout("");
    let bytes = fs::read(folder.path().join("a.gif")).unwrap();
    assert!(bytes.len() < 2_000_000);
    let frames: Vec<gif::Frame> =
        gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert!(frames.len() > 15 * 5);
    let drawn = |frame: &gif::Frame| {
        frame.buffer.iter().filter(|&&pixel| Some(pixel) != frame.transparent).count()
    };
    assert!(frames[1..].iter().all(|frame| drawn(frame) < drawn(&frames[0]) / 4));
    assert!(frames[1..].iter().filter(|frame| drawn(frame) > 0).count() > 15 * 4);
}

#[test]
fn export_replaces_its_output_but_never_its_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.svg"), EXAMPLE).unwrap();
    fs::write(folder.path().join("out.svg"), "old").unwrap();
    let export = |arguments: &str| {
        let mut command = logjump(&format!("export {arguments}"));
        command.current_dir(&folder);
        command
    };
    export("map.svg -o out.svg").assert().success();
    assert!(fs::read_to_string(folder.path().join("out.svg")).unwrap().contains("Answer: 2"));
    assert_refused(&mut export("map.svg -o ./map.svg"), "is the input");
    assert_refused(&mut export("log -o a.png"), ".gif or .svg");
    assert_refused(&mut export("log -o a.gif --worksheet"), ".svg");
    assert_refused(&mut export("monkey-200 -o a.svg --worksheet"), "do not fit");
    assert_refused(&mut export("log -o missing/a.gif"), "cannot write");
    assert_eq!(fs::read_to_string(folder.path().join("map.svg")).unwrap(), EXAMPLE);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_gif_can_be_slower_and_the_boards_alone() {
    let folder = tempfile::tempdir().unwrap();
    let frames = |options: &str| -> Vec<gif::Frame> {
        let mut export = logjump(&format!("export -o a.gif {options}"));
        export.write_stdin(EXAMPLE).current_dir(&folder).assert().success();
        let file = fs::File::open(folder.path().join("a.gif")).unwrap();
        gif::Decoder::new(file).unwrap().into_iter().map(Result::unwrap).collect()
    };
    let (usual, slow) = (frames(""), frames("--speed 0.5 --panels none"));
    assert!(slow.iter().map(|frame| frame.delay).eq(usual.iter().map(|frame| 2 * frame.delay)));
    // The last row of text is the timeline's.
    let is_blank_below = |frame: &gif::Frame| {
        let row = &frame.buffer[frame.buffer.len() - 16 * usize::from(frame.width)..];
        row.iter().all(|pixel| *pixel == row[0])
    };
    assert!(is_blank_below(&slow[0]) && !is_blank_below(&usual[0]));
    assert_refused(&mut logjump("export log -o a.svg --speed 2"), "name a .gif");
    assert_refused(&mut logjump("export log -o a.gif --speed 0"), "from 0.05");
}

#[test]
fn a_class_set_prints_as_its_sheets_and_then_their_keys() {
    let folder = tempfile::tempdir().unwrap();
    for puzzle in ["log", "monkey", "breaker"] {
        let maps =
            output(&mut logjump(&format!("generate {puzzle} --size 5x5 --count 3 --seed 1")));
        let mut export = logjump("export --worksheet --title <Quiz> -o a.html");
        export.write_stdin(maps.clone()).current_dir(&folder).assert().success().stderr("");
        let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
        let pages: Vec<&str> = page.split("<section>").skip(1).collect();
        assert!(pages.len() == 6 && !page.contains("<Quiz>"));
        let answers = output(logjump("solve").write_stdin(maps));
        for (nth, answer) in answers.lines().enumerate() {
            let (sheet, key) = (pages[nth], pages[nth + 3]);
            assert!(
                sheet.contains("Student no.")
                    && sheet.contains("Queue")
                    && !sheet.contains("Answer:")
            );
            assert!(key.contains(&format!("Answer: {answer}")) && key.contains("&lt;Quiz&gt;"));
            let number = format!(r#"font-weight="700" text-anchor="middle">{}<"#, nth + 1);
            assert!(
                [sheet, key]
                    .iter()
                    .all(|page| page.lines().take(8).any(|line| line.contains(&number)))
            );
        }
    }
    assert_refused(&mut logjump("export log -o a.html"), "add --worksheet");
    let with_a_large_one = format!("S.G\n\nS{}G", ".".repeat(60));
    assert_refused(logjump("export --worksheet -o a.html").write_stdin(with_a_large_one), "map 2");
}

/// Runs `script` in a new folder, with the program as `$0`, and gives all that it printed.
#[cfg(unix)]
fn in_a_shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {script}"), env!("CARGO_BIN_EXE_logjump")]);
    output(shell.env("LC_ALL", "C").current_dir(&folder))
}

#[cfg(unix)]
#[test]
fn a_write_replaces_only_what_was_meant() {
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

#[cfg(unix)]
#[test]
fn a_write_past_the_systems_limit_says_so_and_leaves_things_as_they_were() {
    let said =
        in_a_shell(r#"echo old > x.svg; ulimit -f 1; "$0" export log -o x.svg; ls -A; cat x.svg"#);
    assert!(said.ends_with("the system's limit on the size of a file\nx.svg\nold\n"), "{said}");
}

#[test]
fn an_error_in_the_arguments_cannot_drive_the_terminal() {
    for arguments in ["solve a \x1b]0;x\x07", "solve -k \x1b]0;x\x07", "solve --\x1b]0;x\x07"] {
        assert_refused(logjump(arguments).env("CLICOLOR_FORCE", "1"), r"\u{1b}]0;x\u{7}");
    }
}

#[test]
fn language_outranks_any_locale_but_c() {
    for (wishes, locale, said) in [
        ("ko", "en_US.UTF-8", "오류"),
        ("fr:ko_KR:en", "C.UTF-8", "오류"),
        ("en:ko", "ko_KR.UTF-8", "error"),
        ("fr", "ko_KR.UTF-8", "오류"),
        ("ko", "C", "error"),
    ] {
        assert_refused(
            logjump("solve nowhere").env("LANGUAGE", wishes).env("LC_ALL", locale),
            said,
        );
    }
}
