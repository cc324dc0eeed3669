//! The result that a file states, in the ways that programs and people write it.

use gomoku256_core::Color;

use super::properties::letter;
use super::text::excerpt;
use super::tokens::narrowed;

const BLACK: &[&str] = &["black", "黑", "黒", "흑", "чёрны", "черны"];
const WHITE: &[&str] = &["white", "白", "백", "белы"];
const WINS: &[&str] = &["win", "won", "胜", "勝", "赢", "贏", "승", "побед", "выигр"];
const LOSES: &[&str] =
    &["lose", "lost", "loss", "负", "負", "败", "敗", "输", "輸", "패", "проигр"];
const RESIGNS: &[&str] = &["resign", "认输", "認輸", "投了", "기권", "сдал"];
/// A win "in the middle of the game" is one by resignation.
const MIDGAME: &[&str] = &["中盘", "中盤", "中押", "불계"];
const DRAWS: &[&str] =
    &["draw", "jigo", "tie", "和", "平", "引き分け", "引分", "満局", "무승부", "ничья"];
/// What says that there is no result.
const NONE: &[&str] = &["", "?", "*", "-", "void", "unknown", "unfinished", "none", "未知"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StatedResult {
    pub(super) winner: Option<Color>,
    pub(super) by_resignation: bool,
}

impl StatedResult {
    /// From `RE`: `B+R` as SGF has it, a score such as `1-0`, or words such as `白胜`.
    pub(super) fn parse(value: &str) -> Option<Self> {
        let text = narrowed(&excerpt(value)).to_lowercase();
        let (side, how) = text.split_once('+').unwrap_or((&text, ""));
        let (side, how) = (side.trim(), how.trim());
        // A winner's name may start like one of those words.
        let is_draw = |text: &str| {
            DRAWS
                .iter()
                .filter_map(|word| text.strip_prefix(word))
                .any(|rest| find(rest, WINS).is_none())
        };
        let winner = match side {
            // Some renju servers write a draw as `B+Draw`.
            _ if side == "0" || is_draw(side) || is_draw(how) => None,
            _ if side == "b" || BLACK.contains(&side) => Some(Color::Black),
            _ if side == "w" || WHITE.contains(&side) => Some(Color::White),
            _ => by_score(&text).or_else(|| by_words(&text).map(Some))?,
        };
        let resigns =
            how.starts_with('r') || find(&text, RESIGNS).or(find(&text, MIDGAME)).is_some();
        Some(Self { winner, by_resignation: resigns && winner.is_some() })
    }

    /// Whether a value is a way to say that there is no result.
    pub(super) fn is_denied(value: &str) -> bool {
        NONE.iter().any(|word| word.eq_ignore_ascii_case(value.trim()))
    }

    /// As `RE` has it.
    pub(super) fn text(self) -> String {
        let how = if self.by_resignation { "R" } else { "" };
        self.winner.map_or("0".into(), |winner| format!("{}+{how}", letter(winner)))
    }
}

/// The winner, or `None` for a draw, by Black's points and then White's. A win gives 1 or 2.
fn by_score(text: &str) -> Option<Option<Color>> {
    let (black, white) = text.split_once(['-', ':', '–', '—', '比'])?;
    let white = white.trim_start().split([' ', '(']).next()?;
    match (black.trim(), white) {
        ("1" | "2", "0") => Some(Some(Color::Black)),
        ("0", "1" | "2") => Some(Some(Color::White)),
        (half @ ("1/2" | "½" | "0.5" | "0,5" | "1"), _) if half == white => Some(None),
        _ => None,
    }
}

/// The winner by the first verb, and the colour before it, or else after it.
fn by_words(text: &str) -> Option<Color> {
    let verbs = [(WINS, true), (LOSES, false), (RESIGNS, false)];
    let (at, wins) =
        verbs.iter().filter_map(|&(words, wins)| Some((find(text, words)?, wins))).min()?;
    let (before, after) = text.split_at(at);
    let colors = [(BLACK, Color::Black), (WHITE, Color::White)];
    let last_before = colors.iter().filter_map(|&(words, color)| {
        Some((words.iter().filter_map(|word| before.rfind(word)).max()?, color))
    });
    let first_after =
        colors.iter().filter_map(|&(words, color)| Some((find(after, words)?, color)));
    let by_letter = [("b", Color::Black), ("w", Color::White)]
        .into_iter()
        .find_map(|(letter, color)| (before.trim() == letter).then_some((0, color)));
    // The colour may follow only a verb that comes first, as in "Win for White".
    let (_, color) = (last_before.max_by_key(|&(at, _)| at).or(by_letter))
        .or(first_after.min_by_key(|&(at, _)| at).filter(|_| before.trim().is_empty()))?;
    Some(if wins { color } else { !color })
}

/// Where the first of some words stands.
fn find(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().filter_map(|word| text.find(word)).min()
}
