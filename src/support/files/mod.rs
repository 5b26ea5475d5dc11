//! Reading with a limit, and writing all or nothing.

mod words;
mod write;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use same_file::Handle;

use crate::support::MAX_FILE_BYTES;
use crate::support::encoding::decode;

pub use words::{cannot_read, cannot_write, io_error};
pub use write::{is_standard_stream, write, write_output};

/// Reads `input` to its end, or fails with [`ErrorKind::FileTooLarge`] at the file limit.
pub fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// [`read_limited`] for the file at `path`.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else {
        read_limited(File::open(path)?)
    }
}

/// The first 64 KiB of the file at `path`, from which to tell what kind of file it is.
pub fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?.take(64 << 10))
}

/// The folder that holds `path`, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether there is nothing at `path`, or an empty file.
pub fn is_blank(path: &Path) -> bool {
    fs::metadata(path).map_or_else(
        |error| error.kind() == ErrorKind::NotFound,
        |file| file.is_file() && file.len() == 0,
    )
}

/// Whether `path` is a file, and does not start as a compiled program or a picture does. One that
/// cannot be read counts, so that the user hears why.
pub fn is_text(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
    read.is_err() || !decode(&start).contains('\0')
}

/// Whether two paths lead to one existing file.
pub fn same_file(a: &Path, b: &Path) -> bool {
    // Opening a pipe could take for ever.
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Whether `path` is the file that standard input was redirected from.
pub fn is_standard_input(path: &Path) -> bool {
    is_open_as(path, Handle::stdin())
}

fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    path.is_file() && matches!((Handle::from_path(path), stream), (Ok(a), Ok(b)) if a == b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_is_refused() {
        assert_eq!(read_limited(io::repeat(b'0')).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
}
