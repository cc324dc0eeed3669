//! Windows' console, as far as crossterm does not deal with it.

#![allow(unsafe_code, reason = "a few calls that no library wraps")]

use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, OnceLock};
use std::thread;

use crossterm::cursor;
use crossterm_winapi::{ConsoleMode, Handle, ScreenBuffer};
use windows_sys::Win32::System::Console::{
    CHAR_INFO, COORD, GetConsoleProcessList, GetConsoleWindow, SMALL_RECT, SetConsoleCtrlHandler,
    WriteConsoleOutputW,
};

use crate::language::Language;

/// Whether the keys come from a console that accepts the mode for escape sequences. They do not
/// in the legacy console, nor in mintty without a pseudo-console.
pub(crate) fn is_usable() -> bool {
    let has_keys = Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok();
    has_keys && crossterm::ansi_support::supports_ansi()
}

/// Wine's console accepts that mode, and then takes a sequence for text, which moves the cursor.
pub(crate) fn prints_sequences() -> bool {
    static PRINTS: LazyLock<bool> = LazyLock::new(|| {
        let send = |text: &str| write!(io::stdout(), "{text}").and(io::stdout().flush());
        let before = cursor::position().ok();
        let has_moved = send("\x1b[m").is_ok() && cursor::position().ok() != before;
        if has_moved {
            let _ = send("\x08\x08\x08   \x08\x08\x08");
        }
        has_moved
    });
    io::stdout().is_terminal() && is_usable() && *PRINTS
}

/// Fills the window from its top left, with `width` cells to a row.
pub(crate) fn write_cells(cells: &[CHAR_INFO], width: usize) -> io::Result<()> {
    let screen = ScreenBuffer::current()?;
    let window = screen.info()?.terminal_window();
    let size = COORD { X: width as i16, Y: (cells.len() / width) as i16 };
    let mut region = SMALL_RECT {
        Left: window.left,
        Top: window.top,
        Right: window.right,
        Bottom: window.bottom,
    };
    let (handle, origin) = (screen.handle().cast(), COORD { X: 0, Y: 0 });
    // SAFETY: the handle is open, and `cells` holds at least `size.X * size.Y` items.
    match unsafe { WriteConsoleOutputW(handle, cells.as_ptr(), size, origin, &mut region) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Calls `tell` at Ctrl-Break, and when the window is closed. The program then has 5 s to end.
pub(crate) fn on_close(tell: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    static TELL: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    extern "system" fn handler(_event: u32) -> i32 {
        TELL.wait()();
        // The process would be ended as soon as this returned.
        loop {
            thread::park();
        }
    }

    TELL.get_or_init(|| Box::new(tell));
    // SAFETY: the handler has the right signature, and lasts as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(handler), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// After a double click or a drop, the window closes with the program, so an error has to wait.
pub(crate) fn hold_open(language: Language) {
    // SAFETY: the list has room for the one id that it is said to, and the window is not used.
    let has_own_window =
        unsafe { GetConsoleProcessList(&mut 0, 1) == 1 && !GetConsoleWindow().is_null() };
    if has_own_window && io::stdin().is_terminal() && io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{}", language.pick("Press Enter to close.", "按回车关闭。"));
        let _ = io::stdin().read_line(&mut String::new());
    }
}
