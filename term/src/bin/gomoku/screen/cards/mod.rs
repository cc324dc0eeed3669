//! What lies over the board: questions, the menu, the new-game form, lists, the comment and help.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod comment;
mod form;
mod help;
mod list;
mod menu;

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
const DISABLED: Style = FAINT;
const KEY: Style = Style::ink(Paint::Label).on(Paint::Paper).bold();
const SELECTED: Style = Style { reverse: true, ..Style::ink(Paint::Label).on(Paint::Paper) };
const NOTE: Style = Style::ink(Paint::Label).on(Paint::Paper);
/// The width of the text in a question.
const WIDTH: usize = 31;

/// `board` is where small cards go, and `whole` where large ones do.
pub(super) fn draw(canvas: &mut Canvas, board: Rect, whole: Rect, app: &App) {
    let (view, language) = (app.session.view(), app.session.language);
    // Over a board that is large enough, a card leaves the panel whole.
    let middle = if board.width >= 56 && board.height >= 20 { board } else { whole };
    match (&app.overlay, app.session.question(), view.dialog()) {
        (Some(Overlay::Help), ..) => help::draw(canvas, &app.session),
        (Some(Overlay::List(entries)), ..) => list::draw(canvas, whole, entries, &app.session),
        (Some(Overlay::Text(Purpose::Comment, field)), ..) => {
            comment::draw(canvas, whole, field, &app.session)
        }
        (_, Some((question, yes)), _) => draw_question(canvas, board, &question, yes, language),
        (&Some(Overlay::Menu(menu)), ..) => menu::draw(canvas, middle, menu, &app.session),
        (_, _, Some(Dialog::NewGame { settings, selected, .. })) => {
            form::draw(canvas, middle, settings, selected, view, language)
        }
        _ => {}
    }
}

/// Draws a blank card in the middle of `over`, and returns the room inside it.
fn card(canvas: &mut Canvas, over: Rect, title: &str, width: usize, height: usize) -> Rect {
    let area = over.centered(width + 4, height + 2);
    canvas.buttons = vec![(canvas.area, Click::Key(KeyCode::Esc)), (area, Click::Nothing)];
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

fn draw_question(canvas: &mut Canvas, board: Rect, question: &str, yes: bool, language: Language) {
    let lines = wrap(question, WIDTH);
    let room = card(canvas, board, "", WIDTH, lines.len() + 2);
    for (y, line) in (room.y..).zip(&lines) {
        canvas.text(room.centered(line.width(), 1).x, y, line, TEXT);
    }
    let labels =
        [(true, language.pick("Yes (y)", "是 (y)")), (false, language.pick("No (n)", "否 (n)"))];
    for (x, (answer, label)) in [room.x + 3, room.x + 17].into_iter().zip(labels) {
        let (button, style) =
            (Rect::row(x, room.bottom() - 1, 11), if answer == yes { SELECTED } else { TEXT });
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
