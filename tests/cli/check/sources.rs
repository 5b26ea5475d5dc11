//! Building and running a source file as the online judge does.

use super::*;

/// Checks `bytes` as a source file whose name has Korean letters, spaces and brackets. Asserts that
/// the check leaves no file behind.
fn check_source(arguments: &str, extension: &str, bytes: &[u8]) -> Output {
    let folder = tempdir().unwrap();
    let name = format!("내 풀이 (1).{extension}");
    fs::write(folder.path().join(&name), bytes).unwrap();
    let mut command = check(arguments);
    command.arg(name).current_dir(&folder).env("TMPDIR", folder.path());
    let output = command.output().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    output
}

/// The report on the file `name` in `tests/programs`, with the lines `defines` put before it.
fn report_with_defines(arguments: &str, name: &str, defines: &str) -> Value {
    let text = format!("{defines}\n{}", fs::read_to_string(source(name)).unwrap());
    report(&check_source(
        &format!("{arguments} --json"),
        name.rsplit('.').next().unwrap(),
        text.as_bytes(),
    ))
}

#[test]
fn old_c_with_a_large_local_array_and_a_freopen_for_local_runs_passes() {
    if is_installed("gcc") {
        let found = report_with_defines(&few_maps("breaker"), "breaker.c", "");
        assert_eq!([&found["verdict"], &found["warnings"]], [&json!("passed"), &json!([])]);
    }
}

#[test]
fn an_index_past_an_array_is_shown_by_its_line() {
    for (tool, arguments, name, defines, line) in [
        ("g++", &*few_maps("monkey"), "monkey.cpp", "#define PLANES 1", "MARK(y, x, used)"),
        ("gcc", &few_maps("breaker"), "breaker.c", "#define PLANES 10", "seen[ny][nx][next]"),
        ("gcc", "log", "log.c", "#define SIDE 52", "board["),
    ] {
        // MinGW has no sanitizers, and on macOS the address sanitizer is left out.
        if is_installed(tool) && cfg!(target_os = "linux") {
            let found = report_with_defines(arguments, name, defines);
            let warning = found["warnings"][0].as_str().unwrap_or_else(|| panic!("{found}"));
            assert!(warning.starts_with("내 풀이 (1).c") && warning.contains(line), "{warning}");
            assert!(arguments == "log" || found["verdict"] == "wrong-answer", "{found}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn undefined_behaviour_in_a_header_is_shown_by_the_line_that_calls_it() {
    const PROGRAM: &str = "#include <cstdio>\n#include <string>\nvolatile int most = 2147483647;\n\
                           int main() { most = std::plus<int>()(+most, 1); std::puts(\"0\"); }";
    if is_installed("g++") {
        let found = report(&check_source("monkey --cases 1 --json", "cpp", PROGRAM.as_bytes()));
        let warning = found["warnings"][0].as_str().unwrap_or_else(|| panic!("{found}"));
        assert!(warning.contains(".cpp:4: signed integer overflow"), "{warning}");
    }
}

#[test]
fn what_the_judge_would_not_compile_is_not_compiled() {
    if is_installed("g++") {
        let narrowing = check_source("log", "cpp", b"char moves[] = {1000}; int main() {}");
        assert!(stderr(&narrowing).contains("narrowing"));
    }
}

#[test]
fn java_has_the_judges_properties_and_stack() {
    const PROGRAM: &str = r#"public class Main {
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        public static void main(String[] args) {
            boolean isJudge = System.getProperty("BOJ") != null && System.getProperty("ONLINE_JUDGE") != null;
            System.out.println(isJudge ? depth(6_000_000) - 6_000_000 : 9);
        }
    }"#;
    if is_installed("javac") {
        let output = check_source("monkey --cases 1", "java", PROGRAM.as_bytes());
        assert!(
            stdout(&output).starts_with("Passed")
                && stdout(&output).contains("Java limits: 5 s, 528 MB")
        );
    }
}

#[test]
fn a_failed_check_ends_with_the_line_to_add_and_names_the_line_that_opens_a_file() {
    if is_installed("python3") {
        let output =
            check_source("log --cases 3", "py", b"import sys\nsys.stdin = open('in.txt')\n");
        for part in [
            "Python limits: 8 s, 288 MB",
            ".py:2: sys.stdin = open('in.txt')",
            r#"print("@", row, col, pose,"#,
        ] {
            assert!(stdout(&output).contains(part), "{}", stdout(&output));
        }
    }
}

#[test]
fn a_local_array_that_overflows_the_stack_is_not_called_recursion() {
    let rust = b"fn main() { std::hint::black_box([0u8; 300 << 20]); }";
    let output = check_source("monkey --cases 5", "rs", rust);
    let said = stdout(&output);
    assert!(
        said.contains("A large array inside a function") && !said.contains("recurses"),
        "{said}"
    );
}

#[test]
fn rust_javascript_and_kotlin_run_like_the_others() {
    let is_on_path = |tool| Command::new(tool).arg("-version").output().is_ok();
    let rust =
        b"fn main() { let big = std::hint::black_box([0u8; 40 << 20]); println!(\"{}\", big[9]) }";
    assert_eq!(report(&check_source("monkey --json --cases 1", "rs", rust))["verdict"], "passed");
    // The Kotlin compiler is a large download, so not even CI has to have it.
    for (extension, is_there) in [("js", is_installed("node")), ("kt", is_on_path("kotlinc"))] {
        if is_there {
            let text = fs::read(source(&format!("breaker.{extension}"))).unwrap();
            assert_eq!(
                report(&check_source("breaker --json --cases 12", extension, &text))["verdict"],
                "passed"
            );
            assert_eq!(check_source("breaker", extension, b"fun main( {").status.code(), Some(2));
        }
    }
}

#[test]
fn each_language_is_compiled_from_cp949_and_with_a_bom() {
    for (tool, puzzle, name) in [
        ("gcc", "log", "log.c"),
        ("g++", "monkey", "monkey.cpp"),
        ("python3", "monkey", "monkey.py"),
        ("javac", "monkey", "Monkey.java"),
    ] {
        if !is_installed(tool) {
            continue;
        }
        let text = fs::read_to_string(source(name)).unwrap();
        let extension = name.rsplit('.').next().unwrap();
        let with_bom = format!("\u{feff}{text}");
        // Both are the same program, so one map is enough to show that the second runs too.
        let cp949 = encoding_rs::EUC_KR.encode(&text).0;
        for (bytes, cases) in [(&*cp949, 6), (with_bom.as_bytes(), 1)] {
            let output =
                check_source(&format!("{puzzle} --json --cases {cases}"), extension, bytes);
            assert_eq!(report(&output)["verdict"], "passed", "{name}");
        }
        let broken = check_source(puzzle, extension, b"int main( {");
        assert_eq!(broken.status.code(), Some(2));
        let message = stderr(&broken);
        assert!(message.split_once("does not compile").unwrap().1.contains("내 풀이 (1)"));
    }
}

#[test]
fn what_cannot_be_run_is_refused_with_the_reason() {
    let empty = tempdir().unwrap();
    check("monkey").arg(source("monkey.cpp")).env("PATH", empty.path()).assert_refused("g++");
    check("monkey").arg(source("../../Cargo.toml")).assert_refused("after `--`");
    check("monkey missing.cpp").assert_refused("no such file");
    check("monkey -- ./missing").assert_refused("not found");
    check("monkey").assert_refused("SOURCE_FILE");
    check("monkey --timeout 0 -- x").assert_refused("above 0");
    check("monkey --out missing/map.txt -- x").assert_refused("cannot write");
}

#[test]
fn the_program_is_never_replaced_by_the_map() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "print(9)").unwrap();
    for program in ["a.py", "-- python3 a.py", "-- sh -c python3<a.py"] {
        let mut command = check(&format!("log --out ./a.py {program}"));
        command.current_dir(&folder).assert_refused("is the input");
    }
}

