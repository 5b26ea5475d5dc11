//! Tests that run the `logjump` program as a user does, with a module for each command or topic.
//!
//! They share one test binary, so that it is linked once and each program in `tests/programs` is
//! compiled once. To run one module: `cargo test --test cli check::`.

#[cfg(unix)]
mod app;
mod arguments;
mod check;
mod code;
mod course;
mod export;
mod follow;
mod generate;
mod lesson;
mod list;
#[cfg(unix)]
mod output_files;
mod page;
#[cfg(unix)]
#[path = "../pty/mod.rs"]
mod pty;
mod solve;
mod support;
mod trace;
