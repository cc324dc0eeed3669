//! Rows of text in columns.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

/// A line for each row. All rows have the same number of cells.
pub(crate) fn aligned(rows: &[Vec<String>], align: impl Fn(usize) -> Align) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(width));
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let gap = " ".repeat(width - cell.width());
            match align(column) {
                Align::Left => format!("{cell}{gap}"),
                Align::Right => format!("{gap}{cell}"),
            }
        });
        Vec::from_iter(cells).join("  ").trim_end().into()
    };
    rows.iter().map(line).collect()
}
