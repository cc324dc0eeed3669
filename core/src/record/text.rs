//! Moves as people type them, and as move lists hold them.

use core::fmt;

use crate::point::Point;

/// Displays moves as `h8 h9 i8`.
///
/// ```
/// use gomoku256_core::record::MoveList;
///
/// assert_eq!(MoveList(&["h8".parse()?, "a16".parse()?]).to_string(), "h8 a16");
/// # Ok::<(), gomoku256_core::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveList<'a>(pub &'a [Point]);

impl fmt::Display for MoveList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else { return Ok(()) };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|point| write!(f, " {point}"))
    }
}

/// A piece of move text. All but a point hold the text as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token<'a> {
    /// A point of the 16x16 grid. Whether it is on a smaller board is for the game to say.
    Point(Point),
    /// A move that no board has, such as `0 0`, `-1 5` or `z9`.
    OffBoard(&'a str),
    /// Anything else: one of the caller's commands, or not understood.
    Word(&'a str),
}

impl Token<'_> {
    /// Whether this is the word `name`, in any letter case and width. Give `name` in lower case.
    pub fn is_word(&self, name: &str) -> bool {
        matches!(self, Self::Word(word) if word.chars().map(fold).eq(name.chars()))
    }
}

/// Reads moves written `8 8`, `8,8`, `h8` or `h8h7`, in any letter case and width.
///
/// Byte-order marks, quotes, brackets and move numbers such as `1.` are skipped. A number that ends the
/// text is a column, and waits for its row at the start of the next text.
///
/// ```
/// use gomoku256_core::record::{MoveReader, Token};
///
/// let mut reader = MoveReader::new();
/// let mut line = "Ｈ８ save my game.sgf";
/// assert_eq!(reader.read(&mut line), Some(Token::Point("h8".parse()?)));
/// assert!(reader.read(&mut line).is_some_and(|token| token.is_word("save")));
/// assert_eq!(line, " my game.sgf");
///
/// assert_eq!(reader.read(&mut "3"), None);
/// assert_eq!(reader.waiting_column(), Some(2));
/// assert_eq!(reader.read(&mut "4"), Some(Token::Point("c4".parse()?)));
/// # Ok::<(), gomoku256_core::ParsePointError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveReader {
    column: Option<u8>,
}

impl MoveReader {
    /// A reader with no column waiting.
    pub const fn new() -> Self {
        Self { column: None }
    }

    /// The 0-based column that waits for its row. Any token but a number withdraws it.
    pub const fn waiting_column(&self) -> Option<u8> {
        self.column
    }

    /// Takes the next token off the front of `text`; `None` when the text is used up.
    pub fn read<'a>(&mut self, text: &mut &'a str) -> Option<Token<'a>> {
        *text = text.trim_start_matches(is_separator);
        while let Some(rest) = after_move_number(text).filter(|_| self.column.is_none()) {
            *text = rest.trim_start_matches(is_separator);
        }
        if text.is_empty() {
            return None;
        }
        let start = *text;
        let (column, row, rest) = match (self.column.take(), number(start)) {
            (Some(column), Some((row, rest))) => (column, row, rest),
            (_, Some((column, rest))) => {
                let next = rest.trim_start_matches(is_separator);
                match number(next) {
                    Some((row, rest)) => (column, row, rest),
                    None if !next.is_empty() => return Some(word(text)),
                    None if Point::new(column, 0).is_none() => (column, 0, rest),
                    None => {
                        self.column = Some(column);
                        *text = next;
                        return None;
                    }
                }
            }
            (_, None) => match lettered(start) {
                Some(found) => found,
                None => return Some(word(text)),
            },
        };
        *text = rest.strip_prefix(is_joiner).unwrap_or(rest);
        let written = &start[..start.len() - rest.len()];
        Some(Point::new(column, row).map_or(Token::OffBoard(written), Token::Point))
    }
}

/// A character in lower case, and in ASCII if it is a full-width form from a Chinese input method.
pub fn fold(c: char) -> char {
    let narrow = match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        _ => c,
    };
    narrow.to_ascii_lowercase()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(fold(c), ',' | ';' | '(' | ')' | '"' | '`' | '\u{FEFF}')
}

