//! Where there is no Landlock, a program cannot be confined.

use std::io::{self, ErrorKind};
use std::path::Path;

pub fn confined<T: Send>(_: &Path, _: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    Err(ErrorKind::Unsupported.into())
}

pub fn restricts_tcp() -> bool {
    false
}
