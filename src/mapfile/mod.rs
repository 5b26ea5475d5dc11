//! Map files: reading them as people save them, and writing them.

mod read;
mod write;

#[cfg(test)]
pub use read::Document;
pub use read::{Case, Excerpt, Fault, Form, Hints, MAX_CASES, ReadError, read};
pub use write::judge_input;

/// The size of the largest map file.
pub const MAX_FILE_BYTES: usize = 32 << 20;
