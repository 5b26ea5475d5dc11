//! Compiling a source file as the judge did.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::process::{self, MIB, STACK, Usage};
use super::{CheckError, Language, Program, SourceFile, java};

const COMPILER_LIMITS: Usage = Usage { time: Duration::from_secs(120), memory: 2048 * MIB };

/// Turns back into warnings what GCC 14 and Clang 16 made errors, since the judge's older compilers
/// accepted it. `-fpermissive` covers the rest on a new GCC, and other compilers only warn about
/// the option.
const OLD_C: &str = "-fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
                     -Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
const SANITIZERS: &str = "-O1 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
/// The heap is limited, because by default it grows to a share of the machine's memory before it is
/// collected.
const JAVA: &str = "java -Xms16m -Xmx768m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData \
                    -DONLINE_JUDGE=1 -DBOJ=1";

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
        Language::Python => "main.py",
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
        let compile = |flags: &str| self.compile(&tool, flags, &copy);
        let words = |line: &str| line.split_whitespace().map(OsString::from).collect::<Vec<_>>();
        Ok(match language {
            Language::C | Language::Cpp => self.build_native(source, "-O2", "main.exe")?,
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
                words(&format!("{JAVA} -cp . {}", main.ok_or(CheckError::NoMainMethod)?))
            }
            Language::Kotlin => {
                compile("-nowarn -include-runtime -d main.jar")?;
                words(&format!("{JAVA} -jar main.jar"))
            }
            Language::Python => {
                compile("-m py_compile")?;
                [vec![tool.into()], words("-B -X utf8 main.py")].concat()
            }
            Language::JavaScript => {
                compile("--check")?;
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
        let compile = |standard: &str| {
            let flags = format!("{standard} {flags} -DONLINE_JUDGE -DBOJ {stack} -o {output}");
            self.compile(&tool, &flags, &format!("{copy} -lm"))
        };
        match source.language {
            Language::C => compile(&format!("-std=gnu11 {OLD_C}")),
            // The judge offered both standards, and each refuses some code that the other accepts.
            _ => compile("-std=gnu++17").or_else(|first| match first {
                CheckError::DoesNotCompile(_) => compile("-std=gnu++20").map_err(|_| first),
                _ => Err(first),
            }),
        }?;
        Ok(vec![self.path(output).into()])
    }

    fn compile(&self, tool: &PathBuf, flags: &str, inputs: &str) -> Result<(), CheckError> {
        let mut command = self.command(&[tool.into()]);
        command.args(flags.split_whitespace()).args(inputs.split_whitespace());
        let run = process::run(command, Stdio::null(), self.options(COMPILER_LIMITS))?;
        if run.succeeded() {
            return Ok(());
        }
        let messages = run.stdout + &run.stderr;
        let telling: Vec<&str> =
            messages.lines().filter(|line| !line.starts_with("cc1: warning")).collect();
        Err(CheckError::DoesNotCompile(self.with_original_name(&telling.join("\n"))))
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
            match process::run(command, Stdio::null(), self.options(COMPILER_LIMITS)) {
                Ok(run) if run.succeeded() => return Ok(run.stdout.trim().into()),
                Ok(_) | Err(CheckError::CannotStart(..)) => {}
                Err(error) => return Err(error),
            }
        }
        Err(CheckError::NoCompiler(language))
    }
}

/// The source in UTF-8, unless it is Python that names its own encoding.
fn contents_of_copy(source: &SourceFile) -> Vec<u8> {
    let text = source.text();
    let names_its_encoding = |line: &str| {
        line.starts_with('#') && ["coding:", "coding="].iter().any(|key| line.contains(key))
    };
    match source.language {
        Language::Python if text.lines().take(2).any(names_its_encoding) => source.bytes.clone(),
        // This is how nearly every solution for the judge reads its input.
        Language::JavaScript if cfg!(windows) => {
            text.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0").into()
        }
        _ => text.into_owned().into(),
    }
}
