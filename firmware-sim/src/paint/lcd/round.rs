//! A round screen: the board in the largest square, and the status in the four segments around it.

use embedded_graphics::geometry::Size;
use embedded_graphics::pixelcolor::Rgb565;
use gomoku256_core::Color;

use super::{AMBER, BOLD, BRIGHT, Canvas, Card, DIM, Font, KEY, MEDIUM, Rect, SLATE, SMALL};
use super::{DisplayTooSmall, Repaint, Skin, Target, board, shading, sheet};
use crate::scene::{Row, Scene, Sheet, Text, Tone};

/// The wood around the board's square. Only its corners reach past the glass.
const MARGIN: i32 = 2;
/// The widths that the two lines below the board have on the smallest screen.
const UPPER_WIDTH: i32 = 132;
const LOWER_WIDTH: i32 = 84;
const LINE_HEIGHT: i32 = 12;

/// The colour look for a round screen, such as the 240x240 GC9A01. Nothing is drawn where the
/// corners would be.
///
/// ```
/// use gomoku256_core::controller::{Controller, Settings};
/// use gomoku256_firmware_sim::{App, NoEngine, Round};
///
/// let app = App::new(Round::new(Round::MIN_SIZE)?, Controller::new(Settings::default()), NoEngine);
/// assert!(!app.is_idle(), "the first poll has all to draw");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    bounds: Rect,
    table: Rect,
    /// The width of a segment.
    rim: i32,
}

impl Round {
    /// The smallest display.
    pub const MIN_SIZE: Size = Size::new(240, 240);

    /// Lays the game out for the largest circle in a display.
    ///
    /// # Errors
    /// If the display is under [`MIN_SIZE`](Self::MIN_SIZE).
    pub fn new(size: Size) -> Result<Self, DisplayTooSmall> {
        let bounds = DisplayTooSmall::check(size, Self::MIN_SIZE)?;
        let diameter = bounds.width.min(bounds.height);
        let side = diameter * 7 / 10;
        let rim = (diameter - side) / 2 - MARGIN;
        Ok(Self { bounds, table: bounds.centered(side, side), rim })
    }

    fn wood(&self) -> Rect {
        self.table.inset(-MARGIN)
    }

    /// A line in the middle of the screen's width, from `top` pixels below the wood's top.
    fn line(&self, top: i32, width: i32, height: i32) -> Rect {
        self.wood().band(top, height).centered(width, height)
    }

    fn cursor(&self) -> Rect {
        self.line(-30, 40, MEDIUM.height)
    }

    fn headline(&self) -> Rect {
        self.line(-19, 124, 18)
    }

    fn upper(&self) -> Rect {
        self.line(self.wood().height + 1, UPPER_WIDTH, LINE_HEIGHT)
    }

    fn lower(&self) -> Rect {
        self.line(self.wood().height + 1 + LINE_HEIGHT, LOWER_WIDTH, LINE_HEIGHT)
    }

    fn progress(&self) -> Rect {
        self.line(self.wood().height + 3 + 2 * LINE_HEIGHT, 40, 2)
    }

    /// The left segment's middle and the right one's.
    fn sides(&self) -> [Rect; 2] {
        let wood = self.wood();
        let side = |x| Rect { x, width: self.rim - 2, ..wood }.centered(self.rim - 2, 56);
        [side(wood.x - self.rim + 2), side(wood.right())]
    }

