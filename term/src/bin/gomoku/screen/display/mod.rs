//! The terminal as a place to show frames: text, and the board as a picture where that works.

#[cfg(windows)]
mod cells;
mod listener;
mod probe;
mod query;
#[cfg(test)]
mod tests;

use std::env;
use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event, MouseEvent};
use crossterm::execute;
use gomoku256::picture::terminal::{KITTY_REMOVAL, Painter, Protocol};

use super::board::picture;
use super::canvas::{Canvas, Look, Pixels};
use super::click::Click;
use super::inputs::{self, Input};
use super::terminal::{self, Terminal};
use super::{frame, painter};
use crate::app::App;
use crate::cli::Graphics;
use crate::theme::{Depth, Theme, has_sequences};
use probe::Abilities;

pub(super) struct Display {
    terminal: Terminal,
    abilities: Abilities,
    look: Look,
    shown: Option<Canvas>,
    /// Knows the picture in the frame that is shown.
    picture: Option<Painter>,
}

impl Display {
    /// Takes the terminal, asks what it can show, and from then on sends its events to `inputs`.
    pub(super) fn open(
        mut theme: Theme,
        graphics: Graphics,
        inputs: Sender<Input>,
    ) -> io::Result<Self> {
        let wants_text = graphics == Graphics::Auto && (theme.ascii || !theme.has_color());
        let (terminal, mut keys) = (Terminal::open()?, Vec::new());
        let abilities =
            Abilities::probe(if wants_text { Graphics::Off } else { graphics }, &mut keys)?;
        let (on_taking, on_giving_back) = modes(&abilities);
        terminal.also(on_taking, on_giving_back)?;

        // xterm's usual TERM names fewer colours than it has.
        let is_modest =
            abilities.is_xterm && env::var_os("TERM").is_some_and(|term| term == "xterm");
        if theme.depth == Depth::Colors16 && (is_modest || abilities.protocol.is_some()) {
            theme.depth = Depth::Colors256;
        }
        keys.into_iter().for_each(|key| drop(inputs.send(Input::Event(Event::Key(key)))));
        inputs::forward_events(inputs);
        let look = Look { theme, narrow: theme.ascii || abilities.narrow };
        Ok(Self { terminal, abilities, look, shown: None, picture: None })
    }

    /// Sends what has changed since the last frame, unless the terminal has been given back.
    pub(super) fn paint(&mut self, app: &App) -> io::Result<()> {
        if !terminal::is_taken() {
            return Ok(());
        }
        let (width, height) = terminal::size();
        let mut canvas = Canvas::new(width.into(), height.into(), self.look);
        let Abilities { protocol, fine_mouse, .. } = self.abilities;
        canvas.pixels = protocol.map(|_| Pixels { cell: self.abilities.cell(), fine_mouse });
        frame::draw(&mut canvas, app);
        let bytes = match protocol {
            #[cfg(windows)]
            _ if !has_sequences() => cells::paint(&canvas).map(|()| Vec::new())?,
            Some(protocol) => self.with_picture(&canvas, protocol)?,
            None => painter::difference(self.shown.as_ref(), &canvas)?,
        };
        self.shown = Some(canvas);
        let mut out = io::stdout();
        out.write_all(&bytes)?;
        out.flush()
    }

    fn with_picture(&mut self, canvas: &Canvas, protocol: Protocol) -> io::Result<Vec<u8>> {
        let placement = canvas.picture.as_ref().map(|&(placement, _)| placement);
        let is_in_place = self.picture.as_ref().map(Painter::placement) == placement;
        let shown = self.shown.as_ref().filter(|shown| is_in_place && shown.area == canvas.area);
        let mut bytes = painter::difference(shown, canvas)?;
        if shown.is_none() {
            bytes.extend(KITTY_REMOVAL.bytes().filter(|_| protocol == Protocol::Kitty));
            self.picture = placement.map(|placement| Painter::new(protocol, placement));
        }
        let patches = match (&mut self.picture, &canvas.picture) {
            (Some(painter), Some((placement, diagram))) => {
                painter.update(diagram, &picture::open_cells(canvas, *placement))
            }
            _ => Vec::new(),
        };
        if patches.is_empty() {
            return Ok(bytes);
        }
        // The terminal is asked to show it all at once, and to keep the caret's place.
        Ok([b"\x1b[?2026h", &*bytes, b"\x1b7", &patches, b"\x1b8\x1b[?2026l"].concat())
    }

    /// The frame on the terminal, if that is known.
    pub(super) fn shown(&self) -> Option<&Canvas> {
        self.shown.as_ref()
    }

    /// Asks the terminal to put a text on the clipboard.
    pub(super) fn copy(&self, text: String) -> io::Result<()> {
        if has_sequences() {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        Ok(())
    }

    /// Makes the next frame a whole one.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    /// An event as the app takes it, with the mouse's place in cells.
    ///
    /// A change of focus has the picture sent again: see [`Abilities::loses_pictures`].
    pub(super) fn in_cells(&mut self, event: Event) -> Event {
        match (event, &self.shown) {
            (Event::Mouse(mouse), Some(shown)) if self.abilities.fine_mouse => {
                let (column, row) = cell_under(shown, mouse.column.into(), mouse.row.into());
                Event::Mouse(MouseEvent { column: column as u16, row: row as u16, ..mouse })
            }
            (event @ (Event::FocusGained | Event::FocusLost), _) => {
                self.picture.iter_mut().for_each(Painter::forget);
                event
            }
            (event, _) => event,
        }
    }

    /// See [`Terminal::suspend`].
    pub(super) fn suspend(&self) -> io::Result<()> {
        self.terminal.suspend()
    }

    /// See [`Terminal::stop`].
    #[cfg(unix)]
    pub(super) fn stop(&self) -> io::Result<()> {
        self.terminal.stop()
    }

    /// See [`Terminal::recover`].
    #[cfg(unix)]
    pub(super) fn recover(&self) -> io::Result<()> {
        self.terminal.recover()
    }
}

/// What pictures need of the terminal, and what undoes that.
fn modes(abilities: &Abilities) -> (String, String) {
    const PIXEL_MOUSE: u16 = 1016;
    const FOCUS_REPORTS: u16 = 1004;
    let modes = [(abilities.fine_mouse, PIXEL_MOUSE), (abilities.loses_pictures(), FOCUS_REPORTS)];
    let set = |to: char| -> String {
        modes
            .iter()
            .filter(|(wanted, _)| *wanted)
            .map(|(_, mode)| format!("\x1b[?{mode}{to}"))
            .collect()
    };
    (
        set('h'),
        set('l') + if abilities.protocol == Some(Protocol::Kitty) { KITTY_REMOVAL } else { "" },
    )
}

/// The cell that stands for a pixel. On the board, where a cell may span two points, that is one
/// that belongs to the pixel's point.
fn cell_under(shown: &Canvas, x: usize, y: usize) -> (usize, usize) {
    let Some(Pixels { cell: (across, down), .. }) = shown.pixels else { return (x, y) };
    let on_board = || {
        let (placement, _) = shown.picture.as_ref()?;
        let (left, top) = (placement.corner.0 * across, placement.corner.1 * down);
        let point = placement.layout.point_at(x.checked_sub(left)?, y.checked_sub(top)?)?;
        let play = Click::Point(point);
        shown.buttons.iter().find(|(_, action)| *action == play).map(|(tile, _)| (tile.x, tile.y))
    };
    on_board().unwrap_or((x / across, y / down))
}
