//! The game in progress, kept in the platform's state folder.
//!
//! Each running copy locks one slot (`autosave.sgf`, `autosave-2.sgf` and so on) and touches no
//! other. The system releases the lock however the process ends.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{FileError, keep};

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
            let base = slot.as_ref().and_then(|slot| base_of(&slot.path));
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
        // If this fails, so does the save, which says why.
        if self.superseded && move_aside(path, "old").is_some() {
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

/// The base that a save names.
fn base_of(save: &Path) -> Option<String> {
    let text = fs::read_to_string(save).ok()?;
    Some(text.split_once("XBASE[")?.1.split_once(']')?.0.to_owned())
}

/// A number that no other call or process is likely to have.
pub(super) fn unique() -> u64 {
    RandomState::new().hash_one(0)
}

impl Slot {
    /// `None` if another copy holds it. Where locks cannot be had, the slot goes without one.
    fn lock(path: PathBuf) -> Option<Self> {
        let lock = File::options().append(true).create(true).open(path.with_extension("lock")).ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { path, _lock: lock }),
        }
    }
}

fn slot_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(if number == 1 { "autosave.sgf".into() } else { format!("autosave-{number}.sgf") })
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// Renames a save to the first `.kind-N` that is not taken.
fn move_aside(path: &Path, kind: &str) -> Option<PathBuf> {
    let mut names = (1..u16::MAX).map(|number| path.with_extension(format!("{kind}-{number}")));
    names.find(|name| !name.exists()).filter(|name| fs::rename(path, name).is_ok())
}
