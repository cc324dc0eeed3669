//! Colours and stone glyphs, as far as the terminal and the user allow them.

use std::env;

use anstyle::{Ansi256Color, AnsiColor, RgbColor};
use gomoku256_core::Color;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Monochrome,
    Colors16,
    Colors256,
    TrueColor,
}

impl Depth {
    pub(crate) fn of_terminal() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() || is_dumb_terminal() {
            Self::Monochrome
        } else if !has_sequences() {
            Self::Colors16
        } else if cfg!(windows) || matches!(&*variable("COLORTERM"), "truecolor" | "24bit") {
            Self::TrueColor
        } else if variable("TERM").contains("256color") {
            Self::Colors256
        } else {
            Self::Colors16
        }
    }
}

/// Whether the terminal is fit only for plain lines.
pub(crate) fn is_dumb_terminal() -> bool {
    #[cfg(windows)]
    if !crate::console::is_usable() {
        return true;
    }
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Whether escape sequences work on a terminal that is not dumb. If not, it is drawn on by cells.
pub(crate) fn has_sequences() -> bool {
    #[cfg(windows)]
    if crate::console::prints_sequences() {
        return false;
    }
    true
}

/// A colour, named for its use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paint {
    /// The terminal's own text or background colour.
    #[default]
    Plain,
    /// These three are mid-tones, which read on a dark and on a light theme.
    Accent,
    Muted,
    Warning,
    Wood,
    /// Where an opening rule lets the next stone go.
    Allowed,
    /// Under the board's picture.
    Picture,
    Grid,
    Star,
    Label,
    Paper,
    /// On paper, what would do nothing now.
    Disabled,
    Black,
    White,
    /// Every other numbered stone, where they touch.
    OffBlack,
    OffWhite,
    /// The stones of a line that is not played yet.
    PreviewBlack,
    PreviewWhite,
    Candidate,
    Cursor,
    Corner,
    LastMove,
    Win,
    Foul,
    Four,
    Three,
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) depth: Depth,
    pub(crate) ascii: bool,
}

impl Theme {
    pub(crate) fn has_color(self) -> bool {
        self.depth != Depth::Monochrome
    }

    pub(crate) fn stone(self, color: Color) -> char {
        match (color, self.ascii) {
            (Color::Black, false) => '●',
            (Color::White, false) => '○',
            (Color::Black, true) => 'X',
            (Color::White, true) => 'O',
        }
    }

    /// Where a stone's glyph is inked in the stone's own colour, White's is a disc too.
    pub(crate) fn solid_stone(self, color: Color) -> char {
        self.stone(if self.has_color() && !self.ascii { Color::Black } else { color })
    }

    /// `None` leaves the terminal's own colour.
    pub(crate) fn color(self, paint: Paint) -> Option<anstyle::Color> {
        use AnsiColor::*;
        let (rgb, index, basic) = match paint {
            Paint::Plain => return None,
            Paint::Accent => (0xc07f1e_u32, 172, None),
            Paint::Muted => (0x858585, 244, None),
            Paint::Warning => (0xe0503c, 167, Some(Red)),
            Paint::Wood => (0xd3a355, 179, Some(Yellow)),
            Paint::Allowed => (0xe9cb90, 222, Some(White)),
            Paint::Picture => (0xe0b266, 179, Some(Yellow)),
            Paint::Grid => (0xa47a3a, 136, Some(Black)),
            Paint::Star => (0x7d5622, 94, Some(Black)),
            Paint::Label => (0x4f3412, 236, Some(Black)),
            Paint::Paper => (0xf4e6c6, 230, Some(White)),
            Paint::Disabled => (0x9a9488, 246, Some(BrightBlack)),
            Paint::Black => (0x161412, 16, Some(Black)),
            Paint::White => (0xffffff, 231, Some(BrightWhite)),
            Paint::OffBlack => (0x4a4744, 239, Some(Black)),
            Paint::OffWhite => (0xd4d4d4, 252, Some(BrightWhite)),
            Paint::PreviewBlack => (0x6f5832, 240, Some(BrightBlack)),
            Paint::PreviewWhite => (0xecd9b6, 223, Some(White)),
            Paint::Candidate => (0x08705f, 29, Some(Blue)),
            Paint::Cursor => (0x4a94dc, 68, Some(Cyan)),
            Paint::Corner => (0x1450c8, 26, Some(Blue)),
            Paint::LastMove => (0xe8602a, 202, Some(Red)),
            Paint::Win => (0x3fa34d, 35, Some(Green)),
            Paint::Foul => (0xe03c31, 196, Some(Magenta)),
            Paint::Four => (0xe0508a, 168, Some(Magenta)),
            Paint::Three => (0x9273e0, 104, Some(Green)),
            Paint::Forbidden => (0xb01010, 124, Some(Red)),
        };
        let [_, red, green, blue] = rgb.to_be_bytes();
        match self.depth {
            Depth::Monochrome => None,
            Depth::Colors16 => basic.map(Into::into),
            Depth::Colors256 => Some(Ansi256Color(index).into()),
            Depth::TrueColor => Some(RgbColor(red, green, blue).into()),
        }
    }
}
