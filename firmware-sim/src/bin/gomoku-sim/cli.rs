//! The command line.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};
use embedded_graphics::geometry::Size as Pixels;
use gomoku256_core::clock::TimeControl;
use gomoku256_core::controller::{Controller, Player, Settings, Terms};
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Color, Rule, Size};
use gomoku256_firmware_sim::{App, Epaper, Language, Lcd, Matrix, Oled, Opponent, Round, Skin};

use crate::script::{Script, millis, pair, script};

const MAX_SIDE: u32 = 2048;

const KEYS_AND_EXAMPLES: &str = "\
In the window:
  Arrows move, Enter or Space selects, Esc or M opens and closes the menu; or use the mouse.
  With --input knob, the arrows or the wheel turn the knob, and a click presses it.
  U undoes, R redoes, H asks for a hint, N opens the new-game form, P pauses the clocks, Q quits.

Examples:
  gomoku-sim                                   the 240x240 colour screen
  gomoku-sim --display oled --white hard       128x64, against the computer
  gomoku-sim --display touch --lang zh         the mouse is a finger
  gomoku-sim --opening swap2 --clock 5+3       a fair match, with clocks
  gomoku-sim --display mono:400x300            e-paper of another size
  gomoku-sim --display matrix --input knob     16x16 LEDs, and a rotary knob
  gomoku-sim --script \"select right select\" --png game.png";

/// Five-in-a-row as it runs on a microcontroller's display
#[derive(Debug, Parser)]
#[command(name = "gomoku-sim", version, after_help = KEYS_AND_EXAMPLES)]
pub(crate) struct Cli {
    /// lcd (240x240 colour), oled (128x64), touch (320x240 colour), epaper (296x128), round (240x240),
    /// matrix (16x16 LEDs), or a size: 320x170, touch:240x320, matrix:64x64, or mono:400x300 for e-paper
    #[arg(long, value_name = "KIND|WxH", default_value = "lcd", value_parser = screen)]
    pub(crate) display: Screen,
    /// What the device is played with
    #[arg(
        long,
        value_name = "buttons|knob",
        default_value = "buttons",
        hide_possible_values = true,
        ignore_case = true
    )]
    pub(crate) input: Controls,
    /// Turn the screen dark after this long without input; the next press only wakes it
    #[arg(long = "idle", value_name = "SECONDS", value_parser = millis)]
    idle_ms: Option<u32>,
    /// The language of the screens
    #[arg(long, value_name = "en|zh", default_value = "en", value_parser = language)]
    lang: Language,
    /// Press these in a new game, with no window: up down left right select menu tap:X,Y hold:X,Y
    /// wait:SECONDS, or for a knob next previous select menu
    #[arg(long, value_name = "WORDS", value_parser = script)]
    pub(crate) script: Option<Script>,
    /// Write the last frame to a file (- is standard output), with no window
    #[arg(long, value_name = "FILE")]
    pub(crate) png: Option<PathBuf>,
    /// Points a side, 5 to 16 [default: 16]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// freestyle, standard or renju [default: freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// none, pro, long-pro, swap or swap2; or for 15x15 renju rif, yamaguchi, soosorv or taraguchi
    /// [default: none]
    #[arg(long)]
    opening: Option<Opening>,
    /// Each seat's time, and what it gains with a turn: 0.5+2 is 30 seconds, and 2 more a move
    #[arg(long, value_name = "MINUTES[+SECONDS]", allow_hyphen_values = true)]
    clock: Option<TimeControl>,
    /// Who plays Black, or opens under an opening rule: human, easy, medium, hard, max or 1 to 10 [default: human]
    #[arg(long, value_name = "WHO")]
    black: Option<Player>,
    /// Who plays White, or the other seat [default: human]
    #[arg(long, value_name = "WHO")]
    white: Option<Player>,
    /// The most that the computer thinks for a move [default: 3]
    #[arg(long = "think", value_name = "SECONDS", value_parser = millis)]
    thinking_ms: Option<u32>,
    /// Fix the computer's choices [default: 0 with no window, else random]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Screen {
    Lcd(Lcd, Pixels),
    Touch(Lcd, Pixels),
    Oled(Oled, Pixels),
    Epaper(Epaper, Pixels),
    Round(Round, Pixels),
    Matrix(Matrix, Pixels),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Controls {
    Buttons,
    Knob,
}

