//! The panel beside the board: seats, state of the game, comment, moves and keys.

mod analysis;
mod explorer;
mod keys;
mod moves;
mod puzzles;
mod review;
mod state;

use crossterm::event::KeyCode;
use gomoku256_core::Color;
use gomoku256_core::controller::{Choice, Player, Settings, View};
use gomoku256_core::opening::Opening;
use unicode_width::UnicodeWidthStr;

use super::board::{self, Mark};
use super::canvas::{Canvas, Rect, Style, shortened, wrap};
use super::click::Click;
use crate::app::App;
use crate::language::{Language, say};
use crate::session::{Branch, Session};
use crate::theme::Paint;
use crate::wording::{harmless, has_open_colors, record};

pub(super) const WIDTH: usize = 30;
pub(super) const LEAST_HEIGHT: usize = 18;
pub(super) const GOOD_HEIGHT: usize = 22;
const ACCENT: Style = Style::ink(Paint::Accent).bold();
const WARNING: Style = Style::ink(Paint::Warning);

/// The rows that are still free, which are taken from the top.
struct Rows(Rect);

impl Rows {
    fn next(&mut self) -> Option<Rect> {
        self.take(1)
    }

    fn take(&mut self, height: usize) -> Option<Rect> {
        let taken = Rect { height, ..self.0 };
        self.0.height = self.0.height.checked_sub(height)?;
        self.0.y = taken.bottom();
        Some(taken)
    }

