//! Text in lines of a width.

use unicode_width::UnicodeWidthChar;

/// Breaks text into lines that fit a width, without the spaces at their ends.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let lines = text.lines().flat_map(|paragraph| break_lines(paragraph, width));
    lines.map(|line| line.trim_end().into()).collect()
}

/// A paragraph in lines that together have all its characters. It breaks where Unicode allows,
/// which keeps Chinese punctuation off the start of a line, and anywhere in too long a word.
pub(crate) fn break_lines(paragraph: &str, width: usize) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), paragraph);
    while let Some((overflow, glyph)) = first_overflow(rest, width) {
        let breaks =
            unicode_linebreak::linebreaks(&rest[..overflow + glyph.len_utf8()]).map(|(at, _)| at);
        let anywhere = if overflow > 0 { overflow } else { glyph.len_utf8() };
        let (line, later) =
            rest.split_at(breaks.take_while(|&at| at <= overflow).last().unwrap_or(anywhere));
        lines.push(line);
        rest = later;
    }
    lines.extend(Some(rest).filter(|rest| !rest.is_empty() || paragraph.is_empty()));
    lines
}

/// The first character past a width, other than a space. One of doubtful width counts as two cells.
fn first_overflow(text: &str, width: usize) -> Option<(usize, char)> {
    let mut used = 0;
    text.char_indices().find(|&(_, glyph)| {
        used += glyph.width_cjk().unwrap_or(0);
        used > width && glyph != ' '
    })
}