impl Cli {
    /// Exits with a usage error, unless the opening rule fits the board.
    pub(crate) fn parse_and_check() -> Self {
        let cli = Self::parse();
        let (settings, opening) =
            (cli.settings(Settings::default()), cli.opening.unwrap_or_default());
        if !opening.fits(settings.size, settings.rule) {
            let needed = match opening.required_board() {
                Some((size, rule)) => format!(
                    "--rule {rule} --size {}, which it implies if you leave them out",
                    size.get()
                ),
                None => format!("--size {} or more", opening.least_size().get()),
            };
            let message = format!("--opening {opening} needs {needed}");
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        cli
    }

    /// Whether an option needs the club.
    pub(crate) const fn has_terms(&self) -> bool {
        self.opening.is_some() || self.clock.is_some()
    }

    /// The terms that were asked for, and the rest from `base`.
    pub(crate) fn terms(&self, base: Terms) -> Terms {
        let opening = self.opening.unwrap_or(base.opening);
        let alternate =
            if opening == base.opening { base.alternate } else { opening != Opening::Free };
        Terms::new(opening, self.clock.or(base.clock), alternate)
    }

    pub(crate) fn app<S: Skin, O: Opponent>(
        &self,
        skin: S,
        controller: Controller,
        opponent: O,
    ) -> App<S, O> {
        let mut app = App::new(skin, controller, opponent);
        app.set_language(self.lang);
        if let Some(millis) = self.thinking_ms {
            app.set_thinking_time(millis);
        }
        if let Some(millis) = self.idle_ms {
            app.doze_after(millis);
        }
        if self.input == Controls::Knob {
            app.enable_knob();
        }
        app
    }

    /// The settings that were asked for, and the rest from `base`.
    pub(crate) fn settings(&self, base: Settings) -> Settings {
        let player = |chosen: Option<Player>, color| chosen.unwrap_or(base.players[color]);
        let players =
            ByColor::new(player(self.black, Color::Black), player(self.white, Color::White));
        let implied = self.opening.and_then(Opening::required_board);
        let (size, rule) = implied.unwrap_or((base.size, base.rule));
        Settings::new(self.size.unwrap_or(size), self.rule.unwrap_or(rule), players)
    }
}

/// A bare size is in colour if that fits, else an OLED.
fn screen(text: &str) -> Result<Screen, String> {
    const EXPECTED: &str = "expected lcd, oled, touch, epaper, round, matrix, or a size such as 320x240, touch:240x320, matrix:32x32 or mono:400x300";
    let text = text.to_ascii_lowercase();
    let (kind, size) = match text.as_str() {
        "lcd" => ("", "240x240"),
        "oled" => ("", "128x64"),
        "touch" => ("touch", "320x240"),
        "epaper" => ("mono", "296x128"),
        "round" => ("round", "240x240"),
        "matrix" => ("matrix", "16x16"),
        text => text.split_once(':').unwrap_or(("", text)),
    };
    let size = Pixels::from(pair::<u32>(size, 'x').ok_or(EXPECTED)?);
    if size.width.max(size.height) > MAX_SIDE {
        return Err(format!("the display is too large: a side may have {MAX_SIDE} pixels"));
    }
    let screen = match kind {
        "" => Lcd::new(size)
            .map(|skin| Screen::Lcd(skin, size))
            .or_else(|_| Oled::new(size).map(|skin| Screen::Oled(skin, size))),
        "touch" => Lcd::for_touch(size).map(|skin| Screen::Touch(skin, size)),
        "mono" => Epaper::new(size).map(|skin| Screen::Epaper(skin, size)),
        "round" => Round::new(size).map(|skin| Screen::Round(skin, size)),
        "matrix" => Matrix::new(size).map(|skin| Screen::Matrix(skin, size)),
        _ => return Err(EXPECTED.into()),
    };
    screen.map_err(|error| error.to_string())
}

fn language(text: &str) -> Result<Language, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "en" => Ok(Language::English),
        "zh" => Ok(Language::Chinese),
        _ => Err("expected en or zh"),
    }
}
