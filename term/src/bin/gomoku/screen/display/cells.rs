//! Frames for a Windows console that knows no escape sequences, in its sixteen colours.

use std::io;

use anstyle::Color;
use crossterm::Command;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm_winapi::ScreenBuffer;
use windows_sys::Win32::System::Console::{CHAR_INFO, CHAR_INFO_0};

use crate::console;
use crate::screen::canvas::{Canvas, Cell};
use crate::theme::Theme;

/// The console's numbers for the colours, in the order of ANSI's.
const COLORS: [u16; 16] = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];
const GREY: u16 = 7;
const BLACK: u16 = 0;
/// Wine gives every character one cell, so the right half of a wide one has to take no room.
const ZERO_WIDTH_SPACE: char = '\u{200b}';

pub(super) fn paint(frame: &Canvas) -> io::Result<()> {
    let cells = frame.rows.iter().flatten().map(|&cell| encode(cell, frame.look.theme));
    console::write_cells(&Vec::from_iter(cells), frame.area.width)?;
    let Some((x, y)) = frame.caret else { return Hide.execute_winapi() };
    let top = ScreenBuffer::current()?.info()?.terminal_window().top;
    MoveTo(x as u16, y as u16 + top as u16).execute_winapi()?;
    Show.execute_winapi()
}

fn encode(Cell { glyph, style }: Cell, theme: Theme) -> CHAR_INFO {
    let color = |paint, plain| match theme.color(paint) {
        Some(Color::Ansi(color)) => COLORS[color as usize],
        _ => plain,
    };
    let (ink, ground) = (color(style.ink, GREY), color(style.ground, BLACK));
    let unit = u16::try_from(glyph.unwrap_or(ZERO_WIDTH_SPACE)).unwrap_or(b'?'.into());
    CHAR_INFO {
        Char: CHAR_INFO_0 { UnicodeChar: unit },
        Attributes: if style.reverse { ink << 4 | ground } else { ground << 4 | ink },
    }
}
