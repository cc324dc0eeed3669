//! Bounded reads and atomic writes. The path `-` is standard input or output.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use gomoku256::formats::MAX_FILE_BYTES;

const TEMPORARY_PREFIX: &str = ".gomoku";
const TEMPORARY_LETTERS: usize = 6;

/// What to do when the file is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Existing {
    Keep,
    Replace,
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether a file's name is one that [`write()`] uses until the file is whole.
pub(super) fn is_temporary(name: &str) -> bool {
    name.strip_prefix(TEMPORARY_PREFIX).is_some_and(|rest| {
        rest.len() == TEMPORARY_LETTERS && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    const LIMIT: u64 = MAX_FILE_BYTES as u64;
    let (source, length): (Box<dyn Read>, u64) = if is_standard_stream(path) {
        (Box::new(io::stdin()), 0)
    } else if path.is_dir() {
        // Windows would say that permission is denied.
        return Err(ErrorKind::IsADirectory.into());
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        (Box::new(file), length)
    };
    if length > LIMIT {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(length as usize);
    // A stream has no length. One byte too many is enough for the reader to refuse it.
    source.take(LIMIT + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What stands where a file is to be written, unless that rules the write out.
pub(super) fn inspect(path: &Path, existing: Existing) -> io::Result<Option<Metadata>> {
    match fs::metadata(path).ok().filter(|_| !is_standard_stream(path)) {
        Some(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Some(_) if existing == Existing::Keep => Err(ErrorKind::AlreadyExists.into()),
        Some(old) if old.is_file() && old.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        old => Ok(old),
    }
}

/// Writes beside the file and renames, so that a failure at any point leaves the old file whole.
pub(super) fn write(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    if is_standard_stream(path) {
        return match io::stdout().write_all(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result,
        };
    }
    let old = inspect(path, existing)?;
    // Renaming would put a file in the place of a device or a pipe.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }

    // A link keeps pointing at the file, even at one that is not there yet.
    let linked =
        fs::read_link(path).map_or_else(|_| path.into(), |target| path.with_file_name(target));
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(linked))?;
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    // Opened like any new file, because a temporary one would be private to its owner.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(TEMPORARY_LETTERS)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    match existing {
        Existing::Keep => drop(file.persist_noclobber(target)?),
        Existing::Replace => {
            // Unlike `persist`, this replaces a file that another copy of the program is reading.
            rename(file.path(), &target)?;
            file.disable_cleanup(true);
        }
    }
    Ok(())
}

/// Windows refuses while a virus scanner or an indexer has either file open, so it gets some time.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    /// Access denied, and a sharing violation.
    const IN_USE: [Option<i32>; 2] = [Some(5), Some(32)];
    let mut pauses = (0..10).map(|step| Duration::from_millis(1 << step));
    loop {
        match (fs::rename(from, to), pauses.next()) {
            (Err(error), Some(pause))
                if cfg!(windows) && IN_USE.contains(&error.raw_os_error()) =>
            {
                thread::sleep(pause)
            }
            (result, _) => return result,
        }
    }
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_write_outwaits_a_virus_scanner_and_fails_whole_under_a_lasting_hold() {
        const SHARE_ONLY_READING: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        fs::write(&path, "old").unwrap();
        let held = File::options().read(true).share_mode(SHARE_ONLY_READING).open(&path).unwrap();
        assert!(write(&path, b"new", Existing::Replace).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            drop(held);
        });
        write(&path, b"new", Existing::Replace).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
