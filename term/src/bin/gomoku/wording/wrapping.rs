//! Text in lines of a width.

use unicode_width::UnicodeWidthChar;

/// Breaks text into lines that fit a width, without the spaces at their ends.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let lines = text.lines().flat_map(|paragraph| break_lines(paragraph, width));
    lines.map(|line| line.trim_end().into()).collect()
}

/// A paragraph in lines that together have all its characters. One of doubtful width counts as two cells.
pub(crate) fn break_lines(paragraph: &str, width: usize) -> Vec<&str> {
    gomoku256::lines::broken(paragraph, width, |glyph| glyph.width_cjk().unwrap_or(0))
}
