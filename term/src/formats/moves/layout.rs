//! Tells a file with a game on each line from one game on several lines.

use gomoku256_core::{Bitboard, Color, Game, Outcome};

use super::{opening_result, read, read_whole, split_comment, split_title};
use crate::formats::Options;
use crate::formats::text::{Cursor, start};
use crate::formats::tokens::{Token, lexemes, narrowed};
use crate::formats::visitor::Visitor;

/// How much of a file's start tells its layout.
const SAMPLE_BYTES: usize = 64 << 10;
const SAMPLE_LINES: usize = 32;
/// A line of one game is often a move and its reply. With more it may be a game.
const LONG: usize = 3;

/// How the lines of a file make up games. A result or a link always ends one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Layout {
    OneGame,
    /// Each line is a game, perhaps after its result.
    GamePerLine,
}

/// A line of moves, read as if it were a game.
struct Trial {
    line: usize,
    game: Game,
    has_result_first: bool,
    has_result_last: bool,
    /// Whether anything in it is amiss for a game's start, such as the number of a later move.
    is_doubted: bool,
}

impl Layout {
    pub(in crate::formats) fn of(text: &str, options: Options) -> Self {
        let sample = Cursor::new(start(text, SAMPLE_BYTES)).lines();
        let trials = sample.filter_map(|(text, line)| Trial::of(text, line, options));
        let trials: Vec<_> = trials.take(SAMPLE_LINES).collect();
        let has_several = open_with_results(&trials)
            || start_alike(&trials)
            || make_no_one_game(&trials)
            || looks_like_book(text) && !is_one_finished_game(text, options);
        if has_several { Self::GamePerLine } else { Self::OneGame }
    }
}

impl Trial {
    fn of(text: &str, line: usize, options: Options) -> Option<Self> {
        let mut visitor = Visitor::default();
        read(&mut Cursor::new(text), Layout::GamePerLine, &mut visitor);
        let replay = visitor.transcript.replay(options);
        let text = narrowed(split_comment(text).0);
        let is_result = |token| matches!(token, Token::Result(_) | Token::Wins | Token::Resigns);
        (replay.fault.is_none() && !replay.game.moves().is_empty()).then(|| Self {
            line,
            game: replay.game,
            has_result_first: opening_result(&text).is_some(),
            has_result_last: lexemes(&text).last().is_some_and(|last| is_result(last.token)),
            is_doubted: !visitor.doubts.is_empty(),
        })
    }

    fn is_long(&self) -> bool {
        self.game.moves().len() >= LONG
    }

    fn ends_on_board(&self) -> bool {
        self.game.outcome().is_some_and(|outcome| !outcome.is_declared())
    }
}

fn open_with_results(lines: &[Trial]) -> bool {
    // "Black h8 i8 j8" and "White h9 i9 j9" are each side's stones.
    let are_two_sides = matches!(lines, [black, white]
        if [black, white].map(|side| side.game.outcome())
            == Color::ALL.map(|color| Some(Outcome::Recorded { winner: Some(color) }))
            && black.game.moves().len().abs_diff(white.game.moves().len()) <= 1
            && repeated_points(lines) == 0);
    lines.iter().all(|line| line.has_result_first)
        && lines.iter().any(Trial::is_long)
        && !are_two_sides
}

/// Most games open at the centre, and no one game plays a point twice.
fn start_alike(lines: &[Trial]) -> bool {
    lines.len() > 1
        && lines.windows(2).all(|pair| pair[0].game.moves()[0] == pair[1].game.moves()[0])
        && lines.iter().any(|line| line.game.moves().len() > 1)
}

/// Whether the lines are further from one game than a slip would explain.
fn make_no_one_game(lines: &[Trial]) -> bool {
    let [first, second, ..] = lines else { return false };
    // Games of several lines are parted by blank lines or results, which only some lines have.
    let is_like_first = |pair: &[Trial]| {
        pair[1].line - pair[0].line == second.line - first.line
            && pair[1].has_result_last == first.has_result_last
    };
    let plays_on = |pair: &[Trial]| pair[0].ends_on_board() && pair[1].is_long();
    let is_even = lines.windows(2).all(is_like_first) && !lines.iter().any(|line| line.is_doubted);
    let repeats = is_even && repeated_points(lines) >= (lines.len() - 1).max(2);
    repeats && lines.iter().any(Trial::is_long) || lines.windows(2).any(plays_on)
}

/// How many moves are on a point that an earlier line has.
fn repeated_points(lines: &[Trial]) -> usize {
    let moves = || lines.iter().flat_map(|line| line.game.moves());
    moves().count() - moves().copied().collect::<Bitboard>().len()
}

/// An opening book: every line is moves run together, as in `h8h7i7`, and some line is long.
fn looks_like_book(text: &str) -> bool {
    let lines = Cursor::new(text).lines().map(|(line, _)| split_comment(line).0);
    let mut has_long_line = false;
    for line in lines.skip_while(|line| split_title(&narrowed(line)).1.is_empty()) {
        if !line.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return false;
        }
        has_long_line = has_long_line || lexemes(line).nth(LONG - 1).is_some();
    }
    has_long_line
}

/// A long game that was wrapped looks like a book, but openings do not add up to a finished game.
fn is_one_finished_game(text: &str, options: Options) -> bool {
    let replay = read_whole(text).transcript.replay(options);
    replay.fault.is_none() && replay.game.outcome().is_some()
}
