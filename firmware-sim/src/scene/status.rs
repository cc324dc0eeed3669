//! The words beside the board.

use gomoku256_core::controller::{Notice, Score, Settings, View};
use gomoku256_core::{Color, Outcome};

use super::club::{self, SeatName};
use super::words::Phrase;
use super::{Activity, Language, PROGRESS_STEPS, Text, Tone};
use crate::CLUB;

/// Whose turn it is or who has won, and a line on what goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The side to move or the winner; `None` for a draw.
    pub side: Option<Color>,
    /// In a match, who acts or has won. In an opening it may lay a stone of either `side`.
    pub(crate) seat: [Option<SeatName>; CLUB as usize],
    /// Whether the game has ended.
    pub is_over: bool,
    /// The move's number, a notice, or the reason for the result.
    pub detail: Text,
    /// The detail's mood.
    pub tone: Tone,
    /// Set during a search; see [`progress_of`](Self::progress_of).
    pub progress: Option<u8>,
    /// The size, the rule and the players.
    pub settings: Settings,
    /// The games won so far.
    pub score: Score,
    /// The language of all the texts.
    pub language: Language,
}

impl Status {
    #[inline(never)]
    pub(super) fn new(view: View<'_>, to_move: Color, activity: Activity) -> Self {
        let (outcome, is_thinking) = (view.outcome(), view.request().is_some());
        let words = activity.language;
        let say = |phrase| Text::new(words.phrase(phrase));
        let (detail, tone) = match view.notice() {
            Some(notice) => {
                let is_hint = matches!(notice, Notice::Hint(_))
                    || (CLUB && matches!(notice, Notice::Advice(_)));
                (words.notice(notice), if is_hint { Tone::Good } else { Tone::Warning })
            }
            _ if is_thinking => (say(Phrase::Thinking), Tone::Quiet),
            _ if view.is_paused() => (say(Phrase::Paused), Tone::Warning),
            _ if activity.save_failed => (say(Phrase::NotSaved), Tone::Warning),
            _ => club::detail(view, activity).unwrap_or_else(|| match outcome {
                Some(outcome) => (Text::new(words.reason(outcome)), Tone::Good),
                None if view.moves().is_empty() => (words.rule(view.settings().rule), Tone::Quiet),
                None => (words.move_number(view.moves().len() + 1), Tone::Quiet),
            }),
        };
        Self {
            side: outcome.map_or(Some(club::side_to_show(view, to_move)), Outcome::winner),
            seat: core::array::from_fn(|_| SeatName::in_headline(view)),
            is_over: outcome.is_some(),
            detail,
            tone,
            progress: is_thinking.then_some(activity.progress),
            settings: view.settings(),
            score: view.score(),
            language: words,
        }
    }

    /// The filled part of a progress bar of this length.
    pub fn progress_of(&self, length: i32) -> i32 {
        let steps = self.progress.map_or(0, |step| u32::from(step) + 1);
        (length as u32 * steps / u32::from(PROGRESS_STEPS)) as i32
    }

    /// "Black", "White wins" or "Draw".
    pub fn headline(&self) -> Text {
        match self.who() {
            Some(who) if !self.is_over => Text::new(who),
            winner => self.language.result(winner),
        }
    }

    /// The headline where it shares a narrow line.
    pub(crate) fn short_headline(&self) -> Text {
        match self.seat.first() {
            Some(&Some(seat)) if !self.is_over => Text::new(self.language.brief_seat(seat)),
            _ => self.headline(),
        }
    }

    /// The headline in full, in one or two lines: "Black", "to move".
    pub fn caption(&self) -> [Text; 2] {
        match self.who() {
            Some(who) if !self.is_over => self.language.turn(who),
            _ => [self.headline(), Text::default()],
        }
    }

    fn who(&self) -> Option<&'static str> {
        match self.seat.first() {
            Some(&Some(seat)) if self.is_over => Some(self.language.brief_seat(seat)),
            Some(&Some(seat)) => Some(self.language.seat(seat)),
            _ => self.side.map(|side| self.language.side(side)),
        }
    }

    pub(crate) fn wins(&self, color: Color) -> Text {
        Text::default().and_number(self.score.wins[color].min(999).into())
    }
}
