//! The words of a move list. Punctuation only parts them, whatever it is.

use std::borrow::Cow;

use gomoku256_core::record::fold;
use gomoku256_core::{Color, Point};

use super::place::Place;
use super::result::StatedResult;
use super::text::is_blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A letter and a number, as in `h8` or `h 8`.
    Point(Place),
    /// A coordinate, or the number of a move. A negative one is 0, which is neither.
    Number(u32),
    Color(Color),
    Pass,
    /// `--`, by which PlayOK passes or skips a seat.
    Dashes,
    /// A whole result, or with `None` the word that there is none.
    Result(Option<StatedResult>),
    Wins,
    Resigns,
    /// A word such as "move", which adds nothing.
    Filler,
    /// Any other word.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme<'a> {
    pub(super) token: Token,
    pub(super) text: &'a str,
    /// The punctuation before it.
    pub(super) gap: &'a str,
    /// The rest of the line.
    pub(super) after: &'a str,
}

const BLACK: Token = Token::Color(Color::Black);
const WHITE: Token = Token::Color(Color::White);

const fn result(winner: Option<Color>, by_resignation: bool) -> Token {
    Token::Result(Some(StatedResult { winner, by_resignation }))
}

/// What is not a plain word of ASCII letters. Of two that start alike, the longer comes first.
const SIGNS: &[(Token, &[&str])] = &[
    (result(Some(Color::Black), true), &["b+resign", "b+r"]),
    (result(Some(Color::White), true), &["w+resign", "w+r"]),
    (result(Some(Color::Black), false), &["1-0", "1:0", "1–0", "b+time", "b+t", "b+"]),
    (result(Some(Color::White), false), &["0-1", "0:1", "0–1", "w+time", "w+t", "w+"]),
    (result(None, false), &["1/2-1/2", "½-½", "0.5-0.5", "和棋", "和局", "平局"]),
    (BLACK, &["黑棋", "黑方", "黑子", "黑", "黒", "●", "⚫"]),
    (WHITE, &["白棋", "白方", "白子", "白", "○", "⚪"]),
    (Token::Pass, &["停一手", "停着", "虚着"]),
    (Token::Wins, &["获胜", "獲勝", "胜", "勝ち", "勝"]),
    (Token::Resigns, &["认输", "認輸", "投了"]),
    (
        Token::Filler,
        &[
            "第", "手", "步", "结果", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十",
            "百",
        ],
    ),
];

fn keyword(word: &str) -> Token {
    const WORDS: &[(Token, &[&str])] = &[
        (BLACK, &["black", "b"]),
        (WHITE, &["white", "w"]),
        (Token::Pass, &["pass"]),
        (result(None, false), &["draw", "drawn"]),
        (Token::Result(None), &["unfinished"]),
        (Token::Wins, &["wins", "won"]),
        (Token::Resigns, &["resigns", "resigned", "resign"]),
        (Token::Filler, &["move", "no", "result", "st", "nd", "rd", "th", "x", "o"]),
    ];
    let found =
        WORDS.iter().find(|(_, words)| words.iter().any(|known| known.eq_ignore_ascii_case(word)));
    found.map_or(Token::Word, |&(token, _)| token)
}

/// A line with its full-width forms in ASCII. `、` stays, since it parts more weakly than a comma.
pub(super) fn narrowed(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    line.chars().map(|c| if c.is_ascii() || c == '、' { c } else { fold(c) }).collect()
}

#[inline]
fn is_punctuation(c: char) -> bool {
    if c.is_ascii_alphanumeric() {
        return false;
    }
    let is_arrow = matches!(c, '←'..='⇿' | '➔'..='➾' | '⟶');
    let is_circled_number = matches!(c, '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿' | '❶'..='❿');
    is_blank(c)
        || is_arrow
        || is_circled_number
        || ",;:.()[]{}\"'`|/-_=<>!?*+~#、·…–—【】“”\u{FE0F}".contains(c)
}

/// The words of a line that has been [`narrowed`].
pub(super) fn lexemes(mut rest: &str) -> impl Iterator<Item = Lexeme<'_>> + Clone {
    // How much of `rest` is known to be points run together.
    let (mut run, whole) = (0, rest.len());
    std::iter::from_fn(move || {
        let starts_word = |&(at, c): &(usize, char)| {
            let follows_space = || rest[..at].chars().next_back().is_none_or(is_blank);
            !is_punctuation(c) || c == '-' && follows_space() && is_dashes(&rest[at..])
        };
        let (gap, start) = rest.split_at(rest.char_indices().find(starts_word)?.0);
        if run == 0 {
            run = run_of_points(start);
        }
        let (token, length) =
            if run > 0 { lettered(start)? } else { word(start, gap, rest.len() == whole) };
        run = run.saturating_sub(length);
        let (text, after) = start.split_at(length);
        rest = after;
        Some(Lexeme { token, text, gap, after })
    })
}

