//! One game in NOR flash: a blocking face and an async one, over the same [`Log`].

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod blocking;
#[cfg(feature = "club")]
mod club;
mod entry;
mod log;
mod players;

use core::ops::Range;

use embedded_storage::nor_flash::NorFlash;
use embedded_storage_async::nor_flash::NorFlash as AsyncNorFlash;
use gomoku256_core::controller::Controller;

use blocking::{Blocking, finish};
use entry::{Buffer, Record};
use log::Log;

/// Keeps one game in flash. A save that says `Ok` has been read back, and if power fails during
/// one, the game before or after it is left. Torn, stuck and unreadable words are passed over.
///
/// A save appends a few dozen bytes. A page is erased when the one before it is full, and every
/// page for the first save after a start. No word is written twice between erases. The flash has to
/// erase to 0xFF, and its read and write sizes have to divide 128.
///
/// ```
/// # use embedded_storage::nor_flash::NorFlash;
/// use gomoku256_core::controller::{Command, Controller, Settings};
/// use gomoku256_firmware_sim::{Store, StoreError};
///
/// fn play_on<F: NorFlash>(flash: F) -> Result<(), StoreError<F::Error>> {
///     let mut store = Store::new(flash, 0..8192)?;
///     let mut controller = store.load()?.unwrap_or_else(|| Controller::new(Settings::default()));
///     controller.apply(Command::Select);
///     store.save(&controller)
/// }
/// ```
#[derive(Debug)]
pub struct Store<F>(Log<Blocking<F>>);

/// A [`Store`] on [embedded-storage-async](embedded_storage_async), with the same format and
/// promises. A save that is dropped before it ends counts as a power cut.
///
/// ```
/// # use embedded_storage_async::nor_flash::NorFlash;
/// use gomoku256_core::controller::{Command, Controller, Settings};
/// use gomoku256_firmware_sim::{AsyncStore, StoreError};
///
/// async fn play_on<F: NorFlash>(flash: F) -> Result<(), StoreError<F::Error>> {
///     let mut store = AsyncStore::new(flash, 0..8192)?;
///     let stored = store.load().await?;
///     let mut controller = stored.unwrap_or_else(|| Controller::new(Settings::default()));
///     controller.apply(Command::Select);
///     store.save(&controller).await
/// }
/// ```
#[derive(Debug)]
pub struct AsyncStore<F>(Log<F>);

/// Why a [`Store`] or an [`AsyncStore`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError<E> {
    /// The range is not two or more whole pages of the flash.
    #[error("the game needs two or more whole pages of flash, of at least 1 KiB each")]
    Range,
    /// The flash's driver failed.
    #[error("the flash failed: {0:?}")]
    Flash(E),
    /// No place in the range read back what was written to it.
    #[error("the flash does not keep what is written: it is worn out, or does not erase to 0xFF")]
    NotKept,
}

impl<F: NorFlash> Store<F> {
    /// A store that has this range of the flash to itself. A page is the flash's erase size, or as
    /// many of those as make 1 KiB.
    ///
    /// # Errors
    /// If the range is not two or more whole pages.
    pub fn new(flash: F, range: Range<u32>) -> Result<Self, StoreError<F::Error>> {
        Log::new(Blocking(flash), range).map(Self)
    }

    /// The game last saved, with its players; `None` if the flash holds none. A match comes with
    /// its terms, score and clocks, and is paused if those would run.
    ///
    /// # Errors
    /// If none of the range can be read.
    pub fn load(&mut self) -> Result<Option<Controller>, StoreError<F::Error>> {
        // Returning a game costs a copy of it on the stack for each call that it passes through.
        let mut found = None;
        self.scan(&mut |record| entry::open(record, &mut found))?;
        Ok(found)
    }

    /// Saves the controller's game and players, and with the club its terms, score and clocks.
    ///
    /// # Errors
    /// If none of the range can be read, or no page takes it. The game saved before is still there.
    pub fn save(&mut self, controller: &Controller) -> Result<(), StoreError<F::Error>> {
        if !self.0.is_scanned() {
            self.scan(&mut entry::is_sound)?;
        }
        self.append(controller)
    }

    // These two have frames of their own, so that their buffers are not on the stack together.
    #[inline(never)]
    fn scan(&mut self, accept: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), StoreError<F::Error>> {
        finish!(self.0.scan(accept, &mut Buffer::new()))
    }

    #[inline(never)]
    fn append(&mut self, controller: &Controller) -> Result<(), StoreError<F::Error>> {
        finish!(self.0.append(Record::new().encode(controller), &mut Buffer::new()))
    }
}

impl<F: AsyncNorFlash> AsyncStore<F> {
    /// As [`Store::new`].
    ///
    /// # Errors
    /// If the range is not two or more whole pages.
    pub fn new(flash: F, range: Range<u32>) -> Result<Self, StoreError<F::Error>> {
        Log::new(flash, range).map(Self)
    }

    /// The game last saved, with its players; `None` if the flash holds none. A match comes with
    /// its terms, score and clocks, and is paused if those would run.
    ///
    /// # Errors
    /// If none of the range can be read.
    pub async fn load(&mut self) -> Result<Option<Controller>, StoreError<F::Error>> {
        let mut found = None;
        self.0.scan(|record| entry::open(record, &mut found), &mut Buffer::new()).await?;
        Ok(found)
    }

    /// Saves the controller's game and players, and with the club its terms, score and clocks.
    ///
    /// # Errors
    /// If none of the range can be read, or no page takes it. The game saved before is still there.
    pub async fn save(&mut self, controller: &Controller) -> Result<(), StoreError<F::Error>> {
        let buffer = &mut Buffer::new();
        if !self.0.is_scanned() {
            self.0.scan(entry::is_sound, buffer).await?;
        }
        self.0.append(Record::new().encode(controller), buffer).await
    }
}
