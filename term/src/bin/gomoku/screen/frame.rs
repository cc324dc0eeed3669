//! Lays out a whole frame: the board, the panel, the line under them, and any card on top.

use crossterm::event::KeyCode;
use gomoku256::picture::terminal::Placement;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Rect, Style, wrap};
use super::cards::Places;
use super::click::Click;
use super::grid::{Grid, Scale};
use super::{board, cards, diagram, panel};
use crate::app::text_field::TextField;
use crate::app::{App, Overlay, Purpose};
use crate::language::say;
use crate::session::Session;
use crate::theme::Paint;

/// Between the board and the panel, where there is room, and at the least.
const GAP: usize = 3;
const LEAST_GAP: usize = 2;
/// Under the board: a line for remarks and typing.
const FOOT: usize = 1;
/// A wider panel would only spread its lines out.
const MOST_PANEL_WIDTH: usize = 46;
/// A window of ordinary height keeps ● for stones, even where a small board would leave room for more.
const ZOOM_HEIGHT: usize = 30;

/// A way to draw the board, before it has a place.
enum Board {
    Text(Grid),
    Picture(Placement),
}

impl Board {
    /// The largest that leaves room for the panel and the foot.
    fn largest(canvas: &Canvas, app: &App) -> Option<Self> {
        let (size, window) = (app.session.view().settings().size, canvas.area);
        let picture = canvas.pixels.and_then(|pixels| {
            // A spare row keeps a terminal from scrolling after a picture. A tall window has margins too.
            let spare = 1 + usize::from(window.height >= ZOOM_HEIGHT);
            let columns = window.width.checked_sub(spare + GAP + panel::WIDTH)?;
            let room = (columns, window.height.checked_sub(spare + FOOT)?);
            let layout = board::picture::fit(size, pixels, room, app.is_zoomed)?;
            Some(Self::Picture(Placement { corner: (0, 0), cell: pixels.cell, layout }))
        });
        let blocks = app.is_zoomed && window.height >= ZOOM_HEIGHT && canvas.look.has_graphics();
        let scales = [
            (Scale::Large, blocks),
            (Scale::Medium, blocks),
            (Scale::Spaced, app.is_zoomed),
            (Scale::Compact, true),
        ];
        let grids = scales.into_iter().filter(|&(_, allowed)| allowed).flat_map(|(scale, _)| {
            [true, false].map(|is_roomy| Self::Text(Grid { corner: (0, 0), size, scale, is_roomy }))
        });
        picture.into_iter().chain(grids).find(|board| {
            let (width, height) = board.least_window();
            width <= window.width && height <= window.height
        })
    }

    const fn extent(&self) -> (usize, usize) {
        match self {
            Self::Text(grid) => (grid.area().width, grid.area().height),
            Self::Picture(placement) => (placement.columns(), placement.rows()),
        }
    }

    fn least_window(&self) -> (usize, usize) {
        let (width, height) = self.extent();
        (width + LEAST_GAP + panel::WIDTH, height.max(panel::LEAST_HEIGHT) + FOOT)
    }
}

pub(super) fn draw(canvas: &mut Canvas, app: &App) {
    let Some(board) = Board::largest(canvas, app) else {
        canvas.too_small = true;
        return draw_too_small(canvas, app);
    };
    let (window, (least_width, least_height)) = (canvas.area, board.least_window());
    let spare = window.width - least_width;
    let gap = GAP.min(LEAST_GAP + spare);
    // The first few spare columns are margins.
    let panel_width = MOST_PANEL_WIDTH.min(panel::WIDTH + spare.saturating_sub(7));
    let foot_height = (FOOT + 1).min(FOOT + window.height - least_height);
    // The panel has use for more rows than a small board takes.
    let (board_width, board_height) = board.extent();
    let is_tall = board_height >= panel::GOOD_HEIGHT && board_height + 8 >= window.height;
    let panel_height =
        panel::GOOD_HEIGHT.max(window.height.saturating_sub(4)).min(window.height - foot_height);
    let height = if is_tall { board_height } else { board_height.max(panel_height) };
    let width = board_width + gap + panel_width;
    let whole = window.centered(width, (height + foot_height + 1).min(window.height));
    let whole =
        Rect { y: whole.bottom() - height - foot_height, height: height + foot_height, ..whole };

    let beside = Rect { width: board_width, height, ..whole };
    let (area, branches) = (beside.centered(board_width, board_height), app.session.branches());
    let (corner, diagram) = ((area.x, area.y), diagram::of(app, &branches));
    match board {
        Board::Text(grid) => board::draw(canvas, Grid { corner, ..grid }, &diagram),
        Board::Picture(placement) => {
            board::picture::draw(canvas, Placement { corner, ..placement }, diagram)
        }
    }
    panel::draw(
        canvas,
        Rect { x: beside.right() + gap, width: panel_width, ..beside },
        app,
        &branches,
    );
    draw_banner(canvas, area, &app.session);
    // In the lowest window, the longest card also needs the foot's line.
    let height = (whole.height - FOOT).max(panel::LEAST_HEIGHT + FOOT);
    let places = Places {
        board: Rect { height, ..beside },
        panel: Rect {
            x: beside.right() + gap - LEAST_GAP,
            width: panel_width + LEAST_GAP,
            ..beside
        },
        whole: Rect { height, ..whole },
    };
    cards::draw(canvas, places, app);

    let foot = Rect::row(whole.x, whole.bottom() - 1, canvas.area.width - whole.x);
    match &app.overlay {
        Some(Overlay::Text(Purpose::Comment | Purpose::Name(_), _)) => {}
        Some(Overlay::Text(purpose, field)) => draw_prompt(canvas, foot, *purpose, field, app),
        _ => draw_remarks(canvas, foot, app),
    }
}

