//! Replacing what a file holds, and nothing else about it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{folder_of, is_open_as};

/// Makes the file at `path` hold `bytes`. If that fails, the old file stays and no other is left.
///
/// A link is followed, even to a file that is not there yet. The owner, the permissions and any
/// hard links are kept.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = followed(path)?;
    let old = match fs::metadata(&target) {
        Err(_) => None,
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(ErrorKind::InvalidInput.into()),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        // A rename would not ask whether we may write to it, or say who is holding it.
        Ok(_) => Some(File::options().write(true).open(&target)?),
    };
    // Made like any new file, because a temporary one would be readable by its owner alone.
    let mut new = tempfile::Builder::new()
        .prefix(".logjump-")
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    let can_replace = old.as_ref().map_or(Ok(true), |old| make_alike(new.as_file(), old))?;
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    match old {
        // Replacing the file would lose its owner or its hard links. The temporary file has shown
        // that the disk has room, so it is removed and the old file is overwritten.
        Some(mut old) if !can_replace => {
            new.close()?;
            old.write_all(bytes)?;
            old.set_len(bytes.len() as u64)?;
            old.sync_all()
        }
        old => {
            drop(old);
            new.persist(target)?;
            Ok(())
        }
    }
}

/// [`write()`] for a command's output, which may also be named as its own standard output or error.
/// It then goes to that stream, after whatever is there.
pub fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match standard_stream(path) {
        Some(mut stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
        None => write(path, bytes),
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    standard_stream(path).is_some()
}

fn standard_stream(path: &Path) -> Option<Box<dyn Write>> {
    let is =
        |names: [&str; 2], stream| names.map(Path::new).contains(&path) || is_open_as(path, stream);
    if is(["/dev/stdout", "/dev/fd/1"], Handle::stdout()) {
        Some(Box::new(io::stdout()))
    } else if is(["/dev/stderr", "/dev/fd/2"], Handle::stderr()) {
        Some(Box::new(io::stderr()))
    } else {
        None
    }
}

/// The path that `path` leads to through any symbolic links, whether or not a file is there.
fn followed(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        let folder = fs::canonicalize(folder_of(&path))?;
        // Such a link stands for a stream that is open, and the file behind it was not named.
        if folder.starts_with("/proc") {
            return Err(ErrorKind::InvalidInput.into());
        }
        path = folder.join(next);
    }
    fs::canonicalize(path)
}

/// Gives `new` the owner and the permissions of `old`, and says whether it can then take its place.
#[cfg(unix)]
fn make_alike(new: &File, old: &File) -> io::Result<bool> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let old = old.metadata()?;
    let is_owned_alike = fchown(new, Some(old.uid()), Some(old.gid())).is_ok();
    Ok(new.set_permissions(old.permissions()).is_ok() && is_owned_alike && old.nlink() == 1)
}

#[cfg(windows)]
fn make_alike(_new: &File, old: &File) -> io::Result<bool> {
    Ok(winapi_util::file::information(old)?.number_of_links() == 1)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use super::*;

    #[test]
    fn a_write_changes_only_what_the_file_holds() {
        let folder = tempfile::tempdir().unwrap();
        let [path, link, twin] = ["map", "link", "twin"].map(|name| folder.path().join(name));
        symlink("map", &link).unwrap();
        write(&link, b"the first").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away.
        let _ = chown(&path, Some(12345), Some(12345));
        let standing =
            || fs::metadata(&path).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
        let before = standing();
        write(&link, b"the second").unwrap();
        fs::hard_link(&path, &twin).unwrap();
        write(&link, b"third").unwrap();
        assert_eq!((fs::read(twin).unwrap(), standing()), (b"third".to_vec(), before));
        assert!(link.is_symlink() && fs::read_dir(&folder).unwrap().count() == 3);
    }

    #[test]
    fn links_that_go_round_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("link", &link).unwrap();
        assert!(write(&link, b"map").is_err() && link.is_symlink());
    }
}
