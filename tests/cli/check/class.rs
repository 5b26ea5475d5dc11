//! Marking a class. The programs are in C, which is the quickest to build.

use tempfile::TempDir;

use super::*;

/// It is right on the first three monkey maps, which have one cell.
const PRINTS_ZERO: &str = "#include <stdio.h>\nint main() { puts(\"0\"); }";
const HANGS: &str = "int main() { for (volatile int i = 0;; i = 0) {} }";

/// A folder that holds the folder `class`, with these files in it.
fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// `--trust` changes nothing where programs can be confined.
fn mark(folder: &TempDir, arguments: &str) -> Command {
    let mut command = check(&format!("{arguments} --trust"));
    command.current_dir(folder);
    command
}

fn json_rows(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn csv_rows(folder: &TempDir) -> Vec<csv::StringRecord> {
    let bytes = fs::read(folder.path().join("marks.csv")).unwrap();
    let header = "\u{feff}file,verdict,passed,maps,cause,seconds,megabytes,smallest map,\
                  edges,aimed,random,extremes,over limit\r\n";
    assert!(bytes.starts_with(header.as_bytes()));
    csv::Reader::from_reader(&*bytes).records().map(Result::unwrap).collect()
}

#[test]
fn a_bad_program_costs_only_its_own_row() {
    if !is_installed("gcc") {
        return;
    }
    let folder = class(&[
        ("=1+1.c", "not C"),
        ("crashes.c", "int main() { return 3; }"),
        ("hangs.c", HANGS),
        ("김철수/notes.txt", ""),
        ("김철수/main.c", PRINTS_ZERO),
    ]);
    let arguments = "monkey class --cases 5 --timeout 0.1 --csv marks.csv";
    let output = mark(&folder, arguments).assert_status(0);
    assert!(stderr(&output).contains("notes.txt") && stdout(&output).contains("0 of 4 programs"));
    let rows = csv_rows(&folder);
    let column = |nth: usize| rows.iter().map(|row| &row[nth]).collect::<Vec<_>>();
    assert_eq!(column(0)[..3], ["'=1+1.c", "crashes.c", "hangs.c"]);
    assert!(rows[3][0].starts_with("김철수"));
    assert_eq!(column(1), ["not-built", "crashed", "timed-out", "wrong-answer"]);
    assert_eq!((column(2), column(3)), (vec!["0", "0", "0", "3"], vec!["5"; 4]));
    assert_eq!(&rows[1][7], "0\n1 1\n0");
    assert_eq!((column(8), column(9)), (vec!["", "failed", "failed", "failed"], vec![""; 4]));
}

#[test]
fn each_group_of_maps_has_a_verdict_and_marking_writes_only_the_csv() {
    if !is_installed("g++") {
        return;
    }
    let right = fs::read_to_string(source("../../assets/solutions/monkey.cpp")).unwrap();
    let only_small = right.replace("return dist;", "return rows > 60 ? -2 : dist;");
    let hungry = format!("{right}\nstd::vector<char> ballast(300 << 20, 1);");
    let folder = class(&[("a.cpp", &only_small)]);
    let text = mark(&folder, "monkey class --csv marks.csv").printed();
    let row = &csv_rows(&folder)[0];
    assert_eq!(
        row.iter().skip(8).collect::<Vec<_>>(),
        ["passed", "passed", "passed", "failed", ""]
    );
    assert!(row[7].starts_with("61×") && text.contains("extremes"), "{row:?}\n{text}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    let folder = class(&[("a.cpp", &hungry)]);
    mark(&folder, "monkey class --cases 1 --csv marks.csv").printed();
    let row = &csv_rows(&folder)[0];
    assert!(&row[1] == "passed" && row[12].ends_with("memory"), "{row:?}");
}

#[test]
fn every_student_has_a_row_that_says_why_it_yields_no_program() {
    if !is_installed("gcc") {
        return;
    }
    let main = "class Main { public static void main(String[] a) { new Node(); } }";
    let folder = class(&[
        ("__MACOSX/._a.c", ""),
        ("a.c", PRINTS_ZERO),
        ("a.h", ""),
        ("b.zip", "PK"),
        ("c.py.txt", "print(0)"),
        ("d/report.pdf", ""),
        ("d/work.7z", ""),
        ("e/src/Main.java", main),
        ("e/src/Node.java", "class Node {}"),
        ("f/.hidden", ""),
        ("section/g.c", PRINTS_ZERO),
        ("section/h.c", PRINTS_ZERO),
        ("section/i.hwp", ""),
    ]);
    // The second time, the marks lie among the submissions.
    for _ in 0..2 {
        let output =
            mark(&folder, "monkey class --cases 1 --json --csv class/marks.csv").assert_status(2);
        let expected = [
            ("a.c", None),
            ("b.zip", Some("unzip")),
            ("c.py.txt", Some("last extension")),
            ("d", Some("work.7z; unzip")),
            ("e", Some("(Main.java, Node.java)")),
            ("f", Some("no source file")),
            ("section/g.c", None),
            ("section/h.c", None),
            ("section/i.hwp", Some("not a source file")),
        ];
        let rows = json_rows(stdout(&output));
        assert_eq!(rows.len(), expected.len(), "{rows:?}");
        for (row, (name, why)) in rows.iter().zip(expected) {
            assert_eq!(row["file"].as_str().unwrap().replace('\\', "/"), name);
            assert_eq!(row["verdict"], why.map_or("passed", |_| "not-checked"));
            assert!(
                why.is_none_or(|why| row["warnings"][0].as_str().unwrap().contains(why)),
                "{row}"
            );
        }
    }
    mark(&folder, "monkey class/b.zip").assert_refused("unzip");
    mark(&folder, "monkey class/b.zip --csv marks.csv").assert_refused("unzip");
}

#[test]
fn json_has_an_object_for_each_in_the_order_of_their_names() {
    if is_installed("gcc") {
        let folder = class(&[("b.c", PRINTS_ZERO), ("a.c", "not C")]);
        let rows =
            json_rows(&mark(&folder, "monkey class/b.c class/a.c --cases 3 --json").printed());
        let summary =
            |row: &Value| json!([row["file"], row["verdict"], row["passed"], row["maps"]]);
        assert_eq!(summary(&rows[0]), json!(["class/a.c", "not-built", 0, 3]));
        assert_eq!(summary(&rows[1]), json!(["class/b.c", "passed", 3, 3]));
    }
}

#[test]
fn what_the_class_has_in_common_comes_with_a_command() {
    if is_installed("g++") {
        let flat =
            format!("#define FLAT_VISITED\n{}", fs::read_to_string(source("monkey.cpp")).unwrap());
        let folder = class(&[("a.cpp", &flat), ("b.cpp", &flat)]);
        let text = mark(&folder, &(few_maps("monkey") + " class")).printed();
        let (_, command) = text.split_once("\n2 programs: flat-visited\n").expect(&text);
        assert!(command.trim_end().ends_with("--mistake flat-visited"), "{text}");
    }
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let folder = class(&[("a.c", PRINTS_ZERO)]);
    let output =
        mark(&folder, "monkey class --cases 1").env("PATH", folder.path()).assert_status(2);
    assert!(stdout(&output).contains("not-checked") && stdout(&output).contains("gcc"));
}

#[test]
fn what_cannot_be_marked_is_refused_with_the_reason() {
    let folder = class(&[("a.c", PRINTS_ZERO), ("empty/notes.txt", "")]);
    mark(&folder, "monkey class/empty").assert_refused("found no source file");
    mark(&folder, "monkey class/a.c missing.c").assert_refused("no such file");
    mark(&folder, "monkey class --csv class/a.c").assert_refused("would replace");
    mark(&folder, "monkey class --csv missing/marks.csv").assert_refused("cannot write");
    mark(&folder, "monkey class --out map.txt").assert_refused("use --csv");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::io::ErrorKind;
    use std::net::TcpListener;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use landlock::{AccessFs, Ruleset, RulesetAttr};
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::super::children::eventually;
    use super::*;

    #[test]
    fn names_in_cp949_and_decomposed_ones_are_readable_and_in_order() {
        use std::os::unix::ffi::OsStrExt;
        let folder = class(&[("박.c", ""), ("\u{1112}\u{1161}\u{11ab}.c", "")]);
        let cp949 = std::ffi::OsStr::from_bytes(b"\xb1\xe8\xc3\xb6\xbc\xf6.c");
        fs::write(folder.path().join("class").join(cp949), "").unwrap();
        mark(&folder, "monkey class --cases 1 --csv marks.csv").output().unwrap();
        let names: Vec<String> = csv_rows(&folder).iter().map(|row| row[0].to_owned()).collect();
        assert_eq!(names, ["김철수.c", "박.c", "한.c"]);
    }

    /// It ends well only if it can write in its own folder and nowhere else, and
    /// cannot connect.
    const TRIES_TO_GET_OUT: &str = r#"
        #include <arpa/inet.h>
        #include <stdio.h>
        #include <unistd.h>
        int main() {
            struct sockaddr_in listener = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
            int connects = !connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&listener, sizeof listener);
            int gets_out = fopen("FOLDER/new.txt", "w") || !truncate("FOLDER/kept.txt", 0);
            int can_work = fopen("own.txt", "w") && fopen("/dev/null", "w");
            puts("0");
            return connects || gets_out || !can_work;
        }"#;

    #[test]
    fn a_program_writes_only_in_its_own_folder_and_opens_no_connection() {
        if !is_installed("gcc") {
            return;
        }
        let (outside, listener) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        listener.set_nonblocking(true).unwrap();
        fs::write(outside.path().join("kept.txt"), "mine").unwrap();
        let program = TRIES_TO_GET_OUT
            .replace("PORT", &listener.local_addr().unwrap().port().to_string())
            .replace("FOLDER", outside.path().to_str().unwrap());
        let folder = class(&[("a.c", &program)]);
        let output = check("monkey class --cases 1 --json").current_dir(&folder).output().unwrap();
        if stderr(&output).contains("needs Landlock") {
            return eprintln!("skipping a test: this kernel has no Landlock");
        }
        // Before Linux 6.7 only the files are confined, and a note says so.
        if !stderr(&output).contains("the network is not confined") {
            assert_eq!(json_output(&output)["verdict"], "passed");
            assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
        }
        assert_eq!(fs::read_dir(&outside).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(outside.path().join("kept.txt")).unwrap(), "mine");

        // Checked alone it is not confined, which shows that its attempts are real ones.
        fs::write(folder.path().join("map.txt"), "0\n1 1\n0\n").unwrap();
        check("monkey class/a.c --map map.txt").current_dir(&folder).assert_status(1);
        assert!(listener.accept().is_ok() && outside.path().join("new.txt").exists());
    }

    #[test]
    fn each_language_builds_and_runs_confined() {
        let programs = [
            ("g++", "a.cpp", "#include <cstdio>\nint main() { std::puts(\"0\"); }"),
            (
                "javac",
                "a.java",
                "class A { public static void main(String[] a) { System.out.println(0); } }",
            ),
            ("node", "a.js", "require('fs').readFileSync('./dev/stdin'); console.log('0')"),
            ("python3", "a.py", "open('/dev/stdout', 'w').write('0')"),
            ("rustc", "a.rs", "fn main() { println!(\"0\") }"),
        ];
        let installed = programs.into_iter().filter(|(tool, ..)| is_installed(tool));
        let folder = class(&installed.map(|(_, name, text)| (name, text)).collect::<Vec<_>>());
        for row in json_rows(&mark(&folder, "monkey class --cases 1 --json").printed()) {
            assert_eq!(row["verdict"], "passed", "{row}");
        }
    }

    #[test]
    fn where_programs_cannot_be_confined_marking_needs_trust() {
        let folder = class(&[("a.c", PRINTS_ZERO)]);
        let without_landlock = || {
            // A thread and its children can have only sixteen sets of rules, so this uses them up.
            for _ in 0..16 {
                let rules = Ruleset::default().handle_access(AccessFs::MakeBlock).unwrap();
                let _ = rules.create().unwrap().restrict_self();
            }
            check("monkey class --cases 1").current_dir(&folder).assert_refused("--trust");
            if is_installed("gcc") {
                assert!(mark(&folder, "monkey class --cases 1").printed().contains("1 of 1"));
            }
        };
        std::thread::scope(|scope| _ = scope.spawn(without_landlock));
    }

    const WAITS: &str = "#include <stdio.h>\n#include <unistd.h>\n\
                         int main() { fclose(fopen(\"started\", \"w\")); sleep(60); }";

    /// Marks the class, and sends Ctrl-C once `waiting` of its programs have started to wait.
    fn interrupt(folder: &TempDir, waiting: usize) -> std::process::Output {
        let temp = tempdir().unwrap();
        let mut command = mark(folder, "monkey class --cases 1 --timeout 60 --csv marks.csv");
        command.env("TMPDIR", temp.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let marking = command.spawn().unwrap();
        let folders = || fs::read_dir(&temp).unwrap().flatten();
        let started = || folders().filter(|own| own.path().join("started").exists()).count();
        eventually("the programs start", || started() == waiting);
        kill(Pid::from_raw(marking.id().cast_signed()), Signal::SIGINT).unwrap();
        let output = marking.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), folders().count()), (Some(Signal::SIGINT as i32), 0));
        output
    }

    #[test]
    fn ctrl_c_before_any_row_leaves_the_old_marks() {
        if !is_installed("gcc") {
            return;
        }
        let folder = class(&[("a.c", WAITS)]);
        let marks = folder.path().join("marks.csv");
        fs::write(&marks, "last week").unwrap();
        interrupt(&folder, 1);
        assert_eq!(fs::read_to_string(marks).unwrap(), "last week");
    }

    #[test]
    fn ctrl_c_keeps_the_rows_so_far() {
        if !is_installed("gcc") {
            return;
        }
        // Once as many wait as can run at a time, the first program must have been finished.
        let at_once = std::thread::available_parallelism().unwrap().get().min(4);
        let names = ["b.c", "c.c", "d.c", "e.c"].map(|name| (name, WAITS));
        let folder = class(&[&[("a.c", PRINTS_ZERO)], &names[..]].concat());
        let output = interrupt(&folder, at_once);
        assert!(stdout(&output).contains("a.c") && stderr(&output).contains("1 of 5"));
        assert_eq!(csv_rows(&folder).len(), 1);
    }
}