/// What may stand right after a move, as in `h8-h9.`
fn is_joiner(c: char) -> bool {
    matches!(fold(c), '-' | '.')
}

fn is_digit(c: char) -> bool {
    fold(c).is_ascii_digit()
}

fn is_letter(c: char) -> bool {
    fold(c).is_ascii_lowercase()
}

fn ends_word(rest: &str) -> bool {
    rest.strip_prefix(is_joiner).unwrap_or(rest).chars().next().is_none_or(is_separator)
}

fn word<'a>(text: &mut &'a str) -> Token<'a> {
    let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    *text = rest;
    Token::Word(word)
}

/// Leading digits as a 0-based coordinate. Zero and huge numbers land off the grid.
fn coordinate(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()));
    let value = digits
        .chars()
        .map(|c| fold(c) as u8 - b'0')
        .reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))?;
    Some((value.wrapping_sub(1), rest))
}

/// A word that is a whole number, as a coordinate.
fn number(text: &str) -> Option<(u8, &str)> {
    let found = match text.strip_prefix(|c| fold(c) == '-') {
        Some(digits) => coordinate(digits).map(|(_, rest)| (u8::MAX, rest)),
        None => coordinate(text),
    };
    found.filter(|(_, rest)| ends_word(rest))
}

/// `h8` or `h 8`, before the end of the word or another such move.
fn lettered(text: &str) -> Option<(u8, u8, &str)> {
    let column = fold(text.chars().next().filter(|&c| is_letter(c))?) as u8 - b'a';
    let (row, rest) = coordinate(text.strip_prefix(is_letter)?.trim_start_matches([' ', '　']))?;
    let next = rest.strip_prefix(is_joiner).unwrap_or(rest);
    let runs_on = next.strip_prefix(is_letter).is_some_and(|next| next.starts_with(is_digit));
    (runs_on || ends_word(rest)).then_some((column, row, rest))
}

/// The text after a leading `12.`, `12)` or `12:`. `8.8` is no move number.
fn after_move_number(text: &str) -> Option<&str> {
    let (_, rest) = coordinate(text)?;
    let rest = rest.strip_prefix(|c| matches!(fold(c), '.' | ')' | ':'))?;
    (!rest.starts_with(is_digit)).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Points by name, off-board moves after `!` and words after `?`.
    fn read(text: &str) -> String {
        let mut reader = MoveReader::new();
        let mut shown = Vec::new();
        for mut line in text.split('\n') {
            shown.extend(core::iter::from_fn(|| reader.read(&mut line)).map(|token| match token {
                Token::Point(point) => point.to_string(),
                Token::OffBoard(text) => format!("!{text}"),
                Token::Word(text) => format!("?{text}"),
            }));
        }
        shown.join(" ")
    }

    #[test]
    fn every_spelling_reads_alike() {
        let spellings = "8 8 3 12|8,8 3,12|  8 , 8\t3 ,12\r|h8 c12|H8,C12|h8c12|h 8 c 12|h8-c12.|\
            \u{FEFF}h8; c12|８，８　３、１２|Ｈ８ｃ１２|8\n8 3\n\n12|(8,8) (3,12)|1. h8 2. c12|\
            1.h8 2.c12|1) 8 8 2: 3 12.|h08 03 012|5\nh8 c12";
        for text in spellings.split('|') {
            assert_eq!(read(text), "h8 c12", "{text:?}");
        }
    }

    #[test]
    fn moves_off_the_grid_are_told_from_other_words() {
        let huge = "9".repeat(30);
        for text in ["0 0", "-1 5", "5 -1", "17,1", "z9", "h0", "h17", "h264", "0", &huge] {
            assert_eq!(read(text), format!("!{text}"));
        }
        for text in ["undo", "h", "8.8", "8h", "h8x", "-", "--1", "黑", "\u{FFFD}8"] {
            assert_eq!(read(text), format!("?{text}"));
        }
    }

    #[test]
    fn words_stand_between_moves_and_withdraw_a_waiting_column() {
        assert_eq!(read("h8 undo 3\nquit\n4 5 6 h9"), "h8 ?undo ?quit d5 ?6 h9");
        assert!(Token::Word("Ｕndo").is_word("undo"));
        assert!(!Token::Word("undone").is_word("undo"));
    }
}
