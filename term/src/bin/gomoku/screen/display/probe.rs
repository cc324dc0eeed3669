//! Finds out what the terminal can show, by asking it.

use std::io;
use std::time::Duration;

use crossterm::event::KeyEvent;
use crossterm::{cursor, execute, style, terminal};
use gomoku256::picture::terminal::Protocol;

use super::query::ask;
use crate::cli::Graphics;
use crate::theme::has_sequences;

/// Glyphs that some terminals draw two cells wide.
const SAMPLE: &str = "●○·┼▆";
/// For pictures that are forced on a terminal that names no size. It is the VT340's.
const USUAL_CELL: (usize, usize) = (10, 20);

#[derive(Debug, Default)]
pub(super) struct Abilities {
    /// Whether ● ○ · and box lines take one cell. No, if the terminal does not say.
    pub(super) narrow: bool,
    pub(super) protocol: Option<Protocol>,
    /// Whether the mouse can report pixels instead of cells.
    pub(super) fine_mouse: bool,
    pub(super) is_xterm: bool,
    /// A cell's size as the terminal named it, and as the system gave it at that time.
    cells: [Option<(usize, usize)>; 2],
}

impl Abilities {
    /// `keys` gets what was typed while the terminal answered.
    pub(super) fn probe(graphics: Graphics, keys: &mut Vec<KeyEvent>) -> io::Result<Self> {
        if !has_sequences() {
            return Ok(Self { narrow: true, ..Self::default() });
        }
        let hidden = anstyle::Style::new().hidden();
        execute!(
            io::stdout(),
            cursor::MoveTo(0, 0),
            style::Print(format!("{hidden}{SAMPLE}{hidden:#}"))
        )?;
        let protocol = match graphics {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel { colors: 255, overlays: false }),
            Graphics::Iterm => Some(Protocol::Iterm),
            Graphics::Auto | Graphics::Off => None,
        };
        let mut abilities = Self { protocol, cells: [None, system_cell()], ..Self::default() };
        abilities.ask(graphics, keys)?;
        Ok(abilities)
    }

    /// A cell's width and height in pixels. The system's figure may count the window's border
    /// too, but only it follows a change of font.
    pub(super) fn cell(&self) -> (usize, usize) {
        let ([named, at_start], now) = (self.cells, system_cell());
        named.filter(|_| now == at_start).or(now).unwrap_or(USUAL_CELL)
    }

    /// xterm keeps only its last sixteen patches, from which it cannot restore an uncovered window.
    pub(super) const fn loses_pictures(&self) -> bool {
        self.is_xterm && matches!(self.protocol, Some(Protocol::Sixel { .. }))
    }

    /// Asks in up to three rounds. A round is sent only if the answers so far show that it is safe.
    fn ask(&mut self, graphics: Graphics, keys: &mut Vec<KeyEvent>) -> io::Result<()> {
        const PATIENCE: Duration = Duration::from_secs(2);
        /// Windows' consoles all answer, and there a late answer would be read as keys.
        const FIRST_PATIENCE: Duration =
            if cfg!(windows) { PATIENCE } else { Duration::from_millis(400) };
        /// The device attribute that says that a terminal has sixel.
        const SIXEL: usize = 4;

        // Its cell's size and its features. Late answers to these are dropped, and not read as keys.
        let answers = ask("\x1b[16t\x1b[c", FIRST_PATIENCE, keys)?;
        self.narrow = answers.column() == Some(SAMPLE.chars().count() + 1);
        if let [height, width] = answers.numbers("[6;", "t")[..] {
            self.cells[0] = plausible((width, height));
        }
        let features = answers.numbers("[?", "c");
        if answers.column().is_none() || features.is_empty() {
            return Ok(());
        }

        let answers = ask("\x1b[>q", PATIENCE, keys)?;
        let name = answers.text("P>|", "").unwrap_or_default().to_lowercase();
        let is = |names: &[&str]| names.iter().any(|start| name.starts_with(start));
        self.is_xterm = is(&["xterm("]);
        let may_choose = graphics == Graphics::Auto
            && self.cells != [None; 2]
            && !(is(&["tmux", "zellij"]) || is_in_multiplexer());
        if !may_choose && self.protocol.is_none() {
            return Ok(());
        }

        // Whether the mouse knows pixels; how many colours sixel has; whether a kitty image loads.
        let has_sixel = features[1..].contains(&SIXEL);
        let questions = [
            ("\x1b[?1016$p", true),
            ("\x1b[?1;1;0S", has_sixel),
            ("\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\", may_choose),
        ];
        let questions: String =
            questions.iter().filter(|(_, fits)| *fits).map(|(text, _)| *text).collect();
        let answers = ask(&questions, PATIENCE, keys)?;
        let colors = answers.numbers("[?1;0;", "S").first().copied().unwrap_or(255);
        let sixel = Protocol::Sixel { colors, overlays: is(&["xterm(", "foot"]) };
        self.protocol = match self.protocol {
            Some(Protocol::Sixel { .. }) => Some(sixel),
            Some(forced) => Some(forced),
            // These draw best with iTerm2's protocol, which has no query, so they are known by name.
            None if is(&["iterm2", "wezterm", "mintty"]) || has_sixel && is(&["xterm.js"]) => {
                Some(Protocol::Iterm)
            }
            None if answers.text("_Gi=1;", "") == Some("OK") => Some(Protocol::Kitty),
            None => (has_sixel && colors >= 16).then_some(sixel),
        };
        // Windows' consoles hand the mouse on in cells.
        self.fine_mouse = cfg!(unix)
            && self.protocol.is_some()
            && matches!(answers.text("[?1016;", "$y"), Some("1" | "2"));
        Ok(())
    }
}

