use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::primitives::Rectangle;
use gomoku256_core::controller::Controller;

use crate::input::Input;
use crate::paint::Areas;

/// The hardware that an [`App`](crate::App) runs on.
pub trait Device {
    /// The display's driver.
    type Display: DrawTarget;

    /// The display. It has to keep what was drawn, since only changes are sent.
    fn display(&mut self) -> &mut Self::Display;

    /// Called after each change of the picture. A buffered driver sends its buffer here, or in
    /// [`Refresh::refresh`] if its bus has errors of its own.
    ///
    /// # Errors
    /// If the display fails.
    fn flush(&mut self) -> Result<(), <Self::Display as DrawTarget>::Error> {
        Ok(())
    }

    /// The next input, without waiting for one. A [`Keypad`](crate::Keypad) makes it from pins.
    fn input(&mut self) -> Option<Input>;

    /// A clock in milliseconds, which may wrap. It limits the computer's thinking, and runs the
    /// game's clocks.
    fn millis(&mut self) -> u32;

    /// Keeps the game, in a [`Store`](crate::Store) for instance, before a change is shown.
    /// On `false` the screen says "Not saved", and play goes on.
    fn save(&mut self, _controller: &Controller) -> bool {
        true
    }
}

/// A [`Device`] that draws into a buffer and sends that over a bus, as e-paper does. Run it with
/// [`App::poll_and_refresh`](crate::App::poll_and_refresh).
pub trait Refresh: Device {
    /// What the bus fails with.
    type Error;

    /// Shows the buffer. Outside `changed` it is as it was at the last refresh.
    ///
    /// # Errors
    /// If the bus or the panel fails.
    fn refresh(&mut self, changed: Rectangle) -> Result<(), Self::Error>;

    /// Shows the buffer, given up to 8 separate rectangles that hold all its changes. The app calls
    /// this, and by default it calls [`refresh`](Self::refresh) once, with the rectangle around
    /// them all. A panel that takes several windows for one refresh can do better.
    ///
    /// # Errors
    /// If the bus or the panel fails.
    fn refresh_areas(&mut self, changed: &Areas) -> Result<(), Self::Error> {
        changed.envelope().map_or(Ok(()), |envelope| self.refresh(envelope))
    }
}
