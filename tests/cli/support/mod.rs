//! Helpers that the tests of several commands share.

mod command;
mod maps;
mod programs;
mod tools;

#[cfg(unix)]
pub use command::LOGJUMP;
pub use command::{CommandExt, json_output, logjump, stderr, stdout};
pub use maps::{PUZZLES, SMALL_MAP, aimed_maps, answer_with_mistake, is_within_judge_limits};
pub use programs::{MISBEHAVING, compiled_cpp, printing_states, solution, source};
pub use tools::is_installed;
