//! Reading with a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use crate::i18n::{Lang, safe, say};
use crate::mapfile::MAX_FILE_BYTES;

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

/// Replaces the file at `path` with what `fill` writes. If anything fails, the old file stays.
///
/// A link is followed, and the old file's permissions are kept.
pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Err(ErrorKind::InvalidInput.into()),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    // Made like any new file, because a temporary one would be readable by its owner alone.
    let draft = tempfile::Builder::new()
        .prefix(".logjump-")
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    let mut out = BufWriter::new(draft.as_file());
    fill(&mut out)?;
    out.flush()?;
    drop(out);
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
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

/// Whether two paths lead to one existing file.
pub fn same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

impl Lang {
    pub fn cannot_read(self, name: &str, error: &io::Error) -> String {
        let why = self.io_error(error);
        say!(self, "cannot read {name}: {why}", "{name} 파일을 읽을 수 없습니다: {why}")
    }

    pub fn cannot_write(self, name: &str, error: &io::Error) -> String {
        let why = self.io_error(error);
        say!(self, "cannot write {name}: {why}", "{name} 파일을 쓸 수 없습니다: {why}")
    }

    fn io_error(self, error: &io::Error) -> String {
        let (en, ko) = match error.kind() {
            io::ErrorKind::NotFound => ("no such file or folder", "그런 파일이나 폴더가 없습니다"),
            io::ErrorKind::PermissionDenied => ("permission denied", "권한이 없습니다"),
            io::ErrorKind::IsADirectory => ("it is a folder", "폴더입니다"),
            io::ErrorKind::StorageFull => ("the disk is full", "디스크가 가득 찼습니다"),
            io::ErrorKind::InvalidInput => ("it is not a regular file", "일반 파일이 아닙니다"),
            io::ErrorKind::FileTooLarge => {
                let limit = MAX_FILE_BYTES >> 20;
                return say!(
                    self,
                    "it is over the limit of {limit} MiB",
                    "한도인 {limit} MiB를 넘습니다"
                );
            }
            _ => return safe(&error.to_string()),
        };
        self.pick(en, ko).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.txt");
        fs::write(&path, "old").unwrap();
        let failed = write_atomically(&path, |out| {
            out.write_all(b"half")?;
            Err(ErrorKind::StorageFull.into())
        });
        assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_write_follows_links_and_keeps_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (path, link) = (folder.path().join("map.txt"), folder.path().join("link.txt"));
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&path, &link).unwrap();
        write_atomically(&link, |out| out.write_all(b"new")).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn endless_input_is_refused() {
        assert_eq!(read_limited(io::repeat(b'0')).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
}
