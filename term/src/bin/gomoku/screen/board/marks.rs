//! How the text board singles out points, so that no mark hides a stone or another mark.

use gomoku256::picture::spot::{Group, Sign, Spot};
use gomoku256_core::Point;

use crate::screen::canvas::{Canvas, Rect, Style};
use crate::screen::grid::{Grid, Scale};
use crate::theme::Paint;

/// A way to single out a point: by the colour under it, and by a character at each side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::screen) struct Mark {
    pub(in crate::screen) ground: Paint,
    pub(in crate::screen) sides: [&'static str; 2],
}

impl Mark {
    pub(in crate::screen) const THREE: Self = Self { ground: Paint::Three, sides: ["-", "-"] };
    pub(in crate::screen) const FOUR: Self = Self { ground: Paint::Four, sides: ["=", "="] };
    const CURSOR: Self = Self { ground: Paint::Cursor, sides: ["[", "]"] };
    const LAST_MOVE: Self = Self { ground: Paint::LastMove, sides: ["(", ")"] };
    const OFFER: Self = Self { ground: Paint::Paper, sides: ["<", ">"] };
    const WIN: Self = Self { ground: Paint::Win, sides: ["*", "*"] };
    const FOUL: Self = Self { ground: Paint::Foul, sides: ["!", "!"] };
}

/// A point's first mark colours its ground, and its last stands at its sides in that colour.
pub(super) fn draw(
    canvas: &mut Canvas,
    grid: Grid,
    spots: &[(Point, Spot)],
    cursor: Option<Point>,
) {
    for (point, _) in spots.iter().filter(|(_, spot)| spot.is_allowed) {
        recolor(canvas, grid.halo(*point, true), Paint::Allowed);
    }
    let marked =
        spots.iter().map(|(point, spot)| (*point, spot, marks(spot, grid, cursor == Some(*point))));
    let mut marked = Vec::from_iter(marked.filter(|(.., marks)| !marks.is_empty()));
    // Neighbours share the cells between them, where the later one wins.
    marked.sort_by_key(|(point, _, marks)| (cursor == Some(*point), marks.len()));
    for (point, spot, marks) in marked {
        draw_marks(canvas, grid, point, spot, &marks);
    }
    for (point, _) in spots.iter().filter(|(_, spot)| spot.is_last_move && grid.scale.has_blocks())
    {
        dot(canvas, grid, *point);
    }
}

fn marks(spot: &Spot, grid: Grid, is_cursor: bool) -> Vec<Mark> {
    let groups = spot.groups.iter().map(|group| match group {
        Group::Win => Mark::WIN,
        Group::Foul => Mark::FOUL,
        Group::Four => Mark::FOUR,
        Group::Three => Mark::THREE,
    });
    // The five says it all, so the stone that made it is like the other four.
    let is_winning = spot.groups.contains(&Group::Win);
    let others = [
        (spot.signs.contains(&Sign::Offer), Mark::OFFER),
        (spot.is_last_move && !grid.scale.has_blocks() && !is_winning, Mark::LAST_MOVE),
        (is_cursor && !(is_winning && spot.is_last_move), Mark::CURSOR),
    ];
    groups.chain(others.into_iter().filter_map(|(applies, mark)| applies.then_some(mark))).collect()
}

fn draw_marks(canvas: &mut Canvas, grid: Grid, point: Point, spot: &Spot, marks: &[Mark]) {
    let ((x, y), look) = (grid.anchor(point), canvas.look);
    let (first, last) = (marks[0], marks[marks.len() - 1]);
    let is_written_on = !spot.signs.is_empty() || spot.verdict.is_some();
    // A sign on a small stone fills the point with the stone's colour.
    let is_covered = is_written_on && spot.stone.is_some() && grid.scale == Scale::Compact;
    match (grid.scale, first) {
        _ if is_covered => {}
        (Scale::Large, Mark::CURSOR) => {}
        (Scale::Medium, Mark::CURSOR) => recolor(canvas, Rect::row(x - 1, y, 3), first.ground),
        _ => recolor(canvas, grid.halo(point, look.narrow), first.ground),
    }
    if last == Mark::CURSOR && grid.scale == Scale::Large {
        // Corners alone: to repaint so large a stone at each step would be slow over a network.
        for (x, y, corner) in
            [(x - 3, y - 1, "▛"), (x + 3, y - 1, "▜"), (x - 3, y + 1, "▙"), (x + 3, y + 1, "▟")]
        {
            if is_free(canvas, x, y) {
                canvas.text(
                    x,
                    y,
                    corner,
                    Style::ink(Paint::Corner).on(canvas.rows[y][x].style.ground),
                );
            }
        }
    }

    let has_ground = look.theme.has_color() && !(is_written_on && grid.scale == Scale::Spaced);
    let mut beside = marks[usize::from(has_ground && marks != [Mark::CURSOR])..].to_vec();
    beside.retain(|&mark| mark != Mark::CURSOR || grid.scale != Scale::Large);
    let reach =
        if grid.scale == Scale::Spaced && !is_written_on { 1 } else { grid.scale.pitch().0 / 2 };
    // White would not show on an offer's paper.
    let ground = if first == Mark::OFFER { last.ground } else { first.ground };
    let mut shown = Vec::new();
    for (side, x) in [x - reach, x + reach].into_iter().enumerate() {
        if let Some(&mark) =
            beside.last().filter(|_| (look.narrow || reach > 1) && is_free(canvas, x, y))
        {
            canvas.text(x, y, mark.sides[side], Style::ink(Paint::White).on(ground).bold());
            shown.push(mark);
        }
    }
    // What found no room shows in the style of the point's own text.
    let uncolored = &marks[usize::from(look.theme.has_color() && marks.len() > 1)..];
    let has_no_room = beside.iter().any(|mark| uncolored.contains(mark) && !shown.contains(mark));
    canvas.restyle(Rect::row(x, y, 2), |style| {
        if is_covered {
            style.ink = first.ground;
            style.bold = true;
        }
        style.underline |= has_no_room;
        style.reverse ^= last == Mark::CURSOR && !shown.contains(&last) && !look.theme.has_color();
    });
}

/// The last move's mark on a stone of blocks: a dot, or the colour of its number.
fn dot(canvas: &mut Canvas, grid: Grid, point: Point) {
    let (x, y) = grid.anchor(point);
    if is_free(canvas, x, y) {
        canvas.text(x, y, "●", canvas.rows[y][x].style);
    }
    canvas.restyle(Rect::row(x - 1, y, 3), |style| {
        if !style.reverse {
            style.ink = Paint::LastMove;
            style.bold = true;
        }
    });
}

/// Whether a cell holds nothing but wood, lines or another point's mark.
fn is_free(canvas: &Canvas, x: usize, y: usize) -> bool {
    canvas.rows[y][x].glyph.is_some_and(|glyph| " ─│()[]<>*=!-".contains(glyph))
}

fn recolor(canvas: &mut Canvas, area: Rect, ground: Paint) {
    let is_board = |paint| {
        use Paint::{Allowed, Four, LastMove, Three, Win, Wood};
        matches!(paint, Wood | Allowed | Win | Paint::Foul | Four | Three | LastMove)
    };
    canvas.restyle(area, |style| {
        if is_board(style.ground) {
            style.ground = ground;
        }
    });
}
