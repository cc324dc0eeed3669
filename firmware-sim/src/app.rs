use embedded_graphics::draw_target::DrawTarget;
use gomoku256_core::controller::Controller;

use crate::console::Console;
use crate::device::{Device, Refresh};
use crate::opponent::Opponent;
use crate::paint::Skin;
use crate::scene::Language;

/// The most inputs that a slow display takes for one picture, in case they never end.
const MAX_BATCH: usize = 256;

type DisplayError<D> = <<D as Device>::Display as DrawTarget>::Error;

/// The game on a [`Device`]. The [crate's page](crate) has an example.
#[derive(Clone, Debug)]
pub struct App<S, O> {
    console: Console<S>,
    opponent: O,
}

/// Why [`App::poll_and_refresh`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PollError<D, R> {
    /// Drawing failed.
    #[error("drawing failed: {0:?}")]
    Draw(D),
    /// [`Refresh::refresh`] failed.
    #[error("the refresh failed: {0:?}")]
    Refresh(R),
}

impl<S: Skin, O: Opponent> App<S, O> {
    /// An app that goes on with the controller's game. The first [`poll`](Self::poll) draws it.
    pub fn new(skin: S, mut controller: Controller, opponent: O) -> Self {
        if !O::EXISTS {
            controller.disable_engine();
        }
        Self { console: Console::new(skin, controller), opponent }
    }

    /// The game and its flow.
    pub const fn controller(&self) -> &Controller {
        self.console.controller()
    }

    /// Changes the screens' language, which is English at first.
    pub fn set_language(&mut self, language: Language) {
        self.console.set_language(language);
    }

    /// Sets the most that the computer thinks for a move, which is 3,000 ms at first.
    /// On a clock it takes no more than that, nor than its time allows.
    pub const fn set_thinking_time(&mut self, millis: u32) {
        self.console.set_thinking_time(millis);
    }

    /// Adds opening rules, clocks, passes and draws to the menu and the form. A game that has an
    /// opening rule or clocks already has those rows from the start.
    #[cfg(feature = "club")]
    pub fn enable_club(&mut self) {
        self.console.enable_club();
    }

    /// Reads the buttons as a knob's: Right and Left turn it, Select chooses a column, then a row,
    /// and plays. In the new-game form, Select on a value lets the knob change it.
    #[cfg(feature = "knob")]
    pub fn enable_knob(&mut self) {
        self.console.enable_knob();
    }

    /// Makes the app [doze](Self::is_dozing) once nobody has touched it for this long. A running
    /// clock and the computer's thinking keep it awake.
    #[cfg(feature = "idle")]
    pub const fn doze_after(&mut self, millis: u32) {
        self.console.doze_after(millis);
    }

    /// Whether the port may turn the screen's light off. The next input only wakes the app.
    #[cfg(feature = "idle")]
    pub const fn is_dozing(&self) -> bool {
        self.console.is_dozing()
    }

    /// Takes one input from the device, saves and draws what changed, and makes one computer move
    /// if that is due. During a search it goes on reading input and drawing.
    ///
    /// With [`Epaper`](crate::Epaper) it takes all the inputs that are waiting, draws nothing
    /// during a search, and lets no Select pause one.
    ///
    /// # Errors
    /// If the display fails. The game is unharmed, and the next call draws everything again.
    pub fn poll<D: Device>(&mut self, device: &mut D) -> Result<(), DisplayError<D>>
    where
        <D::Display as DrawTarget>::Color: From<S::Color>,
    {
        self.run(device, &|console, device| {
            console.draw(device.display())?.map_or(Ok(()), |_| device.flush())
        })
    }

    /// As [`poll`](Self::poll), with [`Refresh::refresh_areas`] in place of [`Device::flush`].
    ///
    /// # Errors
    /// If drawing or the refresh fails. The game is unharmed, and the next call draws and
    /// refreshes everything.
    pub fn poll_and_refresh<D: Refresh>(
        &mut self,
        device: &mut D,
    ) -> Result<(), PollError<DisplayError<D>, D::Error>>
    where
        <D::Display as DrawTarget>::Color: From<S::Color>,
    {
        self.run(device, &|console, device| {
            let changed = console.draw_areas(device.display()).map_err(PollError::Draw)?;
            if changed.is_empty() {
                return Ok(());
            }
            device.refresh_areas(&changed).map_err(PollError::Refresh)
        })
    }

    /// Whether [`poll`](Self::poll) has nothing to do until the next input. A running clock is
    /// something to do.
    pub fn is_idle(&self) -> bool {
        self.console.is_idle()
    }

    /// How long the device may sleep if no input comes: with `None`, until one does. It wakes by
    /// itself only for a running clock, and to start dozing.
    pub fn time_to_sleep_ms(&self) -> Option<u32> {
        self.console.time_to_sleep_ms()
    }

    /// Makes the next [`poll`](Self::poll) draw everything, after the display was off for instance.
    pub fn redraw(&mut self) {
        self.console.redraw();
    }

    fn run<D: Device, E>(
        &mut self,
        device: &mut D,
        present: &impl Fn(&mut Console<S>, &mut D) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { console, opponent } = self;
        if console.needs_time() {
            console.set_time(device.millis());
        }
        take_input(console, device);
        save(console, device);
        show(console, device, present)?;
        if O::EXISTS
            && console.controller().view().request().is_some()
            && let Some(search) = console.next_search(device.millis())
        {
            let mut is_stopped = false;
            let answer = search.run(opponent, || {
                // The engine calls once more as it ends. That input is for the next poll.
                if !is_stopped {
                    take_input(console, device);
                }
                let flow = console.tick(device.millis());
                is_stopped = flow.is_break();
                if !is_stopped && !S::IS_SLOW {
                    // A display that still fails after the search is reported then.
                    let _ = show(console, device, present);
                }
                flow
            });
            console.answer(answer);
            save(console, device);
            show(console, device, present)?;
        }
        Ok(())
    }
}

fn take_input<S: Skin>(console: &mut Console<S>, device: &mut impl Device) {
    for _ in 0..if S::IS_SLOW { MAX_BATCH } else { 1 } {
        let Some(input) = device.input() else { break };
        console.handle(input);
    }
}

#[inline(never)]
fn save<S: Skin>(console: &mut Console<S>, device: &mut impl Device) {
    if let Some(controller) = console.unsaved() {
        console.report_save(device.save(controller));
    }
}

/// `present` draws, and takes the picture to the panel.
#[inline(never)]
fn show<S: Skin, D, E>(
    console: &mut Console<S>,
    device: &mut D,
    present: &impl Fn(&mut Console<S>, &mut D) -> Result<(), E>,
) -> Result<(), E> {
    present(console, device).inspect_err(|_| console.redraw())
}