fn is_dashes(text: &str) -> bool {
    text.strip_prefix("--").is_some_and(|after| after.chars().next().is_none_or(is_blank))
}

fn word(text: &str, gap: &str, is_first: bool) -> (Token, usize) {
    let ends_word =
        |length: usize| !text[length..].starts_with(|c: char| c.is_ascii_alphanumeric());
    let length = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let is_sign = |sign: &&&str| {
        text.get(..sign.len()).is_some_and(|start| start.eq_ignore_ascii_case(sign))
            && (!sign.is_ascii() || ends_word(sign.len()))
    };
    let sign =
        |&(token, signs): &(Token, &[&str])| Some((token, signs.iter().find(is_sign)?.len()));
    if let Some(found) = (length <= 1).then(|| SIGNS.iter().find_map(sign)).flatten() {
        return found;
    }
    let count = digits(text);
    // A number may run into its move or its ending, as in "1h8" and "1st".
    let is_number = count > 0
        && (count == length
            || run_of_points(&text[count..]) > 0
                && count < 3
                && !text[count..].starts_with(['x', 'X'])
            || ["st", "nd", "rd", "th"].contains(&&text[count..length]));
    match length {
        0 if is_dashes(text) => (Token::Dashes, 2),
        0 => {
            let ends = |c: char| is_punctuation(c) || c.is_ascii_alphanumeric();
            (Token::Word, text.find(ends).unwrap_or(text.len()))
        }
        _ if date(text) > 0 => (Token::Word, date(text)),
        _ if is_number => {
            let is_negative = gap.strip_suffix('-').is_some_and(|before| {
                before.ends_with([' ', ',']) || is_first && before.is_empty()
            });
            (Token::Number(if is_negative { 0 } else { text[..count].parse().unwrap_or(0) }), count)
        }
        // In "B 8,8" the letter is no column.
        1 if keyword(&text[..1]) != Token::Word && is_pair(text[1..].trim_start()) => {
            (keyword(&text[..1]), 1)
        }
        _ => lettered(text)
            .filter(|&(_, length)| ends_word(length))
            .unwrap_or((keyword(&text[..length]), length)),
    }
}

fn is_pair(text: &str) -> bool {
    digits(text) > 0 && text[digits(text)..].strip_prefix(',').is_some_and(|row| digits(row) > 0)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of `2024-05-01` or `1.5.2024`, or 0 for anything else.
fn date(text: &str) -> usize {
    let length = text
        .bytes()
        .take(11)
        .take_while(|byte| byte.is_ascii_digit() || b"-/.".contains(byte))
        .count();
    let parts = text[..length].split(['-', '/', '.']);
    if parts.clone().count() == 3 && parts.into_iter().any(|part| part.len() == 4) {
        length
    } else {
        0
    }
}

/// The length of a word such as `h8h9i10`, or 0 if it is anything else.
fn run_of_points(text: &str) -> usize {
    let mut length = 0;
    while let Some(rest) = text[length..].strip_prefix(|c: char| c.is_ascii_alphabetic()) {
        match digits(rest) {
            0 => return 0,
            count => length += 1 + count,
        }
    }
    length
}

fn lettered(text: &str) -> Option<(Token, usize)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let row = text[1..].trim_start_matches(' ');
    let count = Some(digits(row)).filter(|&count| count > 0)?;
    let number = row[..count].parse::<u8>().ok().and_then(|number| number.checked_sub(1));
    let point = number.and_then(|row| Point::new(letter.to_ascii_lowercase() - b'a', row));
    Some((Token::Point(point.map_or(Place::Outside, Place::Named)), text.len() - row.len() + count))
}

/// How many points a line of prose names, as `h8` or as `8,8`.
pub(super) fn count_points(line: &str) -> usize {
    let mut has_column = false;
    let is_point = |lexeme: &Lexeme| {
        let is_coordinate = matches!(lexeme.token, Token::Number(1..=16));
        let is_pair = is_coordinate
            && has_column
            && lexeme.gap.chars().all(|c| is_blank(c) || ",、".contains(c));
        has_column = is_coordinate && !is_pair;
        is_pair || matches!(lexeme.token, Token::Point(Place::Named(_)))
    };
    if line.bytes().any(|byte| byte.is_ascii_digit()) {
        lexemes(line).filter(is_point).count()
    } else {
        0
    }
}

pub(super) fn holds_point(text: &str) -> bool {
    count_points(&narrowed(text)) > 0
}

/// Whether a line may be a damaged pair of coordinates, such as `8,n/a` or `?,8`.
pub(super) fn holds_half_a_point(line: &str) -> bool {
    let is_half = |lexeme: Lexeme| {
        let stands_first = lexeme.after.len() + lexeme.text.len() == line.len();
        matches!(lexeme.token, Token::Number(1..=16))
            && (stands_first || lexeme.gap.ends_with([',', ';', '\t']))
    };
    line.contains(|c: char| c.is_ascii_digit()) && lexemes(line).any(is_half)
}