    /// Writes up to `most` lines of a text, and returns where they are.
    fn write(&mut self, canvas: &mut Canvas, text: &str, style: Style, most: usize) -> Rect {
        let (start, lines) = (self.0, wrap(text, self.0.width));
        let shown = lines.len().min(most).min(self.0.height);
        for (index, line) in lines.iter().enumerate().take(shown) {
            let more = if index + 1 == shown && shown < lines.len() { " .." } else { "" };
            self.next().map(|row| canvas.text_within(row, &format!("{line}{more}"), style));
        }
        Rect { height: shown, ..start }
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, app: &App, branches: &[Branch]) {
    let (session, view, language) = (&app.session, app.session.view(), app.session.language);
    draw_title(canvas, area, app);
    let keys_top = keys::draw(canvas, area, app);
    if session.puzzles().is_some() {
        return puzzles::draw(
            canvas,
            &mut Rows(Rect { y: area.y + 2, height: keys_top - area.y - 3, ..area }),
            app,
        );
    }
    for (y, color) in (area.y + 2..).zip(Color::ALL) {
        draw_seat(canvas, Rect::row(area.x, y, area.width), color, session);
    }
    let board = session.board();
    let rows = &mut Rows(Rect { y: area.y + 5, height: keys_top - area.y - 6, ..area });

    let (headline, detail) = state::words(app);
    rows.write(
        canvas,
        &headline,
        if board.outcome().is_some() { ACCENT } else { Style::PLAIN.bold() },
        2,
    );
    // The review needs every row, and its graph says how things stand. So does the explorer's table.
    let needs_rows =
        session.reviewed().is_some() || session.is_exploring() && board.protocol().is_none();
    let is_crowded = needs_rows && !view.is_hidden() && rows.0.height < 20;
    if !is_crowded {
        let style = if board.protocol().is_some() { Style::PLAIN } else { Style::MUTED };
        rows.write(canvas, &detail, style, 7);
    }
    if view.is_hidden() {
        return;
    }
    if let Some(fault) = state::fault(session) {
        rows.write(canvas, &fault, WARNING, 3);
    }
    draw_choices(canvas, rows, board, language);
    if !is_crowded || session.is_unsaved() {
        rows.next().inspect(|&row| draw_legend(canvas, row, app));
    }
    if session.is_analysing() {
        analysis::draw(canvas, rows, app);
        rows.next();
    }
    if !session.is_setting_up() {
        review::draw(canvas, rows, session);
    }
    if session.is_exploring() {
        explorer::draw(canvas, rows, session);
        rows.next();
    }
    if session.is_setting_up() {
        return;
    }
    moves::draw_branches(canvas, rows, branches, session);
    if let Some(remarks) = session.properties().remarks() {
        let most = rows.0.height.saturating_sub(3).max(2);
        let start: String = harmless(&remarks).chars().take(area.width * (most + 1)).collect();
        let written = rows.write(canvas, &start, Style::PLAIN, most);
        canvas.buttons.push((written, Click::Key(KeyCode::Char('w'))));
        rows.next();
    }
    moves::draw(canvas, rows.0, session);
}

fn draw_title(canvas: &mut Canvas, area: Rect, app: &App) {
    let (view, language, notebook) =
        (app.session.view(), app.session.language, app.session.notebook());
    let (Settings { size, rule, .. }, opening) = (view.settings(), view.terms().opening);
    canvas.text(area.x, area.y, language.pick("GOMOKU", "五子棋"), ACCENT);
    canvas.text_before(
        area.right(),
        area.y,
        &format!("{size}x{size} {}", language.rule(rule)),
        Style::MUTED,
    );

    let (number, count) = (notebook.index() + 1, notebook.games().len());
    let game = (count > 1).then(|| format!("{number}/{count}"));
    let named = app
        .session
        .board()
        .named_opening()
        .filter(|_| !view.is_hidden())
        .map(|named| language.named_opening(named));
    let rule = (opening != Opening::Free).then(|| language.opening(opening).to_owned());
    let title = record::own_name(notebook.tree()).filter(|_| app.session.puzzles().is_none());
    let room = area.width - game.as_ref().map_or(0, |game| game.len() + 2);
    let title = title.map(|title| shortened(&title, room, ".."));
    let mut parts: Vec<_> = [game, title, named, rule].into_iter().flatten().collect();
    while parts.join(", ").width() > area.width {
        parts.pop();
    }
    canvas.text_before(area.right(), area.y + 1, &parts.join(", "), Style::MUTED);
}

fn draw_seat(canvas: &mut Canvas, row: Rect, color: Color, session: &Session) {
    let (view, board, language) = (session.view(), session.board(), session.language);
    let (theme, player) = (canvas.look.theme, view.settings().players[color]);
    let to_act = session.running_clock().unwrap_or(board.actor());
    let (name, rest) = if board.outcome().map_or(Some(to_act), |outcome| outcome.winner())
        == Some(color)
    {
        canvas.fill(row, Style::PLAIN.on(Paint::Allowed));
        canvas.text(row.x - 2, row.y, ">", ACCENT);
        (Style::ink(Paint::Black).on(Paint::Allowed), Style::ink(Paint::Label).on(Paint::Allowed))
    } else {
        (Style::PLAIN, Style::MUTED)
    };
    let is_open = has_open_colors(board);
    let stone = if is_open { '?' } else { theme.solid_stone(color) };
    canvas.text(
        row.x,
        row.y,
        &format!(" {stone} "),
        board::glyph_style(if is_open { Color::Black } else { color }, theme),
    );

    let wins = view.score().wins[color].to_string();
    let mut right = row.right() - 1;
    canvas.text_before(right, row.y, &wins, name);
    right -= wins.len().max(2) + 1;
    if let Some(clock) = view.clock(color) {
        let (text, low) = (
            clock.to_string(),
            Style { reverse: !theme.has_color(), ..Style::ink(Paint::White).on(Paint::Warning) },
        );
        canvas.text_before(
            right,
            row.y,
            &text,
            if clock.is_low { low.bold() } else { name.bold() },
        );
        right -= text.len() + 1;
    }
    let end = canvas.text_within(
        Rect::row(row.x + 4, row.y, right - row.x - 4),
        &language.seat(view, color),
        name,
    );
    let (kind, start) = (language.player(player), (end + 1).max(row.x + 11));
    if (player != Player::Human || !language.has_seats(view)) && start + kind.width() <= right {
        canvas.text(start, row.y, &kind, rest);
    }
}

/// An opening's choices: a row for each, or the numbers side by side.
fn draw_choices(canvas: &mut Canvas, rows: &mut Rows, view: View, language: Language) {
    let (mut row, whole) = (None, rows.0.width);
    for choice in view.choices() {
        let (key, width, starts_row) = match choice {
            Choice::Number(count) => ("", 4, count % 6 == 1),
            Choice::Color(Color::Black) => ("b", whole, true),
            Choice::Color(Color::White) => ("w", whole, true),
            _ => ("", whole, true),
        };
        row = if starts_row {
            rows.next()
        } else {
            row.map(|last: Rect| Rect { x: last.x + width, ..last })
        };
        let Some(button) = row.map(|row| Rect { width, ..row }) else { return };
        let is_selected = view.selected_choice() == Some(choice);
        let style = Style { reverse: is_selected, ..ACCENT };
        canvas.fill(button, style);
        canvas.text(button.x + 1, button.y, &language.choice_for_seat(choice, view), style);
        canvas.text_before(
            button.right() - 1,
            button.y,
            key,
            if is_selected { style } else { Style::MUTED },
        );
        canvas.buttons.push((button, Click::Choice(choice)));
    }
}

/// The line for a standing warning, or else for the overlay's colours, the cursor's label or draws.
fn draw_legend(canvas: &mut Canvas, row: Rect, app: &App) {
    let (view, language) = (app.session.view(), app.session.language);
    let label = app
        .session
        .properties()
        .labels(view.settings().size)
        .find(|&(point, _)| point == app.session.board().cursor());
    let draws = view.score().draws;
    if app.session.is_unsaved() {
        canvas.text(row.x, row.y, language.pick("not autosaved", "未能自动保存"), WARNING);
    } else if app.shows_threats {
        let mut x = row.x;
        for (mark, name) in [
            (Mark::THREE, language.pick("open three", "活三")),
            (Mark::FOUR, language.pick("four", "四")),
        ] {
            let [left, right] = if canvas.look.theme.has_color() { [" "; 2] } else { mark.sides };
            let swatch = Style::ink(Paint::Black).on(mark.ground);
            x = canvas.text(x, row.y, &format!("{left}{name}{right}"), swatch) + 1;
        }
    } else if let Some((point, text)) = label {
        canvas.text_within(row, &format!("{point}: {}", harmless(&text)), Style::MUTED);
    } else if draws > 0 {
        canvas.text(
            row.x,
            row.y,
            &say!(language, "games drawn: {draws}", "和棋 {draws} 局"),
            Style::MUTED,
        );
    }
}