#[test]
fn cpp_may_be_of_2014_and_may_have_a_header_beside_it() {
    // C++17 took dynamic exception specifications away. The second header is the one that is
    // supplied for a compiler that has none.
    const PROGRAM: &str = "#include \"my answer.h\"\n\
                           #if !__has_include(<../fallback/bits/stdc++.h>)\n#error\n#endif\n\
                           int main() throw(int) { std::puts(ANSWER); }";
    if is_installed("g++") {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("main.cpp"), PROGRAM).unwrap();
        fs::write(folder.path().join("my answer.h"), "#include <cstdio>\n#define ANSWER \"0\"\n")
            .unwrap();
        check("monkey --cases 1").arg(folder.path().join("main.cpp")).assert_status(0);
        let supplied = source("../../assets/include/bits/stdc++.h");
        Command::new("g++").args(["-std=gnu++20", "-M", "-xc++"]).arg(supplied).assert_status(0);
    }
}

#[cfg(unix)]
#[test]
fn java_may_have_a_korean_name_and_is_run_by_the_java_of_its_javac() {
    use std::os::unix::fs::PermissionsExt;
    const PROGRAM: &str =
        "public class 원숭이 { public static void main(String[] a) { System.out.println(0); } }";
    if is_installed("javac") {
        let folder = tempdir().unwrap();
        let other_java = folder.path().join("java");
        fs::write(&other_java, "#!/bin/sh\nexit 1\n").unwrap();
        fs::set_permissions(other_java, fs::Permissions::from_mode(0o755)).unwrap();
        fs::write(folder.path().join("a.java"), PROGRAM).unwrap();
        let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
        check("monkey --cases 1 a.java").env("PATH", path).current_dir(&folder).assert_status(0);
    }
}

#[test]
fn node_finds_its_input_in_each_usual_way_and_has_the_judges_memory() {
    for input in ["'./dev/stdin'", "0", "process.platform === 'linux' ? '/dev/stdin' : 'in.txt'"] {
        if is_installed("node") {
            let program = format!("console.log(require('fs').readFileSync({input}, 'utf8')[0])");
            let output = check_source("monkey --cases 1", "js", program.as_bytes());
            let text = stdout(&output);
            assert!(text.starts_with("Passed:") && text.contains("8 s, 512 MB"), "{text}");
        }
    }
}
