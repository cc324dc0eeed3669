//! What is written on the text board's points: numbers, figures, labels, letters and signs.

use gomoku256::formats::Mark;
use gomoku256::picture::spot::{Sign, Spot};
use gomoku256_core::{Color, Point};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Look, Style, shortened};
use super::grid::{Grid, Scale};
use crate::theme::{Depth, Paint, Theme};

pub(super) fn branch_letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('+')
}

pub(super) const fn paint(color: Color, is_preview: bool) -> Paint {
    match (color, is_preview) {
        (Color::Black, false) => Paint::Black,
        (Color::White, false) => Paint::White,
        (Color::Black, true) => Paint::PreviewBlack,
        (Color::White, true) => Paint::PreviewWhite,
    }
}

/// The style of what is written on a stone.
pub(super) fn face(color: Color, is_preview: bool, theme: Theme) -> Style {
    let style = Style::ink(paint(!color, false)).on(paint(color, is_preview));
    let is_plain = !theme.has_color();
    Style { reverse: is_plain && color == Color::Black, underline: is_plain && is_preview, ..style }
}

pub(super) fn forbidden_glyph(theme: Theme) -> &'static str {
    if theme.ascii { "#" } else { "×" }
}

/// The first sign stands in the middle, and the others follow it or stand at its upper right.
pub(super) fn draw(canvas: &mut Canvas, grid: Grid, point: Point, spot: &Spot) {
    let ((x, y), look) = (grid.anchor(point), canvas.look);
    let mut signs = Vec::from_iter(spot.signs.iter().map(|sign| written(sign, look.theme)));
    let verdict = spot.verdict.map(|verdict| {
        (verdict.sign().to_owned(), Style::ink(Paint::White).on(Paint::Forbidden).bold())
    });
    let on_stone = spot.stone.map(|color| face(color, spot.is_preview, look.theme));
    if grid.scale == Scale::Compact {
        signs.extend(verdict);
        return draw_compact(canvas, (x, y), point, spot, signs, on_stone);
    }

    let mut signs = signs.into_iter();
    if let Some((text, style)) = signs.next() {
        let text = shortened(&text, if grid.scale == Scale::Large { 5 } else { 3 }, "");
        // A stone of blocks keeps its round sides if it can. On so large a board, a bare sign would be lost.
        let is_on_wood = on_stone.is_none() && style.ground == Paint::Wood;
        let is_bare = if grid.scale.has_blocks() { on_stone.is_some() } else { is_on_wood };
        let style = if is_on_wood && !is_bare { style.on(Paint::Allowed) } else { style };
        let is_doubtful = !look.narrow && !text.is_ascii();
        let text = if is_bare && text.width() == 1 || is_doubtful { text } else { padded(&text) };
        canvas.text(x - (text.width().max(1) - 1) / 2, y, &text, on_stone.unwrap_or(style));
    }
    let (right, mut room) = (x + grid.scale.pitch().0 / 2 + 1, 2);
    for (text, style) in verdict.into_iter().chain(signs) {
        let text = fitted(&text, room, look);
        let style = if style.ground == Paint::Wood { style.on(Paint::Paper) } else { style };
        room -= (canvas.text(right - room, y - 1, &text, style) - (right - room)).min(room);
    }
}

/// A point has two cells. A number gives way to other signs, since the move list has it too.
fn draw_compact(
    canvas: &mut Canvas,
    (x, y): (usize, usize),
    point: Point,
    spot: &Spot,
    mut signs: Vec<(String, Style)>,
    on_stone: Option<Style>,
) {
    let look = canvas.look;
    if let (&[Sign::Number(number)], 1, Some(style)) = (&spot.signs[..], signs.len(), on_stone) {
        let digits =
            if number < 100 { format!("{number:<2}") } else { format!("{:02}", number % 100) };
        // Every other point is set apart, so that neighbours do not read as one number.
        let is_odd = (point.column() + point.row()) % 2 == 1;
        let has_shades = matches!(look.theme.depth, Depth::Colors256 | Depth::TrueColor);
        let style = match style.ground {
            _ if !is_odd => style,
            Paint::Black if has_shades => style.on(Paint::OffBlack),
            Paint::White if has_shades => style.on(Paint::OffWhite),
            _ => Style { underline: true, ..style },
        };
        canvas.text(x, y, &digits, style);
        return;
    }
    if let Some(number) = spot.signs.iter().position(|sign| matches!(sign, Sign::Number(_)))
        && signs.iter().map(|(text, _)| text.width()).sum::<usize>() > 2
    {
        signs.remove(number);
    }
    let (mut at, count) = (x, signs.len());
    for (index, (text, style)) in signs.into_iter().enumerate() {
        let room = (x + 2 - at).min(
            if index + 1 < count && text.is_ascii() && style.ground == Paint::Wood { 1 } else { 2 },
        );
        at = canvas.text(at, y, &fitted(&text, room, look), on_stone.unwrap_or(style)).min(x + 2);
    }
}

/// The start of a text that fits, where a lone symbol counts as narrow if the terminal draws it so.
fn fitted(text: &str, room: usize, look: Look) -> String {
    if look.narrow && text.width() <= room { text.into() } else { shortened(text, room, "") }
}

fn padded(text: &str) -> String {
    match text.width() {
        0 | 1 => format!(" {text} "),
        2 => format!("{text} "),
        _ => text.into(),
    }
}

/// A sign's text, and its style on wood.
fn written(sign: &Sign, theme: Theme) -> (String, Style) {
    let on_wood =
        |text: &str, ink| (text.trim().to_owned(), Style::ink(ink).on(Paint::Wood).bold());
    let symbol = |plain, ascii| if theme.ascii { ascii } else { plain };
    match sign {
        Sign::Candidate { figure, is_best: true } => {
            (figure.clone(), Style::ink(Paint::White).on(Paint::Candidate).bold())
        }
        Sign::Candidate { figure, .. } => {
            (figure.clone(), Style::ink(Paint::Candidate).on(Paint::Allowed).bold())
        }
        Sign::Number(number) => on_wood(&number.to_string(), Paint::Black),
        Sign::Label(text) => on_wood(text, Paint::Black),
        Sign::Variation { name, breaks_rule: true } => on_wood(name, Paint::Forbidden),
        Sign::Variation { name, .. } => on_wood(name, Paint::Corner),
        Sign::Offer => on_wood(symbol("◆", "+"), Paint::Black),
        Sign::Mark(Mark::Triangle) => on_wood(symbol("▲", "^"), Paint::Forbidden),
        Sign::Mark(Mark::Square) => on_wood(symbol("■", "="), Paint::Forbidden),
        Sign::Mark(Mark::Circle) => on_wood(symbol("◎", "@"), Paint::Forbidden),
        Sign::Mark(Mark::Cross) => on_wood("x", Paint::Forbidden),
        Sign::Mark(_) => on_wood("*", Paint::Forbidden),
        Sign::Forbidden => on_wood(forbidden_glyph(theme), Paint::Forbidden),
    }
}
