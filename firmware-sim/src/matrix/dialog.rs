//! A dialog takes the whole matrix: as a list where words fit, and else one row at a time as a picture.

use core::fmt::Write;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_4X6};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{Dimensions, DrawTarget, Drawable, Pixel, Point, Size};
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use gomoku256_core::Rule;
use gomoku256_core::controller::{
    Dialog, Field, MenuItem, Player, Preset, Question, Settings, Terms,
};
use gomoku256_firmware_sim::skin::{Canvas, Font, Rect, RowKind, Scene};

use super::icons::{self, Icon};
use super::{AMBER, GREEN, GREY, RED, WHITE, color_of, dimmed};

const LEAST_SIDE_FOR_WORDS: i32 = 64;
/// The side of a picture, in dots.
const SIDE: i32 = 16;
/// A picture's large shapes are no brighter than this, for the current's sake.
const LEVEL: u8 = 190;

/// A value of the form, in at most four letters.
type Value = heapless::String<4>;

pub(super) fn paint(canvas: &mut Canvas<Rgb888>, scene: &Scene, square: Rect) {
    if square.width >= LEAST_SIDE_FOR_WORDS {
        return paint_list(canvas, scene, square);
    }
    let scale = square.width / SIDE;
    let area = square.centered(SIDE * scale, SIDE * scale);
    paint_picture(&mut Dots { canvas, area, scale }, scene);
}

fn paint_list(canvas: &mut Canvas<Rgb888>, scene: &Scene, square: Rect) {
    const HEIGHT: i32 = 10;
    let (font, capacity) = (Font::SMALL, (square.height / HEIGHT) as usize);
    let rows = scene.sheet.window(capacity);
    let list = square.centered(square.width, rows.len() as i32 * HEIGHT);
    for (row, top) in rows.iter().zip((0..).step_by(HEIGHT as usize)) {
        let area = Rect { width: list.width - 2, ..list.band(top, HEIGHT) };
        let ink = match (row.is_selected, row.is_enabled) {
            (true, true) => GREEN,
            (true, false) => dimmed(GREEN, 70),
            (false, false) => GREY,
            (false, true) if row.kind == RowKind::Title => AMBER,
            (false, true) => dimmed(WHITE, 130),
        };
        let indent = if row.stone.is_some() { 7 } else { 0 };
        let label = area.centered(font.width_of(row.text.bytes()) + indent, font.height);
        canvas.text(label.x + indent, label.y, font, row.text.bytes(), ink);
        if let Some(side) = row.stone {
            canvas.stamp(label.x, label.y + 2, &[14, 31, 31, 31, 14], color_of(side));
        }
        if row.is_selected && matches!(row.kind, RowKind::Choice(_)) {
            canvas.arrows(area, 0, 3, ink);
        }
    }
    if let Some(scroll) = scene.sheet.scroll(capacity) {
        let track = Rect { x: square.right() - 1, width: 1, ..square };
        canvas.scroll_bar(track, scroll, dimmed(WHITE, 130));
    }
}

fn paint_picture(dots: &mut Dots<'_>, scene: &Scene) {
    let rows = || scene.sheet.rows().iter().filter(|row| row.kind != RowKind::Title);
    let Some(row) = rows().find(|row| row.is_selected) else { return };
    match scene.dialog() {
        Some(Dialog::Confirm { question, yes, .. }) => return paint_question(dots, question, yes),
        Some(Dialog::Menu { selected, .. }) => {
            let (icon, color) = icons::of_item(selected);
            dots.icon((1, 0), icon, 2, if row.is_enabled { dimmed(color, LEVEL) } else { GREY });
        }
        Some(Dialog::NewGame { settings, selected, .. }) => {
            let (icon, color) = icons::of_field(selected);
            let is_person =
                matches!(selected, Field::Player(side) if settings.players[side] == Player::Human);
            match value(selected, settings, scene.form_terms()) {
                _ if is_person => {
                    dots.icon((4, 0), icon, 1, dimmed(color, LEVEL));
                    dots.icon((4, 8), icons::PERSON, 1, dimmed(WHITE, LEVEL));
                }
                None => dots.icon((1, 0), icon, 2, dimmed(color, LEVEL)),
                Some(value) => {
                    dots.icon((4, 0), icon, 1, dimmed(color, LEVEL));
                    dots.word(&value, 8, dimmed(WHITE, LEVEL));
                }
            }
            if matches!(row.kind, RowKind::Choice(_)) {
                dots.icon((0, 2), icons::LEFT, 1, GREEN);
                dots.icon((13, 2), icons::RIGHT, 1, GREEN);
            }
        }
        _ => return dots.icon((1, 1), icons::of_item(MenuItem::Pause).0, 2, dimmed(AMBER, LEVEL)),
    }
    // A dot for each row, so that the others are not forgotten.
    let count = rows().count() as i32;
    let step = if 2 * count <= SIDE { 2 } else { 1 };
    let left = (SIDE - 1 - step * (count - 1)) / 2;
    for (row, index) in rows().zip(0..) {
        dots.fill(
            Rect::new(left + step * index, SIDE - 1, 1, 1),
            if row.is_selected { GREEN } else { GREY },
        );
    }
}