/// Says over the board that it is not the present position of a game that is going on.
fn draw_banner(canvas: &mut Canvas, board: Rect, session: &Session) {
    let is_going_on = session.is_played() && session.game().outcome().is_none();
    if !(is_going_on && session.is_studying() && !session.view().is_hidden()) {
        return;
    }
    let [long, short] = match session.is_in_variation() {
        true => session.language.pick(
            ["A VARIATION: Esc returns to the game", "VARIATION: Esc"],
            ["这是变化：按 Esc 回到对局", "变化：Esc 返回"],
        ),
        false => session.language.pick(
            ["LOOKING BACK: Esc returns to the game", "LOOKING BACK: Esc"],
            ["正在回看：按 Esc 回到对局", "回看：Esc 返回"],
        ),
    };
    let (text, row) = (
        if long.width() <= board.width { long } else { short },
        Rect::row(board.x, board.y.saturating_sub(1), board.width),
    );
    let is_plain = !canvas.look.theme.has_color();
    let style = Style { reverse: is_plain, ..Style::ink(Paint::White).on(Paint::Forbidden).bold() };
    canvas.fill(row, style);
    canvas.text(row.centered(text.width(), 1).x, row.y, text, style);
    canvas.buttons.push((row, Click::Key(KeyCode::Esc)));
}

fn draw_too_small(canvas: &mut Canvas, app: &App) {
    let size = app.session.view().settings().size;
    let least = Board::Text(Grid { corner: (0, 0), size, scale: Scale::Compact, is_roomy: false });
    let ((width, height), window) = (least.least_window(), canvas.area);
    let text = say!(
        app.session.language,
        "The window is too small.\nIt is {}x{}, and the game needs {width}x{height}.\nEnlarge it, or press q and run gomoku --plain.",
        "窗口太小。\n现在是 {}x{}，至少需要 {width}x{height}。\n请放大窗口，或按 q 退出后运行 gomoku --plain。",
        window.width,
        window.height
    );
    let lines = wrap(&text, window.width);
    let top = window.centered(0, lines.len()).y;
    for (y, line) in (top..).zip(&lines) {
        canvas.text(window.centered(line.width(), 1).x, y, line, Style::PLAIN);
    }
}

fn draw_prompt(canvas: &mut Canvas, foot: Rect, purpose: Purpose, field: &TextField, app: &App) {
    let (language, cursor) = (app.session.language, app.session.board().cursor());
    let (prompt, guide) = match purpose {
        Purpose::Moves | Purpose::Comment | Purpose::Name(_) => {
            (String::new(), language.pick("8 8 or h8, then Enter", "输入 8 8 或 h8 后回车"))
        }
        Purpose::Save => (
            say!(language, "Save as", "保存为"),
            language.pick(".html, .png or .svg to share", ".html、.png 或 .svg 用于分享"),
        ),
        Purpose::Title => (
            say!(language, "This game's name", "本局的名称"),
            language.pick("none removes it", "留空即删除"),
        ),
        Purpose::Label => (
            say!(language, "Label {cursor}", "{cursor} 的标签"),
            language.pick("none removes it", "留空即删除"),
        ),
    };
    let start =
        canvas.text(foot.x, foot.y, &format!("{prompt}> "), Style::ink(Paint::Accent).bold());
    let end =
        canvas.text_field(Rect::row(start, foot.y, foot.right() - start), field, Style::PLAIN);
    let guide = say!(language, "{guide}; Esc cancels", "{guide}；Esc 取消");
    let left = (end + 3).max(foot.x + 32);
    if left + guide.width() <= foot.right() {
        canvas.text(left, foot.y, &guide, Style::MUTED);
    }
}

/// Remarks start on the foot's line, and rise over the board if the window ends too soon.
fn draw_remarks(canvas: &mut Canvas, foot: Rect, app: &App) {
    let mut lines = Vec::new();
    for remark in app.session.latest_remarks() {
        let style =
            if remark.is_warning { Style::ink(Paint::Warning).bold() } else { Style::PLAIN };
        lines.extend(wrap(&remark.text, foot.width).into_iter().map(|line| (line, style)));
    }
    let top = foot.y.min(canvas.area.height.saturating_sub(lines.len()));
    for (y, (line, style)) in (top..).zip(lines) {
        canvas.fill(Rect { y, ..foot }, Style::PLAIN);
        canvas.text(foot.x, y, &line, style);
    }
}
