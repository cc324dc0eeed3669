//! The colour skin: a wooden table with the board, the status below or beside it, and dialogs on top.

mod bar;
mod board;
mod club;
#[cfg(feature = "touch")]
mod keys;
#[cfg(feature = "touch")]
mod loupe;
mod panel;
mod round;
mod shading;
mod sheet;

use embedded_graphics::geometry::Size;
use embedded_graphics::pixelcolor::Rgb565;

use super::canvas::Canvas;
use super::card::Card;
use super::font::{BOLD, Font, MEDIUM, SMALL};
use super::grid::Grid;
use super::{DisplayTooSmall, Rect, Repaint, Skin, Target};
use crate::scene::{Scene, Sheet, Status, Tone};
use bar::Bar;
use panel::Panel;
pub use round::Round;
use shading::rgb;

const SLATE: Rgb565 = rgb(0x282C38);
const KEY: Rgb565 = rgb(0x404860);
const BRIGHT: Rgb565 = rgb(0xF8F4E8);
const DIM: Rgb565 = rgb(0xA0A8B8);
const FAINT: Rgb565 = rgb(0x586070);
const AMBER: Rgb565 = rgb(0xF8C060);

/// The colour look, for 128x128 and up: shaded stones on a wooden board. The status is a bar below
/// the board, or a panel beside it where the display is wide enough.
///
/// ```
/// use embedded_graphics::prelude::Size;
/// use gomoku256_core::controller::{Controller, Settings};
/// use gomoku256_firmware_sim::{App, Lcd, NoEngine};
///
/// let skin = Lcd::new(Size::new(320, 240))?;
/// let app = App::new(skin, Controller::new(Settings::default()), NoEngine);
/// assert!(!app.is_idle(), "the first poll has all to draw");
/// assert!(Lcd::new(Size::new(128, 64)).is_err());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lcd {
    bounds: Rect,
    table: Rect,
    status: StatusArea,
    #[cfg(feature = "touch")]
    keys: Option<keys::Keys>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum StatusArea {
    Bar(Bar),
    Panel(Panel),
}

impl Lcd {
    /// The smallest display.
    pub const MIN_SIZE: Size = Size::new(128, 128);

    /// Lays the game out for a display.
    ///
    /// # Errors
    /// If the display is under [`MIN_SIZE`](Self::MIN_SIZE).
    pub fn new(size: Size) -> Result<Self, DisplayTooSmall> {
        let bounds = DisplayTooSmall::check(size, Self::MIN_SIZE)?;
        Ok(Self::with_status(bounds, Panel::new(bounds)))
    }

    /// The smallest touch screen.
    #[cfg(feature = "touch")]
    pub const MIN_TOUCH_SIZE: Size = Size::new(240, 240);

    /// Lays the game out for a finger: with keys for Menu, Undo and Play, and large dialogs.
    ///
    /// # Errors
    /// If the display is under [`MIN_TOUCH_SIZE`](Self::MIN_TOUCH_SIZE).
    #[cfg(feature = "touch")]
    pub fn for_touch(size: Size) -> Result<Self, DisplayTooSmall> {
        let bounds = DisplayTooSmall::check(size, Self::MIN_TOUCH_SIZE)?;
        let (rest, area) = match Panel::new(bounds) {
            Some(Panel { area }) => {
                let (area, keys) = area.split_off_bottom(keys::COUNT * keys::HEIGHT);
                (Self::with_status(bounds, Some(Panel { area })), keys)
            }
            None => {
                let (above, keys) = bounds.split_off_bottom(keys::HEIGHT);
                (Self::with_status(above, None), keys)
            }
        };
        Ok(Self { bounds, keys: Some(keys::Keys { area }), ..rest })
    }

