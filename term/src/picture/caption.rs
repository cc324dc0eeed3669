//! Words under the board, in a picture file.

use super::colors::{BLACK, INK};
use super::layout::Layout;
use super::sketch::{Shape, Sketch};
use super::{figures, font};

/// A longer text is cut.
const MOST_LINES: usize = 12;
/// More than those lines can hold on the largest board.
const MOST_CHARACTERS: usize = 4000;
/// The sizes of the heading and the text, the room around them, and a line's height in sizes. The
/// first three are shares of the picture's width, so that they suit every board.
const HEADING: f32 = 0.032;
const TEXT: f32 = 0.026;
const MARGIN: f32 = 0.025;
const LEADING: f32 = 1.45;
/// Of the width. An SVG's viewer may have a wider font than ours.
const MEASURE: f32 = 0.82;

/// What a picture file says under its board. Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// Such as the players and the result.
    pub heading: String,
    /// Such as a comment. It is broken into lines, and cut after the twelfth.
    pub text: String,
}

impl Caption {
    /// The height of its band in pixels, and its shapes about that band's upper left corner.
    pub(super) fn shapes(&self, layout: Layout) -> (usize, Vec<Shape>) {
        // The picture's width is the sketch's unit.
        let (mut sketch, mut y) = (Sketch::new(layout.width), MARGIN);
        for (text, size, color) in [(&self.heading, HEADING, BLACK), (&self.text, TEXT, INK)] {
            for line in lines(text, MEASURE / size) {
                sketch.text((0.5, y + size * LEADING / 2.0), size, &line, None, color);
                y += size * LEADING;
            }
        }
        let height = if sketch.shapes.is_empty() { 0.0 } else { y + MARGIN };
        ((height * layout.width as f32) as usize, sketch.shapes)
    }

    pub(super) fn characters(&self) -> impl Iterator<Item = char> {
        let shown = [(&self.heading, HEADING), (&self.text, TEXT)];
        let lines = shown.into_iter().flat_map(|(text, size)| lines(text, MEASURE / size));
        lines.flat_map(|line| Vec::from_iter(line.chars()))
    }
}

/// A text in lines of at most so many ems.
fn lines(text: &str, ems: f32) -> Vec<String> {
    let start = String::from_iter(text.trim().chars().take(MOST_CHARACTERS));
    let paragraphs =
        Vec::from_iter(start.lines().map(|line| String::from_iter(figures::legible(line))));
    let width = |character| (100.0 * font::advance(character)) as usize;
    let broken = paragraphs
        .iter()
        .flat_map(|each| crate::lines::broken(each, (100.0 * ems) as usize, width));
    let mut lines =
        Vec::from_iter(broken.take(MOST_LINES + 1).map(|line| line.trim_end().to_owned()));
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines[MOST_LINES - 1].push_str("...");
    }
    lines
}
