//! Breaks text into lines, in the terminal's cells or in a font's widths.

/// A paragraph in lines that together have all its characters. It breaks where Unicode allows,
/// which keeps Chinese punctuation off the start of a line, and anywhere in too long a word.
pub fn broken(paragraph: &str, room: usize, width: impl Fn(char) -> usize) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), paragraph);
    while let Some((overflow, glyph)) = first_overflow(rest, room, &width) {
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

/// The first character past the room, other than a space.
fn first_overflow(text: &str, room: usize, width: impl Fn(char) -> usize) -> Option<(usize, char)> {
    let mut used = 0;
    text.char_indices().find(|&(_, glyph)| {
        used += width(glyph);
        used > room && glyph != ' '
    })
}