    /// With a bar where there is no panel.
    fn with_status(bounds: Rect, panel: Option<Panel>) -> Self {
        let (table, status) = match (panel, Bar::new(bounds)) {
            (Some(panel), _) => (Rect { width: panel.area.x, ..bounds }, StatusArea::Panel(panel)),
            (None, bar) => (bounds.band(0, bar.area.y), StatusArea::Bar(bar)),
        };
        Self {
            bounds,
            table,
            status,
            #[cfg(feature = "touch")]
            keys: None,
        }
    }

    const fn has_keys(&self) -> bool {
        #[cfg(feature = "touch")]
        if self.keys.is_some() {
            return true;
        }
        false
    }

    fn card<'a>(&self, sheet: &'a Sheet) -> Option<Card<'a>> {
        #[cfg(feature = "touch")]
        if sheet.is_open() && self.has_keys() {
            // The dialog may cover the keys below the board: they do nothing while it is open, and a
            // square display has no other room.
            let room = Rect { width: self.table.width, ..self.bounds };
            return Some(Card::for_fingers(sheet, room, sheet::PADDING, &BOLD));
        }
        sheet.is_open().then(|| sheet::list(sheet, self.table))
    }
}

impl Skin for Lcd {
    type Color = Rgb565;

    fn bounds(&self) -> Rect {
        self.bounds
    }

    #[inline(never)]
    fn paint(&self, scene: &Scene, canvas: &mut Canvas<Rgb565>) {
        let card = self.card(&scene.sheet);
        if !card.as_ref().is_some_and(|card| sheet::covers(card.area, canvas)) {
            board::paint(canvas, scene, self.board_area(scene));
            match &self.status {
                StatusArea::Bar(bar) => bar.paint(canvas, scene),
                StatusArea::Panel(panel) => panel.paint(canvas, scene),
            }
            #[cfg(feature = "touch")]
            if let Some(keys) = &self.keys {
                keys.paint(canvas, scene);
            }
            if let Some(club) = scene.club() {
                self.paint_match(canvas, scene, club);
            }
        }
        if let Some(card) = &card {
            sheet::paint(canvas, card, self.has_keys());
        }
    }

    fn damage(&self, old: &Scene, new: &Scene, repaint: &mut impl Repaint) {
        // First, as it is what a player waits for.
        sheet::damage(self.card(&old.sheet), self.card(&new.sheet), repaint);
        board::damage(old, new, self.board_area(new), repaint);
        match &self.status {
            StatusArea::Bar(bar) => bar.damage(old, new, repaint),
            StatusArea::Panel(panel) => panel.damage(old, new, repaint),
        }
        #[cfg(feature = "touch")]
        if let Some(keys) = &self.keys {
            keys.damage(old, new, repaint);
        }
        if let Some(club) = new.club() {
            self.margins(club).damage(old, new, repaint);
            if self.has_keys() {
                sheet::damage(self.choices(old), self.choices(new), repaint);
            }
        }
    }

    fn target(&self, scene: &Scene, x: i32, y: i32) -> Target {
        if let Some(card) = self.card(&scene.sheet) {
            return card.target(x, y);
        }
        if let Some(row) = self.choices(scene).and_then(|card| card.row_at(x, y)) {
            return row;
        }
        #[cfg(feature = "touch")]
        if let Some(key) = self.keys.and_then(|keys| keys.at(x, y)) {
            return Target::Key(key);
        }
        let table = self.board_area(scene);
        if table.contains(x, y) {
            Target::on_board(&board::grid(table, scene.size()), x, y)
        } else {
            Target::Status
        }
    }
}

fn paint_progress(canvas: &mut Canvas<Rgb565>, area: Rect, status: &Status) {
    if status.progress.is_some() {
        canvas.fill(area, FAINT);
        canvas.fill(Rect { width: status.progress_of(area.width), ..area }, rgb(0x58A8F8));
    }
}

const fn ink(tone: Tone) -> Rgb565 {
    match tone {
        Tone::Quiet => DIM,
        Tone::Good => rgb(0x68E090),
        Tone::Warning => rgb(0xFF8870),
    }
}