/// What is asked, above a tick and a cross.
fn paint_question(dots: &mut Dots<'_>, question: Question, yes: bool) {
    let (icon, color) = match question {
        Question::Resign(side) => (icons::of_item(MenuItem::Resign).0, color_of(side)),
        Question::Draw(_) => icons::of_item(MenuItem::Draw),
        Question::Rematch => icons::of_item(MenuItem::Rematch),
        _ => icons::of_item(MenuItem::NewGame),
    };
    dots.icon((4, 0), icon, 1, dimmed(color, LEVEL));
    for (left, icon, color, is_selected) in
        [(1, icons::YES, GREEN, yes), (10, icons::NO, RED, !yes)]
    {
        dots.icon((left, 9), icon, 1, if is_selected { color } else { GREY });
        if is_selected {
            dots.fill(Rect::new(left, SIDE - 1, 5, 1), color);
        }
    }
}

/// Digits and Latin letters, whatever the language: a Chinese character needs nine LEDs each way.
fn value(field: Field, settings: Settings, terms: Terms) -> Option<Value> {
    let number = |number: u32| {
        let mut value = Value::new();
        write!(value, "{number}").ok().map(|()| value)
    };
    let name = match field {
        Field::Size => return number(settings.size.get().into()),
        Field::Rule if settings.rule == Rule::Freestyle => "5+",
        Field::Rule if settings.rule == Rule::Standard => "=5",
        Field::Rule => settings.rule.name(),
        Field::Player(side) => settings.players[side].name(),
        Field::Preset => match Preset::of(settings, terms) {
            Some(Preset::Casual) => "casual",
            Some(Preset::Gomoku) => "gomoku",
            Some(Preset::Renju) => "renju",
            _ => "-",
        },
        Field::Opening if terms.opening.name() == "swap2" => "sw2",
        Field::Opening => terms.opening.name(),
        Field::Clock => match terms.clock {
            Some(clock) => return number(clock.allowance_ms().div_ceil(60_000)),
            None => "-",
        },
        Field::Rematch if terms.alternate => "1,2",
        Field::Rematch => "1,1",
        _ => return None,
    };
    let letters = if name.len() > 4 { 3 } else { 4 };
    Some(name.chars().take(letters).map(|letter| letter.to_ascii_uppercase()).collect())
}

/// A 16x16 picture on a canvas, with a square of LEDs for each dot.
struct Dots<'a> {
    canvas: &'a mut Canvas<Rgb888>,
    area: Rect,
    scale: i32,
}

impl Dots<'_> {
    fn fill(&mut self, dots: Rect, color: Rgb888) {
        let (Rect { x, y, .. }, scale) = (self.area, self.scale);
        let leds = Rect::new(
            x + dots.x * scale,
            y + dots.y * scale,
            dots.width * scale,
            dots.height * scale,
        );
        self.canvas.fill(leds, color);
    }

    fn icon(&mut self, (left, top): (i32, i32), icon: Icon, zoom: i32, color: Rgb888) {
        for (row, y) in icon.iter().zip(0..) {
            for (_, x) in row.bytes().zip(0..).filter(|&(dot, _)| dot == b'#') {
                self.fill(Rect::new(left + x * zoom, top + y * zoom, zoom, zoom), color);
            }
        }
    }

    fn word(&mut self, word: &str, top: i32, color: Rgb888) {
        let corner = Point::new((SIDE - 4 * word.len() as i32) / 2, top);
        let style = MonoTextStyle::new(&FONT_4X6, color);
        let Ok(_) = Text::with_baseline(word, corner, style, Baseline::Top).draw(self);
    }
}

impl Dimensions for Dots<'_> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(Point::zero(), Size::new_equal(SIDE as u32))
    }
}

impl DrawTarget for Dots<'_> {
    type Color = Rgb888;
    type Error = core::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        dots: I,
    ) -> Result<(), Self::Error> {
        dots.into_iter().for_each(|Pixel(at, color)| self.fill(Rect::new(at.x, at.y, 1, 1), color));
        Ok(())
    }
}