/// These redraw their panes from text, whatever the terminal around them can do.
fn is_in_multiplexer() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    ["tmux", "screen"].iter().any(|name| term.starts_with(name))
}

fn system_cell() -> Option<(usize, usize)> {
    let window = terminal::window_size().ok()?;
    plausible((
        window.width.checked_div(window.columns)?.into(),
        window.height.checked_div(window.rows)?.into(),
    ))
}

fn plausible((width, height): (usize, usize)) -> Option<(usize, usize)> {
    ((4..=64).contains(&width) && (width..=128).contains(&height)).then_some((width, height))
}

#[cfg(all(test, windows))]
mod tests {
    use std::env;
    use std::os::windows::process::CommandExt;
    use std::process::Command;

    use crossterm::event::KeyCode;
    use crossterm_winapi::Handle;
    use windows_sys::Win32::System::Console::{INPUT_RECORD, KEY_EVENT, WriteConsoleInputW};

    use super::*;

    /// Puts text into the console's input as a terminal's answers arrive: characters with no key.
    #[allow(unsafe_code)]
    fn answer(text: &str) {
        let input = Handle::current_in_handle().unwrap();
        for (unit, is_down) in text.encode_utf16().flat_map(|unit| [(unit, 1), (unit, 0)]) {
            let mut record = INPUT_RECORD { EventType: KEY_EVENT as u16, ..Default::default() };
            record.Event.KeyEvent.bKeyDown = is_down;
            record.Event.KeyEvent.uChar.UnicodeChar = unit;
            // SAFETY: the handle is open, and there is the one record.
            assert_ne!(unsafe { WriteConsoleInputW(input.cast(), &record, 1, &mut 0) }, 0);
        }
    }

    #[test]
    fn windows_terminal_gets_sixel_and_the_older_console_text() {
        // It runs itself in a console that nobody else types into.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        if env::var_os("GOMOKU_TEST_CONSOLE").is_none() {
            let mut command = Command::new(env::current_exe().unwrap());
            command
                .arg("windows_terminal_gets_sixel")
                .env("GOMOKU_TEST_CONSOLE", "1")
                .env_remove("TERM");
            let output = command.creation_flags(CREATE_NO_WINDOW).output().unwrap();
            return assert!(
                String::from_utf8_lossy(&output.stdout).contains("1 passed"),
                "{output:?}"
            );
        }
        let sixel = Protocol::Sixel { colors: 255, overlays: false };
        for (answers, protocol) in [
            (
                "q\x1b[6;20;10t\x1b[?61;4;6;7;14c\x1b[1;6R\x1b[1;1R\x1b[?1016;2$y\x1b[1;1R",
                Some(sixel),
            ),
            ("\x1b[?1;0cq\x1b[1;6R\x1b[1;1R", None),
        ] {
            answer(answers);
            let mut keys = Vec::new();
            let abilities = Abilities::probe(Graphics::Auto, &mut keys).unwrap();
            assert_eq!(abilities.protocol, protocol);
            assert!(abilities.narrow && !abilities.fine_mouse);
            assert_eq!(keys, [KeyCode::Char('q').into()]);
        }
    }
}
