//! What lies over the board: questions, the menu, the new-game form, lists, the comment and help.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod comment;
mod form;
mod help;
mod list;
mod menu;
mod standings;

use crossterm::event::KeyCode;
use gomoku256_core::controller::Dialog;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Rect, Style, wrap};
use super::click::Click;
use crate::app::{App, Overlay, Purpose};
use crate::language::Language;
use crate::theme::Paint;

const TEXT: Style = Style::ink(Paint::Black).on(Paint::Paper);
const FAINT: Style = Style::ink(Paint::Grid).on(Paint::Paper);
const DISABLED: Style = Style::ink(Paint::Disabled).on(Paint::Paper);
const KEY: Style = Style::ink(Paint::Label).on(Paint::Paper).bold();
const SELECTED: Style = Style { reverse: true, ..Style::ink(Paint::Label).on(Paint::Paper) };
const NOTE: Style = Style::ink(Paint::Label).on(Paint::Paper);
/// A card's frame and margins, across.
const FRAME: usize = 4;

/// The parts of the screen that a card can take.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) board: Rect,
    pub(super) panel: Rect,
    pub(super) whole: Rect,
}

/// A card takes the place of the board, of the panel or of both, so that no scraps show around it.
pub(super) fn draw(canvas: &mut Canvas, places: Places, app: &App) {
    let (session, view, language) = (&app.session, app.session.view(), app.session.language);
    let mut cleared = |width: usize| {
        let area = if width <= places.board.width - FRAME { places.board } else { places.whole };
        canvas.fill(area, Style::PLAIN);
        area
    };
    match (&app.overlay, session.question(), view.dialog()) {
        (Some(Overlay::Help), ..) => help::draw(canvas, session),
        (Some(Overlay::MoreKeys), ..) => help::draw_more_keys(canvas, language),
        (&Some(Overlay::Glossary(page)), ..) => help::draw_glossary(canvas, page, language),
        (Some(Overlay::List(entries)), ..) => {
            let over = cleared(usize::MAX);
            list::draw(canvas, over, entries, language)
        }
        (Some(Overlay::Standings(table)), ..) => {
            let over = cleared(usize::MAX);
            standings::draw(canvas, over, table, language)
        }
        (Some(Overlay::Text(Purpose::Comment, field)), ..) => {
            comment::draw(canvas, places.panel, field, session)
        }
        (_, Some((question, yes)), _) => {
            draw_question(canvas, places.panel, &question, yes, language)
        }
        (&Some(Overlay::Menu(menu)), ..) => {
            let over = cleared(menu::WIDTH);
            menu::draw(canvas, over, menu, session)
        }
        (_, _, Some(Dialog::NewGame { settings, selected, .. })) => {
            let over = cleared(form::WIDTH);
            form::draw(canvas, over, settings, selected, app)
        }
        _ => {}
    }
}

/// Draws a blank card in the middle of `over`, and returns the room inside it.
fn card(canvas: &mut Canvas, over: Rect, title: &str, width: usize, height: usize) -> Rect {
    let area = over.centered(width + FRAME, height + 2);
    canvas.buttons = vec![(canvas.area, Click::Key(KeyCode::Esc)), (area, Click::Nothing)];
    canvas.wheel_areas.clear();
    canvas.fill(area, TEXT);
    let [top_left, top_right, bottom_left, bottom_right, across, down] = match canvas.look {
        look if look.narrow && !look.theme.ascii => ["╭", "╮", "╰", "╯", "─", "│"],
        _ => ["+", "+", "+", "+", "-", "|"],
    };
    let rule = across.repeat(width + 2);
    canvas.text(area.x, area.y, &format!("{top_left}{rule}{top_right}"), FAINT);
    canvas.text(area.x, area.bottom() - 1, &format!("{bottom_left}{rule}{bottom_right}"), FAINT);
    for y in area.y + 1..area.bottom() - 1 {
        canvas.text(area.x, y, down, FAINT);
        canvas.text(area.right() - 1, y, down, FAINT);
    }
    if !title.is_empty() {
        canvas.text(area.x + 2, area.y, &format!(" {title} "), KEY);
    }
    area.centered(width, height)
}

/// Names of pages side by side, of which one is open.
fn tabs<'a>(
    canvas: &mut Canvas,
    row: Rect,
    names: impl ExactSizeIterator<Item = &'a str> + Clone,
    open: usize,
) {
    let (words, count): (usize, _) = (names.clone().map(str::width).sum(), names.len());
    let gap = row.width.saturating_sub(words) / count;
    let mut x = row.centered(words + count * gap - gap % 2, 1).x;
    for (page, name) in names.enumerate() {
        let tab = Rect::row(x, row.y, name.width() + gap);
        x = tab.right();
        let mut style = TEXT;
        if page == open {
            style = Style::ink(Paint::Black).on(Paint::Wood).bold();
            style.underline = !canvas.look.theme.has_color();
            // With an odd gap, it shares a column with the tab before it.
            canvas.fill(Rect::row(tab.x - gap % 2, row.y, tab.width + gap % 2), style);
        }
        canvas.text(tab.x + gap / 2, tab.y, name, style);
        canvas.buttons.push((tab, Click::Page(page)));
    }
}

/// It stands under the seats, so that the position and the clocks stay in sight.
fn draw_question(canvas: &mut Canvas, panel: Rect, question: &str, yes: bool, language: Language) {
    const SEAT_ROWS: usize = 5;
    const BUTTON: usize = 11;
    let width = panel.width - FRAME;
    let mut lines = wrap(question, width);
    // A long path gives up its start, since the question is at the end.
    lines.drain(..lines.len().saturating_sub(panel.height - 4));
    let height = lines.len() + 4;
    let top = (panel.y + SEAT_ROWS).min(panel.bottom() - height);
    canvas.fill(Rect { y: top, height: panel.bottom() - top, ..panel }, Style::PLAIN);
    let room = card(canvas, Rect { y: top, height, ..panel }, "", width, lines.len() + 2);
    for (y, line) in (room.y..).zip(&lines) {
        canvas.text(room.centered(line.width(), 1).x, y, line, TEXT);
    }
    let labels =
        [(true, language.pick("Yes (y)", "是 (y)")), (false, language.pick("No (n)", "否 (n)"))];
    let left = room.centered(2 * BUTTON + 2, 1).x;
    for (x, (answer, label)) in [left, left + BUTTON + 2].into_iter().zip(labels) {
        let (button, style) =
            (Rect::row(x, room.bottom() - 1, BUTTON), if answer == yes { SELECTED } else { TEXT });
        canvas.fill(button, style);
        canvas.text(button.centered(label.width(), 1).x, button.y, label, style);
        canvas.buttons.push((button, Click::Key(KeyCode::Char(if answer { 'y' } else { 'n' }))));
    }
}

/// Draws a row of a menu or form, which can be selected and clicked.
fn row(canvas: &mut Canvas, area: Rect, click: Click, label: &str, style: Style) {
    canvas.fill(area, style);
    canvas.text(area.x + 1, area.y, label, style);
    canvas.buttons.push((area, click));
}