    fn card<'a>(&self, sheet: &'a Sheet) -> Option<Card<'a>> {
        sheet.is_open().then(|| sheet::list(sheet, self.table))
    }

    /// Two choices share the upper line, and a third has the lower one.
    fn choices<'a>(&self, scene: &'a Scene) -> impl Iterator<Item = Card<'a>> {
        let rows = choice_rows(scene);
        let (two, third) = rows.split_at(rows.len().min(2));
        let lines = [(two, self.upper()), (third, self.lower())].into_iter();
        lines
            .filter(|(rows, _)| !rows.is_empty())
            .map(|(rows, area)| Card::spread(rows, area, &SMALL))
    }

    fn paint_top(&self, canvas: &mut Canvas<Rgb565>, scene: &Scene) {
        let status = &scene.status;
        if !status.is_over {
            let name = Text::default().and_point(scene.cursor);
            canvas.text_centered(self.cursor(), &MEDIUM, name.bytes(), AMBER);
        }
        let text = match status.caption() {
            [name, rest] if rest.bytes().is_empty() || scene.club().is_some() => name,
            [start, rest] => start.and(" ").and_text(rest),
        };
        let indent = if status.side.is_some() { 18 } else { 0 };
        let label = self.headline().centered(indent + BOLD.width_of(text.bytes()), BOLD.height);
        if let Some(color) = status.side {
            shading::icon(canvas, (label.x + 6, label.center().1), 11, color);
        }
        canvas.text(label.x + indent, label.y, &BOLD, text.bytes(), BRIGHT);
    }

    fn paint_bottom(&self, canvas: &mut Canvas<Rgb565>, scene: &Scene) {
        let status = &scene.status;
        let (choices, guide) =
            (self.choices(scene).count(), scene.club().and_then(|club| club.guide));
        let mut detail = |area| {
            canvas.text_centered(area, &MEDIUM, status.detail.bytes(), super::ink(status.tone));
        };
        match (choices, guide) {
            (0, None) => detail(self.upper().band(2, LINE_HEIGHT)),
            (0 | 1, _) => detail(self.lower()),
            _ => {}
        }
        if let (0, Some(guide)) = (choices, guide) {
            canvas.text_centered(self.upper(), &SMALL, guide.as_bytes(), BRIGHT);
        }
        for card in self.choices(scene) {
            for (row, area) in card.rows() {
                let area = area.centered(area.width - 2, area.height - 1);
                sheet::paint_row(canvas, &card, &Row { stone: None, ..*row }, area, KEY);
            }
        }
        super::paint_progress(canvas, self.progress(), status);
    }

    /// Each side's stone, name and wins, and in a match its clock.
    fn paint_sides(&self, canvas: &mut Canvas<Rgb565>, scene: &Scene) {
        let (status, words) = (&scene.status, scene.status.language);
        for ((index, area), color) in self.sides().into_iter().enumerate().zip(Color::ALL) {
            if canvas.clip(area).is_none() {
                continue;
            }
            let seat = scene.club().map(|club| &club.seats[index]);
            let (color, name, wins, has_turn) = match seat {
                Some(seat) => {
                    (seat.color, Text::new(words.short_seat(seat.name)), seat.wins, seat.has_turn)
                }
                None => {
                    let has_turn = !status.is_over && status.side == Some(color);
                    (
                        color,
                        words.player(status.settings.players[color]),
                        status.wins(color),
                        has_turn,
                    )
                }
            };
            shading::icon(canvas, area.band(0, 17).center(), 13, color);
            let ink = if has_turn { AMBER } else { DIM };
            let mut line = |top, text: Text, ink| {
                let font = fitting_font(text, area.width - 4);
                canvas.text_centered(area.band(top, MEDIUM.height), font, text.bytes(), ink);
            };
            line(20, name, ink);
            line(32, wins, DIM);
            if let Some(seat) = seat {
                line(
                    44,
                    brief(seat.clock),
                    if seat.is_low { super::ink(Tone::Warning) } else { ink },
                );
            }
        }
    }
}

impl Skin for Round {
    type Color = Rgb565;

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn paint(&self, scene: &Scene, canvas: &mut Canvas<Rgb565>) {
        let (card, tile) = (self.card(&scene.sheet), canvas.area());
        if !card.as_ref().is_some_and(|card| sheet::covers(card.area, canvas)) {
            if canvas.clip(self.table) != Some(tile) {
                canvas.clear(SLATE);
                shading::wood(canvas, self.wood());
                self.paint_sides(canvas, scene);
            }
            if tile.y < self.wood().y {
                self.paint_top(canvas, scene);
            }
            if tile.bottom() > self.wood().bottom() {
                self.paint_bottom(canvas, scene);
            }
            board::paint(canvas, scene, self.table);
        }
        if let Some(card) = &card {
            sheet::paint(canvas, card, false);
        }
    }

    fn damage(&self, old: &Scene, new: &Scene, repaint: &mut impl Repaint) {
        sheet::damage(self.card(&old.sheet), self.card(&new.sheet), repaint);
        board::damage(old, new, self.table, repaint);
        let (was, is) = (&old.status, &new.status);
        let words = |scene: &Scene| {
            (scene.status.detail, scene.status.tone, scene.club().map(|club| club.guide))
        };
        let seats = |scene: &Scene| scene.club().map(|club| club.seats);
        let turn_differs = (was.side, was.seat, was.is_over) != (is.side, is.seat, is.is_over);
        let sides_differ = turn_differs
            || (was.settings, was.score, seats(old)) != (is.settings, is.score, seats(new));
        let [left, right] = self.sides();
        let parts = [
            ((old.cursor, was.is_over) != (new.cursor, is.is_over), self.cursor()),
            (turn_differs, self.headline()),
            (
                words(old) != words(new) || choice_rows(old) != choice_rows(new),
                self.upper().union(self.lower()),
            ),
            (was.progress != is.progress, self.progress()),
            (sides_differ, left),
            (sides_differ, right),
        ];
        for (_, area) in parts.into_iter().filter(|&(differs, _)| differs) {
            repaint.changes_in(area, old);
        }
    }

    fn target(&self, scene: &Scene, x: i32, y: i32) -> Target {
        if let Some(card) = self.card(&scene.sheet) {
            card.target(x, y)
        } else if let Some(row) = self.choices(scene).find_map(|card| card.row_at(x, y)) {
            row
        } else if self.wood().contains(x, y) {
            Target::on_board(&board::grid(self.table, scene.size()), x, y)
        } else {
            Target::Status
        }
    }
}

fn choice_rows(scene: &Scene) -> &[Row] {
    scene.club().map_or(&[], |club| club.choices())
}

/// From 1,000 minutes on there is no room for the seconds.
fn brief(clock: Text) -> Text {
    match clock.as_str().split_once(':') {
        Some((minutes, _)) if minutes.len() > 3 => Text::new(minutes).and("'"),
        _ => clock,
    }
}

fn fitting_font(text: Text, width: i32) -> &'static Font {
    if MEDIUM.width_of(text.bytes()) <= width { &MEDIUM } else { &SMALL }
}
