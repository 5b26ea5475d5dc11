//! The `logjump` program.

fn main() -> std::process::ExitCode {
    logjump::run()
}
