//! The game in progress, kept in the platform's state folder.
//!
//! Each running copy locks one slot (`autosave.sgf`, `autosave-2.sgf` and so on) and touches no
//! other. The system releases the lock however the process ends.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folders::{entries, modified, newest_first};
use super::{FileError, disk, keep};

/// How many copies can run at once and all be saved.
const SLOTS: usize = 32;

pub(crate) struct Autosave {
    /// `None` if there is no folder, or no free slot.
    slot: Option<Slot>,
    /// Whether the slot holds work other than what is being played, which has to be kept.
    superseded: bool,
    /// The large file that the slot's text refers to.
    base: Option<String>,
}

struct Slot {
    path: PathBuf,
    _lock: Option<File>,
}

/// A large file, copied once beside the autosave, which then holds only the changes to it.
pub(crate) struct Base {
    pub(crate) name: String,
    /// `None` once it is on the disk.
    bytes: Option<Vec<u8>>,
}

/// What the caller makes of a slot's file.
pub(crate) enum Stored<T> {
    /// Worth going on with.
    Wanted(T),
    Finished,
    Damaged,
}

impl Base {
    /// Files from this size up are not written whole at every move.
    const LEAST_BYTES: usize = 256 << 10;

    pub(crate) fn for_large(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() >= Self::LEAST_BYTES)
            .then(|| Self { name: format!("{:016x}.base", unique()), bytes: Some(bytes) })
    }

    /// Where the base that a save names is, unless the name would lead to some other file.
    pub(crate) fn beside(save: &Path, name: &str) -> Option<PathBuf> {
        let digits = name.strip_suffix(".base")?;
        digits.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| save.with_file_name(name))
    }
}

impl Autosave {
    /// Takes the slot of the latest game that is wanted and that nobody is playing, or else any
    /// free one. `read` is given each file and its age. A damaged one is moved aside, and its
    /// new path added to `damaged`.
    pub(crate) fn open<T>(
        folder: Option<&Path>,
        read: impl Fn(&Path, Duration) -> Stored<T>,
        damaged: &mut Vec<PathBuf>,
    ) -> (Self, Option<T>) {
        let in_slot = |slot: Option<Slot>| {
            let base = slot.as_ref().and_then(|slot| base_of(&slot.path).ok().flatten());
            Self { slot, superseded: false, base }
        };
        let Some(folder) = folder else { return (in_slot(None), None) };
        // A folder that cannot be made shows at the first save, with its cause.
        let _ = fs::create_dir_all(folder);
        let mut paths: Vec<_> = (1..=SLOTS).map(|number| slot_path(folder, number)).collect();
        paths.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));

        let mut spare = None;
        for path in paths {
            if spare.is_some() && !path.exists() {
                break;
            }
            let Some(slot) = Slot::lock(path) else { continue };
            let age = modified(&slot.path).map(|time| time.elapsed().unwrap_or_default());
            match age.map(|age| read(&slot.path, age)) {
                Some(Stored::Wanted(found)) => return (in_slot(Some(slot)), Some(found)),
                Some(Stored::Damaged) => {
                    damaged.push(move_aside(&slot.path, "damaged").unwrap_or(slot.path.clone()));
                    spare = spare.or(Some(slot).filter(|slot| !slot.path.exists()));
                }
                Some(Stored::Finished) | None => spare = spare.or(Some(slot)),
            }
        }
        (in_slot(spare), None)
    }

    /// Removes the temporary files of writes that were cut short, and the bases that no save names.
    pub(crate) fn remove_leftovers(&self, archive: Option<&Path>) {
        let Some(Slot { path: own, .. }) = &self.slot else { return };
        let Some(folder) = own.parent() else { return };
        // They are listed first, so that the files of a copy that starts now are not among them.
        let files = Vec::from_iter(entries(folder).chain(archive.into_iter().flat_map(entries)));
        let is_running = |slot: PathBuf| {
            slot != *own && slot.with_extension("lock").exists() && Slot::lock(slot).is_none()
        };
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_base = |path: &Path| Base::beside(own, &name(path)).as_deref() == Some(path);
        let mut leftovers =
            files.iter().filter(|path| is_base(path) || disk::is_temporary(&name(path))).peekable();
        if leftovers.peek().is_none()
            || (1..=SLOTS).any(|number| is_running(slot_path(folder, number)))
        {
            return;
        }
        // A save that cannot be read may name any of them.
        let Ok(named) = saves(folder).map(|save| base_of(&save)).collect::<io::Result<Vec<_>>>()
        else {
            return;
        };
        for unused in leftovers.filter(|path| !named.contains(&Some(name(path)))) {
            let _ = fs::remove_file(unused);
        }
    }

    /// Says that what is stored is not being gone on with. The next save keeps it under another name.
    pub(crate) fn set_aside(&mut self) {
        self.superseded = true;
    }

    /// Replaces the stored game, all or nothing.
    pub(crate) fn store(
        &mut self,
        text: &[u8],
        mut base: Option<&mut Base>,
    ) -> Result<(), FileError> {
        let path = &self.slot.as_ref().ok_or(FileError::NoPlace)?.path;
        if let Some(Base { name, bytes: bytes @ Some(_) }) = &mut base {
            keep(&path.with_file_name(name), bytes.as_deref().unwrap_or_default())?;
            *bytes = None;
        }
        if self.superseded && path.exists() {
            move_aside(path, "old").map_err(|error| FileError::Write(path.clone(), error))?;
            self.superseded = false;
            self.base = None;
        }
        keep(path, text)?;
        self.superseded = false;
        let old = std::mem::replace(&mut self.base, base.map(|base| base.name.clone()));
        if let Some(unused) = old.filter(|old| Some(old) != self.base.as_ref()) {
            // It only takes up room.
            let _ = Base::beside(path, &unused).map(fs::remove_file);
        }
        Ok(())
    }

    /// Replaces a small file beside the slots. Nothing depends on it, so a failure is passed over.
    pub(crate) fn note(&self, name: &str, bytes: &[u8]) {
        let _ = self.slot.as_ref().map(|slot| keep(&slot.path.with_file_name(name), bytes));
    }
}

