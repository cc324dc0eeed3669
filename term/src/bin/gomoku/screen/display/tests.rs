//! Where the board's points are for the mouse, and what the text board shows of a diagram.

use clap::Parser;
use gomoku256::formats::Mark;
use gomoku256::picture::{Diagram, Verdict};
use gomoku256_core::{Bitboard, Color, Game, Point, Rule, Size};

use super::*;
use crate::cli::Cli;
use crate::language::Language;
use crate::screen::board;
use crate::screen::canvas::Cell;
use crate::screen::grid::{Grid, Scale};
use crate::session::Session;
use crate::theme::Paint;

const LOOK: Look = Look { theme: Theme { depth: Depth::TrueColor, ascii: false }, narrow: true };
const SCALES: [Scale; 4] = [Scale::Compact, Scale::Spaced, Scale::Medium, Scale::Large];

#[test]
fn a_click_lands_on_the_point_under_it_in_any_window() {
    let (mut rng, mut pictures) = (fastrand::Rng::with_seed(16), 0);
    for _ in 0..150 {
        let cli = Cli::parse_from(["gomoku", "--size", &rng.u8(5..=16).to_string()]);
        let app = App::new(Session::new(&cli.play, Language::English).unwrap());
        let (across, fine_mouse) = (rng.usize(5..24), rng.bool());
        let down = across * rng.usize(17..24) / 10;
        let mut canvas = Canvas::new(rng.usize(60..200), rng.usize(18..70), LOOK);
        canvas.pixels = Some(Pixels { cell: (across, down), fine_mouse });
        frame::draw(&mut canvas, &app);
        let Some((placement, _)) = canvas.picture else { continue };
        pictures += 1;
        assert!(placement.corner.1 + placement.rows() + 2 <= canvas.area.height, "it may scroll");
        assert!(!picture::open_cells(&canvas, placement).contains(&false));

        // With pixels, anywhere on a stone will do. With cells, its middle third at least.
        let pitch = placement.layout.pitch;
        let reach = if fine_mouse { (pitch - 1) / 2 } else { pitch / 7 };
        for point in Bitboard::board(placement.layout.size) {
            let (x, y) = placement.layout.center(point);
            let x = placement.corner.0 * across + rng.usize(x - reach..=x + reach);
            let y = placement.corner.1 * down + rng.usize(y - reach..=y + reach);
            let (column, row) =
                if fine_mouse { cell_under(&canvas, x, y) } else { (x / across, y / down) };
            let play = Click::Point(point);
            assert_eq!(canvas.button_at(column, row), Some(play), "{placement:?} {fine_mouse}");
        }
    }
    assert!(pictures > 100, "{pictures}");
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn diagram(moves: &str) -> Diagram {
    let mut game = Game::new(Size::new(9).unwrap(), Rule::Freestyle);
    moves.split(' ').for_each(|name| game.play(point(name)).unwrap());
    Diagram::new(*game.position())
}

fn drawn(diagram: &Diagram, scale: Scale) -> Canvas {
    let grid = Grid { corner: (0, 0), size: diagram.position.size(), scale, is_roomy: false };
    let mut canvas = Canvas::new(grid.area().width, grid.area().height, LOOK);
    board::draw(&mut canvas, grid, diagram);
    canvas
}

fn text(canvas: &Canvas) -> String {
    canvas.rows.iter().flatten().filter_map(|cell| cell.glyph).collect()
}

#[test]
fn no_mark_hides_a_stones_colour_or_another_mark() {
    let (at, stone) = (point("e5"), diagram("e5"));
    let changes: [fn(&mut Diagram, Point); 4] = [
        |diagram, at| diagram.cursor = Some(at),
        |diagram, at| diagram.last_move = Some(at),
        |diagram, at| diagram.fours = at.into(),
        |diagram, at| diagram.marks = vec![(at, Mark::Triangle)],
    ];
    for scale in SCALES {
        let mut boards = Vec::new();
        for set in 0..1 << changes.len() {
            let mut diagram = stone.clone();
            let chosen = changes.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            chosen.for_each(|(_, change)| change(&mut diagram, at));
            let canvas = drawn(&diagram, scale);
            // Without the labels, which show the cursor too.
            let (x, y) =
                Grid { corner: (0, 0), size: Size::new(9).unwrap(), scale, is_roomy: false }
                    .anchor(at);
            let near = Vec::from_iter(
                canvas.rows[y - 1..=y + 1].iter().flat_map(|row| row[x - 3..=x + 3].to_vec()),
            );
            let middle = canvas.rows[y][x].style;
            assert!([middle.ink, middle.ground].contains(&Paint::Black), "{scale:?} {set:b}");
            assert!(!boards.contains(&near), "{scale:?} {set:b}");
            boards.push(near);
        }
    }
}

#[test]
fn neighbouring_numbers_do_not_read_as_one() {
    // Three black stones side by side.
    let mut diagram = diagram("c5 a1 d5 a2 e5");
    diagram.numbers = vec![(point("c5"), 21), (point("d5"), 22), (point("e5"), 23)];
    for scale in SCALES {
        let canvas = drawn(&diagram, scale);
        let digit = |cell: &Cell| cell.glyph.filter(char::is_ascii_digit);
        let runs = canvas.rows.iter().flat_map(|row| {
            row.chunk_by(|a, b| a.style == b.style && digit(a).is_some() && digit(b).is_some())
        });
        let numbers =
            Vec::from_iter(runs.map(|run| String::from_iter(run.iter().filter_map(digit))));
        assert!(["21", "22", "23"].iter().all(|n| numbers.contains(&n.to_string())), "{scale:?}");
    }
}

#[test]
fn the_stone_that_wins_looks_like_the_rest_of_its_five() {
    let mut diagram = diagram("a5 a1 b5 b1 c5 c1 d5 d1 e5");
    diagram.winning = "a5 b5 c5 d5 e5".split(' ').map(point).collect();
    let plain = drawn(&diagram, Scale::Compact);
    diagram.last_move = Some(point("e5"));
    diagram.cursor = Some(point("e5"));
    let (row, between_labels) = (5, 4..22);
    assert_eq!(
        drawn(&diagram, Scale::Compact).rows[row][between_labels.clone()],
        plain.rows[row][between_labels]
    );
}

#[test]
fn an_analysis_shows_at_every_scale() {
    let mut diagram = diagram("e5");
    diagram.last_move = Some(point("e5"));
    diagram.verdict = Some(Verdict::Inaccuracy);
    diagram.candidates = vec![(point("d4"), "W7".into()), (point("f6"), "62".into())];
    diagram.preview = vec![(point("b2"), Color::White)];
    for scale in SCALES {
        let canvas = drawn(&diagram, scale);
        assert!(["?!", "W7", "62"].iter().all(|sign| text(&canvas).contains(sign)), "{scale:?}");
        assert!(canvas.rows.iter().flatten().any(|cell| cell.style.ground == Paint::PreviewWhite));
    }
}
