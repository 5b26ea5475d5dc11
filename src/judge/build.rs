//! Compiling a source file as the judge did.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::process::{self, MIB, Run, RunOptions, STACK, Usage};
use super::{CheckError, Language, Program, SourceFile, java};
use crate::support::files;

const COMPILER_LIMITS: Usage = Usage { time: Duration::from_secs(120), memory: 2048 * MIB };

/// Turns back into warnings what GCC 14 and Clang 16 made errors, since the judge's older compilers
/// accepted it. `-fpermissive` covers the rest on a new GCC, and other compilers only warn about
/// the option.
const OLD_C: &str = "-fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
                     -Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
/// On macOS the address sanitizer is reported to hang (llvm-project issue 200447).
const SANITIZERS: &str = match cfg!(target_os = "macos") {
    true => "-O1 -g -fsanitize=undefined -D_GLIBCXX_ASSERTIONS",
    false => "-O1 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS",
};
/// The judge offered each of these, and each refuses some code that another accepts.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"];
const ALL_HEADERS: &str = include_str!("../../assets/include/bits/stdc++.h");
const JVM: &str = "-Xms16m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1";

/// The name under which the source is copied and compiled. It has no spaces or unusual characters,
/// so that every compiler accepts it.
pub fn name_of_copy(source: &SourceFile) -> String {
    let name = match source.language {
        Language::Java => {
            return format!("{}.java", java::JavaOutline::of(&source.text()).file_stem());
        }
        Language::C => "main.c",
        Language::Cpp => "main.cpp",
        Language::Rust => "main.rs",
        Language::Kotlin => "Main.kt",
        Language::Python | Language::PyPy => "main.py",
        Language::JavaScript => "main.js",
    };
    name.to_owned()
}

impl Program<'_> {
    /// Copies `source` to the program's folder and compiles it. Returns the command that runs it.
    pub(super) fn build(&self, source: &SourceFile) -> Result<Vec<OsString>, CheckError> {
        let (language, copy) = (source.language, name_of_copy(source));
        fs::write(self.path(&copy), contents_of_copy(source))?;
        let tool = self.find(language)?;
        let compile = |flags: &str| self.compile(&tool, words(&format!("{flags} {copy}")));
        // By default the heap grows to a share of the machine's memory before it is collected.
        let jvm = format!("{JVM} -Xmx{}m", self.limits.memory / 4 * 3 / MIB);
        Ok(match language {
            Language::C | Language::Cpp => {
                fs::create_dir_all(self.path("fallback/bits"))?;
                fs::write(self.path("fallback/bits/stdc++.h"), ALL_HEADERS)?;
                self.build_native(source, "-O2", "main.exe")?
            }
            Language::Rust => {
                let flags = "--edition=2021 -O -Awarnings -o main.exe";
                if cfg!(windows) {
                    // Rust may have either of two linkers there, and each has its own option.
                    compile(&format!("{flags} -Clink-arg=/STACK:{STACK}"))
                        .or_else(|_| compile(&format!("{flags} -Clink-arg=-Wl,--stack,{STACK}")))?;
                } else {
                    compile(flags)?;
                }
                vec![self.path("main.exe").into()]
            }
            Language::Java => {
                compile("-J-XX:-UsePerfData -nowarn -encoding UTF-8 -d .")?;
                let main = java::JavaOutline::of(&source.text()).main_class();
                let main = main.ok_or(CheckError::NoMainMethod)?;
                [vec![java_beside(&tool).into()], words(&format!("{jvm} -cp . {main}"))].concat()
            }
            Language::Kotlin => {
                compile("-nowarn -include-runtime -d main.jar")?;
                words(&format!("java {jvm} -jar main.jar"))
            }
            Language::Python | Language::PyPy => {
                compile("-m py_compile")?;
                [vec![tool.into()], words("-B -X utf8 main.py")].concat()
            }
            Language::JavaScript => {
                compile("--check")?;
                // Many solutions read `./dev/stdin`, which worked on the judge.
                #[cfg(unix)]
                {
                    fs::create_dir(self.path("dev"))?;
                    std::os::unix::fs::symlink("/dev/stdin", self.path("dev/stdin"))?;
                }
                // On Windows, the stack of node.exe is what it was linked with.
                let flags = if cfg!(windows) { "" } else { "--stack-size=60000" };
                [vec![tool.into()], words(flags), words("main.js")].concat()
            }
        })
    }

    /// The command that runs a build with sanitizers, if the language and the compiler have them.
    pub(super) fn build_sanitized(&self) -> Option<Vec<OsString>> {
        let source = self
            .source()
            .filter(|source| matches!(source.language, Language::C | Language::Cpp))?;
        self.build_native(source, SANITIZERS, "sanitized.exe").ok()
    }

    fn build_native(
        &self,
        source: &SourceFile,
        flags: &str,
        output: &str,
    ) -> Result<Vec<OsString>, CheckError> {
        // Windows and macOS fix the size of the stack when linking. Elsewhere it is inherited.
        let stack = if cfg!(windows) {
            format!("-Wl,--stack,{STACK}")
        } else if cfg!(target_os = "macos") {
            format!("-Wl,-stack_size,{STACK:#x}")
        } else {
            String::new()
        };
        let (tool, copy) = (self.find(source.language)?, name_of_copy(source));
        let beside = path::absolute(files::folder_of(&source.path))?;
        let compile = |standard: &str| {
            let flags = format!("{standard} {flags} -DONLINE_JUDGE -DBOJ {stack} -o {output}");
            // These two folders are searched only for what the compiler does not have itself.
            let headers = [words("-idirafter fallback -idirafter"), vec![beside.clone().into()]];
            self.compile(&tool, [headers.concat(), words(&format!("{flags} {copy} -lm"))].concat())
        };
        match source.language {
            Language::C => compile(&format!("-std=gnu11 {OLD_C}"))?,
            _ => in_any_standard(compile)?,
        }
        Ok(vec![self.path(output).into()])
    }

    fn compile(&self, tool: &Path, arguments: Vec<OsString>) -> Result<(), CheckError> {
        let run = self.run_tool(self.command(&[vec![tool.into()], arguments].concat()))?;
        if run.succeeded() {
            return Ok(());
        }
        let messages = run.stdout + &run.stderr;
        let kept: Vec<&str> =
            messages.lines().filter(|line| !line.starts_with("cc1: warning")).collect();
        Err(CheckError::DoesNotCompile(self.with_original_name(&kept.join("\n"))))
    }

    fn run_tool(&self, mut command: Command) -> Result<Run, CheckError> {
        // ccache keeps its files in the user's home, where a confined compiler cannot write.
        command.env("CCACHE_DISABLE", "1").stdin(Stdio::null());
        process::run(command, RunOptions { limits: COMPILER_LIMITS, ..self.options() })
    }

    /// The first of the language's tools that is on PATH.
    fn find(&self, language: Language) -> Result<PathBuf, CheckError> {
        for tool in language.tools().iter().filter_map(|name| which::which(name).ok()) {
            if language != Language::Python {
                return Ok(tool);
            }
            // It may be Python 2, a stub that advertises the Microsoft Store, or a wrapper that
            // takes longer to start than Python does.
            let mut command = Command::new(tool);
            command.args(["-X", "utf8", "-c", "import sys; print(sys.executable)"]);
            match self.run_tool(command) {
                Ok(run) if run.succeeded() => return Ok(run.stdout.trim().into()),
                Ok(_) | Err(CheckError::CannotStart(..)) => {}
                Err(error) => return Err(error),
            }
        }
        Err(CheckError::NoCompiler(language))
    }
}

fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

/// Compiles C++ in the first standard that accepts it. If none does, the error is that of the first.
fn in_any_standard(compile: impl Fn(&str) -> Result<(), CheckError>) -> Result<(), CheckError> {
    let [usual, others @ ..] = CPP_STANDARDS;
    let is_refused = |result: &_| matches!(result, Err(CheckError::DoesNotCompile(_)));
    let first = compile(usual);
    if !is_refused(&first) {
        return first;
    }
    others.into_iter().map(compile).find(|result| !is_refused(result)).unwrap_or(first)
}

/// The `java` of the same installation as `javac`. The one on PATH may be too old for its classes.
fn java_beside(javac: &Path) -> PathBuf {
    let linked_to = fs::canonicalize(javac).ok().filter(|_| cfg!(unix));
    let name = Path::new("java").with_extension(std::env::consts::EXE_EXTENSION);
    let mut candidates =
        linked_to.into_iter().chain([javac.into()]).map(|p| p.with_file_name(&name));
    candidates.find(|java| java.is_file()).unwrap_or(name)
}

/// The source in UTF-8, unless it is Python that names its own encoding.
fn contents_of_copy(source: &SourceFile) -> Vec<u8> {
    let text = source.text();
    let names_its_encoding = |line: &str| {
        line.starts_with('#') && ["coding:", "coding="].iter().any(|key| line.contains(key))
    };
    match source.language {
        Language::Python if text.lines().take(2).any(names_its_encoding) => source.bytes.clone(),
        Language::JavaScript => as_on_linux(&text, std::env::consts::OS).into(),
        _ => text.into_owned().into(),
    }
}

/// A JavaScript `source`, changed so that on the system `os` it finds its input as it did on the
/// judge. Many solutions read a file of their own unless they are on Linux.
fn as_on_linux(source: &str, os: &str) -> String {
    let mut source = source.to_owned();
    if os != "linux" {
        source = source.replace("process.platform", "'linux'");
    }
    if os == "windows" {
        for path in ["/dev/stdin", "./dev/stdin", "dev/stdin"] {
            for quote in ['\'', '"', '`'] {
                source = source.replace(&format!("{quote}{path}{quote}"), "0");
            }
        }
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn javascript_takes_the_judges_branch_on_every_system() {
        let source = r#"read(process.platform === "linux" ? "./dev/stdin" : "input.txt")"#;
        assert_eq!(as_on_linux(source, "linux"), source);
        let on = |os| as_on_linux(source, os);
        assert_eq!(on("macos"), r#"read('linux' === "linux" ? "./dev/stdin" : "input.txt")"#);
        assert_eq!(on("windows"), r#"read('linux' === "linux" ? 0 : "input.txt")"#);
    }
}