/// The saves that were set aside for another game, newest first.
pub(crate) fn set_aside(folder: &Path) -> Vec<PathBuf> {
    let is_old = |path: &PathBuf| {
        path.extension().is_some_and(|kind| kind.as_encoded_bytes().starts_with(b"old-"))
    };
    newest_first(saves(folder).filter(is_old))
}

/// Every slot's save, and those that were set aside or found damaged.
fn saves(folder: &Path) -> impl Iterator<Item = PathBuf> {
    entries(folder).filter(|path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"autosave"))
            && path.extension() != Some("lock".as_ref())
    })
}

/// The base that a save names.
fn base_of(save: &Path) -> io::Result<Option<String>> {
    let bytes = fs::read(save)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.split_once("XBASE[").and_then(|(_, rest)| Some(rest.split_once(']')?.0.to_owned())))
}

/// A number that no other call or process is likely to have.
pub(super) fn unique() -> u64 {
    RandomState::new().hash_one(0)
}

impl Slot {
    /// `None` if another copy holds it. Where locks cannot be had, the slot goes without one.
    fn lock(path: PathBuf) -> Option<Self> {
        // Windows does not lock a file that is open only to append.
        let mut options = File::options();
        options.read(true).append(true).create(true);
        let lock = options.open(path.with_extension("lock")).ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { path, _lock: lock }),
        }
    }
}

fn slot_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(if number == 1 { "autosave.sgf".into() } else { format!("autosave-{number}.sgf") })
}

/// Renames a save to the first `.kind-N` that is not taken.
fn move_aside(path: &Path, kind: &str) -> io::Result<PathBuf> {
    let mut names = (1..u16::MAX).map(|number| path.with_extension(format!("{kind}-{number}")));
    let name = names.find(|name| !name.exists()).ok_or(io::ErrorKind::StorageFull)?;
    disk::rename(path, &name).map(|()| name)
}
